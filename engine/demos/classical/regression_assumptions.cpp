#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/picture.h"
#include "engine/demos/record.h"
#include "engine/math/distributions.h"
#include "engine/ml/linear_model.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::regression_assumptions {
namespace {

using math::Vector;

constexpr int examples = 100;
constexpr int refits = 200;
constexpr int drawnIntervals = 60;
constexpr double criticalValue = 1.98447; ///< Student's t at 97.5%, with 98 degrees of freedom.

enum class Noise { Normal, Skewed, Fanning };
const Choices<Noise> noises{{"normal", Noise::Normal}, {"skewed", Noise::Skewed}, {"fanning", Noise::Fanning}};

/// Every kind of noise has mean 0 and variance 1.
Vector drawTargets(const Params& params, const Vector& x, Random& random) {
    Vector noise = math::normalVector(random, examples);
    const Noise kind = chosen(params, "noise", noises);
    if (kind == Noise::Skewed) {
        std::ranges::generate(noise, [&] { return math::drawExponential(random) - 1; });
    } else if (kind == Noise::Fanning) {
        noise.array() *= x.array().abs();
    }
    const double rho = params.real("confounding");
    return x + rho * x + std::sqrt(1 - rho * rho) * noise;
}

/// The usual formula pools the residuals. The robust one (HC1) weights each by its own row's pull on the slope.
double slopeError(const Vector& x, const Vector& residuals, bool robust) {
    const Vector offsets = x.array() - x.mean();
    const double spread = offsets.squaredNorm();
    const double squares =
        robust ? offsets.cwiseProduct(residuals).squaredNorm() * examples / spread : residuals.squaredNorm();
    return std::sqrt(squares / (examples - 2) / spread);
}

void recordSample(Recorder& recorder, const Vector& x, const Vector& y, const ml::LinearModel& model) {
    const Vector ends{{x.minCoeff(), x.maxCoeff()}};
    recordPoints(recorder, "sample", x, y);
    recordPoints(recorder, "fit", ends, model.predict(ends));
    recordPoints(recorder, "true_line", ends, ends);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    std::vector<double> slopes(refits);
    Picture hits;
    Picture misses;
    double covered = 0;
    for (int refit = 0; refit < refits; ++refit) {
        const Vector x = math::normalVector(random, examples);
        const Vector y = drawTargets(params, x, random);
        const ml::LinearModel model = ml::fitLeastSquares(x, y);
        const double slope = slopes[refit] = model.weights(0);
        const double reach = criticalValue * slopeError(x, y - model.predict(x), params.flag("robust"));
        const bool covers = std::abs(slope - 1) <= reach;
        covered += covers ? 1 : 0;
        if (refit < drawnIntervals) {
            (covers ? hits : misses).add(refit + 1, slope - reach, refit);
            (covers ? hits : misses).add(refit + 1, slope + reach, refit);
        }
        if (refit == 0) {
            recordSample(recorder, x, y, model);
        }
    }
    hits.record(recorder, "hits");
    misses.record(recorder, "misses");
    recorder.scatter("true_slope", std::array{0.0, drawnIntervals + 1.0}, std::array{1.0, 1.0});
    recorder.metric("mean_slope", mean(slopes));
    recorder.metric("coverage", covered / refits);
}

} // namespace

Demo declare() {
    return {
        .id = "regression-assumptions",
        .title = "Breaking least squares' assumptions",
        .summary = "Fits a line to each of 200 samples of 100 points whose true slope is 1, and checks both the slope "
                   "and its 95% confidence interval.",
        .params = {choice({"noise", "Noise", "Normal, exponential (skewed), or with a deviation of |x| (fanning)."},
                          "fanning", noises),
                   real({"confounding", "Confounding",
                         "The noise's correlation with x, as when a cause of both is left out of the model."},
                        0, {-0.9, 0.9}),
                   flag({"robust", "Robust standard errors", "They do not assume a constant variance."}, false)},
        .charts = {chart(SeriesKind::Scatter,
                         {"intervals", "95% intervals from the first 60 samples", "Sample", "Slope"},
                         {drawn(ScatterStyle::Path, "hits", "Covers the truth"),
                          drawn(ScatterStyle::Path, "misses", "Misses it"),
                          theory("true_slope", "True slope", ScatterStyle::Path)}),
                   chart(SeriesKind::Scatter, {"sample", "One sample and its line", "Feature x", "Target y"},
                         {{"sample", "Sample"},
                          drawn(ScatterStyle::Path, "fit", "Least squares"),
                          theory("true_line", "True effect", ScatterStyle::Path)})},
        .metrics = {{"mean_slope", "Mean fitted slope", "Over the samples. It is 1 if the estimate is unbiased."},
                    {"coverage", "Coverage", "The share of 95% intervals that contain the true slope."}},
        .cost =
            [](const Params&) { return Cost{.flops = 8e7, .bytes = 5e4, .points = examples + 2 * drawnIntervals + 6}; },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::regression_assumptions
