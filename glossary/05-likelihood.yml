topic: Likelihood
entries:
  - id: likelihood-function
    name: Likelihood function
    also: [likelihood, likelihood curve]
    tex: L(\theta)
    say: ell of theta
    week: 5
    meaning: >-
      The probability or density of the observed data, read as a function of the parameter;
      any positive constant multiple of it serves equally well.
    setup: |
      from coursestats.examples import pilot
      L_full = pilot.likelihood
    example: With its constant kept, the pilot's likelihood is $L_{\text{full}}(0.4) = 0.3456$.
    elsewhere: $L(\theta \mid x)$, $L(\theta; x)$ or $\mathcal{L}(\theta)$.

  - id: kernel
    name: Kernel
    also: [likelihood kernel, proportional to, ∝]
    say: KER-nul
    week: 5
    meaning: What is left of a likelihood after dropping the factors that do not involve the parameter.
    setup: |
      from coursestats.examples import pilot
      L = pilot.kernel
    example: The pilot's kernel is $L(\pi) = \pi^2(1-\pi)^3$.
    elsewhere: Often written with $\propto$, "is proportional to". The kernel of a smoother is unrelated.

  - id: log-likelihood
    name: Log-likelihood
    also: [log-likelihood function, loglik, LL, log L, ln L, ln likelihood, negative log-likelihood]
    tex: \ell(\theta)
    say: little ell of theta
    week: 5
    meaning: The natural logarithm of the likelihood, which turns products into sums and ratios into differences.
    setup: |
      from coursestats.examples import pilot
      ell, L = pilot.log_kernel, pilot.kernel
    example: For the pilot's kernel, $\ell(0.4) = \log 0.03456 \approx -3.365$.
    elsewhere: $\ln L(\theta)$ or $\mathrm{LL}$.

  - id: likelihood-ratio
    name: Likelihood ratio
    also: [LR, ratio of likelihoods]
    tex: \mathrm{LR}
    say: ell ar
    week: 5
    meaning: How many times as probable the observed data are under one parameter value as under another.
    setup: |
      from coursestats.examples import pilot
      L = pilot.kernel
    example: For the pilot, $L(0.4)/L(0.2) = 1.6875$.
    elsewhere: $\Lambda$ or $\lambda$. Books differ on which value goes on top.

  - id: relative-likelihood
    name: Relative likelihood
    also: [normed likelihood, normalized likelihood, standardized likelihood]
    tex: R(\theta)
    say: ar of theta
    week: 5
    meaning: The likelihood as a fraction of its height at the peak.
    setup: |
      from coursestats.examples import pilot
      R = pilot.relative
    example: For the pilot, $R(0.2) \approx 0.593$.
    elsewhere: Normed or standardized likelihood.

  - id: sufficient-statistic
    name: Sufficient statistic
    also: [sufficiency, sufficient, factorization theorem]
    say: suh-FISH-unt stuh-TIS-tik
    week: 5
    meaning: A summary of the data that gives the same likelihood ratios as the whole data, so that it loses nothing about the parameter if the model is right.
    setup: |
      from coursestats.examples import ten_flips
    example: For independent flips of one coin, the count, \q{7 heads in 10}{ten_flips.k, ten_flips.n}, is sufficient. The order of the flips adds nothing.
    elsewhere: Often defined as a statistic such that, once its value is known, the distribution of the data does not involve the parameter.

  - id: maximum-likelihood-estimate
    name: Maximum likelihood estimate
    also: [MLE, maximum likelihood, maximum likelihood estimator, maximum likelihood estimation, ML estimate, ML, argmax]
    tex: \hat\theta
    say: theta hat
    week: 6
    meaning: The parameter value at which the likelihood peaks.
    setup: |
      from coursestats.examples import pilot
      k, n, pi_hat = pilot.k, pilot.n, pilot.mle
    example: For the pilot, $\hat\pi = k/n = 0.4$.
    elsewhere: MLE, or $\hat\theta_{\mathrm{ML}}$. For a proportion, often $\hat p$.
