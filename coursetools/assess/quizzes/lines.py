"""HTML as one line of plain text, which still says what was a table, a list or a listing."""

import re
from collections.abc import Iterable, Mapping

from bs4 import Tag
from bs4.element import PageElement

from coursetools import toolchain
from coursetools.assess.quizzes.markup import formula
from coursetools.render.web.maths_as_text import maths_as_text
from coursetools.source import CourseError

_FORMS = {
    "blockquote": " “%s” ",
    "del": "[struck out: %s]",
    "sub": "_(%s)",
    "sup": "^(%s)",
    "dt": " %s: ",
    "table": " Table, row by row: %s ",
    **dict.fromkeys(["p", "div", "br", "hr", "dd", "caption"], " %s "),
}
_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"


def as_lines(pages: list[Tag]) -> list[str]:
    texs = sorted({formula(span)[0] for page in pages for span in page.select("span.math")})
    request = [{"tex": tex, "display": True} for tex in texs]
    formulas = {}
    for tex, result in zip(
        texs, toolchain.script("katex.js", request) if texs else [], strict=True
    ):
        if "error" in result:
            raise CourseError(f"KaTeX cannot read {tex}: {result['error']}")
        formulas[tex] = maths_as_text(result["html"])
    return [_joined(page.children, formulas) for page in pages]


def _joined(nodes: Iterable[PageElement], formulas: Mapping[str, str]) -> str:
    text = "".join(_text(node, formulas) for node in nodes)
    return re.sub("[ \t\n\u2028\u2029]+", " ", text).strip(" ")


def _text(node: PageElement, formulas: Mapping[str, str]) -> str:
    if not isinstance(node, Tag):
        return str(node)
    if "math" in node.get_attribute_list("class"):
        tex, display = formula(node)
        return (" %s " if display else "%s") % formulas[tex]
    inner = (_joined(tag.children, formulas) for tag in node.find_all(recursive=False))
    match node.name:
        case "img":
            return f" [A figure, in words: {node['alt']}] "
        case "pre":  # no-break spaces keep its indents
            lines = re.sub("(?m)^ | (?= )", "\xa0", node.text.expandtabs(4)).split("\n")
            return "".join(f" [Line {n}: {line}] " for n, line in enumerate(lines, 1))
        case "ul":
            return "".join(f" • {item} " for item in inner)
        case "ol":
            items = enumerate(inner, int(str(node.get("start", "1"))))
            return "".join(f" ({_numeral(n, str(node.get('type')))}) {item} " for n, item in items)
        case "tr":
            return f" [{' | '.join(inner)}] "
        case name if name in _FORMS:
            return _FORMS[name] % _joined(node.children, formulas)
    text = "".join(_text(child, formulas) for child in node.children)
    return f"{text} ({node['href']})" if node.get("href", text) != text else text


def _numeral(number: int, kind: str) -> str:
    names = {"a": list("abcdefghijklmnopqrstuvwxyz"), "i": _NUMERALS.split()}.get(kind.lower(), [])
    name = names[number - 1] if 0 < number <= len(names) else str(number)
    return name.upper() if kind.isupper() else name
