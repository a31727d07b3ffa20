"""Time the build beside plain Quarto making the same site, in a temporary copy of the course.

Run: .venv/bin/python benchmarks/build.py [--ten-times]
"""

import os
import re
import shutil
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

import psutil

from coursetools.paths import output, source_files
from coursetools.project import Project

ROOT = Path(__file__).resolve().parent.parent
WEEK = "weeks/05-likelihood.qmd"
PROSE = "So few answers"


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    scripts: float  # of the seconds, those that plain Quarto spent in our two scripts


@contextmanager
def course() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        for path in source_files(ROOT):
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / path, Path(folder, path))
        yield Path(folder)


def start(root: Path, *arguments: str) -> psutil.Popen:
    command = [sys.executable, "-m", "coursetools", "--project", str(root), *arguments]
    with (root / ".log").open("w") as log:
        return psutil.Popen(command, stdout=log, stderr=log)


def log_of(root: Path) -> str:
    return (root / ".log").read_text(encoding="utf-8")


def family(process: psutil.Process) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return [process, *process.children(recursive=True)]
    return []


def memory(process: psutil.Process) -> float:
    """Shared pages are counted once, where the system can tell."""
    with suppress(psutil.Error):
        usage = process.memory_full_info()
        return float(getattr(usage, "pss", usage.rss)) / 1e6
    return 0


def in_script(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return bool({"before-render", "after-render"} & set(process.cmdline()))
    return False


def watch(process: psutil.Process, done: Callable[[], bool]) -> Cost:
    began = sampled = time.monotonic()
    peak = scripts = 0.0
    while not done():
        time.sleep(0.1)
        if (now := time.monotonic()) - sampled > 1:
            members = family(process)
            peak = max(peak, sum(map(memory, members)))
            scripts += (now - sampled) * any(map(in_script, members))
            sampled = now
    return Cost(time.monotonic() - began, peak, scripts)


def run(root: Path, *arguments: str) -> Cost:
    process = start(root, *arguments)
    cost = watch(process, lambda: process.poll() is not None)
    if process.returncode:
        sys.exit(log_of(root))
    return cost


def edit(root: Path, word: str) -> None:
    text = (root / WEEK).read_text(encoding="utf-8")
    (root / WEEK).write_text(text.replace(PROSE, f"{word}. {PROSE}"), encoding="utf-8")


def report(name: str, cost: Cost, baseline: Cost) -> None:
    wholes = baseline.seconds, baseline.seconds - baseline.scripts
    shares = "".join(f"{cost.seconds / whole:8.3f}" for whole in wholes)
    print(f"{name:36}{cost.seconds:7.1f} s{shares}{cost.megabytes:7.0f} MB", flush=True)


def builds(root: Path) -> None:
    """Each cold run has a copy to itself, since they would share a cache."""
    with course() as other:
        plain = run(other, "quarto", "render")
        report("plain quarto render", plain, plain)
    with course() as other:
        report("check, cold", run(other, "check"), plain)
        report("check, nothing changed", run(other, "check"), plain)
    report("build, cold", run(root, "build"), plain)
    edit(root, "Edited")
    report("build, one week's prose edited", run(root, "build"), plain)
    report("build, nothing changed", run(root, "build"), plain)
    edit(root, "Named")
    process = start(root, "build", WEEK)
    first = watch(process, lambda: process.poll() is not None or "Up to date" in log_of(root))
    if process.wait():
        sys.exit(log_of(root))
    report("build PAGE, until it is there", first, plain)
    edit(root, "Checked")
    report("check, one week's prose edited", run(root, "check"), plain)
    shutil.copyfile(root / "plans/ten-week-quarter.yml", root / "term.yml")
    report("build, under a new term", run(root, "build"), plain)
    (root / "term.yml").unlink()
    run(root, "build")


def is_shown(word: str, root: Path, process: psutil.Popen) -> bool:
    """Plain Quarto is judged by its file, since a request would make it render a second time."""
    log = log_of(root)
    if process.poll() is not None:
        sys.exit(log)
    ours = re.search(r"Preview: (\S+)", log)
    address = ours[1] if ours else (root / "_site" / output(WEEK)).as_uri()
    with suppress(OSError), urllib.request.urlopen(address) as reply:
        page = reply.read()
        started = ours or "Browse at" in log
        return bool(started) and word.encode() in page and b"<course-maths" not in page
    return False


def wait_until_idle(process: psutil.Process) -> None:
    def used() -> int:
        with suppress(psutil.Error):
            return int(4 * sum(sum(p.cpu_times()[:4]) for p in family(process)))
        return -1

    before = None
    while before != (before := used()):
        time.sleep(2)


def previews(root: Path) -> None:
    """From a save to the new words being ready: the middle of three, each from a standstill."""
    commands = {
        "plain quarto preview": ["quarto", "preview", WEEK, "--to", "html", "--no-browser"],
        "preview": ["preview", WEEK, "--port=0", "--no-browser"],
    }
    middles: list[Cost] = []
    for name, command in commands.items():
        process, costs = start(root, *command), []
        try:
            watch(process, partial(is_shown, PROSE, root, process))
            for word in (f"{mark} {name}" for mark in ("First", "Second", "Third")):
                wait_until_idle(process)
                edit(root, word)
                costs.append(watch(process, partial(is_shown, word, root, process)))
        finally:
            for member in family(process):
                with suppress(psutil.Error):
                    member.kill()
        middles.append(sorted(costs)[1])
        report(name, middles[-1], middles[0])


def multiply_lessons(root: Path, times: int) -> None:
    weeks = sorted(root.glob("weeks/*.qmd"))
    for number in range(len(weeks) + 1, times * len(weeks) + 1):
        week = weeks[(number - 1) % len(weeks)]
        text = re.sub(r"Week \d+:", f"Week {number}:", week.read_text(encoding="utf-8"), count=1)
        week.with_name(f"{number}{week.name[2:]}").write_text(text, encoding="utf-8")
    for topic, copy in product(sorted(root.glob("topics/*.qmd")), "BCDEFGHJK"[: times - 1]):
        text = topic.read_text(encoding="utf-8")
        text = re.sub(r'(?m)^title: "?', rf"\g<0>Copy {copy} of ", text, count=1)
        topic.with_stem(f"{topic.stem}-{copy.lower()}").write_text(text, encoding="utf-8")


def more_lessons() -> None:
    """Builds with every lesson several times over. The middle size shows how the time grows."""
    once: list[Cost] = []
    for times in (1, 3, 10):
        with course() as root:
            multiply_lessons(root, times)
            cold = run(root, "build")
            edit(root, "Edited")
            edited = run(root, "build")
            once = once or [cold, edited]
            project = Project(root)
            print(f"{len(project.lessons)} lessons, among {len(project.published)} pages")
            report("build, cold", cold, once[0])
            report("build, one week's prose edited", edited, once[1])


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores. Time; its share of the group's first time; the same, with")
    print("our scripts taken out of that first time; and peak memory.")
    if "--ten-times" in sys.argv:
        more_lessons()
    else:
        with course() as folder:
            builds(folder)
            previews(folder)
