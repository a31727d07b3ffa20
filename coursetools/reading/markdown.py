"""Walk Pandoc's AST of some Markdown, and list its items."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from coursetools import limits
from coursetools.reading import hiding
from coursetools.reading import items as it
from coursetools.reading.cursor import Cursor
from coursetools.reading.macros import Macros, as_rows, is_display
from coursetools.reading.magics import without_magics
from coursetools.reading.marks import MALFORMED, MARK, split_marks
from coursetools.reading.pandoc import CHUNK_FENCE, SHORTCODE, as_typed, parse
from coursetools.reading.tree import INLINE, element
from coursetools.reading.yamlfile import Node, read_yaml
from coursetools.source import Fault, Faults, Span

_LABEL = re.compile(r"\{#((?:eq|tbl)-[\w-]+)[^}]*\}")
_CHECK = re.compile(
    r"""(?:\s*(?:\$\$|\\\])[ \t]*|(?:\$|\\\))\]?|[ \t]*)\{[^{}]*?\bcheck="?([\w.-]+)"""
)
_ATTRIBUTES = r"""(\{(?:"[^"]*"|'[^']*'|[^}])*\})?"""
_AFTER_LINK_TEXT = r"[^\]\w]*\](\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\])?" + _ATTRIBUTES
SHOWN_OPTIONS = ("fig-cap", "fig-subcap", "tbl-cap", "tbl-subcap", "lst-cap", "code-summary")
_PLAIN_ARGUMENT = re.compile(r"\b(axis|ddof)=[01]\b")
_LOCATOR = re.compile(
    r"\b(chapters?|class(es)?|sections?|pp?\.)(( and| to|,)?\s\d[\d.–-]*[a-z]?)+", re.IGNORECASE
)
_ANSWER = re.compile(r":\s+\\q\{[-−]?[\d,]*\.?\d+(/\d+|\\%)?\}\{.*\}\s*$", re.DOTALL)
_INLINE_CODE = re.compile(r"\{(python|r|julia|ojs)\}\s+")
_VIDEO = re.compile(r"""\{\{<\s+video\s+(?:"([^"]+)"|(?![\w-]+=)'?([^\s'>]+))""")
_HOW_TO_HIDE = "to keep it from readers, put it in a ::: content-hidden block"
_STYLED = {"Emph", "Strong", "Underline", "Strikeout", "SmallCaps"}


@dataclass
class Above:
    """What a page has had so far, in all its files."""

    macros: Macros = field(default_factory=Macros)
    inline_code: Iterator[int] = field(default_factory=count)
    is_fragment: bool = False  # Quarto reads such text for itself


def read(body: Span, blocks: list[Any], above: Above) -> Iterator[it.Item]:
    """The items of a page's parsed body, with its captions still as fragments.

    `blocks` is changed as it is read, to hold the very maths that the items hold.
    """
    return Walker(Cursor(body.source, body.offsets[0]), above).blocks(blocks)


def expand(documents: Sequence[Sequence[it.Item]]) -> list[list[it.Item]]:
    """Replace each fragment by its items, with one call to Pandoc for all the documents."""
    nodes = [i.node for items in documents for i in items if isinstance(i, it.Fragment)]
    parsed = iter(parse([Span(n.place.source, n.text, n.place.offsets) for n in nodes]))
    return [
        [
            inner
            for item in items
            for inner in (
                _fragment(item, next(parsed)) if isinstance(item, it.Fragment) else [item]
            )
        ]
        for items in documents
    ]


def _fragment(fragment: it.Fragment, blocks: list[Any]) -> Iterator[it.Item]:
    place = fragment.node.place
    items = list(read(place, blocks, Above(fragment.macros.copy(), is_fragment=True)))
    for item in expand([items])[0]:
        if fragment.plain and isinstance(item, it.Maths):
            yield item.span.fault("alt text cannot show maths; say it in words")
        elif isinstance(item, it.Hidden):
            yield item.span.fault("nothing can be hidden here; this text would be published")
        elif isinstance(item, it.Inline):
            yield item.span.fault(
                r"inline code prints as its source here; type the value in \q{…}{…}"
            )
        else:
            yield item


