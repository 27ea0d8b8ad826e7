#include "engine/core/statistics.h"
#include "engine/demos/classical/plane.h"
#include "engine/demos/record.h"
#include "engine/ml/gradient_boosting.h"
#include "engine/ml/metrics.h"
#include "engine/ml/random_forest.h"

#include <cmath>
#include <numbers>

namespace vivalab::engine::demos::boosting_curve {
namespace {

using namespace classical;
using math::Table;
using math::Vector;

constexpr int trainingCount = 100;
constexpr int testCount = 300;

Vector truthAt(const Vector& x) {
    return x.unaryExpr([](double value) { return std::sin(4 * std::numbers::pi * value); });
}

/// Calls visit(round, predictions at the queries) as each tree joins.
void followEnsemble(const Params& params, const Table& x, const Vector& y, const Table& queries, Random& random,
                    const std::function<void(int, const Vector&)>& visit) {
    const int rounds = params.integer("rounds");
    const ml::TreeOptions tree{.depth = params.integer("depth")};
    if (params.choice("method") == "bagging") {
        const ml::RandomForest forest(x, y, random, {.trees = rounds, .tree = tree});
        Vector sum = Vector::Zero(queries.rows());
        for (int round = 1; round <= rounds; ++round) {
            sum += forest.trees()[round - 1].predict(queries);
            visit(round, sum / round);
        }
        return;
    }
    const ml::GradientBoosting boosting(x, y, {rounds, params.real("learning_rate"), tree});
    Vector scores = boosting.startingScores(queries);
    for (int round = 1; round <= rounds; ++round) {
        boosting.addRound(round - 1, queries, scores);
        visit(round, scores);
    }
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const double noise = params.real("noise");
    Vector x(trainingCount);
    std::ranges::generate(x, [&] { return random.uniform(); });
    const Vector y = truthAt(x) + math::normalVector(random, trainingCount, noise);
    const Vector testX = math::evenlySpaced(testCount, 0, 1);
    const Vector testY = truthAt(testX) + math::normalVector(random, testCount, noise);
    Vector queries(trainingCount + testCount);
    queries << x, testX;

    const int rounds = params.integer("rounds");
    std::vector<double> errors(rounds);
    Vector last;
    followEnsemble(params, x, y, queries, random, [&](int round, const Vector& predictions) {
        errors[round - 1] = ml::meanSquaredError(testY, predictions.tail(testCount));
        if (isPlotted(round, rounds)) {
            recorder.point("test", round, errors[round - 1]);
            recorder.point("training", round, ml::meanSquaredError(y, predictions.head(trainingCount)));
            recorder.point("floor", round, noise * noise);
            last = predictions;
        }
    });
    recordPoints(recorder, "examples", x, y);
    recorder.scatter("fit", math::valuesOf(testX), math::valuesOf(last).last(testCount));
    recordPoints(recorder, "truth", testX, truthAt(testX));
    recordPoints(recorder, "residuals", x, y - last.head(trainingCount));
    const auto best = std::ranges::min_element(errors);
    recorder.metric("test_error", errors.back());
    recorder.metric("best_error", *best);
    recorder.metric("best_round", static_cast<double>(best - errors.begin() + 1));
    recorder.metric("overshoot", ratio(errors.back(), *best));
}

Cost cost(const Params& params) {
    const double rounds = params.integer("rounds");
    return {.flops = rounds * 4e5 * (1 + params.integer("depth")),
            .bytes = 1e5 + 1e4 * rounds,
            .points = 3 * mostPlotted + 2 * (trainingCount + testCount)};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"rounds", "Trees", "One is added in each round."}, 200, {1, 5000}, Range{1, 1000}),
        logReal({"learning_rate", "Learning rate", "Boosting adds this share of each tree."}, 0.3, {1e-3, 1},
                {0.01, 1}),
        integer({"depth", "Depth of each tree", "At 1 it is a stump, with a single split."}, 1, {1, 8}),
        real({"noise", "Noise", "The deviation of the targets about the true curve."}, 0.3, {0, 2}, Range{0, 1}),
        choice(
            {"method", "Method", "Fit each tree to what is still wrong, or to its own bootstrap sample and average."},
            "boosting", std::vector<std::string>{"boosting", "bagging"}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "boosting-curve",
        .title = "Boosting a curve out of small trees",
        .summary = "Fits 100 noisy points on a sine wave by gradient boosting with squared error, or by bagging the "
                   "same kind of tree.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Scatter, {"fit", "The ensemble's curve", "Feature", "Target"},
                         {{"examples", "Training points"},
                          drawn(ScatterStyle::Path, "fit", "Ensemble"),
                          theory("truth", "True curve", ScatterStyle::Path)}),
                   lineChart({"error", "Error as trees are added", "Trees", "Mean squared error"},
                             {{"test", "Test"}, {"training", "Training"}, theory("floor", "Noise")}, Axes::LogX),
                   chart(SeriesKind::Scatter, {"residuals", "What is left for the next tree", "Feature", "Residual"},
                         {{"residuals", "Training points"}})},
        .metrics = {{"test_error", "Test error", "Mean squared error on 300 fresh points, at the end.", "test",
                     Mark::Last},
                    {"best_error", "Least test error", "Over all the rounds.", "test", Mark::Level},
                    {"best_round", "Best round", "Where the test error is least.", "test", Mark::Position},
                    {"overshoot", "Final error over the least", "Above 1, the later trees did harm."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::boosting_curve
