topic: Tables of counts
entries:
  - id: two-way-table
    name: Two-way table
    also: [contingency table, cross-tabulation, crosstab, 2 × 2 table, two by two table, r × c table]
    tex: \mathrm{rows},\ \mathrm{cols}
    say: two-way table; its numbers of rows and of columns
    week: tables-of-counts
    meaning: A table that counts individuals by two categorical variables, one for the rows and one for the columns, so that each individual is in exactly one cell.
    setup: |
      from coursestats.datasets import admissions
      table = admissions()
    example: Berkeley's table of sex by decision has \q{four}{table.size} cells, which hold \q{4,526}{table.sum()} applicants.
    elsewhere: Contingency table, cross-tabulation, or $r \times c$ table. Its row and column totals are called its margins, and are not counted as rows or columns.

  - id: relative-risk
    name: Relative risk
    also: [RR, risk ratio]
    tex: \mathrm{RR}
    say: ar ar
    week: tables-of-counts
    meaning: The proportion with an outcome in one group, divided by the proportion in another.
    setup: |
      from coursestats import relative_risk
      from coursestats.datasets import salk_trial
      first, second = salk_trial("vaccinated"), salk_trial("placebo")
      RR = relative_risk(first.k, first.n, second.k, second.n)
    example: In the Salk trial, paralytic polio among the vaccinated had $\mathrm{RR} \approx 0.29$ against the placebo.
    elsewhere: Risk ratio. We write $\mathrm{RR}$ for the sample's value, and $\pi_1/\pi_2$ for the parameter; some books put a hat on the first.

  - id: odds-ratio
    name: Odds ratio
    also: [OR, cross-product ratio]
    tex: \mathrm{OR}
    say: oh ar
    week: tables-of-counts
    meaning: The odds of an outcome in one group, divided by the odds in another; a group's odds are its successes divided by its failures.
    setup: |
      from coursestats import odds_ratio
      from coursestats.datasets import admissions
      (k_1, f_1), (k_2, f_2) = admissions()
      OR = odds_ratio(k_1, k_1 + f_1, k_2, k_2 + f_2)
    example: For admission to Berkeley, men against women, $\mathrm{OR} = (1198/1493)/(557/1278) \approx 1.84$.
    elsewhere: The cross-product ratio, $ad/(bc)$. By default, SciPy's `odds_ratio` gives a different estimate, the conditional one.

  - id: expected-count
    name: Observed and expected counts
    also: [expected count, observed count, expected frequency, observed frequency, expected cell count]
    tex: O_i,\ E_i
    say: oh eye, ee eye
    week: tables-of-counts
    meaning: The count that a cell holds, and the count that it would hold on average if the null hypothesis were true.
    setup: |
      from coursestats import independence_test
      from coursestats.datasets import admissions
      test = independence_test(admissions())
    example: Berkeley admitted \q{557}{test.observed[1, 0]} women. If sex and decision were independent, the expected count would be \q{711.5}{test.expected[1, 0]}.
    elsewhere: Observed and expected frequencies. An expected count need not be a whole number.

  - id: chi-squared-statistic
    name: Chi-squared statistic
    also: [chi-squared, chi-squared test, Pearson's chi-squared, X², chisq, chi]
    tex: \chi^2
    say: KY squared, to rhyme with sky
    week: tables-of-counts
    meaning: A measure of how far counts are from their expected counts; each gap is squared and divided by its expected count, and the results are added.
    setup: |
      from coursestats import goodness_of_fit
      flips = [30, 20]  # given
      chi = goodness_of_fit(flips).statistic ** 0.5
    example: For \q{30 heads and 20 tails}{flips} from a fair coin, $\chi^2 = (30 - 25)^2/25 + (20 - 25)^2/25 = 2$.
    elsewhere: Pearson's statistic, chi-square, or $X^2$.

  - id: chi-squared-distribution
    name: Chi-squared distribution
    also: [chi-squared curve, chi-squared cdf, pchisq]
    say: KY squared distribution
    week: tables-of-counts
    meaning: The distribution of a sum of squares of $\nu$ independent standard Normal variables; it is skewed to the right, and its mean is $\nu$, its degrees of freedom.
    setup: |
      from coursestats.distributions import chi_squared_quantile
      nu, q = 1, 0.95  # given
    example: With $\nu = 1$, \q{95\%}{q} of its area lies to the left of \q{3.84}{chi_squared_quantile(q, df=nu)}.
    elsewhere: Chi-square distribution. Many tables list its values by the area to the right; ours use the area to the left.

  - id: goodness-of-fit-test
    name: Goodness-of-fit test
    also: [goodness of fit, GOF, GOF test, chi-squared goodness of fit, one-way chi-squared test]
    say: goodness of fit test
    week: tables-of-counts
    meaning: A test of whether the counts in the categories of one variable fit the probabilities that a model gives them.
    setup: |
      from coursestats import goodness_of_fit
      flips = [30, 20]  # given
    example: For \q{30 heads and 20 tails}{flips}, the test of a fair coin has a p-value of \q{0.16}{goodness_of_fit(flips).p_value}.
    elsewhere: The one-way chi-squared test.

  - id: test-of-independence
    name: Test of independence
    also: [chi-squared test of independence, test of association, test of homogeneity, chi-squared test of homogeneity, association of two categorical variables]
    say: test of independence
    week: tables-of-counts
    meaning: A test of whether the two variables of a two-way table are associated; under its null hypothesis, every row has the same probabilities for the columns.
    setup: |
      from coursestats import independence_test
      from coursestats.datasets import admissions
      chi = independence_test(admissions()).statistic ** 0.5
    example: For sex and decision at Berkeley, $\chi^2 \approx 92.2$.
    elsewhere: Test of association. When each row is a separate sample, the same calculation is called a test of homogeneity.

  - id: pearson-residual
    name: Pearson residual
    also: [standardized residual, chi-squared residual, cell residual]
    say: PEER-sun rih-ZID-yoo-ul
    week: tables-of-counts
    meaning: A cell's observed count minus its expected count, divided by the square root of the expected count.
    setup: |
      from coursestats import independence_test
      from coursestats.datasets import admissions
      residuals = independence_test(admissions()).residuals
    example: The cell of women admitted to Berkeley has a residual of \q{-5.8}{residuals[1, 0]}, so it holds far \q{fewer}{residuals[1, 0]} than independence predicts.
    elsewhere: Some books call it the standardized residual; others keep that name for a version that is scaled to have variance one.

  - id: simpsons-paradox
    name: Simpson's paradox
    also: [Yule–Simpson effect, reversal paradox]
    say: SIMP-sunz PA-ruh-doks
    week: tables-of-counts
    meaning: An association that holds within groups reverses or vanishes when the groups are added together.
    setup: |
      from coursestats.datasets import admissions
      rates = lambda table: table[:, 0] / table.sum(axis=1)
      men, women = rates(admissions())
      ahead = sum(rates(admissions(d))[1] > rates(admissions(d))[0] for d in "ABCDEF")
    example: Berkeley admitted \q{45\%}{men} of men and \q{30\%}{women} of women, yet women were ahead in \q{four}{ahead} of its departments.
    elsewhere: The Yule–Simpson effect. Some books keep the name for a reversal in every group.
