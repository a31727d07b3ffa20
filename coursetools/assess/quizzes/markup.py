"""HTML and XML that a learning system leaves as they are."""

import html
import re
from collections.abc import Callable, Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from bs4 import BeautifulSoup, Tag

from coursetools.problems.model import Figure
from coursetools.source import one_line
from coursetools.store import digest

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# What opens maths, a blank, a Cloze field, a file's address or a smiley, in one system or another.
_ACTIVE = re.compile(r"[\\${]|@(?=@)|_(?=_)|\[(?=\[)|\((?=\w{1,2}\))")
_STYLES = {
    "table": "border-collapse: collapse; margin-bottom: 1em;",
    "th": "border: 1px solid #888; padding: 4px 8px;",
    "td": "border: 1px solid #888; padding: 4px 8px;",
    "blockquote": "border-left: 3px solid #888; padding-left: 1em;",
}


def printable(text: str) -> str:
    """XML cannot hold most control characters."""
    return _UNPRINTABLE.sub(lambda found: " " * found[0].isspace(), text)


def parsed(text: str) -> BeautifulSoup:
    return BeautifulSoup(f"<div>{text}</div>", "html.parser")


def formula(span: Tag) -> tuple[str, bool]:
    """Its TeX, and whether it is displayed."""
    return one_line(span.text[2:-2]), "display" in span["class"]


def figure_name(figure: Figure) -> str:
    return f"figure-{digest(figure.png)[:12]}.png"


def finished(
    text: str, figures: Mapping[str, Figure], folder: str, maths: Callable[[str, bool], str]
) -> str:
    """With its figures in this folder, and its formulas as `maths` writes them. No system looks
    for its own syntax across a tag, so a span keeps such a character as text."""
    page = parsed(text)
    for image in page.select("img"):
        figure = figures[str(image["src"])]
        image["src"], image["width"] = folder + figure_name(figure), f"{figure.size[0] * 4 / 3:.0f}"
        image["style"] = "max-width: 100%; height: auto;"
    for tag in page.select(", ".join(_STYLES)):
        tag["style"] = f"{_STYLES[tag.name]} {tag.get('style', '')}".strip()
    for cell in page.select("thead th"):
        cell["scope"] = "col"
    for string in page.find_all(string=_ACTIVE):
        if not string.find_parent(class_="math"):
            inert = _ACTIVE.sub(r"<span>\g<0></span>", html.escape(string, quote=False))
            string.replace_with(*parsed(inert).contents[0].children)
    for span in page.select("span.math"):
        span.replace_with(*parsed(maths(*formula(span))).contents[0].children)
    return str(page)[len("<div>") : -len("</div>")]


def add(parent: Element, path: str, text: str | None = None, /, **attributes: str) -> Element:
    """Nested elements, such as `a/b`. The last has the text and attributes, and is returned."""
    for name in path.split("/"):
        parent = ElementTree.SubElement(parent, name)
    parent.text = text and printable(text)
    parent.attrib |= {name: printable(value) for name, value in attributes.items()}
    return parent


def as_xml(root: Element) -> bytes:
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True)) + b"\n"
