"""Parse one term of TeX into a function of its symbols.

Typed numbers are exact fractions, so `=` can mean equal. Whatever the grammar does not cover, or
could be read in two ways, raises Unreadable: the parser never guesses.
"""

import contextlib
import math
import operator
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from coursetools.numbers import arithmetic
from coursetools.numbers.printed import ORDER, Number, in_order
from coursetools.numbers.tex_tokens import RELATIONS, Term, Token

Symbols = Mapping[str, Any]
Formula = Callable[[Symbols], Number]

_GREEK_NAMES = (
    "alpha beta gamma delta epsilon varepsilon zeta eta theta kappa lambda mu nu xi pi rho sigma "
    "tau phi varphi chi psi omega Gamma Delta Theta Lambda Sigma Phi Psi Omega ell"
)
GREEK = {"\\" + name for name in _GREEK_NAMES.split()}
_ACCENTS = {r"\hat": "hat", r"\widehat": "hat", r"\bar": "bar", r"\overline": "bar"}
_ACCENTS |= {r"\tilde": "tilde"}
_PAIRS: dict[str, Callable[[Number, Number], Number]] = {
    r"\frac": operator.truediv,
    r"\tfrac": operator.truediv,
    r"\dfrac": operator.truediv,
    r"\binom": arithmetic.choose,
    r"\tbinom": arithmetic.choose,
    r"\dbinom": arithmetic.choose,
}
_FUNCTIONS: dict[str, Callable[[Number], Number]] = {
    r"\log": arithmetic.log,
    r"\ln": arithmetic.log,
    r"\exp": math.exp,
}
_BRACKETS = {"(": ")", "[": "]", "{": "}", r"\{": r"\}"}
_FENCES: dict[str, tuple[str, Callable[[Any], Number]]] = {
    "|": ("|", abs),
    r"\lvert": (r"\rvert", abs),
    r"\lceil": (r"\rceil", lambda x: Fraction(math.ceil(x))),
    r"\lfloor": (r"\rfloor", lambda x: Fraction(math.floor(x))),
}
_TIMES = {r"\times", r"\cdot"}
_ENDS = {"", "+", "-", "/", ",", ";", r"\mid", *_BRACKETS.values(), *_TIMES, *RELATIONS}
_ENDS |= {closer for closer, _ in _FENCES.values()}


class Unreadable(Exception):
    pass


@dataclass
class Parsed:
    formula: Formula
    symbols: set[str] = field(default_factory=set)  # every name that needs a value
    arguments: set[str] = field(default_factory=set)  # those that stand alone in a call: L(π)


def parse(term: Term, bound: Symbols) -> Parsed:
    parser = _Parser(term, bound)
    try:
        formula = parser.sum()
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None
    if parser.index < len(term):
        raise Unreadable(f"unexpected {parser.next}")
    return Parsed(formula, parser.symbols, parser.arguments)


def leading_symbol(term: Term) -> tuple[str, Term]:
    """The Python name of the symbol that starts a term, or "", and the tokens after it."""
    parser = _Parser(term, {})
    try:
        return parser.name(), term[parser.index :]
    except Unreadable:
        return "", term


def _apply(function: Callable[..., Number], *parts: Formula) -> Formula:
    return lambda symbols: arithmetic.bounded(function(*(part(symbols) for part in parts)))


