"""Readers of the three quiz formats, written from their definitions. They use none of the tool."""

import base64
import html
import io
import re
import zipfile
from dataclasses import dataclass, field
from decimal import Decimal
from urllib.parse import unquote
from xml.dom import minidom

from bs4 import BeautifulSoup


@dataclass
class Box:
    """Each answer is its text, or the ends of its range; whether it scores; and its feedback."""

    answers: list[tuple] = field(default_factory=list)

    def matched(self, typed):
        found = (rest for (low, high), *rest in self.answers if low <= Decimal(typed) <= high)
        return next(found, [False, ""])


@dataclass
class Item:
    name: str
    text: str
    boxes: list[Box]
    solution: str = ""
    points: Decimal | None = None
    files: dict[str, bytes] = field(default_factory=dict)


def page(markup):
    return BeautifulSoup(f"<div>{markup}</div>", "html.parser")


def seen(markup):
    return " ".join(page(markup).text.split())


def number(text):
    assert re.fullmatch(r"-?\d+(\.\d*[1-9])?", text) and text != "-0", text
    return Decimal(text)


def around(key, tolerance):
    return number(key) - number(tolerance), number(key) + number(tolerance)


def _all(node, path):
    nodes = [node]
    for name in path.split("/"):
        nodes = [child for node in nodes for child in node.childNodes if child.nodeName == name]
    return nodes


def _text(node, path=None):
    [node] = _all(node, path) if path else [node]
    return "".join(child.data for child in node.childNodes)


def blackboard(files):
    pools = {}
    for path, content in files.items():
        if name := re.fullmatch(r".*-blackboard/(.*)\.txt", path):
            pools[name[1]] = [_row(*line.split("\t")) for line in content.decode().splitlines()]
    return pools


def _row(kind, text, *rest):
    if kind == "NUM":
        return Item("", text, [Box([(around(*rest), True, "")])])
    assert kind == "MC"
    marks = [{"correct": True, "incorrect": False}[mark] for mark in rest[1::2]]
    return Item("", text, [Box([(*pair, "") for pair in zip(rest[::2], marks, strict=True)])])


def moodle(files):
    [content] = (content for path, content in files.items() if path.endswith(".xml"))
    # Its parser drops a piece of text that is all spaces, and an entity ends a piece.
    content = re.sub(rb"(?s)(<!\[CDATA\[.*?\]\]>)|(?<=;)\s+(?=&)", rb"\1", content)
    pools = {}
    for node in _all(minidom.parseString(content), "quiz/question"):
        if node.getAttribute("type") == "category":
            path = re.split("(?<!/)/(?!/)", _text(node, "category/text"))
            pool = pools[tuple(seen(name.replace("//", "/")) for name in path)] = []
            continue
        text, boxes = _text(node, "questiontext/text"), []
        if node.getAttribute("type") == "cloze":
            boxes = [_gap(*gap) for gap in _GAP.findall(text)]
            text = _GAP.sub("", text)
        else:
            boxes = [Box([_answer(node, answer) for answer in _all(node, "answer")])]
        item = Item(_text(node, "name/text"), text, boxes, _text(node, "generalfeedback/text"))
        item.points = number(_text(node, "defaultgrade"))
        for file in _all(node, "questiontext/file"):
            item.files[f"@@PLUGINFILE@@/{file.getAttribute('name')}"] = base64.b64decode(
                _text(file)
            )
        pool.append(item)
    return pools


_GAP = re.compile(r"\{\d*:([A-Z_]+):(.*?)(?<!\\)\}", re.S)


def _answer(question, node):
    text = _text(node, "text")
    if question.getAttribute("type") == "numerical":
        text = around(text, _text(node, "tolerance"))
    right = {"100": True, "0": False}[node.getAttribute("fraction")]
    return text, right, _text(node, "feedback/text")


def _gap(kind, answers):
    def decoded(text):
        return re.sub(r"\\([}#])", r"\1", html.unescape(text))

    box = Box()
    for answer in re.split(r"(?<!\\)~", answers):
        share, text, feedback = re.fullmatch(r"(?s)%(\d+)%(.+?)(?<![\\&])#(.*)", answer).groups()
        text = around(*text.split(":")) if kind == "NUMERICAL" else decoded(text)
        box.answers.append((text, share == "100", decoded(feedback)))
    return box


def canvas(files):
    """The pools, and the quiz's settings."""
    [content] = (content for path, content in files.items() if path.endswith(".zip"))
    archive = zipfile.ZipFile(io.BytesIO(content))
    manifest = minidom.parseString(archive.read("imsmanifest.xml"))
    listed = [file.getAttribute("href") for file in manifest.getElementsByTagName("file")]
    assert sorted([*listed, "imsmanifest.xml"]) == sorted(archive.namelist())
    [quiz] = _all(minidom.parseString(archive.read(listed[0])), "questestinterop/assessment")
    meta = minidom.parseString(archive.read(f"{quiz.getAttribute('ident')}/assessment_meta.xml"))
    settings = {n.nodeName: _text(n) for n in meta.documentElement.getElementsByTagName("*")}
    idents = [node.getAttribute("ident") for node in quiz.getElementsByTagName("item")]
    assert len(set(idents)) == len(idents)
    pools = {}
    for section in _all(quiz, "section/section"):
        [selection] = _all(section, "selection_ordering/selection")
        assert _text(selection, "selection_number") == "1"
        pool = pools[section.getAttribute("title")] = list(map(_item, _all(section, "item")))
        for item in pool:
            item.points = number(_text(selection, "selection_extension/points_per_item"))
            for image in page(item.text).select("img:not(.equation_image)"):
                path = unquote(image["src"]).removeprefix("$IMS-CC-FILEBASE$/")
                item.files[image["src"]] = archive.read(path)
    return pools, settings | {"id": quiz.getAttribute("ident")}


def _item(node):
    feedback = {
        one.getAttribute("ident"): _text(one, "flow_mat/material/mattext")
        for one in _all(node, "itemfeedback")
    }
    box, scores, reasons = Box(), set(), {}
    for condition in _all(node, "resprocessing/respcondition"):
        for either in _all(condition, "conditionvar/or"):  # full marks, whatever its score
            key, high = number(_text(either, "varequal")), number(_text(either, "and/varlte"))
            assert number(_text(either, "and/vargte")) == 2 * key - high
            box.answers.append(((2 * key - high, high), True, ""))
        for chosen in map(_text, _all(condition, "conditionvar/varequal")):
            scores |= {chosen for score in _all(condition, "setvar") if _text(score) == "100"}
            for link in _all(condition, "displayfeedback"):
                reasons[chosen] = feedback[link.getAttribute("linkrefid")]
    for label in _all(node, "presentation/response_lid/render_choice/response_label"):
        ident = label.getAttribute("ident")
        box.answers.append((_text(label, "material/mattext"), ident in scores, reasons[ident]))
    text = _text(node, "presentation/material/mattext")
    return Item(node.getAttribute("title"), text, [box], feedback["general_fb"])
