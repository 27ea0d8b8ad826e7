#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/demos/labelled.h"
#include "engine/demos/networks/training.h"
#include "engine/nn/convolution.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/perceptron.h"
#include "engine/nn/predictions.h"

#include <numeric>

namespace vivalab::engine::demos::weight_sharing {
namespace {

using namespace nn;
using namespace networks;

constexpr int side = 10;
constexpr std::size_t pixels = 100;
constexpr std::size_t filters = 8;
constexpr std::size_t batchSize = 16;
constexpr std::size_t tested = 128;

void build(Sequential& model, const Params& params, Random& random) {
    if (params.choice("model") == "dense") {
        model.add<Perceptron>(std::vector<std::size_t>{pixels, 32, 2}, ActivationKind::Relu, random);
        return;
    }
    auto& convolution = model.add<Convolution>(ImageShape{side}, filters, Window{3}, Bias::With);
    convolution.filters().drawWeights(random);
    model.add<Pooling>(PoolingKind::Max, convolution.outputShape(), convolution.outputShape().side);
    model.add<Linear>(filters, 2, Bias::With).drawWeights(random);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    std::vector<int> layout = random.permutation(pixels);
    if (!params.flag("scramble")) {
        std::iota(layout.begin(), layout.end(), 0);
    }
    const BarImages task{side, params.real("noise"), layout};
    const Labelled train = task.draw(random, sizeOf(params, "examples"));
    const Labelled test = task.draw(random, tested);
    Sequential model;
    build(model, params, random);
    Optimizer optimizer(model.parameters(), {.kind = OptimizerKind::Adam, .learningRate = 0.03});

    Matrix gradient;
    double accuracy = 0;
    const int steps = params.integer("steps");
    for (int step = 1; step <= steps; ++step) {
        const Labelled batch = train.rows(random.indices(batchSize, params.integer("examples")));
        crossEntropy(model.forward(batch.inputs), batch.labels, gradient);
        model.backward(gradient);
        optimizer.step();
        if (step % 10 == 0 || step == 1 || step == steps) {
            accuracy = shareCorrect(model.forward(test.inputs), test.labels);
            recorder.point("accuracy", step, accuracy);
            recorder.point("chance", step, 0.5);
        }
    }
    recorder.metric("accuracy", accuracy);
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    const double examples = params.integer("examples");
    return {.flops = 5e6 * (steps + 4) + 1e4 * examples, .bytes = 2e6 + 500 * examples, .points = steps / 5 + 4};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"model", "Model", "Eight 3 × 3 filters and global max pooling (98 parameters), or an MLP (3,298)."},
               "convolutional", std::vector<std::string>{"convolutional", "dense"}),
        flag({"scramble", "Scramble pixels", "Reorders the pixels of every image in the same way."}, false),
        integer({"examples", "Training images", "The bar has 64 possible places."}, 64, {2, 10'000}, Range{8, 2000}),
        real({"noise", "Noise", "Each pixel's deviation. The bar adds 1."}, 0.2, {0, 5}, Range{0, 0.6}),
        trainingSteps(100),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "weight-sharing",
        .title = "Shared filters against a dense layer",
        .summary = "A toy made to suit a convolution: tell a horizontal bar from a vertical one, anywhere in a noisy "
                   "10 × 10 image, from few examples.",
        .params = parameters(),
        .charts = {byStep("accuracy", "Telling lying bars from standing ones", "Accuracy on new images",
                          {{"accuracy", "Accuracy"}, theory("chance", "Chance")})},
        .metrics = {{"accuracy", "Test accuracy", "On 128 new images, after training.", "accuracy", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::weight_sharing
