topic: Data and models
entries:
  - id: population
    name: Population
    also: [target population, universe]
    say: pop-yoo-LAY-shun
    week: 1
    meaning: The whole collection of people, things or events that a question is about.
    setup: |
      from coursestats.datasets import ontario
    example: For a question about Ontario's municipalities, the population is all \q{414}{len(ontario())} of them.
    elsewhere: Target population or universe. The list that a sample is really drawn from is the sampling frame.

  - id: sample
    name: Sample
    also: [subset of the population]
    say: SAM-pul
    week: 1
    meaning: The cases that were observed, from which we reason about the population.
    setup: |
      from coursestats.examples import survey
    example: The MAC survey's sample is the \q{100}{survey.n} students who were asked.
    elsewhere: In laboratory science and machine learning, "a sample" often means a single case.

  - id: population-size
    name: Population size
    also: [big N, capital N]
    tex: N
    domain: 20 to 40
    say: big en
    week: 1
    meaning: The number of members of a finite population.
    setup: |
      from coursestats.datasets import ontario
      N = len(ontario())
    example: Ontario's municipalities form a population with $N = 414$.
    elsewhere: Many research papers use $N$ for the total sample size.

  - id: sample-size
    name: Sample size
    also: [number of observations, little n]
    tex: n
    domain: 5 to 9
    say: en
    week: 1
    meaning: The number of observations or trials.
    setup: |
      from coursestats.examples import pilot
      n = pilot.n
    example: The pilot asked $n = 5$ students.
    elsewhere: Sometimes $N$, which other books keep for the size of the population.

  - id: observation
    name: Observation
    also: [data point, data value, x sub i]
    tex: X_i,\ x_i
    domain: 0.5 to 9.5
    say: big ex sub eye, little ex sub eye
    week: 1
    meaning: The value recorded for case $i$ of a sample, with $X_i$ for the random value and $x_i$ for the one seen.
    setup: |
      from coursestats.examples import pilot_visits
      x = pilot_visits.x
    example: The pilot's first visit lasted $x_1 = 52$ minutes.
    elsewhere: Often $y_i$.

  - id: count
    name: Count of successes
    also: [number of successes, successes, count]
    tex: K,\ k
    domain: 1 to 4
    say: big kay, little kay
    week: 1
    meaning: How many of the trials are successes, with $K$ for the random count and $k$ for the value seen.
    setup: |
      from coursestats.examples import pilot
      k = pilot.k
    example: In the pilot, $k = 2$ students had used the MAC.
    elsewhere: $X$ and $x$, or $Y$ and $y$.

  - id: parameter
    name: Parameter
    also: [true value, estimand, population parameter, unknown parameter]
    tex: \theta
    say: theta
    week: 1
    meaning: A fixed, usually unknown number that describes a population or a process.
    setup: |
      from coursestats.examples import TRUE_USAGE, survey
    example: The share of all students who use the MAC, \q{0.35}{TRUE_USAGE}, is a parameter; the survey's share, \q{0.38}{survey.mle}, is not.
    elsewhere: Most books use $\theta$. A quantity that a study sets out to estimate is also called its estimand.

  - id: population-proportion
    name: Population proportion
    also: [true proportion, probability of success, success probability, population percentage]
    tex: \pi
    domain: 0.1 to 0.9
    say: pie
    week: 1
    meaning: The share of a population with some trait, or the probability that one trial is a success.
    setup: |
      from coursestats.examples import TRUE_USAGE as pi
    example: On the MAC Study's simulated campus, a share $\pi = 0.35$ of students use the MAC in a week.
    elsewhere: Often $p$. In the Normal density, and only there, $\pi$ is the [circle constant](/glossary/index.qmd#circle-constant).

  - id: population-mean
    name: Population mean
    also: [true mean, mu, population average]
    tex: \mu
    domain: -3.0 to 9.0
    say: mew
    week: 1
    meaning: The average of a measurement over the whole population.
    setup: |
      from coursestats.examples import TRUE_VISIT_MEAN as mu
    example: On the MAC Study's simulated campus, visit lengths have $\mu = 48$ minutes.
    elsewhere: $E(X)$, the expected value of one observation.

  - id: population-sd
    name: Population standard deviation
    also: [sigma, population SD, true standard deviation, population variance, sigma squared]
    tex: \sigma
    domain: 0.3 to 4.0
    say: sigma
    week: 1
    meaning: The square root of the average squared distance between a measurement and the population mean.
    setup: |
      from coursestats.examples import TRUE_VISIT_SD as sigma
    example: On the MAC Study's simulated campus, visit lengths have $\sigma = 15$ minutes.
    elsewhere: Many books give a Normal distribution's variance, $\sigma^2$, in its place.

  - id: statistic
    name: Statistic
    also: [sample statistic, summary statistic]
    say: stuh-TISS-tik
    week: 1
    meaning: A number computed from the sample alone, which can therefore change from one sample to the next.
    setup: |
      from coursestats.examples import visits
    example: The mean of the \q{36}{visits.n} timed visits, \q{49.8}{visits.mean} minutes, is a statistic.
    elsewhere: Often $T$ or $T(X)$. Like most books, this course uses the word both for the rule, whose result is random, and for its value in one sample.

  - id: sample-proportion
    name: Sample proportion
    also: [p hat, proportion, sample percentage, observed proportion, relative frequency]
    tex: \hat\pi
    say: pie hat
    week: 1
    meaning: The share of the sample that has some trait.
    setup: |
      from coursestats import sample_proportion
      from coursestats.examples import survey
      pi_hat = sample_proportion(survey.k, survey.n)
    example: In the survey, $\hat\pi = 38/100 = 0.38$.
    elsewhere: Often $\hat p$, and just $p$ in some books that write $\pi$ for the population's proportion.

  - id: sample-mean
    name: Sample mean
    also: [x bar, mean, average, arithmetic mean, sample average, bar]
    tex: \bar X,\ \bar x
    domain: -3.0 to 9.0
    say: big ex bar, little ex bar
    week: 1
    meaning: The sum of the observations divided by their number, with $\bar X$ for the random mean and $\bar x$ for the one seen.
    setup: |
      from coursestats import sample_mean
      from coursestats.examples import visit_minutes
      x_bar = sample_mean(visit_minutes)
    example: The timed visits have $\bar x = 49.8$ minutes.
    elsewhere: $\bar y$, or $\bar X_n$ to show the sample size. Psychology journals write $M$.

  - id: sample-sd
    name: Sample standard deviation
    also: [standard deviation, SD, std, stdev, std dev, st dev, sample SD, Sx, spread]
    tex: S,\ s
    domain: 0.3 to 4.0
    say: big ess, little ess
    week: 1
    meaning: >-
      A measure of how far the observations lie from their mean, found by adding the squared distances,
      dividing by $n-1$ and taking the square root.
    setup: |
      from coursestats.examples import visits
      s = visits.sd
    example: The timed visits have $s \approx 15.2$ minutes.
    elsewhere: >-
      SD. Its square is the sample variance.
      Some books divide by $n$, and so does NumPy's `std` by default; R and pandas divide by $n-1$.

  - id: model
    name: Statistical model
    also: [probability model, sampling model, model assumptions]
    say: stuh-TISS-tih-kul MOD-ul
    week: 1
    meaning: A set of assumptions about how the data arise, which gives them a probability distribution for each value of the parameter.
    setup: |
      from coursestats.examples import survey
    example: The survey's model says that its \q{100}{survey.n} answers are independent, and that each is a yes with the same probability $\pi$.
    elsewhere: Probability model or sampling model. In machine learning, "model" often means one fitted prediction rule.

  - id: probability
    name: Probability
    also: [chance, conditional probability, Pr]
    tex: P(\text{data} \mid \theta)
    say: the probability of the data given theta
    week: 1
    meaning: >-
      How often an outcome would occur in the long run when the parameter is held fixed;
      over all possible outcomes, the probabilities add up to one.
    setup: |
      from coursestats import binomial_probability
      from coursestats.examples import pilot
      P = lambda k, pi: binomial_probability(k, pilot.n, pi)
    example: For the pilot, $P(K = 2 \mid \pi = 0.4) = 0.3456$.
    elsewhere: >-
      $\Pr$, or $P_\theta(\text{data})$ and $P(\text{data}; \theta)$, which stress that $\theta$ is not random.
      Bayesian inference also uses probability for degrees of belief.

  - id: density
    name: Density
    also: [pdf, probability density function, density curve, pmf, probability mass function]
    tex: f(x \mid \theta)
    say: eff of ex given theta
    week: 5
    meaning: Probability per unit of a continuous measurement; areas under it are probabilities, and its heights are not.
    setup: |
      from coursestats import normal_density
      from coursestats.examples import TRUE_VISIT_SD
      f = lambda x, mu: normal_density(x, mu, TRUE_VISIT_SD)
    example: For the MAC's visit lengths, $f(52 \mid \mu = 50) \approx 0.026361$ per minute.
    elsewhere: Probability density function, pdf, or $p(x \mid \theta)$.

  - id: independence
    name: Independence
    also: [independent, independent events, independent observations, independence assumption]
    say: in-dih-PEN-dence
    week: 1
    meaning: Observations are independent when, with the parameter fixed, learning some of them changes no probability for the others.
    setup: |
      from coursestats import binomial_probability
      from coursestats.examples import TRUE_USAGE as pi
    example: >-
      Two students picked independently both use the MAC with probability
      $\pi^2 = \q{0.1225}{binomial_probability(2, 2, pi)}$; for roommates it could be as high as $\pi = 0.35$.
    elsewhere: Independent observations that share one distribution are called [iid](/glossary/index.qmd#iid).

  - id: iid
    name: Independent and identically distributed (iid)
    also: [i.i.d., identically distributed]
    say: eye eye dee
    week: 1
    meaning: Observations are iid when they are independent and all come from the same distribution.
    setup: |
      from coursestats.examples import visits
    example: We treat the lengths of the \q{36}{visits.n} timed visits as iid, because they were picked at random from a very large number of visits.
    elsewhere: i.i.d. or IID; also "independent draws from one population", or just "a random sample".

  - id: bernoulli-trial
    name: Bernoulli trial
    also: [Bernoulli, Bernoulli distribution, coin flip, coin toss, success or failure, binary outcome]
    say: ber-NOO-lee
    week: 1
    meaning: One observation with two possible results, called success and failure, and scored as one and zero.
    setup: |
      from coursestats.examples import TRUE_USAGE as pi
    example: Asking one random student about the MAC is a Bernoulli trial, whose probability of success is $\pi = 0.35$.
    elsewhere: The score has a Bernoulli distribution, written $\mathrm{Bernoulli}(p)$.

  - id: binomial-coefficient
    name: Binomial coefficient
    also: [n choose k, n choose r, n choose x, nCr, nCk, choose, combinations, number of ways]
    tex: \binom{n}{k}
    say: en choose kay
    week: 1
    meaning: The number of ways to place $k$ successes among $n$ trials.
    setup: |
      from coursestats.examples import pilot
      k, n = pilot.k, pilot.n
    example: For the pilot's \q{2 of 5}{k, n}, $\binom{n}{k} = 10$.
    elsewhere: $C(n, k)$ or ${}_nC_k$.

  - id: binomial-distribution
    name: Binomial distribution
    also: [binomial, binomial model, binomial random variable, 'Bin(n, p)']
    say: by-NOH-mee-ul
    week: 1
    meaning: The distribution of the number of successes in a fixed number of independent trials that share one probability of success.
    setup: |
      from coursestats import binomial_probability
      from coursestats.examples import TRUE_USAGE as pi, pilot
    example: With $\pi = 0.35$, the pilot's result of \q{2 in 5}{pilot.k, pilot.n} has probability about \q{0.336}{binomial_probability(pilot.k, pilot.n, pi)}.
    elsewhere: $\mathrm{Bin}(n, p)$ or $\mathrm{Binomial}(n, p)$. A single trial has a Bernoulli distribution.

  - id: random-sampling
    name: Random sampling
    also: [random sample, probability sample, random selection, representative sample, sampling]
    say: RAN-dum SAM-pling
    week: 1
    meaning: Letting chance choose who is studied, with a known probability above zero for every member, so that the results can be extended to the population.
    setup: |
      from math import comb
      from coursestats.datasets import ontario
      N = len(ontario())
      n = 2  # given
    example: >-
      A simple random sample of $n = 2$ of Ontario's $N = 414$ municipalities
      is equally likely to be any of the $\binom{N}{n} = 85{,}491$ pairs.
    elsewhere: >-
      Probability sampling.
      In mathematical statistics, "a random sample" usually means independent draws from one distribution.

  - id: simple-random-sample
    name: Simple random sample
    also: [SRS, simple random sampling, sampling without replacement]
    say: SIM-pul RAN-dum SAM-pul
    week: 1
    meaning: A sample drawn so that every set of $n$ members of the population is equally likely to be the one chosen.
    setup: |
      from coursestats.datasets import ontario
      N = len(ontario())
      n = 30  # given
    example: In a simple random sample of $n = 30$ of Ontario's $N = 414$ municipalities, each is included with probability $n/N \approx 0.072$.
    elsewhere: SRS; sampling at random without replacement.

  - id: sampling-error
    name: Sampling error
    also: [sampling variability, sampling variation, chance error, random error]
    say: SAM-pling AIR-er
    week: 1
    meaning: The difference between a statistic and its parameter that comes from which cases happened to be drawn.
    setup: |
      from coursestats.examples import TRUE_USAGE as pi, survey
      pi_hat = survey.mle
    example: A random sample that gives $\hat\pi = 0.38$ when $\pi = 0.35$ has a sampling error of $\hat\pi - \pi = 0.03$.
    elsewhere: Chance error or random error. Its change from sample to sample is called sampling variability.

  - id: mean-absolute-error
    name: Mean absolute error
    also: [MAE, average miss]
    say: meen AB-suh-loot AIR-er
    week: 1
    meaning: The distance between an estimate and the truth, averaged over all the samples that the method could give.
    setup: |
      from coursestats import average_miss
      from coursestats.examples import TRUE_USAGE as pi, survey
      n = survey.n
    example: With $n = 100$ and $\pi = 0.35$, the sample proportion has a mean absolute error of \q{0.038}{average_miss(n, pi)}.
    elsewhere: MAE. The course's Python function for a proportion is `average_miss`.

  - id: convenience-sample
    name: Convenience sample
    also: [voluntary response sample, volunteer sample, opportunity sample, self-selected sample]
    say: kun-VEEN-yunss SAM-pul
    week: 1
    meaning: A sample made of the cases that were easiest to reach, with no random choice.
    setup: |
      from coursestats.examples import survey
    example: The first \q{100}{survey.n} students that the director met in the library would be a convenience sample.
    elsewhere: Opportunity sample. When people put themselves forward, it is a voluntary response sample.

  - id: selection-bias
    name: Selection bias
    also: [sampling bias, undercoverage, biased sample, survivorship bias]
    say: sih-LEK-shun BY-us
    week: 1
    meaning: A systematic error that arises when the chance of being in the sample is related to what is measured; a larger sample chosen in the same way does not remove it.
    setup: |
      from coursestats import share_among_respondents
      from coursestats.examples import TRUE_USAGE as pi
      users, others = 0.6, 0.2  # given
    example: >-
      If \q{60\%}{users} of MAC users answer an open poll and \q{20\%}{others} of other students do,
      users make up about \q{62\%}{share_among_respondents(pi, users, others)} of the replies but \q{35\%}{pi} of the students.
    elsewhere: Sampling bias. Many survey texts treat [nonresponse bias](/glossary/index.qmd#nonresponse-bias) as a separate kind.

  - id: nonresponse-bias
    name: Nonresponse bias
    also: [nonresponse, people who do not respond]
    say: non-rih-SPONSS BY-us
    week: 1
    meaning: A systematic error that arises when the people who answer a survey differ from those who were asked and did not answer.
    setup: |
      from coursestats import share_among_respondents
      from coursestats.examples import TRUE_USAGE as pi
      users, others = 0.9, 0.6  # given
    example: >-
      If \q{90\%}{users} of the MAC users in a random sample answer, and \q{60\%}{others} of the other students do,
      the survey tends to find about \q{45\%}{share_among_respondents(pi, users, others)} users, when the truth is \q{35\%}{pi}.
    elsewhere: Not the same as response bias, in which people answer but their answers are untrue.

  - id: response-rate
    name: Response rate
    also: [response propensity, reply rate]
    tex: \mathrm{reply}_{\text{yes}},\ \mathrm{reply}_{\text{no}}
    say: reply yes, reply no
    week: 1
    meaning: The share of those asked who reply, which may differ between people whose answer is yes and people whose answer is no.
    setup: |
      from coursestats.examples import TRUE_USAGE as pi
      reply_yes, reply_no = 0.6, 0.2  # given
    example: >-
      With $\mathrm{reply}_{\text{yes}} = 0.6$, $\mathrm{reply}_{\text{no}} = 0.2$ and $\pi = 0.35$,
      the overall response rate is \q{34\%}{pi * reply_yes + (1 - pi) * reply_no}.
    elsewhere: One person's probability of replying is called a response propensity.

  - id: confounder
    name: Confounder
    also: [confounding, confounding variable, confounding factor, lurking variable, third variable, hidden variable, common cause, correlation is not causation, correlation vs causation]
    say: kun-FOWN-der
    week: 1
    meaning: A variable that influences both who gets a treatment and the outcome, so that a plain comparison of the groups mixes its effect with the treatment's.
    setup: |
      from coursestats.datasets import salk_trial
      placebo, outside = salk_trial("placebo"), salk_trial("not_inoculated")
    example: >-
      In the Salk trial, paralytic polio struck \q{0.057\%}{placebo.mle} of the children given a placebo
      and \q{0.036\%}{outside.mle} of those in the same areas who had no injections.
      Neither group had the vaccine, so whatever led families to take part would confound a comparison of volunteers with the rest.
    elsewhere: Confounding variable, common cause or, when it is not measured, lurking variable.

  - id: observational-study
    name: Observational study
    also: [observational data, correlational study, non-experimental study]
    say: ob-zer-VAY-shun-ul STUD-ee
    week: 1
    meaning: A study in which the researcher records who had a treatment but does not decide it, so that a confounder may explain an association.
    setup: |
      from coursestats.examples import survey
    example: Comparing the marks of the survey's \q{38}{survey.k} MAC users with those of its \q{62}{survey.n - survey.k} non-users would be an observational study.
    elsewhere: Correlational or non-experimental study.

  - id: experiment
    name: Experiment
    also: [randomized controlled trial, RCT, randomized experiment, controlled experiment, clinical trial, control group, placebo]
    say: ik-SPAIR-ih-ment
    week: 1
    meaning: A study in which the researcher decides who gets which treatment, at best by random assignment.
    setup: |
      from coursestats.datasets import salk_trial
    example: In the Salk experiment, \q{200,745}{salk_trial("vaccinated").n} children had the vaccine, and a control group of \q{201,229}{salk_trial("placebo").n} had a placebo.
    elsewhere: With random assignment and a control group, a randomized controlled trial, or RCT. Probability books use "experiment" for any chance process.

  - id: random-assignment
    name: Random assignment
    also: [randomization, random allocation, randomly assigned]
    say: RAN-dum uh-SINE-ment
    week: 1
    meaning: Letting chance decide which treatment each participant gets, so that the groups differ before treatment only by chance.
    setup: |
      from coursestats.examples import with_workshop, without_workshop
    example: In the MAC Study, chance chose which \q{20 of 40}{with_workshop.n, with_workshop.n + without_workshop.n} students took the workshop.
    elsewhere: Randomization or random allocation. A study that uses it is a randomized experiment.

  - id: circle-constant
    name: Circle constant
    also: ['3.14', the number pi]
    tex: \pi
    say: pie
    week: 5
    meaning: The ratio of a circle's circumference to its diameter; in this course $\pi$ means it only in the Normal density.
    setup: |
      from math import pi
    example: The Normal density divides by $\sqrt{2\pi} \approx 2.507$.
    elsewhere: Books that write $p$ for a proportion keep $\pi$ for this number alone.
