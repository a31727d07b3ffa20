"""A formula as one line of text, for search and for accessible names.

Read with the usual order of operations, the line is the same number as the formula.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from coursetools.source import one_line

_RELATIONS = "=≠≈∼≃≅≡∝<>≤≥≪≫∣∈∉⊂⊆→←⇒⇐⇔⟹⟺↦"
_OPERATORS = "+−±∓×⋅÷∪∩∖"
_OPENING, _CLOSING, _STOPS = "([{⌈⌊⟨", ")]}⌉⌋⟩", ",;:."
_ACCENTS = {
    "^": ("hat", "\u0302"),
    "ˉ": ("bar", "\u0304"),
    "‾": ("bar", "\u0304"),
    "~": ("tilde", "\u0303"),
    "˙": ("dot", "\u0307"),
    "¨": ("ddot", "\u0308"),
    "ˇ": ("check", "\u030c"),
    "\u20d7": ("vec", "\u20d7"),
}
_SCRIPTS = {"msub": "_", "munder": "_", "msup": "^", "mover": "^"}
_SCRIPTS |= {"msubsup": "_^", "munderover": "_^"}


class _Kind(Enum):
    ATOM = auto()  # a letter, a bracket, or what has brackets of its own
    NUMBER = auto()
    WORD = auto()
    SCRIPTED = auto()
    FRACTION = auto()
    SIGN = auto()  # an operator or a relation
    SPACE = auto()
    GAP = auto()  # a space wide enough to part two statements


@dataclass(frozen=True)
class _Piece:
    text: str
    kind: _Kind = _Kind.ATOM


def maths_as_text(katex: str) -> str:
    """From the MathML in KaTeX's markup."""
    mathml = katex[katex.index("<math") : katex.index("</math>")] + "</math>"
    return _line(_pieces(ElementTree.fromstring(mathml)))


def _tag(node: Element) -> str:
    return node.tag.partition("}")[2]


def _row(nodes: Iterable[Element]) -> list[_Piece]:
    return [piece for node in nodes for piece in _pieces(node)]


def _pieces(node: Element) -> list[_Piece]:
    match _tag(node):
        case "annotation" | "mphantom":
            return []
        case "mspace":
            wide = float(node.get("width", "0").removesuffix("em")) >= 1
            return [_Piece(" ", _Kind.GAP if wide else _Kind.SPACE)]
        case "mfrac" if node.get("linethickness") == "0px":
            return [_Piece(" choose ".join(_operand(_pieces(n)) for n in node), _Kind.WORD)]
        case "mfrac":
            return [_Piece("/".join(_operand(_pieces(n)) for n in node), _Kind.FRACTION)]
        case "msqrt":
            return [_Piece(f"√({_line(_row(node))})")]
        case "mroot":
            base, degree = (_script(_pieces(n)) for n in node)
            return [_Piece(f"{base}^(1/{degree})", _Kind.SCRIPTED)]
        case "menclose" if "strike" in node.get("notation", ""):
            return [_Piece(f"cancel({_line(_row(node))})", _Kind.WORD)]
        case "mtable":
            return [_Piece(_table(node))]
        case "mrow" if [n.text or _tag(n) for n in node] == ["{", "mtable"]:  # cases
            return [*_row(node), _Piece("}")]
        case tag if tag in _SCRIPTS:
            return _with_scripts(node)
    if len(node) > 1 and all(n.get("mathvariant") and (n.text or "").isalpha() for n in node):
        return [_Piece("".join(node.itertext()), _Kind.WORD)]  # \mathrm{SE}, letter by letter
    return _row(node) if len(node) else _token(node)


def _token(node: Element) -> list[_Piece]:
    tag, text = _tag(node), re.sub("[\u2061-\u2064]", "", node.text or "")
    if not text.strip():
        return [_Piece(" ", _Kind.SPACE)] if text else []
    if text == "∣" and (tag == "mi" or {"fence", "stretchy"} & node.attrib.keys()):
        return [_Piece("|")]
    if text == "1" and node.get("mathvariant") in ("bold", "double-struck"):
        return [_Piece("𝟏")]  # an indicator, and no factor
    if tag == "mo" and text in _RELATIONS + _OPERATORS:
        return [_Piece(text, _Kind.SIGN)]
    if text[0].isdigit() and tag != "mtext":
        return [_Piece(text, _Kind.NUMBER)]
    return [_Piece(one_line(text), _Kind.WORD if len(text) > 1 else _Kind.ATOM)]


