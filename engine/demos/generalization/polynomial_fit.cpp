#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/record.h"
#include "engine/ml/linear_model.h"
#include "engine/ml/metrics.h"

#include <cmath>

namespace vivalab::engine::demos::polynomial_fit {
namespace {

using namespace generalization;

constexpr int testExamples = 400;
constexpr int usualDegrees = 14;

void run(const Params& params, Random& random, Recorder& recorder) {
    const int examples = params.integer("examples");
    const int chosenDegree = params.integer("degree");
    const double noise = params.real("noise");
    const Vector x = math::evenlySpaced(examples, -1, 1);
    const Vector y = wave(x) + math::normalVector(random, examples, noise);
    const Vector testX = math::evenlySpaced(testExamples, -1, 1);
    const Vector testY = wave(testX) + math::normalVector(random, testExamples, noise);

    for (int degree = 1; degree <= std::max(chosenDegree, usualDegrees); ++degree) {
        const Table features = polynomialFeatures(x, degree);
        const ml::LinearModel model = ml::fitRidge(features, y, params.real("penalty"));
        const Vector curve = model.predict(polynomialFeatures(testX, degree));
        const double trainError = ml::meanSquaredError(y, model.predict(features));
        const double testError = ml::meanSquaredError(testY, curve);
        recorder.point("train", degree, trainError);
        recorder.point("test", degree, testError);
        recorder.point("floor", degree, noise * noise);
        if (degree == chosenDegree) {
            recorder.metric("train_error", trainError);
            recorder.metric("test_error", testError);
            recordPoints(recorder, "fit", testX, curve);
        }
    }
    recordPoints(recorder, "data", x, y);
    recordPoints(recorder, "truth", testX, wave(testX));
}

Cost cost(const Params& params) {
    const double examples = params.integer("examples");
    const double degrees = std::max(params.integer("degree"), usualDegrees);
    return {.flops = 20 * (examples + testExamples) * std::pow(degrees, 3),
            .bytes = 40 * (examples + testExamples) * degrees,
            .points = examples + 2 * testExamples + 3 * degrees};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"degree", "Degree", "Of the polynomial that is drawn and measured."}, 14, {1, 18}),
        integer({"examples", "Training examples", "Evenly spaced from -1 to 1."}, 20, {20, 2000}, Range{20, 400}),
        real({"noise", "Noise", "The deviation of a target about the true curve."}, 0.3, {0.01, 3}, Range{0.01, 1}),
        real({"penalty", "L2 penalty", "On the coefficients of the Chebyshev polynomials."}, 0, {0, 1000}, Range{0, 5}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "polynomial-fit",
        .title = "Underfitting and overfitting",
        .summary = "A toy: fits polynomials of rising degree to noisy samples of a sine wave, and scores each on the "
                   "points it was fitted to and on 400 new ones.",
        .params = parameters(),
        .charts = {lineChart({"errors", "Error as the model grows", "Degree of the polynomial", "Mean squared error"},
                             {{"train", "Training"}, {"test", "Test"}, theory("floor", "Noise variance")}, Axes::LogY),
                   chart(SeriesKind::Scatter, {"fit", "One fit", "Input", "Target"},
                         {{"data", "Training data"},
                          drawn(ScatterStyle::Path, "fit", "Fit"),
                          theory("truth", "True curve", ScatterStyle::Path)})},
        .metrics = {{"train_error", "Training error", "At the chosen degree.", "train", Mark::Level},
                    {"test_error", "Test error", "At the chosen degree.", "test", Mark::Level}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::polynomial_fit
