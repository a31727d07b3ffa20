"""Take a page's solutions out of its tree and its results, until their day."""

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from coursetools.numbers.rules import runs
from coursetools.numbers.workspace import loaded, stored
from coursetools.project import Project
from coursetools.reading.items import Chunk, Shows
from coursetools.reading.page import Page
from coursetools.reading.tree import Element, element, words
from coursetools.running.jobs import Outcome, Report
from coursetools.running.student_code import student_code
from coursetools.source import Fault, Span

PARTS = ("solution", "choices", "answers")  # of a self-check; they hold its answers


def released(project: Project, report: Report) -> Report:
    """The results of what readers may see today."""
    pages = {path: done for path, done in report.pages.items() if path not in project.held}
    for path in pages.keys() & project.solutions_due.keys():
        pages[path] = _results(project, project.page(path), pages[path])
    problems = [drawn for drawn in report.problems if drawn.problem.lesson not in project.held]
    return replace(report, pages=pages, problems=problems)


def _chunks(page: Page) -> list[tuple[Chunk, bool]]:
    """Each that runs, and whether it is in a solution."""
    return [(i, held) for i, held in page.within(PARTS) if isinstance(i, Chunk) and runs(i)]


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def _results(project: Project, page: Page, outcome: Outcome) -> Outcome:
    chunks, code = _chunks(page), outcome.student_code
    outputs = [[] if held else shown for (_, held), shown in zip(chunks, outcome.outputs)]  # noqa: B905 - a check may keep none
    if not (code and any(held for _, held in chunks)):
        return replace(outcome, outputs=outputs, keys=[])
    typed = [chunk for chunk, _ in chunks]
    generous = code != student_code(typed) and code == student_code(typed, generous=True)
    rest = []
    for (chunk, held), text in zip(chunks, code, strict=True):
        if held:  # later cells may need what it imports
            text = "\n".join(map(ast.unparse, filter(_is_import, ast.parse(text).body)))
        span = Span(chunk.span.source, text, chunk.span.offsets)
        rest.append(replace(chunk, span=span, shows=Shows.NOTHING if held else chunk.shows))
    less = student_code(rest, generous)
    files = outcome.student_files & set(project.files)
    gone = _only_for_solutions(project, files, "\n".join(code), "\n".join(less))
    return replace(
        outcome,
        outputs=outputs,
        keys=[],
        student_code=less,
        student_files=outcome.student_files - gone,
        own_files={name: path for name, path in outcome.own_files.items() if path not in gone},
    )


def _only_for_solutions(project: Project, files: set[str], before: str, after: str) -> set[str]:
    """The files that the code named, itself or through its modules, and now does not."""

    def named(code: str) -> set[str]:
        found: set[str] = set()
        while more := {path for path in files - found if _is_named(path, code)}:
            found |= more
            code = "\n".join(project.source(p).text for p in more if p.endswith(".py"))
        return found

    return named(before) - named(after)


def _is_named(path: str, code: str) -> bool:
    file = PurePosixPath(path)
    name = file.parent.name if file.stem == "__init__" else file.stem
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", code))


def notebook_notes(page: Page, outcome: Outcome) -> Iterator[Fault]:
    """Where a notebook without its solutions would stop."""
    known: set[str] = set()
    withheld: set[str] = set()
    for (chunk, held), text in zip(_chunks(page), outcome.student_code, strict=False):
        for statement in ast.parse(text).body:
            if held and not _is_import(statement):
                withheld |= stored(statement)
                continue
            known |= stored(statement)
            if lacking := sorted(loaded(statement) & withheld - known):
                known |= set(lacking)
                yield chunk.span.fault(
                    f"this needs `{lacking[0]}`, which a solution sets, so the notebook stops "
                    "here until the solutions are out; set it outside the solution"
                )


def withhold(blocks: list[Element], notice: str, linked: Collection[str]) -> list[Element]:
    """`notice` stands for each solution, and takes those of its ids that are `linked` to."""
    gone: set[str] = set()

    def without(node: Any) -> Any:
        match node:
            case {"t": "Div", "c": [[_, classes, _], content]} if "self-check" in classes:
                parts = [_part(block, notice) for block in content]
                lost = set(_ids(content)) - set(_ids(parts))
                gone.update(lost)
                kept = [{"t": "Span", "c": [[i, [], []], []]} for i in sorted(lost) if i in linked]
                for part in parts:
                    if part and part["t"] == "Div" and part["c"][0][1] == ["solution-due"]:
                        part["c"][1][0]["c"] += kept
                return node | {"c": [node["c"][0], without(list(filter(None, parts)))]}
        return _each(node, without)

    def unpointed(node: Any) -> Any:
        match node:
            case {"t": "Cite", "c": [cited, _]} if any(
                (c["citationId"][0].lower() + c["citationId"][1:]) in gone for c in cited
            ):
                return element("Span", "withheld", {}, words("the solution"))
        return _each(node, unpointed)

    return list(unpointed(without(blocks)))


def _each(node: Any, change: Any) -> Any:
    if isinstance(node, dict):
        return {key: change(value) for key, value in node.items()}
    return list(map(change, node)) if isinstance(node, list) else node


def _part(block: Element, notice: str) -> Element | None:
    (name, classes, _), content = block["c"] if block["t"] == "Div" else (("", [], []), [])
    if "solution" in classes:
        line = [{"t": "Emph", "c": words(notice)}]
        return element("Div", "solution-due", {}, [{"t": "Para", "c": line}])
    if "choices" in classes:
        listed = next(inner for inner in content if inner["t"] == "BulletList")
        options = [[{"t": "Plain", "c": item[0]["c"][2:]}] for item in listed["c"]]  # no tick
        lettered = {
            "t": "OrderedList",
            "c": [[1, {"t": "LowerAlpha"}, {"t": "TwoParens"}], options],
        }
        shown = [lettered if b is listed else b for b in content if b["t"] != "Div"]
        return {"t": "Div", "c": [[name, ["choices-due"], []], shown]}
    return None if "answers" in classes else block


def _ids(node: Any) -> Iterator[str]:
    match node:
        case [str(name), list(), list(pairs)]:
            yield from filter(None, [name, dict(pairs).get("label")])
        case {"t": "Str", "c": str(text)}:  # after maths or a caption, Quarto reads these
            yield from re.findall(r"(?:^|\{)#([\w-]+)", text)
        case dict() | list():
            for inner in node.values() if isinstance(node, dict) else node:
                yield from _ids(inner)
