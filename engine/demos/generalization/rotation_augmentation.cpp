#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/picture.h"
#include "engine/demos/record.h"

#include <array>
#include <cmath>
#include <numbers>

namespace vivalab::engine::demos::rotation_augmentation {
namespace {

using namespace generalization;

constexpr int testExamples = 300;

/// Points in a disc of radius 2. Class 1 is the outer ring or the right side; either is half of the area.
LabelledPoints sample(int rows, bool byRadius, Random& random) {
    LabelledPoints data{Table(rows, 2), std::vector<int>(rows)};
    for (int i = 0; i < rows; ++i) {
        const double radius = 2 * std::sqrt(random.uniform());
        const double angle = random.uniform(0, 2 * std::numbers::pi);
        data.features(i, 0) = radius * std::cos(angle);
        data.features(i, 1) = radius * std::sin(angle);
        data.labels[i] = (byRadius ? radius > std::numbers::sqrt2 : data.features(i, 0) > 0) ? 1 : 0;
    }
    return data;
}

/// The originals, then copies turned about the origin. A copy keeps its label whether or not that is right.
LabelledPoints augment(const LabelledPoints& data, const Params& params, Random& random) {
    const Eigen::Index originals = data.features.rows();
    const double limit = params.real("angle") * std::numbers::pi / 180;
    const Eigen::Index rows = originals * (params.integer("copies") + 1);
    LabelledPoints all{Table(rows, 2), std::vector<int>(rows)};
    for (Eigen::Index i = 0; i < rows; ++i) {
        const Eigen::Index source = i % originals;
        const double turn = i < originals ? 0 : limit * random.uniform(-1, 1);
        all.features(i, 0) = std::cos(turn) * data.features(source, 0) - std::sin(turn) * data.features(source, 1);
        all.features(i, 1) = std::sin(turn) * data.features(source, 0) + std::cos(turn) * data.features(source, 1);
        all.labels[i] = data.labels[source];
    }
    return all;
}

const Grid grid{{-2, 2}, {-2, 2}, 48};

void run(const Params& params, Random& random, Recorder& recorder) {
    const bool byRadius = params.choice("task") == "ring";
    const LabelledPoints train = sample(params.integer("examples"), byRadius, random);
    const LabelledPoints test = sample(testExamples, byRadius, random);
    const LabelledPoints augmented = augment(train, params, random);
    const Classifier classifier = neighbourClassifier(1);
    const double before = accuracyOn(classifier, train, test);
    const double after = accuracyOn(classifier, augmented, test);
    recorder.bars("accuracy", std::array{before, after});
    recorder.metric("plain", before);
    recorder.metric("augmented", after);
    recorder.metric("gain", after - before);
    if (!recorder.isShown()) {
        return;
    }

    regions(grid, classifier(augmented, cellsOf(grid))).record(recorder, "regions");
    recordPoints(recorder, "originals", train.features, train.labels);
}

Cost cost(const Params& params) {
    const double rows = params.integer("examples") * (params.integer("copies") + 1);
    return {.flops = 100 * (rows + 100) * (grid.size() + 2 * testExamples),
            .bytes = 1e6 + 100 * rows,
            .points = grid.size() + rows + 2};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"task", "Task", "The label says whether a point is in the outer ring, or on the right side."}, "ring",
               std::vector<std::string>{"ring", "side"}),
        real({"angle", "Largest turn", "In degrees, either way."}, 180, {0, 180}),
        integer({"copies", "Copies", "Turned copies of each example."}, 30, {0, 60}),
        integer({"examples", "Examples", "Original training points."}, 20, {2, 100}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "rotation-augmentation",
        .title = "Augmenting by rotation",
        .summary = "A toy: trains a nearest-neighbour classifier on a few points in a disc, with and without copies "
                   "turned about the centre. Turning keeps a point's ring, but not its side.",
        .params = parameters(),
        .charts = {withEqualScales(chart(
                       SeriesKind::Scatter, {"regions", "What the augmented model predicts", "Feature 1", "Feature 2"},
                       {drawn(ScatterStyle::Regions, "regions", "Prediction"), {"originals", "Original examples"}},
                       Axes::Linear, {"Class 0", "Class 1"})),
                   chart(SeriesKind::Bars, {"accuracy", "Accuracy on new points", "Trained on", "Accuracy"},
                         {{"accuracy", "Accuracy"}}, Axes::Linear, {"Originals", "Originals and copies"})},
        .metrics = {{"gain", "Accuracy gained", "By adding the copies.", "accuracy", Mark::Ends},
                    {"plain", "Accuracy without copies", "On 300 new points.", "accuracy", Mark::First},
                    {"augmented", "Accuracy with copies", "On 300 new points.", "accuracy", Mark::Last}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::rotation_augmentation
