#include "engine/demos/probability/sampling.h"
#include "engine/math/sample_tests.h"

namespace vivalab::engine::demos::dependent_pairs {
namespace {

using namespace probability;

constexpr int points = 1000;
constexpr int slices = 20;

void run(const Params& params, Random& random, Recorder& recorder) {
    const double left = params.real("centre") - 1;
    const Numbers x = repeat(points, [&] { return random.uniform(left, left + 2); });
    const auto sliceOf = [&](double value) {
        return std::min(static_cast<int>((value - left) / 2 * slices), slices - 1);
    };
    Numbers y = math::drawNormals(random, points);
    Numbers sums(slices);
    Numbers counts(slices);
    for (int i = 0; i < points; ++i) {
        y[i] = x[i] * x[i] + params.real("noise") * y[i];
        sums[sliceOf(x[i])] += y[i];
        counts[sliceOf(x[i])] += 1;
    }

    // Predicting y by its mean in a slice of x assumes nothing about the shape.
    Numbers residuals(points);
    for (int i = 0; i < points; ++i) {
        residuals[i] = y[i] - sums[sliceOf(x[i])] / counts[sliceOf(x[i])];
    }
    recorder.scatter("points", x, y);
    recordBestLine(recorder, "line", x, y);
    recorder.metric("correlation", math::correlation(x, y));
    recorder.metric("explained", 1 - std::pow(ratio(standardDeviation(residuals), standardDeviation(y)), 2));
}

Cost cost(const Params& /*params*/) {
    return {.flops = 5 * flopsPerDraw * points, .bytes = 32.0 * points, .points = points + 2};
}

} // namespace

Demo declare() {
    return {
        .id = "dependent-pairs",
        .title = "Dependent but uncorrelated",
        .summary = "Draws 1,000 points with x uniform and y equal to x squared plus noise. Compares their correlation "
                   "with how well y can be predicted from x.",
        .params = {real({"centre", "Centre of x", "x lies within 1 of this."}, 0, {-10, 10}, Range{-1.5, 1.5}),
                   real({"noise", "Noise", "Its deviation."}, 0.05, {0, 10}, Range{0, 1})},
        .charts = {chart(SeriesKind::Scatter, {"points", "A parabola and its best straight line", "x", "y"},
                         {{"points", "Points"}, drawn(ScatterStyle::Path, "line", "Least-squares line")})},
        .metrics = {{"correlation", "Correlation", "Pearson's, between x and y."},
                    {"explained", "Variance explained",
                     "The share of y's variance removed by knowing which of 20 slices x is in."}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::dependent_pairs
