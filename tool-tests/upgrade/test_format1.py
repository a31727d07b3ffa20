"""Real copies of the first release, which held the tool's source and no wheel."""

import json
import runpy
import shutil
import subprocess
from itertools import chain
from types import SimpleNamespace

import pytest
import yaml
from copies import files, first_release
from support import ROOT, Course

from coursetools.catalog import Catalog
from coursetools.lint.links import Links
from coursetools.paths import LEDGER
from coursetools.project import Project
from coursetools.reading import markdown
from coursetools.reading.items import Link
from coursetools.source import CourseError
from coursetools.upgrade import format1
from coursetools.upgrade.command import undo, upgrade
from coursetools.upgrade.format1.choices import carry_packages, carry_theme
from coursetools.upgrade.format1.settings import migrate_settings
from coursetools.upgrade.moves import MOVES, RENAMED
from coursetools.upgrade.plan import Plan
from coursetools.upgrade.release import Release

pytestmark = pytest.mark.xdist_group("format1")
WEEK, ASIDE = "weeks/05-likelihood.qmd", "_private/upgrades/1/set-aside"
OWN_PAGE = """\
---
title: Homework
---

```{python}
from coursestats import (
    waiting_probability,  # renamed since
    BinomialSample,
)
from coursestats import binomial
from coursestats.binomial import binomial_probability, my_odds
from coursestats.intervals import t_interval, wilson_interval
import coursestats.poisson

assert my_odds is binomial.my_odds and coursestats.poisson.PoissonSample
```
"""
OWN_TERM = """\
topic: Mine
entries:
  - id: my-term
    name: My term
    say: my term
    week: 1
    meaning: A term of my own.
    example: This is one.
    elsewhere: No other name.
"""


@pytest.fixture(scope="module")
def ours():
    return Release.running()


@pytest.fixture
def old(tmp_path):
    return Course(first_release(tmp_path / "cours d'été"))


@pytest.fixture(scope="module")
def edited(tmp_path_factory, ours):
    """An instructor's copy, saved on Windows; before and after its upgrade."""
    course = Course(first_release(tmp_path_factory.mktemp("old") / "cours d'été"))
    for path, was, new in [
        ("_quarto.yml", "instructor:", "instructor: Zoë Ng # that's me"),
        ("_quarto.yml", "toc-depth: 3", "toc-depth: 2"),
        ("CITATION.cff", "version: 0.1.0", "version: 4.2"),
        ("CITATION.cff", "name: The Statistical Inference contributors", "name: Zoë's class"),
        (WEEK, "\n## ", "\nBring a calculator.\n\n## "),
        (LEDGER, '"glossary": {', '"glossary": {"my-term": [],'),
        (
            "coursestats/binomial.py",
            "\n\n@dataclass",
            "\n\ndef my_odds(p):\n    return p / (1 - p)\n\n\n@dataclass",
        ),
        ("coursestats/power.py", course.read("coursestats/power.py"), "MINE = 1\n"),
        ("coursestats/data/mac_pilot.csv", "5,1", "55,1"),
        ("coursetools/check.py", "import ", "# Mine\nimport "),
        (format1.STYLES, "$primary: #0b5788", "$primary: #800020"),
        ("pyproject.toml", '"scipy==', '"tabulate>=0.9",\n    "scipy=='),
        (".gitignore", "/dist/", "/dist/\n/exams/"),
    ]:
        course.edit(path, was, new)
    course.write("homework/one.qmd", OWN_PAGE)
    course.write("exams/final.qmd", "---\ntitle: Final\n---\n")
    course.write("glossary/16-mine.yml", OWN_TERM)
    course.write("coursetools/mine.py", "MINE = 1\n")
    (course.root / "tests/coursestats/test_sums.py").unlink()
    for path, content in files(course.root).items():
        bom = b"\xef\xbb\xbf" if path.endswith((".qmd", ".csv", ".yml")) else b""
        (course.root / path).write_bytes(bom + content.replace(b"\n", b"\r\n"))
    course.write("coursetools/__pycache__/cli.cpython-311.pyc", "")
    before = files(course.root)
    upgrade(course.root, ours)
    said = course.read("_private/upgrades/1/report.txt")
    return SimpleNamespace(course=course, before=before, after=files(course.root), said=said)


