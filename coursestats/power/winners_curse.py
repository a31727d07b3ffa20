"""How far the estimates that reach significance overstate an effect."""

from scipy import stats

from coursestats import inputs
from coursestats.distributions import normal_quantile, tail_area


@inputs.plain_numbers
def exaggeration_ratio(delta: float, se: float, alpha: float = 0.05) -> float:
    """The winner's curse: E(|estimate|, given a significant two-sided z test) / |δ|.

    The estimate is Normal, with mean δ and standard deviation SE.

    >>> from coursestats import exaggeration_ratio
    >>> exaggeration_ratio(delta=1, se=1)  # by R's integrate
    2.4909...
    """
    inputs.positive(se, "se")
    if inputs.finite(delta, "delta") == 0:
        raise ValueError("the ratio divides by delta, so pass a delta other than 0")
    shift, c = abs(delta) / se, -normal_quantile(tail_area(alpha))
    above, below = stats.norm.sf([c - shift, c + shift])
    total = shift * (above - below) + stats.norm.pdf([c - shift, c + shift]).sum()
    return float(total / (above + below) / shift)
