#include "engine/core/recorder.h"
#include "engine/demos/choices.h"
#include "engine/demos/declare.h"
#include "engine/demos/optimization/controls.h"
#include "engine/nn/optimizer.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::decay_in_adam {
namespace {

using namespace nn;
using namespace optimization;

constexpr std::array groupNoise{0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0};
constexpr std::size_t groups = groupNoise.size();
constexpr std::size_t weightsPerGroup = 64;

void run(const Params& params, Random& random, Recorder& recorder) {
    Parameter weights{Matrix(weightsPerGroup, groups, 1), Matrix(weightsPerGroup, groups)};
    Matrix noiseSizes(weightsPerGroup, groups);
    forEachEntry(noiseSizes, [&](std::size_t row, std::size_t group) {
        noiseSizes(row, group) = static_cast<float>(groupNoise[group]);
    });
    const double rate = params.real("lr");
    const double decay = params.real("weight_decay");
    Optimizer optimizer(
        {&weights}, {.kind = chosen(params, "optimizer", optimizers()), .learningRate = rate, .weightDecay = decay});
    const int steps = params.integer("steps");
    for (int step = 0; step < steps; ++step) {
        random.fillNormal(weights.gradient.values());
        gate(weights.gradient, noiseSizes, weights.gradient);
        optimizer.step();
    }

    Matrix left;
    sumRows(weights.value, left);
    scale(1.F / weightsPerGroup, left, left);
    for (std::size_t group = 0; group < groups; ++group) {
        recorder.point("left", groupNoise[group], left(0, group));
        recorder.point("uniform", groupNoise[group], std::pow(1 - rate * decay, steps));
    }
    recorder.metric("quiet_left", left(0, 0));
    recorder.metric("noisy_left", left(0, groups - 1));
}

Cost cost(const Params& params) {
    return {.flops = 1e5 * params.integer("steps"), .bytes = 2e4, .points = 2.0 * groups};
}

} // namespace

Demo declare() {
    return {
        .id = "decay-in-adam",
        .title = "An L2 penalty against decoupled decay",
        .summary = "A toy with no model: seven groups of weights start at 1, and their gradients are zero-mean noise "
                   "of different sizes. Only the regularizer pulls them steadily towards zero.",
        .params = {choice({"optimizer", "Optimizer",
                           "AdamW shrinks the weights directly. The others add an L2 term to the gradient."},
                          "adam", optimizers()),
                   real({"weight_decay", "Weight decay", "The coefficient lambda."}, 1, {0, 100}, Range{0, 4}),
                   rateParam(0.002, {1e-4, 0.01}), stepsParam(500)},
        .charts = {lineChart({"left", "What is left of a weight that started at 1", "Size of the weight's gradients",
                              "Mean weight at the end"},
                             {{"left", "Weight"}, theory("uniform", "Plain exponential decay")}, Axes::LogX)},
        .metrics = {{"quiet_left", "Left with small gradients", "The mean weight where their size is 0.1.", "left",
                     Mark::First},
                    {"noisy_left", "Left with large gradients", "The mean weight where their size is 10.", "left",
                     Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::decay_in_adam
