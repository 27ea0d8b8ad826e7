id: lora-layer
kind: code
title: A LoRA layer
rank: 21
roles: [ml-engineer, llm-engineer, research-engineer, infrastructure]
difficulty: medium
seconds: 900
tags: [fine-tuning, gradients, llm]
related: [lora, backpropagation, training-memory]
question: |
  Write a linear layer with a LoRA adapter, with the original paper's scaling. The pretrained `w` is (inputs, outputs), and acts as
  `x @ w` on a batch of rows. Keep it in `self.w`, and the factors in `self.a` (inputs, rank) and `self.b` (rank, outputs). The tests
  may replace the factors with others of the same shape.

  A new layer must give exactly the pretrained outputs, and be able to learn an update of that rank. `rng` is a NumPy generator.

  `step` takes one step of plain gradient descent, given a batch and the loss's gradient with respect to the layer's output on it.
  `merged` returns the single matrix that does what the layer does, and leaves the layer unchanged.
hints:
  - The layer adds `alpha / rank` times the product of the factors to `w`.
  - Write down each factor's gradient. What must be true of the other factor for it not to be zero?
code:
  starter: |
    import numpy as np


    class LoRALinear:
        def __init__(self, w, rank, alpha, rng):
            """Sets self.w, self.a and self.b."""
            raise NotImplementedError

        def __call__(self, x):
            """Returns the output, of shape (batch, outputs)."""
            raise NotImplementedError

        def step(self, x, grad_out, lr):
            """Updates whatever LoRA trains."""
            raise NotImplementedError

        def merged(self):
            """Returns a matrix of shape (inputs, outputs)."""
            raise NotImplementedError
  solution: |
    import numpy as np


    class LoRALinear:
        def __init__(self, w, rank, alpha, rng):
            inputs, outputs = w.shape
            self.w = w
            self.a = rng.normal(0, inputs**-0.5, (inputs, rank))
            self.b = np.zeros((rank, outputs))
            self.scale = alpha / rank

        def __call__(self, x):
            return x @ self.w + self.scale * (x @ self.a @ self.b)

        def step(self, x, grad_out, lr):
            grad_a = self.scale * x.T @ (grad_out @ self.b.T)
            grad_b = self.scale * (x @ self.a).T @ grad_out
            self.a = self.a - lr * grad_a
            self.b = self.b - lr * grad_b

        def merged(self):
            return self.w + self.scale * self.a @ self.b
  complexity: |
    With $m$ inputs, $n$ outputs and rank $r$, the adapter has $r(m + n)$ parameters, and adds $O(r(m + n))$ work for each row,
    provided that the factors are applied one after the other.
  tests:
    - name: A new layer gives the pretrained outputs
      setup: |
        x, w = np.array([[1.0, 2.0, 3.0]]), np.array([[1.0, 0.0], [2.0, 1.0], [0.0, -1.0]])
        layer = LoRALinear(w.copy(), 2, 4, rng)
      call: |
        {"same output": np.allclose(layer(x), x @ w, rtol=0, atol=1e-9),
         "a @ b is zero": np.allclose(layer.a @ layer.b, 0, atol=1e-9)}
    - name: A new layer's shapes
      setup: layer = LoRALinear(np.ones((3, 4)), 2, 4, rng)
      call: np.shape(layer.a), np.shape(layer.b), np.shape(layer(np.ones((5, 3))))
    - name: A new layer can learn an update of rank two
      setup: |
        layer = LoRALinear(np.ones((8, 8)), 2, 4, rng)
        layer.step(np.eye(8), np.eye(8), 0.1)
        rank = np.linalg.matrix_rank
      call: |
        {"a or b has rank 2": int(max(rank(layer.a), rank(layer.b))) == 2,
         "a @ b has rank 2 after a step": int(rank(layer.a @ layer.b)) >= 2}
    - name: A trained layer's output
      setup: |
        x, w = np.array([[1.0, 2.0]]), np.eye(2)
        a, b = np.array([[1.0], [1.0]]), np.array([[1.0, -1.0]])
        layer = LoRALinear(w, 1, 2, rng)
        layer.a, layer.b = a, b
      call: layer(x)
      tolerance: 1e-4
    - name: A step leaves the pretrained weights alone
      setup: |
        x, grad_out, w = np.array([[1.0, 2.0]]), np.array([[1.0, -1.0]]), np.eye(2)
        layer = LoRALinear(w.copy(), 1, 2, rng)
        layer.step(x, grad_out, 0.1)
      call: layer.w
      tolerance: 1e-4
    - name: Merging, and the output after it
      setup: |
        x, w = rng.normal(size=(3, 5)), rng.normal(size=(5, 4))
        a, b = rng.normal(0, 0.5, (5, 2)), rng.normal(0, 0.5, (2, 4))
        layer = LoRALinear(w, 2, 3, rng)
        layer.a, layer.b = a, b
      call: layer.merged(), layer(x)
      repeat: 3
      tolerance: 1e-3
    - name: The factors after a step
      setup: |
        x, grad_out = rng.normal(size=(3, 5)), rng.normal(size=(3, 4))
        a, b = rng.normal(0, 0.5, (5, 2)), rng.normal(0, 0.5, (2, 4))
        layer = LoRALinear(np.ones((5, 4)), 2, 3, rng)
        layer.a, layer.b = a.copy(), b.copy()
        layer.step(x, grad_out, 0.1)
      call: layer.a, layer.b
      repeat: 3
      tolerance: 1e-3
  mistakes:
    - id: both-zero
      text: |
        This has no random factor. Each factor's gradient is multiplied by the other, so two zero factors never move, and a constant
        one gives only rank 1.
      replace: rng.normal(0, inputs**-0.5, (inputs, rank))
      with: np.zeros((inputs, rank))
      card: lora
      claim: init
    - id: neither-zero
      text: This starts with neither factor at zero, so the layer differs from the pretrained one before it has learned anything.
      replace: np.zeros((rank, outputs))
      with: rng.normal(0, 0.02, (rank, outputs))
      card: lora
      claim: init
    - id: no-scale
      text: This leaves out the scale. The adapter's product is multiplied by `alpha / rank`.
      replace: alpha / rank
      with: '1'
      card: lora
    - id: unfrozen-base
      text: This updates the pretrained weights too. LoRA freezes them, which spares their gradients and optimizer state.
      replace: self.a = self.a - lr * grad_a
      with: self.a, self.w = self.a - lr * grad_a, self.w - lr * x.T @ grad_out
      card: lora
      claim: memory
    - id: unscaled-gradients
      text: This leaves `alpha / rank` out of the gradients. It is in the forward pass, so the chain rule puts it in both of them.
      replace: [grad_a = self.scale *, grad_b = self.scale *]
      with: [grad_a =, grad_b =]
      card: backpropagation
      claim: matches
