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
    """(θ̂ − θ₀) / SE, against a t distribution if `df` is given, else the Normal."""
    inputs.finite(estimate, "estimate")
    inputs.finite(null, "the null value")
    inputs.positive(se, "se")
    statistic = float((estimate - null) / se)
    if df is None:
        return Significance(statistic, z_p_value(statistic, alternative))
    return Significance(statistic, t_p_value(statistic, alternative, df=df), df)
