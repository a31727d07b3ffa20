"""Checkouts, releases and copies for the tests of adopting and upgrading."""

import io
import shutil
import subprocess
import tarfile

from support import ROOT, needs

from coursetools.manifest import TEMPLATE, listed
from coursetools.render.files import write_files
from coursetools.upgrade.release import Release

RUN_PY = (ROOT / "run.py").read_bytes()


def checkout(folder):
    """The project's working files, and nothing else."""
    write_files(folder, {path: (ROOT / path).read_bytes() for path in listed(ROOT)})
    return folder


def files(root):
    """Without caches and backups."""
    unseen = {".git", ".course", ".venv", "_private", "_site", "__pycache__"}
    paths = (file.relative_to(root) for file in root.rglob("*") if file.is_file())
    return {p.as_posix(): (root / p).read_bytes() for p in paths if unseen.isdisjoint(p.parts)}


def as_bytes(texts):
    return {path: t if isinstance(t, bytes) else t.encode() for path, t in texts.items()}


def release(version, course):
    """One with no tool to speak of, and just these files in its course."""
    course = {"LICENSE": "MIT\n", "_quarto.yml": "course:\n", "run.py": RUN_PY} | course
    shipped = {TEMPLATE + path: content for path, content in as_bytes(course).items()}
    return Release(version, shipped | {"coursetools/locks/python.txt": b""})


def copy_of(pinned, folder, edits=()):
    """An edit of None deletes the file."""
    contents = pinned.course | pinned.pin() | dict(edits)
    write_files(folder, as_bytes({p: text for p, text in contents.items() if text is not None}))
    return folder


def first_release(folder):
    """A real copy of format version 1."""
    command = ["git", "-c", "core.autocrlf=false", "archive", "f9d8675"]
    done = shutil.which("git") and subprocess.run(command, cwd=ROOT, capture_output=True)
    needs(done and not done.returncode, "a clone with the project's history")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder, filter="data")
    return folder