follow_ups:
  - question: How many parameters does a rank-8 adapter train on a 4,096 by 4,096 matrix, and what memory does that save?
    answer: |
      Eight times 8,192, which is about 65,000, or 0.4 per cent of the matrix. The frozen weights need no gradients or optimizer state.
      They still have to be stored, though, and so do most of the activations.
    points:
      - id: count
        text: The adapter trains about 65,000 parameters.
        also: [The adapter has about 0.4 per cent of the matrix's parameters., Roughly sixty-five thousand numbers are learned.]
      - id: no-state
        text: The frozen weights need no gradients or optimizer state.
        also: [Optimizer state is kept only for the adapter., The big matrix needs no training bookkeeping.]
  - question: When would you merge the adapter for serving, and when not?
    answer: |
      For a single task I'd merge, since the layer is then one matrix again, with no extra latency. To serve many adapters, I'd keep
      them separate, so that they all share one copy of the base model, even within a batch.
    points:
      - id: no-latency
        text: A merged adapter adds no latency.
        also: [Merging removes the adapter's inference overhead., Once folded in it runs as fast as the original.]
      - id: shared-base
        text: Separate adapters can share one copy of the base model.
        also: [Unmerged adapters let one base model serve many tasks., Many fine-tunes can run on the same big weights.]
sources:
  - {title: 'LoRA: Low-Rank Adaptation of Large Language Models', url: 'https://arxiv.org/abs/2106.09685'}
  - {title: 'PEFT: LoRA', url: 'https://huggingface.co/docs/peft/v0.10.0/developer_guides/lora'}
