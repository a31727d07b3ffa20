"""The addresses of the files that a build makes besides the web pages."""

import re

from coursetools.formulas.citations import CITATION_FILES
from coursetools.project import REFERENCE_PAGE, VERBATIM, Project, has_pdf, output

BOOK = "downloads/course.pdf"
PACKAGE = "coursestats"
REQUIREMENTS = f"downloads/{PACKAGE}.txt"  # names the current wheel, at an address that stays
WHEEL = re.compile(rf"downloads/{PACKAGE}-[^/]+\.whl")  # a link to any version gets the current one


def downloads(project: Project) -> set[str]:
    return {
        *([REQUIREMENTS] if project.site_url else []),
        *(path for path in project.public_files if path.startswith(VERBATIM)),
        *([BOOK] if project.week_pages else []),
        *(CITATION_FILES if REFERENCE_PAGE in project.published else []),
        *(output(path, ".pdf") for path in project.published if has_pdf(path)),
        *(output(path, ".ipynb") for path in project.week_pages),
    }
