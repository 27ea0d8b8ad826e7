#include "engine/demos/classical/plane.h"
#include "engine/demos/record.h"
#include "engine/ml/class_scores.h"
#include "engine/ml/cluster_scores.h"
#include "engine/ml/k_means.h"

namespace vivalab::engine::demos::k_means_steps {
namespace {

using namespace classical;
using math::Table;

constexpr int examples = 270;
constexpr int mostIterations = 100;
constexpr double clearlyWorse = 1.1;

const Choices<ml::Seeding> seedings{{"random", ml::Seeding::RandomPoints},
                                    {"plus-plus", ml::Seeding::PlusPlus},
                                    {"greedy-plus-plus", ml::Seeding::GreedyPlusPlus}};

/// What k-means would score if it were handed the true groups.
double inertiaOfTruth(const ml::LabelledPoints& data) {
    const Table members = ml::classIndicators(data.labels);
    const Table means = math::leastSquares(members, data.features);
    return (data.features - math::product(members, means)).squaredNorm();
}

void recordPicture(Recorder& recorder, const Table& features, std::span<const Table> trail) {
    const Table& centres = trail.back();
    Picture paths;
    Picture ends;
    for (int cluster = 0; cluster < centres.rows(); ++cluster) {
        for (const Table& then : trail) {
            paths.add(then(cluster, 0), then(cluster, 1), cluster);
        }
        ends.add(centres(cluster, 0), centres(cluster, 1), cluster);
    }
    const Grid frame = frameAround(features);
    recordPoints(recorder, "points", features, ml::nearestCentres(features, centres));
    regions(frame, ml::nearestCentres(cellsOf(frame), centres)).record(recorder, "cells");
    paths.record(recorder, "trails");
    ends.record(recorder, "centres");
}

/// Each cell takes the colour of a true group, the largest overlaps first, so that a point on another colour is a miss.
void recordAgainstTruth(Recorder& recorder, const ml::LabelledPoints& data, const Table& centres) {
    const auto k = static_cast<int>(centres.rows());
    Table overlaps = math::crossProduct(ml::classIndicators(ml::nearestCentres(data.features, centres), k),
                                        ml::classIndicators(data.labels, k));
    std::vector<int> colours(k);
    for (int matched = 0; matched < k; ++matched) {
        int cluster = 0;
        int group = 0;
        overlaps.maxCoeff(&cluster, &group);
        colours[cluster] = group;
        overlaps.row(cluster).fill(-1);
        overlaps.col(group).fill(-1);
    }
    const Grid frame = frameAround(data.features);
    std::vector<int> cells = ml::nearestCentres(cellsOf(frame), centres);
    for (int& cell : cells) {
        cell = colours[cell];
    }
    recordPoints(recorder, "groups", data.features, data.labels);
    regions(frame, cells).record(recorder, "matched_cells");
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const ml::LabelledPoints data = drawClusters(params, random, examples);
    // The best start is chosen at convergence and then replayed, so that the slider steps through a single run.
    const ml::Clustering best =
        ml::kMeans(data.features, params.integer("k"), random,
                   {mostIterations, params.integer("starts"), chosen(params, "seeding", seedings)});
    const double truth = inertiaOfTruth(data);
    std::size_t shown = 0;
    for (int iteration = 0; iteration <= params.integer("iterations"); ++iteration) {
        shown = std::min<std::size_t>(iteration, best.trail.size() - 1);
        recorder.point("inertia", iteration, best.inertias[shown] / examples);
        recorder.point("true_groups", iteration, truth / examples);
    }
    recorder.metric("agreement",
                    ml::adjustedRandIndex(data.labels, ml::nearestCentres(data.features, best.trail[shown])));
    recorder.metric("inertia_ratio", best.inertias[shown] / truth);
    recorder.metric("stuck", best.inertia > clearlyWorse * truth ? 1 : 0);
    if (recorder.isShown()) {
        recordPicture(recorder, data.features, std::span(best.trail).first(shown + 1));
        recordAgainstTruth(recorder, data, best.trail[shown]);
    }
}

Cost cost(const Params& params) {
    const double k = params.integer("k");
    return {.flops = 2e7 + 2e6 * k * params.integer("starts"),
            .bytes = 1e6 + 2e5 * k,
            .points = 2 * (examples + gridCells) + (k + 2) * (mostIterations + 2)};
}

std::vector<ParamSpec> parameters() {
    return {
        integer(
            {"iterations", "Iterations", "Each moves the centres to their points' means, then reassigns the points."},
            20, {0, mostIterations}, Range{0, 20}),
        integer({"k", "Clusters, k", "How many centres there are."}, 3, {1, 12}),
        choice({"seeding", "Seeding",
                "Random points; k-means++, which favours points far from the centres so far; or the best of a few such "
                "draws for each centre, as in scikit-learn."},
               "random", seedings),
        integer({"starts", "Starts", "The one that converges to the least inertia is shown."}, 1, {1, 30}),
        clusterShape("triangle"),
        clusterStretch(1),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "k-means-steps",
        .title = "k-means, step by step",
        .summary =
            "Runs Lloyd's algorithm on 270 points, and compares its clusters with the groups that generated them.",
        .params = parameters(),
        .charts = {withEqualScales(chart(SeriesKind::Scatter,
                                         {"clusters", "The centres and their cells", "Feature 1", "Feature 2"},
                                         {{"points", "Points"},
                                          drawn(ScatterStyle::Regions, "cells", "Nearest centre"),
                                          drawn(ScatterStyle::Trails, "trails", "Path so far"),
                                          drawn(ScatterStyle::Centres, "centres", "Centres")})),
                   withEqualScales(chart(SeriesKind::Scatter,
                                         {"truth", "The cells against the true groups", "Feature 1", "Feature 2"},
                                         {{"groups", "Points, by true group"},
                                          drawn(ScatterStyle::Regions, "matched_cells", "k-means' cells")})),
                   lineChart(
                       {"inertia", "The objective only falls", "Iteration", "Mean squared distance to the centre"},
                       {{"inertia", "k-means"}, {"true_groups", "The true groups"}})},
        .metrics = {{"agreement", "Agreement with the true groups",
                     "The adjusted Rand index: 1 is perfect, 0 is chance."},
                    {"inertia_ratio", "Inertia over the true groups'",
                     "Under 1, the objective prefers another grouping."},
                    {"stuck", "Stuck", "The share of runs that converge over 10% above the true groups' inertia."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::k_means_steps
