"""Time coursestats beside SciPy or NumPy on the same statistic, and find its peak memory.

Each cell is our CPU time ÷ the peer's, then our peak in MB. For resampling, SciPy's statistic is
vectorised where it can be, and SciPy gets the better of two batch sizes.

Run: .venv/bin/python benchmarks/coursestats_speed.py [WORD…]   (only rows that hold a word)
"""

import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd  # type: ignore[import-untyped]
from scipy import special, stats

import coursestats as cs
from coursestats.sampling.samples import simulated_statistics

Call = Callable[[], Any]
Cases = dict[str, tuple[Call, ...]]  # ours, then each way of running the peer
MILLION = 10**6
rng = np.random.default_rng(1)


def seconds(call: Call) -> float:
    """The CPU time of one call: the best of as many as fit in a twentieth of a second."""
    times: list[float] = []
    while sum(times) < 0.05:
        began = time.process_time()
        for _ in range(calls := 1 + len(times)):  # more each time, for a coarse clock
            call()
        times += [(time.process_time() - began) / calls] * calls
    return min(filter(None, times))


def cell(ours: Call, *peers: Call) -> str:
    tracemalloc.start()
    ours()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    best = min(map(seconds, peers), default=0)
    ratio = f"{seconds(ours) / best:.2f}" if peers else "-"
    return f"{ratio} {peak / 1e6:4.0f}"


def gap(x: Any, y: Any, axis: int = -1) -> Any:
    return x.mean(axis) - y.mean(axis)


def median_gap(x: Any, y: Any, axis: int = -1) -> Any:
    return np.median(x, axis) - np.median(y, axis)


def correlation(x: Any, y: Any, axis: int = -1) -> Any:
    dx, dy = x - x.mean(axis, keepdims=True), y - y.mean(axis, keepdims=True)
    return (dx * dy).sum(axis) / np.sqrt((dx**2).sum(axis) * (dy**2).sum(axis))


def pearson(x: Any, y: Any, axis: int = -1) -> Any:
    return stats.pearsonr(x, y, axis=axis).statistic


