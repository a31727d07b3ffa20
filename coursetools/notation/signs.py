r"""The symbols of a piece of TeX, each with what tells it from its namesakes: \hat\pi_1, p(…)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_ALPHABET = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma "
    "tau upsilon phi chi psi omega"
)
GREEK_ORDER = _ALPHABET.split()
_LETTER = re.compile(rf"(?i)[^\W\d_]|\\(?:ell|(?:var)?(?:{'|'.join(GREEK_ORDER)}))")
_TOKEN = re.compile(
    r"\\(?:text\w*|math(?:rm|bf|cal|bb|sf|it)|operatorname|begin|end|label|tag)\s*\{[^{}]*\}"
    r"|\\[A-Za-z]+|\\.|\S",
    re.DOTALL,
)
_UNSEEN = re.compile(r"\\(?:left|right|[Bb]igg?[lr]?|[,;:!\s])")
_WORD = re.compile(r"\\(?:text\w*|mathrm|operatorname)\s*\{([^{}]*)\}")
_NAMED = re.compile(r"\\(?:math|operatorname|[dt]?binom)")
_ACCENTS = {r"\hat": "hat", r"\widehat": "hat", r"\bar": "bar", r"\overline": "bar"}
_ACCENTS |= {r"\tilde": "tilde", r"\widetilde": "tilde"}
_CLOSING = {"{": "}", "(": ")", "[": "]"}


@dataclass(frozen=True)
class Sign:
    base: str  # n, \pi or SE
    marks: str = ""  # such as hat, a star or primes
    below: tuple[str, ...] = ()
    above: tuple[str, ...] = ()
    of: tuple[str, ...] | None = None  # what is in the brackets after it
    after: str = ""  # the token before it
    tex: str = ""  # itself, without a power or brackets

    @property
    def is_letter(self) -> bool:
        return len(self.base) == 1 and self.base.isalpha()

    @property
    def is_word(self) -> bool:
        return len(self.base) > 1 and self.base[0].isalpha()


def tokens(tex: str) -> list[str]:
    return [token for token in _TOKEN.findall(tex) if not _UNSEEN.fullmatch(token)]


def line(tex: str) -> str:
    """Its tokens, so that `in` finds a run of whole ones however they were spaced."""
    return f" {' '.join(tokens(tex))} "


def _group(words: list[str], start: int) -> tuple[tuple[str, ...], int]:
    """One token, or what is in the bracket that opens here; and where that ends."""
    if start >= len(words) or words[start] not in _CLOSING:
        return tuple(words[start : start + 1]), start + 1
    depth, opening = 0, words[start]
    for end in range(start, len(words)):
        depth += (words[end] == opening) - (words[end] == _CLOSING[opening])
        if not depth:
            return tuple(words[start + 1 : end]), end + 1
    return tuple(words[start + 1 :]), len(words)


def _base(token: str) -> str:
    if _NAMED.match(token):
        word = _WORD.fullmatch(token)
        name = word[1].strip() if word else re.sub(r"[dt]binom", "binom", token)
        return name if len(name) > 1 else token  # an upright B is not the letter B
    return token if _LETTER.fullmatch(token) else ""


def signs(tex: str) -> list[Sign]:
    """In reading order. A subscript is a label, unless it is worked out, as 1 - α/2 is."""
    return list(_signs(tokens(tex)))


def _signs(words: list[str]) -> Iterator[Sign]:
    at = 0
    while at < len(words):
        token, after, marks = words[at], words[at - 1] if at else "", ""
        start, at = at, at + 1
        if token == "_":  # of something that is no symbol, such as a sum
            at = _group(words, at)[1]
            continue
        if token in _ACCENTS:
            under, at = _group(words, at)
            if len(under) != 1:
                continue
            token, marks = under[0], _ACCENTS[token]
        if not (base := _base(token)):
            continue
        tex = " ".join(words[start:at])
        scripts: dict[str, tuple[str, ...]] = {"_": (), "^": ()}
        while at < len(words) and words[at] in "_^'":
            if (script := words[at]) == "'":
                marks, at = marks + "'", at + 1
            else:
                scripts[script], at = _group(words, at + 1)
        if scripts["^"][:1] in (("*",), (r"\ast",)):
            marks, scripts["^"] = marks + "*", scripts["^"][1:]
        of = _group(words, at)[0] if words[at : at + 1] in (["("], ["["]) else None
        below = tuple(_WORD.sub(r"\1", word) for word in scripts["_"])
        tex += "'" * marks.count("'") + "^*" * ("*" in marks)
        tex += f"_{{{' '.join(scripts['_'])}}}" if below else ""
        yield Sign(base, marks, below, scripts["^"], of, after, tex)
        if {"-", "/", ","} & {*below}:
            yield from _signs(list(scripts["_"]))
        yield from _signs(list(scripts["^"]))


def pieces(tex: str) -> list[str]:
    r"""The symbols that a term's TeX lists: two in "K,\ k", and one in "t_{\nu, q}"."""
    found, depth, start = [], 0, 0
    for token in _TOKEN.finditer(tex):
        depth += (token[0] in _CLOSING) - (token[0] in _CLOSING.values())
        if token[0] == "," and not depth:
            found.append(tex[start : token.start()])
            start = token.end()
    trimmed = (re.sub(r"^(\s|\\[,;:\s]|\\q?quad)+", "", piece) for piece in [*found, tex[start:]])
    return [piece for piece in trimmed if piece]
