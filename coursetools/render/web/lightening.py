"""Take from a page's first view what the page does not need, or needs only on use."""

import posixpath
import re
from functools import cache

from bs4 import BeautifulSoup, Tag

from coursetools.paths import TOOL
from coursetools.reading.page import resolve
from coursetools.render.files import Files, read_files
from coursetools.render.web.fonts import TEXT
from coursetools.render.web.used_styles import parsed_sheets, used_styles
from coursetools.store import digest

# The scripts whose needs are known: ours, and those that Quarto gives every page.
_KNOWN = re.compile(r"site_libs/(bootstrap|clipboard|quarto-(html|nav))/[\w./-]+\.js")
_POP_UPS = "[role=doc-noteref], [role=doc-biblioref], .quarto-xref, .code-annotation-anchor"
# Classes that no script spells out, and those of text that a script may bring from another page.
_ALWAYS = re.compile(r"(cell|figure|quarto-(figure|float))\b|(table|tooltip)$")
# Bootstrap's script names every component. These are all that it adds for menus, tabs and tooltips.
_EVERYDAY = b"active collapsed collapsing fade show bs-tooltip-auto tooltip-arrow tooltip-inner"
_OTHER_COMPONENTS = (
    "[data-bs-toggle]:not([data-bs-toggle=collapse], [data-bs-toggle=tab]), "
    "[data-bs-dismiss], .carousel"
)
_QUARTOS_SEARCH = "site_libs/quarto-search/"
_FONT_USERS = {"-italic-": "em, i:not(.bi), cite", "/KaTeX_": "course-maths, .katex"}


def lighten(html: BeautifulSoup, address: str, files: Files) -> None:
    """Change the page, and the files that Quarto gave it, in place."""
    _remove(html, f"script[src*='{_QUARTOS_SEARCH}']")  # search.js takes its place
    for path in [path for path in files if path.startswith(_QUARTOS_SEARCH)]:
        del files[path]
    for name, users in _FONT_USERS.items():
        if not html.select_one(users):
            _remove(html, f"link[rel=preload][href*='{name}']")
    sheets = [content.lower() for path, content in files.items() if path.endswith(".css")]
    for family in {face.family for face in TEXT}:  # the theme may name others
        if not any(family.lower().encode() in sheet for sheet in sheets):
            _remove(html, f"link[data-face*='{family}']")
    scripts = [s for s in html.find_all("script") if "json" not in str(s.get("type"))]
    if all(_is_known(script, address) for script in scripts):  # an author's own may need anything
        _trim_theme(html, address, files, scripts)
        if not html.select_one(_POP_UPS):
            _remove(html, "script[src$='/tippy.umd.min.js'], link[href$='/tippy.css']")
            _remove(html, "script[src$='/popper.min.js']")  # Bootstrap has its own


def _remove(html: BeautifulSoup, selector: str) -> None:
    for tag in (html.head or html).select(selector):
        tag.decompose()


def _is_known(script: Tag, address: str) -> bool:
    path = resolve(address, str(script["src"])) if script.has_attr("src") else ""
    return bool(_KNOWN.fullmatch(path)) or (
        script.get("id") == "quarto-html-after-body"
        or path.replace("assets/", "browser/", 1) in _our_files()
    )


@cache
def _our_files() -> Files:
    return read_files(TOOL, "browser/*.js", "styles/*.scss")


@cache
def _words(content: bytes) -> frozenset[str]:
    return frozenset(re.findall(r"[\w-]+", content.decode()))


def _trim_theme(html: BeautifulSoup, address: str, files: Files, scripts: list[Tag]) -> None:
    """The sheet is named by its content, so pages that need the same rules share one."""
    code = [*_our_files().values(), *(script.text.encode() for script in scripts)]
    everyday = not html.select_one(_OTHER_COMPONENTS)
    for path in {resolve(address, str(script.get("src"))) for script in scripts} & files.keys():
        code.append(_EVERYDAY if everyday and path.endswith("/bootstrap.min.js") else files[path])
    code += [data.text.encode() for data in html.select("body script[type*=json]")]
    words = set[str]().union(*map(_words, code))
    words.update(*(tag.get_attribute_list("class") for tag in html.find_all(class_=True)))
    for link in (html.head or html).select("link#quarto-bootstrap"):
        path = resolve(address, str(link["href"]))
        sheet = used_styles(
            files.pop(path).decode(),
            lambda c: c in words or bool(_ALWAYS.match(c)),
            parsed_sheets(),
        )
        name = f"bootstrap-{digest(sheet)[:16]}.min.css"
        files[posixpath.join(posixpath.dirname(path), name)] = sheet.encode()
        link["href"] = posixpath.join(posixpath.dirname(str(link["href"])), name)
