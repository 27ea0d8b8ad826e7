#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/demos/record.h"
#include "engine/nn/branch.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"

#include <cmath>

namespace vivalab::engine::demos::symmetry_breaking {
namespace {

using namespace nn;

constexpr std::size_t examples = 64;
constexpr float constantWeight = 0.5;

/// Units that differ by less than this at every input count as copies.
constexpr float sameUnit = 1e-3F;

Choices<ActivationKind> activations() {
    return {{"tanh", ActivationKind::Tanh}, {"relu", ActivationKind::Relu}, {"sigmoid", ActivationKind::Sigmoid}};
}

ParamSpec startParam(Naming naming) {
    return choice(std::move(naming), "random", std::vector<std::string>{"random", "constant", "zero"});
}

void initialize(Linear& layer, const std::string& start, Random random) {
    if (start == "random") {
        layer.drawWeights(random);
    } else {
        fill(layer.weights().value, start == "zero" ? 0 : constantWeight);
    }
}

/// A wave on a slope, so that a straight line explains part of it. The inputs are evenly spaced on [-2, 2].
struct Wave {
    Wave() {
        for (std::size_t i = 0; i < examples; ++i) {
            const double x = -2 + 4.0 * static_cast<double>(i) / (examples - 1);
            inputs(i, 0) = static_cast<float>(x);
            targets(i, 0) = static_cast<float>(0.5 + 0.5 * x + std::sin(3 * x));
        }
    }

    double variance() const { return std::pow(rms(targets), 2) - std::pow(average(targets), 2); }

    Matrix inputs{examples, 1};
    Matrix targets{examples, 1};
};

void recordUnits(const Matrix& hidden, Recorder& recorder) {
    std::vector<double> byUnit(hidden.size());
    forEachEntry(hidden, [&](std::size_t row, std::size_t unit) { byUnit[unit * examples + row] = hidden(row, unit); });
    recorder.heatMap("units", static_cast<int>(hidden.columns()), examples, byUnit);

    const auto responses = [&](std::size_t unit) { return std::span(byUnit).subspan(unit * examples, examples); };
    std::vector<std::size_t> distinct;
    for (std::size_t unit = 0; unit < hidden.columns(); ++unit) {
        const auto isCopied = [&](std::size_t other) {
            return std::ranges::equal(responses(unit), responses(other),
                                      [](double a, double b) { return std::abs(a - b) < sameUnit; });
        };
        if (std::ranges::none_of(distinct, isCopied)) {
            distinct.push_back(unit);
        }
    }
    recorder.metric("distinct_units", static_cast<double>(distinct.size()));
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Wave wave;
    const std::size_t units = sizeOf(params, "units");
    Sequential model;
    initialize(model.add<Linear>(1, units, Bias::With), params.choice("hidden_init"), random.fork());
    const auto& hidden = model.add<Activation>(chosen(params, "activation", activations()));
    auto& output = model.add<Linear>(units, 1, Bias::With);
    initialize(output, params.choice("output_init"), random.fork());
    Optimizer optimizer(model.parameters(), {.kind = OptimizerKind::Adam, .learningRate = params.real("lr")});

    Matrix gradient;
    double unexplained = 0;
    for (int step = 0; step <= params.integer("steps") && !recorder.diverged(); ++step) {
        unexplained = meanSquaredError(model.forward(wave.inputs), wave.targets, gradient) / wave.variance();
        recorder.point("unexplained", step, unexplained);
        model.backward(gradient);
        optimizer.step();
    }
    recorder.metric("unexplained", unexplained);
    recordCurve(recorder, "fit", wave.inputs, output.output());
    recordCurve(recorder, "target", wave.inputs, wave.targets);
    recordUnits(hidden.output(), recorder);
}

Cost cost(const Params& params) {
    const auto activations = static_cast<double>(examples * sizeOf(params, "units"));
    const double rounds = params.integer("steps") + 1;
    return {.flops = rounds * (1e5 + 20 * flopsPerElement * activations),
            .bytes = 8 * sizeof(float) * activations,
            .points = rounds + activations + 2 * examples};
}

std::vector<ParamSpec> parameters() {
    return {
        startParam({"hidden_init", "Hidden weights", "Gaussian, all 0.5, or all zero. Biases start at zero."}),
        startParam({"output_init", "Output weights", "The same choice for the layer that reads the hidden units."}),
        choice({"activation", "Activation", "Of the hidden units."}, "tanh", activations()),
        integer({"units", "Hidden units", "The width of the one hidden layer."}, 16, {1, 256}, Range{1, 32}),
        integer({"steps", "Steps", "Adam updates, each on all 64 examples."}, 500, {0, 100'000}, Range{0, 2000}),
        logReal({"lr", "Learning rate", "Adam's step size."}, 0.03, {0, 100}, {1e-3, 0.3}),
    };
}

std::vector<ChartSpec> charts() {
    return {
        lineChart({"fit", "What the network learned", "Input", "Output"},
                  {{"fit", "Network"}, theory("target", "Target")}),
        chart(SeriesKind::HeatMap, {"units", "What each hidden unit computes", "Example, by rising input", "Unit"},
              {{"units", "Activation"}}),
        byStep("loss", "Error during training", "Squared error / target's variance", {{"unexplained", "Unexplained"}}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "symmetry-breaking",
        .title = "Starting from equal weights",
        .summary = "Fits a wave with one hidden layer, starting each layer from random, equal or zero weights, and "
                   "counts how many different units come out. A toy with one input and no dropout.",
        .params = parameters(),
        .charts = charts(),
        .metrics = {{"unexplained", "Unexplained variance", "0 is a perfect fit, and 1 is predicting the mean.",
                     "unexplained", Mark::Last},
                    {"distinct_units", "Distinct units", "Hidden units left after merging those that agree to 0.001."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::symmetry_breaking
