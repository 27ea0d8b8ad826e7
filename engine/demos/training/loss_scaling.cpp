#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/agreement.h"
#include "engine/demos/training/number_formats.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/matrix.h"
#include "engine/nn/sampling.h"

#include <cmath>

namespace vivalab::engine::demos::loss_scaling {
namespace {

using namespace nn;
using namespace llm_training;

constexpr std::size_t rows = 32;
constexpr std::size_t width = 32;
constexpr int hiddenLayers = 3;
constexpr int largestScale = 48;
constexpr int scaleStep = 2;
constexpr Range shownExponents{-40, 20};
constexpr int bins = 60;

/// A few tokens of a large batch, after the forward pass.
struct Network {
    Network(int log2Tokens, Random& random) : inputs(normalMatrix(random, rows, width)) {
        for (int layer = 0; layer < hiddenLayers; ++layer) {
            layers.add<Linear>(width, width).drawWeights(random);
            layers.add<Activation>(ActivationKind::Tanh);
        }
        layers.add<Linear>(width, width).drawWeights(random);
        const std::vector<int> labels = random.indices(rows, width);
        crossEntropy(layers.forward(inputs), labels, atLogits);
        // The loss is a mean over the whole batch, not over these rows.
        scale(std::ldexp(static_cast<float>(rows), -log2Tokens), atLogits, atLogits);
    }

    /// The gradient at every layer's output, from the top down. Each is rounded before it is passed on.
    std::vector<float> gradients(NumberFormat format, int log2Scale) {
        std::vector<float> all;
        Matrix gradient;
        scale(std::ldexp(1.0F, log2Scale), atLogits, gradient);
        for (std::size_t layer = layers.size(); layer > 0; --layer) {
            roundTo(format, gradient);
            all.insert(all.end(), gradient.values().begin(), gradient.values().end());
            layers[layer - 1].backward(gradient);
        }
        return all;
    }

    Matrix inputs;
    Sequential layers;
    Matrix atLogits;
};

double percentZero(const std::vector<float>& values) {
    return 100 * static_cast<double>(std::ranges::count(values, 0.0F)) / static_cast<double>(values.size());
}

double percentNotFinite(const std::vector<float>& values) {
    const auto count = std::ranges::count_if(values, [](float value) { return !std::isfinite(value); });
    return 100 * static_cast<double>(count) / static_cast<double>(values.size());
}

/// After dividing the rounded gradients by 2^log2Scale.
double roundingError(const std::vector<float>& exact, const std::vector<float>& rounded, int log2Scale) {
    const double unscale = std::ldexp(1.0, -log2Scale);
    std::vector<double> unscaled(rounded.size());
    std::ranges::transform(rounded, unscaled.begin(), [&](float value) { return unscale * value; });
    const double error = relativeError(unscaled, std::vector<double>(exact.begin(), exact.end()));
    return std::isfinite(error) ? error : notANumber;
}

void recordSizes(const std::vector<float>& exact, const std::vector<float>& rounded, Recorder& recorder) {
    // A sample off the chart counts but does not show, so the two areas add up to one.
    constexpr float offChart = -1000;
    std::vector<float> kept(exact.size(), offChart);
    std::vector<float> lost(exact.size(), offChart);
    for (std::size_t i = 0; i < exact.size(); ++i) {
        const bool survives = rounded[i] != 0 && std::isfinite(rounded[i]);
        (survives ? kept : lost)[i] = std::max(std::log2(std::abs(exact[i])), offChart);
    }
    recorder.histogram("kept", kept, shownExponents, bins);
    recorder.histogram("lost", lost, shownExponents, bins);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Network network(params.integer("log2_tokens"), random);
    const NumberFormat format = chosen(params, "format", numberFormats());
    const int log2Scale = params.integer("log2_scale");
    const std::vector<float> exact = network.gradients(NumberFormat::Fp32, log2Scale);
    const std::vector<float> rounded = network.gradients(format, log2Scale);
    recordSizes(exact, rounded, recorder);
    recorder.metric("underflow", percentZero(rounded));
    recorder.metric("overflow", percentNotFinite(rounded));
    recorder.metric("error", roundingError(exact, rounded, 0));

    const std::vector<float> unscaled = network.gradients(NumberFormat::Fp32, 0);
    for (int exponent = 0; exponent <= largestScale; exponent += scaleStep) {
        const std::vector<float> tried = network.gradients(format, exponent);
        recorder.point("zero", exponent, percentZero(tried));
        recorder.point("not_finite", exponent, percentNotFinite(tried));
        if (const double error = roundingError(unscaled, tried, exponent); std::isnan(error)) {
            recorder.gap("error", exponent);
        } else {
            recorder.point("error", exponent, error);
        }
    }
}

Cost cost(const Params&) {
    return {.flops = 6e7, .bytes = 1e6, .points = 2 * bins + 2 * (largestScale + 1)};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"format", "Format", "In which each layer's gradient is stored."}, "fp16", numberFormats()),
        integer({"log2_scale", "Log₂ of loss scale", "0 is no scaling, and 16 multiplies the loss by 65,536."}, 0,
                {0, largestScale}),
        integer({"log2_tokens", "Log₂ of tokens averaged",
                 "The loss is a mean over this many tokens, which shrinks each one's gradient. 20 is about a million."},
                20, {5, 26}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "loss-scaling",
        .title = "Gradients in 16 bits",
        .summary = "Backpropagates 32 tokens of a large batch through a toy network of four layers, and rounds each "
                   "activation gradient to a real 16-bit format. The forward pass and the sums inside each matrix "
                   "product stay in fp32.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Histogram,
                         {"sizes", "Which gradients survive rounding", "Exact size after scaling, as a power of 2",
                          "Share of gradients"},
                         {{"kept", "Kept"}, {"lost", "Lost"}}),
                   lineChart({"window", "Gradients lost at each loss scale", "Loss scale, as a power of 2",
                              "Share of gradients (%)"},
                             {{"zero", "Rounded to zero"}, {"not_finite", "Infinite or NaN"}}),
                   lineChart({"error", "Rounding error at each loss scale, until an overflow",
                              "Loss scale, as a power of 2", "Relative error of the gradients"},
                             {{"error", "Error"}}, Axes::LogY)},
        .metrics = {{"underflow", "Rounded to zero (%)", "Of all activation gradients, at the chosen scale.", "lost"},
                    {"overflow", "Infinite or NaN (%)", "Of all activation gradients, at the chosen scale.",
                     "not_finite", Mark::Level},
                    {"error", "Relative error", "RMS error against fp32, over the RMS. Undefined after an overflow.",
                     "error", Mark::Level}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::loss_scaling
