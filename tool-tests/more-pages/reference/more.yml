topic: More formulas
entries:
  - id: old-kernel
    name: Old kernel
    tex: L(\pi) = \pi^n
    retired: binomial-kernel
  - id: a-limit
    name: The Bernoulli–Poisson limit
    week: 2
    tex: k/n \to \pi
    symbols: [kernel]
    holds: Always.
    avoid: Never.
    derivation: None.
    setup: from coursestats import BinomialSample
    example: About \q{0.5}{BinomialSample(1, 2).mle}.
    python: 1 / 2
    unverified: No finite computation reaches a limit.
