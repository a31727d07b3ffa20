"""Confidence intervals, their coverage, and the sample size for a margin of error."""
