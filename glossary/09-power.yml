topic: Errors and power
entries:
  - id: type-i-error
    name: Type I error
    also: [false positive, false positive rate, false alarm, error of the first kind, alpha error, rejecting a true null]
    say: type one error
    week: 9
    meaning: Rejecting a null hypothesis that is true.
    setup: |
      from coursestats import binomial_test_power
      from coursestats.examples import ten_flips
      n = ten_flips.n
      alpha = 0.05  # given
      size = binomial_test_power(n, 1 / 2, 1 / 2, alpha)
    example: >-
      With $n = 10$ flips and $\alpha = 0.05$, the two-sided exact binomial test calls a fair coin unfair
      with probability \q{0.0215}{size}.
    elsewhere: A false positive, a false alarm, or an error of the first kind.

  - id: type-ii-error
    name: Type II error
    also: [false negative, false negative rate, beta, beta error, error of the second kind, missed effect, failing to reject a false null]
    tex: \beta
    domain: 0.05 to 0.5
    say: type two error; its probability is beta
    week: 9
    meaning: Failing to reject a null hypothesis that is false, which happens with a probability $\beta$ that depends on the true effect.
    setup: |
      from coursestats import z_power
      from coursestats.examples import LAST_YEAR_MEAN as mu_0, TRUE_VISIT_SD, visits
      mu, alpha = 50, 0.05  # given
      beta = 1 - z_power(visits.n, mu - mu_0, TRUE_VISIT_SD, alpha)
    example: If $\mu = 50$ minutes, the MAC's two-sided z test of $\mu_0 = 45$ at $\alpha = 0.05$ has $\beta \approx 0.484$.
    elsewhere: A false negative, a miss, or an error of the second kind. Some books write $\beta(\theta)$ for the power instead.

  - id: power
    name: Power
    also: [statistical power, power of a test, power function, power curve, power analysis, underpowered, chance of detecting an effect]
    tex: 1 - \beta
    say: one minus beta
    week: 9
    meaning: The probability that a test rejects the null hypothesis when the true effect has a stated size.
    setup: |
      from coursestats import z_power
      from coursestats.examples import LAST_YEAR_MEAN as mu_0, TRUE_VISIT_SD, visits
      mu, alpha = 50, 0.05  # given
      beta = 1 - z_power(visits.n, mu - mu_0, TRUE_VISIT_SD, alpha)
    example: If $\mu = 50$ minutes, the MAC's two-sided z test of $\mu_0 = 45$ at $\alpha = 0.05$ has power $1 - \beta \approx 0.516$.
    elsewhere: As a function of the parameter it is the power function, written $\beta(\theta)$ or $\pi(\theta)$ in some books.

  - id: rejection-region
    name: Rejection region
    also: [critical region, rejection rule, region of rejection]
    say: rih-JEK-shun REE-jun
    week: 9
    meaning: The values of the test statistic at which a test rejects the null hypothesis.
    setup: |
      from coursestats import rejection_region
      from coursestats.examples import ten_flips
      n = ten_flips.n
      alpha = 0.05  # given
      region = rejection_region(n, 1 / 2, alpha)
    example: With $n = 10$ flips and $\alpha = 0.05$, the two-sided exact test of a fair coin rejects at \q{0, 1, 9 or 10}{region} heads.
    elsewhere: The critical region. Its boundaries are the critical values.

  - id: number-of-tests
    name: Number of tests
    also: [multiple testing, multiple comparisons, multiplicity, many tests]
    tex: M
    domain: 2 to 9
    say: big em
    week: 9
    meaning: How many tests belong to one family, counting those that were run but not reported.
    setup: |
      from coursestats import familywise_error_rate
      M, alpha = 20, 0.05  # given
    example: >-
      Among $M = 20$ independent tests of true null hypotheses at $\alpha = 0.05$,
      at least one rejects with probability \q{0.64}{familywise_error_rate(M, alpha)}.
    elsewhere: $m$ or $k$. The problem is known as multiple testing or multiple comparisons.

  - id: familywise-error-rate
    name: Familywise error rate
    also: [FWER, familywise error, experimentwise error rate, overall type I error rate]
    tex: \mathrm{FWER}
    say: eff double-you ee ar
    week: 9
    meaning: The probability that a family of tests rejects at least one true null hypothesis.
    setup: |
      from coursestats import familywise_error_rate
      M, alpha = 5, 0.05  # given
      FWER = familywise_error_rate(M, alpha)
    example: For $M = 5$ independent tests of true null hypotheses at $\alpha = 0.05$, $\mathrm{FWER} \approx 0.226$.
    elsewhere: The experimentwise error rate, when the family is all the tests of one experiment.

  - id: adjusted-p-value
    name: Adjusted p-value
    also: [corrected p-value, q-value, p adj, Holm]
    tex: p_{\text{adj}}
    say: pee adjusted
    week: 9
    meaning: The smallest level, set for a whole family of tests, at which a given procedure would reject this one null hypothesis.
    setup: |
      from coursestats import bonferroni, welch_t_test
      from coursestats.examples import with_workshop, without_workshop
      M = 5  # given
      p = welch_t_test(with_workshop, without_workshop).p_value
      p_adj = bonferroni([p] * M)[0]
    example: Had the workshop's $p \approx 0.0265$ been one of $M = 5$ tests, Bonferroni's method would give $p_{\text{adj}} \approx 0.133$.
    elsewhere: A corrected p-value. One adjusted for the false discovery rate is often called a q-value.

  - id: false-discovery-rate
    name: False discovery rate
    also: [FDR, Benjamini–Hochberg, BH, false discoveries]
    tex: \mathrm{FDR}
    say: eff dee ar
    week: 9
    meaning: The expected share of a family's rejections that are type I errors, taking the share as zero when nothing is rejected.
    setup: |
      from coursestats import bonferroni
      from coursestats.significance.multiple_comparisons import benjamini_hochberg
      p_values = [0.004, 0.02, 0.03, 0.4]  # given
      alpha = 0.05  # given
      discoveries = int((benjamini_hochberg(p_values) <= alpha).sum())
      strict = int((bonferroni(p_values) <= alpha).sum())
    example: >-
      Independent tests give p-values of 0.004, 0.02, 0.03 and 0.4.
      The Benjamini–Hochberg procedure, which keeps this rate at or below 0.05, rejects \q{three}{discoveries} null hypotheses;
      Bonferroni's, at the same level, rejects \q{one}{strict}.
    elsewhere: The share in one particular study is the false discovery proportion.

  - id: p-hacking
    name: p-hacking
    also: [data dredging, data snooping, fishing, cherry-picking, garden of forking paths, researcher degrees of freedom]
    say: pee HACK-ing
    week: 9
    meaning: Trying analyses until one gives a small p-value, and reporting it as if it were the only one; it makes type I errors more common than the significance level claims.
    setup: |
      from coursestats import familywise_error_rate
      alpha, tries = 0.05, 5  # given
    example: Try \q{five}{tries} independent outcomes at $\alpha = 0.05$, and with no real effect at least one is significant in \q{23\%}{familywise_error_rate(tries, alpha)} of studies.
    elsewhere: Data dredging, data snooping or fishing.

  - id: optional-stopping
    name: Optional stopping
    also: [peeking, peeking at the data, stopping early, sequential testing, interim analysis]
    say: OP-shun-ul STOP-ing
    week: 9
    meaning: >-
      Letting the results so far decide when to stop collecting data;
      stopping at the first significant result raises the type I error rate of a test made for a fixed sample size.
    setup: |
      import numpy as np
      from coursestats.significance.peeking import peeking_error_rate
      from coursestats.examples import SEED
      looks = [20, 40, 60, 80, 100]  # given
      alpha = 0.05  # given
      rate = peeking_error_rate(looks, alpha, rng=np.random.default_rng(SEED))
    example: >-
      Run a two-sided z test at $\alpha = 0.05$ after 20, 40, 60, 80 and 100 observations, and stop at the first rejection.
      In simulation, about \q{14\%}{rate} of such studies reject a true null hypothesis.
    elsewhere: Peeking. A sequential design plans its looks, and adjusts its cutoffs for them.

  - id: winners-curse
    name: Winner's curse
    also: [effect inflation, type M error, exaggeration ratio, exaggerated effect]
    say: WIN-erz kurss
    week: 9
    meaning: The tendency of estimates that were selected for being significant to overstate the true effect, most of all when power is low.
    setup: |
      from coursestats import exaggeration_ratio, true_mean_se
      from coursestats.examples import LAST_YEAR_MEAN, TRUE_VISIT_MEAN, TRUE_VISIT_SD, visits
      alpha = 0.05  # given
      delta, SE = TRUE_VISIT_MEAN - LAST_YEAR_MEAN, true_mean_se(sigma=TRUE_VISIT_SD, n=visits.n)
      ratio = exaggeration_ratio(delta, SE, alpha)
    example: >-
      With the MAC's $\delta = 3$ and $\mathrm{SE} = 2.5$ minutes, the estimates that pass a two-sided z test at $\alpha = 0.05$
      are on average \q{2.1}{ratio} times the size of the true effect.
    elsewhere: Effect inflation, or a type M (magnitude) error. The factor is the exaggeration ratio.
