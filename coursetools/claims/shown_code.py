"""Hold the code that readers see to a second route: the values that the page has without it."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from coursetools.claims.code_output import NAME, RELATIVE, Output, Shown, numbers_among, parts
from coursetools.claims.figures import KIND as FIGURES
from coursetools.claims.reader import Progress, Reader
from coursetools.numbers.lineage import Binding, lineage
from coursetools.numbers.printed import TOLERANCE, show
from coursetools.numbers.quoted import compare_shown
from coursetools.numbers.tally import Claim
from coursetools.numbers.workspace import (
    describe,
    in_its_file,
    loaded,
    parse_code,
    stored,
    warnings_as_errors,
)
from coursetools.reading import items as it
from coursetools.source import Fault, Faults, Span, one_line

KIND = "chunks of shown code"
_HOW = (
    "start the chunk with `#| prints: …`, and list there the values that it should print, in "
    "order, as coursestats or a hidden chunk gives them"
)
_UNHELD_DRAWING = "nothing checks what this draws; in fig-alt, quote numbers that the figure shows"
_LONGEST_RESULT = 20  # numbers; in a longer list, a printed one may be found by chance
_NUMBER = re.compile(r"\d+(\.\d+)?|nan|NaN|inf|True|False")
Parts = list[float | str]


@dataclass
class _Run:
    """A shown chunk, and what it is held to."""

    chunk: it.Chunk
    section: it.Open | None
    hidden: dict[str, Any] = field(default_factory=dict)  # of the names that it sets again
    expected: Parts | None = None
    within: float = 0
    retyped_wrongly: bool = False
    draws: bool = False  # then it is held to its figure's description
    doubt: str = ""  # why it cannot be verified
    pool: list[float] = field(default_factory=list)  # hidden values, if it lists none
    reads: tuple[Binding, ...] = ()
    unheld: list[Shown] = field(default_factory=list)
    unheld_names: set[Binding] = field(default_factory=set)  # of a chunk that prints no number


class ShownCode(Reader):
    in_notes = False  # their code has no module to be held to

    def __init__(self, page: Progress) -> None:
        super().__init__(page)
        self.workspace, self.output = page.workspace, Output()
        self.workspace.values[NAME], self.workspace.rewrite = self.output, self.output.rewrite
        self.runs: list[_Run] = []
        self.chunks_run = 0  # before the latest of them
        self.agreed: set[Binding] = set()  # set by shown code, to the value that they had
        self.wrong: set[int] = set()  # the ids of chunks with a fault
        self.marks: list[tuple[list[it.Open], list[float]]] = []  # the blocks around each

    def before(self, item: it.Item) -> Iterator[Fault]:
        if not isinstance(item, it.Chunk):
            return
        prints = item.options.get("prints")
        if item.shows is not it.Shows.CODE or item.options.get("eval").is_false:
            if prints.key and item.shows is not it.Shows.NEVER:
                yield prints.key.fault("`prints` is for code that is run and shown; remove it")
            elif item.shows is it.Shows.CODE:
                remedy = "this code is not run; remove `eval: false` if it can be"
                self.page.tally.unverified(KIND, item.span, remedy)
            return
        run = _Run(item, self.page.blocks[-1] if self.page.blocks else None)
        run.reads = self.workspace.inputs_of(parse_code(item.span))
        self.runs.append(run)
        hidden, values = self._hidden_names(), self.workspace.values
        run.hidden = {name: _array(values[name]) for name in _results(item) if name in hidden}
        for name, code in self.page.scopes.restatements(item):  # which are faulted as they are read
            typed = Span(item.span.source, ast.unparse(code), item.span.offsets[:1])
            run.retyped_wrongly |= any(compare_shown(typed, name, values.get(name)))
        if prints.key:
            try:
                run.within, run.expected = _within(item), self._expected(run)
            except Faults as error:
                run.doubt = "mend this chunk's options"
                yield from error.faults
        else:
            found = (values[name] for name in sorted(hidden))
            run.pool = [number for value in found for number in _few_numbers(value)]
        self.output.begin(item.span)
        self.chunks_run = len(self.workspace.shown)

    def after(self, item: it.Item, value: Any) -> Iterator[Fault]:
        if isinstance(item, it.Quote) and value is not None:
            code = ast.parse(one_line(item.expression.text), mode="eval")
            if not self._from_shown_code(self.workspace.inputs_of(code)):
                self.marks.append((list(self.page.blocks), _few_numbers(value)))
        if self.runs and (run := self.runs[-1]).chunk is item:
            yield from self._judge(run)

    def _judge(self, run: _Run) -> Iterator[Fault]:
        shown = self.workspace.shown[self.chunks_run :]  # nothing, if it may fail and has done so
        printed, *displayed = shown[0] if shown else [""]
        self.output.end(printed)
        bindings = {b for b in self.workspace.bindings.values() if b.chunk is run.chunk}
        differences = list(self._differences(run))
        if run.expected is not None:
            differences += _misprints(run, self.output.numbers, "\n".join([printed, *displayed]))
            follows = any(id(binding.chunk) in self.wrong for binding in lineage(run.reads))
            if differences or run.retyped_wrongly:
                self.wrong.add(id(run.chunk))
                run.doubt = "mend the fault in this code"
                yield from [] if follows or run.retyped_wrongly else differences[:1]
        elif differences:  # it may use the name for something else
            run.doubt = run.doubt or differences[0].message
        else:
            run.unheld = [n for n in self.output.numbers if not any(map(n.is_, run.pool))]
        label = run.chunk.options.get("label").text
        run.draws = bool(self.workspace.figures) or label.startswith("fig-")
        if not (self.output.numbers or run.draws):
            run.unheld_names = {b for b in bindings - self.agreed if not _is_import(b)}

    def finish(self) -> Iterable[Fault]:
        claims = self.page.tally.claims
        for run in self.runs:
            if run.draws and Claim(FIGURES, True, run.chunk.span.fault("")) not in claims:
                run.doubt = run.doubt or _UNHELD_DRAWING
            typed = [
                number
                for blocks, numbers in self.marks
                if run.section is None or any(block is run.section for block in blocks)
                for number in numbers
            ]
            if unheld := [shown for shown in run.unheld if not any(map(shown.is_, typed))]:
                number = show(unheld[0].value)
                run.doubt = run.doubt or f"nothing checks the {number} that this prints; {_HOW}"
        used = lineage(
            b for run in self.runs if not (run.doubt or run.unheld_names) for b in run.reads
        )
        for run in self.runs:
            if names := sorted(binding.name for binding in run.unheld_names - used):
                run.doubt = run.doubt or (
                    f"nothing checks `{names[0]}`; compute it first in a hidden chunk, under the "
                    "same name"
                )
            if run.doubt:
                self.page.tally.unverified(KIND, run.chunk.span, run.doubt)
            else:
                how = "within a stated margin" if run.within else ""
                self.page.tally.verified(KIND, run.chunk.span, how)
        return ()

    def _hidden_names(self) -> set[str]:
        """Those in force here whose values owe nothing to shown code."""
        return {
            name
            for name in self.page.scopes.bound(self.workspace.values)
            if (binding := self.workspace.bindings.get(name))
            and not _is_import(binding)
            and not callable(self.workspace.values[name])
            and not self._from_shown_code([binding])
        }

    def _from_shown_code(self, bindings: Iterable[Binding]) -> str:
        """A name behind these that shown code has set, and that nothing holds."""
        seen, waiting = set(self.agreed), list(bindings)
        while waiting:
            if (binding := waiting.pop()) not in seen and not _is_import(binding):
                if binding.chunk.shows is it.Shows.CODE:
                    return binding.name
                seen.add(binding)
                waiting += binding.inputs
        return ""

    def _expected(self, run: _Run) -> Parts:
        """Evaluated before the chunk runs, so that it cannot repeat the chunk's own values."""
        option = run.chunk.options.get("prints")
        code = one_line(option.text or option.place.text)  # to YAML, [a, b] is a list
        if option.items and not code.startswith("["):
            code = ", ".join(f"({one_line(each.text or each.place.text)})" for each in option.items)
        try:
            tree = ast.parse(code, mode="eval")
            with warnings_as_errors():
                value = eval(compile(tree, "<prints>", "eval"), dict(self.workspace.values))
                expected = parts(list(value) if isinstance(value, Iterator) else value)
        except Exception as error:
            message = (
                f"cannot evaluate `prints: {code}`: {describe(error)}. It is read before this "
                "chunk runs, so use values from coursestats or from a hidden chunk"
            )
            raise Faults([in_its_file(error) or option.place.fault(message)]) from None
        self.page.scopes.use(loaded(tree))
        inputs = self.workspace.inputs_of(tree)
        if name := self._from_shown_code(inputs):
            run.doubt = f"`prints` rests on `{name}`, from shown code; compute it in a hidden chunk"
        elif not any(b.name in self.workspace.computed or _is_import(b) for b in inputs):
            run.doubt = "`prints` uses nothing computed; name the computation that gives each value"
        return expected

    def _differences(self, run: _Run) -> Iterator[Fault]:
        for name, line in _results(run.chunk).items():
            if name not in run.hidden:
                continue
            found, before = _array(self.workspace.values.get(name)), run.hidden[name]
            if not (len(found) and len(before)):  # such as a random generator
                continue
            if len(found) != len(before):
                what = f"has {len(found)} numbers here, but {len(before)}"
            elif pair := _first_difference(found, before, run.within):
                verb = "is" if len(found) == 1 else "has"
                what = f"{verb} {show(pair[0])} here, but {show(pair[1])}"
            else:
                self.agreed.add(self.workspace.bindings[name])
                continue
            yield run.chunk.span.line(line).fault(
                f"`{name}` {what} in the hidden chunk; mend the one that is wrong, or rename one"
            )


