#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/record.h"
#include "engine/ml/logistic_regression.h"
#include "engine/ml/metrics.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::class_weights {
namespace {

using namespace generalization;

constexpr int examples = 2000;
constexpr int drawnExamples = 800;

int positivesOf(const Params& params) {
    return static_cast<int>(std::lround(params.real("prevalence") * examples));
}

LabelledPoints sample(const Params& params, Random& random) {
    const int positives = positivesOf(params);
    LabelledPoints data = twoClasses(random, positives, examples - positives, 2, 2);
    for (int i = 0; i < positives; ++i) {
        data.features.row(i).array() += params.real("stretch") * random.normal();
    }
    return ml::takeRows(data, random.permutation(examples));
}

/// Where the model's log-odds equal `level`.
void drawBoundary(Recorder& recorder, std::string_view series, const ml::LinearModel& model, double level) {
    const Vector second = math::evenlySpaced(2, -3.5, 3.5);
    const Vector first = (level - model.intercept - model.weights[1] * second.array()) / model.weights[0];
    recordPoints(recorder, series, first, second);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const LabelledPoints train = sample(params, random);
    const LabelledPoints test = sample(params, random);
    const double prevalence = targetsOf(train).mean();
    const double weight = (1 - prevalence) / prevalence;
    const ml::LinearModel plain = ml::fitLogistic(train.features, train.labels, {.penalty = 1});
    ml::LinearModel weighted =
        ml::fitLogistic(train.features, train.labels, {.penalty = 1}, 1 + (weight - 1) * targetsOf(train).array());
    weighted.intercept -= params.flag("correct") ? std::log(weight) : 0;

    const Vector plainChances = ml::probabilities(plain, test.features);
    const Vector weightedChances = ml::probabilities(weighted, test.features);
    const std::vector<int> byWeights = ml::classify(weightedChances, 0.5);
    const std::vector<int> byThreshold = ml::classify(plainChances, prevalence);
    recorder.metric("plain_recall", ml::confusion(test.labels, ml::classify(plainChances, 0.5)).recall());
    recorder.metric("weighted_recall", ml::confusion(test.labels, byWeights).recall());
    recorder.metric("disagreement", 1 - ml::accuracy(byWeights, byThreshold));
    recorder.metric("auc_gain", ml::rocAuc(test.labels, weightedChances) - ml::rocAuc(test.labels, plainChances));
    recorder.metric("plain_rate", plainChances.mean());
    recorder.metric("weighted_rate", weightedChances.mean());
    recorder.bars("rates", std::array{targetsOf(test).mean(), plainChances.mean(), weightedChances.mean()});

    recordPoints(recorder, "data", train.features.col(0).head(drawnExamples), train.features.col(1).head(drawnExamples),
                 std::span(train.labels).first(drawnExamples));
    drawBoundary(recorder, "plain", plain, 0);
    drawBoundary(recorder, "weighted", weighted, 0);
    drawBoundary(recorder, "moved", plain, -std::log(weight));
}

Cost cost(const Params& /*params*/) {
    return {.flops = 5e4 * examples, .bytes = 400.0 * examples, .points = drawnExamples + 9};
}

std::vector<ParamSpec> parameters() {
    return {
        logReal({"prevalence", "Prevalence", "The share of the 2,000 examples that are positive."}, 0.05, {0.005, 0.5},
                {0.01, 0.5}),
        real({"stretch", "Stretch of the rare class",
              "Extra spread along the diagonal. Above 0, the true boundary is curved."},
             0, {0, 3}),
        flag({"correct", "Correct the intercept",
              "Subtracts the log of the class weight from the weighted model's log-odds."},
             false),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "class-weights",
        .title = "Class weights or a moved threshold",
        .summary = "Fits logistic regression to a common and a rare Gaussian class, plainly and with weights that "
                   "balance the classes. It also moves the plain model's threshold from one half to the prevalence.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Scatter, {"boundaries", "Three decision boundaries", "Feature 1", "Feature 2"},
                         {{"data", "Examples"},
                          drawn(ScatterStyle::Path, "plain", "Plain"),
                          drawn(ScatterStyle::Path, "weighted", "Weighted"),
                          drawn(ScatterStyle::Path, "moved", "Moved threshold")},
                         Axes::Linear, {"Common", "Rare"}),
                   chart(SeriesKind::Bars,
                         {"rates", "How common the rare class seems", "According to", "Mean probability"},
                         {{"rates", "Rare class"}}, Axes::Linear, {"The labels", "Plain model", "Weighted model"})},
        .metrics = {{"disagreement", "Disagreement",
                     "The share of test examples that weighting and the moved threshold decide differently."},
                    {"auc_gain", "AUC gained by weighting", "The weighted model's test AUC less the plain model's."},
                    {"plain_recall", "Recall, plain", "At a threshold of one half."},
                    {"weighted_recall", "Recall, weighted", "At a threshold of one half."},
                    {"plain_rate", "Mean probability, plain", "Over the test set.", "rates", Mark::Level},
                    {"weighted_rate", "Mean probability, weighted", "Over the test set.", "rates", Mark::Last}},
        .defaultRuns = 24,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::class_weights
