topic: Hypothesis tests
entries:
  - id: null-hypothesis
    name: Null hypothesis
    also: ['null', H0, Ho, H null, hypothesis, hypothesis test, hypothesis testing, significance test, no effect]
    tex: H_0
    say: aitch nought
    week: 8
    meaning: The claim that a test assumes for the sake of argument, to work out what data it would lead us to expect.
    setup: |
      from coursestats.examples import LAST_YEAR_MEAN
    example: For the MAC's visits, $H_0$ says that the population mean is still last year's \q{45}{LAST_YEAR_MEAN} minutes.
    elsewhere: Also said "aitch zero". Together with the test's other assumptions, it makes up the null model.

  - id: null-model
    name: Null model
    also: [model under the null, chance model]
    say: null MOD-ul
    week: 8
    meaning: The null hypothesis together with every other assumption that is used to compute a p-value.
    setup: |
      from coursestats.examples import LAST_YEAR_MEAN as mu_0, TRUE_VISIT_SD as sigma
    example: >-
      For the z test of the MAC's visits, the null model says that they are independent and Normal,
      with mean $\mu_0 = 45$ and standard deviation $\sigma = 15$ minutes.
    elsewhere: Many books say "the null hypothesis" for the whole model.

  - id: alternative-hypothesis
    name: Alternative hypothesis
    also: [H1, Ha, H sub a, alternative, alternate hypothesis, alt hypothesis, research hypothesis, one-sided, two-sided, one-tailed test, two-tailed test, one-tailed vs two-tailed]
    tex: H_1
    say: aitch one
    week: 8
    meaning: The departures from the null hypothesis that a test is built to detect, on one side of it or on both.
    setup: |
      from coursestats.examples import LAST_YEAR_MEAN
    example: >-
      For the MAC's visits, a two-sided $H_1$ says that the population mean differs from \q{45}{LAST_YEAR_MEAN} minutes;
      a one-sided $H_1$ might say that it is greater.
    elsewhere: $H_a$ or $H_A$, or the research hypothesis. One-sided and two-sided tests are also called one-tailed and two-tailed.

  - id: null-value
    name: Null value
    also: [hypothesized value, hypothesized mean, hypothesized proportion, p0, mu0, claimed value]
    tex: \theta_0,\ \mu_0,\ \pi_0
    say: theta nought, mew nought, pie nought
    week: 8
    meaning: The value that the null hypothesis gives to the parameter.
    setup: |
      from coursestats.examples import LAST_YEAR_MEAN as mu_0
    example: To test the MAC's visits against last year's mean, take $\mu_0 = 45$ minutes.
    elsewhere: The hypothesized value; $p_0$ for a proportion.

  - id: test-statistic
    name: Test statistic
    also: [test stat, standardized test statistic]
    say: test stuh-TISS-tik
    week: 8
    meaning: A number computed from the data that ranks possible samples by how strongly they disagree with the null hypothesis.
    setup: |
      from coursestats import z_test
      from coursestats.examples import LAST_YEAR_MEAN, TRUE_VISIT_SD, visits
      z = z_test(visits, LAST_YEAR_MEAN, TRUE_VISIT_SD).statistic
    example: The MAC's mean visit lies $z = 1.92$ standard errors above last year's \q{45}{LAST_YEAR_MEAN} minutes.
    elsewhere: Often $T$ or $T(X)$, whatever its distribution.

  - id: null-distribution
    name: Null distribution
    also: [reference distribution, distribution under the null]
    say: null dis-trih-BYOO-shun
    week: 8
    meaning: The sampling distribution that a test statistic has if the null hypothesis and the test's other assumptions are true.
    setup: |
      from coursestats import binomial_probability
      from coursestats.examples import ten_flips
      k, n = ten_flips.k, ten_flips.n
    example: >-
      If a coin is fair, its count of heads is binomial,
      and \q{7 heads in 10}{k, n} flips has probability \q{0.117}{binomial_probability(k, n, 1 / 2)}.
    elsewhere: The reference distribution.

  - id: z-statistic
    name: z statistic
    also: [z stat, z test statistic, z obs]
    tex: z
    say: zed, or zee
    week: 8
    meaning: The number of standard errors from the null value to the estimate, to be compared with the standard Normal distribution.
    setup: |
      from coursestats import z_test
      from coursestats.examples import LAST_YEAR_MEAN as mu_0, TRUE_VISIT_SD as sigma, visits
      z = z_test(visits, mu_0, sigma).statistic
    example: For the MAC's visits, with $\mu_0 = 45$ and $\sigma = 15$ minutes, $z = (49.8 - 45)/2.5 = 1.92$.
    elsewhere: $Z$ or $z_{\text{obs}}$. In this course a $z$ with a subscript is a Normal quantile, not a statistic.

  - id: t-statistic
    name: t statistic
    also: [t stat, t value, t score, t ratio, t test statistic]
    tex: t
    say: tee
    week: 8
    meaning: >-
      The number of estimated standard errors from the null value to a mean or a difference of means,
      to be compared with a t distribution.
    setup: |
      from coursestats import t_test
      from coursestats.examples import LAST_YEAR_MEAN as mu_0, visits
      s, t = visits.sd, t_test(visits, mu_0).statistic
    example: For the MAC's visits, with $\mu_0 = 45$ and $s = 15.2$ minutes, $t \approx 1.89$.
    elsewhere: $T$, the t ratio or the t value. In this course a $t$ with a subscript is a quantile, not a statistic.

  - id: t-cdf
    name: t distribution function
    also: [tcdf, pt, t.cdf, area under the t curve]
    tex: F_{\nu}(t)
    say: eff sub new of tee
    week: 8
    meaning: The area to the left of $t$ under the t density with $\nu$ degrees of freedom.
    setup: |
      from coursestats import t_cdf, t_test
      from coursestats.examples import LAST_YEAR_MEAN, visits
      test = t_test(visits, LAST_YEAR_MEAN)
      t, nu = test.statistic, test.df
      F_nu = lambda t: t_cdf(t, df=nu)
    example: For the MAC's visits, $\nu = 35$ and $t \approx 1.89$, so $F_{\nu}(t) \approx 0.967$.
    elsewhere: '`pt` in R and `scipy.stats.t.cdf` in Python. It is not the F distribution.'

  - id: p-value
    name: p-value
    also: [p val, probability value, observed significance level, sig., Sig. (2-tailed)]
    tex: p
    domain: 0.01 to 0.99
    say: pee value
    week: 8
    meaning: >-
      The probability of a test statistic at least as extreme as the one observed,
      computed as if the null hypothesis and the test's other assumptions were true.
    setup: |
      from coursestats import z_test
      from coursestats.examples import LAST_YEAR_MEAN as mu_0, TRUE_VISIT_SD, visits
      p = z_test(visits, mu_0, TRUE_VISIT_SD).p_value
    example: >-
      For the MAC's visits the two-sided z test gives $p \approx 0.0549$.
      If the population mean were \q{45}{mu_0} minutes, about \q{5.5\%}{p} of such samples would have a mean at least as far from it.
    elsewhere: $P$, or the observed significance level. Many books also write $p$ for a proportion, which is $\pi$ here.

  - id: significance-level
    name: Significance level
    also: [alpha, alpha level, level of significance, sig level, size of a test, '0.05', 5% level]
    tex: \alpha
    domain: 0.01 to 0.2
    say: alpha
    week: 8
    meaning: >-
      The largest p-value at which you will reject the null hypothesis, chosen before seeing the data
      as a limit on the probability of rejecting it when the null model is true.
    setup: |
      from coursestats import z_critical
      alpha = 0.05  # given
      cutoff = z_critical(1 - alpha)
    example: At $\alpha = 0.05$, a two-sided z test rejects when the estimate is at least \q{1.96}{cutoff} standard errors from the null value.
    elsewhere: >-
      The level of the test. Its actual probability of rejecting a true null hypothesis is its size, which for an exact test of counts is usually lower.
      Some books reject only when $p$ is strictly below $\alpha$.

  - id: statistical-significance
    name: Statistical significance
    also: [significance, significant, statistically significant, not significant, statistically discernible, p < 0.05, reject the null hypothesis, fail to reject, stat sig]
    say: stuh-TISS-tih-kul sig-NIF-ih-kunss
    week: 8
    meaning: A result is statistically significant when its p-value is at most the significance level, which does not say that the effect is large or important.
    setup: |
      from coursestats import welch_t_test
      from coursestats.examples import with_workshop, without_workshop
      alpha = 0.05  # given
      test = welch_t_test(with_workshop, without_workshop)
      p = test.p_value
    example: >-
      The workshop's effect on visit length has $p \approx 0.0265$,
      so it is \q{significant}{"significant" if test.rejects(alpha) else "not significant"} at $\alpha = 0.05$.
    elsewhere: Some books say "statistically discernible", to avoid the everyday sense of "significant".

  - id: effect-size
    name: Effect size
    also: [effect, size of the effect, practical significance, practical importance]
    tex: \delta
    domain: -4.0 to 4.0
    say: delta
    week: 8
    meaning: The true difference between a parameter and its null value, or between two groups' parameters, in the parameter's own units.
    setup: |
      from coursestats.examples import LAST_YEAR_MEAN as mu_0, TRUE_VISIT_MEAN as mu, visits
      delta = mu - mu_0
    example: >-
      The MAC's visits are simulated with $\delta = \mu - \mu_0 = 48 - 45 = 3$ minutes;
      the sample estimates it as \q{4.8}{visits.mean - mu_0} minutes.
    elsewhere: >-
      $\Delta$. Many authors use "effect size" for the estimate too,
      or for the [standardized effect](/glossary/index.qmd#standardized-effect).

  - id: pooled-proportion
    name: Pooled proportion
    also: [p hat pooled, pooled p, p bar, combined proportion, pooled sample proportion]
    tex: \hat\pi_{\text{pool}}
    say: pie hat pooled
    week: 8
    meaning: The share of successes in two groups taken together, which estimates the proportion that they have in common under the null hypothesis.
    setup: |
      from coursestats.datasets import salk_trial
      vaccinated, placebo = salk_trial("vaccinated"), salk_trial("placebo")
      k, n = vaccinated.k + placebo.k, vaccinated.n + placebo.n
      pi_hat_pool = k / n
    example: >-
      In the Salk trial's vaccinated and placebo groups together, \q{148 of 401,974}{k, n} children had paralytic polio,
      so $\hat\pi_{\text{pool}} \approx 0.000368$.
    elsewhere: $\hat p$ or $\bar p$, or the combined proportion.

  - id: likelihood-ratio-statistic
    name: Likelihood ratio statistic
    also: [G statistic, G squared, deviance, −2 log likelihood, LRT statistic]
    tex: G
    say: jee
    week: 8
    meaning: Twice the drop in log-likelihood from its peak to the null value.
    setup: |
      from coursestats import likelihood_ratio_test
      from coursestats.examples import survey
      pi_0 = 0.3  # given
      G = likelihood_ratio_test(survey.k, survey.n, pi_0).statistic
    example: For the survey's \q{38 of 100}{survey.k, survey.n}, against $\pi_0 = 0.3$, $G \approx 2.92$.
    elsewhere: $G^2$ or $-2\log\Lambda$, where $\Lambda$ is the relative likelihood of the null value.
