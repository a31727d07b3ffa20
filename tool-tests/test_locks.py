"""No other project's release reaches a build. If these fail, run: .venv/bin/python .ci/lock.py"""

import importlib.metadata
import json
import re
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from support import ROOT

from coursetools import toolchain
from coursetools.outputs.wheel import NEEDS

SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PYTHON, LINT = "coursetools/locks/python.txt", ".ci/lint.txt"


def lines(path):
    text = (ROOT / path).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def here(requirements):
    """The versions that these ask for on this machine, by name."""
    return {
        canonicalize_name(need.name): need.specifier
        for need in map(Requirement, requirements)
        if not need.marker or need.marker.evaluate({"extra": ""})
    }


def test_the_locks_agree_with_pyproject():
    project = SETTINGS["project"]
    assert here(project["dependencies"]).items() <= here(lines(PYTHON)).items()
    assert here(project["optional-dependencies"]["lint"]).items() <= here(lines(LINT)).items()


def test_each_line_is_one_version_and_names_no_address():
    for line in [*lines(PYTHON), *lines(LINT), *SETTINGS["build-system"]["requires"]]:
        assert re.fullmatch(r"[\w-]+==[\w.]+( ; [^/]+)?", line)


def test_whatever_a_locked_package_needs_is_locked():
    locked = here(lines(PYTHON))
    for name in locked:
        assert here(importlib.metadata.requires(name) or ()).keys() <= locked.keys(), name


def test_the_npm_lock_agrees_with_the_toolchain_and_names_no_address():
    packages = json.loads(toolchain.NODE_LOCK)["packages"]
    assert packages.pop("")["dependencies"] == toolchain.NODE_PACKAGES
    assert "://" not in toolchain.NODE_LOCK
    toolchain.install()
    for path, package in packages.items():
        found = json.loads((toolchain.folder() / path / "package.json").read_text("utf-8"))
        assert found["version"] == package["version"]


def test_the_students_wheel_asks_for_the_versions_that_the_notebooks_are_tested_on():
    assert {f"{name}=={least}" for name, least in NEEDS.items()} <= {*lines("tests/data/colab.txt")}
