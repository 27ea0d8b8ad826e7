#include "engine/ml/decision_tree.h"

#include "engine/core/interruption.h"
#include "engine/ml/class_scores.h"

#include <algorithm>
#include <numeric>

namespace vivalab::engine::ml {

using math::Table;

SortedFeatures::SortedFeatures(const Table& features) : values(features), order(features.size()) {
    for (Eigen::Index feature = 0; feature < features.cols(); ++feature) {
        throwIfStopped();
        const std::span rows = std::span(order).subspan(feature * features.rows(), features.rows());
        std::iota(rows.begin(), rows.end(), 0);
        std::ranges::sort(rows, {}, [&](int row) { return features(row, feature); });
    }
}

/// A node owns the same stretch of every feature's order. Splitting it stably keeps each stretch sorted.
class DecisionTree::Grower {
public:
    Grower(DecisionTree& tree, const SortedFeatures& features, const Table& targets, const TreeOptions& options,
           const TreeSampling& sampling)
        : m_tree(tree),
          m_values(features.values),
          m_targets(targets),
          m_options(options),
          m_sampling(sampling),
          m_candidates(m_values.cols()),
          m_below(targets.cols()) {
        m_order.reserve(features.order.size());
        std::ranges::copy_if(features.order, std::back_inserter(m_order), [&](int row) { return weightOf(row) > 0; });
        m_size = m_order.size() / m_candidates.size();
        m_spare.resize(m_size);
        std::iota(m_candidates.begin(), m_candidates.end(), 0);
        for (const int row : rowsOf(0, {0, m_size})) {
            m_totalWeight += weightOf(row);
        }
    }

    void growAll() { grow({0, m_size}, 0); }

private:
    struct Stretch {
        std::size_t first;
        std::size_t count;
    };

    struct Split {
        int feature = -1;
        std::size_t lowCount = 0;
        double threshold = 0;
        double gain = -1;
    };

    double weightOf(int row) const { return m_sampling.counts.empty() ? 1 : m_sampling.counts[row]; }

    std::span<int> rowsOf(int feature, Stretch stretch) {
        return std::span(m_order).subspan(feature * m_size + stretch.first, stretch.count);
    }

    /// Returns what the subtree gains over a single leaf, less the price of its extra leaves.
    double grow(Stretch stretch, int depth) {
        throwIfStopped();
        const std::size_t node = m_tree.m_nodes.size();
        const std::span<const int> rows = rowsOf(0, stretch);
        const double weight = addLeaf(rows);
        const Split split = depth < m_options.depth && !isPure(rows) ? bestSplit(stretch, weight) : Split{};
        if (split.feature < 0) {
            return 0;
        }
        partition(stretch, split);
        const double gain = split.gain / m_totalWeight;
        double profit = gain - m_options.pruning + grow({stretch.first, split.lowCount}, depth + 1);
        const auto high = static_cast<int>(m_tree.m_nodes.size());
        profit += grow({stretch.first + split.lowCount, stretch.count - split.lowCount}, depth + 1);
        if (m_options.pruning > 0 && profit <= 0) {
            m_tree.m_nodes.resize(node + 1);
            m_tree.m_means.resize((node + 1) * m_below.size());
            return 0;
        }
        m_tree.m_nodes[node] = {split.feature, high, split.threshold};
        return profit;
    }

    /// Returns the rows' weight.
    double addLeaf(std::span<const int> rows) {
        m_tree.m_nodes.emplace_back();
        double weight = 0;
        for (const int row : rows) {
            weight += weightOf(row);
        }
        for (Eigen::Index output = 0; output < m_targets.cols(); ++output) {
            double sum = 0;
            for (const int row : rows) {
                sum += weightOf(row) * m_targets(row, output);
            }
            m_tree.m_means.push_back(sum / weight);
        }
        return weight;
    }

    bool isPure(std::span<const int> rows) const {
        return std::ranges::all_of(rows, [&](int row) { return m_targets.row(row) == m_targets.row(rows[0]); });
    }

