#include "engine/demos/conversions.h"

namespace vivalab::engine::demos {

std::vector<double> asDoubles(const nn::Matrix& x) {
    return {x.values().begin(), x.values().end()};
}

math::Table asTable(const nn::Matrix& x) {
    math::Table table(x.rows(), x.columns());
    nn::forEachEntry(x, [&](std::size_t row, std::size_t column) {
        table(static_cast<Eigen::Index>(row), static_cast<Eigen::Index>(column)) = x(row, column);
    });
    return table;
}

nn::Matrix asMatrix(const math::Table& table) {
    nn::Matrix x(table.rows(), table.cols());
    nn::forEachEntry(x, [&](std::size_t row, std::size_t column) {
        x(row, column) = static_cast<float>(table(static_cast<Eigen::Index>(row), static_cast<Eigen::Index>(column)));
    });
    return x;
}

} // namespace vivalab::engine::demos
