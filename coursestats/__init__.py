"""The course's computations, written to be read.

>>> from coursestats import BinomialSample
>>> round(float(BinomialSample(k=2, n=5).kernel(0.4)), 5)
0.03456

The synthetic data are in `coursestats.examples`, and the real data in `coursestats.datasets`.
"""

from coursestats.bayes.bayes_rule import discrete_posterior, posterior_probability
from coursestats.bayes.beta_binomial import Beta, binomial_bayes_factor
from coursestats.bayes.decisions import (
    action_threshold,
    best_action,
    best_guess,
    break_even_loss,
    expected_loss,
    expected_squared_loss,
)
from coursestats.bayes.normal_normal import Normal
from coursestats.comparisons import compare, rank
from coursestats.distributions import (
    normal_cdf,
    normal_quantile,
    t_cdf,
    t_critical,
    t_density,
    t_p_value,
    t_quantile,
    z_critical,
    z_p_value,
)
from coursestats.frameworks.four_intervals import (
    four_intervals,
    ideal_percentile_interval,
    interval_methods,
)
from coursestats.frameworks.vaccine import (
    BNT162B2_PRIOR,
    vaccine_case_share,
    vaccine_efficacy,
    vaccine_efficacy_cp_interval,
    vaccine_efficacy_credible_interval,
)
from coursestats.intervals.coverage import exact_coverage, plug_in_coverage, simulated_coverage
from coursestats.intervals.means import (
    clopper_pearson_interval,
    estimate_interval,
    paired_interval,
    t_interval,
    wald_interval,
    welch_interval,
    wilson_interval,
    z_interval,
)
from coursestats.intervals.sample_size import (
    margin_of_error,
    sample_size_for_mean,
    sample_size_for_proportion,
)
from coursestats.likelihood.binomial import BinomialSample, binomial_probability
from coursestats.likelihood.evidence import (
    MODERATE_RATIO,
    STRONG_RATIO,
    misleading_probability,
    strength,
)
from coursestats.likelihood.exponential import ExponentialSample
from coursestats.likelihood.maximum_likelihood import (
    information_se,
    likelihood_cutoff,
    likelihood_interval,
    maximise,
    observed_information,
)
from coursestats.likelihood.normal import NormalSample, normal_density, normal_mle_sd
from coursestats.likelihood.poisson import PoissonSample, poisson_probability
from coursestats.likelihood.uniform import UniformSample
from coursestats.power.means import t_power, t_sample_size, z_power, z_sample_size
from coursestats.power.proportions import (
    binomial_test_power,
    rejection_region,
    two_proportion_power,
)
from coursestats.resampling.bootstrap import (
    Bootstrap,
    bootstrap,
    ideal_bootstrap_se_mean,
    resample_inclusion_probability,
    resampled_maximum_chances,
    running_se,
)
from coursestats.resampling.bootstrap_coverage import mean_interval_coverage
from coursestats.resampling.randomization import (
    Randomization,
    as_extreme,
    fisher_exact_test,
    permutation_test,
    sampled_p_value,
    sign_flip_test,
)
from coursestats.resampling.unequal_spreads import equal_means_rejections
from coursestats.results import Interval, Significance, Summary
from coursestats.sampling.distribution_of_mean import mean_probability
from coursestats.sampling.estimators import (
    Accuracy,
    accuracy,
    best_shrinkage_weight,
    proportion_accuracy,
    shrinkage_accuracy,
    shrunk_mean,
    variance_accuracy,
)
from coursestats.sampling.mean_estimates import (
    difference_of_means,
    one_mean,
    paired_differences,
    standardized_effect,
)
from coursestats.sampling.samples import (
    assignment_probability,
    average_miss,
    chance_within,
    clt_probability,
    exact_sampling_distribution,
    population_sd,
    proportion_chances,
    random_assignment,
    random_sample,
    running_mean,
    sample_mean,
    sample_proportion,
    sample_sd,
    sample_variance,
    sampling_distribution,
    share_among_respondents,
)
from coursestats.sampling.standard_errors import (
    cluster_se,
    design_effect,
    difference_se,
    finite_population_se,
    mean_se,
    monte_carlo_error,
    proportion_se,
    se_ratio_density,
    se_ratio_probability,
    true_mean_se,
    true_proportion_se,
)
from coursestats.significance.means import (
    estimate_test,
    paired_t_test,
    t_test,
    welch_t_test,
    z_test,
)
from coursestats.significance.multiple_comparisons import (
    benjamini_hochberg,
    bonferroni,
    familywise_error_rate,
    holm,
)
from coursestats.significance.peeking import (
    exaggeration_ratio,
    peeking_error_curve,
    peeking_error_rate,
)
from coursestats.significance.proportions import (
    binomial_test,
    likelihood_ratio_test,
    proportion_z_test,
    two_proportion_z_test,
)
from coursestats.significance.stopping_rules import negative_binomial_test, waiting_probability

