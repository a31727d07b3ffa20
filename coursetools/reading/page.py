"""Read a whole page: its front matter, its body and the files that it includes."""

import json
import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from coursetools import limits
from coursetools.reading import items as it
from coursetools.reading import markdown
from coursetools.reading.pandoc import CHUNK_FENCE, parse
from coursetools.reading.yamlfile import Node, read_yaml
from coursetools.source import Faults, Source, Span

FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
SHOWN_FIELDS = ("title", "subtitle", "description", "abstract", "pagetitle", "question")
_SWITCHES = ("echo", "eval", "include", "output", "warning")
# The course's folder; or, outside a course, a function that reads what an include names.
Root = Path | Callable[[str, Span], Source]


@dataclass(frozen=True)
class Page:
    path: str
    meta: Node
    items: list[it.Item]
    parsed: list[str]  # Pandoc's tree of each source, as JSON
    sources: list[Source]  # itself, then what it includes

    def shown_items(self) -> Iterator[it.Item]:
        """Those outside the blocks and sections that the web page leaves out."""
        return (item for item, shown in _on_web(self.items) if shown)

    def within(self, classes: Sequence[str]) -> Iterator[tuple[it.Item, bool]]:
        """Each item, and whether it stands in a block that has one of these classes."""
        around: list[bool] = []
        for item in self.items:
            if isinstance(item, it.Open):
                around.append(any(name in classes for name in item.classes))
            yield item, any(around)
            if isinstance(item, it.Close):
                around.pop()

    @property
    def front_matter(self) -> str:
        return self.sources[0].text[
            : len(self.sources[0].text) - len(split(self.sources[0])[1].text)
        ]


@lru_cache(maxsize=512)  # many ask for each page's front matter
def split(source: Source) -> tuple[Node, Span]:
    """A page's front matter and its body."""
    match = FRONT_MATTER.match(source.text)
    if match is None:
        return Node(source.span(0, 0)), source.span()
    return read_yaml(source.span(*match.span(1))), source.span(match.end())


def resolve(page: str, target: str) -> str:
    """The project path that `target` names when it is written on `page`."""
    base = "" if target.startswith("/") else posixpath.dirname(page)
    return posixpath.normpath(posixpath.join(base, target.lstrip("/")))


def turned_off(settings: Sequence[Node]) -> list[str]:
    """Which of the chunks' switches these settings leave false. The nearest come first."""
    places = [
        place
        for node in settings
        for part in (node.get("format", "html"), node)
        for place in (part.get("execute"), part)
    ]
    nearest = {name: value for place in reversed(places) for name, value in place.fields.items()}
    return [name for name in _SWITCHES if name in nearest and nearest[name].is_false]


def read_page(root: Root, source: Source, off: Sequence[str] = ()) -> Page:
    """`off` is what the settings of its folder and its course turn off."""
    meta, body = split(source)
    shown = [it.Fragment(meta.get(key)) for key in SHOWN_FIELDS if meta.get(key).text]
    page = Page(source.path, meta, [], [], [source])
    items = [*shown, *_body(root, body, (source.path,), page, markdown.Above())]
    shared = Node(meta.place, fields=dict.fromkeys(off, Node(meta.place, "false")))
    page.items.extend(with_what_shows(markdown.expand([items])[0], [meta, shared]))
    return page


def _on_web(items: list[it.Item]) -> Iterator[tuple[it.Item, bool]]:
    around: list[bool] = []
    for item in items:
        if isinstance(item, it.Open):
            around.append(item.on_web)
        yield item, all(around)
        if isinstance(item, it.Close):
            around.pop()


def with_what_shows(items: list[it.Item], settings: list[Node]) -> Iterator[it.Item]:
    for item, shown in _on_web(items):
        if isinstance(item, it.Chunk):
            off = set(turned_off([item.options, *settings]))
            inherited = dict.fromkeys(sorted(off - {"echo", "include"}), Node(item.span, "false"))
            item = replace(
                item, options=replace(item.options, fields=inherited | item.options.fields)
            )
            if not shown:
                item = replace(item, shows=it.Shows.NEVER)
            elif "include" in off or {"echo", "output"} <= off:
                item = replace(item, shows=it.Shows.NOTHING)
            elif "echo" in off:
                item = replace(item, shows=it.Shows.OUTPUT)
        yield item


def _body(
    root: Root, body: Span, parents: tuple[str, ...], page: Page, above: markdown.Above
) -> Iterator[it.Item]:
    [blocks], place = parse([body]), len(page.parsed)
    page.parsed.append("")
    for item in markdown.read(body, blocks, above):
        yield from _unseen_chunks(item)
        if not (isinstance(item, it.Shortcode) and item.name == "include"):
            yield item
            continue
        target = " ".join(item.arguments)
        found = root(target, item.span) if callable(root) else _in_course(root, parents[0], target)
        path = found.path if found else resolve(parents[0], target)
        if found is None:
            yield item.span.fault(f"there is no file {path} in the course to include")
        elif path in parents:
            yield item.span.fault(f"{path} includes itself; remove this include")
        else:
            page.sources.append(found)
            _refuse_too_much(page.sources, item.span)
            meta, included = split(page.sources[-1])
            if meta.fields.keys() - set(SHOWN_FIELDS):
                yield item.span.fault(
                    f"{path} has settings in its front matter, such as `draft`, which an include "
                    "ignores; put the shared text in a file of its own"
                )
            yield from _body(root, included, (*parents, path), page, above)
    page.parsed[place] = json.dumps(blocks)


def _in_course(root: Path, page: str, target: str) -> Source | None:
    path = resolve(page, target)
    return None if path.startswith("..") or not (root / path).is_file() else Source.read(root, path)


def _refuse_too_much(sources: list[Source], place: Span) -> None:
    if len(sources) - 1 > limits.INCLUDES:
        raise Faults([place.fault(f"this makes over {limits.INCLUDES} includes on one page")])
    if sum(len(source.text) for source in sources) > limits.PAGE_BYTES:
        raise Faults([place.fault(f"this takes the page over {limits.PAGE_BYTES:,} bytes")])


def _unseen_chunks(item: it.Item) -> Iterator[it.Item]:
    """Quarto finds chunks line by line, so it runs some that are not code blocks to Pandoc."""
    if isinstance(item, it.Raw):
        for fence in CHUNK_FENCE.finditer(item.span.text):
            yield item.span.group(fence, 2).fault(
                "Quarto runs a chunk even inside a comment or raw block; delete it, or take "
                "the braces off {python}"
            )
