"""The quick way to save a figure gives the bytes that matplotlib's own way does."""

import io

import matplotlib
import numpy as np
import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text

from coursetools.running.saving import save

X = np.linspace(1, 9, 9)


def labelled(figure):
    axes = figure.subplots()
    axes.plot(X, 1e7 + X**2, "o-", label=r"$\hat\pi$", clip_on=False)
    axes.annotate("Two\nlines", (3, 1e7), (-70, 9), textcoords="offset points", arrowprops={})
    axes.text(9, 1e7, "Two\nlines", rotation=30, ha="right", size=20, bbox={"pad": 9})
    axes.set(title="Title", xlabel="Title", ylabel="Title")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))


def shared(figure):
    wide, narrow = figure.subplots(1, 2, sharex=True, sharey=True, width_ratios=[3, 1])
    wide.bar(["a", "b"], [1000, 2500])
    narrow.twinx().plot([0, 1], [0.001, 0.002])
    wide.spines["bottom"].set_position(("data", 500))


def square(figure):
    axes = figure.subplots()
    axes.scatter(X, X, s=200, rasterized=True)
    axes.set_aspect(1)


def unusual(figure):
    left, right = figure.subplots(1, 2)
    figure.colorbar(left.imshow(np.outer(X, X)))
    right.scatter(X, X**3, s=900, clip_on=False)
    right.set_yscale("log")


def saved(draw, layout, way):
    """As the recorder does it: one figure, in both forms."""
    figure, svg, png = Figure((4, 2.5), layout=layout), io.BytesIO(), io.BytesIO()
    draw(figure)
    with matplotlib.rc_context({"svg.hashsalt": "same"}):
        way(figure, svg, format="svg", bbox_inches="tight", metadata={"Date": None})
        way(figure, png, format="png", dpi=50)
    return svg.getvalue(), png.getvalue()


@pytest.mark.parametrize("layout", ["constrained", None])
@pytest.mark.parametrize("draw", [labelled, shared, square, unusual])
def test_the_bytes_are_those_of_savefig(draw, layout):
    assert saved(draw, layout, save) == saved(draw, layout, Figure.savefig)


def test_a_change_of_font_is_seen():
    saved(square, None, save)
    with matplotlib.rc_context({"font.sans-serif": ["DejaVu Serif"]}):
        assert saved(square, "tight", save) == saved(square, "tight", Figure.savefig)


def test_no_label_is_laid_out_again_for_a_like_figure(monkeypatch):
    saved(shared, "tight", save)
    monkeypatch.setattr(Text, "_get_layout", None)
    assert saved(shared, "tight", save)[0].startswith(b"<?xml")
