"""Draw a sample of each kind of slip, plant it, and say what was caught."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from support import ROOT

from . import code, figures, maths, ticks, words
from .page import Page
from .planting import Plot
from .slip import Offers, Slip


@dataclass(frozen=True)
class Kind:
    title: str
    offers: Callable[[Page, int], Offers]
    target: float | None
    each: float  # the usual sample, for each equation, paragraph, question or chunk


KINDS = {
    "displayed": Kind("Slips in displayed equations", maths.displayed, 0.97, 2),
    "inline": Kind("Slips in inline relations", maths.inline, 0.90, 1),
    "tick": Kind("Moved ticks", ticks.offers, 1, 9),
    "figure": Kind("Figures of other data", figures.offers, 0.90, 2),
    "code": Kind("Slips in shown code", code.offers, 0.95, 2),
    "words": Kind("Slips in words that report a result", words.results, 0.90, 1),
    "general": Kind("Reversals in other sentences", words.general, None, 0.25),
}


@dataclass
class Score:
    kind: Kind
    verdicts: dict[Slip, bool] = field(default_factory=dict)
    left_out: Counter[str] = field(default_factory=Counter)

    @property
    def rate(self) -> float:
        return sum(self.verdicts.values()) / len(self.verdicts)

    def _count(self, sort: str = "") -> str:
        found = [caught for slip, caught in self.verdicts.items() if sort in ("", slip.sort)]
        share = f" ({sum(found) / len(found):.1%})" if found else ""
        return f"{sum(found)} of {len(found)}{share}"

    def __str__(self) -> str:
        target = f"target {self.kind.target:.0%}" if self.kind.target else "no target"
        left_out = "".join(f"; left out {n} that {why}" for why, n in sorted(self.left_out.items()))
        lines = [f"{self.kind.title}, caught: {self._count()}; {target}{left_out}"]
        lines += [f"  {s}: {self._count(s)}" for s in sorted({s.sort for s in self.verdicts})]
        return "\n".join(lines)

    def misses(self) -> list[str]:
        missed = [slip for slip, caught in self.verdicts.items() if not caught]
        return [f"  {slip}" for slip in sorted(missed, key=lambda s: (s.page.path, s.start))]


def lessons(paths: Sequence[str] = ()) -> list[Page]:
    files = [ROOT / path for path in paths] or [
        *sorted(ROOT.glob("weeks/[0-9]*.qmd")),
        *sorted(ROOT.glob("topics/*.qmd")),
    ]
    return [Page(f.relative_to(ROOT).as_posix(), f.read_text(encoding="utf-8")) for f in files]


def sample(pages: list[Page], score: Score, size: int | None, seed: int) -> Iterator[list[Slip]]:
    """Page by page. Every place gives as many slips as any other, if it has them."""
    offers = [score.kind.offers(page, seed) for page in pages]
    places = [place for found in offers for place in found]
    size = round(score.kind.each * len(places)) if size is None else size
    each, more = divmod(size, len(places) or 1)
    lucky = set(random.Random(seed).sample(places, more if places else 0))
    for found in offers:
        drawn: list[Slip] = []
        for place in found:
            enough = len(drawn) + each + (place in lucky)
            while len(drawn) < enough and (slip := next(place, None)):
                if slip.void:
                    score.left_out[slip.void] += 1
                else:
                    drawn.append(slip)
        yield drawn


def measure(
    plot: Plot, pages: list[Page], sizes: Mapping[str, int | None], seed: int = 0
) -> dict[str, Score]:
    """For some kinds, each with the size of its sample, or None for the usual."""
    scores = {name: Score(KINDS[name]) for name in sizes}
    samples = [sample(pages, scores[name], size, seed) for name, size in sizes.items()]
    drawn: list[tuple[Score, Slip]] = []

    def of_pages() -> Iterator[list[Slip]]:  # so that one is checked while the next is drawn
        for of_page in zip(*samples, strict=True):
            kinds = zip(scores.values(), of_page, strict=True)
            drawn.extend((score, slip) for score, slips in kinds for slip in slips)
            yield [slip for slips in of_page for slip in slips]

    caught = plot.caught(of_pages())
    for score, slip in drawn:
        score.verdicts[slip] = caught[slip]
    return scores
