"""Find the conflicts that an upgrade marked, and nobody has settled."""

from pathlib import Path

from coursetools.manifest import unignored
from coursetools.paths import source_files
from coursetools.source import Fault, Faults
from coursetools.upgrade.merge import marked_lines, text_of

_NOT_RENDERED = ("docs/**/*.md", "tests/**/*.*", ".github/**/*.yml", ".gitignore")


def refuse_conflicts(root: Path) -> None:
    others = (f.relative_to(root).as_posix() for part in _NOT_RENDERED for f in root.glob(part))
    message = "a conflict is marked here; keep the lines that you want, and delete its marker lines"
    if faults := [
        Fault(path, line, message)
        for path in unignored(root, [*source_files(root), *others])
        if (root / path).is_file()
        for content in [(root / path).read_bytes()]
        if any(sign * 7 in content for sign in (b"<", b"=", b">"))  # far quicker than to read it
        for line in marked_lines(text_of(content) or "")
    ]:
        raise Faults(faults)
