"""A form as a Word file, whose equations can be edited too. The same form gives the same bytes."""

import base64
import io
import json
import re
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from coursetools import toolchain
from coursetools.assess.model import Form
from coursetools.assess.sheets import option_name, part_name, points, room
from coursetools.problems.model import LEVELS, Typed, Variant
from coursetools.reading.tree import Element, words
from coursetools.render.document import Json
from coursetools.source import CourseError

_SCHEMAS = "http://schemas.openxmlformats.org"
_WORD = f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main"'
_PAPER = {"us-letter": (12240, 15840), "a4": (11906, 16838)}  # in twentieths of a point
_MARGIN = 1280
_KEPT = "<w:keepNext/><w:keepLines/>"  # so a problem stays on one page, up to its Gap


def _style(name: str, paragraph: str = "", letters: str = "") -> str:
    return (
        f'<w:style w:type="paragraph" w:styleId="{name.title().replace(" ", "")}">'
        f'<w:name w:val="{name}"/><w:qFormat/><w:pPr>{paragraph}</w:pPr><w:rPr>{letters}</w:rPr>'
        "</w:style>"
    )


def _space(before: int, after: int) -> str:
    return f'<w:spacing w:before="{20 * before}" w:after="{20 * after}"/>'


def _font(name: str, size: int, bold: bool = False) -> str:
    face = f'<w:rFonts w:ascii="{name}" w:hAnsi="{name}"/>'
    return f'{face}{"<w:b/>" * bold}<w:sz w:val="{2 * size}"/>'


_RULE = '<w:pBdr><w:top w:val="single" w:sz="4" w:space="5" w:color="000000"/></w:pBdr>'
_STYLES = [
    f"<w:docDefaults><w:rPrDefault><w:rPr>{_font('Cambria', 11)}</w:rPr></w:rPrDefault>"
    "</w:docDefaults>",
    '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/>'
    "</w:style>",
    _style("Title", _space(4, 4), _font("Calibri", 19, bold=True)),
    _style("Details", _space(0, 0), _font("Calibri", 10)),
    _style("Names", _space(22, 10), _font("Calibri", 10)),
    _style("Instruction", _space(0, 3)),
    _style(
        "heading 1",
        f'{_KEPT}{_RULE}{_space(10, 4)}<w:outlineLvl w:val="0"/>',
        _font("Calibri", 12, bold=True),
    ),
    _style("Body Text", _KEPT + _space(6, 4)),
    _style("First Paragraph", _KEPT + _space(6, 4)),
    _style("Compact", _KEPT + _space(2, 2)),
    _style("Block Text", f'{_KEPT}{_space(4, 4)}<w:ind w:left="440" w:right="440"/>'),
    _style("Source Code", _KEPT, _font("Consolas", 9)),
    _style("Table Caption", _KEPT + _space(4, 4)),
    _style("Option", f'{_KEPT}{_space(3, 3)}<w:ind w:left="600" w:hanging="400"/>'),
    *(
        _style(f"Answer {level}", f'{_KEPT}{_space(room(level), 4)}<w:jc w:val="right"/>')
        for level in LEVELS
    ),
    _style("Gap", "", '<w:sz w:val="8"/>'),
    _style("footer", "", _font("Calibri", 9)),
    '<w:style w:type="character" w:styleId="VerbatimChar"><w:name w:val="Verbatim Char"/>'
    f"<w:rPr>{_font('Consolas', 9)}</w:rPr></w:style>",
    '<w:style w:type="table" w:styleId="Table"><w:name w:val="Table"/><w:tblPr><w:tblBorders>'
    + "".join(f'<w:{side} w:val="single" w:sz="4"/>' for side in ("top", "bottom", "insideH"))
    + '</w:tblBorders><w:tblCellMar><w:left w:w="160" w:type="dxa"/>'
    '<w:right w:w="160" w:type="dxa"/></w:tblCellMar></w:tblPr></w:style>',
]


def word_file(form: Form, about: Json) -> bytes:
    title = {"t": "MetaString", "c": f"{about['title']}, {about['form']}"}
    meta = {"title-meta": title, "lang": {"t": "MetaString", "c": about["lang"]}}
    tree = {"pandoc-api-version": [1, 23], "meta": meta, "blocks": list(_blocks(form, about))}
    with tempfile.TemporaryDirectory(prefix="course-") as folder:
        file = Path(folder, "form.docx")
        flags = ["--from=json", "--syntax-highlighting=none", f"--output={file}"]
        if (done := toolchain.call("pandoc", flags, json.dumps(tree))).returncode:
            raise CourseError(f"{done.stderr}\nPandoc could not write a Word file; see above.")
        with zipfile.ZipFile(file) as plain:
            parts = {name: plain.read(name) for name in plain.namelist()}
    with zipfile.ZipFile(made := io.BytesIO(), "w") as finished:
        for name, content in _dressed(parts, about).items():
            entry = zipfile.ZipInfo(name)  # which has no date
            entry.create_system = 0
            finished.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return made.getvalue()


