#include "engine/demos/labelled.h"

#include "engine/ml/splits.h"
#include "engine/nn/sampling.h"

namespace vivalab::engine::demos {

Labelled Labelled::rows(std::span<const int> indices) const {
    Labelled part{.labels = ml::takeRows(labels, indices)};
    nn::gatherRows(inputs, indices, part.inputs);
    return part;
}

Labelled Blobs::draw(Random& random, std::size_t count) const {
    Labelled data{nn::normalMatrix(random, count, features), random.indices(count, classes)};
    for (std::size_t i = 0; i < count; ++i) {
        data.inputs(i, data.labels[i]) += separation;
    }
    return data;
}

Labelled BarImages::draw(Random& random, std::size_t count) const {
    Labelled data{nn::normalMatrix(random, count, layout.size(), noise), std::vector<int>(count)};
    for (std::size_t i = 0; i < count; ++i) {
        data.labels[i] = static_cast<int>(i % 2);
        const int row = random.integer(1, side - 2);
        const int centre = row * side + random.integer(1, side - 2);
        for (const int offset : {-1, 0, 1}) {
            data.inputs(i, layout[centre + offset * (data.labels[i] == 0 ? 1 : side)]) += 1;
        }
    }
    return data;
}

} // namespace vivalab::engine::demos
