"""Hypothesis tests and their p-values."""
