"""Rewrite the numbers that no longer match their computation, and nothing else."""

import codecs
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from coursetools.running.jobs import Report
from coursetools.source import Fault, Rewrite

_MOST_ROUNDS = 5  # a number in maths is checked only once the marks beside it are right
_CONTEXT = 45  # characters shown on each side of a rewritten number


def rewrite_until_right(root: Path, find: Callable[[], Report]) -> tuple[list[Fault], Report]:
    """What was rewritten, and a report on what is left. Faults' paths start from `root`."""
    done: list[Fault] = []
    report = find()
    for _ in range(_MOST_ROUNDS):
        by_file = defaultdict(set)
        for fault in report.faults:
            for rewrite in fault.rewrites:
                by_file[rewrite.path].add(rewrite)
        changed = [line for path, found in by_file.items() for line in _apply(root / path, found)]
        if not changed:
            break
        done += changed
        report = find()
    return sorted(done), report


def summary(done: Sequence[Fault], left: Sequence[Fault]) -> str:
    """The last word after any rewrite. Numbers that were made to match are no evidence."""
    files = Counter(rewritten.path for rewritten in done)
    listed = "".join(f"\n    {path} ({count})" for path, count in files.items())
    rest = f"\n{_counted(len(left), 'fault')} left for you." if left else ""
    return (
        f"Rewrote {_counted(len(done), 'number')} in {_counted(len(files), 'file')}:{listed}\n"
        "They now match the code, which does not show that the code or the data are right. "
        f"Reread each sentence that changed.{rest}"
    )


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _shown(rewrite: Rewrite, applied: list[Rewrite], line: str) -> Fault:
    """A rewrite in its line, as that now reads."""
    earlier = [r for r in applied if r.column < rewrite.column]
    start = rewrite.column + sum(len(r.new) - len(r.old) for r in earlier)
    before, after = line[:start].lstrip(), line[start + len(rewrite.new) :].rstrip()
    before = f"...{before[-_CONTEXT:]}" if len(before) > _CONTEXT else before
    after = f"{after[:_CONTEXT]}..." if len(after) > _CONTEXT else after
    old, new = rewrite.old, rewrite.new
    message = f"rewrote {old} as {new}\n    {before}[{old} -> {new}]{after}"
    return Fault(rewrite.path, rewrite.line, message)


def _rewritten(line: str, rewrites: list[Rewrite]) -> tuple[str, list[Rewrite]]:
    applied = []
    for rewrite in reversed(rewrites):
        # A file that two pages include can need a different number for each.
        clashes = any(other.overlaps(rewrite) for other in rewrites if other != rewrite)
        if not clashes and line.startswith(rewrite.old, rewrite.column):
            line = line[: rewrite.column] + rewrite.new + line[rewrite.column + len(rewrite.old) :]
            applied.append(rewrite)
    return line, applied


def _apply(file: Path, rewrites: set[Rewrite]) -> list[Fault]:
    """A byte order mark and the line ends stay as they were."""
    saved = file.read_bytes()
    mark = codecs.BOM_UTF8 if saved.startswith(codecs.BOM_UTF8) else b""
    lines = saved[len(mark) :].splitlines(keepends=True)
    shown: list[Fault] = []
    for number, listed in groupby(sorted(rewrites), attrgetter("line")):
        line, applied = _rewritten(b"".join(lines[number - 1 : number]).decode(), list(listed))
        lines[number - 1 : number] = [line.encode()]
        shown += (_shown(rewrite, applied, line) for rewrite in applied)
    if (fixed := mark + b"".join(lines)) != saved:
        partial = file.with_name(f".{file.name}.fixed")
        partial.write_bytes(fixed)
        partial.chmod(file.stat().st_mode)
        partial.replace(file.resolve())
    return shown
