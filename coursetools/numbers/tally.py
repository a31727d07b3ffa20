"""What a check verified, and what it could not."""

from dataclasses import dataclass, field

from coursetools.source import Fault, Span


@dataclass(frozen=True, order=True)
class Claim:
    """An equation, key, figure or the like. One that is not verified is counted, and no fault."""

    kind: str  # in the plural, as in "displayed equations"
    verified: bool
    note: Fault  # its place; and how it was verified, or how it could be


@dataclass
class Tally:
    recomputed: int = 0
    givens: int = 0
    claims: list[Claim] = field(default_factory=list)
    matched: int = 0  # with no mark, but in agreement with a result
    facts: int = 0
    variants: int = 0  # of problems
    steps: int = 0  # in their maths

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.recomputed + other.recomputed,
            self.givens + other.givens,
            self.claims + other.claims,
            self.matched + other.matched,
            self.facts + other.facts,
            self.variants + other.variants,
            self.steps + other.steps,
        )

    def verified(self, kind: str, place: Span, how: str = "") -> None:
        """`how` names a weaker way than computation, and those are counted apart."""
        self.claims.append(Claim(kind, True, place.fault(how)))

    def unverified(self, kind: str, place: Span, remedy: str) -> None:
        self.claims.append(Claim(kind, False, place.fault(remedy)))

    def summary(self) -> str:
        lines = [f"{self.recomputed} values recomputed, and {self.givens} taken as given."]
        if self.matched:
            lines.append(f"  Numbers matched with a result, but not marked: {self.matched}")
        if self.facts:
            lines.append(f"  Numbers cited as facts, and not checked: {self.facts}")
        for kind in sorted({claim.kind for claim in self.claims}):
            claims = [claim for claim in self.claims if claim.kind == kind]
            ways = [claim.note.message for claim in claims if claim.verified]
            apart = "".join(
                f", {ways.count(how)} of them {how}" for how in sorted(set(ways) - {""})
            )
            lines.append(f"  {kind.capitalize()}: {len(ways)} of {len(claims)} verified{apart}")
        if self.variants:
            lines.append(f"  Their variants: {self.variants}, with {self.steps} worked steps")
        return "\n".join(lines)

    def left(self) -> list[Fault]:
        return sorted(claim.note for claim in self.claims if not claim.verified)
