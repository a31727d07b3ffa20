topic: Bayesian inference
entries:
  - id: prior
    name: Prior distribution
    also: [prior, prior belief, prior probability, informative prior]
    tex: p(\theta)
    say: pee of theta
    week: 12
    meaning: A probability distribution that describes your uncertainty about a parameter before the data are taken into account.
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR
      prior = Beta(*DIRECTORS_PRIOR)
    example: >-
      The director's prior for the share of students who use the MAC is
      Beta(\q{3, 7}{prior.a, prior.b}), whose mean is \q{0.3}{prior.mean}.
    elsewhere: Often $\pi(\theta)$ or $f(\theta)$. This $p$ has nothing to do with a p-value.

  - id: posterior
    name: Posterior distribution
    also: [posterior, updated belief, posterior density, Bayesian updating, Bayesian inference, Bayesian]
    tex: p(\theta \mid \text{data})
    say: pee of theta given the data
    week: 12
    meaning: >-
      The probability distribution that describes your uncertainty about a parameter after the data,
      found by multiplying the prior by the likelihood and rescaling to a total probability of one.
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR, survey
      posterior = Beta(*DIRECTORS_PRIOR).update(survey.k, survey.n)
    example: >-
      The survey's \q{38 of 100}{survey.k, survey.n} turns the director's prior into
      Beta(\q{41, 69}{posterior.a, posterior.b}), whose mean is \q{0.373}{posterior.mean}.
    elsewhere: $\pi(\theta \mid x)$, $p(\theta \mid y)$ or $f(\theta \mid x)$.

  - id: flat-prior
    name: Flat prior
    also: [uniform prior, noninformative prior, uninformative prior, vague prior, diffuse prior]
    say: flat PRY-er
    week: 12
    meaning: A prior whose density is the same at every value of the parameter, so that the posterior has the shape of the likelihood.
    setup: |
      from coursestats import Beta
      from coursestats.examples import survey
      posterior = Beta(1, 1).update(survey.k, survey.n)
    example: >-
      With a flat prior, the survey's \q{38 of 100}{survey.k, survey.n} gives the posterior
      Beta(\q{39, 63}{posterior.a, posterior.b}).
    elsewhere: Uniform prior. It is often called noninformative, vague or diffuse, though it is an assumption like any other prior.

  - id: marginal-likelihood
    name: Marginal likelihood
    also: [evidence, model evidence, normalizing constant, prior predictive, denominator of Bayes' rule]
    tex: p(\text{data})
    say: pee of the data
    week: 12
    meaning: The probability or density of the observed data, averaged over the values of the parameter with the prior as weights.
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR, survey
      prior = Beta(*DIRECTORS_PRIOR)
    example: >-
      Under the director's prior, a count of exactly \q{38 of 100}{survey.k, survey.n} has probability
      \q{0.0200}{prior.predictive(survey.k, survey.n)}.
    elsewhere: The evidence, the prior predictive probability, or the normalising constant; also $m(x)$.

  - id: beta-distribution
    name: Beta distribution
    also: [Beta prior, 'Beta(a, b)']
    tex: \mathrm{Beta}(a, b)
    say: BAY-tuh of ay and bee
    week: 12
    meaning: A distribution for a proportion, with density proportional to $\pi^{a-1}(1-\pi)^{b-1}$.
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR
      a, b = DIRECTORS_PRIOR
      prior = Beta(a, b)
    example: >-
      The director's prior has $a = 3$ and $b = 7$, so its mean is $a/(a+b) = 0.3$;
      its standard deviation is \q{0.138}{prior.sd}.
    elsewhere: Often $\mathrm{Beta}(\alpha, \beta)$. This course keeps those letters for the two error rates of a test.

  - id: beta-shapes
    name: Shapes of a Beta distribution
    also: [shape parameters, hyperparameters, pseudo-counts, Beta parameters]
    tex: a,\ b
    domain: 2 to 7
    say: ay, bee
    week: 12
    meaning: >-
      The two positive numbers that pick out a Beta distribution;
      in the posterior mean, a prior's $a$ and $b$ count like earlier successes and failures.
    setup: |
      from coursestats.examples import DIRECTORS_PRIOR
      a, b = DIRECTORS_PRIOR
    example: In the posterior mean, the director's prior weighs as much as $a + b = 3 + 7 = 10$ answers.
    elsewhere: >-
      $\alpha$ and $\beta$, hyperparameters or pseudo-counts; `shape1` and `shape2` in R.
      Books that match the posterior's peak, not its mean, count $a-1$ successes and $b-1$ failures.

  - id: beta-function
    name: Beta function
    also: ['B(a, b)', gamma function]
    tex: \mathrm{B}(a, b)
    say: the BAY-tuh function of ay and bee
    week: 12
    meaning: The area under $\pi^{a-1}(1-\pi)^{b-1}$ over the whole range of $\pi$, by which that curve is divided to make a Beta density.
    setup: |
      from scipy.special import beta as B
      from coursestats.examples import pilot
      k, n = pilot.k, pilot.n
    example: >-
      With $k = 2$ and $n = 5$, the area under the pilot's kernel is
      $\mathrm{B}(k+1, n-k+1) = \q{1/60}{pilot.area}$.
    elsewhere: Often written out as $\Gamma(a)\Gamma(b)/\Gamma(a+b)$. The italic $B$ of this course is a number of simulations.

  - id: conjugate-prior
    name: Conjugate prior
    also: [conjugate, conjugacy, conjugate family]
    say: KON-juh-gut PRY-er
    week: 12
    meaning: A prior from a family of distributions that, for a given model of the data, always contains the posterior too.
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR, pilot
      prior = Beta(*DIRECTORS_PRIOR)
      posterior = prior.update(pilot.k, pilot.n)
    example: >-
      Beta priors are conjugate for a binomial count: the pilot's \q{2 of 5}{pilot.k, pilot.n} turns
      Beta(\q{3, 7}{prior.a, prior.b}) into Beta(\q{5, 10}{posterior.a, posterior.b}).
    elsewhere: The family is said to be closed under sampling. A pair is often named prior first, as in Beta–Binomial.

  - id: prior-sample-size
    name: Prior sample size
    also: [equivalent sample size, prior strength, prior weight]
    say: PRY-er SAM-pul size
    week: 12
    meaning: The number of observations that would get the same weight as the prior in the posterior mean; for a Beta prior, the sum of its shapes.
    setup: |
      from coursestats.examples import DIRECTORS_PRIOR
      a, b = DIRECTORS_PRIOR
    example: The director's prior has $a = 3$ and $b = 7$, so it is worth $a + b = 10$ answers.
    elsewhere: The prior's effective, or equivalent, sample size. The shapes are also called pseudo-counts or hyperparameters.

  - id: normal-prior
    name: Mean and standard deviation of a Normal prior or posterior
    also: [Normal prior, prior mean, prior standard deviation, tau]
    tex: m,\ \tau
    say: em, tau (rhymes with cow)
    week: 12
    meaning: >-
      The centre $m$ and the spread $\tau$ of a Normal distribution that describes uncertainty about $\mu$,
      written $m_0$ and $\tau_0$ for the prior and $m_1$ and $\tau_1$ for the posterior.
    setup: |
      from coursestats import Normal
      from coursestats.examples import LAST_YEAR_MEAN as m_0, TRUE_VISIT_SD as sigma, visits
      tau_0 = 5  # given
      posterior = Normal(m_0, tau_0).update(visits, sigma)
      m_1, tau_1 = posterior.mean, posterior.sd
    example: >-
      With $\sigma = 15$ minutes, the MAC's \q{36}{visits.n} visits move a prior with $m_0 = 45$ and $\tau_0 = 5$
      to a posterior with $m_1 = 48.84$ and $\tau_1 \approx 2.24$ minutes.
    elsewhere: Often $\mu_0$ and $\sigma_0$ for the prior, and $\mu_n$ and $\sigma_n$ for the posterior.

  - id: precision
    name: Precision
    also: [inverse variance, one over the variance]
    tex: 1/\tau^2
    say: one over tau squared
    week: 12
    meaning: One divided by a variance, so that a narrower distribution has a higher precision.
    setup: |
      from coursestats.examples import TRUE_VISIT_SD as sigma, visits
      n = visits.n
    example: With $\sigma = 15$ minutes, the mean of $n = 36$ visits has precision $n/\sigma^2 = 0.16$ per square minute.
    elsewhere: Many books write $\tau$ for the precision itself, and BUGS and JAGS specify a Normal distribution by its precision.

  - id: credible-interval
    name: Credible interval
    also: [CrI, Bayesian interval, Bayesian confidence interval, posterior interval, credibility interval, credible region]
    tex: \mathrm{CrI}
    say: see ar eye
    week: 12
    meaning: An interval that holds the parameter with a stated posterior probability, given the prior, the model and the data.
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR, survey
      level = 0.95  # given
      CrI = Beta(*DIRECTORS_PRIOR).update(survey.k, survey.n).credible_interval(level)
    example: >-
      With the director's prior and the survey, the 95% credible interval for the share who use the MAC is
      $\mathrm{CrI} \approx (0.285, 0.465)$.
    elsewhere: >-
      Posterior interval. This course leaves equal probability in the two tails, unless it says otherwise;
      a highest-density interval (HPD or HDI) is the shortest one when the posterior has a single peak.

  - id: posterior-predictive
    name: Posterior predictive distribution
    also: [posterior predictive, predictive distribution, Bayesian prediction]
    tex: p(\text{new} \mid \text{data})
    say: pee of the new data given the data
    week: 12
    meaning: The distribution of data not yet seen, averaged over the values of the parameter with the posterior as weights.
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR, survey
      posterior = Beta(*DIRECTORS_PRIOR).update(survey.k, survey.n)
      k, n = 2, 5  # given
    example: >-
      With the director's prior and the survey, exactly 2 of the next 5 students asked use the MAC with probability
      \q{0.335}{posterior.predictive(k, n)}.
    elsewhere: $p(\tilde y \mid y)$, where the tilde marks the new data.

  - id: bayes-factor
    name: Bayes factor
    also: [BF, BF10, BF01]
    tex: \mathrm{BF}
    say: bee eff
    week: 12
    meaning: >-
      How many times as probable the observed data are under the alternative hypothesis as under the null,
      when each hypothesis averages over its own prior for the parameter.
    setup: |
      from coursestats import Beta, binomial_bayes_factor
      from coursestats.examples import survey
      pi_0 = 0.5  # given
      BF = binomial_bayes_factor(survey.k, survey.n, pi_0, Beta(1, 1))
    example: >-
      For the survey's \q{38 of 100}{survey.k, survey.n}, a flat prior for $\pi$ against the single value $\pi_0 = 0.5$
      gives $\mathrm{BF} \approx 2.21$.
    elsewhere: This is $\mathrm{BF}_{10}$. Its reciprocal, $\mathrm{BF}_{01}$, puts the null on top, so check which one a source reports.

  - id: lindleys-paradox
    name: Lindley's paradox
    also: [Jeffreys–Lindley paradox]
    say: LIND-leez PA-ruh-doks
    week: 12
    meaning: In a large sample, a test can reject a null hypothesis that a Bayes factor favours, if the alternative's prior is widely spread.
    setup: |
      from coursestats import Beta, binomial_bayes_factor, binomial_test
      k, n, pi_0 = 4880, 10_000, 0.5  # given
      BF = binomial_bayes_factor(k, n, pi_0, Beta(1, 1))
    example: >-
      Against $\pi_0 = 0.5$, \q{4,880 successes in 10,000}{k, n} trials have a two-sided p-value of \q{0.017}{binomial_test(k, n, pi_0).p_value}.
      Yet with a flat prior under the alternative, $\mathrm{BF} \approx 0.223$.
    elsewhere: The Jeffreys–Lindley paradox.

  - id: posterior-probability
    name: Posterior probability of a hypothesis
    also: [posterior probability, probability that the null is true, probability that a hypothesis is true]
    tex: P(H \mid \text{data})
    say: the probability of aitch given the data
    week: 12
    meaning: The probability that a hypothesis is true, given the prior, the model and the data.
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR, survey
      posterior = Beta(*DIRECTORS_PRIOR).update(survey.k, survey.n)
      threshold = 0.4  # given
    example: >-
      With the director's prior and the survey, the probability that more than 40% of students use the MAC is
      \q{0.274}{posterior.above(threshold)}.
    elsewhere: $\Pr(H \mid D)$. Before the data it is the prior probability, $P(H)$.

  - id: odds
    name: Odds
    also: [betting odds, odds against, prior odds]
    say: odz
    week: 12
    meaning: The probability that a statement is true, divided by the probability that it is false.
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR, survey
      posterior = Beta(*DIRECTORS_PRIOR).update(survey.k, survey.n)
      threshold = 0.4  # given
      chance = posterior.above(threshold)
    example: >-
      The posterior probability that more than 40% of students use the MAC is \q{0.274}{chance},
      so the posterior odds are \q{0.377}{chance / (1 - chance)}.
    elsewhere: $O(H)$. Bookmakers usually quote the odds against, which are the reciprocal.
