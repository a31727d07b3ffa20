"""How strong a likelihood ratio is, and how often one points the wrong way."""

import numpy as np
from scipy import special, stats

from coursestats import inputs

# Royall's benchmarks, as reported in Lakens, Improving Your Statistical Inferences, chapter 3.
MODERATE_RATIO = 8
STRONG_RATIO = 32

_MOST_CLUSTERS = 10**7
_TIE = 1 - 1e-12  # a ratio of exactly 8 may be computed as 7.999999999999998


@inputs.plain_numbers
def strength(ratio: float) -> str:
    """Name the evidence for whichever of the two candidates the ratio favours.

    >>> from coursestats import strength
    >>> strength(3), strength(8), strength(1 / 40)
    ('weak', 'moderately strong', 'strong')
    """
    if not ratio >= 0:
        raise ValueError(f"pass a likelihood ratio, which is 0 or more, not its log; got {ratio}")
    for benchmark, words in (STRONG_RATIO, "strong"), (MODERATE_RATIO, "moderately strong"):
        if ratio >= benchmark * _TIE or ratio * benchmark * _TIE <= 1:
            return words
    return "weak"


@inputs.plain_numbers
def misleading_probability(
    n: int, truth: float, rival: float, ratio: float = MODERATE_RATIO, cluster_size: int = 1
) -> float:
    """The exact probability that the binomial likelihood favours `rival` by `ratio` or more.

    The n answers come in independent clusters of `cluster_size` who all answer alike, yes with
    probability `truth`. The analysis treats all n as independent, which holds for clusters of 1.

    >>> from coursestats import misleading_probability
    >>> round(misleading_probability(n=3, truth=0.5, rival=1), 4)  # it takes three yeses: 1/8
    0.125
    """
    inputs.proportion(truth, "truth")
    inputs.proportion(rival, "rival")
    inputs.positive(ratio, "ratio")
    clusters, left_over = divmod(
        inputs.count(n, "n", 1), inputs.count(cluster_size, "cluster_size", 1)
    )
    if left_over:
        raise ValueError(f"pass a cluster_size that divides n; got {cluster_size} and n={n}")
    if clusters > _MOST_CLUSTERS:
        raise ValueError(f"this sums over every count, so pass n <= {_MOST_CLUSTERS:,}; got {n}")
    chances = stats.binom.pmf(np.arange(clusters + 1), clusters, float(truth))
    possible = np.flatnonzero(chances)
    k = possible * float(cluster_size)
    above, below = (
        special.xlogy(k, pi) + special.xlog1py(n - k, -pi) for pi in map(float, (rival, truth))
    )
    with np.errstate(over="ignore"):  # a ratio too large for a float is infinite
        misleading = np.exp(above - below) >= ratio * _TIE
    return float(sum(chances[possible[misleading]]))
