#include "engine/ml/random_forest.h"

#include "engine/ml/class_scores.h"

namespace vivalab::engine::ml {

using math::Table;

RandomForest::RandomForest(const Table& features, const Table& targets, Random& random, const ForestOptions& options)
    : m_outputs(targets.cols()) {
    const SortedFeatures sorted(features);
    const auto rows = static_cast<int>(features.rows());
    m_trees.reserve(options.trees);
    m_counts.reserve(options.trees);
    for (int tree = 0; tree < options.trees; ++tree) {
        std::vector<int>& drawn = m_counts.emplace_back(rows);
        for (int draw = 0; draw < rows; ++draw) {
            ++drawn[options.bootstrap ? random.integer(0, rows - 1) : draw];
        }
        m_trees.emplace_back(sorted, targets, options.tree, TreeSampling{drawn, options.featuresPerSplit, &random});
    }
}

RandomForest::RandomForest(const Table& features, const std::vector<int>& labels, Random& random,
                           const ForestOptions& options)
    : RandomForest(features, classIndicators(labels), random, options) {}

Table RandomForest::predict(const Table& features) const {
    Table sum = Table::Zero(features.rows(), m_outputs);
    for (const DecisionTree& tree : m_trees) {
        sum += tree.predict(features);
    }
    return sum / static_cast<double>(m_trees.size());
}

std::vector<int> RandomForest::classify(const Table& features) const {
    return likeliestClasses(predict(features));
}

Table RandomForest::predictOutOfBag(const Table& trainingFeatures) const {
    Table sum = Table::Zero(trainingFeatures.rows(), m_outputs);
    std::vector<double> voters(sum.rows());
    for (std::size_t tree = 0; tree < m_trees.size(); ++tree) {
        const Table predictions = m_trees[tree].predict(trainingFeatures);
        for (Eigen::Index row = 0; row < sum.rows(); ++row) {
            if (m_counts[tree][row] == 0) {
                sum.row(row) += predictions.row(row);
                voters[row] += 1;
            }
        }
    }
    for (Eigen::Index row = 0; row < sum.rows(); ++row) {
        sum.row(row) /= voters[row];
    }
    return sum;
}

} // namespace vivalab::engine::ml
