#include "engine/ml/gradient_boosting.h"

#include "engine/core/interruption.h"
#include "engine/ml/class_scores.h"
#include "engine/ml/metrics.h"

#include <algorithm>
#include <cmath>

namespace vivalab::engine::ml {

using math::Table;
using math::Vector;

GradientBoosting::GradientBoosting(const Table& features, const Vector& targets, const BoostingOptions& options)
    : m_start(targets.mean()) {
    fit(features, targets, Loss::Squared, options);
}

GradientBoosting::GradientBoosting(const Table& features, const std::vector<int>& labels,
                                   const BoostingOptions& options) {
    constexpr double rarest = 1e-12; // Keeps the log-odds finite when a class is absent.
    const Vector targets = classIndicators(labels).col(1);
    const double share = std::clamp(targets.mean(), rarest, 1 - rarest);
    m_start = std::log(share / (1 - share));
    fit(features, targets, Loss::Logistic, options);
}

void GradientBoosting::fit(const Table& features, const Vector& targets, Loss loss, const BoostingOptions& options) {
    constexpr double flat = 1e-150;
    const SortedFeatures sorted(features);
    Vector running = startingScores(features);
    Table residuals(features.rows(), 1);
    Vector curvatures(features.rows());
    m_trees.reserve(options.rounds);
    m_steps.reserve(options.rounds);
    for (int round = 0; round < options.rounds; ++round) {
        for (Eigen::Index row = 0; row < features.rows(); ++row) {
            const double prediction = loss == Loss::Squared ? running(row) : 1 / (1 + std::exp(-running(row)));
            residuals(row, 0) = targets(row) - prediction;
            curvatures(row) = loss == Loss::Squared ? 1 : prediction * (1 - prediction);
        }
        const DecisionTree& tree = m_trees.emplace_back(sorted, residuals, options.tree);
        std::vector<double>& steps = m_steps.emplace_back(tree.nodes().size());
        std::vector<double> leafCurvatures(steps.size());
        for (Eigen::Index row = 0; row < features.rows(); ++row) {
            const int leaf = tree.leafOf(features, row);
            steps[leaf] += residuals(row, 0);
            leafCurvatures[leaf] += curvatures(row);
        }
        for (std::size_t leaf = 0; leaf < steps.size(); ++leaf) {
            steps[leaf] = leafCurvatures[leaf] > flat ? options.learningRate * steps[leaf] / leafCurvatures[leaf] : 0;
        }
        addRound(round, features, running);
    }
}

Vector GradientBoosting::startingScores(const Table& features) const {
    return Vector::Constant(features.rows(), m_start);
}

void GradientBoosting::addRound(int round, const Table& features, Vector& running) const {
    throwIfStopped();
    for (Eigen::Index row = 0; row < features.rows(); ++row) {
        running(row) += m_steps[round][m_trees[round].leafOf(features, row)];
    }
}

Vector GradientBoosting::scores(const Table& features) const {
    Vector running = startingScores(features);
    for (int round = 0; round < std::ssize(m_trees); ++round) {
        addRound(round, features, running);
    }
    return running;
}

std::vector<int> GradientBoosting::classify(const Table& features) const {
    return ml::classify(scores(features), 0);
}

} // namespace vivalab::engine::ml
