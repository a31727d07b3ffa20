"""The instructor's secret, from which every variant for credit comes."""

import os
import re
import secrets
from pathlib import Path

from coursetools.assess.model import FOLDER
from coursetools.paths import PRIVATE
from coursetools.source import CourseError
from coursetools.store import digest

SEED = f"{PRIVATE}/assessment-seed.txt"
_TEXT = """\
All your homework and exams come from the line below. Whoever has it can make their keys.
Keep a copy of this file somewhere safe. A co-instructor needs it in the same place.

"""


def _checked(secret: str) -> str:
    return f"{secret}-{digest(secret)[:8]}"


def read_seed(root: Path) -> tuple[str, bool]:
    """It, and whether it has just been made."""
    file, made = root / SEED, root / PRIVATE / FOLDER
    if is_new := not os.path.lexists(file):
        if any(path.is_dir() for path in made.glob("*")):
            raise CourseError(
                f"{SEED} is missing, and {PRIVATE}/{FOLDER}/ holds what was made from it. Put "
                "back your copy of it. If that is lost, rename that folder, and a new seed is made."
            )
        file.parent.mkdir(exist_ok=True)
        file.touch(0o600, exist_ok=False)
        file.write_text(f"{_TEXT}{_checked(secrets.token_hex(16))}\n", encoding="utf-8")
    match re.findall(r"([0-9a-f]{32})(-\w+)", file.read_text("utf-8", "replace").lower()):
        case [(str(secret), check)] if secret + check == _checked(secret):
            return secret, is_new
    raise CourseError(
        f"{SEED} is damaged. Put back your copy of it. If that is lost, delete the file and "
        f"rename {PRIVATE}/{FOLDER}/, and a new seed is made."
    )
