"""The four intervals, waiting times and break-even losses, against enumeration and closed forms."""

import math
from itertools import product
from statistics import NormalDist

import pytest
from pytest import approx

import coursestats as cs
from coursestats.frameworks.four_intervals import ideal_percentile_interval
from coursestats.significance.stopping_rules import negative_binomial_probability


@pytest.mark.parametrize("level", [0.5, 0.8, 0.95])
@pytest.mark.parametrize("k", range(6))
def test_the_ideal_percentile_interval_against_every_resample(k, level):
    answers = [1] * k + [0] * (5 - k)
    replicates = sorted(sum(resample) / 5 for resample in product(answers, repeat=5))
    tails = (1 - level) / 2, (1 + level) / 2
    ends = [replicates[math.ceil(tail * len(replicates)) - 1] for tail in tails]
    assert ideal_percentile_interval(k, 5, level) == approx(ends)


@pytest.mark.parametrize(("n", "level"), [(20, 0.95), (7, 0.8)])
def test_the_four_intervals_have_closed_forms_when_there_are_no_successes(n, level):
    c, tail = NormalDist().inv_cdf((1 + level) / 2), (1 - level) / 2
    assert cs.four_intervals(0, n, cs.Beta(1, 4), level) == {
        "Wilson": approx((0, c**2 / (n + c**2))),
        "Likelihood": approx((0, 1 - math.exp(-(c**2) / (2 * n)))),
        "Bootstrap": (0, 0),
        "Credible": approx((1 - (1 - tail) ** (1 / (n + 4)), 1 - tail ** (1 / (n + 4)))),
    }


@pytest.mark.parametrize(
    ("k", "n", "pi", "chance"),
    [(3, 12, 0.5, 55 / 4096), (1, 1, 0.3, 0.3), (2, 4, 0.1, 3 * 0.01 * 0.81), (2, 3, 0, 0)],
)
def test_waiting_probabilities_by_hand(k, n, pi, chance):
    assert negative_binomial_probability(k, n, pi) == approx(chance)


@pytest.mark.parametrize(("need", "miss"), [(0.25, 6), (0.8, 0.5), (1, 0), (0, math.inf)])
def test_break_even_losses_by_hand(need, miss):
    assert cs.break_even_loss(2, need) == approx(miss)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ideal_percentile_interval(6, 5), "k <= n"),
        (lambda: ideal_percentile_interval(2, 5, 95), "0.95 for 95%"),
        (lambda: negative_binomial_probability(0, 5, 0.5), "1 or more"),
        (lambda: negative_binomial_probability(2, 5, 50), "from 0 to 1"),
        (lambda: cs.break_even_loss(2, 27), "from 0 to 1"),
        (lambda: cs.break_even_loss(-2, 0.3), "greater than 0"),
    ],
)
def test_impossible_input_says_what_to_pass(call, message):
    with pytest.raises(ValueError, match=message):
        call()
