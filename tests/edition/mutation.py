"""Change one number on a page, and ask whether the checker notices.

Numbers are found here by a plain search of the source, with none of the checker's code, so a
number that the checker overlooks is still changed. The digit is changed wherever it stands in the
parsed page, which spares parsing and running the page again for each change.
"""

import itertools
import random
import re
from dataclasses import dataclass, replace

from support import ROOT

from coursetools.numbers.rules import NumberCheck
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.render.build import cache
from coursetools.running import workers
from coursetools.source import Span
from tests.edition.branching import Branch, first_faults

BRACES = r"\{(?:[^{}]|\{[^{}]*\})*\}"
NOT_QUANTITIES = [
    r"(?s)```\{python\}\n#\| include: false.*?```",  # readers never see it
    rf"\\q{BRACES}({BRACES})",  # nor a mark's expression
    r"(?m)^#\| (?:prints|within): .*",  # nor these options
    r"figsize=\([^)]*\)",  # a figure's size is no result
    r"(?i)\bweeks? \d+(?:(?:, | and | to | or |–|--)\d+)*",
    r"(?:\[@|@\w+ \[)[^\]]*\]|\[see @[^\]]*\]",  # citations
    r"\]\([^)]*\)|\{#[\w-]+\}",  # addresses
    r"(?m)^needs: .*",  # the names of lessons' files
    r"(?m)^notation:\n(?:  .*\n)+",  # TeX that picks out a symbol, and that nobody is shown
    r"(?m)^ *\d+\. ",  # a list's numbering, which Pandoc does afresh
    r"(?<!\\int)_\d|_\{\d\}|Covid-19",  # part of a name
    r":[,+>\d]*\.\d+[f%ge]|:>?\d+,?d?\}",  # how Python lays out what it prints
]
NUMBER = re.compile(r"(?<![A-Za-z\d])\d+(?:(?:,|\{,\}|_)\d{3})*(?:\.\d+)?")


@dataclass(frozen=True)
class Change:
    path: str
    line: int
    offset: int  # of the last digit
    old: str
    new: str
    context: str


def changes(path):
    """One change of the last digit, to a seeded random other digit, for each number."""
    text = (ROOT / path).read_text(encoding="utf-8")
    skipped = {
        index
        for pattern in NOT_QUANTITIES
        for match in re.finditer(pattern, text)
        for index in range(*match.span(match.lastindex or 0))
    }
    for match in NUMBER.finditer(text):
        if match.start() not in skipped:
            start = text.rfind("\n", 0, match.start()) + 1
            context = f"{text[start : match.start()][-24:]}«{match[0]}»"
            rng = random.Random(context)  # so an edit elsewhere leaves this change as it is
            new = match[0][:-1] + rng.choice([d for d in "0123456789" if d != match[0][-1]])
            line = text.count("\n", 0, start) + 1
            yield Change(path, line, match.end() - 1, match[0], new, context)


def changed(item, change):
    """The item with the change made, or None if the digit is not in it."""
    for name, span in vars(item).items():
        if isinstance(span, Span) and change.offset in span.offsets:
            index = span.offsets.index(change.offset)
            if span.source.path == change.path and span.text[index : index + 1] == change.old[-1]:
                text = span.text[:index] + change.new[-1] + span.text[index + 1 :]
                return replace(item, **{name: replace(span, text=text)})
    return None


def faults_from(planted):
    """The faults that each change brings. The pages share the cores."""
    pages = [list(some) for _, some in itertools.groupby(planted, lambda change: change.path)]
    with workers.pool() as pool:
        coming = [pool.schedule(_of_one_page, [some]) for some in pages]
        return {change: faults for each in coming for change, faults in each.result().items()}


def _of_one_page(planted):
    items = Project(ROOT, cache(ROOT)).page(planted[0].path).items
    found = {change: [] for change in planted}
    trying = None

    def with_changed_copies():
        nonlocal trying
        for item in items:
            for trying in [] if isinstance(item, it.Chunk) else planted:
                if copy := changed(item, trying):
                    yield copy
            trying = None
            yield item

    check = NumberCheck(weeks=15, draw=False)
    found[None] = []
    for fault in check.faults(with_changed_copies()):
        found[trying].append(fault)
    found = {change: check.settled(faults) for change, faults in found.items()}
    assert found.pop(None) == []  # of the page as it stands

    starts = {
        change: index
        for change in planted
        if not found[change]
        for index, item in enumerate(items)
        if isinstance(item, it.Chunk) and changed(item, change)
    }
    branches = [Branch(start, _with(change, items[start:])) for change, start in starts.items()]
    faults = first_faults(NumberCheck(weeks=15, draw=False), items, branches) if starts else []
    return found | dict(zip(starts, faults, strict=True))


def _with(change, items):
    return (changed(item, change) or item for item in items)


def gives_line_and_value(change, faults):
    return any(
        (fault.path, fault.line) == (change.path, change.line)
        and plain(change.old) in NUMBER.findall(plain(fault.message))
        for fault in faults
    )


def plain(text):
    return re.sub(r"(?<=\d)(,|\{,\}|_)(?=\d{3})", "", text)
