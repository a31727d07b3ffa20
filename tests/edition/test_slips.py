"""Plant the slips that books ship in the real lessons, and hold the check to its targets."""

import random

import pytest

from tests.edition.slips.measure import KINDS, lessons, measure
from tests.edition.slips.planting import Plot

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("slips")]
AT_LEAST = {"displayed": 350, "inline": 250, "tick": 147, "figure": 150, "code": 100, "words": 350}
QUESTIONS = 49


@pytest.fixture(scope="module")
def plot(tmp_path_factory, course_cache):
    return Plot(tmp_path_factory.mktemp("slips"), course_cache)


@pytest.fixture(scope="module")
def scores(plot):
    return measure(plot, lessons(), dict.fromkeys(KINDS))


@pytest.mark.parametrize("kind", AT_LEAST)
def test_a_sample_of_slips_is_caught(scores, kind, record_property):
    score = scores[kind]
    record_property("report", "\n".join([str(score), *score.misses()]))
    if kind == "words":
        record_property("report", str(scores["general"]))
    assert len(score.verdicts) >= AT_LEAST[kind]
    assert score.rate >= score.kind.target


@pytest.mark.parametrize("kind", AT_LEAST)
def test_the_whole_check_gives_a_slip_the_verdict_that_the_quick_route_gave(plot, scores, kind):
    verdicts = scores[kind].verdicts
    for verdict in (True, False):
        alike = [slip for slip in verdicts if verdicts[slip] == verdict]
        for slip in random.Random(0).sample(alike, min(1, len(alike))):
            assert plot.by_the_whole_check(slip) == verdict, str(slip)


def claims(checked, kind):
    outcomes = [checked.pages[page.path] for page in lessons()]
    return [claim for outcome in outcomes for claim in outcome.tally.claims if kind in claim.kind]


def test_few_displayed_equations_are_unverified(checked, record_property):
    equations = claims(checked, "displayed equations")
    unverified = [f"  {claim.note}" for claim in equations if not claim.verified]
    summary = f"Displayed equations that are unverified: {len(unverified)} of {len(equations)}"
    record_property("report", "\n".join([summary, *unverified]))
    assert len(equations) == sum(page.text.count("$$") for page in lessons()) / 2
    assert len(unverified) <= 0.05 * len(equations)


def test_every_key_is_verified(checked, record_property):
    keys = claims(checked, "keys")
    record_property("report", f"Keys verified: {sum(key.verified for key in keys)} of {len(keys)}")
    assert len(keys) == sum(len(page.blocks("choices")) for page in lessons())
    assert len(keys) >= QUESTIONS
    assert [key for key in keys if not key.verified] == []
