"""Draw as many variants of a problem as are wanted, each unlike the others."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from coursetools import limits
from coursetools.problems.dice import Refused
from coursetools.problems.model import Draw, Drawn
from coursetools.problems.proving import Prover
from coursetools.source import Fault, Faults
from coursetools.store import digest

VARIANTS = 30  # of each problem, on the site
SEEDS = range(1, limits.SEEDS + 1)  # from which those come
_PRIVATE_SEEDS = 3 * limits.SEEDS
_PATIENCE = 150  # seeds in a row that bring nothing new, before a problem is taken to have no more


@dataclass
class Drawing:
    prover: Prover
    png: bool = False
    taken: set[str] = field(default_factory=set)  # the digests of wordings and of numbers
    numbers_vary: bool = True
    refusals: dict[Fault, list[str]] = field(default_factory=dict)
    wrong: list[Fault] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)  # the numbers of each question, fit or not

    def draws(self, seeds: Iterable[int]) -> Iterator[Draw]:
        """A seed whose variant is wrong ends them, with its faults in `wrong`."""
        prover, stale = self.prover, 0
        for seed in seeds:
            try:
                question = prover.question(seed)
                wording, numbers = prover.signature(question)
                self.seen.add(numbers)
                if wording in self.taken or (self.numbers_vary and numbers in self.taken):
                    if (stale := stale + 1) >= _PATIENCE:
                        return
                    continue
                draw = prover.prove(seed, question, self.png)
            except Refused as why:
                kind = prover.runner.place.fault(str(why).partition(":")[0])
                self.refusals.setdefault(kind, []).append(f"{why} (seed {seed})")
                continue
            except Faults as error:
                self.wrong += [with_seed(fault, seed) for fault in error.faults]
                return
            self.taken |= {wording, numbers}
            stale = 0
            yield draw

    def too_few(self, found: int, wanted: int) -> Fault:
        recipe = self.prover.recipe
        lack = f"{recipe.problem.name} gives {found} of the {wanted} variants that are needed"
        if not self.refusals:
            return recipe.place.fault(f"{lack}; let its code draw from more values")
        place, whys = max(self.refusals.items(), key=lambda pair: len(pair[1]))
        return replace(place, message=f"{lack}. This line refused {len(whys)} seeds: {whys[0]}")


def with_seed(fault: Fault, seed: int) -> Fault:
    return replace(fault, message=f"with seed {seed}: {fault.message}")


def published(prover: Prover, least: int = VARIANTS) -> Drawn:
    """Its numbers differ in each; or if they never vary, its wording, for as long as that does."""
    drawing = Drawing(prover)
    draws = list(islice(drawing.draws(SEEDS), VARIANTS))
    if len(drawing.seen) == 1 and not drawing.wrong:
        drawing.numbers_vary = False
        draws += islice(drawing.draws(SEEDS), VARIANTS - 1)
    if drawing.wrong:
        raise Faults(drawing.wrong)
    if len(draws) < (least if drawing.numbers_vary else 1):
        raise Faults([drawing.too_few(len(draws), least)])
    prover.repeat(draws[0].seed)
    return Drawn(prover.recipe.problem, draws)


@dataclass(frozen=True)
class Order:
    secret: str
    wanted: int
    numbers_vary: bool
    public: tuple[str, ...]  # the digests of the wordings and numbers that are on the site


def unpublished(prover: Prover, order: Order) -> tuple[Drawn, list[Fault]]:
    """Up to as many variants as are wanted; more wanted gives the same ones first. A wrong
    variant is left out, and its faults are returned."""
    drawing = Drawing(prover, True, set(order.public), order.numbers_vary)
    seeds = (int(digest(order.secret, i)[:15], 16) for i in range(_PRIVATE_SEEDS))
    draws: list[Draw] = []
    for _ in range(limits.WRONG_SEEDS):
        before = len(drawing.wrong)
        draws += islice(drawing.draws(seeds), order.wanted - len(draws))
        if len(drawing.wrong) == before:
            break
    return Drawn(prover.recipe.problem, draws), drawing.wrong
