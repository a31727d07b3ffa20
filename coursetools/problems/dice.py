"""What a problem's code draws with, and how it refuses a variant."""

import random
from decimal import Decimal
from typing import Any

from coursetools.store import digest


class Refused(BaseException):
    """This variant is unfit, though the problem may be sound. An author's code cannot catch it."""


class Dice:
    def __init__(self) -> None:
        import numpy as np  # the command itself starts without it

        self._bits = np.random.PCG64
        self.rng = np.random.Generator(self._bits(0))
        self.random = random.Random(0)  # Python keeps its stream the same in every version
        self.strict = True

    @property
    def names(self) -> dict[str, Any]:
        return {
            "pick": self.pick,
            "between": self.between,
            "require": self.require,
            "rng": self.rng,
        }

    def seed(self, problem: str, seed: int) -> None:
        number = int(digest(problem, seed), 16)
        self.random.seed(number)
        self.rng.bit_generator.state = self._bits(number).state

    def pick(self, *options: Any) -> Any:
        if len(options) < 2:
            raise ValueError("give pick two or more values: pick(5, 10), or pick(*sizes)")
        return options[int(self.random.random() * len(options))]

    def between(self, low: float, high: float, step: float = 1) -> float:
        """One of low, low + step, … up to high."""
        first, last, size = (Decimal(f"{number:.12g}") for number in (low, high, step))
        if size <= 0 or last < first:
            raise ValueError("write between(low, high, step), with low ≤ high and a positive step")
        value = first + size * int(self.random.random() * (int((last - first) / size) + 1))
        return int(value) if first % 1 == size % 1 == 0 else float(value)

    def require(self, condition: Any, why: str = "") -> None:
        if self.strict and not condition:
            raise Refused(why or "what this line requires is not so")

    def shuffled(self, count: int) -> tuple[int, ...]:
        return tuple(sorted(range(count), key=lambda _: self.random.random()))
