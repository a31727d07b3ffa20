topic: Errors and power
entries:
  - id: z-test-power
    name: Power of the two-sided z test
    also: [power formula, power calculation, power of a z test]
    week: 9
    tex: >-
      1 - \beta = \Phi\left(\frac{\delta}{\mathrm{SE}} - z_{1-\alpha/2}\right)
      + \Phi\left(-\frac{\delta}{\mathrm{SE}} - z_{1-\alpha/2}\right)
    symbols: [power, normal-cdf, effect-size, standard-error, normal-quantile, significance-level]
    holds: >-
      It is exact for a Normal estimator with a known standard error, such as $\sigma/\sqrt{n}$ for one mean.
      For a one-sided test keep only the first term (for "greater") or the second (for "less"), and put $\alpha$ in place of $\alpha/2$.
    avoid: >-
      It overstates the power of a t test in a small sample; `t_power` gives that.
      Choose $\delta$ as an effect that would matter. Power at the observed effect only restates the p-value.
    derivation: >-
      When the true effect is $\delta$, the z statistic is Normal with mean $\delta/\mathrm{SE}$ and standard deviation one.
      The first term is its probability of landing above $z_{1-\alpha/2}$, and the second of landing below $-z_{1-\alpha/2}$.
      See [week 9](/weeks/09-errors-and-power.qmd#power).
    setup: |
      from coursestats import normal_cdf as Phi, normal_quantile as z, true_mean_se, z_power
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      delta = 5  # given, in minutes
      alpha = 0.05  # given
      n, SE = visits.n, true_mean_se(sigma=sigma, n=visits.n)
      beta = 1 - z_power(n, delta, sigma, alpha)
    example: >-
      With $n = 36$ visits and $\sigma = 15$ minutes, $\mathrm{SE} = 2.5$ minutes. For $\delta = 5$ minutes and $\alpha = 0.05$,
      $\delta/\mathrm{SE} = 2$ and $z_{0.975} \approx 1.96$, so $1 - \beta = \Phi(2 - z_{0.975}) + \Phi(-2 - z_{0.975}) \approx 0.516$.
    python: |
      from coursestats import z_power
      z_power(n=36, delta=5, sigma=15, alpha=0.05)
    scipy: |
      from scipy import stats
      shift = 5 / (15 / 36**0.5)  # delta / SE
      z = stats.norm.ppf(0.975)
      above = stats.norm.sf(z, loc=shift)
      below = stats.norm.cdf(-z, loc=shift)
      above + below
    related: [z-test, sample-size-for-power]
    verify: |
      from scipy.stats import norm
      from coursestats import z_power
      for n, delta, sigma, alpha in (36, 5, 15, 0.05), (7, -0.6, 3.1, 0.1), (13, 0.7, 1.7, 0.02):
          at(beta=1 - z_power(n, delta, sigma, alpha),
             delta=delta, SE=sigma / n**0.5, alpha=alpha, Phi=norm.cdf, z=norm.ppf)

  - id: sample-size-for-power
    name: Sample size for a given power, one mean, two-sided
    also: [sample size for power, sample size for 80% power, sample size for a test, sample size to detect an effect, how many subjects for power]
    week: 9
    tex: n = \left\lceil \frac{(z_{1-\alpha/2} + z_{1-\beta})^2 \sigma^2}{\delta^2} \right\rceil
    symbols: [sample-size, normal-quantile, significance-level, power, population-sd, effect-size]
    holds: >-
      A two-sided [z test](/reference/index.qmd#z-test) of this many Normal observations has power at least $1-\beta$ when the true effect is $\delta$.
      The outer brackets mean "round up".
      It ignores rejections on the wrong side, so a slightly smaller sample may also reach that power; `z_sample_size` counts both sides.
      For a one-sided test, put $\alpha$ in place of $\alpha/2$.
    avoid: >-
      A t test usually needs a few more observations; `t_sample_size` gives the number.
      It allows nothing for clusters or dropouts, and a $\delta$ taken from a small, significant study is [likely to be too large](/glossary/index.qmd#winners-curse).
    derivation: >-
      Keep only the larger term of the [power](/reference/index.qmd#z-test-power).
      It equals $1-\beta$ when $|\delta|\sqrt{n}/\sigma - z_{1-\alpha/2} = z_{1-\beta}${check=significance.nearer_tail}. Solve for $n$, and round up.
      See [week 9](/weeks/09-errors-and-power.qmd#sample-size).
    setup: |
      from coursestats import normal_quantile as z, z_sample_size
      from coursestats.examples import TRUE_VISIT_SD as sigma
      delta = 5  # given, in minutes
      alpha, power = 0.05, 0.8  # given
      n = z_sample_size(delta, sigma, power, alpha)
    example: >-
      To detect $\delta = 5$ minutes with 80% power, when $\sigma = 15$ minutes and $\alpha = 0.05$,
      $(z_{0.975} + z_{0.8})^2 \times 15^2/5^2 \approx 70.6$, so a z test needs $n = 71$ visits.
    python: |
      from coursestats import z_sample_size
      z_sample_size(delta=5, sigma=15, power=0.8, alpha=0.05)
    scipy: |
      import numpy as np
      from scipy import stats
      delta, sigma, alpha, power = 5, 15, 0.05, 0.8
      z = stats.norm.ppf([1 - alpha / 2, power])
      np.ceil((z.sum() * sigma / delta) ** 2)
    related: [z-test-power, two-group-sample-size, sample-size-for-mean]
    verify: |
      from scipy.stats import norm
      from coursestats import z_sample_size
      for delta, sigma, beta, alpha in (5, 15, 0.2, 0.05), (-0.6, 3.1, 0.1, 0.01), (0.3, 1.7, 0.07, 0.02):
          at(n=z_sample_size(delta, sigma, 1 - beta, alpha),
             delta=delta, sigma=sigma, beta=beta, alpha=alpha, z=norm.ppf)

  - id: two-group-sample-size
    name: Sample size per group for a given power, two means, two-sided
    also: [sample size for two groups, sample size per group, sample size per arm, two-sample sample size, sample size for two means]
    week: 9
    tex: n = \left\lceil \frac{2(z_{1-\alpha/2} + z_{1-\beta})^2 \sigma^2}{\delta^2} \right\rceil
    symbols: [sample-size, normal-quantile, significance-level, power, population-sd, effect-size]
    holds: >-
      Here $n$ is the size of each of two independent Normal groups that share a known $\sigma$.
      A two-sided z test then has power at least $1-\beta$ when their population means differ by $\delta$.
      As for [one mean](/reference/index.qmd#sample-size-for-power), it rounds up and ignores rejections on the wrong side.
    avoid: >-
      It is not the total, which is twice as large. A t test usually needs slightly more in each group; `t_sample_size` gives the number.
      For pairs, use the formula for one mean, with the standard deviation of the differences.
    derivation: >-
      The difference of the two sample means has variance $\sigma^2/n + \sigma^2/n$.
      So the formula for one mean applies, with the variance doubled.
      See [week 9](/weeks/09-errors-and-power.qmd#two-groups).
    setup: |
      from coursestats import normal_quantile as z, t_sample_size, z_sample_size
      delta, sigma = 5, 10  # given, in minutes
      alpha, power = 0.05, 0.8  # given
      n = z_sample_size(delta, sigma, power, alpha, design="two-sample")
    example: >-
      To detect a workshop effect of $\delta = 5$ minutes with 80% power, when $\sigma = 10$ minutes and $\alpha = 0.05$,
      $2(z_{0.975} + z_{0.8})^2 \times 10^2/5^2 \approx 62.8$, so a z test needs $n = 63$ students in each group.
      If the spread will be estimated from the data, plan for a t test, which needs \q{64}{t_sample_size(delta, sigma, power, alpha, design="two-sample")}.
    python: |
      from coursestats import z_sample_size
      z_sample_size(
          delta=5, sigma=10, power=0.8, alpha=0.05, design="two-sample"
      )
    scipy: |
      import numpy as np
      from scipy import stats
      delta, sigma, alpha, power = 5, 10, 0.05, 0.8
      z = stats.norm.ppf([1 - alpha / 2, power])
      np.ceil(2 * (z.sum() * sigma / delta) ** 2)
    related: [sample-size-for-power, welch-t-test, standardized-effect]
    verify: |
      from scipy.stats import norm
      from coursestats import z_sample_size
      for delta, sigma, beta, alpha in (5, 10, 0.2, 0.05), (-0.6, 3.1, 0.1, 0.01), (0.3, 1.7, 0.07, 0.02):
          at(n=z_sample_size(delta, sigma, 1 - beta, alpha, design="two-sample"),
             delta=delta, sigma=sigma, beta=beta, alpha=alpha, z=norm.ppf)

  - id: familywise-error-rate
    name: Familywise error rate of independent tests
    also: [FWER, chance of at least one false positive]
    week: 9
    tex: \mathrm{FWER} = 1 - (1-\alpha)^M
    symbols: [familywise-error-rate, significance-level, number-of-tests]
    holds: It is exact when the tests are independent, every null hypothesis is true, and each test rejects with probability exactly $\alpha$.
    avoid: >-
      Tests on the same data are seldom independent, and their rate can be lower or higher than this.
      It is never above $M\alpha$, the bound behind [Bonferroni's adjustment](/reference/index.qmd#bonferroni-adjustment).
    derivation: >-
      Each test avoids a type I error with probability $1-\alpha$, so by independence all of them do with probability $(1-\alpha)^M$.
      At least one error is the complement.
      See [week 9](/weeks/09-errors-and-power.qmd#multiple).
    setup: |
      from coursestats import familywise_error_rate
      M, alpha = 20, 0.05  # given
      FWER = familywise_error_rate(M, alpha)
    example: For $M = 20$ tests at $\alpha = 0.05$, $\mathrm{FWER} = 1 - (0.95)^{20} \approx 0.642$.
    python: |
      from coursestats import familywise_error_rate
      familywise_error_rate(tests=20, alpha=0.05)
    scipy: |
      from scipy import stats
      # the chance of more than 0 false alarms
      stats.binom.sf(0, n=20, p=0.05)
    related: [bonferroni-adjustment, tukey-interval]
    verify: |
      from coursestats import familywise_error_rate
      for M, alpha in (20, 0.05), (3, 0.11), (7, 0.02):
          at(FWER=familywise_error_rate(M, alpha), M=M, alpha=alpha)

  - id: bonferroni-adjustment
    name: Bonferroni adjustment
    also: [Bonferroni, Bonferroni correction, Bonferroni method, multiple testing correction, correct for multiple comparisons]
    week: 9
    tex: p_{\text{adj}} = \min(1, Mp)
    symbols: [adjusted-p-value, number-of-tests, p-value]
    holds: >-
      Rejecting where $p_{\text{adj}} \le \alpha$ keeps the familywise error rate at or below $\alpha$, however the tests depend on each other.
      Each p-value must be valid by itself, and the family must be fixed before you see the results.
    avoid: >-
      It costs much power when the tests are many or strongly related.
      Holm's method, `holm`, gives the same guarantee and rejects at least as often.
      To screen many hypotheses, consider the [false discovery rate](/glossary/index.qmd#false-discovery-rate).
    derivation: >-
      A true null hypothesis gives $p \le \alpha/M${check=significance.adjusted_rejects} with probability at most $\alpha/M$.
      The probability of at least one of several events is at most the sum of their probabilities.
      There are at most $M$ true null hypotheses, so that sum is at most $\alpha$.
      See [week 9](/weeks/09-errors-and-power.qmd#multiple).
    setup: |
      from coursestats import bonferroni
      p_values = [0.004, 0.02, 0.03, 0.4]  # given
      M, p_adj = len(p_values), bonferroni(p_values)[1]
    example: >-
      A family of $M = 4$ tests gives p-values of 0.004, 0.02, 0.03 and 0.4.
      For the second, $p_{\text{adj}} = 4 \times 0.02 = 0.08$.
    python: |
      from coursestats import bonferroni
      bonferroni([0.004, 0.02, 0.03, 0.4])[1]
    scipy: |
      import numpy as np
      p = np.array([0.004, 0.02, 0.03, 0.4])
      np.minimum(1, len(p) * p)[1]
    related: [familywise-error-rate, tukey-interval]
    verify: |
      from coursestats import bonferroni
      for family in [0.02, 0.3, 0.7], [0.11, 0.004], [0.4, 0.01, 0.2, 0.9, 0.05]:
          at(p_adj=bonferroni(family)[0], M=len(family), p=family[0])
