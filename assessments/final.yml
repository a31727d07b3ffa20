# An example, on weeks 1 to 13: python3 run.py assess assessments/final.yml
# Anyone can read this list in a public repository. For a real exam, copy it to _private/ and
# change it there. See docs/assessments.md.
title: Final exam
minutes: 150
forms: 2
problems:  # with their points
  - 01-what-is-inference/confounder: 4
  - 02-sampling-distributions/total: 6
  - 03-standard-errors/how-many-more: 4
  - 04-bias-and-variance/what-changes: 3
  - 05-likelihood/report: 3
  - 06-maximum-likelihood/tries: 6
  - 07-confidence-intervals/wald: 5
  - 07-confidence-intervals/choose: 3
  - 08-hypothesis-tests/t-bracket: 6
  - 08-hypothesis-tests/two-proportions: 9
  - 08-hypothesis-tests/importance: 3
  - 09-errors-and-power/two-sided: 6
  - 09-errors-and-power/procedure: 3
  - 10-bootstrap/percentile: 6
  - 10-bootstrap/design: 3
  - 11-randomization-tests/list: 6
  - 11-randomization-tests/conclusion: 3
  - 12-bayesian-inference/beta-update: 6
  - 12-bayesian-inference/credible: 6
  - 13-comparing-frameworks/whose: 3
  - 13-comparing-frameworks/expected-loss: 6
