"""The students' package, as a wheel for pip."""

import os
import tempfile
from pathlib import Path

from wheel.wheelfile import WheelFile

from coursetools.outputs.output import CopiedFiles, Site
from coursetools.project import Project
from coursetools.render.files import Files
from coursetools.render.package import NAME, POINTER

# What Colab has (github.com/googlecolab/backend-info). To ask for more would upgrade a package
# that its running kernel has already imported. The tests run every notebook on these versions.
NEEDS = {"matplotlib": "3.10.0", "numpy": "2.1.3", "scipy": "1.16.3"}


class StudentsWheel(CopiedFiles):
    def addresses(self, project: Project) -> list[str]:
        """The wheel's own name is known only after the check, so this file points to it."""
        return [POINTER]

    def inputs(self, site: Site, address: str) -> Files:
        project, package = site.project, site.data.package
        about = {
            "METADATA": f"Metadata-Version: 2.1\nName: {NAME}\nVersion: {package.version}\n"
            "Summary: The course's computations, data and figures\nRequires-Python: >=3.11\n"
            + "".join(f"Requires-Dist: {name}>={least}\n" for name, least in NEEDS.items()),
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        } | ({"LICENSE": project.source("LICENSE").text} if "LICENSE" in project.files else {})
        folder = f"{NAME}-{package.version}.dist-info"
        files = package.files | {f"{folder}/{name}": text.encode() for name, text in about.items()}
        os.environ.setdefault("SOURCE_DATE_EPOCH", "315532800")  # the same bytes in every build
        with tempfile.TemporaryDirectory(prefix="course-") as scratch:
            file = Path(scratch, Path(package.address).name)
            with WheelFile(file, "w") as archive:
                for path, content in files.items():
                    archive.writestr(path, content)
            url = f"{project.site_url}/{package.address}" if project.site_url else file.name
            return {package.address: file.read_bytes(), address: f"{url}\n".encode()}
