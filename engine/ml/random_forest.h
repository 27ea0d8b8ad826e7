#pragma once

#include "engine/ml/decision_tree.h"

namespace vivalab::engine::ml {

struct ForestOptions {
    int trees = 100;
    int featuresPerSplit = 0; ///< 0 means all of them, which is plain bagging.
    bool bootstrap = true;    ///< Each tree draws as many rows as there are, with replacement.
    TreeOptions tree = {};
};

/// The average of independently grown trees. Stoppable.
class RandomForest {
public:
    RandomForest(const math::Table& features, const math::Table& targets, Random& random,
                 const ForestOptions& options = {});
    RandomForest(const math::Table& features, const std::vector<int>& labels, Random& random,
                 const ForestOptions& options = {});

    math::Table predict(const math::Table& features) const;
    std::vector<int> classify(const math::Table& features) const;

    /// Predicts each training row from the trees that never drew it. NaN where every tree did.
    math::Table predictOutOfBag(const math::Table& trainingFeatures) const;

    const std::vector<DecisionTree>& trees() const { return m_trees; }

    /// How many times a tree drew each training row.
    const std::vector<int>& counts(std::size_t tree) const { return m_counts[tree]; }

private:
    Eigen::Index m_outputs;
    std::vector<DecisionTree> m_trees;
    std::vector<std::vector<int>> m_counts;
};

} // namespace vivalab::engine::ml
