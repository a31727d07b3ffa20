"""Reading and checking a class kit."""

import re
from dataclasses import asdict
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from small import SMALL
from small_kit import KIT, PATH, put_before, with_kit

from coursetools.check import check
from coursetools.kits.budget import budget_notes
from coursetools.kits.lint import kit_faults
from coursetools.kits.model import elements
from coursetools.kits.reading import read_kit
from coursetools.kits.source import as_kit
from coursetools.outputs.deck import Decks
from coursetools.project import Project
from coursetools.reading.page import read_page
from coursetools.render.build import checked, site_of
from coursetools.source import Source
from coursetools.store import Store

HEAD = "---\ntitle: T\nkit: true\n---\n\n# Part\n\n## Slide\n\n"
FIRST = HEAD.count("\n") + 1


def page_of(text):
    return as_kit(read_page(SMALL, Source(PATH, text), ["echo"]))


def site_for(course):
    project = Project(course.root, Store(course.cache))
    return site_of(project, checked(project, [PATH]))


def text(node):
    return " ".join(n["c"] for n in elements(node) if n["t"] == "Str")


def test_a_kit_is_read_into_its_parts(course):
    kit = read_kit(site_for(with_kit(course)), PATH)
    [part] = kit.parts
    assert [(s.number, s.kind, s.minutes, s.steps) for s in part.slides] == [
        (1, "title", 5, 0),
        (2, "idea", 10, 3),
        (3, "idea", 10, 0),
        (4, "vote", 5, 0),
        (5, "board", 20, 0),
        (6, "idea", 25, 0),
    ]
    assert [s.number for s in part.meeting(50)] == [1, 2, 3, 4, 5]
    assert [(text(o.text), o.right, text(o.reason)) for o in part.slides[3].options] == [
        ("The parameter", False, "A secretreason."),
        ("The data", True, "Another secretreason."),
    ]
    assert [(s.number, s.slide, s.room) for s in kit.sheet] == [(0, 0, 0), (1, 5, 3), (2, 0, 2)]
    assert text(kit.sheet[1].solution) == "The secretpeak is at 0.4 ."
    assert "unusedslide" not in repr(asdict(kit))
    assert len(set(re.findall(r"secret[a-z]+", repr(asdict(kit))))) == 8
    assert "secret" not in repr(asdict(kit.public()))
    assert "right=True" not in repr(asdict(kit.public()))
    [grey] = [figure for name, figure in kit.figures.items() if name.startswith("grey")]
    colours = set(re.findall(rb"(?:stroke|fill): #(..)(..)(..)", grey.content))
    assert len(colours) > 2
    assert all(red == green == blue for red, green, blue in colours)


def test_a_kit_follows_the_term_and_a_note_is_in_no_public_key(course):
    with_kit(course)
    before = repr(Decks().inputs(site_for(course), "slides/02-waits.html"))
    course.edit(PATH, "Say secretwords", "Say other words")
    assert repr(Decks().inputs(site_for(course), "slides/02-waits.html")) == before

    course.write("term.yml", "start: 2027-01-11\nrelease: by-date\nweeks:\n  - 02-waits\n")
    project = Project(course.root, Store(course.cache), today=date(2027, 2, 1))
    kit = read_kit(site_of(project, checked(project, [PATH])), PATH)
    assert (kit.week, text(kit.slides[1].headline)) == ("Week 1", "Multiply, as in week 1")
    assert Decks().addresses(Project(course.root, today=date(2026, 6, 1))) == []
    (course.root / "term.yml").unlink()
    course.edit("weeks/02-waits.qmd", "---\n", "---\ndraft: true\n")
    assert Decks().addresses(Project(course.root)) == []


def test_a_deck_of_the_instructors_own_is_left_alone(course):
    with_kit(course, "---\ntitle: Mine\nformat: revealjs\n---\n\n## 12 slides\n")
    assert PATH not in Project(course.root).all_pages


