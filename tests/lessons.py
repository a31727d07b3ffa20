"""Run the course's real pages."""

from support import ROOT

from coursetools.catalog import FORMULA, Catalog
from coursetools.numbers.rules import runs
from coursetools.numbers.workspace import Workspace
from coursetools.project import Project
from coursetools.reading.items import Chunk, Close, Open
from coursetools.render.build import cache

# With what the term has yet to release, so any day is the same. No worker parses a page again.
PROJECT = Project(ROOT, cache(ROOT)).whole
WEEKS = PROJECT.week_pages  # with no drafts
LESSONS = PROJECT.lessons  # the further topics too
LABS = [path for path in PROJECT.labs if path in PROJECT.published]
KITS = [path for path in PROJECT.kits if path in PROJECT.published]
PAGES = [path.removesuffix(".qmd") for path in PROJECT.published if path not in KITS]
FORMULAS = [e for e in Catalog(PROJECT).entries[FORMULA].values() if not e.successor]
VERIFIED = [entry for entry in FORMULAS if entry.node.get("verify").text]


def figures_of(path):
    """Each figure that a page draws, by its label."""
    workspace = Workspace()
    chunks = [i for i in PROJECT.page(path).items if isinstance(i, Chunk) and runs(i)]
    found = {}
    for chunk in chunks:
        workspace.run(chunk)
        if (label := chunk.options.get("label").text).startswith("fig-"):
            (found[label],) = workspace.figures
    return found


def explorers_of(path):
    """Each explorer of a page, by its figure's label. No other figure is drawn."""
    workspace, around, found = Workspace(), [], {}
    for item in PROJECT.page(path).items:
        if isinstance(item, Open):
            around.append(item)
        elif isinstance(item, Close):
            around.pop()
        elif isinstance(item, Chunk) and runs(item):
            workspace.draw = any("explorer" in block.classes for block in around)
            if hasattr(figure := workspace.run(item), "explorer") and all(b.on_web for b in around):
                found[item.options.get("label").text] = figure.explorer
    return found
