#pragma once

#include "engine/math/linear_algebra.h"

// k-nearest neighbours by Euclidean distance, found by exhaustive search. `k` is at least 1, and is cut to the number
// of training rows, of which there is at least one. All of these are stoppable.
namespace vivalab::engine::ml {

/// For each query, the indices of its k nearest training rows, nearest first. Of equally near rows, the earlier wins.
std::vector<std::vector<int>> nearestRows(const math::Table& train, const math::Table& queries, int k);

/// The commonest label among each query's neighbours; of several, the lowest. Labels count from 0.
std::vector<int> classifyByNeighbours(const math::Table& train, std::span<const int> labels, const math::Table& queries,
                                      int k);

} // namespace vivalab::engine::ml
