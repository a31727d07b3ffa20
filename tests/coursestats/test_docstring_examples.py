"""Each public function, class and method has an example, which runs as a student would paste it.

An example's value is worked by hand or taken from R, as its comment says. None uses the data of
`coursestats.examples`, which instructors change.
"""

import doctest
import inspect
import re

import pytest
from public_code import PUBLIC, members, methods

import coursestats

DOCUMENTED = [coursestats, *PUBLIC, *(method for value in PUBLIC for method in methods(value))]


def name_of(value):
    return getattr(value, "__qualname__", value.__name__)


def problems(value):
    """What is wrong with the example in this object's own docstring."""
    test = doctest.DocTestParser().get_doctest(value.__doc__ or "", {}, name_of(value), None, 0)
    if not any(example.want for example in test.examples):
        return ["it has no example that shows a result"]
    found = []
    doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(test, out=found.append)
    code = re.sub("#.*", "", "".join(example.source for example in test.examples))
    wanted = [f".{name}" for name in members(value, property)]
    wanted += [] if inspect.isclass(value) else [value.__name__]
    found += [f"it does not use {name}" for name in wanted if name not in code]
    return found + re.findall(r"\bexamples\b|mac_\w+", code)


@pytest.mark.parametrize("value", DOCUMENTED, ids=name_of)
def test_the_example_runs_and_gives_what_it_shows(value):
    assert problems(value) == []


@pytest.mark.parametrize(
    ("docstring", "problem"),
    [
        (None, "no example"),
        (">>> half = 0.5", "no example"),
        (">>> half = 1 / 2\n>>> half\n0.6...", "Got:"),
        (">>> half(1)\n0.5", "NameError"),
        (">>> 1 / 2\n0.5", "does not use half"),
    ],
)
def test_a_missing_or_wrong_example_is_found(docstring, problem):
    def half(x):
        return x / 2

    half.__doc__ = docstring
    assert problem in problems(half)[0]
