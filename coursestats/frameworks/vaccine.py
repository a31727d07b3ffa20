"""Vaccine efficacy, from the share π of a trial's cases that fell in the vaccine arm.

Throughout, k of the n cases were vaccinated, and `time_ratio` is the placebo arm's follow-up
time divided by the vaccine arm's. Efficacy is a fraction, so 0.95 means 95%.
"""

import math

from coursestats import inputs
from coursestats.bayes.beta_binomial import Beta
from coursestats.intervals.proportions import clopper_pearson_interval
from coursestats.results import Interval

BNT162B2_PRIOR = Beta(0.700102, 1)  # the trial's own prior for π


@inputs.plain_numbers
def vaccine_efficacy(share: float, time_ratio: float = 1) -> float:
    """VE = 1 − time_ratio × π / (1 − π): one minus the ratio of the arms' rates of disease.

    >>> from coursestats import vaccine_efficacy
    >>> vaccine_efficacy(share=8 / 170)  # 1 − 8 / 162
    0.9506...
    """
    inputs.proportion(share, "share")
    inputs.positive(time_ratio, "time_ratio")
    return 1 - time_ratio * share / (1 - share) if share < 1 else -math.inf


@inputs.plain_numbers
def vaccine_efficacy_confidence_interval(
    k: int, n: int, time_ratio: float = 1, level: float = 0.95
) -> Interval:
    """The Clopper–Pearson interval for π, carried over to efficacy.

    >>> from coursestats import vaccine_efficacy_confidence_interval
    >>> vaccine_efficacy_confidence_interval(k=8, n=170)  # from R's binom.test(8, 170)
    Interval(low=0.9003..., high=0.9790...)
    """
    return _as_efficacy(clopper_pearson_interval(k, n, level), time_ratio)


@inputs.plain_numbers
def vaccine_efficacy_credible_interval(
    k: int, n: int, prior: Beta, time_ratio: float = 1, level: float = 0.95
) -> Interval:
    """The equal-tailed credible interval for π, carried over to efficacy.

    >>> from coursestats import Beta, vaccine_efficacy_credible_interval
    >>> vaccine_efficacy_credible_interval(k=8, n=170, prior=Beta(0.700102, 1))  # from R's qbeta
    Interval(low=0.9035..., high=0.9762...)
    """
    return _as_efficacy(prior.update(k, n).credible_interval(level), time_ratio)


def _as_efficacy(share: Interval, time_ratio: float) -> Interval:
    """Efficacy falls as π rises, so the ends change places."""
    return Interval(
        vaccine_efficacy(share.high, time_ratio), vaccine_efficacy(share.low, time_ratio)
    )
