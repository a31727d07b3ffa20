"""An instructor installs the tool, starts a course, publishes it under a subpath and upgrades."""

import importlib.metadata
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile

import pytest
from copies import checkout, files
from packaging.requirements import Requirement
from strays import STRAYS
from support import ROOT, Course, pdf_links

from coursetools import __version__
from coursetools.paths import LEDGER
from coursetools.project import Project
from coursetools.upgrade.release import Release

pytestmark = pytest.mark.xdist_group("adoption")
URL = "https://example.org/stats"


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working files, committed in a repository of their own."""
    folder = checkout(tmp_path_factory.mktemp("repository") / "course")
    who = [
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in (["init"], ["add", "."], [*who, "commit", "-m", "Start"]):
        run("git", *step, cwd=folder, check=True)
    return folder


def installed(requirement, folder):
    """The `course` command of a separate install, which borrows only our dependencies."""
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder / "tool"]
    run(*pip, requirement, check=True)
    env = os.environ | {"PYTHONPATH": str(folder / "tool")}
    return lambda *arguments, cwd=folder: run(
        folder / "tool/bin/course", *arguments, env=env, cwd=cwd
    )


def new_copy():
    """As the checkout writes it, wheel and all."""
    return Release.running().course | Release.running().pin()


def test_an_install_from_git_writes_the_whole_course_and_overwrites_nothing(repository, tmp_path):
    course = installed(f"git+{repository.as_uri()}", tmp_path)
    (tmp_path / "tool/coursetools/template/coursestats/data/grades.csv").write_text(
        "Saved in the wrong place"
    )
    assert course("new", "my café").returncode == 0
    assert files(tmp_path / "my café") == new_copy()
    assert not {"coursestats", "figures_src"} & {p.name for p in (tmp_path / "tool").iterdir()}
    (tmp_path / "my café/index.qmd").write_text("Mine")
    again = course("new", "my café")
    assert (again.returncode, "already holds something" in again.stderr) == (1, True)
    assert (tmp_path / "my café/index.qmd").read_text() == "Mine"

    [tool] = importlib.metadata.distributions(path=[str(tmp_path / "tool")])
    needed = {Requirement(line) for line in tool.requires}
    locked = (ROOT / "coursetools/locks/python.txt").read_text().splitlines()
    assert set(map(Requirement, locked)) <= needed
    assert {"pytest", "pytest-xdist", "pandas"} <= {need.name for need in needed if not need.marker}


def test_the_sdist_and_its_wheel_hold_the_project_and_nothing_else(repository, tmp_path):
    cluttered = shutil.copytree(repository, tmp_path / "cluttered")
    for path in STRAYS:
        Course(cluttered).write(path, "Private")
    Course(cluttered).write(".git/info/exclude", "16-exam.qmd")
    Course(cluttered).write("weeks/16-exam.qmd", "Private")
    pip = [sys.executable, "-m", "pip"]
    backend = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]
    run(*pip, "install", "--target", tmp_path / "backend", *backend["requires"], check=True)
    build = [sys.executable, "-m", "hatchling", "build", "--directory", tmp_path]
    run(*build, cwd=cluttered, env=os.environ | {"PYTHONPATH": str(tmp_path / "backend")})

    wanted = set(files(repository))
    [sdist], [wheel] = tmp_path.glob("*.tar.gz"), tmp_path.glob("*.whl")
    with tarfile.open(sdist) as archive:
        assert {name.partition("/")[2] for name in archive.getnames()} == wanted | {"PKG-INFO"}
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path / "again", sdist, check=True)
    for file in (wheel, tmp_path / "again" / wheel.name):
        names = [name for name in zipfile.ZipFile(file).namelist() if ".dist-info/" not in name]
        assert sorted(names) == sorted(Release.running().files)


def test_an_install_from_a_wheel_builds_a_new_week_under_a_subpath(repository, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", repository, cwd=tmp_path, check=True)
    command = installed(next(tmp_path.glob("*.whl")), tmp_path)
    assert command("new", "my café").returncode == 0
    course = Course(tmp_path / "my café")
    assert files(course.root) == new_copy()

    for page in set(Project(course.root).published) - {"schedule.qmd"}:  # for a quick build
        course.edit(page, "---\n", "---\ndraft: true\n")
    for path in [*Project(course.root).entry_files, LEDGER]:
        (course.root / path).unlink()
    shutil.copytree(ROOT / "tool-tests/small-course", course.root, dirs_exist_ok=True)
    course.edit("index.qmd", "{{< weeks >}}", "{{< weeks >}}\n\n{{< install >}}")
    title = "Régression & <it's> *new*"
    assert command("new-week", title, cwd=course.root).stdout.endswith(
        "16-regression-it-s-new.qmd\n"
    )
    assert "choose another" in command("new-week", "--number=16", cwd=course.root).stderr
    done = command("build", "--site-url", f"{URL}/", cwd=course.root)
    assert done.returncode == 0, done.stdout + done.stderr

    week = "weeks/16-regression-it-s-new"
    link = course.soup("index").select_one(f"#quarto-sidebar a[href$='{week}.html']")
    assert link.text.strip().replace("’", "'") == f"Week 16: {title}"
    assert course.soup(week).select_one("link[rel=canonical]")["href"] == f"{URL}/{week}.html"
    assert f"<loc>{URL}/{week}.html</loc>" in course.read("_site/sitemap.xml")
    [formula] = json.loads(course.read("_site/reference/formulas.json"))
    assert formula["url"] == f"{URL}/reference/binomial-kernel.html"
    assert formula["url"] in pdf_links(course.site / f"{week}.pdf")
    for path in (f"{week}.ipynb", "index.html"):
        assert f"%pip install -r {URL}/downloads/coursestats.txt" in course.read(f"_site/{path}")


def test_run_py_installs_the_pinned_tool_and_the_extras_and_again_if_they_change(tmp_path):
    assert run(sys.executable, "-m", "coursetools", "new", tmp_path / "é", cwd=ROOT).returncode == 0
    copy, later = Course(tmp_path / "é"), Course(checkout(tmp_path / "later"))
    copy.edit("about.qmd", "title: ", "title: More ")
    copy.write("requirements.txt", "six==1.17.0\n")
    copy.write("page.qmd", "---\ntitle: Mine\n---\n\n```{python}\nimport six\n```\n")
    later.edit("coursetools/__init__.py", __version__, "99.0")
    later.write("about.qmd", later.read("about.qmd") + "\nNew in this release.\n")
    assert later.run("upgrade", copy.root).returncode == 0
    assert "title: More " in copy.read("about.qmd")
    assert copy.read("about.qmd").endswith("New in this release.\n")
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    env["PIP_COMPILE"] = "0"  # most modules are never used here

    def run_py(*arguments):  # from a folder with another tool in it
        return run(sys.executable, copy.root / "run.py", *arguments, env=env, cwd=ROOT)

    assert run_py("check", "page.qmd").stdout.startswith("No faults")
    env["PIP_NO_INDEX"] = "1"  # a second install stops as it begins
    assert run_py("--version").stdout.startswith("course 99.0 ")
    copy.write("requirements.txt", "")
    assert "Installing Python" in run_py("--version").stderr
    copy.write("requirements.txt", "six==1.17.0\n")
    assert run_py("upgrade", "--undo").returncode == 0
    assert "Installing Python" in run_py("--version").stderr
