id: eigenvectors-and-svd
question: What are eigenvectors and singular vectors, and how does the SVD differ from an eigendecomposition?
difficulty: medium
rank: 5
tags: [linear algebra, eigenvalues, eigenvectors, SVD, singular values, low rank, spectral norm]
terms:
  - eigenvalue
  - singular value decomposition
  - orthonormal
  - singular values
  - spectral norm
  - low-rank approximation
  - power iteration
related: [pca, lora, jacobians-and-hessians, vanishing-exploding-gradients]

hints:
  - Picture what a matrix does to the unit circle. Which directions keep their line, and which end up as the ellipse's axes?
  - Which of the two still makes sense for a matrix that is not square?

basics:
  seconds: 20
  text: |
    An eigenvector is a direction that a square matrix only scales, and its eigenvalue is the factor. Every matrix has a
    singular value decomposition: rotate, stretch along axes, rotate again, allowing reflections. Singular vectors are those
    axes. Eigenvalues describe [repeated multiplication](claim:power-iteration); singular values describe
    [the stretch in one step](claim:stretch-exceeds-eigenvalues).
  points:
    - id: eigenvector
      text: An eigenvector is a direction that a square matrix only scales
      also:
        - A matrix maps an eigenvector to a scalar multiple of itself.
        - An eigenvector stays on its own line when the matrix is applied.
    - id: svd
      text: "Every matrix has a singular value decomposition: a rotation, a stretch and another rotation"
      also:
        - The SVD factors any matrix into an orthogonal map, a diagonal scaling and another orthogonal map.
        - Any matrix can be split into a turn, a stretch and another turn, allowing flips.
    - id: roles
      claim: power-iteration
      text: Eigenvalues describe repeated multiplication by a matrix
      also:
        - Eigenvalues govern the behaviour of a matrix's powers.
        - Eigenvalues say what happens when the same matrix is applied over and over.
    - id: one-step
      claim: stretch-exceeds-eigenvalues
      text: Singular values describe how much a matrix stretches in one step
      also:
        - Singular values are the stretch factors of a single multiplication by the matrix.
        - Singular values say how much longer or shorter vectors get when the matrix is applied once.

solid:
  seconds: 50
  text: |
    An eigendecomposition uses one basis for input and output. It may not exist, even for a square matrix, and the vectors
    needn't be orthogonal or real. It's the tool for powers: if one eigenvalue is largest in magnitude,
    [it dominates repeated multiplication](claim:power-iteration). That's power iteration.

    The SVD allows two different orthonormal bases, so it always exists, with non-negative singular values. The top one, the
    spectral norm, is the most the matrix can stretch a vector, which can be
    [far more than any eigenvalue](claim:stretch-exceeds-eigenvalues). Truncating the SVD gives
    [the best low-rank approximation](claim:best-low-rank) in squared error, which is behind principal component analysis.

    They're linked: the squared singular values are eigenvalues of A transpose A. For a covariance matrix, the two
    decompositions coincide.
  points:
    - id: existence
      text: An eigendecomposition may not exist, even for a square matrix
      also:
        - Not every square matrix is diagonalizable.
        - Some square matrices do not have enough eigenvectors to be broken down that way.
    - id: powers
      claim: power-iteration
      text: An eigenvalue that is strictly the largest in magnitude dominates repeated multiplication
      also:
        - Power iteration is governed by the dominant eigenvalue, when there is one.
        - When a matrix is applied over and over, a single biggest eigenvalue takes over.
    - id: low-rank
      claim: best-low-rank
      text: Truncating the SVD gives the best low-rank approximation in squared error
      also:
        - The truncated SVD is the optimal low-rank approximation in the Frobenius norm.
        - Keeping only the biggest singular values gives the closest simpler matrix of that rank.
    - id: link
      text: The squared singular values of A are eigenvalues of A transpose A
      also:
        - The singular values of A are square roots of eigenvalues of A transpose A.
        - Multiplying a matrix's transpose by the matrix gives eigenvalues that are the singular values squared.

go_deeper:
  junior: |
    Write $Av = \lambda v$ and $A = U\Sigma V^\top$, with the shape of each factor. The rank is the number of non-zero
    singular values.
  mid: |
    Get PCA from the SVD of centred data, and read the [approximation error](claim:best-low-rank) off the dropped singular
    values.
  senior: |
    Avoid forming $A^\top A$, which squares the condition number. Know that a matrix with small eigenvalues can
    [amplify a signal](claim:stretch-exceeds-eigenvalues) for several steps before it decays.
  staff: |
    Look at the spectrum before betting on low rank. Best in squared error is not best for the task, since a small direction
    can be the one that the inputs use. At scale, compute only the top few directions, by randomized or iterative methods.

