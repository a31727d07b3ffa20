topic: Tables of counts
entries:
  - id: two-proportion-interval
    name: Interval for a difference of proportions
    also: [two-proportion z interval, 2-PropZInt, confidence interval for a difference of proportions, confidence interval for two proportions, risk difference, difference in proportions]
    week: tables-of-counts
    tex: \mathrm{CI} = \hat\pi_1 - \hat\pi_2 \pm z_{1-\alpha/2} \sqrt{\sum_{i=1}^{2} \hat\pi_i(1-\hat\pi_i)/n_i}
    symbols: [confidence-interval, sample-proportion, normal-quantile, significance-level, sample-size]
    holds: >-
      It estimates $\pi_1 - \pi_2$, from trials that are independent within and between two groups.
      The level is approximate; a common guide asks for at least ten successes and ten failures in each group.
    avoid: It covers too rarely when counts are small, and does not suit paired answers. Do not use the test's pooled standard error in it.
    derivation: >-
      Each sample proportion is roughly Normal, and the variances of independent estimates add.
      Put each group's sample proportion into its own variance.
      See [the lesson](/topics/tables-of-counts.qmd#difference).
    setup: |
      from coursestats import two_proportion_interval
      k_1, n_1, k_2, n_2 = 50, 100, 24, 120  # given
      level = 0.95  # given
      CI = two_proportion_interval(k_1, n_1, k_2, n_2, level)
    example: For \q{50 of 100}{k_1, n_1} against \q{24 of 120}{k_2, n_2}, at \q{95\%}{level}, $\mathrm{CI} \approx (0.179, 0.421)$.
    python: |
      from coursestats import two_proportion_interval
      two_proportion_interval(50, 100, 24, 120)
    scipy: |
      import numpy as np
      from scipy import stats
      n = np.array([100, 120])
      p = np.array([50, 24]) / n
      se = np.sqrt(np.sum(p * (1 - p) / n))
      stats.norm.interval(0.95, p[0] - p[1], se)
    related: [two-proportion-z-test, relative-risk-interval, odds-ratio-interval, se-of-difference]
    verify: |
      from coursestats import normal_quantile, two_proportion_interval
      for k_1, n_1, k_2, n_2, alpha in (38, 100, 21, 83, 0.05), (17, 61, 29, 70, 0.1), (14, 37, 11, 45, 0.01):
          at(CI=two_proportion_interval(k_1, n_1, k_2, n_2, 1 - alpha), alpha=alpha, z=normal_quantile,
             pi_hat=[k_1 / n_1, k_2 / n_2], n=[n_1, n_2])

  - id: relative-risk-interval
    name: Interval for a relative risk
    also: [confidence interval for a relative risk, risk ratio interval, log relative risk]
    week: tables-of-counts
    tex: \mathrm{CI} = \mathrm{RR} \, e^{\pm z_{1-\alpha/2} \sqrt{1/k_1 - 1/n_1 + 1/k_2 - 1/n_2}}
    symbols: [confidence-interval, relative-risk, normal-quantile, significance-level, count, sample-size]
    holds: >-
      It estimates $\pi_1/\pi_2$, from trials that are independent within and between two groups; $\mathrm{RR}$ is $\hat\pi_1/\hat\pi_2$.
      The level is approximate, and needs counts that are not small.
    avoid: >-
      It does not exist if a group has no successes.
      A case–control study, which picks people by their outcome, cannot estimate a risk; use the [odds ratio](/reference/index.qmd#odds-ratio-interval).
    derivation: >-
      A small change in $\hat\pi$ changes its logarithm by about that change divided by $\pi$.
      So $\log\hat\pi$ has a variance near $(1-\pi)/(n\pi)$, which we estimate by $1/k - 1/n$.
      Add the two groups' variances, form a Normal interval for the logarithm of the ratio, and exponentiate its ends.
      See [the lesson](/topics/tables-of-counts.qmd#relative-risk).
    setup: |
      from coursestats import relative_risk, relative_risk_interval
      from coursestats.datasets import salk_trial
      first, second = salk_trial("vaccinated"), salk_trial("placebo")
      level = 0.95  # given
      groups = first.k, first.n, second.k, second.n
      RR, CI = relative_risk(*groups), relative_risk_interval(*groups, level)
    example: For the Salk vaccine against its placebo, $\mathrm{RR} \approx 0.288$ and, at \q{95\%}{level}, $\mathrm{CI} \approx (0.195, 0.424)$.
    python: |
      from coursestats import relative_risk_interval
      relative_risk_interval(33, 200_745, 115, 201_229)
    scipy: |
      from scipy import stats
      stats.contingency.relative_risk(
          exposed_cases=33, exposed_total=200_745,
          control_cases=115, control_total=201_229,
      ).confidence_interval(0.95)
    related: [odds-ratio-interval, two-proportion-interval, vaccine-efficacy]
    verify: |
      from coursestats import normal_quantile, relative_risk, relative_risk_interval
      for k_1, n_1, k_2, n_2, alpha in (38, 100, 21, 83, 0.05), (17, 61, 29, 70, 0.1), (14, 37, 11, 45, 0.01):
          at(CI=relative_risk_interval(k_1, n_1, k_2, n_2, 1 - alpha), RR=relative_risk(k_1, n_1, k_2, n_2),
             alpha=alpha, z=normal_quantile, k_1=k_1, n_1=n_1, k_2=k_2, n_2=n_2)

  - id: odds-ratio-interval
    name: Interval for an odds ratio
    also: [confidence interval for an odds ratio, log odds ratio, Woolf's interval]
    week: tables-of-counts
    tex: \mathrm{CI} = \mathrm{OR} \, e^{\pm z_{1-\alpha/2} \sqrt{\sum_{i=1}^{4} 1/O_i}}
    symbols: [confidence-interval, odds-ratio, normal-quantile, significance-level, expected-count]
    holds: >-
      The $O_i$ are the four counts of a table of two groups by two outcomes, from independent trials.
      The level is approximate, and needs counts that are not small. It is also called Woolf's interval.
    avoid: It does not exist if a cell is empty. Unless the outcome is rare, do not read an odds ratio as a relative risk.
    derivation: >-
      In a large sample, the logarithm of a group's odds is roughly Normal, with a variance that we estimate by $1/k + 1/(n-k)$.
      Add the two groups' variances, form a Normal interval for the logarithm of the ratio, and exponentiate its ends.
      See [the lesson](/topics/tables-of-counts.qmd#odds-ratio).
    setup: |
      from coursestats import odds_ratio, odds_ratio_interval
      from coursestats.datasets import admissions
      (k_1, f_1), (k_2, f_2) = admissions()
      level = 0.95  # given
      groups = k_1, k_1 + f_1, k_2, k_2 + f_2
      OR, CI = odds_ratio(*groups), odds_ratio_interval(*groups, level)
    example: For admission to Berkeley, men against women, $\mathrm{OR} \approx 1.84$ and, at \q{95\%}{level}, $\mathrm{CI} \approx (1.62, 2.09)$.
    python: |
      from coursestats import odds_ratio_interval
      odds_ratio_interval(1198, 2691, 557, 1835)
    scipy: |
      from scipy import stats
      table = [[1198, 1493], [557, 1278]]
      # the default kind is "conditional"
      stats.contingency.odds_ratio(
          table, kind="sample"
      ).confidence_interval(0.95)
    related: [relative-risk-interval, two-proportion-interval, fisher-exact-test]
    verify: |
      from coursestats import normal_quantile, odds_ratio, odds_ratio_interval
      for k_1, n_1, k_2, n_2, alpha in (38, 100, 21, 83, 0.05), (17, 61, 29, 70, 0.1), (14, 37, 11, 45, 0.01):
          at(CI=odds_ratio_interval(k_1, n_1, k_2, n_2, 1 - alpha), OR=odds_ratio(k_1, n_1, k_2, n_2),
             alpha=alpha, z=normal_quantile, O=[k_1, n_1 - k_1, k_2, n_2 - k_2])

  - id: chi-squared-statistic
    name: Chi-squared statistic
    also: [chi-squared, chi-squared test, observed minus expected]
    week: tables-of-counts
    tex: \chi^2 = \sum_i (O_i - E_i)^2/E_i
    symbols: [chi-squared-statistic, expected-count]
    holds: >-
      The sum is over all cells, and each independent observation is counted in exactly one.
      Under $H_0$ it is roughly [chi-squared](/glossary/index.qmd#chi-squared-distribution), and the p-value is the area to its right; a common guide asks that every expected count be at least five.
      For goodness of fit, $E_i$ is $n$ times the cell's probability.
      The degrees of freedom are then the number of cells, less one, less the number of parameters estimated from the data.
    avoid: >-
      Never compute it from percentages. It measures evidence, not the size of a difference.
      With small expected counts, merge categories or use an exact test.
    derivation: >-
      A large count is roughly Normal, with a standard deviation near $\sqrt{E_i}$ when its cell holds a small share of the data.
      So the statistic is like a sum of squared standard Normal variables. Fixed totals and estimated parameters leave fewer of them free.
      See [the lesson](/topics/tables-of-counts.qmd#statistic).
    setup: |
      from coursestats import goodness_of_fit
      counts, chances = [30, 30, 40], [0.25, 0.25, 0.5]  # given
      test = goodness_of_fit(counts, chances)
      chi, nu, p = test.statistic ** 0.5, test.df, test.p_value
    example: Counts of \q{30, 30 and 40}{counts}, where \q{25, 25 and 50}{test.expected} are expected, give $\chi^2 = 1 + 1 + 2 = 4$. With $\nu = 2$, $p \approx 0.135$.
    python: |
      from coursestats import goodness_of_fit
      goodness_of_fit(
          [30, 30, 40], [0.25, 0.25, 0.5]
      ).p_value
    scipy: |
      from scipy import stats
      # f_exp takes counts, not probabilities
      stats.chisquare(
          [30, 30, 40], f_exp=[25, 25, 50]
      ).pvalue
    related: [independence-degrees-of-freedom, two-proportion-z-test, fisher-exact-test]
    verify: |
      from coursestats import goodness_of_fit
      for O, chances in ([18, 23, 19], [0.3, 0.32, 0.38]), ([36, 35, 42, 37], [0.33, 0.19, 0.29, 0.19]), ([7, 30], [0.4, 0.6]):
          at({r"\chi^2": goodness_of_fit(O, chances).statistic}, O=O, E=[sum(O) * each for each in chances])

  - id: independence-degrees-of-freedom
    name: Degrees of freedom of a two-way table
    also: [chi-squared degrees of freedom, degrees of freedom of a contingency table, (r − 1)(c − 1)]
    week: tables-of-counts
    tex: \nu = (\mathrm{rows} - 1)(\mathrm{cols} - 1)
    symbols: [degrees-of-freedom, two-way-table]
    holds: >-
      It is for the [chi-squared statistic](/reference/index.qmd#chi-squared-statistic) in a test of independence or of homogeneity.
      There a cell's expected count is its row total times its column total, divided by $n$.
    avoid: Do not count the totals as a row or a column, nor a row or column that is empty.
    derivation: >-
      The expected counts have the same totals as the observed ones.
      Given those totals, the last row and the last column follow from the other cells.
      See [the lesson](/topics/tables-of-counts.qmd#independence).
    setup: |
      from coursestats import independence_test
      table = [[19, 22, 33], [38, 31, 23]]  # given
      nu = independence_test(table).df
    example: A table with \q{two}{len(table)} rows and \q{three}{len(table[0])} columns has $\nu = (2 - 1)(3 - 1) = 2$.
    python: |
      from coursestats import independence_test
      independence_test([[19, 22, 33], [38, 31, 23]]).df
    scipy: |
      from scipy import stats
      table = [[19, 22, 33], [38, 31, 23]]
      stats.chi2_contingency(table).dof
    related: [chi-squared-statistic, fisher-exact-test]
    verify: |
      import numpy as np
      from coursestats import independence_test
      for rows, cols in (2, 5), (4, 3), (6, 7):
          at(nu=independence_test(np.full((rows, cols), 9)).df, rows=rows, cols=cols)
