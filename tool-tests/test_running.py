"""Code that hangs or crashes, and explorers that are too heavy."""

import pytest

from coursetools.check import check
from coursetools.project import Project


@pytest.mark.parametrize(
    ("code", "says"),
    [("while True: pass", "stopped after 8 seconds"), ("import os; os._exit(2)", "exit code 2")],
)
def test_a_page_that_never_finishes_is_named(course, code, says):
    course.edit("_quarto.yml", "time-limit: ", "time-limit: 8 # ")
    course.write("page.qmd", f"---\ntitle: Page\n---\n```{{python}}\n{code}\n```\n")
    [fault] = course.check("page.qmd")
    assert fault.startswith("page.qmd:5: ")
    assert says in fault


def test_an_explorer_over_the_limit_is_refused(course):
    course.write(
        "heavy.py",
        """\
        import numpy as np
        from figures_src.explorers.explorer import Control, Explorer
        from figures_src.explorers.marks import Axes, Dots

        def layer(i):
            return [Axes("", (0, 1), "", (0, 1)), Dots(*np.random.default_rng(i).random((2, 900)))]

        figure = Explorer([Control("i", "i", range(90), 0)], [[layer]], []).figure
        """,
    )
    course.write(
        "page.qmd", "---\ntitle: Page\n---\n```{python}\nimport heavy\nheavy.figure()\n```\n"
    )
    [fault] = check(Project(course.root), ["page.qmd"], keep_outputs=True).faults
    assert (fault.path, fault.line) == ("page.qmd", 5)
    assert "the limit is 150,000" in fault.message
