#pragma once

#include "engine/ml/linear_model.h"

// Logistic regression for labels 0 and 1. The model's `predict` gives the log-odds of class 1.
namespace vivalab::engine::ml {

struct LogisticOptions {
    double penalty = 0; ///< scikit-learn's 1 / C.
};

/// Minimizes the sum of log losses, each times its sample weight if there are any, + penalty |w|_2^2 / 2, by Newton's
/// method. The intercept is not penalized. Separable data with no penalty have no minimum: the weights then grow until
/// the loss is negligible or the steps run out. Stoppable.
LinearModel fitLogistic(const math::Table& x, std::span<const int> labels, const LogisticOptions& options = {},
                        const math::Vector& sampleWeights = {});

double sigmoid(double logOdds);

/// Of class 1, for each row.
math::Vector probabilities(const LinearModel& model, const math::Table& x);

} // namespace vivalab::engine::ml
