"""Prepare .venv, then hand the arguments to `course`. Try: python3 run.py build

The Python that runs this file only fetches the course's own, so any from 3.11 will do.
"""

import hashlib
import os
import signal
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = "Scripts/python.exe" if os.name == "nt" else "bin/python"
STAMP = VENV / "installed"  # written last, so an unfinished install is done again
LOCK = "coursetools/locks/python.txt"
FINISH = ROOT / "_private/upgrades/pending/finish.pyz"  # left by an interrupted upgrade
INSTALLER = ["filelock", "platformdirs", "py-rattler", "rich"]  # their wheels fit every Python


def tool() -> Path | None:
    """The wheel that this copy pins; or None in the project's repository, which has the source."""
    wheels = list(ROOT.glob("_tool/statistical_inference_course-*.whl"))
    if len(wheels) == 1 and zipfile.is_zipfile(wheels[0]):
        return wheels[0]
    if wheels or not (ROOT / LOCK).exists():
        sys.exit("_tool/ must hold one wheel, the tool's. Restore it from git or a backup.")
    return None


def install() -> None:
    wheel = tool()
    pins = [wheel] if wheel else [ROOT / "pyproject.toml", ROOT / LOCK]
    pins += ROOT.glob("requirements.txt")
    wanted = hashlib.sha256(b"".join(map(Path.read_bytes, pins)) + bytes(ROOT)).hexdigest()
    if (VENV / PYTHON).exists() and STAMP.exists() and STAMP.read_text() == wanted:
        return
    print("Installing Python and its packages in this folder (a few minutes)", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        if subprocess.call([sys.executable, "-m", "venv", folder]):
            sys.exit("Could not run venv. On Debian or Ubuntu, install python3-venv first.")
        source = Path(folder, "tool") if wheel else ROOT
        if wheel:
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(source)
        python, lock = str(Path(folder, PYTHON)), str(source / LOCK)
        pip = [python, "-m", "pip", "install", "--only-binary=:all:", "--no-compile", "-c", lock]
        done = subprocess.run([*pip, *INSTALLER], capture_output=True, text=True, errors="replace")
        if done.returncode:
            offline = "connection" in done.stderr.lower()
            advice = "The first run needs the internet." if offline else "The reason is above."
            sys.exit(f"{done.stderr}Could not install the Python packages. {advice}")
        what = [str(wheel)] if wheel else ["-e", str(ROOT)]
        if subprocess.call([python, "-m", "coursetools.installing", ROOT, *what], cwd=source):
            sys.exit(1)
    STAMP.write_text(wanted)


def hand_over(*program: str) -> None:
    command = [*program, *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches `course` by itself
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before anything is installed
        sys.exit("This course needs Python 3.11 or newer.")
    try:
        if FINISH.exists():  # that may replace this file, so start again afterwards
            if subprocess.call([sys.executable, "-I", FINISH, ROOT]):
                sys.exit(1)
            hand_over(sys.executable, __file__)
        install()
    except KeyboardInterrupt:
        sys.exit("\nThe install was interrupted. Run the same command again to finish it.")
    hand_over(str(VENV / PYTHON), "-P", "-m", "coursetools", "--project", str(ROOT))
