"""Which files a text may name. A render is told of no others, so they cannot outdate it.

A name is sought by the parts that look the same however a link or a string is escaped, so it may
be found where it is not meant, and is never missed.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from coursetools.paths import VERBATIM

LISTS = ("drafts", "downloads", "practice")  # of the whole course, in the filters' data
_OF_A_PAGE = ("", ".qmd", ".html", ".pdf", ".ipynb")
_WORD = re.compile(r"[A-Za-z0-9.-]+")


def names_in(text: str) -> str:
    """Its words, each once. A full stop stays only inside a word, as before a file's suffix."""
    return " ".join(sorted({word.rstrip(".").lower() for word in set(_WORD.findall(text))}))


@cache
def _parts(path: str) -> tuple[str, ...]:
    """A page's name with any suffix stands for its handout, lab and slides too."""
    file = PurePosixPath(path)
    of_a_page = file.suffix in _OF_A_PAGE and not path.startswith(VERBATIM)
    *first, last = _WORD.findall(f"{file.stem}." if of_a_page else file.name) or [""]
    return *(part.rstrip(".").lower() for part in first), last.lower()


def named(paths: Iterable[str], names: str) -> list[str]:
    has = cache(lambda parts: all(part in names for part in parts))
    return [path for path in paths if has(_parts(path))]


def narrowed(data: dict[str, Any], names: str) -> dict[str, Any]:
    """The filters' data, with only what is named in each of its lists."""
    kept = {key: named(data[key], names) for key in LISTS if key in data}
    return data | {
        key: {path: data[key][path] for path in paths} if isinstance(data[key], dict) else paths
        for key, paths in kept.items()
    }
