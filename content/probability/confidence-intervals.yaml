id: confidence-intervals
question: What does a 95% confidence interval mean, and how would you build one?
difficulty: medium
rank: 11
tags: [statistics, confidence interval, standard error, coverage, bootstrap, credible interval]
terms: [coverage, standard error, frequentist, Bayesian, credible interval, critical value, percentile bootstrap]
related: [p-values, central-limit-theorem, llm-evaluation, cross-validation]

hints:
  - If you ran the study again, which would change, the true value or the interval?
  - The 95% is a success rate. Of what?

basics:
  seconds: 20
  text: |
    It comes from a procedure that captures the true value in 95 per cent of repeated samples. That's its
    [coverage](claim:coverage). The true value is fixed; it's the interval that's random. For the mean of a large, independent
    sample, I take the estimate plus or minus about two standard errors.
  points:
    - id: procedure
      claim: coverage
      text: The procedure captures the true value in 95 per cent of repeated samples
      also:
        - A 95% confidence interval has 95% coverage over repeated sampling.
        - If I redid the study many times, about nineteen in twenty intervals would hold the real value.
    - id: fixed
      text: The true value is fixed, and the interval is random
      also:
        - The parameter is a fixed constant, while the interval varies from sample to sample.
        - The real answer stays put, and the interval moves with each new sample.
    - id: recipe
      claim: coverage
      text: For a large sample's mean, the interval is the estimate plus or minus about two standard errors
      also:
        - A large-sample 95% interval is the sample mean plus or minus about 1.96 standard errors.
        - With plenty of data, I go about two standard errors either side of the average.

solid:
  seconds: 50
  text: |
    It's a frequentist statement: [over many repeats of the study](claim:coverage), 95 per cent of the intervals would contain
    the true value. Each one either does or doesn't. A probability for this one needs a prior, and a Bayesian
    credible interval.

    With independent rows, a mean's standard error is the sample standard deviation [over root n](claim:root-n). I multiply
    it by a t critical value, which is near 1.96 for large samples, and bigger for small ones. For an awkward statistic, I'd
    use a percentile bootstrap.

    It describes uncertainty about the mean, not the spread of the data, and not
    [where a replication will land](claim:replication). And it covers only sampling noise. If rows are positively correlated,
    say several from each user, the usual interval is [too narrow](claim:coverage).
  points:
    - id: credible
      text: A probability for one particular interval needs a prior and a Bayesian credible interval
      also:
        - A Bayesian credible interval, unlike a confidence interval, gives a probability for one particular interval.
        - To say how likely the truth is to be in this very range, I need a prior belief.
    - id: standard-error
      claim: root-n
      text: For independent rows, a mean's standard error is the sample standard deviation over root n
      also:
        - The standard error of the mean is the standard deviation divided by the square root of the sample size.
        - The average's uncertainty is the data's spread divided by the square root of the number of points.
    - id: not-prediction
      text: A confidence interval for the mean does not describe the spread of the data
      also:
        - A confidence interval describes uncertainty about the mean, and not the variability of the observations.
        - The interval is about the average, and not about where individual values fall.
    - id: independence
      claim: coverage
      text: Positively correlated observations make the usual interval too narrow
      also:
        - The usual confidence interval undercovers when rows are positively correlated.
        - Treating many similar rows from one user as separate evidence makes me look surer than I should be.

go_deeper:
  junior: |
    Tell a standard deviation from a standard error, and say what widens an interval: less data, more noise, or a higher
    level.
  mid: |
    Use the duality with tests: the 95% interval holds the values that the matching test would not reject at 0.05. For
    proportions near 0 or 1, use a Wilson interval.
  senior: |
    Resample the independent unit, such as the user or the document. To compare two models, build an interval for their paired
    difference on the same examples.
  staff: |
    Say which randomness the interval includes: test examples, training seeds, raters or time. Check
    [coverage](claim:coverage) by simulation before a platform prints error bars for everyone.

