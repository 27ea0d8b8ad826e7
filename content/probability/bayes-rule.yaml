id: bayes-rule
question: >-
  A disease affects 1% of people. A test catches 99% of cases, and wrongly flags 5% of healthy people. Someone tests positive.
  How likely are they to be ill?
difficulty: easy
rank: 7
tags: [probability, Bayes' rule, base rate, conditional probability, likelihood ratio, prior]
terms: [Bayes' rule, base rate, prior, posterior, likelihood ratio, sensitivity, false positives, conditionally independent]
related: [precision-recall-f1, naive-bayes, p-values, mle-vs-map]

hints:
  - Imagine 10,000 people, and count who ends up with a positive result.
  - Positives come from two groups. Which group is larger, and by how much?

basics:
  seconds: 20
  text: |
    About one in six, or seventeen per cent. In ten thousand people, 99 ill ones test positive, and so do 495 healthy ones.
    Bayes' rule divides true positives by all positives: 99 over 594. It's that low because
    [the base rate is low](claim:one-in-six), so false positives outnumber real cases.
  points:
    - id: answer
      text: A person who tests positive has about a one in six chance of being ill
      also:
        - The probability of disease given a positive test is about seventeen per cent.
        - Only about one in six of the people who test positive is really ill.
    - id: denominator
      text: The chance of being ill is the true positives divided by all positives
      also:
        - Bayes' rule divides the true positives by the total of true and false positives.
        - I take the ill people who test positive, out of everyone who tests positive.
    - id: base-rate
      claim: one-in-six
      text: False positives outnumber real cases because the base rate is low
      also:
        - The low base rate means that most positive results are false positives.
        - So few people are ill that most of those flagged are healthy.

solid:
  seconds: 50
  text: |
    The 99 per cent is the sensitivity, the chance of a positive given the disease. We want the reverse, the posterior, and
    confusing them ignores the base rate. Bayes' rule multiplies likelihood by prior, and divides by the overall chance of a
    positive.

    Odds are quickest: posterior odds are prior odds times the likelihood ratio. One to 99, times about twenty, is one to
    five, or seventeen per cent. So [false positives still dominate](claim:one-in-six).

    [A second positive multiplies the odds again](claim:second-test), to about eighty per cent, if the two results are
    conditionally independent, so the errors don't just repeat. And the prior depends on who's tested. One per cent is for
    random screening; someone with symptoms starts higher, and ends higher.
  points:
    - id: reverse
      text: The chance of a positive given the disease differs from the chance of disease given a positive
      also:
        - The test's sensitivity is not the posterior probability of disease.
        - How often ill people test positive is not how often people who test positive are ill.
    - id: odds
      claim: one-in-six
      text: Posterior odds are prior odds times the likelihood ratio
      also:
        - Multiplying the prior odds by the likelihood ratio gives the posterior odds.
        - I multiply the starting odds by how much likelier a positive is for an ill person.
    - id: retest
      claim: second-test
      text: A second positive multiplies the odds again if the results are conditionally independent
      also:
        - A conditionally independent second positive test raises the posterior again.
        - Testing positive again makes illness much likelier, as long as the test's mistakes do not just repeat.
    - id: population
      text: The prior depends on who is being tested
      also:
        - A patient with symptoms has a higher prior than someone screened at random.
        - The starting chance of illness is higher for someone who already has symptoms.

go_deeper:
  junior: |
    Draw the two-by-two table of counts, and name the prior, likelihood, evidence and posterior.
  mid: |
    See the answer as precision and the 99% as recall. Precision moves with prevalence even when the classifier stays the
    same.
  senior: |
    Question conditional independence before [stacking evidence](claim:second-test). Two detectors built on the same features
    tend to be fooled by the same cases.
  staff: |
    Design rare-event systems around the base rate: a cheap sensitive screen, then a different and more specific check. Size
    the review team for the false alarms, and act on expected cost.

explainer: |
  ## Count people first

  | Of 10,000 | Positive | Negative |
  |---|---|---|
  | 100 ill | 99 | 1 |
  | 9,900 healthy | 495 | 9,405 |

  The test's specification describes the rows: its sensitivity is 99%, and its specificity, the share of healthy people that
  it clears, is 95%. A patient knows only which column they are in, and in the positive column five people out of six are
  healthy. [A small error rate on a large group](claim:one-in-six) has outweighed a high hit rate on a small one.

  ![Of 10,000 people, 99 ill and 495 healthy ones test positive, so a positive is right one time in six.](diagrams/bayes-tree.svg)

  That one in six is the positive predictive value, or precision. Answering 99% is the base rate fallacy.

  ## The same thing as a formula

  The chance of being ill and positive can be factored in either order, as $P(D)P(+ \mid D)$ or as $P(+)P(D \mid +)$. Equating
  the two gives

  $$P(D \mid +) = \frac{P(+ \mid D)\,P(D)}{P(+)}$$

  That is, the posterior is the likelihood times the prior, over the evidence. By the law of total probability, the evidence
  adds up both routes to a positive, through ill and through healthy ($H$):

  $$P(+) = P(+ \mid D)\,P(D) + P(+ \mid H)\,P(H)$$

  Here it is $0.99 \times 0.01 + 0.05 \times 0.99 = 0.0594$. The numerator is the first route alone, 0.0099, and the ratio is
  exactly 1/6.

  ## Odds make updating easy

  Write the rule for ill and for healthy, and divide. The denominator cancels:

  $$\frac{P(D \mid +)}{P(H \mid +)} = \frac{P(D)}{P(H)} \times \frac{P(+ \mid D)}{P(+ \mid H)}$$

  The last factor, the likelihood ratio, is all that the test contributes. Here it is $0.99/0.05 = 19.8$. Odds of 1 to 99
  become 1 to 5, and [a second positive](claim:second-test) makes them nearly 4 to 1, or 80%.

  Multiplying twice assumes conditional independence: once you know whether someone is ill, the first result says nothing
  about the second. If a false positive comes from something lasting in that person's blood, the same test will fail in the
  same way again. When it repeats itself four times in five, two positives leave the probability at only 20%.

follow_ups:
  - question: Which would help more here, perfect sensitivity or a lower false positive rate?
    answer: |
      For trusting a positive, the false positive rate, by far. Perfect sensitivity adds one true case to the 99, so we're
      still at seventeen per cent. Cutting false positives from five per cent to one removes about four hundred false alarms,
      and takes it to fifty.
    points:
      - id: false-positive-rate
        text: Lowering the false positive rate helps far more than perfect sensitivity
        also:
          - Higher specificity raises the positive predictive value much more than higher sensitivity does.
          - Cutting the false alarms does the most to make a positive believable.
  - question: What does a negative result tell you?
    answer: |
      It's very reassuring. Of the 9,406 people who test negative, only one is ill, so the chance drops from one in a hundred
      to about one in ten thousand. That's a very high negative predictive value. It's why a sensitive test is a good first
      screen, even when most of its positives are wrong.
    points:
      - id: reassuring
        text: After a negative result, the chance of being ill is about one in ten thousand
        also:
          - The negative predictive value of the test is very high.
          - Someone who tests negative is almost certainly healthy.
  - question: One coin in a jar of 1,000 has two heads, and the rest are fair. You draw one and flip ten heads. Is it that coin?
    answer: |
      It's about even. The prior odds are one to 999. Ten heads are certain with that coin, and one in 1,024 with a fair one,
      so the likelihood ratio is 1,024. The odds become 1,024 to 999, or 51 per cent. Averaging over the two cases, the next
      flip is heads about three times in four.
    points:
      - id: about-even
        text: The chance that the coin is the two-headed one is about even
        also:
          - The posterior probability of the two-headed coin is about 51 per cent.
          - The coin is about as likely to be the trick coin as a fair one.
      - id: coin-ratio
        text: Ten heads are 1,024 times as likely with the two-headed coin as with a fair one
        also:
          - The likelihood ratio for ten heads is 1,024.
          - A fair coin gives ten heads in a row only about once in a thousand tries.
  - question: In the Monty Hall game, you pick one of three doors, and the host opens another to show a goat. Should you switch?
    answer: |
      Yes, if he knows where the car is, and always opens a goat door and offers the switch. Then switching wins two times in
      three: that's how often my first pick is wrong, and in those cases he has to leave the car behind the remaining door. If
      he opened a door at random and just happened to find a goat, it would be fifty-fifty.
    points:
      - id: switch
        text: Switching wins two times in three if the host always knowingly reveals a goat
        also:
          - Under the standard Monty Hall rules, switching wins with probability two thirds.
          - With a host who always shows a goat, changing doors doubles my chance of the car.
      - id: random-host
        text: If the host reveals a goat by luck, the two remaining doors are fifty-fifty
        also:
          - With a host who opens a door at random, switching has no advantage.
          - If the host just happened to find a goat, both doors are equally good.

red_flags:
  - id: transposed
    text: The test catches 99% of cases, so someone who tests positive is 99% likely to be ill.
    sound: The test catches 99% of cases, so someone who is ill is 99% likely to test positive.
    correction: That swaps the two conditional probabilities. The answer also depends on prevalence and the false positive rate.
    claim: one-in-six
  - id: five-percent-of-positives
    text: A false positive rate of 5% means that only 5% of positive results are wrong.
    sound: A false positive rate of 5% means that only 5% of healthy people get a positive result.
    correction: It means that 5% of healthy people test positive. For a rare disease they can be most of the positives.
    claim: one-in-six
  - id: repeat-always-multiplies
    text: If I rerun the same test, I can just multiply by the likelihood ratio again, whatever causes its errors.
    sound: If the results are conditionally independent, I can just multiply their likelihood ratios, whatever the prior is.
    correction: Only if the results are independent given the person's true state. An error that repeats adds almost nothing.
    claim: second-test

claims:
  # Theory: 0.0099 / 0.0594 = 1/6. At a prevalence of one half it is 0.99 / 1.04 = 0.95.
  - id: one-in-six
    text: At a prevalence of 1%, only one in six of the people who test positive is ill.
    demo: screening-test
    runs: 32
    chart: crowd
    sliders: [prevalence, false_positive_rate, sensitivity]
    expect: {metric: ill_after_one, between: [0.145, 0.19]}
    control:
      text: Use the same test on a group in which half are ill, so that real cases outnumber false alarms.
      params: {prevalence: 0.5}
    predict:
      question: 1% of people are ill. A test flags 99% of them, and 5% of everyone else. What share of those flagged are ill?
      choices: [About 2%, About 17%, About 95%, About 99%]
      answer: About 17%

  # Theory: odds of 19.8^2 / 99 = 3.96, or 0.798. With a persistence of 0.8 they are 0.2 x 0.998 / 0.81, or 0.198.
  - id: second-test
    text: A second positive, from a test whose errors are independent, raises the probability to 80%.
    demo: screening-test
    runs: 32
    chart: positives
    sliders: [persistence, prevalence]
    expect: {metric: ill_after_two, between: [0.75, 0.85]}
    control:
      text: Let the retest repeat the first result four times in five, right or wrong, so that it adds little evidence.
      params: {persistence: 0.8}
    predict:
      question: >-
        After one positive, the chance of illness is 17%. A retest with independent errors (99% of cases caught, 5% false
        positives) is positive too. What is the chance now?
      choices: [About 31%, About 50%, About 80%, About 97%]
      answer: About 80%

sources:
  - title: Dive into Deep Learning, Probability (a worked example with two tests)
    url: https://github.com/d2l-ai/d2l-en/blob/025a20539f2202d2aa22b5d246daf5b60fc22c10/chapter_preliminaries/probability.md
