"""Install things once, into the user's cache, at their locked versions.

`python -m coursetools.installing COURSE PIP_ARGUMENTS…` makes that course's .venv, on the tool's
own Python. run.py calls it with only the few packages of its INSTALLER.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from coursetools import progress
from coursetools.source import CourseError

PYTHON = "python 3.13.* *_cp313"
LOCKS = Path(__file__).parent / "locks"
LOCK = LOCKS / "python.txt"
EXTRAS = "requirements.txt"  # an instructor's own packages
CUT_OFF = (LOCKS / "conda.txt").read_text(encoding="utf-8").strip()  # nothing newer is installed
PROGRAMS_FOLDER = Path(__file__).parent / "programs"
WINDOWS = os.name == "nt"
_PIP = ["-m", "pip", "install", "--no-input", "--progress-bar=off"]  # no one would see a prompt
_ROUTINE = re.compile(r"(?m)^ *(Collecting|Downloading|Using cached|Requirement already).*\n")


def _cache() -> Path:
    base = os.environ.get("COURSE_CACHE") or user_cache_path("statistical-inference")
    return Path(base).absolute()


def folder_for(*pins: object) -> Path:
    """One folder for each set of versions, so that courses on different versions coexist."""
    return _cache() / hashlib.sha256(json.dumps([CUT_OFF, *pins]).encode()).hexdigest()[:12]


def is_whole(folder: Path) -> bool:
    return (folder / "installed").exists()


def once(what: str, folder: Path, fill: Callable[[], object]) -> None:
    """Do nothing if the folder is whole; otherwise fill it from the start."""
    if is_whole(folder):
        return
    from filelock import FileLock  # slow to import, and seldom needed

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if is_whole(folder):  # another process installed it while this one waited
                return
            shutil.rmtree(folder, ignore_errors=True)
            print(f"Installing {what} into {folder} (once)", file=sys.stderr)
            fill()
            (folder / "installed").touch()
    except KeyboardInterrupt:
        raise CourseError(
            "The install was interrupted. Run the same command again to finish it."
        ) from None
    except OSError as error:
        raise CourseError(
            f"Could not install {what}: {error}\nThe cache folder must be writable, with about "
            "2 GB free. Set COURSE_CACHE to use another."
        ) from None


def run(what: str, command: Sequence[str | Path], **options: Any) -> None:
    """Run an installer. What it says is shown only if it fails."""
    with progress.stage(f"Installing {what}"):
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
    if done.returncode:
        reason = _ROUTINE.sub("", done.stdout.decode(errors="replace")).strip()
        offline = re.search(r"(?i)connection|error sending request|error network", reason)
        advice = "The first run needs the internet." if offline else "The reason is above."
        raise CourseError(f"{reason}\nCould not install {what}. {advice}")


def from_conda(programs: list[str], prefix: Path, what: str = "") -> None:
    script, downloads = PROGRAMS_FOLDER / "install_programs.py", _cache() / "downloads"
    what = what or ", ".join(program.split()[0].capitalize() for program in programs)
    run(what, [sys.executable, script, prefix, downloads, CUT_OFF, *programs])


def python_in(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if WINDOWS else "bin/python")


def has_extras(root: Path) -> bool:
    listed = (root / EXTRAS).read_text("utf-8-sig", "replace") if (root / EXTRAS).exists() else ""
    return bool(re.search(r"(?m)^\s*[^#\s]", listed))


def _install_extras(venv: Path, root: Path) -> None:
    pip = [*_PIP, "--prefer-binary", "-c", str(LOCK), "-r", EXTRAS]
    try:
        run(f"the packages of {EXTRAS}", [python_in(venv), *pip], cwd=root)
    except CourseError as error:
        if "ResolutionImpossible" not in str(error):
            raise
        raise CourseError(
            f"{error}\n{EXTRAS} asks for versions that conflict with each other, or with those "
            "that the tool has locked (each a `constraint` above). Change or remove the version."
        ) from None


def make_venv(venv: Path, *packages: str | Path, course: Path | None = None) -> None:
    """On the course's own Python, for which every locked package has a wheel."""
    base = folder_for(PYTHON)
    once("Python", base, lambda: from_conda([PYTHON], base))
    python = base / ("python.exe" if WINDOWS else "bin/python")
    run("pip", [python, "-m", "venv", "--clear", venv])
    if course and has_extras(course):  # first, so that a conflict shows at once
        _install_extras(venv, course)
    run("the Python packages", [python_in(venv), *_PIP, "--only-binary=:all:", *packages])


if __name__ == "__main__":
    try:
        make_venv(Path(sys.argv[1], ".venv"), *sys.argv[2:], course=Path(sys.argv[1]))
    except CourseError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:  # run.py says so
        sys.exit(1)
