"""What its author meant to keep back, and Quarto would publish."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from pathlib import PurePosixPath

from coursetools.paths import week_number
from coursetools.project import Project
from coursetools.reading.items import Chunk
from coursetools.reading.page import split
from coursetools.reading.yamlfile import Node
from coursetools.source import Fault

_LIKE_DRAFT = re.compile(
    r".*draft.*|(un)?publish(ed)?|hide|hidden|private|(in)?visible|(un)?released?|unlisted|wip"
)
_COPY = re.compile(
    r"(?<![a-z])(copy|copie|kopie|copia|old|backup|bak|orig|conflict)|\(\d+\)|^ \d+$"
)
_HIDING_OPTION = re.compile(r"(?m)^ *# *\| *(?P<key>\w+) *[:=]")
_CODE_FIELDS = ("setup", "verify")  # of an entry; readers never get them


def draft_faults(options: Node, is_page: bool = False) -> Iterator[Fault]:
    """Only `draft`, spelled so and at the top of a page's own front matter, holds a page back."""
    for key, value in options.walk():
        place, word = value.key or value.place, key.strip().lower()
        if is_page and value is options.fields.get("draft"):
            if not (value.is_true or value.is_false):
                yield place.fault("`draft` must be true or false")
        elif (key in ("draft-mode", "drafts") and not is_page) or (
            key == "draft" and value.is_false
        ):
            continue  # Quarto's own, which have their rules in settings.py
        elif _LIKE_DRAFT.fullmatch(word) or difflib.get_close_matches(word, ["draft"], cutoff=0.75):
            yield place.fault(
                f"`{key}` here holds nothing back; to do that, put `draft: true`, not indented, "
                "in the front matter of each page itself"
            )
    if notes := options.fields.get("notes"):
        yield (notes.key or notes.place).fault(
            "Quarto prints `notes` in the handout; keep them in a ::: notes block, or after #"
        )


def chunk_faults(chunk: Chunk) -> Iterator[Fault]:
    """A slip in the options that hide a chunk would show it."""
    advice = "write `#| include: false` or `#| echo: false` just so, at the very top of the chunk"
    for line in _HIDING_OPTION.finditer(chunk.span.text):
        key, value = line["key"], chunk.options.get(line["key"])
        near = difflib.get_close_matches(key.lower(), ["include", "echo"], cutoff=0.75)
        if near and not (
            key in near and (value.is_true or value.is_false or value.text == "fenced")
        ):
            yield chunk.span.group(line).fault(f"this would hide nothing; {advice}")


def comment_faults(node: Node) -> Iterator[Fault]:
    """In YAML, <!-- --> is part of the text."""
    if "<!--" in node.text:
        yield node.place[max(node.place.text.find("<!--"), 0) :].fault(
            "a <!-- comment --> here would be published; put it on a line of its own after #"
        )
    for child in [*(v for k, v in node.fields.items() if k not in _CODE_FIELDS), *node.items]:
        yield from comment_faults(child)


def copy_faults(project: Project) -> Iterator[Fault]:
    """A stray copy may be older than a `draft: true`, and hold what has since been taken out."""
    titles = {path: split(project.source(path))[0].get("title").text for path in project.all_pages}
    folders = defaultdict(list)
    for page in map(PurePosixPath, titles):
        folders[page.parent].append(page)
    for first, second in (pair for pages in folders.values() for pair in permutations(pages, 2)):
        original, copy = first.as_posix(), second.as_posix()
        if copy in project.drafts:
            continue
        added = second.stem.replace(first.stem, "", 1) if first.stem in second.stem else ""
        same_week = week_number(copy) is not None and week_number(copy) == week_number(original)
        same_title = titles[copy] and titles[copy] == titles[original]
        later = (len(copy), copy) > (len(original), original)
        if _COPY.search(added.lower()) or (later and (same_week or same_title)):
            alike = "week" if same_week else "title" if same_title else "name"
            yield Fault(
                copy,
                1,
                f"this has the {alike} of {original}. If it is a stray copy, delete it or move it "
                f"to _private/; if not, give it a {alike} of its own",
            )
