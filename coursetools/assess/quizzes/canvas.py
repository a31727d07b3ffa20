"""A Canvas quiz: QTI 1.2 in a zip, with a group of questions for each pool."""

import io
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote
from xml.etree.ElementTree import Element

from coursetools.assess.quizzes.markup import add, as_xml, attribute, figure_name, finished
from coursetools.assess.quizzes.questions import Group, Number, Options, Question, digits
from coursetools.render.files import Files
from coursetools.source import one_line
from coursetools.store import digest

_PLACES = 4  # Canvas rounds what a student types to so many
_LONGEST = 16_000  # its importer drops a question's text if the HTML passes 16 kB
_SETTINGS = {
    "quiz_type": "assignment",
    "shuffle_answers": "false",  # they are shuffled already, where their order is free
    "allowed_attempts": "1",
    "hide_results": "always",
    "show_correct_answers": "false",
    "available": "false",
}


def canvas_zip(title: str, groups: Sequence[Group]) -> tuple[bytes, list[str]]:
    """With notes for the instructor."""
    title = one_line(title)
    # Canvas overwrites what it imported under the same id, so other questions get another.
    ident = f"q{digest([title, repr(groups)])[:24]}"
    figures = (f for group in groups for q in group.questions for f in q.figures.values())
    images = {f"{ident}/{figure_name(figure)}": figure.png for figure in figures}
    quiz, meta = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    root = _quiz(ident, title, groups)
    files: Files = {
        "imsmanifest.xml": _manifest(ident, quiz, meta, list(images)),
        quiz: as_xml(root),
        meta: _meta(ident, title),
    }
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for path, content in (files | images).items():
            entry = zipfile.ZipInfo(path)  # dated 1980
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, content)
    notes = [
        f"{section.get('title')} is too long for Canvas, which will drop its text. Shorten its "
        "tables or its maths, or leave it out."
        for section in root.iterfind("assessment/section/section")
        if any(
            len(t.text or "") > _LONGEST for t in section.iterfind("item/presentation/*/mattext")
        )
    ]
    return saved.getvalue(), notes


def _manifest(ident: str, quiz: str, meta: str, images: list[str]) -> bytes:
    space = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
    root = Element("manifest", identifier=f"{ident}_manifest", xmlns=space)
    about = add(root, "metadata")
    add(about, "schema", "IMS Content")
    add(about, "schemaversion", "1.1.3")
    add(root, "organizations")
    listed = add(root, "resources")
    resource = add(listed, "resource", identifier=ident, type="imsqti_xmlv1p2")
    add(resource, "file", href=quiz)
    add(resource, "dependency", identifierref=f"{ident}_meta")
    others = [("meta", meta, "associatedcontent/imscc_xmlv1p1/learning-application-resource")]
    for name, path, kind in others + [(str(n), p, "webcontent") for n, p in enumerate(images)]:
        resource = add(listed, "resource", identifier=f"{ident}_{name}", type=kind, href=path)
        add(resource, "file", href=path)
    return as_xml(root)


def _meta(ident: str, title: str) -> bytes:
    root = Element("quiz", identifier=ident, xmlns="http://canvas.instructure.com/xsd/cccv1p0")
    add(root, "title", title)
    for name, value in _SETTINGS.items():
        add(root, name, value)
    return as_xml(root)


def _quiz(ident: str, title: str, groups: Sequence[Group]) -> Element:
    root = Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    whole = add(add(root, "assessment", ident=ident, title=title), "section", ident="root_section")
    for group in groups:
        section = add(whole, "section", ident=f"{ident}_{group.number}", title=group.name)
        selection = add(section, "selection_ordering/selection")
        add(selection, "selection_number", "1")
        add(selection, "selection_extension/points_per_item", digits(group.points))
        for index, (name, question) in enumerate(group.named()):
            item = add(section, "item", ident=f"{ident}_{group.number}_{index}", title=name)
            _item(item, question, digits(group.points), f"%24IMS-CC-FILEBASE%24/{ident}/")
    return root


def _maths(tex: str, display: bool) -> str:
    """As Canvas's own equation editor writes it."""
    tex = r"\displaystyle " * display + tex
    source, text = quote(quote(tex, safe=""), safe=""), attribute(tex)
    image = (
        f'<img class="equation_image" title="{text}" src="/equation_images/{source}?scale=1" '
        f'alt="LaTeX: {text}" data-equation-content="{text}">'
    )
    return f'<span style="display: block; margin: 1em;">{image}</span>' if display else image


def _typable(part: Number | Options) -> Number | Options:
    if isinstance(part, Options) or (more := part.places - _PLACES) <= 0:
        return part
    return replace(
        part,
        label=f"{part.label}, <strong>multiplied by {10**more:,}</strong>",
        precision=f"to {_PLACES} decimal places",
        key=part.key.scaleb(more),
        tolerance=part.tolerance.scaleb(more),
    )


def _item(item: Element, question: Question, points: str, folder: str) -> None:
    def say(parent: Element, text: str) -> None:
        markup = finished(text, question.figures, folder, _maths)
        add(parent, "material/mattext", f"<div>{markup}</div>", texttype="text/html")

    [part] = map(_typable, question.parts)
    kind = "numerical" if isinstance(part, Number) else "multiple_choice"
    fields = add(item, "itemmetadata/qtimetadata")
    for label, entry in {"question_type": f"{kind}_question", "points_possible": points}.items():
        field = add(fields, "qtimetadatafield")
        add(field, "fieldlabel", label)
        add(field, "fieldentry", entry)
    shown, scoring = add(item, "presentation"), add(item, "resprocessing")
    label = f"<p>{part.prompt}</p>" if isinstance(part, Number) else ""
    say(shown, question.stem + part.question + label)
    add(
        scoring, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal"
    )

    def feedback(name: str, text: str) -> Element:
        condition = add(scoring, "respcondition", **{"continue": "Yes"})
        test = add(condition, "conditionvar")
        add(condition, "displayfeedback", feedbacktype="Response", linkrefid=f"{name}_fb")
        say(add(add(item, "itemfeedback", ident=f"{name}_fb"), "flow_mat"), text)
        return test

    add(feedback("general", question.solution), "other")
    if isinstance(part, Options):
        box = add(shown, "response_lid", ident="response1", rcardinality="Single")
        listed = add(box, "render_choice")
        for number, (text, reason) in enumerate(part.options, 1001):
            say(add(listed, "response_label", ident=str(number)), text)
            add(feedback(str(number), reason), "varequal", str(number), respident="response1")
    else:
        box = add(shown, "response_str", ident="response1", rcardinality="Single")
        add(add(box, "render_fib", fibtype="Decimal"), "response_label", ident="answer1")
    _score(add(scoring, "respcondition", **{"continue": "No"}), part)


def _score(condition: Element, part: Number | Options) -> None:
    """Canvas gives full marks to any number that a condition names, so no mistake is named."""
    test = add(condition, "conditionvar")
    if isinstance(part, Options):
        add(test, "varequal", str(1001 + part.right), respident="response1")
    else:
        either = add(test, "or")
        add(either, "varequal", digits(part.key), respident="response1")
        between = add(either, "and")
        add(between, "vargte", digits(part.key - part.tolerance), respident="response1")
        add(between, "varlte", digits(part.key + part.tolerance), respident="response1")
    add(condition, "setvar", "100", action="Set", varname="SCORE")
