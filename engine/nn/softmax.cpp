#include "engine/nn/softmax.h"

#include "engine/nn/losses.h"

#include <numeric>

namespace vivalab::engine::nn {

const Matrix& Softmax::forward(const Matrix& x) {
    copy(x, m_output);
    softmax(m_output);
    return m_output;
}

void Softmax::backward(Matrix& gradient) {
    // p (g - p . g)
    gate(gradient, m_output, gradient);
    for (std::size_t row = 0; row < gradient.rows(); ++row) {
        const float total = std::accumulate(gradient.row(row), gradient.row(row + 1), 0.0F);
        for (std::size_t column = 0; column < gradient.columns(); ++column) {
            gradient(row, column) -= m_output(row, column) * total;
        }
    }
}

} // namespace vivalab::engine::nn
