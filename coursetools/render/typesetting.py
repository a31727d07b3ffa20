"""Set Pandoc's blocks as tagged PDFs, with Pandoc and Typst alone: Quarto is slow to start.

The blocks go through the handout's filters, so marks, formulas, links and maths come out as there.
"""

import json
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from coursetools import toolchain
from coursetools.paths import TOOL
from coursetools.reading.pandoc import DIALECT
from coursetools.reading.tree import Element, element
from coursetools.render.document import Json
from coursetools.render.files import Files, read_files, write_files
from coursetools.render.quarto import themed
from coursetools.settings import Theme
from coursetools.source import CourseError, Fault, Faults

_NO_PAGE = {"page": "", "url": "", "wheel": "", "drafts": [], "downloads": [], "dialect": DIALECT}
_MAIN = """\
#import "/templates/printed.typ": *
#import "/templates/{template}": *
#show: body => template(json("/about.json"), body + stop-at-faults)
"""


@dataclass(frozen=True)
class Printed:
    """All that one PDF is made from."""

    template: str  # in templates/. It defines template(about, body), and what `call` names.
    about: Json  # plain values for the template
    blocks: list[Element]
    theme: Theme
    files: Files = field(default_factory=dict)  # each under the address that its Image has
    data: Json = field(default_factory=dict)  # its page's Document.data, for formulas and links


def call(name: str, /, *contents: Sequence[Element], **values: object) -> Element:
    """A block that hands lists of blocks, and plain values by name, to a template's function."""
    named = json.dumps({key.replace("_", "-"): value for key, value in values.items()})
    parts = [element("Div", "argument", {}, list(blocks)) for blocks in contents]
    return element("Div", "template-call", {"name": name, "values": named}, parts)


def typeset(documents: Sequence[Printed]) -> Iterator[bytes]:
    """A PDF/UA-1 of each. Give many at once, since the program that speaks maths starts slowly.

    Raises what a template reports with `fault`; see templates/printed.typ.
    """
    request = [
        _NO_PAGE | each.data | {"tree": json.dumps(each.blocks), "pictures": _places(each)}
        for each in documents
    ]
    templates = read_files(TOOL, "templates/*.typ")
    for document, body in zip(documents, toolchain.script("printed.lua", request), strict=True):
        files = {
            name: themed(text, document.theme).replace(b"$course-page$", b"none")
            for name, text in templates.items()
        }
        files["main.typ"] = (_MAIN.format(template=document.template) + body).encode()
        files["about.json"] = json.dumps(document.about).encode()
        files |= {place[1:]: document.files[name] for name, place in _places(document).items()}
        with tempfile.TemporaryDirectory(prefix="course-") as folder:
            write_files(Path(folder), files)
            yield _compiled(Path(folder))


def _places(document: Printed) -> dict[str, str]:
    return {name: f"/{i}{Path(name).suffix}" for i, name in enumerate(document.files)}


def _compiled(root: Path) -> bytes:
    flags: list[str | Path] = ["--root", root, "--jobs", "1", root / "main.typ"]
    pdf = root / "main.pdf"
    done = toolchain.call("typst", ["compile", "--pdf-standard", "ua-1", *flags, pdf], "")
    if "course faults" in done.stderr:
        query = ["query", "--input", "faults=list", "--field", "value", *flags, "<fault>"]
        found = json.loads(toolchain.call("typst", query, "").stdout)
        raise Faults([Fault(*fault) for fault in found])
    if done.returncode or done.stderr:
        raise CourseError(f"{done.stderr}\nTypst could not set a PDF; see above.")
    return pdf.read_bytes()
