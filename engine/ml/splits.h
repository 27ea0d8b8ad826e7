#pragma once

#include "engine/ml/datasets.h"

// Dividing examples into those to train on and those to test on.
namespace vivalab::engine::ml {

/// Indices of rows.
struct Split {
    std::vector<int> train;
    std::vector<int> test;
};

/// Each fold tests the next stretch of `order` and trains on the rest. The first folds take one more row if the rows
/// do not divide evenly. Pass Random::permutation for shuffled folds. There are from 2 to order.size() folds.
std::vector<Split> folds(std::span<const int> order, int count);

/// Shuffled folds in which every class has its overall share, as nearly as whole rows allow.
std::vector<Split> stratifiedFolds(std::span<const int> labels, int count, Random& random);

/// These rows, in this order. An index may repeat.
math::Table takeRows(const math::Table& table, std::span<const int> rows);
math::Vector takeRows(const math::Vector& values, std::span<const int> rows);
std::vector<int> takeRows(const std::vector<int>& labels, std::span<const int> rows);
LabelledPoints takeRows(const LabelledPoints& data, std::span<const int> rows);

math::Table takeColumns(const math::Table& table, std::span<const int> columns);

} // namespace vivalab::engine::ml
