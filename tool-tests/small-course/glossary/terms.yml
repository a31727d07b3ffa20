topic: Terms
entries:
  - id: kernel
    name: Kernel
    tex: L(\pi),\ \pi,\ k,\ n
    say: ell of pie
    week: 5
    elsewhere: The same.
    meaning: A likelihood without its constant.
    setup: |
      from coursestats import BinomialSample
      L = BinomialSample(k=2, n=5).kernel  # given
    example: >-
      At the peak,
      $L(0.4) = 0.03456$.
