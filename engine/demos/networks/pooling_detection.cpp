#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/nn/convolution.h"
#include "engine/nn/sampling.h"

#include <cmath>

namespace vivalab::engine::demos::pooling_detection {
namespace {

using namespace nn;

constexpr std::size_t pairs = 500;
constexpr ImageShape shape{8};

/// Of the pairs of maps, the share in which the one with the feature scores higher.
double compare(PoolingKind kind, const Matrix& absent, const Matrix& present, Recorder& recorder) {
    Pooling pooling(kind, shape, shape.side);
    Matrix without;
    copy(pooling.forward(absent), without);
    const Matrix& with = pooling.forward(present);
    const bool isMax = kind == PoolingKind::Max;
    const Range range = isMax ? Range{0, 8} : Range{-0.6, 1.2};
    recorder.histogram(isMax ? "max_absent" : "average_absent", without.values(), range, 48);
    recorder.histogram(isMax ? "max_present" : "average_present", with.values(), range, 48);
    double wins = 0;
    for (std::size_t i = 0; i < pairs; ++i) {
        wins += with(i, 0) > without(i, 0) ? 1 : 0;
    }
    return wins / pairs;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Matrix absent = normalMatrix(random, pairs, shape.size());
    Matrix present = normalMatrix(random, pairs, shape.size());
    // Global pooling ignores position, so the feature may as well take the first cells.
    const std::size_t cells = sizeOf(params, "cells");
    const auto height = static_cast<float>(params.real("strength") / std::sqrt(cells));
    forEachEntry(present, [&](std::size_t map, std::size_t cell) { present(map, cell) += cell < cells ? height : 0; });

    const double byMax = compare(PoolingKind::Max, absent, present, recorder);
    const double byAverage = compare(PoolingKind::Average, absent, present, recorder);
    recorder.bars("wins", std::vector{byMax, byAverage});
    recorder.metric("max_wins", byMax);
    recorder.metric("average_wins", byAverage);
}

Cost cost(const Params&) {
    return {.flops = 2e7, .bytes = 3e5, .points = 4 * 48 + 2};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"cells", "Cells with the feature", "Out of 64. The same energy is spread over them."}, 1, {1, 64}),
        real({"strength", "Strength", "The norm of what the feature adds to the map, in noise deviations."}, 4, {0, 20},
             Range{0, 6}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "pooling-detection",
        .title = "Max or average pooling as a detector",
        .summary = "Pools toy 8 × 8 feature maps of Gaussian noise to one number, with and without a feature added, "
                   "and counts how often the map with the feature scores higher.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Bars,
                         {"wins", "Picking the map that has the feature", "Pooling", "Share correct (chance is 0.5)"},
                         {{"wins", "Share correct"}}, Axes::Linear, {"Max", "Average"}),
                   chart(SeriesKind::Histogram, {"max", "After max pooling", "Largest value in the map", "Density"},
                         {{"max_absent", "Noise only"}, {"max_present", "With the feature"}}),
                   chart(SeriesKind::Histogram, {"average", "After average pooling", "Mean of the map", "Density"},
                         {{"average_absent", "Noise only"}, {"average_present", "With the feature"}})},
        .metrics = {{"max_wins", "Correct by max", "The share of pairs that max pooling orders correctly.", "wins",
                     Mark::Level},
                    {"average_wins", "Correct by average", "The same for average pooling.", "wins", Mark::Level}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::pooling_detection
