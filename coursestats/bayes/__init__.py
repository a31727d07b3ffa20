"""Bayesian inference: from a prior to a posterior, and from a posterior to a decision."""
