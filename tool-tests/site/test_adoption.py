"""An instructor installs the tool, starts a course, adds a week and publishes under a subpath."""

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
from packaging.requirements import Requirement
from strays import STRAYS
from support import ROOT, Course, pdf_links

from coursetools.project import LEDGER, Project

pytestmark = pytest.mark.xdist_group("adoption")
URL = "https://example.org/stats"


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working files, committed in a repository of their own."""
    folder = tmp_path_factory.mktemp("repository") / "course"
    assert run(sys.executable, "-m", "coursetools", "new", folder, cwd=ROOT).returncode == 0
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


def files(root):
    kept = (p for p in root.rglob("*") if p.is_file() and not {".git", "__pycache__"} & {*p.parts})
    return {path.relative_to(root): path.read_bytes() for path in kept}


def test_an_install_from_git_writes_the_whole_course_and_overwrites_nothing(repository, tmp_path):
    course = installed(f"git+{repository.as_uri()}", tmp_path)
    (tmp_path / "tool/coursestats/data/grades.csv").write_text("Saved in the wrong place")
    assert course("new", "my café").returncode == 0
    assert files(tmp_path / "my café") == files(repository)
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
        Course.at(cluttered).write(path, "Private")
    Course.at(cluttered).write(".git/info/exclude", "16-exam.qmd")
    Course.at(cluttered).write("weeks/16-exam.qmd", "Private")
    pip = [sys.executable, "-m", "pip"]
    backend = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]
    run(*pip, "install", "--target", tmp_path / "backend", *backend["requires"], check=True)
    build = [sys.executable, "-m", "hatchling", "build", "--directory", tmp_path]
    run(*build, cwd=cluttered, env=os.environ | {"PYTHONPATH": str(tmp_path / "backend")})

    wanted = {path.as_posix() for path in files(repository)}
    [sdist], [wheel] = tmp_path.glob("*.tar.gz"), tmp_path.glob("*.whl")
    with tarfile.open(sdist) as archive:
        assert {name.partition("/")[2] for name in archive.getnames()} == wanted | {"PKG-INFO"}
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path / "again", sdist, check=True)
    for file in (wheel, tmp_path / "again" / wheel.name):
        names = [name for name in zipfile.ZipFile(file).namelist() if ".dist-info/" not in name]
        assert sorted(n.removeprefix("coursetools/template/") for n in names) == sorted(wanted)


def test_an_install_from_a_wheel_builds_a_new_week_under_a_subpath(repository, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", repository, cwd=tmp_path, check=True)
    command = installed(next(tmp_path.glob("*.whl")), tmp_path)
    assert command("new", "my café").returncode == 0
    course = Course.at(tmp_path / "my café")
    assert files(course.root) == files(repository)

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
    assert formula["url"] == f"{URL}/reference/index.html#binomial-kernel"
    assert formula["url"] in pdf_links(course.site / f"{week}.pdf")
    for path in (f"{week}.ipynb", "index.html"):
        assert f"%pip install {URL}/downloads/coursestats-" in course.read(f"_site/{path}")
