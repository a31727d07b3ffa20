topic: The common pattern
entries:
  - id: general-interval
    name: Large-sample interval for any estimate
    also: [general confidence interval, confidence interval formula, estimate plus or minus margin of error, large-sample confidence interval, asymptotic confidence interval]
    week: 15
    tex: \mathrm{CI} = \hat\theta \pm z_{1-\alpha/2} \, \widehat{\mathrm{SE}}
    symbols: [confidence-interval, estimator, normal-quantile, confidence-level, estimated-standard-error]
    holds: >-
      The estimator is roughly Normal, its bias is small beside its standard error, and that standard error is well estimated.
      The coverage is then approximately $1-\alpha$.
    avoid: >-
      It can cover poorly in a small sample, with a skewed estimator, or near the edge of the parameter's range.
      For a mean use the [t interval](/reference/index.qmd#t-interval), and for a proportion the [Wilson interval](/reference/index.qmd#wilson-interval).
    derivation: >-
      The ratio $(\hat\theta - \theta)/\widehat{\mathrm{SE}}$ is roughly standard Normal, so it lies between $-z_{1-\alpha/2}$ and $z_{1-\alpha/2}$ with probability near $1-\alpha$.
      Solve those two inequalities for $\theta$.
      See [week 15](/weeks/15-review.qmd#pattern).
    setup: |
      from coursestats import estimate_interval, normal_quantile as z, proportion_se
      from coursestats.examples import survey
      level = 0.95  # given
      theta_hat, SE_hat = survey.mle, proportion_se(survey.k, survey.n)
      CI = estimate_interval(theta_hat, SE_hat, level=level)
    example: >-
      The survey estimates the share of students who use the MAC as $\hat\theta = 0.38$, with $\widehat{\mathrm{SE}} \approx 0.0485$.
      At the 95% level, $z_{0.975} \approx 1.96$ and $\mathrm{CI} \approx (0.285, 0.475)$.
    python: |
      from coursestats import estimate_interval, proportion_se
      estimate_interval(0.38, se=proportion_se(k=38, n=100), level=0.95)
    scipy: |
      from scipy import stats
      estimate = 0.38
      se = (0.38 * 0.62 / 100) ** 0.5
      stats.norm.interval(0.95, estimate, se)
    related: [general-test-statistic, wald-interval, mle-standard-error, z-interval]
    verify: |
      from scipy.stats import norm
      from coursestats import estimate_interval
      for theta_hat, SE_hat, alpha in (0.38, 0.0485, 0.05), (-7.3, 3.1, 0.1), (49.8, 2.6, 0.02):
          at(CI=estimate_interval(theta_hat, SE_hat, level=1 - alpha),
             theta_hat=theta_hat, SE_hat=SE_hat, alpha=alpha, z=norm.ppf)

  - id: general-test-statistic
    name: Large-sample test for any estimate, two-sided
    also: [general test statistic, test statistic formula, large-sample z test, Wald test]
    week: 15
    tex: z = \frac{\hat\theta - \theta_0}{\widehat{\mathrm{SE}}}, \quad p = 2\Phi(-|z|)
    symbols: [z-statistic, estimator, null-value, estimated-standard-error, p-value, normal-cdf]
    holds: >-
      The conditions are those of the [large-sample interval](/reference/index.qmd#general-interval).
      The p-value is two-sided and approximate, and falls below $\alpha$ exactly when that interval leaves out $\theta_0$.
      This is known as a Wald test.
    avoid: >-
      For a mean use the [t test](/reference/index.qmd#t-test), and for a proportion take the [standard error from the null value](/reference/index.qmd#proportion-z-test).
      A Wald test's answer can change when you transform the parameter, say to its logarithm; that of the [likelihood ratio test](/reference/index.qmd#likelihood-ratio-test) cannot.
    derivation: >-
      Under $H_0$ the estimator is roughly Normal around $\theta_0$.
      Subtracting $\theta_0$ and dividing by a good estimate of the standard error leaves a statistic that is roughly standard Normal.
      See [week 15](/weeks/15-review.qmd#pattern).
    setup: |
      from coursestats import estimate_test, proportion_se
      from coursestats.examples import survey
      theta_0 = 0.3  # given
      theta_hat, SE_hat = survey.mle, proportion_se(survey.k, survey.n)
      test = estimate_test(theta_hat, SE_hat, null=theta_0)
      z, p = test.statistic, test.p_value
    example: >-
      The survey estimates the share of students who use the MAC as $\hat\theta = 0.38$, with $\widehat{\mathrm{SE}} \approx 0.0485$.
      Against $\theta_0 = 0.3$, $z = (0.38 - 0.3)/\widehat{\mathrm{SE}} \approx 1.65$ and $p \approx 0.099$.
    python: |
      from coursestats import estimate_test, proportion_se
      estimate_test(
          0.38, se=proportion_se(k=38, n=100), null=0.3
      ).p_value
    scipy: |
      from scipy import stats
      se = (0.38 * 0.62 / 100) ** 0.5
      z = (0.38 - 0.3) / se
      2 * stats.norm.sf(abs(z))
    related: [general-interval, z-test, likelihood-ratio-test]
    verify: |
      from scipy.stats import norm
      from coursestats import estimate_test
      for theta_hat, SE_hat, theta_0 in (0.38, 0.0485, 0.3), (-7.3, 3.1, -1.2), (49.8, 2.6, 47):
          test = estimate_test(theta_hat, SE_hat, null=theta_0)
          at(z=test.statistic, p=test.p_value, theta_hat=theta_hat, SE_hat=SE_hat, theta_0=theta_0, Phi=norm.cdf)
