"""Read a lab's page: its cells, steps and mistakes. What students must not get is hidden here,
before any output sees the page."""

import ast
import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from coursetools.labs.blanks import blanked, solved
from coursetools.numbers.workspace import loaded
from coursetools.reading import hiding
from coursetools.reading import items as it
from coursetools.reading.page import Page
from coursetools.reading.tree import element
from coursetools.source import Fault, Faults, Source, Span, one_line

MISTAKE, MODEL = "mistake", "model-answer"
PROMPT = "Write your answer in the notebook."
_CHECK_AS_COMMENT = re.compile(r"(?m)^ *# *(\| *[Cc]|c)hecks? *:")
_MARK = re.compile(r"(?im)^.*[^\s`#].*?(?P<mark># *blank) *(:[^`\n]*)?$")
_SHOWN = re.compile(r"callout(-\w+)?|key-idea|notice|fact|section")
_MISTAKE = re.compile(
    r"\s*(?:```(?:python)?\n(?P<block>.*?)\n```|`(?P<line>[^`\n]+)`)(?P<message>.*?)^:::",
    re.DOTALL | re.MULTILINE,
)
_MARKED = re.compile(r"\\q\{([^{}]*)\}\{(?:[^{}]|\{[^{}]*\})*\}")
_OWN_SEED = re.compile(r"random_state\s*=\s*(\d|SEED)|random\.seed\(|RandomState\(|\brng\s*=\s*\d")


@dataclass(frozen=True)
class Mistake:
    code: Span
    message: str


@dataclass(frozen=True)
class Cell(it.Chunk):
    """A chunk that is in the notebooks. With something to check, it is a step."""

    blank: str = ""
    solved: str = ""
    step: int = 0
    checks: tuple[str, ...] = ()
    within: float = 0
    mistakes: tuple[Mistake, ...] = ()

    def in_notebook(self, code: str) -> str:
        return f"# Step {self.step}\n{code}\n\nlab.check({self.step})" if self.step else code


def cells_of(items: list[it.Item]) -> list[Cell]:
    return [item for item in items if isinstance(item, Cell)]


def as_lab(page: Page) -> Page:
    items: list[it.Item] = []
    around: list[it.Open] = []
    wrong_code: set[tuple[str, int]] = set()
    for item in page.items:
        step = sum(bool(cell.step) for cell in cells_of(items)) + 1 if type(item) is it.Chunk else 0
        try:
            if isinstance(item, it.Open):
                secret = {MISTAKE, MODEL} & set(item.classes)
                around.append(item := replace(item, on_web=False) if secret else item)
                if MISTAKE in secret:
                    code = _add_mistake(item, items).code
                    wrong_code |= {(code.source.path, offset) for offset in code.offsets}
                items += _block_faults(item)
                items += _unclosed(around) if secret else []
            elif isinstance(item, it.Close):
                around.pop()
            elif isinstance(item, it.Chunk):
                item = _chunk(item, around, step)
        except Faults as error:
            items += error.faults
            if isinstance(item, it.Chunk):  # so that one slip is one fault
                item = Cell(item.span, item.options, item.hidden, it.Shows.NEVER, step=step)
        if not (
            isinstance(item, it.Prose)
            and (item.span.source.path, item.span.offsets[0]) in wrong_code
        ):
            items.append(item)
    items += _marks_outside_chunks(page)
    if not (title := page.meta.get("title")).text.startswith("Lab:"):
        items.append(title.place.fault('start a lab\'s title with "Lab:", and leave out its week'))
    if not (cells_of(items) or any(isinstance(item, Fault) for item in items)):
        items.append(title.place.fault("this lab has no code; add a ```{python} chunk"))
    parsed = [json.dumps(json.loads(tree, object_hook=_hidden)) for tree in page.parsed]
    return replace(page, items=items, parsed=parsed)


def stray_faults(page: Page) -> Iterator[Fault]:
    """On a page that is no lab, a lab's solutions would be published."""
    for item in page.items:
        is_step = isinstance(item, it.Chunk) and item.options.get("check").key
        if is_step and type(item) is it.Chunk and re.search(r"(?i)#\s*blank\b", item.span.text):
            yield item.span.fault(
                "this solution would be published; a lab is in labs/, and has `lab: true` in its "
                "front matter"
            )


def _hidden(node: dict[str, Any]) -> dict[str, Any]:
    if node.get("t") != "Div" or not {MISTAKE, MODEL} & set(classes := node["c"][0][1]):
        return node
    classes.append("content-hidden")
    prompt = {"t": "Emph", "c": [{"t": "Str", "c": PROMPT}]}
    yours = element("Div", "your-answer", {}, [{"t": "Para", "c": [prompt]}])
    return element("Div", "question", {}, [yours, node]) if MODEL in classes else node


def _marks_outside_chunks(page: Page) -> Iterator[Fault]:
    """As in a chunk that has lost its braces, which is shown as it stands."""
    chunks = (item.span for item in page.items if isinstance(item, it.Chunk))
    inside = {(span.source.path, offset) for span in chunks for offset in span.offsets}
    for source in page.sources:
        text = re.sub(r"(?s)<!--.*?-->", lambda comment: " " * len(comment[0]), source.text)
        for at in (found.start("mark") for found in _MARK.finditer(text)):
            if (source.path, at) not in inside:
                yield source.fault(at, "`# blank` hides a line only in a ```{python} chunk")


