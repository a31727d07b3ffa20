topic: Formulas
entries:
  - id: binomial-kernel
    name: Binomial kernel
    tex: L(\pi) = \pi^k (1-\pi)^{n-k}
    week: 5
    symbols: [kernel]
    holds: Trials are independent.
    avoid: Trials are clustered.
    derivation: Multiply.
    setup: |
      from coursestats import BinomialSample
      sample = BinomialSample(k=2, n=5)  # given
      k, n, L = sample.k, sample.n, sample.kernel
    example: $L(0.2) = 0.02048$.
    python: |
      from coursestats import BinomialSample
      BinomialSample(k=2, n=5).kernel(0.2)
    verify: |
      from coursestats import BinomialSample
      for k, n, pi in (2, 5, 0.23), (7, 11, 0.81), (4, 13, 0.57):
          sample = BinomialSample(k, n)
          at(k=k, n=n, pi=pi, L=sample.kernel)