def _results(chunk: it.Chunk) -> dict[str, int]:
    """The names that a chunk sets outside loops, and the last line that sets each."""
    return {
        name: statement.lineno
        for statement in parse_code(chunk.span).body
        if isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign)
        for name in sorted(stored(statement))
    }


def _is_import(binding: Binding) -> bool:
    return binding.code.startswith(("import ", "from "))


def _numbers(found: Parts) -> list[float]:
    return [part for part in found if isinstance(part, float)]


def _array(value: Any) -> Any:
    """A copy of its numbers, of which a simulation has millions."""
    import numpy as np  # here, since only a worker needs it and it is slow to import

    numeric = type(value) is np.ndarray and value.dtype.kind in "biuf"
    return np.array(value if numeric else _numbers(parts(value)), dtype=float).ravel()


def _first_difference(found: Any, before: Any, within: float) -> tuple[float, float] | None:
    import numpy as np

    noise = TOLERANCE * np.abs(before).max(where=np.isfinite(before), initial=0)
    close = np.isclose(found, before, RELATIVE, max(within, noise), equal_nan=True)
    return None if close.all() else (float(found[close.argmin()]), float(before[close.argmin()]))


def _few_numbers(value: Any) -> list[float]:
    size = getattr(value, "size", 0)
    found = [] if isinstance(size, int) and size > _LONGEST_RESULT else _numbers(parts(value))
    return found if len(found) <= _LONGEST_RESULT else []


