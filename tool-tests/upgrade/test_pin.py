"""What a copy holds, and which tool builds it."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from copies import copy_of, files, release
from support import ROOT, Course
from wheel.wheelfile import WheelFile

from coursetools import __version__, installing
from coursetools.scaffold import new_course
from coursetools.source import CourseError
from coursetools.upgrade.release import PYTHONS, Release

ECHO = "import sys; print('run.py', *sys.argv[1:]); sys.exit(7)"


@pytest.fixture
def copy(tmp_path):
    new_course(tmp_path / "my café")
    return Course(tmp_path / "my café")


def test_a_copy_holds_a_course_and_the_wheel_but_not_the_tools_source(copy):
    held = files(copy.root)
    tools = (
        "coursetools",
        "tool-tests",
        "tests/edition",
        "benchmarks",
        ".ci",
        "pyproject",
        "hatch",
    )
    assert [path for path in held if path.startswith(tools)] == []
    assert {"run.py", "pytest.ini", "requirements.txt", ".github/workflows/publish.yml"} <= {*held}
    [wheel] = copy.root.glob(f"_tool/*-{__version__}-*.whl")
    with WheelFile(wheel) as archive:  # which checks each file against the wheel's own list
        tops = {name.partition("/")[0] for name in archive.namelist() if archive.read(name)}
    assert tops == {"coursetools", f"statistical_inference_course-{__version__}.dist-info"}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == PYTHONS


def test_no_link_in_a_copys_manual_leads_to_what_it_lacks(copy):
    for page in [copy.root / "README.md", *copy.root.glob("docs/*.md")]:
        text = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text("utf-8"))
        links = re.findall(r"\]\((?!http)([^)#]+)", text)
        assert [link for link in links if not (page.parent / link).exists()] == [], page.name


@pytest.mark.parametrize("deleted", ["figures_src", "coursestats/examples.py"])
@pytest.mark.slow
def test_a_deleted_module_does_not_come_from_the_tool(copy, deleted):
    module = deleted.removesuffix(".py").replace("/", ".")
    copy.write("page.qmd", f"---\ntitle: A page\n---\n\n```{{python}}\nimport {module}\n```\n")
    (shutil.rmtree if "." not in deleted else os.unlink)(copy.root / deleted)
    done = subprocess.run(
        copy.command("check", "page.qmd"), cwd=ROOT, capture_output=True, text=True
    )
    assert f"No module named '{module}'" in done.stdout


def test_another_build_hands_over_to_the_copys_run_py_and_says_so(tmp_path):
    pinned = release(__version__, {"run.py": ECHO})
    copy = Course(copy_of(pinned, tmp_path))
    done = copy.run("check", "a b.qmd")
    assert (done.returncode, done.stdout) == (7, f"run.py --project {tmp_path} check a b.qmd\n")
    for said in (done.stderr, copy.run("--version").stdout):
        assert pinned.name in said
        assert Release.running().name in said
    assert "course upgrade" in done.stderr


def test_a_venv_with_the_wrong_tool_is_not_handed_to_for_ever(tmp_path):
    command = [sys.executable, "-m", "coursetools", "check"]
    again = f"import os; os.execv({sys.executable!r}, {command!r})"
    done = Course(copy_of(release("0.1.9", {"run.py": again}), tmp_path)).run("check")
    assert (done.returncode, "Delete .venv" in done.stderr) == (1, True)


@pytest.mark.slow
def test_a_copy_with_extra_packages_runs_where_they_are_installed(copy):
    copy.write("run.py", ECHO)
    assert copy.run("new-week").returncode == 0
    copy.write("requirements.txt", copy.read("requirements.txt") + "seaborn\r\n")
    assert copy.run("new-week").returncode == 7


def test_the_version_is_given_outside_a_course(tmp_path):
    said = Course(tmp_path).run("--version").stdout
    assert re.fullmatch(rf"course {re.escape(__version__)} \(build \w+\)\n", said)
    damaged = copy_of(old := release("0.1.9", {}), tmp_path, {old.wheel_path: "PK"})
    assert Course(damaged).run("--version").stdout.startswith(said)


@pytest.mark.slow
def test_an_extra_package_that_conflicts_with_the_lock_is_explained(tmp_path):
    (tmp_path / "requirements.txt").write_text("\ufeffidna==2.10\r\n", encoding="utf-8")
    with pytest.raises(CourseError, match=r"(?s)idna==2\.10.*requirements\.txt asks for versions"):
        installing.make_venv(tmp_path / ".venv", course=tmp_path)


def test_run_py_says_when_the_wheel_is_lost(copy):
    shutil.rmtree(copy.root / "_tool")
    done = subprocess.run([sys.executable, copy.root / "run.py"], capture_output=True, text=True)
    assert (done.returncode, "_tool/ must hold one wheel" in done.stderr) == (1, True)
