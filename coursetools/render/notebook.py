"""A week as a notebook for students.

It is made from the finished web page, where marks, shortcodes, cross-references and hidden blocks
have already been dealt with, and from the page's chunks.
"""

import copy
import json
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from coursetools import toolchain
from coursetools.downloads import REQUIREMENTS
from coursetools.project import output
from coursetools.reading.page import Page
from coursetools.render.executed import notebook_json, preferring
from coursetools.running.jobs import Outcome
from coursetools.source import one_line

_WEB_ONLY = "nav, .downloads, .term-tip, .answers, .quarto-title-meta, script"
_BOXES = ".key-idea, .wrong, .right, .notice, .callout"
_TOKEN = re.compile(r"(?m)^[> ]*NOTEBOOK(CELL|OPEN|CLOSE)(\w*)$|^(?=## )")
_FOLDED = {"metadata": {"jupyter": {"source_hidden": True}}}

Cell = dict[str, Any]


def notebook(main: Tag, page: Page, outcome: Outcome, course: Mapping[str, Any]) -> bytes:
    markdown = _markdown(copy.copy(main), output(page.path), course)
    code = outcome.student_code
    cells: list[Cell] = []
    done, folded = 0, ""
    pieces = _TOKEN.split(markdown)
    text = pieces[0]
    for token, name, following in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        if token in ("OPEN", "CLOSE"):
            folded = f"<details><summary>{name}</summary>\n\n" if token == "OPEN" else ""
            text += (folded or "</details>\n\n") + following.lstrip()
            continue
        cells += _text_cell(text + ("</details>" if folded else ""))
        if token:
            if unseen := "\n".join(filter(None, code[done : int(name) - 1])):
                cells.append(_code_cell(f"# Set-up for the cells below\n{unseen}", []) | _FOLDED)
            done = int(name)
            cells.append(_code_cell(code[done - 1], [] if folded else outcome.outputs[done - 1]))
            cells[-1] |= _FOLDED if folded else {}
        text = folded.replace("</summary>", ", continued</summary>") + following.lstrip()
    cells += _text_cell(text)
    return notebook_json(cells)


def with_install_line(content: bytes, url: str, wheel: str) -> bytes:
    """It is added last, since the wheel's name changes with the code of any page."""
    what = f"-r {url}/{REQUIREMENTS}" if url else wheel.rpartition("/")[2]
    fetch = "" if url else "Download it from the course website into this folder. "
    how = (
        f"*This notebook needs the course's Python package. {fetch}Install it by running this "
        "line once in a cell. Then run the cells in order, the folded ones too.*\n\n"
        f"    %pip install {what}"
    )
    cells = [{k: v for k, v in c.items() if k != "id"} for c in json.loads(content)["cells"]]
    cells[1:1] = [*_text_cell(how), _code_cell("%matplotlib inline", [])]
    return notebook_json(cells)


def _text_cell(text: str) -> list[Cell]:
    text = re.sub(r"<details><summary>[^<]*</summary>\s*</details>", "", text).strip()
    return [{"cell_type": "markdown", "source": text}] if text else []


def _code_cell(code: str, outputs: list[dict[str, Any]]) -> Cell:
    outputs = [preferring(result, "image/png") for result in outputs]
    return {"cell_type": "code", "source": code, "execution_count": None, "outputs": outputs}


def _markdown(main: Tag, address: str, course: Mapping[str, Any]) -> str:
    """With a NOTEBOOK line for each cell, and at each end of a hint or solution."""
    new = BeautifulSoup("", "html.parser").new_tag
    for tag in main.select(_WEB_ONLY):
        tag.extract()
    for maths in main.find_all("course-maths"):
        tex = one_line(str(maths["tex"]))
        tex = tex.replace("|", r"\vert ") if maths.find_parent("table") else tex
        maths.replace_with(rf"\[{tex}\]" if maths.has_attr("display") else rf"\({tex}\)")
    for link in main.select("a"):
        target = str(link.get("href", "#"))
        if not urlsplit(target).scheme and (target.startswith("#") or not course["url"]):
            link.unwrap()
        else:
            link.attrs = {"href": urljoin(f"{course['url']}/{address}", target)}
    for cell in main.select(".cell[data-execution_count]"):
        captions = [new("p", string="") for _ in cell.select("figcaption")]
        for paragraph, caption in zip(captions, cell.select("figcaption"), strict=True):
            paragraph.append(caption)
            caption.name = "strong"
        cell.replace_with(new("p", string=f"NOTEBOOKCELL{cell['data-execution_count']}"), *captions)
    for summary in main.select("details > summary:first-child"):
        name = re.sub(r"\W", "", summary.text)
        if summary.parent:
            summary.parent.append(new("p", string="NOTEBOOKCLOSE"))
        summary.replace_with(new("p", string=f"NOTEBOOKOPEN{name}"))
    for options in main.select("ol[type=a]"):
        for letter, option in zip("abcdefghij", options.select(":scope > li"), strict=False):
            option.insert(0, new("strong", string=f"({letter}) "))
        options.name = "ul"
    for selector, name in {
        _BOXES: "blockquote",
        ".self-check-title p, .explorer-title p": "h3",
        "dt, figcaption": "strong",
        "details, dl, dd, figure": "div",
    }.items():
        for tag in main.select(selector):
            tag.name = name
    for tag in main.select("span"):
        tag.unwrap()
    flags = [
        "--from=html+tex_math_single_backslash",
        "--to=commonmark+tex_math_dollars+pipe_tables-raw_html",
        "--wrap=none",
    ]
    return toolchain.call("pandoc", flags, main.decode_contents()).stdout
