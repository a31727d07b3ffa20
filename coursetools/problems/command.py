"""`course problem`: print a variant of each problem in a file, for its author to read."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from coursetools import toolchain
from coursetools.check import run_jobs
from coursetools.paths import PRIVATE
from coursetools.problems.job import draw_one
from coursetools.problems.model import Choice, Problem, Typed, Variant
from coursetools.problems.source import read_bank
from coursetools.project import Project
from coursetools.reading.tree import Element, words
from coursetools.render.private import write_private
from coursetools.source import CourseError, Faults

_FOLDER = "trial/figures"


def show(project: Project, file: Path, ids: list[str], seed: int, answers: bool) -> str:
    [path] = project.named([file])
    if path not in (*project.banks, *project.private_banks):
        raise CourseError(f"{file} is not a file of problems, which starts with `problems: true`")
    bank = read_bank(project, path)
    known = [recipe.problem.name.partition("/")[2] for recipe in bank.recipes]
    if unknown := [name for name in ids if name not in known]:
        raise CourseError(f"{file} has no problem {unknown[0]}. It has: {', '.join(known)}")
    bank.recipes[:] = [
        r for r, name in zip(bank.recipes, known, strict=True) if name in (ids or known)
    ]
    [outcome] = run_jobs(project, [(path, partial(draw_one, project.root, bank, seed))])
    if outcome.faults:
        raise Faults(outcome.faults)
    shown = [(drawn.problem, next(drawn.variants())) for drawn in outcome.problems]
    figures = {name: figure for _, variant in shown for name, figure in variant.figures.items()}
    if pictures := {f"{_FOLDER}/{name[:-4]}.png": figure.png for name, figure in figures.items()}:
        write_private(project.root, pictures, "problem", whole=False)
    tree = json.dumps([block for pair in shown for block in _blocks(*pair, answers)])
    for name in figures:
        tree = tree.replace(name, f"{PRIVATE}/{_FOLDER}/{name[:-4]}.png")
    document = f'{{"pandoc-api-version": [1, 23], "meta": {{}}, "blocks": {tree}}}'
    flags = ["--from=json", "--to=commonmark+pipe_tables+tex_math_dollars", "--wrap=preserve"]
    return toolchain.call("pandoc", flags, document).stdout


def _line(*parts: str | list[Element]) -> Element:
    inlines = [i for part in parts for i in (words(part) if isinstance(part, str) else part)]
    return {"t": "Plain", "c": inlines}


def _blocks(problem: Problem, variant: Variant, answers: bool) -> Iterator[Element]:
    name = f"{problem.name}, seed {variant.seed}"
    yield {
        "t": "Header",
        "c": [2, ["", [], []], words(f"{problem.title} ({name})" if answers else name)],
    }
    yield from variant.stem
    for part in variant.parts:
        yield from part.question
        items = _typed(part, answers) if isinstance(part, Typed) else _choice(part, answers)
        yield {"t": "BulletList", "c": [[item] for item in items]}
    for title, blocks in [("Hint", variant.hint), ("Solution", variant.solution)] * answers:
        yield {"t": "Header", "c": [3, ["", [], []], words(title)]}
        yield from blocks


def _typed(part: Typed, answers: bool) -> Iterator[Element]:
    key = f" {part.shown} ± {part.tolerance:g}" * answers
    yield _line(part.label, f" ({part.precision}):{key}")
    for mistake in part.mistakes * answers:
        yield _line(f"If {mistake.value:.{part.places or 0}f}: ", mistake.reason)


def _choice(part: Choice, answers: bool) -> Iterator[Element]:
    for index, option in enumerate(part.options):
        verdict = f" → {'Right' if option.right else 'No'}. "
        why = [*words(verdict), *option.reason] if answers else []
        yield _line(f"{chr(97 + index)}: ", option.text, why)
