id: repair-a-gpt
kind: code
title: Repair a small GPT
rank: 17
roles: [ml-engineer, llm-engineer, research-engineer, infrastructure]
difficulty: hard
seconds: 1200
tags: [transformers, debugging, llm]
related: [transformer-block, attention-masks, pretraining-objectives, skip-connections]
question: |
  This small GPT runs without an error, but it has four bugs. Find and fix them, keeping every function's name and signature.

  It is meant to be one standard pre-norm block, with one causal head and a ReLU feed-forward layer. It has learned positions, a
  final norm, tied input and output embeddings, and no biases. Every parameter should start with mean 0 and standard deviation
  0.02. The loss is next-token cross-entropy, averaged over the positions that have a target. A sequence has at least two tokens.
hints:
  - Follow one token from its embedding to the loss, and say what each line should do before you read it.
  - Try some properties. Does changing the last token change the first row of logits? How large is each parameter?
  - No function has more than one bug, and `norm` and `log_softmax` have none.
code:
  starter: |
    import numpy as np


    def init(vocab, context, width, rng):
        """Returns the parameters, by name."""
        p = {"tokens": rng.normal(0, 0.02, size=(vocab, width))}
        p["positions"] = rng.normal(0.02, size=(context, width))
        for name in ("q", "k", "v", "out"):
            p[name] = rng.normal(0, 0.02, size=(width, width))
        p["up"] = rng.normal(0, 0.02, size=(width, 4 * width))
        p["down"] = rng.normal(0, 0.02, size=(4 * width, width))
        return p


    def norm(x):
        """LayerNorm, with no gain or bias."""
        x = x - x.mean(axis=-1, keepdims=True)
        return x / np.sqrt(x.var(axis=-1, keepdims=True) + 1e-5)


    def log_softmax(x):
        """Returns log-probabilities along the last axis."""
        x = x - x.max(axis=-1, keepdims=True)
        return x - np.log(np.exp(x).sum(axis=-1, keepdims=True))


    def attention(p, x):
        """One causal head, on x of shape (tokens, width)."""
        q, k, v = x @ p["q"], x @ p["k"], x @ p["v"]
        scores = q @ k.T / np.sqrt(k.shape[-1])
        scores = np.where(np.tri(len(x), dtype=bool), scores, 0)
        return np.exp(log_softmax(scores)) @ v @ p["out"]


    def forward(p, tokens):
        """Returns logits of shape (tokens, vocab) for a vector of ids."""
        x = p["tokens"][tokens] + p["positions"][: len(tokens)]
        x = x + attention(p, norm(x))
        x = np.maximum(norm(x) @ p["up"], 0) @ p["down"]
        return norm(x) @ p["tokens"].T


    def loss(logits, tokens):
        """Returns the mean loss, given forward's logits for these tokens."""
        log_p, targets = log_softmax(logits), tokens
        return -log_p[np.arange(len(targets)), targets].mean()
  solution: |
    import numpy as np


    def init(vocab, context, width, rng):
        """Returns the parameters, by name."""
        p = {"tokens": rng.normal(0, 0.02, size=(vocab, width))}
        p["positions"] = rng.normal(0, 0.02, size=(context, width))
        for name in ("q", "k", "v", "out"):
            p[name] = rng.normal(0, 0.02, size=(width, width))
        p["up"] = rng.normal(0, 0.02, size=(width, 4 * width))
        p["down"] = rng.normal(0, 0.02, size=(4 * width, width))
        return p


    def norm(x):
        """LayerNorm, with no gain or bias."""
        x = x - x.mean(axis=-1, keepdims=True)
        return x / np.sqrt(x.var(axis=-1, keepdims=True) + 1e-5)


    def log_softmax(x):
        """Returns log-probabilities along the last axis."""
        x = x - x.max(axis=-1, keepdims=True)
        return x - np.log(np.exp(x).sum(axis=-1, keepdims=True))


    def attention(p, x):
        """One causal head, on x of shape (tokens, width)."""
        q, k, v = x @ p["q"], x @ p["k"], x @ p["v"]
        scores = q @ k.T / np.sqrt(k.shape[-1])
        scores = np.where(np.tri(len(x), dtype=bool), scores, -np.inf)
        return np.exp(log_softmax(scores)) @ v @ p["out"]


    def forward(p, tokens):
        """Returns logits of shape (tokens, vocab) for a vector of ids."""
        x = p["tokens"][tokens] + p["positions"][: len(tokens)]
        x = x + attention(p, norm(x))
        x = x + np.maximum(norm(x) @ p["up"], 0) @ p["down"]
        return norm(x) @ p["tokens"].T


    def loss(logits, tokens):
        """Returns the mean loss, given forward's logits for these tokens."""
        log_p, targets = log_softmax(logits[:-1]), tokens[1:]
        return -log_p[np.arange(len(targets)), targets].mean()
  complexity: |
    For $n$ tokens of width $d$ and a vocabulary of $V$, the forward pass takes $O(n d^2 + n^2 d + n d V)$ time. Each fix is one line.
  # No test depends on two of the bugs, so one can be named while the others remain.
  tests:
    - name: The loss of three tokens
      setup: |
        logits = np.array([[0.0, 3.0, 0.0], [0.0, 0.0, 2.0], [1.0, 0.0, 0.0]])
        tokens = np.array([0, 1, 2])
      call: loss(logits, tokens)
      tolerance: 1e-4
    - name: Attention over three tokens
      setup: |
        p = {name: np.eye(2) for name in ("q", "k", "v", "out")}
        x = np.array([[1.0, 0.0], [0.0, 2.0], [1.0, 1.0]])
      call: attention(p, x)
      tolerance: 1e-4
    - name: Parameters that start at the wrong scale
      setup: p = init(40, 48, 32, rng)
      call: '{name: round(w.std()) for name, w in p.items() if abs(w.mean()) > 0.005 or not 0.016 < w.std() < 0.024}'
    - name: The parameters' shapes
      setup: p = init(7, 5, 2, rng)
      call: '{name: w.shape for name, w in p.items()}'
    - name: Later tokens leave earlier logits alone
      setup: &model |
        p = {name: rng.normal(0, 0.4, (8, 8)) for name in ("q", "k", "v", "out")}
        p |= {"tokens": rng.normal(0, 0.4, (7, 8)), "positions": rng.normal(0, 0.4, (6, 8))}
        p |= {"up": rng.normal(0, 0.3, (8, 32)), "down": rng.normal(0, 0.2, (32, 8))}
        tokens = rng.integers(0, 7, 5)
      call: np.allclose(forward(p, tokens)[:2], forward(p, tokens[:2]), atol=1e-4)
    - name: The last token's logits
      setup: *model
      call: forward(p, tokens)[-1]
      repeat: 3
      tolerance: 1e-3
    - name: Random attention
      setup: |
        p = {name: rng.normal(0, 0.5, (4, 4)) for name in ("q", "k", "v", "out")}
        x = rng.normal(size=(6, 4))
      call: attention(p, x)
      repeat: 3
      tolerance: 1e-3
    - name: Random losses
      setup: |
        logits = rng.normal(0, 2, (6, 5))
        tokens = rng.integers(0, 5, 6)
      call: loss(logits, tokens)
      repeat: 3
      tolerance: 1e-4
  mistakes:
    - id: unshifted-labels
      text: This scores each position against its own token, which it can simply copy. Its target is the next token.
      replace: log_softmax(logits[:-1]), tokens[1:]
      with: log_softmax(logits), tokens
      card: pretraining-objectives
      claim: entropy-floor
    - id: mask-of-zeros
      text: This sets the future's scores to zero, which still earns them weight in the softmax. They must be minus infinity.
      replace: scores, -np.inf
      with: scores, 0
      card: attention-masks
      claim: leak
    - id: loud-positions
      text: |
        This starts a parameter at the wrong scale. `rng.normal(0.02, size=…)` sets the mean and leaves the standard deviation at 1,
        which makes the positions fifty times the size of the tokens.
      replace: rng.normal(0, 0.02, size=(context
      with: rng.normal(0.02, size=(context
      card: weight-initialization
    - id: lost-residual
      text: This replaces the residual stream with the feed-forward layer's output, which should be added to it.
      replace: x + np.maximum
      with: np.maximum
      card: skip-connections
      claim: degradation
follow_ups:
  - question: Which of these bugs could make the training loss look better than it should?
    answer: |
      The unshifted labels, because the model only has to copy its input, so the loss can fall almost to zero. And the mask of zeros,
      because each position gets some view of the very token that it is meant to predict.
    points:
      - id: copying
        text: With unshifted labels, the model only has to copy its input.
        also: [Unshifted targets turn the task into the identity., The answer is the token that it was just given.]
      - id: leaking
        text: With a mask of zeros, a position gets some view of the token that it should predict.
        also: [The broken causal mask leaks future tokens., The model can peek at the answer.]
  - question: What would you check before training a new language model for long?
    answer: |
      That the first loss is near the log of the vocabulary size. That changing a later token leaves the earlier logits alone. And that
      it can overfit one small batch, and then generate that text back from its first few tokens.
    points:
      - id: first-loss
        text: The first loss should be near the log of the vocabulary size.
        also: [The initial loss should match a uniform prediction., An untrained model should score like a blind guess.]
      - id: causality
        text: Changing a later token should leave the earlier logits alone.
        also: [Perturbing future tokens must not affect past outputs., Editing the end must not change predictions at the start.]
sources:
  - title: 'Transformers: the GPT-2 model'
    url: https://github.com/huggingface/transformers/blob/v4.43.2/src/transformers/models/gpt2/modeling_gpt2.py
