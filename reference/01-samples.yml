topic: Samples and models
entries:
  - id: sample-proportion
    name: Sample proportion
    also: [p hat, proportion, x/n]
    week: 1
    tex: \hat\pi = \frac{k}{n}
    symbols: [sample-proportion, count, sample-size]
    holds: It describes any sample of yes-or-no outcomes. It is unbiased for $\pi$ in a simple random sample, or in a fixed number of trials that share one $\pi$.
    avoid: >-
      When people choose whether to reply, it can settle on [the wrong value](/reference/index.qmd#nonresponse-share).
      If members had unequal chances of selection, weight them.
    derivation: >-
      This is a definition. With each success coded as one and each failure as zero, it is the sample mean.
      See [week 1](/weeks/01-what-is-inference.qmd#summaries).
    setup: |
      from coursestats import sample_proportion
      from coursestats.examples import survey
      k, n = survey.k, survey.n
      pi_hat = sample_proportion(k, n)
    example: In the survey, $k = 38$ of $n = 100$ students had used the MAC, so $\hat\pi = 38/100 = 0.38$.
    python: |
      from coursestats import sample_proportion
      sample_proportion(k=38, n=100)
    scipy: |
      import numpy as np
      answers = [1] * 38 + [0] * 62  # 1 is yes
      np.mean(answers)
    related: [sample-mean, estimated-se-of-proportion, wilson-interval, binomial-mle]
    verify: |
      from coursestats import sample_proportion
      for k, n in (2, 5), (7, 11), (4, 13):
          at(k=k, n=n, pi_hat=sample_proportion(k, n))

  - id: sample-mean
    name: Sample mean
    also: [x bar, mean, average, arithmetic mean]
    week: 1
    tex: \bar x = \frac{1}{n} \sum_{i=1}^{n} x_i
    symbols: [sample-mean, observation, sample-size]
    holds: It describes any sample of numbers. Under simple random sampling it is [unbiased](/reference/index.qmd#mean-of-sample-mean) for $\mu$.
    avoid: One extreme value can move it a long way. For a typical value in skewed data, report the median as well.
    derivation: >-
      This is a definition. It is the one value from which the observations' deviations add up to zero.
      See [week 1](/weeks/01-what-is-inference.qmd#summaries).
    setup: |
      from coursestats import sample_mean
      from coursestats.examples import pilot_visits
      x = pilot_visits.x
      x_bar = sample_mean(x)
    example: For the pilot's visits, $\bar x = (52 + 46 + 58 + 41 + 53)/5 = 50$ minutes.
    python: |
      from coursestats import sample_mean
      sample_mean([52, 46, 58, 41, 53])
    scipy: |
      import numpy as np
      np.mean([52, 46, 58, 41, 53])
    related: [sample-variance, estimated-se-of-mean, t-interval]
    verify: |
      from coursestats import sample_mean
      for x in [52, 46, 58], [1.3, -0.4], [3, 9, 4, 7]:
          at(x=x, n=len(x), x_bar=sample_mean(x))

  - id: sample-variance
    name: Sample variance
    also: [s squared, variance, standard deviation, sample standard deviation, variance with n − 1]
    week: 1
    tex: s^2 = \frac{1}{n-1} \sum_{i=1}^{n} (x_i - \bar x)^2
    symbols: [sample-sd, sample-mean, observation, sample-size]
    holds: >-
      It needs at least two observations. For independent draws from one population with a finite variance, it is exactly unbiased for $\sigma^2$.
      Its square root, $s$, is the sample standard deviation, which on average underestimates $\sigma$.
    avoid: >-
      It measures the spread of the observations, not the precision of their mean;
      for that, use the [estimated standard error](/reference/index.qmd#estimated-se-of-mean). It is sensitive to outliers.
    derivation: >-
      The squared deviations from $\bar X$ add up to those from $\mu$, less $n(\bar X - \mu)^2$.
      The expected values of those two parts are $n\sigma^2$ and $\sigma^2$, which leaves $(n-1)\sigma^2$.
      Dividing by $n-1$ therefore gives $\sigma^2$ on average.
      See [week 1](/weeks/01-what-is-inference.qmd#summaries) for an example, and [week 4](/weeks/04-bias-and-variance.qmd#divisor) for the divisor.
    setup: |
      from coursestats import sample_mean, sample_sd
      from coursestats.examples import pilot_visits
      x = pilot_visits.x
      x_bar, s = sample_mean(x), sample_sd(x)
    example: >-
      Visits of \q{52, 46, 58, 41 and 53}{x} minutes have $\bar x = 50$,
      so $s^2 = (4 + 16 + 64 + 81 + 9)/4 = 43.5$ square minutes and $s \approx 6.60$ minutes.
    python: |
      from coursestats import sample_variance
      sample_variance([52, 46, 58, 41, 53])
    scipy: |
      import numpy as np
      x = [52, 46, 58, 41, 53]
      # the default, ddof=0, divides by n
      np.var(x, ddof=1)
    related: [sample-mean, expected-sum-of-squares, estimated-se-of-mean, interquartile-range]
    verify: |
      from statistics import mean
      from coursestats import sample_variance
      for x in [52, 46, 58], [1.3, -0.4], [3, 9, 4, 7]:
          at(x=x, n=len(x), x_bar=mean(x), s=sample_variance(x) ** 0.5)

  - id: binomial-probability
    name: Binomial probability
    also: [binomial formula, binomial pmf, binompdf, dbinom, probability of k successes in n trials, binomial pdf]
    week: 1
    tex: P(K = k \mid \pi) = \binom{n}{k} \pi^k (1-\pi)^{n-k}
    symbols: [binomial-distribution, probability, count, sample-size, population-proportion, binomial-coefficient]
    holds: >-
      Exactly, for a fixed number $n$ of independent trials, each a success with probability $\pi$.
      Approximately, for a simple random sample that is a small part of its population.
    avoid: >-
      It understates the spread when trials come in [clusters](/reference/index.qmd#cluster-se) that answer alike.
      For a large part of a population drawn without replacement, use the hypergeometric distribution.
    derivation: >-
      By independence, each sequence of $k$ successes and $n-k$ failures has probability $\pi^k(1-\pi)^{n-k}$.
      There are $\binom{n}{k}$ such sequences, and their probabilities add.
      See [week 1](/weeks/01-what-is-inference.qmd#model).
    setup: |
      from coursestats import binomial_probability
      from coursestats.examples import TRUE_USAGE as pi, pilot
      k, n = pilot.k, pilot.n
      P = lambda k, pi: binomial_probability(k, n, pi)
    example: Among $n = 5$ students, $P(K = 2 \mid \pi = 0.35) = 10(0.35)^2(0.65)^3 \approx 0.3364$.
    python: |
      from coursestats import binomial_probability
      binomial_probability(k=2, n=5, pi=0.35)
    scipy: |
      from scipy import stats
      stats.binom.pmf(k=2, n=5, p=0.35)
    related: [binomial-likelihood, exact-binomial-test, poisson-probability]
    verify: |
      from coursestats import binomial_probability
      for k, n, pi in (2, 5, 0.23), (7, 11, 0.81), (4, 13, 0.57):
          at({r"P(K = k \mid \pi)": binomial_probability(k, n, pi)}, k=k, n=n, pi=pi)

  - id: nonresponse-share
    name: Share of yeses among those who reply
    also: [nonresponse bias, share among respondents]
    week: 1
    tex: \pi_{\text{replies}} = \frac{\pi \cdot \mathrm{reply}_{\text{yes}}}{\pi \cdot \mathrm{reply}_{\text{yes}} + (1-\pi) \cdot \mathrm{reply}_{\text{no}}}
    symbols: [population-proportion, response-rate, selection-bias]
    holds: >-
      Everyone is equally likely to be asked, and those who reply tell the truth.
      The sample proportion then settles on $\pi_{\text{replies}}$ as the survey grows.
      When the population holds both answers, this equals $\pi$ only if the two response rates are equal.
    avoid: >-
      The replies alone do not reveal the two rates, so use it to ask how large the bias could be.
      A [standard error](/reference/index.qmd#estimated-se-of-proportion) does not include this bias.
    derivation: >-
      Of those asked, a share $\pi \cdot \mathrm{reply}_{\text{yes}}$ reply yes and a share $(1-\pi) \cdot \mathrm{reply}_{\text{no}}$ reply no.
      Divide the first share by their sum.
      See [week 1](/weeks/01-what-is-inference.qmd#failure).
    setup: |
      from coursestats import share_among_respondents
      from coursestats.examples import TRUE_USAGE as pi
      reply_yes, reply_no = 0.6, 0.2  # given
      pi_replies = share_among_respondents(pi, reply_yes, reply_no)
    example: >-
      With $\pi = 0.35$, and replies from \q{60\%}{reply_yes} of MAC users and \q{20\%}{reply_no} of other students,
      $\pi_{\text{replies}} = 0.21/(0.21 + 0.13) \approx 0.618$.
    python: |
      from coursestats import share_among_respondents
      share_among_respondents(0.35, yes_response=0.6, no_response=0.2)
    scipy: |
      import numpy as np
      shares = np.array([0.35, 0.65])  # yes, no
      replies = shares * [0.6, 0.2]
      replies[0] / replies.sum()
    related: [sample-proportion, bias, bayes-rule]
    verify: |
      from coursestats import share_among_respondents
      for pi, yes, no in (0.35, 0.6, 0.2), (0.81, 0.13, 0.47), (0.07, 0.9, 0.55):
          at(pi=pi, reply_yes=yes, reply_no=no, pi_replies=share_among_respondents(pi, yes, no))
