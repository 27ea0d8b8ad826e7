#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/demos/picture.h"
#include "engine/demos/training/number_formats.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/matrix.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/sampling.h"

namespace vivalab::engine::demos::master_weights {
namespace {

using namespace nn;
using namespace llm_training;

constexpr std::size_t examples = 64;
constexpr std::size_t inputs = 16;
constexpr std::size_t outputs = 32;

/// Fine-tuning has to move each weight by about this share of a typical weight.
constexpr double neededChange = 0.1;

void recordMovement(const Matrix& start, const Matrix& end, Recorder& recorder) {
    Picture picture;
    double stuck = 0;
    forEachEntry(start, [&](std::size_t row, std::size_t column) {
        const double change = end(row, column) - start(row, column);
        picture.add(start(row, column), change);
        stuck += change == 0 ? 1 : 0;
    });
    picture.record(recorder, "weights");
    recorder.metric("stuck", stuck / static_cast<double>(start.size()));
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const NumberFormat format = chosen(params, "format", numberFormats());
    const double size = params.real("weight_size");
    Matrix start = normalMatrix(random, inputs, outputs, size);
    roundTo(format, start);
    Matrix wanted = normalMatrix(random, inputs, outputs, neededChange * size);
    combine(1, start, 1, wanted, wanted);
    const Matrix x = normalMatrix(random, examples, inputs);
    Matrix targets;
    multiply(x, wanted, targets);

    Parameter stored;
    copy(start, stored.value);
    Optimizer optimizer({&stored}, {.kind = OptimizerKind::Adam, .learningRate = params.real("lr"), .epsilon = 1e-12});
    Linear model(inputs, outputs);
    Matrix gradient;
    // With or without a master copy, the forward pass uses 16-bit weights.
    const auto loss = [&] {
        copy(stored.value, model.weights().value);
        roundTo(format, model.weights().value);
        return meanSquaredError(model.forward(x), targets, gradient);
    };
    const double startLoss = loss();
    double left = 1;
    recorder.point("loss", 0, left);
    for (int step = 1; step <= params.integer("steps") && !recorder.diverged(); ++step) {
        model.backward(gradient);
        copy(model.weights().gradient, stored.gradient);
        optimizer.step();
        roundTo(params.flag("master") ? NumberFormat::Fp32 : format, stored.value);
        left = loss() / startLoss;
        recorder.point("loss", step, left);
    }
    recorder.metric("loss_left", left);
    recordMovement(start, stored.value, recorder);
}

Cost cost(const Params& params) {
    const double rounds = params.integer("steps") + 1;
    return {.flops = 5e5 * rounds, .bytes = 1e5, .points = rounds + inputs * outputs};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"format", "Format", "Of the weights that the forward pass uses."}, "bf16", numberFormats()),
        flag({"master", "fp32 master weights", "Off, each update is added to the rounded weight itself."}, false),
        logReal({"lr", "Learning rate", "Adam moves a weight by about this much in a step."}, 2e-5, {1e-7, 1e-2},
                {1e-6, 1e-3}),
        logReal({"weight_size", "Size of the weights", "Their deviation at the start."}, 0.02, {1e-3, 1}, {2e-3, 0.2}),
        integer({"steps", "Steps", "Updates, each on all 64 examples."}, 300, {1, 20'000}, Range{10, 1000}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "master-weights",
        .title = "Small updates to 16-bit weights",
        .summary = "Fine-tunes one toy linear layer with Adam, towards weights about 10% away. Only the weights are "
                   "rounded, to the nearest number of a real 16-bit format; gradients and Adam's moments stay in fp32.",
        .params = parameters(),
        .charts = {byStep("loss", "Loss during fine-tuning", "Share of the starting loss", {{"loss", "Loss"}}),
                   chart(SeriesKind::Scatter, {"movement", "Which weights moved", "Starting value", "Total change"},
                         {{"weights", "Weights"}})},
        .metrics = {{"loss_left", "Loss left", "As a share of the starting loss.", "loss", Mark::Last},
                    {"stuck", "Share of weights stuck", "Those that end exactly where they began.", "weights"}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::master_weights
