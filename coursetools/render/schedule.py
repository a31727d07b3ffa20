"""What filters/schedule.lua needs to know about the term."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from coursetools.catalog import value_span
from coursetools.paths import is_lesson, lesson_name, output
from coursetools.project import Project
from coursetools.reading.marks import printed_text
from coursetools.reading.page import split
from coursetools.term.agenda import Item, agenda, day_words, place_words, span_words, summary
from coursetools.term.layout import DAY
from coursetools.term.model import Week
from coursetools.term.spelling import written

CALENDAR = "schedule.ics"
HOME = "index.qmd"
# The schedule links to each of these that some output makes for a lesson.
MATERIALS = {
    "Handout": "{page}.pdf",
    "Notebook": "{page}.ipynb",
    "Lab": "labs/{name}.html",
    "Slides": "slides/{name}.html",
    "Slides (PDF)": "slides/{name}.pdf",
    "Class sheet": "worksheets/{name}.pdf",
}

Record = dict[str, Any]


def title_of(project: Project, path: str) -> str:
    """In Markdown, without its week. Only the front matter is read, as the page may not be out."""
    if path in project.drafts:
        return "To be announced"
    title = printed_text(value_span(split(project.source(path))[0].get("title"))).strip()
    return (re.sub(r"^Week \d+:\s*", "", title) if is_lesson(path) else title) or lesson_name(path)


def term_data(project: Project, path: str, shortcodes: Collection[str]) -> Record:
    """A page gets only the parts that it shows."""
    term, data = project.term, Record()
    if not {"weeks", "schedule", "downloads"}.isdisjoint(shortcodes):
        placed = {page: term.week_of(page) for page in term.order if page in project.published}
        data |= {"is_set": term.is_set, "week_of": {p: str(n) for p, n in placed.items()}}
    if "schedule" in shortcodes:
        from coursetools.outputs import OUTPUTS  # which import this module

        offered = {address for kind in OUTPUTS for address in kind.addresses(project)}
        data["materials"] = {path: _materials(project, path, offered) for path in project.lessons}
        if term.is_set:
            data |= {
                "summary": summary(term),
                "is_dated": bool(term.start),
                "calendar": CALENDAR if CALENDAR in offered else "",
                "weeks": [_week(project, week) for week in term.weeks],
            }
    if path == HOME and term.start:
        has_schedule = "schedule.qmd" in project.published
        data |= {"now": _from_today(project), "has_schedule": has_schedule}
    return data


def _materials(project: Project, lesson: str, offered: set[str]) -> list[dict[str, str]]:
    names = {"page": output(lesson, ""), "name": lesson_name(lesson)}
    addresses = {text: pattern.format_map(names) for text, pattern in MATERIALS.items()}
    addresses["Practice"] = project.practice.get(lesson, "")
    return [{"text": text, "address": at} for text, at in addresses.items() if at in offered]


def _week(project: Project, week: Week) -> Record:
    dates = span_words(week.first, week.last) if week.first and week.last else ""
    items = [_item(project, item) for item in agenda(project.term, week)]
    items = items or [{"kind": "note", "days": [], "text": "To be announced"}]
    number = "" if week.number is None else str(week.number)
    return {"number": number, "dates": dates, "items": items}


def _item(project: Project, item: Item) -> Record:
    record: Record = {"kind": item.kind, "days": day_words(item.days)}
    if not item.path:
        return record | {"text": item.words, "where": ", ".join(place_words(item.hours, item.room))}
    record["title"] = title_of(project, item.path)
    if item.path in project.published:
        record["path"] = item.path
    elif item.path not in project.drafts and (day := project.term.release_date(item.path)):
        record["opens"] = written(day, year=False)
    return record


def _from_today(project: Project) -> list[Record]:
    """The first is shown. A reader's browser moves on to each other one on its day."""
    panels, today = list(_panels(project)), project.today.isoformat()
    past = sum(panel["from"] <= today for panel in panels)
    return panels[past - 1 :]


def _panels(project: Project) -> Iterator[Record]:
    weeks = [week for week in project.term.weeks if agenda(project.term, week)]
    shown = [_week(project, week) for week in weeks]
    if weeks and (first := weeks[0].first):
        yield {"from": "", "text": f"The first week begins on {written(first)}.", "next": shown[0]}
    for index, week in enumerate(weeks):
        following = {"next": shown[index + 1]} if index + 1 < len(weeks) else {}
        yield {"from": str(week.first), "week": shown[index], **following}
        if week.last and not (following and weeks[index + 1].first == week.last + DAY):
            text = "Nothing is planned for this week." if following else "The term has ended."
            yield {"from": str(week.last + DAY), "text": text, **following}
