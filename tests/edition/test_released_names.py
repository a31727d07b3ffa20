"""Each name, keyword and order of arguments that a release has shown keeps working."""

import inspect
import pkgutil
import re

import numpy as np
import pytest
from support import ROOT

import coursestats as cs
from coursestats import distributions
from coursestats.significance.peeking import peeking_error_rate

LISTED = (ROOT / "tests/data/released-names.txt").read_text(encoding="utf-8")
SHOWN = [
    (home, *found)
    for home, names in re.findall(r"(?m)^\[(.+)\]\n([^[]+)", LISTED)
    for found in re.findall(r"(\w+)(?:\((.*?)\))?;", names)
]


@pytest.mark.parametrize(("home", "name", "arguments"), SHOWN)
def test_a_shown_name_takes_the_same_arguments(home, name, arguments):
    owner = pkgutil.resolve_name(home)
    assert hasattr(owner, name) or name in getattr(owner, "__dataclass_fields__", ())
    if arguments:
        parameters = inspect.signature(getattr(owner, name)).parameters
        placed = [n for n, p in parameters.items() if p.kind != p.KEYWORD_ONLY and n != "self"]
        shown = arguments.split(", ")
        in_order = [word for word in shown if not word.endswith("=")]
        assert placed[: len(in_order)] == in_order
        required = {n for n, p in parameters.items() if p.default is p.empty} - {"self", "where"}
        assert required <= {word.rstrip("=") for word in shown} <= parameters.keys()


def test_every_name_in_the_list_is_read():
    assert len(SHOWN) == LISTED.count(";") > 300


def test_shuffles_still_sets_the_number_of_repeats():
    test = cs.permutation_test([1, 2], [3, 4], shuffles=19, rng=np.random.default_rng(1))
    assert test.arrangements == 19


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (distributions.t_cdf, (4, 2)),
        (distributions.t_density, (4, 2)),
        (distributions.t_quantile, (0.5, 0.975)),
        (distributions.t_critical, (0.5,)),
        (distributions.t_critical, (4, 0.95)),
        (distributions.t_p_value, (4, 2)),
        (peeking_error_rate, ([10, 20], np.random.default_rng(1), 0.05)),
    ],
)
def test_a_call_in_an_earlier_order_gives_no_number(function, arguments):
    with pytest.raises((TypeError, ValueError)):
        function(*arguments)
