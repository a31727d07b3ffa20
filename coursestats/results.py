"""The small objects that the course's functions take and return."""

from dataclasses import dataclass
from typing import NamedTuple

from numpy.typing import ArrayLike

from coursestats import inputs


class Interval(NamedTuple):
    """The values from `low` to `high`, both included.

    >>> from coursestats import Interval
    >>> Interval(45, 55).width
    10
    """

    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low

    @inputs.plain_numbers
    def contains(self, value: float) -> bool:
        """Whether the value is inside, or at an end.

        >>> from coursestats import Interval
        >>> Interval(45, 55).contains(55), Interval(45, 55).contains(56)
        (True, False)
        """
        return self.low <= value <= self.high


@dataclass(frozen=True)
class Significance:
    """The result of a test: its statistic, its p-value and, if it has any, degrees of freedom.

    >>> from coursestats.results import Significance
    >>> Significance(statistic=2.0, p_value=0.0455).p_value
    0.0455
    """

    statistic: float
    p_value: float
    df: float | None = None

    @inputs.plain_numbers
    def rejects(self, alpha: float = 0.05) -> bool:
        """Whether p ≤ α. A p-value of exactly 0.01 may be computed as 0.010000000000000002.

        >>> from coursestats.results import Significance
        >>> test = Significance(statistic=2.0, p_value=0.0455)
        >>> test.rejects(0.05), test.rejects(0.01)
        (True, False)
        """
        return self.p_value <= inputs.level(alpha, "alpha") * (1 + 1e-12)


@inputs.plain_numbers
@dataclass(frozen=True)
class Summary:
    """A sample known by its size, its mean and its standard deviation (divisor n − 1).

    >>> from coursestats import Summary, mean_se
    >>> mean_se(Summary(n=25, mean=50, sd=10))  # 10 / √25
    2.0
    """

    n: int
    mean: float
    sd: float

    def __post_init__(self) -> None:
        inputs.count(self.n, "n", least=2)
        inputs.finite(self.mean, "mean")
        if inputs.finite(self.sd, "sd") < 0:
            raise ValueError(f"sd must be 0 or more; got {self.sd}")

    @classmethod
    def of(cls, x: "ArrayLike | Summary", name: str = "x") -> "Summary":
        """Summarise raw data. A summary is returned as it is, so functions can take either.

        >>> from coursestats import Summary
        >>> Summary.of([2, 4, 6])
        Summary(n=3, mean=4.0, sd=2.0)
        """
        if isinstance(x, Summary):
            return x
        values = inputs.sample(x, name, least=2)
        return cls(len(values), float(values.mean()), float(values.std(ddof=1)))
