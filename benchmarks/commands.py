"""Time the commands other than the build, each on a small and a large input, as users call them.

Run, in a clone: .venv/bin/python benchmarks/commands.py [pages notes fix assess upgrade]
"""

import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from coursetools import toolchain

ROOT = Path(__file__).resolve().parent.parent
COURSE = [sys.executable, "-P", "-m", "coursetools"]
SECTION = r"""
## Poll {i}

```{{python}}
n{i}, k{i} = {n}, {k}
share{i} = k{i} / n{i}
```

Of the people asked, a share of \q{{{share:.3f}}}{{share{i}}} agreed. By hand, it is
$$\frac{{{k}}}{{{n}}} = {right:.3f}.$$
"""


def notes(file: Path, sections: int, slip: float = 0) -> str:
    """Notes from outside a course, in which each mark is out by `slip`."""
    polls = ((i, 2003 + 2 * i, 610 + i) for i in range(sections))
    parts = (SECTION.format(i=i, n=n, k=k, right=k / n, share=k / n + slip) for i, n, k in polls)
    file.write_text("---\ntitle: Polls\n---\n" + "".join(parts), encoding="utf-8")
    return file.name


def seconds(folder: Path, command: list[str], env: dict[str, str] | None = None) -> float:
    began = time.monotonic()
    done = subprocess.run(command, cwd=folder, env=env, input="", capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    return time.monotonic() - began


class Table:
    def __init__(self, folder: Path) -> None:
        toolchain.install()
        render = [toolchain.program("quarto"), "render", notes(folder / "page.qmd", 3), "--to=html"]
        self.plain = min(seconds(folder, render, toolchain.environment()) for _ in range(2))
        print(f"{os.cpu_count()} cores. Time; its share of the first; its ratio to the small case.")
        self.show("plain quarto render of one short page", self.plain)

    def show(self, name: str, taken: float, small: float = 0) -> float:
        growth = f"{taken / small:8.2f}" if small else ""
        print(f"{name:52}{taken:7.2f} s{taken / self.plain:8.2f}{growth}", flush=True)
        return taken

    def time(self, name: str, folder: Path, *arguments: str, small: float = 0) -> float:
        return self.show(name, seconds(folder, [*COURSE, *arguments]), small)


def pages(table: Table, copy: Path) -> None:
    longest = max(copy.glob("weeks/*.qmd"), key=lambda file: file.stat().st_size)
    small = table.time("check about.qmd", copy, "check", "about.qmd")
    table.time("check the longest lesson", copy, "check", str(longest), small=small)
    table.time("  again, unchanged", copy, "check", str(longest), small=small)


def outside(table: Table, copy: Path) -> None:
    here = copy.parent
    small = table.time("check notes, 3 sections", here, "check", notes(here / "short.qmd", 3))
    table.time("  300 sections", here, "check", notes(here / "long.qmd", 300), small=small)
    names = [notes(here / f"{number}.qmd", 3) for number in range(20)]
    table.time("  20 files of 3", here, "check", *names, small=small)


def fix(table: Table, copy: Path) -> None:
    here, small = copy.parent, 0.0
    for count in (3, 300):
        name = notes(here / "wrong.qmd", count, slip=0.05)
        small = table.time(f"check --fix, {count} wrong", here, "check", "--fix", name, small=small)


def assess(table: Table, copy: Path) -> None:
    final = ["assess", "assessments/final.yml", "--forms=6", "--variants=30"]
    small = table.time("assess one lesson", copy, "assess", "7")
    table.time("  the final: 21 problems, 6 forms, 30 variants", copy, *final, small=small)
    table.time("  again, unchanged", copy, *final, small=small)


def upgrade(table: Table, copy: Path) -> None:
    small = table.time("upgrade, up to date", copy, "upgrade")
    first = subprocess.check_output(["git", "archive", "f9d8675"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(first)) as archive:
        archive.extractall(old := copy.with_name("old"), filter="data")
    table.time("  format 1, --dry-run", old, "upgrade", "--dry-run", small=small)
    for week in old.glob("weeks/*.qmd"):
        week.write_bytes(re.sub(rb"\bthe\b", b"our", week.read_bytes()))
    table.time("  with every lesson reworded, --dry-run", old, "upgrade", "--dry-run", small=small)
    table.time("  the same, carried out", old, "upgrade", small=small)


GROUPS = {"pages": pages, "notes": outside, "fix": fix, "assess": assess, "upgrade": upgrade}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="course-") as scratch:
        times, course = Table(Path(scratch)), Path(scratch, "course")
        times.time("new", course.parent, "new", course.name)
        times.time("--help", course, "--help")
        times.time("--version", course, "--version")
        for group in sys.argv[1:] or GROUPS:
            shutil.rmtree(course / ".course", ignore_errors=True)
            GROUPS[group](times, course)
