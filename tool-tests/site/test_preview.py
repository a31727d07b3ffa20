"""The preview, ours and plain Quarto's."""

import contextlib
import json
import re
import subprocess
import time
import urllib.request
from pathlib import Path

import psutil
import pytest
from answer_boxes import BOX, keys_in, self_check
from copies import release
from small import PRELUDE

from coursetools.project import Project
from coursetools.render import quarto
from coursetools.render.build import checked, site_of, some_pages
from coursetools.render.files import write_files
from coursetools.render.web_pages import WebPages
from coursetools.source import Faults

PAGE = """\
---
title: Page
---

```{python}
from extra import WORD
print(WORD)
```
"""


WORDS = PRELUDE + "Old words on $\\pi$.\n\n```{python}\nprint('result')\n```\n"


@pytest.fixture
def pages():
    with contextlib.closing(WebPages()) as made:
        yield made


@pytest.fixture
def started(monkeypatch):
    """Each Quarto that this process starts."""
    processes, start = [], quarto.start

    def noted(*arguments, **options):
        processes.append(start(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(quarto, "start", noted)
    return processes


def shown(pages, course):
    return pages.make(Project(course.root), ["index.qmd"])["index.html"]


def test_new_words_go_to_a_waiting_quarto_and_give_the_page_of_a_build(course, pages, started):
    course.write("index.qmd", WORDS)
    shown(pages, course)
    pages.get_ready()
    course.edit("index.qmd", "Old words on", r"New words on $\mu$ and")
    page = shown(pages, course)
    assert [process.returncode for process in started] == [0, 0]
    assert b"New words" in page
    clean = Project(course.root)  # with no cache
    built = some_pages(site_of(clean, checked(clean, ["index.qmd"])), {"index.html"})
    assert page == built["index.html"]

    course.edit("index.qmd", "New words", "New words, 0.37,")
    with pytest.raises(Faults, match="not checked"):
        shown(pages, course)


def test_a_waiting_quarto_is_dropped_if_it_was_given_anything_else(course, pages, started):
    course.write("index.qmd", WORDS)
    shown(pages, course)
    for path, old, new in [
        ("index.qmd", "title: A page", "title: Renamed"),
        ("index.qmd", "print('result')", "print('Reprinted')"),
        ("_quarto.yml", "website:", "website:\n  page-footer: Refooted"),
    ]:
        pages.get_ready()
        waiting = started[-1]
        course.edit(path, old, new)
        assert re.search(r"Re\w+", new)[0].encode() in shown(pages, course)
        assert waiting.returncode not in (None, 0)


def test_a_quarto_that_fails_after_its_wait_is_run_again(course, pages, started):
    course.write("index.qmd", WORDS)
    shown(pages, course)
    pages.get_ready()
    (Path(psutil.Process(started[-1].pid).cwd()) / ".course/tool/filters/course.lua").unlink()
    course.edit("index.qmd", "Old words", "New words")
    assert b"New words" in shown(pages, course)
    assert [bool(process.returncode) for process in started] == [False, True, False]


def test_a_preview_follows_an_edit_to_a_key(course, pages):
    for name, value in [("x", 2 / 5), ("y", 3 / 7)]:
        code = "x, y = k / n, (k + 1) / (n + 2)"
        course.write("index.qmd", PRELUDE + self_check(code, BOX.replace("{x}", f"{{{name}}}")))
        assert keys_in(shown(pages, course)) == [("0.4", value, False)]


def test_preview_follows_a_module_edit_and_survives_a_fault(course):
    course.without_look_up().write("extra.py", "WORD = 'before'\n")
    course.write("page.qmd", PAGE)
    command = course.command("preview", "page.qmd", "--port=0", "--no-browser")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as preview:
        try:
            url = preview.stdout.readline().split()[1]
            assert url.startswith("http://127.0.0.1:")
            wait_for(url, "before")
            course.edit("page.qmd", "title: Page", "title: Page 0.37")
            status = wait_for(url.replace("page.html", "__preview"), "not checked")
            assert json.loads(status)["faults"].startswith("page.qmd:2: ")
            course.write("page.qmd", PAGE)
            course.write("extra.py", "WORD = 'after!'\n")
            assert "location.reload" in wait_for(url, "after!")
            course.write(".page.tmp", PAGE + "\nRenamed into place.\n")
            (course.root / ".page.tmp").replace(course.root / "page.qmd")
            wait_for(url, "Renamed into place")
        finally:
            preview.terminate()


def test_a_waiting_quarto_is_idle_and_does_not_outlive_a_killed_preview(course):
    course.without_look_up().write("index.qmd", WORDS)
    command = course.command("preview", "--port=0", "--no-browser")
    with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as preview:
        try:
            assert any(line.startswith("Up to date") for line in preview.stdout)
            before = None
            while before != (before := {p: p.cpu_times() for p in waiting_under(preview)}):
                time.sleep(1)
            assert any("pandoc" in process.name() for process in before)
        finally:
            preview.kill()
    deadline = time.monotonic() + 60
    while any(map(is_alive, before)):
        assert time.monotonic() < deadline
        time.sleep(0.2)


def test_an_upgrade_stops_a_preview_and_says_why(course):
    command = course.without_look_up().command("preview", "--port=0", "--no-browser")
    pipes = dict.fromkeys(["stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as preview:
        try:
            assert any(line.startswith("Page updated") for line in preview.stdout)
            write_files(course.root, release("9.0", {}).pin())
            assert preview.wait(60) == 1
            assert preview.stderr.read().endswith("has changed. Start the preview again.\n")
        finally:
            preview.kill()


def waiting_under(preview):
    family = preview.children(recursive=True)
    return [p for p in family if is_alive(p) and p.environ().get("COURSE_WAIT") == "yes"]


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize("which", [["index.qmd", "--to", "html"], []])
def test_plain_quarto_previews_one_page_or_all(course, which):
    course.edit("index.qmd", "{{< weeks >}}", r"A $\pi$.")
    (course.root / "reference/index.qmd").unlink()  # the glossary is enough for a PDF
    command = course.command("quarto", "preview", *which, "--no-browser")
    with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as preview:
        try:
            served = next(line for line in preview.stderr if "Browse at" in line or "Error" in line)
            assert 'class="katex"' in wait_for(re.search(r"http://[\w.:/]+", served)[0], "Lessons")
        finally:
            for process in [*preview.children(recursive=True), preview]:
                process.kill()


def wait_for(url, text):
    for _ in range(240):
        try:
            with urllib.request.urlopen(url) as reply:
                if text in (body := reply.read().decode()):
                    return body
        except OSError:
            pass  # not built yet
        time.sleep(0.5)
    pytest.fail(f"{url} never showed {text}")
