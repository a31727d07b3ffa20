topic: Bayesian inference
entries:
  - id: bayes-rule
    name: Bayes' rule for a parameter
    also: [Bayes' theorem, Bayes' rule, Bayes' formula, Bayes' law, Bayes, prior times likelihood]
    week: 12
    tex: p(\theta \mid \text{data}) = \frac{p(\theta)\, L(\theta)}{\int_{-\infty}^{\infty} p(\theta)\, L(\theta)\, d\theta}
    symbols: [posterior, prior, likelihood-function, parameter, marginal-likelihood]
    holds: >-
      Exactly, given the prior and the model, whenever the denominator is positive and finite.
      The prior is zero outside the parameter's range. For a list of candidates, a sum replaces the integral.
      A constant factor in $L$ cancels, so the kernel will do.
    avoid: >-
      A range with prior probability zero has posterior probability zero, whatever the data.
      Do not build the prior from the same data, which counts them twice.
      With little data, try several priors and report how far the answer moves.
    derivation: >-
      The joint density of the parameter and the data is the prior times the full likelihood.
      It is also the posterior times the marginal likelihood, which is that product integrated over $\theta$.
      Set the two equal and divide.
      See [week 12](/weeks/12-bayesian-inference.qmd#bayes-rule).
    setup: |
      from coursestats import Beta
      from coursestats.examples import pilot
      theta = 0.4  # given
      L, posterior = pilot.kernel, Beta(1, 1).update(pilot.k, pilot.n)
    example: >-
      Take a flat prior and the pilot's \q{2 of 5}{pilot.k, pilot.n}, so that the denominator is the kernel's area, \q{1/60}{pilot.area}.
      At $\theta = 0.4$ the kernel is $L(\theta) = 0.03456$, and the posterior density is
      $L(\theta) \times 60 = \q{2.0736}{posterior.density(theta)}$.
    python: |
      from coursestats import Beta
      Beta(1, 1).update(k=2, n=5).density(0.4)
    scipy: |
      from scipy import stats
      from scipy.integrate import quad
      def product(pi):
          prior = stats.uniform.pdf(pi)
          return prior * stats.binom.pmf(2, 5, pi)
      area, error = quad(product, 0, 1)
      product(0.4) / area
    related: [beta-posterior, normal-posterior, posterior-odds, credible-interval]
    verify: |
      from math import exp, prod
      from statistics import NormalDist
      from coursestats import Normal
      for m, tau, x, sigma, theta in (0.3, 1.2, [1.1, -0.4], 2, 0.7), (-1, 0.8, [0.5], 1.5, -0.2), (1, 2, [2, 0.3, 1.4], 3, 1.9):
          L = lambda mu, x=x, sigma=sigma: prod(exp(-(((value - mu) / sigma) ** 2) / 2) for value in x)
          height = Normal(m, tau).update(x, sigma).density(theta)
          at({r"p(\theta \mid \text{data})": height}, theta=theta, p=NormalDist(m, tau).pdf, L=L)

  - id: beta-density
    name: Beta density
    also: [Beta pdf, dbeta, Beta distribution]
    week: 12
    tex: p(\pi) = \frac{\pi^{a-1} (1-\pi)^{b-1}}{\mathrm{B}(a, b)}
    symbols: [prior, population-proportion, beta-distribution, beta-shapes, beta-function]
    holds: Both shapes are positive, and $\pi$ lies strictly between zero and one. When both shapes are one, the density is flat.
    avoid: Its height is not a probability, and can exceed one. It cannot describe a belief with two peaks inside the range; a mixture of Beta densities can.
    derivation: >-
      This defines the Beta distribution. The denominator is the area under the numerator, so the total area is one.
      See [week 12](/weeks/12-bayesian-inference.qmd#beta-binomial).
    setup: |
      from scipy.special import beta as B
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR
      a, b = DIRECTORS_PRIOR
      p = Beta(a, b).density
    example: >-
      The director's prior has $a = 3$ and $b = 7$, so $\mathrm{B}(a, b) = 1/252$ and
      $p(0.4) = 252(0.4)^2(0.6)^6 \approx 1.881$.
    python: |
      from coursestats import Beta
      Beta(3, 7).density(0.4)
    scipy: |
      from scipy import stats
      stats.beta.pdf(0.4, a=3, b=7)
    related: [beta-posterior, beta-posterior-mean, binomial-kernel]
    verify: |
      from scipy.special import beta
      from coursestats import Beta
      for a, b, pi in (3, 7, 0.23), (0.5, 2.5, 0.81), (4.2, 1.3, 0.57):
          at(a=a, b=b, pi=pi, B=beta, p=Beta(a, b).density)

  - id: beta-posterior
    name: Beta posterior for a proportion
    also: [Beta–Binomial update, Beta–Binomial model, Beta–Binomial, posterior for a proportion, conjugate update, update a Beta prior]
    week: 12
    tex: p(\pi \mid \text{data}) = \frac{\pi^{a+k-1} (1-\pi)^{b+n-k-1}}{\mathrm{B}(a+k,\ b+n-k)}
    symbols: [posterior, population-proportion, beta-shapes, count, sample-size, beta-function, conjugate-prior]
    holds: >-
      Exactly, for a $\mathrm{Beta}(a, b)$ prior and $k$ successes in $n$ trials that share one $\pi$ and are independent given it.
      In short, the posterior is $\mathrm{Beta}(a+k, b+n-k)$.
    avoid: >-
      It is too narrow when trials come in clusters that answer alike, and it does not correct a biased sample.
      For a prior that is not a Beta distribution, use [Bayes' rule](/reference/index.qmd#bayes-rule) directly.
    derivation: >-
      Multiply the prior's $\pi^{a-1}(1-\pi)^{b-1}$ by the kernel $\pi^k(1-\pi)^{n-k}$, and the exponents add.
      The product is the numerator of a [Beta density](/reference/index.qmd#beta-density), so the beta function rescales its area to one.
      See [week 12](/weeks/12-bayesian-inference.qmd#beta-binomial).
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR, survey
      (a, b), k, n = DIRECTORS_PRIOR, survey.k, survey.n
      pi = 0.4  # given
      posterior = Beta(a, b).update(k, n)
    example: >-
      With $a = 3$, $b = 7$, $k = 38$ and $n = 100$, the posterior's shapes are $a + k = 41$ and $b + n - k = 69$.
      Its density at $\pi = 0.4$ is \q{7.08}{posterior.density(pi)}.
    python: |
      from coursestats import Beta
      Beta(3, 7).update(k=38, n=100).density(0.4)
    scipy: |
      from scipy import stats
      a, b, k, n = 3, 7, 38, 100
      stats.beta(a + k, b + n - k).pdf(0.4)
    related: [beta-density, beta-posterior-mean, credible-interval, beta-binomial-predictive]
    verify: |
      from scipy.special import beta
      from coursestats import Beta
      for a, b, k, n, pi in (3, 7, 2, 5, 0.23), (0.5, 2.5, 7, 11, 0.81), (4.2, 1.3, 4, 13, 0.57):
          height = Beta(a, b).update(k, n).density(pi)
          at({r"p(\pi \mid \text{data})": height}, a=a, b=b, k=k, n=n, pi=pi, B=beta)

  - id: beta-posterior-mean
    name: Posterior mean of a proportion
    also: [posterior mean, mean of a Beta distribution, rule of succession]
    week: 12
    tex: E(\pi \mid \text{data}) = \frac{a+k}{a+b+n}
    symbols: [expected-value, population-proportion, beta-shapes, count, sample-size]
    holds: >-
      Exactly, for the [Beta posterior](/reference/index.qmd#beta-posterior).
      It is a weighted average of the prior mean $a/(a+b)$ and the sample proportion $k/n$, with weights in the ratio of $a+b$ to $n$.
    avoid: It is not usually the posterior's peak, and alone it hides the uncertainty. Report a [credible interval](/reference/index.qmd#credible-interval) with it.
    derivation: >-
      The derivative of $\pi^a(1-\pi)^b$ integrates to zero, and is $a - (a+b)\pi$ times the numerator of the Beta density.
      So $a - (a+b)\pi$ has expected value zero, and a Beta distribution's mean is $a/(a+b)$.
      Put in the posterior's shapes, $a+k$ and $b+n-k$.
      See [week 12](/weeks/12-bayesian-inference.qmd#beta-mean).
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR, survey
      (a, b), k, n = DIRECTORS_PRIOR, survey.k, survey.n
      posterior = Beta(a, b).update(k, n)
    example: >-
      With $a = 3$, $b = 7$, $k = 38$ and $n = 100$, the posterior mean of the share who use the MAC is
      $(3 + 38)/(3 + 7 + 100) \approx \q{0.373}{posterior.mean}$.
    python: |
      from coursestats import Beta
      Beta(3, 7).update(k=38, n=100).mean
    scipy: |
      from scipy import stats
      a, b, k, n = 3, 7, 38, 100
      stats.beta(a + k, b + n - k).mean()
    related: [beta-posterior, credible-interval, shrinkage-estimator]
    verify: |
      from coursestats import Beta
      for a, b, k, n in (3, 7, 2, 5), (0.5, 2.5, 7, 11), (4.2, 1.3, 4, 13):
          at({r"E(\pi \mid \text{data})": Beta(a, b).update(k, n).mean}, a=a, b=b, k=k, n=n)

  - id: normal-posterior
    name: Normal posterior for a mean
    also: [Normal–Normal model, posterior for a mean, precision-weighted average, update a Normal prior]
    week: 12
    tex: >-
      \begin{aligned}
      \frac{1}{\tau_1^2} &= \frac{1}{\tau_0^2} + \frac{n}{\sigma^2} \\
      m_1 &= \tau_1^2 \left(\frac{m_0}{\tau_0^2} + \frac{n \bar x}{\sigma^2}\right)
      \end{aligned}
    symbols: [normal-prior, precision, sample-size, population-sd, sample-mean]
    holds: >-
      Exactly, when the prior for $\mu$ is Normal with mean $m_0$ and standard deviation $\tau_0$,
      and, given $\mu$, the observations are independent and Normal with a known $\sigma$.
      The posterior is then Normal with mean $m_1$ and standard deviation $\tau_1$.
    avoid: >-
      Putting $s$ in place of an unknown $\sigma$ understates the uncertainty in a small sample; give $\sigma$ a prior too.
      The posterior is just as narrow when the prior and the data conflict, so compare $m_0$ with $\bar x$ before you trust it.
    derivation: >-
      Apart from a constant, the logarithm of prior times likelihood is $-(\mu-m_0)^2/(2\tau_0^2) - n(\bar x-\mu)^2/(2\sigma^2)$.
      That is a quadratic in $\mu$, so the posterior is Normal.
      Completing the square shows that the precisions add, and that they weight the two means.
      See [week 12](/weeks/12-bayesian-inference.qmd#normal-derivation).
    setup: |
      from coursestats import Normal
      from coursestats.examples import LAST_YEAR_MEAN as m_0, TRUE_VISIT_SD as sigma, visits
      tau_0 = 5  # given
      n, x_bar = visits.n, visits.mean
      posterior = Normal(m_0, tau_0).update(visits, sigma)
      m_1, tau_1 = posterior.mean, posterior.sd
    example: >-
      Take $m_0 = 45$, $\tau_0 = 5$ and $\sigma = 15$ minutes, and $n = 36$ visits with $\bar x = 49.8$.
      Then $1/\tau_1^2 = 1/25 + 36/225 = 0.2$, so $\tau_1 \approx 2.24$ minutes,
      and $m_1 = 5(1.8 + 7.968) = 48.84$ minutes.
    python: |
      from coursestats import Normal, Summary
      posterior = Normal(45, 5).update(
          Summary(n=36, mean=49.8, sd=15.2), sigma=15
      )
      posterior.mean, posterior.sd
    scipy: |
      import numpy as np
      means = [45, 49.8]  # prior, data
      precisions = [1 / 5**2, 36 / 15**2]
      mean = np.average(means, weights=precisions)
      mean, 1 / np.sqrt(sum(precisions))
    related: [bayes-rule, shrinkage-estimator, credible-interval, z-interval]
    verify: |
      from statistics import mean
      from coursestats import Normal
      for m_0, tau_0, x, sigma in (45, 5, [52, 46, 58], 15), (-1, 0.8, [0.5, 2.3], 1.5), (7, 2.5, [2, 0.3, 1.4, 9], 3):
          posterior = Normal(m_0, tau_0).update(x, sigma)
          at(m_0=m_0, tau_0=tau_0, n=len(x), x_bar=mean(x), sigma=sigma, m_1=posterior.mean, tau_1=posterior.sd)

  - id: credible-interval
    name: Equal-tailed credible interval
    also: [credible interval, equal-tailed interval, ETI, central credible interval]
    week: 12
    tex: \mathrm{CrI} = \bigl(Q(\alpha/2),\ Q(1-\alpha/2)\bigr)
    symbols: [credible-interval, quantile, confidence-level]
    holds: >-
      Here $Q$ is a quantile of a continuous posterior.
      Given the prior and the model, the parameter lies in the interval with probability exactly $1-\alpha$.
    avoid: >-
      Its coverage at a fixed value of the parameter need not be $1-\alpha$; for a proportion,
      the [Clopper–Pearson interval](/reference/index.qmd#clopper-pearson-interval) guarantees at least that.
      When the posterior peaks at an end of the range, this interval leaves the peak out, so use a [highest-density interval](/weeks/13-comparing-frameworks.qmd#zero).
    derivation: >-
      The posterior puts probability $\alpha/2$ below the lower end and $\alpha/2$ above the upper end, which leaves $1-\alpha$ between them.
      See [week 12](/weeks/12-bayesian-inference.qmd#survey).
    setup: |
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR, survey
      alpha = 0.05  # given
      posterior = Beta(*DIRECTORS_PRIOR).update(survey.k, survey.n)
      Q, CrI = posterior.quantile, posterior.credible_interval(1 - alpha)
    example: >-
      With $\alpha = 0.05$, the Beta(\q{41, 69}{posterior.a, posterior.b}) posterior for the share who use the MAC gives
      $\mathrm{CrI} = (Q(0.025), Q(0.975)) \approx (0.285, 0.465)$.
    python: |
      from coursestats import Beta
      Beta(3, 7).update(k=38, n=100).credible_interval(0.95)
    scipy: |
      from scipy import stats
      a, b, k, n = 3, 7, 38, 100
      stats.beta(a + k, b + n - k).interval(0.95)
    related: [beta-posterior, normal-posterior, wilson-interval]
    verify: |
      from scipy import stats
      from coursestats import Beta, Normal
      for a, b, alpha in (41, 69, 0.05), (0.5, 2.5, 0.13), (4.2, 1.3, 0.2):
          at(alpha=alpha, Q=stats.beta(a, b).ppf, CrI=Beta(a, b).credible_interval(1 - alpha))
      at(alpha=0.1, Q=stats.norm(48, 2.2).ppf, CrI=Normal(48, 2.2).credible_interval(0.9))

  - id: beta-binomial-predictive
    name: Beta–Binomial predictive probability
    also: [Beta–Binomial distribution, predictive probability]
    week: 12
    tex: P(K = k) = \binom{n}{k} \frac{\mathrm{B}(a+k,\ b+n-k)}{\mathrm{B}(a, b)}
    symbols: [posterior-predictive, probability, count, sample-size, binomial-coefficient, beta-function, beta-shapes]
    holds: >-
      Exactly, for $k$ successes in $n$ new trials that are independent given $\pi$, when your present distribution for $\pi$ is $\mathrm{Beta}(a, b)$.
      Use the posterior's shapes to predict. With the prior's shapes and the observed count, this is the marginal likelihood.
    avoid: >-
      The new trials must share the old trials' $\pi$.
      Do not replace it with a [binomial probability](/reference/index.qmd#binomial-probability) at the posterior mean,
      which ignores the uncertainty about $\pi$ and, for more than one trial, understates the spread.
    derivation: >-
      Multiply the binomial probability of $k$ by the Beta density, and integrate over $\pi$.
      The constants come out, and what is left is the area under $\pi^{a+k-1}(1-\pi)^{b+n-k-1}$, a beta function.
      See [week 12](/weeks/12-bayesian-inference.qmd#prediction).
    setup: |
      from scipy.special import beta as B
      from coursestats import Beta
      from coursestats.examples import DIRECTORS_PRIOR, survey
      posterior = Beta(*DIRECTORS_PRIOR).update(survey.k, survey.n)
      a, b = posterior.a, posterior.b
      k, n = 2, 5  # given
      P = lambda k: posterior.predictive(k, n)
    example: >-
      The survey's posterior has $a = 41$ and $b = 69$. Among $n = 5$ more students, the number who use the MAC has
      $P(K = 2) = 10 \times \mathrm{B}(43, 72)/\mathrm{B}(41, 69) \approx 0.335$.
    python: |
      from coursestats import Beta
      Beta(41, 69).predictive(k=2, n=5)
    scipy: |
      from scipy import stats
      stats.betabinom.pmf(k=2, n=5, a=41, b=69)
    related: [beta-posterior, binomial-probability, bayes-factor]
    verify: |
      from scipy.special import beta
      from coursestats import Beta
      for a, b, k, n in (3, 7, 2, 5), (0.5, 2.5, 7, 11), (4.2, 1.3, 4, 13):
          at({"P(K = k)": Beta(a, b).predictive(k, n)}, a=a, b=b, k=k, n=n, B=beta)

  - id: bayes-factor
    name: Bayes factor for a proportion
    also: [Bayes factor]
    week: 12
    tex: \mathrm{BF} = \frac{\mathrm{B}(a+k,\ b+n-k)}{\mathrm{B}(a, b)\, \pi_0^k (1-\pi_0)^{n-k}}
    symbols: [bayes-factor, beta-function, beta-shapes, count, sample-size, null-value, population-proportion]
    holds: >-
      Exactly, for $k$ successes in $n$ independent trials, when the null hypothesis fixes $\pi$ at $\pi_0$
      and the alternative gives it a $\mathrm{Beta}(a, b)$ prior. A value above one favours the alternative.
    avoid: >-
      It depends on the alternative's prior however large the sample is, so report that prior and try others.
      It is not the odds that the alternative is true; for those, use the [posterior odds](/reference/index.qmd#posterior-odds).
      In a large sample its parts underflow, so work with logarithms.
    derivation: >-
      Under the alternative, the count has the [Beta–Binomial probability](/reference/index.qmd#beta-binomial-predictive);
      under the null, it has the binomial probability at $\pi_0$.
      Divide the first by the second, and the binomial coefficients cancel.
      See [week 12](/weeks/12-bayesian-inference.qmd#bayes-factors).
    setup: |
      from scipy.special import beta as B
      from coursestats import Beta, binomial_bayes_factor
      from coursestats.examples import survey
      k, n = survey.k, survey.n
      a, b, pi_0 = 1, 1, 0.5  # given
      BF = binomial_bayes_factor(k, n, pi_0, Beta(a, b))
    example: >-
      With $k = 38$, $n = 100$, $\pi_0 = 0.5$ and the flat prior $a = b = 1$,
      $\mathrm{BF} = \mathrm{B}(39, 63)/0.5^{100} \approx 2.21$.
    python: |
      from coursestats import Beta, binomial_bayes_factor
      binomial_bayes_factor(k=38, n=100, pi0=0.5, prior=Beta(1, 1))
    scipy: |
      from scipy import stats
      k, n = 38, 100
      flat = stats.betabinom.pmf(k, n, a=1, b=1)
      flat / stats.binom.pmf(k, n, p=0.5)
    related: [posterior-odds, beta-binomial-predictive, likelihood-ratio]
    verify: |
      from scipy.special import beta
      from coursestats import Beta, binomial_bayes_factor
      for a, b, k, n, pi_0 in (3, 7, 2, 5, 0.23), (0.5, 2.5, 7, 11, 0.81), (4.2, 1.3, 4, 13, 0.57):
          at(a=a, b=b, k=k, n=n, pi_0=pi_0, B=beta, BF=binomial_bayes_factor(k, n, pi_0, Beta(a, b)))

  - id: posterior-odds
    name: Posterior odds
    also: [odds form of Bayes' rule, prior odds times Bayes factor]
    week: 12
    tex: \frac{P(H_1 \mid \text{data})}{P(H_0 \mid \text{data})} = \mathrm{BF} \times \frac{P(H_1)}{P(H_0)}
    symbols: [posterior-probability, odds, bayes-factor, null-hypothesis, alternative-hypothesis]
    holds: >-
      Exactly, for two hypotheses that both have positive prior probability.
      If exactly one of them is true, the posterior probability of $H_1$ is these odds divided by one plus these odds.
    avoid: >-
      It compares only the two hypotheses named, and both may fit badly.
      Do not put a p-value, or its reciprocal, in place of the [Bayes factor](/reference/index.qmd#bayes-factor).
    derivation: >-
      Write Bayes' rule once for each hypothesis, and divide one by the other.
      The overall probability of the data cancels, which leaves the ratio of the two marginal likelihoods times the prior odds.
      See [week 12](/weeks/12-bayesian-inference.qmd#bayes-factors).
    setup: |
      from coursestats import Beta, binomial_bayes_factor, posterior_probability
      from coursestats.examples import survey
      pi_0, prior = 0.5, 0.2  # given
      BF = binomial_bayes_factor(survey.k, survey.n, pi_0, Beta(1, 1))
    example: >-
      For the survey, a flat prior against $\pi_0 = 0.5$ has $\mathrm{BF} \approx 2.21$.
      If $H_1$ had prior probability \q{0.2}{prior}, its posterior odds are $\mathrm{BF} \times 0.2/0.8 \approx 0.553$,
      and its posterior probability is \q{0.356}{posterior_probability(BF, prior)}.
    python: |
      from coursestats import (
          Beta,
          binomial_bayes_factor,
          posterior_probability,
      )
      factor = binomial_bayes_factor(
          k=38, n=100, pi0=0.5, prior=Beta(1, 1)
      )
      posterior_probability(factor, prior=0.2)
    scipy: |
      from scipy import stats
      k, n = 38, 100
      flat = stats.betabinom.pmf(k, n, a=1, b=1)
      factor = flat / stats.binom.pmf(k, n, p=0.5)
      odds = factor * 0.2 / 0.8
      odds / (1 + odds)  # as a probability
    related: [bayes-factor, bayes-rule, decision-threshold]
    verify: |
      from coursestats import posterior_probability
      for BF, before in (2.21, 0.2), (0.052, 0.63), (17, 0.01):
          after = posterior_probability(BF, before)
          posterior = {r"P(H_1 \mid \text{data})": after, r"P(H_0 \mid \text{data})": 1 - after}
          at({**posterior, "P(H_1)": before, "P(H_0)": 1 - before}, BF=BF)
