topic: The common pattern
entries:
  - id: pivot
    name: Pivot
    also: [pivotal quantity]
    say: PIV-ut
    week: 15
    meaning: >-
      A function of the data and the parameter whose distribution depends on no unknown parameter,
      so that it yields both a test and a confidence interval.
    setup: |
      from coursestats import t_test
      from coursestats.examples import LAST_YEAR_MEAN, visits
      n, nu = visits.n, t_test(visits, LAST_YEAR_MEAN).df
    example: >-
      For $n = 36$ independent Normal visits, $(\bar X - \mu)/(S/\sqrt{n})$ has the t distribution with $\nu = 35$,
      whatever $\mu$ and $\sigma$ are.
    elsewhere: A pivotal quantity.

  - id: wald-test
    name: Wald test
    also: [Wald statistic, Wald z test]
    say: WAWLD test
    week: 15
    meaning: >-
      A large-sample test that divides an estimate's distance from the null value by its estimated standard error,
      and compares the result with the standard Normal curve.
    setup: |
      from coursestats import estimate_test, mean_se
      from coursestats.examples import LAST_YEAR_MEAN, visits
      test = estimate_test(visits.mean, mean_se(visits), null=LAST_YEAR_MEAN)
    example: The mean visit is \q{1.89}{test.statistic} estimated standard errors from last year's, so the two-sided p-value is \q{0.058}{test.p_value}.
    elsewhere: >-
      A large-sample z test. Some books square the statistic and use a chi-squared distribution, which gives the same p-value.
      The matching interval is the Wald interval.
