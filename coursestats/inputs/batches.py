"""Work through many resamples a few at a time, so that memory does not grow with their number."""

import inspect
import itertools
import warnings
from collections.abc import Iterator
from functools import partial

import numpy as np

from coursestats.inputs import Array
from coursestats.inputs.samples import Samples
from coursestats.inputs.statistic import Statistic

BATCH = 2**17  # values worked on at a time: few enough for a processor's cache. It alters no result
TURN = 1_000_000  # values drawn at a time where draws take turns; seeded results depend on it
TRUSTED = np.mean, np.median  # known to take an axis, and to draw no random numbers


def batch_sizes(rows: int, width: int, most: int | None = None) -> Iterator[int]:
    """How many of these rows to take each time, so as to hold at `most` BATCH values, or one row.

    >>> from coursestats.inputs.batches import batch_sizes
    >>> list(batch_sizes(rows=7, width=10, most=30))
    [3, 3, 1]
    """
    step = max(1, (most or BATCH) // width)
    return (min(step, rows - done) for done in range(0, rows, step))


def values_of(statistic: Statistic, batch: Samples, at_once: bool = False) -> Array:
    """The statistic of each row of resamples, which it may sort or alter.

    Pass `at_once` only if `takes_axis` says so.

    >>> import numpy as np
    >>> from coursestats.inputs.batches import values_of
    >>> print(values_of(max, (np.array([[1, 2], [4, 3]]),)))
    [2. 4.]
    """
    if not at_once:
        return np.array([statistic(*row) for row in zip(*batch, strict=True)], dtype=float)
    parts, done = [], 0
    for count in batch_sizes(len(batch[0]), sum(rows.shape[1] for rows in batch)):
        part = tuple(rows[done : done + count] for rows in batch)
        parts.append(statistic(*part, axis=1) if count > 1 else values_of(statistic, part))
        done += count
    return np.concatenate(parts, dtype=float, casting="unsafe")


def takes_axis(statistic: Statistic, samples: Samples) -> bool:
    """Whether, given `axis=1`, the statistic gives for each row what it gives for that row alone.

    To accept `axis` is not enough: the second function below forgets to pass it on.

    >>> import numpy as np
    >>> from coursestats.inputs.batches import takes_axis
    >>> samples = (np.array([1, 2, 4, 8]),)
    >>> takes_axis(np.mean, samples)
    True
    >>> takes_axis(lambda x, axis=0: x.mean(axis) / x.std(), samples)
    False
    """
    if statistic in TRUSTED:
        return True
    sizes = [len(sample) for sample in samples]
    if 2 * sum(sizes) > BATCH:  # a batch is one row
        return False
    count = next(k for k in itertools.count(3) if k not in sizes)  # a square could hide len(x)
    trial = tuple(np.sort(sample).repeat(count).reshape(count, -1) for sample in samples)
    for rows, sample in zip(trial, samples, strict=True):
        rows[1] = sample  # between a row of its lowest values and rows of higher ones
    with warnings.catch_warnings(action="ignore"):
        try:
            together = np.asarray(statistic(*(rows.copy() for rows in trial), axis=1), dtype=float)
            alone = values_of(statistic, trial)
        except Exception:  # row by row is always right, and will show any true error
            return False
    return together.shape == (count,) and np.allclose(together, alone, 1e-9, 0, equal_nan=True)


def with_default_axis(statistic: Statistic) -> Statistic:
    """A statistic that demands an `axis`, made to work on one sample too.

    >>> import numpy as np
    >>> from coursestats.inputs.batches import with_default_axis
    >>> print(with_default_axis(lambda x, axis: x.sum(axis))(np.array([1, 2])))
    3
    """
    try:
        axis = inspect.signature(statistic).parameters["axis"]
    except (KeyError, ValueError):  # it has no axis, or like `max`, no signature
        return statistic
    return partial(statistic, axis=-1) if axis.default is axis.empty else statistic
