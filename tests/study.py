"""The tests' own data, which stay as they are when an instructor changes the course's."""

import numpy as np

from coursestats import BinomialSample, NormalSample, Summary

SEED = 35103

pilot, survey = BinomialSample(k=2, n=5), BinomialSample(k=38, n=100)
pilot_visits = NormalSample([52, 46, 58, 41, 53], sigma=15)

visit_minutes = np.array([
    32, 70.7, 50.1, 56, 35.7, 40.9, 44, 36.8, 66.4, 51.6, 60.3, 58.9, 74.4, 41.8, 57.1, 58.7,
    59.4, 19.5, 59.7, 57.4, 90.1, 59, 65.3, 36.6, 63.5, 36, 36.5, 42.9, 56.8, 28.1, 32.9, 26.7,
    38.3, 44.7, 43.6, 60.4,
])  # fmt: skip
workshop_minutes = np.array([
    61.9, 47.1, 39.3, 68.4, 56.3, 48.3, 49.6, 53.5, 34.9, 61.4, 56.4, 52.8, 65.4, 44.3, 52.5,
    40.2, 70.5, 40.9, 46.4, 57.9,
])  # fmt: skip
control_minutes = np.array([
    39.6, 60.8, 45.4, 41.1, 40.8, 62, 33, 47.2, 44, 54.9, 26.4, 42, 50.2, 45.6, 52.8, 28.9,
    38.6, 61.1, 48.6, 39,
])  # fmt: skip

visits = Summary(n=36, mean=49.8, sd=15.2)  # these three are the summaries of the lists above
with_workshop, without_workshop = Summary(n=20, mean=52.4, sd=10), Summary(n=20, mean=45.1, sd=10)
