#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/ml/linear_model.h"
#include "engine/ml/metrics.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::learning_curve {
namespace {

using namespace generalization;

constexpr int testExamples = 400;
constexpr std::array sizes{20, 30, 45, 70, 100, 160, 250, 400, 640};

void run(const Params& params, Random& random, Recorder& recorder) {
    const int degree = params.integer("degree");
    const double noise = params.real("noise");
    const Vector testX = math::evenlySpaced(testExamples, -1, 1);
    const Table testFeatures = polynomialFeatures(testX, degree);
    const Vector testY = wave(testX) + math::normalVector(random, testExamples, noise);

    double trainError = 0;
    double testError = 0;
    for (const int size : sizes) {
        const Vector x = math::evenlySpaced(size, -1, 1);
        const Vector y = wave(x) + math::normalVector(random, size, noise);
        const Table features = polynomialFeatures(x, degree);
        const ml::LinearModel model = ml::fitLeastSquares(features, y);
        trainError = ml::meanSquaredError(y, model.predict(features));
        testError = ml::meanSquaredError(testY, model.predict(testFeatures));
        recorder.point("train", size, trainError);
        recorder.point("test", size, testError);
        recorder.point("floor", size, noise * noise);
    }
    recorder.metric("final_train_error", trainError);
    recorder.metric("final_test_error", testError);
}

Cost cost(const Params& params) {
    return {.flops = 1e5 * std::pow(params.integer("degree") + 4, 2), .bytes = 1e6, .points = 3.0 * sizes.size()};
}

} // namespace

Demo declare() {
    return {
        .id = "learning-curve",
        .title = "What more data can fix",
        .summary = "A toy: fits one polynomial to ever larger noisy samples of a sine wave, from 20 examples to 640.",
        .params = {integer({"degree", "Degree", "Of the polynomial. A straight line has degree 1."}, 1, {1, 16}),
                   real({"noise", "Noise", "The deviation of a target about the true curve."}, 0.3, {0.01, 3},
                        Range{0.01, 1})},
        .charts = {lineChart({"errors", "Error as the training set grows", "Training examples", "Mean squared error"},
                             {{"train", "Training"}, {"test", "Test"}, theory("floor", "Noise variance")}, Axes::LogX)},
        .metrics = {{"final_train_error", "Training error", "With 640 examples.", "train", Mark::Last},
                    {"final_test_error", "Test error", "With 640 examples.", "test", Mark::Last}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::learning_curve
