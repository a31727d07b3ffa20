"""From term.yml to weeks and dates. 11 January 2027 is a Monday."""

import re
import textwrap
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT
from terms import DATED, ONE, OWN, THREE, TOPIC, TWO, with_term

from coursetools.reading.yamlfile import read_yaml
from coursetools.render.schedule import term_data
from coursetools.source import Faults, Source
from coursetools.term.names import Pages
from coursetools.term.reading import read_term

QUICK = settings(derandomize=True, max_examples=100, deadline=None, database=None)
PAGES = Pages({ONE: 1, TWO: 2, THREE: 3, TOPIC: None}, [OWN], {})


def read(text, pages=PAGES):
    return read_term(read_yaml(Source("term.yml", text).span()), pages)


def rows(project):
    """The schedule: each thing's week, dates and name."""
    return [
        (week["number"], ", ".join(i["days"]) or week["dates"], i.get("title") or i["text"])
        for week in term_data(project, "schedule.qmd", {"schedule"})["weeks"]
        for i in week["items"]
    ]


def test_with_no_file_the_term_is_the_weeks_by_their_numbers(tmp_path):
    project = with_term(tmp_path, None)
    (tmp_path / TWO).unlink()
    term = project.term
    assert (term.is_set, term.order) == (False, [ONE, THREE])
    assert [term.week_of(path) for path in (ONE, THREE, TOPIC)] == [1, 3, None]


def test_a_whole_term(tmp_path):
    text = """\
        no-class:
          Jan 18: Holiday
        exams:
          Midterm: 10 Feb
          Mar 2: Final exam
        due:
          - Jan 29: [Essay, Plan]
        weeks:
          - [3, Regression]
          - [models, homework/one, due: Quiz]
          - break: Reading week
          - note: Talks
          - 2
        """
    assert rows(with_term(tmp_path, DATED + textwrap.dedent(text))) == [
        ("1", "Mon 11 Jan", "The *bootstrap*"),
        ("1", "Wed 13 Jan", "Regression"),
        ("2", "18–24 Jan", "Homework 1"),
        ("2", "Mon 18 Jan", "No class: Holiday"),
        ("2", "Wed 20 Jan", "Models"),
        ("2", "18–24 Jan", "Due: Quiz"),
        ("", "25–31 Jan", "Reading week"),
        ("", "Fri 29 Jan", "Due: Essay"),
        ("", "Fri 29 Jan", "Due: Plan"),
        ("3", "Mon 1 Feb, Wed 3 Feb", "Talks"),
        ("4", "Mon 8 Feb", "Errors"),
        ("4", "Wed 10 Feb", "Exam: Midterm"),
        ("", "Tue 2 Mar", "Final exam"),
    ]


@pytest.mark.parametrize(
    ("more", "break_row"),
    [
        ("weeks: [1, 2]", ("", "18–24 Jan", "No class: Off")),
        ("weeks: [1, break: Rest, 2]", ("", "18–24 Jan", "Rest")),
    ],
)
def test_a_week_with_every_meeting_cancelled_is_one_break(tmp_path, more, break_row):
    project = with_term(tmp_path, f"{DATED}no-class:\n  16-24 Jan: Off\n{more}")
    assert rows(project)[1:] == [break_row, ("2", "Mon 25 Jan, Wed 27 Jan", "Errors")]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("start: 13 Jan 2027\nmeets: MW", [[13], [18, 20]]),
        ("start: 14 Jan 2027\nmeets: MW", [[18, 20], [25, 27]]),
        ("start: 10 Jan 2027\nmeets: Sun, Tue", [[10, 12], [17, 19]]),
        ("start: 9 Jan 2027\nmeets: Sat, Mon", [[9, 11], [16, 18]]),
        ("start: 11 Jan 2027\nmeets: Sat, Sun", [[16, 17], [23, 24]]),
        ("start: 11 Jan 2027\nmeets: MW\nend: 19 Jan", [[11, 13], [18]]),
    ],
)
def test_where_weeks_begin_and_end(text, days):
    term = read(f"{text}\nweeks: [1, 2]")
    assert [[day.day for day in term.pages[path].days] for path in (ONE, TWO)] == days


@pytest.mark.parametrize(
    "name", ["3", "03", "Week 3", "The Bootstrap", "03_the_bootstrap", THREE, rf"weeks\{THREE[6:]}"]
)
def test_a_lessons_names(name):
    assert read(f"weeks:\n  - {name}").order == [THREE]


