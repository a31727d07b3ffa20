# An example, on weeks 1 to 7: python3 run.py assess assessments/midterm.yml
# Anyone can read this list in a public repository. For a real exam, copy it to _private/ and
# change it there. See docs/assessments.md.
title: Midterm exam
minutes: 75
forms: 2
problems:  # with their points
  - 01-what-is-inference/scope: 3
  - 01-what-is-inference/more-replies: 3
  - 02-sampling-distributions/pick-curve: 3
  - 02-sampling-distributions/proportion-within: 6
  - 03-standard-errors/sd-or-se: 2
  - 03-standard-errors/difference: 4
  - 04-bias-and-variance/rmse: 4
  - 05-likelihood/ratio: 6
  - 06-maximum-likelihood/table: 6
  - 07-confidence-intervals/t-from-data: 6
  - 07-confidence-intervals/interpret: 3
  - 07-confidence-intervals/sample-size: 4
