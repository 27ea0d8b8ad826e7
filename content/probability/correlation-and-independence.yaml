id: correlation-and-independence
question: How do covariance, correlation and independence differ? If two variables are uncorrelated, are they independent?
difficulty: easy
rank: 10
tags: [statistics, covariance, correlation, independence, causation, confounding, Pearson]
terms: [Pearson correlation, linear, standard deviations, joint distribution, jointly Gaussian, mutual information, confounder]
related: [feature-selection, ab-testing, naive-bayes, norms-and-cosine]

hints:
  - Which of them changes when you switch from metres to centimetres?
  - Find a curve whose best straight line is flat.

basics:
  seconds: 20
  text: |
    Covariance measures how two variables move together linearly, and Pearson correlation rescales it to between minus one and
    one. Independence is stronger: one tells you nothing about the other. So uncorrelated doesn't mean independent. For x
    uniform around zero, [x and x squared](claim:parabola) are uncorrelated, yet x determines its square.
  points:
    - id: scaled
      text: Correlation is covariance rescaled to lie between minus one and one
      also:
        - Pearson correlation is a normalized covariance.
        - Correlation is covariance with the units taken out.
    - id: one-way
      claim: parabola
      text: Uncorrelated variables are not necessarily independent
      also:
        - Zero correlation does not imply independence.
        - Two things can have no correlation and still depend on each other.
    - id: example
      claim: parabola
      text: For x uniform around zero, x and x squared are uncorrelated but dependent
      also:
        - A variable centred symmetrically on zero can be uncorrelated with its own square.
        - A symmetric U shape has no correlation, although one value fixes the other.

solid:
  seconds: 50
  text: |
    Covariance is the average product of deviations from the means. Its size depends on the units, so we divide by both
    standard deviations to get correlation. That measures only the linear relationship.

    Independence means the joint distribution factorizes into the marginals, so there's no relationship of any shape. With
    finite variances that implies zero correlation, but not the reverse. On [a symmetric parabola](claim:parabola), the
    falling half cancels the rising half. The important exception is jointly Gaussian variables, where uncorrelated does mean
    independent.

    So I wouldn't drop a feature just for low correlation; I'd plot it, or try mutual information. And correlation doesn't
    show causation. A confounder, meaning [a common cause](claim:confounder), can correlate two variables when neither affects
    the other.
  points:
    - id: linear
      claim: parabola
      text: Correlation measures only the linear relationship
      also:
        - Pearson correlation captures only linear dependence.
        - Correlation picks up only straight-line trends.
    - id: factorizes
      text: Independence means that the joint distribution factorizes into the marginals
      also:
        - For independent variables, the joint distribution is the product of the marginal distributions.
        - Independence means that the chance of any two outcomes together is their separate chances multiplied.
    - id: gaussian
      text: For jointly Gaussian variables, uncorrelated does mean independent
      also:
        - Zero correlation implies independence for a multivariate normal distribution.
        - If two variables follow one joint bell curve, having no correlation makes them independent.
    - id: causation
      claim: confounder
      text: A confounder can correlate two variables when neither affects the other
      also:
        - A common cause can produce correlation without causation.
        - Two things can move together just because a third thing drives both.

go_deeper:
  junior: |
    Write both formulas, and sketch clouds with correlations of 0, 0.5 and −0.9. A steeper line does not mean a higher
    correlation.
  mid: |
    Prove the [parabola example](claim:parabola), and know that one outlier can create or destroy a Pearson correlation.
  senior: |
    Separate independence from conditional independence. Conditioning on a common cause can remove a dependence, and
    conditioning on a common effect, a collider, can create one.
  staff: |
    Ask whether the number will be used to predict or to intervene. A [confounded feature](claim:confounder) can forecast well
    and still be a useless lever, so require an experiment before it becomes a team's target.

