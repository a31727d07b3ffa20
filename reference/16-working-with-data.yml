topic: Working with data
entries:
  - id: interquartile-range
    name: Interquartile range
    also: [IQR]
    week: working-with-data
    tex: \mathrm{IQR} = Q_3 - Q_1
    symbols: [interquartile-range, quartile]
    holds: It describes the spread of any sample of numbers, in their own units. A few extreme values hardly change it.
    avoid: Books and programs find quartiles by different rules, so their answers can differ in a small sample. It says nothing about the tails.
    derivation: >-
      This is a definition. Sort the data, and take the values a quarter and three quarters of the way from the first position to the last.
      See [working with data](/topics/working-with-data.qmd#quartiles).
    setup: |
      from coursestats import quartiles
      from coursestats.datasets import failure_hours
      cuts = quartiles(failure_hours())
      Q_1, Q_3, IQR = cuts.q1, cuts.q3, cuts.iqr
    example: One aircraft's times between failures have $Q_1 = 15.25$ and $Q_3 = 107.5$ hours, so $\mathrm{IQR} = 107.5 - 15.25 = 92.25$ hours.
    python: |
      from coursestats import quartiles
      from coursestats.datasets import failure_hours
      quartiles(failure_hours()).iqr
    scipy: |
      from scipy import stats
      x = [3, 5, 7, 18, 43, 85, 91, 98, 100, 130,
           230, 487]
      stats.iqr(x)
    related: [outlier-fences, sample-variance]
    verify: |
      from coursestats import quartiles
      for x in [52, 46, 58, 41, 53], [3, 5, 18, 43, 98, 230], [-1.6, 0.7, 0.8, 3.4]:
          cuts = quartiles(x)
          at(IQR=cuts.iqr, Q_1=cuts.q1, Q_3=cuts.q3)

  - id: outlier-fences
    name: Box plot fences
    also: [1.5 IQR rule, 1.5 × IQR, outlier rule, outlier formula, outlier test]
    week: working-with-data
    tex: \mathrm{Fences} = (Q_1 - 1.5\,\mathrm{IQR}, Q_3 + 1.5\,\mathrm{IQR})
    symbols: [fences, quartile, interquartile-range]
    holds: It flags values that deserve a second look, in any sample of numbers.
    avoid: A flagged value need not be an error, so do not delete it for that reason. Large samples and skewed samples usually have some.
    derivation: >-
      This is a convention. The fences are built from the quartiles so that the extreme values themselves hardly move them.
      See [working with data](/topics/working-with-data.qmd#box-plots).
    setup: |
      from coursestats import quartiles
      from coursestats.datasets import failure_hours
      cuts = quartiles(failure_hours())
      Q_1, Q_3, Fences = cuts.q1, cuts.q3, cuts.fences
    example: One aircraft's times between failures have $Q_1 = 15.25$ and $Q_3 = 107.5$ hours, so $\mathrm{Fences} \approx (-123.1, 245.9)$ hours.
    python: |
      from coursestats import quartiles
      from coursestats.datasets import failure_hours
      quartiles(failure_hours()).fences
    scipy: |
      import numpy as np
      from scipy import stats
      x = [3, 5, 7, 18, 43, 85, 91, 98, 100, 130,
           230, 487]
      q1, q3 = np.quantile(x, [0.25, 0.75])
      reach = 1.5 * stats.iqr(x)
      q1 - reach, q3 + reach
    related: [interquartile-range, normal-score]
    verify: |
      from coursestats import quartiles
      for x in [52, 46, 58, 41, 53], [3, 5, 18, 43, 98, 230], [-1.6, 0.7, 0.8, 3.4]:
          cuts = quartiles(x)
          at(Fences=cuts.fences, IQR=cuts.iqr, Q_1=cuts.q1, Q_3=cuts.q3)

  - id: normal-score
    name: Normal score
    also: [theoretical quantile]
    week: working-with-data
    tex: \mathrm{NS}_i = z_{(i - 0.5)/n}
    symbols: [normal-score, normal-quantile, sample-size]
    holds: Plotted against these scores, a sorted sample from a Normal population lies near a line with intercept $\mu$ and slope $\sigma$.
    avoid: Small Normal samples stray from the line by chance, most of all at the ends. A straight plot says nothing about independence or bias.
    derivation: >-
      Cut the standard Normal curve into $n$ slices of equal area, and take the point that halves the area of the $i$th slice.
      See [working with data](/topics/working-with-data.qmd#q-q).
    setup: |
      from coursestats import normal_quantile as z, normal_scores
      n = 5  # given
      NS = normal_scores(n)
    example: With $n = 5$, the second of the sorted values has $\mathrm{NS}_2 = z_{0.3} \approx -0.524$.
    python: |
      from coursestats import normal_scores
      normal_scores(5)[1]
    scipy: |
      from scipy import stats
      i, n = 2, 5
      # stats.probplot uses slightly other scores
      stats.norm.ppf((i - 0.5) / n)
    related: [normal-density, outlier-fences]
    verify: |
      from coursestats import normal_quantile, normal_scores
      for i, n in (2, 5), (9, 11), (4, 13):
          at(NS=normal_scores(n), i=i, n=n, z=normal_quantile)
