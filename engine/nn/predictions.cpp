#include "engine/nn/predictions.h"

#include <algorithm>

namespace vivalab::engine::nn {

std::vector<int> topClasses(const Matrix& logits) {
    std::vector<int> classes(logits.rows());
    for (std::size_t row = 0; row < logits.rows(); ++row) {
        classes[row] = static_cast<int>(std::max_element(logits.row(row), logits.row(row + 1)) - logits.row(row));
    }
    return classes;
}

double shareCorrect(const Matrix& logits, std::span<const int> labels) {
    const std::vector<int> predicted = topClasses(logits);
    double correct = 0;
    for (std::size_t row = 0; row < labels.size(); ++row) {
        correct += predicted[row] == labels[row] ? 1 : 0;
    }
    return correct / static_cast<double>(labels.size());
}

} // namespace vivalab::engine::nn
