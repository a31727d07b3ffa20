topic: Bias and variance
entries:
  - id: bias
    name: Bias
    also: [unbiased, biased, unbiased estimator, biased estimator, unbiasedness, systematic error]
    tex: \mathrm{Bias}(\hat\theta)
    say: the bias of theta hat
    week: 4
    meaning: An estimator's expected value minus the parameter; an estimator is unbiased if this is zero whatever the parameter's value.
    setup: |
      from coursestats import shrinkage_accuracy
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      w = 0.9  # given
      Bias = shrinkage_accuracy(mu, sigma, visits.n, w).bias
    example: When $\mu = 48$ minutes, \q{0.9}{w} times the sample mean has $\mathrm{Bias} = -4.8$ minutes.
    elsewhere: $b(\theta)$ or $B(\hat\theta)$; in measurement, systematic error.

  - id: mean-squared-error
    name: Mean squared error
    also: [MSE, squared-error risk]
    tex: \mathrm{MSE}(\hat\theta)
    say: the em ess ee of theta hat
    week: 4
    meaning: The expected squared distance between an estimator and the parameter, which equals its variance plus its squared bias.
    setup: |
      from coursestats import shrinkage_accuracy
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      MSE = shrinkage_accuracy(mu, sigma, visits.n, weight=1).mse
    example: The mean of \q{36}{visits.n} MAC visits has $\mathrm{MSE} = 6.25$ square minutes.
    elsewhere: >-
      Risk under squared-error loss. Its square root, RMSE, is in the parameter's own units.
      In regression output, "MSE" usually means an estimate of the error variance.

  - id: consistency
    name: Consistency
    also: [consistent, consistent estimator, convergence in probability]
    say: kun-SISS-ten-see
    week: 4
    meaning: >-
      An estimator is consistent if, whatever the parameter's value, its probability of an error
      larger than any fixed positive amount goes to zero as the sample grows.
    setup: |
      from coursestats import shrinkage_accuracy
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      large = 3600  # given
      mse = lambda n: shrinkage_accuracy(mu, sigma, n, weight=1).mse
    example: >-
      The mean visit length is consistent because its MSE falls to zero:
      it is \q{6.25}{mse(visits.n)} square minutes for \q{36}{visits.n} visits and \q{0.0625}{mse(large)} for \q{3,600}{large}.
    elsewhere: Convergence in probability to $\theta$, or weak consistency.

  - id: shrinkage
    name: Shrinkage
    also: [shrinkage estimator, shrinking, regularization]
    tex: w,\ \mu_{\text{guess}}
    say: double-you, mew guess
    week: 4
    meaning: >-
      Giving an estimate the weight $w$ and a fixed target $\mu_{\text{guess}}$ the remaining weight,
      which lowers the variance and adds bias unless the target is right.
    setup: |
      from coursestats import shrunk_mean
      from coursestats.examples import LAST_YEAR_MEAN as mu_guess, visits
      x_bar = visits.mean
      w = 0.9  # given
    example: >-
      With $w = 0.9$, shrinking $\bar x = 49.8$ towards last year's $\mu_{\text{guess}} = 45$
      gives \q{49.32}{shrunk_mean(visits, w, mu_guess)} minutes.
    elsewhere: Regularization is a close relative. Some books put the named weight on the target, so that theirs is $1-w$.

  - id: sum-of-squares
    name: Sum of squares
    also: [SS, sum of squared deviations, squared deviations]
    tex: \mathrm{SS}
    say: ess ess
    week: 4
    meaning: The total of the squared distances of the observations from their own mean.
    setup: |
      from coursestats import sample_variance
      from coursestats.examples import pilot_visits
      x, n, x_bar = pilot_visits.x, len(pilot_visits.x), pilot_visits.mle
      SS = (n - 1) * sample_variance(x)
    example: The pilot's visits have $\mathrm{SS} = \sum_{i=1}^{n} (x_i - \bar x)^2 = 174$ square minutes.
    elsewhere: $S_{xx}$, or the corrected or total sum of squares.

  - id: plug-in-variance
    name: Uncorrected variance
    also: [plug-in variance, biased sample variance, divide by n, ddof=0]
    tex: \hat\sigma^2
    say: sigma hat squared
    week: 4
    meaning: The average squared distance of the observations from their mean, with divisor $n$ where the sample variance has $n-1$.
    setup: |
      from coursestats import population_sd, sample_sd
      from coursestats.examples import pilot_visits
      sigma_hat, s = population_sd(pilot_visits.x), sample_sd(pilot_visits.x)
    example: The pilot's visits have $\hat\sigma^2 = 34.8$ and $s^2 = 43.5$ square minutes.
    elsewhere: $s_n^2$, the biased sample variance, or the plug-in variance. Some books use $\hat\sigma^2$ for the version with divisor $n-1$.

  - id: root-mean-squared-error
    name: Root mean squared error
    also: [RMSE, RMS error, root-mean-square deviation]
    say: ar em ess ee
    week: 4
    meaning: The square root of the mean squared error, or RMSE; it is a typical size for an estimator's error, in the parameter's own units.
    setup: |
      from coursestats import shrinkage_accuracy
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      w = 0.9  # given
      scaled = shrinkage_accuracy(mu, sigma, visits.n, w)
    example: For the MAC visits, \q{0.9}{w} times the sample mean has an MSE of \q{28.1}{scaled.mse} square minutes, so its RMSE is \q{5.3}{scaled.rmse} minutes.
    elsewhere: Root-mean-square error or deviation. For an unbiased estimator it equals the standard error.

  - id: efficiency
    name: Efficiency
    also: [efficient estimator, relative efficiency, minimum variance]
    say: ih-FISH-en-see
    week: 4
    meaning: Of two unbiased estimators of the same parameter, the one with the smaller variance is the more efficient.
    setup: |
      from coursestats import shrinkage_accuracy
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      variance = lambda n: shrinkage_accuracy(mu, sigma, n, weight=1).variance
    example: >-
      The mean of \q{36}{visits.n} MAC visits has a variance of \q{6.25}{variance(visits.n)} square minutes,
      so it is \q{more}{variance(1), variance(visits.n)} efficient than a single visit, whose variance is \q{225}{variance(1)}.
    elsewhere: The ratio of the two variances, or of the two mean squared errors, is their relative efficiency.

  - id: bias-variance-trade-off
    name: Bias–variance trade-off
    also: [overfitting, underfitting]
    say: BY-us VAIR-ee-unss TRAYD-off
    week: 4
    meaning: Changing an estimator to lower its variance often adds bias, so the smallest mean squared error may come from accepting some of each.
    setup: |
      from coursestats import shrinkage_accuracy
      from coursestats.examples import LAST_YEAR_MEAN, TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      w = 0.9  # given
      plain, shrunk = (shrinkage_accuracy(mu, sigma, visits.n, each, LAST_YEAR_MEAN) for each in (1, w))
    example: >-
      Shrinking the mean visit towards last year's, with weight \q{0.9}{w}, removes \q{1.19}{plain.variance - shrunk.variance} square minutes of variance
      and adds \q{0.09}{shrunk.bias**2} of squared bias.
    elsewhere: In machine learning, the balance between underfitting (bias) and overfitting (variance).

  - id: bessels-correction
    name: Bessel's correction
    also: [n − 1, divide by n − 1, n − 1 instead of n, ddof, ddof=1, Bessel]
    say: BESS-ulz kuh-REK-shun
    week: 4
    meaning: Dividing the sum of squares by $n-1$ in place of $n$, which makes the sample variance unbiased.
    setup: |
      from coursestats import sample_sd
      from coursestats.examples import pilot_visits
      s = sample_sd(pilot_visits.x)
    example: The pilot's visits have $s^2 = 174/4 = 43.5$ square minutes.
    elsewhere: In NumPy it is `ddof=1`.
