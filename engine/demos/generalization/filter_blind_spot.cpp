#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/record.h"
#include "engine/math/sample_tests.h"
#include "engine/ml/metrics.h"

#include <cmath>

namespace vivalab::engine::demos::filter_blind_spot {
namespace {

using namespace generalization;

constexpr int examples = 200;
constexpr int features = 4;

LabelledPoints sample(bool interaction, Random& random) {
    const Table x = math::normalTable(random, examples, features);
    const Vector scores = interaction ? Vector(x.col(0).cwiseProduct(x.col(1))) : Vector(x.col(0) + x.col(1));
    return {x, ml::classify(scores, 0)};
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const LabelledPoints train = sample(params.flag("interaction"), random);
    const LabelledPoints test = sample(params.flag("interaction"), random);
    std::vector<double> correlations(features);
    const Vector targets = targetsOf(train);
    for (int j = 0; j < features; ++j) {
        const Vector column = train.features.col(j);
        correlations[j] = std::abs(math::correlation(math::valuesOf(column), math::valuesOf(targets)));
    }
    const Classifier classifier = neighbourClassifier(params.integer("neighbours"));
    const auto error = [&](const Table& x) { return 1 - accuracyOn(classifier, train, {x, test.labels}); };
    const std::vector<double> importances = permutationImportances(test.features, error, random);

    recorder.bars("correlation", correlations);
    recorder.bars("importance", importances);
    recordPoints(recorder, "data", train.features, train.labels);
    recorder.metric("correlation", correlations[0]);
    recorder.metric("importance", importances[0]);
}

Cost cost(const Params& /*params*/) {
    return {.flops = 500.0 * (features + 1) * examples * examples, .bytes = 1e5, .points = examples + 2 * features};
}

} // namespace

Demo declare() {
    return {
        .id = "filter-blind-spot",
        .title = "Features that only work together",
        .summary = "A toy in which two of four features decide the label. It scores each feature by its correlation "
                   "with the label, and by the test accuracy that a nearest-neighbour model loses when it is shuffled.",
        .params = {flag({"interaction", "Interaction",
                         "The label is the sign of the two features' product. Otherwise, of their sum."},
                        true),
                   integer({"neighbours", "Neighbours", "How many vote."}, 5, {1, 25})},
        .charts = {chart(SeriesKind::Bars, {"scores", "Two ways to score a feature", "Feature", "Score"},
                         {{"correlation", "Size of correlation"}, {"importance", "Accuracy lost if shuffled"}},
                         Axes::Linear, {"Feature 1", "Feature 2", "Noise 1", "Noise 2"}),
                   chart(SeriesKind::Scatter, {"data", "The two features that matter", "Feature 1", "Feature 2"},
                         {{"data", "Examples"}}, Axes::Linear, {"Negative", "Positive"})},
        .metrics = {{"correlation", "Correlation of feature 1", "With the label, ignoring its sign.", "correlation",
                     Mark::First},
                    {"importance", "Importance of feature 1", "The test accuracy lost when it is shuffled.",
                     "importance", Mark::First}},
        .defaultRuns = 16,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::filter_blind_spot
