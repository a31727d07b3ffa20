"""What some code has read, so that its results are reused only while all of that is unchanged.

Python reports each file that it opens. It does not report the environment, the clock, or what a
library reads in C. So results are vouched for only if the code keeps to libraries known to compute
from their arguments and from opened files. Any other page runs again in each build.
"""

import ast
import importlib.util
import os
import sys
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from coursetools.paths import PACKAGED
from coursetools.running import shelf
from coursetools.running.events import listen
from coursetools.store import file_digest

_KNOWN = """__future__ abc bisect cmath collections contextlib copy csv dataclasses decimal difflib
enum fractions functools heapq html importlib inspect io itertools json math numbers operator
pathlib pprint random re statistics string sys textwrap tomllib types typing unicodedata warnings
IPython cycler matplotlib mpl_toolkits numpy pandas scipy"""
# The few ways in which those libraries look outside without opening a file.
_UNSEEN_NAMES = """__import__ import_module eval exec os stat lstat home cwd expanduser now today
utcnow read_clipboard read_feather read_hdf read_orc read_parquet read_sql read_sql_query
read_sql_table mmread mminfo"""
_LISTING = ("os.listdir", "os.scandir", "pathlib.Path.glob", "pathlib.Path.rglob")
_UNSEEN_EVENTS = ("socket.connect", "sqlite3.connect", "subprocess.Popen", "os.system")
_IMPORTING = "<frozen importlib._bootstrap_external>"
_NEVER_KNOWN = "?"
_is_file = os.path.isfile  # as it is before anything listens
_TOOL = f"{Path(__file__).parents[1]}{os.sep}"  # its version is in every key


@dataclass
class Inputs:
    files: dict[str, str] = field(default_factory=dict)  # each one opened, and its digest
    complete: bool = True  # it can have read nothing else
    looked_around: bool = False  # in the course, for more than modules and the packages' data

    def __or__(self, other: "Inputs") -> "Inputs":
        looked_around = self.looked_around or other.looked_around
        return Inputs(self.files | other.files, self.complete and other.complete, looked_around)

    def hold_in(self, root: Path) -> bool:
        return self.complete and all(file_digest(root / p) == was for p, was in self.files.items())