explainer: |
  ## What the number measures

  $$\mathrm{Cov}(X, Y) = \mathbb{E}[XY] - \mathbb{E}[X]\,\mathbb{E}[Y]$$

  $$\rho = \frac{\mathrm{Cov}(X, Y)}{\sigma_X \sigma_Y}$$

  Shifting either variable, or scaling it by a positive number, leaves $\rho$ alone. Its square is the share of $Y$'s variance
  that the best straight line in $X$ explains. It is not that line's slope, which is $\rho\,\sigma_Y/\sigma_X$.

  ## One equation against infinitely many

  Zero correlation is a single condition: the expectation of $XY$ factorizes. Independence, $p(x, y) = p(x)\,p(y)$, is
  equivalent to

  $$\mathbb{E}[f(X)\,g(Y)] = \mathbb{E}[f(X)]\,\mathbb{E}[g(Y)]$$

  for all bounded functions $f$ and $g$. With finite variances, independence gives zero correlation. The converse has no
  reason to hold.

  Let $X$ be uniform on $[-1, 1]$ and $Y = X^2$. Then $\mathbb{E}[XY] = \mathbb{E}[X^3] = 0$ and $\mathbb{E}[X] = 0$, so the
  covariance is zero. With a little noise added, the sample correlation is still about zero, while knowing $X$
  [removes 96% of the variance](claim:parabola) of $Y$. Move $X$ to $[0, 2]$, and the very same law gives a correlation of
  0.97. The number depends on where you sampled, as well as on the relationship.

  A joint Gaussian is fixed by its means and covariances, so there the single condition is enough. It is not enough for each
  variable to be Gaussian by itself. Take a standard normal $X$ and flip its sign at random to get $Y$: both are normal, they
  are uncorrelated, and $|Y| = |X|$ always.

  ## Dependence is not influence

  Suppose that enthusiastic users both try a feature and spend more, and the feature itself does nothing. In our toy, use and
  spending correlate at 0.8. Enthusiasm is a confounder. [Hand out the feature by lottery](claim:confounder), which cuts its
  link with enthusiasm, and the correlation disappears. Had the feature raised spending, some correlation would have survived.

  ![Enthusiasm drives both use and spending, and a lottery cuts its arrow into use.](diagrams/confounder.svg)

follow_ups:
  - question: When would you use Spearman's correlation instead of Pearson's?
    answer: |
      When the relationship is monotonic but curved, the data are ordinal, or there are outliers. Spearman's is just Pearson's
      on the ranks, so any strictly increasing transformation leaves it unchanged. It still misses a symmetric U shape,
      though.
    points:
      - id: ranks
        text: Spearman's correlation is Pearson's correlation on the ranks
        also:
          - Spearman's is a rank correlation.
          - Spearman's uses the order of the values instead of the values themselves.
      - id: monotonic
        text: Spearman's correlation suits relationships that are monotonic but curved
        also:
          - Spearman's correlation is preferred for non-linear monotonic relationships.
          - Spearman's is for when one thing keeps rising with the other, but not in a straight line.
  - question: What is the variance of a sum of two variables?
    answer: |
      It's the sum of the two variances, plus twice the covariance. So variances simply add when the variables are
      uncorrelated; you don't need full independence. It's also why averaging models with positively correlated errors helps
      less than averaging uncorrelated ones.
    points:
      - id: sum-variance
        text: The variance of a sum is the two variances plus twice the covariance
        also:
          - The variance of X plus Y is the variance of X, plus that of Y, plus two times their covariance.
          - I add both variances, and then add the covariance twice.
      - id: uncorrelated-enough
        text: Variances add when the variables are uncorrelated, even without independence
        also:
          - Zero covariance is enough for variances to be additive.
          - If two things have no correlation, I can just add their variances.
  - question: What is Simpson's paradox?
    answer: |
      A trend that holds within every group reverses when you pool them. A treatment can be better for both mild and severe
      cases, and look worse overall because it's mostly given to the severe ones. Whether to pool depends on the causal story:
      here severity came first, so I'd compare within groups.
    points:
      - id: reversal
        text: In Simpson's paradox, a trend within every group reverses when the groups are pooled
        also:
          - Simpson's paradox is the reversal of an association when subgroups are aggregated.
          - Something can look better in each group, and worse when they are all put together.
      - id: causal-story
        text: Whether to pool the groups depends on the causal story
        also:
          - The causal structure decides between the pooled and the stratified comparison.
          - Which comparison to trust depends on what causes what.
  - question: You can't run an experiment. How would you estimate a causal effect?
    answer: |
      I'd adjust for confounders, by regression or propensity scores, which assumes I've measured them all. For the total
      effect, I wouldn't adjust for anything the treatment itself affects. Or I'd look for a natural experiment: a cut-off
      that decides who's treated, for regression discontinuity, or a rollout to some regions first, for
      difference-in-differences, which assumes parallel trends.
    points:
      - id: adjust
        text: Adjusting for confounders estimates a causal effect, assuming that all of them are measured
        also:
          - Regression or propensity score adjustment assumes no unmeasured confounding.
          - I can control for the things that drive both, but only for those that I have recorded.
      - id: natural-experiment
        text: A natural experiment is a way to estimate a causal effect
        also:
          - Regression discontinuity or difference-in-differences can identify a causal effect.
          - I would look for a cut-off or a staged rollout that happened to split people for me.

