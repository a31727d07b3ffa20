"""Which terms are written as a symbol is.

A letter means different things in different lessons, and a wrong meaning is worse than none. So a
symbol gets only a term that is in view, and only if none in the glossary is written more like it.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from coursetools.notation.signs import Sign, line, pieces, signs

_GROUPS = {*"123456789ijABCD"}  # such a subscript only says which group or case
# In a term's subscript a letter may stand for any value: x_i for x_3, and z_q for z_{0.975}.
_STANDS_FOR = {"i": r"[1-9]\d*|[ijn]", "j": r"[1-9]\d*|[ijn]", "q": r"0\.\d+|.*[\\/].*"}
_STANDS_FOR |= {r"\nu": r"[1-9][\d.]*|\\nu|n-\d", ",": ","}


@dataclass(frozen=True)
class Form:
    """One way in which a term is written."""

    term: str
    sign: Sign
    whole: str  # its tokens, if it is more than the sign, as 1 - β is


def forms(term: str, tex: str) -> list[Form]:
    return [
        Form(term, sign, line(piece) if sign.after else "")
        for piece in pieces(tex)
        for sign in signs(piece)[:1]
    ]


def is_labelled(plain: Sign, sign: Sign) -> bool:
    """Whether it is that symbol for one group or case, as n_1 and SE_ideal are."""
    return not plain.below and ({*sign.below} <= _GROUPS or plain.is_word)


def _shape(inside: Sequence[str]) -> list[str]:
    """What tells p(θ) from p(θ | data) and p(data), whatever the parameter is called."""
    return [word for word in inside if word.startswith((r"\mid", r"\text", r"\mathrm"))]


def _fit(known: Sign, sign: Sign) -> tuple[int, ...]:
    """Empty if the term is not written so. Otherwise, the higher the closer."""
    if (known.base, known.marks) != (sign.base, sign.marks) or known.above not in ((), sign.above):
        return ()
    shape = _shape(known.of or ())
    alike = known.of is not None and shape == _shape(sign.of or ())
    if known.of is not None and sign.of is None and known.is_letter:
        return ()
    if shape and shape[-1] != r"\mid" and not alike:  # E(loss) is no other expected value
        return ()
    pattern = "".join(f"(?:{_STANDS_FOR.get(word, re.escape(word))})" for word in known.below)
    same = known.below == sign.below
    if not (same or is_labelled(known, sign) or re.fullmatch(pattern, "".join(sign.below))):
        return ()
    return same, known.of is not None, bool(known.above), alike


class Meanings:
    def __init__(self, written: Mapping[str, str]) -> None:
        """From the TeX of each term."""
        self._forms: dict[str, list[Form]] = {}
        for term, tex in written.items():
            for form in forms(term, tex):
                self._forms.setdefault(form.sign.base, []).append(form)

    def of(self, sign: Sign, tex: str, circles: Sequence[Collection[str]]) -> list[str]:
        """The terms for a symbol of this TeX, from the first circle of terms that has any.

        There are two only if the symbol is also part of a longer one, as β is of 1 - β.
        """
        fits = {form: _fit(form.sign, sign) for form in self._forms.get(sign.base, [])}
        fits = {form: fit for form, fit in fits.items() if fit and form.whole in line(tex)}
        best = max(fits.values(), default=())
        for circle in circles:
            if near := [form for form in fits if fits[form] == best and form.term in circle]:
                plain = list({form.term for form in near if not form.whole})
                return (plain if len(plain) == 1 else []) + [f.term for f in near if f.whole]
        return []
