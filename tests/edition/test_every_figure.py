"""What every figure of every week must do, with the very arguments that its page gives it."""

import itertools

import pytest
from lessons import LESSONS, PROJECT, figures_of
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

from coursetools.reading.items import Chunk, Open

PHONE = 335  # pixels across a figure on a 375 px screen


def layout_problems(figure):
    FigureCanvasAgg(figure).draw()
    smallest = 10 * figure.get_figwidth() * 72 / PHONE
    for text in figure.findobj(Text):
        if text.get_text() and text.get_visible() and text.get_fontsize() < smallest:
            yield f"{text.get_text()!r} is under 10 px on a phone"
    labels = [text for axes in figure.axes for text in axes.texts if text.get_text()]
    boxes = [(text.get_text(), Text.get_window_extent(text)) for text in labels]
    for (first, one), (second, other) in itertools.combinations(boxes, 2):
        if one.overlaps(other):
            yield f"{first!r} overlaps {second!r}"
    for text, box in boxes:
        if not all(figure.bbox.contains(*corner) for corner in box.corners()):
            yield f"{text!r} runs off the figure"


@pytest.mark.parametrize("page", [p for p in PROJECT.published if p not in PROJECT.kits])
def test_each_figure_is_followed_by_words_that_say_what_it_shows(page):
    parts = [item for item in PROJECT.page(page).items if isinstance(item, Chunk | Open)]
    parts = [part for part in parts if getattr(part, "classes", ()) != ("fact",)]
    for part, after in itertools.pairwise([*parts, None]):
        if isinstance(part, Chunk) and (label := part.options.get("label").text)[:4] == "fig-":
            assert "figure-text" in getattr(after, "classes", ()), label


@pytest.mark.slow
@pytest.mark.parametrize("week", LESSONS)
def test_labels_are_legible_on_a_phone_and_do_not_collide(week):
    figures = figures_of(week)
    assert figures
    assert [f"{name}: {p}" for name, f in figures.items() for p in layout_problems(f)] == []
