#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/optimization/controls.h"
#include "engine/demos/optimization/mlp.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/predictions.h"
#include "engine/nn/softmax.h"

#include <cmath>

namespace vivalab::engine::demos::faulty_training {
namespace {

using namespace nn;
using namespace optimization;

constexpr std::size_t features = 32;
constexpr std::size_t batchSize = 32;
constexpr std::size_t testExamples = 256;

/// The loss of a model that applies a softmax itself, before a loss that applies another. `gain` lies between them.
double lossAfterSoftmax(const Matrix& logits, float gain, std::span<const int> labels, Matrix& gradient) {
    Softmax extra;
    Matrix scores;
    scale(gain, extra.forward(logits), scores);
    const double loss = crossEntropy(scores, labels, gradient);
    scale(gain, gradient, gradient);
    extra.backward(gradient);
    return loss;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Blobs task{.features = features, .classes = params.integer("classes"), .separation = 6};
    Perceptron model = drawMlp({.inputs = features,
                                .width = 32,
                                .outputs = sizeOf(params, "classes"),
                                .outputGain = params.real("output_scale")},
                               random);
    Optimizer optimizer(model.parameters(), {.kind = OptimizerKind::Adam, .learningRate = params.real("lr")});

    const std::string& fault = params.choice("fault");
    const auto gain = static_cast<float>(params.real("softmax_gain"));
    const Random atFirstBatch = random;
    std::vector<double> losses;
    Matrix gradient;
    for (int step = 0; step < params.integer("steps") && !recorder.diverged(); ++step) {
        if (params.flag("one_batch")) {
            random = atFirstBatch;
        }
        Labelled batch = task.draw(random, batchSize);
        if (fault == "misaligned-labels") {
            std::rotate(batch.labels.begin(), batch.labels.begin() + 1, batch.labels.end());
        }
        const Matrix& logits = model.forward(batch.inputs);
        losses.push_back(fault == "softmax-twice" ? lossAfterSoftmax(logits, gain, batch.labels, gradient)
                                                  : crossEntropy(logits, batch.labels, gradient));
        recorder.point("loss", step, losses.back());
        recorder.point("chance", step, std::log(task.classes));
        model.backward(gradient);
        optimizer.step();
    }
    recorder.metric("first_loss", losses.front());
    recorder.metric("final_loss", mean(std::span(losses).last(losses.size() / 10 + 1)));
    const Labelled test = task.draw(random, testExamples);
    recorder.metric("accuracy", shareCorrect(model.forward(test.inputs), test.labels));
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    return {.flops = 1e6 * (steps + 5), .bytes = 3e5 + 16 * steps, .points = 2 * steps};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"fault", "Fault", "Labels that are one row out, or a softmax before a loss that expects logits."},
               "none", std::vector<std::string>{"none", "misaligned-labels", "softmax-twice"}),
        integer({"classes", "Classes", "All are equally likely."}, 10, {2, features}),
        logReal({"output_scale", "Scale of the output layer", "Its starting weights, relative to the fan-in rule."},
                0.1, {1e-3, 100}, {0.01, 10}),
        flag({"one_batch", "Repeat one batch", "Every step trains on the same 32 examples."}, false),
        logReal({"softmax_gain", "Gain after the extra softmax",
                 "Multiplies its probabilities before the loss reads them as logits."},
                1, {0.01, 100}, {1, 20}),
        rateParam(0.01, {1e-4, 3}),
        stepsParam(200),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "faulty-training",
        .title = "Loss curves with a bug behind them",
        .summary = "Trains a toy classifier by Adam on fresh batches of well-separated classes, which a healthy run "
                   "learns almost perfectly. One bug at a time can be switched on.",
        .params = parameters(),
        .charts = {byStep("loss", "Training loss", "Cross-entropy (nats)",
                          {{"loss", "Loss"}, theory("chance", "Guessing: ln of the number of classes")})},
        .metrics = {{"first_loss", "First loss", "Before any update.", "loss", Mark::First},
                    {"final_loss", "Final loss", "Its mean over the last tenth of the steps.", "loss", Mark::Level},
                    {"accuracy", "Accuracy", "On 256 fresh examples, correctly labelled."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::faulty_training
