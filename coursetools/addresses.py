"""The addresses of web pages that have no source file of their own."""

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote

from coursetools.paths import LOOK_UP_PAGES, REFERENCE_PAGE, output
from coursetools.project import Project
from coursetools.reading.page import resolve, split
from coursetools.reading.yamlfile import Node


def aliases(project: Project) -> Iterator[tuple[str, str, Node]]:
    """Each old address, the page that it leads to, and where it was written."""
    for path in project.published:
        listed = split(project.source(path))[0].get("aliases")
        for node in listed.items or [listed] * bool(listed.text):
            old = re.sub(r"\.qmd$", ".html", resolve(path, unquote(node.text)))
            is_folder = node.text.endswith("/") or not posixpath.splitext(old)[1]
            yield posixpath.normpath(f"{old}/index.html") if is_folder else old, path, node


@lru_cache(2)
def formula_pages(project: Project) -> dict[str, str]:
    """By id. Any other page or file keeps its address; no id has the _ that then sets one apart."""
    if REFERENCE_PAGE not in project.published:
        return {}
    theirs = [*LOOK_UP_PAGES, *project.files, *(old for old, _, _ in aliases(project))]
    taken = {(output(p) if p.endswith(".qmd") else p).lower() for p in theirs}
    files = [path for path in project.entry_files if posixpath.dirname(path) == "reference"]
    ids = [e.get("id").text for path in files for e in project.yaml(path).get("entries").items]
    return {n: f"reference/{n}{'_formula' * (f'reference/{n}.html' in taken)}.html" for n in ids}


def formula_at(project: Project, page: str, link: str) -> str:
    """The id of the formula that a link on this page leads to, if any."""
    path, _, name = link.partition("#")
    pages, target = formula_pages(project), resolve(page, path) if path else page
    if target.startswith("reference/index."):
        return name if name in pages else ""
    return next((name for name, address in pages.items() if address == target), "")
