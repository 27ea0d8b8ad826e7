#include "engine/demos/agreement.h"
#include "engine/demos/declare.h"
#include "engine/nn/convolution.h"
#include "engine/nn/sampling.h"

namespace vivalab::engine::demos::pooling_shift {
namespace {

using namespace nn;

constexpr std::size_t side = 32;
constexpr std::size_t patch = 4;
constexpr std::size_t largestShift = 8;
constexpr std::size_t filters = 8;

Choices<PoolingKind> poolings() {
    return {{"max", PoolingKind::Max}, {"average", PoolingKind::Average}};
}

/// Row s is a small random patch on a blank image, moved s pixels right. It never comes near an edge.
Matrix slidePatch(Random& random) {
    const Matrix texture = normalMatrix(random, patch, patch);
    const std::size_t top = random.integer(8, 15);
    const std::size_t left = random.integer(8, 15);
    Matrix images(largestShift + 1, side * side, 0);
    for (std::size_t shift = 0; shift <= largestShift; ++shift) {
        for (std::size_t y = 0; y < patch; ++y) {
            std::copy_n(texture.row(y), patch, &images(shift, (top + y) * side + left + shift));
        }
    }
    return images;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Sequential model;
    auto& convolution = model.add<Convolution>(ImageShape{side}, filters, Window{3, sizeOf(params, "stride"), 1});
    convolution.filters().drawWeights(random);
    model.add<Activation>(ActivationKind::Relu);
    const ImageShape maps = convolution.outputShape();
    model.add<Pooling>(chosen(params, "pooling", poolings()), maps, std::min(sizeOf(params, "window"), maps.side));

    const Matrix images = slidePatch(random);
    const Matrix& pooled = model.forward(images);
    std::vector<double> changes(largestShift + 1);
    Matrix original;
    Matrix moved;
    gatherRows(pooled, std::vector{0}, original);
    for (std::size_t shift = 0; shift <= largestShift; ++shift) {
        gatherRows(pooled, std::vector{static_cast<int>(shift)}, moved);
        changes[shift] = relativeError(moved, original);
        recorder.point("change", static_cast<double>(shift), changes[shift]);
    }
    recorder.metric("one_pixel_change", changes[1]);
    recorder.metric("largest_change", std::ranges::max(changes));
}

Cost cost(const Params&) {
    return {.flops = 2e7, .bytes = 2e6, .points = largestShift + 1};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"window", "Pooling window", "Its side, and its stride. At 32 it covers the whole map."}, 2, {1, side}),
        choice({"pooling", "Pooling", "What each window keeps."}, "max", poolings()),
        integer({"stride", "Convolution's stride", "Above 1, the features are subsampled before pooling."}, 1, {1, 4}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "pooling-shift",
        .title = "How invariant is pooling?",
        .summary = "Slides a 4 × 4 patch of random texture across a blank 32 × 32 image, and measures how much the "
                   "output of eight random filters, a ReLU and a pooling layer changes. Nothing is trained, and fine "
                   "texture is a hard case.",
        .params = parameters(),
        .charts = {lineChart({"change", "Change in the pooled features", "Shift of the input, in pixels",
                              "Distance moved, over the original's norm"},
                             {{"change", "Change"}})},
        .metrics = {{"one_pixel_change", "Change after one pixel",
                     "0 is invariant; 1.41 means that the two outputs have nothing in common.", "change", Mark::Level},
                    {"largest_change", "Largest change", "Over shifts of up to eight pixels.", "change", Mark::Peak}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::pooling_shift
