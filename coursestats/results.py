"""The small objects that the course's functions take and return."""

from dataclasses import dataclass
from typing import NamedTuple

from numpy.typing import ArrayLike

from coursestats import inputs


class Interval(NamedTuple):
    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low

    @inputs.plain_numbers
    def contains(self, value: float) -> bool:
        return self.low <= value <= self.high


@dataclass(frozen=True)
class Significance:
    """The result of a test: its statistic, its p-value and, if it has any, degrees of freedom."""

    statistic: float
    p_value: float
    df: float | None = None

    @inputs.plain_numbers
    def rejects(self, alpha: float = 0.05) -> bool:
        """Whether p ≤ α. A p-value of exactly 0.01 may be computed as 0.010000000000000002."""
        return self.p_value <= inputs.level(alpha, "alpha") * (1 + 1e-12)


@inputs.plain_numbers
@dataclass(frozen=True)
class Summary:
    """A sample known by its size, its mean and its standard deviation (divisor n − 1)."""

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
        """Summarise raw data. A summary is returned as it is, so functions can take either."""
        if isinstance(x, Summary):
            return x
        values = inputs.sample(x, name, least=2)
        return cls(len(values), float(values.mean()), float(values.std(ddof=1)))