def _with_scripts(node: Element) -> list[_Piece]:
    base, *scripts = map(_pieces, node)
    mark, stacked = _line(scripts[0]), _tag(node) in ("mover", "munder")
    if node.get("accent") and mark in _ACCENTS:
        (name, combining), text = _ACCENTS[mark], _line(base)
        whole = len(text) == 1
        return [_Piece(text + combining) if whole else _Piece(f"{name}({text})", _Kind.WORD)]
    if node.get("accent") or (stacked and node[1].get("stretchy")):  # a brace or a line
        return [_Piece(f"({_line(base)})" + (mark if node.get("accent") else ""))]
    *before, last = base or [_Piece("")]
    nested = last.kind in (_Kind.FRACTION, _Kind.SCRIPTED)
    text = f"({last.text})" if nested else last.text
    for sign, script in zip(_SCRIPTS[_tag(node)], scripts, strict=True):
        primes = sign == "^" and set(_line(script)) == {"′"}
        text += _line(script) if primes else sign + _script(script)
    if last.kind is _Kind.SIGN:
        return [*before, _Piece(text, _Kind.SIGN)]
    return [*before, _Piece(text, _Kind.ATOM if text.endswith("′") else _Kind.SCRIPTED)]


def _script(pieces: list[_Piece]) -> str:
    text = _line(pieces)
    single = len(pieces) == 1 and re.fullmatch(r"[^\W_]+|[\d.]+|.[\u0300-\u036f]?", text)
    return text if single else f"({text})"


def _operand(pieces: list[_Piece]) -> str:
    text = _line(pieces)
    single = len(pieces) == 1 and pieces[0].kind is not _Kind.FRACTION
    return text if single and re.fullmatch(r"√.*|[^ /+−×-]+", text) else f"({text})"


def _table(node: Element) -> str:
    """Rows are parted by semicolons, unless one carries on the row above."""
    aligned, text = node.get("columnspacing", "").startswith("0em"), ""
    for row in node:
        if aligned:
            pairs = (_line(_row(row[i : i + 2])) for i in range(0, len(row), 2))
            line = _parted(pairs, ", ")
            continues = line.startswith(tuple(_RELATIONS + "+×⋅")) or (
                line.startswith(tuple(_OPERATORS))
                and not (_line(_pieces(row[0])) and set(line) & set(_RELATIONS))
            )
            if text and (continues or text[-1] in _RELATIONS + _OPERATORS):
                text += " " + re.sub(r"^([+−±∓])(?! )", r"\1 ", line)
                continue
        else:
            line = _parted((_line(_pieces(cell)) for cell in row), ", ")
        text = _parted([text, line], "; ")
    return text


def _parted(parts: Iterable[str], separator: str) -> str:
    text = ""
    for part in filter(None, parts):
        text += ("" if not text else " " if text[-1] in _STOPS else separator) + part
    return text


def _line(pieces: list[_Piece]) -> str:
    text, last = "", _Piece("(")
    for index, piece in enumerate(pieces):
        if piece.kind is _Kind.SPACE:
            text += " "
            continue
        rest = (p for p in pieces[index + 1 :] if p.kind is not _Kind.SPACE)
        following = next(rest, _Piece(")"))
        starts = last.kind in (_Kind.SIGN, _Kind.GAP) or last.text[-1:] in _OPENING + _STOPS
        ends = following.kind in (_Kind.SIGN, _Kind.GAP) or following.text[:1] in _CLOSING + _STOPS
        if piece.kind is _Kind.GAP:
            text += " " if starts or following.kind is _Kind.SIGN or ends else "; "
        elif piece.kind is _Kind.SIGN:
            text += piece.text if starts and piece.text in "+−±∓" else f" {piece.text} "
        else:
            alone = starts and ends and last.text != "÷"
            if piece.kind is _Kind.FRACTION and not alone:
                text += " " * (last.kind is _Kind.SCRIPTED)
                piece = _Piece(f"({piece.text})")
            text += " " * (not starts and _apart(last, piece)) + piece.text
            text += " " * (piece.text in (",", ";", ":"))
        last = piece
    return one_line(text)


def _apart(left: _Piece, right: _Piece) -> bool:
    """Whether two neighbours would run together, as the 2 and the y of x^2 y would."""
    if right.text[:1] in _CLOSING + _STOPS + "/!%" or left.text == "/":
        return False
    if right.text[0] in _OPENING:
        return left.kind is _Kind.SCRIPTED and "^" in left.text
    if left.text == "|" or right.text[0] == "|":
        return left.kind is _Kind.WORD
    word = right.kind is _Kind.WORD or re.match(r"[^\W\d_]{2}|[\d∑∏∫]", right.text)
    return left.kind in (_Kind.WORD, _Kind.SCRIPTED) or bool(word)
