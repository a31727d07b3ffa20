"""The bootstrap, randomization tests, Bayesian inference and vaccine efficacy."""

import numpy as np

from coursestats.bayes import beta_binomial
from coursestats.bayes.beta_binomial import Beta
from coursestats.bayes.normal_normal import Normal
from coursestats.frameworks import vaccine
from coursestats.resampling import randomization
from coursestats.resampling.bootstrap import bootstrap
from coursestats.resampling.bootstrap import ideal_bootstrap_se_mean as ideal_se


def fisher_exact_test(table, alternative="two-sided"):
    return randomization.fisher_exact_test(table, alternative).p_value


def sign_flip_test(x, alternative="two-sided"):
    return randomization.sign_flip_test(x, alternative).p_value


def two_sample_permutation_test(x, y, alternative="two-sided"):
    return randomization.permutation_test(x, y, alternative).p_value


def bootstrap_mean_interval(x, method="percentile", level=0.95, min_resamples=200_000):
    result = bootstrap(x, np.mean, min_resamples, rng=np.random.default_rng(35103))
    return getattr(result, f"{method.lower()}_interval")(level)


def ideal_bootstrap_se_mean(x):
    return ideal_se(x)


def beta_credible_interval(k, n, a=1, b=1, level=0.95):
    return Beta(a, b).update(k, n).credible_interval(level)


def beta_hpd_interval(k, n, a=1, b=1, level=0.95):
    return Beta(a, b).update(k, n).hpd_interval(level)


def beta_posterior_above(k, n, threshold, a=1, b=1):
    return Beta(a, b).update(k, n).above(threshold)


def beta_binomial_predictive(k, n, k_new, n_new, a=1, b=1):
    return Beta(a, b).update(k, n).predictive(k_new, n_new)


def normal_posterior_mean(x, sigma, prior_mean, prior_sd):
    return Normal(prior_mean, prior_sd).update(x, sigma).mean


def normal_credible_interval(x, sigma, prior_mean, prior_sd, level=0.95):
    return Normal(prior_mean, prior_sd).update(x, sigma).credible_interval(level)


def binomial_bayes_factor(k, n, p0=0.5, a=1, b=1):
    return beta_binomial.binomial_bayes_factor(k, n, p0, Beta(a, b))


def vaccine_efficacy_credible_interval(
    k, n, a, b, person_years_vaccine=1, person_years_placebo=1, level=0.95
):
    ratio = person_years_placebo / person_years_vaccine
    return _percent(vaccine.vaccine_efficacy_credible_interval(k, n, Beta(a, b), ratio, level))


def vaccine_efficacy_cp_interval(k, n, person_years_vaccine=1, person_years_placebo=1, level=0.95):
    ratio = person_years_placebo / person_years_vaccine
    return _percent(vaccine.vaccine_efficacy_confidence_interval(k, n, ratio, level))


def _percent(interval):
    return [100 * end for end in interval]
