"""Make a lab's checks from its solution, and prove them: the solved step passes, the blank does
not, and each mistake gets its own message."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from coursetools.labs.labchecks import Lab, pack
from coursetools.labs.labchecks.values import BLANK, FAILED, NUMBER, NUMBERS, PLOT
from coursetools.labs.labchecks.verdicts import RIGHT, WRONG, Key, judge
from coursetools.labs.runs import Answers, Run, needed_for
from coursetools.labs.source import Cell
from coursetools.labs.tolerances import seals, shape
from coursetools.source import Fault, Faults, Span, one_line

SEEDS, SEEDS_FOR_MISTAKES = 30, 6
_Ways = dict[int, list[Answers]]  # of a step, for some seeds: 0 is the right way; then its mistakes


class Proof(NamedTuple):
    packed: str  # the checks, for the notebooks
    said: dict[int, list[str]]  # by step: of the solution, and then of each mistake
    answers: list[tuple[str, float]]  # what the text must not give away, after the code of each


def run_blank(cells: Sequence[Cell]) -> dict[int, Answers]:
    run = Run()
    return {cell.step: run.blank(cell) for cell in cells}


def prove(name: str, cells: Sequence[Cell], blank: dict[int, Answers], shown: list[Span]) -> Proof:
    """`shown` is all the text that students get."""
    steps = [cell for cell in cells if cell.step]
    ways = _tried(cells)
    if faults := [fault for cell in steps for fault in _unfit(cell, ways[cell.step][0])]:
        raise Faults(faults)
    keys = [_key(name, cell, ways[cell.step]) for cell in steps]
    proof = Proof(pack(keys), {}, [])
    for cell, key in zip(steps, keys, strict=True):
        own = ways[cell.step]
        faults += _faults(cell, key, own, blank[cell.step])
        proof.answers.extend(_answers(cell, own[0]))
        proof.said[cell.step] = [judge(key, own[way][0]).said(cell.step) for way in sorted(own)]
    if faults := [*faults, *given_away(proof.answers, shown)]:
        raise Faults(faults)
    return proof


def refused_seeds(cells: Sequence[Cell], packed: str, count: int) -> list[Fault]:
    """Try the finished checks on seeds that they were not made from."""
    keys, refused = Lab({}, packed).keys, defaultdict(list)
    for number in range(SEEDS, SEEDS + count) if _is_random(cells) else ():
        run = Run(number)
        for cell in cells:
            answers = run.solved(cell)
            if cell.step and (verdict := judge(keys[cell.step - 1], answers)).state != RIGHT:
                refused[cell.step].append((cell.span, one_line(verdict.text)))
    return [
        found[0][0].fault(
            f"the solution is refused for {len(found)} of {count} other seeds ({found[0][1]}); "
            "check a steadier value, or set `#| within: …`"
        )
        for found in refused.values()
    ]


def _is_random(cells: Sequence[Cell]) -> bool:
    return any("default_rng" in cell.solved for cell in cells)


def _tried(cells: Sequence[Cell]) -> dict[int, _Ways]:
    """Only the steps that change with the seed are run for every seed. A plot is run for two,
    to see whether it changes."""
    ways: dict[int, _Ways] = defaultdict(lambda: defaultdict(list))
    steps = {cell.step for cell in cells} - {0}
    plots: set[int] = set()
    for number in range(SEEDS if _is_random(cells) else 1):
        run = Run(number)
        for cell in needed_for(cells, steps) if number else cells:
            wanted = cell.step in steps
            every_way = wanted and number < (1 if cell.step in plots else SEEDS_FOR_MISTAKES)
            for way, answers in enumerate(run.every_way(cell) if every_way else [run.solved(cell)]):
                ways[cell.step][way] += [answers] if wanted else []
        plots = {s for s in steps if all(a.kind == PLOT for a in ways[s][0][0])}
        steps -= plots if number else set()
        if number == SEEDS_FOR_MISTAKES:
            steps = {s for s in steps if any(found != ways[s][0][0] for found in ways[s][0])}
    return ways


def _unfit(cell: Cell, runs: list[Answers]) -> Iterator[Fault]:
    for code, *answers in zip(cell.checks, *runs, strict=True):
        if answers[0].kind in (BLANK, FAILED):
            yield cell.span.fault(f"in the solution, `{code}` {answers[0].shown or 'is empty'}")
        elif answers[0].kind in (NUMBER, NUMBERS) and any(map(math.isnan, answers[0].numbers)):
            yield cell.span.fault(f"in the solution, `{code}` is NaN; is a value missing?")
        elif len(set(map(shape, answers))) > 1:
            yield cell.span.fault(
                f"`{code}` is another word, or has another form, with another seed; check a number"
            )


def _key(name: str, cell: Cell, ways: _Ways) -> Key:
    right, *wrong = seals(f"{name} {cell.step}", [ways[way] for way in sorted(ways)], cell.within)
    messages = [mistake.message for mistake in cell.mistakes]
    return Key(list(cell.checks), right, list(zip(messages, wrong, strict=True)))


def _faults(cell: Cell, key: Key, ways: _Ways, blank: Answers) -> Iterator[Fault]:
    for code, answer in zip(cell.checks, blank, strict=True):
        if answer.kind != BLANK:
            yield cell.span.fault(
                f"before the student does anything, `{code}` is not blank ({answer.shown}); end "
                "the lines that make it with `# blank`"
            )
    for verdict in {judge(key, answers) for answers in ways[0]}:
        if verdict.state != RIGHT:
            yield cell.span.fault("the solution fails its own check for some seed; set `within`")
    for way, mistake in enumerate(cell.mistakes, 1):
        verdicts = [judge(key, answers) for answers in ways[way]]
        if any(verdict.state != WRONG for verdict in verdicts):
            yield mistake.code.fault(
                "the check does not catch this mistake: it gives the right answer, or one within "
                "the simulation's error. Check something that it changes more, or remove it"
            )
        elif other := next((v for v in verdicts if mistake.message not in v.text), None):
            yield mistake.code.fault(
                f"this mistake gets another message ({one_line(other.text)}); if it gives what "
                "another mistake gives, join the two"
            )


def _answers(cell: Cell, runs: list[Answers]) -> list[tuple[str, float]]:
    return [
        (code, number)
        for code, first, last in zip(cell.checks, runs[0], runs[-1], strict=True)
        if first == last and first.kind in (NUMBER, NUMBERS) and "(" not in code
        for number in map(abs, first.numbers)
        if float(f"{number:.3g}") != number and number % 1
    ]


def given_away(answers: list[tuple[str, float]], shown: list[Span]) -> Iterator[Fault]:
    """A rounded answer, with three digits or more, in the text."""
    for span in shown:
        for typed in re.finditer(r"\d+(?:,\d{3})*(?:\.(\d+))?", span.text):
            digits = typed[0].replace(",", "")
            for code, number in answers if len(digits.replace(".", "").strip("0")) > 2 else ():
                if f"{number:.{len(typed[1] or '')}f}" == digits:
                    yield span.group(typed).fault(
                        f"{typed[0]} gives away `{code}`; keep it for a `model-answer` block"
                    )
