#include "engine/ml/neighbours.h"

#include "engine/core/interruption.h"

#include <algorithm>
#include <numeric>

namespace vivalab::engine::ml {

std::vector<std::vector<int>> nearestRows(const math::Table& train, const math::Table& queries, int k) {
    const auto kept = std::min<Eigen::Index>(k, train.rows());
    std::vector<std::vector<int>> nearest;
    nearest.reserve(queries.rows());
    std::vector<int> order(train.rows());
    for (Eigen::Index query = 0; query < queries.rows(); ++query) {
        throwIfStopped();
        const math::Table distances = math::squaredDistances(train, queries.row(query));
        std::iota(order.begin(), order.end(), 0);
        std::partial_sort(order.begin(), order.begin() + kept, order.end(), [&](int a, int b) {
            return distances(a) == distances(b) ? a < b : distances(a) < distances(b);
        });
        nearest.emplace_back(order.begin(), order.begin() + kept);
    }
    return nearest;
}

std::vector<int> classifyByNeighbours(const math::Table& train, std::span<const int> labels, const math::Table& queries,
                                      int k) {
    std::vector<int> votes(std::ranges::max(labels) + 1);
    std::vector<int> predicted;
    predicted.reserve(queries.rows());
    for (const std::vector<int>& rows : nearestRows(train, queries, k)) {
        std::ranges::fill(votes, 0);
        for (const int row : rows) {
            ++votes[labels[row]];
        }
        predicted.push_back(static_cast<int>(std::ranges::max_element(votes) - votes.begin()));
    }
    return predicted;
}

} // namespace vivalab::engine::ml
