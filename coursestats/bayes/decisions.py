"""From a posterior to an action: choose the one whose expected loss is least."""

import math
from collections.abc import Mapping

from numpy.typing import ArrayLike

from coursestats import inputs
from coursestats.bayes.beta_binomial import Beta
from coursestats.bayes.normal_normal import Normal


def expected_loss(losses: ArrayLike, probabilities: ArrayLike) -> float:
    """Σ loss × probability, over the states of the world, for one action.

    >>> from coursestats import expected_loss
    >>> expected_loss([4, 12], probabilities=[0.75, 0.25])  # 3 + 3
    6.0
    """
    inputs.same_rows(losses, probabilities, "losses and probabilities")
    losses = inputs.listed(losses, "losses")
    probabilities = inputs.proportion(
        inputs.listed(probabilities, "probabilities"), "probabilities"
    )
    if losses.shape != probabilities.shape or not math.isclose(probabilities.sum(), 1):
        raise ValueError("pass one probability for each loss, and make them add up to 1")
    return float(losses @ probabilities)


def best_action(losses: Mapping[str, ArrayLike], probabilities: ArrayLike) -> str:
    """The name of the action with the least expected loss; the first listed, if they are equal.

    >>> from coursestats import best_action
    >>> best_action({"act": [3, 0], "wait": [0, 5]}, probabilities=[0.5, 0.5])  # 1.5 against 2.5
    'act'
    """
    if len(losses) == 0:
        raise ValueError('pass each action with its losses, as in {"act": [3, 0], "wait": [0, 5]}')
    expected = {action: expected_loss(losses[action], probabilities) for action in losses}
    least = min(expected.values())
    return next(action for action in losses if math.isclose(expected[action], least, rel_tol=1e-12))


@inputs.plain_numbers
def action_threshold(false_alarm: float, miss: float) -> float:
    """C₁ / (C₁ + C₂): act when the probability that action is needed is higher than this.

    C₁ is the loss from acting needlessly, and C₂ the loss from failing to act.

    >>> from coursestats import action_threshold
    >>> action_threshold(false_alarm=2, miss=6)
    0.25
    """
    inputs.positive(false_alarm, "false_alarm")
    inputs.positive(miss, "miss")
    return false_alarm / (false_alarm + miss)


@inputs.plain_numbers
def break_even_loss(false_alarm: float, probability: float) -> float:
    """C₁ (1 − P) / P: act if C₂ is above this, when action is needed with probability P.

    >>> from coursestats import break_even_loss
    >>> break_even_loss(false_alarm=2, probability=0.25)
    6.0
    """
    inputs.positive(false_alarm, "false_alarm")
    inputs.proportion(probability, "probability")
    return false_alarm * (1 - probability) / probability if probability else math.inf


@inputs.plain_numbers
def expected_squared_loss(posterior: Beta | Normal, guess: float) -> float:
    """E((θ − guess)²) = variance + (mean − guess)², which is least at the posterior mean.

    >>> from coursestats import Normal, expected_squared_loss
    >>> expected_squared_loss(Normal(50, 3), guess=54)  # 9 + 16
    25
    """
    inputs.finite(guess, "guess")
    return posterior.sd**2 + (posterior.mean - guess) ** 2