class Watcher:
    """One for each process, since it can never be removed."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._opened: list[str] = []
        self._typed: list[str] = []  # each of those, as the code named it
        self._written: set[str] = set()
        self._complete, self._looked_around = True, False
        self._packages = tuple(f"{root / folder}{os.sep}" for folder in PACKAGED)
        self._not_inputs = (sys.prefix, sys.base_prefix, _TOOL, *shelf.folders())
        listen(("open", *_LISTING, *_UNSEEN_EVENTS), self._heard)
        for name in ("exists", "is_dir", "is_file"):  # Python does not report these
            setattr(Path, name, self._reporting(getattr(Path, name)))
        os.path.exists = self._noting(os.path.exists)  # NumPy asks before it opens

    def _reporting(self, test: Callable[..., bool]) -> Callable[..., bool]:
        def reported(path: Path, **options: bool) -> bool:
            self._heard(_LISTING[0], (path,))
            return test(path, **options)

        return reported

    def _noting(self, test: Callable[..., bool]) -> Callable[..., bool]:
        def noted(path: Any) -> bool:
            if not isinstance(path, int):
                self._note(os.path.abspath(os.fsdecode(path)))  # noqa: PTH100
            return test(path)

        return noted

    def _note(self, name: str) -> None:
        is_ours = f"{name}{os.sep}".startswith((*self._packages, *self._not_inputs))
        if not (is_ours or self._looked_around) and Path(name).is_relative_to(self.root):
            files = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe()))
            self._looked_around = (
                next((f for f in files if not f.startswith(_TOOL)), "") != _IMPORTING
            )

    def _heard(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in _UNSEEN_EVENTS:
            self._complete = False
        elif not isinstance(arguments[0], int):
            typed = os.path.normpath(os.fsdecode(arguments[0] or "."))
            name = os.path.abspath(typed)  # noqa: PTH100
            if typed.split(os.sep)[0] == ".." and not Path(name).is_relative_to(self.root):  # noqa: PTH206
                raise ValueError(
                    f"{typed} is outside the course, and a build works on a copy. Move it into "
                    "the course, or give its full path"
                )
            if f"{name}{os.sep}".startswith(self._not_inputs):
                return
            self._note(name)
            if event == "open":
                self._opened.append(name)
                self._typed.append(typed)
                self._written |= {name} if arguments[2] & os.O_TRUNC else set()
            elif not Path(name).is_relative_to(self.root) and name not in sys.path:
                self._complete = False

    def mark(self) -> int:
        return len(self._opened)

    def opened(self, since: int = 0) -> set[str]:
        """From the course's folder, for those that are in it."""
        return {_under(self.root, name) or _file(name).as_posix() for name in self._opened[since:]}

    def read(self, home: Path, since: int = 0) -> dict[str, str]:
        """The course's files that the code read and did not make, each under the name that finds
        it from the folder where the code runs. `home` is the page's folder."""
        found = {}
        for name, typed in zip(self._opened[since:], self._typed[since:], strict=True):
            path = _under(self.root, name)
            if path and name not in self._written and _is_file(_file(name)):
                whole = typed == name
                found[(_under(home, name) or path) if whole else Path(typed).as_posix()] = path
        return found

    def own_modules(self) -> dict[str, Path]:
        """Those that were imported from the course's folder, apart from this tool's."""
        files = {name: getattr(module, "__file__", None) for name, module in sys.modules.items()}
        return {
            name: Path(file)
            for name, file in files.items()
            if isinstance(file, str) and file.startswith(f"{self.root}{os.sep}")
            if not (file.startswith(sys.prefix) or name.startswith(("coursetools", "__")))
        }

    def inputs(self, code: Iterable[str]) -> Inputs:
        """`code` is what ran, besides the course's modules."""
        complete, around = self._complete, self._looked_around  # before we look ourselves
        files = {path: file_digest(self.root / path) for path in self.opened()}
        modules = [p for p in files if p.endswith(".py") and files[p] and not Path(p).is_absolute()]
        known = {*_KNOWN.split(), *(path.removesuffix(".py").split("/")[0] for path in modules)}
        needs = [shelf.remember(_needs, (self.root / path).read_bytes()) for path in modules]
        complete = complete and known.issuperset(set().union(*needs, *map(_needs, {*code})))
        return Inputs(files, complete, around)


@cache
def _file(name: str) -> Path:
    """A module's source stands for its bytecode."""
    is_bytecode = name.endswith(".pyc") and Path(name).parent.name == "__pycache__"
    return Path(importlib.util.source_from_cache(name) if is_bytecode else name)


@cache
def _under(folder: Path, name: str) -> str:
    """The path to a file from a folder, or nothing if it is outside."""
    path, start = _file(name).as_posix(), f"{folder.as_posix().rstrip('/')}/"
    return path[len(start) :] if os.path.normcase(path).startswith(os.path.normcase(start)) else ""


def _needs(code: str | bytes) -> set[str]:
    """The libraries that must be known, for all that this reads to be seen."""
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except SyntaxError:
        return {_NEVER_KNOWN}
    names = {n.attr for n in nodes if isinstance(n, ast.Attribute)}
    names |= {n.func.id for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)}
    names |= {n.value for n in nodes if isinstance(n, ast.Constant) and n.value in ("now", "today")}
    return _imported(nodes) if names.isdisjoint(_UNSEEN_NAMES.split()) else {_NEVER_KNOWN}


def imported(code: str | bytes) -> set[str]:
    return _imported(list(ast.walk(ast.parse(code))))


def _imported(nodes: list[ast.AST]) -> set[str]:
    names = [n.module or "" for n in nodes if isinstance(n, ast.ImportFrom) and not n.level]
    names += [alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names]
    return {name.partition(".")[0] for name in names}
