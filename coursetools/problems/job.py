"""Run a file of problems, in a process of its own."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from coursetools.lint.maths import maths_faults
from coursetools.lint.paper import paper_faults
from coursetools.numbers.tally import Claim, Tally
from coursetools.numbers.workspace import warnings_as_errors
from coursetools.problems import drawing
from coursetools.problems.dice import Refused
from coursetools.problems.model import Drawn
from coursetools.problems.proving import Prover
from coursetools.problems.recipe import Bank, ChoiceRule, Condition, Picture, Recipe, Text
from coursetools.problems.routes import Routes
from coursetools.problems.running import Runner
from coursetools.reading import items as it
from coursetools.running.jobs import Job, Outcome
from coursetools.source import Faults, Span, one_line


def _run(
    root: Path, bank: Bank, progress: Path, draw: Callable[[Prover, Outcome], Drawn | None]
) -> tuple[Job, list[tuple[Recipe, Drawn]]]:
    job, done = Job(root, 0, progress, bank.path), []
    with warnings_as_errors():
        try:
            job.at(bank.setup[0].span if bank.setup else bank.recipes[0].place)
            runner = Runner(bank)
        except Faults as error:
            job.outcome.faults += error.faults
            return job, []
        except Refused:
            job.outcome.faults.append(bank.setup[0].span.fault("use `require` within a problem"))
            return job, []
        for recipe in bank.recipes:
            job.at(recipe.place)
            try:
                if faults := list((routes := Routes(bank, recipe)).faults()):
                    raise Faults(faults)
                if drawn := draw(Prover(runner, recipe, routes), job.outcome):
                    done.append((recipe, drawn))
            except Faults as error:
                job.outcome.faults += error.faults
    job.outcome.problems = [drawn for _, drawn in done]
    return job, done


def check_bank(root: Path, bank: Bank, items: list[it.Item], least: int, progress: Path) -> Outcome:
    """Each problem whose numbers vary must have `least` variants."""

    def draw(prover: Prover, outcome: Outcome) -> Drawn:
        drawn = drawing.published(prover, least)
        outcome.tally += _tally(prover, drawn)
        return drawn

    job, done = _run(root, bank, progress, draw)
    texts = [pair for recipe, drawn in done for pair in _texts(recipe, drawn)]
    job.outcome.faults += paper_faults(items, [(s.place, text) for s, text in texts if not s.maths])
    maths = [
        it.Maths(Span(s.place.source, tex, [s.place.offsets[0]] * (len(tex) + 1)), s.display)
        for s, tex in texts
        if s.maths
    ]
    outcome = job.finish(_code(bank))
    outcome.faults += maths_faults(maths)
    return outcome


def draw_unpublished(
    root: Path, bank: Bank, orders: Mapping[str, list[drawing.Order]], progress: Path
) -> Outcome:
    """`orders` go by a problem's name. The outcome has a `Drawn` for each, in turn."""

    def draw(prover: Prover, outcome: Outcome) -> None:
        for order in orders[prover.recipe.problem.name]:
            drawn, wrong = drawing.unpublished(prover, order)
            found.append(drawn)
            outcome.notes += wrong

    found: list[Drawn] = []
    bank = replace(bank, recipes=[r for r in bank.recipes if r.problem.name in orders])
    job, _ = _run(root, bank, progress, draw)
    job.outcome.problems = found
    return job.finish(_code(bank))


def draw_one(root: Path, bank: Bank, seed: int, progress: Path) -> Outcome:
    """For an author to look at: each problem's first fit variant, from this seed on."""

    def draw(prover: Prover, outcome: Outcome) -> Drawn:
        found = drawing.Drawing(prover, png=True)
        first = next(found.draws(range(seed, seed + len(drawing.SEEDS))), None)
        if first is None:
            raise Faults(found.wrong or [found.too_few(0, 1)])
        return Drawn(prover.recipe.problem, [first])

    return _run(root, bank, progress, draw)[0].finish(_code(bank))


def _tally(prover: Prover, drawn: Drawn) -> Tally:
    tally = Tally(prover.values)
    for note in sorted(prover.untested)[:1]:
        remedy = f"nothing tests this equation ({note.message}); give its symbols values"
        tally.claims.append(Claim("problems", False, replace(note, message=remedy)))
    if not prover.untested:
        tally.verified("problems", prover.recipe.place)
    tally.variants, tally.steps = len(drawn.draws), prover.steps
    return tally


def _texts(recipe: Recipe, drawn: Drawn) -> Iterator[tuple[Text, str]]:
    """Of the texts that differ only in their numbers, the longest."""
    for index, slot in enumerate(recipe.slots):
        if isinstance(slot, Text):
            texts = sorted((d.texts[index] for d in drawn.draws if index in d.texts), key=len)
            alike = {re.sub(r"\(?-?\d[\d.]*\)?", "", text): text for text in texts}
            yield from ((slot, text) for text in alike.values())


def _code(bank: Bank) -> Iterator[str]:
    yield from (chunk.span.text for chunk in bank.setup)
    for recipe in bank.recipes:
        yield from (chunk.span.text for chunk in recipe.chunks)
        spans: list[Span | None] = []
        for part in [*recipe.slots, *recipe.rules]:
            if isinstance(part, Picture):
                yield part.chunk.span.text
            elif isinstance(part, Text):
                spans += [mark.expression for mark in part.parts if isinstance(mark, it.Quote)]
            elif isinstance(part, Condition | ChoiceRule):
                spans.append(part.code if isinstance(part, Condition) else part.key)
            else:
                spans += [part.key.expression, part.again, part.within, *part.mistakes]
        yield from (one_line(span.text) for span in spans if span)
