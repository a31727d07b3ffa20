"""Find the Quarto project that a file is in, and whether that is a course."""

from pathlib import Path

from coursetools.manifest import PINNED
from coursetools.paths import SETTINGS

_OUR_SETTINGS = b".course/quarto.yml"


def project_of(folder: Path) -> Path | None:
    """The Quarto project that a folder is in, ours or not."""
    folder = folder.resolve()
    ups = [folder, *folder.parents]
    return next((up for up in ups if settings_in(up, "_quarto") or _is_pinned(up)), None)


def settings_in(folder: Path, name: str) -> list[Path]:
    return [file for file in (folder / f"{name}.yml", folder / f"{name}.yaml") if file.is_file()]


def _is_pinned(folder: Path) -> bool:
    return any(folder.glob(f"{PINNED}/*.whl"))


def course_of(folder: Path) -> Path | None:
    root = project_of(folder)
    if root and _is_pinned(root):
        return root
    if root is None or not (root / SETTINGS).is_file():
        return None
    ours = (root / "coursestats").is_dir() or _OUR_SETTINGS in (root / SETTINGS).read_bytes()
    return root if ours else None
