"""Make one variant of a problem, and prove it: its keys, its steps and its verdicts."""

import io
import math
from dataclasses import dataclass, field, replace
from typing import Any

from coursetools import limits
from coursetools.numbers.arithmetic import as_number, is_sequence, within_limits
from coursetools.numbers.quoted import compare_mark
from coursetools.numbers.relations import close
from coursetools.numbers.workspace import describe
from coursetools.problems import steps
from coursetools.problems.dice import Refused
from coursetools.problems.filling import Filling, Shown, Unprintable, is_filled, rounded
from coursetools.problems.model import Choice, ChoiceKey, Draw, Figure, NumberKey, as_text, filled
from coursetools.problems.recipe import (
    RIGHT,
    WRONG,
    ChoiceRule,
    Condition,
    NumberRule,
    Picture,
    Recipe,
    Text,
)
from coursetools.problems.routes import Routes
from coursetools.problems.running import Runner
from coursetools.problems.tolerance import refuse_near_mistakes, tolerance
from coursetools.reading.items import Chunk, Quote
from coursetools.running import showing
from coursetools.source import Fault, Faults, Span, one_line
from coursetools.store import digest

_UNSEEDED = "this problem differs on a second run; draw only with pick, between and rng"


@dataclass
class Filled:
    """What a run has put into the slots."""

    texts: dict[int, str] = field(default_factory=dict)
    fillings: dict[int, Filling] = field(default_factory=dict)
    marked: dict[int, set[int]] = field(default_factory=dict)  # where in each the marks printed

    @property
    def numbers(self) -> list[Shown]:
        return [number for filling in self.fillings.values() for number in filling.numbers]


