"""What one job works out from a module's text alone, and leaves in the cache for the next."""

import marshal
import os
import warnings
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any, TypeVar

from coursetools.store import Store, digest

T = TypeVar("T")

_store = Store()
taken: dict[str, Any] = {}  # by this process


def use(store: Store) -> None:
    global _store
    _store = store


def folders() -> list[str]:
    return [f"{_store.folder}{os.sep}"] if _store.folder else []


def remember(work: Callable[[bytes], T], source: bytes) -> T:
    if (key := digest(work.__qualname__, source)) not in taken:
        taken[key] = _store.remember(key, lambda: work(source))
    found: T = taken[key]
    return found


def keep_bytecode(root: Path) -> None:
    """Of the course's modules. Python's own goes by a file's time and size, and not its text."""
    usual = SourceFileLoader.source_to_code

    def source_to_code(loader: Any, source: Any, path: Any, *more: Any, **options: Any) -> CodeType:
        if str(path).startswith(f"{root}{os.sep}") and (code := remember(_compiled, source)):
            return _in_file(marshal.loads(code), path)
        return usual(loader, source, path, *more, **options)

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[assignment, method-assign]


def _compiled(source: bytes) -> bytes:
    """Nothing if Python has something to say of it, which each page must hear for itself."""
    try:
        with warnings.catch_warnings(action="error"):
            return marshal.dumps(compile(source, "", "exec", dont_inherit=True))
    except (SyntaxError, ValueError, Warning):
        return b""


def _in_file(code: CodeType, path: str) -> CodeType:
    inner = tuple(_in_file(c, path) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_filename=path, co_consts=inner)
