#include "engine/core/random.h"
#include "engine/demos/declare.h"
#include "engine/demos/picture.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::grid_or_random {
namespace {

constexpr int largestSide = 10;
constexpr Grid square{{0, 1}, {0, 1}, 32};
constexpr std::array levels{0.05, 0.2, 0.4, 0.6};

/// A bowl with its lowest point anywhere in the unit square.
struct Landscape {
    double bestX;
    double bestY;
    double importance;

    /// The distance to the best setting, with the second axis scaled by how much it matters.
    double at(double x, double y) const { return std::hypot(x - bestX, importance * (y - bestY)); }
};

void run(const Params& params, Random& random, Recorder& recorder) {
    const Landscape landscape{random.uniform(), random.uniform(), params.real("importance")};
    for (int side = 2; side <= largestSide; ++side) {
        Picture gridTrials;
        Picture randomTrials;
        double gridBest = 2;
        double randomBest = 2;
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const std::array onGrid{(column + 0.5) / side, (row + 0.5) / side};
                const std::array anywhere{random.uniform(), random.uniform()};
                gridBest = std::min(gridBest, landscape.at(onGrid[0], onGrid[1]));
                randomBest = std::min(randomBest, landscape.at(anywhere[0], anywhere[1]));
                gridTrials.add(onGrid[0], onGrid[1]);
                randomTrials.add(anywhere[0], anywhere[1]);
            }
        }
        recorder.point("grid", side * side, gridBest);
        recorder.point("random", side * side, randomBest);
        if (side == params.integer("side")) {
            recorder.metric("grid_miss", gridBest);
            recorder.metric("random_miss", randomBest);
            recorder.metric("advantage", gridBest - randomBest);
            gridTrials.record(recorder, "grid_trials");
            randomTrials.record(recorder, "random_trials");
        }
    }
    recorder.scatter("best", std::array{landscape.bestX}, std::array{landscape.bestY});
    if (recorder.isShown()) {
        contours(square, levels, [&](double x, double y) { return landscape.at(x, y); }).record(recorder, "score");
    }
}

Cost cost(const Params& /*params*/) {
    // A convex contour crosses each line of the grid at most twice, and two segments meet at a crossing.
    constexpr double contourPoints = 8 * square.side * levels.size() + 5;
    return {.flops = 2e6, .bytes = 1e6, .points = contourPoints + 2 * largestSide * (largestSide + 1) + 1};
}

} // namespace

Demo declare() {
    return {
        .id = "grid-or-random",
        .title = "Grid search or random search",
        .summary = "A toy with no training: the best setting of two hyperparameters lies at a random place, and a "
                   "trial is scored by its distance from there. Both searches get the same number of trials.",
        .params = {real({"importance", "Importance of the second",
                         "How much hyperparameter 2 matters, relative to the first."},
                        0, {0, 1}),
                   integer({"side", "Grid side", "The number of trials is its square."}, 5, {2, largestSide})},
        .charts = {chart(SeriesKind::Scatter,
                         {"trials", "Where each search looks", "Hyperparameter 1", "Hyperparameter 2"},
                         {drawn(ScatterStyle::Outline, "score", "Equal score"),
                          {"grid_trials", "Grid"},
                          {"random_trials", "Random"},
                          theory("best", "Best setting")}),
                   lineChart({"miss", "How near the best trial comes", "Trials", "Distance from the best setting"},
                             {{"grid", "Grid"}, {"random", "Random"}}, Axes::LogX)},
        .metrics = {{"advantage", "Advantage of random search", "The grid's miss less that of random search."},
                    {"grid_miss", "Grid's miss", "The distance of its best trial, where each range has length 1.",
                     "grid", Mark::Level},
                    {"random_miss", "Random search's miss", "The distance of its best trial.", "random", Mark::Level}},
        .defaultRuns = 400,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::grid_or_random
