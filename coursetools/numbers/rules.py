"""Apply the three rules to a page's items, in reading order."""

import ast
import re
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from coursetools.claims import readers
from coursetools.claims.reader import Known, Progress
from coursetools.numbers.answers import Answers
from coursetools.numbers.arithmetic import within_limits
from coursetools.numbers.labels import is_year, labels_in, line_before
from coursetools.numbers.lineage import Binding
from coursetools.numbers.printed import WORDS, numbers_in
from coursetools.numbers.quoted import check_quote, compare_shown
from coursetools.numbers.unmarked import Unmarked
from coursetools.numbers.worked import REMEDY, WorkedMaths
from coursetools.numbers.workspace import Display, Workspace, words_in_code
from coursetools.reading import items as it
from coursetools.reading.marks import split_marks
from coursetools.source import Cause, Fault, Faults, Span

_SCOPES = {it.SECTION, "self-check"}
FACT = "fact"
_WEEKS = re.compile(
    r"\b(?:week\s\d+|weeks\s\d+(?:(?:,\s|,?\sand\s|\sto\s|\sor\s|–|--)\d+)+)(?![.,]?\d|\s?%)", re.I
)
_WORD = rf"(?:{'|'.join(WORDS)})"
_SPELLED_COUNT = re.compile(
    rf"\b{_WORD}\s(?:of|(?:\w+\s)?(?:out of|in))\s(?:the\s)?{_WORD}\b", re.IGNORECASE
)
_NUMBER_SIGNS = re.compile(r"[¼-¾⅐-⅞]")
_OWN_WEEK = re.compile(r"""title:\s*["']?Week\s$""")
_CODE = re.compile(r"\w[(\[]|\w=\S")
_LISTING = re.compile(r"(```|~~~) ?\{?\.?(?!text|default|output)[A-Za-z].*\n\s*$")
_SCRIPT = re.compile(r"[_^]\{?\d")
_ENDS = re.compile(  # algebra in words
    r"\b((tends?|converges?|sums?|adds? up|integrates?) to [01]|[01] otherwise|between -?[01] and 1"
    r"|mean 0 and (variance|standard deviation) 1|1(?= \w+ =))(?![.,]?\d|%)"
)
_FAILURE = re.compile(r"cannot evaluate .*?: (\w+Error: .*)")
_ONE_CAUSE = 4  # fewer wrong numbers with one source may well be separate slips
_MARKUP = re.compile(r"<!--.*?-->|<(script|style)\b.*?</\1>|<[^>]*>|&#?\w+;", re.DOTALL)


def runs(chunk: it.Chunk) -> bool:
    return not chunk.options.get("eval").is_false


def is_code(prose: it.Prose) -> bool:
    """A listing in some language, or a call or setting between backticks. It shows no result."""
    source, start = prose.span.source.text, prose.span.offsets[0]
    inline = source[start - 1 : start] == "`" and _CODE.search(prose.span.text)
    return bool(inline or _LISTING.search(source, max(start - 80, 0), start))


def _is_own_week(number: Span) -> bool:
    return bool(_OWN_WEEK.fullmatch(line_before(number)))


def _typed(chunk: Span, code: ast.AST) -> Span:
    """Some code as it stands in its chunk; or respelled, if it has 10_000 or [1,200] in it."""
    line = chunk.line(getattr(code, "lineno", 1))
    start = len(line.text.encode()[: getattr(code, "col_offset", 0)].decode())
    text = ast.unparse(code)
    return Span(chunk.source, text, line.offsets[start:] or line.offsets)


