"""Lock every indirect dependency at its newest version. Run: .venv/bin/python .ci/lock.py

Direct ones are pinned by hand, in pyproject.toml and coursetools/toolchain.py.
"""

import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from datetime import UTC, datetime
from pathlib import Path

from packaging.specifiers import SpecifierSet

from coursetools import toolchain
from coursetools.installing import LOCKS, is_whole, python_in

UV = "uv==0.14.0"
PROJECT = Path(__file__).resolve().parent.parent / "pyproject.toml"
PLATFORMS = [
    *("x86_64-manylinux_2_28", "aarch64-manylinux_2_28", "x86_64-pc-windows-msvc"),
    *("x86_64-apple-darwin", "aarch64-apple-darwin"),
]


def lock_python(scratch: Path) -> None:
    subprocess.run([sys.executable, "-m", "venv", scratch], check=True)
    subprocess.run([python_in(scratch), "-m", "pip", "install", "--quiet", UV], check=True)
    text = PROJECT.read_text(encoding="utf-8")
    settings = tomllib.loads(text)
    project = settings["project"]
    pythons = list(SpecifierSet(project["requires-python"]).filter(f"3.{n}" for n in range(99)))

    def solve(wanted: list[str], *flags: str) -> list[str]:
        command = [str(python_in(scratch)), "-m", "uv", "pip", "compile", "-", "--quiet", *flags]
        command += ["--only-binary=:all:", "--no-header", "--no-annotate", "--system-certs"]
        env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"}
        found = subprocess.check_output(command, input="\n".join(wanted), text=True, env=env)
        return found.splitlines()

    def locked(wanted: list[str]) -> list[str]:
        pins = solve(wanted, "--universal", f"--python-version={pythons[0]}")
        for python, platform in itertools.product(pythons, PLATFORMS):  # each has its wheels
            target = f"--python-version={python}", f"--python-platform={platform}"
            solve(pins, *target, "--offline", "--no-deps")
        return pins

    pins = locked(project["dependencies"])
    lint = locked([*pins, *project["optional-dependencies"]["lint"]])
    # The backend asks for editables only during an editable install.
    backend = [pin for pin in settings["build-system"]["requires"] if pin.startswith("hatchling")]
    build = "".join(f'    "{pin}",\n' for pin in locked([*backend, "editables"]))
    write(LOCKS / "python.txt", "\n".join(pins))
    write(PROJECT.parent / ".ci/lint.txt", "\n".join(pin for pin in lint if pin not in pins))
    write(PROJECT, re.sub(r"(?ms)^requires = \[\n.*?^\]", f"requires = [\n{build}]", text).strip())


def lock_npm(scratch: Path) -> None:
    wanted = {"name": "toolchain", "dependencies": toolchain.NODE_PACKAGES}
    write(scratch / "package.json", json.dumps(wanted))
    toolchain.npm(scratch, "install", "--package-lock-only")
    lock = json.loads((scratch / "package-lock.json").read_text(encoding="utf-8"))
    for package, address in itertools.product(lock["packages"].values(), ("resolved", "funding")):
        package.pop(address, None)  # so that it installs from any mirror
    write(LOCKS / "npm.json", json.dumps(lock, indent=1))


def write(file: Path, text: str) -> None:
    file.write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        lock_python(Path(folder))
        if not is_whole(toolchain.folder()):  # npm is one of the programs
            toolchain.install_programs()
        lock_npm(Path(folder))
    write(LOCKS / "conda.txt", f"{datetime.now(UTC):%Y-%m-%d}T00:00:00Z")
