"""The test for any estimate with a standard error."""

from coursestats import inputs
from coursestats.distributions import t_p_value, z_p_value
from coursestats.results import Significance


@inputs.plain_numbers
def estimate_test(
    estimate: float,
    se: float,
    df: float | None = None,
    null: float = 0,
    alternative: str = "two-sided",
) -> Significance:
    """(θ̂ − θ₀) / SE, against a t distribution if `df` is given, else the Normal.

    >>> from coursestats import estimate_test
    >>> estimate_test(50, se=2.5, null=45)  # 2Φ(−2)
    Significance(statistic=2.0, p_value=0.0455..., df=None)
    """
    inputs.finite(estimate, "estimate")
    inputs.finite(null, "the null value")
    inputs.positive(se, "se")
    statistic = float((estimate - null) / se)
    if df is None:
        return Significance(statistic, z_p_value(statistic, alternative))
    return Significance(statistic, t_p_value(statistic, alternative, df=df), df)
