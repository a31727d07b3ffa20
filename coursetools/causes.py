"""List faults for an author: one for each cause, and what is wrong before what is unchecked."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from coursetools.source import Cause, Fault

_MOST_LINES = 12
_MANY = 5


def by_cause(faults: Iterable[Fault]) -> list[Fault]:
    """The first of each cause on a page stands for the others, and takes their rewrites."""
    pages = groupby(sorted(set(faults)), attrgetter("path"))
    listed = (fault for _, its in pages for fault in _of_a_page(list(its)))
    return sorted(listed, key=lambda fault: (fault.unchecked, fault))


def _of_a_page(left: list[Fault]) -> Iterator[Fault]:
    while True:
        counts = Counter(cause for fault in left for cause in fault.causes)
        mendable = {cause for fault in left if fault.rewrites for cause in fault.causes}
        for cause, count in counts.most_common():
            if count >= cause.least and (not cause.by_fix or cause in mendable):
                yield _joined([fault for fault in left if cause in fault.causes], cause)
                left = [fault for fault in left if cause not in fault.causes]
                break
        else:
            yield from left
            return


def _joined(group: list[Fault], cause: Cause) -> Fault:
    first, *others = group
    lines = [str(line) for line in dict.fromkeys(fault.line for fault in others)]
    where = ", ".join(lines[:_MOST_LINES]) + (", …" if lines[_MOST_LINES:] else "")
    more = f"{len(others)} more, at {'lines' if lines[1:] else 'line'} {where}"
    joined = replace(first, message=f"{first.message} ({cause.text}: {more})", causes=())
    if cause.by_fix:
        advice = ". If its data or code were meant to change, run check --fix; if not, mend them"
        joined = replace(joined, message=joined.message + advice)
    return joined.mended_by(rewrite for fault in group for rewrite in fault.rewrites)


def last_word(faults: list[Fault]) -> str:
    total, unchecked = len(faults), sum(fault.unchecked for fault in faults)
    said = f"{total} {'fault' if total == 1 else 'faults'}."
    if 0 < unchecked < total:
        first = f"{total - unchecked} to mend first"
        said = f"{total} faults: {first}, then {unchecked} of numbers that nothing checks."
    if unchecked >= _MANY:
        said += "\nIf a page's numbers are not results, put `numbers: marked` in its front matter."
    return said
