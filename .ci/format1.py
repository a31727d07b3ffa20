"""Write the base of format version 1 from its commit. Run: .venv/bin/python .ci/format1.py"""

import gzip
import io
import json
import subprocess
import tarfile
from pathlib import Path

from coursetools.store import digest
from coursetools.upgrade.format1 import BASE, EXTENSION, STYLES, TOOL_FOLDERS, TYPST
from coursetools.upgrade.merge import text_of

COMMIT = "f9d8675"
TOOL = (
    *(*TOOL_FOLDERS, EXTENSION, ".ci/", "benchmarks/", "hatch_build.py", "pyproject.toml"),
    *("docs/architecture.md", "docs/measurements.md", "tests/data/small-course/"),
)


def base() -> dict[str, dict[str, str]]:
    command = ["git", "-c", "core.autocrlf=false", "archive", COMMIT]
    saved = subprocess.check_output(command, cwd=Path(__file__).resolve().parent.parent)
    with tarfile.open(fileobj=io.BytesIO(saved)) as archive:
        files = {m.name: file.read() for m in archive if (file := archive.extractfile(m))}
    return {
        "course": {path: files[path].decode() for path in files if not path.startswith(TOOL)},
        "tool": {path: digest(text_of(files[path])) for path in files if path.startswith(TOOL)},
        "settings": {path: files[path].decode() for path in (STYLES, TYPST, "pyproject.toml")},
    }


if __name__ == "__main__":
    BASE.write_bytes(gzip.compress(json.dumps(base(), sort_keys=True).encode(), mtime=0))
