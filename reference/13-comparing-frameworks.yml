topic: Decisions and comparisons
entries:
  - id: expected-loss
    name: Expected loss of acting and of waiting
    also: [expected loss, expected cost]
    week: 13
    tex: >-
      \begin{aligned}
      E(\mathrm{loss}_{\text{act}}) &= C_1\, P(H_0 \mid \text{data}) \\
      E(\mathrm{loss}_{\text{wait}}) &= C_2\, P(H_1 \mid \text{data})
      \end{aligned}
    symbols: [expected-loss, loss, posterior-probability, null-hypothesis, alternative-hypothesis]
    holds: >-
      Exactly, when action is needed under $H_1$ and needless under $H_0$, exactly one of them is true, and the right choice loses nothing.
      Choose the action with the smaller expected loss.
    avoid: >-
      A p-value cannot stand in for either probability; use the [posterior](/reference/index.qmd#bayes-rule).
      If the cost of a mistake grows with its size, average that cost over the whole posterior instead.
    derivation: >-
      An expected loss adds up each possible loss times its probability.
      Acting loses $C_1$ under $H_0$ and nothing under $H_1$; waiting loses $C_2$ under $H_1$ and nothing under $H_0$.
      See [week 13](/weeks/13-comparing-frameworks.qmd#decision).
    setup: |
      from coursestats import Beta, best_action, expected_loss
      from coursestats.examples import DIRECTORS_PRIOR, survey
      C_1, C_2, busy = 2, 6, 0.4  # given, in thousand dollars
      need = Beta(*DIRECTORS_PRIOR).update(survey.k, survey.n).above(busy)
      chances, losses = [1 - need, need], {"hire": [C_1, 0], "wait": [0, C_2]}
    example: >-
      Suppose that a new tutor is needed if more than 40% of students use the MAC, and that $C_1 = 2$ and $C_2 = 6$ thousand dollars.
      In expectation, hiring loses $2 \times \q{0.7263}{1 - need} \approx \q{1.45}{expected_loss(losses["hire"], chances)}$ thousand
      and waiting loses $6 \times \q{0.2737}{need} \approx \q{1.64}{expected_loss(losses["wait"], chances)}$ thousand,
      so the director should \q{hire}{best_action(losses, chances)}.
    python: |
      from coursestats import Beta, expected_loss
      need = Beta(41, 69).above(0.4)
      (
          expected_loss([2, 0], [1 - need, need]),
          expected_loss([0, 6], [1 - need, need]),
      )
    scipy: |
      from scipy import stats
      need = stats.beta(41, 69).sf(0.4)
      2 * (1 - need), 6 * need  # hire, wait
    related: [decision-threshold, beta-posterior, posterior-odds]
    verify: |
      from coursestats import expected_loss
      for C_1, C_2, need in (2, 6, 0.27), (11, 3, 0.64), (0.7, 1.9, 0.08):
          chances = [1 - need, need]
          phrases = {
              r"E(\mathrm{loss}_{\text{act}})": expected_loss([C_1, 0], chances),
              r"E(\mathrm{loss}_{\text{wait}})": expected_loss([0, C_2], chances),
              r"P(H_0 \mid \text{data})": 1 - need,
              r"P(H_1 \mid \text{data})": need,
          }
          at(phrases, C_1=C_1, C_2=C_2)

  - id: decision-threshold
    name: Decision threshold
    also: [threshold probability]
    week: 13
    tex: P_{\text{cutoff}} = \frac{C_1}{C_1 + C_2}
    symbols: [decision-threshold, loss]
    holds: >-
      Exactly, for two actions and two states, when both losses are positive and the right choice loses nothing.
      Act when the posterior probability that action is needed is above the cutoff.
    avoid: >-
      It is not a significance level, so do not compare a p-value with it.
      With more actions, such as collecting more data, compare the [expected loss](/reference/index.qmd#expected-loss) of each.
    derivation: >-
      If action is needed with probability $P$, acting has expected loss $C_1(1-P)$ and waiting has $C_2 P$.
      Set them equal and solve for $P$.
      See [week 13](/weeks/13-comparing-frameworks.qmd#threshold).
    setup: |
      from coursestats import action_threshold
      C_1, C_2 = 2, 6  # given, in thousand dollars
      P_cutoff = action_threshold(C_1, C_2)
    example: >-
      If a needless hire costs $C_1 = 2$ thousand dollars and a missing tutor $C_2 = 6$ thousand,
      $P_{\text{cutoff}} = 2/(2 + 6) = 0.25$.
    python: |
      from coursestats import action_threshold
      action_threshold(false_alarm=2, miss=6)
    scipy: |
      import numpy as np
      costs = np.array([2, 6])  # C1, C2
      costs[0] / costs.sum()
    related: [expected-loss, posterior-odds]
    verify: |
      from coursestats import action_threshold
      for C_1, C_2 in (2, 6), (11, 3), (0.7, 1.9):
          at(C_1=C_1, C_2=C_2, P_cutoff=action_threshold(C_1, C_2))

  - id: vaccine-efficacy
    name: Vaccine efficacy from the share of cases
    also: [vaccine efficacy, VE]
    week: 13
    tex: \mathrm{VE} = 1 - \frac{\pi}{1-\pi} \cdot \frac{\mathrm{time}_{\text{placebo}}}{\mathrm{time}_{\text{vaccine}}}
    symbols: [vaccine-efficacy, population-proportion, follow-up-time]
    holds: >-
      Here $\pi$ is the probability that a case comes from the vaccine arm.
      It is exact when cases arise independently, at a constant rate in each arm.
      An interval for $\pi$ gives one for $\mathrm{VE}$ at the same level, with its ends swapped.
    avoid: >-
      It is not the share of vaccinated people who stay well, and without random assignment it may not be the vaccine's effect.
      With few cases in an arm, avoid the [Wald interval](/reference/index.qmd#wald-interval) for $\pi$;
      use the [Clopper–Pearson interval](/reference/index.qmd#clopper-pearson-interval) or a [credible interval](/reference/index.qmd#credible-interval).
    derivation: >-
      Efficacy is one minus the vaccine arm's rate of disease divided by the placebo arm's.
      Each arm's expected count is its rate times its follow-up time, and the ratio of those counts is $\pi/(1-\pi)$.
      Solve for the ratio of the rates.
      See [week 13](/weeks/13-comparing-frameworks.qmd#vaccine).
    setup: |
      from coursestats import vaccine_efficacy
      from coursestats.datasets import covid_trial
      vaccine, placebo = covid_trial("vaccine"), covid_trial("placebo")
      cases = vaccine.cases + placebo.cases
      VE_hat = vaccine_efficacy(vaccine.cases / cases, placebo.person_years / vaccine.person_years)
    example: >-
      In the BNT162b2 trial, \q{8 of 170}{vaccine.cases, cases} cases were in the vaccine arm, which was followed for
      \q{2,214}{vaccine.person_years} person-years against the placebo arm's \q{2,222}{placebo.person_years}.
      The estimate is $\widehat{\mathrm{VE}} = 1 - \frac{8}{162} \cdot \frac{2222}{2214} \approx 0.950$.
    python: |
      from coursestats import vaccine_efficacy
      vaccine_efficacy(share=8 / 170, time_ratio=2222 / 2214)
    scipy: |
      import numpy as np
      cases = np.array([8, 162])  # vaccine, placebo
      rates = cases / [2214, 2222]
      1 - rates[0] / rates[1]
    related: [relative-risk-interval, clopper-pearson-interval, credible-interval]
    verify: |
      from coursestats import vaccine_efficacy
      for pi, placebo, vaccine in (0.047, 2222, 2214), (0.31, 40, 95), (0.72, 7.5, 3.1):
          at(pi=pi, time_placebo=placebo, time_vaccine=vaccine, VE=vaccine_efficacy(pi, placebo / vaccine))

  - id: negative-binomial-test
    name: One-sided p-value when the number of successes is fixed
    also: [negative binomial, negative binomial test, inverse sampling p-value]
    week: 13
    tex: p = \sum_{i=0}^{k-1} \binom{n-1}{i} \pi_0^i (1-\pi_0)^{n-1-i}
    symbols: [p-value, count, sample-size, binomial-coefficient, null-value, population-proportion, stopping-rule]
    holds: >-
      Exactly, when independent trials with one $\pi$ ran until success number $k$, which came on trial $n$,
      and the alternative is that $\pi$ is below $\pi_0$.
    avoid: If the number of trials was fixed, use the [exact binomial test](/reference/index.qmd#exact-binomial-test), which gives another p-value for the same data.
    derivation: >-
      A long wait is evidence of a small $\pi$, so the p-value is the null probability of needing $n$ trials or more.
      That happens exactly when the first $n-1$ trials hold fewer than $k$ successes.
      See [week 13](/weeks/13-comparing-frameworks.qmd#stopping).
    setup: |
      from coursestats import negative_binomial_test
      k, n, pi_0 = 3, 12, 0.5  # given
      p = negative_binomial_test(k, n, pi_0, "less").p_value
    example: >-
      A coin is flipped until it shows $k = 3$ heads, which takes $n = 12$ flips.
      Against $\pi_0 = 0.5$, $p = (1 + 11 + 55)/2048 \approx 0.0327$.
    python: |
      from coursestats import negative_binomial_test
      negative_binomial_test(
          k=3, n=12, pi0=0.5, alternative="less"
      ).p_value
    scipy: |
      from scipy import stats
      k, n = 3, 12
      # nbinom counts failures; sf(x) is P(X > x)
      stats.nbinom.sf(n - k - 1, k, 0.5)
    related: [exact-binomial-test, binomial-kernel]
    verify: |
      from coursestats import negative_binomial_test
      for k, n, pi_0 in (3, 12, 0.43), (5, 9, 0.81), (2, 17, 0.23):
          at(k=k, n=n, pi_0=pi_0, p=negative_binomial_test(k, n, pi_0, "less").p_value)
