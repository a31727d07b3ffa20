"""The practice pages. They differ only in their data, so Quarto renders one frame for them all."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from html import escape
from typing import Any
from urllib.parse import quote

from coursetools import toolchain
from coursetools.outputs.by_quarto import Render
from coursetools.outputs.output import CopiedFiles, Output, Product, Site
from coursetools.outputs.page import Pages
from coursetools.outputs.practice_data import PracticeData
from coursetools.paths import MIXED, TABLES_PAGE, TOOL, lesson_name, output, source_of
from coursetools.problems.model import Problem
from coursetools.project import Project
from coursetools.reading.pandoc import DIALECT
from coursetools.render.document import Document
from coursetools.render.files import Files, read_files
from coursetools.render.web.navigation import Gaps

_TITLE = "TITLEOFTHEPRACTICE"
_FRONT_MATTER = f"---\ntitle: {_TITLE}\ntoc: false\n---\n"
_PLACE = '<div class="katex" id="practice"></div>'  # its class keeps the maths fonts' preloads
_SCRIPTS = [
    *("ts-fsrs/ts-fsrs", "judge", "self-check"),
    *("practice-progress", "practice-problem", "practice-panels", "practice"),
]
_BODY = """<div id="practice">
<p class="practice-lead">{lead}</p>
<noscript><p class="notice">Practice needs JavaScript, which is off in this browser. The self-checks
and solutions in {lessons} work without it.</p></noscript>
<p class="practice-waiting">Loading. If no problem appears, check your connection and
<a href="">load the page again</a>.</p>
<noscript><style>.practice-waiting {{ display: none; }}</style></noscript>
<script type="application/json" id="practice-list">{listing}</script>
</div>"""
_NEIGHBOURS = r'<link [^>]*rel="(?:next|prev)"/>|<nav class="page-navigation.*?</nav>'


@dataclass(frozen=True)
class Frame(Product):
    html: str
    gaps: Gaps | None


class PracticeFrame(Output[Render, Frame]):
    called = "Practice pages"
    slow = True

    def addresses(self, project: Project) -> list[str]:
        return list(project.practice.values())[:1]

    def inputs(self, site: Site, address: str) -> Render:
        path, tree = source_of(address), [{"t": "RawBlock", "c": ["html", _PLACE]}]
        data = site.data.course | {"page": path, "wheel": ""}
        document = Document(path, _FRONT_MATTER, [json.dumps(tree)], [], [], [], {}, data)
        return Pages().render_of(site, document, {})

    def make(self, batch: Mapping[str, Render]) -> Iterator[Frame]:
        for address, page in zip(batch, Pages().make(batch), strict=True):
            html = (files := dict(page.files)).pop(address).decode()
            yield Frame(files, html, page.gaps)

    def finish(self, site: Site, address: str, product: Frame) -> Frame:
        html = site.data.navigation.filled(address, product.html.encode(), product.gaps).decode()
        return replace(product, html=re.sub(_NEIGHBOURS, "", html, flags=re.DOTALL))


class PracticePages(CopiedFiles):
    def addresses(self, project: Project) -> list[str]:
        return list(project.practice.values())

    def inputs(self, site: Site, address: str) -> Files:
        project, [frame] = site.project, site.made(PracticeFrame).values()
        pages = project.practice
        lessons = [
            _lesson(site, path) for path in pages if path != MIXED and _has(project, address, path)
        ]
        if mixed := address == pages[MIXED]:
            title, html, named = "Practice", frame.html, '<a href="../index.html">the lessons</a>'
            lead = "Problems from all the lessons, mixed. What you miss comes back."
        else:
            title = f"Practice · {lessons[0]['title']}"
            named = f'<a href="{lessons[0]["lesson"]}">the lesson</a>'
            lead = f'Back to {named}, or on to a <a href="{_link(pages[MIXED])}">mixed review</a>.'
            own = f'<link href="{escape(project.site_url)}/{quote(address)}" rel="canonical"/>'
            html = re.sub(r'<link [^>]*rel="canonical"/>', lambda _: own, frame.html)
        listing = {"mixed": mixed, "lessons": lessons, "term": _term(project)}
        listing |= (
            {"tables": _link(output(TABLES_PAGE))} if TABLES_PAGE in project.published else {}
        )
        listed = json.dumps(listing, ensure_ascii=False).replace("<", r"\u003c")
        head = "".join(f'<script defer src="../assets/{name}.js"></script>\n' for name in _SCRIPTS)
        head += '<link rel="stylesheet" href="../assets/practice.css">\n'
        html = html.replace("</head>", f"{head}</head>", 1).replace(_TITLE, escape(title))
        html = html.replace(_PLACE, _BODY.format(lead=lead, lessons=named, listing=listed))
        return {address: html.encode()} | (_assets() if mixed else {})


def _has(project: Project, address: str, lesson: str) -> bool:
    return address in (project.practice[MIXED], project.practice[lesson])


def _link(address: str) -> str:
    return quote(posixpath.relpath(f"/{address}", "/practice"))


def _assets() -> Files:
    ours = read_files(TOOL, "browser/practice*.js", "styles/practice.css")
    package = toolchain.node_modules() / "ts-fsrs"
    return {f"assets/{posixpath.basename(path)}": content for path, content in ours.items()} | {
        "assets/ts-fsrs/ts-fsrs.js": (package / "dist/index.umd.js").read_bytes(),
        "assets/ts-fsrs/LICENSE": (package / "LICENSE").read_bytes(),
    }


def _term(project: Project) -> dict[str, Any]:
    last = max((week.last for week in project.term.weeks if week.last), default=None)
    weeks = len(project.term.weeks) if project.term.is_set else project.weeks
    return {"weeks": weeks, "last": last and last.isoformat()}


@lru_cache(1)
def _plain(texts: tuple[str, ...]) -> dict[str, str]:
    return dict(zip(texts, toolchain.script("to_plain.lua", texts, DIALECT), strict=True))


def _title_and_goals(site: Site, path: str) -> tuple[str, dict[str, str]]:
    """As plain text: a lesson's title in this term, and the goal of each problem, by its name."""
    titles = {p: site.data.meta(p, "title") for p in site.project.practice if p != MIXED}
    problems = [drawn.problem for drawn in site.report.problems]
    plain = _plain((*titles.values(), *(problem.goal_text for problem in problems)))
    return plain[titles[path]], {p.name: plain[p.goal_text] for p in problems if p.lesson == path}


def search_entries(site: Site) -> Iterator[dict[str, str]]:
    for path, address in list(site.project.practice.items())[1:]:
        title, goals = _title_and_goals(site, path)
        text = ". ".join(dict.fromkeys(goals.values()))
        entry = {"title": f"Practice · {title}", "section": "", "text": text}
        yield {"objectID": address, "href": address} | entry


def _lesson(site: Site, path: str) -> dict[str, Any]:
    address, (title, goals) = site.project.practice[path], _title_and_goals(site, path)
    links = site.made(PracticeData)[address].links

    def record(problem: Problem) -> dict[str, Any]:
        fields = ("name", "title", "section", "level", "computer")
        more = {"goal": goals[problem.name], "file": links[problem.name]}
        return {name: getattr(problem, name) for name in fields} | more

    return {
        "name": lesson_name(path),
        "title": title,
        "lesson": _link(output(path)),
        "page": _link(address),
        "problems": [record(d.problem) for d in site.report.problems if d.problem.lesson == path],
    }
