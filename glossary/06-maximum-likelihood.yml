topic: Maximum likelihood
entries:
  - id: score
    name: Score
    also: [score function, derivative of the log-likelihood, slope of the log-likelihood]
    tex: U(\theta)
    say: you of theta
    week: 6
    meaning: The slope of the log-likelihood, which is zero at a smooth peak inside the parameter's range.
    setup: |
      from coursestats.examples import pilot
      U = pilot.score
    example: For the pilot, $U(0.2) = 6.25$, so the likelihood is still rising there; $U(0.5) = -2$, so there it is falling.
    elsewhere: $\ell'(\theta)$, $S(\theta)$ or $s(\theta)$.

  - id: information
    name: Fisher information
    also: [information, expected information, Fisher info, Cramér–Rao bound]
    tex: I(\theta)
    say: eye of theta
    week: 6
    meaning: >-
      The curvature of the log-likelihood (minus its second derivative) at $\theta$, averaged over the samples that $\theta$ could produce;
      more information means a more precise estimate.
    setup: |
      from coursestats.examples import pilot, survey
      guess = 0.4  # given
    example: >-
      At $\pi = \q{0.4}{guess}$, the pilot's information is \q{20.8}{pilot.information(guess)}
      and the larger survey's is \q{416.7}{survey.information(guess)}.
    elsewhere: >-
      Expected information, or $\mathcal{I}(\theta)$. Here $I(\theta)$ is for the whole sample.
      Many books use it for one observation, and write $nI(\theta)$ or $I_n(\theta)$ for the sample.

  - id: observed-information
    name: Observed information
    also: [observed Fisher information, curvature, second derivative of the log-likelihood, Hessian]
    tex: -\ell''(\hat\theta)
    say: minus little ell double prime at theta hat
    week: 6
    meaning: The curvature of the observed data's log-likelihood at its peak, that is, minus its second derivative there.
    setup: |
      from coursestats.likelihood.maximum_likelihood import observed_information
      from coursestats.examples import survey
      bend = observed_information(survey.log_kernel, survey.mle, survey.se / 100)
    example: For the survey's \q{38 of 100}{survey.k, survey.n}, the observed information is \q{424.4}{bend}.
    elsewhere: >-
      $J(\hat\theta)$ or $j(\hat\theta)$; some books write it as $I(\hat\theta)$.
      It equals the Fisher information at an interior peak of the binomial, Poisson, exponential and Normal models, but not of every model.

  - id: invariance
    name: Invariance
    also: [invariance property, invariance principle, invariance of the MLE, equivariance]
    say: in-VAIR-ee-unce
    week: 6
    meaning: The maximum likelihood estimate of a function of the parameter is that function of the parameter's maximum likelihood estimate.
    setup: |
      from coursestats.examples import pilot
      pi_hat = pilot.mle
    example: The pilot gives $\hat\pi = 0.4$, so its estimate of the odds of using the MAC is $\hat\pi/(1-\hat\pi) \approx 0.667$.
    elsewhere: Equivariance. Being unbiased does not carry over to a function in the same way.

  - id: boundary-maximum
    name: Boundary maximum
    also: [corner solution, MLE on the boundary, maximum at the edge]
    say: BOWN-dree MAK-sih-mum
    week: 6
    meaning: A peak of the likelihood at an end of the possible values, where the score need not be zero and the usual standard error fails.
    setup: |
      from coursestats.examples import arriving_flips
      flips = arriving_flips[0]
      pi_hat = flips.mle
    example: After \q{2 heads in 2}{flips.k, flips.n} flips, the likelihood rises all the way to $\hat\pi = 1$.
    elsewhere: A corner solution. Theorems exclude it by asking for an interior point, one of their "regularity conditions".

  - id: likelihood-interval
    name: Likelihood interval
    also: [support interval, likelihood-based interval, profile likelihood interval]
    tex: \mathrm{LI}
    say: ell eye
    week: 6
    meaning: All the parameter values whose likelihood is at least a chosen fraction of the likelihood at the peak.
    setup: |
      from coursestats import MODERATE_RATIO
      from coursestats.examples import survey
      r = 1 / MODERATE_RATIO
      LI = survey.likelihood_interval(cutoff=r)
    example: For the survey, the cutoff $r = 1/8$ gives $\mathrm{LI} \approx (0.285, 0.481)$.
    elsewhere: >-
      Support interval. Some books name it by its cutoff, written as a percentage, which is not a confidence level.
      With the cutoff set by a confidence level, it is called a likelihood ratio confidence interval.

  - id: likelihood-cutoff
    name: Likelihood cutoff
    also: [likelihood threshold, 1/8 cutoff]
    tex: r
    say: ar
    week: 6
    meaning: The smallest relative likelihood that a value may have and still belong to a likelihood interval; a lower cutoff gives a wider interval.
    setup: |
      from coursestats import likelihood_cutoff
      level = 0.95  # given
      r = likelihood_cutoff(level)
    example: In large samples from a smooth model with one parameter, $r \approx 0.1465$ gives coverage near 95%.
    elsewhere: Often written $1/k$, or as a drop of $-\log r$ in the log-likelihood. In most books $r$ is a sample correlation.

  - id: normal-estimates
    name: Maximum likelihood estimates for a Normal model
    also: [mu hat, sigma hat]
    tex: \hat\mu,\ \hat\sigma
    say: mew hat, sigma hat
    week: 6
    meaning: The mean and standard deviation of the Normal distribution under which the data have the highest likelihood.
    setup: |
      from coursestats import normal_mle_sd
      from coursestats.examples import pilot_visits
      mu_hat, sigma_hat = pilot_visits.mle, normal_mle_sd(pilot_visits.x)
    example: The pilot's visits give $\hat\mu = 50$ minutes and $\hat\sigma \approx 5.90$ minutes.
    elsewhere: Some books write $\hat\sigma$ for the sample standard deviation $s$, which divides by $n-1$; here it divides by $n$.

  - id: rate
    name: Rate
    also: [lambda, rate parameter, intensity, event rate, Poisson rate]
    tex: \lambda,\ \hat\lambda
    domain: 0.3 to 4.0
    say: lambda, lambda hat
    week: 6
    meaning: The mean number of events per unit of time or exposure, with $\lambda$ for the true rate and $\hat\lambda$ for its estimate.
    setup: |
      from coursestats import PoissonSample
      from coursestats.datasets import horse_kicks
      lambda_hat = PoissonSample(horse_kicks()).mle
    example: In the Prussian army data, horse kicks killed $\hat\lambda = 0.61$ soldiers per corps per year.
    elsewhere: Intensity. A Poisson mean is also written $\mu$ or $\theta$.

  - id: poisson-distribution
    name: Poisson distribution
    also: [Poisson, Poisson model, counts of rare events]
    say: pwah-SON
    week: 6
    meaning: The distribution of the number of events in a fixed period, when events come singly, independently and at a constant rate.
    setup: |
      from coursestats import PoissonSample, poisson_probability
      from coursestats.datasets import horse_kicks
      kicks = PoissonSample(horse_kicks())
    example: >-
      Fitted to the horse kicks, it predicts \q{108.7}{kicks.n * poisson_probability(0, kicks.mle)} corps-years with no death;
      there were \q{109}{horse_kicks().count(0)}.
    elsewhere: $\mathrm{Poisson}(\lambda)$ or $\mathrm{Pois}(\lambda)$. SciPy calls its mean `mu`.

  - id: exponential-distribution
    name: Exponential distribution
    also: [exponential, exponential model, waiting times, memoryless]
    say: ex-poh-NEN-shul
    week: 6
    meaning: The distribution of the wait for the next event, when events come singly, independently and at a constant rate; its mean is one over the rate.
    setup: |
      from coursestats import ExponentialSample
      from coursestats.datasets import failure_hours
      lambda_hat = ExponentialSample(failure_hours()).mle
    example: Fitted to one aircraft's air-conditioning failures, it has a mean wait of $1/\hat\lambda \approx 108.1$ hours.
    elsewhere: $\mathrm{Exp}(\lambda)$. Many books give the mean $1/\lambda$ in place of the rate. R takes the rate; SciPy and NumPy take the mean, as `scale`.

  - id: uniform-distribution
    name: Uniform distribution
    also: [uniform, uniform model, rectangular distribution]
    say: YOO-nih-form
    week: 6
    meaning: A distribution whose density is constant between two ends and zero outside them.
    setup: |
      from coursestats import UniformSample
      waits = [2, 7, 4]  # given
      theta_hat = UniformSample(waits).mle
    example: >-
      If a shuttle comes every $\theta$ minutes and you arrive at random, your wait is uniform from zero to $\theta$.
      Synthetic waits of \q{2, 7 and 4}{waits} minutes give $\hat\theta = 7$.
    elsewhere: $U(a, b)$ or $\mathrm{Unif}(a, b)$, for ends $a$ and $b$. SciPy takes the lower end and the width.

  - id: censored-data
    name: Censored data
    also: [censoring, right-censored, survival data]
    say: SEN-serd DAY-tuh
    week: 6
    meaning: Observations that are counted in the sample, but are known only to lie beyond some limit.
    setup: |
      from scipy import stats
      mean, stop = 1000, 1500  # given, in hours
    example: If bulbs' lifetimes are exponential with a mean of \q{1,000}{mean} hours, and a test stops after \q{1,500}{stop} hours, then \q{22\%}{stats.expon.sf(stop, scale=mean)} are still lit. Their lifetimes are censored.
    elsewhere: A value known only to be above a limit is right-censored. Survival analysis is the study of such lifetimes.

  - id: truncated-data
    name: Truncated data
    also: [truncation, zero-truncated]
    say: TRUNK-ay-tid DAY-tuh
    week: 6
    meaning: Data from which the values in some range are left out altogether, so that we do not know how many there were.
    setup: |
      from coursestats import poisson_probability
      rate = 0.61  # given
    example: If deaths are Poisson with a mean of \q{0.61}{rate} a year, and a report is filed only in a year with a death, then the \q{54\%}{poisson_probability(0, rate)} of years with none are missing from the reports.
    elsewhere: Poisson counts without their zeros have a zero-truncated Poisson distribution. Censored values, unlike truncated ones, are still counted.
