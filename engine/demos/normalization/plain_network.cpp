#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/nn/branch.h"
#include "engine/nn/norm.h"
#include "engine/nn/sampling.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace vivalab::engine::demos::plain_network {
namespace {

using namespace nn;

constexpr std::size_t examples = 64;

Choices<ActivationKind> activations() {
    using enum ActivationKind;
    return {{"relu", Relu}, {"tanh", Tanh}, {"sigmoid", Sigmoid}};
}

/// The weights' deviation times sqrt(fan-in). The layers are square, so Xavier's 2 / (in + out) is 1 / in.
Choices<double> inits() {
    return {{"he", std::numbers::sqrt2}, {"xavier", 1}};
}

/// Weights, an optional BatchNorm, and an activation.
class Dense : public Sequential {
public:
    Dense(const Params& params, std::size_t width, Random& random) : m_linear(add<Linear>(width, width)) {
        m_linear.drawWeights(random, chosen(params, "init", inits()) * params.real("gain"));
        if (params.flag("batch_norm")) {
            add<Norm>(NormKind::Batch, width);
        }
        add<Activation>(chosen(params, "activation", activations()));
    }

    double weightGradient() const { return rms(m_linear.weights().gradient); }

private:
    Linear& m_linear;
};

/// The steady factor that takes `from` to `to` in that many layers.
double factorPerLayer(double from, double to, std::size_t layers) {
    return std::pow(10, log10Ratio(to, from) / static_cast<double>(layers));
}

void recordForward(Sequential& network, const Matrix& input, bool bounded, Recorder& recorder) {
    const Matrix* signal = &input;
    std::vector<double> sizes;
    for (std::size_t layer = 0; layer < network.size(); ++layer) {
        signal = &network[layer].forward(*signal);
        sizes.push_back(rms(*signal));
        const auto number = static_cast<double>(layer + 1);
        recorder.point("activation_rms", number, sizes.back());
        recorder.point("similarity", number, meanCosine(*signal, examples));
    }
    if (bounded) {
        recorder.histogram("last_activations", signal->values(), {-1, 1});
    } else {
        recorder.histogram("last_activations", signal->values());
    }
    recorder.metric("forward_factor", factorPerLayer(sizes.front(), sizes.back(), sizes.size() - 1));
    recorder.metric("final_rms", sizes.back());
    recorder.metric("saturated_share", shareBeyond(0.99F, *signal));
    recorder.metric("similarity", meanCosine(*signal, examples));
}

void recordBackward(const std::vector<Dense*>& layers, Matrix& gradient, Recorder& recorder) {
    std::vector<double> numbers(layers.size() + 1);
    std::iota(numbers.begin(), numbers.end(), 0.0);
    std::vector<double> atActivations(numbers.size(), rms(gradient));
    std::vector<double> atWeights(layers.size());
    for (std::size_t layer = layers.size(); layer-- > 0;) {
        layers[layer]->backward(gradient);
        atActivations[layer] = rms(gradient);
        atWeights[layer] = layers[layer]->weightGradient();
    }
    recorder.line("activation_gradient", numbers, atActivations);
    recorder.line("weight_gradient", std::span(numbers).subspan(1), atWeights);
    recorder.metric("backward_factor", factorPerLayer(atActivations.back(), atActivations.front(), layers.size()));
    recorder.metric("log10_first_over_last", log10Ratio(atWeights.front(), atWeights.back()));
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const std::size_t width = sizeOf(params, "width");
    const Matrix input = normalMatrix(random, examples, width);
    Matrix gradient = normalMatrix(random, examples, width);
    Sequential network;
    std::vector<Dense*> layers(sizeOf(params, "depth"));
    std::ranges::generate(layers, [&] { return &network.add<Dense>(params, width, random); });
    recordForward(network, input, params.choice("activation") != "relu", recorder);
    recordBackward(layers, gradient, recorder);
}

Cost cost(const Params& params) {
    const double depth = params.integer("depth");
    const double weights = std::pow(params.integer("width"), 2);
    const auto activations = static_cast<double>(examples * sizeOf(params, "width"));
    return {.flops = depth * (weights * (6 * examples + flopsPerNormal) + 20 * flopsPerElement * activations),
            .bytes = sizeof(float) * (depth + 1) * (2 * weights + 3 * activations),
            .points = 4 * (depth + 1) + Recorder::defaultBins};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"activation", "Activation", "What follows each matrix."}, "relu", activations()),
        choice({"init", "Initialization", "Gaussian weights of variance 2 / width (He) or 1 / width (Xavier)."}, "he",
               inits()),
        logReal({"gain", "Weight scale", "Multiplies every weight."}, 1, {0, 1e3}, {0.25, 4}),
        flag({"batch_norm", "BatchNorm", "Standardizes each unit over the batch, before the activation."}, false),
        integer({"depth", "Depth", "The number of layers."}, 20, {2, 1024}, Range{2, 60}),
        integer({"width", "Width", "Units in each layer."}, 128, {1, 2048}, Range{16, 512}),
    };
}

std::vector<ChartSpec> charts() {
    return {
        lineChart({"gradient", "Gradient on its way back from the last layer", "Layer", "Gradient RMS"},
                  {{"activation_gradient", "Gradient of the activations"}}, Axes::LogY),
        lineChart({"signal", "Signal on its way forward", "Layer", "Activation RMS"},
                  {{"activation_rms", "Activations"}}, Axes::LogY),
        lineChart({"weight_gradient", "Gradient of each layer's weights", "Layer", "Weight gradient RMS"},
                  {{"weight_gradient", "Gradient of the weights"}}, Axes::LogY),
        lineChart({"similarity", "How alike different inputs have become", "Layer", "Mean cosine between examples"},
                  {{"similarity", "Similarity"}}),
        chart(SeriesKind::Histogram, {"activations", "Activations of the last layer", "Activation", "Density"},
              {{"last_activations", "Last layer"}}),
    };
}

std::vector<MetricSpec> metrics() {
    return {
        {"backward_factor", "Gradient factor per layer",
         "What a layer multiplies the gradient's RMS by, as a geometric mean.", "activation_gradient", Mark::Ends},
        {"forward_factor", "Signal factor per layer",
         "What a layer after the first multiplies the activations' RMS by, as a geometric mean.", "activation_rms",
         Mark::Ends},
        {"final_rms", "Final RMS", "The RMS of the last layer's activations.", "activation_rms", Mark::Last},
        {"log10_first_over_last", "log₁₀ of first over last",
         "The first layer's weight gradient over the last layer's: 0 is level.", "weight_gradient", Mark::Ends},
        {"saturated_share", "Share beyond 0.99", "Of the last layer's activations, in magnitude: saturated, for tanh."},
        {"similarity", "Similarity", "The mean cosine between examples at the last layer: 1 is collapse.", "similarity",
         Mark::Last},
    };
}

} // namespace

Demo declare() {
    return {
        .id = "plain-network",
        .title = "Signal and gradient in a plain network",
        .summary = "Sends 64 random examples through a deep network with no skips and no biases, then sends a random "
                   "gradient of RMS 1 back. The weights are as at initialization; nothing is trained.",
        .params = parameters(),
        .charts = charts(),
        .metrics = metrics(),
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::plain_network
