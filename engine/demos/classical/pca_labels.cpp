#include "engine/demos/declare.h"
#include "engine/demos/picture.h"
#include "engine/demos/record.h"
#include "engine/ml/datasets.h"
#include "engine/ml/logistic_regression.h"
#include "engine/ml/metrics.h"
#include "engine/ml/pca.h"

#include <array>
#include <cmath>
#include <numbers>

namespace vivalab::engine::demos::pca_labels {
namespace {

using math::Table;

constexpr int trainingCount = 300;
constexpr int testCount = 1000;
constexpr double narrowDeviation = 0.4;

/// Round classes five deviations apart, then stretched along one axis and tilted.
ml::LabelledPoints drawPoints(const Params& params, Random& random, int count) {
    const double angle = params.real("angle") * std::numbers::pi / 180;
    const double along = 2.5 * std::cos(angle);
    const double across = 2.5 * std::sin(angle);
    ml::LabelledPoints points = ml::blobs(random, count, Table{{-along, -across}, {along, across}});
    const double wide = params.real("length");
    const Table axes{{0.96 * wide, 0.28 * wide}, {-0.28 * narrowDeviation, 0.96 * narrowDeviation}};
    points.features = math::product(points.features, axes);
    return points;
}

void recordCloud(Recorder& recorder, const ml::LabelledPoints& training, const ml::PrincipalComponents& pca) {
    recordPoints(recorder, "points", training.features, training.labels);
    Picture axis;
    for (const double side : {-2.5, 2.5}) {
        const math::Vector end = pca.centre() + side * std::sqrt(pca.variances()(0)) * pca.directions().col(0);
        axis.add(end(0), end(1));
    }
    axis.record(recorder, "axis");
}

void recordProjections(Recorder& recorder, const ml::LabelledPoints& test, const ml::PrincipalComponents& pca) {
    // A component's sign is arbitrary, and must agree between runs that are averaged.
    const double scale = std::copysign(1 / std::sqrt(pca.variances()(0)), pca.directions()(0, 0));
    const Table scores = pca.project(test.features, 1);
    std::array<std::vector<float>, 2> byClass;
    for (int i = 0; i < testCount; ++i) {
        byClass[test.labels[i]].push_back(static_cast<float>(scale * scores(i, 0)));
    }
    recorder.histogram("class_0", byClass[0], {-4, 4}, 40);
    recorder.histogram("class_1", byClass[1], {-4, 4}, 40);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const ml::LabelledPoints training = drawPoints(params, random, trainingCount);
    const ml::LabelledPoints test = drawPoints(params, random, testCount);
    const ml::PrincipalComponents pca(training.features);
    const auto accuracyWith = [&](int components) {
        const ml::LinearModel model =
            ml::fitLogistic(pca.project(training.features, components), training.labels, {.penalty = 1});
        return ml::accuracy(test.labels, ml::classify(model.predict(pca.project(test.features, components)), 0));
    };
    recordCloud(recorder, training, pca);
    recordProjections(recorder, test, pca);
    recorder.metric("variance_kept", pca.variances()(0) / pca.variances().sum());
    recorder.metric("accuracy_one", accuracyWith(1));
    recorder.metric("accuracy_both", accuracyWith(2));
}

} // namespace

Demo declare() {
    return {
        .id = "pca-labels",
        .title = "PCA never sees the labels",
        .summary = "Runs PCA on 300 points from two long, thin classes, then trains logistic regression on the first "
                   "component alone and on both.",
        .params = {real({"angle", "Direction of the class difference",
                         "At 0 the classes lie end to end, and at 90 side by side."},
                        90, {0, 90}),
                   real({"length", "Length of each class", "Its deviation along the long axis. Across, that is 0.4."},
                        5, {0.4, 20}, Range{0.4, 8})},
        .charts = {withEqualScales(chart(SeriesKind::Scatter,
                                         {"cloud", "The direction that PCA keeps", "Feature 1", "Feature 2"},
                                         {{"points", "Points"}, drawn(ScatterStyle::Path, "axis", "First component")},
                                         Axes::Linear, {"Class 0", "Class 1"})),
                   chart(SeriesKind::Histogram,
                         {"projections", "The classes after projection", "First component, in deviations", "Density"},
                         {{"class_0", "Class 0"}, {"class_1", "Class 1"}})},
        .metrics = {{"variance_kept", "Variance kept", "The first component's share."},
                    {"accuracy_one", "Accuracy from one component", "On 1,000 fresh points."},
                    {"accuracy_both", "Accuracy from both", "On the same points."}},
        .cost = [](const Params&) { return Cost{.flops = 2e7, .bytes = 2e5, .points = trainingCount + 82}; },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::pca_labels
