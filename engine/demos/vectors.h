#pragma once

#include "engine/math/linear_algebra.h"

// Embeddings and other points, one in each row.
namespace vivalab::engine::demos {

/// Scales each row to length 1, so that dot products are cosines. A row of zeros stays as it is.
math::Table unitRows(math::Table rows);

/// Gaussian points that fill a randomly turned subspace of `spanned` dimensions, which is at most `width`.
math::Table pointsInSubspace(Random& random, int count, int width, int spanned);

/// N(0, 1) features, of which the first two have this correlation. At 1 the second is an exact copy of the first.
math::Table correlatedFeatures(Random& random, int count, int width, double correlation);

std::span<const double> columnOf(const math::Table& table, Eigen::Index column);

} // namespace vivalab::engine::demos
