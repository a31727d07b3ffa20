"""What each figure draws, read back from its artists and compared with values worked by hand."""

import math

import numpy as np
import pytest
from matplotlib.colors import to_rgb

from coursestats import BinomialSample, NormalSample
from figures_src import likelihood as figures
from figures_src import style
from figures_src.explorers.likelihood import two_directions

PILOT = BinomialSample(2, 5)
STAGES = [BinomialSample(k, n) for k, n in [(2, 2), (2, 3), (20, 30), (200, 300)]]
FIGURES = {
    "directions": lambda: figures.two_directions(PILOT, 0.4),
    "pilot": lambda: figures.kernel_curve(PILOT, [0.2, 0.4, 0.6]),
    "coin": lambda: figures.kernel_curve(BinomialSample(3, 4), [0.5, 0.75]),
    "area": lambda: figures.shaded_area(PILOT),
    "arriving": lambda: figures.data_arriving(STAGES, 0.5),
    "densities": lambda: figures.density_heights(NormalSample([50, 65], 15), [35, 50]),
    "misled": lambda: figures.misleading_evidence(100, 0.35, 0.5, [1, 2, 5, 10]),
}


def drawn(axes, gid):
    return np.concatenate([line.get_xydata() for line in axes.lines if line.get_gid() == gid])


def test_the_bars_and_the_curve_share_one_value():
    bars, curve = FIGURES["directions"]().axes
    heights = [bar.get_height() for bar in bars.patches]
    assert heights == pytest.approx([0.07776, 0.2592, 0.3456, 0.2304, 0.0768, 0.01024])
    x, y = drawn(curve, "curve").T
    assert y == pytest.approx(10 * x**2 * (1 - x) ** 3)
    assert drawn(curve, "mark") == pytest.approx(np.array([[0.4, 0.3456]]))
    assert [text.get_text() for text in [*bars.texts, *curve.texts]] == ["0.3456", "0.3456"]
    assert "Full likelihood" in curve.get_title("left")


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("pilot", [[0.2, 0.02048], [0.4, 0.03456], [0.6, 0.02304]]),
        ("coin", [[0.5, 0.0625], [0.75, 0.10546875]]),
    ],
)
def test_candidates_are_marked_on_the_kernel(name, points):
    (axes,) = FIGURES[name]().axes
    curve = drawn(axes, "curve")
    assert drawn(axes, "mark") == pytest.approx(np.array(points))
    (peak,) = [text for text in axes.texts if "peak" in text.get_text()]
    assert peak.xy == pytest.approx(tuple(curve[curve[:, 1].argmax()]))
    assert "Kernel" in axes.get_ylabel()


def test_the_shaded_regions_have_the_stated_areas():
    panels = FIGURES["area"]().axes
    for axes, area, stated in zip(panels, [1 / 60, 1 / 6], ["0.0167", "0.167"], strict=True):
        x, y = axes.collections[0].get_paths()[0].vertices.T
        assert abs(np.trapezoid(y, x)) == pytest.approx(area, rel=1e-4)
        assert axes.get_title("left").endswith(stated)


def test_the_curve_narrows_as_data_arrive():
    panels = FIGURES["arriving"]().axes
    assert [drawn(axes, "mark")[0, 0] for axes in panels] == pytest.approx([1, 2 / 3, 2 / 3, 2 / 3])
    widths = [np.mean(drawn(axes, "curve")[:, 1] > 1 / 8) for axes in panels[1:]]
    rivals = np.concatenate([drawn(axes, "rival") for axes in panels[:2]])
    assert rivals == pytest.approx(np.array([[0.5, 1 / 4], [0.5, 27 / 32]]))
    assert widths[0] > 2 * widths[1] > 4 * widths[2]


def test_density_marks_stand_on_the_observations():
    top = 1 / (15 * math.sqrt(2 * math.pi))
    marks = drawn(FIGURES["densities"]().axes[1], "mark")
    assert marks == pytest.approx(np.array([[50, top], [65, top * math.exp(-0.5)]]))


def test_the_misleading_bars_and_their_limit():
    (axes,) = figures.misleading_evidence(3, 0.5, 1, [1, 3]).axes
    assert [bar.get_height() for bar in axes.patches] == pytest.approx([1 / 8, 1 / 2])
    assert drawn(axes, "limit")[:, 1] == pytest.approx([1 / 8, 1 / 8])


def test_the_colours_differ_in_greyscale():
    def lightness(colour):  # CIE L*
        linear = [((c + 0.055) / 1.055) ** 2.4 for c in to_rgb(colour)]
        return 116 * np.dot(linear, [0.2126, 0.7152, 0.0722]) ** (1 / 3) - 16

    colours = [style.INK, style.LIKELIHOOD, style.PROBABILITY, style.LIKELIHOOD_FILL, "white"]
    assert np.diff([lightness(colour) for colour in colours]).min() > 10


@pytest.mark.parametrize(
    ("moved", "chance", "ratio"),
    [
        ({}, "0.3456", "L(0.4) / L(0.2) = 1.6875: weak evidence for 0.4."),
        ({"pi": 0.2, "rival": 0.4}, "0.2048", "L(0.4) / L(0.2) = 1.6875: weak evidence for 0.4."),
        ({"pi": 0.2}, "0.2048", "L(0.2) / L(0.2) = 1: the data favour neither."),
        ({"k": 10, "n": 10}, "0.0001", "L(0.4) / L(0.2) = 1,024: strong evidence for 0.4."),  # 2¹⁰
        (
            {"pi": 0.05, "k": 20, "n": 20},  # 4²⁰
            "below 0.0001",
            "L(0.2) / L(0.05) is over a million: strong evidence for 0.2.",
        ),
    ],
)
def test_the_explorers_numbers_are_plain_and_its_ratio_is_the_right_way_up(moved, chance, ratio):
    explorer = two_directions(PILOT, 0.4, 0.2).explorer
    assert explorer.at(explorer.readout[0], **moved).endswith(f" is {chance}.")
    assert explorer.at(explorer.panels[1][-1], **moved)[-1].text == chance
    assert explorer.at(explorer.readout[1], **moved) == ratio
