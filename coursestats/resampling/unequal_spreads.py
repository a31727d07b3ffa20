"""How often two tests reject when two populations share a mean but not a spread."""

from typing import NamedTuple

import numpy as np
from scipy import stats

from coursestats import inputs

SHUFFLES = 199  # for each study
BATCH = 50  # studies that use the same shuffles, which is far quicker and biases no rate


class Rejections(NamedTuple):
    """How often the randomization test rejected, and how often Welch's t test did.

    >>> from coursestats.resampling.unequal_spreads import Rejections
    >>> Rejections(shuffling=0.2, welch=0.05).welch
    0.05
    """

    shuffling: float
    welch: float


@inputs.plain_numbers
def equal_means_rejections(
    sizes: tuple[int, int],
    sigmas: tuple[float, float],
    rng: np.random.Generator,
    repeats: int = 10_000,
    alpha: float = 0.05,
) -> Rejections:
    """The shares of `repeats` simulated studies in which each two-sided test rejects.

    A study is two independent Normal samples with equal means. The tests are the sampled
    randomization test of the difference in means, and Welch's t test.

    >>> import numpy as np
    >>> from coursestats import equal_means_rejections
    >>> rates = equal_means_rejections((10, 10), (1, 1), np.random.default_rng(1), alpha=0.2)
    >>> round(rates.shuffling, 1), round(rates.welch, 1)  # with equal spreads, both keep to α
    (0.2, 0.2)
    """
    n_1, n_2 = (inputs.count(n, "each of sizes", least=2) for n in inputs.listed(sizes, "sizes"))
    sizes = n_1, n_2
    inputs.count(repeats, "repeats", least=1)
    inputs.level(alpha, "alpha")
    data = rng.normal(0, np.repeat(inputs.positive(sigmas, "sigmas"), sizes), (repeats, n_1 + n_2))
    weights = np.repeat([1 / n_1, -1 / n_2], sizes)  # values @ weights is a difference in means

    rejected = 0
    for start in range(0, repeats, BATCH):
        batch = data[start : start + BATCH]
        shuffled = rng.permuted(np.tile(weights, (SHUFFLES, 1)), axis=1)
        cutoffs = np.abs(batch @ weights) * (1 - 1e-11)  # ties count
        extreme = (np.abs(shuffled @ batch.T) >= cutoffs).sum(axis=0)
        rejected += int(np.count_nonzero((1 + extreme) / (1 + SHUFFLES) <= alpha))

    welch = stats.ttest_ind(data[:, :n_1], data[:, n_1:], axis=1, equal_var=False)
    return Rejections(rejected / repeats, float(np.mean(welch.pvalue <= alpha)))
