id: mle-vs-map
question: What is the difference between maximum likelihood and maximum a posteriori estimation?
difficulty: medium
rank: 6
tags: [statistics, MLE, MAP, likelihood, prior, posterior, Bayesian inference, regularization]
terms: [prior, posterior, mode, regularizer, point estimate, log-likelihood, Gaussian prior, Laplace prior]
related: [bayes-rule, l1-vs-l2, bias-variance, cross-entropy-loss, naive-bayes]

hints:
  - You flip a coin three times and get three heads. What does each method say about it?
  - Take the logarithm of likelihood times prior. What does the second term remind you of?

basics:
  seconds: 20
  text: |
    Maximum likelihood, MLE, picks the parameters that make the data most probable. Maximum a posteriori, MAP, picks the mode
    of the posterior, which is proportional to likelihood times prior. A sensible prior acts as a regularizer, and
    [helps when data are scarce](claim:prior-helps). With a flat prior, they're the same.
  points:
    - id: mle
      text: Maximum likelihood picks the parameters that make the data most probable
      also:
        - MLE maximizes the probability of the data given the parameters.
        - Maximum likelihood chooses the settings under which what I saw was most likely to happen.
    - id: map
      text: MAP picks the mode of the posterior, which is proportional to likelihood times prior
      also:
        - MAP maximizes the likelihood multiplied by a prior.
        - MAP picks the most probable value after combining the data with what I believed beforehand.
    - id: agree
      text: With a flat prior, MAP and maximum likelihood are the same
      also:
        - MAP reduces to MLE under a uniform prior.
        - If I favour no value beforehand, the two methods give the same answer.

solid:
  seconds: 50
  text: |
    MLE listens only to the data, so after three heads in three flips it says tails is impossible. MAP's prior pulls the
    estimate towards what was plausible beforehand.

    In log space, the prior is a penalty on the log-likelihood. [A zero-mean Gaussian prior on weights gives L2](claim:ridge)
    regularization, and a Laplace prior gives L1. That typically adds bias to cut variance, so MAP
    [wins on small samples](claim:prior-helps) if the prior's about right, and can lose if it's badly wrong.

    For a fixed, identifiable model, the log-likelihood grows with the data while the prior doesn't, so
    [the two converge](claim:prior-fades), unless the prior rules out the truth. And MAP is still only a point estimate. It
    isn't fully Bayesian, because it discards the uncertainty.
  points:
    - id: penalty
      claim: ridge
      text: A zero-mean Gaussian prior on the weights gives L2 regularization
      also:
        - MAP with a zero-mean Gaussian prior is equivalent to an L2 penalty.
        - Assuming a bell curve around zero for the weights is the same as penalizing their squares.
    - id: trade
      text: A prior typically adds bias to cut variance
      also:
        - MAP typically trades higher bias for lower variance.
        - A prior usually makes the estimate steadier, at the price of pulling it off the truth.
    - id: converge
      claim: prior-fades
      text: For a fixed, identifiable model, MAP and MLE converge unless the prior rules out the truth
      also:
        - As the data grow, the likelihood dominates a prior that allows the truth, so MAP approaches MLE.
        - With lots of data, a reasonable starting belief stops mattering and the two answers agree.
    - id: point
      text: MAP is still only a point estimate
      also:
        - MAP is not fully Bayesian, because it discards the posterior's uncertainty.
        - MAP gives one best guess, with no sense of how sure it is.

go_deeper:
  junior: |
    Derive heads over flips by setting the log-likelihood's derivative to zero, and say why one works with logs.
  mid: |
    Read a Beta prior as pseudo-counts, or imaginary flips, and derive [ridge regression](claim:ridge) from a Gaussian prior.
  senior: |
    Know that the MLE is invariant to reparameterization and the MAP is not: a prior that is flat in a probability is not flat
    in its logit. The posterior mean, not the mode, minimizes expected squared error.
  staff: |
    With many small groups, such as click rates for new items, learn the prior from the groups together, which is empirical
    Bayes. Keep the whole posterior when the decision involves exploration or risk.

