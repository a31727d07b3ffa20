"""What week 14's figures draw, compared with values worked by hand or by SciPy."""

import numpy as np
import pytest
from scipy import stats

from coursestats import Interval
from coursestats.datasets import penguins
from coursestats.resampling.bootstrap import Bootstrap
from coursestats.tables import rows
from figures_src import report as figures
from figures_src import style

EVEN = np.linspace(0, 10, 101)  # replicates whose quantile at q is 10q


def lines(axes, gid):
    return [line for line in axes.lines if line.get_gid() == gid]


def drawn(axes, gid):
    return np.concatenate([line.get_xydata() for line in lines(axes, gid)])


def test_chinstrap_males_and_females_line_up_as_the_adjacent_rows():
    """The model report pairs them by position; penguins_raw has mates in adjacent rows."""
    table = rows("palmer_penguins", species="Chinstrap")
    nests = [
        {bird["sex"]: float(bird["bill_length_mm"]) for bird in table[i : i + 2]}
        for i in range(0, len(table), 2)
    ]
    for sex in "male", "female":
        assert list(penguins("bill_length_mm", "Chinstrap", sex)) == [nest[sex] for nest in nests]
    assert nests[8] == {"male": 50.3, "female": 58.0}  # N71A1 and N71A2 of 2007 in penguins_raw


def test_each_nest_is_drawn_on_its_side_of_equality():
    (axes,) = figures.mates(np.array([50.0, 52, 49, 48]), np.array([45.0, 47, 58, 49])).axes
    assert drawn(axes, "longer").tolist() == [[45, 50], [47, 52]]
    assert drawn(axes, "shorter").tolist() == [[58, 49], [49, 48]]
    assert drawn(axes, "equal").tolist() == [[44, 44], [59, 59]]
    assert axes.texts[0].xy == (58, 49)


def test_both_intervals_stand_under_the_differences():
    d = np.array([1.2, 4.8, 5.1, 8.9])
    nests, resampled, both = figures.two_methods(Bootstrap(d, np.mean, EVEN), 0.9).axes
    assert drawn(nests, "data").tolist() == [[1, 0], [5, 0], [5, 1], [9, 0]]
    outline = resampled.patches[0].get_xy()[:, 0]
    assert (outline.min(), outline.max()) == (0, 10)
    t = stats.ttest_1samp(d, 0).confidence_interval(0.9)
    assert drawn(both, "interval")[:, 0] == pytest.approx([*t, 0.5, 9.5])
    assert drawn(both, "estimate")[:, 0] == pytest.approx([5, 5])
    assert [name.get_text() for name in both.get_yticklabels()] == ["t", "Bootstrap"]
    assert both.get_title("left").startswith("90%")


def test_each_variation_has_its_own_named_row():
    found = {"Main": (4, Interval(3, 5)), "Other": (4.5, Interval(2.26, 6.74))}
    (axes,) = figures.sensitivity(found).axes
    assert drawn(axes, "interval").tolist() == [[3, 0], [5, 0], [2.26, -1], [6.74, -1]]
    assert drawn(axes, "estimate").tolist() == [[4, 0], [4.5, -1]]
    assert list(drawn(axes, "main")[:, 0]) == [4, 4]
    assert [text.get_text() for text in axes.texts] == ["3.0", "5.0", "2.3", "6.7"]
    names = {tick.get_position()[1]: tick.get_text() for tick in axes.get_yticklabels()}
    assert names == {0: "Main", -1: "Other"}


def test_only_the_intervals_that_miss_are_marked():
    near, far = np.array([1.0, 2, 3, 4]), np.array([7.0, 8, 9, 10])
    studies = [Bootstrap(near, np.mean, EVEN), Bootstrap(far, np.mean, EVEN + 3)]
    (axes,) = figures.missing_together(studies, 2, 0.9).axes
    t = [end for x in (near, far) for end in stats.ttest_1samp(x, 0).confidence_interval(0.9)]
    assert drawn(axes, "t")[:, 1] == pytest.approx(t)
    assert drawn(axes, "bootstrap")[:, 1] == pytest.approx([0.5, 9.5, 3.5, 12.5])
    assert list(drawn(axes, "truth")[:, 1]) == [2, 2]
    for method in "t", "bootstrap":
        assert [line.get_color() for line in lines(axes, method)] == [style.LIKELIHOOD, style.ALERT]
