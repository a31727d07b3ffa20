"""A kit's slides as reveal.js takes them. Whatever of the instructor's is in the kit is shown."""

import gzip
import json
import mimetypes
from base64 import b64encode
from collections.abc import Iterator, Mapping
from html import escape
from pathlib import PurePosixPath
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag

from coursetools import toolchain
from coursetools.kits.model import Blocks, Figure, Inlines, Kit, Slide
from coursetools.reading.tree import Element
from coursetools.render.web.typeset import typeset

PIXELS = 96  # to the inch; a slide is 720 high
TAGS = {"vote": "Vote", "board": "At the board", "activity": "Activity"}


def data_url(content: bytes, kind: str | None) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def slides_html(kit: Kit, links: Mapping[str, str], site: str) -> str:
    """`links` go on each part's first slide, and `site` before each address in the site."""
    blocks = [block for slide in kit.slides for block in _slide(kit, slide, links)]
    html = BeautifulSoup(toolchain.script("deck.lua", {"tree": json.dumps(blocks)}), "html.parser")
    for link in html.select("a[href^='/']:not([href^='//'])"):
        path, mark, anchor = str(link["href"]).partition("#")
        link["href"] = site + quote(path) + mark + anchor
    for step in html.select(".slide-body .step"):
        step["class"] = "step fragment"
    for image in html.select("img"):
        _embed(image, kit.figures[str(image["src"])])
    return typeset(html, kit.path)(str(html))


def _raw(html: str) -> Element:
    return {"t": "RawBlock", "c": ["html", html]}


def _within(tag: str, blocks: Blocks) -> Blocks:
    return [_raw(f"<{tag}>"), *blocks, _raw(f"</{tag.split()[0]}>")]


def _line(tag: str, inlines: Inlines) -> Blocks:
    return _within(tag, [{"t": "Plain", "c": inlines}])


def _anchor(text: str, to: str) -> str:
    """A PDF is saved under the name that `saved_as` in filters/course.lua gives it."""
    path = PurePosixPath(to)
    kind = {"slides": "slides", "worksheets": "class-sheet"}.get(path.parts[0])
    saved = f' download="{escape(path.stem)}-{kind}.pdf"' if kind else ""
    return f'<a href="/{escape(to)}"{saved}>{text}</a>'


def _slide(kit: Kit, slide: Slide, links: Mapping[str, str]) -> Blocks:
    body, tag = list(slide.blocks), TAGS.get(slide.kind, "")
    if slide.kind == "title":
        anchors = " ".join(_anchor(text, to) for text, to in links.items())
        top = [*_line('p class="place"', kit.place(slide)), *_line("h1", slide.headline)]
        body.append(_raw(f'<p class="links">{anchors}</p>'))
    else:
        top = _headline(tag, slide.headline)
    options = [
        block
        for option in slide.options
        for block in _line("li" + ' class="fragment custom"' * option.right, option.text)
    ]
    body += _within('ol class="options" type="A"', options) if options else []
    notes = list(_notes(slide))

    def section(name: str, content: Blocks) -> Blocks:
        footer = f"<footer><span>{escape(kit.foot(slide))}</span> {slide.number}</footer>"
        spoken = _within('aside class="notes"', notes) if notes else []
        classes = f"is-{slide.kind}" + " longer" * slide.longer
        opening = f'section id="{escape(name)}" class="{classes}"'
        return _within(
            opening, [*_within('div class="slide-body"', content), _raw(footer), *spoken]
        )

    found = section(slide.id, top + body)
    if slide.solution:
        found += section(
            f"{slide.id}--solution", _headline("Solution", slide.headline) + slide.solution
        )
    return found


def _headline(tag: str, headline: Inlines) -> Blocks:
    label = {"t": "RawInline", "c": ["html", f'<span class="tag">{tag}</span> ']}
    return _line("h2", [label, *headline] if tag else headline)


def _notes(slide: Slide) -> Iterator[Element]:
    if slide.minutes:
        yield _raw(f"<p><b>{slide.minutes:g} min{'; cut this if late' * slide.cut}</b></p>")
    yield from slide.notes
    for place, option in enumerate(slide.options):
        if option.reason:
            lead = f"<b>{chr(ord('A') + place)}: {'right' if option.right else 'no'}</b>"
            yield from [_raw(lead), *option.reason]
    for mistake in slide.mistakes:
        yield from [_raw("<b>Watch for</b>"), *mistake]
    yield from [_raw("<b>Solution</b>"), *slide.solution] if slide.solution else ()


def _embed(image: Tag, figure: Figure) -> None:
    image["src"] = data_url(figure.content, mimetypes.guess_type(str(image["src"]))[0])
    if figure.width:
        image["width"], image["height"] = (
            f"{inches * PIXELS:.0f}" for inches in (figure.width, figure.height)
        )
    if figure.frames and image.parent:
        packed = data_url(gzip.compress(figure.frames.encode(), mtime=0), "application/gzip")
        explorer = image.parent if image.parent.name == "p" else image.wrap(Tag(name="p"))
        explorer.name = "div"
        explorer.attrs = {"class": "explorer", "data-frames": packed, "data-prevent-swipe": ""}
        image.wrap(Tag(name="figure"))
