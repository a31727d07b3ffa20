topic: Working with data
entries:
  - id: data-frame
    name: Data frame
    also: [DataFrame, data table, data matrix, tidy data, spreadsheet]
    say: DAY-tuh fraym
    week: working-with-data
    meaning: A table with a row for each case, such as a person or a bird, and a named column for each variable that was recorded.
    setup: |
      from coursestats.tables import rows
      birds = rows("palmer_penguins")
    example: The penguins' data frame has \q{344}{len(birds)} rows and \q{8}{len(birds[0])} columns.
    elsewhere: A data matrix, or a data table. pandas calls it a `DataFrame`, and one of its columns a `Series`.

  - id: missing-value
    name: Missing value
    also: [missing data, NaN, NA, blank cells]
    say: MISS-ing VAL-yoo
    week: working-with-data
    meaning: A value that was not recorded, which a file shows by an empty cell or by a code.
    setup: |
      from coursestats.tables import rows
      unweighed = rows("palmer_penguins", body_mass_g="")
    example: The body mass is missing for \q{2}{len(unweighed)} of the Palmer penguins.
    elsewhere: pandas prints `NaN`, for "not a number", and R prints `NA`. An impossible number that stands for a missing value is a sentinel code.

  - id: median
    name: Median
    also: [middle value, second quartile, Q2, 50th percentile]
    say: MEE-dee-un
    week: working-with-data
    meaning: The middle value of the sorted data, or the average of the middle two if their number is even.
    setup: |
      from coursestats import quartiles
      from coursestats.examples import pilot_visits
    example: Visits of \q{52, 46, 58, 41 and 53}{pilot_visits.x} minutes have a median of \q{52}{quartiles(pilot_visits.x).median} minutes.
    elsewhere: The second quartile, or $\tilde x$. It is called resistant, or robust, because a few extreme values hardly move it.

  - id: quartile
    name: Quartiles
    also: [Q1, Q3, first quartile, third quartile, lower quartile, upper quartile, 25th percentile, 75th percentile]
    tex: Q_1,\ Q_3
    say: cue one, cue three
    week: working-with-data
    meaning: The values that lie a quarter and three quarters of the way through the sorted data.
    setup: |
      from coursestats import quartiles
      from coursestats.examples import pilot_visits
      Q_1, _, Q_3 = quartiles(pilot_visits.x)
    example: Visits of \q{52, 46, 58, 41 and 53}{pilot_visits.x} minutes have $Q_1 = 46$ and $Q_3 = 53$ minutes.
    elsewhere: >-
      The lower and upper quartiles. Many books and calculators take the median of each half of the data, which can give slightly different values.
      With the minimum, the median and the maximum, they make the five-number summary.

  - id: interquartile-range
    name: Interquartile range
    also: [IQR, middle 50%, middle half, midspread]
    tex: \mathrm{IQR}
    say: eye cue ar
    week: working-with-data
    meaning: The distance between the quartiles, which is the width of the middle half of the data.
    setup: |
      from coursestats import quartiles
      from coursestats.examples import pilot_visits
      IQR = quartiles(pilot_visits.x).iqr
    example: The pilot's visits have $\mathrm{IQR} = 53 - 46 = 7$ minutes.
    elsewhere: Medical papers often give the two quartiles themselves under this name.

  - id: outlier
    name: Outlier
    also: [extreme value, unusual value, anomaly]
    say: OWT-ly-er
    week: working-with-data
    meaning: A value far from the rest of the data, which may be an error or may be real.
    setup: |
      from coursestats.datasets import failure_hours
      x = sorted(failure_hours())
    example: One aircraft's air conditioning ran for \q{487}{x[-1]} hours without failing, and its next longest run was \q{230}{x[-2]} hours.
    elsewhere: Some books keep the word for a value beyond a box plot's fences.

  - id: fences
    name: Fences
    also: [Tukey's fences, inner fences, upper fence, lower fence]
    tex: \mathrm{Fences}
    say: FEN-siz
    week: working-with-data
    meaning: Two limits, one and a half interquartile ranges beyond the quartiles, outside which a box plot flags a value as a possible outlier.
    setup: |
      from coursestats import quartiles
      from coursestats.examples import pilot_visits
    example: The pilot's visits have fences at \q{35.5 and 63.5}{quartiles(pilot_visits.x).fences} minutes.
    elsewhere: Tukey's fences, or the inner fences.

  - id: histogram
    name: Histogram
    also: [bins, bin width, frequency distribution]
    say: HISS-tuh-gram
    week: working-with-data
    meaning: A plot that cuts the number line into bins, and draws a bar for the number of values in each.
    setup: |
      from coursestats.datasets import penguins
    example: In a histogram of the penguins' masses, the heights of the bars add up to \q{342}{len(penguins())} birds.
    elsewhere: Bins are also called classes, and counts frequencies. A density histogram scales the bars so that their total area is one.

  - id: skew
    name: Skew
    also: [skewness, skewed, right-skewed, left-skewed, positive skew, negative skew, long tail, asymmetry]
    say: skyoo
    week: working-with-data
    meaning: A lack of symmetry, named for the side of the longer tail, so that right-skewed data have a few values far above the rest.
    setup: |
      from coursestats import quartiles
      from coursestats.datasets import ontario
    example: The populations of Ontario's municipalities are right-skewed, with a mean of \q{34,142}{ontario().mean()} people and a median of \q{6,489}{quartiles(ontario()).median}.
    elsewhere: Right skew is also called positive skew, and left skew negative.

  - id: box-plot
    name: Box plot
    also: [box-and-whisker plot, box and whiskers, whiskers, five-number summary]
    say: BOKS plot
    week: working-with-data
    meaning: A plot with a box between the quartiles, a line at the median, whiskers out to the last values within the fences, and a dot for each value beyond.
    setup: |
      from coursestats import quartiles
      from coursestats.examples import pilot_visits
      cuts = quartiles(pilot_visits.x)
    example: The box for the pilot's visits runs from \q{46 to 53}{cuts.q1, cuts.q3} minutes.
    elsewhere: A box-and-whisker plot. Some books run the whiskers to the minimum and the maximum, and call ours a modified box plot.

  - id: scatter-plot
    name: Scatter plot
    also: [scatter diagram, scattergram, scatter graph, xy plot]
    say: SKAT-er plot
    week: working-with-data
    meaning: A plot of two numerical variables, one on each axis, with a dot for each case.
    setup: |
      from coursestats.datasets import penguins
    example: A scatter plot of the penguins' masses against their flipper lengths has \q{342}{len(penguins())} dots.
    elsewhere: A scatter diagram. "Mass against length" puts mass on the vertical axis.

  - id: normal-score
    name: Normal score
    also: [theoretical quantile, rankit]
    tex: \mathrm{NS}_i,\ i
    say: en ess sub eye, eye
    week: working-with-data
    meaning: Roughly where the $i$th smallest of $n$ standard Normal values would be expected to fall.
    setup: |
      from coursestats import normal_scores
      n = 5  # given
    example: The first Normal score in a sample of \q{five}{n} is \q{-1.28}{normal_scores(n)[0]}.
    elsewhere: A theoretical quantile. Programs differ slightly in the areas that they use.

  - id: q-q-plot
    name: Q–Q plot
    also: [Normal probability plot, Normal quantile plot, quantile–quantile plot, qqnorm, check normality, normality]
    say: cue cue plot
    week: working-with-data
    meaning: A plot of the sorted data against their Normal scores, on which a sample from a Normal population lies near a straight line.
    setup: |
      from coursestats import normal_scores
      from coursestats.examples import pilot_visits
      x = pilot_visits.x
    example: The pilot's shortest visit, \q{41}{min(x)} minutes, is plotted against the Normal score \q{-1.28}{normal_scores(len(x))[0]}.
    elsewhere: A Normal probability plot, or Normal quantile plot. The letters stand for quantile–quantile. Some programs swap the axes, which reverses the bends.
