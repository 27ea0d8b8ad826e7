#pragma once

#include "engine/core/random.h"
#include "engine/nn/matrix.h"

#include <vector>

// Toy classification data for networks.
namespace vivalab::engine::demos {

struct Labelled {
    nn::Matrix inputs;
    std::vector<int> labels;

    Labelled rows(std::span<const int> indices) const;
};

/// Equally likely classes. Class k is a standard normal cloud, moved along feature k by the separation.
struct Blobs {
    std::size_t features;
    int classes;
    float separation;

    Labelled draw(Random& random, std::size_t count) const;
};

/// Square images of a bar of three pixels at a random place in noise, lying (label 0) and standing by turns. Pixel i is
/// stored in column layout[i].
struct BarImages {
    int side;
    double noise;
    std::vector<int> layout;

    Labelled draw(Random& random, std::size_t count) const;
};

} // namespace vivalab::engine::demos
