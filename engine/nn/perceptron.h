#pragma once

#include "engine/nn/layers.h"

#include <optional>

namespace vivalab::engine::nn {

/// Linear layers with biases, from N(0, 1 / inputs), and an activation between each pair if one is given.
class Perceptron : public Sequential {
public:
    Perceptron(const std::vector<std::size_t>& widths, std::optional<ActivationKind> activation, Random& random);
};

} // namespace vivalab::engine::nn
