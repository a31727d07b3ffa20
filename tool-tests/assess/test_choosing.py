"""An assessment's file, the choice of problems, and the dealing of variants."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from small_problems import LESSON, with_bank

from coursetools.assess.choosing import choose
from coursetools.assess.dealing import deal, spread
from coursetools.assess.listing import as_file, read_request
from coursetools.assess.model import Item, Request, Wish
from coursetools.assess.paper import accepted
from coursetools.outputs.linked import resources
from coursetools.problems.model import Choice, ChoiceKey, Draw, NumberKey, Problem, Typed, Variant
from coursetools.project import Project
from coursetools.source import Faults, Source

TWO, THREE = "weeks/02-shares.qmd", "weeks/03-more.qmd"
QUICK = settings(
    max_examples=60,
    derandomize=True,
    deadline=timedelta(seconds=5),
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


def problem(lesson, name, goal, computer=False):
    shape = Variant([], (Choice([], ()),) * len(name), [], [], {})
    full = f"{lesson[6:-4]}/{name}"
    return Problem(full, "A: #1", "", lesson, "", goal, "", "routine", computer, shape)


PROBLEMS = [
    *(problem(TWO, name, "sums") for name in ("a", "b", "c", "share")),
    *(problem(TWO, "d", "meaning"), problem(TWO, "e", "code", computer=True)),
    *(problem(THREE, name, "sums") for name in "fg"),
]


@pytest.fixture
def project(course):
    with_bank(course)
    course.write(THREE, LESSON)
    return Project(course.root)


def read(project, text):
    return read_request(project, Source("exam.yml", text), "exam")


def chosen(request, spent=(), secret="s"):
    items = choose(request, PROBLEMS, spent, secret)
    return [(item.problem.name.partition("/")[2], item.points) for item in items]


@pytest.mark.parametrize(
    "problems",
    [
        "\n- 02-shares/share\n- 03-more/f: 2.5",
        "\n  2/share:\n  3/f: 2.5",
        " [Week 2/Share, {weeks/03-more.qmd/f: 2.50}]",
        "\n- problem: shares/share\n- Problem: 3/f\n  Points: 2.5",
        "\n- 2/share\n- 3/f:\n    points: 2.5",
        "\n- 2/share:\n- 3/f:\n  points: 2.5",
    ],
)
def test_each_way_to_list_problems_means_the_same(project, problems):
    request = read(project, f"Title: Quiz\ndate: March 1st, 2027\nproblems:{problems}")
    assert (request.title, request.date) == ("Quiz", "Mon 1 Mar 2027")
    assert chosen(request) == [("share", 10), ("f", 2.5)]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("- 2/shar", 3, "no problem `shar`; did you mean `share`?"),
        ("- shars/a", 3, "did you mean `02-shares`?"),
        ("- share", 3, "did you mean `02-shares/share`?"),
        ("- 2", 3, "like `- lessons: 7`"),
        ("- 2/a\n- 2/A", 4, "listed twice"),
        ("- 2/a: four", 3, "`points` must be a number"),
        ("- 2/a: 0", 3, "`points` must be a number"),
        ("- 2/a: nan", 3, "`points` must be a number"),
        ("- problem: 2/a\n  count: 2", 4, "`count` is for choosing from lessons"),
        ("- lesson: 2\n  goal: meening", 3, "did you mean `meaning`?"),
        ("- lesson: 2\n  cuont: 2", 4, "did you mean `count`?"),
        ("- lesson: 2\n  level: hard", 4, "routine, standard or stretch"),
        ("- 3/f\n- lesson: 3\n  count: 2", 4, "there are 1 to choose from"),
        ("- lessons: 2\n- count: 2", 4, "say `problem:` or `lessons:`"),
        ("- {lesson: 2, count: 60}\n- 3/f", 4, "at most 60"),
        ("- 2/a\nminuets: 50", 4, "did you mean `minutes`?"),
        ("- 2/a\nforms: 27", 4, "from 0 to 26"),
        ("- 2/a\ndate: 03/04/2027", 4, "ambiguous"),
        ("- 2/a\ninstructions: Good luck 🍀", 4, "fonts have no 🍀"),
        ("", 2, "no `problems`"),
    ],
)
def test_a_fault_has_its_line(project, text, line, message):
    with pytest.raises(Faults) as raised:
        chosen(read(project, f"title: T\nproblems:\n{text}"))
    [fault] = raised.value.faults
    assert (fault.line, message in fault.message) == (line, True), fault


PIECES = ["\n", "\n  ", "- ", ": ", "2/a", "2", "1-3", "lessons", "problem", "points", "count", "/"]


@QUICK
@given(st.lists(st.sampled_from([*PIECES, "[", "]", ",", "goal", "title", "''"]), max_size=12))
def test_any_file_gives_some_problems_or_a_fault(project, pieces):
    try:
        assert chosen(read(project, f"title: T\nproblems:\n- {''.join(pieces)}"))
    except Faults as error:
        assert {fault.path for fault in error.faults} == {"exam.yml"}


@QUICK
@given(st.text(st.characters(min_codepoint=33, max_codepoint=126), min_size=1, max_size=20))
def test_the_list_that_is_written_reads_back(project, title):
    written = as_file(Request("x", title, (), 3, 5), [Item(PROBLEMS[0], 2.5)], PROBLEMS[1:])
    request = read(project, written.decode())
    assert (request.title, request.forms, request.variants) == (title, 3, 5)
    assert chosen(request) == [("a", 2.5)]


def test_a_choice_covers_the_lessons_and_goals_and_hangs_on_the_seed():
    request = Request("x", "T", (Wish((TWO, THREE), count=4),))
    choices = {tuple(sorted(n for n, _ in chosen(request, secret=str(i)))) for i in range(20)}
    assert all({"d", "f", "g"} < set(names) and "e" not in names for names in choices)
    assert len(choices) > 1
    assert "e" in dict(chosen(replace(request, forms=0, wishes=(Wish((TWO,), count=3),))))
    assert "d" not in dict(chosen(request, spent=["02-shares/d"]))


def test_an_assessments_file_is_not_published_even_if_a_pattern_takes_it(course):
    for path in ("assessments/exam.yml", "assessments/old.pdf"):
        course.write(path, "x")
    course.edit("_quarto.yml", "render: []", "resources: [assessments]")
    assert resources(Project(course.root)) == ["assessments/old.pdf"]


def test_forms_get_other_answers_while_there_are_any():
    values = [1.0, 1.01, 1.0, 2.0, 2.0, 3.0]
    draws = [Draw(i, {}, (NumberKey(v, "", 0.01, ()),), "", "", {}) for i, v in enumerate(values)]
    assert [draw.seed for draw in deal(draws, 3)] == [0, 3, 5]
    assert len({draw.seed for draw in deal(draws, 6)}) == 6


def test_right_options_are_spread_but_a_fixed_order_is_kept():
    key = ChoiceKey(0, (0, 1, 2, 3))
    forms = [[Draw(9 * f + i, {}, (key,), "", "", {}) for i in range(9)] for f in range(4)]
    shuffled = [[i < 8] for i in range(9)]
    places = [[draw.keys[0].order.index(0) for draw in form] for form in spread(forms, shuffled)]
    assert [sorted(column) for column in zip(*places, strict=True)] == [[0, 1, 2, 3]] * 8 + [
        [0] * 4
    ]
    assert set(Counter(places[0][:8]).values()) == {2}
    assert spread(forms[:2], shuffled) == spread(forms, shuffled)[:2]


@pytest.mark.parametrize(
    ("places", "value", "tolerance", "printed"),
    [
        (2, 2.54795, 0.013, "2.535 to 2.560"),
        (1, -0.5, 0.05, "−0.55 to −0.45"),
        (2, 0.01, 0.0101, "0.000 to 0.020"),
        (0, 1234.4, 4.3, "1230.1 to 1238.7"),
        (None, 40, 0, "exactly"),
        (None, 40, 2, "38 to 42"),
    ],
)
def test_a_key_prints_the_range_that_is_accepted(places, value, tolerance, printed):
    assert accepted(Typed([], [], (), places, value, "", tolerance)) == printed
