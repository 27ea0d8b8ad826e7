id: top-k-top-p
kind: code
title: Top-k and top-p sampling
rank: 11
roles: [ml-engineer, llm-engineer, research-engineer, infrastructure]
difficulty: medium
seconds: 900
tags: [decoding, sampling, llm]
related: [decoding-strategies, temperature, softmax-stability]
question: |
  Given a vector of distinct, finite `logits`, return the distribution from which the next token is drawn: a probability for each
  token of the vocabulary, with 0 for those that are ruled out. The logits may be large. Apply these in order, each to the
  distribution that the last one left:

  1. `temperature`, which is 0 or more. At 0, decoding is greedy.
  2. `top_k` keeps the k likeliest tokens. It is at least 1, and may exceed the vocabulary. `None` keeps all.
  3. `top_p` keeps the smallest set of likeliest tokens whose probability is at least p, where 0 < p ≤ 1.
hints:
  - Sort once, from the likeliest down. Both filters then keep a prefix.
  - A token is in the nucleus if the tokens ahead of it have not yet reached p.
code:
  starter: |
    import numpy as np


    def next_token_probs(logits, temperature=1.0, top_k=None, top_p=1.0):
        """Returns each token's probability of being drawn."""
        raise NotImplementedError
  solution: |
    import numpy as np


    def next_token_probs(logits, temperature=1.0, top_k=None, top_p=1.0):
        result = np.zeros(len(logits))
        if temperature == 0:
            result[np.argmax(logits)] = 1
            return result
        order = np.argsort(-logits)[:top_k]
        p = np.exp((logits[order] - logits.max()) / temperature)
        p /= p.sum()
        ahead = np.cumsum(p) - p
        result[order] = np.where(ahead < top_p, p, 0)
        return result / result.sum()
  complexity: |
    The sort takes $O(V \log V)$ time for a vocabulary of $V$. With top-k, `np.argpartition` brings that down to $O(V + k \log k)$.
  tests:
    - name: Temperature alone
      setup: logits = np.array([500.0, 499.0, 498.0])
      call: next_token_probs(logits, temperature=0.5)
      tolerance: 1e-3
    - name: A temperature of zero
      setup: logits = np.array([1.0, 3.0, 2.0])
      call: next_token_probs(logits, temperature=0.0)
      tolerance: 1e-4
    - name: Top-k
      setup: &four logits = np.log([0.1, 0.4, 0.2, 0.3])
      call: next_token_probs(logits, top_k=2)
      tolerance: 1e-4
    - name: Top-p
      setup: *four
      call: next_token_probs(logits, top_p=0.8)
      tolerance: 1e-4
    - name: A p below the likeliest token's probability
      setup: *four
      call: next_token_probs(logits, top_p=0.1)
      tolerance: 1e-4
    - name: Top-k, then top-p
      setup: *four
      call: next_token_probs(logits, top_k=3, top_p=0.75)
      tolerance: 1e-4
    - name: Temperature, then top-p
      setup: *four
      call: next_token_probs(logits, temperature=0.5, top_k=10, top_p=0.8)
      tolerance: 1e-4
    # With these values, no running total comes within 0.001 of p.
    - name: Random settings
      setup: |
        logits = 0.4 * rng.permutation(10) - rng.uniform(0, 4)
        temperature = float(rng.choice([0.5, 0.8, 1.5, 2.0]))
        k = int(rng.choice([3, 5, 8, 20]))
        p = float(rng.choice([0.62, 0.78, 0.94]))
      call: next_token_probs(logits, temperature=temperature, top_k=k, top_p=p)
      repeat: 12
      tolerance: 1e-4
  mistakes:
    - id: drops-crossing-token
      text: This drops the token that takes the total past p, so the tokens that are kept hold less than p.
      replace: ahead < top_p
      with: (ahead + p <= top_p + 1e-9) | (ahead == 0)
      card: decoding-strategies
    - id: sorted-order
      text: This returns the probabilities in sorted order, so a draw would be a rank and not a token. Put them back in their places.
      replace: result[order] =
      with: result[:len(order)] =
      card: decoding-strategies
    - id: zero-temperature
      text: This divides by a temperature of zero. Treat that case separately, and give everything to the largest logit.
      replace: [temperature == 0, 'np.where(ahead < top_p, p, 0)']
      with: ['False', p * (ahead < top_p)]
      card: temperature
    - id: not-renormalized
      text: This applies top-p to the probabilities from before top-k. Renormalize the k survivors first.
      replace: p /= p.sum()
      with: p /= np.exp((logits - logits.max()) / temperature).sum()
      card: decoding-strategies
      claim: top-k
    - id: temperature-last
      text: This picks the nucleus before applying the temperature, which should be able to change how many tokens are in it.
      replace: ahead = np.cumsum(p) - p
      with: raw = p**temperature / np.sum(p**temperature); ahead = np.cumsum(raw) - raw
      card: temperature
      claim: widens-nucleus
follow_ups:
  - question: How do you draw a token from this distribution, given only one uniform random number?
    answer: |
      By inverse transform sampling. I take the cumulative sum of the probabilities, and pick the first token whose total exceeds the
      random number. Rounding can leave the last total just under one, so I scale the number by that total.
    points:
      - id: inverse-cdf
        text: The draw is the first token whose cumulative probability exceeds the random number.
        also: [The uniform number is looked up in the cumulative distribution., You add up probabilities until you pass the number.]
  - question: Why might you prefer top-p to top-k?
    answer: |
      Top-p adapts to the model's confidence: it keeps few tokens when the distribution is peaked, and many when it is flat. A fixed
      k can let in nonsense in the first case, and cut off good options in the second.
    points:
      - id: adapts
        text: Top-p keeps few tokens when the distribution is peaked, and many when it is flat.
        also: [The size of the nucleus adapts to the model's confidence., More options stay in play when the model is unsure.]
sources:
  - {title: The Curious Case of Neural Text Degeneration, url: 'https://arxiv.org/abs/1904.09751'}
