#include "engine/demos/networks/ring.h"

#include "engine/demos/declare.h"
#include "engine/demos/record.h"
#include "engine/nn/sampling.h"

#include <array>
#include <cmath>
#include <numbers>

namespace vivalab::engine::demos::networks::ring {
namespace {

constexpr double turn = 2 * std::numbers::pi / modes;

std::array<double, 2> centre(int mode) {
    return {radius * std::cos(turn * mode), radius * std::sin(turn * mode)};
}

} // namespace

nn::Matrix draw(Random& random, std::size_t count) {
    nn::Matrix points = nn::normalMatrix(random, count, 2, spread);
    for (std::size_t i = 0; i < count; ++i) {
        const auto [x, y] = centre(random.integer(0, modes - 1));
        points(i, 0) += static_cast<float>(x);
        points(i, 1) += static_cast<float>(y);
    }
    return points;
}

int nearestMode(double x, double y) {
    const double angle = std::atan2(y, x);
    return std::isnan(angle) ? 0 : static_cast<int>(std::lround(angle / turn) + modes) % modes;
}

Coverage coverageOf(const nn::Matrix& samples) {
    std::array<double, modes> counts{};
    for (std::size_t i = 0; i < samples.rows(); ++i) {
        const int mode = nearestMode(samples(i, 0), samples(i, 1));
        const auto [x, y] = centre(mode);
        counts[mode] += std::hypot(samples(i, 0) - x, samples(i, 1) - y) < reach ? 1 : 0;
    }
    Coverage coverage;
    for (const double count : counts) {
        const double share = count / static_cast<double>(samples.rows());
        coverage.onTarget += share;
        coverage.modesCovered += share >= 0.02 ? 1 : 0;
    }
    return coverage;
}

ChartSpec samplesChart(const char* title) {
    return withEqualScales(
        chart(SeriesKind::Scatter, {"samples", title, "Feature 1", "Feature 2"},
              {{"samples", "Generated"}, drawn(ScatterStyle::Outline, "clusters", "Real clusters")}));
}

MetricSpec onTargetMetric(const char* series) {
    return {"on_target", "Share on target", "Of generated samples, those within four deviations of a real cluster.",
            series, *series == 0 ? Mark::None : Mark::Last};
}

MetricSpec modesCoveredMetric(const char* series) {
    return {"modes_covered", "Clusters covered", "Of the eight, those that receive at least 2% of the samples.", series,
            *series == 0 ? Mark::None : Mark::Last};
}

Picture outline() {
    Picture picture;
    for (int mode = 0; mode < modes; ++mode) {
        const auto [x, y] = centre(mode);
        addCircle(picture, x, y, reach, mode);
    }
    addFrame(picture, 3, modes);
    return picture;
}

void report(const nn::Matrix& samples, Recorder& recorder) {
    recordPoints(recorder, "samples", samples);
    outline().record(recorder, "clusters");
    const Coverage coverage = coverageOf(samples);
    recorder.metric("on_target", coverage.onTarget);
    recorder.metric("modes_covered", coverage.modesCovered);
}

} // namespace vivalab::engine::demos::networks::ring
