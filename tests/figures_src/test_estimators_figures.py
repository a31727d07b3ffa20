"""What week 4's figures draw, read back from their artists and compared with hand calculations."""

import itertools
import math

import numpy as np
import pytest
from pytest import approx

from coursestats import Accuracy, best_shrinkage_weight
from figures_src import estimators as figures
from figures_src.explorers.estimators import trade_off

MEAN, SCALED = Accuracy(0, 6.25), Accuracy(-4.8, 5.0625)


def drawn(axes, gid):
    return [line.get_xydata() for line in axes.lines if line.get_gid() == gid]


def texts(axes):
    return [text.get_text() for text in axes.texts]


@pytest.fixture(scope="module")
def explorer():
    return trade_off(48, 15, 36, 0.9, 45).explorer


def test_each_curve_has_its_rules_centre_and_spread():
    panels = figures.sampling_curves({"a": MEAN, "b": SCALED}, 48, 20).axes
    for axes, centre, variance in zip(panels, [48, 43.2], [6.25, 5.0625], strict=True):
        x, y = drawn(axes, "curve")[0].T
        assert np.trapezoid(x * y, x) == approx(centre)
        assert np.trapezoid((x - centre) ** 2 * y, x) == approx(variance)
        assert drawn(axes, "truth")[0][:, 0] == approx([48, 48])
    assert "bias −4.8\nSE 2.25" in texts(panels[1])


def test_distance_from_the_origin_is_rmse():
    (axes,) = figures.error_triangle(Accuracy(0, 16), Accuracy(-4, 9), ["a", "b"]).axes
    assert drawn(axes, "rules")[0] == approx(np.array([[0, 4], [4, 3]]))
    assert math.dist(*drawn(axes, "distance")[0]) == approx(5)
    assert "RMSE 5" in texts(axes)
    x, y = axes.collections[0].get_paths()[0].vertices.T
    assert np.hypot(x, y)[y > 0] == approx(4)
    assert axes.get_aspect() == 1


def test_the_bands_reach_one_se_from_the_expected_value():
    rules = {str(i): lambda n, i=i: Accuracy(-i / n, 225 / n) for i in range(4)}
    for i, axes in enumerate(figures.growing_samples(rules, 48, 1000).axes):
        n, centre = drawn(axes, "centre")[0].T
        assert centre == approx(48 - i / n)
        n, edge = axes.collections[0].get_paths()[0].vertices.T
        assert abs(edge - (48 - i / n)) == approx(15 / np.sqrt(n))


def test_squared_bias_is_stacked_on_variance_for_each_divisor():
    (axes,) = figures.divisors(5, [4, 5, 6]).axes
    variances, squares = axes.containers
    assert [bar.get_height() for bar in variances] == approx([8 / 16, 8 / 25, 8 / 36])
    assert [bar.get_y() + bar.get_height() for bar in squares] == approx([1 / 2, 9 / 25, 1 / 3])
    assert [tick.get_text() for tick in axes.get_xticklabels()] == ["4\nn − 1", "5\nn", "6\nn + 1"]


def test_runs_block_means_and_the_speeds_to_compare_with():
    (axes,) = figures.runs_in_order(np.array([10.0, 30, 50, 90]), 2, truth=5, vacuum=8).axes
    assert drawn(axes, "runs")[0].tolist() == [[1, 10], [2, 30], [3, 50], [4, 90]]
    assert np.array(drawn(axes, "block")).tolist() == [[[1, 20], [2, 20]], [[3, 70], [4, 70]]]
    assert [line[0, 1] for line in drawn(axes, "truth")] == [5, 8]
    heights = {text.get_text(): text.get_position()[1] for text in axes.texts}
    assert heights == {"comparison": 5, "vacuum": 8, "means": 70}


