id: cached-attention
kind: code
title: Attention with a KV cache
rank: 19
roles: [ml-engineer, llm-engineer, research-engineer, infrastructure]
difficulty: hard
seconds: 1200
tags: [attention, inference, llm]
related: [kv-cache, positional-encodings, attention-masks, prefill-and-decode]
question: |
  Write one head of causal scaled dot-product attention that uses a KV cache. `x` holds one or more new tokens, with shape
  (new, width). The cache is `keys` and `values`, each (past, width), where `past` may be 0.

  The weights are (width, width), and the queries are `x @ wq`, with keys and values likewise. Queries and keys then go through
  `rope`, which is given. A sequence's positions count from 0, and the cache holds its keys already rotated.

  Return `(output, keys, values)`: the new tokens' output, of shape (new, width), and the cache for the next call. Feeding a
  sequence in pieces must give the same outputs as feeding it whole.
hints:
  - The cache's length tells you where in the sequence the new tokens are.
  - The scores are (new, past + new), which need not be square. Draw the mask for three cached tokens and two new ones.
code:
  starter: |
    import numpy as np


    def rope(x, positions):
        """Rotates each row of x by the angles for its position."""
        half = x.shape[1] // 2
        angles = np.outer(positions, 10000.0 ** (-np.arange(half) / half))
        cos, sin = np.cos(angles), np.sin(angles)
        a, b = x[:, :half], x[:, half:]
        return np.hstack([a * cos - b * sin, a * sin + b * cos])


    def attend(x, keys, values, wq, wk, wv):
        """Returns (output, keys, values), with the new tokens cached."""
        raise NotImplementedError
  solution: |
    import numpy as np


    def rope(x, positions):
        """Rotates each row of x by the angles for its position."""
        half = x.shape[1] // 2
        angles = np.outer(positions, 10000.0 ** (-np.arange(half) / half))
        cos, sin = np.cos(angles), np.sin(angles)
        a, b = x[:, :half], x[:, half:]
        return np.hstack([a * cos - b * sin, a * sin + b * cos])


    def attend(x, keys, values, wq, wk, wv):
        positions = len(keys) + np.arange(len(x))
        q = rope(x @ wq, positions)
        keys = np.concatenate([keys, rope(x @ wk, positions)])
        values = np.concatenate([values, x @ wv])
        scores = q @ keys.T / np.sqrt(q.shape[1])
        visible = np.arange(len(keys)) <= positions[:, None]
        scores = np.where(visible, scores, -np.inf)
        weights = np.exp(scores - scores.max(axis=1, keepdims=True))
        weights /= weights.sum(axis=1, keepdims=True)
        return weights @ values, keys, values
  complexity: |
    One new token after $n$ others takes $O(d^2 + n d)$ time at width $d$, against $O(n d^2 + n^2 d)$ to rerun them all. The cache
    takes $O(n d)$ memory.
  tests:
    - name: The first token
      setup: |
        x = np.array([[1.0, 2.0]])
        keys, values = np.zeros((2, 0, 2))
        wq, wk, wv = np.eye(2), 2 * np.eye(2), 3 * np.eye(2)
      call: attend(x, keys, values, wq, wk, wv)
      tolerance: 1e-4
    - name: A prompt, with an empty cache
      setup: |
        x = np.array([[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]])
        keys, values = np.zeros((2, 0, 2))
        wq, wk, wv = (np.eye(2) for _ in range(3))
      call: attend(x, keys, values, wq, wk, wv)
      tolerance: 1e-4
    - name: One token after two
      setup: |
        x = np.array([[1.0, 1.0]])
        keys, values = np.array([[1.0, 0.0], [0.0, 1.0]]), np.array([[2.0, 0.0], [0.0, 4.0]])
        wq, wk, wv = (np.eye(2) for _ in range(3))
      call: attend(x, keys, values, wq, wk, wv)
      tolerance: 1e-4
    - name: Two tokens after two
      setup: |
        x = np.array([[1.0, 1.0], [2.0, -1.0]])
        keys, values = np.array([[1.0, 0.0], [0.0, 1.0]]), np.array([[2.0, 0.0], [0.0, 4.0]])
        wq, wk, wv = (np.eye(2) for _ in range(3))
      call: attend(x, keys, values, wq, wk, wv)
      tolerance: 1e-4
    - name: Random caches
      setup: |
        x = rng.normal(size=(rng.integers(1, 4), 4))
        keys, values = rng.normal(size=(2, rng.integers(2, 7), 4))
        wq, wk, wv = rng.normal(0, 0.5, (3, 4, 4))
      call: attend(x, keys, values, wq, wk, wv)
      repeat: 5
      tolerance: 1e-3
    - name: A second call, on the first one's cache
      setup: |
        x = rng.normal(size=(5, 6))
        keys, values = np.zeros((2, 0, 6))
        wq, wk, wv = rng.normal(0, 0.4, (3, 6, 6))
      call: attend(x[3:], *attend(x[:3], keys, values, wq, wk, wv)[1:], wq, wk, wv)[0]
      repeat: 2
      tolerance: 1e-3
  mistakes:
    - id: positions-restart
      text: This rotates the new tokens as if they began the sequence, so their offsets from the cached tokens are wrong.
      replace: ['rope(x @ wq, positions)', 'rope(x @ wk, positions)']
      with: ['rope(x @ wq, np.arange(len(x)))', 'rope(x @ wk, np.arange(len(x)))']
      card: kv-cache
      claim: exact
    - id: misaligned-mask
      text: This starts the mask's diagonal at the top left, so the first new token sees only the first key. Shift it by the cache's length.
      replace: <= positions[:, None]
      with: <= np.arange(len(x))[:, None]
      card: attention-masks
    - id: no-mask
      text: This has no mask. That is right for a single new token, but with several, the earlier ones see the later ones.
      replace: np.where(visible, scores, -np.inf)
      with: scores
      card: attention-masks
      claim: leak
    - id: rotated-again
      text: This rotates the cached keys again on every call. Only the new keys need it.
      replace: np.concatenate([keys, rope(x @ wk, positions)])
      with: rope(np.concatenate([keys, x @ wk]), np.arange(len(keys) + len(x)))
      card: positional-encodings
    - id: forgets-the-past
      text: This returns only the new keys and values, so the next call loses the earlier tokens.
      replace: weights @ values, keys, values
      with: weights @ values, keys[-len(x):], values[-len(x):]
      card: kv-cache