def test_release_and_solutions():
    term = read(
        f"{DATED}release: By date\nlead time: 3 days\nsolutions: 1 week later\nweeks:\n"
        "  - {lesson: 1, release: now, solutions: never}\n"
        "  - [2, homework/one.qmd]\n"
        "  - {lesson: 3, release: Jan 27, solutions: now}\n"
    )
    for path, out, solved in [(TWO, 15, 25), (OWN, 15, 25), (THREE, 27, 27)]:
        for is_out, day in [(term.released, out), (term.solutions_released, solved)]:
            assert [is_out(path, date(2027, 1, d)) for d in (day - 1, day)] == [False, True]
    assert term.released(ONE, date.min) and not term.solutions_released(ONE, date.max)
    assert term.solutions_released(TOPIC, date.min)


@pytest.mark.parametrize(("when", "day"), [("never", date.max), ("Jan 20", date(2027, 1, 20))])
def test_solutions_that_are_held_are_held_in_further_reading_too(when, day):
    term = read(f"{DATED}solutions: {when}\nweeks: [1, 2]")
    assert [term.solutions_date(path) for path in (ONE, THREE, TOPIC, OWN)] == [day] * 3 + [None]


@pytest.mark.parametrize(("zone", "hours"), [("Kiritimati", 14), ("Pago Pago", -11), ("", -12)])
def test_today_is_in_the_terms_zone(tmp_path, zone, hours):
    before = datetime.now(UTC)
    today = with_term(tmp_path, f"time-zone: {zone}").today
    assert today in {(now + timedelta(hours=hours)).date() for now in (before, datetime.now(UTC))}


@pytest.mark.parametrize(("utc", "day"), [("2027-01-11T11:59Z", 10), ("2027-01-11T12:00Z", 11)])
def test_with_no_zone_a_day_begins_once_it_has_begun_everywhere(monkeypatch, utc, day):
    clock = SimpleNamespace(now=datetime.fromisoformat(utc).astimezone)
    monkeypatch.setattr("coursetools.term.model.datetime", clock)
    assert read(DATED).today() == date(2027, 1, day)


def test_a_file_saved_on_windows(tmp_path):
    text = f"{DATED}\nweeks:\n  - 2\n\n  - 1\n"
    clean = rows(with_term(tmp_path, text))
    assert rows(with_term(tmp_path, "\ufeff" + text.replace("\n", " \r\n"))) == clean


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("weeks:\n  - 1\n  - erors", 3, "did you mean `02-errors`?"),
        ("weeks:\n  - 1\n  -errors\n  - 3", 3, "a plain hyphen and a space"),
        ("weeks:\n  - 1\n  – errors\n  - 3", 3, "a plain hyphen and a space"),
        ("weeks:\n  - 1, bootstrap", 2, "did you mean `03-the-bootstrap`?"),
        ("weeks:\n  - 1\n  - [2, Models]", 3, f"{ONE} is already on line 2"),
        ("weeks:\n  - Spring break", 2, "write `break: Spring break`"),
        ("weeks:\n  - brake: Rest", 2, "did you mean `break`?"),
        ("weeks:\n  - [1, break: Rest]", 2, "a break takes a whole week"),
        ("weeks:\n  - notes/mine", 2, "add it to `project: render`"),
        ("weeks:\n  - index", 2, "serves the whole term"),
        ("weeks:\n  - solutions: never", 2, "under just one `lesson:` or `page:`"),
        ("weeks: 15", 1, "`weeks` is a list"),
        ("- 1\n- 2", 1, "under `weeks:`"),
        ("meet: MW\nstrat: 2027-01-11", 2, "did you mean `start`?"),
        ("Start date: 2027-01-11", 1, "did you mean `start`?"),
        ("release: by-date", 1, "needs the term's first day"),
        ("start: 1/2/2027\nrelease: by-date\ndue: {Mon Feb 8: A}", 1, "ambiguous"),
        (DATED + "release: bydate", 3, "did you mean `by-date`?"),
        (DATED + "no-class:\n  2026-01-18: Off", 4, "did you mean 18 Jan 2027?"),
        (DATED + "no-class:\n  Feb 1: Off", 4, "outside the term, Mon 11 Jan 2027 to Sun 31 Jan"),
        (DATED + "no-class:\n  2027-01-11 to 2099-01-01: Off", 4, "outside the term"),
        (DATED + "no-class:\n  Jan 18: Off\n  1/18: Off", 5, "already on line 4"),
        (DATED + "exams:\n  Final: Mar 1", 4, "give the term's last day as `end:`"),
        (DATED + "exams:\n  - exam: Final\n    room: Gym", 4, "has no date"),
        (DATED + "due:\n  Essay: 30 Feb", 4, "`30 Feb` is not a date"),
        (DATED + "solutions: 2028-01-20", 3, "outside the term"),
        (DATED + "end: Jan 20", 3, "the last week begins on Mon 25 Jan"),
        (DATED + "weeks:\n  - lesson: 1\n    date: Jan 18", 5, "is not in week 1"),
        ('room: "a\\0"', 1, "control character"),
        pytest.param("room: " + "x" * 201, 1, "over 200 characters", id="long"),
        pytest.param("weeks:\n" + "  - break\n" * 53, 1, "52 weeks at most", id="weeks"),
        pytest.param(f"weeks: [[{'x, ' * 1001}]]", 1, "over 1,000 values", id="values"),
    ],
)
def test_a_mistake_is_one_fault_at_its_line(tmp_path, text, line, says):
    with pytest.raises(Faults) as raised:
        _ = with_term(tmp_path, text).term
    [fault] = raised.value.faults
    assert (fault.path, fault.line) == ("term.yml", line)
    assert says in fault.message