def _unclosed(around: list[it.Open]) -> Iterator[Fault]:
    for outer in around[:-1]:
        for name in {MISTAKE, MODEL} & set(outer.classes):
            yield outer.span.fault(f"end this `{name}` block with a line of :::")


def _block_faults(block: it.Open) -> Iterator[Fault]:
    if block.on_web and not hiding.is_conditional(block.classes):
        names = block.classes or [block.span.text.strip(": ")]
        for name in (name for name in names if not _SHOWN.fullmatch(name)):
            yield block.span.fault(
                f"students would get this `{name}` block. A lab keeps back `{MODEL}` and "
                f"`{MISTAKE}` blocks, and shows callouts, `key-idea`, `notice` and `fact`"
            )


def _add_mistake(block: it.Open, items: list[it.Item]) -> Mistake:
    source: Source = block.span.source
    places = [i for i, item in enumerate(items) if isinstance(item, Cell)]
    step = items[places[-1]] if places else None
    if not (isinstance(step, Cell) and step.step):
        raise Faults([block.span.fault("put a mistake after its step, a chunk with `#| check:`")])
    found = _MISTAKE.match(source.text, block.span.offsets[-1] + 1)
    if not (found and found["message"].strip()) or "$" in found["message"]:
        problem = (
            "start a mistake with its code, between backticks or in a ```python block; then say "
            "what is wrong, in plain words with no $maths$"
        )
        raise Faults([block.span.fault(problem)])
    code = source.span(*found.span("block" if found["block"] else "line"))
    message = _MARKED.sub(r"\1", re.sub(r"(?s)<!--.*?-->", "", found["message"]))
    mistake = Mistake(code, one_line(message).replace(r"\%", "%"))
    items[places[-1]] = replace(step, mistakes=(*step.mistakes, mistake))
    return mistake


def _chunk(chunk: it.Chunk, around: list[it.Open], number: int) -> it.Chunk:
    options = chunk.options
    if chunk.hidden or not all(block.on_web for block in around):
        if options.get("check").key or any(MISTAKE in block.classes for block in around):
            problem = "a step cannot be hidden, and a mistake's code goes in ```python, with no {}"
            raise Faults([chunk.span.fault(problem)])
        return replace(chunk, shows=it.Shows.NEVER)
    for name, node in options.fields.items():
        if name not in ("check", "within", "prints", "warning"):
            problem = (
                f"`{name}` has no use in a lab, whose page shows code and no results; a chunk "
                "takes `check`, `within`, `prints`, `warning`, or `include: false`"
            )
            raise Faults([(node.key or node.place).fault(problem)])
    if seed := _OWN_SEED.search(chunk.span.text):
        problem = "draw from rng = np.random.default_rng(SEED), so that other seeds can be tried"
        raise Faults([chunk.span.group(seed).fault(problem)])
    checks = tuple(_checks(chunk))
    blank, whole = blanked(chunk.span), solved(chunk.span)
    if not checks and blank != whole and (slip := _CHECK_AS_COMMENT.search(chunk.span.text)):
        problem = "this checks nothing; write `#| check: NAME` as the chunk's first line"
        raise Faults([chunk.span.group(slip).fault(problem)])
    for name in _left_whole(checks, blank, whole):
        problem = f"students would get all of `{name}`; end its `def` line with `# blank`"
        raise Faults([chunk.span[max(chunk.span.text.find(f"def {name}"), 0) :].fault(problem)])
    within = options.get("within")
    if within.key and not re.fullmatch(r"\d*\.?\d+(e-\d+)?", within.text):
        raise Faults([within.place.fault("`within` is a number, such as 0.01")])
    return Cell(
        chunk.span,
        options,
        hidden=False,
        shows=it.Shows.CODE if options.get("prints").key else it.Shows.NEVER,
        blank=blank,
        solved=whole,
        step=number if checks else 0,
        checks=checks,
        within=float(within.text or 0),
    )


def _left_whole(checks: tuple[str, ...], blank: str, whole: str) -> list[str]:
    """The checked functions of a step with no blank. One that uses an earlier blank seems blank."""
    called = {name for code in checks for name in loaded(ast.parse(code))}
    own = ast.parse(whole).body if blank == whole else []
    return [s.name for s in own if isinstance(s, ast.FunctionDef) and s.name in called]


def _checks(chunk: it.Chunk) -> Iterator[str]:
    option = chunk.options.get("check")
    for node in (option.items or [option]) if option.key else []:
        try:
            tree = ast.parse(text := textwrap.dedent(node.text).strip(), mode="eval").body
        except SyntaxError:
            problem = "list the names or calls to check, as in `#| check: se, margin(2.5)`"
            raise Faults([(option.key or node.place).fault(problem)]) from None
        for part in tree.elts if isinstance(tree, ast.Tuple) and text[0] != "(" else [tree]:
            yield ast.get_source_segment(text, part) or text
