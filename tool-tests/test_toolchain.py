import importlib.metadata
import os
import re
import runpy
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from support import ROOT

from coursetools import installing, toolchain
from coursetools.source import CourseError


@pytest.fixture
def offline():
    with socket.socket() as refuses:  # bound but not listening
        refuses.bind(("127.0.0.1", 0))
        env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        proxy = f"http://127.0.0.1:{refuses.getsockname()[1]}"
        yield env | {"HTTPS_PROXY": proxy, "PIP_RETRIES": "1"}


def test_an_offline_install_says_what_to_do(course, tmp_path, offline):
    env = offline | {"COURSE_CACHE": str(tmp_path / "cache")}
    done = subprocess.run(course.command("build"), env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs the internet" in done.stderr
    assert "Traceback" not in done.stderr
    assert not list(tmp_path.glob("cache/*/installed"))


def test_a_cache_that_cannot_be_written_is_not_blamed_on_the_network(monkeypatch, tmp_path):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("COURSE_CACHE", str(tmp_path / "a file/cache"))
    with pytest.raises(CourseError, match="must be writable") as error:
        toolchain.install()
    assert "internet" not in str(error.value)


def test_an_installers_other_failure_is_shown_and_not_blamed_on_the_network():
    with pytest.raises(CourseError, match=r"^No space left\n") as error:
        installing.run("it", [sys.executable, "-c", "raise SystemExit('No space left')"])
    assert "internet" not in str(error.value)


def test_an_installer_is_silent_unless_it_fails_and_then_gives_only_the_cause(capfd):
    chatter = "import sys\nprint('Collecting a\\n  Downloading a.whl\\n' * 150, end='')\n"
    installing.run("it", [sys.executable, "-c", f"{chatter}print('a notice', file=sys.stderr)"])
    with pytest.raises(CourseError) as error:
        installing.run("it", [sys.executable, "-uc", f"{chatter}print('a needs b')\nexit('No b')"])
    said = ["a needs b", "No b", "Could not install it. The reason is above."]
    assert str(error.value).splitlines() == said
    assert capfd.readouterr() == ("", "")


def test_an_interrupted_install_is_done_again_from_the_start(monkeypatch, tmp_path):
    attempts = []

    def programs():
        toolchain.folder().mkdir()  # fails if the first attempt's folder is still there
        attempts.append("programs")

    def packages(*arguments):
        if len(attempts) == 1:
            raise KeyboardInterrupt

    monkeypatch.setenv("COURSE_CACHE", str(tmp_path))
    monkeypatch.setattr(toolchain, "install_programs", programs)
    monkeypatch.setattr(toolchain, "npm", packages)
    with pytest.raises(CourseError, match="Run the same command again"):
        toolchain.install()
    toolchain.install()
    toolchain.install()
    assert len(attempts) == 2


def failed_run_py(folder, env):
    (folder / "coursetools/locks").mkdir(parents=True)
    for name in ("run.py", "pyproject.toml", "coursetools/locks/python.txt"):
        shutil.copyfile(ROOT / name, folder / name)
    command = [sys.executable, folder / "run.py", "build"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert not (folder / ".venv/installed").exists()
    return done.stderr


@pytest.mark.slow
def test_run_py_offline_says_what_to_do(tmp_path, offline):
    assert "needs the internet" in failed_run_py(tmp_path, offline)


@pytest.mark.slow
def test_run_py_does_not_blame_the_network_for_a_missing_wheel(tmp_path):
    said = failed_run_py(tmp_path, os.environ | {"PIP_NO_INDEX": "1"})
    assert "filelock" in said
    assert "internet" not in said


def test_what_run_py_first_installs_fits_every_later_python():
    """Pure Python, or built on the stable ABI; and so is all that they need."""
    for name in (names := runpy.run_path(str(ROOT / "run.py"))["INSTALLER"]):
        package = importlib.metadata.distribution(name)
        assert re.search(r"Tag: \w+-(none|abi3)-", package.read_text("WHEEL"))
        assert "<" not in package.metadata["Requires-Python"]
        names += (Requirement(need).name for need in package.requires or () if "extra" not in need)


@pytest.mark.slow
def test_a_new_environment_is_on_the_courses_python_and_never_compiles(tmp_path):
    (tmp_path / "old-1.0.tar.gz").touch()  # a release with no wheel
    with pytest.raises(CourseError, match="No matching distribution found for old"):
        installing.make_venv(tmp_path / "venv", "--no-index", "--find-links", tmp_path, "old")
    version = subprocess.check_output([installing.python_in(tmp_path / "venv"), "-V"], text=True)
    assert version.startswith("Python 3.13.")


@pytest.mark.parametrize(
    ("platform", "suffix"), [("win32", "dll"), ("darwin", "dylib"), ("linux", "so")]
)
def test_deno_dom_is_where_conda_forges_recipe_puts_it(monkeypatch, platform, suffix):
    monkeypatch.setattr(toolchain, "program", str)
    monkeypatch.setattr(toolchain, "sys", SimpleNamespace(platform=platform, executable="python"))
    assert Path(toolchain.environment()["QUARTO_DENO_DOM"]).match(f"lib/deno_dom.{suffix}")


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_narrow_console_shows_what_it_cannot_encode_as_an_escape(course, encoding):
    course.write("theme.yml", "⅓.qmd: a\n")
    env = os.environ | {"PYTHONIOENCODING": encoding}
    for page, stream in [("index.qmd", "stdout"), ("⅓.qmd", "stderr")]:
        done = subprocess.run(course.command("check", page), env=env, capture_output=True)
        assert done.returncode == 1
        assert rb"\u2153.qmd" in getattr(done, stream)
        assert b"Traceback" not in done.stderr
