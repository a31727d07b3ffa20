topic: Confidence intervals
entries:
  - id: z-interval
    name: z interval for a mean
    also: [one-sample z interval, z confidence interval, confidence interval with known sigma, confidence interval for a mean with known standard deviation]
    week: 7
    tex: \mathrm{CI} = \bar x \pm z_{1-\alpha/2} \frac{\sigma}{\sqrt{n}}
    symbols: [confidence-interval, sample-mean, normal-quantile, confidence-level, population-sd, sample-size]
    holds: >-
      The observations are independent draws from one population whose $\sigma$ is known.
      Coverage is exactly $1-\alpha$ if the population is Normal, and otherwise approaches it as the sample grows.
    avoid: >-
      If $\sigma$ is estimated from the sample, use the [$t$ interval](/reference/index.qmd#t-interval).
      It is an interval for the mean, not a range for single observations.
    derivation: >-
      For Normal data, $(\bar X - \mu)/(\sigma/\sqrt{n})$ is standard Normal.
      So with probability $1-\alpha$, $\bar X$ falls within $z_{1-\alpha/2}$ standard errors of $\mu$.
      In exactly those samples, $\mu$ lies within that distance of $\bar X$.
      See [week 7](/weeks/07-confidence-intervals.qmd#z-interval).
    setup: |
      from coursestats import normal_quantile as z, z_interval
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      level = 0.95  # given
      n, x_bar, CI = visits.n, visits.mean, z_interval(visits, sigma, level)
    example: >-
      For $n = 36$ visits with $\bar x = 49.8$ and $\sigma = 15$ minutes, at 95% confidence,
      $\mathrm{CI} = 49.8 \pm z_{0.975} \frac{15}{\sqrt{36}} \approx (44.9, 54.7)$ minutes.
    python: |
      from coursestats import z_interval
      from coursestats.examples import visit_minutes
      z_interval(visit_minutes, sigma=15, level=0.95)
    scipy: |
      from scipy import stats
      n, mean, sigma = 36, 49.8, 15
      se = sigma / n**0.5
      stats.norm.interval(0.95, mean, se)
    related: [z-test, t-interval, margin-of-error]
    verify: |
      from statistics import fmean
      from scipy import stats
      from coursestats import z_interval
      for x, sigma, alpha in ([52, 46, 59], 15, 0.05), ([1.3, -0.4], 0.7, 0.13), ([3, 9, 4, 7, 8], 2.2, 0.007):
          at(x_bar=fmean(x), n=len(x), sigma=sigma, alpha=alpha, z=stats.norm.ppf, CI=z_interval(x, sigma, 1 - alpha))

  - id: t-interval
    name: t interval for a mean
    also: [one-sample t interval, t confidence interval, confidence interval for a mean, confidence interval for the population mean, confidence interval with unknown sigma]
    week: 7
    tex: \mathrm{CI} = \bar x \pm t_{n-1, 1-\alpha/2} \frac{s}{\sqrt{n}}
    symbols: [confidence-interval, sample-mean, t-quantile, confidence-level, sample-sd, sample-size]
    holds: >-
      The observations are independent draws from one population.
      Coverage is exactly $1-\alpha$ if the population is Normal; for any other with a finite variance, it approaches $1-\alpha$ as the sample grows.
    avoid: >-
      It can cover far too rarely when the population is strongly skewed, [even with hundreds of observations](/weeks/07-confidence-intervals.qmd#failure).
      For clustered observations that resemble each other, use a [standard error that allows for clusters](/reference/index.qmd#cluster-se).
    errata:
      - date: 2027-01-02
        note: This entry warned of skew only in a small sample. Strong skew can lower the coverage in a large sample too. The formula is unchanged.
    derivation: >-
      For Normal data, $(\bar X - \mu)/(S/\sqrt{n})$ has the $t$ distribution with $n-1$ degrees of freedom, whatever $\mu$ and $\sigma$ are.
      It lies within $t_{n-1, 1-\alpha/2}$ of zero with probability $1-\alpha$.
      Solve those two inequalities for $\mu$.
      See [week 7](/weeks/07-confidence-intervals.qmd#t-interval).
    setup: |
      from coursestats import t_interval, t_quantile
      t = lambda nu, q: t_quantile(q, df=nu)
      from coursestats.examples import visits
      level = 0.95  # given
      n, x_bar, s, CI = visits.n, visits.mean, visits.sd, t_interval(visits, level)
    example: >-
      For $n = 36$ visits with $\bar x = 49.8$ and $s = 15.2$ minutes, at 95% confidence, $t_{35, 0.975} \approx 2.030$ and
      $\mathrm{CI} = 49.8 \pm t_{35, 0.975} \frac{15.2}{\sqrt{36}} \approx (44.7, 54.9)$ minutes.
    python: |
      from coursestats import Summary, t_interval
      t_interval(Summary(n=36, mean=49.8, sd=15.2), level=0.95)
    scipy: |
      from scipy import stats
      n, mean, sd = 36, 49.8, 15.2
      stats.t.interval(0.95, n - 1, mean, sd / n**0.5)
    related: [t-test, z-interval, estimated-se-of-mean, paired-t-interval]
    verify: |
      from statistics import fmean, stdev
      from scipy import stats
      from coursestats import t_interval
      t = lambda nu, q: stats.t.ppf(q, nu)
      for x, alpha in ([52, 46, 59], 0.05), ([1.3, -0.4, 0.2, 2], 0.13), ([3, 9, 4, 7, 8], 0.007):
          at(x_bar=fmean(x), s=stdev(x), n=len(x), alpha=alpha, t=t, CI=t_interval(x, 1 - alpha))

  - id: paired-t-interval
    name: Paired t interval
    also: [paired confidence interval, matched pairs interval, confidence interval for paired data, confidence interval for a mean difference]
    week: 7
    tex: \mathrm{CI} = \bar d \pm t_{n-1, 1-\alpha/2} \frac{s_d}{\sqrt{n}}
    symbols: [confidence-interval, paired-difference, t-quantile, confidence-level, sample-size]
    holds: >-
      The $n$ pairs are independent draws from one population; the two values in a pair may be related.
      Coverage is exactly $1-\alpha$ if the differences are Normal; otherwise, if their variance is finite, it approaches $1-\alpha$ as the number of pairs grows.
    avoid: >-
      Strongly skewed differences can make it cover too rarely, even with hundreds of pairs.
      The pairing must come from the design, never from sorting the results. For two separate groups, use [Welch's interval](/reference/index.qmd#welch-interval).
    errata:
      - date: 2027-01-02
        note: This entry said that many pairs make the coverage approximately right. With strongly skewed differences, even hundreds may not. The formula is unchanged.
    derivation: >-
      Subtracting within each pair leaves one sample of $n$ differences, whose population mean is the difference of the two means.
      Apply the [$t$ interval](/reference/index.qmd#t-interval) to that sample.
      See [week 7](/weeks/07-confidence-intervals.qmd#paired).
    setup: |
      from coursestats import Summary, paired_differences, paired_interval, t_quantile
      t = lambda nu, q: t_quantile(q, df=nu)
      from coursestats.datasets import extra_sleep
      level = 0.95  # given
      first, second = extra_sleep()
      differences = Summary.of(paired_differences(second, first))
      n, d_bar, s_d = differences.n, differences.mean, differences.sd
      CI = paired_interval(second, first, level)
    example: >-
      In Student's sleep data, $n = 10$ patients slept $\bar d = 1.58$ hours \q{longer}{d_bar} on the second drug than on the first, with $s_d \approx 1.23$ hours.
      At 95% confidence, $\mathrm{CI} = 1.58 \pm t_{9, 0.975} \frac{s_d}{\sqrt{10}} \approx (0.70, 2.46)$ hours.
    python: |
      from coursestats import paired_interval
      from coursestats.datasets import extra_sleep
      first, second = extra_sleep()
      paired_interval(second, first, level=0.95)
    scipy: |
      from scipy import stats
      first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4,
               3.7, 0.8, 0, 2]
      second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5,
                1.6, 4.6, 3.4]
      result = stats.ttest_rel(second, first)
      result.confidence_interval(0.95)
    related: [paired-t-test, t-interval, welch-interval]
    verify: |
      from statistics import fmean, stdev
      from scipy import stats
      from coursestats import paired_interval
      t = lambda nu, q: stats.t.ppf(q, nu)
      for x, y, alpha in (
          ([52, 46, 59], [41, 47, 50], 0.05),
          ([1.3, -0.4, 0.2, 2], [2, 0.9, 0.1, 3.5], 0.13),
          ([3, 9, 4, 7, 8], [1, 2, 6, 3, 3], 0.007),
      ):
          d = [a - b for a, b in zip(x, y)]
          at(d_bar=fmean(d), s_d=stdev(d), n=len(d), alpha=alpha, t=t, CI=paired_interval(x, y, 1 - alpha))

  - id: welch-interval
    name: Welch's interval for a difference of means
    also: [two-sample t interval, 2-SampTInt, two-sample confidence interval, confidence interval for a difference of means, confidence interval for two means, unpooled interval, Welch–Satterthwaite, Satterthwaite degrees of freedom]
    week: 7
    tex: |-
      \begin{aligned}
      \mathrm{CI} &= \bar x_1 - \bar x_2 \pm t_{\nu, 1-\alpha/2} \sqrt{\frac{s_1^2}{n_1} + \frac{s_2^2}{n_2}} \\
      \nu &= \frac{(s_1^2/n_1 + s_2^2/n_2)^2}{\frac{(s_1^2/n_1)^2}{n_1-1} + \frac{(s_2^2/n_2)^2}{n_2-1}}
      \end{aligned}
    symbols: [confidence-interval, sample-mean, t-quantile, degrees-of-freedom, confidence-level, sample-sd, sample-size]
    holds: >-
      Observations are independent within and between the two groups, and each group is from a roughly Normal population, or is large enough to make up for its population's skew.
      The two spreads may differ. Coverage is approximate, even for Normal data.
    avoid: >-
      For matched pairs, use the [paired interval](/reference/index.qmd#paired-t-interval).
      A strongly skewed population can make it cover too rarely, even with hundreds in each group.
    errata:
      - date: 2027-01-02
        note: This entry warned of skew only in small groups. Strong skew can lower the coverage with large groups too. The formula is unchanged.
    derivation: >-
      The variances of independent means add, which gives the sum under the root.
      The $t$ distribution needs the estimated variance to be a multiple of a chi-squared variable, which this sum in general is not.
      The formula for $\nu$ picks the multiple of a chi-squared variable with the same mean and variance, using each $s$ in place of its $\sigma$.
      [Week 7](/weeks/07-confidence-intervals.qmd#two-groups) works an example.
    setup: |
      from coursestats import difference_of_means, t_quantile, welch_interval
      t = lambda nu, q: t_quantile(q, df=nu)
      from coursestats.examples import with_workshop, without_workshop
      level = 0.95  # given
      n_1, x_bar_1, s_1 = with_workshop.n, with_workshop.mean, with_workshop.sd
      n_2, x_bar_2, s_2 = without_workshop.n, without_workshop.mean, without_workshop.sd
      nu = difference_of_means(with_workshop, without_workshop).df
      CI = welch_interval(with_workshop, without_workshop, level)
    example: >-
      Visits averaged $\bar x_1 = 52.4$ minutes with the workshop and $\bar x_2 = 45.1$ without it.
      With $n_1 = n_2 = 20$ and $s_1 = s_2 = 10$, $\nu = 38$.
      At 95% confidence, $\mathrm{CI} = 7.3 \pm t_{38, 0.975} \sqrt{5 + 5} \approx (0.9, 13.7)$ minutes.
    python: |
      from coursestats import Summary, welch_interval
      workshop, control = (
          Summary(n=20, mean=52.4, sd=10),
          Summary(n=20, mean=45.1, sd=10),
      )
      welch_interval(workshop, control, level=0.95)
    scipy: |
      from scipy import stats
      # minutes with the workshop, and without
      x = [61.9, 47.1, 39.3, 68.4, 56.3, 48.3,
           49.6, 53.5, 34.9, 61.4, 56.4, 52.8,
           65.4, 44.3, 52.5, 40.2, 70.5, 40.9,
           46.4, 57.9]
      y = [39.6, 60.8, 45.4, 41.1, 40.8, 62, 33,
           47.2, 44, 54.9, 26.4, 42, 50.2, 45.6,
           52.8, 28.9, 38.6, 61.1, 48.6, 39]
      # the default pools the two variances
      test = stats.ttest_ind(x, y, equal_var=False)
      test.confidence_interval(0.95)
    related: [welch-t-test, se-of-difference, paired-t-interval, standardized-effect]
    verify: |
      from scipy import stats
      from coursestats import Summary, difference_of_means, welch_interval
      t = lambda nu, q: stats.t.ppf(q, nu)
      for first, second, alpha in (
          ((7, 52.4, 9), (12, 45.1, 14), 0.05),
          ((15, -0.4, 2.3), (4, 1.3, 0.6), 0.13),
          ((5, 8, 3.1), (9, 2.5, 1.7), 0.007),
      ):
          x, y = Summary(*first), Summary(*second)
          at(
              n_1=x.n, x_bar_1=x.mean, s_1=x.sd, n_2=y.n, x_bar_2=y.mean, s_2=y.sd, alpha=alpha, t=t,
              nu=difference_of_means(x, y).df, CI=welch_interval(x, y, 1 - alpha),
          )

  - id: wald-interval
    name: Wald interval for a proportion
    also: [one-proportion z interval, 1-PropZInt, z interval for a proportion, confidence interval for a proportion, Normal approximation interval, Wald confidence interval, confidence interval for p]
    week: 7
    tex: \mathrm{CI} = \hat\pi \pm z_{1-\alpha/2} \sqrt{\frac{\hat\pi(1-\hat\pi)}{n}}
    symbols: [confidence-interval, sample-proportion, normal-quantile, confidence-level, sample-size]
    holds: There is a fixed number $n$ of independent trials with one $\pi$. It is an approximation that needs many successes and many failures.
    avoid: >-
      Its coverage is often below $1-\alpha$, and far below when few successes or few failures are expected.
      It can reach below zero or above one, and has no width when all trials agree.
      Prefer the [Wilson interval](/reference/index.qmd#wilson-interval).
    derivation: >-
      By the central limit theorem, $\hat\pi$ is roughly Normal with mean $\pi$ and standard error $\sqrt{\pi(1-\pi)/n}$.
      Plug $\hat\pi$ into that standard error, and go $z_{1-\alpha/2}$ of them each way.
      See [week 7](/weeks/07-confidence-intervals.qmd#wald).
    setup: |
      from coursestats import normal_quantile as z, wald_interval
      from coursestats.examples import survey
      level = 0.95  # given
      CI = wald_interval(survey.k, survey.n, level)
    example: >-
      For the survey's \q{38 of 100}{survey.k, survey.n}, at 95% confidence,
      $\mathrm{CI} = 0.38 \pm z_{0.975} \sqrt{(0.38)(0.62)/100} \approx (0.285, 0.475)$.
    python: |
      from coursestats import wald_interval
      wald_interval(k=38, n=100, level=0.95)
    scipy: |
      from scipy import stats
      n, share = 100, 0.38
      se = (share * (1 - share) / n) ** 0.5
      stats.norm.interval(0.95, share, se)
    related: [wilson-interval, estimated-se-of-proportion, exact-coverage, general-interval]
    verify: |
      from scipy import stats
      from coursestats import wald_interval
      for k, n, alpha in (38, 100, 0.05), (7, 11, 0.13), (4, 29, 0.007):
          at(pi_hat=k / n, n=n, alpha=alpha, z=stats.norm.ppf, CI=wald_interval(k, n, 1 - alpha))

  - id: wilson-interval
    name: Wilson interval for a proportion
    also: [Wilson, Wilson score interval, score interval, Wilson confidence interval, plus four interval, Agresti–Coull]
    week: 7
    tex: \mathrm{CI} = \frac{k + z_{1-\alpha/2}^2/2 \pm z_{1-\alpha/2} \sqrt{k(n-k)/n + z_{1-\alpha/2}^2/4}}{n + z_{1-\alpha/2}^2}
    symbols: [confidence-interval, count, sample-size, normal-quantile, confidence-level]
    holds: >-
      There is a fixed number $n$ of independent trials with one $\pi$.
      Coverage is approximate, but is near $1-\alpha$ for most values of $\pi$ even in a modest sample.
      This is the form without a continuity correction; R's `prop.test` gives it with `correct = FALSE`.
    avoid: >-
      Coverage dips well below the level at some values of $\pi$ very near zero or one.
      If it must never fall short, use the [Clopper–Pearson interval](/reference/index.qmd#clopper-pearson-interval).
    derivation: >-
      Keep each $\pi$ that lies within $z_{1-\alpha/2}$ standard errors of $k/n$, computing the standard error from that $\pi$.
      The ends satisfy $(k/n - \pi)^2 = z_{1-\alpha/2}^2 \, \pi(1-\pi)/n${check=intervals.wilson_ends}.
      This is a quadratic in $\pi$, and the formula gives its two roots.
      See [week 7](/weeks/07-confidence-intervals.qmd#wilson).
    setup: |
      from coursestats import normal_quantile as z, wilson_interval
      from coursestats.examples import survey
      level = 0.95  # given
      k, n, alpha = survey.k, survey.n, 1 - level
      CI = wilson_interval(k, n, level)
    example: >-
      For the survey's $k = 38$ of $n = 100$, at 95% confidence, $z_{1-\alpha/2}^2 \approx 3.841$.
      The centre is $(38 + z_{1-\alpha/2}^2/2)/(100 + z_{1-\alpha/2}^2) \approx 0.384$, and $\mathrm{CI} \approx (0.291, 0.478)$.
    python: |
      from coursestats import wilson_interval
      wilson_interval(k=38, n=100, level=0.95)
    scipy: |
      from scipy import stats
      result = stats.binomtest(k=38, n=100)
      # the default is Clopper-Pearson
      result.proportion_ci(0.95, method="wilson")
    related: [proportion-z-test, wald-interval, clopper-pearson-interval, exact-coverage]
    verify: |
      from scipy import stats
      from coursestats import wilson_interval
      z = lambda q: stats.halfnorm.ppf(2 * q - 1)  # upper quantiles only, since squaring hides the sign
      for k, n, alpha in (38, 100, 0.05), (7, 11, 0.13), (4, 29, 0.007):
          at(k=k, n=n, alpha=alpha, z=z, CI=wilson_interval(k, n, 1 - alpha))

  - id: clopper-pearson-interval
    name: Clopper–Pearson interval for a proportion
    also: [Clopper–Pearson, exact interval, exact binomial interval, exact confidence interval for a proportion]
    week: 7
    tex: |-
      \begin{aligned}
      \sum_{i=k}^{n} \binom{n}{i} \pi_{\text{low}}^i (1-\pi_{\text{low}})^{n-i} &= \frac{\alpha}{2} \\
      \sum_{i=0}^{k} \binom{n}{i} \pi_{\text{high}}^i (1-\pi_{\text{high}})^{n-i} &= \frac{\alpha}{2}
      \end{aligned}
    symbols: [confidence-interval, population-proportion, count, sample-size, binomial-coefficient, confidence-level]
    holds: >-
      There is a fixed number $n$ of independent trials with one $\pi$. Solve the equations for the two ends.
      With no successes the lower end is zero, and with no failures the upper end is one.
      Coverage is at least $1-\alpha$ for every $n$ and $\pi$.
    avoid: >-
      Though it is called "exact", its coverage is usually above $1-\alpha$, at the price of extra width.
      If coverage near the level will do, use the [Wilson interval](/reference/index.qmd#wilson-interval).
    derivation: >-
      Rule out each $\pi$ under which a count of $k$ or more, or a count of $k$ or fewer, has probability below $\alpha/2$.
      Each tail rules out the true $\pi$ with probability at most $\alpha/2$, so it survives with probability at least $1-\alpha$.
      Software finds the ends as the $\alpha/2$ quantile of $\mathrm{Beta}(k, n-k+1)$ and the $1-\alpha/2$ quantile of $\mathrm{Beta}(k+1, n-k)$.
      See [week 7](/weeks/07-confidence-intervals.qmd#clopper-pearson).
    setup: |
      from coursestats import clopper_pearson_interval
      from coursestats.examples import survey
      level = 0.95  # given
      k, n, alpha = survey.k, survey.n, 1 - level
      pi_low, pi_high = clopper_pearson_interval(k, n, level)
    example: >-
      For the survey's $k = 38$ of $n = 100$, at 95% confidence, each tail has probability $\alpha/2 = 0.025$.
      The ends are $\pi_{\text{low}} \approx 0.285$ and $\pi_{\text{high}} \approx 0.483$.
    python: |
      from coursestats import clopper_pearson_interval
      clopper_pearson_interval(k=38, n=100, level=0.95)
    scipy: |
      from scipy import stats
      result = stats.binomtest(k=38, n=100)
      result.proportion_ci(0.95, method="exact")
    related: [exact-binomial-test, wilson-interval, exact-coverage]
    verify: |
      from coursestats import clopper_pearson_interval
      for k, n, alpha in (2, 5, 0.05), (7, 11, 0.13), (4, 13, 0.007):
          low, high = clopper_pearson_interval(k, n, 1 - alpha)
          at(k=k, n=n, alpha=alpha, pi_low=low, pi_high=high)

  - id: exact-coverage
    name: Exact coverage of an interval for a proportion
    also: [actual coverage, coverage of the Wald interval]
    week: 7
    tex: \mathrm{Coverage}(\pi) = \sum_{k=k_{\text{low}}}^{k_{\text{high}}} \binom{n}{k} \pi^k (1-\pi)^{n-k}
    symbols: [coverage, population-proportion, count, sample-size, binomial-coefficient]
    holds: >-
      The count is binomial, and the counts whose intervals contain $\pi$ run from $k_{\text{low}}$ to $k_{\text{high}}$.
      For the Wald, Wilson and Clopper–Pearson intervals that run has no gaps. If no count's interval contains $\pi$, the coverage is zero.
    avoid: Coverage jumps as $\pi$ or $n$ changes, and a larger sample can lower it. Do not judge a method at one value; plot a range.
    derivation: >-
      With $n$ and the level fixed, the count decides the interval, and so decides whether it contains $\pi$.
      Add the binomial probabilities of the counts for which it does.
      See [week 7](/weeks/07-confidence-intervals.qmd#failure).
    setup: |
      from coursestats import exact_coverage, wald_interval
      from coursestats.examples import TRUE_USAGE as pi, survey
      level = 0.95  # given
      n = survey.n
      covering = [k for k in range(n + 1) if wald_interval(k, n, level).contains(pi)]
      k_low, k_high = min(covering), max(covering)
      Coverage = lambda pi: exact_coverage(wald_interval, n, pi, level)
    example: >-
      With $n = 100$, the 95% Wald interval \q{contains}{pi, wald_interval(k_low, n, level)} $\pi = 0.35$ for counts from $k_{\text{low}} = 27$ to $k_{\text{high}} = 44$.
      Their probabilities add up to $\mathrm{Coverage}(0.35) \approx 0.940$.
    python: |
      from coursestats import exact_coverage, wald_interval
      exact_coverage(wald_interval, n=100, pi=0.35, level=0.95)
    scipy: |
      import numpy as np
      from scipy import stats
      n, pi = 100, 0.35
      k = np.arange(n + 1)
      se = np.sqrt(k / n * (1 - k / n) / n)
      margin = stats.norm.ppf(0.975) * se  # Wald
      covers = abs(k / n - pi) <= margin
      stats.binom.pmf(k[covers], n, pi).sum()
    related: [wald-interval, wilson-interval, clopper-pearson-interval, binomial-probability]
    verify: |
      from coursestats import clopper_pearson_interval, exact_coverage, wald_interval, wilson_interval
      for method, n, pi in (wald_interval, 17, 0.23), (wilson_interval, 11, 0.61), (clopper_pearson_interval, 23, 0.37):
          covering = [k for k in range(n + 1) if method(k, n).contains(pi)]
          coverage = exact_coverage(method, n, pi)
          at({r"\mathrm{Coverage}(\pi)": coverage}, n=n, pi=pi, k_low=min(covering), k_high=max(covering))

  - id: margin-of-error
    name: Margin of error for a mean
    also: [margin of error, MOE]
    week: 7
    tex: \mathrm{ME} = z_{1-\alpha/2} \frac{\sigma}{\sqrt{n}}
    symbols: [margin-of-error, normal-quantile, confidence-level, population-sd, sample-size]
    holds: The conditions are those of the [$z$ interval](/reference/index.qmd#z-interval). Halving the margin takes four times the sample.
    avoid: >-
      It leaves out bias from selection, nonresponse or measurement.
      If $\sigma$ is estimated, take half the width of the [$t$ interval](/reference/index.qmd#t-interval).
    derivation: >-
      The $z$ interval reaches $z_{1-\alpha/2}$ standard errors each way from $\bar x$, and the standard error is $\sigma/\sqrt{n}$.
      See [week 7](/weeks/07-confidence-intervals.qmd#z-interval).
    setup: |
      from coursestats import margin_of_error, normal_quantile as z
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      level = 0.95  # given
      n = visits.n
      ME = margin_of_error(n, sigma, level)
    example: For $n = 36$ visits with $\sigma = 15$ minutes, at 95% confidence, $\mathrm{ME} = z_{0.975} \frac{15}{\sqrt{36}} \approx 4.9$ minutes.
    python: |
      from coursestats import margin_of_error
      margin_of_error(n=36, sigma=15, level=0.95)
    scipy: |
      from scipy import stats
      sigma, n = 15, 36
      stats.norm.ppf(0.975) * sigma / n**0.5
    related: [z-interval, standard-error-of-mean, sample-size-for-mean]
    verify: |
      from scipy import stats
      from coursestats import margin_of_error
      for n, sigma, alpha in (36, 15, 0.05), (11, 0.7, 0.13), (5, 2.2, 0.007):
          at(n=n, sigma=sigma, alpha=alpha, z=stats.norm.ppf, ME=margin_of_error(n, sigma, 1 - alpha))

  - id: sample-size-for-mean
    name: Sample size for a margin of error on a mean
    also: [sample size for a mean, sample size to estimate a mean, sample size for a margin of error, sample size formula, required sample size, how big a sample do I need]
    week: 7
    tex: n = \left\lceil \left( \frac{z_{1-\alpha/2} \, \sigma}{\mathrm{ME}} \right)^2 \right\rceil
    symbols: [sample-size, normal-quantile, confidence-level, population-sd, margin-of-error]
    holds: >-
      It is the smallest $n$ whose [$z$ interval](/reference/index.qmd#z-interval) has a margin of at most $\mathrm{ME}$.
      The outer brackets mean "round up".
    avoid: >-
      It is only as good as your value for $\sigma$, so try a larger one too.
      A [$t$ interval](/reference/index.qmd#t-interval) from this many observations has a random margin, which will often exceed the target.
    derivation: >-
      Require $z_{1-\alpha/2} \, \sigma/\sqrt{n} \le \mathrm{ME}${check=intervals.margin_is_met}, solve for $n$, and take the first whole number that meets the bound.
      See [week 7](/weeks/07-confidence-intervals.qmd#margin).
    setup: |
      from coursestats import normal_quantile as z, sample_size_for_mean
      from coursestats.examples import TRUE_VISIT_SD as sigma
      level = 0.95  # given
      margin = 2  # given, in minutes
      n = sample_size_for_mean(margin, sigma, level)
    example: >-
      For a margin of \q{2}{margin} minutes at 95% confidence, with $\sigma = 15$ minutes,
      $(z_{0.975} \times 15/2)^2 \approx 216.1$, so time $n = 217$ visits.
    python: |
      from coursestats import sample_size_for_mean
      sample_size_for_mean(margin=2, sigma=15, level=0.95)
    scipy: |
      import numpy as np
      from scipy import stats
      sigma, margin = 15, 2
      z = stats.norm.ppf(0.975)
      np.ceil((z * sigma / margin) ** 2)
    related: [margin-of-error, sample-size-for-proportion, sample-size-for-power]
    verify: |
      from scipy import stats
      from coursestats import sample_size_for_mean
      z = lambda q: stats.halfnorm.ppf(2 * q - 1)  # upper quantiles only, since squaring hides the sign
      for ME, sigma, alpha in (2, 15, 0.05), (0.03, 0.7, 0.13), (0.4, 2.2, 0.007):
          at(ME=ME, sigma=sigma, alpha=alpha, z=z, n=sample_size_for_mean(ME, sigma, 1 - alpha))

  - id: sample-size-for-proportion
    name: Sample size for a margin of error on a proportion
    also: [sample size for a proportion, sample size to estimate a proportion, sample size for a survey, sample size for a poll, how many people to survey]
    week: 7
    tex: n = \left\lceil \pi(1-\pi) \left( \frac{z_{1-\alpha/2}}{\mathrm{ME}} \right)^2 \right\rceil
    symbols: [sample-size, population-proportion, normal-quantile, confidence-level, margin-of-error]
    holds: >-
      The answers are independent, $\pi$ is your guess at the proportion, and the Normal approximation will apply.
      A guess of one half gives the largest $n$. The outer brackets mean "round up".
    avoid: >-
      It counts answers, not invitations, and makes no allowance for clusters.
      If it leads you to expect only a few successes or failures, check the width of the [Wilson interval](/reference/index.qmd#wilson-interval) at that $n$.
    derivation: >-
      A proportion is a mean of zeros and ones, with $\sigma^2 = \pi(1-\pi)${check=intervals.zeros_and_ones}.
      Put that into the [sample size for a mean](/reference/index.qmd#sample-size-for-mean).
      See [week 7](/weeks/07-confidence-intervals.qmd#margin).
    setup: |
      from coursestats import normal_quantile as z, sample_size_for_proportion
      level, margin, pi = 0.95, 0.03, 0.5  # given
      n = sample_size_for_proportion(margin, pi, level)
    example: >-
      For a margin of \q{0.03}{margin} at \q{95\%}{level} confidence, guessing $\pi = 0.5$,
      $(0.5)(0.5)(z_{0.975}/0.03)^2 \approx 1067.1$, so collect $n = 1068$ answers.
    python: |
      from coursestats import sample_size_for_proportion
      sample_size_for_proportion(margin=0.03, pi=0.5, level=0.95)
    scipy: |
      import numpy as np
      from scipy import stats
      pi, margin = 0.5, 0.03
      z = stats.norm.ppf(0.975)
      np.ceil(pi * (1 - pi) * (z / margin) ** 2)
    related: [sample-size-for-mean, wald-interval, standard-error-of-proportion]
    verify: |
      from scipy import stats
      from coursestats import sample_size_for_proportion
      z = lambda q: stats.halfnorm.ppf(2 * q - 1)  # upper quantiles only, since squaring hides the sign
      for ME, pi, alpha in (0.03, 0.35, 0.05), (0.011, 0.81, 0.13), (0.07, 0.23, 0.007):
          at(ME=ME, pi=pi, alpha=alpha, z=z, n=sample_size_for_proportion(ME, pi, 1 - alpha))
