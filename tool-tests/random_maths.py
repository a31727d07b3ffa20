"""Random formulas for property tests: the TeX, its value, and its shape as it is displayed."""

import math
from random import Random
from typing import NamedTuple

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

VALUES = {"a": 1.3, "b": 0.7, "x̄": 2.1, "μ_0": 0.45, "SE": 1.9, "hat(SE)": 1.15}
# A run of Node or Pandoc is slow to start, so each example is a long list of formulas.
seeded = settings(
    derandomize=True,
    deadline=None,
    max_examples=6,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


class Maths(NamedTuple):
    tex: str
    value: float  # above zero, so that any operation can take it
    shape: str
    is_sum: bool = False
    is_scripted: bool = False


LEAVES = [
    Maths("a", VALUES["a"], "a"),
    Maths("b", VALUES["b"], "b"),
    Maths(r"\bar x", VALUES["x̄"], "accent<x>"),
    Maths(r"\mu_0", VALUES["μ_0"], "sub<μ;0>", is_scripted=True),
    Maths(r"\mathrm{SE}", VALUES["SE"], "SE"),
    Maths(r"\widehat{\mathrm{SE}}", VALUES["hat(SE)"], "accent<SE>"),
    Maths("2", 2, "2"),
    Maths("0.5", 0.5, "0.5"),
    Maths(r"\frac13", 1 / 3, "frac<1;3>"),
    Maths(r"\binom{2+3}{2}", 10, "binom<2+3;2>"),
]
BRACKETS = [("(", ")"), (r"\left(", r"\right)"), (r"\bigl(", r"\bigr)")]
BARS = [("|", "|"), (r"\lvert ", r"\rvert "), (r"\left|", r"\right|"), (r"\big|", r"\big|")]


def _factor(random, x):
    if not x.is_sum:
        return x
    left, right = random.choice(BRACKETS)
    return Maths(f"{left}{x.tex}{right}", x.value, f"({x.shape})")


def _power(x, y):
    if not (x in LEAVES and not x.is_scripted):
        x = Maths(rf"\left({x.tex}\right)", x.value, f"({x.shape})")
    return Maths(f"{x.tex}^{{{y.tex}}}", x.value**y.value, f"sup<{x.shape};{y.shape}>")


def formula(random, depth=3):
    if depth == 0 or random.random() < 0.1:
        return random.choice(LEAVES)
    x, y = formula(random, depth - 1), formula(random, depth - 1)
    u, v = _factor(random, x), _factor(random, y)
    small, (left, right) = random.choice(LEAVES[:9]), random.choice(BARS)
    name = random.choice(["frac", "tfrac", "dfrac"])
    over = Maths(rf"\{name}{{{x.tex}}}{{{y.tex}}}", x.value / y.value, f"frac<{x.shape};{y.shape}>")
    beside = Maths(rf"{u.tex} \, {v.tex}", u.value * v.value, u.shape + v.shape)
    if not (u.tex[-1].isdigit() and v.tex[0].isdigit()):
        beside = beside._replace(tex=f"{u.tex} {v.tex}")
    choices = [
        over,
        over,
        beside,
        beside,
        Maths(f"{x.tex} + {y.tex}", x.value + y.value, f"{x.shape}+{y.shape}", is_sum=True),
        Maths(rf"{u.tex} \times {v.tex}", u.value * v.value, f"{u.shape}×{v.shape}"),
        Maths(rf"\sqrt{{{x.tex}}}", math.sqrt(x.value), f"root<{x.shape};>"),
        Maths(rf"\sqrt[3]{{{x.tex}}}", x.value ** (1 / 3), f"root<{x.shape};3>"),
        Maths(f"{left}-{small.tex}{right}", small.value, f"|−{small.shape}|"),
        Maths(f"{over.tex}^2", over.value**2, f"sup<{over.shape};2>"),
        Maths(
            f"{{a^b}}^{{{small.tex}}}", (1.3**0.7) ** small.value, f"sup<a;b>sup<;{small.shape}>"
        ),
        _power(x, small),
    ]
    return random.choice(choices)


formulas = st.builds(Random, st.integers()).map(lambda r: [formula(r) for _ in range(80)])