explainer: |
  ## One extra term

  For independent data,

  $$\hat\theta_{\text{MLE}} = \arg\max_\theta \sum_i \log p(x_i \mid \theta)$$

  Bayes' rule makes the posterior proportional to likelihood times prior. The normalizer does not involve $\theta$, so MAP
  maximizes

  $$\sum_i \log p(x_i \mid \theta) + \log p(\theta)$$

  The sum has $n$ terms and the prior has one. That imbalance explains most of how the two methods behave.

  ## A coin

  With $k$ heads in $n$ flips, the MLE is $k/n$. The Beta is the conjugate prior: starting from $\mathrm{Beta}(a, b)$, the
  posterior is $\mathrm{Beta}(a + k, b + n - k)$. With $a$ and $b$ at least 1, its mode is

  $$\hat\theta_{\text{MAP}} = \frac{k + a - 1}{n + a + b - 2}$$

  So $\mathrm{Beta}(6, 6)$ acts like five extra heads and five extra tails, called pseudo-counts. Three heads in three flips
  now gives 8/13, and not 1. One pseudo-count for each outcome is Laplace smoothing, $(k + 1)/(n + 2)$.

  Whether the $\mathrm{Beta}(6, 6)$ prior helps depends on the coin. If its true chance is 0.6,
  [five flips](claim:prior-helps) leave the MLE with a root-mean-square error of 0.22, and MAP with 0.10. If the true chance
  is 0.95, the same prior triples the error. By 1,000 flips the ten imaginary ones [hardly matter](claim:prior-fades). The
  exception is a prior of exactly zero: no likelihood can multiply it back up.

  ## Why a penalty is a prior

  Take linear regression with independent Gaussian noise of variance $\sigma^2$, and give each weight a zero-mean Gaussian
  prior of variance $\tau^2$. Up to a constant and a scale, the negative log posterior is

  $$\|y - Xw\|^2 + \frac{\sigma^2}{\tau^2}\|w\|^2$$

  This is [ridge regression](claim:ridge), with $\lambda = \sigma^2/\tau^2$. Noisier data or a tighter prior both mean a
  stronger penalty. If your loss is a mean and not a sum, the same prior corresponds to a $\lambda$ that falls as $1/n$.

follow_ups:
  - question: Is the maximum likelihood estimate unbiased?
    answer: |
      Not in general. The MLE of a Gaussian's variance divides by n, and comes out too small on average, because the
      deviations are measured from a mean fitted to the same data. Dividing by n minus one, Bessel's correction, fixes that.
      What MLE does offer, under regularity conditions, is consistency and efficiency in large samples.
    points:
      - id: biased
        text: The maximum likelihood estimate is not unbiased in general
        also:
          - The MLE can be biased, as it is for a Gaussian's variance.
          - Maximum likelihood can be off on average, for instance by underestimating the spread.
      - id: consistent
        text: Under regularity conditions, the MLE is consistent in large samples
        also:
          - The MLE is consistent and asymptotically efficient under regularity conditions.
          - For well-behaved models, maximum likelihood homes in on the truth as the data grow.
  - question: What is the difference between a likelihood and a probability?
    answer: |
      It's the same formula read two ways. A probability fixes the parameters and varies the data, and it sums or integrates
      to one. A likelihood fixes the data and varies the parameters, and it needn't sum to one, so it isn't a distribution
      over them.
    points:
      - id: two-readings
        text: A likelihood fixes the data and varies the parameters
        also:
          - The likelihood is a function of the parameters for fixed observed data.
          - With a likelihood, I keep what I saw fixed and try different settings of the model.
      - id: not-normalized
        text: A likelihood need not sum to one
        also:
          - The likelihood is not a probability distribution over the parameters.
          - Adding up the likelihood over all settings does not have to give one.
  - question: What would a fully Bayesian treatment add?
    answer: |
      It keeps the whole posterior and averages predictions over it, which gives the posterior predictive distribution. So
      uncertainty about the parameters shows up in the forecast, and that matters most with little data. The price is an
      integral that's usually intractable, so you approximate it with Markov chain Monte Carlo or variational inference.
    points:
      - id: posterior-predictive
        text: A fully Bayesian treatment averages predictions over the whole posterior
        also:
          - The posterior predictive distribution integrates over parameter uncertainty.
          - I would blend the predictions of all plausible settings, instead of trusting the best one.
      - id: intractable
        text: The Bayesian integral is usually intractable and has to be approximated
        also:
          - The posterior usually has to be approximated by MCMC or variational inference.
          - The exact average is usually too hard to compute, so I need an approximation.

