"""A style sheet without the rules for classes that a page cannot have."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import tinycss2

from coursetools import installing
from coursetools.store import Store, digest, file_digest

_GROUPS = ("media", "supports", "container", "layer")


class _Rule(NamedTuple):
    selectors: list[tuple[str, frozenset[str]]]  # each with the classes that it cannot do without
    body: "str | list[_Rule]"


def parsed_sheets() -> Store:
    """In the user's cache, since a theme takes over a second to parse and seldom changes."""
    return Store(installing.folder_for(file_digest(Path(__file__)), tinycss2.__version__), "any")


def used_styles(sheet: str, possible: Callable[[str], bool], store: Store) -> str:
    """`possible` says whether a class may ever be on the page."""
    rules = store.remember(digest(sheet.encode()), lambda: _parsed(sheet))
    return "".join(_kept(rules, cache(possible)))


def _parsed(sheet: str) -> list[_Rule]:
    return list(_rules(tinycss2.parse_stylesheet(sheet, skip_whitespace=True)))


def _rules(nodes: Iterable[Any]) -> Iterator[_Rule]:
    for node in nodes:
        if node.type == "qualified-rule":
            yield _Rule(list(_selectors(node.prelude)), f"{{{tinycss2.serialize(node.content)}}}")
        elif node.type == "at-rule" and node.lower_at_keyword in _GROUPS and node.content:
            head = f"@{node.at_keyword}{tinycss2.serialize(node.prelude)}"
            inner = tinycss2.parse_rule_list(node.content, skip_whitespace=True)
            yield _Rule([(head, frozenset())], list(_rules(inner)))
        elif node.type == "at-rule" or (node.type == "comment" and node.value.startswith("!")):
            yield _Rule([("", frozenset())], node.serialize())  # such a comment is a licence


def _selectors(tokens: list[Any]) -> Iterator[tuple[str, frozenset[str]]]:
    """What is inside :not(), :is() and the like is one token, so it is never taken as needed."""
    commas = [i for i, token in enumerate(tokens) if token == ","]
    for before, after in pairwise([-1, *commas, len(tokens)]):
        one = tokens[before + 1 : after]
        classes = (name.value for dot, name in pairwise(one) if dot == "." and name.type == "ident")
        yield tinycss2.serialize(one), frozenset(classes)


def _kept(rules: list[_Rule], possible: Callable[[str], bool]) -> Iterator[str]:
    for selectors, body in rules:
        kept = [text for text, classes in selectors if all(map(possible, classes))]
        if isinstance(body, list):
            inner = "".join(_kept(body, possible))
            body = inner and f"{{{inner}}}"
        if kept and body:
            yield ",".join(kept) + body
