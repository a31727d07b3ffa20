"""Run Quarto in the project's environment."""

import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from coursetools import toolchain
from coursetools.project import SITE, Project
from coursetools.render.sitedata import NAVIGATION
from coursetools.source import CourseError, Faults

# Typst itself refuses to break PDF/UA-1, and the tests run veraPDF.
_NOISE = re.compile(r".*validation requested but verapdf is not installed.*\n.*\n.*\n")


def _environment(root: Path) -> dict[str, str]:
    toolchain.install()
    for name in [name for name in os.environ if name.startswith("QUARTO_")]:
        del os.environ[name]  # a profile, say, would change the result and be in no key
    return toolchain.environment() | {
        "PYTHONPATH": os.pathsep.join([str(root), str(Path(__file__).parents[2])]),
        "PYTHONDONTWRITEBYTECODE": "1",  # Python would miss an edit that keeps size and second
        "QUARTO_PROJECT_DIR": str(root),  # `quarto preview PAGE` sets it only after one render
    }


def plain(root: Path, arguments: Sequence[str]) -> int:
    folder = Project(root).settings.get("project", "output-dir")
    if (root / (folder.text or SITE)).resolve() == (root / SITE).resolve():
        message = f"plain Quarto would empty {SITE} first; set `output-dir: .course/quarto`"
        raise Faults([folder.place.fault(message)])
    env = _environment(root)
    (root / NAVIGATION).unlink(missing_ok=True)  # it may name a page that has gone
    return subprocess.call([toolchain.program("quarto"), *arguments], cwd=root, env=env)


def render(root: Path, format: str) -> None:
    """Render every page in this folder, and treat Quarto's warnings as failures."""
    done = subprocess.run(
        [toolchain.program("quarto"), "render", "--to", format],
        cwd=root,
        env=_environment(root) | {"NO_COLOR": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    text = _NOISE.sub("", re.sub(r"\x1b\[\d+m", "", done.stdout))
    log = text.splitlines(keepends=True)
    if ours := [line.partition("course fault: ")[2] for line in log if "course fault: " in line]:
        raise CourseError("".join(dict.fromkeys(ours)).rstrip())
    if done.returncode or "WARN" in text:
        raise CourseError(f"{text}\nQuarto failed or warned; its reason is above.")
