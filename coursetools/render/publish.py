"""Bring the site's folder up to date, and touch nothing in it that a build did not write.

The folder may be a link to a web server's, and may hold its owner's files, such as .git. A list in
the folder says which files are ours, so the cache can be deleted without leaving a withdrawn week.
"""

import contextlib
import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from coursetools.reading.page import resolve
from coursetools.render.files import read_files
from coursetools.source import CourseError
from coursetools.store import digest, file_digest

WRITTEN = ".course-files.json"
_STAGED = ".course-new"
_LINK = re.compile(r'(?:href|src)="([^"#?:]+\.\w+)"')


def written(site: Path) -> set[str]:
    """What builds have written here."""
    with contextlib.suppress(FileNotFoundError, ValueError):
        names = map(posixpath.normpath, json.loads((site / WRITTEN).read_bytes()))
        return {name for name in names if not name.startswith(("..", "/"))}
    return _recognised(site)


def _recognised(site: Path) -> set[str]:
    """A site without the list, as format version 1 left it: its search index names its pages."""
    if not (site / "assets/theme.js").is_file() or not (site / "search.json").is_file():
        return set()
    index = json.loads((site / "search.json").read_bytes())
    stems = {entry["href"].partition("#")[0].removesuffix(".html") for entry in index}
    patterns = [
        *(stem + end for stem in stems for end in (".html", ".pdf", ".ipynb", "_files/**/*")),
        *("site_libs/**/*", "assets/**/*", "reference/formulas.*", "downloads/coursestats-*.whl"),
        *("downloads/course.pdf", "search.json", "404.html", "sitemap.xml", "robots.txt"),
    ]
    files = read_files(site, *patterns)
    linked = {
        resolve(name, unquote(target))
        for name in files
        if name.endswith(".html")
        for target in _LINK.findall(files[name].decode("utf-8", "replace"))
    }
    return set(files) | {name for name in linked if not name.startswith("..")}


def site_digest(site: Path) -> str:
    return digest([(name, file_digest(site / name)) for name in sorted(written(site))])


def publish(site: Path, files: Mapping[str, bytes], whole: bool = True) -> None:
    """Nothing changes until every new file is safely on the disk."""
    if site.is_symlink() and not site.exists():
        raise CourseError(f"{site} is a link to {site.readlink()}, which is missing; make it")
    ours = written(site)
    changed = [name for name, text in files.items() if file_digest(site / name) != digest(text)]
    if theirs := sorted(n for n in changed if n not in ours and (site / n).exists()):
        raise CourseError(
            f"{site} holds files that no build wrote, where the site needs its own: "
            f"{', '.join(theirs)}. Move them away, and build again"
        )
    staged = {name: site / f"{name}{_STAGED}" for name in changed}
    _list(site, ours | files.keys() | {f"{name}{_STAGED}" for name in changed})
    try:
        for name, file in staged.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(files[name])
    except BaseException as error:
        if isinstance(error, OSError):
            error.filename = error.filename or site  # a full disk names no file
        _remove(site, {f"{name}{_STAGED}" for name in changed})
        _list(site, ours)
        raise
    for name in sorted(staged, key=lambda name: name.endswith(".html")):  # pages after their parts
        staged[name].replace(site / name)
    _remove(site, ours - files.keys() if whole else set())
    _list(site, set(files) if whole else ours | files.keys())


def _list(site: Path, names: set[str]) -> None:
    site.mkdir(parents=True, exist_ok=True)
    staged = site / f"{WRITTEN}{_STAGED}"
    try:
        staged.write_text(json.dumps(sorted(names), indent=0), encoding="utf-8")
        staged.replace(site / WRITTEN)
    finally:
        staged.unlink(missing_ok=True)


def _remove(site: Path, names: set[str]) -> None:
    for name in names:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            (site / name).unlink()
        with contextlib.suppress(OSError):  # stops at the first folder that still holds something
            for folder in Path(name).parents[:-1]:
                (site / folder).rmdir()