def _within(chunk: it.Chunk) -> float:
    option = chunk.options.get("within")
    if option.key and not re.fullmatch(r"\d*\.?\d+(e-\d+)?", option.text):
        message = "`within` is the largest difference to allow; write a number, such as 0.01"
        raise Faults([option.place.fault(message)])
    return float(option.text or 0)


def _misprints(run: _Run, numbers: list[Shown], text: str) -> Iterator[Fault]:
    option = run.chunk.options.get("prints").place
    expected = [shown.value for shown in numbers_among(run.expected or [], option)]
    if len(numbers) != len(expected):
        yield option.fault(
            f"this code prints {_listed([shown.value for shown in numbers])}, but `prints` lists "
            f"{_listed(expected)}; list every number that it prints, in order"
        )
    for shown, number in zip(numbers, expected, strict=False):
        if not shown.is_(number, run.within):
            value = shown.value if shown.unrounded is None else shown.unrounded
            yield shown.place.fault(
                f"this prints {show(value)} (before rounding), but `prints` gives {show(number)}; "
                "mend the one that is wrong. If the code only estimates that value, allow for the "
                "gap with `#| within: …`"
            )
    if word := next(_out_of_place(run.expected or [], text), None):
        yield option.fault(f'`prints` lists "{word}", but this code does not print that there')


def _out_of_place(listed: Parts, text: str) -> Iterator[str]:
    """The words that are missing, or that do not stand between the numbers listed around them."""
    position, word = 0, ""
    for part in listed:
        word = part if isinstance(part, str) else word
        start = "(?<![A-Za-z])" * word[:1].isalpha()  # "male" is not in "female"
        pattern = re.compile(start + re.escape(part)) if isinstance(part, str) else _NUMBER
        if match := pattern.search(text, position):
            position = match.end()
        elif word:
            yield word


def _listed(numbers: list[float]) -> str:
    some = ", ".join(f"{number:.4g}" for number in numbers[:6]) + ", …" * (len(numbers) > 6)
    return f"{len(numbers)} number{'s' * (len(numbers) != 1)}" + (f" ({some})" if some else "")
