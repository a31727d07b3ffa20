topic: Maximum likelihood
entries:
  - id: score-function
    name: Score function
    also: [score, derivative of the log-likelihood, score equation]
    week: 6
    tex: U(\theta) = \ell'(\theta)
    symbols: [score, log-likelihood, parameter]
    holds: The log-likelihood has a derivative at $\theta$. At a smooth peak inside the parameter's range, the score is zero.
    avoid: >-
      A zero of the score may be a trough or a lower peak, and the highest point may be at an end of the range.
      Plot the log-likelihood and check the ends; the [uniform model](/reference/index.qmd#uniform-mle) has no zero at all.
    derivation: >-
      This is a definition. The logarithm is increasing, so $\ell$ peaks where $L$ does, and a sum is easier to differentiate than a product.
      See [week 6](/weeks/06-maximum-likelihood.qmd#score).
    setup: |
      from coursestats.examples import pilot
      k, n, U = pilot.k, pilot.n, pilot.score
    example: >-
      With $k = 2$ and $n = 5$, the derivative of the binomial log-likelihood is $U(\pi) = 2/\pi - 3/(1-\pi)$.
      So $U(0.2) = 10 - 3.75 = 6.25$, and the peak lies to the right.
    python: |
      from coursestats import BinomialSample
      BinomialSample(k=2, n=5).score(0.2)
    scipy: |
      from scipy import stats
      from scipy.differentiate import derivative
      def log_lik(pi):
          return stats.binom.logpmf(2, 5, pi)
      # the default step, 0.5, goes below zero
      derivative(log_lik, 0.2, initial_step=0.1).df
    related: [log-likelihood, binomial-score, mle-standard-error]
    verify: |
      from scipy.differentiate import derivative
      from coursestats import BinomialSample, ExponentialSample, PoissonSample
      cases = (BinomialSample(2, 5), 0.23), (PoissonSample([3, 0, 4]), 1.7), (ExponentialSample([5, 9]), 0.6)
      for sample, theta in cases:
          slope = float(derivative(sample.log_likelihood, theta, initial_step=0.01).df)
          at({r"\ell'(\theta)": slope}, theta=theta, U=sample.score)

  - id: binomial-score
    name: Binomial score
    also: [score for a proportion]
    week: 6
    tex: U(\pi) = \frac{k}{\pi} - \frac{n-k}{1-\pi}
    symbols: [score, population-proportion, count, sample-size]
    holds: The trials are independent and share one $\pi$, strictly between zero and one.
    avoid: With no successes or no failures it is never zero, and the [estimate](/reference/index.qmd#binomial-mle) is at an end of the range.
    derivation: >-
      Differentiate $k \log \pi + (n-k) \log(1-\pi)$. The minus sign comes from the chain rule.
      See [week 6](/weeks/06-maximum-likelihood.qmd#score).
    setup: |
      from coursestats.examples import pilot
      k, n, U = pilot.k, pilot.n, pilot.score
    example: With $k = 2$ and $n = 5$, $U(0.5) = 2/0.5 - 3/0.5 = -2$, so the peak lies to the left.
    python: |
      from coursestats import BinomialSample
      BinomialSample(k=2, n=5).score(0.5)
    scipy: |
      from scipy import stats
      from scipy.differentiate import derivative
      def log_lik(pi):
          return stats.binom.logpmf(2, 5, pi)
      # the default step, 0.5, reaches 0 and 1
      derivative(log_lik, 0.5, initial_step=0.1).df
    related: [binomial-log-likelihood, score-function, binomial-mle, binomial-information]
    verify: |
      from coursestats import BinomialSample
      for k, n, pi in (2, 5, 0.23), (7, 11, 0.81), (4, 13, 0.57):
          at(k=k, n=n, pi=pi, U=BinomialSample(k, n).score)

  - id: binomial-mle
    name: Maximum likelihood estimate of a proportion
    also: [binomial MLE, Bernoulli MLE, MLE of p, MLE of a proportion]
    week: 6
    tex: \hat\pi = \frac{k}{n}
    symbols: [sample-proportion, count, sample-size]
    holds: The trials are independent and share one $\pi$. It is the exact maximum, even with no successes or no failures.
    avoid: >-
      An estimate of zero does not show that success is impossible.
      Report it with a [likelihood interval](/reference/index.qmd#likelihood-interval) or a [Wilson interval](/reference/index.qmd#wilson-interval).
    derivation: >-
      Setting the [score](/reference/index.qmd#binomial-score) to zero gives $k(1-\pi) = (n-k)\pi${check=likelihood.binomial_peak}, so $k = n\pi${check=likelihood.binomial_peak}.
      The score is positive before that point and negative after it.
      With no successes the likelihood only falls, and with no failures it only rises, so the peak is still at $k/n$.
      See [week 6](/weeks/06-maximum-likelihood.qmd#score).
    setup: |
      from coursestats.examples import pilot as sample
      pi_hat = sample.mle
    example: In the pilot, \q{2 of 5}{sample.k, sample.n} students had used the MAC, so $\hat\pi = 2/5 = 0.4$.
    python: |
      from coursestats import BinomialSample
      BinomialSample(k=2, n=5).mle
    scipy: |
      from scipy import stats
      stats.binomtest(k=2, n=5).statistic
    related: [sample-proportion, binomial-score, binomial-information]
    verify: |
      from coursestats import BinomialSample
      for k, n in (2, 5), (7, 11), (4, 13):
          at(k=k, n=n, pi_hat=BinomialSample(k, n).mle)

  - id: normal-mle
    name: Maximum likelihood estimates of a Normal mean and standard deviation
    also: [Normal MLE, Gaussian MLE, MLE of the mean, MLE of the variance, MLE of sigma]
    week: 6
    tex: \hat\mu = \bar x, \quad \hat\sigma = \sqrt{\frac{1}{n} \sum_{i=1}^{n} (x_i - \bar x)^2}
    symbols: [normal-estimates, sample-mean, observation, sample-size]
    holds: >-
      The observations are independent draws from one Normal distribution, and are not all equal.
      The estimate of $\mu$ is the same whether or not $\sigma$ is known.
    avoid: >-
      With divisor $n$, $\hat\sigma^2$ is too small on average.
      A [$t$ interval](/reference/index.qmd#t-interval) needs the [sample variance](/reference/index.qmd#sample-variance), with divisor $n-1$.
    derivation: >-
      Apart from a constant, the log-likelihood is $-n \log \sigma - \sum (x_i - \mu)^2/(2\sigma^2)$.
      For any $\sigma$ it is highest when the sum of squares is least, at $\mu = \bar x$.
      There, setting the derivative in $\sigma$ to zero gives $n\sigma^2 = \sum_{i=1}^{n} (x_i - \bar x)^2${check=likelihood.spread_peak}.
      See [week 6](/weeks/06-maximum-likelihood.qmd#normal).
    setup: |
      from coursestats import normal_mle_sd
      from coursestats.examples import pilot_visits
      x = pilot_visits.x
      mu_hat, sigma_hat = pilot_visits.mle, normal_mle_sd(x)
    example: >-
      Visits of \q{52, 46, 58, 41 and 53}{x} minutes give $\hat\mu = 250/5 = 50$ minutes
      and $\hat\sigma = \sqrt{174/5} \approx 5.90$ minutes.
    python: |
      from coursestats import normal_mle_sd
      normal_mle_sd([52, 46, 58, 41, 53])
    scipy: |
      from scipy import stats
      x = [52, 46, 58, 41, 53]
      mu, sigma = stats.norm.fit(x)  # divisor n
      sigma
    related: [normal-density, sample-variance, variance-estimator-mse]
    verify: |
      from statistics import fmean
      from coursestats import NormalSample, normal_mle_sd
      for x in [52, 46, 59], [1.3, -0.4], [3, 9, 4, 7]:
          at(x=x, n=len(x), x_bar=fmean(x), mu_hat=NormalSample(x, 2).mle, sigma_hat=normal_mle_sd(x))

  - id: poisson-probability
    name: Poisson probability
    also: [Poisson pmf, Poisson formula, poissonpdf, dpois]
    week: 6
    tex: P(X = x \mid \lambda) = \frac{\lambda^x e^{-\lambda}}{x!}
    symbols: [poisson-distribution, probability, observation, rate]
    holds: Events come singly, independently and at a constant rate, with a mean of $\lambda$ per period. The count $x$ is a whole number, zero or more.
    avoid: >-
      Its variance equals its mean, so it understates the spread when events come in bursts or the rate varies.
      For successes in a fixed number of trials, use the [binomial probability](/reference/index.qmd#binomial-probability).
    derivation: >-
      Cut the period into $n$ short pieces, each holding an event with probability $\lambda/n$, so that the count is binomial.
      As $n$ grows, $\binom{n}{x}(\lambda/n)^x$ tends to $\lambda^x/x!$ and $(1-\lambda/n)^{n-x}$ tends to $e^{-\lambda}$.
      It is put to use in [week 6](/weeks/06-maximum-likelihood.qmd#poisson).
    setup: |
      from coursestats import PoissonSample, poisson_probability as P
      from coursestats.datasets import horse_kicks
      lambda_ = PoissonSample(horse_kicks()).mle
    example: >-
      At $\lambda = 0.61$ deaths from horse kicks per corps per year,
      $P(X = 2 \mid \lambda) = (0.61)^2 e^{-0.61}/2! \approx 0.101$.
    python: |
      from coursestats import poisson_probability
      poisson_probability(2, rate=0.61)
    scipy: |
      from scipy import stats
      stats.poisson.pmf(k=2, mu=0.61)
    related: [poisson-mle, poisson-information, binomial-probability]
    verify: |
      from coursestats import poisson_probability
      for x, rate in (3, 0.61), (0, 2.3), (7, 4.9):
          at({r"P(X = x \mid \lambda)": poisson_probability(x, rate)}, x=x, lambda_=rate)

  - id: poisson-mle
    name: Maximum likelihood estimate of a Poisson rate
    also: [Poisson MLE, MLE of lambda]
    week: 6
    tex: \hat\lambda = \frac{1}{n} \sum_{i=1}^{n} x_i
    symbols: [rate, poisson-distribution, observation, sample-size]
    holds: The $x_i$ are independent Poisson counts from periods of equal length, with one rate. The estimate is in events per period.
    avoid: If the periods differ in length, divide the total count by the total length instead.
    derivation: >-
      Apart from a constant, the log-likelihood is $(\sum x_i) \log \lambda - n\lambda$.
      Its slope, $(\sum x_i)/\lambda - n$, passes from positive to negative at the mean count.
      If every count is zero the log-likelihood only falls, and the peak is at zero.
      See [week 6](/weeks/06-maximum-likelihood.qmd#poisson).
    setup: |
      from coursestats import PoissonSample
      from coursestats.datasets import horse_kicks
      kicks = PoissonSample(horse_kicks())
      lambda_hat = kicks.mle
    example: >-
      Horse kicks killed \q{122}{kicks.total} Prussian soldiers in \q{200}{kicks.n} corps-years,
      so $\hat\lambda = 122/200 = 0.61$ deaths per corps per year.
    python: |
      from coursestats import PoissonSample
      from coursestats.datasets import horse_kicks
      PoissonSample(horse_kicks()).mle
    scipy: |
      import numpy as np
      deaths = [0, 1, 2, 3, 4]
      corps_years = [109, 65, 22, 3, 1]
      np.average(deaths, weights=corps_years)
    related: [poisson-probability, poisson-information, exponential-mle]
    verify: |
      from coursestats import PoissonSample
      for x in [3, 0, 4], [2, 9], [1, 5, 2, 7]:
          at(x=x, n=len(x), lambda_hat=PoissonSample(x).mle)

  - id: exponential-mle
    name: Maximum likelihood estimate of an exponential rate
    also: [exponential MLE]
    week: 6
    tex: \hat\lambda = \frac{n}{\sum_{i=1}^{n} x_i} = \frac{1}{\bar x}
    symbols: [rate, exponential-distribution, observation, sample-size, sample-mean]
    holds: The waits are independent, each has density $\lambda e^{-\lambda x}$, and each was followed to its end.
    avoid: >-
      It is too large on average, most of all in a small sample.
      If some waits were cut short before the event, divide the number of events by the total time observed.
    derivation: >-
      The log-likelihood is $n \log \lambda - \lambda \sum x_i$.
      Its slope, $n/\lambda - \sum x_i$, passes from positive to negative at $n/\sum x_i$.
      See [week 6](/weeks/06-maximum-likelihood.qmd#exponential).
    setup: |
      from coursestats import ExponentialSample
      from coursestats.datasets import failure_hours
      waits = ExponentialSample(failure_hours())
      lambda_hat = waits.mle
    example: >-
      One aircraft's \q{12}{waits.n} waits between air-conditioning failures total \q{1,297}{waits.total} hours,
      so $\hat\lambda = 12/1297 \approx 0.00925$ failures per hour.
    python: |
      from coursestats import ExponentialSample
      from coursestats.datasets import failure_hours
      ExponentialSample(failure_hours()).mle
    scipy: |
      from scipy import stats
      x = [3, 5, 7, 18, 43, 85, 91, 98, 100, 130,
           230, 487]
      # without floc=0 it also fits a shift
      loc, scale = stats.expon.fit(x, floc=0)
      1 / scale
    related: [poisson-mle, mle-standard-error, likelihood-interval]
    verify: |
      from statistics import fmean
      from coursestats import ExponentialSample
      for x in [3, 5, 18], [0.4, 1.3], [1, 5, 2, 7]:
          at(x=x, n=len(x), x_bar=fmean(x), lambda_hat=ExponentialSample(x).mle)

  - id: uniform-mle
    name: Maximum likelihood estimate of a uniform upper end
    also: [uniform MLE, sample maximum, German tank problem]
    week: 6
    tex: \hat\theta = \max(x_1, \ldots, x_n)
    symbols: [maximum-likelihood-estimate, uniform-distribution, observation, sample-size]
    holds: The observations are independent and uniform from zero to $\theta$, with $\theta$ itself included.
    avoid: >-
      It never exceeds $\theta$, so it is biased; multiplying by $(n+1)/n$ removes the bias.
      The peak is at a jump, so the [standard error from information](/reference/index.qmd#mle-standard-error) does not apply.
    derivation: >-
      A value of $\theta$ below the largest observation makes the data impossible.
      From there on the likelihood is $\theta^{-n}$, which only falls.
      See [week 6](/weeks/06-maximum-likelihood.qmd#uniform).
    setup: |
      from coursestats import UniformSample
      waits = [2, 7, 4]  # given
      theta_hat = UniformSample(waits).mle
    example: >-
      Synthetic waits of \q{2, 7 and 4}{waits} minutes, for a shuttle that comes every $\theta$ minutes,
      give $\hat\theta = \max(2, 7, 4) = 7$ minutes.
    python: |
      from coursestats import UniformSample
      UniformSample([2, 7, 4]).mle
    scipy: |
      from scipy import stats
      x = [2, 7, 4]
      # without floc=0 it fits the lower end too
      loc, scale = stats.uniform.fit(x, floc=0)
      scale
    related: [independent-likelihood, bias]
    verify: |
      from coursestats import UniformSample
      for x in [8.1, 3, 5], [0.4, 1.3, 0.9], [2, 1, 7.5]:  # the dots stand for the middle one
          at({r"\ldots": x[1]}, x_1=x[0], x_n=x[2], theta_hat=UniformSample(x).mle)

  - id: binomial-information
    name: Binomial information
    also: [Fisher information for a proportion, binomial Fisher information, Bernoulli information]
    week: 6
    tex: I(\pi) = \frac{n}{\pi(1-\pi)}
    symbols: [information, population-proportion, sample-size]
    holds: There is a fixed number $n$ of independent trials with one $\pi$, strictly between zero and one. It is exact, and is for the whole sample.
    avoid: It cannot be evaluated at an estimate of zero or one. Use a [likelihood interval](/reference/index.qmd#likelihood-interval) there.
    derivation: >-
      Minus the derivative of the [score](/reference/index.qmd#binomial-score) is $K/\pi^2 + (n-K)/(1-\pi)^2$.
      The mean of $K$ is $n\pi$, so the mean of this is $n/\pi + n/(1-\pi)$.
      Add the two fractions.
      See [week 6](/weeks/06-maximum-likelihood.qmd#information).
    setup: |
      from coursestats.examples import survey
      n, I, pi_hat = survey.n, survey.information, survey.mle
    example: For the survey, with $n = 100$, $I(\hat\pi) = \frac{100}{(0.38)(0.62)} \approx 424.4$.
    python: |
      from coursestats import BinomialSample
      BinomialSample(k=38, n=100).information(0.38)
    scipy: |
      from scipy import stats
      n, pi = 100, 0.38
      n / stats.bernoulli.var(pi)
    related: [binomial-score, mle-standard-error, poisson-information]
    verify: |
      from coursestats import BinomialSample
      for k, n, pi in (2, 5, 0.23), (7, 11, 0.81), (4, 13, 0.57):
          at(n=n, pi=pi, I=BinomialSample(k, n).information)

  - id: poisson-information
    name: Poisson information
    also: [Poisson Fisher information]
    week: 6
    tex: I(\lambda) = \frac{n}{\lambda}
    symbols: [information, rate, poisson-distribution, sample-size]
    holds: There are $n$ independent Poisson counts, each with the same positive mean $\lambda$. It is exact, and is for the whole sample.
    avoid: It overstates the precision when the counts vary more than Poisson counts do. Compare their variance with their mean.
    derivation: >-
      Minus the second derivative of the log-likelihood is $(\sum X_i)/\lambda^2$, and the mean of $\sum X_i$ is $n\lambda$.
      See [week 6](/weeks/06-maximum-likelihood.qmd#poisson).
    setup: |
      from coursestats import PoissonSample
      from coursestats.datasets import horse_kicks
      kicks = PoissonSample(horse_kicks())
      n, I, lambda_hat = kicks.n, kicks.information, kicks.mle
    example: For the horse kicks, with $n = 200$ corps-years, $I(\hat\lambda) = 200/0.61 \approx 327.9$.
    python: |
      from coursestats import PoissonSample
      from coursestats.datasets import horse_kicks
      PoissonSample(horse_kicks()).information(0.61)
    scipy: |
      from scipy import stats
      n, rate = 200, 0.61
      n / stats.poisson.var(rate)
    related: [poisson-mle, mle-standard-error, binomial-information]
    verify: |
      from coursestats import PoissonSample
      for x, rate in ([3, 0, 4], 1.7), ([2, 9], 6.1), ([1, 5, 2, 7], 0.3):
          at(n=len(x), lambda_=rate, I=PoissonSample(x).information)

  - id: mle-standard-error
    name: Standard error of a maximum likelihood estimate
    also: [standard error of the MLE, standard error from the information, asymptotic standard error, asymptotic variance of the MLE]
    week: 6
    tex: \widehat{\mathrm{SE}} = \frac{1}{\sqrt{I(\hat\theta)}}
    symbols: [estimated-standard-error, information, maximum-likelihood-estimate]
    holds: >-
      It is a large-sample approximation for independent observations from a correct model, with one unknown parameter and a smooth peak inside that parameter's range.
      The observed information may stand in for $I(\hat\theta)$.
    avoid: >-
      It fails at a boundary, and when the range of possible data depends on $\theta$.
      If the log-likelihood is lopsided, report a [likelihood interval](/reference/index.qmd#likelihood-interval).
    derivation: >-
      Near the peak the score is almost a straight line with slope $-I(\theta)$, so $\hat\theta - \theta$ is about $U(\theta)/I(\theta)$.
      At the true $\theta$ the score has mean zero and variance $I(\theta)$, so $\hat\theta$ has variance about $1/I(\theta)$.
      Take the square root, and plug in $\hat\theta$.
      See [week 6](/weeks/06-maximum-likelihood.qmd#information).
    setup: |
      from coursestats.examples import survey
      I, pi_hat, SE_hat = survey.information, survey.mle, survey.se
    example: >-
      For the survey's \q{38 of 100}{survey.k, survey.n}, $I(\hat\pi) \approx 424.4$,
      so $\widehat{\mathrm{SE}} = 1/\sqrt{I(\hat\pi)} \approx 0.0485$.
    python: |
      from coursestats import BinomialSample, information_se
      survey = BinomialSample(k=38, n=100)
      information_se(survey.information(survey.mle))
    scipy: |
      import numpy as np
      n, pi_hat = 100, 0.38
      information = n / (pi_hat * (1 - pi_hat))
      1 / np.sqrt(information)
    related: [binomial-information, poisson-information, general-interval]
    verify: |
      from coursestats import BinomialSample, ExponentialSample, PoissonSample
      for sample in BinomialSample(4, 13), PoissonSample([3, 0, 4]), ExponentialSample([5, 9]):
          at(theta_hat=sample.mle, I=sample.information, SE_hat=sample.se)

  - id: likelihood-interval
    name: Ends of a likelihood interval
    also: [likelihood interval, support interval]
    week: 6
    tex: \ell(\theta_{\text{low}}) = \ell(\theta_{\text{high}}) = \ell(\hat\theta) + \log r
    symbols: [likelihood-interval, log-likelihood, parameter, maximum-likelihood-estimate, likelihood-cutoff]
    holds: >-
      The likelihood is continuous, has one peak, and falls below $r$ times that peak on both sides.
      On a side where it does not fall that far, the interval runs to the end of the parameter's range.
    avoid: >-
      The cutoff is neither a probability nor a confidence level; [choose it from a level](/reference/index.qmd#likelihood-cutoff) if you want one.
      With several peaks, the supported values may not form one interval.
    derivation: >-
      The interval holds every $\theta$ with $L(\theta) \ge r L(\hat\theta)${check=likelihood.supported}.
      Equality holds at its ends; take logarithms.
      The two solutions usually have to be found numerically.
      See [week 6](/weeks/06-maximum-likelihood.qmd#intervals).
    setup: |
      from coursestats import MODERATE_RATIO
      from coursestats.examples import survey
      r = 1 / MODERATE_RATIO
      ell, pi_hat, LI = survey.log_kernel, survey.mle, survey.likelihood_interval(cutoff=r)
    example: >-
      For the survey's \q{38 of 100}{survey.k, survey.n} and $r = 1/8$, the ends are where the log of the kernel \q{falls}{ell(pi_hat), ell(LI.low)} to $\ell(\hat\pi) + \log r \approx -68.49$.
      That gives $\mathrm{LI} \approx (0.285, 0.481)$ for the share who use the MAC.
    python: |
      from coursestats import BinomialSample
      BinomialSample(k=38, n=100).likelihood_interval(cutoff=1 / 8)
    scipy: |
      from scipy import stats
      from scipy.optimize import brentq
      def L(pi):
          return stats.binom.pmf(38, 100, pi)
      def gap(pi):
          return L(pi) / L(0.38) - 1 / 8
      brentq(gap, 0, 0.38), brentq(gap, 0.38, 1)
    related: [relative-likelihood, likelihood-cutoff, likelihood-ratio-test]
    verify: |
      from coursestats import BinomialSample, ExponentialSample, PoissonSample
      cases = (BinomialSample(4, 13), 0.125), (PoissonSample([3, 0, 4]), 0.3), (ExponentialSample([5, 9]), 0.02)
      for sample, r in cases:
          low, high = sample.likelihood_interval(cutoff=r)
          at(theta_low=low, theta_high=high, theta_hat=sample.mle, r=r, ell=sample.log_likelihood)

  - id: likelihood-cutoff
    name: Likelihood cutoff for a confidence level
    also: [cutoff for 95%]
    week: 7
    tex: r = \exp\left(-\frac{z_{1-\alpha/2}^2}{2}\right)
    symbols: [likelihood-cutoff, normal-quantile, confidence-level]
    holds: >-
      The [likelihood interval](/reference/index.qmd#likelihood-interval) with this cutoff has coverage exactly $1-\alpha$ for a Normal mean with known $\sigma$.
      For other smooth models with one parameter, its coverage approaches $1-\alpha$ as the sample grows.
    avoid: >-
      Coverage can be well off in a small sample, near a boundary, or when the range of possible data depends on $\theta$.
      For a proportion, [compute the coverage](/reference/index.qmd#exact-coverage).
    derivation: >-
      For a Normal mean, $\log R(\mu) = -(\bar x - \mu)^2/(2\,\mathrm{SE}^2)${check=likelihood.normal_relative}.
      The ends of the [$z$ interval](/reference/index.qmd#z-interval) lie $z_{1-\alpha/2}$ standard errors from $\bar x$; substitute that distance.
      In a large sample, other smooth log-likelihoods have nearly this shape around the peak.
      See [week 7](/weeks/07-confidence-intervals.qmd#likelihood-level).
    setup: |
      from coursestats import likelihood_cutoff, normal_quantile as z
      level = 0.95  # given
      alpha, r = 1 - level, likelihood_cutoff(level)
    example: At 95% confidence, $z_{1-\alpha/2} \approx 1.96$, so $r \approx 0.1465$. That is a drop of $-\log r \approx 1.92$ in the log-likelihood.
    python: |
      from coursestats import likelihood_cutoff
      likelihood_cutoff(level=0.95)
    scipy: |
      import numpy as np
      from scipy import stats
      z = stats.norm.ppf(0.975)
      np.exp(-z**2 / 2)
    related: [likelihood-interval, likelihood-ratio-test, z-interval]
    verify: |
      from scipy import stats
      from coursestats import likelihood_cutoff
      z = lambda q: stats.halfnorm.ppf(2 * q - 1)  # upper quantiles only, since squaring hides the sign
      for alpha in 0.05, 0.13, 0.007:
          at(alpha=alpha, z=z, r=likelihood_cutoff(1 - alpha))
