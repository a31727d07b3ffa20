"""Moodle XML: a category for each pool. A problem with several parts is one Cloze question."""

import base64
import html
import re
from collections.abc import Sequence
from decimal import Decimal
from xml.dom import minidom
from xml.etree.ElementTree import Element

from coursetools.assess.quizzes.markup import add, as_xml, entity, figure_name, finished
from coursetools.assess.quizzes.questions import Group, Number, Options, Question, digits
from coursetools.source import one_line


def moodle_xml(title: str, groups: Sequence[Group]) -> bytes:
    quiz = Element("quiz")
    top = html.escape(one_line(title), quote=False).replace("/", "//")
    for group in groups:
        category = add(quiz, "question", type="category")
        add(category, "category/text", f"$course$/top/ {top} /{group.name}")
        about = f"{group.problem}. Points: {digits(group.points)}."
        add(add(category, "info", format="html"), "text", html.escape(about))
        for name, question in group.named():
            _question(quiz, name, question, digits(group.points))
    return _with_cdata(as_xml(quiz))


def _with_cdata(xml: bytes) -> bytes:
    """Elsewhere, Moodle's parser drops a space between two entities, as between two tags."""
    document = minidom.parseString(xml)
    for node in document.getElementsByTagName("text"):
        if isinstance(text := node.firstChild, minidom.Text):
            node.replaceChild(document.createCDATASection(text.data), text)
    return document.toxml("UTF-8")


def _maths(tex: str, display: bool) -> str:
    r"""A brace may open a Cloze field, and Moodle escapes all tags from \{ to the next }."""
    tex = re.sub(r"(?<=\\)\{|\{(?=#|\d*:)", entity, html.escape(tex, quote=False))
    return rf"\[{tex}\]" if display else rf"\({tex}\)"


def _html(text: str, question: Question) -> str:
    return finished(text, question.figures, "@@PLUGINFILE@@/", _maths)


def _field(parent: Element, tag: str, text: str, question: Question, **more: str) -> Element:
    field = add(parent, tag, format="html", **more)
    add(field, "text", text)
    for name, png in {figure_name(f): f.png for f in question.figures.values()}.items():
        if name in text:
            add(
                field,
                "file",
                base64.b64encode(png).decode(),
                name=name,
                path="/",
                encoding="base64",
            )
    return field


def _answers(part: Number | Options, question: Question) -> list[tuple[str, bool, str]]:
    """Each with whether it is right, and its feedback. The first that matches wins."""
    if isinstance(part, Options):
        return [
            (_html(text, question), index == part.right, _html(reason, question))
            for index, (text, reason) in enumerate(part.options)
        ]
    wrong = [(digits(value), False, _html(reason, question)) for value, reason in part.mistakes]
    return [(digits(part.key), True, ""), *wrong]


def _reach(part: Number, answer: str) -> str:
    """A count has no tolerance, but whoever gets a fraction by mistake will round it."""
    value = Decimal(answer)
    return digits(part.tolerance) if part.tolerance or value == part.key or not value % 1 else "0.5"


def _question(quiz: Element, name: str, question: Question, points: str) -> None:
    first, *others = question.parts
    kind = "cloze" if others else "numerical" if isinstance(first, Number) else "multichoice"
    node = add(quiz, "question", type=kind)
    add(node, "name/text", name)
    text = _html(question.stem, question)
    for part in question.parts:
        text += _html(part.question, question)
        box = _gap(part, question) if others else "_" * 10  # Moodle puts its box in their place
        if isinstance(part, Number):
            text += f"<p>{_html(part.prompt, question)} {box}</p>"
        elif others:
            text += f"<div>{box}</div>"
    _field(node, "questiontext", text, question)
    _field(node, "generalfeedback", _html(question.solution, question), question)
    add(node, "defaultgrade", points)
    if others:
        return
    if isinstance(first, Options):
        for tag, value in {
            "single": "true",
            "shuffleanswers": "0",
            "answernumbering": "abc",
        }.items():
            add(node, tag, value)
    for text, right, feedback in _answers(first, question):
        answer = _field(node, "answer", text, question, fraction=str(100 * right))
        _field(answer, "feedback", feedback, question)
        if isinstance(first, Number):
            add(answer, "tolerance", _reach(first, text))


def _gap(part: Number | Options, question: Question) -> str:
    def matching(text: str) -> str:
        return f"{text}:{_reach(part, text)}" if isinstance(part, Number) else _in_gap(text)

    kind = "NUMERICAL" if isinstance(part, Number) else "MULTICHOICE_V"
    answers = (
        f"%{100 * right}%{matching(text)}#{_in_gap(feedback)}"
        for text, right, feedback in _answers(part, question)
    )
    return f"{{1:{kind}:{'~'.join(answers)}}}"


def _in_gap(text: str) -> str:
    """Moodle decodes entities once, and then drops the backslash of \\} and \\#."""
    text = re.sub(r"(?<=\\)[}#]", entity, text)
    return re.sub(r"[&{}~#\\\n]", entity, text)