def _words(node: Any) -> str:
    """Roughly the source of some AST, enough to search for."""
    if isinstance(node, list):
        return " ".join(map(_words, node))
    if isinstance(node, dict) and node.get("t") in ("Math", "RawInline", "Code"):
        return str(node["c"][1])
    return _words(node.get("c")) if isinstance(node, dict) else str(node or "")


def _is_tex(raw: Any) -> bool:
    return raw["c"][0] in ("tex", "latex")


def _are_choices(blocks: list[Any]) -> bool:
    lists = [block["c"] for block in blocks if block["t"] == "BulletList"]
    return len(lists) == 1 and all(
        len(option) > 1 and _words(option[0]).startswith(("☐", "☒")) for option in lists[0]
    )


def _are_answers(blocks: list[Any]) -> bool:
    return [block["t"] for block in blocks] == ["BulletList"] and all(
        len(answer) == 1 and _ANSWER.search(_words(answer)) for answer in blocks[0]["c"]
    )


class Walker:
    def __init__(self, cursor: Cursor, above: Above) -> None:
        self.cursor, self.above = cursor, above

    def blocks(self, blocks: list[Any]) -> Iterator[it.Item]:
        levels: list[int] = []
        for block in blocks:
            if block["t"] == "RawBlock" and _is_tex(block):
                yield from self._tex_block(block)
                continue
            if block["t"] != "Header":
                yield from self._block(block["t"], block.get("c"))
                continue
            level, attributes, content = block["c"]
            while levels and levels[-1] >= level:
                levels.pop()
                yield it.Close()
            levels.append(level)
            text = list(self._inlines(content))
            rest = self.cursor.skip(r".*")
            shown = hiding.on_web(attributes[1], dict(attributes[2]))
            pairs = tuple(map(tuple, attributes[2]))
            yield it.Open(rest, (it.SECTION,), shown, pairs, heading=(level, tuple(attributes[1])))
            yield from (it.Anchor(rest, attributes[0]), *text)
            yield from _hiding(attributes, rest, whole=True)
        yield from (it.Close() for _ in levels)

    def _block(self, kind: str, content: Any) -> Iterator[it.Item]:
        match kind:
            case "Para" | "Plain":
                yield from self._inlines(content)
            case "LineBlock":
                for line in content:
                    yield from self._inlines(line)
            case "BlockQuote":
                yield from self.blocks(content)
            case "BulletList":
                for entry in content:
                    yield from self.blocks(entry)
            case "OrderedList":
                for entry in content[1]:
                    self.cursor.skip(r"\W*\w+[.)]")
                    yield from self.blocks(entry)
            case "DefinitionList":
                for term, definitions in content:
                    yield from self._inlines(term)
                    for definition in definitions:
                        yield from self.blocks(definition)
            case "Div":
                fence = self.cursor.skip(r":::+[ \t]*[^\s:].*|<div\b[^>]*>", search=True)
                _, classes, pairs = content[0]
                shown = hiding.on_web(classes, dict(pairs))
                yield it.Open(fence, tuple(classes), shown, tuple(map(tuple, pairs)))
                yield from self._attributes(content[0], fence)
                if "choices" in content[0][1] and not _are_choices(content[1]):
                    yield fence.fault(
                        "write one list of options, `- [x]` or `- [ ]`, each with its reason "
                        "indented under it"
                    )
                if "answers" in content[0][1] and not _are_answers(content[1]):
                    yield fence.fault(
                        r"write one list, each item a label, a colon and one number: "
                        r"- The ratio: \q{1.5}{…}"
                    )
                yield from self.blocks(content[1])
                yield it.Close()
            case "Figure":  # its caption repeats the text of the image inside
                yield from self.blocks(content[2])
                match content[2]:
                    case [{"c": [{"t": "Image", "c": [_, [_, *_] as caption, _]}]}]:
                        content[1][1] = [{"t": "Plain", "c": caption}]
                yield from self._attributes(content[0], self.cursor.skip(""))
            case "Table":
                yield from self._table(content)
            case "CodeBlock":
                ahead = Cursor(self.cursor.source, self.cursor.position)
                yield from _hiding(content[0], ahead.skip(r"```|~~~", search=True))
                yield from self._code(dict(content[0][2]).get("engine"), content[1])
            case "RawBlock":
                yield from self._raw(*content)

    def _tex_block(self, block: Any) -> Iterator[it.Item]:
        is_mark = MARK.match(block["c"][1])
        yield from self._tex(block)
        if block["t"] != "RawBlock":
            block |= {"t": "Para", "c": [dict(block)]}
        elif is_mark and self.cursor.skip(r"[ \t]*\n(?=[ \t]*[^\s:*-])").text:
            yield self.cursor.source.fault(
                self.cursor.position - 1,
                r"a \q alone on the first line splits its paragraph; join the next line on",
            )

    def _tex(self, node: Any) -> Iterator[it.Item]:
        """Maths, or TeX outside it, which may hold a display or define macros."""
        kind, typed = node["c"][0], self.cursor.take(as_typed(node["c"][1]))
        if 0 < (blank := len(typed.text) - len(typed.text.lstrip())) < len(typed.text):
            offsets = [*[typed.offsets[blank]] * blank, *typed.offsets[blank:]]
            typed = Span(typed.source, typed.text, offsets)  # a display starts at its first row
        is_maths = node["t"] == "Math"
        try:
            tex = self.above.macros.expand(typed)
        except Faults as error:
            yield from error.faults
            return
        if tex.text != typed.text and not tex.text.strip():
            node |= {"t": "Str", "c": ""}
        elif is_maths or is_display(tex):
            if len(tex.text) > limits.FORMULA_CHARACTERS:
                message = f"this maths has over {limits.FORMULA_CHARACTERS:,} characters; split it"
                raise Faults([typed.fault(message)])
            tex, display = as_rows(tex), not is_maths or kind["t"] == "DisplayMath"
            node |= {"t": "Math", "c": [kind if is_maths else {"t": "DisplayMath"}, tex.text]}
            read_again = self.above.is_fragment and typed.text != tex.text
            check = _CHECK.match(self.cursor.source.text, self.cursor.position)
            yield it.Maths(
                tex, display, typed.text if read_again else "", check[1] if check else ""
            )
        else:
            for part in split_marks(typed) if kind == "tex" else [typed]:
                if isinstance(part, it.Quote) or part.text.strip():
                    yield part if isinstance(part, it.Quote) else it.Raw(part, kind)

    def _table(self, content: Any) -> Iterator[it.Item]:
        _, (_, caption), _, head, bodies, foot = content
        before = bool(caption and self.cursor.skip(r"\s*(Table)?:(?!:)").text)
        if before:
            yield from self.blocks(caption)
        for _, cells in [*head[1], *(row for b in bodies for row in b[2] + b[3]), *foot[1]]:
            start, ends = self.cursor.position, []
            tall = any(len(cell[4]) > 1 or "SoftBreak" in str(cell[4]) for cell in cells)
            for cell in cells:  # the lines of tall cells are interleaved in the source
                self.cursor.position = start if tall else self.cursor.position
                yield from self.blocks(cell[4])
                ends.append(self.cursor.position)
            self.cursor.position = max(ends, default=start)
        if caption and not before:
            yield from self.blocks(caption)

    def _code(self, engine: str | None, text: str) -> Iterator[it.Item]:
        opening = r"[\s:>*+-]*(```|~~~).*\n" if engine is None else CHUNK_FENCE.pattern + r"\n"
        fence = self.cursor.skip(opening, search=engine is not None)
        code = self.cursor.take(as_typed(text))
        if fence.text:
            self.cursor.skip(r"[\s>]*(`{3,}|~{3,})")
        if engine is None:
            yield it.Prose(code)
        elif engine != "python":
            yield fence[len(fence.text) - 2 :].fault(
                "only ```{python} chunks are run and checked; put options on #| lines"
            )
        else:
            yield from _chunk(code, self.above.macros.copy())

    def _raw(self, raw_format: str, text: str) -> Iterator[it.Item]:
        span = self.cursor.take(as_typed(text))
        if raw_format == SHORTCODE:
            name, *arguments = (word.strip("\"'") for word in text.split()[1:-1] or [""])
            yield it.Shortcode(span, name, tuple(arguments))
            if name == "video" and (address := _VIDEO.match(span.text)):
                link = span.group(address, address.lastindex or 0)
                yield it.Link(link, embedded=not link.text.startswith(("http://", "https://")))
            return
        if span.text.strip():
            yield it.Raw(span, raw_format)
        if raw_format == "html" and text[:4] != "<!--" and (tag := hiding.HIDDEN_TAG.search(text)):
            yield span.group(tag).fault(f"a browser only hides this from view; {_HOW_TO_HIDE}")

    def _attributes(self, attributes: Any, place: Span) -> Iterator[it.Item]:
        name, _, pairs = attributes
        if name:
            yield it.Anchor(place, name)
        yield from _hiding(attributes, place)
        for key, value in pairs:
            if key in ("title", "name", "fig-alt", "alt", "fig-cap", "tbl-cap"):
                start = max(place.text.find(f"{key}="), 0) + len(key)
                value = re.sub(r"(?<!\\)%", r"\\%", value)  # Pandoc has unescaped it
                node = Node(place[start:], text=value)
                yield it.Fragment(node, key.endswith("alt"), self.above.macros.copy())

    def _inlines(self, inlines: list[Any]) -> Iterator[it.Item]:
        run: list[Span] = []
        for part in self._parts(inlines):
            if isinstance(part, Span):
                run.append(part)
            else:
                yield from _prose(run)
                run = []
                yield part
        yield from _prose(run)

    def _parts(self, inlines: list[Any]) -> Iterator[Span | it.Item]:
        for inline in inlines:
            kind, content = inline["t"], inline.get("c")
            if kind == "Str":
                yield self.cursor.take(content)
            elif kind in ("Space", "SoftBreak", "LineBreak"):
                yield self.cursor.take(" ")
            elif kind in _STYLED:
                yield from self._parts(content)
            elif kind == "Quoted":
                yield self.cursor.take('"')
                yield from self._parts(content[1])
                yield self.cursor.take('"')
            elif kind in ("Superscript", "Subscript"):
                yield from self._inlines(content)
            elif kind == "Math" or (kind == "RawInline" and _is_tex(inline)):
                yield from self._tex(inline)
            elif kind == "Code" and (engine := _INLINE_CODE.match(content[1])):
                expression = self.cursor.take(content[1])[engine.end() :]
                if engine[1] != "python":
                    yield expression.fault("only `{python} …` is run; write this in Python")
                    continue
                number = next(self.above.inline_code)
                inline |= element("Span", INLINE, {"number": str(number)}, [])
                yield it.Inline(expression, number)
            elif kind == "Code":
                code = self.cursor.take(content[1])
                yield from _hiding(content[0], code)
                text = _PLAIN_ARGUMENT.sub(lambda match: " " * len(match[0]), code.text)
                yield it.Prose(Span(code.source, text, code.offsets), code=code.text)
            elif kind == "RawInline":
                yield from self._raw(*content)
            elif kind == "Note":
                self.cursor.skip(r"\W*\[\^[^\]]*\]")
                cursor = self.cursor.elsewhere(_words(content))
                yield from Walker(cursor, self.above).blocks(content)
            elif kind == "Cite":
                yield from self._citations(content[0])
            elif kind in ("Link", "Image", "Span"):
                yield from self._link(kind, content)

    def _citations(self, citations: list[Any]) -> Iterator[it.Item]:
        for citation in citations:
            yield from self._inlines(citation["citationPrefix"])
            yield it.Citation(self.cursor.take(citation["citationId"]))
            for item in self._inlines(citation["citationSuffix"]):
                if isinstance(item, it.Prose):  # "chapter 3" names a place; it is no result
                    text = _LOCATOR.sub(lambda match: " " * len(match[0]), item.span.text)
                    item = it.Prose(Span(item.span.source, text, item.span.offsets))
                yield item

    def _link(self, kind: str, content: Any) -> Iterator[Span | it.Item]:
        on_web = hiding.on_web(content[0][1], dict(content[0][2]))
        if not (shown := on_web and not hiding.is_conditional(content[0][1])):
            yield it.Open(self.cursor.skip(""), (), on_web, tuple(map(tuple, content[0][2])))
        if fact := "fact" in content[0][1]:
            yield it.Open(self.cursor.skip(""), ("fact",))
        text = list(self._parts(content[1]))
        if "uri" not in content[0][1]:  # a bare address has digits, but no numbers
            yield from text
        yield from [it.Close()] if fact else ()
        rest = self.cursor.skip(_AFTER_LINK_TEXT)
        rest = rest[max(rest.text.find("]"), 0) :]
        if kind != "Span":
            target = Span(rest.source, content[2][0], rest.offsets[:1])
            yield it.Link(target, embedded=kind == "Image", is_image=kind == "Image")
        described = any(v.strip() for key, v in content[0][2] if key in ("fig-alt", "alt"))
        if kind == "Image" and not (content[1] or described):
            yield rest.fault(
                'this image has no alt text; say what it shows: ![](…){fig-alt="A bar chart of …"}'
            )
        yield from self._attributes(content[0], rest)
        yield from () if shown else [it.Close()]


