"""Step through a term's tokens, and read its symbols as Python names."""

import re
from collections.abc import Collection

from coursetools.numbers.tex_tokens import Term, Token

_GREEK_NAMES = (
    "alpha beta gamma delta epsilon varepsilon zeta eta theta kappa lambda mu nu xi pi rho sigma "
    "tau phi varphi chi psi omega Gamma Delta Theta Lambda Sigma Phi Psi Omega ell"
)
GREEK = {"\\" + name for name in _GREEK_NAMES.split()}
_ACCENTS = {r"\hat": "hat", r"\widehat": "hat", r"\bar": "bar", r"\overline": "bar"}
_ACCENTS |= {r"\tilde": "tilde"}


class Unreadable(Exception):
    @property
    def for_authors(self) -> str:
        """What the parser expected next helps nobody."""
        is_terse = re.match(r"(un)?expected|it ends|\W is not", str(self))
        return "the checker cannot read all of it" if is_terse else str(self)


class Tokens:
    def __init__(self, tokens: Term) -> None:
        self.tokens, self.index = tokens, 0

    @property
    def next(self) -> str:
        return self.tokens[self.index].text if self.index < len(self.tokens) else ""

    def take(self) -> Token:
        if self.index == len(self.tokens):
            raise Unreadable("it ends too soon")
        self.index += 1
        return self.tokens[self.index - 1]

    def accept(self, texts: Collection[str]) -> str:
        return self.take().text if self.next in texts else ""

    def accept_all(self, *texts: str) -> bool:
        """All of these in a row, or none."""
        if texts and self.next != texts[0]:
            return False
        found = tuple(token.text for token in self.tokens[self.index :][: len(texts)]) == texts
        self.index += len(texts) if found else 0
        return found

    def expect(self, *texts: str) -> None:
        if not self.accept_all(*texts):
            raise Unreadable(f"expected {''.join(texts)}")

    def at_symbol(self) -> bool:
        if self.index == len(self.tokens) or self.tokens[self.index].kind == "words":
            return False
        return self.next[:1].isalpha() or self.next in GREEK or self.next in _ACCENTS

    def name(self) -> str:
        r"""\hat\pi is pi_hat, L_{\text{full}} is L_full, and \theta^*_j is theta_star_j."""
        if not self.at_symbol():
            raise Unreadable("expected a symbol")
        text = self.take().text
        if text in _ACCENTS:
            braced = self.accept(["{"])
            name = self.take().text.lstrip("\\") + "_" + _ACCENTS[text]
            if braced:
                self.expect("}")
        else:
            name = text.lstrip("\\")
        name += self._star()
        if self.accept(["_"]):
            parts = [] if self.accept(["{"]) else [self.take().text]
            if not parts:
                while not self.accept(["}"]):
                    parts.append(self.take().text)
            name += self._star() + "_" + "".join(part.lstrip("\\") for part in parts)
        if not name.isidentifier():
            raise Unreadable(f"{name} cannot be a Python name")
        return "lambda_" if name == "lambda" else name

    def _star(self) -> str:
        return "_star" if self.accept_all("^", "*") or self.accept_all(*"^{*}") else ""


def leading_symbol(term: Term) -> tuple[str, Term]:
    """The Python name of the symbol that starts a term, or "", and the tokens after it."""
    if not (tokens := Tokens(term)).at_symbol():
        return "", term
    try:
        return tokens.name(), term[tokens.index :]
    except Unreadable:
        return "", term
