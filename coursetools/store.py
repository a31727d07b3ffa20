"""A cache of finished work, keyed on the content of its inputs and on the tools that did it."""

import contextlib
import hashlib
import importlib.metadata
import pickle
import sys
import uuid
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
_SPOKEN = "spoken"  # the key of a file that programs/speech.js writes itself


def digest(*parts: object) -> str:
    """Parts are bytes, or values whose repr holds all of them."""
    hashes = (hashlib.sha256(p if isinstance(p, bytes) else repr(p).encode()) for p in parts)
    return hashlib.sha256(b"".join(part.digest() for part in hashes)).hexdigest()


def file_digest(path: Path) -> str:
    return digest(path.read_bytes()) if path.is_file() else ""


@cache
def tools() -> str:
    """Python, its packages and this program, whose source pins Quarto and the rest."""
    here = Path(__file__).parent
    kinds = (".py", ".lua", ".js", ".scss", ".css", ".typ", ".html", ".yml", ".txt", ".json")
    ours = [f for f in here.rglob("*") if f.suffix in kinds and here / "template" not in f.parents]
    packages = sorted((d.name, d.version) for d in importlib.metadata.distributions())
    return digest(sys.version, sorted(set(packages)), *map(file_digest, sorted(ours)))


class Store:
    """With no folder, it remembers nothing."""

    def __init__(self, folder: Path | None = None, version: str = "") -> None:
        self.folder, self._version = folder, version
        self._used: set[Path] = set()

    def _file(self, folder: Path, key: str) -> Path:
        self._used.add(file := folder / digest(self._version or tools(), key))
        return file

    def get(self, key: str) -> Any:
        """None if it is missing, or damaged: zlib keeps a checksum."""
        if self.folder is None:
            return None
        try:
            return pickle.loads(zlib.decompress(self._file(self.folder, key).read_bytes()))
        except (OSError, zlib.error):
            return None

    def put(self, key: str, value: object) -> None:
        """Nothing is kept in a read-only folder, or if a build clears up just as this writes."""
        if self.folder is not None:
            with contextlib.suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                partial = self.folder / uuid.uuid4().hex
                partial.write_bytes(zlib.compress(pickle.dumps(value), 1))
                partial.replace(self._file(self.folder, key))

    def remember(
        self, key: str, make: Callable[[], T], valid: Callable[[T], bool] = lambda _: True
    ) -> T:
        value: T | None = self.get(key)
        if value is None or not valid(value):
            value = make()
            self.put(key, value)
        return value

    def variables(self) -> dict[str, str]:
        """For the environment, so that programs/speech.js can keep its work here too."""
        return {"COURSE_SPOKEN": str(self._file(self.folder, _SPOKEN))} if self.folder else {}

    def for_workers(self, otherwise: Path | None = None) -> "Store":
        """The same, without their having to find the tools' versions; or one in this folder."""
        return Store(self.folder.absolute(), tools()) if self.folder else Store(otherwise, "any")

    def spare(self, keys: Iterable[str]) -> None:
        """Count these as used."""
        if self.folder is not None:
            for key in keys:
                self._file(self.folder, key)

    def forget_unused(self) -> None:
        self.spare([_SPOKEN])
        for file in set(self.folder.glob("*") if self.folder else ()) - self._used:
            file.unlink(missing_ok=True)  # a check may be writing beside the build