explainer: |
  ## Directions that stay put

  If $Av = \lambda v$ for a non-zero $v$, the matrix acts on that line like a single number. With a full set of independent
  eigenvectors as the columns of $Q$, the matrix is diagonalizable: $A = Q \Lambda Q^{-1}$, and

  $$A^k = Q \Lambda^k Q^{-1}$$

  Each component of a vector is multiplied by its own $\lambda^k$. If one eigenvalue is strictly the largest in size, its
  component outgrows the others, and almost any starting vector [settles on its line](claim:power-iteration). That is power
  iteration.

  Not every matrix cooperates. A quarter turn of the plane leaves no real direction in place, and the shear with rows $(1, 1)$
  and $(0, 1)$ leaves only one. A real symmetric matrix always does: by the spectral theorem, it has real eigenvalues and an
  orthonormal basis of eigenvectors.

  ## Axes of the ellipse

  Every real matrix, of any shape, maps the unit ball to an ellipsoid, possibly a flattened one:

  $$A = U \Sigma V^\top = \sum_i \sigma_i u_i v_i^\top$$

  ![The SVD turns the unit circle, stretches it along the axes, and turns the resulting ellipse.](diagrams/svd-steps.svg)

  The right singular vectors $v_i$ are perpendicular inputs. They go to the perpendicular axes $u_i$, the left singular
  vectors, with lengths $\sigma_i$. Rotations here may include a reflection. Since $A^\top A = V \Sigma^\top \Sigma V^\top$,
  the $v_i$ are that symmetric matrix's eigenvectors.

  For a symmetric $A$, the singular values are the absolute eigenvalues. Otherwise the two can be far apart. The matrix with
  rows $(0.9, 2)$ and $(0, 0.5)$ has eigenvalues 0.9 and 0.5, so its powers shrink everything in the end. Yet one
  multiplication [stretches some vectors](claim:stretch-exceeds-eigenvalues) by 2.24.

  ## Keeping the biggest terms

  Cut the sum after $k$ terms to get $A_k$. By the Eckart–Young theorem no matrix of rank $k$ is closer in squared error,
  which is the squared Frobenius norm, and

  $$\|A - A_k\|_F^2 = \sum_{i > k} \sigma_i^2$$

  Best does not mean good. [When the singular values fall as $1/i$](claim:best-low-rank), five of 32 terms keep 91% of the sum
  of squares. When they are all equal, five terms keep just five thirty-seconds.

  ```python
  import numpy as np

  def low_rank(A, k):
      U, s, Vt = np.linalg.svd(A, full_matrices=False)
      return (U[:, :k] * s[:k]) @ Vt[:k]

  def power_iteration(A, steps=200, seed=0):
      v = np.random.default_rng(seed).normal(size=len(A))
      for _ in range(steps):
          v = A @ v
          v /= np.linalg.norm(v)
      return v @ A @ v, v  # the Rayleigh quotient keeps the sign
  ```

follow_ups:
  - question: How is the SVD related to PCA?
    answer: |
      Centre the data, with one example in each row, and take its SVD. The right singular vectors are the principal
      directions, and each squared singular value over n minus one is the variance along that direction. It's the covariance
      matrix's eigendecomposition, without having to form that matrix.
    points:
      - id: right-vectors
        text: The right singular vectors of the centred data are the principal directions
        also:
          - PCA's components are the right singular vectors of the centred data matrix.
          - I subtract the mean and take the SVD, and that gives PCA's directions.
      - id: variances
        text: Each squared singular value over n minus one is the variance along its direction
        also:
          - A component's explained variance is proportional to its squared singular value.
          - A bigger singular value means that the data spread more in that direction.
  - question: What does a matrix's condition number tell you?
    answer: |
      It's the largest singular value over the smallest. It bounds how much a relative error in the right-hand side can be
      magnified when I solve a linear system. When it's huge the matrix is ill-conditioned, or nearly singular, as with
      collinear features, and I'd regularize or drop the smallest directions.
    points:
      - id: ratio
        text: The condition number is the largest singular value over the smallest
        also:
          - The condition number is the ratio of the extreme singular values.
          - The condition number compares the matrix's biggest stretch with its smallest.
      - id: magnifies
        text: The condition number bounds how much errors are magnified when solving a linear system
        also:
          - An ill-conditioned linear system can greatly amplify relative errors in its right-hand side.
          - A big condition number means that small errors in the input can change the solution a lot.
  - question: What does positive semi-definite mean, and why is a covariance matrix always so?
    answer: |
      It's a symmetric matrix with no negative eigenvalues, or equivalently, x transpose A x is never negative. For a
      covariance matrix that quantity is the variance of the data projected onto x, and a variance can't be below zero.
    points:
      - id: no-negative
        text: A positive semi-definite matrix is symmetric with no negative eigenvalues
        also:
          - For a positive semi-definite matrix, x transpose A x is never negative.
          - Positive semi-definite means that all of a symmetric matrix's eigenvalues are zero or more.
      - id: projected-variance
        text: For a covariance matrix, x transpose A x is a variance, which cannot be negative
        also:
          - A covariance matrix's quadratic form is the variance of a projection of the data.
          - The spread of the data along any direction cannot be below zero.
  - question: What do the rank, determinant and trace say about a square matrix?
    answer: |
      The rank is how many dimensions survive the map. The determinant is the signed factor by which it scales volume, and the
      product of the eigenvalues; the trace is their sum. Full rank, a non-zero determinant and being invertible are all the
      same condition. Numerically I'd check the condition number, since a tiny determinant may only reflect the scale.
    points:
      - id: rank
        text: The rank is the number of dimensions that survive the map
        also:
          - The rank is the dimension of the matrix's column space.
          - The rank counts the independent directions that are left after applying the matrix.
      - id: determinant
        text: The determinant is the signed factor by which a matrix scales volume
        also:
          - The determinant measures the linear map's signed change of volume.
          - The determinant says how much the matrix grows or shrinks areas and volumes.

