#pragma once

#include "engine/core/random.h"
#include "engine/demos/picture.h"
#include "engine/nn/matrix.h"

// The data that this deck's generative models learn: eight equally likely Gaussian clusters on a circle.
namespace vivalab::engine::demos::networks::ring {

inline constexpr int modes = 8;
inline constexpr double radius = 2;
inline constexpr double spread = 0.1;

/// A sample this near a cluster's centre passes for data. 99.97% of real ones do.
inline constexpr double reach = 4 * spread;

/// How many samples a model is judged on.
inline constexpr std::size_t judged = 400;

nn::Matrix draw(Random& random, std::size_t count);

/// The cluster whose centre is nearest.
int nearestMode(double x, double y);

struct Coverage {
    double onTarget = 0;  ///< The share of samples that pass for data.
    int modesCovered = 0; ///< Clusters that hold at least 2% of all samples; a fair share is 12.5%.
};

Coverage coverageOf(const nn::Matrix& samples);

/// The chart "samples", of points among the clusters, and the metrics "on_target" and "modes_covered".
ChartSpec samplesChart(const char* title);
MetricSpec onTargetMetric(const char* series = "");
MetricSpec modesCoveredMetric(const char* series = "");

/// Records all three, in at most reportPoints points.
void report(const nn::Matrix& samples, Recorder& recorder);
inline constexpr int reportPoints = judged + modes * circlePoints + 5;

/// A circle round each cluster, in a frame.
Picture outline();

} // namespace vivalab::engine::demos::networks::ring