    /// Looks past its quota of features only while none of them can be split.
    Split bestSplit(Stretch stretch, double weight) {
        const auto all = static_cast<int>(m_candidates.size());
        const int quota = m_sampling.featuresPerSplit > 0 ? std::min(m_sampling.featuresPerSplit, all) : all;
        Split best;
        for (int tried = 0; tried < all && (tried < quota || best.feature < 0); ++tried) {
            if (m_sampling.random != nullptr) {
                std::swap(m_candidates[tried], m_candidates[m_sampling.random->integer(tried, all - 1)]);
            }
            scan(m_candidates[tried], stretch, weight, best);
        }
        return best;
    }

    /// If the low side's deviations from the node's mean sum to s, the squared error falls by s^2 w / (w_low w_high).
    void scan(int feature, Stretch stretch, double weight, Split& best) {
        const std::span<const int> rows = rowsOf(feature, stretch);
        const std::span<const double> means = std::span(m_tree.m_means).last(m_below.size());
        const auto leafSize = static_cast<std::size_t>(std::max(m_options.leafSize, 1));
        std::ranges::fill(m_below, 0);
        double lowWeight = 0;
        for (std::size_t cut = 1; cut + leafSize <= rows.size(); ++cut) {
            const int row = rows[cut - 1];
            lowWeight += weightOf(row);
            double squares = 0;
            for (Eigen::Index output = 0; output < m_targets.cols(); ++output) {
                m_below[output] += weightOf(row) * (m_targets(row, output) - means[output]);
                squares += m_below[output] * m_below[output];
            }
            const double gain = squares * weight / (lowWeight * (weight - lowWeight));
            const double low = m_values(row, feature);
            const double high = m_values(rows[cut], feature);
            if (gain > best.gain && cut >= leafSize && low < high) {
                // Between adjacent doubles, the midpoint may round up.
                const double middle = std::midpoint(low, high);
                best = {feature, cut, middle < high ? middle : low, gain};
            }
        }
    }

    void partition(Stretch stretch, const Split& split) {
        for (int feature = 0; feature < m_values.cols(); ++feature) {
            const std::span<int> rows = rowsOf(feature, stretch);
            std::size_t lows = 0;
            std::size_t highs = 0;
            for (const int row : rows) {
                // Written to both sides, since a branch here would be unpredictable.
                const auto isLow = static_cast<std::size_t>(m_values(row, split.feature) <= split.threshold);
                rows[lows] = row;
                m_spare[highs] = row;
                lows += isLow;
                highs += 1 - isLow;
            }
            std::ranges::copy(std::span(m_spare).first(highs), rows.subspan(lows).begin());
        }
    }

    DecisionTree& m_tree;
    const Table& m_values;
    const Table& m_targets;
    TreeOptions m_options;
    TreeSampling m_sampling;
    std::vector<int> m_candidates;
    std::vector<double> m_below;
    std::vector<int> m_order;
    std::vector<int> m_spare;
    std::size_t m_size = 0;
    double m_totalWeight = 0;
};

DecisionTree::DecisionTree(const Table& features, const Table& targets, const TreeOptions& options)
    : DecisionTree(SortedFeatures(features), targets, options) {}

DecisionTree::DecisionTree(const Table& features, const std::vector<int>& labels, const TreeOptions& options)
    : DecisionTree(features, classIndicators(labels), options) {}

DecisionTree::DecisionTree(const SortedFeatures& features, const Table& targets, const TreeOptions& options,
                           const TreeSampling& sampling)
    : m_outputs(targets.cols()) {
    Grower(*this, features, targets, options, sampling).growAll();
}

int DecisionTree::leafOf(const Table& features, Eigen::Index row) const {
    int index = 0;
    while (m_nodes[index].feature >= 0) {
        const Node& node = m_nodes[index];
        index = features(row, node.feature) <= node.threshold ? index + 1 : node.high;
    }
    return index;
}

Table DecisionTree::predict(const Table& features) const {
    throwIfStopped();
    Table predictions(features.rows(), m_outputs);
    for (Eigen::Index row = 0; row < features.rows(); ++row) {
        const int leaf = leafOf(features, row);
        for (Eigen::Index output = 0; output < m_outputs; ++output) {
            predictions(row, output) = m_means[leaf * m_outputs + output];
        }
    }
    return predictions;
}

std::vector<int> DecisionTree::classify(const Table& features) const {
    return likeliestClasses(predict(features));
}

} // namespace vivalab::engine::ml