red_flags:
  - id: singular-are-absolute-eigenvalues
    text: For a square matrix, the singular values are just the absolute values of the eigenvalues.
    sound: For a real symmetric matrix, the singular values are just the absolute values of the eigenvalues.
    correction: >-
      That holds for symmetric matrices, and more generally for normal ones. A shear can raise the top singular value without
      moving any eigenvalue.
    claim: stretch-exceeds-eigenvalues
  - id: always-orthogonal
    text: A matrix's eigenvectors for different eigenvalues are always perpendicular.
    sound: A matrix's right singular vectors for different singular values are always perpendicular.
    correction: >-
      A real symmetric matrix has a perpendicular set. In general eigenvectors can be nearly parallel, while singular vectors
      can always be chosen perpendicular.
  - id: few-values-suffice
    text: Whatever the matrix, I can keep the top few singular values and lose very little.
    sound: Whatever the matrix, I can read the truncation error off the dropped singular values.
    correction: Only if the spectrum decays. With equal singular values, each term carries the same share.
    claim: best-low-rank

claims:
  # Theory: the squared singular values sum to 5.06 and multiply to 0.45^2, so the larger is 2.24. Without the shear it is 0.9.
  - id: stretch-exceeds-eigenvalues
    text: A sheared matrix with eigenvalues 0.9 and 0.5 stretches some vectors by 2.24, its top singular value.
    demo: matrix-action
    runs: 4
    chart: circle
    sliders: [shear, first, second]
    expect: {metric: largest_stretch, between: [2.2, 2.28]}
    control:
      text: Remove the shear, which makes the matrix symmetric and leaves its eigenvalues alone.
      params: {shear: 0}
    predict:
      question: >-
        A matrix with rows (0.9, 2) and (0, 0.5) has eigenvalues 0.9 and 0.5. What is the most that it can stretch a vector?
      choices: [By about 0.9, By about 1.4, By about 2.2, By about 3.4]
      answer: By about 2.2

  # Theory: the other component shrinks by 0.5 / 0.9 a step, to 4e-7 of its share after 25. NumPy gives turns of tens of
  # degrees for a tie.
  - id: power-iteration
    text: Repeated multiplication settles on the dominant eigenvector, and then scales it by the dominant eigenvalue.
    demo: matrix-action
    runs: 256
    chart: growth
    sliders: [second, shear, steps]
    expect:
      - {metric: last_growth, between: [0.89, 0.91]}
      - {metric: last_turn, below: 0.5}
    control:
      text: Make the eigenvalues 0.9 and −0.9, so that neither dominates.
      params: {second: -0.9}
    predict:
      question: >-
        A matrix has eigenvalues 0.9 and 0.5, and a top singular value of 2.24. Starting from a random vector, by what factor
        does the 25th multiplication in a row scale it?
      choices: ["0.7", "0.9", "2.24"]
      answer: "0.9"

  # Theory: the sum of 1 / i^2 from 6 to 32, over that from 1 to 32, is 0.0933; no rival can do better. A flat spectrum
  # leaves 27 / 32.
  - id: best-low-rank
    text: >-
      When the singular values fall as 1/i, five of the SVD's 32 terms miss only 9% of the sum of squares, and five greedily
      chosen columns miss more.
    demo: truncated-svd
    runs: 16
    chart: errors
    sliders: [decay, rank]
    expect:
      - {metric: svd_error, between: [0.09, 0.097]}
      - {metric: rival_ratio, above: 1}
    control:
      text: Make all the singular values equal. Nothing beats the SVD even then, but it has no large terms to keep.
      params: {decay: 0}
    predict:
      question: >-
        A 32 by 32 matrix has singular values 1, 1/2, 1/3 and so on. What share of its sum of squares does the best rank-5
        approximation miss?
      choices: [About 9%, About 44%, About 84%]
      answer: About 9%

sources:
  - title: NumPy, linalg.svd
    url: https://docs.scipy.org/doc/numpy-1.7.0/reference/generated/numpy.linalg.svd.html
  - title: Dive into Deep Learning, slides on eigendecompositions
    url: https://d2l.smola.org/slides/mxnet/chapter_appendix-mathematics-for-deep-learning/eigendecomposition.html
  - title: Eckart and Young (1936), The approximation of one matrix by another of lower rank
    url: https://doi.org/10.1007/BF02288367
