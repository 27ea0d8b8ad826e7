#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/record.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::related_rows {
namespace {

using namespace generalization;

constexpr int features = 5;
constexpr int foldCount = 5;

/// Each source has one label and one place, and its rows are scattered round that place. Row i is of source i %
/// sources.
LabelledPoints sample(const Params& params, Random& random) {
    const int sources = params.integer("sources");
    const double shared = params.real("similarity");
    const Table places = math::normalTable(random, sources, features, std::sqrt(shared));
    const int rows = sources * params.integer("rows_each");
    LabelledPoints data{math::normalTable(random, rows, features, std::sqrt(1 - shared)), std::vector<int>(rows)};
    for (int i = 0; i < rows; ++i) {
        data.labels[i] = i % sources % 2;
        data.features.row(i) += places.row(i % sources);
        data.features(i, 0) += data.labels[i] * params.real("separation");
    }
    return data;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const LabelledPoints data = sample(params, random);
    const int sources = params.integer("sources");
    const auto rows = static_cast<int>(data.labels.size());
    std::vector<ml::Split> grouped(foldCount);
    for (int fold = 0; fold < foldCount; ++fold) {
        for (int i = 0; i < rows; ++i) {
            (i % sources % foldCount == fold ? grouped[fold].test : grouped[fold].train).push_back(i);
        }
    }

    const Classifier classifier = neighbourClassifier(1);
    const double byRow = crossValidate(classifier, data, ml::folds(random.permutation(rows), foldCount));
    const double bySource = crossValidate(classifier, data, grouped);
    const double fresh = accuracyOn(classifier, data, sample(params, random));
    recorder.bars("accuracy", std::array{byRow, bySource, fresh});
    recordPoints(recorder, "rows", data.features, data.labels);
    recorder.metric("shuffled", byRow);
    recorder.metric("grouped", bySource);
    recorder.metric("fresh", fresh);
}

Cost cost(const Params& params) {
    const double rows = params.integer("sources") * params.integer("rows_each");
    return {.flops = 600 * rows * rows, .bytes = 400 * rows, .points = rows + 3};
}

std::vector<ParamSpec> parameters() {
    return {
        real({"similarity", "Similarity", "The correlation between rows of one source. At 0 they are independent."},
             0.95, {0, 1}),
        integer({"sources", "Sources", "Patients, say, or original images."}, 40, {10, 100}),
        integer({"rows_each", "Rows from each", "Visits, say, or augmented copies."}, 5, {1, 10}),
        real({"separation", "Real signal", "The distance between the class means, in deviations."}, 1, {0, 5}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "related-rows",
        .title = "Splitting related rows",
        .summary = "A toy in which each source contributes several similar rows with one label. It scores a "
                   "nearest-neighbour classifier by five folds of shuffled rows, by five folds of whole sources, and "
                   "on new sources.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Bars, {"accuracy", "Three estimates of accuracy", "Tested on", "Accuracy"},
                         {{"accuracy", "Accuracy"}}, Axes::Linear,
                         {"Shuffled rows", "Held-out sources", "New sources"}),
                   chart(SeriesKind::Scatter, {"rows", "Two of the five features", "Feature 1", "Feature 2"},
                         {{"rows", "Rows"}}, Axes::Linear, {"Negative", "Positive"})},
        .metrics = {{"shuffled", "Shuffled folds", "Accuracy when rows are dealt to folds at random.", "accuracy",
                     Mark::First},
                    {"grouped", "Grouped folds", "Accuracy when each source stays in one fold.", "accuracy",
                     Mark::Level},
                    {"fresh", "New sources", "Accuracy on sources drawn afresh.", "accuracy", Mark::Last}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::related_rows
