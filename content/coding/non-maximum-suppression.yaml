id: non-maximum-suppression
kind: code
title: Non-maximum suppression
rank: 18
roles: [ml-engineer, research-engineer, vision]
difficulty: medium
seconds: 900
tags: [coding, vision, detection, NMS]
related: [iou-nms-and-map, object-detectors]
question: |
  Write greedy non-maximum suppression (NMS) for a detector with several classes. `boxes` has shape (n, 4), and each row is
  `(x1, y1, x2, y2)` in continuous coordinates, with positive area. `scores` holds n distinct floats, and `labels` n integer
  classes. There may be no boxes at all.

  A box is dropped if its intersection over union (IoU) with a kept box of the same class and a higher score is above
  `threshold`. Return the indices of the kept boxes, from the highest score to the lowest.

hints:
  - Which box is certain to be kept? What does it settle about the others?
  - Keep an array of the indices still in play, best first, and shrink it each time round.

code:
  starter: |
    import numpy as np


    def nms(boxes, scores, labels, threshold):
        """Return the indices of the kept boxes, best first."""
        raise NotImplementedError
  solution: |
    import numpy as np


    def nms(boxes, scores, labels, threshold):
        areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
        order = np.argsort(-scores)
        keep = []
        while len(order):
            best, rest = order[0], order[1:]
            keep.append(best)
            near = np.maximum(boxes[best, :2], boxes[rest, :2])
            far = np.minimum(boxes[best, 2:], boxes[rest, 2:])
            overlap = np.maximum(far - near, 0).prod(axis=1)
            iou = overlap / (areas[best] + areas[rest] - overlap)
            duplicate = (iou > threshold) & (labels[rest] == labels[best])
            order = rest[~duplicate]
        return np.array(keep, dtype=int)
  complexity: Sorting takes $O(n \log n)$, and keeping $k$ boxes takes $O(nk)$ more, so $O(n^2)$ at worst. Memory is $O(n)$.
  tests:
    - name: A duplicate and a separate object
      setup: |
        boxes = np.array([[0.0, 0, 10, 10], [1, 0, 11, 10], [20, 0, 30, 10]])
        scores, labels = np.array([0.6, 0.9, 0.7]), np.array([0, 0, 0])
      call: nms(boxes, scores, labels, 0.5)
    - name: Two classes in the same place
      setup: |
        boxes = np.array([[0.0, 0, 10, 10], [1, 0, 11, 10]])
        scores, labels = np.array([0.8, 0.9]), np.array([0, 1])
      call: nms(boxes, scores, labels, 0.5)
    - name: A chain of three, whose ends overlap little
      setup: |
        boxes = np.array([[0.0, 0, 10, 10], [3, 0, 13, 10], [6, 0, 16, 10]])
        scores, labels = np.array([0.9, 0.8, 0.7]), np.array([0, 0, 0])
      call: nms(boxes, scores, labels, 0.5)
    - name: Apart in both directions
      setup: |
        boxes = np.array([[0.0, 0, 10, 10], [19, 19, 29, 29]])
        scores, labels = np.array([0.9, 0.8]), np.array([0, 0])
      call: nms(boxes, scores, labels, 0.5)
    - name: An overlap exactly at the threshold
      setup: |
        boxes = np.array([[0.0, 0, 2, 2], [0, 0, 2, 1]])
        scores, labels = np.array([0.9, 0.8]), np.array([0, 0])
      call: nms(boxes, scores, labels, 0.5)
    - name: No boxes
      setup: boxes, scores, labels = np.zeros((0, 4)), np.zeros(0), np.zeros(0, dtype=int)
      call: nms(boxes, scores, labels, 0.5)
    - name: Random boxes of three classes
      # No ratio of such small whole areas is within rounding of a threshold.
      setup: |
        boxes = rng.integers([0, 0, 4, 4], [7, 7, 9, 9], (16, 4)).astype(float)
        boxes[:, 2:] += boxes[:, :2]
        scores, labels = (rng.permutation(16) + 2) / 20, rng.integers(0, 3, 16)
        threshold = float(rng.choice([0.213, 0.317, 0.419]))
      call: nms(boxes, scores, labels, threshold)
      repeat: 8
  mistakes:
    - id: across-classes
      text: This lets a box suppress one of another class, so a rider can erase their bicycle.
      replace: (iou > threshold) & (labels[rest] == labels[best])
      with: iou > threshold
      card: iou-nms-and-map
    - id: lowest-first
      text: This starts from the lowest score, so it keeps the worst box of each group. NumPy's argsort is ascending.
      replace: np.argsort(-scores)
      with: np.argsort(scores)
      card: iou-nms-and-map
    - id: dropped-boxes-suppress
      text: This lets a box that was itself dropped suppress others, so an object can be lost though no kept box overlaps it much.
      replace: ['keep = []', 'keep.append(best)', 'order = rest[~duplicate]']
      with: ['keep, dropped = [], set()', 'keep += [] if best in dropped else [best]', 'order = rest; dropped.update(rest[duplicate])']
      card: iou-nms-and-map
    - id: no-clamp
      text: This does not clamp each side of the overlap at zero, so a box can suppress one that lies diagonally away from it.
      replace: np.maximum(far - near, 0)
      with: (far - near)
      card: iou-nms-and-map
    - id: sorted-positions
      text: This returns positions in the sorted order, not indices into the boxes that you were given.
      replace: keep.append(best)
      with: keep.append((scores > scores[best]).sum())

follow_ups:
  - question: What goes wrong in a crowd, and what would you do about it?
    answer: |
      Two real objects can overlap by more than the threshold, and then one is deleted as a duplicate. Raising the threshold lets
      more true duplicates through. Soft-NMS lowers the scores of overlapping boxes instead of deleting them, and a detector
      trained with one-to-one matching, like DETR, can do without suppression.
    points:
      - id: crowd
        text: NMS can delete a real object that overlaps another by more than the threshold
        also:
          - In crowds, suppression mistakes overlapping objects for duplicates.
          - When two people stand close together, one of them can be thrown away.
      - id: soft
        text: Soft-NMS lowers the scores of overlapping boxes instead of deleting them
        also:
          - Soft-NMS decays the confidence of overlapping detections.
          - Overlapping boxes can be marked down rather than removed.
  - question: The detector gives 100,000 boxes an image. How do you make this fast?
    answer: |
      The worst case is quadratic, so I'd cut the number of boxes first: drop those with low scores, and keep only the top
      thousand or so. I'd also stop once I have as many detections as I need, since they come out best first.
    points:
      - id: filter-first
        text: Dropping low-scoring boxes before NMS cuts its quadratic cost
        also:
          - A score threshold and a top-k filter before suppression make it much cheaper.
          - Throwing away the unlikely boxes first leaves far fewer to compare.

sources:
  - title: torchvision, batched_nms
    url: https://pytorch.org/vision/stable/generated/torchvision.ops.batched_nms.html