explainer: |
  ## Turning a statement around

  For $n$ independent normal observations, the quantity

  $$t = \frac{\bar x - \mu}{s/\sqrt{n}}$$

  has a Student's $t$ distribution with $n - 1$ degrees of freedom, whatever the true mean $\mu$ is. So there is a critical
  value $t^*$ that $|t|$ stays under in 95% of samples. Rearranged, the same event says that $\mu$ lies within

  $$\bar x \pm t^* \frac{s}{\sqrt{n}}$$

  Everything random in that expression belongs to the sample. Draw many samples, and
  [the intervals jump about while $\mu$ stays put](claim:coverage); about one in twenty misses. You cannot tell from the
  sample whether yours is one of them.

  The half-width is the margin of error. The critical value is 2.78 for five observations, 2.05 for thirty, and tends to 1.96.
  It is larger for small samples because $s$ is itself a noisy estimate. For other populations with finite variance, the
  central limit theorem makes the interval approximately right in large samples.

  ## When there is no formula

  The bootstrap treats the sample as the population. Resample it with replacement, at the same size, and see how much the
  statistic moves. The percentile interval is the middle 95% of the results. Its coverage is approximate, and often too low in
  small samples.

  ```python
  import numpy as np

  def bootstrap_ci(x, stat, level=0.95, draws=2000, seed=0):
      rng = np.random.default_rng(seed)
      n = len(x)
      stats = [stat(x[rng.integers(n, size=n)])  # with repeats
               for _ in range(draws)]
      tail = (1 - level) / 2
      return np.quantile(stats, [tail, 1 - tail])
  ```

  ## Precision is expensive

  The width [falls as $1/\sqrt{n}$](claim:root-n), so one more decimal place costs a hundred times the data. That rate needs
  every observation to bring new information. If all pairs have a correlation $\rho$, the mean's variance is

  $$\frac{\sigma^2}{n}\big(1 + (n-1)\rho\big)$$

  With 30 observations and $\rho = 0.1$, this is nearly four times what the usual formula assumes, and coverage drops to about
  two in three.

  ## Three different ranges

  A confidence interval is for the true mean, and shrinks towards a point. A prediction interval is for a new observation, and
  settles at the width that holds 95% of the population. A replication's mean has its own error as well as yours, so the gap
  between the two estimates has a standard deviation of $\sqrt{2}$ standard errors, if it is the same size. Your 95% interval
  [catches it less often](claim:replication) than it catches the truth: on average, about five times in six.

follow_ups:
  - question: A model gets 90% accuracy on 1,000 test examples. How sure is that figure?
    answer: |
      The standard error is the square root of 0.9 times 0.1 over a thousand, just under one point. So the interval is roughly
      88 to 92 per cent. That assumes independent examples from the distribution I care about, and leaves out the variation
      between training runs.
    points:
      - id: accuracy-interval
        text: The 95% interval for the accuracy is roughly 88 to 92 per cent
        also:
          - The accuracy has a standard error of about one percentage point.
          - The real accuracy could be about two points higher or lower.
      - id: left-out
        text: The interval leaves out the variation between training runs
        also:
          - A test-set interval does not include variance from training seeds.
          - Training the model again could move the score in a way that this range does not count.
  - question: How does the bootstrap give an interval?
    answer: |
      Resample the data with replacement, at the same size, and recompute the statistic a few thousand times. The simplest
      interval, the percentile bootstrap, is the middle 95 per cent of those values. It's unreliable for tiny samples and for
      extremes like a maximum, and with grouped data I have to resample whole groups.
    points:
      - id: resample
        text: The bootstrap resamples the data with replacement and recomputes the statistic many times
        also:
          - The statistic is recomputed on many resamples drawn with replacement.
          - I keep drawing new data sets from my own data, allowing repeats, and redo the calculation.
      - id: percentile
        text: The percentile interval is the middle 95 per cent of the resampled statistics
        also:
          - The percentile bootstrap takes the 2.5th and 97.5th percentiles of the bootstrap distribution.
          - I sort the results and keep the middle 95 per cent.
  - question: Two 95% intervals overlap. Can the difference still be significant?
    answer: |
      Yes, it can. For independent estimates it's the variances that add, not the standard errors. With equal standard errors,
      a gap of about 2.8 of them is significant, but the intervals overlap until 3.9. So I'd compute an interval for the
      difference itself.
    points:
      - id: overlap
        text: A difference can be significant even when the two intervals overlap
        also:
          - Overlapping confidence intervals do not rule out a significant difference.
          - Two error bars can overlap while the gap between the results is still significant.
      - id: difference
        text: The right check is an interval for the difference itself
        also:
          - A confidence interval should be computed for the difference between the estimates.
          - I would put error bars on the gap itself.

