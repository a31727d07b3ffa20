"""Likelihood: one module for each model, and what they all share."""
