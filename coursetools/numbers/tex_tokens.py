"""Cut TeX into tokens, and the tokens into chains such as a = b ≈ c."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from coursetools.reading.items import Quote
from coursetools.reading.marks import split_marks
from coursetools.source import Span, one_line

RELATIONS = {
    "=": "=",
    r"\approx": "≈",
    r"\propto": "∝",
    "<": "<",
    r"\lt": "<",
    ">": ">",
    r"\gt": ">",
    r"\le": "≤",
    r"\leq": "≤",
    r"\ge": "≥",
    r"\geq": "≥",
    r"\ne": "≠",
    r"\neq": "≠",
}
_OPENERS = {"(", "[", "{", r"\{", r"\begin"}
_CLOSERS = {")", "]", "}", r"\}", r"\end"}
_ARROWS = {r"\Rightarrow", r"\Longrightarrow", r"\implies"}
_ARROWS |= {r"\Leftrightarrow", r"\Longleftrightarrow", r"\iff"}
_SEPARATORS = {",", ";", ".", r"\quad", r"\qquad", *_ARROWS}
_CONTINUES = {*RELATIONS, "+", "-", r"\times", r"\cdot"}
_UNIT = re.compile(
    r"(\\[,; ]|.~)\\(text|mathrm)\{[a-z]+\}\s*($|[.,=]|\\approx|\\\\)"
)  # 45\,\text{min}
_CONDITION = re.compile(r"\b(if|when|unless|suppose)\s*$", re.IGNORECASE)
_TOKEN = re.compile(
    r"""(?P<layout>\s+|[&~]|\\[,;:!\ ]|\\(?:left|right)\.
        |\\(?:begin|end)\{(?:aligned|gathered|split)\}
        |\\(?:left|right|[bB]igg?[lr]?|displaystyle|textstyle|limits)(?![A-Za-z]))
      |(?P<row>\\\\(?:\[[^\]]*\])?)
      |(?P<number>\d+(?:\{,\}\d{3})*(?:\.\d+)?|\.\d+)
      |\\(?:text|textrm|mathrm|mathbb|operatorname)\{(?:(?P<name>[A-Za-z]+)|(?P<words>[^{}\d]*))\}
      |(?P<other>\\[A-Za-z]+|\\.|.)""",
    re.VERBOSE | re.DOTALL,
)


@dataclass(frozen=True)
class Token:
    kind: str  # number, name, words, row, phrase or other
    text: str
    span: Span
    quoted: bool = False  # inside a \q mark, so rule 2 has checked it
    nudge: Fraction = Fraction(0)  # added to a number's value, to see what rounding it could hide

    @property
    def value(self) -> Fraction:
        return _value(self.text) + self.nudge if self.nudge else _value(self.text)

    def ending_in(self, digit: int) -> "Token":
        return replace(self, text=f"{self.text[:-1]}{digit % 10}")


@lru_cache(maxsize=4096)
def _value(digits: str) -> Fraction:
    return Fraction(Decimal(digits.replace("{,}", "")))


Term = tuple[Token, ...]


@dataclass(frozen=True)
class Chain:
    terms: tuple[Term, ...]
    relations: tuple[str, ...]  # one between each pair of terms
    follows: bool = False  # an arrow says that it follows from the one before

    def numbers(self) -> Iterator[tuple[int, int]]:
        """Where each typed number stands: its term, and its index in the term."""
        for t, term in enumerate(self.terms):
            yield from ((t, i) for i, token in enumerate(term) if token.kind == "number")

    def with_token(self, t: int, i: int, token: Token) -> "Chain":
        term = (*self.terms[t][:i], token, *self.terms[t][i + 1 :])
        return replace(self, terms=(*self.terms[:t], term, *self.terms[t + 1 :]))


def as_text(term: Term) -> str:
    text = ""
    for token in term:
        word = rf"\text{{{token.text}}}" if token.kind == "name" else token.text
        word = token.span.text if token.kind == "phrase" else word
        spaced = word[:1].isalnum() and text[-1:].isalpha() and re.search(r"\\[A-Za-z]+$", text)
        text += " " + word if spaced else word
    return one_line(text)


def tokenize(tex: Span) -> list[Token]:
    """The tokens that readers see; a mark gives those of the text that it shows."""
    tokens = []
    for part in split_marks(tex):
        span = part.shown if isinstance(part, Quote) else part
        for match in _TOKEN.finditer(span.text):
            if (kind := match.lastgroup or "other") != "layout":
                unit = kind == "name" and _UNIT.match(span.text, max(match.start() - 2, 0))
                text = match[kind]
                tokens.append(
                    Token(
                        "words" if unit else kind, text, span.group(match), isinstance(part, Quote)
                    )
                )
    return [_as_operand(token, tokens[i - 1].text if i else "") for i, token in enumerate(tokens)]


def _as_operand(token: Token, before: str) -> Token:
    r"""After a sign or bracket, \text{null value} is a symbol: null_value."""
    is_phrase = token.kind == "words" and re.fullmatch(r"[A-Za-z][\w' -]*\w", token.text)
    if is_phrase and before in {*_CONTINUES, *_OPENERS, "/", r"\mid"}:
        return replace(token, kind="name", text=re.sub(r"\W", "_", token.text.replace("'", "")))
    return token


def chains(tokens: list[Token]) -> Iterator[Chain]:
    """Split at commas, words and new rows. A row that starts with a sign carries on."""
    terms: list[list[Token]] = [[]]
    relations: list[str] = []
    depth, follows = 0, False
    for index, token in enumerate([*tokens, None]):
        if token and _is_spacing(token) and depth == 0:
            following = next((t.text for t in tokens[index:] if not _is_spacing(t)), "")
            if following in _CONTINUES:
                continue
        if token is None or (depth == 0 and _separates(token)):
            if any(terms):
                yield Chain(tuple(map(tuple, terms)), tuple(relations), follows)
            follows = (follows and not any(terms)) or bool(token and token.text in _ARROWS)
            # The "if" stays in the first term, which then cannot be evaluated.
            terms, relations = [[token] if token and _CONDITION.search(token.text) else []], []
        elif depth == 0 and token.kind == "other" and token.text in RELATIONS:
            terms.append([])
            relations.append(RELATIONS[token.text])
        else:
            depth += (token.text in _OPENERS) - (token.text in _CLOSERS)
            terms[-1].append(token)


def _is_spacing(token: Token) -> bool:
    return token.kind == "row" or token.text in (r"\quad", r"\qquad")


def _separates(token: Token) -> bool:
    return token.kind in ("row", "words") or token.text in _SEPARATORS


def nesting(term: Term) -> list[int]:
    """How many brackets are open after each token."""
    return list(accumulate((t.text in _OPENERS) - (t.text in _CLOSERS) for t in term))
