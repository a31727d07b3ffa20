topic: Randomization tests
entries:
  - id: randomization-test
    name: Randomization test
    also: [permutation test, permutation, shuffle test, shuffling, shuffle the labels, re-randomization test]
    say: ran-dum-eye-ZAY-shun test
    week: 11
    meaning: A test that compares the observed statistic with its values under the other assignments that chance could have made, supposing that the treatment changed no one's outcome.
    setup: |
      import numpy as np
      from coursestats import permutation_test
      from coursestats.examples import SEED, control_minutes, workshop_minutes
      B = 9999  # given
      test = permutation_test(workshop_minutes, control_minutes, repeats=B, rng=np.random.default_rng(SEED))
    example: >-
      The workshop group's visits were \q{7.3}{test.statistic} minutes \q{longer}{test.statistic} on average.
      About \q{3\%}{test.p_value} of shuffles of the group labels give a gap at least that large, in either direction.
    elsewhere: >-
      Permutation test. Some books keep "randomization test" for experiments with random assignment,
      and "permutation test" for the same calculation on random samples.

  - id: sharp-null
    name: Sharp null hypothesis
    also: [sharp null, Fisher's null, strong null]
    say: sharp null hypothesis
    week: 11
    meaning: The hypothesis that the treatment changes no one's outcome, so that every outcome would have been the same under any other assignment.
    setup: |
      from coursestats.examples import workshop_minutes
    example: >-
      One student in the workshop group stayed \q{61.9}{workshop_minutes[0]} minutes.
      The sharp null says that this visit would have been just as long without the workshop, and likewise for every other student.
    elsewhere: >-
      Fisher's null, or the strong null. The weak null says only that the average effect is zero.
      Any hypothesis that fixes every individual's effect, at zero or not, is also called sharp.

  - id: exchangeability
    name: Exchangeability
    also: [exchangeable]
    say: ex-chain-juh-BILL-ih-tee
    week: 11
    meaning: Observations are exchangeable when every reordering of their values is equally probable, so that their labels say nothing about their values.
    setup: |
      from math import comb
      from coursestats.examples import with_workshop, without_workshop
      n_1, n_2 = with_workshop.n, without_workshop.n
    example: >-
      If the workshop changes nothing, random assignment makes the \q{40}{n_1 + n_2} visits exchangeable, and each of the
      \q{137,846,528,820}{comb(n_1 + n_2, n_1)} ways to label \q{20}{n_1} of them "workshop" is equally likely.
    elsewhere: A weaker condition than "iid". Draws without replacement are exchangeable but not independent.

  - id: randomization-distribution
    name: Randomization distribution
    also: [permutation distribution]
    say: ran-dum-eye-ZAY-shun distribution
    week: 11
    meaning: The distribution of a statistic over all the arrangements of the observed data that are equally likely under the null hypothesis.
    setup: |
      from coursestats import sign_flip_test
      from coursestats.datasets import maize_heights
      crossed, selfed = maize_heights()
      test = sign_flip_test(crossed - selfed)
    example: >-
      For Darwin's maize it lists \q{32,768}{test.arrangements} mean differences, which run from
      \q{-4.53 to 4.53}{test.distribution.min(), test.distribution.max()} inches.
    elsewhere: Permutation distribution, reference distribution or null distribution.

  - id: sign-flip-test
    name: Sign-flip test
    also: [paired permutation test, paired randomization test, sign flipping]
    say: sine flip test
    week: 11
    meaning: The randomization test for pairs, in which each difference is as likely to be positive as negative under the null hypothesis, independently of the others.
    setup: |
      from coursestats import sign_flip_test
      from coursestats.datasets import maize_heights
      crossed, selfed = maize_heights()
      test = sign_flip_test(crossed - selfed)
      n = len(crossed)
    example: >-
      Darwin's $n = 15$ pairs of maize plants allow $2^n = 32{,}768$ patterns of signs,
      and \q{1,726}{test.extreme} of them put the mean difference at least as far from zero as his.
    elsewhere: Paired permutation test. The sign test is different; it ignores the sizes of the differences.

  - id: fishers-exact-test
    name: Fisher's exact test
    also: [Fisher's exact, Fisher's test, Fisher–Irwin test, lady tasting tea]
    say: FISH-erz exact test
    week: 11
    meaning: >-
      A randomization test for a yes-or-no outcome in two groups, which holds the group sizes and the total number of yeses fixed.
      On two sides, it counts every result that is no more probable than the observed one.
    setup: |
      from coursestats import fisher_exact_test
      k_1, k_2, size = 9, 4, 12  # given
      p = fisher_exact_test([[k_1, size - k_1], [k_2, size - k_2]]).p_value
    example: >-
      If \q{9 of 12}{k_1, size} students who get a reminder come to the MAC, against \q{4 of 12}{k_2, size} who get none,
      the two-sided test gives $p \approx 0.0995$.
    elsewhere: The Fisher–Irwin test. Its null distribution is called hypergeometric.

  - id: hypergeometric-distribution
    name: Hypergeometric distribution
    also: [hypergeometric, hypergeom]
    say: HY-per-jee-oh-MET-rik distribution
    week: 11
    meaning: The distribution of the number of yeses in a group drawn at random, without replacement, from a fixed set of yeses and noes.
    setup: |
      from coursestats import assignment_probability
      i, n_1, k, n = 9, 12, 13, 24  # given
    example: >-
      Suppose that \q{13 of 24}{k, n} students come to the MAC. A random group of \q{12}{n_1} has exactly \q{9}{i} of them
      with probability \q{0.0436}{assignment_probability(i, n_1, successes=k, population_size=n)}.
    elsewhere: SciPy calls it `hypergeom`. Drawing with replacement gives the binomial distribution instead.

  - id: indicator
    name: Indicator
    also: [indicator function, indicator variable, dummy variable]
    tex: \mathbf{1}(\ldots)
    say: the indicator of
    week: 11
    meaning: One if the statement in the brackets is true and zero if it is false, so that a sum of indicators is a count.
    setup: |
      from coursestats.examples import LAST_YEAR_MEAN as mu_0, pilot_visits
      x, n = pilot_visits.x, len(pilot_visits.x)
    example: >-
      Of the pilot's visits of \q{52, 46, 58, 41 and 53}{x} minutes,
      $\sum_{i=1}^{n} \mathbf{1}(x_i > \mu_0) = 4$ were longer than last year's mean, $\mu_0 = 45$.
    elsewhere: $I(A)$, $\mathbf{1}_A$ or $[A]$ for a statement $A$. A count is also written $\#\{\ldots\}$.
