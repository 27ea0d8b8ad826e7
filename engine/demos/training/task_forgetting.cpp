#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/demos/conversions.h"
#include "engine/demos/declare.h"
#include "engine/demos/picture.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/matrix.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/perceptron.h"
#include "engine/nn/predictions.h"

#include <cmath>
#include <numbers>

namespace vivalab::engine::demos::task_forgetting {
namespace {

using namespace nn;

constexpr std::size_t width = 32;
constexpr std::size_t batchSize = 32;
constexpr std::size_t testSize = 200;
constexpr int firstSteps = 100;
constexpr int stepsPerPoint = 10;
constexpr double firstRate = 0.02;
constexpr double centre = 1.5;
constexpr Grid plane{{-3, 3}, {-1.5, 1.5}};

/// Points from two squares, task A's on the left and task B's on the right. A line through each square's centre splits
/// its classes: level for A, and turned by `angle` for B. With `same_inputs`, both use the left square.
struct Examples {
    Examples(std::size_t fromA, std::size_t fromB, const Params& params, Random& random)
        : inputs(fromA + fromB, 2), labels(fromA + fromB) {
        const double angle = params.real("angle");
        const double centreOfB = params.flag("same_inputs") ? -centre : centre;
        for (std::size_t i = 0; i < labels.size(); ++i) {
            const double x = random.uniform(-1, 1);
            const double y = random.uniform(-1, 1);
            const double turn = i < fromA ? 0 : angle * std::numbers::pi / 180;
            inputs(i, 0) = static_cast<float>(x + (i < fromA ? -centre : centreOfB));
            inputs(i, 1) = static_cast<float>(y);
            labels[i] = y * std::cos(turn) + x * std::sin(turn) > 0 ? 1 : 0;
        }
    }

    void addTo(Picture& picture) const {
        for (std::size_t i = 0; i < labels.size(); i += 2) {
            picture.add(inputs(i, 0), inputs(i, 1), labels[i]);
        }
    }

    Matrix inputs;
    std::vector<int> labels;
};

void drawRegions(Layer& model, const Examples& testA, const Examples& testB, Recorder& recorder) {
    const Matrix cells = asMatrix(cellsOf(plane));
    regions(plane, topClasses(model.forward(cells))).record(recorder, "regions");
    Picture points;
    testA.addTo(points);
    testB.addTo(points);
    points.record(recorder, "examples");
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Examples testA(testSize, 0, params, random);
    const Examples testB(0, testSize, params, random);
    Perceptron model({2, width, 2}, ActivationKind::Tanh, random);

    const auto score = [&](const Examples& test) {
        return 100 * shareCorrect(model.forward(test.inputs), test.labels);
    };
    const auto measure = [&](int step) {
        recorder.point("first", step, score(testA));
        recorder.point("second", step, score(testB));
    };
    // Each phase has a fresh optimizer, as a fine-tuning run does.
    const auto train = [&](int from, int steps, std::size_t fromA, double rate) {
        Optimizer optimizer(model.parameters(), {.kind = OptimizerKind::Adam, .learningRate = rate});
        Matrix gradient;
        for (int step = 0; step < steps; ++step) {
            if (step % stepsPerPoint == 0) {
                measure(from + step);
            }
            const Examples batch(fromA, batchSize - fromA, params, random);
            crossEntropy(model.forward(batch.inputs), batch.labels, gradient);
            model.backward(gradient);
            optimizer.step();
        }
    };
    const int steps = params.integer("steps");
    train(-firstSteps, firstSteps, batchSize, firstRate);
    recorder.metric("first_before", score(testA));
    train(0, steps, sizeOf(params, "replay"), params.real("lr"));
    measure(steps);
    recorder.metric("first_after", score(testA));
    recorder.metric("second_after", score(testB));
    if (recorder.isShown()) {
        drawRegions(model, testA, testB, recorder);
    }
}

Cost cost(const Params& params) {
    const double steps = firstSteps + params.integer("steps");
    return {
        .flops = 5e5 * steps + 1e7, .bytes = 2e6, .points = 2 * (steps / stepsPerPoint + 2) + plane.size() + testSize};
}

std::vector<ParamSpec> parameters() {
    return {
        real({"angle", "Angle between the rules", "In degrees. At 0, both tasks split their points the same way."}, 90,
             {0, 180}),
        flag({"same_inputs", "Same inputs", "Both tasks use one square, so their labels can contradict each other."},
             false),
        integer({"replay", "Replayed examples", "How many of each batch of 32 are fresh draws from task A."}, 0,
                {0, 32}, Range{0, 16}),
        logReal({"lr", "Learning rate on task B", "Task A is always learned at 0.02."}, 0.02, {1e-5, 1}, {1e-4, 0.1}),
        integer({"steps", "Steps on task B", "After 100 on task A."}, 300, {1, 20'000}, Range{10, 1000}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "task-forgetting",
        .title = "One task after another",
        .summary = "A toy network with 32 hidden units learns to classify points in one square, task A, and then in "
                   "another, task B. By default the squares do not overlap, so no labels contradict each other.",
        .params = parameters(),
        .charts = {lineChart({"accuracy", "Accuracy on both tasks", "Steps since the switch to task B",
                              "Held-out accuracy (%)"},
                             {{"first", "Task A"}, {"second", "Task B"}}),
                   withEqualScales(
                       chart(SeriesKind::Scatter,
                             {"regions", "The final model: task A is on the left", "Feature 1", "Feature 2"},
                             {drawn(ScatterStyle::Regions, "regions", "Prediction"), {"examples", "Examples"}},
                             Axes::Linear, {"Class 0", "Class 1"}))},
        .metrics = {{"first_after", "Task A at the end (%)", "Chance is 50.", "first", Mark::Last},
                    {"first_before", "Task A at the switch (%)", "Before any training on task B.", "first",
                     Mark::Level},
                    {"second_after", "Task B at the end (%)", "Chance is 50.", "second", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::task_forgetting
