#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/demos/networks/training.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/perceptron.h"
#include "engine/nn/sampling.h"

#include <cmath>

namespace vivalab::engine::demos::transfer_features {
namespace {

using namespace nn;
using namespace networks;

constexpr std::size_t inputs = 32;
constexpr std::size_t concepts = 4;
constexpr std::size_t hidden = 8;
constexpr std::size_t batch = 32;
constexpr int pretrainingSteps = 300;
constexpr double fullRate = 0.02;

/// Concept j is a soft threshold along a direction whose cosine with input j is `overlap`.
float conceptOf(const float* x, std::size_t j, double overlap) {
    return std::tanh(static_cast<float>(overlap * x[j] + std::sqrt(1 - overlap * overlap) * x[concepts + j]));
}

/// The new task: a noisy sum of the concepts, whose signal has a variance of about 1.
struct Task {
    Task(std::size_t count, double overlap, Random& random)
        : x(normalMatrix(random, count, inputs)), y(normalMatrix(random, count, 1, 0.2)) {
        for (std::size_t i = 0; i < count; ++i) {
            for (std::size_t j = 0; j < concepts; ++j) {
                y(i, 0) += 0.8F * conceptOf(x.row(i), j, overlap);
            }
        }
    }

    Matrix x;
    Matrix y;
};

/// The old task, with unlimited data: report each concept.
void pretrain(Layer& body, Random& random) {
    Perceptron head({hidden, concepts}, std::nullopt, random);
    Optimizer optimizer(parametersOf(body, head),
                        {.kind = OptimizerKind::Adam, .learningRate = fullRate, .weightDecay = 1e-3});
    Matrix targets(batch, concepts);
    Matrix gradient;
    for (int step = 0; step < pretrainingSteps; ++step) {
        const Matrix x = normalMatrix(random, batch, inputs);
        forEachEntry(targets, [&](std::size_t i, std::size_t j) { targets(i, j) = conceptOf(x.row(i), j, 1); });
        meanSquaredError(head.forward(body.forward(x)), targets, gradient);
        head.backward(gradient);
        body.backward(gradient);
        optimizer.step();
    }
}

double rateOfBody(const Params& params) {
    if (params.choice("method") == "fine-tuned") {
        return params.real("fine_tuning_lr");
    }
    return params.choice("method") == "frozen" ? 0 : fullRate;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Task train(sizeOf(params, "examples"), params.real("overlap"), random);
    const Task test(512, params.real("overlap"), random);
    Sequential body;
    body.add<Linear>(inputs, hidden, Bias::With).drawWeights(random, 0.5);
    body.add<Activation>(ActivationKind::Tanh);
    if (params.choice("method") != "scratch") {
        pretrain(body, random);
    }
    Linear head(hidden, 1, Bias::With);
    fill(head.weights().value, 0);
    Optimizer headSteps(head.parameters(), {.kind = OptimizerKind::Adam, .learningRate = fullRate});
    Optimizer bodySteps(body.parameters(), {.kind = OptimizerKind::Adam, .learningRate = rateOfBody(params)});

    const int steps = params.integer("steps");
    Matrix gradient;
    for (int step = 0; step <= steps; ++step) {
        if (isCheckpoint(step, steps)) {
            const double error = meanSquaredError(head.forward(body.forward(test.x)), test.y, gradient);
            recorder.point("error", step, error);
            recorder.metric("test_error", error);
        }
        meanSquaredError(head.forward(body.forward(train.x)), train.y, gradient);
        head.backward(gradient);
        body.backward(gradient);
        headSteps.step();
        bodySteps.step();
    }
}

Cost cost(const Params& params) {
    const double examples = params.integer("examples");
    return {.flops = 2e8 + (params.integer("steps") + 2) * (2e5 + 5e3 * examples),
            .bytes = 2e5 + 500 * examples,
            .points = mostCheckpoints};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"method", "Method", "Train a new head on the pretrained layer, train both, or skip pretraining."},
               "frozen", std::vector<std::string>{"frozen", "fine-tuned", "scratch"}),
        integer({"examples", "Labelled examples", "Of the new task."}, 24, {1, 10'000}, Range{8, 1000}),
        real({"overlap", "Overlap", "The cosine between the directions that matter to the two tasks."}, 1, {0, 1}),
        logReal({"fine_tuning_lr", "Fine-tuning rate", "Of the pretrained layer. New layers learn at 0.02."}, 0.003,
                {1e-6, 1}, {1e-4, 0.03}),
        trainingSteps(100),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "transfer-features",
        .title = "Freeze, fine-tune or start again",
        .summary = "A toy in which only four directions of 32 inputs matter. A layer of eight units finds them on a "
                   "task with plenty of data, and is then reused for a new regression. Guessing the mean gives an "
                   "error of 1.05, and noise alone 0.04.",
        .params = parameters(),
        .charts = {byStep("error", "Learning the new task", "Squared error on new examples",
                          {{"error", "Test error"}})},
        .metrics = {{"test_error", "Test error", "The mean squared error on 512 new examples.", "error", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::transfer_features
