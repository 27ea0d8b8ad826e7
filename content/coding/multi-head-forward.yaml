id: multi-head-forward
kind: code
title: Multi-head attention
rank: 3
roles: [ml-engineer, llm-engineer, research-engineer, infrastructure, vision, recommenders]
difficulty: medium
seconds: 1200
tags: [attention, transformers, shapes]
related: [multi-head-attention, attention-scaling, attention-masks, grouped-query-attention]
question: |
  Write the forward pass of multi-head self-attention, with the usual scaled dot product. `x` has shape (batch, tokens, width).
  The four weights are (width, width) and multiply on the right, so the queries are `x @ wq`, and `wo` is the output projection.
  There are no biases.

  `heads` divides the width. The first head takes the first `width // heads` columns of the queries, keys and values, the second
  head the next, and so on, and their outputs are joined in that order. If `causal` is true, a token attends only to itself and
  to earlier tokens. Return an array of the same shape as `x`.
hints:
  - Aim for queries, keys and values of shape (batch, heads, tokens, head width). Then `@` handles every head at once.
  - A reshape keeps the elements in their order. It can split the last axis in two, but it cannot move an axis.
  - Joining the heads undoes the split, with the steps in reverse.
code:
  starter: |
    import numpy as np


    def multi_head_attention(x, wq, wk, wv, wo, heads, causal=False):
        """Returns the layer's output, of shape (batch, tokens, width)."""
        raise NotImplementedError
  solution: |
    import numpy as np


    def multi_head_attention(x, wq, wk, wv, wo, heads, causal=False):
        batch, tokens, width = x.shape
        size = width // heads

        def split(y):  # to (batch, heads, tokens, size)
            return y.reshape(batch, tokens, heads, size).swapaxes(1, 2)

        q, k, v = split(x @ wq), split(x @ wk), split(x @ wv)
        scores = q @ k.swapaxes(-1, -2) / np.sqrt(size)
        if causal:
            scores = np.where(np.tri(tokens, dtype=bool), scores, -np.inf)
        weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
        weights /= weights.sum(axis=-1, keepdims=True)
        joined = (weights @ v).swapaxes(1, 2).reshape(batch, tokens, width)
        return joined @ wo
  complexity: |
    For each sequence of $n$ tokens of width $d$, the projections take $O(n d^2)$ time and attention $O(n^2 d)$, whatever the number
    of heads $h$. The scores take $O(h n^2)$ memory.
  tests:
    - name: One token
      setup: |
        x = np.array([[[1.0, 2.0]]])
        eye = np.eye(2)
        wo = np.array([[1.0, 2.0], [0.0, 1.0]])
      call: multi_head_attention(x, eye, eye.copy(), 2 * eye, wo, 2)
      tolerance: 1e-4
    - name: One head
      setup: |
        x = np.array([[[1.0, 0.0], [0.0, 2.0], [1.0, 1.0]]])
        wq, wk, wv, wo = (np.eye(2) for _ in range(4))
      call: multi_head_attention(x, wq, wk, wv, wo, 1)
      tolerance: 1e-4
    - name: Two heads
      setup: &two |
        x = np.array([[[1.0, 0.0, 2.0, 1.0], [0.0, 2.0, 0.0, 1.0], [1.0, 1.0, 3.0, 0.0]]])
        wq, wk, wv, wo = (np.eye(4) for _ in range(4))
      call: multi_head_attention(x, wq, wk, wv, wo, 2)
      tolerance: 1e-4
    - name: Two causal heads
      setup: *two
      call: multi_head_attention(x, wq, wk, wv, wo, 2, causal=True)
      tolerance: 1e-4
    - name: Random batches
      setup: &random |
        heads = int(rng.choice([2, 3, 4]))
        x = rng.normal(size=(2, rng.integers(3, 6), 12))
        wq, wk, wv, wo = rng.normal(0, 0.3, (4, 12, 12))
      call: multi_head_attention(x, wq, wk, wv, wo, heads)
      repeat: 3
      tolerance: 1e-3
    - name: Random causal batches
      setup: *random
      call: multi_head_attention(x, wq, wk, wv, wo, heads, causal=True)
      repeat: 3
      tolerance: 1e-3
  mistakes:
    - id: reshape-only
      text: |
        This reshapes straight to (batch, heads, tokens, head width), which mixes up tokens and heads. Split the last axis first,
        then swap the axes.
      replace: ['y.reshape(batch, tokens, heads, size).swapaxes(1, 2)', '(weights @ v).swapaxes(1, 2)']
      with: ['y.reshape(batch, heads, tokens, size)', (weights @ v)]
      card: multi-head-attention
    - id: joined-without-transpose
      text: This joins the heads without swapping the axes back, so a token's row gets other tokens' outputs.
      replace: (weights @ v).swapaxes(1, 2)
      with: (weights @ v)
      card: multi-head-attention
    - id: scaled-by-model-width
      text: This scales by the model's width, but each dot product runs over only one head's width.
      replace: np.sqrt(size)
      with: np.sqrt(width)
      card: attention-scaling
      claim: spread
    - id: no-scaling
      text: This does not divide the scores by the square root of the head width, so a wide head's softmax saturates.
      replace: / np.sqrt(size)
      with: / 1
      card: attention-scaling
      claim: saturates
    - id: mask-after-softmax
      text: This masks after the softmax, so the future still counts in the denominator, and the weights sum to less than 1.
      replace: ['np.where(np.tri(tokens, dtype=bool), scores, -np.inf)', (weights @ v)]
      with: [scores, ((np.tril(weights) if causal else weights) @ v)]
      card: attention-masks
      claim: too-late
follow_ups:
  - question: What would you change for grouped-query attention?
    answer: |
      I'd project the keys and values to fewer heads, and let each group of query heads share one of them, by repeating or
      broadcasting it. The KV cache shrinks by the number of query heads in a group.
    points:
      - id: shared
        text: Each group of query heads shares one key-value head.
        also: [Keys and values have fewer heads than the queries., Several heads read from the same keys and values.]
      - id: cache
        text: The KV cache shrinks by the number of query heads in a group.
        also: [Fewer key-value heads make the KV cache smaller., There is less to store for each past token.]
  - question: What would you change for cross-attention?
    answer: |
      The queries come from the decoder, and the keys and values from the encoder's output. The scores are then target length by
      source length. There is no causal mask, since the whole source is known, but I still mask its padding.
    points:
      - id: source
        text: In cross-attention, the keys and values come from the encoder's output.
        also: [The encoder supplies the keys and values., The keys and values are made from the other sequence.]
      - id: no-causal-mask
        text: Cross-attention to a fully known source has no causal mask.
        also: [The causal mask is dropped for the source., Every output position may see the whole input.]
sources:
  - {title: Attention Is All You Need, url: 'https://arxiv.org/abs/1706.03762'}
