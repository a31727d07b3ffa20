"""Every published variant, before the judge that students meet."""

from decimal import Decimal

from practising import in_node

from coursetools.outputs.practice_data import judges_key
from coursetools.problems.model import Typed


def trials(part):
    """What is typed; whether it is right; and the mistake that it must be told, if any."""
    value, reach = Decimal(repr(part.value)), Decimal(repr(part.tolerance))
    yield part.shown, True, None
    for side in (-1, 1):
        yield f"{value + side * reach:f}", True, None
        yield f"{value + side * (reach + Decimal(10) ** -((part.places or 0) + 3)):f}", False, None
    for index, mistake in enumerate(part.mistakes):
        places = part.places if part.places is not None else 0 if mistake.value % 1 == 0 else 4
        yield f"{mistake.value:.{places}f}", False, index


def test_each_key_and_its_range_pass_and_each_mistake_is_named(checked):
    cases = [
        (f"{drawn.problem.name}, seed {variant.seed}", judges_key(part), list(trials(part)))
        for drawn in checked.problems
        for variant in drawn.variants()
        for part in variant.parts
        if isinstance(part, Typed)
    ]
    judge = "cases => cases.map(([, key, all]) => all.map(([typed]) => judgeAnswer(typed, key)))"
    misjudged = [
        (place, typed, said)
        for (place, _, tried), results in zip(cases, in_node(judge, cases), strict=True)
        for (typed, right, mistake), said in zip(tried, results, strict=True)
        if (said["verdict"] == "right") != right or mistake not in (None, said.get("mistake"))
    ]
    assert len(cases) > 200
    assert misjudged[:10] == []
