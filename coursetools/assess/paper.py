"""A form and its key, as blocks for templates/exam.typ."""

from collections.abc import Iterator
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Decimal

from coursetools.assess.model import Form, Item
from coursetools.assess.sheets import option_name, part_name, points, room
from coursetools.problems.model import Choice, Typed, Variant
from coursetools.reading.tree import Element, words
from coursetools.render.document import Json
from coursetools.render.typesetting import Printed, call
from coursetools.settings import Theme

Blocks = list[Element]


def form_and_key(form: Form, about: Json, theme: Theme) -> tuple[Printed, Printed]:
    pairs = list(zip(form.items, form.variants, strict=True))
    rows = [row for number, pair in enumerate(pairs, 1) for row in _rows(number, *pair)]
    listed = call(
        "answer-list", *(c for row, cells in rows for c in cells), rows=[r for r, _ in rows]
    )
    worked = [_worked(number, *pair) for number, pair in enumerate(pairs, 1)]
    files = {name: f.svg for variant in form.variants for name, f in variant.figures.items()}

    def printed(blocks: Blocks, is_key: bool) -> Printed:
        own = {name: svg for name, svg in files.items() if name in str(blocks)}
        return Printed("exam.typ", about | {"key": is_key}, blocks, theme, own)

    return printed([_questions(pairs)], False), printed([listed, *worked], True)


def _line(*parts: str | list[Element]) -> Blocks:
    inlines = [i for part in parts for i in (words(part) if isinstance(part, str) else part)]
    return [{"t": "Plain", "c": inlines}]


def _box(part: Typed | Choice) -> Element:
    if isinstance(part, Typed):
        return call("answer-line", _line(part.label), precision=part.precision)
    texts = (_line(option.text) for option in part.options)
    return call("options", *texts, names=list(map(option_name, range(len(part.options)))))


def _questions(pairs: list[tuple[Item, Variant]]) -> Element:
    """All at once, so that the template can share out each page's spare room."""
    contents: list[Blocks] = []
    plan = []
    for item, variant in pairs:
        contents.append(variant.stem)
        parts = []
        for index, part in enumerate(variant.parts):
            contents += [part.question, [_box(part)]]
            space = room(item.problem.level) if isinstance(part, Typed) else 0
            parts.append({"name": part_name(variant, index), "room": space})
        plan.append({"points": points(item.points), "parts": parts})
    return call("questions", *contents, plan=plan)


def _figure(value: float | Decimal, places: int, rounding: str = ROUND_HALF_UP) -> str:
    unit = Decimal(1).scaleb(-places)
    rounded = (Decimal(f"{value:.12g}") / unit).to_integral_value(rounding) * unit
    return f"{rounded:z.{places}f}".replace("-", "−")


def accepted(part: Typed) -> str:
    """With one place more than is asked for, since a student may give it."""
    if not part.tolerance:
        return "exactly"
    places = 0 if part.places is None else part.places + 1
    value, reach = (Decimal(f"{number:.12g}") for number in (part.value, part.tolerance))
    low, high = _figure(value - reach, places, ROUND_CEILING), value + reach
    return f"{low} to {_figure(high, places, ROUND_FLOOR)}"


def _wrong(part: Typed, value: float) -> str:
    return _figure(value, 2 * (value % 1 != 0) if part.places is None else part.places)


def _first_sentence(inlines: list[Element]) -> list[Element]:
    ends = (i for i, word in enumerate(inlines, 1) if word["t"] == "Str" and word["c"][-1:] == ".")
    return inlines[: next(ends, None)]


def _right(part: Choice) -> int:
    return [option.right for option in part.options].index(True)


def _rows(number: int, item: Item, variant: Variant) -> Iterator[tuple[Json, list[Blocks]]]:
    """Each part's plain values, and its remarks in full and in brief."""
    for index, part in enumerate(variant.parts):
        row = {"name": f"{number}{part_name(variant, index)}", "first": not index}
        row["points"] = f"{item.points / len(variant.parts):.3g}"
        if isinstance(part, Choice):
            text = _line(part.options[_right(part)].text)
            yield row | {"answer": option_name(_right(part)), "accept": ""}, [text, []]
            continue
        values = [_wrong(part, mistake.value) for mistake in part.mistakes]
        reasons = (_line(_first_sentence(mistake.reason)) for mistake in part.mistakes)
        remarks = [[call("mistakes", *reasons, given=values)], _line("; ".join(values))]
        yield row | {"answer": part.shown.replace("-", "−"), "accept": accepted(part)}, remarks


def _worked(number: int, item: Item, variant: Variant) -> Element:
    parts = []
    for index, part in enumerate(variant.parts):
        if isinstance(part, Choice):
            option = part.options[_right(part)]
            answer = _line(_strong(f"{option_name(_right(part))}."), " ", option.text)
            remarks = _line(option.reason)
        else:
            key = _strong(part.shown.replace("-", "−"))
            answer = _line(part.label, ": ", key, f" ({accepted(part)})")
            values = [f"If {_wrong(part, mistake.value)}:" for mistake in part.mistakes]
            remarks = [call("mistakes", *(_line(m.reason) for m in part.mistakes), given=values)]
        name = part_name(variant, index)
        parts.append(call("answered", part.question, answer, remarks, label=name))
    problem = item.problem
    title = f"{number}. {problem.title}"
    facts = f"{problem.name} · {points(item.points)}"
    return call("worked", [*variant.stem, *parts], variant.solution, title=title, facts=facts)


def _strong(text: str) -> list[Element]:
    return [{"t": "Strong", "c": words(text)}]