def test_the_base_that_comes_with_the_tool_is_that_commit(old):
    assert format1.base() == runpy.run_path(str(ROOT / ".ci/format1.py"))["base"]()
    real = files(old.root)
    assert real.keys() == {*format1.base()["course"], *format1.base()["tool"]}
    assert format1.course().items() <= real.items()


def test_every_module_of_it_is_still_there_or_has_a_new_place(ours):
    modules = [p for p in format1.course() if p.startswith(("coursestats/", "figures_src/"))]
    assert [path for path in modules if MOVES.get(path, path) not in ours.course] == []
    code = b"".join(text for path, text in ours.course.items() if path.startswith("coursestats/"))
    assert [name for name in RENAMED.values() if f"def {name}(".encode() not in code] == []


@pytest.mark.slow
def test_an_untouched_copy_becomes_a_new_one(old, ours):
    def course(*arguments):  # from elsewhere, or Python would import the copy's own tool
        return subprocess.run(old.command(*arguments), cwd=ROOT, capture_output=True, text=True)

    for command in (["check"], ["build"], ["new-week"], ["quarto", "--version"]):
        assert "Upgrade it first" in course(*command).stderr
    assert course("--version").stdout.startswith(f"course {ours.version} ")
    assert course("upgrade").returncode == 0
    assert files(old.root) == ours.course | ours.pin()


@pytest.mark.slow
@pytest.mark.parametrize("settings", ["toc: false\n", None])
def test_a_copy_keeps_its_own_syllabus_and_topics(old, ours, settings):
    own = {p: f"---\ntitle: My {p}\n---\n" for p in ("syllabus.qmd", "topics/regression.qmd")}
    for path, text in own.items():
        old.write(path, text)
    old.write("topics/_metadata.yml", settings or old.read("weeks/_metadata.yml"))
    upgrade(old.root, ours)
    assert "Conflicts" not in old.read("_private/upgrades/1/report.txt")
    assert {path: old.read(path) for path in own} == own
    project = Project(old.root)
    assert own.keys() <= set(project.published)
    assert project.lesson_of("labs/regression-supplied.qmd") == "topics/regression-supplied.qmd"
    catalog = Catalog(project)
    entries = markdown.expand(
        [list(entry.items()) for entry in catalog if "/topics/" in entry.node.place.text]
    )
    items = [*chain(*entries), *project.page("labs/regression-supplied.qmd").items]
    links = [i for i in items if isinstance(i, Link) and i.span.text.startswith("/topics/reg")]
    assert links and list(Links(project, catalog).faults("index.qmd", links)) == []
    folder, shipped = map(yaml.safe_load, [old.read(m := "topics/_metadata.yml"), ours.course[m]])
    assert folder["format"]["typst"].items() >= shipped["format"]["typst"].items()
    assert folder.get("toc") is (False if settings else None)


@pytest.mark.slow
def test_pages_data_and_cited_ids_are_intact(edited, ours):
    course, before, after = edited.course, edited.before, edited.after
    assert "Conflicts" not in edited.said
    for path in before:
        if path.endswith((".csv", "final.qmd", "mine.yml")):
            assert after[path] == before[path]
        elif path.endswith(".qmd") and path in ours.course:
            saved = b"\xef\xbb\xbf" + ours.course[path].replace(b"\n", b"\r\n")
            assert after[path].replace(b"Bring a calculator.\r\n\r\n", b"") == saved
    assert b"Bring a calculator." in after[WEEK]
    assert "tests/coursestats/test_sums.py" not in after
    ledger = json.loads(after[LEDGER])
    for source in (before, ours.course):
        for folder, entries in json.loads(source[LEDGER]).items():
            assert all(ledger[folder][name][: len(tex)] == tex for name, tex in entries.items())
    assert course.check("homework/one.qmd", "glossary/16-mine.yml") == []


