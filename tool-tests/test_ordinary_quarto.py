"""Pages as they are written for plain Quarto: what `check` lets through, and where it stops."""

import pytest
from PIL import Image

from coursetools.addresses import aliases
from coursetools.check import check
from coursetools.outputs.linked import resources
from coursetools.project import Project
from coursetools.render.notebook_needs import packages, unpacking
from coursetools.running.jobs import Outcome
from coursetools.running.showing import without_clock
from coursetools.store import Store

WEEK = "weeks/02-a.qmd"


def chunk(code):
    return f"```{{python}}\n{code}\n```\n\n"


def checked(course, body, setting="subtitle: S"):
    """The body starts on line 6."""
    course.write(WEEK, f"---\ntitle: 'Week 2: A'\nnumbers: marked\n{setting}\n---\n{body}\n")
    return check(Project(course.root, Store(course.cache)), [WEEK], keep_outputs=True)


READ = "from pathlib import Path\nprint(Path(%r).read_text())"
SHOW = "from IPython.display import HTML, Markdown\n"
STOPPED = [
    ("a\n\n![](a.png)", 3, "no alt text"),
    ('a\n\n<img src="a.png">', 3, "no alt text"),
    ("![A](b.jpg)", 1, "really a PNG"),
    ("![A](a.tiff)", 1, "save it as PNG"),
    ("![A](empty.png)", 1, "damaged"),
    ("a\n\n{{< video gone.mp4 >}}", 3, "not a page or file"),
    ("{{< video //example.org/a.mp4 >}}", 1, "loads from example.org"),
    ('{{< video title="A" >}}', 1, "start with its address"),
    ("a\nWell done 🎉 ✓", 2, "fonts have no 🎉"),
    (chunk("print(chr(0x274C))"), 2, "fonts have no ❌"),
    ("::: callout-note\n{{< pagebreak >}}\n:::", 2, "cannot break inside"),
    (chunk("import matplotlib.pyplot as plt\nplt.plot([0, 1])"), 2, "fig-alt"),
    (chunk(SHOW + "HTML('<script>go()</script>')"), 2, "needs a script"),
    (chunk(SHOW + r"Markdown(r'$\nonsense$')"), 2, "KaTeX cannot read"),
    (chunk("#| label: a\n#| fig-align: middle"), 3, "default, left, right, center"),
    (chunk("#| echo: maybe"), 2, "would hide nothing"),
    (chunk("x = 1\nimport not_installed"), 3, "requirements.txt"),
    (chunk(READ % "../_private/grades.csv"), 3, "a build leaves out"),
    (chunk(READ % "../../beyond.csv"), 3, "outside the course"),
    (chunk(SHOW + "import random\nMarkdown(str(random.random()))"), 2, "seeded"),
    (chunk("import pandas, random\npandas.DataFrame([random.random()])"), 2, "seeded"),
    (chunk("import random\nprint('Model: A  Date: today ', random.random())"), 2, "seeded"),
]


@pytest.mark.parametrize(("body", "line", "says"), STOPPED)
def test_what_cannot_be_published_stops_the_check_at_its_line(course, body, line, says):
    for name in ("a.png", "b.jpg"):
        Image.new("RGB", (2, 2)).save(course.root / "weeks" / name, "PNG")
    for path in ("weeks/a.tiff", "weeks/empty.png", "_private/grades.csv"):
        course.write(path, "")
    [fault] = checked(course, body).faults
    assert (fault.path, fault.line - 5, says in fault.message) == (WEEK, line, True), fault


