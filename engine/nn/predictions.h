#pragma once

#include "engine/nn/matrix.h"

#include <vector>

// What a classifier's logits predict.
namespace vivalab::engine::nn {

/// The column of each row's largest logit; of equals, the first.
std::vector<int> topClasses(const Matrix& logits);

/// The share of rows whose top class is their label.
double shareCorrect(const Matrix& logits, std::span<const int> labels);

} // namespace vivalab::engine::nn
