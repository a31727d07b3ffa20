"""A page for each formula. Each borrows the frame of the reference's list, so needs no Quarto."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

from coursetools import toolchain
from coursetools.addresses import formula_pages
from coursetools.catalog import FORMULA
from coursetools.formulas.mathml import for_word
from coursetools.formulas.page import Contents
from coursetools.outputs.output import CopiedFiles, Output, Product, Site
from coursetools.outputs.page import Pages
from coursetools.paths import GLOSSARY_PAGE, REFERENCE_PAGE, output
from coursetools.project import Project
from coursetools.reading.page import resolve
from coursetools.render.files import Files
from coursetools.render.names import names_in, narrowed
from coursetools.render.web.typeset import typeset
from coursetools.source import one_line

_ADDRESS = "ADDRESSOFTHISPAGE"  # formula.js knows it, where the settings do not
_HEAD, _MAIN = "<!--head-->", "<!--main-->"
_OF_THE_LIST = (
    "title, link:is([rel=canonical], [rel=next], [rel=prev]), link[rel=preload][href*='-italic-'], "
    "meta:is([name=description], [name=author], [name^=dcterms], [name^=citation_], "
    "[name^=twitter], [property]), #TOC, .page-navigation, "
    "script:is([src$='/filter.js'], [src$='/symbols.js'], [src$='/terms.js'], [src$='/judge.js'], "
    "[src$='/self-check.js'], [src$='/explorer.js'], [src$='/video.js'])"
)
# For contents, anchors, pop-ups and listings, of which this page has none that Quarto made.
_NOT_NEEDED = (
    "#quarto-html-after-body, :is(script[src*='/quarto-html/'], link[href*='/quarto-html/']), "
    "script[src*='/clipboard/']"
)
_COPIED = {
    "link": "Link",
    "tex": "TeX",
    "mathml": "MathML for Word",
    "bibtex": "BibTeX",
    "apa": "APA",
}
_TOP = """<header id="title-block-header" class="formula-title">
<p><a href="index.html#{id}">Formula reference</a> · {topic}</p>
<h1 class="title">{name}</h1></header>
"""
_BUTTON = '<button type="button" data-copy="copy-{0}" aria-label="Copy {1}">{1}</button>'
_BUTTONS = """<div class="formula-copy"><span>Copy</span>{}<output></output></div>
<noscript><style>.formula-copy {{ display: none !important; }}</style>
<p class="formula-no-script"><a href="#cite">Cite or copy this formula</a></p></noscript>"""
_NO_ADDRESS = (
    "<noscript><p>Add this page's full address from your browser's address bar.</p></noscript>"
)


@dataclass(frozen=True)
class FormulaPage(Product):
    targets: list[str]  # what it links to or loads, in the site
    head: str
    main: str


@lru_cache(1)
def _contents(site: Site) -> Contents:
    return Contents(site.data, [drawn.problem for drawn in site.report.problems])


class Formulas(Output[dict[str, Any], FormulaPage]):
    """All that is a formula's own. It publishes nothing until FormulaPages frames it."""

    called = "Formulas' pages"
    slow = True

    def addresses(self, project: Project) -> list[str]:
        return list(formula_pages(project).values())

    def inputs(self, site: Site, address: str) -> dict[str, Any]:
        name = next(n for n, at in formula_pages(site.project).items() if at == address)
        edition, entry = site.data.edition, site.data.catalog.entries[FORMULA][name]
        course = {
            key: site.data.course[key] for key in ("title", "url", "drafts", "downloads", "dialect")
        }
        record = _contents(site).of(name)
        return record | {
            "site": narrowed(course, names_in(f"{record} {GLOSSARY_PAGE} {REFERENCE_PAGE}")),
            "cite": edition.texts(entry),
            "completed": {} if edition.site_url else edition.texts(entry, _ADDRESS),
            "tags": edition.tags(entry),
        }

    def make(self, batch: Mapping[str, dict[str, Any]]) -> Iterator[FormulaPage]:
        records = list(batch.values())
        data = records[0]["site"] | {"page": REFERENCE_PAGE, "records": records}
        bodies = toolchain.script("formula.lua", data)
        whole = BeautifulSoup("".join(map(_titled, records, bodies)), "html.parser")
        with_katex = typeset(whole, REFERENCE_PAGE)  # in one call
        for (address, record), main in zip(batch.items(), whole.select("main"), strict=True):
            urls = [
                urlsplit(str(t.get("href") or t.get("src"))) for t in main.select("[href], [src]")
            ]
            targets = {resolve(address, unquote(u.path)) for u in urls if u.path and not u.netloc}
            buttons = _BUTTONS.format("".join(_BUTTON.format(*pair) for pair in _COPIED.items()))
            html = with_katex(main.decode_contents()).replace("<!--buttons-->", buttons, 1)
            html += _citations(record, for_word(with_katex(str(main.select_one(".formula")))))
            yield FormulaPage({}, sorted(targets), _head(record), html)


