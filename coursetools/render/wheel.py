"""The package that notebooks import: coursestats, and the figure code of the published pages."""

import os
import tempfile
from pathlib import Path

from wheel.wheelfile import WheelFile

from coursetools.check import Report
from coursetools.downloads import PACKAGE, wheel_address
from coursetools.formulas.citations import Edition
from coursetools.project import Project
from coursetools.render.files import Files

# What Colab has (github.com/googlecolab/backend-info). To ask for more would upgrade a package
# that its running kernel has already imported. The tests run every notebook on these versions.
NEEDS = {"matplotlib": "3.10.0", "numpy": "2.1.3", "scipy": "1.16.3"}


def wheel(project: Project, report: Report) -> Files:
    version, address = Edition(project).version, wheel_address(project)
    used = {path for outcome in report.pages.values() for path in outcome.reads}
    files = {
        path: (project.root / path).read_bytes()
        for path in project.files
        if path.startswith(f"{PACKAGE}/") or (path.startswith("figures_src/") and path in used)
    }
    about = {
        "METADATA": f"Metadata-Version: 2.1\nName: {PACKAGE}\nVersion: {version}\n"
        "Summary: The course's computations, data and figures\nRequires-Python: >=3.11\n"
        + "".join(f"Requires-Dist: {name}>={least}\n" for name, least in NEEDS.items()),
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    about |= {"LICENSE": project.source("LICENSE").text} if "LICENSE" in project.files else {}
    files |= {f"{PACKAGE}-{version}.dist-info/{n}": text.encode() for n, text in about.items()}
    os.environ.setdefault("SOURCE_DATE_EPOCH", "315532800")  # so every build gives the same bytes
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        file = Path(folder, Path(address).name)
        with WheelFile(file, "w") as archive:
            for path, content in files.items():
                archive.writestr(path, content)
        return {address: file.read_bytes()}
