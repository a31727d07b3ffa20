"""The package that notebooks import: what the code that students get opens, and nothing else."""

import os
import tempfile
from pathlib import Path
from urllib.parse import unquote

from wheel.wheelfile import WheelFile

from coursetools.check import Report
from coursetools.downloads import PACKAGE
from coursetools.formulas.citations import Edition
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.reading.page import resolve
from coursetools.render.files import Files
from coursetools.store import digest

# What Colab has (github.com/googlecolab/backend-info). To ask for more would upgrade a package
# that its running kernel has already imported. The tests run every notebook on these versions.
NEEDS = {"matplotlib": "3.10.0", "numpy": "2.1.3", "scipy": "1.16.3"}


_PACKAGES = (f"{PACKAGE}/", "figures_src/")
_ALWAYS = {f"{PACKAGE}/py.typed", f"{PACKAGE}/data/README.md"}  # the second has the data's terms


class Wheel:
    def __init__(self, project: Project, report: Report) -> None:
        linked = {
            resolve(path, unquote(item.span.text))
            for path in report.pages
            for item in project.page(path).shown_items()
            if isinstance(item, it.Link)
        }
        wanted = report.student_files | linked | _ALWAYS
        self.files = {
            path: (project.root / path).read_bytes()
            for path in project.public_files
            if path.startswith(_PACKAGES) and path in wanted
        }
        self._licence = project.source("LICENSE").text if "LICENSE" in project.files else ""
        # pip keeps what it has if the version is the same, so the version follows the content.
        content = int(digest(list(self.files), *self.files.values())[:8], 16)
        self.version = f"{Edition(project).version}.post{content}"
        self.address = f"downloads/{PACKAGE}-{self.version}-py3-none-any.whl"

    def build(self) -> Files:
        about = {
            "METADATA": f"Metadata-Version: 2.1\nName: {PACKAGE}\nVersion: {self.version}\n"
            "Summary: The course's computations, data and figures\nRequires-Python: >=3.11\n"
            + "".join(f"Requires-Dist: {name}>={least}\n" for name, least in NEEDS.items()),
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        } | ({"LICENSE": self._licence} if self._licence else {})
        folder = f"{PACKAGE}-{self.version}.dist-info"
        files = self.files | {f"{folder}/{name}": text.encode() for name, text in about.items()}
        os.environ.setdefault("SOURCE_DATE_EPOCH", "315532800")  # the same bytes in every build
        with tempfile.TemporaryDirectory(prefix="course-") as scratch:
            file = Path(scratch, Path(self.address).name)
            with WheelFile(file, "w") as archive:
                for path, content in files.items():
                    archive.writestr(path, content)
            return {self.address: file.read_bytes()}
