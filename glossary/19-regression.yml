topic: Correlation and regression
entries:
  - id: explanatory-variable
    name: Explanatory variable
    also: [independent variable, predictor, predictor variable, covariate, regressor, x variable, IV]
    tex: x,\ x_0
    say: ex, ex nought
    week: regression
    meaning: >-
      The variable $x$ from which a regression predicts. A value at which we want a prediction is written $x_0$.
    setup: |
      from coursestats.datasets import penguins
      flipper = penguins("flipper_length_mm", "Gentoo")
    example: >-
      For the Gentoo penguins it is flipper length, which runs from \q{203 to 231}{flipper.min(), flipper.max()} mm.
    elsewhere: >-
      Predictor, covariate, regressor or independent variable; $x^*$ for the chosen value.

  - id: response-variable
    name: Response variable
    also: [dependent variable, outcome, outcome variable, response, y variable, DV]
    tex: y,\ \bar y
    say: why, why bar
    week: regression
    meaning: >-
      The variable $y$ that a regression predicts. Its sample mean is $\bar y$.
    setup: |
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
    example: >-
      For the Gentoo penguins it is mass, which averages \q{5,076}{y.mean()} grams.
    elsewhere: >-
      Outcome, target or dependent variable.

  - id: sums-of-products
    name: Sums of squares and products
    also: [Sxx, Syy, Sxy, sum of cross products, covariance]
    tex: S_{xx},\ S_{yy},\ S_{xy}
    say: ess ex ex, ess why why, ess ex why
    week: regression
    meaning: >-
      Subtract each variable's mean from its values, to get deviations.
      $S_{xx}$ adds the squared deviations of $x$, and $S_{yy}$ those of $y$.
      $S_{xy}$ adds the products of each pair's two deviations.
    setup: |
      from coursestats import least_squares
      x, y = [1, 2, 6], [3, 2, 7]  # given
      S_xy = least_squares(x, y).s_xy
    example: >-
      If $x$ is \q{1, 2, 6}{x} and $y$ is \q{3, 2, 7}{y}, then $S_{xy} = (-2)(-1) + (-1)(-2) + (3)(3) = 13$.
    elsewhere: >-
      $\mathrm{SS}_x$, $\mathrm{SS}_y$ and $\mathrm{SP}$. $S_{yy}$ is also the total sum of squares, $\mathrm{SST}$.

  - id: sample-correlation
    name: Sample correlation
    also: [r, Pearson's r, Pearson correlation, Pearson's correlation coefficient, r value, PMCC, Pearson]
    tex: r
    say: ar
    week: regression
    meaning: >-
      The [correlation](/glossary/index.qmd#correlation) of the pairs in a sample: a number from minus one to one that says how closely they follow a straight line.
    setup: |
      from coursestats import sample_correlation
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      r = sample_correlation(x, y)
    example: >-
      The Gentoo penguins' flipper length and mass have $r \approx 0.70$.
    elsewhere: >-
      Pearson's $r$, or $r_{xy}$. It estimates the population's correlation, $\rho$. It is unrelated to the likelihood cutoff $r$.

  - id: linear-model
    name: Simple linear regression model
    also: [regression, linear regression, simple linear regression, linear model, regression model, SLR, lm, population slope]
    tex: \beta_0,\ \beta_1
    say: beta nought, beta one
    week: regression
    meaning: >-
      The model in which the mean of $y$ is a straight line in $x$, with intercept $\beta_0$ and slope $\beta_1$, and the errors about that line are independent and Normal with one standard deviation.
    setup: |
      from coursestats import least_squares, slope_interval
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      level = 0.95  # given
    example: >-
      Under this model, a \q{95\%}{level} interval for the Gentoo penguins' $\beta_1$ is \q{45 to 65}{slope_interval(x, y, level)} grams per millimetre.
    elsewhere: >-
      $\alpha$ and $\beta$ for the intercept and slope, and $\varepsilon$ for an error. These are unrelated to a test's error rates.

  - id: least-squares-line
    name: Least-squares line
    also: [least squares, line of best fit, best-fit line, regression line, least-squares regression line, LSRL, ordinary least squares, OLS, trend line, slope, intercept, y-intercept, regression coefficients]
    tex: \hat\beta_0,\ \hat\beta_1
    say: beta nought hat, beta one hat
    week: regression
    meaning: >-
      The line with the smallest sum of squared residuals. Its intercept is $\hat\beta_0$, and its slope is $\hat\beta_1$.
    setup: |
      from coursestats import least_squares
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      beta_hat_1 = fit.slope
    example: >-
      For the Gentoo penguins' mass against flipper length, $\hat\beta_1 \approx 54.6$ grams per millimetre.
    elsewhere: >-
      Regression line, line of best fit, or ordinary least squares (OLS); $b_0$ and $b_1$, or $a$ and $b$.

  - id: fitted-value
    name: Fitted value
    also: [y hat, predicted value, predicted y]
    tex: \hat y
    say: why hat
    week: regression
    meaning: >-
      The height of the fitted line at a given $x$.
    setup: |
      from coursestats import least_squares
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      x_0 = 225  # given, in mm
      y_hat = fit.predict(x_0)
    example: >-
      For a Gentoo penguin with a flipper of $x_0 = 225$ mm, $\hat y \approx 5503$ grams.
    elsewhere: >-
      Predicted value.

  - id: residual
    name: Residual
    also: [prediction error, observed minus predicted, actual minus predicted]
    say: rih-ZID-yoo-ul
    week: regression
    meaning: >-
      An observed response minus its fitted value: how far a point lies above the line.
    setup: |
      from coursestats import least_squares
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
    example: >-
      The first Gentoo penguin weighs \q{4,500}{y[0]} grams and the line predicts \q{4,738}{fit.predict(x[0])}, so its residual is $\q{-238}{fit.residuals[0]}$ grams.
    elsewhere: >-
      $e_i$. An *error* is measured from the unknown population line, and a residual from the fitted line.

  - id: residual-sum-of-squares
    name: Residual sum of squares
    also: [SSE, RSS, sum of squared errors, sum of squared residuals, error sum of squares]
    tex: \mathrm{SSE}
    say: ess ess ee
    week: regression
    meaning: >-
      The total of the squared residuals.
    setup: |
      from coursestats import least_squares
      fit = least_squares([1, 2, 3], [2, 1, 6])
      SSE = fit.sse
    example: >-
      Residuals of $\q{1, -2, 1}{fit.residuals}$ give $\mathrm{SSE} = 1 + 4 + 1 = 6$.
    elsewhere: >-
      Sum of squared errors, or $\mathrm{RSS}$. Take care with $\mathrm{SSR}$, which can stand for either the residual or the regression sum of squares.

  - id: residual-sd
    name: Residual standard deviation
    also: [residual standard error, standard error of the estimate, standard error of the regression, standard deviation of the residuals, RSE]
    tex: s_e
    say: ess sub ee
    week: regression
    meaning: >-
      The typical size of a residual, and the estimate of the errors' standard deviation: the square root of $\mathrm{SSE}/(n-2)$.
    setup: |
      from coursestats import least_squares
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      s_e = fit.residual_sd
    example: >-
      The Gentoo penguins' masses scatter about their line with $s_e \approx 360$ grams.
    elsewhere: >-
      Residual standard error, standard error of the estimate, or root mean square error; $s$ or $\hat\sigma$.

  - id: r-squared
    name: R squared
    also: [coefficient of determination, R2, R-sq, variance explained, proportion of variation explained]
    tex: R^2
    say: ar squared
    week: regression
    meaning: >-
      The share of the variation in the response that the line explains. For a least-squares line it is the square of the correlation.
    setup: |
      from coursestats import least_squares
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
    example: >-
      Flipper length explains \q{49\%}{fit.r_squared} of the variation in the Gentoo penguins' mass.
    elsewhere: >-
      Coefficient of determination; $r^2$.

  - id: residual-plot
    name: Residual plot
    also: [residuals vs fitted, homoscedasticity, heteroscedasticity, constant variance, regression diagnostics]
    say: rih-ZID-yoo-ul plot
    week: regression
    meaning: >-
      A scatter plot of the residuals against the explanatory variable. A curve shows that the mean is not linear, and a fan shows unequal spread.
    setup: |
      from coursestats import least_squares
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
    example: >-
      The \q{123}{fit.n} Gentoo penguins' residuals form a fairly even band around zero.
    elsewhere: >-
      Often drawn against the fitted values. Equal spread is called homoscedasticity, and unequal spread heteroscedasticity.

  - id: mean-response
    name: Mean response
    also: [conditional mean, expected response]
    say: meen rih-SPONS
    week: regression
    meaning: >-
      The mean of the response among all members of the population with a given value of the explanatory variable.
    setup: |
      from coursestats import least_squares, mean_response_interval
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      level = 0.95  # given
      x_0 = 225  # given, in mm
    example: >-
      For Gentoo penguins with \q{225}{x_0} mm flippers, a \q{95\%}{level} interval for the mean mass is \q{5,402 to 5,604}{mean_response_interval(x, y, x_0, level)} grams.
    elsewhere: >-
      Conditional mean; $\mu_y$ or $E(Y \mid x)$.

  - id: prediction-interval
    name: Prediction interval
    also: [forecast interval, interval for an individual response]
    tex: \mathrm{PI}
    say: pee eye
    week: regression
    meaning: >-
      A range for one new observation, from a method that contains it in a stated share of repeats of both the sample and the new observation.
    setup: |
      from coursestats import least_squares, prediction_interval
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      level = 0.95  # given
      x_0 = 225  # given, in mm
    example: >-
      For one Gentoo penguin with \q{225}{x_0} mm flippers, the \q{95\%}{level} prediction interval is \q{4,783 to 6,223}{prediction_interval(x, y, x_0, level)} grams.
    elsewhere: >-
      Interval for an individual response, or forecast interval.

  - id: leverage
    name: Leverage
    also: [hat value, high-leverage point, influential point]
    tex: h
    say: aitch
    week: regression
    meaning: >-
      How strongly a point can pull the line towards itself, which grows with the distance of its $x$ from $\bar x$.
      It is $1/n + (x - \bar x)^2/S_{xx}$.
      A point is *influential* if leaving it out would change the line a lot.
    setup: |
      from coursestats import least_squares
      from coursestats.datasets import anscombe
      x, y = anscombe(4)
      h = least_squares(x, y).leverage(x.max())
    example: >-
      The lone point in Anscombe's last set has $h = 1$, so the line passes through it wherever it is.
    elsewhere: >-
      Hat value; $h_{ii}$.

  - id: extrapolation
    name: Extrapolation
    also: [extrapolate, predicting outside the range of the data, interpolation]
    say: ik-strap-uh-LAY-shun
    week: regression
    meaning: >-
      Using a fitted line outside the range of the explanatory variable in the data.
    setup: |
      from coursestats import least_squares
      from coursestats.datasets import penguins
      x, y = penguins("flipper_length_mm", "Gentoo"), penguins("body_mass_g", "Gentoo")
      fit = least_squares(x, y)
      x_0 = 100  # given, in mm
      mass = fit.predict(x_0)  # in grams
    example: >-
      The line for adult Gentoo penguins gives a \q{100}{x_0} mm flipper an impossible mass of $\q{-1325}{mass}$ grams.
    elsewhere: >-
      Predicting within the range of the data is interpolation.

  - id: regression-to-the-mean
    name: Regression to the mean
    also: [regression toward the mean, regression effect, regression fallacy, reversion to the mean]
    say: rih-GRESH-un to the meen
    week: regression
    meaning: >-
      Cases picked for being extreme on one measurement tend to be less extreme on another, when the two are not perfectly correlated.
    setup: |
      from coursestats.datasets import fathers_and_sons
      fathers, sons = fathers_and_sons()
      tall = 72  # given, in inches
    example: >-
      In Galton's data, fathers of at least \q{72}{tall} inches average \q{73.1}{fathers[fathers >= tall].mean()}, and their sons \q{71.0}{sons[fathers >= tall].mean()}.
    elsewhere: >-
      The regression effect. Crediting it to a treatment is the regression fallacy.
