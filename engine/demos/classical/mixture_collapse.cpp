#include "engine/demos/declare.h"
#include "engine/demos/picture.h"
#include "engine/ml/gaussian_mixture.h"

#include <cmath>

namespace vivalab::engine::demos::mixture_collapse {
namespace {

using math::Vector;

constexpr int bulk = 60;
constexpr int iterations = 20;
constexpr int firstDecade = 3;
constexpr int lastDecade = 12;
constexpr int curvePoints = 400;

ml::GaussianMixture fit(const math::Table& x, double floor) {
    std::vector<int> labels(x.rows(), 1);
    std::fill_n(labels.begin(), bulk, 0);
    ml::GaussianMixture mixture(x, labels, 2, {.varianceFloor = floor});
    for (int iteration = 0; iteration < iterations; ++iteration) {
        mixture.step(x);
    }
    return mixture;
}

void recordDensity(Recorder& recorder, const Vector& x, const ml::GaussianMixture& mixture) {
    // The spike may be far narrower than the spacing, so its own place is added.
    Vector along = math::evenlySpaced(curvePoints, -4, 12);
    along(0) = mixture.components()[1].mean(0);
    std::ranges::sort(along);
    Picture density;
    for (const double place : along) {
        density.add(place, std::exp(mixture.meanLogLikelihood(math::Table::Constant(1, 1, place))));
    }
    density.record(recorder, "density");
    recorder.scatter("examples", math::valuesOf(x), std::vector<double>(x.size()));
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Vector x = math::normalVector(random, bulk + params.integer("strays"));
    x.tail(params.integer("strays")).array() += 8;
    const auto totalAt = [&](int decade) {
        return fit(x, std::pow(10.0, -decade)).meanLogLikelihood(x) * static_cast<double>(x.size());
    };
    const double first = totalAt(firstDecade);
    double gain = 0;
    for (int decade = firstDecade; decade <= lastDecade; ++decade) {
        gain = totalAt(decade) - first;
        recorder.point("gain", std::pow(10.0, decade), gain);
    }
    recorder.metric("gain", gain);
    if (recorder.isShown()) {
        recordDensity(recorder, x, fit(x, params.real("floor")));
    }
}

Cost cost(const Params& params) {
    return {.flops = 6e7,
            .bytes = 1e5,
            .points = static_cast<double>(bulk + params.integer("strays") + curvePoints + lastDecade)};
}

} // namespace

Demo declare() {
    return {
        .id = "mixture-collapse",
        .title = "A component that collapses on one point",
        .summary =
            "Fits two Gaussians by EM to 60 points near 0 and a few strays near 8, starting with one component on "
            "each group. A floor is added to both variances, and is then lowered.",
        .params = {integer({"strays", "Stray points", "Drawn about 8, with deviation 1."}, 1, {1, 60}, Range{1, 20}),
                   logReal({"floor", "Variance floor for the density", "Added to each variance after every M step."},
                           1e-4, {1e-12, 1}, {1e-6, 1})},
        .charts = {lineChart({"gain", "The likelihood as the floor is lowered", "1 / variance floor",
                              "Log-likelihood gained, in nats"},
                             {{"gain", "All the points together"}}, Axes::LogX),
                   chart(SeriesKind::Scatter, {"density", "The fitted density", "Feature", "Density"},
                         {{"examples", "Points"}, drawn(ScatterStyle::Path, "density", "Mixture")})},
        .metrics = {{"gain", "Log-likelihood gained", "By lowering the floor from a thousandth to a trillionth.",
                     "gain", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::mixture_collapse
