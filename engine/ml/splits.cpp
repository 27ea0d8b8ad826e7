#include "engine/ml/splits.h"

#include <algorithm>

namespace vivalab::engine::ml {

std::vector<Split> folds(std::span<const int> order, int count) {
    const auto rows = static_cast<int>(order.size());
    std::vector<Split> splits(count);
    auto first = order.begin();
    for (int fold = 0; fold < count; ++fold) {
        const auto end = first + rows / count + (fold < rows % count ? 1 : 0);
        splits[fold].test.assign(first, end);
        splits[fold].train.assign(order.begin(), first);
        splits[fold].train.insert(splits[fold].train.end(), end, order.end());
        first = end;
    }
    return splits;
}

std::vector<Split> stratifiedFolds(std::span<const int> labels, int count, Random& random) {
    // Sorts the shuffled rows by class, and deals them out like cards.
    std::vector<int> order = random.permutation(static_cast<int>(labels.size()));
    std::ranges::stable_sort(order, {}, [&](int row) { return labels[row]; });
    std::vector<Split> splits(count);
    for (int fold = 0; fold < count; ++fold) {
        for (int place = 0; place < std::ssize(order); ++place) {
            (place % count == fold ? splits[fold].test : splits[fold].train).push_back(order[place]);
        }
    }
    return splits;
}

math::Table takeRows(const math::Table& table, std::span<const int> rows) {
    math::Table taken(std::ssize(rows), table.cols());
    for (Eigen::Index column = 0; column < taken.cols(); ++column) {
        for (Eigen::Index row = 0; row < taken.rows(); ++row) {
            taken(row, column) = table(rows[row], column);
        }
    }
    return taken;
}

math::Vector takeRows(const math::Vector& values, std::span<const int> rows) {
    math::Vector taken(std::ssize(rows));
    std::ranges::transform(rows, taken.data(), [&](int row) { return values[row]; });
    return taken;
}

std::vector<int> takeRows(const std::vector<int>& labels, std::span<const int> rows) {
    std::vector<int> taken(rows.size());
    std::ranges::transform(rows, taken.begin(), [&](int row) { return labels[row]; });
    return taken;
}

math::Table takeColumns(const math::Table& table, std::span<const int> columns) {
    math::Table taken(table.rows(), std::ssize(columns));
    for (Eigen::Index column = 0; column < taken.cols(); ++column) {
        taken.col(column) = table.col(columns[column]);
    }
    return taken;
}

LabelledPoints takeRows(const LabelledPoints& data, std::span<const int> rows) {
    return {takeRows(data.features, rows), takeRows(data.labels, rows)};
}

} // namespace vivalab::engine::ml
