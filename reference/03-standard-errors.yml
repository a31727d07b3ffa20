topic: Estimated standard errors
entries:
  - id: estimated-se-of-mean
    name: Estimated standard error of a mean
    also: [estimated SEM, s over root n, standard error from the sample standard deviation]
    week: 3
    tex: \widehat{\mathrm{SE}}(\bar X) = \frac{s}{\sqrt{n}}
    symbols: [estimated-standard-error, sample-mean, sample-sd, sample-size]
    holds: >-
      The observations are independent draws from one population with a finite variance.
      It estimates $\sigma/\sqrt{n}$, and is itself imprecise when the sample is small or the population has long tails.
    avoid: >-
      It does not describe the spread of single observations; [$s$ does](/reference/index.qmd#sample-variance).
      It leaves out bias, and tends to be too small for [clusters](/reference/index.qmd#cluster-se) whose members are alike.
    derivation: >-
      Put $s$ in place of the unknown $\sigma$ in the [standard error of a mean](/reference/index.qmd#standard-error-of-mean).
      See [week 3](/weeks/03-standard-errors.qmd#plug-in).
    setup: |
      from coursestats import mean_se
      from coursestats.examples import visits
      n, s, SE_hat = visits.n, visits.sd, mean_se(visits)
    example: For $n = 36$ visits with $s \approx 15.2$ minutes, $\widehat{\mathrm{SE}} \approx 15.2/\sqrt{36} \approx 2.53$ minutes.
    python: |
      from coursestats import Summary, mean_se
      mean_se(Summary(n=36, mean=49.8, sd=15.2))
    scipy: |
      from scipy import stats
      x = [32, 70.7, 50.1, 56, 35.7, 40.9, 44,
           36.8, 66.4, 51.6, 60.3, 58.9, 74.4,
           41.8, 57.1, 58.7, 59.4, 19.5, 59.7,
           57.4, 90.1, 59, 65.3, 36.6, 63.5, 36,
           36.5, 42.9, 56.8, 28.1, 32.9, 26.7,
           38.3, 44.7, 43.6, 60.4]
      stats.sem(x)
    related: [standard-error-of-mean, sample-variance, t-interval, bootstrap-se]
    verify: |
      from statistics import stdev
      from coursestats import mean_se
      for x in [52, 46, 58], [1.3, -0.4], [3, 9, 4, 7, -2]:
          at({r"\widehat{\mathrm{SE}}(\bar X)": mean_se(x)}, s=stdev(x), n=len(x))

  - id: estimated-se-of-proportion
    name: Estimated standard error of a proportion
    also: [estimated SE of p hat]
    week: 3
    tex: \widehat{\mathrm{SE}}(\hat\pi) = \sqrt{\frac{\hat\pi(1-\hat\pi)}{n}}
    symbols: [estimated-standard-error, sample-proportion, sample-size]
    holds: The trials are independent and share one $\pi$. It is usually close to the true standard error when successes and failures are both plentiful.
    avoid: >-
      It is unreliable with few successes or few failures, and zero when there are none.
      Report a [Wilson interval](/reference/index.qmd#wilson-interval) there.
    derivation: >-
      Put $\hat\pi$ in place of the unknown $\pi$ in the [standard error of a proportion](/reference/index.qmd#standard-error-of-proportion).
      See [week 3](/weeks/03-standard-errors.qmd#proportion).
    setup: |
      from coursestats import proportion_se
      from coursestats.examples import survey
      k, n = survey.k, survey.n
      SE_hat = proportion_se(k, n)
    example: >-
      For \q{38 of 100}{k, n} students, $\widehat{\mathrm{SE}} = \sqrt{(0.38)(0.62)/100} \approx 0.0485$,
      or about \q{4.9}{100 * SE_hat} percentage points.
    python: |
      from coursestats import proportion_se
      proportion_se(k=38, n=100)
    scipy: |
      from scipy import stats
      answers = [1] * 38 + [0] * 62  # 1 is yes
      # the default, ddof=1, divides by n - 1
      stats.sem(answers, ddof=0)
    related: [standard-error-of-proportion, wald-interval, wilson-interval]
    verify: |
      from coursestats import proportion_se
      for k, n in (2, 5), (7, 11), (4, 13):
          at({r"\widehat{\mathrm{SE}}(\hat\pi)": proportion_se(k, n)}, pi_hat=k / n, n=n)

  - id: se-of-difference
    name: Standard error of a difference of independent estimates
    also: [standard error of a difference, standard error of the difference of two means, standard error of the difference of two proportions, variances add, adding standard errors]
    week: 3
    tex: \mathrm{SE}(\hat\theta_1 - \hat\theta_2) = \sqrt{\mathrm{SE}_1^2 + \mathrm{SE}_2^2}
    symbols: [standard-error, estimator]
    holds: >-
      Exactly, for two independent estimators with standard errors $\mathrm{SE}_1$ and $\mathrm{SE}_2$.
      Putting in estimated standard errors gives an estimated one.
    avoid: >-
      Do not use it for paired data, or for two shares of the same sample.
      For pairs, take each pair's difference and find the [standard error of their mean](/reference/index.qmd#estimated-se-of-mean).
    derivation: >-
      Changing a quantity's sign leaves its variance as it was, and variances of independent quantities add.
      So the difference has variance $\mathrm{SE}_1^2 + \mathrm{SE}_2^2$; take the square root.
      See [week 3](/weeks/03-standard-errors.qmd#difference).
    setup: |
      from coursestats import difference_se, mean_se
      from coursestats.examples import with_workshop, without_workshop
      n, s = with_workshop.n, with_workshop.sd
      SE_hat = difference_se(mean_se(with_workshop), mean_se(without_workshop))
    example: >-
      The workshop and control groups each have $n = 20$ and $s \approx 10$ minutes,
      so the difference of their means has $\widehat{\mathrm{SE}} \approx \sqrt{10^2/20 + 10^2/20} \approx 3.16$ minutes.
    python: |
      from coursestats import difference_se, mean_se
      from coursestats.examples import control_minutes, workshop_minutes
      difference_se(mean_se(workshop_minutes), mean_se(control_minutes))
    scipy: |
      import numpy as np
      from scipy import stats
      # minutes with the workshop, and without
      x = [61.9, 47.1, 39.3, 68.4, 56.3, 48.3,
           49.6, 53.5, 34.9, 61.4, 56.4, 52.8,
           65.4, 44.3, 52.5, 40.2, 70.5, 40.9,
           46.4, 57.9]
      y = [39.6, 60.8, 45.4, 41.1, 40.8, 62, 33,
           47.2, 44, 54.9, 26.4, 42, 50.2, 45.6,
           52.8, 28.9, 38.6, 61.1, 48.6, 39]
      np.sqrt(stats.sem(x)**2 + stats.sem(y)**2)
    related: [estimated-se-of-mean, welch-interval, two-proportion-interval]
    verify: |
      from coursestats import difference_se
      for first, second in (2.5, 1.3), (0.04, 0.07), (11, 6):
          se = {r"\mathrm{SE}(\hat\theta_1 - \hat\theta_2)": difference_se(first, second)}
          at(se, SE_1=first, SE_2=second)

  - id: cluster-se
    name: Standard error of a mean, with clusters
    also: [clustered standard error, cluster standard error, design effect]
    week: 3
    tex: \mathrm{SE}(\bar X) = \frac{\sigma}{\sqrt{n}} \sqrt{1 + (g-1)\rho}
    symbols: [standard-error, sample-mean, population-sd, sample-size, cluster-size, intracluster-correlation, design-effect]
    holds: >-
      Exactly, when the $n$ observations fall into independent clusters of equal size $g$,
      each observation has standard deviation $\sigma$, and any two in a cluster have correlation $\rho$.
      The quantity $1 + (g-1)\rho$ is the design effect.
    avoid: >-
      With unequal clusters and a positive $\rho$, using their average size makes it too small.
      If the clusters are equal and $\rho$ is unknown, treat the cluster means as the data and use their
      [estimated standard error](/reference/index.qmd#estimated-se-of-mean).
    derivation: >-
      Each observation adds its own variance $\sigma^2$ to the variance of the sum, and a covariance $\rho\sigma^2$ for each of the $g-1$ others in its cluster.
      The sum therefore has variance $n\sigma^2(1 + (g-1)\rho)$.
      Divide by $n^2$ and take the square root.
      [Week 3](/weeks/03-standard-errors.qmd#cluster-algebra) reaches the same result from a part that each cluster shares.
    setup: |
      from coursestats import cluster_se, true_mean_se
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      n = visits.n
      g, rho = 6, 0.3  # given
      SE = cluster_se(sigma, n, g, rho)
    example: >-
      For $n = 36$ visits with $\sigma = 15$ minutes, in groups of $g = 6$ with $\rho = 0.3$,
      $\mathrm{SE} = (15/\sqrt{36})\sqrt{1 + 5(0.3)} \approx 3.95$ minutes, against \q{2.5}{true_mean_se(sigma, n)} for independent visits.
    python: |
      from coursestats import cluster_se
      cluster_se(sigma=15, n=36, cluster_size=6, correlation=0.3)
    scipy: |
      import numpy as np
      sigma, n, g, rho = 15, 36, 6, 0.3
      design_effect = 1 + (g - 1) * rho
      sigma * np.sqrt(design_effect / n)
    related: [standard-error-of-mean, finite-population-se]
    verify: |
      from coursestats import cluster_se
      for sigma, n, g, rho in (15, 36, 4, 0.3), (0.7, 55, 11, 0.08), (4.2, 21, 3, -0.2):
          at({r"\mathrm{SE}(\bar X)": cluster_se(sigma, n, g, rho)}, sigma=sigma, n=n, g=g, rho=rho)
