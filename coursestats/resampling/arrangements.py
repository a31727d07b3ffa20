"""The ways in which chance could have arranged some samples, in batches of one to a row."""

import math
from collections.abc import Iterator
from itertools import combinations, islice, permutations, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coursestats.inputs.batches import batch_sizes
from coursestats.inputs.samples import Samples

SHUFFLES = ("groups", "one-column", "within-pairs")


def log_arrangements(samples: Samples, shuffle: str) -> float:
    """The logarithm of how many there are: N! / (n₁! n₂! …) for groups, or else n! or 2ⁿ.

    >>> import math
    >>> from coursestats.resampling.arrangements import log_arrangements
    >>> round(math.exp(log_arrangements(([1, 2], [3, 4]), "groups")))  # 4! / (2! 2!)
    6
    """
    sizes = [len(sample) for sample in samples]
    if shuffle == "groups":
        return math.lgamma(sum(sizes) + 1) - sum(math.lgamma(n + 1) for n in sizes)
    return math.lgamma(sizes[0] + 1) if shuffle == "one-column" else sizes[0] * math.log(2)


def every_arrangement(samples: Samples, shuffle: str) -> Iterator[Samples]:
    """Each arrangement once.

    >>> import numpy as np
    >>> from coursestats.resampling.arrangements import every_arrangement
    >>> [(x, y)] = every_arrangement((np.array([1, 2]), np.array([3, 4])), "within-pairs")
    >>> x.tolist()
    [[1, 2], [1, 4], [3, 2], [3, 4]]
    """
    sizes = [len(sample) for sample in samples]
    choices: Iterator[tuple[int, ...]]
    if shuffle == "groups":
        choices = _deals(tuple(range(sum(sizes))), sizes)
    elif shuffle == "one-column":
        choices = permutations(range(sizes[0]))
    else:
        choices = product((True, False), repeat=sizes[0])
    for count in batch_sizes(round(math.exp(log_arrangements(samples, shuffle))), sum(sizes)):
        batch = np.array(list(islice(choices, count)))
        if shuffle == "within-pairs":
            yield _swapped(samples, batch)
        else:
            yield _arranged(samples, shuffle, _moving(samples, shuffle)[batch])


def drawn_arrangements(
    samples: Samples, shuffle: str, repeats: int, *, rng: np.random.Generator
) -> Iterator[Samples]:
    """Arrangements at random, each as probable as any other.

    >>> import numpy as np
    >>> from coursestats.resampling.arrangements import drawn_arrangements
    >>> samples, rng = (np.array([1, 2]), np.array([3, 4])), np.random.default_rng(1)
    >>> [(x, y)] = drawn_arrangements(samples, "one-column", repeats=3, rng=rng)
    >>> print(y.sum(axis=1))  # 3 + 4, in either order
    [7 7 7]
    """
    moving = _moving(samples, shuffle)
    for count in batch_sizes(repeats, sum(map(len, samples))):
        if shuffle == "within-pairs":
            yield _swapped(samples, rng.random((count, len(moving))) < 0.5)
        else:
            rows = np.tile(moving, (count, 1))
            yield _arranged(samples, shuffle, rng.permuted(rows, axis=1, out=rows))


def _deals(places: tuple[int, ...], sizes: list[int]) -> Iterator[tuple[int, ...]]:
    """Each way to deal these places into groups, with the groups set end to end."""
    if len(sizes) == 1:
        yield places
        return
    for first in combinations(places, sizes[0]):
        taken = set(first)
        for rest in _deals(tuple(p for p in places if p not in taken), sizes[1:]):
            yield first + rest


def _moving(samples: Samples, shuffle: str) -> NDArray[Any]:
    """The values that are shuffled: those of all the groups, end to end, or the second column."""
    return np.concatenate(samples) if shuffle == "groups" else samples[1]


def _arranged(samples: Samples, shuffle: str, rows: NDArray[Any]) -> Samples:
    """Each row is an order of the values that move."""
    if shuffle == "groups":
        ends = np.cumsum([len(sample) for sample in samples])
        return tuple(np.split(rows, ends[:-1], axis=1))
    return np.broadcast_to(samples[0], rows.shape), rows


def _swapped(samples: Samples, stay: NDArray[np.bool_]) -> Samples:
    """Each row says which pairs stay as they are."""
    x, y = samples
    return np.where(stay, x, y), np.where(stay, y, x)
