id: ab-testing
question: How would you design an A/B test, and why not stop it as soon as the result is significant?
difficulty: medium
rank: 4
tags: [statistics, A/B testing, experiment design, power, sample size, peeking, sequential testing]
terms:
  - primary metric
  - minimum detectable effect
  - guardrail metrics
  - power
  - sample ratio mismatch
  - peeking
  - sequential test
  - winner's curse
related: [p-values, confidence-intervals, correlation-and-independence, sampling-bias]

hints:
  - What has to be decided before the first user is assigned?
  - With no real effect, the p-value wanders as data arrive. What happens if you may stop at its lowest point?
  - How does the sample size depend on the smallest lift that you care about?

basics:
  seconds: 20
  text: |
    Up front, I'd fix one primary metric and a [sample size for the minimum detectable effect](claim:sample-size). I'd
    randomize by user, and run to the planned end. Stopping at the first significant result is peeking, and
    [it inflates false positives](claim:peeking): twenty looks turn five per cent into about twenty-five.
  points:
    - id: plan
      text: The primary metric and the sample size are fixed before the test starts
      also:
        - An A/B test's primary metric and sample size are fixed up front.
        - I decide ahead of time what to measure and how many users I need.
    - id: randomize
      text: An A/B test should be randomized by user
      also:
        - Users are randomly assigned to treatment or control.
        - Chance decides which version each person gets.
    - id: peeking
      claim: peeking
      text: Stopping at the first significant result inflates false positives
      also:
        - Peeking with early stopping raises the false positive rate.
        - Quitting as soon as the result looks good produces too many false wins.

solid:
  seconds: 50
  text: |
    I choose a primary metric, the minimum detectable effect, and guardrail metrics that mustn't get worse. The sample size
    follows from that effect, the variance, the significance level and the power, usually eighty per cent.
    [A smaller effect needs far more users](claim:sample-size): four times as many for half the lift.

    I randomize by user, run whole weeks, and check the split for a sample ratio mismatch. Then I report the lift with a
    confidence interval.

    The significance level assumes one analysis. Stopping at the first significant look selects lucky moments, so
    [false positives climb](claim:peeking). To stop early, I'd plan a sequential test, with
    [stricter thresholds at each look](claim:stricter-looks). And significant wins from underpowered tests tend to
    [overstate the lift](claim:winners-curse). That's the winner's curse.
  points:
    - id: inputs
      text: The sample size follows from the effect, the variance, the significance level and the power
      also:
        - Sample size is set by the minimum detectable effect, the variance, the significance level and the power.
        - How many users I need depends on the size of the change, the noise, and the error rates I accept.
    - id: guardrails
      text: Guardrail metrics are chosen that must not get worse
      also:
        - An A/B test has guardrail metrics alongside its primary metric.
        - I also watch other numbers, to be sure that the change does not harm them.
    - id: checks
      text: The traffic split is checked for a sample ratio mismatch
      also:
        - An A/B test should be checked for a sample ratio mismatch.
        - I make sure that each group got the share of users that I planned.
    - id: sequential
      claim: stricter-looks
      text: A sequential test allows early stopping by using stricter thresholds at each look
      also:
        - Stopping early calls for a planned sequential test with stricter significance thresholds.
        - If I want to be able to stop early, I set a higher bar for each check.
    - id: curse
      claim: winners-curse
      text: Significant wins from underpowered tests tend to overstate the lift
      also:
        - Underpowered tests suffer from the winner's curse, which inflates their significant effects.
        - A win from a test with too few users usually looks bigger than it really is.

go_deeper:
  junior: |
    Explain why random assignment, at the same time, is better than comparing before and after a launch.
  mid: |
    Do the [power calculation](claim:sample-size) in your head, with $16\sigma^2/\delta^2$ users an arm. Analyse by the unit
    that you randomized.
  senior: |
    Cut variance by adjusting for each user's behaviour before the test, as CUPED (controlled experiments using pre-experiment
    data) does. Look for novelty effects, interference between arms, and segments that were chosen after the fact.
  staff: |
    People will look at the dashboard, so make its statistics [valid under monitoring](claim:always-valid). Run A/A tests to
    audit the platform, and keep a long-term holdout, because the sum of the reported wins tends to overstate the true gain.

