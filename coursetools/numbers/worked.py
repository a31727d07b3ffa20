"""Rule 1: worked maths checks itself.

A true chain does not vouch for all its numbers: L(0.4) > L(0.2) stays true with 0.3 for 0.2. So
a number counts as checked only if changing its last digit breaks the chain, and the chain starts
from something computed or given. The others are left to rule 3.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from coursetools.numbers.arithmetic import as_number
from coursetools.numbers.givens import Scopes
from coursetools.numbers.meaning import left_because, obstacle
from coursetools.numbers.pairs import ends
from coursetools.numbers.printed import Printed, is_finite
from coursetools.numbers.relations import Failure, Judgement, Side, printed
from coursetools.numbers.rounding import beyond_rounding
from coursetools.numbers.tally import Tally
from coursetools.numbers.tex_names import GREEK, leading_symbol
from coursetools.numbers.tex_tokens import RELATIONS, Chain, Term, Token, as_text, chains, tokenize
from coursetools.numbers.workspace import Workspace, warnings_as_errors
from coursetools.source import Fault, Rewrite, Span

REMEDY = (
    r"Quote its source with \q{…}{…}, declare it with `# given`, or cite it as a fact: […]{.fact}"
)
_STEEP = {"^", "!", r"\binom"}
# Where «a number» is part of a formula's shape. Each symbol is written s.
_ALGEBRA = re.compile(
    r"""«1»[-+/] | [-+]«1»(?!\\%) | frac\{«1»\}                # 1 − π, n − 1, 1/n
      | [\^/]\{?«2» | \}\{«2»\} | «2»(\^?s|\(|\\(?!%|times))  # σ², α/2, 2σ, 2ⁿ
      | s_\{?2\}?-«2» | «100»\(1-                             # n₁ + n₂ − 2, 100(1 − α)%
      | _\{\(«1» | \\to«0» | mathbf\{«1»                      # x₍₁₎
      | [(\[]«0»,1[)\]] | [(\[]0,«1»[)\]]                     # N(0, 1), [0, 1]
      | N\}?\(«0», | \^\{-«1»\} | _\{«[01]»,\}?s | _\{s,«[01]»\}  # N(0, σ²), X⁻¹
      | (sum|prod)_\{s=«[01]» | int_\{?«0» | int_\{?0\}?\^\{?«1»""",
    re.VERBOSE,
)
_COUNTING = re.compile(r"(?<![\d.])(?:[0-3],\s*)+\\[lc]?dots")  # 0, 1, 2, …
_MATRIX = re.compile(r"\\begin\{[pbvB]?matrix\}.*?\\end", re.DOTALL)
_SMALL = 12


class WorkedMaths:
    def __init__(self, workspace: Workspace, scopes: Scopes, tally: Tally, rounds: bool) -> None:
        self.scopes, self.tally = scopes, tally
        self.bound = scopes.bound(workspace.values)
        self.origins = {name: workspace.origins.get(name, name) for name in self.bound}
        self._rounds = rounds
        self.anchors = workspace.computed | scopes.names
        self.symbols: set[str] = set()  # those of the statements that fail
        self._notation: set[int] = set()
        self._worked: dict[int, Side] = {}  # a chain is judged again for each digit of it

    def check(self, tex: Span) -> list[Fault]:
        runs = [tex.group(match) for match in _COUNTING.finditer(tex.text)]
        for matrix in (tex.group(match) for match in _MATRIX.finditer(tex.text)):
            runs += [matrix.group(m) for m in re.finditer(r"(?<![\d.])[01](?![\d.])", matrix.text)]
        self._notation = {offset for run in runs for offset in run.offsets}
        with warnings_as_errors():
            return [fault for chain in chains(tokenize(tex)) for fault in self._chain(chain)]

    def _judge(self, chain: Chain) -> Judgement:
        judgements = [
            Judgement(end, self.bound, self.origins, self._worked)
            for end in ends(chain, self.bound)
        ]
        for judgement in judgements if self._rounds else ():
            judgement.failure = beyond_rounding(judgement)
        return next((j for j in judgements if j.failure), judgements[0])

    def _holds_with(self, chain: Chain, t: int, i: int, digit: int) -> bool:
        changed = chain.with_token(t, i, chain.terms[t][i].ending_in(digit))
        return self._judge(changed).failure is None

    def _chain(self, chain: Chain) -> Iterator[Fault]:
        if not chain.relations and not any(chain.numbers()):
            return
        judgement = self._judge(chain)
        if judgement.failure and self._rounds and judgement.has_no_value:
            return  # others write 1/0 for a limit
        if judgement.failure:
            self.symbols |= {name for side in judgement.sides for name in side.parsed.symbols}
            fault, found = self._report(chain, judgement.failure), list(self._rewrites(chain))
            reason = next((reason for _, reason in found if reason), None)
            fault = replace(fault, message=fault.message + _hint(chain) + left_because(reason))
            yield fault.mended_by(rewrite for rewrite, reason in found if not reason)
            return
        sides = judgement.sides if len(judgement.sides) > 1 else []
        anchored = any(
            side.parsed.symbols & self.anchors or any(token.quoted for token in side.term)
            for side in sides
        )
        for side in sides:
            self.scopes.quote(side.parsed.symbols)
            if leading_symbol(side.term)[1]:  # more than a name, so something is worked out
                self.scopes.use(side.parsed.symbols)
        evaluated = {side.index for side in sides}
        derived = evaluated if anchored else evaluated - {min(evaluated, default=0)}
        for t, i in chain.numbers():
            term, token = chain.terms[t], chain.terms[t][i]
            if token.quoted or _is_subscript(term, i):
                continue
            value = _value(term, i)
            given = self.scopes.states(value, as_input=t in evaluated and not printed(term))
            last = int(token.text[-1])
            if t in derived and (
                not any(self._holds_with(chain, t, i, last + d) for d in (1, -1))
                or (not printed(term) and "." in token.text and self._substitutes(token, sides))
            ):
                self.tally.recomputed += 1
            elif given and not re.search(r"\(«\d»-s\)", _shape(term, i)):  # (7 − π) is a slip
                self.tally.givens += 1
            elif not (
                token.span.offsets[0] in self._notation or _is_notation(chain, judgement, t, i)
            ):
                remedy, algebra = _remedy(chain, judgement, t, i), _is_algebra(chain, t, i)
                yield self.scopes.unchecked(_as_printed(term, i), remedy, algebra)

    def _rewrites(self, chain: Chain) -> Iterator[tuple[Rewrite, str | None]]:
        """Each plain number said to equal something computed, and any reason to leave it."""
        for end in ends(chain, self.bound) if set(chain.relations) <= {"=", "≈"} else ():
            sides = Judgement(end, self.bound, self.origins).sides
            source = next((s for s in sides if s.parsed.symbols & self.anchors), None)
            if source is None or len(source.values) > 1 or not is_finite(source.values[0]):
                continue
            actual, steep = source.values[0], any(token.text in _STEEP for token in source.term)
            for term in (side.term for side in sides if not any(t.quoted for t in side.term)):
                if (typed := printed(term)) and not typed.matches(actual):
                    first, last = term[0].span, term[-1].span
                    whole = first.source.span(first.offsets[0], last.offsets[-1] + 1)
                    yield whole.rewrite(typed.restate(actual)), obstacle(typed, actual, steep)

    def _substitutes(self, token: Token, sides: list[Side]) -> bool:
        """Whether a decimal is the rounded value of a symbol that the chain has just named."""
        typed = printed((token,))
        names = {name for side in sides for name in side.parsed.symbols} & self.anchors
        values = [as_number(self.bound.get(name)) for name in names]
        return any(typed and value is not None and typed.matches(value) for value in values)

    def _report(self, chain: Chain, failure: Failure) -> Fault:
        """Point at the slip itself, where changing one last digit would mend the whole chain."""
        term = chain.terms[failure.term]
        mends = [
            (t, chain.terms[t][i], chain.terms[t][i].ending_in(digit).text)
            for t, i in chain.numbers()
            for digit in range(10)
            if self._holds_with(chain, t, i, digit)
        ]
        if not mends or len(mends) > 4 or (printed(term) and mends[-1][0] == failure.term):
            return term[0].span.fault(failure.message)
        advice = ", or ".join(f"{right} in place of {token.text}" for _, token, right in mends)
        return mends[-1][1].span.fault(f"{failure.message}; it holds with {advice}")


def _hint(chain: Chain) -> str:
    """For notation that others read differently."""
    text = " ".join(map(as_text, chain.terms))
    if re.search(r"(?<![\d.^])\d+\\[td]?frac\{\d+\}\{\d+\}", text):
        return ". A number before a fraction multiplies it; for a mixed number, put + between them"
    if re.search(r"\\log ?\(?10+\b(?!\.)", text):
        return r". \log is the natural logarithm; for another, write \log_{10}"
    return ""


def _remedy(chain: Chain, judgement: Judgement, t: int, i: int) -> str:
    token = chain.terms[t][i]
    for digit in range(3) if len(token.text) == 1 and not printed(chain.terms[t]) else ():
        if _is_notation(chain.with_token(t, i, token.ending_in(digit)), judgement, t, i):
            return f"Did you mean {digit}? If not: {REMEDY[0].lower()}{REMEDY[1:]}"
    why = next(iter(judgement.skipped.values()), "")
    return f"{REMEDY} (this maths was not evaluated: {why})" if why else REMEDY


def _value(term: Term, i: int) -> Fraction:
    """A number as a given would state it: with its percent sign, and a leading minus."""
    before = [token.text for token in term[max(i - 2, 0) : i]]
    negative = before[-1:] == ["-"] and (i == 1 or before[0] in ("(", "[", "{", ",", "="))
    percent = i + 1 < len(term) and term[i + 1].text == r"\%"
    return term[i].value / (100 if percent else 1) * (-1 if negative else 1)


def _as_printed(term: Term, i: int) -> Printed:
    token, percent = term[i], i + 1 < len(term) and term[i + 1].text == r"\%"
    if (whole := printed(term)) and token is next(t for t in term if t.kind == "number"):
        offsets = [offset for part in term for offset in part.span.offsets]
        return replace(whole, span=replace(whole.span, offsets=offsets))
    places, scale = len(token.text.partition(".")[2]), Fraction(1, 100 if percent else 1)
    return Printed(token.span, _value(term, i), places, scale, r"\%" * percent)


def is_part_of_a_formula(chain: Chain, judgement: Judgement, t: int, i: int) -> bool:
    """Whether a number belongs to the algebra, and so states no value."""
    return (
        _is_subscript(chain.terms[t], i)
        or _is_notation(chain, judgement, t, i)
        or _is_algebra(chain, t, i)
    )


def _is_algebra(chain: Chain, t: int, i: int) -> bool:
    """The 12 of (b − a)²/12, and the 0 of a hypothesis. Only a strict page must declare them."""
    term, text = chain.terms[t], chain.terms[t][i].text
    if printed(term):
        formula = bool(chain.terms[0]) and not printed(chain.terms[0])
        return formula and (
            text == "0" or (text == "1" and bool(leading_symbol(chain.terms[0])[1]))
        )
    beside = {token.text for token in term[max(i - 1, 0) : i + 2]}
    alone = beside & {*RELATIONS, r"\%"} or any(token.text == r"\text" for token in term)
    return text.isdigit() and int(text) <= _SMALL and any(map(_is_symbol, term)) and not alone


def _is_subscript(term: Term, i: int) -> bool:
    r"""The 0 of \pi_0 or of H_{0} is part of a name."""
    before = [token.text for token in term[:i]]
    if before[-1:] == ["{"] and i + 1 < len(term) and term[i + 1].text == "}":
        before.pop()
    return before[-1:] == ["_"] and before[-2:-1] != [r"\int"] and term[i].text.isdigit()


def _is_notation(chain: Chain, judgement: Judgement, t: int, i: int) -> bool:
    """The small numbers of algebra, as in 1 − π, σ² and 0 ≤ π ≤ 1; never a stated value."""
    term = chain.terms[t]
    if printed(term):
        bounds = set(chain.relations[max(t - 1, 0) : t + 1]) <= {"<", ">", "≤", "≥"}
        counts = as_text(chain.terms[0]) in ("i", "j")  # i = 1, …, n
        solves = as_text(term) == "0" and bool(leading_symbol(chain.terms[0])[1])  # ℓ′(θ) = 0
        return (
            (bounds or counts or solves)
            and bool(judgement.skipped)
            and as_text(term) in ("0", "1", "-1")
        )
    return any(map(_is_symbol, term)) and bool(_ALGEBRA.search(_shape(term, i)))


def _shape(term: Term, i: int) -> str:
    return "".join(
        f"«{token.text}»" if index == i else "s" if _is_symbol(token) else token.text
        for index, token in enumerate(term)
    )


def _is_symbol(token: Token) -> bool:
    return token.text.isalpha() or token.text in GREEK
