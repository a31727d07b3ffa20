"""`course check FILE.qmd` on files that are no pages of a course."""

import contextlib
import importlib.metadata
import json
import re
import subprocess
import sys
import venv

import pytest
import yaml
from small import PRELUDE, hidden
from support import ROOT

from coursetools import installing, toolchain

WRONG_LINE = "$0.9 \\times 0.8 = 0.82$\n"


def chunk(code, language="python"):
    return f"```{{{language}}}\n{code}\n```\n\n"


class Folder:
    def __init__(self, course, root):
        self.root, self._course = root, course
        root.mkdir()

    def write(self, files):
        for path, text in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_text(text, encoding="utf-8")

    def check(self, *arguments, cwd="."):
        """The exit code, and each line that names a place. The last --project is the one used."""
        with contextlib.chdir(self.root / cwd):
            self.done = self._course.call("--project", ".", "check", *map(str, arguments))
        return self.done.returncode, re.findall(r"(?m)^.*\.qmd:\d+: .*", self.done.stdout)

    def said(self, text, *arguments):
        self.write({"a.qmd": text})
        return self.check("a.qmd", *arguments)

    def files(self):
        return {path: path.is_file() and path.read_bytes() for path in self.root.rglob("*")}


@pytest.fixture
def notes(course, tmp_path):
    return Folder(course, tmp_path / "mes notes d'été")


def places(result):
    return result[0], [line.partition(": ")[0] for line in result[1]]


