"""How often two tests reject when two populations share a mean but not a spread."""

import copy
from typing import NamedTuple

import numpy as np
from scipy import stats

from coursestats import inputs
from coursestats.inputs.batches import TURN, batch_sizes

SHUFFLES = 199  # for each study
BATCH = 50  # studies that use the same shuffles, which is far quicker and biases no rate
LARGEST_STUDY = 50_000  # observations; a batch holds each of them once for each shuffle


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
    if n_1 + n_2 > LARGEST_STUDY:
        raise ValueError(f"pass sizes that add up to at most {LARGEST_STUDY:,}; got {n_1 + n_2:,}")
    spreads = np.repeat(inputs.positive(sigmas, "sigmas"), sizes)
    weights = np.repeat([1 / n_1, -1 / n_2], sizes)  # values @ weights is a difference in means

    again = copy.deepcopy(rng)  # draws the same studies a second time, so that none need be kept
    by_welch = 0
    for count in batch_sizes(repeats, n_1 + n_2, TURN):
        data = rng.standard_normal((count, n_1 + n_2)) * spreads
        welch = stats.ttest_ind(data[:, :n_1], data[:, n_1:], axis=1, equal_var=False)
        by_welch += int(np.count_nonzero(welch.pvalue <= alpha))

    rejected = 0
    for count in batch_sizes(repeats, 1, BATCH):
        batch = again.standard_normal((count, n_1 + n_2)) * spreads
        shuffled = rng.permuted(np.tile(weights, (SHUFFLES, 1)), axis=1)
        cutoffs = np.abs(batch @ weights) * (1 - 1e-11)  # ties count
        extreme = (np.abs(shuffled @ batch.T) >= cutoffs).sum(axis=0)
        rejected += int(np.count_nonzero((1 + extreme) / (1 + SHUFFLES) <= alpha))
    return Rejections(rejected / repeats, by_welch / repeats)
