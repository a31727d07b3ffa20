"""Draw the variants that no one else has."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from coursetools import progress
from coursetools.assess.dealing import candidates
from coursetools.assess.lessons import banks_of
from coursetools.assess.model import Request
from coursetools.check import check, run_jobs
from coursetools.problems.drawing import Order
from coursetools.problems.job import draw_unpublished
from coursetools.problems.model import Draw, Drawn, Problem
from coursetools.problems.recipe import ChoiceRule
from coursetools.problems.source import read_bank
from coursetools.project import Project
from coursetools.running.jobs import Outcome
from coursetools.running.workers import cores
from coursetools.source import Fault, Faults
from coursetools.store import digest


@dataclass
class Stock:
    """One problem's. Each list has its own seed, so neither hangs on the other's length."""

    shuffled: list[bool]  # whether each part has options that may be put in any order
    numbers_vary: bool
    for_paper: list[Draw]
    for_quiz: list[Draw]

    def unprinted(self, printed: Sequence[Draw]) -> list[Draw]:
        """Other words around the same numbers make no other variant, unless those never vary."""
        taken = {draw.numbers if self.numbers_vary else draw.wording for draw in printed}
        return [draw for draw in self.for_quiz if taken.isdisjoint((draw.numbers, draw.wording))]


class Supply:
    def __init__(self, project: Project, request: Request) -> None:
        """Checks the problems of the request's lessons, and raises their faults."""
        self.project, self.request = project, request
        paths = banks_of(project, {lesson for wish in request.wishes for lesson in wish.lessons})
        with progress.stage("Checking the problems"):
            report = check(project, paths) if paths else None
        if report and report.faults:
            raise Faults(report.faults)
        self._checked = {drawn.problem.name: drawn for drawn in report.problems} if report else {}
        self._banks = {path: read_bank(project, path) for path in paths}
        self.recipes = {r.problem.name: r for bank in self._banks.values() for r in bank.recipes}
        self.problems = [recipe.problem for recipe in self.recipes.values()]
        self.stocks: dict[str, Stock] = {}
        self.notes: list[Fault] = []

    @property
    def spent(self) -> list[str]:
        return [name for name, s in self.stocks.items() if not (s.for_paper or s.for_quiz)]

    def draw(self, problems: Sequence[Problem], secret: str) -> None:
        request, orders = self.request, dict[str, dict[str, list[Order]]]()
        counts = candidates(request.forms), request.variants and request.variants + request.forms
        for problem in problems:
            varies, public = self._checked[problem.name].numbers_vary, self._public(problem)
            orders.setdefault(problem.path, {})[problem.name] = [
                Order(digest(secret, request.name, use), count, varies, public)
                for use, count in zip(("paper", "quiz"), counts, strict=True)
            ]
        with progress.stage("Drawing new variants"):
            outcomes = self._run(orders)
        for outcome in outcomes:
            self.notes += outcome.notes
            for paper, quiz in zip(outcome.problems[::2], outcome.problems[1::2], strict=True):
                rules = self.recipes[name := paper.problem.name].rules
                shuffled = [isinstance(rule, ChoiceRule) and rule.shuffled for rule in rules]
                varies = self._checked[name].numbers_vary
                self.stocks[name] = Stock(shuffled, varies, paper.draws, quiz.draws)

    def _public(self, problem: Problem) -> tuple[str, ...]:
        """Its own published variants, or those of the problem from which it was copied."""

        def asks(other: Problem) -> object:
            return other.shape.stem, [part.question for part in other.shape.parts]

        def is_public(drawn: Drawn) -> bool:
            return drawn.problem.path not in self.project.private_banks

        same = [d for d in self._checked.values() if asks(d.problem) == asks(problem)]
        draws = [draw for drawn in filter(is_public, same) for draw in drawn.draws]
        return tuple(text for draw in draws for text in (draw.wording, draw.numbers))

    def _run(self, orders: dict[str, dict[str, list[Order]]]) -> list[Outcome]:
        project, root = self.project, self.project.root
        shares = math.ceil(cores() / len(orders))  # so that one lesson keeps every core busy
        parts = [
            (path, part)
            for path, its in orders.items()
            for start in range(shares)
            if (part := dict(list(its.items())[start::shares]))
        ]
        work = {digest(project.page(p).sources, project.files, o): (p, o) for p, o in parts}
        outcomes = {key: project.store.get(key) for key in work}
        stale = [key for key, was in outcomes.items() if not (was and was.inputs.hold_in(root))]
        waiting = (work[key] for key in stale)
        jobs = [(p, partial(draw_unpublished, root, self._banks[p], o)) for p, o in waiting]
        for key, outcome in zip(stale, run_jobs(project, list(jobs)), strict=True):
            if outcome.faults:
                raise Faults(outcome.faults)
            project.store.put(key, outcome)
            outcomes[key] = outcome
        return list(outcomes.values())
