"""The sidebar's list, the breadcrumbs, and the links to the previous and the next page.

They go in last, so that no title or release outdates a rendered page. Quarto gets a short stand-in
for the list, and decides from each page's settings which parts it has, and where. `hollow` empties
those parts, and `Navigation.filled` writes them as Quarto's templates would.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any, Literal

from bs4 import BeautifulSoup, Comment

from coursetools import toolchain
from coursetools.paths import SETTINGS
from coursetools.project import Project
from coursetools.reading.pandoc import DIALECT
from coursetools.render.quarto import OUR_SETTINGS
from coursetools.render.web.typeset import typeset
from coursetools.source import one_line
from coursetools.store import digest

# Markup like that which will fill a page, for the theme and fonts. If empty, Quarto's own stays.
SAMPLE = ".course/navigation.html"
Place = Literal["", "top", "section"]  # of a page, in the list

_ITEM = """<li class="sidebar-item">
<div class="sidebar-item-container">
<a class="sidebar-item-text sidebar-link{active}" href="{href}">
<span class="menu-text">{html}</span></a>
</div>
</li>
"""
_SECTION = """<li class="sidebar-item sidebar-item-section">
<div class="sidebar-item-container">
<a aria-expanded="{expanded}" class="sidebar-item-text sidebar-link text-start{collapsed}" \
data-bs-target="#quarto-sidebar-section-{number}" data-bs-toggle="collapse" role="navigation">
<span class="menu-text">{name}</span></a>
<a aria-expanded="{expanded}" aria-label="{toggle}" class="sidebar-item-toggle text-start\
{collapsed}" data-bs-target="#quarto-sidebar-section-{number}" data-bs-toggle="collapse" \
role="navigation">
<i class="bi bi-chevron-right ms-2"></i>
</a>
</div>
<ul class="collapse list-unstyled sidebar-section depth1{show}" \
id="quarto-sidebar-section-{number}">
{items}</ul>
</li>
"""
_CRUMB = '<li class="breadcrumb-item"><a href="{href}">{html}</a></li>'
_TURN = '<a aria-label="{words}" class="pagination-link" href="{href}">\n{0}\n</a>\n'
_TEXT = '<span class="nav-page-text">{html}</span>'
_TURNS = {
    "next": _TURN.replace("{0}", f'{_TEXT} <i class="bi bi-arrow-right-short"></i>'),
    "prev": _TURN.replace("{0}", f'<i class="bi bi-arrow-left-short"></i> {_TEXT}'),
}
_PARTS = {
    "list": "#quarto-sidebar > .sidebar-menu-container > ul",
    "crumbs": ".quarto-page-breadcrumbs > ol:has(a)",
    "prev": "nav.page-navigation > .nav-page-previous",
    "next": "nav.page-navigation > .nav-page-next",
}
_GAP = "course-navigation:"
# No title, or one with a link, an image, a note or a citation, which differ from page to page.
_FOR_QUARTO = re.compile(r"^[-\s]*$|\]\(|\^\[|@")


@dataclass(frozen=True)
class Gaps:
    """What Quarto knew of a page that has been hollowed."""

    root: str  # the way from it to the top of the site
    toggle: str  # "Toggle section", in its language


def stand_in(places: Mapping[str, Place]) -> list[Any]:
    """A sidebar in which each of these addresses has its place, and a neighbour."""

    def items(place: Place) -> list[Any]:
        return [{"text": "Page", "href": at} for at in places if places[at] == place]

    last = {"text": "Page", "href": ".course/neighbour.html"}
    return [*items("top"), {"section": "Pages", "contents": [*items("section"), last]}]


def hollow(html: BeautifulSoup) -> Gaps:
    """Change the page in place."""
    offset = html.head and html.head.find("meta", attrs={"name": "quarto:offset"})
    navs = html.find_all("nav")  # much quicker than to try each selector on the whole page
    found = {name: [t for nav in navs for t in nav.select(at)] for name, at in _PARTS.items()}
    toggles = [tag for part in found["list"] for tag in part.select(".sidebar-item-toggle")]
    gaps = Gaps(
        str(offset["content"]) if offset else "", str(toggles[0]["aria-label"]) if toggles else ""
    )
    for name, parts in found.items():
        for part in parts:
            part.clear()
            part.append(Comment(_GAP + name))
    if html.head and found["next"]:
        links = html.head.select("link[rel=next], link[rel=prev]")
        links[0].insert_before(Comment(_GAP + "links"))
        for link in links:
            if link.next_sibling and link.next_sibling.text == "\n":
                link.next_sibling.extract()
            link.extract()
    return gaps


class Navigation:
    def __init__(self, project: Project, sidebar: Sequence[Any]) -> None:
        self._store, self.sidebar = project.store, sidebar
        listed = [(e.get("section", ""), i) for e in sidebar for i in e.get("contents", [e])]
        self._section = {item["href"]: section for section, item in listed}
        self._titles = {item["href"]: item["text"] for _, item in listed}
        self._order = list(self._titles)
        settings = project.yaml(SETTINGS)
        theirs, more = settings.get("website", "sidebar"), settings.get("metadata-files")
        self._folds = theirs.get("collapse-level").text == "1"
        # What a course adds to the navigation is Quarto's to place, on each page.
        self.is_ours = not (
            len(listed) < 2
            or any(map(_FOR_QUARTO.search, self._titles.values()))
            or theirs.items
            or "contents" in theirs.fields
            or "navbar" in settings.get("website").fields
            or [file.text for file in more.items] != [OUR_SETTINGS]
            or any(path.startswith("_quarto") and path != SETTINGS for path in project.files)
        )

    def place(self, address: str) -> Place:
        if not self.is_ours or address not in self._section:
            return ""
        return "section" if self._section[address] else "top"

    @cached_property
    def _labels(self) -> tuple[dict[str, tuple[str, str]], str]:
        titles = list(self._titles.values())
        labels, sample = self._store.remember(digest("titles", titles), lambda: _set(titles))
        return dict(zip(self._order, labels, strict=True)), sample

    @property
    def sample(self) -> str:
        if not self.is_ours:
            return ""
        ours = re.sub(r"{\w+}", " ", "".join([_ITEM, _SECTION, _CRUMB, *_TURNS.values()]))
        return f'{ours}<span class="active collapsed show"></span>{self._labels[1]}'

    def filled(self, address: str, page: bytes, gaps: Gaps | None) -> bytes:
        if gaps is None:
            return page
        parts = {"list": "\n" + "".join(self._list(address, gaps))}
        if address in self._section:
            parts |= self._around(address, gaps)
        return re.sub(
            f"<!--{_GAP}(\\w+)-->".encode(),
            lambda gap: parts.get(gap[1].decode(), "").encode(),
            page,
        )

    def _fields(self, address: str, gaps: Gaps) -> dict[str, str]:
        html, words = self._labels[0][address]
        return {"href": escape(gaps.root + address), "html": html, "words": words}

    def _list(self, address: str, gaps: Gaps) -> Iterator[str]:
        def item(at: str) -> str:
            return _ITEM.format(active=" active" * (at == address), **self._fields(at, gaps))

        number = 0
        for entry in self.sidebar:
            if "href" in entry:
                yield item(entry["href"])
                continue
            is_shut = self._folds and self._section.get(address) != entry["section"]
            yield _SECTION.format(
                name=entry["section"],
                number=(number := number + 1),
                toggle=escape(gaps.toggle, quote=False),
                expanded="false" if is_shut else "true",
                collapsed=" collapsed" * is_shut,
                show="" if is_shut else " show",
                items="".join(item(each["href"]) for each in entry["contents"]),
            )

    def _around(self, address: str, gaps: Gaps) -> dict[str, str]:
        parts = {"crumbs": _CRUMB.format_map(self._fields(address, gaps)), "links": ""}
        if section := self._section[address]:
            first = next(at for at in self._order if self._section[at] == section)
            above = self._fields(first, gaps) | {"html": section}
            parts["crumbs"] = _CRUMB.format_map(above) + parts["crumbs"]
        index = self._order.index(address)
        for name, other in {"next": index + 1, "prev": index - 1}.items():
            parts[name] = "\n"
            if 0 <= other < len(self._order):
                fields = self._fields(self._order[other], gaps)
                parts[name] += _TURNS[name].format_map(fields)
                parts["links"] += f'<link href="{fields["href"]}" rel="{name}"/>\n'
        return parts


def _set(titles: list[str]) -> tuple[list[tuple[str, str]], str]:
    """Each title as HTML and as plain words, and a sample of the markup that they have."""
    written = toolchain.script("titles.lua", {"dialect": DIALECT, "titles": titles})
    html = BeautifulSoup("".join(f"<a>{title}</a>" for title in written), "html.parser")
    kinds = {(tag.name, *tag.get_attribute_list("class")) for tag in html.select("a *")}
    sample = "".join(f'<{n} class="{escape(" ".join(c))}"></{n}>' for n, *c in sorted(kinds))
    with_katex = typeset(html, SETTINGS)
    links = html.find_all("a")
    return [(with_katex(a.decode_contents()), escape(one_line(a.text))) for a in links], sample