def test_mse_is_a_parabola_around_the_target():
    (axes,) = figures.wrong_target(15, 36, [0.9, 0.6], 45, 15).axes
    gentle, bold = drawn(axes, "curve")
    assert gentle[:, 1] == approx(5.0625 + 0.01 * (gentle[:, 0] - 45) ** 2)
    assert bold[:, 1] == approx(2.25 + 0.16 * (bold[:, 0] - 45) ** 2)
    assert drawn(axes, "plain")[0][:, 1] == approx([6.25, 6.25])


def test_each_tie_with_the_sample_mean_has_a_dot_and_a_tick():
    (axes,) = figures.wrong_target(15, 36, [0.9, 0.6], 45, 15).axes
    ties = [[34.1028, 6.25], [55.8972, 6.25], [40, 6.25], [50, 6.25]]
    assert np.vstack(drawn(axes, "mark")) == approx(np.array(ties), abs=1e-4)
    assert {tick.get_text() for tick in axes.get_xticklabels()} == {
        "34.1",
        "40",
        "45",
        "50",
        "55.9",
    }
    assert axes.get_ylim() == (0, 12.5)


def test_the_explorer_starts_at_the_given_rule(explorer):
    _, means, shrunk = explorer.at(explorer.panels[0][-1])
    assert np.mean(means.x) == approx(48)
    assert shrunk.x == approx(0.9 * means.x + 4.5)
    (dot,) = explorer.at(explorer.panels[1][-1])
    assert (dot.x, dot.y) == approx((0.9, 5.1525))
    assert [explorer.at(sentence) for sentence in explorer.readout] == [
        "Variance 5.06 + bias² 0.09 ≈ MSE 5.15, below the sample mean's 6.25.",
        "Another weight does better.",
    ]


def test_the_explorer_says_when_the_mse_is_off_the_scale(explorer):
    (note,) = explorer.at(explorer.panels[1][-1], w=0, target=56)
    assert "off the scale" in note.text
    assert "MSE 64.00, above" in explorer.at(explorer.readout[0], w=0, target=56)


def test_what_the_lesson_says_to_notice_holds_at_every_setting(explorer):
    weights, targets, sizes = (control.options for control in explorer.controls)
    total, _ = explorer.readout
    for target, n in itertools.product(targets, sizes):
        _, stack, variance, *_ = explorer.at(explorer.panels[1][0], target=target, n=n)
        assert (np.diff(variance.y) > 0).all()
        squared_bias = (stack.y - variance.y)[stack.y < 15]
        assert (np.diff(squared_bias) < 0).all() if target != 48 else not squared_bias.any()
        assert any("below" in total(w, target, n) for w in weights[:-1])
    for side in range(49, 57), range(47, 39, -1):
        table = [[best_shrinkage_weight(48, 15, n, target) for n in sizes] for target in side]
        assert (np.diff(table, axis=0) >= 0).all() and (np.diff(table, axis=1) > 0).all()
        assert (np.array(table[-1]) > table[0]).all()


def test_the_readout_confirms_the_best_weight_and_never_names_it(explorer):
    weights, targets, sizes = (control.options for control in explorer.controls)
    for target, n in itertools.product(targets, sizes):
        by_hand = (target - 48) ** 2 / ((target - 48) ** 2 + 225 / n)
        nearest = min(abs(w - by_hand) for w in weights)  # the MSE is a parabola in w
        for w in weights:
            said = explorer.readout[1](w, target, n)
            assert said.startswith("No weight") == (abs(w - by_hand) == approx(nearest))
            assert not any(letter.isdigit() for letter in said)


def test_the_best_weight_saves_most_when_the_sample_is_small(explorer):
    _, targets, sizes = (control.options for control in explorer.controls)
    for target in targets:
        stacks = [explorer.at(explorer.panels[1][0], target=target, n=n)[1].y for n in sizes]
        savings = [stack[-1] - stack.min() for stack in stacks]
        by_hand = [(225 / n) ** 2 / (225 / n + (target - 48) ** 2) for n in sizes]
        assert savings == approx(by_hand, abs=0.002)
        assert (np.diff(savings) < 0).all()
