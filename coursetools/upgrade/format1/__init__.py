"""Format version 1: the whole repository at one commit, tool included, with no wheel.

Its base comes with the tool, in base.json.gz, which .ci/format1.py makes from that commit.
"""

import gzip
import json
from functools import cache
from pathlib import Path

from coursetools.manifest import PINNED
from coursetools.render.files import Files

VERSION = "0.1.0"
BASE = Path(__file__).parent / "base.json.gz"
EXTENSION = "_extensions/course/"
STYLES, TYPST = f"{EXTENSION}styles/theme.scss", f"{EXTENSION}typst/typst-template.typ"
TOOL_FOLDERS = ("coursetools/", "tests/coursetools/")


def is_at(root: Path) -> bool:
    signs = (f"{EXTENSION}_extension.yml", "coursetools/scripts/week.qmd")
    return any((root / path).is_file() for path in signs) and not any(root.glob(f"{PINNED}/*.whl"))


@cache
def base() -> dict[str, dict[str, str]]:
    """By path: the `course`'s text, a digest of each file of the `tool`, and tool `settings`."""
    return dict(json.loads(gzip.decompress(BASE.read_bytes())))


def course() -> Files:
    return {path: text.encode() for path, text in base()["course"].items()}
