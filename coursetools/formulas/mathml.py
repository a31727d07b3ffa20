"""A formula as Word takes it from the clipboard: plain text that is one <math> element."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_NAMESPACE = "http://www.w3.org/1998/Math/MathML"
_LARGE = tuple("∑∏∫")
_SCRIPTED = ("msub", "msup", "msubsup", "munder", "mover", "munderover")
_ENDS_A_TERM = tuple("=≠≈∼∝<>≤≥→+−±∓,;")
_OPENING, _CLOSING = tuple("([{⌈⌊"), tuple(")]}⌉⌋")


def for_word(katex: str) -> str:
    """From KaTeX's markup, without its copy of the TeX. It is ASCII, so no editor can spoil it."""
    inside = katex[katex.index("<semantics>") : katex.index("<annotation")]
    maths = ElementTree.fromstring(f"<math>{inside.removeprefix('<semantics>')}</math>")
    maths.attrib = {"xmlns": _NAMESPACE, "display": "block"}
    for node in list(maths.iter()):
        if node.tag == "mo" and node.text == "\N{MODIFIER LETTER MACRON}":
            node.text = "\N{MACRON}"  # the one that MathML lists as an accent
        if node.tag == "mrow":
            _group_operands(node)
    return ElementTree.tostring(maths, "unicode").encode("ascii", "xmlcharrefreplace").decode()


def _group_operands(row: Element) -> None:
    """A sum in Word holds what it adds up, which must be the one element after its sign."""
    for start in reversed(range(len(row))):
        if (row[start][0] if row[start].tag in _SCRIPTED else row[start]).text in _LARGE:
            end, depth = start + 1, 0
            for node in row[start + 1 :]:
                sign = (node[0] if node.tag in _SCRIPTED else node).text
                depth += (sign in _OPENING) - (sign in _CLOSING)
                if depth < 0 or (depth == 0 and sign in _ENDS_A_TERM):
                    break
                end += 1
            operand = Element("mrow")
            operand.extend(row[start + 1 : end])
            row[start + 1 : end] = [operand]
