#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/nn/dropout.h"
#include "engine/nn/layers.h"

#include <cmath>

namespace vivalab::engine::demos::dropout_moments {
namespace {

using namespace nn;

constexpr std::size_t masks = 2000;

void run(const Params& params, Random& random, Recorder& recorder) {
    // Positive activations and weights, so that the unit's output is far from zero and can serve as the scale.
    const std::size_t width = sizeOf(params, "width");
    Matrix activations(1, width);
    Linear unit(width, 1);
    Matrix& weights = unit.weights().value;
    fill(weights, 0);
    double squaredTerms = 0;
    for (std::size_t i = 0; i < width; ++i) {
        activations(0, i) = static_cast<float>(random.uniform(0.1, 1));
        weights(i, 0) = static_cast<float>(random.uniform(0.1, 1));
        squaredTerms += std::pow(activations(0, i) * weights(i, 0), 2);
    }

    Dropout dropout(params.real("rate"), random,
                    params.flag("rescale") ? DropoutScaling::Inverted : DropoutScaling::None);
    dropout.setTraining(false);
    const double atTest = unit.forward(dropout.forward(activations))(0, 0);

    dropout.setTraining(true);
    Matrix copies(masks, width, 0);
    addToRows(activations, copies);
    Matrix outputs;
    scale(static_cast<float>(1 / atTest), unit.forward(dropout.forward(copies)), outputs);

    const double centre = average(outputs);
    const double variance = std::pow(rms(outputs), 2) - centre * centre;
    recorder.histogram("output", outputs.values(), {0, 2});
    recorder.metric("mean_ratio", centre);
    recorder.metric("added_variance", variance * atTest * atTest / squaredTerms);
}

Cost cost(const Params& params) {
    const double entries = static_cast<double>(masks) * params.integer("width");
    return {.flops = 200 * entries, .bytes = 16 * entries, .points = Recorder::defaultBins};
}

} // namespace

Demo declare() {
    return {
        .id = "dropout-moments",
        .title = "One unit under 2,000 dropout masks",
        .summary = "Passes the same activations through dropout and a linear unit 2,000 times in training mode, and "
                   "compares the outputs with the single one that evaluation mode gives.",
        .params = {real({"rate", "Dropout rate", "The chance p that an activation is zeroed."}, 0.5, {0, 0.99},
                        Range{0, 0.9}),
                   flag({"rescale", "Rescale the survivors", "Divides them by 1 - p in training."}, true),
                   integer({"width", "Inputs to the unit", "How many activations it sums."}, 32, {1, 4096},
                           Range{4, 256})},
        .charts = {chart(
            SeriesKind::Histogram,
            {"output", "The unit's output in training", "Output, as a multiple of its test-time value", "Density"},
            {{"output", "Over the masks"}})},
        .metrics = {{"mean_ratio", "Mean over test-time output", "The mean over the masks, as a multiple of it.",
                     "output", Mark::Position},
                    {"added_variance", "Added variance",
                     "The output's variance over the masks, divided by the sum of (weight times activation) squared."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::dropout_moments
