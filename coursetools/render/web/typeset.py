"""KaTeX for a web page.

It goes in last: its markup is several times the size of the lesson, and would slow every step.
Until then each formula is a <course-maths> element that holds the formula as plain text.
"""

import html
import re
from collections.abc import Callable

from bs4 import BeautifulSoup

from coursetools import toolchain
from coursetools.render.web.maths_as_text import maths_as_text
from coursetools.source import Fault, Faults

_NAMED = ["h1", "h2", "h3", "h4", "th", "a", "summary"]  # browsers leave MathML out of their names
_set: dict[tuple[str, bool], dict[str, str]] = {}  # KaTeX's answers; a save alters few formulas


def typeset(page: BeautifulSoup, path: str) -> Callable[[str], str]:
    """Prepare the page's maths, and return what puts KaTeX into the finished page's HTML."""
    tags = page.find_all("course-maths")
    formulas = [(tag.text, tag.has_attr("display")) for tag in tags]
    if new := [formula for formula in dict.fromkeys(formulas) if formula not in _set]:
        request = [{"tex": tex, "display": display} for tex, display in new]
        _set.update(zip(new, toolchain.script("katex.js", request), strict=True))
    finished: list[str] = []
    for tag, result in zip(tags, map(_set.__getitem__, formulas), strict=True):
        if "error" in result:
            message = f"a chunk wrote maths that KaTeX cannot read: {result['error']}"
            raise Faults([Fault(path, 1, message)])
        markup = result["html"]
        words = maths_as_text(markup)
        if tag.find_parent(_NAMED):
            name = f'<span class="visually-hidden">{html.escape(words)}</span>'
            markup = f'<span aria-hidden="true">{markup}</span>{name}'
        tag["tex"], tag["number"], tag.string = tag.text, str(len(finished)), words
        finished.append(markup)
    element = re.compile(r'<course-maths [^>]*?number="(\d+)".*?</course-maths>', re.DOTALL)
    return lambda text: element.sub(lambda match: finished[int(match[1])], text)
