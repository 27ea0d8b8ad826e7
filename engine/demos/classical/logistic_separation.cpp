#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/record.h"
#include "engine/ml/class_scores.h"
#include "engine/ml/logistic_regression.h"

#include <cmath>

namespace vivalab::engine::demos::logistic_separation {
namespace {

using math::Vector;

constexpr int examples = 60;
constexpr int curvePoints = 300;
constexpr int decades = 8;

void run(const Params& params, Random& random, Recorder& recorder) {
    Vector x(examples);
    std::vector<int> labels(examples);
    for (int i = 0; i < examples; ++i) {
        labels[i] = i % 2;
        x(i) = (2 * labels[i] - 1) * (params.real("gap") / 2 + random.uniform(0, 2));
    }
    const auto fit = [&](double penalty) { return ml::fitLogistic(x, labels, {.penalty = penalty}); };

    std::vector<double> slopes(decades + 1);
    for (int decade = 0; decade <= decades; ++decade) {
        slopes[decade] = fit(std::pow(10.0, -decade)).weights(0);
        recorder.point("slope", std::pow(10.0, decade), slopes[decade]);
    }
    recorder.metric("growth", ratio(slopes[decades], slopes[decades / 2]));

    const ml::LinearModel model = fit(1 / params.real("c"));
    const Vector y = ml::classIndicators(labels).col(1);
    const Vector along = math::evenlySpaced(curvePoints, x.minCoeff(), x.maxCoeff());
    recordPoints(recorder, "examples", x, y);
    recordPoints(recorder, "sigmoid", along, ml::probabilities(model, along));
    recorder.metric("weight", model.weights(0));
}

} // namespace

Demo declare() {
    return {
        .id = "logistic-separation",
        .title = "Logistic regression on separable classes",
        .summary = "Fits logistic regression to 60 points on a line, to convergence, under an ever weaker L2 penalty.",
        .params = {real({"gap", "Gap between the classes", "Each class is 2 wide. Below 0 they overlap."}, 1,
                        {-1.5, 2}),
                   logReal({"c", "C for the fitted curve", "The inverse of the penalty."}, 1e4, {1e-2, 1e8},
                           {1e-2, 1e8})},
        .charts = {lineChart(
                       {"slope", "The weight as the penalty fades", "C, the inverse of the penalty", "Fitted weight"},
                       {{"slope", "Weight"}}, Axes::LogX),
                   chart(SeriesKind::Scatter, {"fit", "The fitted curve", "Feature", "Label or probability"},
                         {{"examples", "Examples"}, drawn(ScatterStyle::Path, "sigmoid", "Probability of class 1")})},
        .metrics = {{"growth", "Late growth", "The weight at C = 100 million over that at C = 10,000."},
                    {"weight", "Weight", "At the chosen C."}},
        .cost =
            [](const Params&) {
                return Cost{.flops = 3e7, .bytes = 5e4, .points = examples + curvePoints + decades + 1};
            },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::logistic_separation
