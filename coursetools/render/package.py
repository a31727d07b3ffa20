"""The package that notebooks import: what the code that students get opens, and nothing else."""

import re
from urllib.parse import unquote

from coursetools.paths import PACKAGED, TOOL
from coursetools.project import Project
from coursetools.reading import items as it
from coursetools.reading.page import resolve
from coursetools.render.files import read_files
from coursetools.render.solutions import PARTS
from coursetools.running.jobs import Report
from coursetools.store import digest

NAME = "coursestats"
POINTER = f"downloads/{NAME}.txt"  # names the current wheel, at an address that stays
WHEEL = re.compile(rf"downloads/{NAME}-[^/]+\.whl")  # a link to any version gets the current one
_ALWAYS = {f"{NAME}/py.typed", f"{NAME}/data/README.md"}  # the second has the data's terms


def _shown_links(project: Project, path: str) -> list[it.Link]:
    page, parts = project.page(path), PARTS if path in project.solutions_due else ()
    withheld = {id(item) for item, inside in page.within(parts) if inside}
    return [i for i in page.shown_items() if isinstance(i, it.Link) and id(i) not in withheld]


class Package:
    def __init__(self, project: Project, report: Report, edition: str) -> None:
        linked = {
            resolve(path, unquote(item.span.text))
            for path in report.pages
            for item in _shown_links(project, path)
        }
        opened = report.entry_files.union(*(page.student_files for page in report.pages.values()))
        wanted = opened | linked | _ALWAYS
        self.files = {
            path: (project.root / path).read_bytes()
            for path in project.public_files
            if path.startswith(PACKAGED) and path in wanted
        }
        checks = read_files(TOOL / "labs", "labchecks/*.py") if project.labs else {}
        self.files |= {f"{NAME}/{path}": code for path, code in checks.items()}
        # pip keeps what it has if the version is the same, so the version follows the content.
        self.version = (
            f"{edition}.post{int(digest(list(self.files), *self.files.values())[:8], 16)}"
        )
        name = f"{NAME}-{self.version}-py3-none-any.whl"
        self.address = f"downloads/{name}"
        self.install = f"-r {project.site_url}/{POINTER}" if project.site_url else name