@pytest.mark.parametrize("name", ["term.yaml", "Term.yml", "term.yml.txt"])
def test_a_misnamed_file_is_not_passed_over(tmp_path, name):
    (tmp_path / name).write_text(DATED)
    with pytest.raises(Faults, match=r"rename it term\.yml"):
        _ = with_term(tmp_path, None).term


WORDS = st.sampled_from(
    [
        *("start", "end", "meets", "time", "release", "solutions", "no-class", "exams", "due"),
        *("weeks", "lesson", "break", "exam", "note", "date", "by-date", "never", "3 days", ""),
        *("1", "2", "one", "Jan 12", "11-24 Jan", "2027-01-11", "MW", "9-10"),
    ]
)
VALUES = st.recursive(
    WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3)
)


@QUICK
@given(st.sampled_from(["", DATED]), st.sampled_from(["weeks", "exams", "no-class", "end"]), VALUES)
def test_any_shape_is_read_or_refused(start, key, value):
    text = start + yaml.safe_dump({key: value})
    try:
        assert read(text).weeks
    except Faults as error:
        assert all(fault.line <= text.count("\n") for fault in error.faults)


@QUICK
@given(
    st.dates(date(2026, 1, 1), date(2030, 1, 1)),
    st.sets(st.sampled_from(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]), min_size=1),
    st.sets(st.integers(0, 20), max_size=9),
    st.permutations(["1", "2", "3", "regression", "break"]),
)
def test_lessons_fall_in_order_on_days_of_class(start, meets, off, weeks):
    closed = {start + timedelta(days) for days in off}
    settings = {"start": start, "meets": sorted(meets), "no-class": sorted(closed), "weeks": weeks}
    term = read(yaml.safe_dump(settings))
    assert [term.week_of(path) for path in term.order] == [1, 2, 3, 4]
    assert all(page.days for page in term.pages.values())
    days = [day for page in term.pages.values() for day in page.days]
    assert days == sorted(set(days) - closed) and days[0] >= start
    assert {f"{day:%a}" for day in days} <= meets


def test_the_manuals_examples_are_read():
    lessons = {f"weeks/{f.name}": int(f.name[:2]) for f in sorted(ROOT.glob("weeks/[0-9]*.qmd"))}
    manual = "".join((ROOT / f"docs/{page}.md").read_text("utf-8") for page in ("guide", "term"))
    examples = [textwrap.dedent(text) for text in re.findall(r"(?s)```yaml\n(.*?) *```", manual)]
    examples = [text for text in examples if not re.search(r"(?m)^(needs|title):", text)]
    assert len(examples) >= 4
    for text in examples:
        assert read(text if "start:" in text else DATED + text, Pages(lessons, [], {})).order


def test_before_the_term_the_home_page_says_when_it_begins(tmp_path):
    panels = term_data(with_term(tmp_path, DATED, today=date(2027, 1, 10)), "index.qmd", ())["now"]
    assert panels[0]["text"] == "The first week begins on Mon 11 Jan 2027."
    assert [panel["from"][5:] for panel in panels] == ["", "01-11", "01-18", "01-25", "02-01"]