def _hiding(attributes: Any, place: Span, whole: bool = False) -> Iterator[it.Item]:
    """`whole` is for a heading, which is hidden with its section, from all readers or none."""
    classes, pairs = attributes[1], dict(attributes[2])
    if word := hiding.near_miss(classes, pairs):
        yield place.fault(f"`{word}` hides nothing, so this would be published; {_HOW_TO_HIDE}")
    elif hiding.hides(classes, pairs) or hiding.is_conditional(classes):
        yield it.Hidden(place)
        if whole and not hiding.hides(classes, pairs):
            yield place.fault("a heading takes no condition; put the section in a ::: block")


def _prose(run: list[Span]) -> Iterator[it.Item]:
    """Join neighbouring words, and pick out the labels of equations and tables among them."""
    if not run:
        return
    offsets = [offset for span in run for offset in span.offsets[: len(span.text)]]
    whole = Span(run[0].source, "".join(span.text for span in run), offsets or run[0].offsets)
    done = 0
    for match in _LABEL.finditer(whole.text):
        yield it.Prose(whole[done : match.start()])
        yield it.Anchor(whole.group(match), match[1])
        done = match.end()
    yield it.Prose(whole[done:])
    for match in hiding.LOOSE.finditer(whole.text):
        yield whole.group(match).fault(f"this hides nothing here; {_HOW_TO_HIDE}")
    for match in MARK.finditer(whole.text):
        yield whole.group(match).fault(MALFORMED)


