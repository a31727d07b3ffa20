topic: Bias and variance
entries:
  - id: bias
    name: Bias of an estimator
    also: [bias]
    week: 4
    tex: \mathrm{Bias}(\hat\theta) = E(\hat\theta) - \theta
    symbols: [bias, estimator, expected-value, parameter]
    holds: The estimator has a finite expected value. Its bias may depend on $\theta$ and on the sample size.
    avoid: >-
      It is not the error of one estimate. An unbiased estimator can still have large errors,
      so compare estimators by their [mean squared error](/reference/index.qmd#mse-decomposition).
    derivation: This is a definition. It is the error $\hat\theta - \theta$, averaged over the sampling distribution. See [week 4](/weeks/04-bias-and-variance.qmd#bias).
    setup: |
      from coursestats import shrinkage_accuracy
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      w = 0.9  # given
      Bias = shrinkage_accuracy(mu, sigma, visits.n, w).bias
    example: When $\mu = 48$ minutes, the estimator $0.9\bar X$ has $\mathrm{Bias} = 0.9(48) - 48 = -4.8$ minutes.
    python: |
      from coursestats import shrinkage_accuracy
      shrinkage_accuracy(mu=48, sigma=15, n=36, weight=0.9).bias
    scipy: |
      from scipy import stats
      # the distribution of the sample mean
      x_bar = stats.Normal(mu=48, sigma=15 / 6)
      (0.9 * x_bar).mean() - 48
    related: [mse-decomposition, shrinkage-estimator, expected-sum-of-squares]
    verify: |
      from statistics import mean
      from coursestats import accuracy
      for estimates, theta in ([52, 46, 58], 48), ([1.3, -0.4], 0.7), ([3, 9, 4, 7], 2.2):
          bias = accuracy(estimates, theta).bias
          at({r"\mathrm{Bias}(\hat\theta)": bias, r"E(\hat\theta)": mean(estimates)}, theta=theta)

  - id: mse-decomposition
    name: Mean squared error, as variance and bias
    also: [MSE, bias–variance decomposition, MSE decomposition, variance plus bias squared]
    week: 4
    tex: |-
      \begin{aligned}
      \mathrm{MSE}(\hat\theta) &= E\big((\hat\theta - \theta)^2\big) \\
      &= \mathrm{Var}(\hat\theta) + \mathrm{Bias}(\hat\theta)^2
      \end{aligned}
    symbols: [mean-squared-error, estimator, parameter, expected-value, variance, bias]
    holds: Exactly, for any estimator with a finite variance. It is in the square of the parameter's units.
    avoid: >-
      It usually depends on $\theta$, so an estimator that wins at one value may lose at another.
      If errors in one direction cost more, compare [expected losses](/reference/index.qmd#expected-loss).
    derivation: >-
      Write the error as $\hat\theta - E(\hat\theta)$ plus the bias, and square it.
      The first part has expected value zero and the bias is a constant, so the cross term averages to zero.
      The two squares that remain average to the variance and the squared bias.
      See [week 4](/weeks/04-bias-and-variance.qmd#mse).
    setup: |
      from coursestats import shrinkage_accuracy
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      n = visits.n
      w = 0.9  # given
      shrunk, plain = shrinkage_accuracy(mu, sigma, n, w), shrinkage_accuracy(mu, sigma, n, 1)
      MSE = shrunk.mse
    example: >-
      For $n = 36$ MAC visits, $0.9\bar X$ has variance \q{5.0625}{shrunk.variance} and bias $\q{-4.8}{shrunk.bias}$,
      so $\mathrm{MSE} = 5.0625 + (-4.8)^2 = 28.1025$ square minutes, against \q{6.25}{plain.mse} for $\bar X$.
    python: |
      from coursestats import Accuracy
      Accuracy(bias=-4.8, variance=5.0625).mse
    scipy: |
      import numpy as np
      bias, variance = -4.8, 5.0625
      variance + np.square(bias)
    related: [bias, shrinkage-mse, variance-estimator-mse]
    verify: |
      from statistics import mean, pvariance
      from coursestats import accuracy
      for estimates, theta in ([52, 46, 58], 48), ([1.3, -0.4], 0.7), ([3, 9, 4, 7], 2.2):
          errors = [estimate - theta for estimate in estimates]
          at({
              r"\mathrm{MSE}(\hat\theta)": accuracy(estimates, theta).mse,
              r"E((\hat\theta - \theta)^2)": mean(error**2 for error in errors),
              r"\mathrm{Var}(\hat\theta)": pvariance(estimates),
              r"\mathrm{Bias}(\hat\theta)": mean(errors),
          })

  - id: shrinkage-estimator
    name: Shrinkage estimate of a mean
    also: [shrinkage, weighted average of the mean and a guess]
    week: 4
    tex: \hat\theta = w \bar x + (1-w) \mu_{\text{guess}}
    symbols: [estimate, shrinkage, sample-mean]
    holds: The parameter is a population mean, and the weight $w$ lies between zero and one. A weight of one gives the sample mean.
    avoid: A poor target can make it far worse than the sample mean; see its [mean squared error](/reference/index.qmd#shrinkage-mse).
    derivation: This is a definition. It moves the sample mean a fraction $1-w$ of the way to the target. See [week 4](/weeks/04-bias-and-variance.qmd#shrinkage).
    setup: |
      from coursestats import shrunk_mean
      from coursestats.examples import LAST_YEAR_MEAN as mu_guess, visits
      w = 0.9  # given
      x_bar, theta_hat = visits.mean, shrunk_mean(visits, w, mu_guess)
    example: With $\bar x = 49.8$, $w = 0.9$ and last year's mean as the target, $\hat\theta = 0.9(49.8) + 0.1(45) = 49.32$ minutes.
    python: |
      from coursestats import shrunk_mean
      from coursestats.examples import visit_minutes
      shrunk_mean(visit_minutes, weight=0.9, target=45)
    scipy: |
      import numpy as np
      mean, guess, w = 49.8, 45, 0.9
      np.average([mean, guess], weights=[w, 1 - w])
    related: [shrinkage-mse, best-shrinkage-weight, normal-posterior]
    verify: |
      from statistics import mean
      from coursestats import shrunk_mean
      for x, w, guess in ([52, 46, 58], 0.9, 45), ([1.3, -0.4], 0.3, 2), ([3, 9, 4, 7], 0.65, -1.5):
          at(x_bar=mean(x), w=w, mu_guess=guess, theta_hat=shrunk_mean(x, w, guess))

  - id: shrinkage-mse
    name: Mean squared error of a shrinkage estimator
    also: [MSE of shrinkage]
    week: 4
    tex: \mathrm{MSE} = w^2 \frac{\sigma^2}{n} + (1-w)^2 (\mu_{\text{guess}} - \mu)^2
    symbols: [mean-squared-error, shrinkage, population-mean, population-sd, sample-size]
    holds: >-
      Exactly, for the [shrinkage estimator](/reference/index.qmd#shrinkage-estimator) of $\mu$,
      with independent draws from one population that has a finite variance, and with $w$ and $\mu_{\text{guess}}$ fixed before the data are seen.
    avoid: >-
      It does not apply if the data chose the weight or the target.
      The best weight depends on the unknown $\mu$, and no fixed weight below one beats the sample mean at every $\mu$.
    derivation: >-
      The target is a constant, so the variance is $w^2\sigma^2/n$.
      The expected value is $w\mu + (1-w)\mu_{\text{guess}}$, so the bias is $(1-w)(\mu_{\text{guess}} - \mu)$.
      [Add the variance and the squared bias](/reference/index.qmd#mse-decomposition).
      See [week 4](/weeks/04-bias-and-variance.qmd#shrinkage).
    setup: |
      from coursestats import shrinkage_accuracy
      from coursestats.examples import LAST_YEAR_MEAN as mu_guess, TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      n = visits.n
      w = 0.9  # given
      MSE = shrinkage_accuracy(mu, sigma, n, w, mu_guess).mse
    example: >-
      With $\mu = 48$, $\sigma = 15$, $n = 36$, $w = 0.9$ and $\mu_{\text{guess}} = 45$,
      $\mathrm{MSE} = (0.9)^2(6.25) + (0.1)^2(45 - 48)^2 = 5.1525$ square minutes,
      against \q{6.25}{shrinkage_accuracy(mu, sigma, n, 1).mse} for the sample mean.
    python: |
      from coursestats import shrinkage_accuracy
      shrinkage_accuracy(
          mu=48, sigma=15, n=36, weight=0.9, target=45
      ).mse
    scipy: |
      import numpy as np
      mu, sigma, n, w, guess = 48, 15, 36, 0.9, 45
      se = w * sigma / np.sqrt(n)
      bias = (1 - w) * (guess - mu)
      se**2 + bias**2
    related: [shrinkage-estimator, best-shrinkage-weight, mse-decomposition]
    verify: |
      from coursestats import shrinkage_accuracy
      for mu, sigma, n, w, guess in (48, 15, 36, 0.9, 45), (0.7, 1.3, 11, 0.3, 2), (6.2, 4, 5, 0.65, -1.5):
          MSE = shrinkage_accuracy(mu, sigma, n, w, guess).mse
          at(mu=mu, sigma=sigma, n=n, w=w, mu_guess=guess, MSE=MSE)

  - id: best-shrinkage-weight
    name: Shrinkage weight with the least mean squared error
    also: [optimal shrinkage, optimal weight, best weight]
    week: 4
    tex: w_{\text{best}} = \frac{(\mu_{\text{guess}} - \mu)^2}{(\mu_{\text{guess}} - \mu)^2 + \sigma^2/n}
    symbols: [shrinkage, population-mean, population-sd, sample-size]
    holds: Exactly, among fixed weights, for independent draws from one population and a target chosen before the data are seen.
    avoid: >-
      It needs the unknown $\mu$, so it is a benchmark rather than a recipe.
      With $\bar x$ in place of $\mu$ the weight is random, and the [formula for the mean squared error](/reference/index.qmd#shrinkage-mse) no longer applies.
    derivation: >-
      The [mean squared error](/reference/index.qmd#shrinkage-mse) is a parabola in $w$ that opens upwards.
      Set its derivative to zero and solve.
      See [week 4](/weeks/04-bias-and-variance.qmd#best-weight-algebra).
    setup: |
      from coursestats import best_shrinkage_weight
      from coursestats.examples import LAST_YEAR_MEAN as mu_guess, TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      n = visits.n
      w_best = best_shrinkage_weight(mu, sigma, n, mu_guess)
    example: With $\mu = 48$, $\sigma = 15$, $n = 36$ and $\mu_{\text{guess}} = 45$, $w_{\text{best}} = 9/(9 + 6.25) \approx 0.59$.
    python: |
      from coursestats import best_shrinkage_weight
      best_shrinkage_weight(mu=48, sigma=15, n=36, target=45)
    scipy: |
      import numpy as np
      mu, sigma, n, guess = 48, 15, 36, 45
      miss = np.square(guess - mu)
      miss / (miss + sigma**2 / n)
    related: [shrinkage-mse, shrinkage-estimator, normal-posterior]
    verify: |
      from coursestats import best_shrinkage_weight
      for mu, sigma, n, guess in (48, 15, 36, 45), (0.7, 1.3, 11, 2), (6.2, 4, 5, -1.5):
          at(mu=mu, sigma=sigma, n=n, mu_guess=guess, w_best=best_shrinkage_weight(mu, sigma, n, guess))

  - id: expected-sum-of-squares
    name: Expected sum of squares
    also: [sample variance is unbiased, E(SS)]
    week: 4
    tex: E(\mathrm{SS}) = (n-1)\sigma^2
    symbols: [expected-value, sum-of-squares, sample-size, population-sd]
    holds: >-
      Exactly, for independent draws from one population with a finite variance, whatever its shape.
      It is why the [sample variance](/reference/index.qmd#sample-variance) is unbiased.
    avoid: >-
      It fails for correlated observations.
      If they are positively correlated, as in [clusters](/reference/index.qmd#cluster-se), the expected sum is smaller.
    derivation: >-
      The squared deviations from $\bar X$ add up to those from $\mu$, less $n(\bar X - \mu)^2$.
      These two parts have expected values $n\sigma^2$ and $\sigma^2$.
      See [week 4](/weeks/04-bias-and-variance.qmd#divisor).
    setup: |
      from coursestats import variance_accuracy
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      n = visits.n
      expected = sigma**2 + variance_accuracy(sigma, n, divisor=1).bias
    example: For $n = 36$ MAC visits with $\sigma = 15$ minutes, the sum of squares averages $35(15)^2 = \q{7875}{expected}$ square minutes.
    python: |
      n, sigma = 36, 15
      (n - 1) * sigma**2
    scipy: |
      import numpy as np
      n, sigma = 36, 15
      (n - 1) * np.square(sigma)
    related: [sample-variance, variance-estimator-mse, bias]
    verify: |
      from coursestats import exact_sampling_distribution, population_sd
      for box, n in ([52, 46, 58], 4), ([1.3, -0.4], 5), ([3, 9, 4, 7], 3):
          sums = exact_sampling_distribution(box, n, lambda x: sum((x - x.mean()) ** 2), replace=True)
          at({r"E(\mathrm{SS})": sums.mean()}, n=n, sigma=population_sd(box))

  - id: variance-estimator-mse
    name: Mean squared errors of two variance estimators, Normal data
    also: [MSE of the sample variance]
    week: 4
    tex: |-
      \begin{aligned}
      \mathrm{MSE}(S^2) &= \frac{2\sigma^4}{n-1} \\
      \mathrm{MSE}(\hat\sigma^2) &= \frac{(2n-1)\sigma^4}{n^2}
      \end{aligned}
    symbols: [mean-squared-error, sample-sd, plug-in-variance, population-sd, sample-size]
    holds: >-
      Exactly, for two or more independent draws from one Normal population.
      $S^2$ has divisor $n-1$ and is unbiased; $\hat\sigma^2$ has divisor $n$ and is biased, yet has the smaller mean squared error.
    avoid: >-
      For other populations both values depend on the fourth moment, and heavy tails can make them many times what these formulas give, however big the sample.
    derivation: >-
      For Normal data, the sum of squared deviations has expected value $(n-1)\sigma^2$ and variance $2(n-1)(\sigma^2)^2$.
      Dividing it by $n-1$ gives no bias, and divides that variance by $(n-1)^2$.
      Dividing it by $n$ gives bias $-\sigma^2/n$, and divides the variance by $n^2$.
      In each case, [add the variance and the squared bias](/reference/index.qmd#mse-decomposition).
      See [week 4](/weeks/04-bias-and-variance.qmd#divisor-mse).
    setup: |
      from coursestats import variance_accuracy
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      n = visits.n
      unbiased, uncorrected = variance_accuracy(sigma, n, n - 1), variance_accuracy(sigma, n, n)
    example: >-
      With $\sigma = 15$ minutes and $n = 36$, the mean squared error is $2(15)^4/35 \approx \q{2{,}893}{unbiased.mse}$ for $S^2$
      and $71(15)^4/36^2 \approx \q{2{,}773}{uncorrected.mse}$ for $\hat\sigma^2$, in minutes to the fourth power.
    python: |
      from coursestats import variance_accuracy
      variance_accuracy(sigma=15, n=36, divisor=35).mse
    scipy: |
      from scipy import stats
      n, sigma = 36, 15
      # S² is a scaled chi-squared variable; it
      # is unbiased, so its MSE is its variance
      scale = sigma**2 / (n - 1)
      stats.chi2.var(df=n - 1, scale=scale)
    related: [sample-variance, mse-decomposition, normal-mle]
    verify: |
      from coursestats import variance_accuracy
      for sigma, n in (15, 36), (0.7, 11), (4.2, 5):
          unbiased, uncorrected = variance_accuracy(sigma, n, n - 1), variance_accuracy(sigma, n, n)
          errors = {r"\mathrm{MSE}(S^2)": unbiased.mse, r"\mathrm{MSE}(\hat\sigma^2)": uncorrected.mse}
          at(errors, sigma=sigma, n=n)
