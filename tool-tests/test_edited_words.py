"""After an edit of words alone, the code runs once and draws nothing, and all is still checked."""

import shutil
from collections import Counter

import pytest
from small import PRELUDE, hidden
from small_lab import PATH as LAB
from small_lab import with_lab

from coursetools import toolchain
from coursetools.check import check
from coursetools.project import Project
from coursetools.store import Store

PAGE = "weeks/02-dots.qmd"
# It tells of its work in a file in the cache's folder, which counts as no input.
HELPER = """\
import io
from matplotlib.figure import Figure
def note(what):
    with io.FileIO({log!r}, "a") as log:
        log.write(what.encode() + b" ")
class Noted(Figure):
    def savefig(self, *arguments, **options):
        note("saved")
        super().savefig(*arguments, **options)
def line_at(place, title=""):
    note("drawn")
    figure = Noted()
    figure.subplots().axvline(place[0] if isinstance(place, list) else place)
    figure.suptitle(" ".join(title))
    return figure
"""
TEXT = (
    PRELUDE.replace("A page", "'Week 2: Dots'")
    + hidden(
        "import numpy as np\nfrom helper import line_at, note\nnote('run')\n"
        "cutoff, rival = 60, 45  # given\nrng, words = np.random.default_rng(1), ['A', 'line']"
    )
    + r"""Some words, and $\pi^2$. The estimate is \q{0.4}{pilot.mle}.

```{python}
#| label: fig-line
#| echo: false
#| fig-cap: A line.
#| fig-alt: 'A line at \q{60}{cutoff}.'
line_at(cutoff, words)
```

::: figure-text
It is upright.
:::

```{python}
#| echo: false
print(rng.random())
```
"""
)


class Edited:
    def __init__(self, course, cache):
        self.course, self.cache, self.log = course, cache, cache / "log"
        course.write("helper.py", HELPER.format(log=str(self.log)))
        cache.mkdir()

    def checked(self, path=PAGE, keep_outputs=True, clean=False):
        """By default as in a build. `work` then has a count of what the code did."""
        self.log.write_text("")
        project = Project(self.course.root, Store(None if clean else self.cache))
        report = check(project, [path], keep_outputs)
        self.work = Counter(self.log.read_text().split())
        if keep_outputs and not report.faults:
            project.store.forget_unused()
        return report


@pytest.fixture
def page(course, tmp_path):
    course.write(PAGE, TEXT)
    page = Edited(course, tmp_path / "cache")
    assert page.checked().faults == []
    assert (page.work["run"], page.work["saved"], page.work["drawn"] > 1) == (2, 2, True)
    return page


def published(report, path=PAGE):
    names = "outputs inline keys student_code shown_files own_files checks verdicts tally"
    return {name: getattr(report.pages[path], name) for name in names.split()}


def test_only_the_numbers_are_checked_again_and_the_result_is_a_clean_runs(course, page):
    assert (page.checked().faults, page.work) == ([], {})  # and it must clear nothing away
    course.edit(PAGE, "Some words", "Other\nwords, " + r"\q{2}{k}")
    assert (page.checked(keep_outputs=False).faults, page.work) == ([], {"run": 1})
    course.edit(PAGE, "fig-cap: A line.", "fig-cap: One line.")
    warm = page.checked()
    assert (warm.faults, page.work) == ([], {"run": 1})
    assert published(warm) == published(page.checked(clean=True))


def test_the_earlier_run_serves_in_another_copy_of_the_course(course, page, tmp_path_factory):
    course.edit(PAGE, "import numpy as np", "import numpy as np\nimport helper")
    assert page.checked().faults == []
    course.edit(PAGE, "Some words", "Other words")
    course.root = shutil.copytree(course.root, tmp_path_factory.mktemp("build") / "copy")
    assert (page.checked().faults, page.work) == ([], {"run": 1})


def test_a_fault_in_the_new_words_is_caught(course, page):
    for old, new, said in [
        (r"\q{0.4}", r"\q{0.5}", "0.4"),
        (r"\q{60}{cutoff}", r"\q{61}{cutoff}", "60"),
        (r"\q{60}{cutoff}", r"\q{45}{rival}", "does not show 45"),
        (r"\pi^2", r"\pie^2", "KaTeX cannot"),
    ]:
        course.write(PAGE, TEXT.replace(old, new))
        for keep_outputs in (True, False):
            assert any(said in f.message for f in page.checked(PAGE, keep_outputs).faults), new
            assert (page.work["run"], page.work["saved"]) == (1, 0)


@pytest.mark.parametrize("mark", ["k + int(rng.random())", "len(words.pop()) - k"])
def test_a_new_mark_that_changes_what_the_code_does_gets_a_clean_runs_faults(course, page, mark):
    course.edit(PAGE, "Some words", rf"Some \q{{2}}{{{mark}}} words")
    warm, work = page.checked(), page.work
    clean = page.checked(clean=True)
    assert work["saved"] == 2
    assert (warm.faults, published(warm)) == (clean.faults, published(clean))


def test_a_figure_is_no_longer_verified_once_its_text_names_what_it_lacks(course, page):
    course.edit(PAGE, "It is upright.", r"The line is at \q{45}{rival}.")
    assert any("could not find 45" in note.message for note in page.checked().tally.left())
    assert page.work["saved"] == 0


def test_an_edit_of_code_or_of_a_module_draws_again(course, page):
    for path, old, new in [
        (PAGE, "line_at(cutoff, words)", "line_at(cutoff)"),
        (PAGE, "#| label: fig-line", "#| label: fig-upright"),
        ("helper.py", "Noted()", "Noted((3, 2))"),
    ]:
        course.edit(path, old, new)
        assert (page.checked().faults, page.work["saved"]) == ([], 2)


def test_only_new_maths_is_tried(course, page, monkeypatch):
    tried, script = [], toolchain.script

    def watched(name, request, *arguments, **options):
        tried.extend(formula["tex"] for formula in (request if name == "katex.js" else ()))
        return script(name, request, *arguments, **options)

    monkeypatch.setattr(toolchain, "script", watched)
    course.edit(PAGE, "Some words", r"Some $\theta$")
    assert (page.checked().faults, tried) == ([], [r"\theta"])


def test_a_lab_is_not_proved_again_but_its_words_are_held_to_its_answers(course, tmp_path):
    lab = Edited(with_lab(course), tmp_path / "cache")
    course.edit(
        LAB, "import numpy as np", "import numpy as np\nfrom helper import note\nnote('run')"
    )
    assert (lab.checked(LAB).faults, lab.work["run"] > 30) == ([], True)

    course.edit(LAB, "Conclude.", "Say what you find.")
    warm = lab.checked(LAB)
    assert (warm.faults, lab.work) == ([], {"run": 1})
    assert published(warm, LAB) == published(lab.checked(LAB, clean=True), LAB)

    line = course.edit(LAB, "Say what you find.", r"You find \q{1.806}{se}.")
    [fault] = lab.checked(LAB).faults
    assert (fault.line, "gives away" in fault.message, lab.work) == (line, True, {"run": 1})

    course.edit(LAB, r"You find \q{1.806}{se}.", "Conclude.")
    course.edit(LAB, "That is the SD.", "That is no SE.")  # which the checks carry
    assert "That is no SE." in lab.checked(LAB).pages[LAB].verdicts[1][2]