def _chunk(code: Span, macros: Macros) -> Iterator[it.Item | Fault]:
    header = re.match(r"(#[ ]?\|.*(\n|$))*", code.text)
    lines = header[0] if header else ""
    blanked = re.sub(r"(?m)^#[ ]?\|", lambda match: " " * len(match[0]), lines)
    try:
        options = read_yaml(Span(code.source, blanked, code.offsets))
    except Faults as error:
        yield from error.faults
        options = Node(code)
    python, refused = without_magics(code)
    yield from () if options.get("eval").is_false else refused
    yield it.Chunk(python, options, options.get("include").is_false, typed=code.text)
    classes = " ".join(node.text for key, node in options.walk() if key.startswith("class"))
    if hiding.hides(classes.split(), {}) or hiding.near_miss(classes.split(), {}):
        yield code.fault("a class does not hide a chunk; use `#| include: false`")
    if label := options.get("label").text:
        yield it.Anchor(options.get("label").place, label)
    for key in (*SHOWN_OPTIONS, "fig-alt"):
        for node in options.get(key).items or [options.get(key)]:
            if node.text and "\n" in node.place.text.strip():
                yield node.place.fault(
                    f"Quarto garbles a {key} of several lines; put it on one line"
                )
            elif node.text:
                yield it.Fragment(node, key == "fig-alt", macros)
