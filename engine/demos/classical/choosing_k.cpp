#include "engine/demos/declare.h"
#include "engine/demos/record.h"
#include "engine/ml/cluster_scores.h"
#include "engine/ml/datasets.h"
#include "engine/ml/k_means.h"

namespace vivalab::engine::demos::choosing_k {
namespace {

using math::Table;

constexpr int examples = 120;
constexpr int testCount = 400;
constexpr int mostClusters = 10;
constexpr double rounding = 1e-9;

void run(const Params& params, Random& random, Recorder& recorder) {
    const int groups = params.integer("groups");
    const Table centres = ml::centresOnCircle(groups, 5);
    const Table points = ml::blobs(random, examples, centres, params.real("spread")).features;
    const Table heldOut = ml::blobs(random, testCount, centres, params.real("spread")).features;
    const Table distances = math::squaredDistances(points, points).cwiseSqrt();

    std::vector<double> inertias;
    std::vector<double> silhouettes;
    std::vector<std::vector<int>> groupings;
    inertias.reserve(mostClusters);
    silhouettes.reserve(mostClusters);
    groupings.reserve(mostClusters);
    for (int k = 2; k <= mostClusters; ++k) {
        const ml::Clustering found = ml::kMeans(points, k, random, {.starts = 3});
        inertias.push_back(math::squaredDistances(heldOut, found.centres).rowwise().minCoeff().mean());
        silhouettes.push_back(ml::meanSilhouette(distances, found.labels));
        groupings.push_back(found.labels);
        recorder.point("training", k, found.inertia / examples);
        recorder.point("held_out", k, inertias.back());
        recorder.point("silhouette", k, silhouettes.back());
    }
    // Ties go to the smaller k.
    const double least = std::ranges::min(inertias) + rounding;
    const auto byInertia =
        std::ranges::find_if(inertias, [&](double each) { return each <= least; }) - inertias.begin();
    const auto bySilhouette = std::ranges::max_element(silhouettes) - silhouettes.begin();
    recordPoints(recorder, "points", points, groupings[bySilhouette]);
    recorder.metric("k_by_inertia", static_cast<double>(byInertia + 2));
    recorder.metric("k_by_silhouette", static_cast<double>(bySilhouette + 2));
    recorder.metric("best_silhouette", silhouettes[bySilhouette]);
    recorder.metric("silhouette_right", bySilhouette + 2 == groups ? 1 : 0);
}

} // namespace

Demo declare() {
    return {
        .id = "choosing-k",
        .title = "Choosing the number of clusters",
        .summary = "Runs k-means on 120 points for each k from 2 to 10, and scores every result by inertia, on those "
                   "points and on 400 fresh ones, and by silhouette.",
        .params = {integer({"groups", "True groups", "Their centres are on a circle of radius 5."}, 4, {2, 8}),
                   real({"spread", "Spread of each group", "Its standard deviation."}, 1, {0, 20}, Range{0, 6})},
        .charts = {lineChart({"inertia", "The elbow plot", "Clusters, k", "Mean squared distance to the centre"},
                             {{"held_out", "Fresh points"}, {"training", "Training points"}}),
                   lineChart({"silhouette", "The silhouette for each k", "Clusters, k", "Mean silhouette"},
                             {{"silhouette", "Silhouette"}}),
                   withEqualScales(
                       chart(SeriesKind::Scatter,
                             {"clusters", "The clusters with the best silhouette", "Feature 1", "Feature 2"},
                             {{"points", "Points"}}))},
        .metrics = {{"k_by_inertia", "k with the least inertia", "On the fresh points.", "held_out", Mark::Position},
                    {"k_by_silhouette", "k with the best silhouette", "On the training points.", "silhouette",
                     Mark::Position},
                    {"best_silhouette", "Best silhouette", "From -1 to 1.", "silhouette", Mark::Peak},
                    {"silhouette_right", "Silhouette finds the true k", "The share of runs in which it does."}},
        .cost = [](const Params&) { return Cost{.flops = 1e8, .bytes = 5e5, .points = examples + 3 * mostClusters}; },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::choosing_k
