id: conv2d-forward
kind: code
title: A convolutional layer
rank: 12
roles: [ml-engineer, research-engineer, vision]
difficulty: medium
seconds: 1200
tags: [coding, vision, convolution]
related: [convolution, receptive-field, pooling]
question: |
  Write the forward pass of a 2D convolutional layer for one image, as deep-learning libraries define it. `x` has shape (channels,
  height, width), `w` has shape (filters, channels, kernel height, kernel width), and `bias` has shape (filters,). All hold floats.

  `stride` and `padding` are integers, which apply to both directions. The image gets `padding` zeros on every side, and a window
  that would overhang the padded image is left out. Return an array of shape (filters, output height, output width). Loops are fine.

hints:
  - Pad first. Then, at how many places can a window start along one side?
  - One output pixel of one filter is a single sum. Over which three axes?

code:
  starter: |
    import numpy as np


    def conv2d(x, w, bias, stride, padding):
        """Return the feature maps: (filters, out height, out width)."""
        raise NotImplementedError
  solution: |
    import numpy as np


    def conv2d(x, w, bias, stride, padding):
        filters, _, kh, kw = w.shape
        sides = (padding, padding)
        x = np.pad(x, [(0, 0), sides, sides])
        rows = (x.shape[1] - kh) // stride + 1
        columns = (x.shape[2] - kw) // stride + 1
        out = np.empty((filters, rows, columns))
        for i in range(rows):
            for j in range(columns):
                top, left = i * stride, j * stride
                window = x[:, top : top + kh, left : left + kw]
                out[:, i, j] = (w * window).sum(axis=(1, 2, 3)) + bias
        return out
  complexity: With $F$ filters and $C$ channels, it takes $F C k_h k_w$ multiply-adds for each output position.
  tests:
    - name: One channel and one 2×2 filter
      setup: |
        x = np.arange(9.0).reshape(1, 3, 3)
        w, bias = np.array([[[[1.0, 2], [0, -1]]]]), np.zeros(1)
      call: conv2d(x, w, bias, 1, 0)
      tolerance: 1e-4
    - name: Padding that keeps the size
      setup: x, w, bias = np.ones((1, 3, 3)), np.ones((1, 1, 3, 3)), np.zeros(1)
      call: conv2d(x, w, bias, 1, 1)
      tolerance: 1e-4
    - name: A stride that leaves a row and a column over
      setup: x, w, bias = np.arange(25.0).reshape(1, 5, 5), np.ones((1, 1, 2, 2)), np.zeros(1)
      call: conv2d(x, w, bias, 2, 0)
      tolerance: 1e-4
    - name: Two channels, two 1×1 filters and a bias
      setup: |
        x = np.arange(8.0).reshape(2, 2, 2)
        w, bias = np.array([1.0, 1, 2, -1]).reshape(2, 2, 1, 1), np.array([10.0, 20])
      call: conv2d(x, w, bias, 1, 0)
      tolerance: 1e-4
    - name: Random images and kernels that are not square
      setup: |
        x = rng.integers(-3, 4, (2, 6, 7)).astype(float)
        w = rng.integers(-3, 4, (3, 2, *rng.permutation([2, 3]))).astype(float)
        bias = rng.integers(-3, 4, 3) + 0.5
        stride, padding = int(rng.integers(2, 4)), int(rng.integers(0, 3))
      call: conv2d(x, w, bias, stride, padding)
      repeat: 6
      tolerance: 1e-4
  mistakes:
    - id: one-short
      text: The output is a row and a column short. The division counts the moves, so add 1 for the window's first position.
      replace: ['kh) // stride + 1', 'kw) // stride + 1']
      with: ['kh) // stride', 'kw) // stride']
      card: convolution
      claim: shape
    - id: one-sided
      text: This counts the padding on one side only. It adds to the height and the width twice.
      replace: ['x.shape[1] - kh', 'x.shape[2] - kw']
      with: ['x.shape[1] - padding - kh', 'x.shape[2] - padding - kw']
      card: convolution
      claim: shape
    - id: last-channel
      text: This keeps only the last channel's result. Each filter sums over all of the input channels.
      replace: (w * window).sum
      with: (w * window)[:, -1:].sum
      card: convolution
    - id: stride-unused
      text: This uses the stride for the output's size, but still moves the window one pixel at a time.
      replace: i * stride, j * stride
      with: i, j
      card: convolution
    - id: flipped
      text: This flips the kernel, as signal processing does. A convolutional layer computes cross-correlation, with no flip.
      replace: (w * window)
      with: (w[:, :, ::-1, ::-1] * window)
      card: convolution

follow_ups:
  - question: How would you get rid of the loops?
    answer: |
      With im2col. I'd unroll each window into a column, and flatten each filter into a row, so the whole layer is one matrix
      product. The price is memory: at stride one, each pixel is copied about as many times as the kernel has positions.
    points:
      - id: im2col
        text: Unrolling each window into a column turns the convolution into one matrix product
        also:
          - With im2col, a convolution is a single matrix multiplication.
          - Laying all the patches out side by side lets one big multiply do the work.
  - question: What does the backward pass compute?
    answer: |
      A filter's gradient is the sum, over positions, of each input window times the output's gradient there. The bias gets the
      sum of its output gradients. For the input, each position adds the filters, scaled by their gradients, back into its window,
      and overlapping windows accumulate.
    points:
      - id: filter-gradient
        text: A filter's gradient sums each input window times the output's gradient at that position
        also:
          - The weight gradient accumulates input patches weighted by the upstream gradient.
          - Every place where the filter was used adds its patch, scaled by the error there.

sources:
  - title: PyTorch, Conv2d
    url: https://docs.pytorch.org/docs/stable/generated/torch.nn.Conv2d.html
