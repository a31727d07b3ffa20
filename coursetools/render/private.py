"""Write what is for the instructor to _private/, among their own files.

A list there has the digest of each file that was written. Any other file is the instructor's, and
so is one that they have changed: it is never replaced or removed.
"""

import contextlib
import json
import sys
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from coursetools.paths import PRIVATE
from coursetools.store import digest, file_digest

BUILD = "build"


def _list(root: Path, maker: str) -> Path:
    return root / PRIVATE / f".course-{maker}.json"


def written(root: Path, maker: str) -> dict[str, str]:
    """The digest that each of a maker's files had when it was written."""
    with contextlib.suppress(FileNotFoundError, ValueError, TypeError):
        listed = dict(json.loads(_list(root, maker).read_bytes()))
        return {n: d for n, d in listed.items() if not (n[:1] == "/" or ".." in Path(n).parts)}
    return {}


def private_digest(root: Path, maker: str = BUILD) -> str:
    """It changes if one of this maker's files is changed or removed."""
    return digest([(n, file_digest(root / PRIVATE / n)) for n in sorted(written(root, maker))])


def write_private(
    root: Path, files: Mapping[str, bytes], maker: str = BUILD, whole: bool = True
) -> list[str]:
    """Returns where each went. If these are the `whole` of what a maker makes, its others go."""
    folder, was = root / PRIVATE, written(root, maker)

    def is_free(name: str, content: bytes | None = None) -> bool:
        file, ours = folder / name, (was.get(name), content is not None and digest(content))
        return not file.is_symlink() and (not file.exists() or file_digest(file) in ours)

    places, now = [], {} if whole else dict(was)
    for wanted, content in files.items():
        name, path, number = wanted, PurePosixPath(wanted), 1
        while not is_free(name, content):
            now[name] = was.get(name, "")  # so that a build sees when it is out of the way
            name = str(path.with_stem(f"{path.stem}-new{number if number > 1 else ''}"))
            number += 1
        if file_digest(folder / name) != digest(content):
            _replace(folder / name, content)
            if name != wanted:
                print(f"{PRIVATE}/{wanted} is yours, so see {PRIVATE}/{name}", file=sys.stderr)
        now[name] = digest(content)
        places.append(f"{PRIVATE}/{name}")
    for name in filter(is_free, was.keys() - now.keys()):
        (folder / name).unlink(missing_ok=True)
    if now != was:
        _replace(_list(root, maker), json.dumps(now, indent=0, sort_keys=True).encode())
    return places


def _replace(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    staged = file.with_name(f".{file.name}.course-new")
    try:
        staged.write_bytes(content)
        staged.replace(file)
    finally:
        staged.unlink(missing_ok=True)
