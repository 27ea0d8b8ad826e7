id: two-layer-backprop
kind: code
title: Backpropagation through two layers
rank: 9
roles: [ml-engineer, llm-engineer, research-engineer, infrastructure, vision, recommenders]
difficulty: medium
seconds: 1200
tags: [backpropagation, gradients, networks]
related: [backpropagation, activation-functions, stochastic-gradient-descent]
question: |
  A network predicts `relu(x @ w1 + b1) @ w2 + b2`. Write one step of gradient descent on it, with the backward pass by hand.

  `x` has shape (examples, inputs), and the targets `y` have shape (examples, outputs). The biases are vectors. The loss is the mean
  of the squared errors over all the entries of `y`, with no factor of a half. No hidden unit's input is exactly zero.

  Return `(loss, w1, b1, w2, b2)`: the loss before the step, and the parameters after it, with learning rate `lr`.
hints:
  - Keep the forward pass's intermediate values, and go back through them in reverse. Each gradient has the shape of its variable.
  - For `out = h @ w + b`, there are three gradients to get from that of `out`. Two are matrix products, and one is a sum.
  - Which values of the weights did the forward pass use?
code:
  starter: |
    import numpy as np


    def train_step(x, y, w1, b1, w2, b2, lr):
        """Returns (loss, w1, b1, w2, b2) for one step of descent."""
        raise NotImplementedError
  solution: |
    import numpy as np


    def train_step(x, y, w1, b1, w2, b2, lr):
        z = x @ w1 + b1
        h = np.maximum(z, 0)
        error = h @ w2 + b2 - y
        loss = np.mean(error**2)

        d_out = 2 * error / error.size
        d_w2, d_b2 = h.T @ d_out, d_out.sum(axis=0)
        d_z = (d_out @ w2.T) * (z > 0)
        d_w1, d_b1 = x.T @ d_z, d_z.sum(axis=0)

        w1, b1 = w1 - lr * d_w1, b1 - lr * d_b1
        w2, b2 = w2 - lr * d_w2, b2 - lr * d_b2
        return loss, w1, b1, w2, b2
  complexity: |
    The time is proportional to the number of examples times the number of weights. A layer's backward pass needs up to two matrix
    products for the forward pass's one, and the hidden activations must be kept for it.
  tests:
    - name: One unit and one example
      setup: |
        x, y = np.array([[1.0]]), np.array([[1.0]])
        w1, b1 = np.array([[2.0]]), np.array([0.0])
        w2, b2 = np.array([[1.0]]), np.array([0.0])
      call: train_step(x, y, w1, b1, w2, b2, 0.1)
      tolerance: 1e-4
    - name: A unit that is switched off
      setup: |
        x, y = np.array([[1.0]]), np.array([[1.0]])
        w1, b1 = np.array([[-2.0]]), np.array([0.5])
        w2, b2 = np.array([[3.0]]), np.array([0.0])
      call: train_step(x, y, w1, b1, w2, b2, 0.1)
      tolerance: 1e-4
    - name: Two examples
      setup: |
        x, y = np.array([[1.0], [2.0]]), np.array([[0.0], [1.0]])
        w1, b1 = np.array([[1.0]]), np.array([0.5])
        w2, b2 = np.array([[1.0]]), np.array([0.0])
      call: train_step(x, y, w1, b1, w2, b2, 0.1)
      tolerance: 1e-4
    - name: Two of everything
      setup: |
        x, y = np.array([[1.0, 2.0], [-1.0, 1.0]]), np.array([[1.0, 0.0], [0.0, 1.0]])
        w1, b1 = np.array([[1.0, -1.0], [0.0, 1.0]]), np.array([0.5, 0.5])
        w2, b2 = np.array([[1.0, 2.0], [-1.0, 1.0]]), np.array([0.0, 1.0])
      call: train_step(x, y, w1, b1, w2, b2, 0.1)
      tolerance: 1e-4
    # x @ w1 is a whole number of eighths and b1 an odd number of sixteenths, so no unit is near the ReLU's kink.
    - name: Random networks
      setup: |
        x, y = rng.integers(-3, 4, (5, 3)) / 2, rng.normal(size=(5, 2))
        w1, b1 = rng.integers(-4, 5, (3, 4)) / 4, (2 * rng.integers(-4, 4, 4) + 1) / 16
        w2, b2 = rng.normal(size=(4, 2)), rng.normal(size=2)
      call: train_step(x, y, w1, b1, w2, b2, 0.5)
      repeat: 5
      tolerance: 1e-3
  mistakes:
    - id: no-relu-mask
      text: This passes the gradient straight through the ReLU. A unit whose input was negative must pass none.
      replace: (d_out @ w2.T) * (z > 0)
      with: d_out @ w2.T
      card: backpropagation
      claim: matches
    - id: no-transpose
      text: This sends the gradient back through `w2`, not its transpose. The shapes only hide that when `w2` is square.
      replace: d_out @ w2.T
      with: d_out @ w2
      card: backpropagation
    - id: updated-early
      text: This updates `w2` before sending the gradient back through it. The backward pass needs the forward pass's weights.
      replace: d_out @ w2.T
      with: d_out @ (w2 - lr * d_w2).T
      card: backpropagation
    - id: mean-over-rows
      text: This divides the gradient by the number of examples, but the loss is a mean over the outputs too.
      replace: error.size
      with: len(error)
      card: backpropagation
    - id: bias-averaged-twice
      text: This averages the biases' gradients over the batch, although the loss's gradient already has that factor. Sum them.
      replace: [d_out.sum(axis=0), d_z.sum(axis=0)]
      with: [d_out.mean(axis=0), d_z.mean(axis=0)]
      card: backpropagation
follow_ups:
  - question: How would you check these gradients without an autograd library?
    answer: |
      With central finite differences: nudge each parameter up and down, and compare the loss's slope with my gradient. I'd use
      float64, since rounding swamps a small nudge in float32, and allow for a mismatch where a nudge crosses a ReLU's kink.
    points:
      - id: finite-differences
        text: Gradients can be checked against central finite differences.
        also: [A numerical gradient is compared with the analytic one., You nudge each weight and see how the loss moves.]
      - id: float64
        text: A gradient check should use float64, since rounding swamps a small nudge in float32.
        also: [The check is run in double precision., Low precision makes a right gradient look wrong.]
  - question: What happens if all four parameters start at zero?
    answer: |
      The hidden activations are zero, so the second layer's weights get no gradient. And those weights are zero, so none reaches
      the first layer. Only the output bias learns, and the network ends up predicting the mean target.
    points:
      - id: only-bias
        text: From an all-zero start, only this network's output bias learns.
        also: [Every gradient is zero except the output bias's., The weights never move and the prediction is a constant.]
sources:
  - {title: 'PyTorch: autograd mechanics', url: 'https://docs.pytorch.org/docs/stable/_sources/notes/autograd.rst.txt'}
