#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/record.h"
#include "engine/ml/class_scores.h"
#include "engine/ml/datasets.h"
#include "engine/ml/logistic_regression.h"
#include "engine/ml/metrics.h"

#include <array>

namespace vivalab::engine::demos::logistic_far_points {
namespace {

using math::Vector;

constexpr int examples = 100;
constexpr int curvePoints = 200;

/// Every tenth example is in class 1, and moves away from the boundary on its own side.
ml::LabelledPoints drawPoints(Random& random, int count, double distance) {
    ml::LabelledPoints points = ml::blobs(random, count, Vector{{-1.5, 1.5}});
    for (int i = 1; i < count; i += 10) {
        points.features(i, 0) += distance;
    }
    return points;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const ml::LabelledPoints training = drawPoints(random, examples, params.real("distance"));
    const ml::LabelledPoints test = drawPoints(random, 1000, params.real("distance"));
    const Vector x = training.features;
    const Vector y = ml::classIndicators(training.labels).col(1);
    const ml::LinearModel line = ml::fitLeastSquares(x, y);
    const ml::LinearModel logistic = ml::fitLogistic(x, training.labels, {.penalty = 0.1});

    const Vector along = math::evenlySpaced(curvePoints, x.minCoeff(), x.maxCoeff());
    recordPoints(recorder, "examples", x, y);
    recordPoints(recorder, "line", along, line.predict(along));
    recordPoints(recorder, "sigmoid", along, ml::probabilities(logistic, along));
    recorder.scatter("half", std::array{x.minCoeff(), x.maxCoeff()}, std::array{0.5, 0.5});
    recorder.metric("line_boundary", ratio(0.5 - line.intercept, line.weights(0)));
    recorder.metric("logistic_boundary", ratio(-logistic.intercept, logistic.weights(0)));
    recorder.metric("line_accuracy", ml::accuracy(test.labels, ml::classify(line.predict(test.features), 0.5)));
    recorder.metric("logistic_accuracy", ml::accuracy(test.labels, ml::classify(logistic.predict(test.features), 0)));
}

} // namespace

Demo declare() {
    return {
        .id = "logistic-far-points",
        .title = "A line or a sigmoid for 0/1 labels",
        .summary = "Two classes of 50 points are centred at -1.5 and 1.5. Ten points of the upper class move further "
                   "up, where they are easier still. Least squares and logistic regression each fit the labels.",
        .params = {real({"distance", "Distance moved", "How far the ten easy points move."}, 20, {0, 100},
                        Range{0, 30})},
        .charts = {chart(SeriesKind::Scatter, {"fits", "Two fits to the same labels", "Feature", "Label or prediction"},
                         {{"examples", "Examples"},
                          drawn(ScatterStyle::Path, "line", "Least squares"),
                          drawn(ScatterStyle::Path, "sigmoid", "Logistic regression"),
                          theory("half", "Threshold", ScatterStyle::Path)})},
        .metrics = {{"line_boundary", "Least-squares boundary", "Where the line crosses 0.5. Near 0 is best."},
                    {"logistic_boundary", "Logistic boundary", "Where the sigmoid crosses 0.5."},
                    {"line_accuracy", "Least-squares accuracy", "On 1,000 fresh points."},
                    {"logistic_accuracy", "Logistic accuracy", "On the same points."}},
        .cost =
            [](const Params&) { return Cost{.flops = 5e6, .bytes = 1e5, .points = examples + 2 * curvePoints + 2}; },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::logistic_far_points
