#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/math/linear_algebra.h"
#include "engine/nn/recurrent.h"
#include "engine/nn/sampling.h"

#include <cmath>

namespace vivalab::engine::demos::recurrent_gradients {
namespace {

using namespace nn;

constexpr std::size_t sequences = 16;
constexpr std::size_t inputs = 8;
constexpr std::size_t width = 32;

Choices<CellKind> cells() {
    return {{"linear", CellKind::Linear}, {"tanh", CellKind::Tanh}, {"lstm", CellKind::Lstm}};
}

/// Makes each recurrent matrix a multiple of an orthogonal one, which stretches every direction by exactly that much.
void makeOrthogonal(Recurrent& layer, double gain, Random& random) {
    for (Parameter* weights : layer.parameters()) {
        const math::Table rotation = math::randomOrthonormal(random, width, width);
        for (std::size_t i = 0; i < width; ++i) {
            for (std::size_t j = 0; j < width; ++j) {
                weights->value(inputs + i, j) = static_cast<float>(gain * rotation(i, j));
            }
        }
    }
}

double normAtStep(const Matrix& gradient, std::size_t time) {
    double squares = 0;
    for (std::size_t row = 0; row < sequences; ++row) {
        for (const double value : std::span(gradient.row(row) + time * inputs, inputs)) {
            squares += value * value;
        }
    }
    return std::sqrt(squares);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const std::size_t lag = sizeOf(params, "lag");
    const CellKind cell = chosen(params, "cell", cells());
    Recurrent layer(cell, inputs, width);
    layer.drawWeights(random, 1, params.real("forget_bias"));
    makeOrthogonal(layer, params.real("gain"), random);
    const Matrix x = normalMatrix(random, sequences, (lag + 1) * inputs, params.real("input_scale"));
    layer.forward(x);
    Matrix gradient = normalMatrix(random, sequences, width);
    layer.backward(gradient);

    const double latest = normAtStep(gradient, lag);
    for (std::size_t back = 0; back <= lag; ++back) {
        recorder.point("gradient", static_cast<double>(back), ratio(normAtStep(gradient, lag - back), latest));
        if (cell == CellKind::Linear) {
            recorder.point("power", static_cast<double>(back), std::pow(params.real("gain"), back));
        }
    }
    recorder.metric("log_ratio", log10Ratio(normAtStep(gradient, 0), latest));
}

Cost cost(const Params& params) {
    const double length = params.integer("lag") + 1;
    return {.flops = 1e7 + 2e6 * length, .bytes = 3e4 * length, .points = 2 * length};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"cell", "Cell", "A plain recurrence, without or with a tanh, or an LSTM."}, "tanh", cells()),
        real({"gain", "Recurrent gain", "Every singular value of each recurrent matrix."}, 1, {0, 4}, Range{0.7, 1.5}),
        real({"forget_bias", "Forget-gate bias", "LSTM only. At 0 the gate starts half open; at 4, 98% open."}, 4,
             {-10, 20}, Range{0, 6}),
        real({"input_scale", "Input deviation", "Larger inputs push a tanh towards its flat ends."}, 0.5, {0, 10},
             Range{0, 2}),
        integer({"lag", "Steps back", "From the last input to the first."}, 50, {1, 1000}, Range{5, 100}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "recurrent-gradients",
        .title = "Backpropagation through time",
        .summary = "Runs an untrained recurrent layer of 32 units over random inputs, then sends a random gradient "
                   "back from its last state and measures how much reaches each earlier input.",
        .params = parameters(),
        .charts = {lineChart({"gradient", "The gradient that reaches earlier inputs", "Steps before the last input",
                              "Gradient norm, relative to the last input's"},
                             {{"gradient", "Gradient"}, theory("power", "Gain to the power of the steps")},
                             Axes::LogY)},
        .metrics = {{"log_ratio", "Log10 of first over last", "The gradient norm at the first input against the last.",
                     "gradient", Mark::Ends}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::recurrent_gradients
