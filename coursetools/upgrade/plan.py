"""What a change will do to a copy, worked out before any file is touched."""

from collections import Counter
from enum import Enum
from pathlib import Path, PurePosixPath

from coursetools.render.files import Files
from coursetools.upgrade import journal
from coursetools.upgrade.merge import marked_lines, saved_like, text_of


class Note(Enum):
    MERGED = "Merged with your edits"
    CARRIED = "Carried over"
    KEPT = "Left as you have it"
    ASIDE = "Set aside, since your edits have no place in the other version"
    LOOK = "For you to look at"
    CONFLICT = "Conflicts, each marked in its file with <<<<<<<"


class Plan:
    def __init__(self, root: Path) -> None:
        self.root, self.folder = root, journal.next_folder(root)
        self.before: dict[str, bytes | None] = {}
        self.kept: Files = {}
        self._after: dict[str, bytes | None] = {}
        self._notes: dict[Note, list[str]] = {note: [] for note in Note}

    def read(self, path: str) -> bytes | None:
        """The file as the plan so far leaves it."""
        if path not in self.before:
            self.before[path] = journal.read(self.root / path)
        return self._after.get(path, self.before[path])

    def text(self, path: str) -> str:
        return text_of(self.read(path)) or ""

    def write(self, path: str, content: bytes | None) -> None:
        if content == self.read(path):
            return
        file = self.root / path
        folders = [up.as_posix() for up in PurePosixPath(path).parents[:-1]]
        if file.is_symlink() or file.is_dir() or any(self.read(up) is not None for up in folders):
            self.offer(path, content, "a link, folder or file of yours is in its place")
        else:
            self._after[path] = content

    def write_text(self, path: str, text: str) -> None:
        self.write(path, saved_like(self.read(path), text))

    def note(self, kind: Note, line: str) -> None:
        self._notes[kind].append(line)

    def set_aside(self, path: str) -> None:
        self.kept[f"{journal.SET_ASIDE}/{path}"] = self.read(path) or b""
        self.note(Note.ASIDE, f"{path} -> {self.folder}/{journal.SET_ASIDE}/{path}")
        self.write(path, None)

    def offer(self, path: str, content: bytes | None, why: str) -> None:
        """Keep theirs, and put the other version where they can find it and readers cannot."""
        if content is not None:
            self.kept[f"not-merged/{path}"] = content
            why += f"; the other version goes to {self.folder}/not-merged/{path}"
        self.note(Note.KEPT, f"{path}: {why}")

    @property
    def changes(self) -> dict[str, bytes | None]:
        return {p: content for p, content in self._after.items() if content != self.before[p]}

    @property
    def conflicts(self) -> list[str]:
        return [f"{p}:{line}" for p in sorted(self.changes) for line in marked_lines(self.text(p))]

    def report(self, every_file: bool = False) -> str:
        verbs = {
            path: "Remove" if content is None else "Add" if self.before[path] is None else "Update"
            for path, content in sorted(self.changes.items())
        }
        counts = Counter(verbs.values())
        lines = [f"{verb} {path}" for path, verb in verbs.items() if every_file]
        lines += [
            "Files to update: {Update}; to add: {Add}; to remove: {Remove}.".format_map(counts)
        ]
        for kind, notes in (self._notes | {Note.CONFLICT: self.conflicts}).items():
            lines += ["", f"{kind.value}:", *(f"  {note}" for note in notes)] if notes else []
        return "\n".join(lines)