def test_a_kit_saved_on_windows_is_the_same(course):
    clean = read_kit(site_for(with_kit(course)), PATH)
    (course.root / PATH).write_bytes(KIT.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_kit(site_for(course), PATH) == clean


def test_wrong_numbers_and_ticks_are_found_in_private_blocks_too(course):
    with_kit(course)
    lines = [
        course.edit(PATH, "= 0.03456", "= 0.03457"),
        course.edit(PATH, "{0.02048}", "{0.02049}"),
        course.edit(PATH, "A secretmistake.", "It is 0.731."),
        course.edit(PATH, "::: choices", "::: choices"),
        course.edit(PATH, r"\q{0.4}{k / n}", r"\q{0.5}{k / n}"),
    ]
    course.edit(PATH, "- No. A", "- Right. A")
    assert [fault.line for fault in course.faults(PATH)] == lines


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("::: note\nx\n:::", 1, "students would get this `note` block"),
        ("::: Solution\nx\n:::", 1, "students would get"),
        ("::: {notes}\nx\n:::", 1, "students would get"),
        ("::: {#notes}\nx\n:::", 1, "students would get"),
        (":: notes\nx\n::", 1, "open a block with :::"),
        ("::: steps\nx\n\n::: notes\ny\n:::\n:::", 4, "goes in no other"),
        ("- Why?\n\n  ::: solution\n  So.\n  :::", 3, "in no list"),
        ("::: notes\nx\n:::\n\n> ::: notes\n> y\n>\n> :::", 5, "in no list"),
        ("- [x] A\n  - Right. So.", 1, "would see this tick"),
        ("::: choices\n- [x] A\n  - Right. So.\n\nWhy\n:::", 1, "holds only its list"),
        ("::: choices\n- [ ] A\n  - No. So.\n:::", 1, "mark one option"),
        ("A\n\n[the answer]{.notes}", 3, "`.notes` hides nothing"),
        ("A\n\n[the answer]{.solution}", 3, "`.solution` hides nothing"),
        ("## Answer {.solution}", 1, "`.solution` means nothing"),
        ("## Answer {.notes}", 1, "`.notes` means nothing"),
        ("## B {minute=2}", 1, "`minute=` means nothing"),
        ("## B {minutes=two}", 1, "a number of minutes"),
        ("## B {longer minutes=2}", 1, "printed as text"),
        ("### Deeper", 1, "only # and ##"),
        ("<aside>x</aside>", 1, "no raw html"),
        ("A^[note]", 1, "no footnotes"),
        ("{{< glossary >}}", 1, "only these shortcodes"),
        ("# S {.sheet}\n\n## P {from=none}", 3, "no slide has the id none"),
        ("# S {.sheet}\n\n# Late", 3, "comes last"),
        ("```{python}\n#| fig-cap: C\n1\n```", 2, "`fig-cap` has no use"),
        ("```{python}\n#| fig-height: 300\n1\n```", 2, "inches"),
    ],
)
def test_a_slip_is_a_fault_at_its_line(body, line, words):
    [fault] = set(kit_faults(page_of(f"{HEAD}{body}\n")))
    assert fault.line - FIRST + 1 == line
    assert words in fault.message


@pytest.mark.parametrize("body", ["", "Words\n\n# Part", "## Slide", "# Sheet {.sheet}"])
def test_a_kit_starts_with_a_part(body):
    [fault] = kit_faults(page_of(f"---\ntitle: T\n---\n\n{body}\n"))
    assert "start the first part" in fault.message


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.sampled_from(["notes", "mistake", "solution", "choices"]), st.data())
def test_no_misspelling_of_a_private_block_passes(name, data):
    at = data.draw(st.integers(0, len(name) - 1))
    typed = name[:at] + data.draw(st.sampled_from(["", "x", name[at].upper(), name[at] * 2]))
    assert list(kit_faults(page_of(f"{HEAD}::: {typed}{name[at + 1 :]}\nx\n:::\n")))


def test_the_check_notes_what_does_not_fit(course):
    with_kit(course)
    assert check(Project(course.root, Store(course.cache)), [PATH]).notices == []
    full = put_before(course, "## Explore", "## Full {minutes=3}\n\n" + "- Words\n" * 16)
    row = " + ".join("abcdefgh" * 3)
    wide = put_before(course, "## Explore", f"## Wide\n\n$$\\frac{{{row}}}{{z}}$$") + 2
    notes = list(budget_notes(Project(course.root).page(PATH), Store()))
    assert [note.line for note in notes] == [KIT[: KIT.index("# The")].count("\n") + 1, full, wide]
    assert "takes 53 minutes, or 78" in notes[0].message


def test_new_week_starts_a_kit_and_spares_slides_of_that_name(course):
    assert course.call("new-week", "Mine").stdout.split()[1::2] == [
        "slides/02-mine.qmd",
        "weeks/02-mine.qmd",
    ]
    assert "slides/02-mine.qmd" in Project(course.root).drafts
    course.write("slides/03-more.qmd", "my own")
    course.call("new-week", "More")
    assert course.read("slides/03-more.qmd") == "my own"
