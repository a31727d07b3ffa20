"""Code that hangs or crashes, and explorers that are too heavy."""

import subprocess
import time

import psutil
import pytest

from coursetools.check import check
from coursetools.project import Project


@pytest.mark.parametrize(
    ("code", "says"),
    [
        pytest.param("while True: pass", "stopped after 8 seconds", marks=pytest.mark.slow),
        ("import os; os._exit(2)", "exit code 2"),
    ],
)
def test_a_page_that_never_finishes_is_named(course, code, says):
    course.edit("_quarto.yml", "time-limit: ", "time-limit: 8 # ")
    course.write("page.qmd", f"---\ntitle: Page\n---\n```{{python}}\n{code}\n```\n")
    [fault] = course.check("page.qmd")
    assert fault.startswith("page.qmd:5: ")
    assert says in fault


@pytest.mark.slow
def test_code_that_hangs_stops_when_the_check_is_killed(course):
    code = "import os, pathlib\npathlib.Path(f'pid-{os.getpid()}').touch()\nwhile True: pass"
    course.write("page.qmd", f"---\ntitle: Page\n---\n```{{python}}\n{code}\n```\n")
    with subprocess.Popen(course.command("check", "page.qmd")) as parent:
        while not (started := list(course.root.glob("pid-*"))):
            assert parent.poll() is None
            time.sleep(0.1)
        worker = psutil.Process(int(started[0].name.removeprefix("pid-")))
        parent.kill()
    _, alive = psutil.wait_procs([worker], timeout=20)
    spinning = [process for process in alive if process.status() != psutil.STATUS_ZOMBIE]
    for process in spinning:
        process.kill()
    assert spinning == []


def test_an_explorer_over_the_limit_is_refused(course):
    course.write(
        "heavy.py",
        """\
        import json
        from types import SimpleNamespace

        import numpy as np
        from matplotlib.figure import Figure

        def figure():
            drawn, frames = Figure(), np.random.default_rng(0).random(20_000).tolist()
            drawn.explorer = SimpleNamespace(to_json=lambda: json.dumps(frames))
            return drawn
        """,
    )
    course.write(
        "page.qmd", "---\ntitle: Page\n---\n```{python}\nimport heavy\nheavy.figure()\n```\n"
    )
    [fault] = check(Project(course.root), ["page.qmd"], keep_outputs=True).faults
    assert (fault.path, fault.line) == ("page.qmd", 5)
    assert "the limit is 150,000" in fault.message


def test_an_unknown_page_is_refused(course):
    done = course.call("check", "weeks/nothing.qmd")
    assert done.returncode == 1
    assert "is not a page" in done.stderr
