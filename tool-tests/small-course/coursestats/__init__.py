"""The least computation that the tool's tests need."""

import math
from dataclasses import dataclass

import numpy as np


def binomial_probability(k, n, pi):
    return BinomialSample(k, n).likelihood(pi)


@dataclass(frozen=True)
class BinomialSample:
    k: int
    n: int

    @property
    def mle(self):
        return self.k / self.n

    @property
    def area(self):
        return 1 / ((self.n + 1) * math.comb(self.n, self.k))

    def kernel(self, pi):
        pi = np.asarray(pi, dtype=float)
        if np.any((pi < 0) | (pi > 1)):
            raise ValueError("pi must be from 0 to 1")
        return pi**self.k * (1 - pi) ** (self.n - self.k)

    def likelihood(self, pi):
        return math.comb(self.n, self.k) * self.kernel(pi)

    def log_kernel(self, pi):
        return np.log(self.kernel(pi))


def compare(first, second, more="larger", less="smaller"):
    return more if first > second else less


def rank(function, candidate, among):
    ends = {max(among, key=function): "largest", min(among, key=function): "smallest"}
    return ends.get(candidate, "neither")
