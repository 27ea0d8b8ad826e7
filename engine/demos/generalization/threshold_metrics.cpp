#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/ml/metrics.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::threshold_metrics {
namespace {

using namespace generalization;

constexpr int examples = 5000;
constexpr int thresholds = 33;

enum class Rule { Threshold, Majority, Everything };

const Choices<Rule>& rules() {
    static const Choices<Rule> all{
        {"threshold", Rule::Threshold}, {"majority", Rule::Majority}, {"everything", Rule::Everything}};
    return all;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const auto positives = static_cast<int>(std::lround(params.real("prevalence") * examples));
    const LabelledPoints data = twoClasses(random, positives, examples - positives, 1, params.real("separation"));
    const Vector scores = data.features;

    for (const double threshold : math::evenlySpaced(thresholds, -1, 3)) {
        const ml::Confusion counts = ml::confusion(data.labels, ml::classify(scores, threshold));
        recorder.point("precision", threshold, counts.precision());
        recorder.point("recall", threshold, counts.recall());
        recorder.point("f1", threshold, counts.f1());
    }

    const Rule rule = chosen(params, "rule", rules());
    const int constant = rule == Rule::Everything || 2 * positives > examples ? 1 : 0;
    const ml::Confusion counts =
        ml::confusion(data.labels, rule == Rule::Threshold ? ml::classify(scores, params.real("threshold"))
                                                           : std::vector<int>(examples, constant));
    recorder.bars("scores", std::array{counts.accuracy(), counts.precision(), counts.recall(), counts.f1()});
    recorder.metric("accuracy", counts.accuracy());
    recorder.metric("precision", counts.precision());
    recorder.metric("recall", counts.recall());
    recorder.metric("f1", counts.f1());
}

Cost cost(const Params& /*params*/) {
    return {.flops = 100.0 * examples * thresholds, .bytes = 40.0 * examples, .points = 3 * thresholds + 4};
}

std::vector<ParamSpec> parameters() {
    return {
        real({"threshold", "Threshold", "Scores above it are flagged."}, 1, {-10, 10}, Range{-1, 3}),
        logReal({"prevalence", "Prevalence", "The share of examples that are positive."}, 0.1, {0.001, 0.999},
                {0.01, 0.99}),
        real({"separation", "Separation", "The positives' mean score. Negatives average 0, and both have deviation 1."},
             2, {0, 10}, Range{0, 4}),
        choice({"rule", "Rule", "Flag by the threshold, always predict the larger class, or flag everything."},
               "threshold", rules()),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "threshold-metrics",
        .title = "Precision, recall and the threshold",
        .summary =
            "Draws Gaussian scores for 5,000 examples, and counts the hits and misses of a decision rule. If the "
            "rule flags nothing, its precision is 0 / 0, reported as 0 as scikit-learn does.",
        .params = parameters(),
        .charts = {lineChart({"thresholds", "Moving the threshold", "Threshold on the score", "Value of the metric"},
                             {{"precision", "Precision"}, {"recall", "Recall"}, {"f1", "F1"}}),
                   chart(SeriesKind::Bars, {"scores", "Four scores for one rule", "Metric", "Value"},
                         {{"scores", "The rule"}}, Axes::Linear, {"Accuracy", "Precision", "Recall", "F1"})},
        .metrics = {{"accuracy", "Accuracy", "The share of all examples that the rule gets right.", "scores",
                     Mark::First},
                    {"precision", "Precision", "The share of flagged examples that are positive.", "precision",
                     Mark::Level},
                    {"recall", "Recall", "The share of positives that are flagged.", "recall", Mark::Level},
                    {"f1", "F1", "The harmonic mean of precision and recall.", "scores", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::threshold_metrics