def _titled(record: dict[str, Any], body: str) -> str:
    top = _TOP.format(**{key: escape(one_line(record[key])) for key in ("id", "name", "topic")})
    return f"<main>{top}{body}</main>"


def _citations(record: dict[str, Any], mathml: str) -> str:
    texts, rows = record["cite"] | {"tex": record["tex"], "mathml": mathml}, ""
    for key, label in _COPIED.items():
        completed = record["completed"].get(key)
        more = f' data-completed="{escape(completed)}"' if completed else ""
        text = f'<pre id="copy-{key}"{more}>{escape(texts[key])}</pre>'
        text = f"<details><summary>Show it</summary>{text}</details>" if key == "mathml" else text
        rows += f"<dt>{label}</dt><dd>{text}</dd>\n"
    note = _NO_ADDRESS if record["completed"] else ""
    return f'<div class="cite facts"><h2 id="cite">Cite or copy</h2>{note}<dl>\n{rows}</dl></div>'


def _head(record: dict[str, Any]) -> str:
    site = record["site"]
    lines = [f"<title>{escape(one_line(record['name']))} – {escape(site['title'])}</title>"]
    lines += (f'<meta name="{name}" content="{escape(text)}">' for name, text in record["tags"])
    lines += [f'<link rel="canonical" href="{escape(record["cite"]["link"])}">'] * bool(site["url"])
    lines += ['<link rel="stylesheet" href="../assets/formula.css">']
    return "\n".join([*lines, '<script defer src="../assets/formula.js"></script>\n'])


@lru_cache(1)
def _frame(listing: bytes) -> str:
    emptied, found = re.subn(
        r"(?s)(<main\b[^>]*>).*</main>", rf"\1{_MAIN}</main>", listing.decode()
    )
    html = BeautifulSoup(emptied, "html.parser")
    if not found and (place := html.find(id="quarto-content") or html.body):  # a custom layout
        for tag in place.select(":scope > :not(#quarto-sidebar, #quarto-sidebar-glass)"):
            tag.extract()
        place.append(BeautifulSoup(f'<main class="content">{_MAIN}</main>', "html.parser"))
    for tag in html.select(f"{_OF_THE_LIST}, {_NOT_NEEDED}"):
        tag.extract()
    if not html.select_one("[data-bs-toggle]:not([data-bs-toggle=collapse]), [data-bs-dismiss]"):
        for tag in html.select("script[src$='/bootstrap.min.js']"):  # formula.js opens the menu
            tag.extract()
    return str(html).replace("</head>", f"{_HEAD}</head>", 1)


class FormulaPages(CopiedFiles):
    def addresses(self, project: Project) -> list[str]:
        return list(formula_pages(project).values())

    def inputs(self, site: Site, address: str) -> Files:
        listing, page = output(REFERENCE_PAGE), site.made(Formulas)[address]
        frame = _frame(site.made(Pages)[listing].files[listing])
        return {address: frame.replace(_HEAD, page.head, 1).replace(_MAIN, page.main, 1).encode()}
