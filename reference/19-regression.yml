topic: Correlation and regression
entries:
  - id: pearson-correlation
    name: Sample correlation
    also: [correlation, correlation coefficient, Pearson's r]
    week: regression
    tex: r = S_{xy}/\sqrt{S_{xx} S_{yy}}
    symbols: [sample-correlation, sums-of-products, explanatory-variable, response-variable]
    holds: >-
      The data are pairs of numbers, and neither variable is constant.
    avoid: >-
      It measures only straight-line association, and one outlier can change it greatly. It does not show causation.
    derivation: >-
      The products of the deviations have a positive total when the variables rise together.
      Dividing by the square root cancels the units, and keeps the result between minus one and one.
      See [regression](/topics/regression.qmd#correlation).
    setup: |
      from coursestats import least_squares, sample_correlation
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      r, S_xx, S_xy, S_yy = sample_correlation(x, y), fit.s_xx, fit.s_xy, fit.s_yy
      problems = [1, 3, 4, 5, 7]  # given
      minutes = [23, 46, 42, 46, 63]  # given, in minutes
    example: >-
      The Gentoo penguins' flipper length and mass have $r = S_{xy}/\sqrt{S_{xx} S_{yy}} \approx 0.703$.
      The lesson's [made-up visits](/topics/regression.qmd#correlation), which the code uses, have a correlation of \q{0.940}{sample_correlation(problems, minutes)}.
    python: |
      from coursestats import sample_correlation
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      sample_correlation(x, y)
    scipy: |
      from scipy import stats
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      stats.pearsonr(x, y).statistic
    related: [least-squares, coefficient-of-determination, slope-t-test]
    verify: |
      from algebra.regression import PAIRS
      from coursestats import least_squares, sample_correlation
      for x, y in PAIRS:
          fit = least_squares(x, y)
          at(r=sample_correlation(x, y), S_xx=fit.s_xx, S_xy=fit.s_xy, S_yy=fit.s_yy)

  - id: least-squares
    name: Least-squares line
    also: [regression line, line of best fit, OLS, slope, intercept, slope and intercept, b0, b1, LinReg, regression equation]
    week: regression
    tex: \hat\beta_1 = S_{xy}/S_{xx}, \quad \hat\beta_0 = \bar y - \hat\beta_1 \bar x
    symbols: [least-squares-line, sums-of-products, explanatory-variable, response-variable, sample-mean]
    holds: >-
      The $x$ values are not all equal.
      With independent Normal errors of equal spread, these are also the maximum likelihood estimates.
    avoid: >-
      Plot the data first: a curve or one influential point can make the line misleading. Do not rely on it outside the range of $x$.
    derivation: >-
      Differentiate the sum of squared residuals with respect to the intercept and to the slope, and set both derivatives to zero.
      See [regression](/topics/regression.qmd#derivation).
    setup: |
      from coursestats import least_squares
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      beta_hat_0, beta_hat_1, S_xx, S_xy = fit.intercept, fit.slope, fit.s_xx, fit.s_xy
      problems = [1, 3, 4, 5, 7]  # given
      minutes = [23, 46, 42, 46, 63]  # given, in minutes
      five = least_squares(problems, minutes)
    example: >-
      For the Gentoo penguins, $S_{xy} \approx 280252$ and $S_{xx} \approx 5131$, so $\hat\beta_1 \approx 54.6$ grams per millimetre, and $\hat\beta_0 \approx -6787$ grams.
      The lesson's [made-up visits](/topics/regression.qmd#correlation), which the code uses, give a slope of \q{6}{five.slope} and an intercept of \q{20}{five.intercept}.
    python: |
      from coursestats import least_squares
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      fit = least_squares(x, y)
      fit.slope, fit.intercept
    scipy: |
      from scipy import stats
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      fit = stats.linregress(x, y)
      fit.slope, fit.intercept
    related: [pearson-correlation, slope-interval, slope-t-test, coefficient-of-determination]
    verify: |
      from algebra.regression import PAIRS
      from coursestats import least_squares
      for x, y in PAIRS:
          fit = least_squares(x, y)
          at(beta_hat_0=fit.intercept, beta_hat_1=fit.slope, S_xx=fit.s_xx, S_xy=fit.s_xy, x_bar=fit.x_mean, y_bar=fit.y_mean)

  - id: coefficient-of-determination
    name: R squared
    also: [coefficient of determination, R2]
    week: regression
    tex: R^2 = 1 - \mathrm{SSE}/S_{yy}
    symbols: [r-squared, residual-sum-of-squares, sums-of-products, response-variable]
    holds: >-
      The line is fitted by least squares, with an intercept, and $y$ is not constant.
    avoid: >-
      A high value does not show that a line is the right shape, or that predictions are precise enough to use.
    derivation: >-
      Predicting $\bar y$ for every case leaves a squared error of $S_{yy}$, and the line leaves $\mathrm{SSE}$. This is the share that the line removes.
      See [regression](/topics/regression.qmd#r-squared).
    setup: |
      from coursestats import least_squares
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      R, SSE, S_yy = fit.r_squared**0.5, fit.sse, fit.s_yy
      problems = [1, 3, 4, 5, 7]  # given
      minutes = [23, 46, 42, 46, 63]  # given, in minutes
      five = least_squares(problems, minutes)
    example: >-
      For the Gentoo penguins, $\mathrm{SSE}/S_{yy} \approx 0.506$, so $R^2 \approx 0.494$.
      The lesson's [made-up visits](/topics/regression.qmd#correlation), which the code uses, give \q{0.885}{five.r_squared}.
    python: |
      from coursestats import least_squares
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      least_squares(x, y).r_squared
    scipy: |
      from scipy import stats
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      stats.linregress(x, y).rvalue ** 2
    related: [pearson-correlation, least-squares, anova-sums]
    verify: |
      from algebra.regression import PAIRS
      from coursestats import least_squares
      for x, y in PAIRS:
          fit = least_squares(x, y)
          at({"R^2": fit.r_squared}, SSE=fit.sse, S_yy=fit.s_yy)

  - id: slope-t-test
    name: t test for a slope
    also: [regression t test, test of the slope, LinRegTTest, is the slope significant, standard error of the slope, test for a correlation]
    week: regression
    tex: t = \hat\beta_1 \sqrt{S_{xx}}/s_e, \quad \nu = n - 2
    symbols: [t-statistic, least-squares-line, sums-of-products, explanatory-variable, residual-sd, degrees-of-freedom, sample-size]
    holds: >-
      The mean of $y$ is a straight line in $x$, and the errors are independent and Normal, with the same standard deviation at every $x$.
      The null hypothesis is a slope of zero, which is also a correlation of zero.
    avoid: >-
      A large p-value does not rule out a curved relationship, and a small one does not show causation.
    derivation: >-
      The slope's estimated standard error is $s_e/\sqrt{S_{xx}}$. Divide the fitted slope by it.
      Estimating the intercept and the slope uses up two degrees of freedom.
      See [regression](/topics/regression.qmd#slope-test).
    setup: |
      from coursestats import least_squares, slope_test
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      test = slope_test(x, y)
      t, nu, beta_hat_1 = test.statistic, test.df, fit.slope
      problems = [1, 3, 4, 5, 7]  # given
      minutes = [23, 46, 42, 46, 63]  # given, in minutes
    example: >-
      The Gentoo penguins' slope of $\hat\beta_1 \approx 54.6$ has a standard error of \q{5.03}{fit.slope_se}, so $t \approx 10.9$ with $\nu = 121$.
      The lesson's [made-up visits](/topics/regression.qmd#correlation), which the code uses, give a statistic of \q{4.79}{slope_test(problems, minutes).statistic}.
    python: |
      from coursestats import slope_test
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      slope_test(x, y).statistic
    scipy: |
      from scipy import stats
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      fit = stats.linregress(x, y)
      fit.slope / fit.stderr  # p is fit.pvalue
    related: [slope-interval, least-squares, pearson-correlation]
    verify: |
      from algebra.regression import PAIRS
      from coursestats import least_squares, slope_test
      for x, y in PAIRS:
          fit = least_squares(x, y)
          at(t=slope_test(x, y).statistic, nu=slope_test(x, y).df, n=fit.n, beta_hat_1=fit.slope, S_xx=fit.s_xx, s_e=fit.residual_sd)

  - id: slope-interval
    name: Interval for a slope
    also: [confidence interval for a slope, LinRegTInt, confidence interval for a regression coefficient]
    week: regression
    tex: \mathrm{CI} = \hat\beta_1 \pm t_{n-2, 1-\alpha/2} \, s_e/\sqrt{S_{xx}}
    symbols: [confidence-interval, least-squares-line, sums-of-products, explanatory-variable, t-quantile, confidence-level, sample-size, residual-sd]
    holds: >-
      The mean of $y$ is a straight line in $x$, and the errors are independent and Normal, with the same standard deviation at every $x$.
      In a large sample with no point of high leverage, the errors need not be Normal.
    avoid: >-
      Unequal spread, or observations that come in clusters, can make it too narrow in a sample of any size.
    derivation: >-
      The fitted slope is a weighted sum of the responses, so it is Normal, with standard error $\sigma/\sqrt{S_{xx}}$.
      Putting $s_e$ for $\sigma$ calls for a $t$ critical value.
      See [regression](/topics/regression.qmd#slope-interval).
    setup: |
      from coursestats import slope_interval
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      level = 0.95  # given
      CI = slope_interval(x, y, level)
      problems = [1, 3, 4, 5, 7]  # given
      minutes = [23, 46, 42, 46, 63]  # given, in minutes
      small = slope_interval(problems, minutes, level)  # in minutes
    example: >-
      For the Gentoo penguins, at \q{95\%}{level} confidence, $\mathrm{CI} \approx (44.7, 64.6)$ grams per millimetre.
      The lesson's [made-up visits](/topics/regression.qmd#correlation), which the code uses, give \q{2.02 to 9.98}{small} minutes for each extra problem.
    python: |
      from coursestats import slope_interval
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      slope_interval(x, y)
    scipy: |
      from scipy import stats
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      fit = stats.linregress(x, y)
      df = len(x) - 2
      stats.t.interval(
          0.95, df, fit.slope, fit.stderr
      )
    related: [slope-t-test, least-squares, mean-response-interval]
    verify: |
      from algebra.regression import PAIRS
      from coursestats import least_squares, slope_interval
      from scipy import stats
      t = lambda nu, q: stats.t.ppf(q, nu)
      for (x, y), alpha in zip(PAIRS, (0.05, 0.13, 0.007)):
          fit = least_squares(x, y)
          at(t=t, alpha=alpha, n=fit.n, beta_hat_1=fit.slope, s_e=fit.residual_sd, S_xx=fit.s_xx, CI=slope_interval(x, y, 1 - alpha))

  - id: mean-response-interval
    name: Interval for a mean response
    also: [confidence interval for a mean response, confidence band]
    week: regression
    tex: \mathrm{CI} = \hat y \pm t_{n-2, 1-\alpha/2} \, s_e \sqrt{h}
    symbols: [confidence-interval, fitted-value, leverage, t-quantile, confidence-level, sample-size, residual-sd]
    holds: >-
      The mean of $y$ is a straight line in $x$, and the errors are independent and Normal, with the same standard deviation at every $x$.
      Here $\hat y$ is the fitted value at $x_0$, and $h$ is $1/n + (x_0 - \bar x)^2/S_{xx}$.
    avoid: >-
      It is far too narrow for one new observation. Outside the range of the data, the line itself may be wrong.
    derivation: >-
      The fitted value is $\bar y$ plus the slope times $x_0 - \bar x$. Those two parts are independent, and their variances add up to $\sigma^2 h$.
      See [regression](/topics/regression.qmd#prediction).
    setup: |
      from coursestats import least_squares, mean_response_interval
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      level = 0.95  # given
      x_0 = 225  # given, in mm
      h, CI = fit.leverage(x_0), mean_response_interval(x, y, x_0, level)
      problems = [1, 3, 4, 5, 7]  # given
      minutes = [23, 46, 42, 46, 63]  # given, in minutes
      brought = 6  # given
      small = mean_response_interval(problems, minutes, brought, level)  # in minutes
    example: >-
      For Gentoo penguins with flippers of $x_0 = 225$ mm, $h \approx 0.0200$, and at \q{95\%}{level} confidence $\mathrm{CI} \approx (5402, 5604)$ grams.
      The lesson's [made-up visits](/topics/regression.qmd#correlation), which the code uses, give \q{44.7 to 67.3}{small} minutes for the mean visit with \q{six}{brought} problems.
    python: |
      from coursestats import mean_response_interval
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      mean_response_interval(x, y, x0=6)
    scipy: |
      import numpy as np
      from scipy import stats
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      n, x0 = len(x), 6
      fit = stats.linregress(x, y)
      s_xx = n * np.var(x)
      s_e = fit.stderr * np.sqrt(s_xx)
      h = 1 / n + (x0 - np.mean(x)) ** 2 / s_xx
      y_hat = fit.intercept + fit.slope * x0
      se = s_e * np.sqrt(h)
      stats.t.interval(0.95, n - 2, y_hat, se)
    related: [new-response-interval, slope-interval, least-squares]
    verify: |
      from algebra.regression import PAIRS
      from coursestats import least_squares, mean_response_interval
      from scipy import stats
      t = lambda nu, q: stats.t.ppf(q, nu)
      for (x, y), alpha, x_0 in zip(PAIRS, (0.05, 0.13, 0.007), (7, 0.5, 19)):
          fit = least_squares(x, y)
          at(t=t, alpha=alpha, n=fit.n, y_hat=fit.predict(x_0), s_e=fit.residual_sd, h=fit.leverage(x_0), CI=mean_response_interval(x, y, x_0, 1 - alpha))

  - id: new-response-interval
    name: Prediction interval
    also: [prediction band, interval for a new observation]
    week: regression
    tex: \mathrm{PI} = \hat y \pm t_{n-2, 1-\alpha/2} \, s_e \sqrt{1 + h}
    symbols: [prediction-interval, fitted-value, leverage, t-quantile, confidence-level, sample-size, residual-sd]
    holds: >-
      The mean of $y$ is a straight line in $x$, and the errors are independent and Normal, with the same standard deviation at every $x$.
      The new observation follows the same model, at $x_0$, and $h$ is $1/n + (x_0 - \bar x)^2/S_{xx}$.
    avoid: >-
      A large sample does not make up for errors that are not Normal. Outside the range of the data, the line itself may be wrong.
    derivation: >-
      The new observation's error has variance $\sigma^2$. It is independent of the fitted value, whose variance is $\sigma^2 h$, so the two add.
      See [regression](/topics/regression.qmd#prediction).
    setup: |
      from coursestats import least_squares, prediction_interval
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      level = 0.95  # given
      x_0 = 225  # given, in mm
      h, PI = fit.leverage(x_0), prediction_interval(x, y, x_0, level)
      problems = [1, 3, 4, 5, 7]  # given
      minutes = [23, 46, 42, 46, 63]  # given, in minutes
      brought = 6  # given
      small = prediction_interval(problems, minutes, brought, level)  # in minutes
    example: >-
      For one Gentoo penguin with a flipper of $x_0 = 225$ mm, $h \approx 0.0200$, and at \q{95\%}{level} confidence $\mathrm{PI} \approx (4783, 6223)$ grams.
      The lesson's [made-up visits](/topics/regression.qmd#correlation), which the code uses, give \q{34.9 to 77.1}{small} minutes for one visit with \q{six}{brought} problems.
    python: |
      from coursestats import prediction_interval
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      prediction_interval(x, y, x0=6)
    scipy: |
      import numpy as np
      from scipy import stats
      x = [1, 3, 4, 5, 7]
      y = [23, 46, 42, 46, 63]
      n, x0 = len(x), 6
      fit = stats.linregress(x, y)
      s_xx = n * np.var(x)
      s_e = fit.stderr * np.sqrt(s_xx)
      h = 1 / n + (x0 - np.mean(x)) ** 2 / s_xx
      y_hat = fit.intercept + fit.slope * x0
      se = s_e * np.sqrt(1 + h)
      stats.t.interval(0.95, n - 2, y_hat, se)
    related: [mean-response-interval, least-squares]
    verify: |
      from algebra.regression import PAIRS
      from coursestats import least_squares, prediction_interval
      from scipy import stats
      t = lambda nu, q: stats.t.ppf(q, nu)
      for (x, y), alpha, x_0 in zip(PAIRS, (0.05, 0.13, 0.007), (7, 0.5, 19)):
          fit = least_squares(x, y)
          at(t=t, alpha=alpha, n=fit.n, y_hat=fit.predict(x_0), s_e=fit.residual_sd, h=fit.leverage(x_0), PI=prediction_interval(x, y, x_0, 1 - alpha))