@pytest.mark.parametrize(
    ("setting", "says"),
    [
        ("listing: default", "would be empty"),
        ("date: Spring 2027", "make up a day"),
        ("aliases: [/index.html]", "already has index.html"),
        ("aliases: [../../up.html]", "old page of this site"),
        ("css: gone.css", "no file weeks/gone.css"),
        (r"header-includes: \usepackage{bm}", "not set by LaTeX"),
        # Quarto 1.9.38 refuses each of these.
        ("toc: maybe", "`toc`; it must be true or false"),
        ("toc: yes", "`toc`; it must be true or false"),
        ("subtitle: 2027", "must be text in 'quotes'"),
        ("subtitle:", "must be text"),
        ("aliases: /old.html", "must be a list"),
        ("execute: {echo: maybe}", "true or false, or fenced"),
        ("grid: {margin: 1}", "`margin` under `grid`"),
    ],
)
def test_a_setting_that_cannot_work_is_stopped(course, setting, says):
    [fault] = checked(course, "Text.", setting).faults
    assert (fault.path, fault.line, says in fault.message) == (WEEK, 4, True), fault


@pytest.mark.parametrize(
    ("path", "old", "new", "says"),
    [
        ("weeks/_metadata.yml", "toc: false", "toc: never", "`toc`; it must be true or false"),
        ("_quarto.yml", "website:", "website:\n  navbr: true", "`navbr` under `website`"),
    ],
)
def test_what_quarto_refuses_in_shared_settings_is_named_there(course, path, old, new, says):
    line = course.edit(path, old, new) + new.count("\n")
    [fault] = checked(course, "Text.").faults
    assert (fault.path, fault.line, says in fault.message) == (path, line, True), fault


def test_what_quarto_takes_passes(course):
    setting = "subtitle: '2027'\ntoc: True\nmine:\ncategories: []\nfig-width: 4.5"
    assert checked(course, chunk("#| echo: fenced\n#| out-width: 50%"), setting).faults == []


def test_a_no_break_space_in_maths_is_a_space(course):
    [fault] = checked(course, "$1\xa0+\xa01 = 2$ and $2\xa0+ 2 = 5$").faults
    assert fault.message.startswith("says 5")


def test_resources_leave_out_what_follows_a_bang_and_unnamed_links(course):
    for path in ("weeks/data/a.csv", "weeks/data/deep/grades.csv", "_private/key.csv"):
        course.write(path, "")
    for name in ("found.csv", "named.csv"):
        (course.root / "weeks/data" / name).symlink_to("../../_private/key.csv")
    checked(course, "Text.", "resources: [data, data/named.csv, '!grades.csv']")
    assert resources(Project(course.root)) == ["weeks/data/a.csv", "weeks/data/named.csv"]


def test_an_alias_may_be_copied_from_the_address_bar(course):
    checked(course, "Text.", "aliases: [/caf%C3%A9%20one.html]")
    assert [old for old, _, _ in aliases(Project(course.root))] == ["café one.html"]


def test_files_are_found_beside_the_page_and_from_the_top_and_a_change_is_seen(course):
    code = (
        "import numpy as np\nfrom pathlib import Path\n"
        "names = ['a.txt', 'data/b.txt', '../data/b.txt', 'weeks/a.txt', 'both.txt']\n"
        "print(*(np.loadtxt(name) for name in names), len(list(Path().glob('a.*'))))"
    )
    for path, text in {"data/b.txt": "2", "both.txt": "3", "weeks/both.txt": "4"}.items():
        course.write(path, text)
    for a in (1, 7):
        course.write("weeks/a.txt", str(a))
        [[printed]] = checked(course, chunk(code)).pages[WEEK].outputs
        assert printed["text"] == f"{a}.0 2.0 2.0 {a}.0 4.0 1\n"


def test_a_file_that_git_ignores_never_goes_to_students(course):
    course.write(".gitignore", "grades.csv")
    course.write("weeks/grades.csv", "41")
    [fault] = checked(course, chunk(READ % "grades.csv")).faults
    assert "git ignores weeks/grades.csv" in fault.message


@pytest.mark.parametrize(
    ("after", "is_link", "carried"),
    [
        (chunk("print(text)"), False, True),
        (chunk("print(text)"), True, False),
        (chunk("#| echo: false\nprint(text)"), False, False),
        (chunk("#| echo: false\nprint(text)") + "[The data](a.csv)", False, True),
    ],
)
def test_a_notebook_carries_a_file_only_if_it_is_meant_for_students(
    course, after, is_link, carried
):
    course.write("_private/a.csv" if is_link else "weeks/a.csv", "41")
    if is_link:
        (course.root / "weeks/a.csv").symlink_to("../_private/a.csv")
    load = "#| include: false\nimport pathlib\ntext = pathlib.Path('a.csv').read_text()"
    report = checked(course, chunk(load) + after)
    assert report.faults == []
    claims = [claim for claim in report.tally.claims if claim.kind == "files for notebooks"]
    assert [(claim.note.line, claim.verified) for claim in claims] == [(9, carried)]