def test_the_notes_own_modules_are_never_kept_compiled(notes, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    notes.write({"own.py": "n = 2 + 2\n"})
    assert notes.said(chunk("from own import n\nm = 2 * n") + r"It is \q{8}{m}.") == (0, [])
    assert not list(notes.root.rglob("*.pyc"))


def test_the_rules_of_our_site_do_not_apply(notes):
    text = (
        '---\nformat: revealjs\nfreeze: true\nsubtitle: "On $\\theta$"\n---\n\n'
        "In 1886, 47% of 928 [children](nowhere.qmd) cost $5 {{< fa star >}} [@galton].<br>\n\n"
        "![](https://example.org/a.png)\n\n\\newpage\n\n::: instructor\nSee week 40.\n:::\n\n"
        "---\nauthor: A second block\n---\n\n"
        "$$ \\color{red} \\begin{array}{c} a \\end{array} \\tag{3} $$\n\n"
        "---\n## A slide\nNote: one\n\n---\n\nA note.^[See @galton.]\n\n"
        "A mark is written `\\q{1}`.\n\n"
    )
    code = "#| label: fig-a\nfrom math import *\nimport sys, warnings, random\nwarnings.warn('old')"
    code += "\nprint(sqrt(17), random.random(), file=sys.stderr)\nrandom.random()"
    code += "\nclass Map: _repr_html_ = lambda self: '<script></script>'\nMap()"
    assert notes.said(text + chunk(code)) == (0, [])
    line = (text + chunk(code)).count("\n") + 1
    assert places(notes.said(text + chunk(code) + WRONG_LINE)) == (1, [f"a.qmd:{line}"])


@pytest.mark.parametrize("cwd", [".", "livre", "livre/chapitre un", "ailleurs"])
@pytest.mark.parametrize("absolute", [False, True])
def test_it_finds_what_lies_beside_the_file_and_writes_nothing(notes, cwd, absolute):
    code = "import helper\nx = helper.mean(open('données.txt').read().split())"
    includes = "{{< include ../_up.qmd >}}\n\n{{< include /_top.qmd >}}\n"
    notes.write(
        {
            "ailleurs/_quarto.yml": "project: {type: book}",
            "livre/_quarto.yml": "project: {type: website}\ncourse: {code: STAT 1}",
            "livre/_up.qmd": "\n\\q{4}{x}",
            "livre/_top.qmd": WRONG_LINE,
            "livre/chapitre un/données.txt": "1 2 6",
            "livre/chapitre un/helper.py": "def mean(x): return sum(map(int, x)) / len(x)",
            "livre/chapitre un/é.qmd": chunk(code) + "\\q{3}{x}, not \\q{5}{x}.\n\n" + includes,
        }
    )
    book = {".": "livre/", "livre": "", "livre/chapitre un": "../", "ailleurs": "../livre/"}[cwd]
    book = f"{notes.root.as_posix()}/livre/" if absolute else book
    name, before = f"{book}chapitre un/é.qmd".replace("../chapitre un/", ""), notes.files()
    status, found = places(notes.check(name, cwd=cwd))
    assert (status, set(found)) == (1, {f"{name}:6", f"{book}_up.qmd:2", f"{book}_top.qmd:1"})
    assert notes.files() == before


@pytest.mark.parametrize(
    ("maths", "is_right"),
    [
        (r"$1/3 = 0.333 = 33\%$", True),
        (r"$0.67 = 2/3$", True),
        (r"$\frac{1}{3} \cdot 2 = 0.33 \cdot 2 = 0.66$", True),
        (r"$0.391 / 2 = 0.195$", True),
        (r"$\frac{25!}{22!} = 13,800$", True),
        (r"$\max(100,200) = 200$", True),
        (r"$1/4 = 25$% and $150,000 \times 10 = 1.5$ million", True),
        (r"$1/0 = 0$", True),
        (r"$13/227 = 0.06 = 6\%$", True),
        (r"$n_i (a + b) = n_i a + n_i b$", True),
        (r"$M = (AB)^T AB = B^T A^T AB$", True),
        (r"$(I - H)^2 = (I - H)(I - H) = I - H$", True),
        (r"$C^{(1)} = C^{(2)} = p$", True),
        (r"$dS^2 = (dS)^2 = v$", True),
        (r"$v = (a + b)^2 = a^2 + b^2$", False),
        (r"$t^* (2) = 3$, $(1,200 + 1) = 1,201$", True),
        (r"$\mbox{P}(A) = 0.5 * 0.3 = 0.18$", False),
        (r"$12 \div 4 = \boxed{4}$", False),
        (r"$a = 1 \hspace{1cm} 2 + 2 = 5$", False),
        (r"$2/3 = 0.66...$, $0.1 + 0.2 + ... + 2 * 0.09 = 0.92$", True),
        (r"$$y &= 2 x \text{, where } x = 6/2 \\ &= 2 \cdot 3 = 6$$", True),
        (r"$$y &= 2 x \text{, where } x = 6/2 \\ &= 2 \cdot 3 = 7$$", False),
        (r"$2/3 = 0.66$", False),
        (r"$10/3 = 3$", False),
        (r"$0.2 \times 0.3 = 0.07$", False),
        (r"$1/3 = 0.33 = 34\%$", False),
        (r"$1/3 < 0.33$", False),
        (r"$(0.4)^2(0.6)^3 = (0.16)(0.261) = 0.03456$", False),
        (r"$\frac{25!}{22!} = 13,900$", False),
        (r"\begin{align} a &= 12 + 9 \\ &= 22 \end{align}", False),
    ],
)
def test_a_worked_line_is_read_as_its_author_means_it(notes, maths, is_right):
    assert places(notes.said(maths)) == ((0, []) if is_right else (1, ["a.qmd:1"]))


def test_a_letter_that_a_hidden_chunk_sets_may_mean_something_else(notes):
    text = hidden("n, x_bar = 5, 4.83") + "If $n = 10$,\n\n"
    status, [note] = notes.said(text + chunk("n = 20"))
    assert (status, note.startswith("a.qmd:6: note: ")) == (0, True)
    assert places(notes.said(text + "$\\bar x = 4.9$")) == (1, ["a.qmd:6", "a.qmd:8"])
    assert "note" not in notes.said(text + "So \\q{5}{n}.")[1][0]


def test_a_project_may_run_its_code_at_its_root(notes):
    page = chunk("n = len(open('n.txt').read())") + "\\q{3}{n} letters"
    notes.write({"_quarto.yml": "project: {execute-dir: project}", "n.txt": "abc", "b/a.qmd": page})
    assert notes.check("b/a.qmd") == (0, [])


@pytest.mark.parametrize(
    ("files", "front", "options"),
    [
        ({}, "---\nexecute:\n  eval: false\n---\n", ""),
        ({}, '---\ntitle: "$\\theta$"\neval: false\n---\n', ""),
        ({}, "", '#| fig-cap: "$\\theta$"\n#| eval: false\n'),
        ({"_quarto.yml": "execute: {eval: false}"}, "", ""),
        ({"_quarto.yml": "", "_metadata.yml": "execute: {eval: false}"}, "", ""),
    ],
)
def test_code_that_its_author_keeps_from_running_is_not_run(notes, files, front, options):
    notes.write(files)
    assert notes.said(front + chunk(f"{options}open('ran', 'w')")) == (0, [])
    assert not (notes.root / "ran").exists()
    notes.said(front + chunk("#| eval: true\nopen('ran', 'w')"))
    assert (notes.root / "ran").exists()


def test_a_chunk_may_fail_on_purpose(notes):
    text = chunk("#| error: true\n1 / 0") + chunk("n = len('abc')") + "\\q{3}{n} letters"
    assert notes.said(text) == (0, [])


def test_fix_rewrites_the_number_and_nothing_else(notes):
    text = "\ufeff" + (chunk("n = len('abc') / 7") + "É \\q{0.45}{n}.\n").replace("\n", "\r\n")
    (notes.root / "a.qmd").write_bytes(text.encode())
    assert notes.check("a.qmd", "--fix") == (0, ["a.qmd:5: rewrote 0.45 as 0.43"])
    assert notes.files() == {notes.root / "a.qmd": text.replace("0.45", "0.43").encode()}


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import a_missing_one", "--python"),
        ("open('nowhere.csv')", "FileNotFoundError"),
        ("input()", "EOFError"),
        ("if", "not valid Python"),
        ("import os; os._exit(3)", "exit code 3"),
    ],
)
def test_code_that_cannot_run_is_said_once_and_the_maths_is_still_checked(notes, code, cause):
    text = hidden("n = len('abc')") + chunk(code) + chunk("n = 4") + "$n = 4$\n\n"
    status, [note] = notes.said(text)
    assert (status, note.startswith("a.qmd:7: note: "), cause in note) == (0, True, True)
    assert places(notes.said(text + WRONG_LINE)) == (1, ["a.qmd:7", "a.qmd:16"])
    status, [fault] = notes.said(text + "\\q{4}{n} and $\\q{8}{n + n}$")
    assert (status, fault.startswith("a.qmd:7: 2 marks cannot be checked")) == (1, True)


