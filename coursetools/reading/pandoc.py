"""Have Pandoc parse some Markdown, once it is known not to hang on it."""

import re
import subprocess
from collections.abc import Iterator, Sequence
from typing import Any

from coursetools import limits, toolchain
from coursetools.source import Fault, Faults, Span

# Quarto's, and also \(maths\), and a list straight under a line of text.
DIALECT = "markdown+tex_math_single_backslash+lists_without_preceding_blankline"
SHORTCODE = "_"  # the format of the raw inline that stands for one
CHUNK_FENCE = re.compile(r"^([ \t]*`{3,})[ \t]*\{([A-Za-z][^}\n]*)\}[ \t]*$", re.MULTILINE)

_SHOWN_FENCE = re.compile(r"^([ \t]*`{3,})\{\{(\w+)\}\}[ \t]*$", re.MULTILINE)  # it is not run
_CODE = re.compile(r"^[ \t>]*(`{3,}|~{3,})[^`\n]*\n.*?^[ \t>]*\1|`[^`\n]+`", re.M | re.S)
_OUTSIDE_CODE = re.compile(
    _CODE.pattern + r"|(?P<shortcode>\{\{<\s[^`{}]*?\s>\}\})|(?P<end>^:::+[ \t]*$)", _CODE.flags
)
_YAML_BLOCK = re.compile(
    r"(\A|^[ \t>]*\n|^:::.*\n|-->\n|^#.*\n)[ \t>]*(?P<rule>---)[ \t]*\n([ \t>]*#.*\n)*"
    r"""[ \t>]*([\w"' -]+:(\s|$)|\{)""",
    re.MULTILINE,
)


def parse(spans: Sequence[Span]) -> list[Any]:
    """Pandoc's blocks for each text."""
    if faults := [fault for span in spans if (fault := next(_refusals(span), None))]:
        raise Faults(faults)
    try:
        return _parse(spans) if spans else []
    except (subprocess.TimeoutExpired, RecursionError):
        problem = "Pandoc cannot finish reading this; look for [, * or < that is never closed"
        raise Faults([_most_tangled(spans).fault(problem)]) from None


def _parse(spans: Sequence[Span]) -> list[Any]:
    texts = [respelled(span.text) + "\n" for span in spans]
    seconds = limits.READING_SECONDS * (1 + sum(map(len, texts)) / 200_000)
    dialect = f"{DIALECT}-table_attributes-latex_macros"  # macros.py keeps each place, too
    parsed = toolchain.script("parse.lua", texts, dialect, seconds=seconds)
    if faults := [
        span[max(span.text.find("---"), 0) :].fault(_SECOND_BLOCK)
        for span, document in zip(spans, parsed, strict=True)
        if document is False
    ]:
        raise Faults(faults)
    return [document["blocks"] for document in parsed]


def respelled(text: str) -> str:
    """Chunks and shortcodes are Quarto's own syntax. And in our dialect, a block's last paragraph
    would lose its spacing without a blank line."""
    forms = {"shortcode": f"`%s`{{={SHORTCODE}}}", "end": "\n%s"}
    text = _OUTSIDE_CODE.sub(lambda match: forms.get(match.lastgroup or "", "%s") % match[0], text)
    text = _SHOWN_FENCE.sub(r'\1{.\2 unrun="\2"}', text)
    return CHUNK_FENCE.sub(r'\1{.cell engine="\2"}', text)


def as_typed(text: str) -> str:
    """Undo the respelling of what turned out to stand inside a comment or other code."""
    text = re.sub(rf"`(\{{\{{<[^`]*)`\{{={SHORTCODE}\}}", r"\1", text)
    text = re.sub(r'\{\.(\w+) unrun="\1"\}', r"{{\1}}", text)
    return re.sub(r'\{\.cell engine="(.*)"\}', r"{\1}", text)


_SECOND_BLOCK = (
    "Quarto reads this as more front matter, too late to hold the page back; move it into the "
    "block on the first line. For a rule across the page, leave a blank line after ---"
)


def _without_code(span: Span) -> str:
    return _CODE.sub(lambda match: re.sub(r"[^\n]", "x", match[0]), span.text)


def rules_in(span: Span) -> Iterator[Span]:
    """Each --- that could open or close a block of settings."""
    found = re.finditer(r"(?m)^[ \t>]*(---)[ \t]*$", _without_code(span))
    return (span.group(rule, 1) for rule in found)


def _refusals(span: Span) -> Iterator[Fault]:
    prose = _without_code(span)
    if block := _YAML_BLOCK.search(prose):
        yield span.group(block, "rule").fault(_SECOND_BLOCK)
    for index, problem in limits.too_deep(prose):
        yield span[index : index + 1].fault(problem)


def _most_tangled(spans: Sequence[Span]) -> Span:
    """The paragraph that opens the most, outside its maths."""
    paragraphs = [span.group(m) for span in spans for m in re.finditer(r"(.+\n?)+", span.text)]
    return max(
        paragraphs, key=lambda p: len(re.findall(r"[\[*_<^~]", re.sub(r"\$.*?\$", "", p.text)))
    )
