topic: Likelihood
entries:
  - id: binomial-likelihood
    name: Binomial likelihood
    also: [likelihood for a proportion, Bernoulli likelihood, coin likelihood]
    week: 5
    tex: L_{\text{full}}(\pi) = \binom{n}{k} \pi^k (1-\pi)^{n-k}
    symbols: [likelihood-function, population-proportion, sample-size, count, binomial-coefficient]
    holds: You saw $k$ successes in a fixed number $n$ of independent trials, each with the same probability $\pi$.
    avoid: >-
      It overstates the evidence when trials come in clusters that answer alike.
      It is not a probability distribution for $\pi$.
    derivation: >-
      Each sequence with $k$ successes has probability $\pi^k(1-\pi)^{n-k}$, and $\binom{n}{k}$ sequences have that count.
      See [week 5](/weeks/05-likelihood.qmd#two-directions).
    setup: |
      from coursestats.examples import pilot
      k, n, L_full = pilot.k, pilot.n, pilot.likelihood
    example: With $k = 2$ and $n = 5$, $L_{\text{full}}(0.4) = 10(0.4)^2(0.6)^3 = 0.3456$.
    python: |
      from coursestats import BinomialSample
      BinomialSample(k=2, n=5).likelihood(0.4)
    scipy: |
      from scipy import stats
      stats.binom.pmf(k=2, n=5, p=0.4)
    related: [binomial-probability, binomial-kernel, binomial-mle]
    verify: |
      from coursestats import BinomialSample
      for k, n, pi in (2, 5, 0.23), (7, 11, 0.81), (4, 13, 0.57):
          sample = BinomialSample(k, n)
          at(k=k, n=n, pi=pi, L_full=sample.likelihood)

  - id: binomial-kernel
    name: Binomial kernel
    also: [likelihood without the constant]
    week: 5
    tex: L(\pi) = \pi^k (1-\pi)^{n-k}
    symbols: [kernel, likelihood-function, population-proportion, sample-size, count]
    holds: The trials are independent and share one $\pi$; $n$ need not be fixed in advance.
    avoid: It is the probability of one sequence, not of the count. It underflows in a large sample, so use its logarithm there.
    derivation: >-
      The coefficient $\binom{n}{k}$ does not involve $\pi$, so it cancels from every ratio.
      See [week 5](/weeks/05-likelihood.qmd#ratios).
    setup: |
      from coursestats.examples import pilot
      k, n, L = pilot.k, pilot.n, pilot.kernel
    example: With $k = 2$ and $n = 5$, $L(0.4) = (0.4)^2(0.6)^3 = 0.03456$.
    python: |
      from coursestats import BinomialSample
      BinomialSample(k=2, n=5).kernel(0.4)
    scipy: |
      from scipy import stats
      answers = [1, 1, 0, 0, 0]  # in any order
      stats.bernoulli.pmf(answers, p=0.4).prod()
    related: [binomial-likelihood, binomial-log-likelihood, beta-posterior]
    verify: |
      from coursestats import BinomialSample
      for k, n, pi in (2, 5, 0.23), (7, 11, 0.81), (4, 13, 0.57):
          sample = BinomialSample(k, n)
          at(k=k, n=n, pi=pi, L=sample.kernel)

  - id: likelihood-ratio
    name: Likelihood ratio
    also: [LR]
    week: 5
    tex: \mathrm{LR}(\theta_1, \theta_2) = \frac{L(\theta_1)}{L(\theta_2)}
    symbols: [likelihood-ratio, likelihood-function, parameter]
    holds: Both likelihoods are for the same data, with the same constant kept or dropped. A ratio above one favours $\theta_1$.
    avoid: It is not the odds of $\theta_1$ against $\theta_2$, and it does not say that either value fits well.
    derivation: This is a definition. [Week 5](/weeks/05-likelihood.qmd#ratios) explains how to read it.
    setup: |
      from coursestats.examples import coin
      L, LR = coin.kernel, coin.ratio
    example: >-
      After \q{3 heads in 4}{coin.k, coin.n} flips,
      $\mathrm{LR}(0.75, 0.5) = 0.10546875/0.0625 = 1.6875$.
    python: |
      from coursestats import BinomialSample
      BinomialSample(k=3, n=4).ratio(0.75, 0.5)
    scipy: |
      from scipy import stats
      L = stats.binom.pmf(k=3, n=4, p=[0.75, 0.5])
      L[0] / L[1]
    related: [relative-likelihood, likelihood-ratio-test, bayes-factor]
    verify: |
      from coursestats import BinomialSample
      for k, n, pi in (2, 5, 0.23), (7, 11, 0.81), (4, 13, 0.57):
          sample = BinomialSample(k, n)
          at(theta_1=pi, theta_2=0.4, L=sample.kernel, LR=sample.ratio)

  - id: relative-likelihood
    name: Relative likelihood
    also: [normed likelihood]
    week: 5
    tex: R(\theta) = \frac{L(\theta)}{L(\hat\theta)}
    symbols: [relative-likelihood, likelihood-function, parameter, maximum-likelihood-estimate]
    holds: The likelihood has a finite peak, at $\hat\theta$.
    avoid: It lies between zero and one, but it is not a probability.
    derivation: >-
      It is the likelihood ratio against the best-supported value.
      See [week 5](/weeks/05-likelihood.qmd#ratios).
    setup: |
      from coursestats.examples import pilot
      L, R, theta_hat = pilot.kernel, pilot.relative, pilot.mle
    example: For \q{2 of 5}{pilot.k, pilot.n}, $R(0.2) = 0.02048/0.03456 \approx 0.593$.
    python: |
      from coursestats import BinomialSample
      BinomialSample(k=2, n=5).relative(0.2)
    scipy: |
      from scipy import stats
      k, n = 2, 5
      peak = stats.binom.pmf(k, n, k / n)
      stats.binom.pmf(k, n, 0.2) / peak
    related: [likelihood-ratio, likelihood-interval, likelihood-ratio-test]
    verify: |
      from coursestats import BinomialSample
      for k, n, pi in (2, 5, 0.23), (7, 11, 0.81), (4, 13, 0.57):
          sample = BinomialSample(k, n)
          at(theta=pi, theta_hat=sample.mle, L=sample.kernel, R=sample.relative)

  - id: independent-likelihood
    name: Likelihood of independent observations
    also: [likelihood, joint likelihood, product of densities, iid likelihood, joint density]
    week: 5
    tex: L(\theta) = \prod_{i=1}^{n} f(x_i \mid \theta)
    symbols: [likelihood-function, parameter, density, observation, sample-size]
    holds: The observations are independent, and each has density $f$. For discrete data, use probabilities in place of $f$.
    avoid: Do not multiply dependent observations. The value depends on the units of $x$, though ratios do not.
    derivation: >-
      The joint density of independent observations is the product of their densities.
      See [week 5](/weeks/05-likelihood.qmd#measurements).
    setup: |
      from coursestats import normal_density
      from coursestats.examples import pilot_visits as visits
      x, n, sigma, L = visits.x, len(visits.x), visits.sigma, visits.likelihood
      f = lambda x, mu: normal_density(x, mu, sigma)
    example: >-
      For Normal visit lengths of \q{52, 46, 58, 41 and 53}{x} minutes, with $\sigma = 15$ and mean $\theta$,
      $L(50) \approx 9.04 \times 10^{-9}$.
    python: |
      from coursestats import NormalSample
      NormalSample([52, 46, 58, 41, 53], sigma=15).likelihood(50)
    scipy: |
      from scipy import stats
      x = [52, 46, 58, 41, 53]
      stats.norm.pdf(x, loc=50, scale=15).prod()
    related: [log-likelihood, binomial-kernel, normal-density]
    verify: |
      from coursestats import NormalSample, normal_density
      for x, theta, sigma in ([52, 46, 58], 41, 15), ([1.3, -0.4], 0.7, 2), ([3, 9, 4, 7], 6.2, 1.5):
          sample = NormalSample(x, sigma)
          f = lambda x, mu, sigma=sigma: normal_density(x, mu, sigma)
          at(x=x, n=len(x), theta=theta, f=f, L=sample.likelihood)

  - id: log-likelihood
    name: Log-likelihood of independent observations
    also: [log-likelihood, sum of log densities]
    week: 5
    tex: \ell(\theta) = \log L(\theta) = \sum_{i=1}^{n} \log f(x_i \mid \theta)
    symbols: [log-likelihood, likelihood-function, parameter, density, observation, sample-size]
    holds: The observations are independent. A difference of log-likelihoods is the logarithm of their likelihood ratio.
    avoid: Add the logarithms. If you multiply first, the product may already have underflowed to zero.
    derivation: >-
      The logarithm of a product is the sum of the logarithms.
      See [week 5](/weeks/05-likelihood.qmd#logarithms).
    setup: |
      from coursestats import normal_density
      from coursestats.examples import pilot_visits as visits
      x, n, sigma = visits.x, len(visits.x), visits.sigma
      L, ell = visits.likelihood, visits.log_likelihood
      f = lambda x, mu: normal_density(x, mu, sigma)
    example: >-
      For Normal visit lengths of \q{52, 46, 58, 41 and 53}{x} minutes, with $\sigma = 15$ and mean $\theta$,
      $\ell(50) \approx -18.52$.
    python: |
      from coursestats import NormalSample
      NormalSample([52, 46, 58, 41, 53], sigma=15).log_likelihood(50)
    scipy: |
      from scipy import stats
      x = [52, 46, 58, 41, 53]
      stats.norm.logpdf(x, loc=50, scale=15).sum()
    related: [independent-likelihood, binomial-log-likelihood, score-function]
    verify: |
      from coursestats import NormalSample, normal_density
      for x, theta, sigma in ([52, 46, 58], 41, 15), ([1.3, -0.4], 0.7, 2), ([3, 9, 4, 7], 6.2, 1.5):
          sample = NormalSample(x, sigma)
          f = lambda x, mu, sigma=sigma: normal_density(x, mu, sigma)
          at(x=x, n=len(x), theta=theta, f=f, L=sample.likelihood, ell=sample.log_likelihood)

  - id: binomial-log-likelihood
    name: Binomial log-likelihood
    also: [log-likelihood for a proportion, Bernoulli log-likelihood]
    week: 5
    tex: \ell(\pi) = k \log \pi + (n-k) \log(1-\pi)
    symbols: [log-likelihood, population-proportion, sample-size, count]
    holds: The trials are independent and share one $\pi$. This is the logarithm of the kernel.
    avoid: >-
      Software often adds the constant $\log \binom{n}{k}$, so compare differences in $\ell$ between candidates, not single values.
      At either end of the range of $\pi$, a term whose count is zero is taken as zero.
    derivation: >-
      Take the logarithm of $\pi^k(1-\pi)^{n-k}$.
      See [week 5](/weeks/05-likelihood.qmd#logarithms).
    setup: |
      from coursestats.examples import pilot
      k, n, ell = pilot.k, pilot.n, pilot.log_kernel
    example: With $k = 2$ and $n = 5$, $\ell(0.4) = 2\log 0.4 + 3\log 0.6 \approx -3.365$.
    python: |
      from coursestats import BinomialSample
      BinomialSample(k=2, n=5).log_kernel(0.4)
    scipy: |
      from scipy import stats
      answers = [1, 1, 0, 0, 0]  # in any order
      # binom.logpmf would add the constant
      stats.bernoulli.logpmf(answers, p=0.4).sum()
    related: [binomial-kernel, log-likelihood, binomial-score]
    verify: |
      from coursestats import BinomialSample
      for k, n, pi in (2, 5, 0.23), (7, 11, 0.81), (4, 13, 0.57):
          sample = BinomialSample(k, n)
          at(k=k, n=n, pi=pi, ell=sample.log_kernel)

  - id: normal-density
    name: Normal density
    also: [Normal pdf, Gaussian density, Gaussian pdf, dnorm, equation of the bell curve, Normal distribution]
    week: 5
    tex: f(x \mid \mu) = \frac{1}{\sigma\sqrt{2\pi}} \exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right)
    symbols: [density, observation, population-mean, population-sd, circle-constant]
    holds: The measurement is Normal with mean $\mu$ and standard deviation $\sigma$. Here $\pi$ is the circle constant.
    avoid: Its height is not a probability, and can exceed one. It describes skewed measurements poorly.
    derivation: >-
      This defines the Normal model; the factor in front makes the area under the curve one.
      [Week 5](/weeks/05-likelihood.qmd#measurements) uses it.
    setup: |
      from math import pi
      from coursestats import normal_density
      from coursestats.examples import TRUE_VISIT_SD as sigma
      f = lambda x, mu: normal_density(x, mu, sigma)
    example: With $\sigma = 15$ minutes, $f(52 \mid \mu = 50) \approx 0.026361$ per minute.
    python: |
      from coursestats import normal_density
      normal_density(52, mu=50, sigma=15)
    scipy: |
      from scipy import stats
      # scale is the SD, not the variance
      stats.norm.pdf(52, loc=50, scale=15)
    related: [independent-likelihood, normal-mle, clt-approximation]
    verify: |
      from math import pi
      from coursestats import normal_density
      for x, mu, sigma in (52, 41, 15), (-0.4, 0.7, 3), (9, 6.2, 1.5):
          at({r"f(x \mid \mu)": normal_density(x, mu, sigma)}, x=x, mu=mu, sigma=sigma, pi=pi)
