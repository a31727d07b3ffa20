"""Parts of a site travel as files in memory, so that they can be cached and compared."""

import uuid
from collections import UserDict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

Files = dict[str, bytes]
_LARGE = 20_000  # bytes


class Parked(UserDict[str, Any]):
    """Files, of which any may wait on the disk until it is read. `data` then has its Path."""

    def __getitem__(self, name: str) -> bytes:
        content: bytes | Path = self.data[name]
        return content.read_bytes() if isinstance(content, Path) else content

    def __repr__(self) -> str:
        return repr(dict(self))

    def park(self, folder: Path) -> None:
        for name, content in self.data.items():
            if isinstance(content, bytes) and len(content) > _LARGE:
                self.data[name] = folder / uuid.uuid4().hex
                self.data[name].write_bytes(content)


def joined(*parts: Mapping[str, bytes]) -> Parked:
    """It reads none of them. Where two have one name, the later one wins."""
    held = (part.data if isinstance(part, Parked) else part for part in parts)
    return Parked({name: content for part in held for name, content in part.items()})


def read_files(root: Path, *patterns: str) -> Files:
    found = sorted(path for pattern in patterns for path in root.glob(pattern) if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in found}


def write_files(root: Path, files: Mapping[str, bytes]) -> None:
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content)
