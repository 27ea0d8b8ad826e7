#include "engine/core/recorder.h"
#include "engine/demos/conversions.h"
#include "engine/demos/declare.h"
#include "engine/demos/optimization/binary_loss.h"
#include "engine/demos/optimization/controls.h"
#include "engine/demos/record.h"
#include "engine/nn/layers.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/sampling.h"

#include <cmath>

namespace vivalab::engine::demos::learned_probability {
namespace {

using namespace nn;
using namespace optimization;

constexpr std::size_t examples = 512;
constexpr std::size_t curvePoints = 121;

Matrix trueChances(const Params& params, const Matrix& inputs) {
    Matrix logits;
    scale(static_cast<float>(params.real("steepness")), inputs, logits);
    return sigmoidOf(logits);
}

double entropy(double chance) {
    return chance > 0 && chance < 1 ? -chance * std::log(chance) - (1 - chance) * std::log1p(-chance) : 0;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Matrix inputs = normalMatrix(random, examples, 1);
    const Matrix chances = trueChances(params, inputs);
    Matrix labels(examples, 1);
    double labelEntropy = 0;
    for (std::size_t i = 0; i < examples; ++i) {
        labels(i, 0) = random.uniform() < chances(i, 0) ? 1 : 0;
        labelEntropy += entropy(chances(i, 0)) / examples;
    }

    Linear unit(1, 1, Bias::With);
    fill(unit.weights().value, 0);
    Optimizer optimizer(unit.parameters(), {.kind = OptimizerKind::Adam, .learningRate = params.real("lr")});
    Matrix gradient;
    double loss = 0;
    for (int step = 0; step < params.integer("steps") && !recorder.diverged(); ++step) {
        loss = binaryLoss(params.choice("loss"), unit.forward(inputs), labels, gradient);
        recorder.point("loss", step, loss);
        if (params.choice("loss") == "cross-entropy") {
            recorder.point("entropy", step, labelEntropy);
        }
        unit.backward(gradient);
        optimizer.step();
    }

    const Matrix axis = asMatrix(math::evenlySpaced(curvePoints, -3, 3));
    recordCurve(recorder, "predicted", axis, sigmoidOf(unit.forward(axis)));
    recordCurve(recorder, "truth", axis, trueChances(params, axis));
    recorder.metric("probability_error", rmsDistance(sigmoidOf(unit.forward(inputs)), chances));
    recorder.metric("final_loss", loss);
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    return {.flops = 2e6 * (steps + 1), .bytes = 1e5, .points = 2 * (steps + curvePoints)};
}

} // namespace

Demo declare() {
    return {
        .id = "learned-probability",
        .title = "What a loss makes a classifier report",
        .summary = "Draws 512 labels by coin flips whose chances are a known sigmoid of the input, then trains one "
                   "sigmoid unit on those labels by Adam. The model can represent the truth exactly, which is a toy's "
                   "privilege.",
        .params = {binaryLossParam(),
                   logReal({"steepness", "Steepness of the truth",
                            "The true logit over the input. The steeper, the more predictable the labels."},
                           2, {0.01, 1000}, {0.3, 30}),
                   rateParam(0.3, {0.01, 1}), stepsParam(100)},
        .charts = {lineChart({"probability", "Predicted and true probability", "Input", "Probability of label 1"},
                             {{"predicted", "Predicted"}, theory("truth", "True chance")}),
                   byStep("loss", "Training loss", "Loss (nats, for cross-entropy)",
                          {{"loss", "Loss"}, theory("entropy", "Entropy of the labels, given the input")})},
        .metrics = {{"probability_error", "Error in probability", "RMS distance from the true chances."},
                    {"final_loss", "Final loss", "On the training examples.", "loss", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::learned_probability
