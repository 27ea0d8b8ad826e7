id: box-iou
kind: code
title: Intersection over union
rank: 14
roles: [ml-engineer, research-engineer, vision]
difficulty: easy
seconds: 480
tags: [coding, vision, detection, IoU]
related: [iou-nms-and-map, object-detectors]
question: |
  Write the intersection over union (IoU) of two axis-aligned boxes. Each is a NumPy array of four floats, `(x1, y1, x2, y2)`, in
  continuous coordinates, with `x1 < x2` and `y1 < y2`. Return one number.

hints:
  - Solve it for two intervals on a line first. Where does their overlap start, and where does it end?
  - What does your formula give when the boxes are apart in one direction? And in both?

code:
  starter: |
    import numpy as np


    def iou(a, b):
        """Return the IoU of two boxes, each (x1, y1, x2, y2)."""
        raise NotImplementedError
  solution: |
    import numpy as np


    def area(box):
        return (box[2] - box[0]) * (box[3] - box[1])


    def iou(a, b):
        width = min(a[2], b[2]) - max(a[0], b[0])
        height = min(a[3], b[3]) - max(a[1], b[1])
        overlap = max(width, 0) * max(height, 0)
        return overlap / (area(a) + area(b) - overlap)
  complexity: Constant time and memory. Comparing $n$ boxes with $m$ others takes $O(nm)$.
  tests:
    - name: Two boxes that overlap at a corner
      setup: a, b = np.array([[0.0, 0, 4, 4], [2, 1, 8, 6]])
      call: iou(a, b)
      tolerance: 1e-4
    - name: The same box twice
      setup: a, b = np.array([[1.0, 2, 5, 8], [1, 2, 5, 8]])
      call: iou(a, b)
      tolerance: 1e-4
    - name: One box inside the other
      setup: a, b = rng.permutation([[0.0, 0, 10, 10], [2, 3, 6, 8]])
      call: iou(a, b)
      repeat: 12
      tolerance: 1e-4
    - name: Side by side, with a gap
      setup: a, b = rng.permutation([[0.0, 0, 4, 4], [6, 1, 10, 5]])
      call: iou(a, b)
      repeat: 12
      tolerance: 1e-4
    - name: One above the other, with a gap
      setup: a, b = rng.permutation([[0.0, 0, 4, 4], [1, 6, 5, 10]])
      call: iou(a, b)
      repeat: 12
      tolerance: 1e-4
    - name: Apart in both directions
      setup: a, b = rng.permutation([[0.0, 0, 4, 4], [6, 7, 10, 11]])
      call: iou(a, b)
      repeat: 12
      tolerance: 1e-4
    - name: Coordinates between 0 and 1
      setup: a, b = np.array([[0.1, 0.1, 0.7, 0.8], [0.3, 0.2, 0.9, 1.0]])
      call: iou(a, b)
      tolerance: 1e-4
    - name: Random boxes that overlap
      setup: a, b = rng.uniform([0, 0, 11, 11], [9, 9, 20, 20], (2, 4))
      call: iou(a, b)
      repeat: 30
      tolerance: 1e-4
  mistakes:
    - id: no-clamp
      text: This lets the overlap's width and height go negative, so boxes that are apart get an IoU other than zero.
      replace: max(width, 0) * max(height, 0)
      with: width * height
      card: iou-nms-and-map
    - id: clamped-product
      text: When boxes are apart in both directions, this makes a positive area of two negative sides. Clamp each side at zero, not the product.
      replace: max(width, 0) * max(height, 0)
      with: max(width * height, 0)
      card: iou-nms-and-map
    - id: plus-one
      text: This adds 1 to each side, as if counting whole pixels. In continuous coordinates, a side is just the difference of its ends.
      replace: ['(box[2] - box[0]) * (box[3] - box[1])', 'max(width, 0) * max(height, 0)']
      with: ['(box[2] - box[0] + 1) * (box[3] - box[1] + 1)', 'max(width + 1, 0) * max(height + 1, 0)']
      card: iou-nms-and-map
    - id: overlap-twice
      text: This counts the overlap twice in the union, so even identical boxes score only a half.
      replace: area(a) + area(b) - overlap
      with: area(a) + area(b)
      card: iou-nms-and-map
    - id: width-and-height
      text: This reads the last two numbers as a width and a height. They are the far corner.
      replace: ['(box[2] - box[0]) * (box[3] - box[1])', 'min(a[2], b[2])', 'min(a[3], b[3])']
      with: ['box[2] * box[3]', 'min(a[0] + a[2], b[0] + b[2])', 'min(a[1] + a[3], b[1] + b[3])']
      card: iou-nms-and-map

follow_ups:
  - question: How would you get the IoU of every pair, from n boxes and m boxes, without a loop?
    answer: |
      By broadcasting. I'd shape the boxes as n by 1 by 4 and 1 by m by 4, take the elementwise maximum of the near corners and
      the minimum of the far ones, clamp the sides at zero, and multiply. Memory grows as n times m, so for large sets I'd work
      in chunks.
    points:
      - id: broadcast
        text: Broadcasting the two sets of boxes against each other gives every pair's IoU
        also:
          - Pairwise IoU is vectorized by broadcasting n by 1 against 1 by m.
          - Giving each list of boxes an extra axis compares all of them at once.
  - question: Why is one minus IoU an awkward loss for box regression?
    answer: |
      When the boxes are apart, IoU is zero however far apart they are, so there's no gradient. Generalized IoU subtracts the
      share of the smallest enclosing box that neither box covers, which still changes as they move closer.
    points:
      - id: no-gradient
        text: IoU gives no gradient when the boxes are apart
        also:
          - The IoU loss is flat for boxes that do not overlap.
          - A near miss and a far miss both score zero, so nothing says which way to move.
      - id: generalized
        text: Generalized IoU subtracts the uncovered share of the smallest enclosing box
        also:
          - GIoU penalizes the empty area of the enclosing box.
          - A better loss also charges for the empty space in a box drawn round both.

sources:
  - title: torchvision, box_iou
    url: https://docs.pytorch.org/vision/stable/generated/torchvision.ops.box_iou.html
