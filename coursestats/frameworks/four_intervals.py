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

    >>> from coursestats.frameworks.four_intervals import ideal_percentile_interval
    >>> ideal_percentile_interval(k=38, n=100)  # R: qbinom(c(0.025, 0.975), 100, 0.38) / 100
    Interval(low=0.29, high=0.48)
    """
    inputs.successes(k, n)
    alpha = 1 - inputs.level(level)
    low, high = stats.binom.ppf([alpha / 2, 1 - alpha / 2], n, k / n)
    return Interval(float(low) / n, float(high) / n)


def interval_methods(prior: Beta) -> dict[str, Callable[[int, int, float], Interval]]:
    """The frequentist, likelihood, simulation and Bayesian methods. Each takes k, n and a level.

    >>> from coursestats import Beta, interval_methods
    >>> methods = interval_methods(prior=Beta(3, 7))
    >>> list(methods)
    ['Wilson', 'Likelihood', 'Bootstrap', 'Credible']
    >>> methods["Credible"](38, 100, 0.95)  # R: qbeta(c(0.025, 0.975), 41, 69)
    Interval(low=0.2851..., high=0.4646...)
    """
    return {
        "Wilson": wilson_interval,
        "Likelihood": lambda k, n, level: BinomialSample(k, n).likelihood_interval(level),
        "Bootstrap": ideal_percentile_interval,
        "Credible": lambda k, n, level: prior.update(k, n).credible_interval(level),
    }


@inputs.plain_numbers
def four_intervals(k: int, n: int, prior: Beta, level: float = 0.95) -> dict[str, Interval]:
    """Each method's interval for k successes in n trials. Only "Credible" uses the prior.

    >>> from coursestats import Beta, four_intervals
    >>> for name, (low, high) in four_intervals(k=38, n=100, prior=Beta(3, 7)).items():
    ...     print(f"{name}: {low:.3f} to {high:.3f}")  # by R's prop.test, uniroot, qbinom and qbeta
    Wilson: 0.291 to 0.478
    Likelihood: 0.289 to 0.477
    Bootstrap: 0.290 to 0.480
    Credible: 0.285 to 0.465
    """
    return {name: method(k, n, level) for name, method in interval_methods(prior).items()}
