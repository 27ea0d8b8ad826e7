#include "engine/demos/declare.h"
#include "engine/demos/picture.h"
#include "engine/ml/class_scores.h"
#include "engine/ml/datasets.h"
#include "engine/ml/decision_tree.h"
#include "engine/ml/linear_model.h"
#include "engine/ml/metrics.h"
#include "engine/ml/neighbours.h"

#include <array>

namespace vivalab::engine::demos::scaling_models {
namespace {

using math::Table;

constexpr int trainingCount = 200;
constexpr int testCount = 1000;
constexpr int neighbours = 5;
constexpr int treeDepth = 4;
constexpr double ridgePenalty = 1;
constexpr double diagonal = -45;      ///< Both features matter equally: the label is the sign of their sum.
constexpr int misclassifiedGroup = 1; ///< Between the classes, 0 and 2: the second colour is the warm one.
constexpr int gridSide = 64;
const Grid grid{{-1, 1}, {-1, 1}, gridSide};

/// Fits labels of ±1 with no intercept. Each row's mirror image cancels the intercept, and doubles the squared error.
ml::LinearModel fitThroughOrigin(const ml::LabelledPoints& training, double penalty) {
    const Table indicators = ml::classIndicators(training.labels);
    Table features = training.features.replicate(2, 1);
    math::Vector signs = (indicators.col(1) - indicators.col(0)).replicate(2, 1);
    features.bottomRows(trainingCount) *= -1;
    signs.tail(trainingCount) *= -1;
    return ml::fitRidge(features, signs, 2 * penalty);
}

std::vector<int> classify(const std::string& model, ml::LabelledPoints training, Table test, double scale) {
    training.features.col(1) *= scale;
    test.col(1) *= scale;
    if (model == "neighbours") {
        return ml::classifyByNeighbours(training.features, training.labels, test, neighbours);
    }
    if (model == "tree") {
        return ml::DecisionTree(training.features, training.labels, {.depth = treeDepth}).classify(test);
    }
    return ml::classify(fitThroughOrigin(training, model == "ridge" ? ridgePenalty : 0).predict(test), 0);
}

/// What the model predicts everywhere after the change of unit, drawn in the original units.
void drawRegions(const Params& params, const ml::LabelledPoints& training, Recorder& recorder) {
    regions(grid, classify(params.choice("model"), training, cellsOf(grid), params.real("scale")))
        .record(recorder, "regions");
    recorder.scatter("boundary", std::array{-1.0, 1.0}, std::array{1.0, -1.0});
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const ml::LabelledPoints training = ml::halfPlanes(random, trainingCount, diagonal);
    const ml::LabelledPoints test = ml::halfPlanes(random, testCount, diagonal);
    const std::vector<int> original = classify(params.choice("model"), training, test.features, 1);
    const std::vector<int> rescaled = classify(params.choice("model"), training, test.features, params.real("scale"));
    Picture picture;
    for (int i = 0; i < testCount; ++i) {
        const int group = rescaled[i] == test.labels[i] ? 2 * rescaled[i] : misclassifiedGroup;
        picture.add(test.features(i, 0), test.features(i, 1), group);
    }
    picture.record(recorder, "predictions");
    if (recorder.isShown()) {
        drawRegions(params, training, recorder);
    }
    recorder.metric("accuracy", ml::accuracy(test.labels, rescaled));
    recorder.metric("changed_share", 1 - ml::accuracy(original, rescaled));
}

} // namespace

Demo declare() {
    return {
        .id = "scaling-models",
        .title = "Which models care about units",
        .summary = "Fits a classifier to 200 points whose true boundary is the diagonal, then changes the unit of one "
                   "feature and fits it again. The linear models are solved exactly, with no intercept.",
        .params = {choice({"model", "Model",
                           "Five nearest neighbours, a tree of depth 4, or least squares without or with an L2 "
                           "penalty of 1 (ridge)."},
                          "neighbours", std::vector<std::string>{"neighbours", "tree", "least-squares", "ridge"}),
                   logReal({"scale", "Scale of feature 2", "Multiplies it in the training and test sets alike."}, 1000,
                           {1e-6, 1e6}, {1e-3, 1e3})},
        .charts = {chart(SeriesKind::Scatter,
                         {"predictions", "Test points, right and wrong", "Feature 1", "Feature 2, in original units"},
                         {{"predictions", "Predictions"}}, Axes::Linear,
                         {"Rightly called negative", "Misclassified", "Rightly called positive"}),
                   withEqualScales(chart(SeriesKind::Scatter,
                                         {"regions", "What the model predicts after the change of unit", "Feature 1",
                                          "Feature 2, in original units"},
                                         {drawn(ScatterStyle::Regions, "regions", "Prediction"),
                                          theory("boundary", "True boundary", ScatterStyle::Path)},
                                         Axes::Linear, {"Negative", "Positive"}))},
        .metrics = {{"accuracy", "Accuracy", "On 1,000 fresh points, after the change of unit."},
                    {"changed_share", "Predictions changed", "The share that the change of unit flips."}},
        .cost =
            [](const Params&) {
                return Cost{.flops = 3e8, .bytes = 6e5, .points = testCount + gridSide * gridSide + 2};
            },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::scaling_models
