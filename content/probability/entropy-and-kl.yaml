id: entropy-and-kl
question: What are entropy, cross-entropy and KL divergence, and how are they related?
difficulty: medium
rank: 8
tags: [information theory, entropy, cross-entropy, KL divergence, mutual information, compression]
terms:
  - Kullback-Leibler
  - surprise
  - maximum likelihood
  - forward KL
  - reverse KL
  - mode-covering
  - mode-seeking
  - variational inference
related: [cross-entropy-loss, perplexity, autoencoders-and-vaes, knowledge-distillation]

hints:
  - Think of sending messages with short codes for common symbols. What if your idea of common is wrong?
  - One of the three is the sum of the other two.
  - Which distribution does the averaging, and what happens where the other one is nearly zero?

basics:
  seconds: 20
  text: |
    Entropy is a distribution's average surprise: the fewest bits per outcome that a lossless code can average. Cross-entropy
    is the cost with a code built for another distribution. It's entropy plus [an extra cost](claim:extra-bits), the
    Kullback-Leibler divergence. KL is never negative, and [isn't symmetric](claim:asymmetric), so it's not a true distance.
  points:
    - id: entropy
      text: Entropy is a distribution's average surprise
      also:
        - Entropy is the expected surprisal, the lower bound on the average length of a lossless code.
        - Entropy says how unpredictable the outcomes are on average.
    - id: sum
      claim: extra-bits
      text: Cross-entropy is entropy plus the KL divergence
      also:
        - The KL divergence is cross-entropy minus entropy.
        - KL is the extra cost of using a code built for the wrong distribution.
    - id: non-negative
      text: KL divergence is never negative
      also:
        - The Kullback-Leibler divergence is non-negative.
        - KL is always zero or more.
    - id: asymmetry
      claim: asymmetric
      text: KL divergence is not symmetric
      also:
        - The Kullback-Leibler divergence is asymmetric in its two arguments.
        - Swapping the two distributions can change the KL.

solid:
  seconds: 50
  text: |
    An outcome's surprise is minus the log of its probability. Average that under the true distribution p, and you get
    entropy. Average a model q's surprise under p, and you get cross-entropy. [The difference is KL](claim:extra-bits), which
    is zero only when they match.

    The data's entropy doesn't depend on my model, so minimizing cross-entropy is the same as minimizing forward KL, the one
    with the data first. That's maximum likelihood.

    [Direction matters](claim:cover-or-seek) when the model can't fit exactly. Forward KL averages over the data and punishes
    missing any, so it's mode-covering: the model spreads out. Reverse KL averages over the model and punishes mass where
    there's no data, so it's mode-seeking: it tends to settle on one mode. That's the one variational inference uses.
  points:
    - id: surprise
      text: An outcome's surprise is minus the log of its probability
      also:
        - Surprisal is the negative log probability of an outcome.
        - The less likely an outcome is, the bigger its surprise, on a log scale.
    - id: likelihood
      text: Minimizing cross-entropy is the same as minimizing forward KL
      also:
        - Cross-entropy and forward KL have the same minimizer, since the data's entropy is constant.
        - Training a model to lower its cross-entropy lowers its KL from the data by the same amount.
    - id: forward
      claim: cover-or-seek
      text: Forward KL is mode-covering, so the model spreads out over the data
      also:
        - Minimizing forward KL makes the model cover all of the data's modes.
        - With the data first in the KL, the fit stretches to reach every peak.
    - id: reverse
      claim: cover-or-seek
      text: Reverse KL is mode-seeking, so the model tends to settle on one mode
      also:
        - Minimizing reverse KL tends to concentrate the model on a single mode.
        - With the model first in the KL, the fit often picks one peak and ignores the others.

go_deeper:
  junior: |
    Compute the entropy of a fair coin (1 bit) and of a certain outcome (0). Over $K$ outcomes it peaks at $\log K$, for the
    uniform.
  mid: |
    Prove that KL is non-negative with Jensen's inequality, and explain why a loss cannot be expected to fall below the
    labels' own entropy given the input.
  senior: |
    Choose [the direction](claim:cover-or-seek) on purpose. Know that KL is infinite when $q$ is zero where $p$ is not, and
    that differential entropy can be negative.
  staff: |
    Distrust divergences estimated from samples in high dimensions, where rare events dominate. For drift alarms, prefer a
    bounded measure, and set its threshold from periods when nothing changed.

explainer: |
  ## Paying in bits

  An ideal code gives an outcome of probability $q$ a word of $-\log_2 q$ bits. With base 2 the units are bits; with natural
  logs, nats.

  $$H(p) = -\sum_x p(x) \log p(x)$$

  $$H(p, q) = -\sum_x p(x) \log q(x)$$

  $$\mathrm{KL}(p \,\|\, q) = H(p, q) - H(p) = \sum_x p(x) \log \frac{p(x)}{q(x)}$$

  In each one, $p$ decides what happens, and the logarithm decides what it costs. An outcome with $p(x) = 0$ contributes
  nothing, which code has to handle. That KL is never negative is Gibbs' inequality.

  ```python
  import numpy as np

  def cross_entropy(p, q):  # in nats
      seen = p > 0  # 0 log 0 counts as 0
      return -np.sum(p[seen] * np.log(q[seen]))

  def entropy(p):
      return cross_entropy(p, p)

  def kl(p, q):  # infinite if q is 0 where p is not
      return cross_entropy(p, q) - entropy(p)
  ```

  Take eight symbols with chances 1/2, 1/4, 1/8 and so on, the last two being 1/128. Words of 1, 2, 3 and up to 7 bits average
  1.98 bits, which is the entropy. Someone who thinks the symbols are equally likely gives each 3 bits, and
  [wastes the difference](claim:extra-bits), 1.02 a symbol.

  Now swap the roles. The symbols really are equally likely, but the code expects the skewed source. Its long words come up
  often, the average is 4.375 bits, and the waste is 1.375. The same two distributions give
  [a different divergence](claim:asymmetric).

  ## Which mistakes each direction sees

  $$\mathrm{KL}(p \,\|\, q) = \mathbb{E}_{x \sim p}\left[\log \frac{p(x)}{q(x)}\right]$$

  With $p$ as the data, this is the forward direction. It blows up if $q$ is near zero anywhere that data occur, and charges
  only indirectly for mass wasted elsewhere. A Gaussian fitted this way matches the data's mean and variance, even if that
  puts its peak in an empty valley.

  ![One Gaussian fitted to two peaks spans both under forward KL, and sits on one under reverse KL.](diagrams/kl-directions.svg)

  The reverse, $\mathrm{KL}(q \,\|\, p)$, looks only where $q$ goes. Ignoring one of two equal, distant modes costs just
  $\log 2$, while straddling the valley costs more the wider it is. So [when the modes are far apart](claim:cover-or-seek),
  the fit takes one and drops the other. This is why variational approximations tend to understate uncertainty. If $q$ can
  match $p$ exactly, both directions have that same optimum.

follow_ups:
  - question: What is mutual information?
    answer: |
      It's how much knowing one variable reduces the entropy of another, on average: the entropy minus the conditional
      entropy. Equivalently, it's the KL between their joint distribution and the product of the marginals, with the joint
      first. It's symmetric, and zero exactly when they're independent, so it catches non-linear dependence. A decision tree's
      information gain is the same quantity.
    points:
      - id: reduces-entropy
        text: Mutual information is how much knowing one variable reduces the entropy of another
        also:
          - Mutual information is entropy minus conditional entropy.
          - Mutual information measures how much one thing tells me about another.
      - id: zero-if-independent
        text: Mutual information is zero exactly when the variables are independent
        also:
          - Mutual information vanishes if and only if the variables are independent.
          - Any kind of dependence, even a curved one, makes the mutual information positive.
  - question: What would you use if you needed a symmetric measure?
    answer: |
      Jensen-Shannon divergence, which averages each distribution's KL to their mixture. It's always finite, and its square
      root is a metric. But it saturates when the two don't overlap. If I care how far apart they are in that case, I'd use
      the Wasserstein distance.
    points:
      - id: jensen-shannon
        text: Jensen-Shannon divergence is a symmetric measure that averages each distribution's KL to their mixture
        also:
          - The Jensen-Shannon divergence is a symmetric alternative to KL.
          - I would compare each distribution with a blend of the two, and average the results.
      - id: wasserstein
        text: The Wasserstein distance measures how far apart distributions are when they do not overlap
        also:
          - For distributions with disjoint supports, the Wasserstein distance is more informative than Jensen-Shannon.
          - When the two do not overlap, I would measure how far the mass has to be moved.
  - question: With one-hot labels, how do cross-entropy and KL differ as losses?
    answer: |
      They don't differ. A one-hot target has zero entropy, so both are minus the log probability of the right class. With
      fixed soft targets they differ by the target's entropy, which is a constant, so the gradients are still identical.
    points:
      - id: same-loss
        text: With one-hot labels, cross-entropy and KL are equal, because the target has zero entropy
        also:
          - A one-hot target's entropy is zero, so both losses are the negative log probability of the true class.
          - When each label names a single class, the two losses are the same number.
      - id: soft-targets
        text: With fixed soft targets, cross-entropy and KL still have identical gradients
        also:
          - For fixed soft labels, cross-entropy and KL differ only by a constant.
          - Even with fixed soft labels, both losses train the model in the same way.

red_flags:
  - id: kl-is-distance
    text: KL is the distance between two distributions, so the order of its arguments doesn't matter.
    sound: KL isn't a true distance between two distributions, and the order of its arguments matters.
    correction: >-
      Swapping them generally changes the value, and can change the best fit completely. KL also breaks the triangle
      inequality.
    claim: asymmetric
  - id: cross-entropy-reaches-zero
    text: A confident enough model can push its expected cross-entropy below the true distribution's entropy.
    sound: A confidently wrong model can push its expected cross-entropy far above the true distribution's entropy.
    correction: >-
      The gap between the two is a KL divergence, which is never negative. Rare outcomes cost more than the common ones save.
    claim: extra-bits
  - id: mle-seeks-modes
    text: When the model is too simple, maximum likelihood tends to fit the biggest mode and ignore the rest.
    sound: When the model is too simple, maximum likelihood tends to spread its mass over the modes.
    correction: It minimizes forward KL, which heavily penalizes ignoring any data. Dropping modes is typical of reverse KL.
    claim: cover-or-seek

claims:
  # Theory: the entropy is 127 / 64 = 1.984 bits, and a uniform code takes 3, so KL is 1.016.
  # The control's code still has 3 bits a word, against a KL of 0.716, which is a ratio of 1.42.
  - id: extra-bits
    text: >-
      The right code costs the entropy, 1.98 bits a symbol here, and a code for the wrong distribution adds the KL divergence,
      1.02.
    demo: code-lengths
    runs: 24
    chart: bits
    sliders: [model_skew, source_skew]
    expect:
      - {metric: extra_bits, between: [0.95, 1.08]}
      - {metric: own_bits, between: [1.92, 2.05]}
      - {metric: extra_over_kl, between: [0.93, 1.07]}
    control:
      text: >-
        Give the model chances that are not powers of two. Words of whole bits cannot match them, so the waste is not the KL.
      params: {model_skew: 0.15}
    predict:
      question: >-
        Eight symbols have chances 1/2, 1/4, 1/8 and so on, the last two being 1/128. How many bits a symbol does a fixed
        3-bit code waste, compared with the best code?
      choices: [About 0, About 1, About 2]
      answer: About 1

  # Theory: the skewed code's lengths average 35 / 8 under a uniform source, against an entropy of 3. The other way round is 1.016.
  # In the control, both directions give 4.52.
  # The claim's ratio is 1.354.
  - id: asymmetric
    text: Swapping the source and the model changes the divergence, from 1.02 bits to 1.375.
    demo: code-lengths
    label: Swapped
    params: {swap: true}
    compare:
      - {label: Original, params: {swap: false}}
    runs: 24
    chart: bits
    sliders: [source_skew, model_skew]
    expect:
      - {metric: extra_bits, over: Original, between: [1.25, 1.46]}
    control:
      text: Make the two distributions mirror images. They still differ, but swapping them only renames the symbols.
      params: {model_skew: 1, mirror: true}
    predict:
      question: >-
        Eight symbols have chances 1/2, 1/4, 1/8 and so on, the last two being 1/128. A uniform code wastes 1.02 bits a symbol
        on them. How much does their own best code waste on uniform symbols?
      choices: [0.62 bits, 1.02 bits, 1.38 bits, 2.41 bits]
      answer: 1.38 bits

  # Theory: forward KL matches the variance, 1 + 4^2, so a deviation of 4.12. SciPy's reverse fit has a deviation of 1
  # at an offset of 4.
  - id: cover-or-seek
    text: Fitted to two distant peaks, a Gaussian spans both under forward KL, and sits on one under reverse KL.
    demo: kl-direction
    runs: 16
    chart: fits
    sliders: [offset]
    expect:
      - {metric: forward_width, between: [3.9, 4.35]}
      - {metric: reverse_width, between: [0.8, 1.2]}
      - {metric: reverse_offset, between: [3.7, 4.3]}
    control:
      text: Move the peaks to −2 and 2. The valley is now cheap to straddle, so reverse KL spans both as well.
      params: {offset: 2}
    predict:
      question: >-
        A distribution p is an equal mixture of two Gaussians at −4 and 4, each with a standard deviation of 1. Which Gaussian
        q minimizes KL(q || p)?
      choices: [A narrow one on a peak, A wide one on a peak, A narrow one in the middle, A wide one in the middle]
      answer: A narrow one on a peak

sources:
  - title: SciPy, stats.entropy
    url: https://docs.scipy.org/doc/scipy-1.11.0/reference/generated/scipy.stats.entropy.html
