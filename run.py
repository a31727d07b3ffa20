"""Prepare .venv, then hand the arguments to `course`. Try: python3 run.py build

The Python that runs this file only fetches the course's own, so any from 3.11 will do.
"""

import hashlib
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = "Scripts/python.exe" if os.name == "nt" else "bin/python"
STAMP = VENV / "installed"  # written last, so an unfinished install is done again
LOCK = ROOT / "coursetools/locks/python.txt"
INSTALLER = ["filelock", "platformdirs", "py-rattler"]  # their wheels fit every Python


def install() -> None:
    pins = (ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes()
    wanted = hashlib.sha256(pins + bytes(ROOT)).hexdigest()
    if (VENV / PYTHON).exists() and STAMP.exists() and STAMP.read_text() == wanted:
        return
    print("Installing Python and its packages for .venv (once; a few minutes)", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        if subprocess.call([sys.executable, "-m", "venv", folder]):
            sys.exit("Could not run venv. On Debian or Ubuntu, install python3-venv first.")
        python = str(Path(folder, PYTHON))
        pip = [python, "-m", "pip", "install", "--only-binary=:all:", "-c", str(LOCK), *INSTALLER]
        done = subprocess.run(pip, capture_output=True, text=True, errors="replace")
        if done.returncode:
            offline = "connection" in done.stderr.lower()
            advice = "The first run needs the internet." if offline else "The reason is above."
            sys.exit(f"{done.stderr}Could not install the Python packages. {advice}")
        if subprocess.call([python, "-m", "coursetools.installing", VENV, "-e", ROOT], cwd=ROOT):
            sys.exit(1)
    STAMP.write_text(wanted)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before anything is installed
        sys.exit("This course needs Python 3.11 or newer.")
    try:
        install()
    except KeyboardInterrupt:
        sys.exit("\nThe install was interrupted. Run the same command again to finish it.")
    command = [str(VENV / PYTHON), "-m", "coursetools", "--project", str(ROOT), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches `course` by itself
    sys.exit(subprocess.call(command))
