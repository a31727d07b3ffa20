"""Reference cases for intervals, tests and power. Options may be spelled as R spells them."""

from functools import partial

import coursestats as cs
from coursestats import distributions
from coursestats.results import Summary
from coursestats.significance import multiple_comparisons

INTERVALS = {
    "wald": cs.wald_interval,
    "wilson": cs.wilson_interval,
    "score": cs.wilson_interval,
    "clopper-pearson": cs.clopper_pearson_interval,
    "exact": cs.clopper_pearson_interval,
}
ADJUSTMENTS = {
    "bonferroni": multiple_comparisons.bonferroni,
    "holm": multiple_comparisons.holm,
    "bh": multiple_comparisons.benjamini_hochberg,
    "fdr": multiple_comparisons.benjamini_hochberg,
    "benjamini-hochberg": multiple_comparisons.benjamini_hochberg,
}


def _ours(option):
    """R's "two.sided" is our "two-sided", and its "one.sided" power is for the upper tail."""
    option = option.lower().replace(".", "-").replace("_", "-")
    return "greater" if option == "one-sided" else option


def wald_interval(k, n, level=0.95, alternative="two-sided", clip=False):
    return cs.wald_interval(k, n, level, _ours(alternative), clip)


def wilson_interval(k, n, level=0.95, alternative="two-sided"):
    return cs.wilson_interval(k, n, level, _ours(alternative))


def clopper_pearson_interval(k, n, level=0.95, alternative="two-sided"):
    return cs.clopper_pearson_interval(k, n, level, _ours(alternative))


def t_interval(x, level=0.95, alternative="two-sided"):
    return cs.t_interval(x, level, _ours(alternative))


def t_interval_summary(n, mean, sd, level=0.95, alternative="two-sided"):
    return cs.t_interval(Summary(n, mean, sd), level, _ours(alternative))


def welch_interval(x, y, level=0.95, alternative="two-sided"):
    return cs.welch_interval(x, y, level, _ours(alternative))


def exact_coverage(method, n, p, level=0.95, alternative="two-sided", **options):
    interval = partial(INTERVALS[_ours(method)], alternative=_ours(alternative), **options)
    return cs.exact_coverage(interval, n, p, level)


def binomial_test(k, n, p0=0.5, alternative="two-sided"):
    return cs.binomial_test(k, n, p0, _ours(alternative)).p_value


def proportion_z_test(k, n, p0=0.5, alternative="two-sided"):
    return cs.proportion_z_test(k, n, p0, _ours(alternative)).p_value


def two_proportion_z_test(k1, n1, k2, n2, alternative="two-sided"):
    return cs.two_proportion_z_test(k1, n1, k2, n2, _ours(alternative)).p_value


def binomial_lrt(k, n, p0=0.5, alternative="two-sided"):
    return cs.likelihood_ratio_test(k, n, p0, _ours(alternative)).p_value


def z_p_value(z, alternative="two-sided"):
    return distributions.z_p_value(z, _ours(alternative))


def one_sample_t_test(x, mu0=0, alternative="two-sided"):
    return cs.t_test(x, mu0, _ours(alternative)).p_value


def paired_t_test(x, y, mu0=0, alternative="two-sided"):
    return cs.paired_t_test(x, y, mu0, _ours(alternative)).p_value


def welch_t_test(x, y, mu0=0, alternative="two-sided"):
    return cs.welch_t_test(x, y, mu0, _ours(alternative)).p_value


def adjusted_p_value(p_values, method="holm", index=None):
    adjusted = ADJUSTMENTS[_ours(method)](p_values)
    return adjusted if index is None else adjusted[index]


def t_power(n, delta, sd=1, alpha=0.05, design="two-sample", alternative="two-sided"):
    return cs.t_power(n, delta, sd, alpha, _ours(alternative), _ours(design))


def t_sample_size(delta, sd=1, alpha=0.05, power=0.8, design="two-sample", alternative="two-sided"):
    return cs.t_sample_size(delta, sd, power, alpha, _ours(alternative), _ours(design))


def z_power(n, delta, sd=1, alpha=0.05, design="one-sample", alternative="two-sided"):
    return cs.z_power(n, delta, sd, alpha, _ours(alternative), _ours(design))


def z_sample_size(delta, sd=1, alpha=0.05, power=0.8, design="one-sample", alternative="two-sided"):
    return cs.z_sample_size(delta, sd, power, alpha, _ours(alternative), _ours(design))


def two_proportion_power(n, p1, p2, alpha=0.05, alternative="two-sided"):
    if alternative in ("one.sided", "one-sided"):  # here R takes the side of the true difference
        alternative = "greater" if p1 > p2 else "less"
    return cs.two_proportion_power(n, p1, p2, alpha, _ours(alternative))


def binomial_test_power(n, p0, p, alpha=0.05, alternative="two-sided"):
    return cs.binomial_test_power(n, p0, p, alpha, _ours(alternative))
