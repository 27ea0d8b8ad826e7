#pragma once

#include "engine/math/linear_algebra.h"

#include <limits>

namespace vivalab::engine::ml {

struct TreeOptions {
    int depth = std::numeric_limits<int>::max(); ///< The most splits between the root and a leaf.
    int leafSize = 1;                            ///< The fewest distinct examples in a leaf.
    double pruning = 0;                          ///< The fall in mean impurity that each extra leaf must pay for.
};

/// Each feature's order, which an ensemble works out once for all its trees. It refers to the table.
struct SortedFeatures {
    explicit SortedFeatures(const math::Table& features);

    const math::Table& values;
    std::vector<int> order; ///< For one feature after another, the rows from least to greatest.
};

/// What makes one tree of a forest differ from the next.
struct TreeSampling {
    std::span<const int> counts; ///< How many times each row counts. Empty means once.
    int featuresPerSplit = 0;    ///< Drawn afresh at each node. 0 means all.
    Random* random = nullptr;    ///< Needed only to draw features.
};

/// CART: greedy splits on one feature at a time, to reduce the targets' variance. Classification is the same on class
/// indicators, whose variances add up to the Gini impurity. It needs at least one example. Stoppable.
class DecisionTree {
public:
    struct Node {
        int feature = -1; ///< Negative at a leaf.
        int high = 0;     ///< The child for values above the threshold. The other is the next node.
        double threshold = 0;
    };

    /// Regression, on one or more columns of targets.
    DecisionTree(const math::Table& features, const math::Table& targets, const TreeOptions& options = {});
    /// Classification.
    DecisionTree(const math::Table& features, const std::vector<int>& labels, const TreeOptions& options = {});
    DecisionTree(const SortedFeatures& features, const math::Table& targets, const TreeOptions& options,
                 const TreeSampling& sampling = {});

    /// The mean targets in each row's leaf, which for classification are the classes' shares.
    math::Table predict(const math::Table& features) const;
    std::vector<int> classify(const math::Table& features) const;

    /// An index into nodes().
    int leafOf(const math::Table& features, Eigen::Index row) const;
    const std::vector<Node>& nodes() const { return m_nodes; }
    int leafCount() const { return static_cast<int>(m_nodes.size() + 1) / 2; }

private:
    class Grower;

    Eigen::Index m_outputs;
    std::vector<Node> m_nodes;
    std::vector<double> m_means; ///< m_outputs for each node.
};

} // namespace vivalab::engine::ml
