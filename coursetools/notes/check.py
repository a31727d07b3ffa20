"""Check the maths and marks of some notes. What stops their code stops nothing else."""

import os
import pickle
import re
import subprocess
import sysconfig
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from coursetools import progress
from coursetools.claims.reader import Known
from coursetools.installing import PROGRAMS_FOLDER
from coursetools.notes import Runner
from coursetools.notes.places import course_of
from coursetools.notes.reading import Notes, read_notes
from coursetools.notes.worker import Reading, marks_in, read
from coursetools.numbers.rules import runs
from coursetools.reading import items as it
from coursetools.running.jobs import Report
from coursetools.source import CourseError, Fault, Faults, Span

_UNSEEDED = (
    "this value changes from run to run, so it cannot be checked. Seed the simulation, as in "
    "rng = np.random.default_rng(1)"
)


def _ran(runner: Runner, notes: Notes, known: Known) -> Reading:
    modules = [str(path) for path in (notes.folder, course_of(notes.folder)) if path]
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        exchange = Path(folder)
        (exchange / "request").write_bytes(pickle.dumps((notes.items, known, modules)))
        problem = _run(runner, notes.folder, exchange)
        if (exchange / "answer").exists():
            reading: Reading = pickle.loads((exchange / "answer").read_bytes())
            return reading
        said = (exchange / "errors").read_text("utf-8", "replace").strip()
        if not (exchange / "progress").exists() or "check_notes.py" in said:  # not their code
            raise CourseError(f"{runner.python} cannot run the check:\n{said or problem}")
        index = int((exchange / "progress").read_text().split()[-1])
    item = notes.items[index]
    place = item.shown if isinstance(item, it.Quote) else _last_place(notes.items[: index + 1])
    before = _ran(runner, replace(notes, items=notes.items[:index]), known) if index else Reading()
    return replace(before, stop=before.stop or (index, place.fault(problem)))


def _run(runner: Runner, folder: Path, exchange: Path) -> str:
    """What went wrong, if there is no answer."""
    script = PROGRAMS_FOLDER / "check_notes.py"
    command = [runner.python, str(script), str(exchange), sysconfig.get_path("purelib")]
    env = os.environ | {"MPLBACKEND": "agg", "PLOTLY_RENDERER": "json"}  # open no window
    with (
        (exchange / "errors").open("wb") as errors,
        subprocess.Popen(
            command, cwd=folder, env=env, stdin=subprocess.PIPE, stdout=errors, stderr=errors
        ) as worker,
    ):
        try:
            return f"the code here crashed Python, with exit code {worker.wait(runner.seconds)}"
        except subprocess.TimeoutExpired:
            return f"the code here was stopped after {runner.seconds} seconds (see --time-limit)"
        finally:
            worker.kill()


def check_notes(names: Sequence[Path], runner: Runner) -> Report:
    report = Report()
    with progress.stage("Checking files", len(names)) as advance:
        for name in names:  # in turn, since the code of one may write what the next reads
            try:
                _check(read_notes(name), runner, report)
            except Faults as error:
                report.faults += error.faults
            advance(1)
    report.faults = sorted(set(report.faults))
    return report


def _check(notes: Notes, runner: Runner, report: Report) -> None:
    known, items = Known(marked_only=notes.marked_only, outside=True), notes.items
    report.faults += notes.faults + notes.unread
    for fence in notes.not_run:
        report.tally.unverified("chunks in other languages", fence, "only {python} chunks are run")
    if any(isinstance(item, it.Chunk) and runs(item) for item in items):
        reading = _ran(runner, notes, known)
        if reading.faults:
            reading.faults = _repeatable(reading.faults, _ran(runner, notes, known).faults)
    elif marks := marks_in(items):
        reading = read(_without_code(items, 0), known)
        why = "a mark is recomputed from {python} chunks, and this file runs none"
        report.faults.append(marks[0].shown.fault(why))
    else:
        reading = read(items, known)
    while True:
        report.faults += reading.faults
        report.notices += reading.doubts
        report.tally += reading.tally
        if reading.stop is None:
            return
        index, cause = reading.stop
        _stopped(cause, len(marks_in(items[index:])), runner, report)
        items = _without_code(items, index + 1)
        reading = read(items, known)


def _last_place(items: Sequence[it.Item]) -> Span:
    return next(item.span for item in reversed(items) if hasattr(item, "span"))


def _without_code(items: Sequence[it.Item], start: int) -> list[it.Item]:
    """What can be checked from `start` on with no values, in the blocks where it stands."""
    return [
        item
        for index, item in enumerate(items)
        if isinstance(item, it.Open | it.Close)
        or (index >= start and not isinstance(item, it.Chunk) and not marks_in([item]))
    ]


def _stopped(cause: Fault, marks: int, runner: Runner, report: Report) -> None:
    """Code may fail only because it runs here. That is a fault only if a mark needs the code."""
    why = cause.message.partition("; mend the cause")[0]
    if missing := re.search(r"No module named '([^']+)'", why):
        why = (
            f"{runner.python} has no package {missing[1]}. To run the code in the notes' own "
            "environment, name its Python, as in --python .venv/bin/python"
        )
    if marks:
        lost = f"{marks} {'mark' if marks == 1 else 'marks'}"
        report.faults.append(replace(cause, message=f"{lost} cannot be checked, since {why}"))
    else:
        report.notices.append(replace(cause, message=f"no code was run from here on, since {why}"))


def _repeatable(first: list[Fault], second: list[Fault]) -> list[Fault]:
    """A number must not be rewritten to what one unseeded run happened to give."""
    changed = [Fault(f.path, f.line, _UNSEEDED) for f in first if f not in second]
    return [fault for fault in first if fault in second] + changed[:1]
