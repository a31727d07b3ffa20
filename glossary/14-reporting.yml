topic: Reporting a study
entries:
  - id: unit-of-analysis
    name: Unit of analysis
    also: [pseudoreplication, experimental unit, observational unit]
    say: YOO-nit uv uh-NAL-ih-sis
    week: 14
    meaning: The thing that gives one observation to an analysis, such as a person, a pair or a school, and that the sample size counts.
    setup: |
      from coursestats.datasets import extra_sleep
      first, second = extra_sleep()
    example: >-
      Student's sleep data hold \q{20}{len(first) + len(second)} values.
      The paired analysis has \q{10}{len(second - first)} units, the patients, each of whom gives one difference.
    elsewhere: Treating related measurements as independent units is called pseudoreplication.

  - id: pooled-sd
    name: Pooled standard deviation
    also: [pooled SD, pooled variance, s pooled, sp]
    tex: s_{\text{pool}}
    say: ess pooled
    week: 14
    meaning: The square root of the average of two or more groups' sample variances, each weighted by one less than its sample size.
    setup: |
      from coursestats import standardized_effect
      from coursestats.examples import with_workshop as first, without_workshop as second
      s_1, s_2 = first.sd, second.sd
      s_pool = (first.mean - second.mean) / standardized_effect(first, second)
    example: The workshop's groups have $s_1 = 10$ and $s_2 = 10$ minutes, so $s_{\text{pool}} = 10$ minutes.
    elsewhere: $s_p$. It is not the standard deviation of the two groups merged into one sample.

  - id: standardized-effect
    name: Standardized effect
    also: [Cohen's d, standardized mean difference, SMD, standardized effect size, Hedges' g]
    tex: \mathrm{SMD}
    say: ess em dee
    week: 14
    meaning: A difference between two means divided by the standard deviation within the groups, so that it has no units.
    setup: |
      from coursestats import standardized_effect
      from coursestats.examples import with_workshop, without_workshop
      SMD = standardized_effect(with_workshop, without_workshop)
    example: For the workshop, $\mathrm{SMD} = (52.4 - 45.1)/10 = 0.73$.
    elsewhere: The letters stand for standardized mean difference. It is often called Cohen's $d$, or Hedges' $g$ when corrected for small-sample bias.

  - id: sensitivity-analysis
    name: Sensitivity analysis
    also: [robustness check, robustness]
    say: sen-sih-TIV-ih-tee uh-NAL-ih-sis
    week: 14
    meaning: Repeating an analysis under other reasonable assumptions or choices, and reporting how far the conclusion moves.
    setup: |
      from coursestats.datasets import extra_sleep
      first, second = extra_sleep()
      d = second - first
      rest = d[d < d.max()]
    example: >-
      In Student's sleep data the second drug gave \q{1.58}{d.mean()} more hours of sleep than the first, on average.
      Without the patient whose difference was largest, it gave \q{1.24}{rest.mean()} more.
    elsewhere: A robustness check. The sensitivity of a diagnostic test is unrelated.

  - id: reproducibility
    name: Reproducibility
    also: [reproducible, replicability, replication, replication crisis]
    say: ree-pruh-dyoo-suh-BIL-ih-tee
    week: 14
    meaning: An analysis is reproducible when someone else can get the same results from the same data and code.
    setup: |
      from coursestats.examples import visits
    example: Anyone who averages the MAC Study's published \q{36}{visits.n} visits gets \q{49.8}{visits.mean} minutes.
    elsewhere: Replicability is getting consistent results from new data. Some fields swap the two words.
