#pragma once

#include "engine/nn/layer.h"

namespace vivalab::engine::nn {

/// Turns each row into a distribution. crossEntropy does that itself, so a classifier ends without this layer.
class Softmax : public Layer {
public:
    const Matrix& forward(const Matrix& x) override;
    void backward(Matrix& gradient) override;

private:
    Matrix m_output;
};

} // namespace vivalab::engine::nn
