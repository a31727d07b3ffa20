"""Call a statistic that a student wrote, and say what is wrong if it gives no number."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from coursestats.inputs import Array, Values
from coursestats.inputs.samples import Samples

Statistic: TypeAlias = Callable[..., Values]
"""A function that takes one array for each sample and gives one number, such as np.median."""


def value_of(statistic: Statistic, samples: Samples) -> float:
    """The statistic of these samples. It gets copies, so it may sort them.

    >>> import numpy as np
    >>> from coursestats.inputs.statistic import value_of
    >>> value_of(lambda x, y: max(x) - max(y), (np.array([1, 7]), np.array([3])))
    4.0
    """
    if not callable(statistic):
        raise ValueError(
            "statistic must be a function, such as np.median with no brackets after it. "
            "Two samples go together, as in bootstrap((x, y), statistic, ...)"
        )
    try:
        value = statistic(*(sample.copy() for sample in samples))
    except (TypeError, AttributeError) as error:
        raise ValueError(
            f"the statistic must take {len(samples)} NumPy array(s), one for each sample; "
            f"it failed with: {error}"
        ) from error
    if np.ndim(value) != 0 or np.asarray(value).dtype.kind not in "biufO" or value is None:
        raise ValueError("pass a statistic that gives one number for a sample, such as np.mean")
    if not hasattr(value, "__float__"):
        raise ValueError("pass a statistic that gives one number, such as a test's .statistic")
    return float(value)


def require_defined(undefined: Values, where: str) -> None:
    """Leaving out the resamples that give no number would bias the answer.

    >>> from coursestats.inputs.statistic import require_defined
    >>> require_defined([False, True, False], "resamples")
    Traceback (most recent call last):
    ValueError: the statistic is not a finite number in 1 of the 3 resamples, ...
    """
    if count := np.count_nonzero(undefined):
        raise ValueError(
            f"the statistic is not a finite number in {count:,} of the {len(undefined):,} {where}, "
            "as when it divides by a spread of 0. Leaving those out would bias the answer; use "
            "more data, or a statistic that always has a value"
        )


def tie_width(observed: float, values: Array, samples: Samples) -> float:
    """How far apart rounding may put two values of a statistic that are equal on paper.

    >>> import numpy as np
    >>> from coursestats.inputs.statistic import tie_width
    >>> sums = np.array([0.1, 0.1 + 0.2, 0.5])
    >>> 0.1 + 0.2 - 0.3 < tie_width(0.3, sums, (np.array([0.1, 0.2, 0.3]),)) < 1e-9
    True
    """
    finite = values[np.isfinite(values)]
    if not (finite.size and np.isfinite(observed)):
        return 0.0
    numbers = [sample for sample in samples if sample.dtype.kind == "f" and np.ptp(sample)]
    size = max((np.abs(sample).max() for sample in numbers), default=1)
    lost = max((np.abs(sample).max() / np.ptp(sample) for sample in numbers), default=1)
    gap = np.median(np.abs(finite - observed))  # a few huge values must not widen the ties
    least = 1e-14 * abs(observed) + 1e-13 * min(size, np.ptp(finite))
    return float(least + gap * min(1e-11 + 1e-13 * lost, 1e-4))


def depends_on_rows(statistic: Statistic, samples: Samples, values: Array) -> bool:
    """Whether it matters which x stands beside which y, as for a slope. `values` set the scale.

    >>> import numpy as np
    >>> from coursestats.inputs.statistic import depends_on_rows
    >>> depends_on_rows(np.dot, (np.array([1, 2]), np.array([3, 5])), np.array([11, 13]))
    True
    """
    first, *others = samples
    if any(len(other) != len(first) for other in others):
        return False
    rising = np.sort(first)
    orders = np.roll(first, 1), rising, rising[::-1]
    moved = np.array([value_of(statistic, (order, *others)) for order in orders])
    observed = value_of(statistic, samples)
    width = 1000 * tie_width(observed, values, samples)
    return not np.allclose(moved, observed, rtol=1e-6, atol=width)
