id: sampling-bias
question: What is selection bias, why doesn't more data fix it, and how would you sample to avoid it?
difficulty: medium
rank: 9
tags: [statistics, sampling, selection bias, stratified sampling, survivorship bias, reweighting]
terms:
  - non-response
  - survivorship bias
  - simple random sample
  - stratified sampling
  - cluster sampling
  - inverse propensity weighting
  - missing at random
  - positivity
related: [distribution-shift, confidence-intervals, correlation-and-independence, outliers-and-missing-values]

hints:
  - Who answers a satisfaction survey, and who never sees it?
  - Split the error into two parts. Which of them shrinks with the sample size?

basics:
  seconds: 20
  text: |
    Selection bias is when getting into the sample is related to what you're measuring, like surveying only keen users. More
    data collected the same way shrinks the variance, but [not the bias](claim:size-does-not-help). To limit it, I'd sample at
    random from the target population, and [reweight for known imbalances](claim:reweight).
  points:
    - id: definition
      text: Selection bias arises when getting into the sample is related to what is being measured
      also:
        - Selection bias occurs when inclusion in the sample is correlated with the outcome.
        - The people who end up in my data differ from the rest in the very thing that I care about.
    - id: size
      claim: size-does-not-help
      text: More data collected the same way shrinks the variance but not the bias
      also:
        - A larger sample reduces random error and leaves systematic error.
        - Collecting more of the same just makes me surer of the wrong answer.
    - id: remedy
      text: Sampling at random from the target population guards against selection bias
      also:
        - A random sample of the target population protects against selection bias.
        - I let chance pick who is included, from everyone that I care about.

solid:
  seconds: 50
  text: |
    It's a systematic gap between sample and population, caused by how examples got in. Non-response and survivorship bias are
    examples. More data just [converges on the wrong answer](claim:size-does-not-help).

    The cure is to control the selection. A simple random sample gives everyone the same chance. Stratified sampling draws
    from each group separately, and with proportional shares it [lowers variance](claim:stratify) when group means differ.
    Cluster sampling draws whole groups, like schools; it's cheaper, but usually noisier.

    If I'm stuck with the data, I use inverse propensity weighting: each example counts as one over its chance of inclusion.
    With estimated weights, [that can remove the bias](claim:reweight) if selection depends only on variables I've recorded,
    called missing at random. It also needs positivity: everyone had some chance of appearing.
  points:
    - id: examples
      text: Non-response and survivorship bias are examples of selection bias
      also:
        - Selection bias includes mechanisms such as non-response or survivorship.
        - Hearing only from those who replied, or who lasted, skews a sample.
    - id: stratified
      claim: stratify
      text: Proportional stratified sampling lowers variance when the group means differ
      also:
        - Stratified sampling with proportional allocation removes the variance between strata.
        - Taking each group's fair share gives a steadier estimate when the groups differ.
    - id: weights
      claim: reweight
      text: Inverse propensity weighting counts each example as one over its chance of inclusion
      also:
        - Each example is weighted by the inverse of its inclusion probability.
        - People who were unlikely to be picked are counted more heavily.
    - id: limits
      claim: reweight
      text: Estimated weights can remove the bias if selection depends only on recorded variables
      also:
        - Reweighting assumes that the data are missing at random, given the observed variables.
        - Weighting can work when what I know about people explains who got into the sample.

go_deeper:
  junior: |
    Tell simple random, stratified, cluster and convenience samples apart, and spot survivorship bias in a story.
  mid: |
    Compare the sample's make-up with known totals, and [reweight](claim:reweight). Sample whole users if rows from one user
    are related.
  senior: |
    Watch for feedback loops, in which a model decides which labels get collected. Large weights inflate variance, so check
    the effective sample size, $(\sum w)^2 / \sum w^2$.
  staff: |
    Pay for a small stream of randomized data, and log every selection probability when the decision is made. That gives all
    later models something unbiased to be judged on.