red_flags:
  - id: map-always-better
    text: MAP uses more information than maximum likelihood, so its error can't be larger.
    sound: MAP weights the likelihood by a prior, so it can't pick a value that the prior excludes.
    correction: A prior that is far from the truth can add more error through bias than it removes in variance.
    claim: prior-helps
  - id: any-prior-washes-out
    text: With enough flips, the estimate of a coin's bias ends up at the truth under any prior at all.
    sound: With enough flips, the estimate of a coin's bias ends up at the truth under any Beta prior.
    correction: Values with zero prior probability keep zero posterior probability, however much data favour them.
    claim: prior-fades
  - id: mle-is-most-probable
    text: Maximum likelihood finds the parameters that are most probable, given the data.
    sound: Maximum likelihood finds the parameters that make the data most probable, given the model.
    correction: That is MAP, and it needs a prior. MLE maximizes the probability of the data given the parameters.

claims:
  # Theory: mean squared errors of 0.24 / 5 and (1.2 + 1) / 225, so a ratio of 0.451 between their roots. At 0.95 it is 3.1.
  - id: prior-helps
    text: With five flips and a prior that is roughly right, MAP has less than half of the MLE's error.
    demo: coin-estimates
    chart: errors
    sliders: [rate, prior_weight, flips]
    expect: {metric: error_ratio, between: [0.4, 0.5]}
    control:
      text: Make the coin land heads 95% of the time, far from what the prior expects.
      params: {rate: 0.95}
    predict:
      question: >-
        A coin lands heads 60% of the time. You flip it five times, and use a prior worth ten flips centred on 50%. How does
        MAP's root-mean-square error compare with MLE's?
      choices: [About half as large, About equally large, About twice as large]
      answer: About half as large

  # Theory: the gap is 10 x (0.7 - 0.5) / 1010 = 0.00198. Under the ceiling it is 0.7 - 0.5.
  - id: prior-fades
    text: After 1,000 flips, a prior worth ten flips moves the estimate by only 0.002.
    demo: coin-estimates
    params: {flips: 1000, rate: 0.7}
    chart: gap
    sliders: [prior_weight, ceiling, flips]
    expect: {metric: gap, between: [0.0015, 0.0025]}
    control:
      text: Use a prior that is zero above one half, which rules out the truth.
      params: {ceiling: 0.5}
    predict:
      question: >-
        A coin lands heads 70% of the time, and your prior is worth ten flips centred on 50%. How far apart are MAP and MLE
        after 1,000 flips?
      choices: ["0.0002", "0.002", "0.02", "0.1"]
      answer: "0.002"

  - id: ridge
    text: The L2 penalty of ridge regression is equivalent to MAP estimation under a Gaussian prior on the coefficients.
    source: https://scikit-learn.org/stable/modules/linear_model.html

sources:
  - title: scikit-learn, Linear Models (Bayesian regression)
    url: https://scikit-learn.org/stable/modules/linear_model.html
  - title: Dive into Deep Learning, slides on maximum likelihood
    url: https://d2l.smola.org/slides/mxnet/chapter_appendix-mathematics-for-deep-learning/maximum-likelihood.html
