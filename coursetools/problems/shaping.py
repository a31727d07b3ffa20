"""Turn one problem's tree into its shape, with a slot wherever a variant has something to say."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from coursetools.problems.model import IF, TEXT, WORDS, Choice, Mistake, Option, Typed, Variant
from coursetools.problems.recipe import (
    RIGHT,
    WRONG,
    ChoiceRule,
    Condition,
    NumberRule,
    Picture,
    Slot,
    Text,
    Zone,
)
from coursetools.reading import items as it
from coursetools.reading.marks import split_marks
from coursetools.reading.tree import Element
from coursetools.source import Faults, Span, one_line

CHUNK = "Chunk"
_BOXES, _AFTER = ("answer", "choices"), ("hint", "solution")
_VERDICTS = {"Right.": True, "Correct.": True, "No.": False, "Wrong.": False}
_ASKED = Zone(asked=True)
_ANSWER = (
    r"write a label, a colon and the key, like `The SE, in grams: \q{?.??}{SE}`; then, if you "
    "like, a list of mistakes"
)
_KEY = r"write the key as \q{?}{…} for a count, or like \q{?.??}{…}; for a percentage, say so in the label, and multiply by 100"  # noqa: E501
_NO_ATTRIBUTES: list[Any] = ["", [], []]


def _class(block: Element) -> str:
    return str("".join(block["c"][0][1][:1])) if block["t"] == "Div" else ""


class Shaper:
    def __init__(self, items: list[it.Item]) -> None:
        """`items` are the problem's, from its heading on. They know where things stand."""
        self._maths = [item.span for item in items if isinstance(item, it.Maths)]
        self._blocks = [item for item in items if isinstance(item, it.Open) and item.on_web]
        self.heading = self._last = self._blocks.pop(0).span
        self.chunks: list[it.Chunk] = []
        self.slots: list[Slot] = []
        self.rules: list[NumberRule | ChoiceRule] = []

    def shape(self, blocks: list[Element]) -> Variant:
        stem: list[Element] = []
        lead: list[Element] = []
        parts: list[Typed | Choice] = []
        after: dict[str, list[Element]] = {}
        for block in blocks:
            if (name := _class(block)) in _AFTER and name not in after and not lead:
                self._fence(block)
                after[name] = self._shaped(block["c"][1], Zone())
            elif after and name not in _AFTER:
                raise self._fault(
                    "the hint and the solution end a problem; move what follows them, or open "
                    "the next problem with ##"
                )
            elif name in _BOXES:
                if not parts:  # the paragraph just before a box is its question
                    cut = len(lead) - [block["t"] for block in lead[-1:]].count("Para")
                    stem, lead = lead[:cut], lead[cut:]
                parts.append((self._typed if name == "answer" else self._choice)(block, lead))
                lead = []
            else:
                lead += self._shaped([block], _ASKED)
        missing = [name for name in _AFTER if not after.get(name)]
        if missing or not parts:
            lacks = f"::: {missing[0]}" if parts else "::: answer or ::: choices"
            raise Faults([self.heading.fault(f"give this problem a {lacks} block")])
        return Variant(stem, tuple(parts), after["hint"], after["solution"], {})

    def _fault(self, message: str) -> Faults:
        return Faults([self._last.fault(message)])

    def _place(self, text: str, past: bool = False) -> Span:
        """This text, where it next stands in the source; failing that, at the last place."""
        source, last = self._last.source, self._last.offsets[0]
        start = source.text.find(text.strip().partition("\n")[0].strip(), last + past)
        maths = next((m for m in self._maths if m.text == text and m.offsets[0] > last), None)
        offsets = maths.offsets if maths else [start if start >= 0 else last] * (len(text) + 1)
        self._last = Span(source, text, offsets)
        return self._last

    def _fence(self, block: Element, *known: str) -> dict[str, str]:
        _, classes, pairs = block["c"][0]
        opened = next((o for o in self._blocks if list(o.classes) == classes), None)
        if opened:
            self._blocks.remove(opened)
            self._last = opened.span
        if unknown := [*classes[1:], *(key for key, _ in pairs if key not in known)]:
            takes = " and ".join(f"`{key}=`" for key in known) or "nothing"
            raise self._fault(f"this block has no `{unknown[0]}`; it takes {takes}")
        return dict(pairs)

    def _code(self, text: str) -> Span:
        return Span(self._last.source, one_line(text), [self._last.offsets[0]] * (len(text) + 1))

    def _slot(self, slot: Slot) -> int:
        self.slots.append(slot)
        return len(self.slots) - 1

    def _text(self, text: str, zone: Zone, maths: bool = False, display: bool = False) -> int:
        place = self._place(text)
        parts = tuple(p.text if isinstance(p, Span) else p for p in split_marks(place))
        return self._slot(Text(zone, place, parts, maths, display))

    def _when(self, code: str, content: list[Element], zone: Zone) -> Element:
        slot = self._slot(Condition(zone, self._code(code)))
        inside = replace(zone, guards=(*zone.guards, slot))
        return {"t": IF, "c": [slot, self._shaped(content, inside)]}

    def _shaped(self, node: Any, zone: Zone) -> Any:
        if not isinstance(node, list):
            return node
        return [
            made
            for inner in node
            for made in (
                self._element(inner, zone)
                if isinstance(inner, dict)
                else [self._shaped(inner, zone)]
            )
        ]

    def _element(self, node: Element, zone: Zone) -> Iterator[Element]:
        match node.get("t"), node.get("c"):
            case _, it.Chunk() as chunk:
                yield from self._chunk(chunk, zone)
            case "Math", [kind, tex]:
                slot = self._text(tex, zone, True, kind["t"] == "DisplayMath")
                yield node | {"c": [kind, {"t": TEXT, "c": slot}]}
            case "RawInline", [_, text]:
                yield {"t": WORDS, "c": self._text(text, zone)}
            case "RawBlock", [_, text]:
                yield {"t": "Plain", "c": [{"t": WORDS, "c": self._text(text, zone)}]}
            case "Code" | "CodeBlock", [[_, classes, _], text]:
                yield node | {"c": [["", classes, []], {"t": TEXT, "c": self._text(text, zone)}]}
            case "BlockQuote", content:
                yield node | {"c": self._shaped(content, replace(zone, claimed=True))}
            case "Div" | "Span", [[_, [], [["if", code]]], content]:
                self._place("if=", past=True)
                yield self._when(code, content, zone)
            case "Div" | "Span", [[_, ["fact"], []], content]:
                yield from self._shaped(content, zone)
            case "Div" | "Span" | "Note" | "Header", _:
                self._fence(node, *dict(node["c"][0][2])) if node["t"] == "Div" else None
                raise self._fault(
                    "a problem has its question with `answer` or `choices` blocks, then one "
                    '`hint` and one `solution`; within those, only `{if="…"}` and no footnotes'
                )
            case _, list(content):
                yield node | {"c": self._shaped(content, zone)}
            case _:
                yield node

    def _chunk(self, chunk: it.Chunk, zone: Zone) -> Iterator[Element]:
        self._last = chunk.span
        if not (alt := chunk.options.get("fig-alt").text):
            if zone.guards or not zone.asked:
                raise self._fault("move this code to the problem's top; a figure needs `fig-alt`")
            self.chunks.append(chunk)
            return
        described = [{"t": WORDS, "c": self._text(alt, zone)}]
        target = [{"t": TEXT, "c": self._slot(Picture(zone, chunk))}, ""]
        image = {"t": "Image", "c": [_NO_ATTRIBUTES, described, target]}
        yield {"t": "Plain", "c": [image]}

    def _inlines(self, blocks: list[Element]) -> list[Element]:
        match blocks:
            case [{"t": "Plain" | "Para", "c": inlines}]:
                return list(inlines)
            case [{"t": "RawBlock", "c": raw}, *rest]:  # a mark that opens an item
                after = [{"t": "Space"}, *self._inlines(rest)] if rest else []
                return [{"t": "RawInline", "c": raw}, *after]
        raise self._fault("keep each option, reason and mistake to one paragraph")

    def _typed(self, block: Element, question: list[Element]) -> Typed:
        given = self._fence(block, "again", "within")
        if not given.get("again", "").strip():
            raise self._fault(
                'give a second route to this key, with no coursestats: {.answer again="s / n**0.5"}'
            )
        again, within = self._code(given["again"]), given.get("within")
        reach = self._code(within) if within else None
        match block["c"][1]:
            case [
                {"t": "Para" | "Plain", "c": [*label, last, _, {"t": "RawInline", "c": [_, tex]}]},
                *rest,
            ] if (
                last["t"] == "Str"
                and last["c"].endswith(":")
                and [b["t"] for b in rest] in ([], ["BulletList"])
            ):
                label = self._shaped([*label, last | {"c": last["c"][:-1]}], _ASKED)
            case _:
                raise self._fault(_ANSWER)
        key = next(split_marks(self._place(tex)))
        if not (isinstance(key, it.Quote) and re.fullmatch(r"\?(\.\?*)?", key.shown.text)):
            raise self._fault(_KEY)
        places = None if key.shown.text == "?" else len(key.shown.text) - 2
        codes, mistakes = [], []
        for index, item in enumerate(rest[0]["c"] if rest else []):
            match self._inlines(item):
                case [{"t": "Code", "c": [_, code]}, {"t": "Space" | "SoftBreak"}, *reason]:
                    codes.append(self._place(code))
                    made = f"{WRONG}[{len(self.rules)}][{index}] is not None"
                    mistakes.append(Mistake([self._when(made, reason, Zone())]))
                case _:
                    raise self._fault("write each mistake as - `its value` and what to tell them")
        self.rules.append(NumberRule(key, places, again, reach, tuple(codes)))
        return Typed(question, label, tuple(mistakes), places)

    def _choice(self, block: Element, question: list[Element]) -> Choice:
        given = self._fence(block, "key", "order")
        place, key = self._last, self._code(given["key"]) if "key" in given else None
        if given.get("order", "fixed") != "fixed" or len(block["c"][1]) > 1:
            raise self._fault("write one list of options; `order=fixed` keeps their order")
        options, verdicts, ticked = [], [], []
        for index, (first, *below) in enumerate(block["c"][1][0]["c"]):
            tick, _, *text = self._inlines([first])
            ticked += [index] if tick["c"] == "☒" else []
            text = self._shaped(text, Zone(asked=True, claimed=True))
            if [b["t"] for b in below] != ["BulletList"]:
                raise self._fault("put each option's reason under it, as an indented `- ` line")
            reasons: dict[bool | None, list[Element]] = {}
            for item in below[0]["c"]:
                inlines = self._inlines(item)
                verdict = _VERDICTS.get(str(inlines[0].get("c")))
                if verdict in reasons or (reasons and None in {verdict, *reasons}):
                    raise self._fault('an option has one reason, or a "Right." and a "No." one')
                is_so = f"({RIGHT}[{len(self.rules)}] == {index}) == {verdict}"
                reasons[verdict] = (
                    self._shaped(inlines, Zone())
                    if verdict is None
                    else [self._when(is_so, inlines[2:], Zone())]
                )
            if None in reasons and not key:
                raise self._fault('open each reason with "Right." or "No.", or give a `key=`')
            verdicts.append(frozenset({True, False} if None in reasons else map(bool, reasons)))
            options.append(Option(text, [inline for part in reasons.values() for inline in part]))
        if len(ticked) > 1 or not (ticked or key) or len(options) < 2:
            raise Faults([place.fault("give two or more options, and tick one or give a `key=`")])
        right = ticked[0] if ticked else None
        self.rules.append(ChoiceRule(place, key, right, tuple(verdicts), "order" not in given))
        return Choice(question, tuple(options))
