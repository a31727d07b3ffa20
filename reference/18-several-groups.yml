topic: Several groups
entries:
  - id: anova-sums
    name: ANOVA sums of squares
    also: [ANOVA table, SSB, SSW, partition of the sum of squares]
    week: several-groups
    tex: \begin{aligned} \mathrm{SSB} &= \textstyle\sum_{i=1}^{k} n_i (\bar x_i - \bar x_{\text{all}})^2 \\ \mathrm{SSW} &= \textstyle\sum_{i=1}^{k} (n_i - 1) s_i^2 \end{aligned}
    symbols: [anova-sums-of-squares, number-of-groups, sample-size, sample-mean, grand-mean, sample-sd]
    holds: >-
      For any data in groups, these measure the variation between the groups and within them.
      They add up to the total sum of squares.
    avoid: >-
      The grand mean is the mean of all the observations.
      Do not use the plain average of the group means when the sizes differ.
    derivation: >-
      Split each value's distance from the grand mean at its own group's mean, square, and add.
      The cross terms vanish, because deviations from a mean add up to zero.
      See [the lesson](/topics/several-groups.qmd#identity).
    setup: |
      from coursestats import one_way_anova
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      table = one_way_anova(feeds)
      SSB, SSW = table.ss_between, table.ss_within
    example: The chicks on \q{six}{len(feeds)} feeds have $\mathrm{SSB} \approx 231129$ and $\mathrm{SSW} \approx 195556$.
    python: |
      from coursestats import one_way_anova
      from coursestats.datasets import chick_weights
      one_way_anova(chick_weights()).ss_between
    scipy: |
      import numpy as np
      feeds = [
          [179, 160, 136, 227, 217, 168, 108, 124,
           143, 140],  # horsebean
          [309, 229, 181, 141, 260, 203, 148, 169,
           213, 257, 244, 271],  # linseed
          [243, 230, 248, 327, 329, 250, 193, 271,
           316, 267, 199, 171, 158, 248],  # soybean
          [423, 340, 392, 339, 341, 226, 320, 295,
           334, 322, 297, 318],  # sunflower
          [325, 257, 303, 315, 380, 153, 263, 242,
           206, 344, 258],  # meatmeal
          [368, 390, 379, 260, 404, 318, 352, 359,
           216, 222, 283, 332],  # casein
      ]
      grand = np.concatenate(feeds).mean()
      sum(len(x) * (np.mean(x) - grand) ** 2
          for x in feeds)
    related: [anova-f-test, sample-variance, coefficient-of-determination]
    verify: |
      from statistics import mean, stdev
      from algebra.several_groups import STUDIES
      from coursestats import one_way_anova
      for groups in STUDIES:
          table = one_way_anova(groups)
          at(SSB=table.ss_between, SSW=table.ss_within, k=len(groups), n=[*map(len, groups)],
             x_bar=[*map(mean, groups)], s=[*map(stdev, groups)], x_bar_all=mean(sum(groups, [])))

  - id: anova-f-test
    name: F statistic of one-way ANOVA
    also: [F test, ANOVA F test, ANOVA, MSB/MSW, f_oneway]
    week: several-groups
    tex: F = \frac{\mathrm{SSB}/(k - 1)}{\mathrm{SSW}/(n_{\text{all}} - k)}
    symbols: [f-statistic, anova-sums-of-squares, number-of-groups]
    holds: >-
      It tests whether several populations have the same mean, from independent observations with equal spreads.
      The p-value is the area to its right under the F distribution whose degrees of freedom are the two divisors.
      That is exact for Normal populations, and otherwise approximate with large groups.
    avoid: >-
      With unequal spreads, above all in groups of unequal size, use [Welch's F test](/glossary/index.qmd#welch-anova).
      It is not for repeated measurements of the same subjects, and it does not say which means differ.
    derivation: >-
      If the means are equal, the top and the bottom both estimate the common variance.
      Differences between the means tend to raise only the top.
      See [the lesson](/topics/several-groups.qmd#f-statistic).
    setup: |
      from coursestats import one_way_anova
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      table = one_way_anova(feeds)
      SSB, SSW, F = table.ss_between, table.ss_within, table.statistic
    example: For the chicks, $F = \frac{\mathrm{SSB}/5}{\mathrm{SSW}/65} \approx 15.36$.
    python: |
      from coursestats import one_way_anova
      from coursestats.datasets import chick_weights
      one_way_anova(chick_weights()).statistic
    scipy: |
      from scipy import stats
      feeds = [
          [179, 160, 136, 227, 217, 168, 108, 124,
           143, 140],  # horsebean
          [309, 229, 181, 141, 260, 203, 148, 169,
           213, 257, 244, 271],  # linseed
          [243, 230, 248, 327, 329, 250, 193, 271,
           316, 267, 199, 171, 158, 248],  # soybean
          [423, 340, 392, 339, 341, 226, 320, 295,
           334, 322, 297, 318],  # sunflower
          [325, 257, 303, 315, 380, 153, 263, 242,
           206, 344, 258],  # meatmeal
          [368, 390, 379, 260, 404, 318, 352, 359,
           216, 222, 283, 332],  # casein
      ]
      stats.f_oneway(*feeds).statistic
    related: [anova-sums, tukey-interval, pooled-t-statistic]
    verify: |
      from algebra.several_groups import STUDIES
      from coursestats import one_way_anova
      for groups in STUDIES:
          table = one_way_anova(groups)
          at(F=table.statistic, SSB=table.ss_between, SSW=table.ss_within,
             k=len(groups), n_all=sum(map(len, groups)))

  - id: tukey-interval
    name: Tukey's interval
    also: [Tukey's HSD interval, Tukey confidence interval, simultaneous intervals]
    week: several-groups
    tex: \mathrm{CI} = \bar x_i - \bar x_j \pm q^* s_{\text{pool}} \sqrt{(1/n_i + 1/n_j)/2}
    symbols: [confidence-interval, sample-mean, studentized-range, pooled-sd, sample-size]
    holds: >-
      The observations are independent and Normal, with equal spreads, and $s_{\text{pool}}$ is the square root of the mean square within all the groups.
      The level is the chance that the intervals for all the pairs contain their differences.
      It is exact for groups of equal size; otherwise the coverage is at least the level.
    avoid: >-
      With unequal spreads, the intervals are too short for the noisy groups and too long for the others.
      For a single comparison that was chosen in advance, they are wider than necessary.
    derivation: >-
      With equal sizes, every interval covers exactly when the largest error in a mean minus the smallest is within the margin.
      That range, in standard errors of one mean, is the studentized range.
      See [the lesson](/topics/several-groups.qmd#tukey).
    setup: |
      from coursestats import tukey_intervals
      from coursestats.datasets import chick_weights
      level = 0.95  # given
      CI = tukey_intervals(chick_weights(), level)["sunflower", "soybean"]
    example: At \q{95\%}{level} confidence, the chicks' mean on sunflower minus their mean on soybean has $\mathrm{CI} \approx (19, 146)$ grams.
    python: |
      from coursestats import tukey_intervals
      from coursestats.datasets import chick_weights
      tukey_intervals(chick_weights())["sunflower", "soybean"]
    scipy: |
      from scipy import stats
      feeds = [
          [179, 160, 136, 227, 217, 168, 108, 124,
           143, 140],  # horsebean
          [309, 229, 181, 141, 260, 203, 148, 169,
           213, 257, 244, 271],  # linseed
          [243, 230, 248, 327, 329, 250, 193, 271,
           316, 267, 199, 171, 158, 248],  # soybean
          [423, 340, 392, 339, 341, 226, 320, 295,
           334, 322, 297, 318],  # sunflower
          [325, 257, 303, 315, 380, 153, 263, 242,
           206, 344, 258],  # meatmeal
          [368, 390, 379, 260, 404, 318, 352, 359,
           216, 222, 283, 332],  # casein
      ]
      result = stats.tukey_hsd(*feeds)
      low, high = result.confidence_interval(0.95)
      low[3, 2], high[3, 2]  # sunflower - soybean
    related: [anova-f-test, bonferroni-adjustment, pooled-t-statistic]
    verify: |
      from scipy import stats
      from algebra.several_groups import STUDIES, tables
      from coursestats import tukey_intervals
      for groups, point, (i, j) in zip(STUDIES, tables(), [(2, 1), (1, 3), (5, 2)]):
          quantile = stats.studentized_range.ppf(0.9, point["k"], point["nu_2"])
          at({"q^*": quantile}, CI=tukey_intervals(groups, 0.9)[i - 1, j - 1], i=i, j=j,
             x_bar=point["x_bar"], n=point["n"], s_pool=point["MSW"] ** 0.5)

  - id: pooled-t-statistic
    name: Pooled t statistic
    also: [pooled t test, equal-variance t statistic]
    week: several-groups
    tex: t = \frac{\bar x_1 - \bar x_2}{s_{\text{pool}} \sqrt{1/n_1 + 1/n_2}}
    symbols: [t-statistic, sample-mean, pooled-sd, sample-size]
    holds: >-
      It tests whether two populations with the same spread have the same mean, from independent observations.
      For Normal populations its null distribution is t, with two fewer degrees of freedom than there are observations.
    avoid: >-
      If the spreads may differ, use [Welch's test](/reference/index.qmd#welch-t-test).
      Pooling is most misleading when the sizes differ too.
    derivation: >-
      The variances of independent means add, and both are estimated from the pooled standard deviation.
      The square of $t$ is the F statistic for the two groups.
      See [the lesson](/topics/several-groups.qmd#pooled).
    setup: |
      from coursestats import pooled_t_test
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      test = pooled_t_test(feeds["meatmeal"], feeds["soybean"])
      t, nu, p = test.statistic, test.df, test.p_value
    example: Chicks on meatmeal against chicks on soybean give $t \approx 1.28$, with $\nu = 23$ and a two-sided $p \approx 0.21$.
    python: |
      from coursestats import pooled_t_test
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      pooled_t_test(feeds["meatmeal"], feeds["soybean"]).statistic
    scipy: |
      from scipy import stats
      meatmeal = [325, 257, 303, 315, 380, 153,
                  263, 242, 206, 344, 258]
      soybean = [243, 230, 248, 327, 329, 250, 193,
                 271, 316, 267, 199, 171, 158, 248]
      test = stats.ttest_ind(
          meatmeal, soybean, equal_var=True
      )
      test.statistic
    related: [welch-t-test, anova-f-test, standardized-effect]
    verify: |
      from statistics import mean, variance
      from algebra.several_groups import STUDIES
      from coursestats import pooled_t_test
      for x, y, *_ in STUDIES:
          squares = (len(x) - 1) * variance(x) + (len(y) - 1) * variance(y)
          at(t=pooled_t_test(x, y).statistic, x_bar_1=mean(x), x_bar_2=mean(y),
             n_1=len(x), n_2=len(y), s_pool=(squares / (len(x) + len(y) - 2)) ** 0.5)