class _Parser:
    def __init__(self, tokens: Term, bound: Symbols) -> None:
        self.tokens, self.bound, self.index = tokens, bound, 0
        self.symbols: set[str] = set()
        self.arguments: set[str] = set()
        self.dummies: list[str] = []  # the variables of the sums that we are inside
        self.integrals = 0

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

    def expect(self, text: str) -> None:
        if not self.accept([text]):
            raise Unreadable(f"expected {text}")

    def sum(self) -> Formula:
        total = self.product()
        while sign := self.accept(["+", "-"]):
            total = _apply(operator.add if sign == "+" else operator.sub, total, self.product())
        return total

    def product(self) -> Formula:
        if sign := self.accept(["+", "-"]):
            return _apply(operator.pos if sign == "+" else operator.neg, self.product())
        result = self.factor()
        while True:
            if self.accept(_TIMES):
                following = self.product() if self.next == "-" else self.factor()
                result = _apply(operator.mul, result, following)
            elif self.accept(["/"]):
                result = _apply(operator.truediv, result, self.factor())
                if self.factor_follows():
                    raise Unreadable(r"a/bc can be read in two ways; use \frac")
            elif self.factor_follows():
                if self.tokens[self.index].kind == "number":
                    raise Unreadable(rf"put \times before {self.next}")
                result = _apply(operator.mul, result, self.factor())
            else:
                return result

    def factor_follows(self) -> bool:
        return self.next not in _ENDS and not (self.integrals and self.next == "d")

    def factor(self) -> Formula:
        result = self.atom()
        while suffix := self.accept(["^", "!", r"\%"]):
            if suffix == "^":
                result = _apply(arithmetic.power, result, self.argument())
            else:
                result = _apply(
                    arithmetic.factorial if suffix == "!" else lambda x: x / 100, result
                )
        return result

    def argument(self) -> Formula:
        """What TeX takes as one argument: a group, or a single character."""
        if self.next in ("{", r"\infty"):
            return self.atom()
        token = self.take()
        if token.kind == "number" and len(token.text) > 1:
            raise Unreadable(f"put braces around {token.text}")
        inner = parse((token,), self.bound)
        self.symbols |= inner.symbols - set(self.dummies)
        return inner.formula

    def atom(self) -> Formula:
        if self.at_symbol():
            return self.symbol()
        token = self.take()
        text = token.text
        if token.kind == "number":
            value = token.value
            return lambda _: value
        if text in _BRACKETS or text in _FENCES:
            inner = self.sum()
            self.expect(_BRACKETS.get(text) or _FENCES[text][0])
            return inner if text in _BRACKETS else _apply(_FENCES[text][1], inner)
        if text == r"\infty":
            return lambda _: math.inf
        if text in (r"\min", r"\max"):
            return _apply(min if text == r"\min" else max, *self.call_arguments())
        if text == r"\mathbf" and all(self.accept([part]) for part in "{1}("):
            return self.indicator()
        if text in _PAIRS:
            return _apply(_PAIRS[text], self.argument(), self.argument())
        if text == r"\sqrt":
            return _apply(math.sqrt, self.argument())
        if text in _FUNCTIONS:
            bracketed = self.next in _BRACKETS
            operand = self.atom() if bracketed else self.factor()
            ambiguous = self.factor_follows() and self.next not in _FUNCTIONS
            if self.next == "^" or (ambiguous and not bracketed):
                raise Unreadable(f"put brackets around all that {text} applies to")
            return _apply(_FUNCTIONS[text], operand)
        if text in (r"\sum", r"\prod"):
            return self.series(*((operator.add, 0) if text == r"\sum" else (operator.mul, 1)))
        if text == r"\int":
            return self.integral()
        raise Unreadable(f"{text} is not in the checker's grammar")

    def indicator(self) -> Formula:
        r"""\mathbf{1}(a \ge b) is 1 if that holds and 0 if not."""
        left, relation = self.sum(), RELATIONS.get(self.take().text)
        if relation not in ORDER:
            raise Unreadable("an indicator needs an inequality")
        right = self.sum()
        self.expect(")")
        return _apply(lambda a, b: Fraction(in_order(relation, a, b)), left, right)

    def at_symbol(self) -> bool:
        if self.index == len(self.tokens) or self.tokens[self.index].kind == "words":
            return False
        return self.next.isalpha() or self.next in GREEK or self.next in _ACCENTS

    def name(self) -> str:
        r"""The Python spelling: \hat\pi is pi_hat, and L_{\text{full}} is L_full."""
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
        if self.accept(["_"]):
            parts = [] if self.accept(["{"]) else [self.take().text]
            if not parts:
                while not self.accept(["}"]):
                    parts.append(self.take().text)
            name += "_" + "".join(part.lstrip("\\") for part in parts)
        if not name.isidentifier():
            raise Unreadable(f"{name} cannot be a Python name")
        return "lambda_" if name == "lambda" else name

    def symbol(self) -> Formula:
        start, letter = self.index, self.take().text.lstrip("\\")
        if callable(self.bound.get(letter)) and self.accept(["_"]) and self.next == "{":
            worded = any(token.kind == "name" for token in self.tokens[self.index + 1 :][:1])
            if not worded:  # z_{1-\alpha/2} is the call z(1 - alpha / 2); L_{\text{full}} is a name
                self.symbols.add(letter)
                return _apply_symbol(letter, self.call_arguments("{"))
        self.index = start
        name = self.name()
        base, _, subscript = name.rpartition("_")
        if name in self.dummies:
            return lambda symbols: arithmetic.number(symbols[name], name)
        indexed = name not in self.bound and (subscript in self.dummies or subscript.isdigit())
        if indexed and arithmetic.is_sequence(self.bound.get(base)):  # x_i is the ith of x
            self.symbols.add(base)
            return lambda s: arithmetic.element(s[base], s.get(subscript) or int(subscript))
        if name == "e" and name not in self.bound:
            return lambda _: math.e
        self.symbols.add(name)
        if callable(self.bound.get(name)):
            return _apply_symbol(name, self.call_arguments())
        if len(letter) > 1 and letter.isupper():
            self.skip_label()
        return lambda symbols: arithmetic.number(symbols[name], name)

    def skip_label(self) -> None:
        r"""In \mathrm{SE}(\bar x), with SE bound to a number, the bracket only says whose it is."""
        start = self.index
        with contextlib.suppress(Unreadable):
            self.expect("(")
            self.name()
            self.expect(")")
            start = self.index
        self.index = start

    def call_arguments(self, bracket: str = "(") -> list[Formula]:
        r"""In order, whatever parts them: P(K = 2 \mid \pi = 0.4) is the call P(2, 0.4)."""
        self.expect(bracket)
        arguments = []
        while True:
            start = self.index
            with contextlib.suppress(Unreadable):  # raised unless the argument starts with a name
                name = self.name()
                if self.accept(["="]):
                    start = self.index
                    name = self.name() if self.at_symbol() else ""
                if name and self.next in (")", ",", ";", r"\mid") and name not in self.dummies:
                    self.arguments.add(name)
            self.index = start
            arguments.append(self.sum())
            if not self.accept([",", ";", r"\mid"]):
                self.expect(_BRACKETS[bracket])
                return arguments

    def series(self, combine: Callable[[Number, Number], Number], start: int) -> Formula:
        self.expect("_")
        self.expect("{")
        dummy = self.name()
        self.expect("=")
        first = self.sum()
        self.expect("}")
        self.expect("^")
        last = self.argument()
        self.dummies.append(dummy)
        body = self.product()
        self.dummies.pop()

        def total(symbols: Symbols) -> Number:
            result: Number = Fraction(start)
            for i in arithmetic.indices(first(symbols), last(symbols)):
                result = arithmetic.bounded(combine(result, body({**symbols, dummy: Fraction(i)})))
            return result

        return total

    def integral(self) -> Formula:
        self.expect("_")
        low = self.argument()
        self.expect("^")
        high = self.argument()
        outer = set(self.symbols), set(self.arguments)
        self.integrals += 1
        body = self.sum()
        self.integrals -= 1
        self.expect("d")
        dummy = self.name()
        for names, before in zip((self.symbols, self.arguments), outer, strict=True):
            names -= {dummy} - before
        return lambda s: arithmetic.integrate(lambda x: body({**s, dummy: x}), low(s), high(s))


def _apply_symbol(name: str, arguments: list[Formula]) -> Formula:
    return lambda symbols: arithmetic.call(symbols[name], name, [a(symbols) for a in arguments])
