topic: Hypothesis tests
entries:
  - id: z-test
    name: One-sample z test, two-sided
    also: [z test, one-sample z test, z test for a mean, test for a mean with known sigma]
    week: 8
    tex: z = \frac{\bar x - \mu_0}{\sigma/\sqrt{n}}, \quad p = 2\Phi(-|z|)
    symbols: [z-statistic, sample-mean, null-value, population-sd, sample-size, p-value, normal-cdf]
    holds: >-
      The observations are independent, from one population whose $\sigma$ is known.
      The p-value is exact for a Normal population, and otherwise approximate in a large sample.
      It is two-sided; use $\Phi(-z)$ for the alternative $\mu > \mu_0$, and $\Phi(z)$ for $\mu < \mu_0$.
    avoid: >-
      If $\sigma$ is estimated from the same sample, use the [t test](/reference/index.qmd#t-test).
      Do not choose a side after seeing the data.
    derivation: >-
      Under $H_0$, $\bar X$ is Normal with mean $\mu_0$ and standard error $\sigma/\sqrt{n}$, so the statistic is standard Normal.
      Each of the two tails at least $|z|$ from zero has area $\Phi(-|z|)$.
      See [week 8](/weeks/08-hypothesis-tests.qmd#z-test).
    setup: |
      from coursestats import normal_cdf as Phi, z_test
      from coursestats.examples import LAST_YEAR_MEAN as mu_0, TRUE_VISIT_SD as sigma, visits
      test = z_test(visits, mu_0, sigma)
      n, x_bar, z, p = visits.n, visits.mean, test.statistic, test.p_value
    example: >-
      The MAC's $n = 36$ visits average $\bar x = 49.8$ minutes. With $\mu_0 = 45$ and $\sigma = 15$ minutes,
      $z = \frac{49.8 - 45}{15/\sqrt{36}} = 1.92$ and $p = 2\Phi(-1.92) \approx 0.0549$.
    python: |
      from coursestats import z_test
      from coursestats.examples import visit_minutes
      z_test(visit_minutes, mu0=45, sigma=15).p_value
    scipy: |
      from scipy import stats
      z = (49.8 - 45) / (15 / 36**0.5)
      2 * stats.norm.sf(abs(z))
    related: [z-interval, t-test, z-test-power]
    verify: |
      from scipy.stats import norm
      from coursestats import Summary, z_test
      for n, x_bar, mu_0, sigma in (36, 49.8, 45, 15), (7, 1.3, 2.9, 3.1), (13, -0.4, -1.1, 1.7):
          test = z_test(Summary(n, x_bar, 4.4), mu_0, sigma)
          at(z=test.statistic, p=test.p_value, n=n, x_bar=x_bar, mu_0=mu_0, sigma=sigma, Phi=norm.cdf)

  - id: t-test
    name: One-sample t test, two-sided
    also: [t test, one-sample t test, single-sample t test, Student's t test, t test for a mean, hypothesis test for a mean, ttest_1samp]
    week: 8
    tex: \begin{aligned} t &= \frac{\bar x - \mu_0}{s/\sqrt{n}}, \quad \nu = n - 1 \\ p &= 2F_{\nu}(-|t|) \end{aligned}
    symbols: [t-statistic, sample-mean, null-value, sample-sd, sample-size, degrees-of-freedom, p-value, t-cdf]
    holds: >-
      The observations are independent, from one population.
      The p-value is exact for a Normal population, and otherwise approximate in a large sample.
      It is two-sided, and falls below $\alpha$ exactly when the [t interval](/reference/index.qmd#t-interval) at level $1-\alpha$ leaves out $\mu_0$.
      Use $F_{\nu}(-t)$ for the alternative $\mu > \mu_0$, and $F_{\nu}(t)$ for $\mu < \mu_0$.
    avoid: >-
      Skew or outliers distort the p-value, above all a one-sided one.
      The distortion is worst in a small sample, but with strong skew it can be serious even with hundreds of observations.
      Clustered observations need a [standard error that allows for clusters](/reference/index.qmd#cluster-se).
    errata:
      - date: 2027-01-02
        note: >-
          The entry warned of skew only in a small sample. Strong skew can distort the p-value in a large one too.
    derivation: >-
      In a Normal sample $\bar X$ and $S$ are independent, and $(\bar X - \mu)/(S/\sqrt{n})$ has the t distribution with $n-1$ degrees of freedom.
      Put $\mu_0$ for $\mu$, and add the two equal tails at least $|t|$ from zero.
      See [week 8](/weeks/08-hypothesis-tests.qmd#t-test).
    setup: |
      from coursestats import t_test
      from coursestats.examples import LAST_YEAR_MEAN as mu_0, visits
      test = t_test(visits, mu_0)
      n, x_bar, s = visits.n, visits.mean, visits.sd
      t, nu, p = test.statistic, test.df, test.p_value
    example: >-
      The MAC's $n = 36$ visits have $\bar x = 49.8$ and $s = 15.2$ minutes. Against $\mu_0 = 45$ minutes,
      $t = \frac{49.8 - 45}{15.2/\sqrt{36}} \approx 1.89$, with $\nu = 35$ and $p \approx 0.066$.
    python: |
      from coursestats import t_test
      from coursestats.examples import visit_minutes
      t_test(visit_minutes, mu0=45).p_value
    scipy: |
      from scipy import stats
      x = [32, 70.7, 50.1, 56, 35.7, 40.9, 44,
           36.8, 66.4, 51.6, 60.3, 58.9, 74.4,
           41.8, 57.1, 58.7, 59.4, 19.5, 59.7,
           57.4, 90.1, 59, 65.3, 36.6, 63.5, 36,
           36.5, 42.9, 56.8, 28.1, 32.9, 26.7,
           38.3, 44.7, 43.6, 60.4]
      stats.ttest_1samp(x, popmean=45).pvalue
    related: [t-interval, z-test, paired-t-test, welch-t-test]
    verify: |
      from scipy import stats
      from coursestats import Summary, t_test
      for n, x_bar, mu_0, s in (36, 49.8, 45, 15.2), (7, 1.3, 2.9, 3.1), (13, -0.4, -1.1, 1.7):
          test = t_test(Summary(n, x_bar, s), mu_0)
          at(t=test.statistic, nu=test.df, p=test.p_value,
             n=n, x_bar=x_bar, mu_0=mu_0, s=s, F_nu=stats.t(test.df).cdf)

  - id: paired-t-test
    name: Paired t test, two-sided
    also: [paired t, matched pairs t test, paired samples t test, dependent t test, dependent samples t test, repeated measures t test, before and after test, ttest_rel]
    week: 8
    tex: \begin{aligned} t &= \frac{\bar d}{s_d/\sqrt{n}}, \quad \nu = n - 1 \\ p &= 2F_{\nu}(-|t|) \end{aligned}
    symbols: [t-statistic, paired-difference, sample-size, degrees-of-freedom, p-value, t-cdf]
    holds: >-
      It tests, against a two-sided alternative, whether the population's mean difference is zero, from $n$ independent pairs.
      The p-value is exact if the differences are Normal, and otherwise approximate with many pairs.
    avoid: >-
      The pairing must come from the design. For two independent groups use [Welch's test](/reference/index.qmd#welch-t-test).
      With few pairs, one outlying difference can decide the result.
      Strongly skewed differences can distort the p-value even with hundreds of pairs.
    errata:
      - date: 2027-01-02
        note: >-
          The entry warned only of having few pairs. Strong skew can distort the p-value with many pairs too.
    derivation: >-
      Subtracting within a pair removes whatever its two values share.
      The differences are then one sample, so apply the [one-sample t test](/reference/index.qmd#t-test) with a null value of zero.
      See [week 8](/weeks/08-hypothesis-tests.qmd#paired).
    setup: |
      from coursestats import Summary, paired_t_test
      from coursestats.datasets import extra_sleep
      first, second = extra_sleep()
      test, gains = paired_t_test(second, first), Summary.of(second - first)
      n, d_bar, s_d = gains.n, gains.mean, gains.sd
      t, nu, p = test.statistic, test.df, test.p_value
    example: >-
      In Student's sleep data, $n = 10$ patients slept on average $\bar d = 1.58$ hours \q{longer}{d_bar} on the second drug than on the first,
      with $s_d \approx 1.23$ hours. So $t = \frac{1.58}{s_d/\sqrt{10}} \approx 4.06$, with $\nu = 9$ and $p \approx 0.0028$.
    python: |
      from coursestats import paired_t_test
      from coursestats.datasets import extra_sleep
      first, second = extra_sleep()
      paired_t_test(second, first).p_value
    scipy: |
      from scipy import stats
      first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4,
               3.7, 0.8, 0, 2]
      second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5,
                1.6, 4.6, 3.4]
      stats.ttest_rel(second, first).pvalue
    related: [paired-t-interval, t-test, exact-randomization-p-value]
    verify: |
      from statistics import mean, stdev
      from scipy import stats
      from coursestats import paired_t_test
      for x, y in ([5, 9, 4], [3, 2, 5]), ([1.2, 0.4, 2.2, 3], [2, 1.9, 2.1, 7]), ([8, 6, 7, 5, 3], [1, 9, 2, 4, 2]):
          test, d = paired_t_test(x, y), [a - b for a, b in zip(x, y)]
          at(t=test.statistic, nu=test.df, p=test.p_value,
             n=len(d), d_bar=mean(d), s_d=stdev(d), F_nu=stats.t(test.df).cdf)

  - id: welch-t-test
    name: Welch's two-sample t test, two-sided
    also: [two-sample t test, Welch, Welch's test, Welch's t test, independent samples t test, independent t test, unpaired t test, unequal variances t test, unpooled t test, 2-SampTTest, compare two means, test for a difference of means, ttest_ind, difference of means]
    week: 8
    tex: \begin{aligned} t &= \frac{\bar x_1 - \bar x_2}{\sqrt{s_1^2/n_1 + s_2^2/n_2}} \\ p &= 2F_{\nu}(-|t|) \end{aligned}
    symbols: [t-statistic, sample-mean, sample-sd, sample-size, degrees-of-freedom, p-value, t-cdf]
    holds: >-
      It tests, against a two-sided alternative, whether two populations have the same mean; their spreads may differ.
      The observations are independent within and between groups, and $\nu$ is that of [Welch's interval](/reference/index.qmd#welch-interval).
      The p-value is approximate even for Normal populations; others need larger groups.
    avoid: >-
      For matched pairs use the [paired t test](/reference/index.qmd#paired-t-test).
      Skew or outliers distort the p-value, above all when the groups are small or differ in size.
      With strong skew, even hundreds in each group may be too few.
    errata:
      - date: 2027-01-02
        note: >-
          The entry warned of skew only in small groups. Strong skew can distort the p-value in large ones too.
    derivation: >-
      The variances of independent means add, which gives the denominator.
      Welch's $\nu$ comes from treating its square as a scaled chi-squared variable with the same mean and variance, so that the ratio has roughly a t distribution under $H_0$.
      See [week 8](/weeks/08-hypothesis-tests.qmd#welch).
    setup: |
      from coursestats import welch_t_test
      from coursestats.examples import with_workshop as first, without_workshop as second
      test = welch_t_test(first, second)
      t, nu, p = test.statistic, test.df, test.p_value
    example: >-
      Visits average \q{52.4}{first.mean} minutes with the workshop and \q{45.1}{second.mean} without it.
      Each group has \q{20}{first.n} students and a standard deviation of \q{10}{first.sd} minutes.
      So $t = \frac{52.4 - 45.1}{\sqrt{10^2/20 + 10^2/20}} \approx 2.31$, with $\nu = 38$ and $p \approx 0.0265$.
    python: |
      from coursestats import welch_t_test
      from coursestats.examples import control_minutes, workshop_minutes
      welch_t_test(workshop_minutes, control_minutes).p_value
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
      stats.ttest_ind(x, y, equal_var=False).pvalue
    related: [welch-interval, pooled-t-statistic, paired-t-test, two-group-sample-size]
    verify: |
      from scipy import stats
      from coursestats import Summary, welch_t_test
      for x, y in ((20, 52.4, 9), (14, 45.1, 12)), ((5, 1.3, 0.7), (9, 2.9, 3.1)), ((13, 8, 4.5), (7, 6.6, 1.7)):
          x, y = Summary(*x), Summary(*y)
          test = welch_t_test(x, y)
          at(t=test.statistic, p=test.p_value, F_nu=stats.t(test.df).cdf,
             x_bar_1=x.mean, x_bar_2=y.mean, s_1=x.sd, s_2=y.sd, n_1=x.n, n_2=y.n)

  - id: exact-binomial-test
    name: Exact binomial test, one-sided (upper tail)
    also: [binomial test, exact binomial test, one-tailed binomial test, exact test for a proportion]
    week: 8
    tex: p = \sum_{j=k}^{n} \binom{n}{j} \pi_0^j (1-\pi_0)^{n-j}
    symbols: [p-value, count, sample-size, null-value, binomial-coefficient]
    holds: >-
      You saw $k$ successes in a fixed number $n$ of independent trials that share one $\pi$, and the alternative is $\pi > \pi_0$.
      It is exact at every $n$. For the alternative $\pi < \pi_0$, sum from zero to $k$.
    avoid: >-
      If a departure on either side would matter, use the [two-sided test](/reference/index.qmd#two-sided-binomial-test).
      "Exact" describes the p-value: counts are discrete, so the type I error rate is usually below $\alpha$.
    derivation: >-
      Under $H_0$ the count is binomial, and larger counts favour the alternative.
      Add the probabilities of the observed count and of every larger one.
      See [week 8](/weeks/08-hypothesis-tests.qmd#counting).
    setup: |
      from coursestats import binomial_test
      from coursestats.examples import ten_flips
      k, n = ten_flips.k, ten_flips.n
      pi_0 = 0.5  # given
      p = binomial_test(k, n, pi_0, "greater").p_value
    example: For \q{7 heads in 10}{k, n} flips, against $\pi_0 = 0.5$, $p = (120 + 45 + 10 + 1)/1024 \approx 0.172$.
    python: |
      from coursestats import binomial_test
      binomial_test(k=7, n=10, pi0=0.5, alternative="greater").p_value
    scipy: |
      from scipy import stats
      # the default is two-sided
      stats.binomtest(
          k=7, n=10, p=0.5, alternative="greater"
      ).pvalue
    related: [two-sided-binomial-test, binomial-probability, clopper-pearson-interval]
    verify: |
      from coursestats import binomial_test
      for k, n, pi_0 in (2, 5, 0.23), (7, 11, 0.81), (9, 13, 0.57):
          at(p=binomial_test(k, n, pi_0, "greater").p_value, k=k, n=n, pi_0=pi_0)

  - id: two-sided-binomial-test
    name: Exact binomial test, two-sided
    also: [two-tailed binomial test, binomtest, binom.test]
    week: 8
    tex: p = \sum_{j=0}^{n} P(j) \, \mathbf{1}(P(j) \le P(k))
    symbols: [p-value, probability, count, sample-size, indicator]
    holds: >-
      You saw $k$ successes in a fixed number $n$ of independent trials that share one $\pi$.
      Here $P(j)$ is the [binomial probability](/reference/index.qmd#binomial-probability) of $j$ successes when $\pi = \pi_0$.
      It is exact at every $n$, and is the rule that R and SciPy use.
    avoid: >-
      Some books double the smaller tail instead, which can give another answer unless the null distribution is symmetric, so say which rule you used.
      The [Clopper–Pearson interval](/reference/index.qmd#clopper-pearson-interval) matches the doubling rule, and can disagree with this test.
    derivation: >-
      Call a count at least as extreme as $k$ if it is no more probable under $H_0$.
      The indicator keeps those counts, $k$ among them, and the sum adds their probabilities.
      See [week 8](/weeks/08-hypothesis-tests.qmd#pattern).
    setup: |
      from coursestats import binomial_test
      from coursestats.examples import ten_flips
      k, n = ten_flips.k, ten_flips.n
      pi_0 = 0.5  # given
      p = binomial_test(k, n, pi_0).p_value
    example: >-
      For \q{7 heads in 10}{k, n} flips, against $\pi_0 = 0.5$, the counts up to \q{3}{n - k} and from \q{7}{k} up are kept,
      so $p = (176 + 176)/1024 \approx 0.344$.
    python: |
      from coursestats import binomial_test
      binomial_test(k=7, n=10, pi0=0.5).p_value
    scipy: |
      from scipy import stats
      stats.binomtest(k=7, n=10, p=0.5).pvalue
    related: [exact-binomial-test, proportion-z-test, clopper-pearson-interval]
    verify: |
      from scipy import stats
      from coursestats import binomial_test
      for k, n, pi_0 in (3, 5, 0.23), (7, 11, 0.81), (4, 13, 0.57):
          at(p=binomial_test(k, n, pi_0).p_value, k=k, n=n, P=stats.binom(n, pi_0).pmf)

  - id: proportion-z-test
    name: z test for a proportion, two-sided
    also: [one-proportion z test, 1-PropZTest, one-sample proportion test, proportion test, hypothesis test for a proportion, score test]
    week: 8
    tex: \begin{aligned} z &= \frac{\hat\pi - \pi_0}{\sqrt{\pi_0(1-\pi_0)/n}} \\ p &= 2\Phi(-|z|) \end{aligned}
    symbols: [z-statistic, sample-proportion, null-value, sample-size, p-value, normal-cdf]
    holds: >-
      The trials are independent and share one $\pi$.
      The p-value is two-sided and approximate; a common guide is that $H_0$ should expect at least ten successes and ten failures.
      Even when that guide is met, the type I error rate can be [well above $\alpha$](/weeks/08-hypothesis-tests.qmd#failure).
      The p-value falls below $\alpha$ exactly when the [Wilson interval](/reference/index.qmd#wilson-interval) at level $1-\alpha$ leaves out $\pi_0$.
    avoid: >-
      With small expected counts, or when the type I error rate must not exceed $\alpha$, use the [exact test](/reference/index.qmd#two-sided-binomial-test).
      Software that applies a continuity correction, or puts $\hat\pi$ in the standard error, gives another p-value.
    errata:
      - date: 2027-01-02
        note: >-
          The entry gave the guide of ten successes and ten failures as if it were enough. It does not guarantee the significance level.
    derivation: >-
      Under $H_0$, $\hat\pi$ has mean $\pi_0$ and standard error $\sqrt{\pi_0(1-\pi_0)/n}$, with nothing left to estimate.
      The central limit theorem makes the statistic roughly standard Normal.
      See [week 8](/weeks/08-hypothesis-tests.qmd#proportion).
    setup: |
      from coursestats import proportion_z_test
      from coursestats.examples import survey
      pi_0 = 0.3  # given
      test = proportion_z_test(survey.k, survey.n, pi_0)
      z, p = test.statistic, test.p_value
    example: >-
      In the survey, \q{38 of 100}{survey.k, survey.n} students used the MAC. Against $\pi_0 = 0.3$,
      $z = \frac{0.38 - 0.3}{\sqrt{(0.3)(0.7)/100}} \approx 1.75$ and $p \approx 0.081$.
    python: |
      from coursestats import proportion_z_test
      proportion_z_test(k=38, n=100, pi0=0.3).p_value
    scipy: |
      from scipy import stats
      # chi-squared is z², with the same p-value
      observed, expected = [38, 62], [30, 70]
      stats.chisquare(observed, expected).pvalue
    related: [wilson-interval, two-sided-binomial-test, two-proportion-z-test]
    verify: |
      from scipy.stats import norm
      from coursestats import proportion_z_test
      for k, n, pi_0 in (38, 100, 0.3), (47, 61, 0.81), (14, 37, 0.57):
          test = proportion_z_test(k, n, pi_0)
          at(z=test.statistic, p=test.p_value, pi_hat=k / n, pi_0=pi_0, n=n, Phi=norm.cdf)

  - id: two-proportion-z-test
    name: z test for two proportions, two-sided
    also: [two-proportion z test, 2-PropZTest, two-sample proportion test, compare two proportions, test for a difference of proportions, A/B test]
    week: 8
    tex: >-
      \begin{aligned} \hat\pi_{\text{pool}} &= \frac{k_1 + k_2}{n_1 + n_2} \\
      z &= \frac{\hat\pi_1 - \hat\pi_2}{\sqrt{\hat\pi_{\text{pool}}(1-\hat\pi_{\text{pool}})(1/n_1 + 1/n_2)}} \\
      p &= 2\Phi(-|z|) \end{aligned}
    symbols: [pooled-proportion, count, sample-size, z-statistic, sample-proportion, p-value, normal-cdf]
    holds: >-
      It tests whether two populations have the same proportion, from trials that are independent within and between groups.
      The p-value is two-sided and approximate; a common guide is that $H_0$ should expect at least ten successes and ten failures in each group.
      Even when that guide is met, the type I error rate can be above $\alpha$.
      The p-value equals that of Pearson's chi-squared test without a continuity correction.
    avoid: >-
      With small expected counts, or when the type I error rate must not exceed $\alpha$, use [Fisher's exact test](/reference/index.qmd#fisher-exact-test).
      It does not suit paired answers. The pooled standard error assumes $H_0$, so do not use it for an interval.
    errata:
      - date: 2027-01-02
        note: >-
          The entry gave the guide of ten successes and ten failures as if it were enough. It does not guarantee the significance level.
    derivation: >-
      Under $H_0$ the groups share one $\pi$, so the difference has mean zero and variance $\pi(1-\pi)(1/n_1 + 1/n_2)$.
      Estimate $\pi$ from both groups together, and apply the central limit theorem.
      See [week 8](/weeks/08-hypothesis-tests.qmd#check-emails).
    setup: |
      from coursestats import two_proportion_z_test
      from coursestats.datasets import salk_trial
      first, second = salk_trial("vaccinated"), salk_trial("placebo")
      test = two_proportion_z_test(first.k, first.n, second.k, second.n)
      z, p = test.statistic, test.p_value
      pi_hat_pool = (first.k + second.k) / (first.n + second.n)
    example: >-
      In the Salk trial, paralytic polio struck \q{33 of 200,745}{first.k, first.n} vaccinated children and \q{115 of 201,229}{second.k, second.n} given a placebo.
      So $\hat\pi_{\text{pool}} = 148/401{,}974 \approx 0.000368$, $z \approx -6.73$ and $p \approx 1.7 \times 10^{-11}$.
    python: |
      from coursestats import two_proportion_z_test
      two_proportion_z_test(
          k1=33, n1=200_745, k2=115, n2=201_229
      ).p_value
    scipy: |
      from scipy import stats
      table = [[33, 200_745 - 33],
               [115, 201_229 - 115]]
      # chi-squared is z², once Yates's
      # correction (the default) is turned off
      stats.chi2_contingency(
          table, correction=False
      ).pvalue
    related: [two-proportion-interval, fisher-exact-test, chi-squared-statistic, proportion-z-test]
    verify: |
      from scipy.stats import norm
      from coursestats import BinomialSample, two_proportion_z_test
      for k_1, n_1, k_2, n_2 in (38, 100, 21, 83), (17, 61, 29, 70), (14, 37, 11, 45):
          test = two_proportion_z_test(k_1, n_1, k_2, n_2)
          at(pi_hat_pool=BinomialSample(k_1 + k_2, n_1 + n_2).mle, z=test.statistic, p=test.p_value,
             k_1=k_1, n_1=n_1, k_2=k_2, n_2=n_2, pi_hat_1=k_1 / n_1, pi_hat_2=k_2 / n_2, Phi=norm.cdf)

  - id: likelihood-ratio-test
    name: Likelihood ratio test of one parameter
    also: [LRT, LR test, Wilks' theorem, G test]
    week: 8
    tex: \begin{aligned} G &= 2\left[\ell(\hat\theta) - \ell(\theta_0)\right] \\ p &= 2\Phi(-\sqrt{G}) \end{aligned}
    symbols: [likelihood-ratio-statistic, log-likelihood, maximum-likelihood-estimate, null-value, p-value, normal-cdf]
    holds: >-
      The model has one unknown parameter and a smooth log-likelihood, and $\theta_0$ is not on the edge of its range.
      The p-value is two-sided, and approximate in a large sample.
      It equals the area above $G$ in the chi-squared distribution with one degree of freedom.
    avoid: >-
      The approximation fails when the range of the data depends on $\theta$, as in the uniform model.
      With few expected successes or failures, use the [exact binomial test](/reference/index.qmd#two-sided-binomial-test).
    derivation: >-
      Near its peak the log-likelihood is close to a parabola, so $G \approx I(\hat\theta)(\hat\theta - \theta_0)^2${check=significance.large_sample_ratio}.
      That is the square of a z statistic whose standard error is $1/\sqrt{I(\hat\theta)}$.
      So under $H_0$, $\sqrt{G}$ behaves like the absolute value of a standard Normal variable.
      See [week 8](/weeks/08-hypothesis-tests.qmd#likelihood-ratio).
    setup: |
      from coursestats import likelihood_ratio_test
      from coursestats.examples import survey
      pi_0 = 0.3  # given
      test = likelihood_ratio_test(survey.k, survey.n, pi_0)
      G, p, ell = test.statistic, test.p_value, survey.log_kernel
    example: >-
      For the survey's \q{38 of 100}{survey.k, survey.n}, against $\pi_0 = 0.3$, $\ell(0.38) \approx -66.406$ and $\ell(0.3) \approx -67.865$.
      So $G = 2[\ell(0.38) - \ell(0.3)] \approx 2.92$ and $p \approx 0.088$.
    python: |
      from coursestats import likelihood_ratio_test
      likelihood_ratio_test(k=38, n=100, pi0=0.3).p_value
    scipy: |
      from scipy import stats
      observed, expected = [38, 62], [30, 70]
      # the default is Pearson's chi-squared
      stats.power_divergence(
          observed, expected,
          lambda_="log-likelihood",
      ).pvalue
    related: [likelihood-ratio, likelihood-interval, general-test-statistic]
    verify: |
      from scipy.stats import norm
      from coursestats import BinomialSample, likelihood_ratio_test
      for k, n, pi_0 in (38, 100, 0.3), (47, 61, 0.81), (14, 37, 0.57):
          test, ell = likelihood_ratio_test(k, n, pi_0), BinomialSample(k, n).log_kernel
          at(G=test.statistic, p=test.p_value, ell=ell, theta_hat=k / n, theta_0=pi_0, Phi=norm.cdf)
