"""Have Typst set the parts of the book, in a folder that holds the templates."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from coursetools import toolchain
from coursetools.book import reading
from coursetools.book.joining import Joining, Pagination
from coursetools.book.parts import LINK, Part
from coursetools.render.document import Json
from coursetools.render.quarto import COPIED_TO
from coursetools.source import CourseError

_LABEL = re.compile(r'<([\w.:-]+)>|label\("([^"\\]+)"\)')  # Typst cannot list a document's labels
_TAGGED = "--pdf-standard=ua-1"


def _set(root: Path, template: str, about: Json, flag: str, what: str) -> bytes:
    (root / "book.json").write_text(json.dumps(about), encoding="utf-8")
    flags = ["--root", str(root), "--input", "book=yes", "--jobs", "1", flag]
    flags += ["--package-cache-path", str(toolchain.typst_packages())]
    source, pdf = root / COPIED_TO / "templates" / template, root / "book.pdf"
    done = toolchain.call("typst", ["compile", *flags, source, pdf], "")
    if done.returncode or done.stderr:
        raise CourseError(f"{done.stderr}\nTypst could not set {what}; see above.")
    return pdf.read_bytes()


def chapter(root: Path, source: str, linked: Sequence[str]) -> Part:
    """From a handout's Typst. `linked` are the pages that it names and that the book holds."""
    labels = {a or b for a, b in _LABEL.findall((root / source).read_text(encoding="utf-8"))}
    about = {"source": f"/{source}", "chapters": linked, "labels": sorted(labels)}
    return reading.document(_set(root, "chapter.typ", about, _TAGGED, f"{source} for the book"))


def _plain(piece: Any) -> str:
    """What a screen reader says for a heading; see `pieces` in templates/chapter.typ."""
    if isinstance(piece, dict):
        quote = '"' if piece.get("double") else "'"
        return _plain(next((piece[key] for key in ("alt", "code", "body") if key in piece), quote))
    return piece if isinstance(piece, str) else "".join(map(_plain, piece))


def _front(root: Path, course: Json, chapters: Pagination) -> Part:
    headings = [
        heading
        | {"page": chapters.page(path, heading["name"])}
        | {"address": LINK + json.dumps([path, heading["name"], _plain(heading["body"])[:500]])}
        for path, part in chapters.parts.items()
        for heading in part.headings
    ]
    about = course | {"headings": headings}
    return reading.document(_set(root, "book.typ", about, _TAGGED, "the book's contents"))


def book(root: Path, course: Json, chapters: Mapping[str, Part]) -> bytes:
    whole = Pagination({"": _front(root, course, Pagination(chapters)), **chapters})
    looks: dict[str, int] = {}
    stamps: dict[tuple[str, int], int] = {}  # each is set once, however many gaps it fills
    used: dict[str, list[int]] = {path: [] for path in chapters}
    for path, part in chapters.items():
        for words, (_, gap) in zip(whole.words(path), part.gaps, strict=True):
            look = looks.setdefault(json.dumps(gap["look"]), len(looks))
            used[path].append(stamps.setdefault((words, look), len(stamps)))
    about = {"looks": list(map(json.loads, looks)), "stamps": list(stamps)}
    pdf = _set(root, "stamps.typ", about, "--no-pdf-tags", "the book's page numbers")
    return Joining(whole, reading.stamps(pdf), used).pdf()
