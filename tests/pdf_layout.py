"""Find what text extraction cannot: words that overprint, or that leave the text area."""

import itertools
import re
from collections import defaultdict

import pdfplumber
import pypdfium2

NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


def overprinted(page):
    """Letters of the running text that cover one another. Maths stacks its signs on purpose."""
    cells = defaultdict(list)
    for char in page.chars:
        if char["text"].isalnum() and "Math" not in char["fontname"]:
            cells[char["x0"] // 12, char["top"] // 24].append(char)
    for a, b in (pair for cell in cells.values() for pair in itertools.combinations(cell, 2)):
        across = min(a["x1"], b["x1"]) - max(a["x0"], b["x0"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        if across > 0.6 * min(a["width"], b["width"]) and down > 0.45 * min(a["size"], b["size"]):
            yield f"{a['text']} on {b['text']}"


def split_captions(page):
    """A table's caption must have lines close under it: its header and its first row."""
    lines = page.extract_text_lines(return_chars=False)
    for index, line in enumerate(lines):
        if re.match(r"Table ?\d+\. ?[A-Z]", line["text"]):
            gaps = [b["top"] - a["bottom"] for a, b in itertools.pairwise(lines[index : index + 3])]
            if len(gaps) < 2 or max(gaps) > 25:
                yield f"{line['text']!r} is parted from its table"


def layout_faults(file, margin=74):
    with pdfplumber.open(file) as pdf:
        for page in pdf.pages:
            problems = [*overprinted(page), *split_captions(page), *["a bitmap"] * len(page.images)]
            problems += [
                f"{char['text']} in the margin"
                for char in page.chars
                if char["text"].strip()
                and not margin < char["x0"] <= char["x1"] < page.width - margin
            ]
            problems += [
                f"{char['text']} off the foot"
                for char in page.chars
                if char["bottom"] > page.height - 15
            ]
            problems += [
                f"a link to {link['uri']}"
                for link in page.hyperlinks
                if not re.match(r"https?://(?!.*(index|/\d\d-[\w-]+)\.qmd)", link["uri"])
            ]
            yield from (f"page {page.page_number}: {problem}" for problem in problems[:3])
            page.close()


def chapter_starts(file):
    """The book's first page of each chapter, by its title."""
    marks = [mark for mark in pypdfium2.PdfDocument(file).get_toc() if mark.level == 0]
    return {mark.get_title(): mark.get_dest().get_index() for mark in marks}