def carried(report):
    assert report.faults == []
    claims = [claim for claim in report.tally.claims if claim.kind == "files for notebooks"]
    return sum(claim.verified for claim in claims)


@pytest.mark.parametrize("after", ["", chunk("#| echo: false\nprint(best)")])
@pytest.mark.parametrize(
    "load",
    [
        "with open('grades.csv') as f:\n    grades = f.read()",
        "grades = np.loadtxt('grades.csv', str).item()",
    ],
)
def test_a_name_in_common_does_not_bring_a_hidden_chunks_file(course, load, after):
    course.write("weeks/grades.csv", "41")
    course.write("weeks/open.csv", "7")
    hidden = (
        f"#| include: false\nimport numpy as np\n{load}\nbest = max(grades)\n"
        "deck = np.arange(9)\nnp.random.default_rng(1).shuffle(deck)"
    )
    shown = "with open('open.csv') as f:\n    print(f.read(), np.sqrt(deck))"
    report = checked(course, chunk(hidden) + chunk(shown) + after)
    outcome = report.pages[WEEK]
    assert (carried(report), outcome.shown_files) == (1, {"weeks/open.csv"})
    assert ("grades" in outcome.student_code[0]) == bool(after)


@pytest.mark.parametrize("path", ["weeks/_metadata.yml", "_quarto.yml"])
def test_code_that_shared_settings_hide_does_not_bring_its_file(course, path):
    course.write("weeks/grades.csv", "41")
    code = "print(len(open('grades.csv').read()))"
    assert carried(checked(course, chunk(code))) == 1
    course.write(path, course.read(path) + "execute:\n  echo: false\n")
    assert carried(checked(course, chunk(code))) == 0
    assert carried(checked(course, chunk(f"#| echo: true\n{code}"))) == 1


def test_unpacking_stays_in_the_notebooks_folder_and_keeps_a_students_edit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = unpacking(WEEK, {"../data/it's.csv": b"\xff1", "b.csv": b"2"})
    exec(code, {})
    (tmp_path / "weeks/b.csv").write_bytes(b"mine")
    exec(code, {})
    found = {f.relative_to(tmp_path).as_posix(): f.read_bytes() for f in tmp_path.rglob("*.csv")}
    assert found == {"data/it's.csv": b"\xff1", "weeks/b.csv": b"mine"}


def test_a_notebook_names_the_packages_that_it_uses_and_no_password(course):
    listed = "PyYAML==6.0 # mine\nrich==1\npebble @ https://me:secret@example.org/p.whl\ntyper==2"
    course.write("requirements.txt", listed)
    ran = Outcome(student_imports={"yaml", "bs4", "numpy", "csv", "pebble"}, modules={"rich"})
    assert packages(Project(course.root), ran) == ["beautifulsoup4", "PyYAML==6.0", "rich==1"]


def test_a_date_in_the_data_is_not_taken_for_the_clock():
    text = "Model: A\nDate: Mon, 05 Jan 1998\nTime: 10:00:00"
    assert without_clock(text) == text


@pytest.mark.parametrize(
    ("front", "option", "faults"),
    [("", "", 1), ("", "#| warning: false\n", 0), ("execute:\n  warning: false\n", "", 0)],
)
def test_a_warning_stops_the_check_unless_it_is_turned_off(course, front, option, faults):
    code = "import sys, warnings\nwarnings.warn('old')\nprint('note', file=sys.stderr)"
    course.write("page.qmd", f"---\ntitle: T\n{front}---\n\n```{{python}}\n{option}{code}\n```\n")
    assert len(course.check("page.qmd")) == faults
