topic: The bootstrap
entries:
  - id: bootstrap-se
    name: Bootstrap standard error
    also: [bootstrap SE, standard deviation of the replicates]
    week: 10
    tex: \widehat{\mathrm{SE}} = \sqrt{\frac{1}{B-1} \sum_{j=1}^{B} (\theta^*_j - \bar\theta^*)^2}
    symbols: [estimated-standard-error, simulation-count, bootstrap-replicate]
    holds: >-
      Approximately, for a smooth statistic such as a mean, when the observations are independent draws from one population with finite variance
      and the sample is large enough to resemble it.
      A larger $B$ reduces the Monte Carlo error, but not the error that comes from a small sample.
    avoid: >-
      It fails for the sample maximum, and it tends to be too small in a small sample.
      With clustered data, resample whole clusters, or see the [cluster standard error](/reference/index.qmd#cluster-se).
    derivation: >-
      A standard error is the standard deviation of a statistic over samples from the population.
      Put the sample in the population's place, draw $B$ resamples, and take the standard deviation of their statistics.
      See [week 10](/weeks/10-bootstrap.qmd#visits).
    setup: |
      import numpy as np
      from coursestats import bootstrap
      from coursestats.examples import SEED, visit_minutes
      B = 20_000  # given
      result = bootstrap(visit_minutes, np.mean, B, rng=np.random.default_rng(SEED))
      SE_hat = result.se
    example: >-
      For the MAC's \q{36}{len(visit_minutes)} visits, the means of $B = 20{,}000$ resamples have standard deviation
      $\widehat{\mathrm{SE}} \approx 2.5$ minutes, with a Monte Carlo error of about \q{0.01}{result.monte_carlo_error}.
    python: |
      import numpy as np
      from coursestats import bootstrap
      from coursestats.examples import SEED, visit_minutes
      rng = np.random.default_rng(SEED)
      bootstrap(visit_minutes, np.mean, 20_000, rng=rng).se
    scipy: |
      import numpy as np
      from scipy import stats
      x = [32, 70.7, 50.1, 56, 35.7, 40.9, 44,
           36.8, 66.4, 51.6, 60.3, 58.9, 74.4,
           41.8, 57.1, 58.7, 59.4, 19.5, 59.7,
           57.4, 90.1, 59, 65.3, 36.6, 63.5, 36,
           36.5, 42.9, 56.8, 28.1, 32.9, 26.7,
           38.3, 44.7, 43.6, 60.4]
      stats.bootstrap(
          (x,), np.mean, n_resamples=20_000,
          rng=np.random.default_rng(35103),
      ).standard_error
    related: [ideal-bootstrap-se, percentile-interval, monte-carlo-se]
    verify: |
      import numpy as np
      from coursestats import bootstrap
      x = [3.1, 5.7, 7.3, 18.9, 43.2, 85.4, 9.6]
      for statistic, B in (np.mean, 23), (np.median, 40), (np.std, 11):
          result = bootstrap(x, statistic, B, rng=np.random.default_rng(B))
          stars = result.replicates
          at({r"\theta^*": stars, r"\bar\theta^*": stars.mean()}, B=B, SE_hat=result.se)

  - id: ideal-bootstrap-se
    name: Ideal bootstrap standard error of a mean
    also: [ideal bootstrap, exact bootstrap]
    week: 10
    tex: \widehat{\mathrm{SE}}_{\text{ideal}} = \sqrt{\frac{n-1}{n}} \cdot \frac{s}{\sqrt{n}}
    symbols: [estimated-standard-error, sample-size, sample-sd]
    holds: >-
      Exactly, as the value that the [bootstrap standard error](/reference/index.qmd#bootstrap-se) of a sample mean approaches
      as the number of resamples grows.
    avoid: >-
      It is for the mean only; use it to check a simulation.
      It is a little smaller than the [usual estimate](/reference/index.qmd#estimated-se-of-mean), which is the one to report.
    derivation: >-
      One draw from the sample takes each observation with probability $1/n$, so its variance is $(n-1)s^2/n$.
      A resample's mean averages $n$ independent draws, which divides that variance by $n$.
      See [week 10](/weeks/10-bootstrap.qmd#ideal).
    setup: |
      from coursestats import ideal_bootstrap_se_mean
      from coursestats.examples import visits
      n, s, SE_hat_ideal = visits.n, visits.sd, ideal_bootstrap_se_mean(visits)
    example: >-
      For $n = 36$ visits with $s = 15.2$ minutes,
      $\widehat{\mathrm{SE}}_{\text{ideal}} = \sqrt{35/36} \cdot 15.2/\sqrt{36} \approx 2.498$ minutes.
    python: |
      from coursestats import Summary, ideal_bootstrap_se_mean
      ideal_bootstrap_se_mean(Summary(n=36, mean=49.8, sd=15.2))
    scipy: |
      from scipy import stats
      x = [32, 70.7, 50.1, 56, 35.7, 40.9, 44,
           36.8, 66.4, 51.6, 60.3, 58.9, 74.4,
           41.8, 57.1, 58.7, 59.4, 19.5, 59.7,
           57.4, 90.1, 59, 65.3, 36.6, 63.5, 36,
           36.5, 42.9, 56.8, 28.1, 32.9, 26.7,
           38.3, 44.7, 43.6, 60.4]
      # the default, ddof=1, is the usual estimate
      stats.sem(x, ddof=0)
    related: [bootstrap-se, estimated-se-of-mean]
    verify: |
      from statistics import stdev
      from coursestats import ideal_bootstrap_se_mean
      for x in [1, 2, 3, 5, 9], [52, 46, 58], [0.3, -1.2, 4.4, 2.5, 0.9, 7.1, 3.3]:
          at(n=len(x), s=stdev(x), SE_hat_ideal=ideal_bootstrap_se_mean(x))

  - id: percentile-interval
    name: Bootstrap percentile interval
    also: [percentile method, bootstrap confidence interval]
    week: 10
    tex: \mathrm{CI} = \bigl(Q(\alpha/2),\ Q(1-\alpha/2)\bigr)
    symbols: [confidence-interval, quantile, confidence-level, percentile-interval]
    holds: >-
      Here $Q$ is a quantile of the bootstrap replicates.
      The coverage is approximately $1-\alpha$ for a smooth statistic of a large sample of independent observations from one population.
    avoid: >-
      It tends to be too narrow in a small sample; for a mean of roughly Normal data, use the [t interval](/reference/index.qmd#t-interval).
      For the mean of a strongly skewed population, it can cover far too rarely even with a hundred observations.
      For a biased or skewed statistic, prefer the [BCa interval](/reference/index.qmd#bca-interval).
      It fails for the sample maximum.
    errata:
      - date: 2027-01-02
        note: >-
          The entry warned of low coverage only in a small sample. With a strongly skewed population, a large sample can cover too rarely as well.
    derivation: >-
      Suppose that the estimator is Normal, unbiased and of constant spread.
      Then the middle $1-\alpha$ of the replicates is the usual Normal interval.
      It is enough that this holds for some increasing function of the estimator, such as its logarithm.
      Such a function keeps the replicates in order, so the same two replicates mark the ends, and you need not know which function it is.
      See [week 10](/weeks/10-bootstrap.qmd#percentile).
    setup: |
      import numpy as np
      from coursestats import bootstrap
      from coursestats.examples import SEED, visit_minutes
      alpha = 0.05  # given
      result = bootstrap(visit_minutes, np.mean, rng=np.random.default_rng(SEED))
      B, CI = len(result.replicates), result.percentile_interval(1 - alpha)
      Q = lambda q: np.quantile(result.replicates, q)
    example: >-
      With $\alpha = 0.05$ and $B = 10{,}000$ resamples of the MAC's visits, the interval for the mean is
      $\mathrm{CI} = (Q(0.025), Q(0.975)) \approx (45, 55)$ minutes.
    python: |
      import numpy as np
      from coursestats import bootstrap
      from coursestats.examples import SEED, visit_minutes
      bootstrap(
          visit_minutes, np.mean, rng=np.random.default_rng(SEED)
      ).percentile_interval()
    scipy: |
      import numpy as np
      from scipy import stats
      x = [32, 70.7, 50.1, 56, 35.7, 40.9, 44,
           36.8, 66.4, 51.6, 60.3, 58.9, 74.4,
           41.8, 57.1, 58.7, 59.4, 19.5, 59.7,
           57.4, 90.1, 59, 65.3, 36.6, 63.5, 36,
           36.5, 42.9, 56.8, 28.1, 32.9, 26.7,
           38.3, 44.7, 43.6, 60.4]
      stats.bootstrap(
          (x,), np.mean, n_resamples=10_000,
          method="percentile",  # default: BCa
          rng=np.random.default_rng(35103),
      ).confidence_interval
    related: [bca-interval, bootstrap-se, t-interval]
    verify: |
      import numpy as np
      from coursestats import bootstrap
      x = [3.1, 5.7, 7.3, 18.9, 43.2, 85.4, 9.6]
      for statistic, alpha, B in (np.mean, 0.05, 400), (np.std, 0.13, 301), (np.mean, 0.2, 250):
          result = bootstrap(x, statistic, B, rng=np.random.default_rng(B))
          Q = lambda q, stars=result.replicates: np.quantile(stars, q)
          at(alpha=alpha, Q=Q, CI=result.percentile_interval(1 - alpha))

  - id: bca-interval
    name: Bootstrap BCa interval
    also: [BCa, bias-corrected and accelerated]
    week: 10
    tex: >-
      \begin{aligned}
      \mathrm{CI} &= \bigl(Q(q_1),\ Q(q_2)\bigr) \\
      (q_1, q_2) &= \Phi\left(\hat z_0 + \frac{\hat z_0 \pm z_{1-\alpha/2}}{1 - \hat a\,(\hat z_0 \pm z_{1-\alpha/2})}\right)
      \end{aligned}
    symbols: [confidence-interval, quantile, normal-cdf, bca-constants, normal-quantile, confidence-level, bca-interval]
    holds: >-
      Take both minus signs for $q_1$ and both plus signs for $q_2$; $Q$ is a quantile of the replicates,
      and the [two constants](/reference/index.qmd#bca-constants) come from the data.
      The coverage is approximately $1-\alpha$ for a smooth statistic of independent observations from one population.
    avoid: >-
      It can still cover too rarely in a small sample or, for the mean of a strongly skewed population, even with a hundred observations.
      It fails for the sample maximum.
      It may reach far into one tail, so it needs more resamples than the [percentile interval](/reference/index.qmd#percentile-interval).
      It is not defined unless the denominator is positive.
    derivation: >-
      Suppose that on some increasing scale the estimator is Normal, with a standard error that is linear in the parameter
      and a bias that is a fixed multiple of that standard error.
      Solve for the exact confidence limits on that scale, and ask what share of the replicates lies below each: the answers are $q_1$ and $q_2$.
      When both constants are zero, this is the percentile interval.
      For the idea, see [week 10](/weeks/10-bootstrap.qmd#bca).
    setup: |
      import numpy as np
      from coursestats import bootstrap
      from coursestats.datasets import failure_hours
      from coursestats.examples import SEED
      alpha = 0.05  # given
      B = 200_000  # given
      result = bootstrap(failure_hours(), np.mean, B, rng=np.random.default_rng(SEED))
      z_hat_0, a_hat = result.bias_correction, result.acceleration
      CI, (q_1, q_2) = result.bca_interval(1 - alpha), result.bca_levels(1 - alpha)
    example: >-
      For the mean of \q{12}{len(result.x)} times between air-conditioning failures, $B = 200{,}000$ resamples give
      $\hat z_0 \approx 0.10$, and $\hat a \approx 0.094$.
      With $\alpha = 0.05$, $q_1 \approx 0.07$ and $q_2 \approx 0.996$, so $\mathrm{CI} \approx (57, 226)$ hours.
      Another seed can change the last digit of the upper end.
    python: |
      import numpy as np
      from coursestats import bootstrap, datasets, examples
      rng = np.random.default_rng(examples.SEED)
      bootstrap(
          datasets.failure_hours(), np.mean, 200_000, rng=rng
      ).bca_interval()
    scipy: |
      import numpy as np
      from scipy import stats
      x = [3, 5, 7, 18, 43, 85, 91, 98, 100, 130,
           230, 487]
      stats.bootstrap(
          (x,), np.mean, n_resamples=200_000,
          method="BCa",
          rng=np.random.default_rng(35103),
      ).confidence_interval
    related: [bca-constants, percentile-interval, bootstrap-se]
    verify: |
      import numpy as np
      from scipy.stats import norm
      from coursestats import bootstrap
      x = [3.1, 5.7, 7.3, 18.9, 43.2, 85.4, 9.6, 12.8, 27.5]
      for statistic, alpha, B in (np.mean, 0.05, 400), (np.std, 0.13, 301), (np.mean, 0.2, 250):
          result = bootstrap(x, statistic, B, rng=np.random.default_rng(B))
          q_1, q_2 = result.bca_levels(1 - alpha)
          Q = lambda q, stars=result.replicates: np.quantile(stars, q)
          at(
              alpha=alpha, Q=Q, Phi=norm.cdf, z=norm.ppf, z_hat_0=result.bias_correction,
              a_hat=result.acceleration, q_1=q_1, q_2=q_2, CI=result.bca_interval(1 - alpha),
          )
    errata:
      - date: 2027-01-02
        note: >-
          The [bias correction](/reference/index.qmd#bca-constants) now counts a replicate equal to the estimate as a half.
          For data with ties, the interval was too low.
          The entry also warned of low coverage only in a small sample; strong skew can cause it in a large one.

  - id: bca-constants
    name: Bias correction and acceleration for BCa
    also: [acceleration constant]
    week: 10
    tex: >-
      \begin{aligned}
      \Phi(\hat z_0) &= \frac{1}{B} \sum_{j=1}^{B} \frac{\mathbf{1}(\theta^*_j < \hat\theta) + \mathbf{1}(\theta^*_j \le \hat\theta)}{2} \\
      \hat a &= \frac{\sum_{i=1}^{n} J_i^3}{6 \left(\sum_{i=1}^{n} J_i^2\right)^{3/2}}
      \end{aligned}
    symbols: [bca-constants, normal-cdf, simulation-count, indicator, bootstrap-replicate, estimator, jackknife, sample-size]
    holds: >-
      These are the usual estimates of the constants in the [BCa interval](/reference/index.qmd#bca-interval), for one sample.
      Some replicates must lie below the estimate and some above, and leaving out an observation must be able to change the statistic.
    avoid: >-
      Both are unreliable for a statistic with few possible values, such as a median.
      A replicate equal to the estimate counts as a half, as in SciPy; a program that leaves it out gets a different interval when there are ties.
    derivation: >-
      If half of the replicates fall below the estimate, then $\hat z_0$ is zero; otherwise it gives their share on the Normal scale.
      Sharing the ties equally between the two sides makes the interval the same whichever answer of a yes-or-no question is coded as one.
      The acceleration is about one sixth of the skewness of the statistic's linear approximation, whose terms the jackknife differences estimate.
      For the idea, see [week 10](/weeks/10-bootstrap.qmd#bca).
    setup: |
      import numpy as np
      from coursestats import bootstrap
      from coursestats.datasets import failure_hours
      from coursestats.examples import SEED
      B = 200_000  # given
      result = bootstrap(failure_hours(), np.mean, B, rng=np.random.default_rng(SEED))
      z_hat_0, a_hat = result.bias_correction, result.acceleration
    example: >-
      For the times between air-conditioning failures, \q{54\%}{np.mean(result.replicates < result.estimate)} of $B = 200{,}000$ resampled means
      fall below the estimate of \q{108.1}{result.estimate} hours, so $\hat z_0 \approx 0.10$.
      The jackknife, which involves no simulation, gives $\hat a \approx 0.0938$.
    python: |
      import numpy as np
      from coursestats import bootstrap, datasets, examples
      rng = np.random.default_rng(examples.SEED)
      bootstrap(datasets.failure_hours(), np.mean, rng=rng).acceleration
    scipy: |
      import numpy as np
      x = [3, 5, 7, 18, 43, 85, 91, 98, 100, 130,
           230, 487]
      left_out = [np.mean(np.delete(x, i))
                  for i in range(len(x))]
      J = np.mean(left_out) - left_out
      np.sum(J**3) / (6 * np.sum(J**2) ** 1.5)
    related: [bca-interval, percentile-interval]
    verify: |
      import numpy as np
      from scipy.stats import norm
      from coursestats import bootstrap
      for statistic, n, B in (np.mean, 12, 41), (np.std, 15, 30), (np.var, 13, 57), (np.sum, 9, 50):
          rng = np.random.default_rng(B)
          x = rng.exponential(3, n)
          x = np.round(x) if statistic is np.sum else x  # whole numbers give ties
          result = bootstrap(x, statistic, B, rng=rng)
          left_out = np.array([statistic(np.delete(x, i)) for i in range(n)])
          at(
              {r"\theta^*": result.replicates}, theta_hat=statistic(x), B=B, n=n, Phi=norm.cdf,
              J=left_out.mean() - left_out, z_hat_0=result.bias_correction, a_hat=result.acceleration,
          )
    errata:
      - date: 2027-01-02
        was: >-
          \begin{aligned}
          \Phi(\hat z_0) &= \frac{1}{B} \sum_{j=1}^{B} \mathbf{1}(\theta^*_j < \hat\theta) \\
          \hat a &= \frac{\sum_{i=1}^{n} J_i^3}{6 \left(\sum_{i=1}^{n} J_i^2\right)^{3/2}}
          \end{aligned}
        note: >-
          A replicate equal to the estimate was not counted, which pulled the interval down for counts and other data with ties.
          It now counts as a half. Without ties the value is the same.