@pytest.mark.slow
def test_code_that_hangs_is_stopped(notes):
    result = notes.said(chunk("while True: pass") + WRONG_LINE, "--time-limit", "5")
    assert places(result) == (1, ["a.qmd:2", "a.qmd:5"])
    assert "after 5 seconds" in result[1][0]


def test_the_notes_own_python_brings_its_packages(notes):
    venv.create(notes.root / "env")
    [packages] = notes.root.glob("env/**/site-packages")
    (packages / "only_here.py").write_text("def seven(): return 7")
    text = chunk("from only_here import seven\nn = seven()") + "\\q{8}{n} days"
    assert "has no package only_here" in notes.said(text)[1][0]
    python = installing.python_in(notes.root / "env").relative_to(notes.root)
    assert "says 8, but n is 7" in notes.said(text, "--python", python)[1][0]


def test_the_notes_own_python_needs_none_of_our_compiled_packages():
    """Those fit only the Python that the tool is installed in. PyYAML does without its own."""
    code = "import sys; a = set(sys.modules); import coursetools.notes.worker\n"
    code += "print(*{name.partition('.')[0] for name in set(sys.modules) - a})"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert set(loaded) & importlib.metadata.packages_distributions().keys() <= {
        "coursetools",
        "yaml",
    }
    assert "yaml" in loaded


def test_shown_code_is_not_listed_as_unverified(notes):
    assert notes.said("Call `f(x)`.\n\n" + chunk("print(7 / 3)"), "--unverified") == (0, [])


def test_r_is_counted_and_not_run(notes):
    text = chunk("x <- 1 / 3", "r setup, include=FALSE") + "It is `r x`.\n\n"
    assert notes.said(text) == (0, [])
    assert places(notes.said(text, "--unverified")) == (0, ["a.qmd:1"])
    assert places(notes.said(text + WRONG_LINE)) == (1, ["a.qmd:7"])
    assert places(notes.said(text + "A \\q{0.3}{x} and \\q{1}{3 * x}.")) == (1, ["a.qmd:7"])