def _styled(style: str, *parts: str | list[Element]) -> Element:
    inlines = [i for part in parts for i in (words(part) if isinstance(part, str) else part)]
    return {"t": "Div", "c": [["", [], [["custom-style", style]]], [{"t": "Para", "c": inlines}]]}


def _raw(kind: str, xml: str) -> Element:
    return {"t": kind, "c": ["openxml", xml]}


def _blocks(form: Form, about: Json) -> Iterator[Element]:
    yield _styled("Details", about["course"])
    yield _styled("Title", f"{about['title']}: {about['form']}")
    yield _styled("Details", about["facts"])
    yield _styled(
        "Names", "{} {} {} {}".format(about["names"][0], "_" * 44, about["names"][1], "_" * 20)
    )
    yield from (_styled("Instruction", line) for line in about["instructions"])
    for number, (item, variant) in enumerate(zip(form.items, form.variants, strict=True), 1):
        heading = words(f"Problem {number} ({points(item.points)})")
        yield {"t": "Header", "c": [1, ["", [], []], heading]}
        yield from _with_pictures(list(_problem(variant, item.problem.level)), variant)
        yield _raw("RawBlock", '<w:p><w:pPr><w:pStyle w:val="Gap"/></w:pPr></w:p>')


def _problem(variant: Variant, level: str) -> Iterator[Element]:
    yield from variant.stem
    for index, part in enumerate(variant.parts):
        name = words(f"{part_name(variant, index)} ".lstrip())
        match part.question:
            case [{"t": "Para", "c": inlines}, *rest]:
                yield from [{"t": "Para", "c": [*name, *inlines]}, *rest]
            case blocks:
                yield from [{"t": "Para", "c": name}, *blocks]
        if isinstance(part, Typed):
            yield _styled(f"Answer{level.title()}", part.label, f" ({part.precision}): {'_' * 18}")
            continue
        tab = [_raw("RawInline", "<w:r><w:tab/></w:r>")]
        for place, option in enumerate(part.options):
            yield _styled("Option", f"{option_name(place)}.", tab, option.text)


def _with_pictures(node: Any, variant: Variant) -> Any:
    match node:
        case {"t": "Image", "c": [_, alt, [name, _]]}:
            width, height = (figure := variant.figures[name]).size
            share = min(0.8, 440 / width, 400 / height)  # as in exam.typ
            size = ["", [], [["width", f"{share * width / 72:.2f}in"]]]
            address = f"data:image/png;base64,{base64.b64encode(figure.png).decode()}"
            return node | {"c": [size, alt, [address, ""]]}
        case dict():
            return {key: _with_pictures(value, variant) for key, value in node.items()}
        case list():
            return [_with_pictures(inner, variant) for inner in node]
    return node


def _dressed(parts: dict[str, bytes], about: Json) -> dict[str, bytes]:
    """With our styles, paper and footer, and without the time at which Pandoc ran."""

    def field(name: str) -> str:
        return f'<w:fldSimple w:instr="{name}"><w:r><w:t>1</w:t></w:r></w:fldSimple>'

    def text(shown: str) -> str:
        return f'<w:r><w:t xml:space="preserve">{escape(shown)}</w:t></w:r>'

    width, height = _PAPER[about["paper"]]
    sides = " ".join(f'w:{side}="{_MARGIN}"' for side in ("top", "right", "bottom", "left"))
    page = (
        '<w:sectPr><w:footerReference w:type="default" r:id="footer"/>'
        f'<w:pgSz w:w="{width}" w:h="{height}"/>'
        f'<w:pgMar {sides} w:header="600" w:footer="600" w:gutter="0"/></w:sectPr>'
    )
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml.footer+xml"
    relation = f"{_SCHEMAS}/officeDocument/2006/relationships/footer"
    changes = {
        "word/document.xml": (r"<w:sectPr\b(.*</w:sectPr>|\s*/>)", page),
        "docProps/core.xml": (r"<dcterms:created.*</dcterms:modified>", ""),
        "[Content_Types].xml": (
            "(?=</Types>)",
            f'<Override PartName="/word/footer.xml" ContentType="{kind}"/>',
        ),
        "word/_rels/document.xml.rels": (
            "(?=</Relationships>)",
            f'<Relationship Id="footer" Type="{relation}" Target="footer.xml"/>',
        ),
    }
    texts = {
        name: re.sub(*pair, parts[name].decode(), flags=re.S) for name, pair in changes.items()
    }
    texts["word/document.xml"] = re.sub(  # in a table, LibreOffice ignores the style's
        r'<w:pStyle w:val="Compact" ?/>', r"\g<0><w:keepNext/>", texts["word/document.xml"]
    )
    foot = text(f"{about['title']} · {about['form']} · {about['code']} · Page ")
    foot += field("PAGE") + text(" of ") + field("NUMPAGES")
    texts["word/footer.xml"] = (
        f'<w:ftr {_WORD}><w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr>{foot}</w:p></w:ftr>'
    )
    texts["word/styles.xml"] = f"<w:styles {_WORD}>{''.join(_STYLES)}</w:styles>"
    return parts | {name: xml.encode() for name, xml in texts.items()}
