"""HTML and XML that a learning system leaves as they are."""

import html
import io
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString
from bs4.formatter import HTMLFormatter

from coursetools.problems.model import Figure
from coursetools.source import one_line
from coursetools.store import digest

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# What opens maths, a blank, a Cloze field, a file's address or a smiley, in one system or another.
_ACTIVE = re.compile(r"[\\${]|@(?=@)|_(?=_)|\[(?=\[)|\((?=\w{1,2}\))")
_WORDS = re.compile(r"(\\text\w*\{)([^{}]*)\}")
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
    return BeautifulSoup(io.StringIO(text), "html.parser")  # a short string could pass for a URL


def formula(span: Tag) -> tuple[str, bool]:
    """Its TeX, and whether it is displayed."""
    return one_line(span.text[2:-2]), "display" in span["class"]


def figure_name(figure: Figure) -> str:
    return f"figure-{digest(figure.png)[:12]}.png"


def entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"


def attribute(text: str) -> str:
    return _ACTIVE.sub(entity, html.escape(text))


def _for_mathjax(tex: str) -> str:
    r"""Unlike KaTeX, it prints the backslash of \% within \text{…}."""

    def parted(words: re.Match[str]) -> str:
        return words[1] + re.sub(r"\\[%&#_$]", lambda s: f"}}{s[0]}{words[1]}", words[2]) + "}"

    return _WORDS.sub(parted, tex)


def finished(
    text: str, figures: Mapping[str, Figure], folder: str, maths: Callable[[str, bool], str]
) -> str:
    """With its figures in this folder, and its formulas as `maths` writes them. Moodle looks for
    its own syntax in the HTML, and MathJax within each element, so text needs an entity and a span.
    """
    return _finished(text, tuple(figures.items()) if "<img" in text else (), folder, maths)


@lru_cache(maxsize=4096)  # most texts are the same in every variant
def _finished(
    text: str,
    figures: tuple[tuple[str, Figure], ...],
    folder: str,
    maths: Callable[[str, bool], str],
) -> str:
    page = parsed(text)
    for span in page.find_all("span", class_="math"):
        tex, display = formula(span)
        span.replace_with(PreformattedString(maths(_for_mathjax(tex), display)))
    for image in page.find_all("img"):
        figure, alt = dict(figures)[str(image["src"])], attribute(str(image["alt"]))
        size = f'width="{figure.size[0] * 4 / 3:.0f}" style="max-width: 100%; height: auto;"'
        markup = f'<img src="{folder}{figure_name(figure)}" alt="{alt}" {size}>'
        image.replace_with(PreformattedString(markup))
    for tag in page.find_all(list(_STYLES)):
        tag["style"] = f"{_STYLES[tag.name]} {tag.get('style', '')}".strip()
    for cell in page.select("thead th") if "<thead" in text else ():
        cell["scope"] = "col"
    return page.decode(formatter=_Inert(_inert))


def _inert(text: str) -> str:
    return _ACTIVE.sub(lambda found: f"<span>{entity(found)}</span>", html.escape(text, False))


class _Inert(HTMLFormatter):
    def attribute_value(self, value: str) -> str:
        return attribute(value)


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
