"""Mend an instructor's own imports of what has moved, and list the lines that are left."""

import re
import symtable
from collections.abc import Iterable
from functools import cache

from coursetools.render.files import Files
from coursetools.upgrade.merge import text_of
from coursetools.upgrade.moves import MOVES, OLD_CALLS, RENAMED
from coursetools.upgrade.plan import Note, Plan

_MODULE = re.compile(r"(?<![\w./-])coursestats\.\w+")
_IMPORT = re.compile(r"(?m)^( *)from (coursestats[\w.]*) import (\([^)]*\)|[\w ,]*\w)")


def follow_imports(plan: Plan, paths: Iterable[str], base: Files, ours: Files) -> None:
    moved = {_module(old): _module(new) for old, new in MOVES.items() if old in base}
    homes = {
        name: _module(path)
        for path in ours
        if path.startswith("coursestats/") and path.endswith(".py")
        for name, is_own in (_globals(plan.text(path)) or {}).items()
        if is_own
    }
    for path in paths:
        text, released = plan.text(path), text_of(ours.get(path)) or ""
        if text == released or not ("coursestats" in text or released):
            continue
        our_lines = set(released.split("\n"))
        mended = "\n".join(
            line if line in our_lines else _MODULE.sub(lambda m: moved.get(m[0], m[0]), line)
            for line in text.split("\n")
        )
        mended = _IMPORT.sub(lambda found: _from_their_homes(plan, found, homes), mended)
        if mended != text:
            plan.write_text(path, mended)
            plan.note(Note.CARRIED, f"{path}: its imports follow what has moved in coursestats")
        for found in _IMPORT.finditer(mended):
            number = mended.count("\n", 0, found.start()) + 1
            for name in (name for name, _ in _names(found) if not _has(plan, found[2], name)):
                plan.note(Note.LOOK, f"{path}:{number}: {found[2]} has no `{name}` now")
        for number, line in enumerate(mended.split("\n"), 1):
            for call, advice in OLD_CALLS.items():
                if moved and line not in our_lines and re.search(call, line):
                    plan.note(Note.LOOK, f"{path}:{number}: {advice}")


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _names(statement: re.Match[str]) -> list[tuple[str, str]]:
    """Each name, and what it is imported as."""
    listed = re.findall(r"(\w+)(?:\s+as\s+(\w+))?", re.sub(r"#.*", "", statement[3]))
    return [(name, alias or name) for name, alias in listed]


@cache
def _globals(code: str) -> dict[str, bool] | None:
    """A module's names, and whether it defines each itself. An instructor's code is not run."""
    try:
        symbols = symtable.symtable(code, "", "exec").get_symbols()
    except SyntaxError:
        return None
    return {s.get_name(): s.is_assigned() for s in symbols if s.is_assigned() or s.is_imported()}


def _has(plan: Plan, module: str, name: str) -> bool:
    """A module with a conflict in it may have any name."""
    stem = module.replace(".", "/")
    names = _globals(plan.text(f"{stem}/__init__.py") or plan.text(f"{stem}.py"))
    inside = (plan.read(f"{stem}/{name}{end}") is not None for end in (".py", "/__init__.py"))
    return names is None or name in names or any(inside)


def _from_their_homes(plan: Plan, statement: re.Match[str], homes: dict[str, str]) -> str:
    """A renamed function is imported under its old name, so that no other line changes."""
    indent, module, names = statement[1], statement[2], _names(statement)
    imports: dict[str, list[str]] = {}
    for name, alias in names:
        home = module
        if not _has(plan, module, name) and (new := RENAMED.get(name, name)) in homes:
            name, home = new, module if _has(plan, module, new) else homes[new]
        elif module == "coursestats" and (path := MOVES.get(f"coursestats/{name}.py")):
            home, _, name = _module(path).rpartition(".")
        imports.setdefault(home, []).append(name if name == alias else f"{name} as {alias}")
    if imports == {module: [name if name == to else f"{name} as {to}" for name, to in names]}:
        return statement[0]
    return "\n".join(f"{indent}from {home} import {', '.join(n)}" for home, n in imports.items())
