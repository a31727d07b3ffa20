topic: Randomization tests
entries:
  - id: exact-randomization-p-value
    name: Exact randomization p-value, two-sided
    also: [exact permutation p-value, exact permutation test, permutation p-value, randomization p-value]
    week: 11
    tex: p = \frac{1}{B} \sum_{j=1}^{B} \mathbf{1}\bigl(\lvert\theta^*_j\rvert \ge \lvert\hat\theta\rvert\bigr)
    symbols: [p-value, simulation-count, indicator, bootstrap-replicate, estimator, exchangeability]
    holds: >-
      Exactly, when the sum runs over all $B$ arrangements, the observed one included, and the null hypothesis makes them equally likely.
      For two groups, an arrangement is a split into groups of the same sizes as before; for pairs, it is a pattern of signs for the differences.
      This form is two-sided, for a statistic centred on zero such as a difference in means; ties count as extreme.
    avoid: >-
      Rearrange only as the design did, so keep pairs and clusters together.
      It does not test equal means alone: if the groups may differ in spread, use [Welch's test](/reference/index.qmd#welch-t-test).
      With too many arrangements to list, [sample them](/reference/index.qmd#sampled-randomization-p-value).
      Programs that double the smaller tail can give another answer for groups of unequal size, and so can the two-sided form of [Fisher's exact test](/reference/index.qmd#fisher-exact-test).
    derivation: >-
      If the treatment changes no outcome, the values are fixed and only the assignment is random.
      Each arrangement has probability $1/B$, so the probability of a statistic at least as extreme as the observed one is the share of arrangements that give one.
      See [week 11](/weeks/11-randomization-tests.qmd#exact).
    setup: |
      from coursestats import sign_flip_test
      from coursestats.datasets import maize_heights
      crossed, selfed = maize_heights()
      test = sign_flip_test(crossed - selfed)
      n, B, p, theta_hat = len(crossed), test.arrangements, test.p_value, test.statistic
    example: >-
      In Darwin's $n = 15$ pairs of maize plants, the cross-fertilised plant is \q{taller}{theta_hat} by $\hat\theta \approx 2.62$ inches on average.
      Of the $B = 32{,}768$ patterns of signs, \q{1,726}{test.extreme} are at least as extreme, so $p = 1726/32768 \approx 0.0527$.
    python: |
      from coursestats import datasets, sign_flip_test
      crossed, selfed = datasets.maize_heights()
      sign_flip_test(crossed - selfed).p_value
    scipy: |
      import numpy as np
      from scipy import stats
      # crossed - selfed, in eighths of an inch
      d = [49, -67, 8, 16, 6, 23, 28, 41,
           14, 29, 56, 24, 75, 60, -48]
      stats.permutation_test(
          (d,), np.mean,
          permutation_type="samples",  # flip signs
          n_resamples=np.inf,  # every pattern
      ).pvalue
    related: [sampled-randomization-p-value, fisher-exact-test, paired-t-test]
    verify: |
      from fractions import Fraction
      from itertools import combinations, product
      from coursestats import permutation_test, sign_flip_test
      mean = lambda values: Fraction(sum(values), len(values))
      for x, y in ([12, 30, 9], [1, 2, 2, 3, 11]), ([1, 2, 4, 7], [3, 5, 6, 8]):
          total = sum(x + y)
          stars = [mean(c) - Fraction(total - sum(c), len(y)) for c in combinations(x + y, len(x))]
          at({r"\theta^*": stars}, theta_hat=mean(x) - mean(y), B=len(stars), p=permutation_test(x, y).p_value)
      for d in [4, -1, 6, 3, 2], [-7, 2, -5, -3]:
          stars = [mean(signed) for signed in product(*[(value, -value) for value in d])]
          at({r"\theta^*": stars}, theta_hat=mean(d), B=len(stars), p=sign_flip_test(d).p_value)

  - id: sampled-randomization-p-value
    name: Sampled randomization p-value, two-sided
    also: [Monte Carlo p-value, simulated p-value, approximate permutation test, Monte Carlo permutation test]
    week: 11
    tex: p = \frac{1 + \sum_{j=1}^{B} \mathbf{1}\bigl(\lvert\theta^*_j\rvert \ge \lvert\hat\theta\rvert\bigr)}{1 + B}
    symbols: [p-value, simulation-count, indicator, bootstrap-replicate, estimator, exchangeability]
    holds: >-
      The $B$ shuffles are drawn independently from arrangements that the null hypothesis makes equally likely, and the statistic is centred on zero.
      It approximates the [exact two-sided p-value](/reference/index.qmd#exact-randomization-p-value).
      For any $B$ fixed in advance, rejecting when $p \le \alpha$ has a type I error rate of at most $\alpha$.
    avoid: >-
      Do not drop the added ones, or $p$ could come out as zero.
      Do not report digits that the [Monte Carlo error](/reference/index.qmd#monte-carlo-se) hides, or rerun until $p$ falls below a threshold.
      The cautions for the exact test apply here too.
    derivation: >-
      Under the null hypothesis the observed arrangement is one more random shuffle, so it is counted with the other $B$.
      Apart from ties, it is as likely to take any rank among them as any other.
      The p-value is its rank from the extreme end divided by $1 + B$, with every tie ranked ahead of it.
      See [week 11](/weeks/11-randomization-tests.qmd#sampled).
    setup: |
      import numpy as np
      from coursestats import permutation_test
      from coursestats.examples import SEED, control_minutes, workshop_minutes
      B = 99_999  # given
      test = permutation_test(workshop_minutes, control_minutes, repeats=B, rng=np.random.default_rng(SEED))
      p, theta_hat = test.p_value, test.statistic
    example: >-
      The workshop's difference in means is $\hat\theta = 7.3$ minutes.
      In one run of $B = 99{,}999$ shuffles, \q{2,720}{test.extreme} were at least as extreme, so $p = (1 + 2720)/(1 + 99999) \approx 0.027$,
      with a Monte Carlo error of about \q{0.0005}{test.monte_carlo_error}.
    python: |
      import numpy as np
      from coursestats import permutation_test
      from coursestats.examples import (
          SEED,
          control_minutes as y,
          workshop_minutes as x,
      )
      permutation_test(
          x, y, repeats=99_999, rng=np.random.default_rng(SEED)
      ).p_value
    scipy: |
      import numpy as np
      from scipy import stats
      # minutes with the workshop, and without
      x = [61.9, 47.1, 39.3, 68.4, 56.3, 48.3,
           49.6, 53.5, 34.9, 61.4, 56.4, 52.8,
           65.4, 44.3, 52.5, 40.2, 70.5, 40.9,
           46.4, 57.9]
      y = [39.6, 60.8, 45.4, 41.1, 40.8, 62, 33,
           47.2, 44, 54.9, 26.4, 42, 50.2, 45.6,
           52.8, 28.9, 38.6, 61.1, 48.6, 39]
      def gap(x, y, axis):
          return abs(x.mean(axis) - y.mean(axis))
      # the default would double the smaller tail
      stats.permutation_test(
          (x, y), gap, alternative="greater",
          n_resamples=99_999,
          rng=np.random.default_rng(35103),
      ).pvalue
    related: [exact-randomization-p-value, monte-carlo-se, welch-t-test]
    verify: |
      import numpy as np
      from coursestats import permutation_test
      for shift, B in (0.3, 19), (-0.5, 46), (0.1, 30), (0, 12), (0.2, 25):
          rng = np.random.default_rng(B)
          x, y = rng.normal(shift, 1, 11), rng.normal(0, 1, 14)
          test = permutation_test(x, y, repeats=B, rng=rng)
          at({r"\theta^*": test.distribution}, theta_hat=x.mean() - y.mean(), B=B, p=test.p_value)

  - id: fisher-exact-test
    name: Fisher's exact test, one-sided (upper tail)
    also: [Fisher's exact, Fisher's test, hypergeometric p-value]
    week: 11
    tex: p = \sum_{i=k_1}^{\min(n_1, k)} \frac{\binom{n_1}{i} \binom{n_2}{k-i}}{\binom{n_1+n_2}{k}}
    symbols: [p-value, count, sample-size, binomial-coefficient]
    holds: >-
      Groups of sizes $n_1$ and $n_2$ have $k$ successes between them, $k_1$ in the first, and the alternative is that the first has the higher probability of success.
      It is exact under random assignment with no effect, or, given $k$, for two independent binomial samples with the same probability.
      The usual two-sided p-value adds the terms, over every possible $i$, that are no larger than the observed one.
      With unequal groups, that [can differ](/weeks/11-randomization-tests.qmd#fisher-sides) from the two-sided [randomization p-value](/reference/index.qmd#exact-randomization-p-value) for the difference in proportions.
    avoid: >-
      Do not use it for paired or clustered outcomes, or choose the side after seeing the data.
      With small counts, its type I error rate can be well below $\alpha$, which costs power.
      With large counts, the [two-proportion z test](/reference/index.qmd#two-proportion-z-test) is a simpler approximation.
    derivation: >-
      Under the null hypothesis, all $\binom{n_1+n_2}{k}$ ways to place the successes are equally likely.
      Of these, $\binom{n_1}{i}\binom{n_2}{k-i}$ put exactly $i$ in the first group.
      Add the shares for the observed count and every larger one.
      See [week 11](/weeks/11-randomization-tests.qmd#fisher).
    setup: |
      from coursestats import fisher_exact_test
      n_1, n_2, k_1, k = 4, 4, 3, 4  # given
      p = fisher_exact_test([[k_1, n_1 - k_1], [k - k_1, n_2 - k + k_1]], "greater").p_value
    example: >-
      A taster gets $n_1 = 4$ cups with the milk poured first and $n_2 = 4$ with the tea first, and must pick $k = 4$ as milk-first.
      If $k_1 = 3$ of the picks are right, $p = (16 + 1)/70 \approx 0.243$.
    python: |
      from coursestats import fisher_exact_test
      fisher_exact_test([[3, 1], [1, 3]], "greater").p_value
    scipy: |
      from scipy import stats
      # the default is two-sided
      stats.fisher_exact(
          [[3, 1], [1, 3]], alternative="greater"
      ).pvalue
    related: [two-proportion-z-test, exact-randomization-p-value, odds-ratio-interval]
    verify: |
      from coursestats import fisher_exact_test
      for k_1, n_1, k_2, n_2 in (3, 9, 2, 7), (4, 6, 5, 11), (5, 12, 2, 3), (2, 8, 3, 13):
          p = fisher_exact_test([[k_1, n_1 - k_1], [k_2, n_2 - k_2]], "greater").p_value
          at(k_1=k_1, n_1=n_1, n_2=n_2, k=k_1 + k_2, p=p)
