"""Our pages are true in any order of the lessons."""

import re

import pytest
from lessons import PROJECT
from support import ROOT

from coursetools.labels.phrases import numbered
from coursetools.labels.strings import as_read
from coursetools.paths import week_number
from coursetools.render.solutions import notebook_notes

# A week of the MAC Study's data, or of a question's.
DATA = re.compile(r"(?i)\b(use[sd]?|using|visit(s|ed)?|came)\b[^.?!]*\bweek|week's \ufffc will")
RELATIVE = re.compile(
    r"(?i)\b(last|next|this|previous|following|coming|earlier|later)\s+weeks?\b"
    r"|\b(earlier|later)\s+in\s+(the|this)\s+(course|term)\b|\bthe\s+week\s+ends\b"
    r"|\b(last|next|previous)\s+lesson\b|\b(course|weeks?|lessons?)\s+so\s+far\b"
)
FUTURE = re.compile(r"(?i)\bweek\s+\d+,?\s+(we\s+|you\s+)?will\b")
# The schedule and the syllabus speak of the calendar.
OURS = [p for p in PROJECT.published if p not in ("schedule.qmd", "syllabus.qmd")]


def order_bound(markdown):
    text, _ = as_read(markdown)
    for line in text.letters.split("\n"):
        yield from [line] * bool(RELATIVE.search(line) and not DATA.search(line))
        yield from [line] * bool(FUTURE.search(line))
    for phrase in numbered(text):
        if any(number.ends_range for number in phrase.numbers):
            yield text.letters[phrase.start : phrase.end]


@pytest.mark.parametrize("path", [*OURS, *PROJECT.entry_files])
def test_no_sentence_assumes_the_order(path):
    assert list(order_bound(PROJECT.source(path).text)) == []


@pytest.mark.parametrize(
    ("sentence", "count"),
    [
        ("Last week we saw it.", 1),
        ("Leave it until next week.", 1),
        ("As in weeks 1 to 6.", 1),
        ("In [week 12](/weeks/12-x.qmd) we will state it.", 1),
        ("Of these, some used the MAC last week.", 0),
    ],
)
def test_such_sentences_are_found(sentence, count):
    assert len(list(order_bound(sentence))) == count


@pytest.mark.parametrize("path", [*OURS, *PROJECT.entry_files])
def test_a_week_is_named_so_that_it_follows_the_term(path):
    """Outside lessons and entries, only a link does. And a link's words must match its lesson."""
    text, _ = as_read(PROJECT.source(path).text)
    follows = PROJECT.lesson_of(path) or path in PROJECT.entry_files
    wrong = []
    for phrase in numbered(text):
        for number in phrase.numbers:
            to = re.search(r"(?:^|/)(\d\d)-[\w-]+\.qmd", text.links[number.start])
            if (int(to[1]) != number.value) if to else not follows:
                wrong.append(text.letters[phrase.start : phrase.end + 30])
    assert wrong == []


def test_no_figure_or_printed_result_names_a_week():
    """What code draws or prints cannot follow the term."""
    code = [
        re.sub(r'(?s)""".*?"""', "", f.read_text("utf-8")) for f in ROOT.glob("figures_src/**/*.py")
    ]
    for path in PROJECT.published:
        code += re.findall(r"(?ms)^```\{python\}$(.*?)^```$", PROJECT.source(path).text)
    lines = [line for text in code for line in text.split("\n") if not line.startswith("#|")]
    assert [line for line in lines if re.search(r"(?i)^[^#]*\bweeks? \d", line)] == []


@pytest.mark.parametrize("path", [p for p in PROJECT.lessons if week_number(p) != 1])
def test_each_lesson_but_the_first_says_what_it_needs(path):
    assert PROJECT.page(path).meta.get("needs").items


@pytest.mark.xdist_group("check")
def test_no_notebook_needs_what_a_solution_sets(checked):
    """So each still runs while its solutions are held back."""
    notes = [
        note for p, done in checked.pages.items() for note in notebook_notes(PROJECT.page(p), done)
    ]
    assert list(map(str, notes)) == []