red_flags:
  - id: contains-the-data
    text: About 95% of my data points fall inside the 95% confidence interval for the mean.
    sound: Most of my data points can fall outside the 95% confidence interval for the mean.
    correction: It locates the mean, and shrinks as data accumulate. The observations stay as spread out as ever.
    claim: root-n
  - id: predicts-replications
    text: If I rerun the study many times, about 95% of the new estimates will land inside my first interval.
    sound: If I rerun the study many times, about 95% of the new intervals will contain the true value.
    correction: >-
      Both estimates are noisy. At the same sample size, the new one lands inside only about five times in six on average.
    claim: replication
  - id: bigger-sample-covers-more
    text: With a bigger sample, an exact 95% interval contains the true value more often.
    sound: With a bigger sample, an exact 95% interval contains the true value equally often.
    correction: Both cover it 95% of the time. The larger sample gives a narrower interval.
  - id: posterior-reading
    text: My confidence interval is 3 to 5, so there's a 95% probability that the true mean is between 3 and 5.
    sound: My confidence interval is 3 to 5, so the matching test at the 5% level rejects a mean of 6.
    correction: >-
      The 95% is the method's success rate over repeated samples. A probability for these particular numbers needs a prior.

claims:
  # Theory: the t interval is exact for independent normal data. SciPy gives 0.665 with a correlation of 0.1.
  - id: coverage
    text: With independent normal data, 95% of the intervals contain the true mean.
    demo: interval-coverage
    runs: 24
    chart: intervals
    sliders: [sample_size, level, shared_noise, population]
    expect: {metric: coverage, between: [0.935, 0.965]}
    control:
      text: Give each study's observations a correlation of 0.1, which the standard error's formula ignores.
      params: {shared_noise: 0.1}
    predict:
      question: Sixty studies each report a valid 95% interval for the same mean. How many would you expect to miss it?
      choices: [About 0, About 3, About 10]
      answer: About 3

  # Theory: -0.5, steepened to -0.51 by the t multiplier's fall from 2.06 to 1.97. A Cauchy sample's deviation grows as sqrt(n).
  - id: root-n
    text: An interval's width shrinks as one over the square root of the sample size.
    demo: interval-coverage
    sweep: {param: sample_size, values: [25, 100, 400]}
    runs: 6
    chart: intervals
    sliders: [population, level]
    expect: {metric: width, of: slope, between: [-0.56, -0.46]}
    control:
      text: Sample a Cauchy population, which has no finite variance.
      params: {population: cauchy}
    predict:
      question: With 25 independent normal observations, an interval for the mean is about 0.8 wide. How wide is it with 400?
      choices: [About 0.05, About 0.2, About 0.4]
      answer: About 0.2

  # Theory: P(|t| < 2.045 / sqrt(2)) with 29 degrees of freedom is 0.841. Against a replication 20 times as large it is 0.945.
  - id: replication
    text: A 95% interval from 30 observations contains the mean of an equally large replication only about 84% of the time.
    demo: interval-coverage
    runs: 16
    chart: coverage
    sliders: [replication_factor, sample_size]
    expect: {metric: capture, between: [0.81, 0.87]}
    control:
      text: Make the replication 20 times as large, so that it has little noise of its own.
      params: {replication_factor: 20}
    predict:
      question: >-
        A study of 30 observations reports a 95% interval, and is then repeated at the same size. On average, how often does
        the new mean land inside that interval?
      choices: [About 68%, About 84%, About 95%]
      answer: About 84%

sources:
  - title: "Greenland and others (2016), Statistical tests, P values, confidence intervals, and power: a guide to misinterpretations"
    url: https://doi.org/10.1007/s10654-016-0149-3
  - title: Dive into Deep Learning, Statistics (constructing confidence intervals)
    url: https://github.com/d2l-ai/d2l-en/blob/08a04a49b092ed5e68d8686fa273c5aa7d940f60/chapter_appendix-mathematics-for-deep-learning/statistics.md
