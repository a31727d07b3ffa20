"""Samples and their statistics: sampling distributions, standard errors, bias and variance."""
