"""Blackboard's upload: a file for each pool, and a row of plain text for each question."""

import re
from collections.abc import Iterator, Sequence

from bs4 import Tag

from coursetools.assess.quizzes.lines import as_lines
from coursetools.assess.quizzes.markup import parsed
from coursetools.assess.quizzes.questions import Group, Number, Question, digits
from coursetools.render.files import Files

_MOST_ROWS = 250
# Blackboard does not say whether it reads a field as HTML, and an instructor may open the file in a
# spreadsheet. An invisible word joiner here keeps a tag, an entity, maths or a formula as text.
_ACTIVE = re.compile(
    r"""(?<=<)(?=[a-zA-Z/!?])|(?<=&)(?=[\w#])|(?<=\$)(?=\$)|(?<=\\)|^(?=[-+=@"])"""
)
_LOSSES = {
    "table": "tables, so each is set out on one line",
    "pre": "listings, so each is set out on one line",
    "img": "figures, so each is described, which may make a question easier. To show one, "
    "add it by hand from beside the file, where its name ends with the number of its row",
}


def blackboard_files(groups: Sequence[Group]) -> tuple[Files, list[str]]:
    """With notes for the instructor."""
    pages: dict[str, Tag] = {
        text: parsed(text) for group in groups for q in group.questions for text in _texts(q)
    }
    lines = dict(zip(pages, as_lines(list(pages.values())), strict=True))
    files: Files = {}
    for group in groups:
        name, rows = f"question-{group.number}", []
        for number, question in enumerate(group.questions, 1):
            texts = list(_texts(question))
            rows.append(_row(question, [_ACTIVE.sub("\u2060", lines[text]) for text in texts]))
            for index, image in enumerate(pages[texts[0]].select("img"), 1):
                png = question.figures[str(image["src"])].png
                files[f"{name}-figure-{index}-row-{number}.png"] = png
        for start in range(0, len(rows), _MOST_ROWS):
            path = f"{name}-from-row-{start + 1}.txt" if start else f"{name}.txt"
            files[path] = "\r\n".join(rows[start : start + _MOST_ROWS]).encode()
    notes = []
    for tag, loss in _LOSSES.items():
        if numbers := [
            group.number
            for group in groups
            if any(pages[next(_texts(question))].find(tag) for question in group.questions)
        ]:
            notes.append(f"Blackboard's upload takes no {loss}. See question {', '.join(numbers)}.")
    return files, notes


def _texts(question: Question) -> Iterator[str]:
    """What is asked, and then any options."""
    [part] = question.parts
    asked = f"<div>{question.stem}</div><div>{part.question}</div>"
    if isinstance(part, Number):
        yield asked + part.prompt
    else:
        yield from (asked, *(text for text, _ in part.options))


def _row(question: Question, lines: list[str]) -> str:
    [part], (asked, *options) = question.parts, lines
    if isinstance(part, Number):
        return "\t".join(["NUM", asked, digits(part.key), digits(part.tolerance)])
    marked = (f"{text}\t{'in' * (n != part.right)}correct" for n, text in enumerate(options))
    return "\t".join(["MC", asked, *marked])
