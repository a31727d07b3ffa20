"""Bayes' rule for a list of candidates, and for two hypotheses."""

from numpy.typing import ArrayLike

from coursestats import inputs
from coursestats.inputs import Array


def discrete_posterior(prior: ArrayLike, likelihood: ArrayLike) -> Array:
    """Prior × likelihood for each candidate, scaled to add up to 1. Neither need do so itself.

    >>> from coursestats import discrete_posterior
    >>> print(discrete_posterior(prior=[0.75, 0.25], likelihood=[0.1, 0.2]))  # 0.075 to 0.05
    [0.6 0.4]
    """
    inputs.same_rows(prior, likelihood, "prior and likelihood")
    prior, likelihood = inputs.listed(prior, "prior"), inputs.listed(likelihood, "likelihood")
    if len(prior) != len(likelihood) or min(prior.min(), likelihood.min()) < 0:
        raise ValueError("pass one prior weight and one likelihood, 0 or more, for each candidate")
    # Only ratios matter, and dividing by the largest keeps tiny weights from underflowing.
    product: Array = (prior / (prior.max() or 1)) * (likelihood / (likelihood.max() or 1))
    if not product.any():
        raise ValueError("pass at least one candidate whose prior and likelihood are both above 0")
    return product / float(product.sum())


@inputs.plain_numbers
def posterior_probability(bayes_factor: float, prior: float = 0.5) -> float:
    """P(H₁ | data) from P(H₁), by posterior odds = Bayes factor × prior odds.

    >>> from coursestats import posterior_probability
    >>> round(posterior_probability(bayes_factor=6, prior=0.2), 4)  # odds of 1 to 4 become 6 to 4
    0.6
    """
    if not bayes_factor >= 0:
        raise ValueError(f"bayes_factor must be 0 or more; got {bayes_factor!r}")
    odds = bayes_factor * inputs.level(prior, "prior") / (1 - prior)
    return odds / (1 + odds) if odds < 1 else 1 / (1 + 1 / odds)  # the odds may be 0 or infinite
