"""Likelihoods, maximum likelihood estimates and likelihood intervals.

Data come as `x`, or as a table of `values` and `frequencies`.
"""

import numpy as np

from coursestats.likelihood import normal
from coursestats.likelihood.binomial import BinomialSample, binomial_probability
from coursestats.likelihood.exponential import ExponentialSample
from coursestats.likelihood.poisson import PoissonSample
from coursestats.likelihood.uniform import UniformSample
from coursestats.sampling import summaries


def _data(x=None, values=None, frequencies=1):
    return np.repeat(values if x is None else x, frequencies)


def sample_sd(**data):
    return summaries.sample_sd(_data(**data))


def binomial_coefficient(k, n):
    return BinomialSample(k, n).coefficient


def binomial_kernel(k, n, p):
    return BinomialSample(k, n).kernel(p)


def binomial_likelihood(k, n, p):
    return BinomialSample(k, n).likelihood(p)


def binomial_loglik(k, n, p):
    return BinomialSample(k, n).log_likelihood(p)


def binomial_likelihood_ratio(k, n, p1, p2):
    return BinomialSample(k, n).ratio(p1, p2)


def binomial_kernel_area(k, n):
    return BinomialSample(k, n).area


def binomial_likelihood_area(k, n):
    return BinomialSample(k, n).full_area


def binomial_pmf_sum(n, p):
    return sum(binomial_probability(k, n, p) for k in range(n + 1))


def binomial_mle(k, n):
    return BinomialSample(k, n).mle


def binomial_information(k, n, p=None):
    sample = BinomialSample(k, n)
    return sample.information(sample.mle if p is None else p)


def binomial_likelihood_interval(k, n, level=None, cutoff=None):
    return BinomialSample(k, n).likelihood_interval(level, cutoff=cutoff)


def poisson_loglik(rate, **data):
    return PoissonSample(_data(**data)).log_likelihood(rate)


def poisson_mle(**data):
    return PoissonSample(_data(**data)).mle


def poisson_mle_se(**data):
    return PoissonSample(_data(**data)).se


def poisson_likelihood_interval(level=None, cutoff=None, **data):
    return PoissonSample(_data(**data)).likelihood_interval(level, cutoff=cutoff)


def exponential_loglik(rate, **data):
    return ExponentialSample(_data(**data)).log_likelihood(rate)


def exponential_mle(**data):
    return ExponentialSample(_data(**data)).mle


def exponential_mle_se(**data):
    return ExponentialSample(_data(**data)).se


def exponential_likelihood_interval(level=None, cutoff=None, **data):
    return ExponentialSample(_data(**data)).likelihood_interval(level, cutoff=cutoff)


def normal_loglik(mean, sd, **data):
    return normal.NormalSample(_data(**data), sd).log_likelihood(mean)


def normal_mle_sd(**data):
    return normal.normal_mle_sd(_data(**data))


def uniform_likelihood(theta, **data):
    return UniformSample(_data(**data)).likelihood(theta)