explainer: |
  ## Sizing the test

  With $n$ users in each arm, the difference of means has a standard error of $\sigma\sqrt{2/n}$. A two-sided 5% test needs
  the estimate to clear 1.96 of those. For it to do so 80% of the time, which is the test's power, the true lift $\delta$ must
  be another 0.84 further out:

  $$n = \frac{2\,(1.96 + 0.84)^2\,\sigma^2}{\delta^2} \approx \frac{16\,\sigma^2}{\delta^2}$$

  For a conversion rate, $\sigma^2 = p(1-p)$. Detecting a move from 10% to 11% takes about 15,000 users an arm. For 10.5%
  [it takes many more](claim:sample-size), about 60,000, and the smaller test would find that lift only three times in ten. In
  code, with each arm's own variance:

  ```python
  import numpy as np

  def users_per_arm(p_a, p_b, z_alpha=1.96, z_power=0.84):
      var = p_a * (1 - p_a) + p_b * (1 - p_b)
      n = (z_alpha + z_power) ** 2 * var / (p_b - p_a) ** 2
      return int(np.ceil(n))

  def z_score(wins_a, n_a, wins_b, n_b):
      p = (wins_a + wins_b) / (n_a + n_b)  # pooled under the null
      se = np.sqrt(p * (1 - p) * (1 / n_a + 1 / n_b))
      return (wins_b / n_b - wins_a / n_a) / se
  ```

  ## What peeking does

  When the arms are identical, the difference between their running totals is a random walk. At any one planned moment it has
  a 5% chance of being past the line. But stopping on significance, known as optional stopping, asks whether it is *ever* past
  the line, and a crossing is never taken back.

  | Equally spaced looks | False positives |
  |---|---|
  | 1 | 5% |
  | 5 | 14% |
  | 10 | 19% |
  | 20 | 25% |

  The looks share most of their data, so the rate grows more slowly than it would for independent tests. Still, with unlimited
  patience it approaches 100%. Looking does no harm by itself; the harm comes from
  [letting what you see decide when to stop](claim:peeking).

  A group sequential design spreads the 5% over the looks, which is called alpha spending. Pocock's boundary uses
  [the same stricter threshold each time](claim:stricter-looks), p < 0.0075 for twenty equally spaced looks. O'Brien and
  Fleming's is much stricter early on, and close to 0.05 at the end. The price is less power at the same maximum size.
  [Always-valid p-values](claim:always-valid) let you stop at any time.

  ## The winner's curse

  With 2,000 users an arm, an estimate must exceed about 1.9 points to be significant. If the true lift is 1 point,
  [every win is an overestimate](claim:winners-curse), and they average 2.4. The estimator is unbiased over all tests, but you
  ship only the lucky ones.

follow_ups:
  - question: You planned a 50/50 split, and got 50.5/49.5 on a million users. Does it matter?
    answer: |
      Yes. That's ten standard errors from even, so it isn't chance. It's a sample ratio mismatch: something is skewing the
      assignment or losing users from one arm, perhaps a crash, a redirect or a bot filter. Those users probably aren't
      random, so I wouldn't trust the result until I'd found the cause.
    points:
      - id: mismatch
        text: The uneven split is a sample ratio mismatch, too large to be chance
        also:
          - The split is about ten standard errors from even, which signals a sample ratio mismatch.
          - With so many users, a gap that big is not luck.
      - id: find-cause
        text: The result should not be trusted until the cause of the mismatch is found
        also:
          - A sample ratio mismatch must be diagnosed before the test's result is trusted.
          - I would find out why the groups are uneven before believing the numbers.
  - question: When does randomizing by user fail?
    answer: |
      When there's interference, so one user's treatment affects another's outcome. In a marketplace, treated buyers can take
      stock from the control group, which exaggerates the lift. In a social product, network effects can spill over and hide
      it. I'd use cluster randomization, by region or community, or a switchback test, which alternates the whole system
      between arms over time.
    points:
      - id: interference
        text: Randomizing by user fails when one user's treatment affects another user's outcome
        also:
          - User-level randomization fails under interference or spillover between users.
          - Splitting by person goes wrong when people in one group affect people in the other.
      - id: clusters
        text: Interference can be handled by randomizing clusters or time periods
        also:
          - Cluster randomization or a switchback test deals with interference.
          - I would assign whole regions, or whole stretches of time, to each version.
  - question: When would you use a bandit instead?
    answer: |
      When earning reward during the test matters more than measuring the effect, and feedback is quick, as with headlines. A
      multi-armed bandit shifts traffic to the leader, so it wastes less on the losers, which is called lower regret. But
      adaptive allocation biases the naive estimates, so for a lasting launch decision I prefer a fixed split.
    points:
      - id: reward
        text: A bandit suits cases where earning reward during the test matters more than measuring the effect
        also:
          - A multi-armed bandit is preferred when reward during the experiment matters more than estimating the effect.
          - A bandit is for when I care more about winning now than about knowing the exact gain.
      - id: adaptive-bias
        text: A bandit's adaptive allocation biases the naive estimates
        also:
          - Adaptive traffic allocation makes naive effect estimates biased.
          - Moving traffic towards the leader distorts the simple averages.