@pytest.mark.slow
def test_their_choices_are_in_files_of_their_own(edited):
    course, project = edited.course, Project(edited.course.root)
    assert (project.settings.course.instructor, project.theme.accent) == ("Zoë Ng", "#800020")
    assert "# that's me\r\n" in edited.after["_quarto.yml"].decode()
    assert yaml.safe_load(edited.after["_quarto.yml"])["format"] == {"html": {"toc-depth": 2}}
    assert project.settings.project.render == ["/homework/"]
    assert "exams/final.qmd: git ignores it" in edited.said
    assert course.read("requirements.txt").endswith("\ntabulate>=0.9\n")
    cited = yaml.safe_load(edited.after["CITATION.cff"])
    assert (cited["version"], cited["date-released"]) == (4.2, "2026-12-31")
    assert cited["authors"] == [{"name": "Zoë's class"}]


@pytest.mark.slow
def test_edits_with_no_place_are_set_aside_and_named(edited):
    aside = [
        "coursetools/check.py",
        "coursetools/mine.py",
        "coursestats/power.py",
        format1.STYLES,
        "pyproject.toml",
    ]
    assert files(edited.course.root / ASIDE) == {path: edited.before[path] for path in aside}
    assert all(f"{ASIDE}/{path}" in edited.said for path in aside)
    assert not {"coursetools", "_extensions"} & {path.name for path in edited.course.root.iterdir()}
    assert "coursestats/power.py" not in edited.after


@pytest.mark.slow
def test_undo_gives_back_every_byte(edited, tmp_path):
    root = shutil.copytree(edited.course.root, tmp_path / "moved elsewhere")
    undo(root)
    assert files(root) == edited.before


@pytest.mark.slow
def test_what_only_they_can_mend_is_named_at_its_line(old, ours, capsys):
    code = "from coursestats import best_guess, t_cdf\nt_cdf(4, 1.5)\nF = t_cdf\nf(1, marked=2)"
    old.write("mine.qmd", f"---\ntitle: Mine\n---\n\n```{{python}}\n{code}\n```\n")
    old.write("labs/_metadata.yml", old.read("weeks/_metadata.yml") + f"theme: {format1.STYLES}\n")
    old.edit("coursestats/data/mac_pilot.csv", "5,1", "4,1")
    data = old.read("coursestats/data/mac_pilot.csv")
    upgrade(old.root, ours)
    said = capsys.readouterr().out
    assert "mine.qmd:6: coursestats has no `best_guess` now" in said
    assert "mine.qmd:7: give `df=` last" in said
    assert "mine.qmd:8: this function now takes `df=`" in said
    assert "mine.qmd:9: in a call to coursestats, `marked=` is now `successes=`" in said
    assert f"labs/_metadata.yml:14: it names {format1.STYLES}, which is gone" in said
    assert old.read("labs/_metadata.yml").startswith(old.read("weeks/_metadata.yml"))
    assert old.read("coursestats/data/mac_pilot.csv") == data
    [fault] = old.check(WEEK)
    assert fault.startswith("coursestats/data/mac_pilot.csv:6: ")


def plan_with(root, path, was, new):
    """Just this file of the first release, edited."""
    base = format1.base()
    text = (base["course"] | base["settings"])[path]
    assert was in text
    Course(root).write(path, text.replace(was, new, 1))
    return Plan(root)


@pytest.mark.parametrize(
    ("was", "new", "kept"),
    [
        ("lang: en", "lang: fr", {"lang": "fr"}),
        ("lang: en", "lang: en # mine\n# and mine\ncsl: 'a#b'", {"csl": "a#b"}),
        ("  daemon: false", "  # mine\n  daemon: false\n  echo: no", {"execute": {"echo": False}}),
        (
            "execute:\n  daemon: false",
            "execute: {daemon: false, echo: no}",
            {"execute": {"echo": False}},
        ),
        ("filters:\n", "filters:\n  - my.lua # mine\n", {"filters": ["my.lua"]}),
        ("      - default\n", "      - cosmo\n", {"format": {"html": {"theme": ["cosmo"]}}}),
        ("lang: en", "lang: &l en # mine\nother: *l", {"other": "en"}),
        ("lang: en", "lang: en\nnote: |\n  # text\n\n  more", {"note": "# text\n\nmore\n"}),
        ('"!docs/"', '"!docs/", "!old/"', {"project": {"render": ["!old/"]}}),
        (
            "[.course/navigation.yml]",
            "[.course/navigation.yml, my.yml]",
            {"metadata-files": [".course/quarto.yml", "my.yml"]},
        ),
        ("  page-navigation: true\n", "", {}),
    ],
)
def test_settings_that_they_changed_stay_with_their_comments(tmp_path, ours, was, new, kept):
    plan = plan_with(tmp_path, "_quarto.yml", was, new)
    migrate_settings(plan, ours.course, ["index.qmd"])
    text = plan.text("_quarto.yml")
    assert yaml.safe_load(text) == yaml.safe_load(ours.course["_quarto.yml"]) | kept
    assert text.count("mine") == new.count("mine")
    assert "machinery" not in text
    assert ("you took out `website: page-navigation`" in plan.report()) == (not kept)


