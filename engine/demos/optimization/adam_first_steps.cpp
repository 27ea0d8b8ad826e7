#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/demos/optimization/controls.h"
#include "engine/nn/optimizer.h"

#include <cmath>

namespace vivalab::engine::demos::adam_first_steps {
namespace {

using namespace nn;
using namespace optimization;

constexpr std::size_t weightCount = 128;

void run(const Params& params, Random& random, Recorder& recorder) {
    Parameter weights{Matrix(1, weightCount), Matrix(1, weightCount)};
    Optimizer optimizer({&weights}, {.kind = chosen(params, "optimizer", updateRules()),
                                     .learningRate = 1,
                                     .warmupSteps = params.integer("warmup_steps"),
                                     .beta1 = params.real("beta1"),
                                     .beta2 = params.real("beta2"),
                                     .biasCorrection = params.flag("bias_correction")});
    const double size = params.real("gradient_size");
    const double noise = params.real("noise");
    const Matrix steady(1, weightCount, static_cast<float>(size * std::sqrt(1 - noise)));

    std::vector<double> sizes(params.integer("steps"));
    for (int step = 1; step <= std::ssize(sizes); ++step) {
        random.fillNormal(weights.gradient.values(), static_cast<float>(size * std::sqrt(noise)));
        addToRows(steady, weights.gradient);
        // Starting from zero each time leaves the update itself in the weights.
        fill(weights.value, 0);
        optimizer.step();
        sizes[step - 1] = rms(weights.value);
        recorder.point("update", step, sizes[step - 1]);
        recorder.point("nominal", step, 1);
    }
    const auto peak = std::ranges::max_element(sizes);
    recorder.metric("first_update", sizes.front());
    recorder.metric("largest_update", *peak);
    recorder.metric("largest_at", static_cast<double>(peak - sizes.begin() + 1));
    recorder.metric("last_update", sizes.back());
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    return {.flops = 5e4 * steps, .bytes = 1e4 + 8 * steps, .points = 2 * steps};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"optimizer", "Optimizer", "The update rule."}, "adam", updateRules()),
        flag({"bias_correction", "Bias correction", "Adam divides each moment by 1 - beta^t."}, true),
        real({"beta1", "Beta 1", "The decay of the mean gradient, or the momentum."}, 0.9, {0, 0.999}),
        real({"beta2", "Beta 2", "The decay of the mean squared gradient."}, 0.999, {0, 0.9999}, Range{0.9, 0.9999}),
        logReal({"gradient_size", "Size of the gradient", "Its root mean square."}, 1, {1e-10, 1e10}, {1e-3, 1e3}),
        real({"noise", "Share of noise", "Of the gradient's mean square. The rest is the same at every step."}, 0.01,
             {0, 1}),
        integer({"warmup_steps", "Warm-up steps", "The learning rate rises linearly over these."}, 0, {0, 100'000},
                Range{0, 1000}),
        stepsParam(3000),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "adam-first-steps",
        .title = "The size of Adam's steps",
        .summary = "Feeds an optimizer made-up gradients for 128 weights, part steady and part noise, and measures how "
                   "far each update moves them. There is no model: the gradients do not depend on the weights.",
        .params = parameters(),
        .charts = {byStep("update", "How far each update moves a weight", "RMS update, in learning rates",
                          {{"update", "Update"}, theory("nominal", "The learning rate")}, Axes::LogX)},
        .metrics = {{"first_update", "First update", "Its RMS, in learning rates.", "update", Mark::First},
                    {"largest_update", "Largest update", "Its RMS, in learning rates.", "update", Mark::Peak},
                    {"largest_at", "Step of the largest update", "Counted from 1.", "update", Mark::Position},
                    {"last_update", "Last update", "Its RMS, in learning rates.", "update", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::adam_first_steps
