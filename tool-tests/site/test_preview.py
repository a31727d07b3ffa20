"""The preview, ours and plain Quarto's."""

import json
import re
import subprocess
import time
import urllib.request

import psutil
import pytest
from answer_boxes import BOX, keys_in, self_check
from small import PRELUDE

from coursetools.project import Project
from coursetools.render.web_pages import web_pages

PAGE = """\
---
title: Page
---

```{python}
from extra import WORD
print(WORD)
```
"""


def test_a_preview_follows_an_edit_to_a_key(course):
    last = {}
    for name, value in [("x", 2 / 5), ("y", 3 / 7)]:
        code = "x, y = k / n, (k + 1) / (n + 2)"
        course.write("index.qmd", PRELUDE + self_check(code, BOX.replace("{x}", f"{{{name}}}")))
        files = web_pages(Project(course.root), ["index.qmd"], last)
        assert keys_in(files["index.html"]) == [("0.4", value, False)]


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
        finally:
            preview.terminate()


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