def resampling(n: int, repeats: int) -> Cases:
    """SciPy passes `axis` to each statistic that takes it."""
    x, y = rng.normal(size=(2, n))
    batches = {max(1, values // n) for values in (2**17, MILLION)}

    def beside(ours: Call, peer: Any, *arguments: Any, **options: Any) -> tuple[Call, ...]:
        options = {"n_resamples": repeats} | options
        return ours, *(partial(peer, *arguments, batch=batch, **options) for batch in batches)

    def boot(data: Any, f: Any, paired: bool = False, method: str = "percentile") -> Any:
        def ours() -> Any:
            result = cs.bootstrap(data, f, repeats, paired=paired, rng=rng)
            return getattr(result, f"{method}_interval")(), result.se

        return beside(ours, stats.bootstrap, data, f, paired=paired, method=method, rng=rng)

    def shuffle(f: Any, how: str, data: Any, its: Any, kind: str) -> Any:
        ours = partial(
            cs.permutation_test, x, y, statistic=f, shuffle=how, repeats=repeats, rng=rng
        )
        if n == MILLION:  # SciPy first spends many seconds counting the arrangements
            return (ours,)
        return beside(ours, stats.permutation_test, data, its, permutation_type=kind, rng=rng)

    def simulate(population: Any, draw: Any, f: Any) -> Any:
        ours = partial(simulated_statistics, population, n, f, repeats, rng=rng)
        return beside(ours, stats.monte_carlo_test, x, draw, f)

    def no_axis(x: Any, y: Any = 0) -> Any:
        return np.max(x) - np.max(y)

    normal, flip = stats.norm(), partial(cs.sign_flip_test, x, repeats=repeats, rng=rng)
    draw, pick = partial(normal.rvs, random_state=rng), partial(rng.choice, x)
    cases = {
        "bootstrap np.mean": boot((x,), np.mean),
        "bootstrap np.median": boot((x,), np.median),
        "bootstrap no axis": boot((x,), no_axis),
        "bootstrap two groups": boot((x, y), gap),
        "bootstrap correlation": boot((x, y), correlation, paired=True),
        "bootstrap stats.pearsonr": boot((x, y), pearson, paired=True),
        "permutation means": shuffle(None, "groups", (x, y), gap, "independent"),
        "permutation medians": shuffle(median_gap, "groups", (x, y), median_gap, "independent"),
        "permutation no axis": shuffle(no_axis, "groups", (x, y), no_axis, "independent"),
        "permutation correlation": shuffle(
            None, "one-column", (y,), lambda y, axis: correlation(x, y, axis), "pairings"
        ),
        "simulation Normal, mean": simulate(normal, draw, np.mean),
        "simulation list, median": simulate(x, pick, np.median),
        "simulation no axis": simulate(normal, draw, no_axis),
    }
    if n <= 1000:  # beyond that, each takes SciPy minutes
        cases["bootstrap statistics.median"] = boot((x,), statistics.median)
        cases["bootstrap BCa, mean"] = boot((x,), np.mean, method="bca")
    if n == 1000:  # for 10 pairs, SciPy lists every arrangement instead
        cases["permutation within pairs"] = shuffle(gap, "within-pairs", (x, y), gap, "samples")
        cases["permutation signs"] = beside(
            flip, stats.permutation_test, (x,), np.mean, permutation_type="samples", rng=rng
        )
    return cases


def data(n: int, form: Any) -> Cases:
    """One row for each way in which functions read their data; the others call these."""
    x, y, p = map(form, rng.random((3, n)))
    counts, grid = form(rng.poisson(50, n)), np.linspace(0.4, 0.6, 5)
    return {
        "sample_mean": (lambda: cs.sample_mean(x), lambda: np.mean(x)),
        "sample_sd": (lambda: cs.sample_sd(x), lambda: np.std(x, ddof=1)),
        "quartiles": (lambda: cs.quartiles(x), lambda: np.quantile(x, [0.25, 0.5, 0.75])),
        "t_test": (lambda: cs.t_test(x), lambda: stats.ttest_1samp(x, 0)),
        "paired_t_test": (lambda: cs.paired_t_test(x, y), lambda: stats.ttest_rel(x, y)),
        "welch_interval": (
            lambda: cs.welch_interval(x, y),
            lambda: stats.ttest_ind(x, y, equal_var=False).confidence_interval(),
        ),
        "one_way_anova": (lambda: cs.one_way_anova([x, y, p]), lambda: stats.f_oneway(x, y, p)),
        "slope_test": (lambda: cs.slope_test(x, y), lambda: stats.linregress(x, y)),
        "sample_correlation": (lambda: cs.sample_correlation(x, y), lambda: stats.pearsonr(x, y)),
        "goodness_of_fit": (
            lambda: cs.goodness_of_fit(counts, check_totals=False),
            lambda: stats.chisquare(counts),
        ),
        "holm, beside SciPy's BH": (lambda: cs.holm(p), lambda: stats.false_discovery_control(p)),
        "Normal likelihood, 5 means": (
            lambda: cs.NormalSample(x, 1).log_likelihood(grid),
            lambda: stats.norm.logpdf(x, grid[:, None]).sum(axis=1),
        ),
    }


def counted(n: int) -> Cases:
    k, every, grid = 4 * n // 10, np.arange(n + 1), np.linspace(0, 1, 1001)
    table, z = [[k, n - k], [k + (more := int(n**0.5)), n - k - more]], special.ndtri(0.975)

    def coverage() -> Any:
        share = np.arange((m := min(n, 10**5)) + 1) / m
        holds = abs(share - 0.4) <= z * np.sqrt(share * (1 - share) / m)
        return stats.binom.pmf(np.flatnonzero(holds), m, 0.4).sum()

    return {
        "binomial_test": (lambda: cs.binomial_test(k, n), lambda: stats.binomtest(k, n)),
        "fisher_exact_test": (
            lambda: cs.fisher_exact_test(table),
            lambda: stats.fisher_exact(table),
        ),
        "clopper_pearson_interval": (
            lambda: cs.clopper_pearson_interval(k, n),
            lambda: stats.beta.ppf([0.025, 0.975], [k, k + 1], [n - k + 1, n - k]),
        ),
        "t_power": (
            lambda: cs.t_power(n, 0.002, 1),
            lambda: stats.nct.sf(
                stats.t.isf(0.025, n - 1), n - 1, np.array([2, -2]) * n**0.5 / 1e3
            ),
        ),
        "binomial_test_power, 2 pmfs": (
            lambda: cs.binomial_test_power(n, 0.5, 0.4),
            lambda: stats.binom.pmf(every, n, [[0.5], [0.4]]),
        ),
        "exact_coverage, n ≤ 100,000": (
            lambda: cs.exact_coverage(cs.wald_interval, min(n, 10**5), 0.4),
            coverage,
        ),
        "binomial likelihood grid": (
            lambda: cs.BinomialSample(k, n).log_likelihood(grid),
            lambda: stats.binom.logpmf(k, n, grid),
        ),
        "credible_interval": (
            lambda: cs.Beta(1, 1).update(k, n).credible_interval(),
            lambda: stats.beta.interval(0.95, 1 + k, 1 + n - k),
        ),
    }


def show(columns: dict[str, Cases]) -> None:
    names = dict.fromkeys(name for cases in columns.values() for name in cases)
    if wanted := [name for name in names if any(word in name for word in sys.argv[1:] or [""])]:
        print("\n" + " " * 28, *(f"{heading:>14}" for heading in columns))
    for name in wanted:
        cells = (cell(*cases[name]) if name in cases else "" for cases in columns.values())
        print(f"{name:28}", *(f"{text:>14}" for text in cells), flush=True)


def import_seconds(module: str) -> float:
    code = f"import time, {module}; print(time.process_time())"
    return min(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(2))


def main() -> None:
    np.ones(3 * MILLION)  # once this is freed, the allocator keeps memory for both sides alike
    ours, peer = import_seconds("coursestats"), import_seconds("scipy.stats")
    print(f"import coursestats: {ours:.2f} s, which is {ours / peer:.2f} of import scipy.stats")
    sizes = (10, 9999), (1000, 999), (20_000, 99), (MILLION, 10)  # observations × resamples
    show({f"{n:,} × {repeats}": resampling(n, repeats) for n, repeats in sizes})
    forms = {"list": np.ndarray.tolist, "array": np.asarray, "pandas": pd.Series}
    show({f"{n:.0e} {name}": data(n, forms[name]) for n in (10, MILLION) for name in forms})
    show({f"n = {n:,}": counted(n) for n in (10, MILLION)})


if __name__ == "__main__":
    main()
