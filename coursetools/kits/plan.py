"""The instructor's plan for a kit, as calls of templates/plan.typ."""

from collections.abc import Iterator, Sequence
from datetime import date, time
from itertools import accumulate

from coursetools.kits.model import MEETINGS, Blocks, Kit, Part, Section, Slide, images
from coursetools.kits.paper import heading, letter, plain, section_title, with_options
from coursetools.reading.tree import Element, words
from coursetools.render.typesetting import call
from coursetools.term.spelling import written

_KINDS = {"vote": "Vote", "board": "Board", "activity": "Activity"}


def plan(kit: Kit, days: Sequence[date], start: time | None, addresses: dict[str, str]) -> Element:
    """`addresses` has those of the kit's deck, its slides as a PDF and its sheet."""
    dates = [written(day) for day in days]
    body: Blocks = []
    for index, part in enumerate(kit.parts):
        name = f"Meeting {index + 1}"
        when = [*dates[index : index + 1], *_mismatch(dates, len(kit.parts))]
        body.append(_running_order(part, name, when, start))
        body += heading(2, words("Before class"))
        needs = [plain(words(text)) for text in _needs(kit, part, addresses)]
        body += [*kit.preparation, {"t": "BulletList", "c": needs}]
        body += [*heading(2, words("Slide by slide")), call("legend")]
        body += [_slide(slide, kit) for slide in part.slides]
    if private := [s for s in kit.sheet if s.number or s.notes or s.mistakes]:
        title = words("The class sheet, with answers")
        body.append(call("chapter", heading(1, title), name="Class sheet"))
        body += map(_section, private)
    return call("plan", plain(kit.title), body, week=kit.week, course=kit.course)


def _mismatch(dates: Sequence[str], parts: int) -> Iterator[str]:
    if dates and len(dates) != parts:
        given = f"{_counted(len(dates), 'meeting')} ({_listed(dates)})"
        advice = (
            "Set what you cannot reach as reading, or give the lesson a later week in term.yml."
            if len(dates) < parts
            else "The spare time suits a lab, practice or a quiz."
        )
        yield f"Your term gives this lesson {given}; the kit fills {parts}. {advice}"


def _counted(count: float, noun: str) -> str:
    return f"{count:g} {noun}{'s' * (count != 1)}"


def _listed(items: Sequence[object]) -> str:
    *rest, last = map(str, items)
    return f"{', '.join(rest)} and {last}" if rest else last


def _numbered(noun: str, numbers: Sequence[object]) -> str:
    return f"{noun}{'s' * (len(numbers) > 1)} {_listed(numbers)}"


def _where(slides: Sequence[Slide]) -> str:
    extra = f" ({MEETINGS[-1]} minutes only)"
    return _numbered("slide", [f"{slide.number}{extra * slide.longer}" for slide in slides])


def _clock(start: time | None, minutes: float) -> str:
    """The time of day if the term has one, and otherwise the time since the class began."""
    hour, minute = divmod(
        int(minutes + 1e-6) + (start.hour * 60 + start.minute if start else 0), 60
    )
    return f"{hour % 24}:{minute:02}"


def _running_order(part: Part, name: str, when: list[str], start: time | None) -> Element:
    clocks, ends, late = [], [], []
    for length in MEETINGS:
        slides = part.meeting(length)
        *begins, total = accumulate((slide.minutes for slide in slides), initial=0.0)
        clocks.append({s.number: _clock(start, at) for s, at in zip(slides, begins, strict=True)})
        ends.append(_clock(start, total))
        cuts = [slide for slide in slides if slide.cut]
        saved = _counted(sum(slide.minutes for slide in cuts), "minute")
        late.append(
            f"skip {_numbered('slide', [s.number for s in cuts])}, to save {saved}."
            if cuts
            else "no slide is marked to cut."
        )
    rows = [
        {"number": slide.number, "kind": _KINDS.get(slide.kind, ""), "cut": slide.cut}
        | {"minutes": f"{slide.minutes:g}", "starts": [c.get(slide.number) for c in clocks]}
        for slide in part.slides
    ]
    return call(
        "running-order",
        heading(1, [*words(f"{name}: "), *part.title]),
        *(plain(slide.headline) for slide in part.slides),
        name=name,
        when=when,
        lengths=MEETINGS,
        rows=rows,
        ends=ends,
        late=late,
    )


def _needs(kit: Kit, part: Part, addresses: dict[str, str]) -> Iterator[str]:
    numbers = [slide.number for slide in part.slides]
    yield (
        f"Open {addresses['deck']} at slide {numbers[0]}. It shows each answer after a click, "
        "and the S key opens these notes in a second window. "
        + "For 50 minutes, press “Skip the extra slides”. " * any(s.longer for s in part.slides)
        + f"Without a browser, use {addresses['pdf']}."
    )
    if live := [s for s in part.slides if _has_explorer(s, kit)]:
        yield f"Try the explorer on {_where(live)}. In the PDF it does not move."
    if kit.sheet:
        used = [
            f"problem {section.number} at slide {section.slide}"
            for section in sorted(kit.sheet, key=lambda section: section.slide)
            if section.number and section.slide in numbers
        ]
        yield (
            f"Photocopy the class sheet, {addresses['sheet']}: one for each student."
            if part is kit.parts[0]
            else f"Students need their class sheets again. Bring spares of {addresses['sheet']}."
        ) + (f" They use {_listed(used)}." if used else "")
    if votes := [slide for slide in part.slides if slide.options]:
        last = letter(max(len(slide.options) for slide in votes) - 1)
        where = _where(votes)
        yield (
            f"Students vote on {where}. They need a way to show A to {last}: fingers will do. "
            "Give them a minute alone. If the room is split, have neighbours argue, and vote again."
        )
    if boards := [slide for slide in part.slides if slide.kind == "board"]:
        where = _where(boards)
        yield f"Groups of three work at the board, or on paper, on {where}, while you walk round."


def _has_explorer(slide: Slide, kit: Kit) -> bool:
    return any(kit.figures[name].frames for name in images(slide.blocks))


def _private(item: Slide | Section) -> tuple[Blocks, Blocks]:
    """What stands beside the slide, and what needs the page's width under it."""
    beside = [*item.notes, *(call("mistake", mistake) for mistake in item.mistakes)]
    right = [letter(i) for i, option in enumerate(item.options) if option.right]
    reasons = (option.reason for option in item.options)
    ticks = [option.right for option in item.options]
    under = [call("reasons", *reasons, answer=_listed(right), ticks=ticks)] if right else []
    under += [call("worked", item.solution)] if item.solution else []
    return beside, under


def _slide(slide: Slide, kit: Kit) -> Element:
    tags = [
        _KINDS.get(slide.kind, ""),
        "Explorer" * _has_explorer(slide, kit),
        f"{slide.minutes:g} min",
        _counted(slide.steps, "step") if slide.steps else "",
        f"{MEETINGS[-1]}-minute class only" * slide.longer,
        "cut if late" * slide.cut,
        *(f"problem {s.number}" for s in kit.sheet if s.number and s.slide == slide.number),
    ]
    title = heading(3, [*words(f"{slide.number}. "), *slide.headline], f"slide_{slide.number}")
    shown = with_options(slide.blocks, slide.options)
    return call("item", title, shown, *_private(slide), tags=list(filter(None, tags)))


def _section(section: Section) -> Element:
    title = heading(2, section_title(section) or words("At the top"))
    shown = with_options(section.blocks, section.options)
    tags = [f"from slide {section.slide}"] if section.slide else []
    return call("item", title, shown, *_private(section), tags=tags)
