#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/record.h"
#include "engine/ml/datasets.h"
#include "engine/ml/neighbours.h"
#include "engine/ml/pca.h"
#include "engine/ml/tsne.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::tsne_map {
namespace {

using math::Table;

constexpr int width = 10;
constexpr int groupSize = 30;
constexpr int examples = 3 * groupSize;
constexpr double nearGap = 60;
constexpr int neighbours = 5;

/// Group 0 is at the origin, group 1 is its wider neighbour, and group 2 lies far off at a right angle.
ml::LabelledPoints drawPoints(const Params& params, Random& random) {
    ml::LabelledPoints points = ml::blobs(random, examples, Table::Zero(3, width));
    for (int i = 0; i < examples; i += 3) {
        points.features.row(i + 1) *= params.real("spread");
        points.features(i + 1, 0) += nearGap;
        points.features(i + 2, 1) += nearGap * params.real("distance");
    }
    return points;
}

struct Layout {
    double sizeRatio; ///< Group 1's root-mean-square radius over group 0's.
    double gapRatio;  ///< From group 0's centre: the distance to group 2's over that to group 1's.
};

Layout layoutOf(const Table& points) {
    Table centres = Table::Zero(3, points.cols());
    for (int i = 0; i < examples; ++i) {
        centres.row(i % 3) += points.row(i) / groupSize;
    }
    const Table toCentres = math::squaredDistances(points, centres);
    const Table gaps = math::squaredDistances(centres, centres);
    std::array<double, 3> squares{};
    for (int i = 0; i < examples; ++i) {
        squares[i % 3] += toCentres(i, i % 3);
    }
    return {std::sqrt(ratio(squares[1], squares[0])), std::sqrt(ratio(gaps(0, 2), gaps(0, 1)))};
}

double neighboursKept(const Table& original, const Table& map) {
    const auto before = ml::nearestRows(original, original, neighbours + 1);
    const auto after = ml::nearestRows(map, map, neighbours + 1);
    double kept = 0;
    for (int i = 0; i < examples; ++i) {
        for (const int row : before[i]) {
            kept += row != i && std::ranges::find(after[i], row) != after[i].end() ? 1 : 0;
        }
    }
    return kept / (examples * neighbours);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const ml::LabelledPoints data = drawPoints(params, random);
    const Table map = params.choice("method") == "pca"
                          ? ml::PrincipalComponents(data.features).project(data.features, 2)
                          : ml::tsneMap(data.features, params.real("perplexity"), params.integer("steps"), random);
    const Layout before = layoutOf(data.features);
    const Layout after = layoutOf(map);
    recordPoints(recorder, "map", map, data.labels);
    recorder.bars("original", std::array{before.sizeRatio, before.gapRatio});
    recorder.bars("mapped", std::array{after.sizeRatio, after.gapRatio});
    recorder.metric("size_ratio", after.sizeRatio);
    recorder.metric("gap_ratio", after.gapRatio);
    const double kept = neighboursKept(data.features, map);
    const Table projected = ml::PrincipalComponents(data.features).project(data.features, 2);
    recorder.bars("kept", std::array{kept, neighboursKept(data.features, projected)});
    recorder.metric("neighbours_kept", kept);
}

Cost cost(const Params& params) {
    return {.flops = 5e7 + 200.0 * examples * examples * params.integer("steps"), .bytes = 5e5, .points = examples + 6};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"method", "Method", "Exact t-SNE from a random start, or the first two principal components."}, "tsne",
               std::vector<std::string>{"tsne", "pca"}),
        real({"perplexity", "Perplexity", "Roughly how many neighbours each point attends to. A group has 30 points."},
             10, {2, 85}),
        real({"spread", "Width of the wide group", "As a multiple of the other two groups'."}, 5, {1, 10}),
        real({"distance", "Distance of the far group", "As a multiple of the gap between the other two."}, 5, {1, 20}),
        integer({"steps", "Steps", "Of gradient descent. The first 250 exaggerate the attraction."}, 600, {1, 5000},
                Range{50, 1000}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "tsne-map",
        .title = "What a t-SNE map keeps",
        .summary = "Maps three Gaussian groups of 30 points from ten dimensions to two. One group is wider than the "
                   "others, and one is much further away.",
        .params = parameters(),
        .charts = {withEqualScales(chart(SeriesKind::Scatter, {"map", "The map", "Map axis 1", "Map axis 2"},
                                         {{"map", "Points"}}, Axes::Linear,
                                         {"Tight group", "Wide group", "Far group"})),
                   chart(SeriesKind::Bars, {"ratios", "Proportions before and after", "", "Ratio"},
                         {{"mapped", "On the map"}, {"original", "In ten dimensions"}}, Axes::Linear,
                         {"Wide radius / tight radius", "Far gap / near gap"}),
                   chart(SeriesKind::Bars, {"kept", "Five nearest neighbours that still are", "", "Share kept"},
                         {{"kept", "Neighbours"}}, Axes::Linear, {"This map", "PCA"})},
        .metrics = {{"size_ratio", "Size ratio on the map", "The wide group's radius over the tight group's.", "mapped",
                     Mark::First},
                    {"gap_ratio", "Gap ratio on the map",
                     "From the tight group: the distance to the far group over that to the wide one.", "mapped",
                     Mark::Last},
                    {"neighbours_kept", "Neighbours kept", "The share of each point's five nearest that still are.",
                     "kept", Mark::First}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::tsne_map
