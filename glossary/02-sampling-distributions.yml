topic: Sampling distributions
entries:
  - id: sampling-distribution
    name: Sampling distribution
    also: [distribution of a statistic, distribution of the sample mean, sampling distribution of the mean, sampling distribution of a proportion, repeated sampling, distribution]
    say: SAM-pling dis-trih-BYOO-shun
    week: 2
    meaning: The probability distribution of a statistic over all the samples that the same method could have produced.
    setup: |
      from coursestats import true_mean_se
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
    example: >-
      The mean of \q{36}{visits.n} MAC visits has a Normal sampling distribution,
      with mean \q{48}{mu} minutes and standard deviation \q{2.5}{true_mean_se(sigma, visits.n)} minutes.
    elsewhere: Not the "sample distribution", which describes the values within one sample.

  - id: expected-value
    name: Expected value
    also: [expectation, EV, long-run average, mean of a random variable]
    tex: E(X)
    say: the expected value of ex
    week: 2
    meaning: The average of a random quantity's possible values, each weighted by its probability.
    setup: |
      from coursestats import binomial_probability
      from coursestats.examples import TRUE_USAGE as pi, pilot
      n = pilot.n
      expected = sum(k * binomial_probability(k, n, pi) for k in range(n + 1))
    example: Among $n = 5$ students with $\pi = 0.35$, the expected number of MAC users is \q{1.75}{expected}, a count that no sample can give.
    elsewhere: Expectation or mean; $\mathbb{E}[X]$, or $\langle X \rangle$ in physics.

  - id: variance
    name: Variance
    also: [Var, variance of a random variable]
    tex: \mathrm{Var}(X)
    say: the variance of ex
    week: 2
    meaning: The expected squared distance between a random quantity and its expected value; its square root is the standard deviation.
    setup: |
      from coursestats.examples import TRUE_VISIT_SD as sigma
    example: The length of one MAC visit has variance $\sigma^2 = 225$ square minutes.
    elsewhere: $V(X)$, $\mathbb{V}(X)$ or $\sigma_X^2$.

  - id: standard-error
    name: Standard error
    also: [SE, std error, std err, standard deviation of the sampling distribution, standard deviation of a statistic]
    tex: \mathrm{SE}
    domain: 0.3 to 4.0
    say: ess ee
    week: 2
    meaning: The standard deviation of a statistic's sampling distribution, which measures how much the statistic varies from sample to sample.
    setup: |
      from coursestats import true_mean_se
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      SE = true_mean_se(sigma, visits.n)
    example: The mean of \q{36}{visits.n} MAC visits has $\mathrm{SE} = 2.5$ minutes.
    elsewhere: >-
      For a mean, $\sigma_{\bar x}$ or SEM.
      Many books, and most software, use "standard error" for the [estimated standard error](/glossary/index.qmd#estimated-standard-error).

  - id: finite-population-correction
    name: Finite population correction
    also: [FPC, 10% condition, ten percent rule]
    say: FY-nite pop-yoo-LAY-shun kuh-REK-shun
    week: 2
    meaning: The factor $\sqrt{(N-n)/(N-1)}$, by which sampling without replacement multiplies the standard error of a mean.
    setup: |
      from coursestats import finite_population_se, true_mean_se
      n, N = 100, 4000  # given
    example: For a sample of $n = 100$ from $N = 4000$ students, the factor is \q{0.988}{finite_population_se(1, n, N) / true_mean_se(1, n)}.
    elsewhere: FPC. Some books give the name to the square of this factor.

  - id: law-of-large-numbers
    name: Law of large numbers
    also: [LLN, law of averages, weak law]
    say: law of large numbers
    week: 2
    meaning: >-
      For independent draws from one population with a finite mean, the probability that the sample mean
      misses that mean by more than any fixed positive amount goes to zero as the sample grows.
    setup: |
      from coursestats import clt_probability
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      large, gap = 900, 1  # given, in minutes
      miss = lambda n: 2 * clt_probability(mu - gap, mu, sigma, n)
    example: >-
      The mean of \q{36}{visits.n} MAC visits misses $\mu$ by more than \q{1}{gap} minute with probability about \q{0.69}{miss(visits.n)};
      for \q{900}{large} visits, about \q{0.046}{miss(large)}.
    elsewhere: LLN. This is the weak law; the strong law says that the sample mean converges with probability one.

  - id: chebyshev-inequality
    name: Chebyshev's inequality
    also: [Chebyshev's theorem, Chebyshev's rule, Tchebysheff]
    say: CHEB-ih-shev
    week: 2
    meaning: The probability that a random quantity lies more than a given distance from its expected value is at most its variance divided by the square of that distance.
    setup: |
      from coursestats import true_mean_se
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      SE = true_mean_se(sigma, visits.n)
      gap = 5  # given, in minutes
    example: >-
      A sample mean with $\mathrm{SE} = 2.5$ minutes lands beyond \q{5}{gap} minutes from $\mu$ with probability at most \q{0.25}{(SE / gap) ** 2},
      whatever the shape of the population.
    elsewhere: Also spelled Tchebysheff, and often stated with the distance counted in standard deviations.

  - id: normal-distribution
    name: Normal distribution
    also: [Normal, Gaussian, Gaussian distribution, bell curve, bell-shaped, Normal curve, Normal model, standard Normal, z distribution, empirical rule, 68-95-99.7 rule]
    tex: \mathrm{Normal}(\mu, \sigma)
    say: Normal with mean mew and standard deviation sigma
    week: 2
    meaning: A family of symmetric, bell-shaped distributions, each fixed by its mean and its standard deviation.
    setup: |
      from coursestats import normal_cdf
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma
    example: >-
      MAC visits are Normal with $\mu = 48$ and $\sigma = 15$ minutes,
      so about \q{68\%}{normal_cdf(1) - normal_cdf(-1)} last between \q{33 and 63}{mu - sigma, mu + sigma} minutes.
    elsewhere: Gaussian. Most books write $N(\mu, \sigma^2)$, with the variance second; SciPy and R take the standard deviation.

  - id: z-score
    name: z-score
    also: [standard score, standardized value, standardize, z value, standard units]
    say: zed score
    week: 2
    meaning: How many standard deviations a value lies above its mean; for a statistic, how many standard errors.
    setup: |
      from coursestats import true_mean_se
      from coursestats.examples import TRUE_VISIT_MEAN as mu, TRUE_VISIT_SD as sigma, visits
      x_bar, SE = visits.mean, true_mean_se(sigma, visits.n)
    example: The mean of the timed visits has a $z$-score of $(\bar x - \mu)/\mathrm{SE} = 0.72$.
    elsewhere: Standard score, or standardized value.

  - id: normal-cdf
    name: Standard Normal distribution function
    also: [Phi, Normal cdf, cdf, cumulative distribution function, pnorm, norm.cdf, area under the Normal curve, Normal probability]
    tex: \Phi(z)
    say: fie of zed
    week: 2
    meaning: The probability that a Normal quantity lies at or below the point $z$ standard deviations above its mean.
    setup: |
      from coursestats import normal_cdf as Phi
    example: A Normal quantity is at most two standard deviations above its mean with probability $\Phi(2) \approx 0.97725$.
    elsewhere: The standard Normal cdf; `norm.cdf` in SciPy and `pnorm` in R. Some printed tables give the upper tail, or the area from the centre.

  - id: central-limit-theorem
    name: Central limit theorem
    also: [CLT]
    say: SEN-trul LIM-it THEER-um
    week: 2
    meaning: >-
      For independent draws from one population with a finite, positive variance, the distribution of
      $(\bar X - \mu)/(\sigma/\sqrt{n})$ approaches the standard Normal as the sample grows.
    setup: |
      from math import sqrt
      from coursestats import binomial_probability, clt_probability
      from coursestats.examples import TRUE_USAGE as pi, survey
      n = survey.n
      most = 40  # given
      exact = sum(binomial_probability(k, n, pi) for k in range(most + 1))
      normal = clt_probability((most + 1 / 2) / n, pi, sqrt(pi * (1 - pi)), n)
    example: >-
      A yes-or-no answer is far from Normal. Yet with $n = 100$ and $\pi = 0.35$, at most \q{40}{most} students say yes with probability about \q{0.875}{exact},
      and the Normal curve, cut halfway to the next count, gives about \q{0.876}{normal}.
    elsewhere: CLT. Many books offer a fixed sample size as "large enough", but a very skewed population needs far more.

  - id: continuity-correction
    name: Continuity correction
    also: [Yates's correction, half-unit correction]
    say: kon-tih-NYOO-ih-tee kuh-REK-shun
    week: 2
    meaning: Moving a cutoff by half a count, so that the area under a Normal curve takes in whole bars of the count's distribution.
    setup: |
      from coursestats.examples import survey
      k = survey.k
    example: For the probability of at least $k = 38$ users, take the Normal curve's area to the right of \q{37.5}{k - 1 / 2}.
    elsewhere: Half-unit correction. In a table of counts it is called Yates's correction.

  - id: simulation-count
    name: Number of simulations
    also: [number of replications, number of repetitions, number of resamples, how many simulations, reps]
    tex: B
    domain: 10 to 30
    say: bee
    week: 2
    meaning: How many times the computer repeats a random step, such as drawing a sample, resampling or shuffling; in an exact randomization test, the number of possible arrangements.
    setup: |
      from coursestats.examples import visits
      n = visits.n
      B = 10_000  # given
    example: Simulating $B = 10{,}000$ samples of $n = 36$ visits takes $Bn = 360{,}000$ random draws, and gives $B$ sample means.
    elsewhere: $R$, $M$ or $N$; replications or replicates.

  - id: monte-carlo-error
    name: Monte Carlo error
    also: [simulation error, MCSE, Monte Carlo]
    tex: \mathrm{SE}_{\text{MC}}
    say: the Monte Carlo standard error
    week: 2
    meaning: The chance error in a simulated answer that comes from running only finitely many simulations, usually reported as a standard error.
    setup: |
      from coursestats import true_proportion_se
      B, chance = 10_000, 0.5  # given
      SE_MC = true_proportion_se(chance, B)
    example: A probability of \q{0.5}{chance}, estimated from $B = 10{,}000$ simulations, has $\mathrm{SE}_{\text{MC}} = 0.005$.
    elsewhere: Simulation error, or MCSE for its standard error.