class Prover:
    """Its methods raise Refused for an unfit variant, and Faults for a wrong one."""

    def __init__(self, runner: Runner, recipe: Recipe, routes: Routes) -> None:
        self.runner, self.recipe, self._inputs = runner, recipe, routes.inputs
        self.steps = self.values = 0  # that were put to a test
        self.untested: set[Fault] = set()

    def _fault(self, place: Span, message: str) -> Faults:
        return Faults([place.fault(message)])

    def question(self, seed: int) -> Filled:
        self.runner.start(self.recipe, seed)
        return self._fill(Filled(), asked=True)

    def signature(self, question: Filled) -> tuple[str, str]:
        """Of its wording, and of its numbers."""
        return digest(question.texts), digest([n.value for n in question.numbers])

    def repeat(self, seed: int) -> None:
        if self.question(seed).texts != self.question(seed).texts:
            raise self._fault(self.recipe.place, _UNSEEDED)

    def prove(self, seed: int, made: Filled, png: bool) -> Draw:
        """`made` is the question, which has just been filled."""
        runner, rules = self.runner, self.recipe.rules
        signature, stated = self.signature(made), [n.digits for n in made.numbers if n.is_exact]
        results = [self._result(rule) for rule in rules]
        wrong = [self._mistakes(r) if isinstance(r, NumberRule) else () for r in rules]
        runner.values |= {RIGHT: results, WRONG: wrong}
        compared = list(runner.comparisons.pairs)
        within = [self._again(r, v) for r, v in zip(rules, results, strict=True)]
        runner.comparisons.pairs = compared  # those of a second route are no verdicts
        orders = [runner.dice.shuffled(len(getattr(rule, "verdicts", ()))) for rule in rules]
        self._fill(made, asked=False)
        values, compared = runner.values, runner.comparisons.pairs
        by_tables = self._by_tables(seed, stated)
        runner.values, runner.comparisons.pairs = values, compared
        keys: list[NumberKey | ChoiceKey] = []
        for i, (rule, result) in enumerate(zip(rules, results, strict=True)):
            others = [other[i] for other in by_tables]
            if isinstance(rule, NumberRule):
                keys.append(self._number(rule, result, others, within[i], wrong[i]))
            else:
                keys.append(self._choice(i, rule, int(result), others, orders[i], made))
        doubts = [(n.value, n.unit) for n in made.numbers if not n.is_exact]
        doubts += [(k.value, k.tolerance) for k in keys if isinstance(k, NumberKey)]
        if pair := runner.comparisons.on_an_edge(doubts):
            runner.place = self.recipe.place
            raise Refused(f"a verdict is on its edge: {pair[0]:.4g} against {pair[1]:.4g}")
        self._steps(made)
        figures = self._figures(made, png)
        self.values += len(made.numbers) + len(keys)
        return Draw(seed, made.texts, tuple(keys), *signature, figures)

    def _fill(self, made: Filled, asked: bool) -> Filled:
        for index, slot in enumerate(self.recipe.slots):
            if slot.zone.asked != asked or not all(g in made.texts for g in slot.zone.guards):
                continue
            if isinstance(slot, Text):
                made.fillings[index], made.marked[index] = self._text(slot)
                made.texts[index] = made.fillings[index].text
            elif not isinstance(slot, Condition) or self._holds(slot.code):
                made.texts[index] = ""
        return made

    def _holds(self, code: Span) -> bool:
        if type(value := self.runner.value(code)).__name__ not in ("bool", "bool_"):
            raise self._fault(code, f"`{code.text}` must be True or False")
        return bool(value)

    def _text(self, slot: Text) -> tuple[Filling, set[int]]:
        filling, marked = Filling(slot.maths), set[int]()
        for part, after in zip(slot.parts, [*slot.parts[1:], ""], strict=True):
            start, count = len(filling.text), len(filling.numbers)
            if isinstance(part, str):
                filling.text += part
                continue
            self._mark(filling, part, after if isinstance(after, str) else "")
            marked.update(range(start, len(filling.text)))
            for number in (n for n in filling.numbers[count:] if not n.is_exact):
                if not float(number.digits):
                    raise Refused("a number would be printed as zero; give it more places")
                if slot.zone.asked and not slot.zone.claimed and self.runner.dice.strict:
                    self._refuse_rounded_input(part.expression)
        return filling, marked

    def _refuse_rounded_input(self, code: Span) -> None:
        if code.text in self._inputs:
            message = f"students get `{code.text}` rounded, but the key is computed from all its "
            raise self._fault(code, message + "digits; round it in the code")

    def _mark(self, filling: Filling, mark: Quote, after: str) -> None:
        value = self.runner.value(mark.expression)
        if is_filled(mark.shown.text):
            try:
                filling.mark(mark.shown.text, value, after)
            except Unprintable as why:
                raise self._fault(mark.shown, f"`{one_line(mark.expression.text)}` {why}") from None
            return
        if self.runner.dice.strict and (faults := list(compare_mark(mark, value))):
            raise Faults(replace(fault, rewrites=()) for fault in faults)
        filling.text += mark.shown.text if filling.maths else mark.shown.text.replace(r"\%", "%")

    def _number_of(self, code: Span) -> float:
        number = as_number(value := self.runner.value(code))
        if number is None or not math.isfinite(number):
            raise self._fault(code, f"`{code.text}` is {str(value)[:60]}, and must be one number")
        return float(number)

    def _result(self, rule: NumberRule | ChoiceRule) -> float:
        """A key's value, or which option is right."""
        if isinstance(rule, NumberRule):
            return self._number_of(rule.key.expression)
        if rule.key is None:
            return rule.ticked or 0
        truths = self.runner.value(rule.key)
        kinds = [type(truth).__name__ for truth in truths] if is_sequence(truths) else []
        if len(kinds) != len(rule.verdicts) or not set(kinds) <= {"bool", "bool_"}:
            raise self._fault(rule.key, "this key must list True or False for each option")
        if sum(truths) == 1:
            return [bool(truth) for truth in truths].index(True)
        if self.runner.dice.strict:
            raise self._fault(rule.key, f"this key makes {sum(truths)} options right, and not one")
        return -1

    def _mistakes(self, rule: NumberRule) -> tuple[float | None, ...]:
        return tuple(
            None if self.runner.value(code) is None else self._number_of(code)
            for code in rule.mistakes
        )

    def _again(self, rule: NumberRule | ChoiceRule, key: float) -> float:
        """Take the second route. Returns the tolerance that the author asks for, if any."""
        if isinstance(rule, ChoiceRule):
            return 0
        other = self._number_of(rule.again)
        if not (close(key, other) or abs(key - other) <= 10.0 ** -((rule.places or 0) + 3)):
            message = f"the key is {key:.8g}, but the second route gives {other:.8g}"
            raise self._fault(rule.again, message)
        return abs(self._number_of(rule.within)) if rule.within else 0

    def _by_tables(self, seed: int, stated: list[str]) -> list[list[float]]:
        """The results of a student who reads the printed tables, in each of the usual ways."""
        found = []
        with self.runner.readings() as readings:
            for _ in () if self.recipe.problem.computer else readings:
                try:
                    self.runner.start(self.recipe, seed, strict=False)
                    digits = [n.digits for n in self._fill(Filled(), asked=True).numbers]
                    found.append([self._result(rule) for rule in self.recipe.rules])
                except Faults as error:
                    raise Refused(f"with the printed tables, {error.faults[0].message}") from None
                finally:
                    self.runner.dice.strict = True
                if not set(stated) <= set(digits):
                    raise Refused("its data change with the printed tables; draw them directly")
        return found

    def _number(
        self,
        rule: NumberRule,
        value: float,
        by_tables: list[float],
        within: float,
        mistakes: tuple[float | None, ...],
    ) -> NumberKey:
        self.runner.place = place = rule.key.shown
        try:
            shown = rounded(value, rule.places or 0)
        except Unprintable as why:
            raise self._fault(place, f"this key {why}") from None
        if rule.places is None and not shown.is_exact:
            raise self._fault(place, rf"this key is {value:.8g}; give its places: \q{{?.??}}{{…}}")
        reach = tolerance(shown, rule.places is None, by_tables, within)
        refuse_near_mistakes(value, reach, mistakes)
        digits = "-" * shown.is_negative + shown.digits
        return NumberKey(float(digits) if shown.is_exact else value, digits, reach, mistakes)

    def _choice(
        self,
        part: int,
        rule: ChoiceRule,
        right: int,
        by_tables: list[float],
        order: tuple[int, ...],
        made: Filled,
    ) -> ChoiceKey:
        self.runner.place = rule.place
        if rule.ticked not in (None, right):
            message = f"option {(rule.ticked or 0) + 1} is ticked, but the key picks {right + 1}"
            raise self._fault(rule.place, message)
        for index, verdicts in enumerate(rule.verdicts):
            if (index == right) not in verdicts:
                truth, word = ("right", "Right.") if index == right else ("wrong", "No.")
                message = f'option {index + 1} is {truth}, but no reason of it opens with "{word}"'
                raise self._fault(rule.place, message)
        if any(other != right for other in by_tables):
            raise Refused("the printed tables make another option right")
        shape = self.recipe.problem.shape.parts[part]
        options = shape.options if isinstance(shape, Choice) else ()
        texts = {one_line(as_text(filled(option.text, made.texts))) for option in options}
        if len(texts) < len(options):
            raise Refused("two options are alike")
        return ChoiceKey(right, order if rule.shuffled else tuple(sorted(order)))

    def _steps(self, made: Filled) -> None:
        bound = {k: v for k, v in self.runner.values.items() if not k.startswith("__")}
        tested = 0
        for index, filling in made.fillings.items():
            if isinstance(slot := self.recipe.slots[index], Text) and slot.maths:
                self.runner.place = slot.place
                try:
                    with within_limits(slot.place):
                        count, left = steps.judge(
                            filling, made.marked[index], bound, slot.zone.claimed
                        )
                except steps.FalseStep as why:
                    raise self._fault(why.row(filling.text, slot.place), str(why)) from None
                tested += count
                self.untested |= {slot.place.fault(left)} if left else set()
        self.steps += tested

    def _figures(self, made: Filled, png: bool) -> dict[str, Figure]:
        figures = {}
        for index, slot in enumerate(self.recipe.slots):
            if isinstance(slot, Picture) and index in made.texts:
                figure = self._figure(slot.chunk, png)
                made.texts[index] = name = f"{digest(figure.svg)[:16]}.svg"
                figures[name] = figure
        return figures

    def _figure(self, chunk: Chunk, with_png: bool) -> Figure:
        import matplotlib

        from coursetools.running.saving import save

        value: Any = self.runner.run(chunk)
        drawn = [f for f in (value, *showing.pyplot_figures()) if hasattr(type(f), "savefig")]
        if not drawn:
            raise self._fault(chunk.span, "a chunk with `fig-alt` must end with its figure")
        svg, png = io.BytesIO(), io.BytesIO()
        try:
            with matplotlib.rc_context({"svg.hashsalt": "course"}):
                save(drawn[0], svg, format="svg", metadata=dict.fromkeys(["Date", "Creator"]))
                if with_png:
                    save(drawn[0], png, format="png", dpi=120, metadata={"Software": None})
        except Exception as error:
            raise self._fault(chunk.span, f"this figure fails with {describe(error)}") from None
        if svg.tell() > limits.VARIANT_FIGURE_BYTES:
            limit = f"{limits.VARIANT_FIGURE_BYTES:,} bytes"
            raise self._fault(chunk.span, f"this figure is over {limit}; draw fewer points")
        width, height = (float(side) * 72 for side in drawn[0].get_size_inches())
        return Figure(svg.getvalue(), png.getvalue(), (width, height))