def test_a_number_is_not_rewritten_to_an_unseeded_result(notes):
    text = chunk("import random\nx = 1 + random.random()") + "A \\q{2.5000001}{x}, \\q{2.6}{x}."
    status, [fault] = notes.said(text, "--fix")
    assert (status, "Seed the simulation" in fault) == (1, True)
    assert (notes.root / "a.qmd").read_text() == text


def test_a_broken_mark_is_a_fault_unless_q_is_the_authors_own_macro(notes):
    assert places(notes.said("A \\q{5} and\n$\\q{5}$")) == (1, ["a.qmd:1", "a.qmd:2"])
    assert places(notes.said("About \\q{67%}{tail}.")) == (1, ["a.qmd:1"])
    assert notes.said("\\newcommand{\\q}[1]{q_{#1}}\n\nA $\\q{5}$") == (0, [])


def test_every_number_is_checked_on_request(notes):
    assert places(notes.said("---\nnumbers: all\n---\nThe mean is 4.83.")) == (1, ["a.qmd:4"])


def test_pages_and_notes_are_each_checked_by_their_own_rules(notes, course):
    text = PRELUDE + "The mean is 4.83.\n"
    course.write("page.qmd", text)
    course.write("_private/exam.qmd", text + "\\q{3}{k} heads")
    notes.write({"a.qmd": "The mean is 4.83.\n" + WRONG_LINE})
    up = f"../{course.root.name}"
    result = notes.check("a.qmd", f"{up}/page.qmd", f"{up}/_private/exam.qmd")
    exam = f"{up}/_private/exam.qmd"
    assert places(result) == (1, [f"{exam}:1", f"{exam}:13", "a.qmd:2", f"{up}/page.qmd:12"])
    there = f"../{notes.root.name}/a.qmd"
    assert places(notes.check(there, "page.qmd", cwd=up)) == (1, [f"{there}:2", "page.qmd:12"])
    assert places(notes.check("../page.qmd", cwd=f"{up}/weeks")) == (1, ["../page.qmd:12"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Name a file"),
        (["b.qmd"], "There is no file b.qmd"),
        (["."], "course check *.qmd"),
        (["a.qmd", "--python", "no-such-python"], "there is no program"),
    ],
)
def test_a_wrong_command_says_what_to_type(notes, arguments, message):
    notes.write({"a.qmd": ""})
    assert notes.check(*arguments) == (1, [])
    assert message in notes.done.stderr


def test_notes_need_only_pandoc_and_the_one_that_quarto_brings(notes, monkeypatch, tmp_path):
    toolchain.install()
    [record] = toolchain.folder().glob("env/conda-meta/pandoc-*.json")
    whole, asked = toolchain.folder() / "env", []

    def from_conda(programs, prefix):
        asked.extend(programs)
        prefix.parent.mkdir()
        prefix.symlink_to(whole)

    monkeypatch.setenv("COURSE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(installing, "from_conda", from_conda)
    assert places(notes.said(WRONG_LINE)) == (1, ["a.qmd:1"])
    assert asked == [f"pandoc =={json.loads(record.read_text())['version']}"]


def test_the_hooks_run_as_pre_commit_runs_them(notes, course):
    def run(hook, folder, *changed):
        names = [
            name
            for name in changed
            if re.search(hook.get("files", ""), name)
            and not re.search(hook.get("exclude", "^$"), name)
        ]
        command = hook["entry"].split()[1:] + (names if hook.get("pass_filenames", True) else [])
        command = [sys.executable, "-m", "coursetools", *command]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        return done.returncode, [line.partition(": ")[0] for line in done.stdout.splitlines()]

    hooks = {h["id"]: h for h in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())}
    notes.write({"a.qmd": WRONG_LINE, "_part.qmd": "\\q{1}{n}", "a.csv": ""})
    assert run(hooks["check-notes"], notes.root, "a.qmd", "_part.qmd", "a.csv") == (1, ["a.qmd:1"])
    course.write("page.qmd", PRELUDE + "\\q{3}{k} heads")
    assert run(hooks["check-course"], course.root, "a.csv") == (1, ["page.qmd:12"])
