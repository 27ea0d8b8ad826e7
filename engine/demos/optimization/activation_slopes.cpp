#include "engine/core/recorder.h"
#include "engine/demos/conversions.h"
#include "engine/demos/declare.h"
#include "engine/demos/optimization/controls.h"
#include "engine/demos/optimization/mlp.h"
#include "engine/demos/record.h"
#include "engine/nn/sampling.h"

namespace vivalab::engine::demos::activation_slopes {
namespace {

using namespace nn;
using namespace optimization;

constexpr std::size_t samples = 4096;
constexpr std::size_t curvePoints = 321;

/// What a gradient of 1 at each output becomes on its way back.
Matrix slopesAt(Layer& activation, const Matrix& x) {
    Matrix gradient(x.rows(), x.columns(), 1);
    activation.forward(x);
    activation.backward(gradient);
    return gradient;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Sequential activation;
    addActivation(activation, params.choice("activation"));

    const Matrix axis = asMatrix(math::evenlySpaced(curvePoints, -8, 8));
    const Matrix slopes = slopesAt(activation, axis);
    recordCurve(recorder, "slope", axis, slopes);
    recordCurve(recorder, "output", axis, activation.forward(axis));
    recorder.metric("peak_slope", peakMagnitude(slopes));

    const Matrix inputs = normalMatrix(random, samples, 1, static_cast<float>(params.real("spread")));
    recorder.metric("mean_slope", average(slopesAt(activation, inputs)));
    recorder.metric("mean_output", average(activation.forward(inputs)));
}

Cost cost(const Params& /*params*/) {
    return {.flops = 400.0 * samples, .bytes = 32.0 * samples, .points = 2.0 * curvePoints};
}

} // namespace

Demo declare() {
    return {
        .id = "activation-slopes",
        .title = "Activation functions and their slopes",
        .summary = "Sends 4,096 normal pre-activations through one activation function, then sends a gradient of 1 "
                   "back through each, to measure how much of it passes.",
        .params = {activationParam("sigmoid"),
                   logReal({"spread", "Spread of the inputs", "The pre-activations' deviation. Their mean is zero."}, 5,
                           {1e-3, 1e3}, {0.1, 20})},
        .charts = {lineChart({"slope", "The gradient that an activation lets through", "Pre-activation", "Slope"},
                             {{"slope", "Slope"}}),
                   lineChart({"shape", "The activation function", "Pre-activation", "Output"}, {{"output", "Output"}})},
        .metrics = {{"mean_slope", "Mean slope", "Over the sampled pre-activations.", "slope", Mark::Level},
                    {"peak_slope", "Largest slope", "Between -8 and 8.", "slope", Mark::Peak},
                    {"mean_output", "Mean output", "Over the sampled pre-activations.", "output", Mark::Level}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::activation_slopes
