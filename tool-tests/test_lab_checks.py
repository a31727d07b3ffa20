"""What a lab's check says to a student."""

import contextlib
import time
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.figure import Figure

from coursetools.labs.labchecks import Lab, pack
from coursetools.labs.labchecks.values import read
from coursetools.labs.labchecks.verdicts import RIGHT, Key, judge
from coursetools.labs.tolerances import seals


def key_for(right, *mistakes, code="x"):
    good, *bad = seals("salt", [[[read(value)]] for value in (right, *mistakes)], 0)
    return Key([code], good, [(f"Mistake {n}.", each) for n, each in enumerate(bad, 1)])


@pytest.fixture
def say(capsys):
    def said(key, value):
        Lab({"x": value}, pack([key])).check(1)
        return capsys.readouterr().out

    return said


def plot(values, **labels):
    axes = Figure().subplots()
    axes.set(**labels)
    if len(values):
        axes.hist(values)
    return axes


def dots(across, up, *lines):
    axes = Figure().subplots()
    axes.scatter(across, up)
    for draw in lines:
        draw(axes)
    return axes


SCORES, LOGS = np.linspace(-3, 3, 9), np.linspace(0.5, 6.4, 9)
BIRDS = pd.DataFrame({"kind": ["a", "b"] * 20, "id": list(map(str, range(40))), "g": range(40)})
KIND_A = BIRDS[BIRDS["kind"] == "a"]
YEARS = pd.Series([2008, 2007, 2008, 2009, 2008, 2009], name="year")
GRID = pd.DataFrame(np.arange(20).reshape(4, 5), index=list("abcd"))


@pytest.mark.parametrize(
    ("right", "answers"),
    [
        (1 / 3, [0.33, 0.333, Fraction(1, 3), Decimal("0.3333"), np.float32(1 / 3), [1 / 3]]),
        (1 / 3, [np.array([[1 / 3]]), pd.Series([1 / 3], index=[7])]),
        (0.125, [0.12, 0.13]),
        (0.0996, [0.1]),
        (1.04, [1]),
        (99.6, [100]),
        (5076.016, [5076, 5076.0, 5076.02]),
        (123, [123.0, np.int64(123)]),
        (3.2e-30, [3.2001e-30]),
        ((1.234, 5.678), [[1.23, 5.68], np.array([1.2, 5.7]), pd.Series([1.234, 5.678])]),
        (pd.Series({"b": 2.0, "a": 1.0}), [{"a": 1, "b": 2}, [1, 2]]),
        (np.arange(50), [list(range(50))[::-1], range(50), pd.DataFrame({"x": range(50)})]),
        (True, [np.True_, "Yes", " true."]),
        ("Gentoo", ["gentoo ", np.array(["GENTOO"])]),
        (plot([1, 2, 9], xlabel="g"), [plot([1.5, 8], xlabel="grams", ylabel="n")]),
        (
            dots(SCORES, LOGS),
            [dots(SCORES, LOGS, lambda a: a.axhline(-20), lambda a: a.plot([-9, 9], [0, 30]))],
        ),
        (KIND_A, [KIND_A[::-1], KIND_A.assign(kg=1), KIND_A[["id", "g"]], KIND_A.reset_index()]),
        (KIND_A, [KIND_A.assign(kind=" A"), KIND_A.astype({"id": int})]),
        (YEARS.groupby(YEARS).size(), [YEARS.value_counts()]),
        (GRID, [GRID.to_numpy(), GRID[::-1]]),
    ],
)
def test_every_right_way_passes(say, right, answers):
    assert {say(key_for(right), answer)[:18] for answer in answers} == {"✓ Step 1 is right."}


