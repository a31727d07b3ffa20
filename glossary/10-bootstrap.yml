topic: The bootstrap
entries:
  - id: bootstrap
    name: Bootstrap
    also: [bootstrapping, bootstrap method, nonparametric bootstrap, parametric bootstrap, resampling]
    say: BOOT-strap
    week: 10
    meaning: A way to estimate how a statistic varies from sample to sample, by treating the sample as the population and sampling from it again.
    setup: |
      import numpy as np
      from coursestats import bootstrap
      from coursestats.examples import SEED, visit_minutes
      B = 20_000  # given
      result = bootstrap(visit_minutes, np.mean, B, rng=np.random.default_rng(SEED))
    example: >-
      Resampling the MAC's \q{36}{len(visit_minutes)} visits puts the standard error of their mean at about
      \q{2.5}{result.se} minutes.
    elsewhere: The nonparametric bootstrap. The parametric bootstrap draws its samples from a fitted model instead.

  - id: resample
    name: Resample
    also: [bootstrap sample, sampling with replacement, resampling with replacement]
    say: REE-sam-pul
    week: 10
    meaning: A sample of the same size as the original, drawn from it at random with replacement, so that an observation may appear several times or not at all.
    setup: |
      from coursestats import resample_inclusion_probability
      from coursestats.examples import visits
      n = visits.n
    example: >-
      With $n = 36$ visits, a given visit appears in a resample with probability
      $1 - (1 - 1/n)^n \approx \q{0.637}{resample_inclusion_probability(n)}$.
    elsewhere: Bootstrap sample, often written $x_1^*, \ldots, x_n^*$.

  - id: bootstrap-replicate
    name: Replicate
    also: [bootstrap replicate, bootstrap statistic, theta star]
    tex: \theta^*_j,\ \bar\theta^*
    say: theta star sub jay, theta bar star
    week: 10
    meaning: >-
      The statistic recomputed on resample $j$ in a bootstrap, or on arrangement $j$ in a randomization test;
      $\bar\theta^*$ is the mean of all the replicates.
    setup: |
      import numpy as np
      from coursestats.examples import SEED, pilot_visits
      x = pilot_visits.x
      drawn = np.random.default_rng(SEED).choice(x, len(x))
    example: >-
      One resample of the pilot's visits is \q{46, 41, 52, 46 and 53}{drawn} minutes,
      and its replicate of the mean is \q{47.6}{drawn.mean()} minutes.
    elsewhere: $\hat\theta^{*b}$, $\hat\theta^*(b)$ or $t^*$; also bootstrap statistic.

  - id: bootstrap-distribution
    name: Bootstrap distribution
    also: [resampling distribution]
    say: BOOT-strap distribution
    week: 10
    meaning: The distribution of a statistic over the resamples of one sample, usually approximated by the replicates from many random resamples.
    setup: |
      from coursestats import exact_sampling_distribution
      x = [30, 42, 78]  # given
      means = exact_sampling_distribution(x, len(x), replace=True)
    example: >-
      Visits of \q{30, 42 and 78}{x} minutes have \q{27}{len(means)} equally likely resamples,
      whose means average \q{50}{means.mean()} minutes with a standard deviation of \q{11.8}{means.std()}.
    elsewhere: Resampling distribution. The version that uses every possible resample is called ideal or exact.

  - id: bootstrap-standard-error
    name: Bootstrap standard error
    also: [bootstrap SE, SE boot]
    say: BOOT-strap standard error
    week: 10
    meaning: The standard deviation of the bootstrap replicates, which estimates how much the statistic varies from sample to sample.
    setup: |
      from coursestats import exact_sampling_distribution
      x = [30, 42, 78]  # given
      means = exact_sampling_distribution(x, len(x), replace=True)
    example: >-
      For visits of \q{30, 42 and 78}{x} minutes, the means of all the resamples give a bootstrap standard error of \q{11.8}{means.std()} minutes.
    elsewhere: $\mathrm{SE}_{\text{boot}}$ or $\widehat{\mathrm{se}}_B$.

  - id: coefficient-of-variation
    name: Coefficient of variation
    also: [CV, relative standard deviation, RSD]
    say: co-ih-FISH-unt of variation
    week: 10
    meaning: The standard deviation divided by the mean, which measures the spread of positive values relative to their size.
    setup: |
      from coursestats.examples import visits
      s, x_bar = visits.sd, visits.mean
    example: For the MAC's visits it is $s/\bar x = 15.2/49.8 \approx 0.305$.
    elsewhere: CV, or relative standard deviation. It is often given as a percentage.

  - id: block-bootstrap
    name: Block bootstrap
    also: [moving block bootstrap, time series bootstrap]
    say: block BOOT-strap
    week: 10
    meaning: A bootstrap for data in time order, which resamples blocks of neighbouring observations so as to keep most of their dependence.
    setup: |
      from coursestats.datasets import old_faithful
      g = 4  # given
      n = len(old_faithful())
    example: Old Faithful's $n = 272$ waits make $n/g = 68$ blocks of $g = 4$ waits each.
    elsewhere: The moving block bootstrap lets the blocks overlap.

  - id: quantile
    name: Quantile
    also: [percentile, centile, inverse cdf, ppf]
    tex: Q(q),\ q
    say: big cue of little cue
    week: 10
    meaning: The value $Q(q)$ that has a share $q$ of a distribution, or of a list of replicates, at or below it, as nearly as the values allow.
    setup: |
      import numpy as np
      from coursestats.examples import pilot_visits
      x = pilot_visits.x
      Q = lambda q: np.quantile(x, q)
      q = 0.5  # given
    example: For the pilot's visits of \q{52, 46, 58, 41 and 53}{x} minutes, $Q(0.5) = 52$ minutes, the median.
    elsewhere: >-
      $F^{-1}(q)$, or a percentile when $q$ is given as a percentage.
      Programs differ in how they fill the gaps between values; this course interpolates linearly, as NumPy and R do by default.

  - id: percentile-interval
    name: Percentile interval
    also: [percentile method, percentile bootstrap, bootstrap interval, bootstrap confidence interval]
    say: per-SEN-tile interval
    week: 10
    meaning: An approximate confidence interval that runs between two quantiles of the bootstrap replicates, leaving an equal share of them on each side.
    setup: |
      import numpy as np
      from coursestats import bootstrap
      from coursestats.examples import SEED, visit_minutes
      level = 0.95  # given
      CI = bootstrap(visit_minutes, np.mean, rng=np.random.default_rng(SEED)).percentile_interval(level)
    example: The 95% percentile interval for the mean visit to the MAC is about \q{45 to 55}{CI} minutes.
    elsewhere: The percentile method. The basic, or reverse percentile, interval is different; it reflects these ends about the estimate.

  - id: bca-interval
    name: BCa interval
    also: [BCa, bias-corrected and accelerated, bias-corrected bootstrap]
    say: bee see ay interval
    week: 10
    meaning: A bootstrap confidence interval that moves the percentile interval's two quantiles to allow for an estimator that misses more often on one side, and for a standard error that changes with the parameter.
    setup: |
      import numpy as np
      from coursestats import bootstrap
      from coursestats.datasets import failure_hours
      from coursestats.examples import SEED
      level = 0.95  # given
      B = 200_000  # given
      result = bootstrap(failure_hours(), np.mean, B, rng=np.random.default_rng(SEED))
    example: >-
      For the mean time between failures of an aircraft's air conditioning, the 95% percentile interval is about
      \q{47 to 191}{result.percentile_interval(level)} hours, and the BCa interval about \q{57 to 226}{result.bca_interval(level)} hours.
    elsewhere: The letters stand for "bias-corrected and accelerated"; also $\mathrm{BC}_a$.

  - id: bca-constants
    name: Bias correction and acceleration
    also: [acceleration, acceleration constant, bias correction]
    tex: \hat z_0,\ \hat a
    say: zed hat nought, ay hat
    week: 10
    meaning: >-
      The two adjustments in a BCa interval: $\hat z_0$ measures how far the estimate is from the median of its replicates,
      and $\hat a$ how fast the standard error changes with the parameter.
    setup: |
      import numpy as np
      from coursestats import bootstrap
      from coursestats.datasets import failure_hours
      from coursestats.examples import SEED
      B = 200_000  # given
      result = bootstrap(failure_hours(), np.mean, B, rng=np.random.default_rng(SEED))
      z_hat_0, a_hat = result.bias_correction, result.acceleration
    example: For the mean time between air-conditioning failures, $\hat z_0 \approx 0.10$ and $\hat a \approx 0.094$.
    elsewhere: Often $z_0$ and $a$, without hats. Neither is a test statistic or a shape of a Beta distribution.

  - id: jackknife
    name: Jackknife difference
    also: [jackknife, leave one out]
    tex: J_i
    say: jay sub eye
    week: 10
    meaning: The mean of the $n$ estimates that each leave out one observation, minus the estimate that leaves out observation $i$.
    setup: |
      import numpy as np
      from coursestats.examples import pilot_visits
      left_out = np.array([np.delete(pilot_visits.x, i).mean() for i in range(len(pilot_visits.x))])
      J = left_out.mean() - left_out
    example: >-
      The pilot's leave-one-out means average \q{50}{left_out.mean()} minutes, and without the first visit the mean is
      \q{49.5}{left_out[0]}, so $J_1 = 0.5$ minutes.
    elsewhere: $\hat\theta_{(\cdot)} - \hat\theta_{(i)}$. Multiplied by $n-1$, it is called a jackknife influence value.
