"""Each explorer against Python, and each answer box against its key."""

import gzip
import json
import random

import pytest
from lessons import LESSONS, explorers_of
from phone import explorer_problems

from figures_src.explorers.explorer import readable

# The sign on a box that scrolls is an animation too, but it follows the scroll and not the clock.
RUNNING = "document.getAnimations().filter(a => a.timeline === document.timeline).length"


def press_to(figure, control, index):
    """By keyboard alone."""
    group = figure.locator(f"[data-name={control.name}]")
    if isinstance(control.start, str):
        group.locator("input:checked").focus()
        now = int(group.locator("input:checked").input_value())
        keys = ["ArrowRight"] * ((index - now) % len(control.options))
    else:
        figure.get_by_label(control.label, exact=True).focus()
        last = int(group.locator("input").get_attribute("max"))
        keys = ["End"] if index >= last else ["Home", *["ArrowRight"] * index]
    for key in keys:
        figure.page.keyboard.press(key)


@pytest.mark.parametrize("week", LESSONS)
def test_each_explorer_shows_what_python_computes(visit, built, week):
    name = week.removesuffix(".qmd")
    shown, explorers = built.soup(name).select("[data-frames]"), explorers_of(week)
    assert len(shown) == len(explorers)
    for label, explorer in explorers.items():
        frames = built.site / f"{name}_files/{label}.json"
        assert len(gzip.compress(frames.read_bytes())) <= 150_000
        page = visit(f"{name}.html", reduced_motion="reduce")
        page.locator(f".explorer:has(#{label})").scroll_into_view_if_needed()
        (figure := page.locator(f"#{label} .live-figure")).wait_for()
        compare(figure, explorer, random.Random(week))
        assert page.evaluate(RUNNING) == 0
        assert explorer_problems(figure) == []


def compare(figure, explorer, rng):
    pictures = set()
    setting = {
        control.name: control.options[control.data()["start"]] for control in explorer.controls
    }
    moves = [(c, i) for c in explorer.controls for i in (0, len(c.options) - 1)]
    moves += [(c, rng.randrange(min(len(c.options), 8))) for c in explorer.controls]
    for control, index in moves:
        press_to(figure, control, index)
        setting[control.name] = control.options[index]
        for c in (c for c in explorer.controls if c.at_most):
            setting[c.name] = min(
                setting[c.name], max(v for v in c.options if v <= setting[c.at_most])
            )
        sentences = [explorer.at(sentence, **setting) for sentence in explorer.readout]
        assert figure.get_by_role("status").text_content() == readable(" ".join(sentences))
        pictures.add(figure.locator(".plot").inner_html())
    assert len(pictures) > len(explorer.controls)
    assert not [
        picture
        for picture in pictures
        if "NaN" in picture or "undefined" in picture or "$" in picture
    ]


@pytest.mark.parametrize("week", LESSONS)
def test_each_box_has_its_unrounded_key(built, week):
    for box in built.soup(week.removesuffix(".qmd")).select(".answer"):
        assert json.loads(box["data-key"])["shown"] == box["data-answer"]
