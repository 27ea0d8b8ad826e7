id: layer-and-batch-norm
kind: code
title: LayerNorm and BatchNorm
rank: 13
roles: [ml-engineer, llm-engineer, research-engineer, infrastructure, vision, recommenders]
difficulty: medium
seconds: 900
tags: [normalization, shapes]
related: [layer-norm-vs-batch-norm, batch-norm, rms-norm]
question: |
  Write the forward passes of LayerNorm and BatchNorm, as PyTorch defines them. Both normalize with the biased variance, to which
  `eps` is added, and then apply `gain` and `bias`, which have one value for each feature.

  For `layer_norm`, `x` is (batch, features) or (batch, tokens, features).

  For `batch_norm`, `x` is (batch, features), and `mean` and `var` are the running statistics. Return `(y, mean, var)`, with the
  statistics as they stand after the call. A training batch has at least two rows. It moves the running statistics a share
  `momentum` of the way towards its own mean and its *unbiased* variance.
hints:
  - For each layer, which values share one mean? That is the axis to reduce.
  - An example's output at inference must not depend on what else is in its batch.
code:
  starter: |
    import numpy as np


    def layer_norm(x, gain, bias, eps=1e-5):
        """Returns an array of x's shape."""
        raise NotImplementedError


    def batch_norm(x, gain, bias, mean, var, training, momentum=0.1, eps=1e-5):
        """Returns (y, mean, var): the output and the running statistics."""
        raise NotImplementedError
  solution: |
    import numpy as np


    def layer_norm(x, gain, bias, eps=1e-5):
        centre = x.mean(axis=-1, keepdims=True)
        variance = x.var(axis=-1, keepdims=True)
        return gain * (x - centre) / np.sqrt(variance + eps) + bias


    def batch_norm(x, gain, bias, mean, var, training, momentum=0.1, eps=1e-5):
        if training:
            m, v = x.mean(axis=0), x.var(axis=0)
            mean = mean + momentum * (m - mean)
            var = var + momentum * (x.var(axis=0, ddof=1) - var)
        else:
            m, v = mean, var
        return gain * (x - m) / np.sqrt(v + eps) + bias, mean, var
  complexity: Both take time and memory linear in the size of `x`. Only BatchNorm has running statistics, two for each feature.
  tests:
    - name: LayerNorm of two rows
      setup: |
        x = np.array([[1.0, 2.0, 6.0], [10.0, 30.0, 20.0]])
        gain, bias = np.array([1.0, 2.0, 3.0]), np.array([0.0, 0.5, 1.0])
      call: layer_norm(x, gain, bias)
      tolerance: 1e-3
    - name: LayerNorm of rows that barely vary
      setup: |
        x = np.array([[5.0, 5.0], [-0.001, 0.001]])
        gain, bias = np.ones(2), np.zeros(2)
      call: layer_norm(x, gain, bias, eps=1e-4)
      tolerance: 1e-3
    - name: BatchNorm's output in training
      setup: &batch |
        x = np.array([[1.0, 0.01], [2.0, -0.01], [6.0, 0.03]])
        gain, bias = np.array([1.0, 2.0]), np.array([0.0, 1.0])
        mean, var = np.array([1.0, -1.0]), np.array([4.0, 1.0])
      call: batch_norm(x, gain, bias, mean, var, True, eps=1e-4)[0]
      tolerance: 1e-3
    - name: The running statistics after a training batch
      setup: *batch
      call: batch_norm(x, gain, bias, mean, var, True, momentum=0.25)[1:]
      tolerance: 1e-4
    - name: The running statistics after inference
      setup: *batch
      call: batch_norm(x, gain, bias, mean, var, False)[1:]
      tolerance: 1e-4
    - name: BatchNorm's output at inference
      setup: |
        x = rng.normal(2, 3, (rng.integers(2, 6), 3))
        gain, bias, mean = rng.normal(size=(3, 3))
        var = rng.uniform(1, 4, 3)
      call: batch_norm(x, gain, bias, mean, var, False)[0]
      repeat: 3
      tolerance: 1e-3
    - name: LayerNorm of random sequences
      setup: |
        x = rng.normal(1, 3, (3, rng.integers(2, 5), 8))
        gain, bias = rng.normal(size=(2, 8))
      call: layer_norm(x, gain, bias)
      repeat: 3
      tolerance: 1e-3
    - name: Random training batches
      setup: |
        x = rng.normal(1, 3, (rng.integers(6, 10), 4))
        gain, bias, mean = rng.normal(size=(3, 4))
        var = rng.uniform(1, 4, 4)
      call: batch_norm(x, gain, bias, mean, var, True)
      repeat: 3
      tolerance: 1e-3
  mistakes:
    - id: wrong-axis
      text: This LayerNorm takes its statistics across the batch, as BatchNorm does. It should take them across the features.
      replace: [x.mean(axis=-1, x.var(axis=-1]
      with: [x.mean(axis=0, x.var(axis=0]
      card: layer-norm-vs-batch-norm
      claim: batch-mates
    - id: epsilon-outside
      text: This adds `eps` to the standard deviation. It belongs under the square root, which matters when the variance is tiny.
      replace: np.sqrt(variance + eps)
      with: (np.sqrt(variance) + eps)
      card: layer-norm-vs-batch-norm
    - id: batch-statistics-at-inference
      text: This normalizes with the batch's own statistics at inference, so an output depends on the rest of its batch.
      replace: m, v = mean, var
      with: m, v = x.mean(axis=0), x.var(axis=0)
      card: batch-norm
      claim: train-mode-at-test
    - id: momentum-reversed
      text: This gives the weight `momentum` to the old statistics. In PyTorch's convention it is the new batch's weight.
      replace: [mean + momentum, var + momentum]
      with: [mean + (1 - momentum), var + (1 - momentum)]
      card: batch-norm
    - id: biased-running-variance
      text: This puts the biased variance into the running average, which then comes out too low for small batches.
      replace: ddof=1
      with: ddof=0
      card: batch-norm
follow_ups:
  - question: How would you turn your LayerNorm into RMSNorm?
    answer: |
      I'd stop subtracting the mean, and divide by the root mean square of the features, with epsilon under the root. The gain stays,
      and the bias is usually dropped.
    points:
      - id: no-centring
        text: RMSNorm does not subtract the mean.
        also: [RMSNorm skips the centring step., The average is left in.]
      - id: root-mean-square
        text: RMSNorm divides by the root mean square of the features.
        also: [The vector is scaled by its RMS., You divide by the square root of the average square.]
  - question: How can BatchNorm be made free at inference?
    answer: |
      With its running statistics fixed, BatchNorm is just a scale and a shift for each feature. So when it directly follows a linear
      layer or a convolution, I can fold it into that layer's weights and bias.
    points:
      - id: affine
        text: With fixed statistics, BatchNorm is a scale and a shift for each feature.
        also: [At inference BatchNorm is a fixed affine map., It only multiplies and adds constants once training is over.]
      - id: folded
        text: BatchNorm can be folded into a linear layer or convolution that it directly follows.
        also: [BatchNorm is fused into the preceding layer's weights and bias., You bake it into the layer before.]
sources:
  - title: 'PyTorch: BatchNorm1d'
    url: https://docs.pytorch.org/docs/stable/generated/torch.nn.modules.batchnorm.BatchNorm1d.html
  - {title: Layer Normalization, url: 'https://arxiv.org/abs/1607.06450'}
