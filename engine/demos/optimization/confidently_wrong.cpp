#include "engine/core/recorder.h"
#include "engine/demos/conversions.h"
#include "engine/demos/declare.h"
#include "engine/demos/optimization/binary_loss.h"
#include "engine/demos/optimization/controls.h"
#include "engine/demos/record.h"
#include "engine/nn/layers.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/sampling.h"

namespace vivalab::engine::demos::confidently_wrong {
namespace {

using namespace nn;
using namespace optimization;

constexpr std::size_t examples = 16;
constexpr std::size_t curvePoints = 161;
constexpr double goal = 0.8;

/// The pull on one example's logit, for a label of 1.
void drawPull(const std::string& loss, Recorder& recorder) {
    const Matrix logits = asMatrix(math::evenlySpaced(curvePoints, -8, 8));
    Matrix gradient;
    binaryLoss(loss, logits, Matrix(curvePoints, 1, 1), gradient);
    scale(-static_cast<float>(curvePoints), gradient, gradient);
    recordCurve(recorder, "pull", logits, gradient);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const std::string& loss = params.choice("loss");
    drawPull(loss, recorder);

    Matrix inputs = normalMatrix(random, examples, 1, 0.05F);
    addToRows(Matrix(1, 1, 1), inputs);
    const Matrix labels(examples, 1, 1);
    Linear unit(1, 1);
    fill(unit.weights().value, static_cast<float>(params.real("start")));
    Optimizer optimizer(unit.parameters(), {.learningRate = params.real("lr")});

    const int steps = params.integer("steps");
    int needed = steps;
    Matrix gradient;
    for (int step = 0; step <= steps && !recorder.diverged(); ++step) {
        const Matrix& logits = unit.forward(inputs);
        const double probability = average(sigmoidOf(logits));
        recorder.point("probability", step, probability);
        needed = probability > goal ? std::min(needed, step) : needed;
        binaryLoss(loss, logits, labels, gradient);
        if (step == 0) {
            recorder.metric("first_pull", -average(gradient) * examples);
        }
        unit.backward(gradient);
        optimizer.step();
    }
    recorder.metric("steps_needed", needed);
}

Cost cost(const Params& params) {
    const double rounds = params.integer("steps") + 1;
    return {.flops = 1e6 + 1e5 * rounds, .bytes = 2e4, .points = rounds + curvePoints};
}

} // namespace

Demo declare() {
    return {
        .id = "confidently-wrong",
        .title = "Recovering from a confident mistake",
        .summary = "A toy: one sigmoid unit with one weight sees 16 inputs near 1, all labelled 1. It starts out sure "
                   "of the opposite, and is trained by gradient descent.",
        .params = {binaryLossParam(),
                   real({"start", "Starting logit", "At -6 the right answer has a probability of 0.25%."}, -6,
                        {-30, 30}, Range{-8, 0}),
                   rateParam(0.5, {0.05, 5}), stepsParam(600)},
        .charts = {byStep("probability", "Probability given to the right answer", "Probability",
                          {{"probability", "Probability"}}),
                   lineChart({"pull", "How hard the loss pulls on a logit", "Logit of the right answer",
                              "Size of the gradient"},
                             {{"pull", "Gradient"}})},
        .metrics = {{"steps_needed", "Steps needed",
                     "Until the probability passes 0.8; the number of steps run if it never does.", "probability",
                     Mark::Position},
                    {"first_pull", "Gradient at the start", "Its size at one example's logit.", "pull", Mark::Level}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::confidently_wrong
