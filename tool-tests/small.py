"""The small course on which the tool is tested. It has its own coursestats and figures_src."""

import contextlib
import importlib.util
import io
import re
import shutil
import subprocess
import sys

import pytest
from support import ROOT, Course, copy_cache

from coursetools import cli
from coursetools.numbers.rules import NumberCheck
from coursetools.reading.page import read_page
from coursetools.source import Source
from coursetools.store import Store
from coursetools.workfolder import cache

SMALL = ROOT / "tool-tests/small-course"
FORMULA_NAME = 'Erdős & Rényi\'s "best" % of <b> #x_y {z} $w'
PRELUDE = """\
---
title: A page
---

```{python}
#| include: false
from coursestats import BinomialSample, binomial_probability, compare, rank
pilot = BinomialSample(k=2, n=1 + 2 + 2)
k, n, L = pilot.k, pilot.n, pilot.kernel
```

"""
FIRST_LINE = PRELUDE.count("\n") + 1

_SPEC = importlib.util.spec_from_file_location("coursestats", SMALL / "coursestats/__init__.py")
COURSESTATS = importlib.util.module_from_spec(_SPEC)
_SPEC.loader.exec_module(COURSESTATS)


def rendered(done):
    """What a build says that Quarto made. Where it gives only a count, that stands for them."""
    kinds = "web pages|handouts|the syllabus|practice pages"
    lists = re.findall(rf"(?m)^Making (?:{kinds}):? (.*)", done.stderr)
    return [name for names in lists for name in names.split(", ")]


def hidden(code):
    return f"```{{python}}\n#| include: false\n{code}\n```\n\n"


def _in_body(faults):
    return [(fault.line - FIRST_LINE + 1, fault.message) for fault in faults]


def number_faults(body):
    """(line within the body, message) for each fault that the three rules find."""
    page = read_page(SMALL, Source("page.qmd", PRELUDE + body))
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "coursestats", COURSESTATS)
        return _in_body(NumberCheck(weeks=15).report(page.items))


def claims_and_faults(body, kind, known=None):
    """(whether verified, its note) for each claim of a kind, and the faults as above."""
    page = read_page(SMALL, Source("page.qmd", PRELUDE + body))
    check = NumberCheck(weeks=15, known=known)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "coursestats", COURSESTATS)
        faults = _in_body(check.faults(page.items))
    return [(c.verified, c.note.message) for c in check.tally.claims if c.kind == kind], faults


class SmallCourse(Course):
    def __init__(self, root, *more):
        super().__init__(root, SMALL, *more)
        for wiring in ROOT.glob("*/_metadata.yml"):  # these join a folder's PDFs to the tool
            if (root / wiring.parent.name).is_dir():
                shutil.copyfile(wiring, root / wiring.relative_to(ROOT))

    def without_look_up(self):
        """For a quicker build: Quarto makes a web page and a PDF of each."""
        for page in ("glossary/index.qmd", "reference/index.qmd"):
            (self.root / page).unlink()
        return self

    def after(self, other):
        """Its first build then reuses what another's has made from the same inputs."""
        copy_cache(cache(other.root), cache(self.root))
        return self

    def page_faults(self, body):
        """(line within the body, message) for each fault that `check` finds on a page."""
        self.write("page.qmd", PRELUDE + body)
        return _in_body(self.faults("page.qmd"))

    def call(self, *arguments):
        """As `run`, but in this process, whose workers have their libraries loaded already."""
        out, err = io.StringIO(), io.StringIO()
        with (
            pytest.MonkeyPatch.context() as patch,
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(err),
            pytest.raises(SystemExit) as ended,
        ):
            patch.setattr(sys, "argv", ["course", "--project", str(self.root), *arguments])
            patch.setattr("coursetools.project.Store", lambda: Store(self.cache))
            patch.setattr("coursetools.named.cache", lambda _: Store(self.cache))
            cli.main()
        code, said = ended.value.code or 0, ""
        if isinstance(code, str):  # as Python does
            code, said = 1, f"{code}\n"
        return subprocess.CompletedProcess(arguments, code, out.getvalue(), err.getvalue() + said)