def test_a_style_sheet_that_came_after_ours_still_does(tmp_path, ours):
    plan = plan_with(
        tmp_path, "_quarto.yml", "interactive.scss", "interactive.scss\n      - a.scss"
    )
    migrate_settings(plan, ours.course, [])
    settings, last = (yaml.safe_load(plan.text(path)) for path in ("_quarto.yml", "_styles.yml"))
    assert settings["metadata-files"] == [".course/quarto.yml", "_styles.yml"]
    assert ("format" in settings, last) == (False, {"format": {"html": {"theme": ["a.scss"]}}})


def test_folders_of_their_own_pages_stay_published(tmp_path, ours):
    pages = ["a.qmd", "hw/1.qmd", "hw/keys/1.qmd", "labs [é]/1.qmd", "weeks/extra/1.qmd"]
    plan = plan_with(tmp_path, "_quarto.yml", "", "")
    migrate_settings(plan, ours.course, pages)
    for path, text in (
        dict.fromkeys(pages, "") | {"_quarto.yml": plan.text("_quarto.yml")}
    ).items():
        Course(tmp_path).write(path, text)
    assert sorted(Project(tmp_path).all_pages) == pages


def test_broken_settings_stop_it_at_the_line(tmp_path, ours):
    with pytest.raises(CourseError, match=r"_quarto\.yml:3: broken YAML"):
        migrate_settings(
            plan_with(tmp_path, "_quarto.yml", "instructor:", "instructor: a: b"), ours.course, []
        )


@pytest.mark.parametrize(
    ("path", "was", "new", "carried"),
    [
        (
            format1.STYLES,
            "$navy: #14293d;",
            "// $navy: #14293d;\n$navy: #A00;",
            {"sidebar": "#aa0000"},
        ),
        (format1.STYLES, "$primary: #0b5788", "$primary: $navy", {"accent": "#14293d"}),
        (
            format1.STYLES,
            "$body-bg: #fdfcf9",
            "$body-bg: white !default",
            {"background": "#ffffff"},
        ),
        (
            format1.STYLES,
            '"Source Serif 4", Georgia',
            "'EB Garamond'",
            {"text-font": "EB Garamond"},
        ),
        (format1.STYLES, "18px", "20px", {"text-size": 20}),
        (format1.STYLES, "--accent: #86c3ee", "--accent: #ffccaa", {"dark-accent": "#ffccaa"}),
        (
            format1.TYPST,
            "Libertinus Serif",
            "New Computer Modern",
            {"print-font": "New Computer Modern"},
        ),
        (format1.STYLES, "$gold: #f0b840", "$gold: darken(red, 5%)", None),
    ],
)
def test_colours_and_type_are_carried_over_or_named(tmp_path, ours, path, was, new, carried):
    plan = plan_with(tmp_path, path, was, new)
    carry_theme(plan, ours.course)
    assert yaml.safe_load(plan.text("theme.yml")) == carried
    assert ("`highlight` cannot be darken" in plan.report()) == (not carried)


def test_a_package_at_a_version_that_the_lock_forbids_is_named(tmp_path, ours):
    plan = plan_with(tmp_path, "pyproject.toml", '"numpy==2.4.6",', '"Pandas==1.5", "seaborn",')
    carry_packages(plan, ours.course)
    assert plan.read("requirements.txt") == ours.course["requirements.txt"] + b"seaborn\n"
    assert "you asked for Pandas==1.5" in plan.report()
