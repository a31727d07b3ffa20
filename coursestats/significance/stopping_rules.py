"""The same count under another stopping rule: the likelihood's shape stays, the p-value moves."""

from scipy import stats

from coursestats import inputs
from coursestats.results import Significance


@inputs.plain_numbers
def negative_binomial_probability(k: int, n: int, pi: float) -> float:
    """C(n − 1, k − 1) π^k (1 − π)^(n − k): the chance that success k comes on trial n.

    >>> from coursestats.significance.stopping_rules import negative_binomial_probability
    >>> round(negative_binomial_probability(k=2, n=4, pi=0.5), 4)  # 3 / 16
    0.1875
    """
    inputs.successes(inputs.count(k, "k", least=1), n)
    return pi * float(stats.binom.pmf(k - 1, n - 1, inputs.proportion(pi)))


@inputs.plain_numbers
def negative_binomial_test(k: int, n: int, pi0: float, alternative: str) -> Significance:
    """Test π = π₀ when trials ran until the kth success, which came on trial n.

    A long wait suggests a small π, so "less" gives P(n trials or more), and "greater" gives
    P(n trials or fewer). The statistic is n.

    >>> from coursestats import negative_binomial_test
    >>> test = negative_binomial_test(k=1, n=5, pi0=0.5, alternative="less")
    >>> round(test.p_value, 4)  # four failures in a row: 1/16
    0.0625
    """
    inputs.successes(inputs.count(k, "k", least=1), n)
    inputs.choice(alternative, "alternative", ("less", "greater"))
    inputs.level(pi0, "pi0")
    if alternative == "less":
        p_value = stats.nbinom.sf(n - k - 1, k, pi0)  # its first argument counts the failures
    else:
        p_value = stats.nbinom.cdf(n - k, k, pi0)
    return Significance(n, float(p_value))
