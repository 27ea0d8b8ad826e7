#pragma once

#include "engine/math/linear_algebra.h"

// Linear regression. Every fit has an intercept, which is never penalized, and needs at least one row.
// Penalties are scaled as in scikit-learn, so `penalty` is its `alpha`.
namespace vivalab::engine::ml {

struct LinearModel {
    math::Vector weights;
    double intercept = 0;

    /// x w + intercept, for each row.
    math::Vector predict(const math::Table& x) const;
};

/// Minimizes the sum of squared errors, each times its sample weight if there are any. Of several minima, gives the
/// one with the shortest weights.
LinearModel fitLeastSquares(const math::Table& x, const math::Vector& y, const math::Vector& sampleWeights = {});

/// Minimizes the sum of squared errors + penalty |w|_2^2.
LinearModel fitRidge(const math::Table& x, const math::Vector& y, double penalty);

struct LassoOptions {
    double penalty = 1;
    double l1Share = 1;      ///< Under 1, the elastic net.
    double tolerance = 1e-8; ///< Stops once a sweep moves no weight by more than this share of the largest.
};

/// Minimizes half the mean squared error + penalty (l1Share |w|_1 + (1 - l1Share) |w|_2^2 / 2) by coordinate descent,
/// from `start` or else from zero. Stoppable.
LinearModel fitLasso(const math::Table& x, const math::Vector& y, const LassoOptions& options,
                     const math::Vector& start = {});

} // namespace vivalab::engine::ml
