"""See that a command in a copy runs on the release, and the packages, that the copy asks for."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from coursetools.installing import EXTRAS, WINDOWS, has_extras
from coursetools.source import CourseError
from coursetools.upgrade import format1, journal
from coursetools.upgrade.release import Release
from coursetools.workfolder import only_render

_HANDED_OVER = "COURSE_HANDED_OVER"


def finish_interrupted(root: Path) -> None:
    if (root / journal.PENDING).exists():
        with only_render(root):
            if (root / journal.PENDING).exists():  # or else it was still running
                journal.resume(root)


def versions(root: Path) -> str:
    running = Release.running()
    try:
        pinned = Release.pinned(root)
    except CourseError as error:
        return f"course {running.name}\n{error}"
    other = f"\nThis copy pins {pinned.name}." if pinned and pinned.name != running.name else ""
    return f"course {running.name}{other}"


def honour(root: Path) -> None:
    """Return only if this program may go on. `course X` must do what `python3 run.py X` does."""
    finish_interrupted(root)
    if format1.is_at(root):
        raise CourseError(
            f"This course was made with version {format1.VERSION}, which kept the tool inside it. "
            "Upgrade it first: course upgrade\nUntil then, its own `python3 run.py` still works."
        )
    if not (pinned := Release.pinned(root)):
        return
    running, venv = Release.running(), (root / ".venv").resolve()
    if pinned.name != running.name:
        why = f"This copy pins {pinned.name}, and this `course` is {running.name}."
        advice = "To move the copy to this release: course upgrade"
    elif has_extras(root) and Path(sys.prefix).resolve() != venv:
        why, advice = f"The packages of {EXTRAS} are in this copy's .venv.", ""
    else:
        return
    if os.environ.get(_HANDED_OVER) == str(venv):
        raise CourseError(f"{why} Delete .venv, unset PYTHONPATH, and run the command again.")
    print(f"{why} Handing over to its run.py. {advice}".strip(), file=sys.stderr, flush=True)
    os.environ[_HANDED_OVER] = str(venv)
    command = [sys.executable, str(root / "run.py"), *sys.argv[1:]]
    if not WINDOWS:
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(subprocess.call(command))
