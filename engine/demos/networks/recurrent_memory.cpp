#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/demos/networks/training.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/predictions.h"
#include "engine/nn/recurrent.h"
#include "engine/nn/sampling.h"

namespace vivalab::engine::demos::recurrent_memory {
namespace {

using namespace nn;
using namespace networks;

constexpr std::size_t batch = 16;
constexpr std::size_t tested = 64;
constexpr std::size_t width = 16;

Choices<CellKind> cells() {
    return {{"tanh", CellKind::Tanh}, {"lstm", CellKind::Lstm}};
}

/// Each step has two inputs. One is the label, as +1 or -1, at the first step and 0 afterwards; the other is noise.
struct Sequences {
    Sequences(std::size_t count, std::size_t lag, Random& random)
        : x(normalMatrix(random, count, 2 * (lag + 1), 0.5)), labels(count) {
        for (std::size_t i = 0; i < count; ++i) {
            labels[i] = static_cast<int>(i % 2);
            for (std::size_t time = 0; time <= lag; ++time) {
                x(i, 2 * time) = time == 0 ? static_cast<float>(2 * labels[i] - 1) : 0;
            }
        }
    }

    Matrix x;
    std::vector<int> labels;
};

void run(const Params& params, Random& random, Recorder& recorder) {
    const std::size_t lag = sizeOf(params, "lag");
    Sequential model;
    model.add<Recurrent>(chosen(params, "cell", cells()), 2, width)
        .drawWeights(random, params.real("gain"), params.real("forget_bias"));
    model.add<Linear>(width, 2, Bias::With).drawWeights(random);
    Optimizer optimizer(model.parameters(), {.kind = OptimizerKind::Adam, .learningRate = params.real("lr")});

    const Sequences test(tested, lag, random);
    const int steps = params.integer("steps");
    Matrix gradient;
    double accuracy = 0;
    for (int step = 1; step <= steps; ++step) {
        const Sequences train(batch, lag, random);
        crossEntropy(model.forward(train.x), train.labels, gradient);
        model.backward(gradient);
        clipByNorm(optimizer.parameters(), 1);
        optimizer.step();
        if (step % 10 == 0 || step == 1 || step == steps) {
            accuracy = shareCorrect(model.forward(test.x), test.labels);
            recorder.point("accuracy", step, accuracy);
            recorder.point("chance", step, 0.5);
        }
    }
    recorder.metric("accuracy", accuracy);
}

Cost cost(const Params& params) {
    const double length = params.integer("lag") + 1;
    const double steps = params.integer("steps");
    return {.flops = 1e6 * length * (steps + 2), .bytes = 6e4 * length, .points = steps / 5 + 4};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"cell", "Cell", "A plain tanh recurrence, or an LSTM."}, "lstm", cells()),
        real({"forget_bias", "Forget-gate bias", "The LSTM's, at the start. At 0 the gate is half open."}, 4, {-10, 20},
             Range{0, 6}),
        real({"gain", "Recurrent gain", "The scale of the random recurrent weights. PyTorch's default is 0.58."}, 0.58,
             {0, 4}, Range{0.3, 1.5}),
        integer({"lag", "Delay", "Steps of noise between the cue and the answer."}, 40, {1, 500}, Range{2, 80}),
        logReal({"lr", "Learning rate", "Of Adam. Gradients are clipped to a norm of 1."}, 0.02, {1e-5, 1},
                {1e-3, 0.1}),
        trainingSteps(60),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "recurrent-memory",
        .title = "Learning to remember one bit",
        .summary = "A toy task: a recurrent layer of 16 units sees one bit, then a stretch of noise, and must report "
                   "the bit. Training is brief, so this shows what is easy to learn, not what is possible.",
        .params = parameters(),
        .charts = {byStep("accuracy", "Recalling the first input", "Accuracy on new sequences",
                          {{"accuracy", "Accuracy"}, theory("chance", "Chance")})},
        .metrics = {{"accuracy", "Accuracy", "On 64 new sequences, after training.", "accuracy", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::recurrent_memory
