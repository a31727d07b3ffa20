"""The term's dates, for calendars (RFC 5545)."""

import uuid
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime, timedelta
from urllib.parse import quote
from zoneinfo import ZoneInfo

import icalendar

from coursetools import toolchain
from coursetools.outputs.output import Site, TextFiles
from coursetools.paths import output
from coursetools.project import Project
from coursetools.reading.pandoc import DIALECT
from coursetools.render.schedule import CALENDAR, title_of
from coursetools.term.agenda import Item, agenda
from coursetools.term.layout import DAY, WEEK, days_from
from coursetools.term.model import TERM_FILE, Week
from coursetools.term.spelling import DAYS

_EPOCH = datetime(2020, 1, 1, tzinfo=UTC)  # seconds since then fit SEQUENCE's 32 bits until 2088


class Calendar(TextFiles):
    def addresses(self, project: Project) -> list[str]:
        return [CALENDAR] if project.term.start else []

    def inputs(self, site: Site, address: str) -> str:
        titles = {path: title_of(site.project, path) for path in site.project.term.pages}
        plain = toolchain.script("to_plain.lua", list(titles.values()), DIALECT) if titles else []
        return calendar(site.project, dict(zip(titles, plain, strict=True)))


def calendar(project: Project, titles: Mapping[str, str]) -> str:
    """`titles` has each page's, as plain text."""
    term, details = project.term, project.settings.course
    assert term.start
    # No id rests on a day, only on the year. No term starts early in December, where that turns.
    year = (term.start + 4 * WEEK).year
    course = [project.title, details.institution, details.instructor, details.term, str(year)]
    made, saved = icalendar.Calendar(), _last_saved(project)
    made.add("version", "2.0")
    made.add("prodid", "-//Statistical Inference//coursetools//EN")
    for name in ("name", "x-wr-calname"):  # RFC 7986's, and the one that most programs read
        made.add(name, icalendar.vText(", ".join(filter(None, [project.title, details.term]))))
    made.add("refresh-interval", icalendar.vDuration(timedelta(hours=12)), {"value": "DURATION"})
    for name, week, item in _named(project):
        event = _dated(week, item, term.zone)
        event.add("uid", str(uuid.uuid5(uuid.NAMESPACE_URL, "\n".join([*course, name]))))
        event.add("dtstamp", saved)
        event.add("last-modified", saved)
        event.add("sequence", (saved - _EPOCH) // timedelta(seconds=1))
        event.add("summary", f"{titles.get(item.path) or item.words} ({project.title})")
        if week.number is not None:
            event.add("description", f"Week {week.number}")
        if item.room:
            event.add("location", item.room)
        if project.site_url and item.path in project.published:
            event.add("url", f"{project.site_url}/{quote(output(item.path))}")
        made.add_component(event)
    made.add_missing_timezones(date(year - 1, 1, 1), date(year + 2, 1, 1))
    return str(made.to_ical().decode())


def _last_saved(project: Project) -> datetime:
    """A calendar takes an event's new date only from a later revision (RFC 5546, 2.1.5)."""
    paths = [TERM_FILE, *project.term.pages]
    seconds = max(int((project.home / path).stat().st_mtime) for path in paths)
    return max(_EPOCH, datetime.fromtimestamp(seconds, UTC))


def _named(project: Project) -> Iterator[tuple[str, Week, Item]]:
    """Each item once, under a name that stays with it when it moves."""
    counts, seen = Counter[str](), set()
    for week in project.term.weeks:
        for item in agenda(project.term, week):
            if item.event and item.event.first and item.event in seen:
                continue  # it began in an earlier week
            seen.add(item.event)
            name = f"{item.kind} {item.event.text.casefold()}" if item.event else item.path
            counts[name] += 1
            yield f"{name} {counts[name]}", week, item


def _dated(week: Week, item: Item, zone: str) -> icalendar.Event:
    """A lesson's meetings are one event that repeats, so none is left behind if it moves."""
    assert week.first and week.last
    days = list(item.days)
    if item.event and item.event.first and item.event.last:
        days = days_from(item.event.first, item.event.last)
    hours = item.hours if days else None
    days = days or days_from(week.first, week.last)
    is_run = days == days_from(days[0], days[-1])
    event = icalendar.Event()
    if hours:
        clocks = dict.fromkeys(hours)  # a moment has no end
        for name, clock in zip(("dtstart", "dtend"), clocks, strict=False):
            event.add(name, datetime.combine(days[0], clock, ZoneInfo(zone) if zone else None))
    else:
        event.add("dtstart", days[0])
        event.add("dtend", days[-1 if is_run else 0] + DAY)
        event.add("transp", "TRANSPARENT")  # it does not make the whole day busy
    if len(days) > 1 and (hours or not is_run):
        weekdays = list(dict.fromkeys(DAYS[day.weekday()][:2].upper() for day in days))
        event.add("rrule", {"freq": "weekly", "count": len(days), "byday": weekdays})
    return event
