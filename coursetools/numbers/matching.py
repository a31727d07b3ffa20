"""Hold a number that has no mark to the results of its page.

As in worked maths, agreement counts only if another last digit would not agree just as well.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from coursetools.numbers.labels import column_of, line_before
from coursetools.numbers.printed import Number, Printed, distance
from coursetools.numbers.results import Result, digits, roughly

# The names under which prose and output speak of one thing. The first that fits is taken.
_SAME = {
    "rsquared": r"r\^\{?2\}?|r²|r[-_ ]?squared?|r2",
    "se": r"standard errors?|std[ _.]*err\w*|b?sem?",
    "sd": r"standard deviations?|std|sd",
    "mean": r"mean|averaged?|avg|bar",
    "median": r"median|50%",
    "coef": r"slope|coef\w*",
    "pvalue": r"p[-_ ]?val\w*|p>\|[tz]\||prob|p",
    "size": r"observations|count|rows|size|len|n",
    "corr": r"corr\w*|r",
    "min": r"min(?:imum)?|smallest|shortest|lowest|lightest",
    "max": r"max(?:imum)?|largest|longest|tallest|highest|heaviest",
    "adj": r"adj(?:usted)?",
}
_WORD = re.compile("|".join(rf"(?P<{k}>{v})(?![a-z])" for k, v in _SAME.items()) + "|[a-z]+")
_FILLERS = {"the", "of", "is", "a", "an", "and", "in", "to", "for", "with", "are", "was", "at"}
_FALLS = {"less", "lower", "fewer", "below", "shorter", "lighter", "smaller", "minus"}
_FALLS |= {"fall", "fell", "drop", "decrease", "decline", "lose", "lost", "loss"}
_ROUGHLY = re.compile(r"\b(about|roughly|around|nearly|almost|approximately|some)\s\W?$", re.I)
_BOUND = re.compile(r"\b[pP](?:-value)?\$?\s?\\?([<>]|l|g)(?:t|eq?)?\s?$")
_LEVEL_BEFORE = re.compile(r"(?:alpha|α|level)\$?\s?(?:=|of|is)\s?\$?$")
_LEVEL_AFTER = re.compile(r"\$?\s(?:level|significance|confidence|CIs?\b|(?:\w+\s)?intervals?)")
_NEAR = Fraction(1, 4)


@lru_cache(maxsize=4096)
def words(text: str) -> frozenset[str]:
    found = {m.lastgroup or m[0].removesuffix("s") or "s" for m in _WORD.finditer(text.lower())}
    return frozenset(found - _FILLERS - {"i", "wa"})


@dataclass(frozen=True)
class Typed:
    """A number with no mark, in its sentence."""

    number: Printed

    @cached_property
    def before(self) -> str:
        source, start = self.number.span.source.text, self.number.span.offsets[0]
        return re.split(r"[.;?!]\s|\n\s*\n|\n[-*|#]", source[max(start - 90, 0) : start])[-1]

    @property
    def after(self) -> str:
        end = self.number.span.offsets[-1] + 1
        return self.number.span.source.text[end : end + 40]

    @cached_property
    def about(self) -> frozenset[str]:
        """The words of its clause; in a table, those of its row and column."""
        span = self.number.span
        if column := column_of(span):
            return words(f"{column} {line_before(span).split('|')[1]}")
        clause = re.split(r"\d\$?(?:,|\sand)\s", self.before)[-1]
        return words(f"{clause} {re.split(r'[.,;:|(]|and |with ', self.after)[0]}")

    @cached_property
    def rounded(self) -> Printed:
        """In "about 4,200" the zeros only fill places."""
        zeros = re.fullmatch(r"[1-9],?\d[\d,]*?(0[0,]*)", self.number.span.text)
        if zeros and _ROUGHLY.search(self.before):
            return replace(self.number, places=-zeros[1].count("0"))
        return self.number

    def _readings(self, result: Result) -> list[Number]:
        values = [result.value]
        if "%" in self.number.suffix and "%" not in result.text and distance(result.value) > 1:
            values.append(result.value / 100)  # the code has multiplied by 100
        return [*values, *(-v for v in values if v < 0 and self.about & _FALLS)]

    def _sift(self, results: Iterable[Result], reach: Fraction) -> list[Result]:
        """Quickly drop most that are out of reach in any reading, since a page has thousands."""
        size = abs(self.number.value)
        reach += size / 10**9  # for the error of floats
        low, high = roughly(max(size - reach, Fraction(0))), roughly(size + reach)
        if "%" in self.number.suffix:
            high = max(high, roughly(100 * (size + reach)))
        return [result for result in results if low <= result.size <= high]

    def close(self, results: Iterable[Result]) -> list[Result]:
        """At least those that it, or another last digit, could agree with."""
        return self._sift(results, 10 * self.rounded.unit)

    def agrees(self, result: Result, steps: int = 0) -> bool:
        """Whether it does, with its last digit moved by so many steps."""
        moved = replace(self.rounded, value=self.rounded.value + steps * self.rounded.unit)
        return any(moved.matches(value) for value in self._readings(result))

    def rivals(self, results: Iterable[Result]) -> list[Result]:
        """Those that another last digit would agree with; one for each such digit."""
        unit, value = self.rounded.unit, self.rounded.value
        last, sign = int(abs(value) / unit) % 10, -1 if value < 0 else 1
        near = [r for r in self.close(results) if self.gap(r) <= 10 * unit]
        others = [sign * (digit - last) for digit in range(10) if digit != last]
        return [r for step in others for r in [r for r in near if self.agrees(r, step)][:1]]

    def gap(self, result: Result) -> Number:
        return min(distance(value, self.number.value) for value in self._readings(result))

    def _fit(self, result: Result) -> float:
        label = words(result.label)
        return len(label & self.about) - len(label - self.about) / 100

    def named(self, results: Sequence[Result]) -> list[Result]:
        """Of those near it, the ones whose labels its clause echoes best."""
        reach = max(abs(self.number.value) * _NEAR, 10 * self.rounded.unit)
        fits = [(fit, r) for r in self._sift(results, reach) if (fit := self._fit(r)) > 0]
        fits = [(fit, r) for fit, r in fits if self.gap(r) <= reach]
        best = max((fit for fit, _ in fits), default=0)
        return [result for fit, result in fits if fit == best]

    def is_matched(self, circles: Sequence[Sequence[Result]]) -> bool:
        """`circles` are the results of the chunk before it, its section and its page."""
        if bound := _BOUND.search(self.before):
            p_values = [r.value for r in circles[1] if "pvalue" in words(r.label)]
            return any((p < self.number.value) == (bound[1] in "<l") for p in p_values)
        pools = [self.named(circles[-1]), *map(self.close, circles)]
        whole = [[r for r in pool if r.value % 1 == 0] for pool in pools]
        if digits(self.number.span) > 1:
            pools += [] if self.number.places else whole[:-1]
        elif self.number.places:
            pools = [[r for r in pool if r.text] for pool in pools[:-1]]
        else:
            pools = [[r for r in pool if r.text] for pool in whole[:-1]]
        return any(any(map(self.agrees, pool)) and not self.rivals(pool) for pool in pools)

    @property
    def is_level(self) -> bool:
        """Of confidence or of significance."""
        return bool(_LEVEL_BEFORE.search(self.before) or _LEVEL_AFTER.match(self.after))

    def contradiction(self, results: Sequence[Result]) -> Result | None:
        """The result that it gets wrong, if the words just before it name that one."""
        lead = re.search(r"(?:^|[,$(]|\bthe\s)([^,$(]*?)\W*(=|\\approx|\bis|\bof)\W*$", self.before)
        name = words(lead[1]) if lead else frozenset()
        same = [result for result in results if name and words(result.label) == name]
        if not same or any(map(self.agrees, same)):
            return None
        nearest = min(same, key=self.gap)
        return nearest if self.gap(nearest) <= distance(nearest.value) * _NEAR else None

    def meant(self, results: Sequence[Result]) -> Result | None:
        """The result that it was most likely copied from."""
        size = abs(self.number.value)
        named = [r for r in self.named(results) if self.gap(r) <= size * _NEAR]
        sifted = self._sift(results, size / 10) if digits(self.number.span) > 2 else []
        close = [r for r in sifted if self.gap(r) <= size / 10]
        return min(named or close, key=self.gap, default=None)
