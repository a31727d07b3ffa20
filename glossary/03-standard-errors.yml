topic: Estimates and standard errors
entries:
  - id: estimator
    name: Estimator
    also: [point estimator, hat]
    tex: \hat\theta
    say: theta hat
    week: 3
    meaning: A rule that turns a sample into a guess at a parameter; because the sample is random, so is the result.
    setup: |
      from coursestats.examples import visits
    example: The rule "time \q{36}{visits.n} visits and take their mean" is an estimator of $\mu$.
    elsewhere: Point estimator; $\hat\theta_n$ or $T$. Like most books, this course writes $\hat\theta$ for both the rule and its value.

  - id: estimate
    name: Estimate (point estimate)
    also: [point estimate, point estimation, best guess]
    tex: \hat\theta
    say: theta hat
    week: 3
    meaning: The number that an estimator gives for the sample in hand.
    setup: |
      from coursestats.examples import survey
      pi_hat = survey.mle
    example: The survey's estimate of $\pi$ is $\hat\pi = 0.38$.
    elsewhere: It is called a point estimate to tell it from an interval estimate.

  - id: plug-in-principle
    name: Plug-in principle
    also: [plug-in, plug-in estimate, substitution principle]
    say: PLUG-in PRIN-sih-pul
    week: 3
    meaning: To estimate a quantity that depends on unknown features of the population, put the sample's estimates in their place.
    setup: |
      from coursestats import proportion_se
      from coursestats.examples import survey
      pi_hat = survey.mle
    example: >-
      The survey's standard error depends on the unknown $\pi$.
      Plugging in $\hat\pi = 0.38$ gives about \q{0.0485}{proportion_se(survey.k, survey.n)}.
    elsewhere: >-
      Substitution principle.
      Some books keep the name for treating the sample as the whole population, which gives a variance the divisor $n$.
      In this course it means putting in any estimate from the sample, such as $s$ for $\sigma$.

  - id: estimated-standard-error
    name: Estimated standard error
    also: [SE hat, estimated SE]
    tex: \widehat{\mathrm{SE}}
    say: ess ee hat
    week: 3
    meaning: A standard error computed from the sample, with estimates in place of the unknown parameters.
    setup: |
      from coursestats import mean_se, true_mean_se
      from coursestats.examples import TRUE_VISIT_SD, visits
      SE_hat, SE = mean_se(visits), true_mean_se(TRUE_VISIT_SD, visits.n)
    example: The timed visits give $\widehat{\mathrm{SE}} \approx 2.53$ minutes for their mean; the true value is $\mathrm{SE} = 2.5$.
    elsewhere: Usually just "standard error" or SE; for a mean, also $s_{\bar x}$.

  - id: cluster-sample
    name: Cluster sample
    also: [cluster sampling, clusters, clustering, clustered data, grouped data]
    say: KLUSS-ter SAM-pul
    week: 3
    meaning: A sample that is drawn in whole groups, such as classes or households, and not one member at a time.
    setup: |
      from coursestats.examples import visits
      n = visits.n
      g = 6  # given
    example: Picking \q{six}{n / g} study groups of $g = 6$ friends at random gives a cluster sample of $n = 36$ visits.
    elsewhere: Clustered or grouped data. It is not a stratified sample, which draws some members from every group.

  - id: cluster-size
    name: Cluster size
    also: [units per cluster]
    tex: g
    domain: 2 to 4
    say: gee
    week: 3
    meaning: The number of observations in each group that enters the sample together, such as a class or a household.
    setup: |
      from coursestats.examples import visits
      n = visits.n
      g = 6  # given
    example: If $n = 36$ visits came from study groups of $g = 6$ friends, there would be only $n/g = 6$ independent clusters.
    elsewhere: Often $m$ or $b$.

  - id: correlation
    name: Correlation
    also: [correlation coefficient, population correlation, corr, linear association]
    say: kor-uh-LAY-shun
    week: 3
    meaning: >-
      A number from minus one to one that measures how closely two quantities follow a straight line, rising if it is positive and falling if it is negative.
    setup: |
      from statistics import correlation
      from coursestats.datasets import light_speeds
      speeds = light_speeds().tolist()
    example: >-
      In Michelson's measurements of the speed of light, the correlation between one run and the next is \q{0.54}{correlation(speeds[:-1], speeds[1:])},
      so a high run tends to be followed by another.
      [Start here](/start.qmd#correlation) shows how a correlation is calculated.
    elsewhere: Pearson's correlation coefficient; $\rho$ for a population, and $r$ for a sample.

  - id: intracluster-correlation
    name: Intracluster correlation
    also: [ICC, intraclass correlation, intraclass correlation coefficient, within-cluster correlation]
    tex: \rho
    domain: 0.1 to 0.9
    say: roe
    week: 3
    meaning: The correlation between two different observations from the same cluster.
    setup: |
      from coursestats import design_effect
      g, rho = 6, 0.3  # given
    example: In clusters of $g = 6$, a correlation of $\rho = 0.3$ multiplies the variance of the mean by \q{2.5}{design_effect(g, rho)}.
    elsewhere: Intraclass correlation, or ICC.

  - id: design-effect
    name: Design effect
    also: [DEFF, variance inflation factor]
    tex: \mathrm{DEFF}
    say: deff
    week: 3
    meaning: An estimator's variance under the sampling design used, divided by its variance under simple random sampling with the same sample size.
    setup: |
      from coursestats import design_effect
      from coursestats.examples import visits
      n = visits.n
      g, rho = 6, 0.3  # given
      DEFF = design_effect(g, rho)
    example: >-
      With $g = 6$ and $\rho = 0.3$, $\mathrm{DEFF} = 2.5$,
      so $n = 36$ clustered visits estimate the mean as precisely as $n/\mathrm{DEFF} = 14.4$ independent ones.
    elsewhere: $\mathrm{deff}$; in cluster trials, the variance inflation factor.

  - id: effective-sample-size
    name: Effective sample size
    also: [ESS, n eff, effective n]
    say: ih-FEK-tiv SAM-pul size
    week: 3
    meaning: The number of independent observations that would give the same standard error as the sample in hand; it is $n$ divided by the design effect.
    setup: |
      from coursestats import design_effect
      n, g, rho = 500, 25, 0.1  # given
      DEFF = design_effect(g, rho)
    example: For $n = 500$ pupils in classes of $g = 25$, with $\rho = 0.1$, the effective sample size is $n/\mathrm{DEFF} \approx 147$.
    elsewhere: ESS, or $n_{\text{eff}}$.
