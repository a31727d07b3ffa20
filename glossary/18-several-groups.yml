topic: Several groups
entries:
  - id: anova
    name: Analysis of variance (ANOVA)
    also: [ANOVA, one-way ANOVA, single-factor ANOVA, compare several means, compare three or more groups, compare more than two means]
    say: uh-NO-vuh
    week: several-groups
    meaning: >-
      A test of whether several populations have the same mean, which compares the variation between groups with the variation within them.
    setup: |
      from coursestats import one_way_anova
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      table = one_way_anova(feeds)
      alpha = 0.05  # given
    example: >-
      For chicks on \q{six}{len(feeds)} feeds, ANOVA \q{rejects}{table, alpha} the hypothesis that every feed gives the same mean weight.
    elsewhere: >-
      One-way or single-factor ANOVA, when one variable sorts the data into groups. That variable is the *factor*, and its values are *levels* or *treatments*.

  - id: number-of-groups
    name: Number of groups, and total size
    also: [number of groups, total sample size, number of treatments]
    tex: k,\ n_{\text{all}}
    say: kay; en all
    week: several-groups
    meaning: >-
      In an analysis of variance, how many groups are compared, and how many observations they hold in all.
    setup: |
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      k, n_all = len(feeds), sum(map(len, feeds.values()))
    example: >-
      The chicks' experiment has $k = 6$ feeds and $n_{\text{all}} = 71$ chicks.
    elsewhere: >-
      Also $I$ or $g$ for the groups, and $N$ or $n$ for the total. Outside ANOVA, this course uses $k$ for a count of successes.

  - id: grand-mean
    name: Grand mean
    also: [overall mean, x double bar]
    tex: \bar x_{\text{all}}
    say: ex bar all
    week: several-groups
    meaning: >-
      The mean of all the observations, whichever group they are in.
    setup: |
      import numpy as np
      from coursestats.datasets import chick_weights
      x_bar_all = np.concatenate(list(chick_weights().values())).mean()
    example: >-
      The chicks have $\bar x_{\text{all}} \approx 261.3$ grams.
    elsewhere: >-
      The overall mean, often written with two bars. It need not equal the plain average of the group means unless the groups are equal in size.

  - id: anova-sums-of-squares
    name: Sums of squares between and within groups
    also: [SSB, SSW, SST, SSG, SSTr, between-group sum of squares, within-group sum of squares, total sum of squares, treatment sum of squares, between-group variation, within-group variation]
    tex: \mathrm{SSB},\ \mathrm{SSW},\ \mathrm{SST}
    say: ess ess bee, ess ess double-you, ess ess tee
    week: several-groups
    meaning: >-
      Totals, over all the observations, of three squared distances: from group mean to grand mean (between), from value to group mean (within), and from value to grand mean (total).
    setup: |
      from coursestats import one_way_anova
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      table = one_way_anova(feeds)
      SSB, SSW = table.ss_between, table.ss_within
    example: >-
      The chicks have $\mathrm{SSB} \approx 231129$ and $\mathrm{SSW} \approx 195556$.
    elsewhere: >-
      Between is also SSG or SSTr, for groups or treatments. Within is also SSE, for error. Take care: some books use SST for treatments, not for the total.

  - id: mean-square
    name: Mean square
    also: [MSB, MSW, MSG, MSTr, MS, mean square between, mean square within]
    tex: \mathrm{MSB},\ \mathrm{MSW}
    say: em ess bee, em ess double-you
    week: several-groups
    meaning: >-
      A sum of squares divided by its degrees of freedom.
    setup: |
      from coursestats import one_way_anova
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      table = one_way_anova(feeds)
      SSW, MSW = table.ss_within, table.ms_within
    example: >-
      The chicks have $\mathrm{MSW} = \mathrm{SSW}/65 \approx 3009$.
    elsewhere: >-
      MSG or MSTr for between, and MSE for within. That MSE is not the mean squared error of an estimator.

  - id: f-statistic
    name: F statistic
    also: [F ratio, F value, F stat, variance ratio]
    tex: F
    say: eff
    week: several-groups
    meaning: >-
      The mean square between groups divided by the mean square within them. A large value is evidence that the population means differ.
    setup: |
      from coursestats import one_way_anova
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      table = one_way_anova(feeds)
      F, MSB, MSW = table.statistic, table.ms_between, table.ms_within
    example: >-
      The chicks have $F = \mathrm{MSB}/\mathrm{MSW} \approx 15.36$.
    elsewhere: >-
      The F ratio, or variance ratio.

  - id: f-distribution
    name: F distribution
    also: [Snedecor's F, Fisher–Snedecor distribution, F curve]
    say: eff distribution
    week: several-groups
    meaning: >-
      The null distribution of the F statistic for independent Normal data with equal spreads. It is skewed to the right, and has one number of degrees of freedom for the numerator and another for the denominator.
    setup: |
      from coursestats import one_way_anova
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      table = one_way_anova(feeds)
      from coursestats.distributions import f_quantile
      level = 0.95  # given
    example: >-
      With the chicks' \q{5 and 65}{table.df1, table.df2} degrees of freedom, \q{95\%}{level} of its area lies to the left of \q{2.36}{f_quantile(level, df1=table.df1, df2=table.df2)}.
    elsewhere: >-
      Snedecor's F, or the Fisher–Snedecor distribution. Many tables are labelled by the area to the right.

  - id: eta-squared
    name: Eta squared
    also: [ANOVA effect size, eta]
    tex: \eta^2
    say: AY-tuh squared
    week: several-groups
    meaning: >-
      The share of the total sum of squares that lies between the groups.
    setup: |
      from coursestats import one_way_anova
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      table = one_way_anova(feeds)
    example: >-
      The feeds account for \q{54\%}{table.eta_squared} of the variation in the chicks' weights.
    elsewhere: >-
      $R^2$. In small samples it tends to overstate the share in the population.

  - id: tukey-method
    name: Tukey's method
    also: [Tukey, Tukey's HSD, HSD, Tukey's test, honestly significant difference, Tukey–Kramer, post hoc test, pairwise comparisons]
    say: TOO-keez method
    week: several-groups
    meaning: >-
      Confidence intervals for the differences between all pairs of means, made wide enough that the confidence level applies to all of them together.
    setup: |
      from coursestats import tukey_intervals
      from coursestats.datasets import chick_weights
      level = 0.95  # given
      CI = tukey_intervals(chick_weights(), level)["sunflower", "soybean"]
    example: >-
      Among the chicks' \q{95\%}{level} intervals, sunflower minus soybean is \q{19 to 146}{CI} grams.
    elsewhere: >-
      Tukey's honestly significant difference (HSD); the Tukey–Kramer method, when the groups differ in size. It is one of the *post hoc* tests, and its intervals are called *simultaneous*.

  - id: studentized-range
    name: Studentized range
    also: [q statistic, qtukey, studentized range distribution]
    tex: q^*
    say: cue star
    week: several-groups
    meaning: >-
      The largest of several sample means minus the smallest, divided by the estimated standard error of one mean. Its critical value, $q^*$, sets the width of Tukey's intervals.
    setup: |
      from coursestats import one_way_anova
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      table = one_way_anova(feeds)
      from coursestats import studentized_range_quantile
      level = 0.95  # given
      q_star = studentized_range_quantile(level, means=len(feeds), df=table.df2)
    example: >-
      For the chicks' \q{six}{len(feeds)} means at \q{95\%}{level} confidence, $q^* \approx 4.153$.
    elsewhere: >-
      $q$ or $Q$; `qtukey` in R and `scipy.stats.studentized_range` in Python.

  - id: pooled-t-test
    name: Pooled t test
    also: [equal-variance t test, Student's two-sample t test, pooled two-sample t test, t test assuming equal variances]
    say: pooled tee test
    week: several-groups
    meaning: >-
      A test of whether two populations have the same mean, which assumes that they have the same spread and estimates it from both samples.
    setup: |
      from coursestats import pooled_t_test
      from coursestats.datasets import chick_weights
      feeds = chick_weights()
      t = pooled_t_test(feeds["meatmeal"], feeds["soybean"]).statistic
    example: >-
      Chicks on meatmeal against chicks on soybean give $t \approx 1.28$.
    elsewhere: >-
      Student's two-sample t test, or the equal-variance t test. It is what SciPy's `ttest_ind` does by default.

  - id: welch-anova
    name: Welch's F test
    also: [Welch's ANOVA, ANOVA with unequal variances, oneway.test]
    say: WEL-chiz eff test
    week: several-groups
    meaning: >-
      A test of whether several populations have the same mean, which lets their spreads differ.
    setup: |
      from coursestats import welch_anova
      from coursestats.datasets import chick_weights
      F = welch_anova(chick_weights()).statistic
    example: >-
      For the chicks, Welch's statistic is $F \approx 19.66$.
    elsewhere: >-
      Welch's ANOVA. It is what R's `oneway.test` does by default.
