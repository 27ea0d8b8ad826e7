#include "engine/demos/vectors.h"

#include <cmath>

namespace vivalab::engine::demos {

math::Table unitRows(math::Table rows) {
    const math::Vector lengths = rows.rowwise().norm().cwiseMax(1e-300);
    rows.array().colwise() /= lengths.array();
    return rows;
}

math::Table pointsInSubspace(Random& random, int count, int width, int spanned) {
    const math::Table axes = math::randomOrthonormal(random, width, spanned);
    return math::rowProducts(math::normalTable(random, count, spanned), axes);
}

math::Table correlatedFeatures(Random& random, int count, int width, double correlation) {
    math::Table features = math::normalTable(random, count, width);
    features.col(1) = correlation * features.col(0) + std::sqrt(1 - correlation * correlation) * features.col(1);
    return features;
}

std::span<const double> columnOf(const math::Table& table, Eigen::Index column) {
    return {table.col(column).data(), static_cast<std::size_t>(table.rows())};
}

} // namespace vivalab::engine::demos
