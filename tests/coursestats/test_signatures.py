"""One order of arguments, and one name for each idea."""

import inspect

import pytest
from public_code import STATISTICS, methods

FUNCTIONS = [*STATISTICS.values(), *(m for value in STATISTICS.values() for m in methods(value))]

# The data or the value, then the parameters, then the options.
VALUES = "x y samples population estimate k z t q"
PARAMETERS = "mu0 mu delta sigma se df n pi0 pi prior cluster_size correlation weight target"
OPTIONS = "time_ratio power level cutoff alpha alternative design clip repeats rng"
ORDER = f"{VALUES} {PARAMETERS} {OPTIONS}".split()
OF_N = {"margin_of_error", "z_power", "t_power"}  # curves against n, which is so their value
RELEASED = {"true_proportion_se", "equal_means_rejections", "random_sample"}  # their order is fixed

# Each idea's name, and the other names that it might be given.
IDEAS = {
    "repeats": "simulations resamples shuffles studies runs draws iterations trials reps B",
    "rng": "seed generator random_state",
    "level": "confidence conf_level confidence_level coverage",
    "alpha": "significance sig_level significance_level",
    "alternative": "side sides tail tails",
    "df": "nu dof degrees_of_freedom",
    "n": "size sample_size",
    "pi": "p proportion",
    "x": "data values sample observations",
    "cluster_size": "group_size",
    "population_size": "N units",
}
DEFAULTS = {"level": (0.95, None), "alpha": (0.05,), "alternative": ("two-sided",), "power": (0.8,)}

each = pytest.mark.parametrize("function", FUNCTIONS, ids=lambda f: f.__qualname__)


def in_order(function):
    parameters = inspect.signature(function).parameters.values()
    names = [p.name for p in parameters if p.kind != p.KEYWORD_ONLY]
    if function.__name__ in OF_N:
        return names[0] == "n" and _sorted(names[1:])
    return _sorted(names) and "rng" not in names  # as in SciPy, it is passed by keyword


def _sorted(names):
    known = [name for name in names if name in ORDER]
    first_option = next((i for i, name in enumerate(names) if name in OPTIONS.split()), len(names))
    late = set(names[first_option:]) - set(OPTIONS.split())
    return known == sorted(known, key=ORDER.index) and not late


@each
def test_arguments_come_in_the_one_order(function):
    assert in_order(function) != (function.__name__ in RELEASED)


@each
def test_each_idea_has_its_one_name_and_its_one_default(function):
    parameters = inspect.signature(function).parameters
    others = {other for names in IDEAS.values() for other in names.split()}
    released = {"permutation_test": {"shuffles"}}.get(function.__name__, set())
    assert parameters.keys() & others == released
    for name, parameter in parameters.items():
        assert (name == "rng") == ("Generator" in str(parameter.annotation))
        if name in DEFAULTS:
            assert parameter.default in (*DEFAULTS[name], parameter.empty)
    if "rng" in parameters and function.__name__ != "random_sample":  # which draws once
        assert "repeats" in parameters


@pytest.mark.parametrize(
    "function",
    [
        lambda df, t: 0,
        lambda k, level, n: 0,
        lambda x, alpha, weeks: 0,
        lambda x, rng: 0,
    ],
)
def test_another_order_is_noticed(function):
    assert not in_order(function)
