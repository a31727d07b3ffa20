"""The folder in which the tool keeps a course's cache, and its lock."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from coursetools.store import Store

WORK = ".course"


def cache(root: Path) -> Store:
    return Store(root / WORK / "cache")


@contextmanager
def only_render(root: Path) -> Iterator[None]:
    """Two renders of one course would write over each other, so the second waits."""
    from filelock import FileLock, Timeout

    (root / WORK).mkdir(exist_ok=True)
    lock = FileLock(root / WORK / "lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        print("Waiting for another render of this course to finish", file=sys.stderr)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
