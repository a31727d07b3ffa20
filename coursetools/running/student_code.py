"""The code that students get: what a page shows, and as little else as that needs to run."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from coursetools.numbers.workspace import loaded, stored
from coursetools.reading.items import Chunk, Shows

_PRINTS = {"print", "display", "pprint"}
_CHANGING = re.compile(r"seed|set_\w+|use|rc|update|insert|append|extend|sort|filterwarnings")
_FOR_THE_CHECKER = re.compile(r"(?m)^# ?\|.*\n| +# ?given\b.*$")


def student_code(chunks: Sequence[Chunk], generous: bool = False) -> list[str]:
    """The code to keep of each chunk. A hidden call whose effect cannot be told from its text,
    such as shuffle(deck), is kept only if `generous`."""
    statements = [
        (index, part)
        for index, chunk in enumerate(chunks)
        if chunk.shows is not Shows.NEVER
        for statement in ast.parse(chunk.span.text).body
        for part in _parts(statement, chunk.shows)
    ]
    reads = list(_reads([statement for _, statement in statements]))
    wanted: set[str] = set()
    kept: list[tuple[int, ast.stmt]] = []
    for (index, statement), read in reversed(list(zip(statements, reads, strict=True))):
        shows = chunks[index].shows
        if (
            shows is Shows.CODE
            or (shows is Shows.OUTPUT and not _only_binds(statement))
            or _changes(statement, generous) & wanted
        ):
            wanted = wanted - (stored(statement) if _only_binds(statement) else set()) | read
            kept.insert(0, (index, statement))
    return [_text(c, [s for i, s in kept if i == n]) for n, c in enumerate(chunks)]


def _reads(statements: list[ast.stmt]) -> Iterator[set[str]]:
    """The names that each statement reads. A function reads its own when it is called."""
    late: dict[str, set[str]] = defaultdict(set)
    for statement in statements:
        functions = (n for n in ast.walk(statement) if isinstance(n, ast.Lambda | ast.FunctionDef))
        through = {name for function in functions for name in _free(function)}
        read = loaded(statement) | _updated(statement)
        while more := {inner for name in read | through for inner in late[name]} - through:
            through |= more
        for name in stored(statement):
            late[name] = through
        yield read | through


def _text(chunk: Chunk, kept: list[ast.stmt]) -> str:
    if chunk.shows is Shows.CODE:
        return _FOR_THE_CHECKER.sub("", chunk.span.text).strip()
    silenced = chunk.shows is Shows.OUTPUT and re.search(r";\s*(#.*)?$", chunk.span.text.rstrip())
    merged: list[ast.stmt] = []
    for statement in kept:
        match merged[-1:], statement:
            case [ast.ImportFrom() as last], ast.ImportFrom(module, names) if last.module == module:
                last.names += names
            case _:
                merged.append(statement)
    return "\n".join(map(ast.unparse, merged)) + (";" if silenced and kept else "")


class _Quiet(ast.NodeTransformer):
    """Takes out what hidden code prints or asserts for its author."""

    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.FunctionDef() | ast.ClassDef():
                return node
            case ast.Assert():
                return ast.Pass()
            case ast.Expr(ast.Call(ast.Name(name))) if name in _PRINTS:
                return ast.Pass()
        return self.generic_visit(node)


def _parts(statement: ast.stmt, shows: Shows) -> Iterator[ast.stmt]:
    """`a, key = 1, 2` as two statements, so that one can be kept without the other."""
    match statement:
        case _ if shows is Shows.CODE:
            yield statement
        case ast.ImportFrom(module, names, level):
            yield from (ast.ImportFrom(module, [name], level) for name in names)
        case ast.Assign([ast.Tuple(names)], ast.Tuple(values)) if (
            len(names) == len(values)
            and all(isinstance(name, ast.Name) for name in names)
            and not stored(statement) & loaded(statement)
        ):
            for name, value in zip(names, values, strict=True):
                yield ast.Assign([name], value, lineno=0)
        case _:
            quiet = _Quiet().visit(statement) if shows is Shows.NOTHING else statement
            assert isinstance(quiet, ast.stmt)
            yield quiet


def _changes(statement: ast.stmt, generous: bool) -> set[str]:
    """The names whose values a statement may set or change. A draw changes its generator."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return stored(statement)
    changed = stored(statement) | {name for name in loaded(statement) if "rng" in name}
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(value, ctx=ast.Store()) | ast.Attribute(value, ctx=ast.Store()):
                changed |= loaded(value)
            case ast.Expr(ast.Call(ast.Attribute(value, name))) if _CHANGING.fullmatch(name):
                changed |= loaded(value)
            case ast.Call() if generous:
                changed |= loaded(node)
    return changed


def _updated(statement: ast.stmt) -> set[str]:
    targets = (node.target for node in ast.walk(statement) if isinstance(node, ast.AugAssign))
    return {target.id for target in targets if isinstance(target, ast.Name)}


def _free(function: ast.Lambda | ast.FunctionDef) -> set[str]:
    return loaded(function) - {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}


def _only_binds(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign):
        return all(isinstance(target, ast.Name | ast.Tuple) for target in statement.targets)
    return isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef)