__all__ = [
    "BNT162B2_PRIOR",
    "MODERATE_RATIO",
    "STRONG_RATIO",
    "Accuracy",
    "Beta",
    "BinomialSample",
    "Bootstrap",
    "ExponentialSample",
    "Interval",
    "Normal",
    "NormalSample",
    "PoissonSample",
    "Randomization",
    "Significance",
    "Summary",
    "UniformSample",
    "accuracy",
    "action_threshold",
    "as_extreme",
    "assignment_probability",
    "average_miss",
    "benjamini_hochberg",
    "best_action",
    "best_guess",
    "best_shrinkage_weight",
    "binomial_bayes_factor",
    "binomial_probability",
    "binomial_test",
    "binomial_test_power",
    "bonferroni",
    "bootstrap",
    "break_even_loss",
    "chance_within",
    "clopper_pearson_interval",
    "clt_probability",
    "cluster_se",
    "compare",
    "design_effect",
    "difference_of_means",
    "difference_se",
    "discrete_posterior",
    "equal_means_rejections",
    "estimate_interval",
    "estimate_test",
    "exact_coverage",
    "exact_sampling_distribution",
    "exaggeration_ratio",
    "expected_loss",
    "expected_squared_loss",
    "familywise_error_rate",
    "finite_population_se",
    "fisher_exact_test",
    "four_intervals",
    "holm",
    "ideal_bootstrap_se_mean",
    "ideal_percentile_interval",
    "information_se",
    "interval_methods",
    "likelihood_cutoff",
    "likelihood_interval",
    "likelihood_ratio_test",
    "margin_of_error",
    "maximise",
    "mean_interval_coverage",
    "mean_probability",
    "mean_se",
    "misleading_probability",
    "monte_carlo_error",
    "negative_binomial_test",
    "normal_cdf",
    "normal_density",
    "normal_mle_sd",
    "normal_quantile",
    "observed_information",
    "one_mean",
    "paired_differences",
    "paired_interval",
    "paired_t_test",
    "peeking_error_curve",
    "peeking_error_rate",
    "permutation_test",
    "plug_in_coverage",
    "poisson_probability",
    "population_sd",
    "posterior_probability",
    "proportion_accuracy",
    "proportion_chances",
    "proportion_se",
    "proportion_z_test",
    "random_assignment",
    "random_sample",
    "rank",
    "rejection_region",
    "resample_inclusion_probability",
    "resampled_maximum_chances",
    "running_mean",
    "running_se",
    "sample_mean",
    "sample_proportion",
    "sample_sd",
    "sample_size_for_mean",
    "sample_size_for_proportion",
    "sample_variance",
    "sampled_p_value",
    "sampling_distribution",
    "se_ratio_density",
    "se_ratio_probability",
    "share_among_respondents",
    "shrinkage_accuracy",
    "shrunk_mean",
    "sign_flip_test",
    "simulated_coverage",
    "standardized_effect",
    "strength",
    "t_cdf",
    "t_critical",
    "t_density",
    "t_interval",
    "t_p_value",
    "t_power",
    "t_quantile",
    "t_sample_size",
    "t_test",
    "true_mean_se",
    "true_proportion_se",
    "two_proportion_power",
    "two_proportion_z_test",
    "vaccine_case_share",
    "vaccine_efficacy",
    "vaccine_efficacy_cp_interval",
    "vaccine_efficacy_credible_interval",
    "variance_accuracy",
    "waiting_probability",
    "wald_interval",
    "welch_interval",
    "welch_t_test",
    "wilson_interval",
    "z_critical",
    "z_interval",
    "z_p_value",
    "z_power",
    "z_sample_size",
    "z_test",
]
