topic: Sampling distributions
entries:
  - id: mean-of-sample-mean
    name: Expected value and variance of the sample mean
    also: [mean of the sample mean, variance of the sample mean, variance of x bar, expected value of x bar, mean of the sampling distribution]
    week: 2
    tex: E(\bar X) = \mu, \quad \mathrm{Var}(\bar X) = \frac{\sigma^2}{n}
    symbols: [expected-value, variance, sample-mean, population-mean, population-sd, sample-size]
    holds: >-
      Both are exact for independent draws from one population with a finite variance, whatever its shape.
      The first needs only that each observation has expected value $\mu$.
    avoid: >-
      Selection bias can break the first. Dependence changes the second:
      see [clusters](/reference/index.qmd#cluster-se) and [sampling without replacement](/reference/index.qmd#finite-population-se).
    derivation: >-
      Expected values add, so the sum of the observations has expected value $n\mu$.
      Variances of independent quantities add, so the sum has variance $n\sigma^2$.
      Dividing the sum by $n$ divides its expected value by $n$ and its variance by $n^2$.
      See [week 2](/weeks/02-sampling-distributions.qmd#standard-error).
    setup: |
      from coursestats import true_mean_se
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      n = visits.n
      variance = true_mean_se(sigma, n) ** 2
    example: >-
      The mean of $n = 36$ MAC visits, with $\sigma = 15$, has expected value $\mu = 48$ minutes
      and variance $15^2/36 = \q{6.25}{variance}$ square minutes.
    python: |
      from coursestats import true_mean_se
      true_mean_se(sigma=15, n=36) ** 2
    scipy: |
      import numpy as np
      sigma, n = 15, 36
      np.square(sigma) / n
    related: [sample-mean, standard-error-of-mean, clt-approximation]
    verify: |
      from statistics import mean, pstdev
      from coursestats import exact_sampling_distribution
      for population, n in ([52, 46, 61], 4), ([1.3, -0.4], 5), ([3, 9, 4, 7], 3):
          means = exact_sampling_distribution(population, n, replace=True)
          moments = {r"E(\bar X)": means.mean(), r"\mathrm{Var}(\bar X)": means.var()}
          at(moments, mu=mean(population), sigma=pstdev(population), n=n)

  - id: standard-error-of-mean
    name: Standard error of a mean
    also: [SEM, standard error, SE of the mean, SE of x bar, standard deviation of the sample mean, sigma x bar, sigma over root n, square root law]
    week: 2
    tex: \mathrm{SE}(\bar X) = \frac{\sigma}{\sqrt{n}}
    symbols: [standard-error, sample-mean, population-sd, sample-size]
    holds: Exactly, at every sample size, for independent draws from one population with a finite variance. The population need not be Normal.
    avoid: >-
      If $\sigma$ is unknown, use the [estimated standard error](/reference/index.qmd#estimated-se-of-mean).
      It is too small for [clusters](/reference/index.qmd#cluster-se) whose members are alike,
      and too large for a sample that is [much of its population](/reference/index.qmd#finite-population-se).
    derivation: >-
      Variances of independent quantities add, so the sum of the observations has variance $n\sigma^2$.
      Their mean then has variance $\sigma^2/n$; take the square root.
      See [week 2](/weeks/02-sampling-distributions.qmd#standard-error).
    setup: |
      from coursestats import true_mean_se
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      n = visits.n
      SE = true_mean_se(sigma, n)
    example: For $n = 36$ visits with $\sigma = 15$ minutes, $\mathrm{SE} = 15/\sqrt{36} = 2.5$ minutes.
    python: |
      from coursestats import true_mean_se
      true_mean_se(sigma=15, n=36)
    scipy: |
      import numpy as np
      sigma, n = 15, 36
      sigma / np.sqrt(n)
    related: [estimated-se-of-mean, mean-of-sample-mean, standard-error-of-proportion, z-interval]
    verify: |
      from coursestats import true_mean_se
      for sigma, n in (15, 36), (0.7, 11), (4.2, 5):
          at({r"\mathrm{SE}(\bar X)": true_mean_se(sigma, n)}, sigma=sigma, n=n)

  - id: standard-error-of-proportion
    name: Standard error of a proportion
    also: [SE of a proportion, SE of p hat, standard deviation of p hat, sqrt(p(1 − p)/n), sqrt(pq/n)]
    week: 2
    tex: \mathrm{SE}(\hat\pi) = \sqrt{\frac{\pi(1-\pi)}{n}}
    symbols: [standard-error, sample-proportion, population-proportion, sample-size]
    holds: Exactly, for a fixed number of independent trials that share one $\pi$.
    avoid: >-
      If $\pi$ is unknown, use the [estimated standard error](/reference/index.qmd#estimated-se-of-proportion).
      It is too small for [clusters](/reference/index.qmd#cluster-se) that answer alike,
      and too large for a sample that is [much of its population](/reference/index.qmd#finite-population-se).
    derivation: >-
      A proportion is the mean of observations that are one with probability $\pi$ and zero otherwise.
      Each has variance $\pi - \pi^2 = \pi(1-\pi)$, which takes the place of $\sigma^2$
      in the [standard error of a mean](/reference/index.qmd#standard-error-of-mean).
      See [week 2](/weeks/02-sampling-distributions.qmd#proportions).
    setup: |
      from coursestats import true_proportion_se
      from coursestats.examples import TRUE_USAGE as pi, survey
      n = survey.n
      SE = true_proportion_se(pi, n)
    example: >-
      For $n = 100$ students with $\pi = 0.35$, $\mathrm{SE} = \sqrt{(0.35)(0.65)/100} \approx 0.0477$,
      or about \q{4.8}{100 * SE} percentage points.
    python: |
      from coursestats import true_proportion_se
      true_proportion_se(pi=0.35, n=100)
    scipy: |
      import numpy as np
      pi, n = 0.35, 100
      np.sqrt(pi * (1 - pi) / n)
    related: [estimated-se-of-proportion, standard-error-of-mean, proportion-z-test]
    verify: |
      from coursestats import true_proportion_se
      for pi, n in (0.23, 5), (0.81, 11), (0.57, 130):
          at({r"\mathrm{SE}(\hat\pi)": true_proportion_se(pi, n)}, pi=pi, n=n)

  - id: clt-approximation
    name: Normal approximation for a sample mean
    also: [Normal approximation, central limit theorem, probability for a sample mean]
    week: 2
    tex: P(\bar X \le \bar x) \approx \Phi\left(\frac{\bar x - \mu}{\sigma/\sqrt{n}}\right)
    symbols: [central-limit-theorem, probability, sample-mean, normal-cdf, population-mean, population-sd, sample-size]
    holds: >-
      The draws are independent, from one population with a finite, positive variance, and $\bar x$ is any cutoff for their mean.
      It is exact for a Normal population.
      For any other, the difference between the two sides goes to zero as $n$ grows.
    avoid: >-
      It can be poor for a skewed population, above all in the tails; simulate the sampling distribution to check.
      It describes the mean, not single observations.
      A [sample proportion](/weeks/02-sampling-distributions.qmd#normal-proportion) is a mean too, but if few successes or few failures are expected, use [binomial probabilities](/reference/index.qmd#binomial-probability).
    derivation: >-
      The sample mean has expected value $\mu$ and standard error $\sigma/\sqrt{n}$.
      Subtracting the first and dividing by the second gives a quantity whose distribution,
      by the central limit theorem, approaches the standard Normal.
      See [week 2](/weeks/02-sampling-distributions.qmd#clt).
    setup: |
      from coursestats import clt_probability, normal_cdf as Phi
      from coursestats.examples import LAST_YEAR_MEAN as x_bar, TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      n = visits.n
    example: >-
      With $\mu = 48$, $\sigma = 15$ and $n = 36$, the mean visit is at most $\bar x = 45$ minutes with probability
      $\Phi\left(\frac{45 - 48}{15/\sqrt{36}}\right) = \Phi(-1.2) \approx \q{0.115}{clt_probability(x_bar, mu, sigma, n)}$.
    python: |
      from coursestats import clt_probability
      clt_probability(45, mu=48, sigma=15, n=36)
    scipy: |
      from scipy import stats
      se = 15 / 36**0.5
      stats.norm.cdf(45, loc=48, scale=se)
    related: [standard-error-of-mean, normal-density, z-interval, z-test]
    unverified: It is an approximation, so its two sides need not be equal. The example evaluates the right side and compares it with `coursestats`.

  - id: finite-population-se
    name: Standard error of a mean, sampling without replacement
    also: [finite population correction, standard error for a finite population]
    week: 2
    tex: \mathrm{SE}(\bar X) = \frac{\sigma}{\sqrt{n}} \sqrt{\frac{N-n}{N-1}}
    symbols: [standard-error, sample-mean, population-sd, sample-size, population-size]
    holds: >-
      Exactly, for a simple random sample of $n$ from $N$ members (at least two), where $\sigma$ is computed with divisor $N$.
      The second factor, the finite population correction, is close to one when the sample is a small part of the population.
    avoid: >-
      For draws with replacement, or a question about the process that produced the members,
      use the [uncorrected form](/reference/index.qmd#standard-error-of-mean).
      With $s$ in place of $\sigma$, the usual correction is $\sqrt{1 - n/N}$.
    derivation: >-
      All $N$ deviations from $\mu$ add up to zero, so given one draw's deviation, another's averages minus that deviation divided by $N-1$.
      The expected product of two different draws' deviations, their covariance, is therefore $-\sigma^2/(N-1)$.
      The variance of the sample's sum has $n$ terms equal to $\sigma^2$ and $n(n-1)$ such covariances, which add up to $n\sigma^2(N-n)/(N-1)$.
      Divide by $n^2$ and take the square root.
      See [week 2](/weeks/02-sampling-distributions.qmd#without-replacement).
    setup: |
      from coursestats import finite_population_se, true_mean_se
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      n = visits.n
      N = 200  # given
      SE = finite_population_se(sigma, n, N)
    example: >-
      If $n = 36$ visits are drawn from a log of $N = 200$ with $\sigma = 15$ minutes,
      $\mathrm{SE} = (15/\sqrt{36})\sqrt{164/199} \approx 2.27$ minutes, against \q{2.5}{true_mean_se(sigma, n)} with replacement.
    python: |
      from coursestats import finite_population_se
      finite_population_se(sigma=15, n=36, population_size=200)
    scipy: |
      import numpy as np
      sigma, n, N = 15, 36, 200
      correction = np.sqrt((N - n) / (N - 1))
      sigma / np.sqrt(n) * correction
    related: [standard-error-of-mean, cluster-se]
    verify: |
      from coursestats import finite_population_se
      for sigma, n, N in (15, 36, 200), (0.7, 11, 14), (4.2, 5, 37):
          at({r"\mathrm{SE}(\bar X)": finite_population_se(sigma, n, N)}, sigma=sigma, n=n, N=N)

  - id: monte-carlo-se
    name: Monte Carlo standard error
    also: [simulation standard error, MCSE]
    week: 2
    tex: \widehat{\mathrm{SE}}_{\text{MC}} = \frac{s}{\sqrt{B}}
    symbols: [monte-carlo-error, estimated-standard-error, sample-sd, simulation-count]
    holds: >-
      The answer is the average of $B$ independent simulated results with a finite variance, and $s$ is their standard deviation.
      For a probability, each result is one or zero.
    avoid: >-
      It is not the standard error of the study's estimate: more simulations shrink it, but add no data.
      It does not apply to a simulated quantile or standard deviation, and it is misleadingly zero for an event that never came up.
    derivation: >-
      The simulated results are a random sample of size $B$,
      so this is the [estimated standard error of their mean](/reference/index.qmd#estimated-se-of-mean).
      See [week 2](/weeks/02-sampling-distributions.qmd#proportions).
    setup: |
      from coursestats import monte_carlo_error, sample_sd
      hits, B = 1150, 10_000  # given
      results = [1] * hits + [0] * (B - hits)
      s, SE_hat_MC = sample_sd(results), monte_carlo_error(results)
    example: >-
      An event that occurs in \q{1,150}{hits} of $B = 10{,}000$ simulations has estimated probability \q{0.115}{hits / B}.
      The ones and zeros have $s \approx 0.319$, so $\widehat{\mathrm{SE}}_{\text{MC}} \approx 0.319/\sqrt{10{,}000} \approx 0.0032$.
    python: |
      from coursestats import monte_carlo_error
      monte_carlo_error([True] * 1150 + [False] * 8850)
    scipy: |
      from scipy import stats
      stats.sem([1] * 1150 + [0] * 8850)
    related: [estimated-se-of-mean, sampled-randomization-p-value, bootstrap-se]
    verify: |
      from statistics import stdev
      from coursestats import monte_carlo_error
      for results in [52, 46, 58], [1, 0, 0, 1, 0, 0, 0], [3, 9, 4, 7, -2]:
          at(s=stdev(results), B=len(results), SE_hat_MC=monte_carlo_error(results))
