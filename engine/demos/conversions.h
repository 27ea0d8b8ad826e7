#pragma once

#include "engine/math/linear_algebra.h"
#include "engine/nn/matrix.h"

// Between the layers' float32 matrices and the doubles of everything else.
namespace vivalab::engine::demos {

/// Row by row.
std::vector<double> asDoubles(const nn::Matrix& x);

math::Table asTable(const nn::Matrix& x);
nn::Matrix asMatrix(const math::Table& table);

} // namespace vivalab::engine::demos