class NumberCheck:
    def __init__(
        self,
        weeks: int,
        draw: bool = True,
        recorder: Display | None = None,
        known: Known | None = None,
    ) -> None:
        self.weeks = weeks
        self.page = Progress(known or Known(), Workspace(draw, recorder))
        self.workspace, self.scopes = self.page.workspace, self.page.scopes
        self.tally = self.page.tally
        self.workspace.strict = not self.page.known.outside
        self.readers = [
            reader(self.page)
            for reader in readers()
            if reader.in_notes or not self.page.known.outside
        ]
        self.answers = Answers()
        self.unmarked = Unmarked(self.scopes, self.tally, self.page.known.marked_only)
        self.finished = False  # stays so if a chunk fails, since all after it would fail too

    def report(self, items: Iterable[it.Item]) -> list[Fault]:
        """All the faults of a page."""
        return self.settled(list(self.faults(items)))

    def settled(self, faults: Iterable[Fault]) -> list[Fault]:
        """Those that still stand once the whole page is read."""
        verdicts = self._verdicts  # even with no faults, since it keeps the tally
        return [final for fault in faults if (final := verdicts.get(id(fault), fault))]

    @cached_property
    def _verdicts(self) -> dict[int, Fault | None]:
        cut_short = None if self.finished else self.scopes.stack[-1]  # its code did not all run
        return {
            id(w.fault): None
            if w.number and w.scopes[-1] is cut_short
            else self.unmarked.verdict(w)
            for w in sorted(self.scopes.waiting, key=lambda w: w.number is None)  # the text first
        }

    def faults(self, items: Iterable[it.Item]) -> Iterator[Fault]:
        """Each as its item is read. Later code may yet account for an unchecked number."""
        blocks = self.page.blocks
        try:
            for item in items:
                self.answers.read(item)
                if isinstance(item, it.Open):
                    blocks.append(item)
                    if not _SCOPES.isdisjoint(item.classes):
                        self.scopes.open()
                for fault in self._read(item):
                    if not (fault.unchecked and self.page.known.marked_only):
                        yield fault
                if isinstance(item, it.Close) and not _SCOPES.isdisjoint(blocks.pop().classes):
                    self.scopes.close()
        except Faults as error:
            yield from error.faults
            return
        self.finished = True
        yield from self.scopes.results_passed_as_givens()
        yield from self.unmarked.results_passed_as_facts()
        for reader in self.readers:
            yield from reader.finish()

    def _read(self, item: it.Item) -> Iterator[Fault]:
        for reader in self.readers:
            yield from reader.before(item)
        value = yield from self._item(item)
        for reader in self.readers:
            yield from reader.after(item, value)

    def _item(self, item: it.Item) -> Generator[Fault, None, Any]:
        match item:
            case it.Chunk():
                return (yield from self._chunk(item))
            case it.Inline():
                return self.workspace.evaluate(item)
            case it.Quote():
                self.tally.recomputed += len(list(numbers_in(item.shown, words=True))) or 1
                value = yield from self._quote(item)
                self.answers.mark(item, value)
                return value
            case it.Maths():
                marks = [part for part in split_marks(item.span) if isinstance(part, it.Quote)]
                faults = [fault for mark in marks for fault in self._read(mark)]
                yield from faults or self._maths(item.span)
            case it.Prose() if self.scopes.strict or not is_code(item):
                yield from self._prose(item.span)
            case it.Raw(format="html"):
                text = _MARKUP.sub(lambda match: " " * len(match[0]), item.span.text)
                yield from self._prose(Span(item.span.source, text, item.span.offsets))
        return None

    def _quote(self, quote: it.Quote) -> Generator[Fault, None, Any]:
        names = re.findall(r"(?<![.\w])[^\W\d]\w*", quote.expression.text)
        checking = check_quote(quote, self.workspace, self.scopes)
        is_number = any(numbers_in(quote.shown, words=True))  # each conclusion needs rereading
        try:
            while True:
                yield self._with_causes(next(checking), names if is_number else [])
        except StopIteration as done:
            self.scopes.quote(names)
            if not self.workspace.computed.isdisjoint(names):
                self.unmarked.mark(quote.expression.text, done.value)
            return done.value

    def _maths(self, tex: Span) -> Iterator[Fault]:
        if self.page.inside(FACT):
            scripts = {o for match in _SCRIPT.finditer(tex.text) for o in tex.group(match).offsets}
            for part in (part for part in split_marks(tex) if isinstance(part, Span)):
                for number in (n for n in numbers_in(part) if n.span.offsets[0] not in scripts):
                    self.unmarked.fact(number)
            return
        worked = WorkedMaths(self.workspace, self.scopes, self.tally, self.page.known.rounds)
        with within_limits(tex):
            faults = worked.check(tex)
        yield from (self._with_causes(fault, sorted(worked.symbols)) for fault in faults)

    def _with_causes(self, fault: Fault, names: list[str]) -> Fault:
        """A name that fails, or else each value that these names are computed from."""
        if fault.unchecked:
            return fault
        if failure := _FAILURE.match(fault.message):
            return replace(fault, causes=(Cause("the same failure", key=failure[1]),))
        bindings = self.workspace.bindings
        sources: list[Binding] = [bindings[name] for name in names if name in bindings]
        for source in sources:  # which grows, so that the nearest come first
            sources += [binding for binding in source.inputs if binding not in sources]
        causes = [
            Cause(f"also computed from `{source.name}`, and wrong", _ONE_CAUSE, by_fix=True)
            for source in sources
            if not source.code.startswith("import ")
        ]
        return replace(fault, causes=tuple(dict.fromkeys(causes)))

    def _chunk(self, chunk: it.Chunk) -> Generator[Fault, None, Any]:
        restated = list(self.scopes.restatements(chunk))
        for name, code in restated:
            text = _typed(chunk.span, code)
            label = self.workspace.origins.get(name, name)
            self.tally.recomputed += len(list(numbers_in(text)))
            faults = compare_shown(text, label, self.workspace.values.get(name))
            yield from (self._with_causes(fault, [name]) for fault in faults)
        yield from self.scopes.read(chunk)
        for text in [] if chunk.hidden else words_in_code(chunk.span):
            yield from self._prose(text)
        unchanged = {name for name, _ in restated}
        if not runs(chunk):
            return None
        value = self.workspace.run(chunk, unchanged)
        self.unmarked.chunk(chunk, self.workspace)
        return value

    def _prose(self, span: Span) -> Iterator[Fault]:
        weeks = {
            offset for match in _WEEKS.finditer(span.text) for offset in span.group(match).offsets
        }
        spelled = [
            number
            for match in _SPELLED_COUNT.finditer(span.text)
            if not match[0].lower().startswith("one ")  # "one of two ways" counts no data
            for number in numbers_in(span.group(match), words=True)
        ]
        ends = {offset for m in _ENDS.finditer(span.text) for offset in span.group(m).offsets}
        labels, marked_only = labels_in(span), self.page.known.marked_only
        for number in [*numbers_in(span), *spelled]:
            text, is_week = number.span.text, number.span.offsets[0] in weeks
            is_label = number.span.offsets[-1] in labels
            is_data = is_year(text) and self.scopes.has_year_near(number.value)
            has_week = is_week and (1 <= number.value <= self.weeks or _is_own_week(number.span))
            if self.page.inside(FACT):
                self.unmarked.fact(number)
            elif has_week or (is_label and not is_data):
                continue
            elif self.scopes.states(number.value):
                self.tally.givens += 1
            elif is_week and not marked_only:
                message = f"there is no week {text}; the course has {self.weeks} weeks"
                yield replace(number.span.fault(message), causes=(Cause(f"week {text} again"),))
            else:
                yield self.scopes.unchecked(number, REMEDY, number.span.offsets[0] in ends)
        for match in [] if self.page.inside(FACT) else _NUMBER_SIGNS.finditer(span.text):
            fault = span.group(match).fault(f"{match[0]} is not checked; write it with digits")
            yield replace(fault, unchecked=True)
