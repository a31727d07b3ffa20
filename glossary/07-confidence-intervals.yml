topic: Confidence intervals
entries:
  - id: confidence-interval
    name: Confidence interval
    also: [CI, interval, 95% CI, 95% confidence interval, interval estimate, confidence limits, confidence bounds, conf int, range of plausible values]
    tex: \mathrm{CI}
    say: see eye
    week: 7
    meaning: A range computed from the data by a method designed to capture the true parameter in a stated share of repeated samples.
    setup: |
      from coursestats import t_interval
      from coursestats.examples import visits
      level = 0.95  # given
      CI = t_interval(visits, level)
    example: At 95% confidence, the MAC's mean visit length has $\mathrm{CI} \approx (44.7, 54.9)$ minutes.
    elsewhere: Interval estimate. Its ends are called confidence limits or bounds.

  - id: confidence-level
    name: Confidence level
    also: [confidence, level of confidence, confidence coefficient, nominal level, 95% confident, C-level]
    tex: 1-\alpha
    say: one minus alpha
    week: 7
    meaning: The share of repeated samples in which an interval method is meant to capture the true parameter; it describes the method, not one computed interval.
    setup: |
      from coursestats import t_interval
      from coursestats.examples import visits
      usual, higher = 0.95, 0.99  # given
    example: >-
      Raising the level from \q{95\%}{usual} to \q{99\%}{higher} widens the $t$ interval for the mean visit
      from \q{10.3}{t_interval(visits, usual).width} to \q{13.8}{t_interval(visits, higher).width} minutes.
    elsewhere: Nominal level, nominal coverage or confidence coefficient; also written $C$ or $\gamma$.

  - id: coverage
    name: Coverage
    also: [coverage probability, coverage rate, actual coverage, capture rate]
    tex: \mathrm{Coverage}(\theta)
    say: the coverage at theta
    week: 7
    meaning: The probability, before the sample is drawn, that a method's interval will contain the true value of the parameter.
    setup: |
      from coursestats import exact_coverage, wald_interval
      from coursestats.examples import TRUE_USAGE as pi, survey
      level = 0.95  # given
      n = survey.n
    example: With $n = 100$ and $\pi = 0.35$, the 95% Wald interval has coverage \q{94.0\%}{exact_coverage(wald_interval, n, pi, level)}.
    elsewhere: Coverage probability, or actual coverage. In survey sampling, coverage also means how much of the population is on the list that is sampled.

  - id: normal-quantile
    name: Normal quantile
    also: [inverse Normal, invNorm, qnorm, norm.ppf, z quantile, z alpha/2, Normal percentile]
    tex: z_q
    say: zed sub cue
    week: 7
    meaning: The value with area $q$ to its left under the standard Normal density; the lessons write $c$ for the critical value $z_{1-\alpha/2}$.
    setup: |
      from coursestats import normal_quantile as z
      level = 0.95  # given
      alpha = 1 - level
      c = z(1 - alpha / 2)
    example: A 95% interval uses $c = z_{1-\alpha/2} = z_{0.975} \approx 1.96$.
    elsewhere: >-
      $\Phi^{-1}(q)$. Many books put the area to the right in the subscript, so their $z_{\alpha/2}$ is our $z_{1-\alpha/2}$.
      Others write $z^*$ for the critical value.

  - id: critical-value
    name: Critical value
    also: [z star, t star, z critical, t critical, critical z value, critical t value, z crit, t crit, multiplier, '1.96']
    say: critical value
    week: 7
    meaning: The number of standard errors that a confidence interval reaches on each side of its estimate; in a test, the value beyond which the statistic leads you to reject.
    setup: |
      from coursestats import t_critical, z_critical
      from coursestats.examples import visits
      level = 0.95  # given
    example: At 95% confidence it is \q{1.96}{z_critical(level)} for a $z$ interval, and \q{2.03}{t_critical(level, df=visits.n - 1)} for a $t$ interval from \q{36}{visits.n} visits.
    elsewhere: Multiplier, $z^*$ or $t^*$. The lessons write $c$.

  - id: t-distribution
    name: Student's t distribution
    also: [t distribution, Student's t, t curve, t model, Gosset, t instead of z, t vs z]
    say: STOO-dents tee
    week: 7
    meaning: >-
      The bell-shaped distribution, with heavier tails than the Normal, that $(\bar X - \mu)/(S/\sqrt{n})$ follows
      when the observations are independent draws from one Normal distribution.
    setup: |
      from coursestats import t_critical, z_critical
      from coursestats.examples import pilot_visits
      level = 0.95  # given
      nu = len(pilot_visits.x) - 1
    example: >-
      With $\nu = 4$ degrees of freedom, its middle 95% reaches \q{2.78}{t_critical(level, df=nu)} either side of zero;
      the standard Normal's reaches \q{1.96}{z_critical(level)}.
    elsewhere: $t_\nu$ or $t(\nu)$. "Student" was the pen name of William Gosset.

  - id: degrees-of-freedom
    name: Degrees of freedom
    also: [df, dof, d.f., nu]
    tex: \nu
    domain: 3 to 9
    say: new
    week: 7
    meaning: The number of values that are still free to vary once a method has fixed some totals or estimates. It picks out one $t$ or chi-squared distribution; an $F$ distribution needs two such numbers.
    setup: |
      from coursestats.sampling.mean_estimates import mean_estimate
      from coursestats.examples import visits
      n, nu = visits.n, mean_estimate(visits).df
    example: The $n = 36$ visits have $\nu = n - 1 = 35$, because their deviations from the sample mean must add up to zero. Likewise, counts with a fixed total have one fewer than the number of categories.
    elsewhere: Usually df. An $F$ distribution's two are the numerator df and the denominator df. In Welch's method it need not be a whole number.

  - id: t-quantile
    name: t quantile
    also: [invT, inverse t, qt, t.ppf, t alpha/2, t percentile]
    tex: t_{\nu, q}
    say: tee sub new, cue
    week: 7
    meaning: The value with area $q$ to its left under the $t$ density with $\nu$ degrees of freedom; in a $t$ interval or test, the critical value $c$ is such a quantile.
    setup: |
      from coursestats import t_quantile
      t = lambda nu, q: t_quantile(q, df=nu)
      from coursestats.examples import visits
      level = 0.95  # given
      n, alpha = visits.n, 1 - level
    example: A 95% interval from $n = 36$ visits uses $t_{n-1, 1-\alpha/2} = t_{35, 0.975} \approx 2.030$.
    elsewhere: >-
      Many books put the area to the right in the subscript, so their $t_{\alpha/2, \nu}$ is our $t_{\nu, 1-\alpha/2}$.
      Others write $t^*$ for the critical value.

  - id: margin-of-error
    name: Margin of error
    also: [MOE, ME, half-width, error margin, error bound, plus or minus, ±]
    tex: \mathrm{ME}
    domain: 0.3 to 4.0
    say: em ee
    week: 7
    meaning: The distance from an estimate to either end of a confidence interval centred on it; it allows for sampling variation, and not for bias.
    setup: |
      from coursestats import margin_of_error
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      level = 0.95  # given
      n = visits.n
      ME = margin_of_error(n, sigma, level)
    example: With $n = 36$ visits and $\sigma = 15$ minutes, the mean has $\mathrm{ME} \approx 4.9$ minutes at 95% confidence.
    elsewhere: MOE, $E$, $m$ or half-width. A poll's stated margin is usually the largest one, for a proportion of one half.

  - id: paired-difference
    name: Paired difference
    also: [d bar, paired data, matched pairs, paired samples, difference scores, mean of the differences, same subjects measured twice]
    tex: d_i,\ \bar d,\ s_d
    say: dee sub eye, dee bar, ess sub dee
    week: 7
    meaning: One measurement minus its partner in pair $i$, with $\bar d$ for the mean of these differences and $s_d$ for their sample standard deviation.
    setup: |
      from coursestats import Summary, paired_differences
      from coursestats.datasets import extra_sleep
      first, second = extra_sleep()
      differences = Summary.of(paired_differences(second, first))
      d_bar, s_d = differences.mean, differences.sd
    example: In Student's sleep data, the second drug minus the first gives $\bar d = 1.58$ hours and $s_d \approx 1.23$ hours.
    elsewhere: $D_i$, or $\bar x_{\text{diff}}$ for the mean. Cohen's $d$, a standardized effect, is a different quantity.
