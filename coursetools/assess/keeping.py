"""Write an assessment's files, and lose nothing that may have been printed or uploaded."""

import re
from itertools import count
from pathlib import Path

from coursetools.assess.model import FOLDER
from coursetools.paths import PRIVATE
from coursetools.render.files import Files, write_files
from coursetools.render.private import write_private, written
from coursetools.store import digest


def keep(root: Path, name: str, kinds: dict[str, Files]) -> list[str]:
    """Each kind, such as the forms with their keys, is replaced as a whole, once the old ones are
    copied to a folder of their own. Returns what to tell the instructor about that."""
    home = f"{FOLDER}/{name}/"
    folders = (f"{PRIVATE}/{home}earlier-{number}" for number in count(1))
    earlier, notes = next(f for f in folders if not (root / f).exists()), []
    for kind, files in kinds.items():
        maker = f"{kind}-{name}"
        was = {path.removeprefix(home): had for path, had in written(root, maker).items()}
        there = {path: root / PRIVATE / home / path for path in was}
        old = {path: file.read_bytes() for path, file in there.items() if file.is_file()}
        edited = [path for path, content in old.items() if digest(content) != was[path]]
        differs = any(
            files.get(re.sub(r"-new\d*(?=\.\w+$)", "", path), content) != content
            for path, content in old.items()
            if path not in edited
        )
        if differs:
            write_files(root / earlier, old)
            notes.append(f"The {kind} have changed. The earlier ones are kept in {earlier}/")
            notes += [f"Your edited {path} goes with those earlier ones." for path in edited]
        write_private(root, {home + path: c for path, c in files.items()}, maker, whole=differs)
    return notes