explainer: |
  ## An error that does not average out

  Let $s$ be a person's chance of ending up in the sample, and $y$ the thing measured. As the sample grows, its average
  approaches

  $$\frac{\mathbb{E}[s\,y]}{\mathbb{E}[s]} = \mathbb{E}[y] + \frac{\mathrm{Cov}(s, y)}{\mathbb{E}[s]}$$

  The second term is the bias, and the sample size is nowhere in it. Simple random sampling works because it makes $s$
  constant, and the covariance zero.

  In our toy population a fifth of the users are heavy users, who score 2 points higher. If they are four times as likely to
  reply, they make up half of the replies, and the average [stays too high](claim:size-does-not-help), by 0.6. A random sample
  of just ten people typically does better than any number of those volunteers.

  This happens at scale. In May 2021 a survey with about 250,000 responses a week
  [overestimated US vaccine uptake by 17 percentage points](claim:big-surveys), while a carefully run panel with about 1,000 a
  week was reliable.

  ## Undoing it

  Weight each reply by $1/s$, and every person's expected contribution is equal again. This is inverse propensity weighting,
  and it needs positivity, $s > 0$ for everyone:

  $$\hat\mu = \frac{\sum_i y_i / s_i}{\sum_i 1 / s_i}$$

  In practice you estimate $s$ from recorded traits, or scale each group to its known share, which is post-stratification.
  [That removes the bias](claim:reweight) if, within each group, those who reply resemble those who do not: the rest are
  missing at random. When happier people reply more in every group, the data are missing not at random. The weighted answer is
  still wrong, and nothing in the replies alone will show it.

  ## Doing better than a lottery

  A simple random sample is unbiased, but by luck may hold too many heavy users. Total variance splits in two:

  $$\sigma^2 = \sigma^2_{\text{within}} + \sigma^2_{\text{between}}$$

  Sampling each group in proportion to its size removes the second part. Here the variance goes from $1.64/n$ to $1/n$, so
  [the standard error falls](claim:stratify), by 22%. Groups with the same mean bring no gain.

  ## A lottery on a stream

  Keeping the first $k$ rows of a log selects by time. Reservoir sampling draws a simple random sample in one pass, without
  knowing the length in advance.

  ```python
  import numpy as np

  def reservoir_sample(stream, k, rng):
      kept = []
      for i, item in enumerate(stream):
          if i < k:
              kept.append(item)
          else:
              j = rng.integers(i + 1)  # 0 to i, inclusive
              if j < k:  # with probability k / (i + 1)
                  kept[j] = item
      return kept
  ```

follow_ups:
  - question: You train a model to predict loan defaults, using only loans that were approved. What goes wrong?
    answer: |
      I never see outcomes for rejected applicants, but the model will be asked about them, so it has to extrapolate. Its test
      set has the same blind spot. Lenders call this the reject inference problem. Reweighting can't help where the chance of
      approval was zero, which violates positivity. If it's acceptable, I'd approve a small random share below the cut-off.
    points:
      - id: rejected
        text: The model must extrapolate to rejected applicants, whose outcomes are never seen
        also:
          - Labels are missing for rejected applicants, which is the reject inference problem.
          - I never learn whether the people we turned down would have paid, yet the model has to judge them.
      - id: random-approvals
        text: One remedy is to approve a small random share of applicants below the cut-off
        also:
          - A small randomized sample of approvals below the cut-off addresses the selection bias.
          - I would lend to a few randomly chosen people that we would normally turn down.
  - question: How do you draw a uniform sample of k items from a stream of unknown length?
    answer: |
      With reservoir sampling. Keep the first k. After that, counting from one, accept item number i with probability k over
      i, and let it replace a random one of those kept. At every point, each item seen so far has the same chance of being in
      the sample.
    points:
      - id: accept
        text: After keeping the first k items, reservoir sampling accepts item i with probability k over i
        also:
          - Reservoir sampling admits the i-th item with probability k divided by i.
          - Each new item gets in with a chance of k out of the number seen so far.
      - id: replace
        text: An accepted item replaces a random one of the items kept
        also:
          - Each accepted item evicts a uniformly chosen element of the reservoir.
          - To make room for a new item, I throw out one of the old ones at random.
  - question: Is it wrong to oversample a small group on purpose?
    answer: |
      No, oversampling is often the right design, since it gives a usable estimate for that group. The difference from
      selection bias is that I know the sampling probabilities. I just have to weight by their inverse whenever I report a
      figure for the whole population.
    claim: reweight
    points:
      - id: oversampling-fine
        text: Oversampling a small group is often right, since that gives a usable estimate for the group
        also:
          - Deliberate oversampling is a valid design for estimating a small stratum.
          - Taking extra people from a small group is fine, and lets me say something about them.
      - id: weight-back
        text: A figure for the whole population must be weighted by the inverse sampling probabilities
        also:
          - Population estimates from an oversampled design need inverse probability weights.
          - For an overall number, I scale the oversampled group back down to its real share.