red_flags:
  - id: uncorrelated-independent
    text: The two variables have zero correlation, so they must be independent.
    sound: The two test scores are independent, so they must have zero covariance.
    correction: Correlation detects only a linear trend. One variable can determine the other and still be uncorrelated with it.
    claim: parabola
  - id: drop-uncorrelated
    text: I can't just add two variances unless the variables are fully independent.
    sound: I can't just add two variances unless the variables are uncorrelated.
    correction: Being uncorrelated is enough, since the only other term is twice their covariance.
  - id: strong-means-causal
    text: A correlation of 0.9 on this much data means that one of the two causes the other.
    sound: A correlation of 0.9 means that a straight line explains 81% of the variance.
    correction: A common cause can produce a correlation of any strength, with no effect in either direction.
    claim: confounder

claims:
  # Theory: zero by symmetry. The signal's variance is 4 / 45, against 0.0025 of noise and 0.0011 within slices, which gives 0.96.
  - id: parabola
    text: On a symmetric parabola the correlation is zero, although x explains 96% of the variance of y.
    demo: dependent-pairs
    runs: 64
    chart: points
    sliders: [centre, noise]
    expect:
      - {metric: correlation, between: [-0.08, 0.08]}
      - {metric: explained, between: [0.95, 0.97]}
    control:
      text: Draw x from 0 to 2, so that there is no falling half to cancel the rising one.
      params: {centre: 1}
    predict:
      question: x is uniform from −1 to 1, and y is x squared plus a little noise. What is their correlation?
      choices: [About 0, About 0.5, About 0.97]
      answer: About 0

  # Theory: 0.9 / sqrt(1.25) = 0.805 when observed, and 0 when randomized. A true effect of 1 gives 1 / 1.5 when randomized.
  - id: confounder
    text: A hidden common cause gives a correlation of 0.8, which vanishes when the feature is assigned at random.
    demo: hidden-cause
    label: Randomized
    params: {randomize: true}
    compare:
      - {label: Observed, params: {randomize: false}}
    chart: users
    sliders: [effect, confounding]
    expect:
      - {metric: correlation, between: [-0.1, 0.1]}
      - {metric: correlation, arm: Observed, between: [0.76, 0.85]}
    control:
      text: Let the feature really raise spending. A lottery removes confounding, but leaves a true effect.
      params: {effect: 1}
    predict:
      question: >-
        Enthusiasm alone drives both feature use and spending, which correlate at 0.8. What is the correlation if use is
        assigned by lottery?
      choices: [About 0.8, About 0.4, About 0]
      answer: About 0

sources:
  - title: SciPy, stats.pearsonr
    url: https://docs.scipy.org/doc/scipy-1.8.1/reference/generated/scipy.stats.pearsonr.html
  - title: Dive into Deep Learning, Probability (independence and conditional independence)
    url: https://github.com/d2l-ai/d2l-en/blob/025a20539f2202d2aa22b5d246daf5b60fc22c10/chapter_preliminaries/probability.md
