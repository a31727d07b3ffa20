topic: Reporting a study
entries:
  - id: standardized-effect
    name: Standardized difference of two means
    also: [Cohen's d, standardized mean difference, SMD]
    week: 14
    tex: \mathrm{SMD} = \frac{\bar x_1 - \bar x_2}{\sqrt{\frac{(n_1-1)s_1^2 + (n_2-1)s_2^2}{n_1 + n_2 - 2}}}
    symbols: [standardized-effect, sample-mean, sample-sd, sample-size, pooled-sd]
    holds: >-
      The two groups are independent, and their populations share one $\sigma$. It then estimates $\delta/\sigma$.
      For Normal populations it is biased away from zero, though only slightly unless the groups are small.
    avoid: >-
      Do not let it replace the difference in its own units, with an [interval](/reference/index.qmd#welch-interval).
      The same difference looks larger in a less varied population, and if the two spreads differ much, no one standard deviation describes both.
    derivation: >-
      Each sample variance estimates $\sigma^2$, so average the two, weighted by their degrees of freedom.
      The square root of that average is the pooled standard deviation, and dividing by it cancels the units.
      See [week 14](/weeks/14-project-workshop.qmd#size).
    setup: |
      from coursestats import standardized_effect
      from coursestats.examples import with_workshop as first, without_workshop as second
      SMD = standardized_effect(first, second)
    example: >-
      Visits average \q{52.4}{first.mean} minutes with the workshop and \q{45.1}{second.mean} without it,
      and each group's standard deviation is \q{10}{first.sd} minutes.
      So $\mathrm{SMD} = (52.4 - 45.1)/10 = 0.73$ standard deviations.
    python: |
      from coursestats import standardized_effect
      from coursestats.examples import control_minutes, workshop_minutes
      standardized_effect(workshop_minutes, control_minutes)
    scipy: |
      import numpy as np
      n, sd = np.array([20, 20]), np.array([10, 10])
      pooled = np.average(sd**2, weights=n - 1)
      (52.4 - 45.1) / np.sqrt(pooled)
    related: [welch-interval, pooled-t-statistic, two-group-sample-size]
    verify: |
      from coursestats import Summary, standardized_effect
      for x, y in ((20, 52.4, 9), (14, 45.1, 12)), ((5, 1.3, 0.7), (9, 2.9, 3.1)), ((13, 8, 4.5), (7, 6.6, 1.7)):
          x, y = Summary(*x), Summary(*y)
          at(SMD=standardized_effect(x, y), x_bar_1=x.mean, x_bar_2=y.mean, s_1=x.sd, s_2=y.sd, n_1=x.n, n_2=y.n)
