"""What the glossary derives from its entries: the table of symbols, and each term's formulas."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from coursetools.notation.meanings import Meanings
from coursetools.notation.signs import GREEK_ORDER, Sign, pieces, signs

Record = dict[str, Any]
_KINDS = ("Greek letters", "Latin letters", "Abbreviations and words", "Other signs")


def _place(sign: Sign | None) -> tuple[int, str, str]:
    """Its kind, its place among that kind, and the letter to look for."""
    base = re.sub(r"^\\math\w+\s*\{([A-Za-z])\}$", r"\1", sign.base if sign else "")
    base = base.replace(r"\ell", "l")
    if (
        greek := base.lower().removeprefix("\\").removeprefix("var")
    ) in GREEK_ORDER and "\\" in base:
        return 0, f"{GREEK_ORDER.index(greek):02}", base
    if base[:1].isalpha():
        return (1, base.lower(), base.upper()) if len(base) == 1 else (2, base.lower(), "")
    return 3, "", ""


def _rows(term: Record) -> Iterator[tuple[tuple[Any, ...], Record]]:
    """One for each letter that it is written with, so that μ_guess is not hidden under w."""
    written, said = pieces(term["tex"]), re.split(r"[,;] ", term["say"])
    letters: dict[tuple[int, str], list[int]] = {}
    firsts = [next(iter(signs(piece)), None) for piece in written]
    for index, first in enumerate(firsts):
        letters.setdefault(_place(first)[:2], []).append(index)
    for place, indices in letters.items():
        sign = firsts[indices[0]] or Sign("")
        is_split = len(letters) > 1 and len(said) == len(written)
        yield (
            (*place, bool(sign.after), sign.marks, len(sign.below), sign.of is not None, sign.tex),
            {
                "id": term["id"],
                "tex": r",\ ".join(written[index] for index in indices),
                "say": ", ".join(said[index] for index in indices) if is_split else term["say"],
                "letter": _place(sign)[2],
            },
        )


def symbol_table(terms: list[Record]) -> list[Record]:
    """By how a symbol looks: its kind, its letter, and then plain before decorated."""
    rows = sorted((row for t in terms if "tex" in t for row in _rows(t)), key=lambda row: row[0])
    return [
        {"title": _KINDS[kind], "rows": [row for _, row in group]}
        for kind, group in groupby(rows, key=lambda row: row[0][0])
    ]


def formulas_by_term(terms: list[Record], formulas: list[Record]) -> dict[str, Record]:
    """The ids of the formulas that give each term's value, and of the others that use it."""
    meanings = Meanings({term["id"]: term.get("tex", "") for term in terms})
    found: dict[str, Record] = {term["id"]: {"gives": [], "uses": []} for term in terms}
    named = {term["id"]: _linked(term, "reference") for term in terms}
    for formula in (formula for formula in formulas if "retired" not in formula):
        listed = formula.get("symbols", [])
        left, equals, _ = re.sub(r"\([^()]*\)", "()", formula["tex"]).partition("=")
        given = {formula["id"]}
        if equals and formula["id"] not in found and len(signs(left)) == 1:
            given |= {*meanings.of(signs(formula["tex"])[0], formula["tex"], [listed])[-1:]}
        used = {*listed, *_linked(formula, "glossary")}
        for name in found:
            if name in given or name in used or formula["id"] in named[name]:
                found[name]["gives" if name in given else "uses"].append(formula["id"])
    return found


def _linked(record: Record, folder: str) -> set[str]:
    text = " ".join(value for value in record.values() if isinstance(value, str))
    return set(re.findall(rf"\(/{folder}/(?:index\.\w+#)?([\w-]+)(?:\.html)?\)", text))