red_flags:
  - id: big-is-representative
    text: With a million volunteer responses, the selection bias should mostly average out.
    sound: With a million volunteer responses, the random noise should mostly average out.
    correction: Size reduces random error only. A biased process converges on a biased answer.
    claim: size-does-not-help
  - id: weights-fix-everything
    text: I reweighted the sample to match the population's demographics, so no selection bias is left.
    sound: I reweighted the sample to match the population's age groups, so its age mix is no longer off.
    correction: It removes the part that those variables explain. Selection on the outcome within each group remains.
    claim: reweight
  - id: stratified-equal
    text: Stratified sampling means that I take the same number of people from every group.
    sound: Stratified sampling means that I take a separate random sample from every group.
    correction: >-
      It means sampling each group separately, often in proportion to its size. Any other allocation needs weights for an
      overall estimate.

claims:
  # Theory: heavy users give half of the replies, so the bias is 2 x (0.5 - 0.2) = 0.6. With no gap the error is sqrt(1 /
  # 2000) = 0.022.
  - id: size-does-not-help
    text: When keen users are likelier to reply, the volunteers' error stays at 0.6 while a random sample's keeps falling.
    demo: biased-survey
    chart: errors
    sliders: [heavy_eagerness, replies]
    expect: {metric: volunteer_error, between: [0.55, 0.65]}
    control:
      text: Give heavy users the same scores as the rest. They still over-reply, but replying is unrelated to the score.
      params: {gap: 0}
    predict:
      question: >-
        Heavy users are happier, and four times as likely to answer a survey. With 20 replies, the average score's typical
        error is about 0.7. What is it with 2,000?
      choices: [About 0.007, About 0.07, About 0.6, About 1.4]
      answer: About 0.6

  # Theory: the variance is (0.2^2 + 0.8^2) / 1000, an error of 0.026. The control adds a bias of sqrt(2 / pi) / 2 = 0.4.
  - id: reweight
    text: Weighting each group by its true share removes the bias, if replying depends only on the group.
    demo: biased-survey
    chart: errors
    sliders: [happy_eagerness, heavy_eagerness]
    expect: {metric: reweighted_error, below: 0.05}
    control:
      text: Also make the happier people within each group three times as likely to reply, which group weights cannot see.
      params: {happy_eagerness: 3}
    predict:
      question: >-
        Heavy users over-reply, and nothing else affects who replies. The raw error is 0.6. What is it after weighting 2,000
        replies by each group's true share?
      choices: [About 0.03, About 0.3, About 0.6]
      answer: About 0.03

  # Theory: sqrt(1 / 1.64) = 0.78. With no gap it is 1.
  - id: stratify
    text: Sampling each group in proportion cuts the error by the part that comes from differences between groups.
    demo: biased-survey
    params: {replies: 200}
    runs: 64
    chart: designs
    sliders: [gap]
    expect: {metric: stratified_ratio, between: [0.68, 0.88]}
    control:
      text: Give both groups the same mean, so that a lopsided mix of them costs nothing.
      params: {gap: 0}
    predict:
      question: >-
        Differences between two groups make up 39% of a score's variance. How does a proportionally stratified sample's
        standard error compare with a simple random one's?
      choices: [About a fifth larger, About a fifth smaller, About two fifths smaller, About four fifths smaller]
      answer: About a fifth smaller

  - id: big-surveys
    text: >-
      A survey with about 250,000 responses a week overestimated US COVID-19 vaccine uptake by 17 percentage points in May
      2021, while a panel with about 1,000 a week gave reliable estimates.
    source: https://www.nature.com/articles/s41586-021-04198-4

sources:
  - title: Bradley and others (2021), Unrepresentative big surveys significantly overestimated US vaccine uptake
    url: https://www.nature.com/articles/s41586-021-04198-4
