#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/nn/group_norm.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/predictions.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace vivalab::engine::demos::batch_norm {
namespace {

using namespace nn;

constexpr int classes = 3;
constexpr std::size_t width = 32;
constexpr std::size_t groups = 4;
constexpr int testCount = 384;
constexpr int checkpoints = 8;
constexpr double ringHalfWidth = 0.3;

/// Points on rings of radius 1, 2 and 3 that do not touch, so a perfect classifier exists.
struct Rings {
    Rings(std::vector<int> ringOfEach, double shift, Random& random)
        : labels(std::move(ringOfEach)), points(labels.size(), 2) {
        for (std::size_t i = 0; i < labels.size(); ++i) {
            const double radius = labels[i] + 1 + random.uniform(-ringHalfWidth, ringHalfWidth);
            const double angle = random.uniform(0, 2 * std::numbers::pi);
            points(i, 0) = static_cast<float>(radius * std::cos(angle) + shift);
            points(i, 1) = static_cast<float>(radius * std::sin(angle));
        }
    }

    std::vector<int> labels;
    Matrix points;
};

void build(Sequential& model, const std::string& norm, Random& random) {
    for (const std::size_t inputs : {std::size_t{2}, width}) {
        auto& linear = model.add<Linear>(inputs, width, Bias::With);
        linear.drawWeights(random);
        // Without biases, a norm within one example would erase the radius, which is the label.
        random.fillNormal(linear.bias().value.values());
        if (norm == "group") {
            model.add<GroupNorm>(width, groups);
        } else {
            model.add<Norm>(norm == "batch" ? NormKind::Batch : NormKind::Layer, width);
        }
        model.add<Activation>(ActivationKind::Relu);
    }
    model.add<Linear>(width, classes, Bias::With).drawWeights(random);
}

std::vector<int> predict(Sequential& model, const Matrix& points, int batchSize) {
    std::vector<int> predictions;
    Matrix batch;
    for (int first = 0; first < testCount; first += batchSize) {
        std::vector<int> rows(std::min(batchSize, testCount - first));
        std::iota(rows.begin(), rows.end(), first);
        gatherRows(points, rows, batch);
        const std::vector<int> top = topClasses(model.forward(batch));
        predictions.insert(predictions.end(), top.begin(), top.end());
    }
    return predictions;
}

/// Testing in training mode overwrites the running statistics, but a run that tests that way never reads them.
void test(Sequential& model, const Rings& data, const Params& params, int examplesSeen, Recorder& recorder) {
    model.setTraining(params.choice("test_mode") == "train");
    const std::vector<int> predictions = predict(model, data.points, params.integer("test_batch"));
    model.setTraining(true);
    std::vector<double> across;
    std::vector<double> up;
    std::vector<int> outcomes;
    double wrong = 0;
    for (int i = 0; i < testCount; ++i) {
        across.push_back(data.points(i, 0));
        up.push_back(data.points(i, 1));
        // A point's true ring is plain from its place, so only a mistake needs to name the prediction.
        const bool isWrong = predictions[i] != data.labels[i];
        outcomes.push_back(isWrong ? 1 + predictions[i] : 0);
        wrong += isWrong ? 1 : 0;
    }
    recorder.scatter("predictions", across, up, outcomes);
    recorder.point("test_error", examplesSeen, wrong / testCount);
    recorder.metric("test_error", wrong / testCount);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Sequential model;
    build(model, params.choice("norm"), random);
    std::vector<int> testLabels = random.indices(testCount, classes);
    if (params.flag("sorted_test")) {
        std::ranges::sort(testLabels);
    }
    const Rings testData(std::move(testLabels), params.real("test_shift"), random);

    // Adam's rate goes as the square root of the batch size, which keeps the noise of its steps comparable.
    const int batchSize = params.integer("batch_size");
    Optimizer optimizer(model.parameters(),
                        {.kind = OptimizerKind::Adam, .learningRate = 0.01 * std::sqrt(batchSize / 32.0)});
    Matrix gradient;
    int seen = 0;
    for (int checkpoint = 1; checkpoint <= checkpoints; ++checkpoint) {
        for (; seen < params.integer("examples") * checkpoint / checkpoints; seen += batchSize) {
            const Rings batch(random.indices(batchSize, classes), 0, random);
            crossEntropy(model.forward(batch.points), batch.labels, gradient);
            model.backward(gradient);
            optimizer.step();
        }
        test(model, testData, params, seen, recorder);
        recorder.progress(static_cast<double>(checkpoint) / checkpoints);
    }
}

Cost cost(const Params& params) {
    constexpr double flopsPerExample = 5e4;
    constexpr double flopsPerBatch = 4e5;
    const double batchSize = params.integer("batch_size");
    const double trained = params.integer("examples") + batchSize;
    const double tested = checkpoints * testCount;
    return {.flops = flopsPerExample * (trained + tested) +
                     flopsPerBatch * (trained / batchSize + tested / params.integer("test_batch")),
            .bytes = sizeof(float) * 16 * width * (batchSize + testCount),
            .points = testCount + checkpoints};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"norm", "Norm", "BatchNorm, LayerNorm, or GroupNorm with 4 groups of 8 units."}, "batch",
               std::vector<std::string>{"batch", "layer", "group"}),
        integer({"batch_size", "Training batch", "Examples in each training step."}, 32, {1, 1024}, Range{1, 64}),
        choice({"test_mode", "Mode at test time",
                "BatchNorm uses its running statistics (eval), or those of each test batch (train)."},
               "eval", std::vector<std::string>{"eval", "train"}),
        integer({"test_batch", "Test batch", "Test examples that go through the network together."}, 64, {1, testCount},
                Range{1, 128}),
        flag({"sorted_test", "Sort the test set", "Orders it by class, so that most batches hold a single class."},
             false),
        real({"test_shift", "Test shift", "Moves every test point this far to the right."}, 0, {-100, 100},
             Range{0, 3}),
        integer({"examples", "Training examples", "The same at every batch size, so small batches take more steps."},
                4096, {checkpoints, 1'000'000}, Range{512, 16'384}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "batch-norm",
        .title = "BatchNorm in training and at test time",
        .summary = "Trains two normalized hidden layers to tell three rings apart, then tests them. Guessing gets two "
                   "thirds wrong. A toy: the norms have no learned gain or shift, and with no image positions to pool "
                   "over, small batches hurt more than they do in a convolutional network.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Scatter, {"predictions", "Test points, right and wrong", "Input 1", "Input 2"},
                         {{"predictions", "Predictions"}}, Axes::Linear,
                         {"Right", "Wrongly called inner", "Wrongly called middle", "Wrongly called outer"}),
                   lineChart({"error", "Test error during training", "Training examples seen", "Share wrong"},
                             {{"test_error", "Test error"}})},
        .metrics = {{"test_error", "Test error", "The share of 384 fresh points given the wrong ring at the end.",
                     "test_error", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::batch_norm
