"""Explorers against Python, and self-checks against what people type."""

import gzip
import json
import random

import pytest
from lessons import WEEKS, figures_of
from playwright.sync_api import expect

WEEK_5 = "weeks/05-likelihood.html"


def live(page):
    page.locator(".explorer").scroll_into_view_if_needed()
    page.locator(".live-figure").wait_for()
    return page.locator(".live-figure")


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


@pytest.mark.parametrize("week", WEEKS[:13])
def test_the_explorer_shows_what_python_computes(visit, built, week):
    [explorer] = [f.explorer for f in figures_of(week).values() if hasattr(f, "explorer")]
    [data] = (built.site / f"{week[:-4]}_files").glob("*.json")
    assert len(gzip.compress(data.read_bytes())) <= 150_000
    page = visit(week.replace(".qmd", ".html"), reduced_motion="reduce")
    assert all(f"{word}." in page.inner_text(".explorer") for word in ("Predict", "Try", "Notice"))
    figure, rng, pictures = live(page), random.Random(week), set()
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
        assert figure.get_by_role("status").text_content() == " ".join(sentences)
        pictures.add(figure.locator(".plot").inner_html())
    assert len(pictures) > len(explorer.controls)
    assert not [
        picture
        for picture in pictures
        if "NaN" in picture or "undefined" in picture or "$" in picture
    ]
    assert page.evaluate("document.getAnimations().length") == 0


def test_week_5s_explorer_against_a_hand_calculation(visit):
    figure = live(visit(WEEK_5))
    expect(figure.get_by_role("status")).to_contain_text("is 0.3456. L(0.4) / L(0.2) = 1.6875")
    bars, curve = (figure.locator(".plot > svg").nth(i) for i in (0, 1))

    def paths(panel):
        return [path.get_attribute("d") for path in panel.locator("svg path").all()]

    before = paths(bars), paths(curve)
    figure.get_by_label("Candidate π").fill("9")  # one half
    expect(figure.get_by_role("status")).to_contain_text("is 0.3125.")  # 10/32
    assert (paths(bars)[0] != before[0][0], paths(curve)[0] == before[1][0]) == (True, True)
    top = bars.locator("svg path").last.evaluate("bar => bar.getBBox().y")
    assert top == pytest.approx(float(curve.locator("circle").last.get_attribute("cy")))
    figure.get_by_role("button", name="Reset").click()
    assert (paths(bars), paths(curve)) == before


def test_frames_load_when_near_and_a_tap_moves_a_slider(visit):
    page = visit(WEEK_5, 375, has_touch=True, is_mobile=True)
    assert not page.evaluate(
        "performance.getEntriesByType('resource').some(r => /fig-.*json/.test(r.name))"
    )
    figure = live(page)
    figure.get_by_label("Candidate π").tap(position={"x": 2, "y": 12})
    expect(figure.get_by_role("status")).to_contain_text("If π = 0.05,")


def test_a_choice_is_judged_only_when_asked(visit):
    check = visit(WEEK_5).locator("#check-fixed")
    status, keyboard = check.get_by_role("status"), check.page.keyboard
    check.get_by_role("button", name="Check").click()
    expect(status).to_have_text("Choose an option first.")
    check.get_by_role("radio").first.focus()
    reasons = check.locator(".reason-right, .reason-wrong")
    verdicts = []
    for index in [*range(1, reasons.count()), 0]:
        keyboard.press("ArrowDown")
        expect(check.get_by_role("radio").nth(index)).to_be_checked()
        assert (status.text_content(), status.get_attribute("data-verdict")) == ("", None)
        keyboard.press("Enter")
        assert status.text_content() == reasons.nth(index).text_content()
        verdicts.append((status.get_attribute("data-verdict"), status.inner_text().split()[1]))
    assert sorted(verdicts) == [("right", "Correct."), *[("wrong", "No.")] * (len(verdicts) - 1)]


def test_typed_answers_are_judged_and_go_nowhere(visit):
    page = visit(WEEK_5)
    answer = page.locator("#check-combine .answer")  # (0.4/0.5)^40 × (0.6/0.5)^65 = 18.637…
    answer.scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    sent = []
    page.on(
        "request",
        lambda request: request.resource_type in ("image", "font") or sent.append(request.url),
    )
    verdicts = {"≈ 18,637": "unread", "1.8637 × 10^1": "right", "18.5": "near", "<b>": "unread"}
    for typed, verdict in verdicts.items():
        answer.get_by_label("The likelihood ratio").fill(typed)
        expect(answer.get_by_role("status")).to_be_empty()
        page.keyboard.press("Enter")
        expect(answer.get_by_role("status")).to_have_attribute("data-verdict", verdict)
    assert sent == []


@pytest.mark.parametrize("week", WEEKS)
def test_each_box_has_its_unrounded_key(built, week):
    for box in built.soup(week.removesuffix(".qmd")).select(".answer"):
        assert json.loads(box["data-key"])["shown"] == box["data-answer"]
