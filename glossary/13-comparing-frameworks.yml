topic: Decisions and comparisons
entries:
  - id: loss
    name: Loss
    also: [loss function, cost, cost of an error, utility]
    tex: \mathrm{loss},\ C_1,\ C_2
    say: loss, see one, see two
    week: 13
    meaning: >-
      The cost of taking an action when a given state of the world is true;
      with two actions, $C_1$ is the cost of acting needlessly and $C_2$ the cost of failing to act.
    setup: |
      from coursestats import action_threshold
      C_1, C_2 = 2, 6  # given, in thousand dollars
    example: >-
      If hiring a needless tutor costs $C_1 = 2$ thousand dollars and lacking a needed one costs $C_2 = 6$ thousand,
      the director should hire once the probability of need passes \q{0.25}{action_threshold(C_1, C_2)}.
    elsewhere: Often $L(\theta, a)$ for an action $a$; this course keeps $L$ for the likelihood. Utility is loss with its sign reversed.

  - id: expected-loss
    name: Expected loss
    also: [posterior risk, posterior expected loss, expected cost, Bayes risk, decision theory]
    tex: E(\mathrm{loss})
    say: the expected loss
    week: 13
    meaning: The loss from an action, averaged over the possible states of the world with their posterior probabilities as weights.
    setup: |
      from coursestats import Beta, expected_loss
      from coursestats.examples import DIRECTORS_PRIOR, survey
      C_1, busy = 2, 0.4  # given, in thousand dollars
      need = Beta(*DIRECTORS_PRIOR).update(survey.k, survey.n).above(busy)
    example: >-
      Suppose that a new tutor is needed if more than 40% of students use the MAC, which has posterior probability \q{0.274}{need}.
      If a needless hire costs $C_1 = 2$ thousand dollars, hiring has an expected loss of
      \q{1.45}{expected_loss([C_1, 0], [1 - need, need])} thousand.
    elsewhere: Posterior expected loss or posterior risk. Frequentist risk is different; it averages over the data, with the parameter fixed.

  - id: bayes-action
    name: Bayes action
    also: [Bayes decision, Bayes estimator, optimal decision, best action]
    say: bayz AK-shun
    week: 13
    meaning: The action with the smallest expected loss under the posterior.
    setup: |
      from coursestats import Beta, best_action
      from coursestats.examples import DIRECTORS_PRIOR, survey
      C_1, C_2, busy = 2, 6, 0.4  # given, in thousand dollars
      need = Beta(*DIRECTORS_PRIOR).update(survey.k, survey.n).above(busy)
    example: >-
      If a needless hire costs $C_1 = 2$ thousand dollars, a missing tutor costs $C_2 = 6$ thousand, and the probability of need is \q{0.274}{need},
      the Bayes action is to \q{hire}{best_action({"hire": [C_1, 0], "wait": [0, C_2]}, [1 - need, need])}.
    elsewhere: Bayes decision. When the action is to report a number, it is the Bayes estimate.

  - id: decision-threshold
    name: Decision threshold
    also: [threshold probability, treatment threshold, cutoff probability]
    tex: P_{\text{cutoff}}
    say: pee cutoff
    week: 13
    meaning: The probability that action is needed at which acting and waiting have the same expected loss.
    setup: |
      from coursestats import action_threshold
      C_1, C_2 = 2, 6  # given, in thousand dollars
      P_cutoff = action_threshold(C_1, C_2)
    example: If acting needlessly costs $C_1 = 2$ and failing to act costs $C_2 = 6$, then $P_{\text{cutoff}} = 0.25$.
    elsewhere: Threshold probability; in medicine, the treatment threshold.

  - id: vaccine-efficacy
    name: Vaccine efficacy
    also: [VE, efficacy, vaccine effectiveness]
    tex: \mathrm{VE}
    say: vee ee
    week: 13
    meaning: The fraction by which a vaccine lowers the rate of disease, compared with a placebo.
    setup: |
      from coursestats import vaccine_efficacy
      from coursestats.datasets import covid_trial
      vaccine, placebo = covid_trial("vaccine"), covid_trial("placebo")
      share = vaccine.cases / (vaccine.cases + placebo.cases)
      estimate = vaccine_efficacy(share, placebo.person_years / vaccine.person_years)
    example: >-
      The BNT162b2 trial saw \q{8}{vaccine.cases} cases of Covid in its vaccine arm and \q{162}{placebo.cases} in its placebo arm,
      over nearly equal follow-up times, for an estimated efficacy of \q{95.0\%}{estimate}.
    elsewhere: Usually given as a percentage, and sometimes defined from risks or hazards in place of rates. "Effectiveness" is its counterpart outside a trial.

  - id: follow-up-time
    name: Follow-up time
    also: [person-time, person-years, time at risk, exposure time, surveillance time]
    tex: \mathrm{time}
    say: time
    week: 13
    meaning: The total time for which the members of a group were watched while at risk, added over its members.
    setup: |
      from coursestats.datasets import covid_trial
      vaccine, placebo = covid_trial("vaccine"), covid_trial("placebo")
    example: >-
      The BNT162b2 trial followed its vaccine arm for \q{2,214}{vaccine.person_years} person-years
      and its placebo arm for \q{2,222}{placebo.person_years}.
    elsewhere: Person-time, time at risk, exposure or surveillance time.

  - id: highest-density-interval
    name: Highest-density interval
    also: [HDI, HPD, HPDI, HPD interval, highest posterior density, shortest credible interval]
    say: HY-est DEN-sih-tee IN-ter-vul
    week: 13
    meaning: The credible interval that keeps the values where the posterior is highest; for a posterior with one peak, it is the shortest credible interval.
    setup: |
      from coursestats import Beta
      k, n, level = 0, 20, 0.95  # given
      ends = Beta(1, 1).update(k, n).hpd_interval(level)
    example: With a flat prior and \q{0 successes in 20}{k, n} trials, the \q{95\%}{level} highest-density interval is \q{0 to 0.133}{ends}.
    elsewhere: HDI, or highest posterior density (HPD) interval.

  - id: stopping-rule
    name: Stopping rule
    also: [sampling plan, inverse sampling]
    say: STOP-ing rool
    week: 13
    meaning: The rule that decides when a study stops collecting data, such as after a fixed number of trials or a fixed number of successes.
    setup: |
      from coursestats import binomial_test, negative_binomial_test
      k, n, pi_0 = 3, 12, 0.5  # given
    example: >-
      Against $\pi_0 = 0.5$, seeing only 3 heads in 12 flips has a one-sided p-value of
      \q{0.073}{binomial_test(k, n, pi_0, "less").p_value} if the number of flips was fixed,
      and \q{0.033}{negative_binomial_test(k, n, pi_0, "less").p_value} if the number of heads was.
    elsewhere: Sampling plan. Stopping at a fixed number of successes is called inverse, or negative binomial, sampling.

  - id: likelihood-principle
    name: Likelihood principle
    also: [strong likelihood principle]
    say: LIKE-lee-hood PRIN-sih-pul
    week: 13
    meaning: The claim that two sets of data whose likelihood functions for the same parameter are proportional carry the same evidence about it.
    setup: |
      from coursestats import BinomialSample
      k, n = 3, 12  # given
      flips = BinomialSample(k, n)
      L = flips.kernel
    example: >-
      Whether the flips or the heads were fixed in advance, 3 heads in 12 flips have the kernel $L(\pi) = \pi^3(1-\pi)^9$,
      which peaks at \q{0.25}{flips.mle}.
      Likelihood ratios agree, as do posteriors from the same prior, but p-values need not.
    elsewhere: The strong likelihood principle, which not all statisticians accept. The law of likelihood is a different claim, that a likelihood ratio measures evidence.
