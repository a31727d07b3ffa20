"""What a student gets from the printed tables, in place of the exact areas and quantiles.

The checker works each problem again in each of these ways, and accepts all the answers.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import numpy as np
from scipy import special, stats

DF = (*range(1, 31), 35, 40, 50, 60, 80, 100, 120, math.inf)
CHI_SQUARED_DF = (*range(1, 31), 35, 40, 50, 60, 70, 80, 90, 100)
NUMERATOR_DF = (*range(1, 11), 12, 15, 20)
_STRETCH = 0.002  # of z: a rounded standard error can take it to the next column


def _below(df: float, rows: Sequence[float]) -> float:
    return max((row for row in rows if row <= df), default=df)


def _above(df: float, rows: Sequence[float]) -> float:
    return min((row for row in rows if row >= df), default=df)


@contextmanager
def _instead(owner: object, name: str, function: Callable[..., Any]) -> Iterator[None]:
    exact = getattr(owner, name)
    setattr(owner, name, partial(function, exact))
    try:
        yield
    finally:
        setattr(owner, name, exact)


@contextmanager
def reading(z_places: int = 3, stretch: float = 0) -> Iterator[set[str]]:
    """Within this, the distributions give the tables' values. It notes what is asked of z.

    A Normal quantile has three places in the t table's last row, and two in the z table. A missing
    row is replaced by the neighbour with the larger value.

    >>> from coursestats import normal_cdf, t_quantile
    >>> from coursestats.printed_tables import reading
    >>> with reading():
    ...     print(normal_cdf(1.254), t_quantile(0.975, df=47))  # those for 1.25, and for 40 df
    0.8944 2.021
    """
    used: set[str] = set()

    def area(exact: Any, z: Any) -> Any:
        used.add("area")
        return np.round(exact(np.round(z * (1 + stretch), 2)), 4)

    def quantile(exact: Any, q: Any) -> Any:
        used.add("quantile")
        return np.round(exact(q), z_places)

    def t(exact: Any, df: Any, q: Any) -> Any:
        return np.round(exact(np.vectorize(lambda nu: float(_below(nu, DF)))(df), q), 3)

    def chi_squared(exact: Any, q: Any, df: float) -> Any:
        return np.round(exact(q, _above(df, CHI_SQUARED_DF)), 3)

    def f(exact: Any, q: Any, dfn: float, dfd: float) -> Any:
        return np.round(exact(q, _below(dfn, NUMERATOR_DF), _below(dfd, DF)), 2)

    with ExitStack() as stack:
        stack.enter_context(_instead(special, "ndtr", area))
        stack.enter_context(_instead(special, "ndtri", quantile))
        stack.enter_context(_instead(special, "stdtrit", t))
        stack.enter_context(_instead(stats.chi2, "ppf", chi_squared))
        stack.enter_context(_instead(stats.f, "ppf", f))
        yield used


def readings() -> Iterator[None]:
    """One step for each way of reading the tables that could matter to what is run in it.

    >>> from coursestats import z_critical
    >>> from coursestats.printed_tables import readings
    >>> [z_critical(0.99) for _ in readings()]
    [2.576, 2.58]
    """
    with reading() as used:
        yield
    others = [(2, 0.0)] * ("quantile" in used) + [(3, _STRETCH), (3, -_STRETCH)] * ("area" in used)
    for z_places, stretch in others:
        with reading(z_places, stretch):
            yield
