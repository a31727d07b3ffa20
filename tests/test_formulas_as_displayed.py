"""Each formula's TeX agrees with coursestats."""

import pytest
from lessons import VERIFIED

from coursetools.formulas.verify import disagreement, points


@pytest.mark.publish
@pytest.mark.parametrize("entry", VERIFIED, ids=lambda entry: entry.id)
def test_the_tex_agrees_with_the_module(entry):
    assert disagreement(entry.span("tex").text, points(entry)) is None
