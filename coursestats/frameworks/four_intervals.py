"""One interval for a proportion from each of the course's four frameworks."""

from collections.abc import Callable

from scipy import stats

from coursestats import inputs
from coursestats.bayes.beta_binomial import Beta
from coursestats.intervals.proportions import wilson_interval
from coursestats.likelihood.binomial import BinomialSample
from coursestats.results import Interval


@inputs.plain_numbers
def ideal_percentile_interval(k: int, n: int, level: float = 0.95) -> Interval:
    """The bootstrap percentile interval for a proportion, were every resample used.

    A resample's count of successes is Binomial(n, k / n), so its quantiles need no simulation.
    """
    inputs.successes(k, n)
    alpha = 1 - inputs.level(level)
    low, high = stats.binom.ppf([alpha / 2, 1 - alpha / 2], n, k / n)
    return Interval(float(low) / n, float(high) / n)


def interval_methods(prior: Beta) -> dict[str, Callable[[int, int, float], Interval]]:
    """The frequentist, likelihood, simulation and Bayesian methods. Each takes k, n and a level."""
    return {
        "Wilson": wilson_interval,
        "Likelihood": lambda k, n, level: BinomialSample(k, n).likelihood_interval(level),
        "Bootstrap": ideal_percentile_interval,
        "Credible": lambda k, n, level: prior.update(k, n).credible_interval(level),
    }


@inputs.plain_numbers
def four_intervals(k: int, n: int, prior: Beta, level: float = 0.95) -> dict[str, Interval]:
    """Each method's interval for k successes in n trials. Only "Credible" uses the prior."""
    return {name: method(k, n, level) for name, method in interval_methods(prior).items()}