@pytest.mark.parametrize(
    ("right", "answer", "says"),
    [
        (0.383, ..., "○ Step 1 is still blank"),
        ((1, 2), (1, ...), "still blank"),
        (np.arange(50), [], "still blank"),
        (plot([1, 2]), plot([]), "still blank"),
        (np.arange(50), pd.Series([], name="mass"), "is empty"),
        (0.383, 0.39, "Read the task again"),
        (0.383, 0.4, "keep more digits"),
        (0.383, 38.3, "percentage"),
        (0.383, -0.383, "sign"),
        (0.383, "0.383", "no quotes"),
        (0.383, None, "`return`"),
        (0.383, np.mean, "brackets"),
        (0.383, float("nan"), "missing value"),
        (0.383, [1, 2], "should be one number"),
        (0.96, 1, "keep more digits"),
        (-9.6, -10, "keep more digits"),
        (0.003, 0, "Read the task again"),
        (10_000, 10_001, "Read the task again"),
        (299_852.4, 299_909.0, "Read the task again"),
        ((1.5, 2.5), (2.5, 1.5), "wrong order"),
        (np.arange(50), np.arange(49), "number of values"),
        (np.arange(50), [*range(50), np.nan], "NaN"),
        (np.arange(50), np.arange(50) + 0.2, "Read the task again"),
        (plot([1, 9], xlabel="g"), plot([1, 9]), "ax.set_xlabel"),
        (plot([1, 9]), plot([100, 900]), "wrong range"),
        (dots(SCORES, LOGS), dots(LOGS, SCORES), "axes are swapped"),
        (dots(SCORES, LOGS), dots(SCORES, 10**LOGS), "vertical axis"),
        (plot(LOGS), plot(LOGS * np.log(10)), "horizontal axis"),
        (KIND_A, BIRDS, "number of rows"),
        (KIND_A, BIRDS[BIRDS["kind"] == "b"], "column `kind` has the wrong values"),
        (KIND_A, KIND_A.assign(g=KIND_A["g"] * 1.01), "column `g`"),
        (KIND_A, KIND_A.add_prefix("my_"), "a column called `kind`"),
        (0.383, float("inf"), "division by zero"),
        (0.383, "", "still blank"),
    ],
)
def test_a_wrong_answer_is_told_why(say, right, answer, says):
    said = say(key_for(right), answer)
    assert says in said and "✓" not in said


def test_a_mistake_close_to_the_answer_is_named_even_if_rounded(say):
    key = key_for(1.97960, 1.97944, 1.95996)
    assert [say(key, x)[0] for x in (1.9796, 1.98)] == ["✓", "✓"]
    assert "Mistake 1." in say(key, 1.97944) and "Mistake 2." in say(key, 1.96)


def test_a_rounded_value_passes_though_a_mistake_in_another_value_shares_it():
    ways = [(1.97960, 4986.03), (1.97944, 4986.04), (1.97960, 4078.07)]
    good, *bad = seals("salt", [[list(map(read, way))] for way in ways], 0)
    key = Key(["t", "low"], good, [("Wrong.", each) for each in bad])
    assert judge(key, [read(1.98), read(4985.91)]).state == RIGHT


@settings(max_examples=50)
@given(st.floats(1e-12, 1e12), st.sampled_from([-1, 1]), st.integers(2, 12))
def test_no_rounding_edge_refuses_a_right_answer_or_passes_a_wrong_one(size, sign, digits):
    key, value = key_for(sign * size), sign * size
    typed = float(f"{value:.{max(digits, len(str(int(size))))}g}")
    assert judge(key, [read(typed)]).state == RIGHT
    assert judge(key, [read(value * 1.1234567)]).state != RIGHT


def test_a_simulation_passes_with_any_seed_and_another_does_not():
    def means(seed, size=25):
        return [read(np.random.default_rng(seed).exponential(size=(500, size)).mean(axis=1))]

    [right] = seals("salt", [[means(seed) for seed in range(30)]], 0)
    key = Key(["means"], right, [])
    assert {judge(key, means(seed)).state for seed in range(100, 300)} == {RIGHT}
    assert RIGHT not in {judge(key, means(seed, size=10)).state for seed in range(20)}


