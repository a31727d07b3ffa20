"""Blackboard's upload: a file for each pool, and a row of plain text for each question."""

from collections.abc import Sequence

from coursetools import toolchain
from coursetools.assess.quizzes.markup import formula, parsed
from coursetools.assess.quizzes.questions import Group, Number, Options, digits
from coursetools.render.files import Files
from coursetools.render.web.maths_as_text import maths_as_text
from coursetools.source import one_line


def blackboard_files(groups: Sequence[Group]) -> tuple[Files, list[str]]:
    pools = {g.number: [_row(q.stem, q.parts[0]) for q in g.questions] for g in groups}
    pages = {text: parsed(text) for rows in pools.values() for row in rows for text in row}
    spans = [span for page in pages.values() for span in page.select("span.math")]
    request = [{"tex": formula(span)[0], "display": True} for span in spans]
    for span, result in zip(spans, toolchain.script("katex.js", request), strict=True):
        span.string = maths_as_text(result["html"])
    for image in (image for page in pages.values() for image in page.select("img")):
        image.replace_with(f" [Figure: {image['alt']}] ")
    return {
        f"question-{number}.txt": "\r\n".join(
            "\t".join(one_line(pages[text].text) for text in row) for row in rows
        ).encode()
        for number, rows in pools.items()
    }, []


def _row(stem: str, part: Number | Options) -> list[str]:
    if isinstance(part, Number):
        text = f"{stem} {part.question} {part.label}:"
        return ["NUM", text, digits(part.key), digits(part.tolerance)]
    marks = ["correct" if n == part.right else "incorrect" for n in range(len(part.options))]
    options = [
        cell for (text, _), mark in zip(part.options, marks, strict=True) for cell in (text, mark)
    ]
    return ["MC", f"{stem} {part.question}", *options]
