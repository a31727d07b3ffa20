"""The course's own files that a page links to or loads, or that the settings list."""

from fnmatch import fnmatch

from coursetools.outputs.deck import Decks
from coursetools.outputs.formula import Formulas
from coursetools.outputs.output import CopiedFiles, Site
from coursetools.outputs.page import Pages
from coursetools.paths import VERBATIM
from coursetools.project import Project
from coursetools.reading.page import resolve
from coursetools.render.files import Files

_FOR_THE_HOST = ("CNAME", "_redirects", "_headers", "robots.txt")


class LinkedFiles(CopiedFiles):
    def addresses(self, project: Project) -> list[str]:
        return [VERBATIM]

    def inputs(self, site: Site, address: str) -> Files:
        project = site.project
        targets = {target for page in site.made(Pages).values() for target in page.targets}
        targets |= {target for page in site.made(Formulas).values() for target in page.targets}
        targets |= {target for deck in site.made(Decks).values() for target in deck.targets}
        wanted = {*targets, *resources(project)}
        return {
            path: (project.root / path).read_bytes()
            for path in project.public_files
            if path in wanted and (path.startswith(VERBATIM) or not path.endswith(".qmd"))
        }


def resources(project: Project) -> list[str]:
    """The files that the settings list. As in Quarto, a pattern after ! leaves files out."""
    typed = [("", name) for name in [*_FOR_THE_HOST, *project.settings.project.resources]]
    for page in project.published:
        listed = project.page(page).meta.get("resources")
        typed += [(page, node.text) for node in [listed, *listed.items] if node.text]
    taken = [resolve(page, name) for page, name in typed if name[:1] != "!"]
    left_out = [
        resolve(page, f"{folders}{name[1:].removeprefix('**/')}")
        for page, name in typed
        for folders in ("", "*/")
        if name[:1] == "!"
    ]

    def matches(path: str, patterns: list[str]) -> bool:
        return any(fnmatch(path, p) or fnmatch(path, f"{p}/*") for p in patterns)

    return [
        path
        for path in project.public_files
        if (path in taken if path in project.symbolic_links else matches(path, taken))
        if not matches(path, left_out)
    ]
