"""A command loads only what it needs. Python may keep the tool compiled, but never the course."""

import os
import re
import subprocess

from small import PRELUDE, hidden

from coursetools.check import check
from coursetools.project import Project

SLOW = {"coursetools.check", "coursetools.outputs", "bs4", "matplotlib", "numpy", "rich"}
PAGE = PRELUDE + hidden("from own import times\nmore = times(k)") + r"It is \q{4}{more}."


def loaded(course, *arguments):
    env = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run(course.command(*arguments), env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    return set(re.findall(r"(?m)^import time:.*\| +(\S+)$", done.stderr))


def test_a_command_with_little_to_do_loads_no_checker_or_output(course):
    assert "coursetools.project" not in loaded(course, "--help")
    assert not SLOW & loaded(course, "--version")
    assert {"coursetools.check", "bs4"} <= loaded(course, "check")
    assert not SLOW & loaded(course, "check")


def test_the_check_of_a_page_reads_no_kit_unless_it_links_to_a_download(course):
    course.write("weeks/02-a.qmd", "---\ntitle: A\n---\n")
    course.write("slides/02-a.qmd", "---\nkit: true\n---\n")
    for target, is_read in [("weeks/02-a.qmd", False), ("weeks/02-a.pdf", True)]:
        course.write("page.qmd", f"---\ntitle: P\n---\n\nSee [this]({target}).\n")
        assert check(project := Project(course.root), ["page.qmd"]).faults == []
        assert ("slides/02-a.qmd" in project._pages) == is_read


def test_an_edit_that_keeps_a_modules_size_and_time_is_seen(course, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    course.write("page.qmd", PAGE)
    for value, status in [(2, 0), (3, 1)]:
        course.write("own.py", f"times = lambda x: {value} * x\n")
        os.utime(course.root / "own.py", (1e9, 1e9))
        assert course.run("check", "page.qmd").returncode == status
    assert not list(course.root.rglob("*.pyc"))