def test_a_mistake_that_varies_widely_does_not_claim_other_answers(say):
    counts = np.random.default_rng(1).binomial(1000, 0.05, 30)
    ways = [[[read(n / 1000)] for n in counts], [[read(n)] for n in (41, 60, 50, 43, 58, 52)]]
    right, count = seals("salt", ways, 0)
    key = Key(["x"], right, [("A count.", count)])
    assert ["A count." in say(key, x) for x in (0, 0.3, 0.95, 35, 70)] == [0, 0, 0, 1, 1]


def test_zero_is_not_taken_for_a_mistake_that_never_gives_it():
    shares = np.random.default_rng(1).binomial(1000, 0.05, 30) / 1000
    right = [[read(share), read(share + 0.3)] for share in shares]
    good, same = seals("salt", [right, [[read(share)] * 2 for share in shares[:6]]], 0)
    key = Key(["a", "b"], good, [("The same.", same)])
    said = [judge(key, list(map(read, way))).text for way in [(0, 0.35), (0.05, 0), (0.05, 0.05)]]
    assert ["The same." in text for text in said] == [False, False, True]


SIZES = st.floats(1e-9, 1e9) | st.floats(-1e9, -1e-9)


@settings(max_examples=50)
@given(SIZES, st.floats(0.01, 0.9), st.sampled_from([-1, 1]))
def test_an_answer_that_is_off_by_a_hundredth_fails_unless_it_is_a_rounding(value, off, sign):
    wrong = value * (1 + sign * off)
    wrong += 0 if len(repr(wrong)) > 12 else wrong * 1e-9  # many digits, so not a rounding
    assert judge(key_for(value), [read(wrong)]).state != RIGHT
    assert judge(key_for(value), [read(value * (1 + 1e-12))]).state == RIGHT


@settings(max_examples=25)
@given(st.permutations(range(40)), st.integers(13, 39))
def test_a_table_passes_in_any_order_and_fails_with_one_other_row(order, size):
    key = key_for(BIRDS.iloc[sorted(order[:size])])
    assert judge(key, [read(BIRDS.iloc[order[:size]])]).state == RIGHT
    assert judge(key, [read(BIRDS.iloc[order[1 : size + 1]])]).state != RIGHT


ODD = st.recursive(
    st.none() | st.floats() | st.integers() | st.text(max_size=3) | st.complex_numbers(),
    lambda inner: st.lists(inner, max_size=14) | st.dictionaries(st.integers(), inner, max_size=2),
    max_leaves=15,
) | st.sampled_from([10**400, 1e308, 5e-324, object(), pd.NA, pd.DataFrame(), np, Figure(), b"a"])
KEYS = pack([key_for(0.383, 0.5), key_for((1, 2)), key_for(np.arange(50)), key_for("a")])


@given(ODD, st.integers(0, 5))
def test_no_answer_gets_a_traceback(value, step):
    lab = Lab({"x": value}, KEYS)
    assert lab.check(step) is None


def test_a_function_that_fails_or_is_missing_is_reported(capsys):
    names = {}
    lab = Lab(names, pack([key_for(2.0, code="half(4)")]))
    for half in (None, lambda x: x / 0, lambda x: ... / 2, lambda x: x / 2):
        names |= {"half": half} if half else {}
        lab.check(1)
    said = capsys.readouterr().out.splitlines()
    wanted = ["`half`, which is not defined", "ZeroDivisionError", "still blank", "is right"]
    assert all(words in line for words, line in zip(wanted, said, strict=True))


@pytest.mark.parametrize("swallowed", [0, 1])
def test_a_function_that_never_ends_is_stopped(capsys, monkeypatch, swallowed):
    def spin():
        for _ in range(500):
            time.sleep(0.01)

    def half(x):
        for _ in range(swallowed):
            with contextlib.suppress(KeyboardInterrupt):  # as a bare `except:` does
                spin()
        spin()
        return x / 2

    monkeypatch.setattr("coursetools.labs.labchecks.SECONDS", 0.05)
    Lab({"half": half}, pack([key_for(2.0, code="half(4)")])).check(1)
    assert "✗ Step 1 is not right yet. `half(4)` was stopped" in capsys.readouterr().out


def test_a_seal_does_not_hold_its_number():
    assert "5076" not in repr(key_for(5076.016))
