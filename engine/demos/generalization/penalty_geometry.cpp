#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/picture.h"
#include "engine/demos/record.h"
#include "engine/demos/vectors.h"
#include "engine/ml/linear_model.h"

#include <array>
#include <cmath>
#include <numbers>

namespace vivalab::engine::demos::penalty_geometry {
namespace {

using namespace generalization;

constexpr int examples = 100;
constexpr int borderPoints = 129;

/// The weights with the same penalty as `fit`: a diamond for L1 and a circle for L2.
Picture border(const Vector& fit, bool l1) {
    const auto size = [&](double a, double b) { return l1 ? std::abs(a) + std::abs(b) : std::hypot(a, b); };
    Picture picture;
    for (const double angle : math::evenlySpaced(borderPoints, 0, 2 * std::numbers::pi)) {
        const double radius = size(fit[0], fit[1]) / size(std::cos(angle), std::sin(angle));
        picture.add(radius * std::cos(angle), radius * std::sin(angle));
    }
    return picture;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Table x = correlatedFeatures(random, examples, 2, 0.3);
    const Vector y = 2 * x.col(0) + params.real("second_weight") * x.col(1) + math::normalVector(random, examples, 0.5);
    const bool l1 = params.choice("norm") == "l1";
    const Vector fit = ml::fitLasso(x, y, {.penalty = params.real("penalty"), .l1Share = l1 ? 1.0 : 0.0}).weights;
    recorder.metric("on_corner", fit[0] != 0 && fit[1] == 0 ? 1 : 0);
    recorder.metric("first_weight", fit[0]);
    if (!recorder.isShown()) {
        return;
    }

    const auto lossAt = [&](double first, double second) {
        const Vector residuals = y - first * x.col(0) - second * x.col(1);
        return (residuals.array() - residuals.mean()).square().mean();
    };
    const Vector best = ml::fitLeastSquares(x, y).weights;
    const double least = lossAt(best[0], best[1]);
    const double rise = lossAt(fit[0], fit[1]) - least;
    contours({{-2, 4}, {-2, 2.5}}, std::array{least + rise / 9, least + rise * 4 / 9, least + rise}, lossAt)
        .record(recorder, "loss");
    border(fit, l1).record(recorder, "border");
    recordPoints(recorder, "best", best.head(1), best.tail(1));
    recordPoints(recorder, "fit", fit.head(1), fit.tail(1));
}

Cost cost(const Params& /*params*/) {
    return {.flops = 3e7, .bytes = 1e6, .points = mostContourPoints + borderPoints + 2};
}

} // namespace

Demo declare() {
    return {
        .id = "penalty-geometry",
        .title = "The diamond and the circle",
        .summary = "Fits two weights with an L1 or L2 penalty. Around the fit it draws the contours of the squared "
                   "error, and all the weights that would pay the same penalty.",
        .params = {choice({"norm", "Norm", "The kind of penalty."}, "l1", std::vector<std::string>{"l1", "l2"}),
                   real({"penalty", "Penalty", "Its strength."}, 1, {0.01, 10}, Range{0.05, 2}),
                   real({"second_weight", "True weight 2", "True weight 1 is 2."}, 0.4, {-1.5, 2})},
        .charts = {withEqualScales(chart(
            SeriesKind::Scatter, {"plane", "Where the error's contours meet the penalty's", "Weight 1", "Weight 2"},
            {drawn(ScatterStyle::Outline, "loss", "Equal error"),
             drawn(ScatterStyle::Path, "border", "Equal penalty"),
             {"best", "Least squares"},
             {"fit", "Penalized fit"}}))},
        .metrics = {{"on_corner", "On a corner", "1 if weight 2 is exactly zero and weight 1 is not."},
                    {"first_weight", "Weight 1", "As fitted. Its true value is 2."}},
        .defaultRuns = 64,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::penalty_geometry
