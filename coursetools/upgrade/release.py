"""A release is the tool with the course that it ships. A copy keeps its own as a wheel."""

import base64
import hashlib
import importlib.metadata
import io
import zipfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from coursetools import __version__
from coursetools.manifest import DISTRIBUTION, PINNED, TEMPLATE, StrayFile, in_wheel
from coursetools.paths import TOOL
from coursetools.render.files import Files
from coursetools.source import CourseError
from coursetools.store import digest

PYTHONS = ">=3.11,<3.15"  # as in pyproject.toml
_NAME = DISTRIBUTION.replace("-", "_")


@dataclass(frozen=True)
class Release:
    version: str
    files: Files  # as the wheel holds them

    @classmethod
    def running(cls) -> "Release":
        root = TOOL.parent
        if (root / TEMPLATE).exists():  # an install, whose list leaves out what has strayed in
            [installed] = importlib.metadata.distributions(name=DISTRIBUTION, path=[str(root)])
            ours = (f for f in installed.files or () if f.parts[0] == TOOL.name)
            paths = {f.as_posix(): f.as_posix() for f in ours if f.suffix != ".pyc"}
        else:
            try:
                paths = in_wheel(root)
            except StrayFile as error:
                raise CourseError(str(error)) from None
        return cls(__version__, {name: (root / path).read_bytes() for name, path in paths.items()})

    @classmethod
    def pinned(cls, root: Path) -> "Release | None":
        wheels = sorted((root / PINNED).glob(f"{_NAME}-*.whl"))
        if not wheels:
            return None
        if len(wheels) > 1:
            raise CourseError(f"{root / PINNED} must hold one wheel; remove the stray one")
        try:
            with zipfile.ZipFile(wheels[0]) as wheel:
                names = [name for name in wheel.namelist() if name.startswith(f"{TOOL.name}/")]
                return cls(wheels[0].name.split("-")[1], {name: wheel.read(name) for name in names})
        except zipfile.BadZipFile:
            raise CourseError(f"{wheels[0]} is damaged; restore it from git or a backup") from None

    @cached_property
    def name(self) -> str:
        """Two builds of one version have different names, if any byte differs."""
        build = digest(*(part for file in sorted(self.files.items()) for part in file))
        return f"{self.version} (build {build[:10]})"

    @cached_property
    def course(self) -> Files:
        return {
            name.removeprefix(TEMPLATE): content
            for name, content in self.files.items()
            if name.startswith(TEMPLATE)
        }

    @property
    def wheel_path(self) -> str:
        return f"{PINNED}/{_NAME}-{self.version}-py3-none-any.whl"

    def pin(self) -> Files:
        """What a copy holds besides the course. Many a .gitignore names *.whl."""
        return {f"{PINNED}/.gitignore": b"!*.whl\n", self.wheel_path: self._wheel()}

    def _wheel(self) -> bytes:
        """The same bytes on any machine. So it is not compressed, which git does better anyway."""
        locked = self.files["coursetools/locks/python.txt"].decode().splitlines()
        about = {
            "METADATA": f"Metadata-Version: 2.1\nName: {DISTRIBUTION}\nVersion: {self.version}\n"
            f"Requires-Python: {PYTHONS}\n" + "".join(f"Requires-Dist: {pin}\n" for pin in locked),
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": "[console_scripts]\ncourse = coursetools.cli:main\n",
        }
        folder = f"{_NAME}-{self.version}.dist-info"
        files = dict(sorted(self.files.items())) | {f"{folder}/LICENSE": self.course["LICENSE"]}
        files |= {f"{folder}/{name}": text.encode() for name, text in about.items()}
        record = [f"{name},sha256={_hash(text)},{len(text)}\n" for name, text in files.items()]
        files[f"{folder}/RECORD"] = "".join([*record, f"{folder}/RECORD,,\n"]).encode()
        with zipfile.ZipFile(saved := io.BytesIO(), "w") as wheel:
            for name, content in files.items():
                entry = zipfile.ZipInfo(name)  # dated 1980
                entry.create_system, entry.external_attr = 3, 0o100644 << 16
                wheel.writestr(entry, content)
        return saved.getvalue()


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