red_flags:
  - id: stop-when-significant
    text: I can check daily and stop once p is below 0.05, and my false positive rate stays at 5%.
    sound: I can check daily and act only on the planned final p-value, and my false positive rate stays at 5%.
    correction: Every look that could end the test is another chance to cross by luck. Twenty equally spaced looks give about 25%.
    claim: peeking
  - id: linear-sample-size
    text: To detect an effect half as large, I need about twice as many users.
    sound: To halve my standard error, I need about four times as many users.
    correction: It takes about four times as many, since noise falls only with the square root of the sample size.
    claim: sample-size
  - id: significant-is-accurate
    text: The test was underpowered but it came out significant, so I'd expect the same lift after launch.
    sound: The test was underpowered but it came out significant, so I'd expect a smaller lift after launch.
    correction: >-
      At low power, an estimate has to exaggerate the effect to reach significance. Expect the lift to shrink on a retest.
    claim: winners-curse

claims:
  # NumPy, 100,000 tests: 0.248 for 20 looks, and 0.049 for the last look alone.
  - id: peeking
    text: With no real effect, stopping at the first of 20 looks with p < 0.05 declares a difference in a quarter of all tests.
    demo: ab-peeking
    runs: 24
    chart: declared
    sliders: [looks, stop_early, threshold]
    expect: {metric: declared, between: [0.21, 0.285]}
    control:
      text: Look just as often, but let only the latest look count, so that luck gets one chance.
      params: {stop_early: false}
    predict:
      question: >-
        Two arms are identical. You check after each of 20 equal batches of users, and stop as soon as p < 0.05. How often do
        you declare a difference?
      choices: [About 5%, About 25%, About 64%]
      answer: About 25%

  # NumPy, 100,000 tests: 0.049.
  - id: stricter-looks
    text: Requiring p < 0.0075 at each of 20 looks brings the overall false positive rate back to 5%.
    demo: ab-peeking
    params: {threshold: 0.0075}
    runs: 24
    chart: declared
    sliders: [threshold, looks, lift]
    expect: {metric: declared, between: [0.032, 0.068]}
    control:
      text: Take 200 looks with the threshold planned for 20, so that luck gets more chances than were paid for.
      params: {looks: 200}
    predict:
      question: >-
        You will take 20 equally spaced looks, and stop at the first significant result. Which threshold, used at each look,
        gives an overall false positive rate of 5%?
      choices: ["0.0025", "0.0075", "0.025"]
      answer: "0.0075"

  # Theory: the lifts are 2.83 and 2.85 standard errors, for powers of 0.81. At 15,000 users the smaller has 1.43, and a
  # power of 0.30. In the control the variances sum to 0.044, not 0.184, so 13,800 users give 80% and 60,000 give 1.00.
  - id: sample-size
    text: Halving the lift from one point to half a point takes the sample size for 80% power from 15,000 an arm to 60,000.
    demo: ab-power
    label: Half a point
    params: {lift: 0.5, users: 60000}
    compare:
      - {label: One point, params: {lift: 1, users: 15000, base_rate: 10}}
    runs: 20
    chart: power
    sliders: [users, lift]
    expect:
      - {metric: power, between: [0.77, 0.85]}
      - {metric: power, arm: One point, between: [0.77, 0.85]}
    control:
      text: Seek the half point from a base rate of 2%, not 10%. With a quarter of the variance, 15,000 users are enough again.
      params: {base_rate: 2}
    predict:
      question: >-
        15,000 users an arm give 80% power for a lift from 10% to 11%. How many give the same power for a lift from 10% to
        10.5%?
      choices: ["About 21,000", "About 30,000", "About 60,000", "About 120,000"]
      answer: "About 60,000"

  # Theory: a normal with mean 1 and deviation 0.97, cut off below 1.9, has a mean of 2.42.
  - id: winners-curse
    text: In a test with 18% power, the significant wins report 2.4 times the true lift on average.
    demo: ab-power
    params: {users: 2000}
    chart: estimates
    sliders: [users, lift]
    expect: {metric: winners_lift, between: [2.25, 2.6]}
    control:
      text: Use enough users to find the lift almost every time, so that winning no longer selects for luck.
      params: {users: 40000}
    predict:
      question: >-
        A change really lifts conversion from 10% to 11%. With 2,000 users an arm and a two-sided 5% test, what lift do the
        significant wins report on average?
      choices: [About 1.0 points, About 1.3 points, About 2.4 points, About 4.8 points]
      answer: About 2.4 points

  - id: always-valid
    text: >-
      Always-valid p-values and confidence intervals remain valid whenever the user decides to stop, and have been used in a
      large commercial testing platform.
    source: https://arxiv.org/abs/1512.04922

sources:
  - title: "Johari, Pekelis and Walsh (2015), Always Valid Inference: Bringing Sequential Analysis to A/B Testing"
    url: https://arxiv.org/abs/1512.04922