follow_ups:
  - question: Why are the keys and values cached, but not the queries?
    answer: |
      A query is used only for its own token's output, and with a causal mask that output never changes. But every later token
      attends to the earlier keys and values, so those are needed again at each step.
    points:
      - id: query-once
        text: A query is used only for its own token's output.
        also: [Past queries are not needed by later tokens., An old query has already done its job.]
      - id: reused
        text: Every later token attends to the earlier keys and values.
        also: [Past keys and values are reused at each decoding step., Each new word looks back at what was stored.]
  - question: What is wasteful about concatenating at every step, and what do servers do?
    answer: |
      Concatenating copies the whole cache for each new token. I'd preallocate a buffer and write into the next slot. Reserving the
      longest possible length wastes memory, so servers use a paged cache, which hands out small fixed-size blocks as needed.
    points:
      - id: copies
        text: Concatenating copies the whole cache for each new token.
        also: [Each append reallocates and copies the cache., Everything stored gets moved at every step.]
      - id: paged
        text: A paged cache hands out small fixed-size blocks as needed.
        also: [PagedAttention allocates the cache in blocks on demand., Memory is given out a page at a time.]
sources:
  - {title: 'Transformers: caching', url: 'https://huggingface.co/docs/transformers/en/cache_explanation'}
  - {title: 'PyTorch: CausalVariant', url: 'https://pytorch.org/docs/stable/generated/torch.nn.attention.bias.CausalVariant.html'}
