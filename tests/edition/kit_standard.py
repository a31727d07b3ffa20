"""What docs/kits.md asks of a good kit, where that can be counted."""

from itertools import accumulate

from coursetools.kits.model import elements, images


def _words(node):
    """Without a figure's alt text."""
    found = list(elements(node))
    alt = [inner for image in found if image["t"] == "Image" for inner in elements(image["c"])]
    count = lambda nodes: sum(  # noqa: E731
        n["t"] == "Math" or (n["t"] == "Str" and any(map(str.isalnum, n["c"]))) for n in nodes
    )
    return count(found) - count(alt)


def _has(blocks, name):
    return any(node["t"] == "Div" and name in node["c"][0][1] for node in elements(blocks))


def _late_cuts(slides):
    starts = accumulate((slide.minutes for slide in slides), initial=0)
    return sum(s.minutes for s, start in zip(slides, starts, strict=False) if s.cut and start >= 25)


def _least_minutes(slide):
    return {"vote": 5, "board": 8 if slide.longer else 10, "activity": 7}.get(slide.kind, 1)


def shortfalls(kit):
    votes, sheet = [s for s in kit.slides if s.options], [s.blocks for s in kit.sheet]
    places = {[option.right for option in vote.options].index(True) for vote in votes}
    wanted = {
        "two parts": len(kit.parts) == 2,
        "25 to 40 slides": 25 <= len(kit.slides) <= 40,
        "notes on how to prepare": kit.preparation,
        "a worked example in steps": any(slide.steps > 1 for slide in kit.slides),
        "a figure": images([slide.blocks for slide in kit.slides]),
        "right answers in three different places": len(places) >= 3,
        "the key idea on the sheet": _has(sheet, "key-idea"),
        "formulas on the sheet": _has(sheet, "formula"),
        "a figure on the sheet": images(sheet),
        "two problems with room on the sheet": sum(s.number * s.room > 0 for s in kit.sheet) >= 2,
    }
    for number, part in enumerate(kit.parts, 1):
        short = part.meeting(50)
        kinds = [slide.kind for slide in short]
        totals = [sum(slide.minutes for slide in slides) for slides in (short, part.slides)]
        wanted |= {
            f"50 and 75 minutes in part {number}": totals == [50, 75],
            f"two votes in the 50 minutes of part {number}": kinds.count("vote") >= 2,
            f"a board problem in the 50 minutes of part {number}": "board" in kinds,
            f"five minutes to cut, late in the 50 of part {number}": _late_cuts(short) >= 5,
            f"a usual mistake in part {number}": any(slide.mistakes for slide in short),
        }
    for slide in kit.slides:
        shown = _words([slide.blocks, [option.text for option in slide.options]])
        wanted |= {
            f"more minutes on slide {slide.number}": slide.minutes >= _least_minutes(slide),
            f"notes on slide {slide.number}": slide.notes,
            f"at most 60 words on slide {slide.number}, not {shown}": shown <= 60,
        }
    return [f"needs {what}" for what, is_met in wanted.items() if not is_met]
