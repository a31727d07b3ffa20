"""How much the tool takes. Each limit is far above what a lesson needs, and past it a refusal is
quick. docs/commands.md lists those that an author might meet."""

import re
from collections.abc import Iterator

PAGE_BYTES = 1_000_000  # a page with all that it includes, or a YAML file
INCLUDES = 100  # on one page
NESTING = 30  # blocks, lists, quotations, braces and YAML
BRACKETS = 7  # [ inside [; Pandoc's time triples with each level
ALIASES = 100  # in one piece of YAML
TERM_WEEKS = 52  # in term.yml, with its breaks
TERM_VALUES = 1_000
TERM_TEXT = 200  # characters in one of its values
READING_SECONDS = 15  # for Pandoc to read a page; as much again for each 200 kB
NOTES_SECONDS = 120  # for the code of a file outside a course, unless --time-limit is given
FORMULA_CHARACTERS = 5_000
FORMULA_SECONDS = 5  # of processor time, to evaluate one formula
TERMS = 100_000  # an exponent, a factorial or the number of terms in a sum
DIGITS = 50_000  # in an exact result
REDRAWINGS = 24  # of a figure that lacks a number of its alt text, each from other data
REDRAWING_SECONDS = 2  # of processor time, for one of those
PAGE_REDRAWING_SECONDS = 10  # for all of a page's; after that, such a figure is unverified
PRINTED_CHARACTERS = 1_000_000  # of text, from all of a page's chunks
FIGURE_BYTES = 20_000_000  # from all of a page's chunks
NOTEBOOK_FILE_BYTES = 10_000_000  # of one data file that a notebook carries
VARIANT_FIGURE_BYTES = 200_000  # of one variant's figure
SEEDS = 1_500  # tried for one problem's variants
WRONG_SEEDS = 5  # private ones that fail, before a problem is given up
FORMS = 26  # of one assessment: a letter each
ASSESSED_PROBLEMS = 60  # in one assessment
POOL_VARIANTS = 100  # of one problem, in a quiz
INSTRUCTIONS = 2_000  # characters, at the top of a form
EXPLORER_BYTES = 150_000  # compressed


class Exceeded(BaseException):
    """Raised in the middle of an author's code or maths, which must not catch it and go on."""


_MARKUP = re.compile(
    r"""\\.
      | (?P<paragraph>\n[ \t]*(?=\n))
      | (?P<open>^[ \t>]*:::+[ \t]*[^\s:]|<div\b) | (?P<close>^[ \t>]*:::+[ \t]*$|</div)
      | ^(?P<indent>[ \t]*)(?P<markers>(?:>[ \t]*|(?:[-+*]|\d+[.)])[ \t]+)+)
      | (?P<bracket>[][(){}])""",
    re.VERBOSE | re.MULTILINE,
)


def too_deep(text: str) -> Iterator[tuple[int, str]]:
    """Where some Markdown, with its code blanked out, is nested past a limit, and what to say."""
    blocks, indents, brackets = 0, [-1], [""]
    for match in _MARKUP.finditer(text):
        blocks = max(blocks + bool(match["open"]) - bool(match["close"]), 0)
        lists = 0
        if match["markers"]:
            indents = [*(i for i in indents if i < len(match["indent"])), len(match["indent"])]
            lists = len(indents) - 2 + len(re.findall(r">|[^\s>]+", match["markers"]))
        elif match["paragraph"]:
            brackets = [""]
        elif match["bracket"] in ("[", "(", "{"):
            brackets.append(match["bracket"])
        elif match["bracket"] and len(brackets) > 1:
            brackets.pop()  # of any kind, since an interval may be [0, 1)
        if blocks + lists > NESTING:
            yield match.start(), f"blocks are nested over {NESTING} deep; is a closing ::: missing?"
        elif brackets.count("[") > BRACKETS:
            yield match.start(), f"square brackets are nested over {BRACKETS} deep; close some"
        elif len(brackets) - 1 > NESTING:
            yield match.start(), f"brackets are nested over {NESTING} deep; close some"
