"""Change many files so that an interruption loses nothing, and the change can be undone.

A change is first written whole into a folder, with the files that it replaces. One rename then
commits it, and whichever command comes next carries it out. The folder holds this file as a program
for run.py, which may have no tool to call, so it needs only the standard library.
"""

import contextlib
import json
import os
import shutil
import sys
import zipapp
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from coursetools.upgrade.merge import merge, same, saved_like, text_of

UPGRADES = "_private/upgrades"
PENDING = f"{UPGRADES}/pending"  # run.py knows this too
SET_ASIDE = "set-aside"
Contents = Mapping[str, bytes | None]  # None stands for no file


def read(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None


def finished(root: Path) -> list[Path]:
    folders = [folder for folder in (root / UPGRADES).glob("*") if folder.name.isdecimal()]
    return sorted(folders, key=lambda folder: int(folder.name))


def next_folder(root: Path) -> str:
    return f"{UPGRADES}/{max((int(folder.name) for folder in finished(root)), default=0) + 1}"


def record_of(folder: Path) -> dict[str, Any]:
    return dict(json.loads((folder / "change.json").read_bytes()))


def commit(
    root: Path, before: Contents, after: Contents, kept: Contents, record: dict[str, Any]
) -> None:
    """Files will change in the order of `after`. What is `kept` stays in the change's folder."""
    staged = root / UPGRADES / "staged"
    shutil.rmtree(staged, ignore_errors=True)
    _write(root / UPGRADES / ".gitignore", b"*\n")  # whatever the course's own says
    modes = {path: (root / path).stat().st_mode for path in after if (root / path).is_file()}
    record = record | {"paths": list(after), "modes": record.get("modes", {}) | modes}
    files = {**kept, "change.json": json.dumps(record, indent=1).encode(), "done.txt": b""}
    for path in after:
        files |= {f"before/{path}": before[path], f"after/{path}": after[path]}
    for name in ("../__init__.py", "__init__.py", "journal.py", "merge.py"):
        files[f"program/coursetools/upgrade/{name}"] = (Path(__file__).parent / name).read_bytes()
    for name, content in files.items():
        if content is not None:
            _write(Path(os.path.normpath(staged / name)), content)
    zipapp.create_archive(staged / "program", staged / "finish.pyz", main=f"{__name__}:resume")
    shutil.rmtree(staged / "program")
    staged.rename(root / PENDING)


def finish(root: Path) -> None:
    """Carry out what is left of the committed change. A step that was cut short is done again."""
    folder = root / PENDING
    record = record_of(folder)
    done = set((folder / "done.txt").read_text("ascii").split())
    for step, path in enumerate(record["paths"]):
        if f"{step}." not in done:
            _step(root, path, record["modes"].get(path))
            with (folder / "done.txt").open("a", encoding="ascii") as log:
                log.write(f" {step}.")
    folder.rename(root / next_folder(root))


def resume(root: Path | None = None) -> None:
    root = root or Path(sys.argv[1])
    report = f"{next_folder(root)}/report.txt"
    print(f"Finishing an upgrade that was interrupted; see {report}", file=sys.stderr)
    try:
        finish(root)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}. Mend that, and run the command again.")


def _step(root: Path, path: str, mode: int | None) -> None:
    folder, file = root / PENDING, root / path
    before, now, after = read(folder / "before" / path), read(file), read(folder / "after" / path)
    if now is not None and not (same(now, before) or same(now, after)):  # edited since the plan
        aside = folder / SET_ASIDE / "edited-meanwhile" / path
        if not aside.exists():
            _write(aside, now)
        was, yours, wanted = map(text_of, (before, aside.read_bytes(), after))
        if was is None or yours is None or wanted is None:
            where = f"{next_folder(root)}/{aside.relative_to(folder).as_posix()}"
            print(f"You edited {path} meanwhile; your version is now {where}", file=sys.stderr)
        else:
            after = saved_like(now, merge(was, yours, wanted, "the upgrade"))
    if after is not None:
        _write(file, after, mode)
        return
    file.unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # stops at the first folder that still holds something
        for parent in PurePosixPath(path).parents[:-1]:
            if [entry.name for entry in (root / parent).glob("*")] == ["__pycache__"]:
                shutil.rmtree(root / parent / "__pycache__")
            with contextlib.suppress(FileNotFoundError):
                (root / parent).rmdir()


def _write(file: Path, content: bytes, mode: int | None = None) -> None:
    """The file is never seen half written."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{file.name}.upgrading")
    partial.unlink(missing_ok=True)
    with partial.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    if mode is not None:
        partial.chmod(mode)
    partial.replace(file)
