"""Each kit's slides for a browser: one file that needs no other, so a saved copy works anywhere."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import escape
from string import Template

from coursetools import toolchain
from coursetools.kits.deck import data_url, slides_html
from coursetools.kits.model import Kit, elements
from coursetools.kits.reading import read_kit
from coursetools.outputs.output import Output, Product, Site
from coursetools.paths import SITE, TOOL, lesson_name, output
from coursetools.project import Project
from coursetools.settings import Theme

WITH_NOTES = "-with-notes.html"
_SANS = "@fontsource-variable/source-sans-3"
# KaTeX's other fonts go in only if some formula has a class that asks for them.
_ON_DEMAND = {
    "AMS": "amsrm|mathbb|textbb",
    "Caligraphic": "mathcal",
    "Fraktur": "frak",
    "Main-Bold": "mathbf|textbf",
    "Main-Italic": "mathit|textit",
    "Math-Bold": "boldsymbol",
    "SansSerif": "mathsf|textsf",
    "Script": "mathscr",
    "Typewriter": "mathtt|texttt",
}


@dataclass(frozen=True)
class Deck:
    kit: Kit
    links: dict[str, str]
    site: str  # its address, from the deck's folder
    theme: Theme
    lang: str
    has_notes: bool


@dataclass(frozen=True)
class Slides(Product):
    targets: list[str]  # what they link to in the site


class Decks(Output[Deck, Slides]):
    called = "Slides"
    slow = True

    def addresses(self, project: Project) -> list[str]:
        return [output(path) for path in project.kits if path in project.published]

    def inputs(self, site: Site, address: str) -> Deck:
        return _deck(site, address.removesuffix(".html") + ".qmd", has_notes=False)

    def make(self, batch: Mapping[str, Deck]) -> Iterator[Slides]:
        for address, deck in batch.items():
            shown = [[s.blocks, [o.text for o in s.options]] for s in deck.kit.slides]
            links = [node["c"][2][0] for node in elements(shown) if node["t"] == "Link"]
            targets = [link[1:].partition("#")[0] for link in links if link[:1] == "/"]
            yield Slides({address: _page(deck).encode()}, targets)


class DecksWithNotes(Decks):
    """With the answers, and the notes in reveal.js's speaker view."""

    called = "Slides with notes"

    def addresses(self, project: Project) -> list[str]:
        return [
            address.removesuffix(".html") + WITH_NOTES for address in super().addresses(project)
        ]

    def inputs(self, site: Site, address: str) -> Deck:
        return _deck(site, address.removesuffix(WITH_NOTES) + ".qmd", has_notes=True)


def _deck(site: Site, path: str, has_notes: bool) -> Deck:
    project, kit = site.project, read_kit(site, path)
    files = {"PDF": output(path, ".pdf"), "Class sheet": f"worksheets/{lesson_name(path)}.pdf"}
    links = {"Lesson": output(lesson)} if (lesson := project.lesson_of(path)) else {}
    links |= {text: file for text, file in files.items() if file in site.data.course["downloads"]}
    home = project.site_url or (f"../../{SITE}" if has_notes else "..")
    kit = kit if has_notes else kit.public()
    return Deck(kit, links, home, project.theme, project.settings.lang, has_notes)


def _page(deck: Deck) -> str:
    kit, reveal = deck.kit, toolchain.reveal_js()
    slides = slides_html(kit, deck.links, deck.site)
    ours = Template((TOOL / "styles/deck/slides.css").read_text(encoding="utf-8"))
    styles = [(reveal / "dist/reveal.css").read_text(encoding="utf-8"), *_fonts(slides)]
    scripts = [reveal / "dist/reveal.js", *[reveal / "plugin/notes/notes.js"] * deck.has_notes]
    scripts += [
        TOOL / f"browser/{name}.js" for name in ("explorer-figure", "explorer", "deck/start")
    ]
    code = (re.sub(r"//# sourceMappingURL.*", "", s.read_text(encoding="utf-8")) for s in scripts)
    title = " ".join(node["c"] for node in elements(kit.title) if node["t"] == "Str")
    return Template((TOOL / "templates/deck.html").read_text(encoding="utf-8")).substitute(
        lang=escape(deck.lang),
        title=escape(f"{title}: slides – {kit.course}"),
        styles="\n".join([*styles, ours.substitute(deck.theme.model_dump())]),
        slides=slides,
        scripts="\n".join(f"<script>{_inert(text)}</script>" for text in code),
    )


def _inert(script: str) -> str:
    """The speaker view is a page inside a string, whose tags would end the script early."""
    return re.sub(r"<(?=/?script|!--)", r"\\x3c", script)


def _fonts(slides: str) -> Iterator[str]:
    packages = toolchain.node_modules()

    def embedded(face: re.Match[str]) -> str:
        file = re.findall(r"url\((?:\./)?(\S+?\.woff2)\)", face[0])[0]
        asked = (re.search(classes, slides) for name, classes in _ON_DEMAND.items() if name in file)
        if not all(asked) or re.search(r"cyrillic|vietnamese|-ext-|greek.*italic", file):
            return ""
        source = data_url((folder / file).read_bytes(), "font/woff2")
        return re.sub(r"src:[^;}]*", f"src:url({source})", face[0])

    for sheet in ("katex/dist/katex.min.css", f"{_SANS}/wght.css", f"{_SANS}/wght-italic.css"):
        folder, text = (packages / sheet).parent, (packages / sheet).read_text(encoding="utf-8")
        yield re.sub(r"@font-face\s*\{[^}]*\}", embedded, text)
