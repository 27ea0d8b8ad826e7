id: causal-attention
kind: code
title: Causal attention
rank: 1
roles: [ml-engineer, llm-engineer, research-engineer, infrastructure, vision, recommenders]
difficulty: medium
seconds: 720
tags: [attention, transformers, masking]
related: [self-attention, attention-masks, attention-scaling, softmax-stability]
question: |
  Write causal scaled dot-product attention for one head. The queries `q`, keys `k` and values `v` are float arrays, each of shape
  (tokens, width), and are already projected. A token attends to itself and to the tokens before it. Scores may run into the
  thousands. Return the output alone, of shape (tokens, width).
hints:
  - The scores form a (tokens, tokens) matrix with a row for each query. Which triangle is the future?
  - What score gives a weight of zero, and leaves the rest of its row summing to 1?
  - A dot product adds one term for each unit of width. How does its standard deviation grow?
code:
  starter: |
    import numpy as np


    def attention(q, k, v):
        """Returns one causal head's output, of shape (tokens, width)."""
        raise NotImplementedError
  solution: |
    import numpy as np


    def attention(q, k, v):
        tokens, width = q.shape
        scores = q @ k.T / np.sqrt(width)
        visible = np.tril(np.ones((tokens, tokens), dtype=bool))
        scores = np.where(visible, scores, -np.inf)
        weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
        weights /= weights.sum(axis=-1, keepdims=True)
        return weights @ v
  complexity: For $n$ tokens of width $d$, the time is $O(n^2 d)$, and the scores take $O(n^2)$ memory.
  tests:
    - name: One token
      setup: |
        q = np.array([[1.0, 2.0]])
        k = np.array([[3.0, -1.0]])
        v = np.array([[5.0, 7.0]])
      call: attention(q, k, v)
      tolerance: 1e-4
    - name: Equal scores
      setup: |
        q = np.zeros((3, 2))
        k = np.ones((3, 2))
        v = np.array([[3.0, 0.0], [0.0, 6.0], [9.0, 3.0]])
      call: attention(q, k, v)
      tolerance: 1e-4
    - name: Two tokens of width four
      setup: |
        q = np.array([[1.0, 0.0, 1.0, 0.0], [1.0, 1.0, 0.0, 2.0]])
        k = np.array([[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 2.0, 1.0]])
        v = np.array([[1.0, 0.0, 2.0, 0.0], [0.0, 1.0, 0.0, 2.0]])
      call: attention(q, k, v)
      tolerance: 1e-4
    # Each token all but ignores the others, so a slip in the mask or the scale is not confused with an overflow.
    - name: Large scores
      setup: |
        q = np.array([[-2000.0, 100.0, 0.0, 0.0], [4000.0, 0.0, 100.0, 0.0], [0.0, 0.0, 0.0, 100.0]])
        k = np.array([[1.0, 1.0, 0.0, 0.0], [1.0, 0.0, 1.0, 0.0], [1.0, 0.0, 0.0, 1.0]])
        v = np.arange(1.0, 13.0).reshape(3, 4)
      call: attention(q, k, v)
      tolerance: 1e-4
    - name: More tokens than width
      setup: q, k, v = rng.normal(size=(3, rng.integers(6, 13), rng.integers(2, 6)))
      call: attention(q, k, v)
      repeat: 4
      tolerance: 1e-3
    - name: More width than tokens
      setup: q, k, v = rng.normal(size=(3, rng.integers(3, 6), rng.integers(6, 17)))
      call: attention(q, k, v)
      repeat: 4
      tolerance: 1e-3
    - name: As many tokens as width
      setup: q, k, v = rng.normal(size=(3, 5, 5))
      call: attention(q, k, v)
      tolerance: 1e-3
  mistakes:
    - id: no-mask
      text: This has no causal mask, so each token also reads the tokens after it.
      replace: np.where(visible, scores, -np.inf)
      with: scores
      card: attention-masks
      claim: leak
    - id: mask-after-softmax
      text: This masks after the softmax, so the future still counts in the denominator, and the weights sum to less than 1.
      replace: ['np.where(visible, scores, -np.inf)', return weights @ v]
      with: [scores, return (weights * visible) @ v]
      card: attention-masks
      claim: too-late
    - id: mask-of-zeros
      text: |
        This sets the future's scores to zero, as multiplying by the mask does. A score of zero still earns weight in the softmax,
        so use minus infinity.
      replace: np.where(visible, scores, -np.inf)
      with: scores * visible
      card: attention-masks
      claim: exact
    - id: no-scaling
      text: This does not divide the scores by the square root of the head width, so a wide head's softmax saturates.
      replace: q @ k.T / np.sqrt(width)
      with: q @ k.T
      card: attention-scaling
      claim: saturates
    - id: scaled-by-length
      text: This divides by the square root of the sequence length, not of the head width.
      replace: np.sqrt(width)
      with: np.sqrt(tokens)
      card: attention-scaling
      claim: spread
    - id: width-without-root
      text: This divides by the head width, not its square root, so a wide head's attention starts out nearly uniform.
      replace: np.sqrt(width)
      with: width
      card: attention-scaling
      claim: any-width
    - id: length-without-root
      text: This divides by the sequence length. The scores' spread grows as the square root of the head width, so divide by that.
      replace: np.sqrt(width)
      with: tokens
      card: attention-scaling
      claim: spread
    - id: no-shift
      text: This exponentiates the raw scores, so large ones overflow. Subtract each row's maximum first.
      replace: scores - scores.max(axis=-1, keepdims=True)
      with: scores
      card: softmax-stability
      claim: overflow
follow_ups:
  - question: Now the sequences are padded on the left. What changes, and what can go wrong?
    answer: |
      I also mask the padded keys, so that no real token attends to padding. A padded query then has no key left to see, and a row
      of minus infinity gives NaN in this softmax. So I let such a row see itself, or mask with a large finite negative number.
    points:
      - id: padded-keys
        text: The padded keys are masked, so that no real token attends to padding.
        also: [A padding mask hides the padded keys., Real tokens are stopped from looking at the filler.]
      - id: empty-row
        text: A row whose scores are all minus infinity gives NaN in a plain softmax.
        also: [A fully masked row produces NaN., A token with nothing to look at gets an undefined result.]
  - question: The score matrix no longer fits in memory. How do you get the same output?
    answer: |
      I work through the keys in tiles with an online softmax, as FlashAttention does. Each query keeps a running maximum, sum and
      output, so the whole matrix is never stored. Memory becomes linear in the length, while the arithmetic stays quadratic.
    points:
      - id: tiles
        text: Working in tiles with an online softmax avoids storing the whole score matrix.
        also: [FlashAttention tiles the scores and never materializes them all., You handle one block of keys at a time.]
      - id: still-quadratic
        text: The arithmetic of tiled attention stays quadratic in the length.
        also: [Tiling leaves the FLOPs quadratic., Twice the tokens still means four times the work.]
sources:
  - {title: Attention Is All You Need, url: 'https://arxiv.org/abs/1706.03762'}
  - title: 'PyTorch: causal_upper_left'
    url: https://docs.pytorch.org/docs/stable/generated/torch.nn.attention.bias.causal_upper_left.html
