"""Where a handout's figures and listings stand, and how full its pages are."""

import re
import unicodedata

FEWEST_WORDS = 90
_CAPTION = re.compile(r"(?m)^Figure (\d+)\. [A-Z]")


def _letters(text):
    return "".join(unicodedata.normalize("NFKC", text).split())


def sparse_pages(pages):
    """Those with only a few lines and no figure. Each has a header and a footer besides."""
    for number, text in enumerate(pages, 1):
        words = " ".join(text.splitlines()[1:-1]).split()
        if len(words) < FEWEST_WORDS and not _CAPTION.search(text):
            yield f"page {number} has {len(words)} words"


def stray_figures(pages):
    """Those that are not on the page that first names them, or on the next."""
    texts = [" ".join(_CAPTION.sub("", text).split()) for text in pages]
    for page, text in enumerate(pages, 1):
        for figure in _CAPTION.findall(text):
            named = [i for i, t in enumerate(texts, 1) if re.search(rf"Figure {figure}\b", t)]
            if not named or page - named[0] not in (0, 1):
                yield f"Figure {figure} is on page {page}, and is named on {named}"


def broken_listings(pages, listings):
    """Each must be on one page, with nothing between its lines."""
    texts = [_letters(text) for text in pages]
    return [code for code in listings if not any(_letters(code) in text for text in texts)]


def listings_of(web):
    """The code of each chunk of a web page, with what it printed."""
    cells = ("".join(pre.text for pre in cell.select("pre")) for cell in web.select("main .cell"))
    return [text for text in cells if text]


def figure_widths(file):
    """In points, from the boxes that the PDF's tags give to its pictures."""
    tags = re.findall(rb"(?s)/S /Figure\n.*?endobj", file.read_bytes())
    boxes = (re.search(rb"/BBox \[(\S+) \S+ (\S+) ", tag) for tag in tags if b"/Alt" in tag)
    return [float(box[2]) - float(box[1]) for box in boxes]
