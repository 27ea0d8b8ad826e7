#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/histogram.h"

namespace vivalab::engine::demos::distance_contrast {
namespace {

using namespace generalization;

constexpr int points = 200;
constexpr int mostDimensions = 1024;

void run(const Params& params, Random& random, Recorder& recorder) {
    // Row 0 is the query. Each coordinate is a random mix of the hidden ones, or else independent.
    const int hidden = params.integer("intrinsic");
    const Table x = hidden == 0 ? math::normalTable(random, points + 1, mostDimensions) : [&] {
        const Table factors = math::normalTable(random, points + 1, hidden);
        return math::product(factors, math::normalTable(random, hidden, mostDimensions));
    }();

    double contrast = 0;
    for (int dimensions = 1; dimensions <= mostDimensions; dimensions *= 2) {
        const Vector distances =
            math::squaredDistances(x.bottomLeftCorner(points, dimensions), x.topLeftCorner(1, dimensions)).cwiseSqrt();
        contrast = distances.minCoeff() / distances.maxCoeff();
        recorder.point("contrast", dimensions, contrast);
        if (dimensions == 2 || dimensions == 32 || dimensions == mostDimensions) {
            const Vector relative = distances / distances.mean();
            recordHistogram(recorder, "in_" + std::to_string(dimensions), math::valuesOf(relative), {{0, 2.5}, 60});
        }
    }
    recorder.metric("nearest_over_farthest", contrast);
}

Cost cost(const Params& params) {
    return {.flops = (200.0 + 8 * params.integer("intrinsic")) * points * mostDimensions,
            .bytes = 32.0 * points * mostDimensions,
            .points = 191};
}

} // namespace

Demo declare() {
    return {
        .id = "distance-contrast",
        .title = "Distances in many dimensions",
        .summary = "Measures the distance from one Gaussian point to 200 others, using more and more of their 1,024 "
                   "coordinates.",
        .params = {integer(
            {"intrinsic", "Hidden dimensions",
             "Above 0, the points lie in a flat subspace of this size. At 0 all coordinates are independent."},
            0, {0, 64})},
        .charts =
            {chart(SeriesKind::Histogram,
                   {"distances", "Distances from one point to the rest", "Distance over the mean distance", "Density"},
                   {{"in_2", "2 dimensions"}, {"in_32", "32"}, {"in_1024", "1,024"}}),
             lineChart({"contrast", "How near the nearest point is", "Dimensions", "Nearest over farthest distance"},
                       {{"contrast", "Ratio"}}, Axes::LogX)},
        .metrics = {{"nearest_over_farthest", "Nearest over farthest",
                     "In 1,024 dimensions. At 1, all points are equally far.", "contrast", Mark::Last}},
        .defaultRuns = 16,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::distance_contrast
