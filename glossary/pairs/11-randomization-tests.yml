topic: Easily confused
entries:
  - id: bootstrap-and-randomization-test
    name: Bootstrap and randomization test
    terms: [bootstrap, randomization-test]
    first: >-
      The bootstrap draws with replacement, within each group, to imitate random sampling.
      Its replicates centre near the estimate.
      It asks how precise the estimate is.
    second: >-
      A randomization test reshuffles without replacement, across the groups, to imitate random assignment.
      Its replicates of a difference in means centre on zero.
      It asks whether chance alone could explain the estimate.
    setup: |
      import numpy as np
      from coursestats import bootstrap, permutation_test
      from coursestats.examples import SEED, control_minutes, workshop_minutes
      rng = np.random.default_rng(SEED)
      resampled = bootstrap(workshop_minutes, rng=rng).replicates - bootstrap(control_minutes, rng=rng).replicates
      B = 9999  # given
      test = permutation_test(workshop_minutes, control_minutes, repeats=B, rng=rng)
    example: >-
      The workshop's observed difference in means is \q{7.3}{test.statistic} minutes.
      To the nearest minute, the resampled differences average \q{7}{resampled.mean()}
      and the shuffled differences \q{0}{test.distribution.mean()}.
