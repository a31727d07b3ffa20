"""The power of a test, and the sample size that reaches a given power."""
