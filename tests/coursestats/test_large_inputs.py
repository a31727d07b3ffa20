"""Batches alter no result, memory does not grow with the repeats, and too much is refused."""

import statistics
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

import coursestats as cs
from coursestats.inputs import batches
from coursestats.resampling.bootstrap import Bootstrap
from coursestats.sampling.samples import simulated_statistics
from coursestats.significance.chi_squared import independence_error_rate

X, Y = np.random.default_rng(1).exponential(size=(2, 11))


def rng():
    return np.random.default_rng(7)


def gap(x, y, axis=0):
    return np.mean(x, axis) - np.mean(y, axis)


def shuffled(x, y, repeats, **options):
    return cs.permutation_test(x, y, repeats=repeats, rng=rng(), **options).distribution


RUNS = {
    "mean": lambda x, y, b: cs.bootstrap(x, np.mean, b, rng=rng()).replicates,
    "no axis": lambda x, y, b: cs.bootstrap(x, lambda x: x.max(), b, rng=rng()).replicates,
    "pairs": lambda x, y, b: cs.bootstrap((x, y), gap, b, paired=True, rng=rng()).replicates,
    "groups": lambda x, y, b: cs.bootstrap((x, y), gap, b, paired=False, rng=rng()).replicates,
    "splits": shuffled,
    "any splits": lambda x, y, b: shuffled(x, y, b, statistic=gap),
    "one column": lambda x, y, b: shuffled(x, y, b, shuffle="one-column"),
    "swaps": lambda x, y, b: shuffled(x, y, b, statistic=gap, shuffle="within-pairs"),
    "signs": lambda x, y, b: cs.sign_flip_test(x, repeats=b, rng=rng()).distribution,
    "a list": lambda x, y, b: simulated_statistics(x, len(x), np.std, b, rng=rng()),
    "a model": lambda x, y, b: simulated_statistics(stats.norm, len(x), np.std, b, rng=rng()),
}
LISTINGS = {
    "samples": lambda *_: cs.exact_sampling_distribution(X, 3),
    "deals": lambda *_: cs.permutation_test(X[:4], Y[:3], statistic=gap).distribution,
    "jackknife": lambda *_: cs.bootstrap((X, Y), gap, 9, paired=False, rng=rng()).acceleration,
}


@pytest.mark.parametrize("name", RUNS | LISTINGS)
@pytest.mark.parametrize("batch", [1, 50, 170])
def test_the_size_of_a_batch_alters_no_result(name, batch, monkeypatch):
    run = (RUNS | LISTINGS)[name]
    whole = run(X, Y, 53)
    monkeypatch.setattr(batches, "BATCH", batch)
    assert np.array_equal(run(X, Y, 53), whole)


def test_a_seed_gives_the_plain_recipe_over_several_batches():
    x, y = np.random.default_rng(2).normal(size=(2, 1000))
    assert np.array_equal(RUNS["mean"](x, y, 1100), rng().choice(x, (1100, 1000)).mean(1))
    assert np.array_equal(RUNS["a model"](x, y, 1100), rng().normal(size=(1100, 1000)).std(1))
    signed = np.where(rng().random((200, 1000)) < 0.5, x, -x)
    assert np.array_equal(RUNS["signs"](x, y, 200), signed.mean(1))
    draws = rng()  # two groups take turns, at a million values between them
    turns = [gap(draws.choice(x, (k, 1000)), draws.choice(y, (k, 1000)), 1) for k in (500, 20)]
    assert np.array_equal(RUNS["groups"](x, y, 520), np.concatenate(turns))


def megabytes(function, *arguments):
    tracemalloc.start()
    try:
        function(*arguments)
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", RUNS)
def test_the_resamples_are_never_all_in_memory(name):
    x, y = rng().normal(size=(2, 5000))
    assert megabytes(RUNS[name], x, y, 1000) < 35  # those of x alone would take 40


@pytest.mark.parametrize(
    "call",
    [
        lambda: cs.NormalSample(np.arange(10_000), 3).relative(np.arange(1000)),
        lambda: independence_error_rate(1000, 1000, 0.3),
        lambda: cs.equal_means_rejections((500, 500), (1, 2), rng(), 5000),
        lambda: cs.mean_interval_coverage(rng().random((2, 5000)), 0.5, rng=rng()),
    ],
)
def test_nor_is_a_whole_grid(call):
    assert megabytes(call) < 39


@pytest.mark.parametrize(
    "careless",
    [
        lambda x, axis=0: x.mean(axis) / x.max(),
        lambda x, axis=0: x.mean(axis) - x.min(),
        lambda x, axis=0: x.mean(axis) - np.median(x),
        lambda x, axis=0: x.sum(axis) / len(x),
        lambda x, axis=0: (x - x[0]).mean(axis),
        lambda x, axis=0: x[x > 0].mean(axis),
        lambda x, **_: x[0],
        lambda x, **_: np.mean(x),
        statistics.median,
    ],
)
@pytest.mark.parametrize(("n", "repeats"), [(3, 3), (4, 40), (11, 11)])
def test_a_statistic_that_mishandles_axis_still_gets_the_right_answer(careless, n, repeats):
    x = X[:n]
    right = approx([careless(row) for row in rng().choice(x, (repeats, n))])
    assert cs.bootstrap(x, careless, repeats, rng=rng()).replicates == right
    assert simulated_statistics(x, n, careless, repeats, rng=rng()) == right
    draws, y = rng(), Y[:7]
    splits = [draws.permutation([*x, *y])[:n] for _ in range(repeats)]
    found = shuffled(
        x, y, repeats, alternative="less", statistic=lambda x, y, **k: careless(x, **k)
    )
    assert found == approx([careless(split) for split in splits])


def test_a_statistic_that_takes_axis_is_not_called_for_each_resample():
    shapes = []

    def spread(x, axis):
        shapes.append(x.shape)
        return x.std(axis)

    found = simulated_statistics(X, 5, spread, 500, rng=rng())
    assert np.array_equal(found, rng().choice(X, (500, 5)).std(1))
    assert shapes[-1] == (500, 5) and len(shapes) < 10


def test_bca_of_a_mean_has_no_limit():
    x = rng().exponential(size=200_000)
    assert Bootstrap(x, np.mean, X).acceleration == approx(stats.skew(x) / (6 * len(x) ** 0.5))


def test_a_normal_likelihood_keeps_its_digits_when_the_mean_is_large():
    x, means = 1e12 + X, 1e12 + Y
    right = [stats.norm.logpdf(x, mu, 0.5).sum() for mu in means]
    assert cs.NormalSample(x, 0.5).log_likelihood(means) == approx(right, rel=1e-13)


def test_many_labelled_categories_are_matched():
    counts = pd.Series(np.arange(1, 2001), index=[f"word {i}" for i in range(2000)])
    assert cs.goodness_of_fit(counts, dict(counts[::-1] / counts.sum())).statistic == approx(0)


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: Bootstrap(np.arange(100_001.0), np.median, X).bca_interval(), "at most 100,000"),
        (lambda: cs.permutation_test([1], range(50_000), statistic=gap), "too many to list"),
        (lambda: cs.equal_means_rejections((10**6, 10), (1, 1), rng()), "at most 50,000"),
        (lambda: cs.misleading_probability(10**9, 0.5, 0.6), "n <= 10,000,000"),
        (lambda: cs.Beta(1, 1).predictive_interval(10**9), "n <= 10,000,000"),
        (lambda: independence_error_rate(10**6, 10**6, 0.5), "n2 <= 100,000,000"),
    ],
)
def test_too_much_is_refused(call, says):
    with pytest.raises(ValueError, match=says):
        call()
