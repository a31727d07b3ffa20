"""The whole course as one PDF, from the Typst that Quarto wrote for each handout."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from coursetools import toolchain
from coursetools.outputs.handout import Handouts
from coursetools.outputs.output import Output, Product, Site
from coursetools.project import GLOSSARY_PAGE, REFERENCE_PAGE, TABLES_PAGE, Project, output
from coursetools.render.files import Files, write_files
from coursetools.render.quarto import COPIED_TO
from coursetools.source import CourseError


class Book(Output[Files, Product]):
    called = "The book"
    slow = True

    def addresses(self, project: Project) -> list[str]:
        """Pages link to it before the first lesson is out."""
        return ["downloads/course.pdf"] if project.whole.lessons else []

    def inputs(self, site: Site, address: str) -> Files:
        project, handouts = site.project, site.made(Handouts)
        wanted = GLOSSARY_PAGE, REFERENCE_PAGE, TABLES_PAGE
        look_up = [path for path in wanted if path in project.published]
        pages = [*project.lessons, *look_up]
        about = site.data.course | {
            "chapters": ["/" + output(path, ".typ") for path in pages],
            "paper": project.settings.papersize,
            "lang": project.settings.lang,
        }
        shared = site.data.shared("typst")
        files = {n: t for n, t in (shared.files | shared.loose).items() if n[:7] != ".quarto"}
        for path in pages:
            files |= handouts[output(path, ".pdf")].chapter
        return files | {"book.json": json.dumps(about).encode()}

    def make(self, batch: Mapping[str, Files]) -> Iterator[Product]:
        [(address, files)] = batch.items()
        with tempfile.TemporaryDirectory(prefix="course-") as folder:
            write_files(root := Path(folder), files)
            flags = ["--root", folder, "--input", "book=yes", "--pdf-standard", "ua-1"]
            flags += ["--package-cache-path", str(toolchain.typst_packages())]
            template, book = root / COPIED_TO / "templates/book.typ", root / "book.pdf"
            done = toolchain.call("typst", ["compile", *flags, template, book], "")
            if done.returncode or done.stderr:
                raise CourseError(f"{done.stderr}\nTypst could not set the book; see above.")
            yield Product({address: book.read_bytes()})
