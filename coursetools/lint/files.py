"""The author's own files that a page's code reads: a build must see them, and the notebook gets
only those that are meant for students."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from urllib.parse import unquote

from coursetools import limits
from coursetools.numbers.tally import Tally
from coursetools.paths import PACKAGED
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.reading.page import resolve
from coursetools.running.jobs import Outcome
from coursetools.source import Fault, Span


def unseen_files(project: Project, outcome: Outcome) -> list[str]:
    """Those that the code read, and that a build leaves out."""
    return [p for p in outcome.read - set(project.files) if not p.startswith("coursetools/")]


def file_faults(project: Project, page: str, outcome: Outcome, tally: Tally) -> Iterator[Fault]:
    for path in unseen_files(project, outcome):
        yield _mention(project, page, path).fault(
            f"this code reads {path}, and a build leaves out everything there; move the file "
            "beside the page. To keep it from readers, name it in .gitignore"
        )
    for path in set(outcome.own_files.values()) & set(project.public_files):
        if why := why_kept_back(project, page, path, outcome):
            tally.unverified("files for notebooks", _mention(project, page, path), why)
        else:
            tally.verified("files for notebooks", _mention(project, page, path))


def why_kept_back(project: Project, page: str, path: str, outcome: Outcome) -> str:
    """Why a notebook does not carry a file that its code reads, and what to do; or nothing."""
    lacks = f"the notebook lacks {path}"
    if path not in project.public_files:
        return f"{lacks}, which is private"
    if path in project.symbolic_links:
        return f"{lacks}, which is a link to a file that may be private; put a copy in its place"
    if (project.root / path).stat().st_size > limits.NOTEBOOK_FILE_BYTES:
        return f"{lacks}, which is over {limits.NOTEBOOK_FILE_BYTES:,} bytes; link to it"
    links = (i.span.text for i in project.page(page).shown_items() if isinstance(i, it.Link))
    meant = {*outcome.shown_files, *(resolve(page, unquote(link)) for link in links)}
    if not (path in meant or path.startswith(PACKAGED) or path.endswith(".py")):
        return f"{lacks}, since no code that readers see needs it; to publish it, link to it"
    return ""


def _mention(project: Project, page: str, path: str) -> Span:
    name, read = PurePosixPath(path).name, project.page(page)
    chunks = (item.span for item in read.items if isinstance(item, it.Chunk | it.Inline))
    found = (code[code.text.index(name) :] for code in chunks if name in code.text)
    return next(found, read.sources[0].span(0, 0))
