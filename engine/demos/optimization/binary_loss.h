#pragma once

#include "engine/demos/declare.h"
#include "engine/nn/matrix.h"

// Losses on one sigmoid output.
namespace vivalab::engine::demos::optimization {

/// Cross-entropy, squared error or absolute error.
ParamSpec binaryLossParam();

/// For one column of logits and of 0-or-1 targets: the mean loss on sigmoid(logit), and its gradient at the logits.
double binaryLoss(const std::string& name, const nn::Matrix& logits, const nn::Matrix& targets, nn::Matrix& gradient);

nn::Matrix sigmoidOf(const nn::Matrix& logits);

} // namespace vivalab::engine::demos::optimization
