#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/picture.h"
#include "engine/demos/vectors.h"
#include "engine/ml/linear_model.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::lasso_paths {
namespace {

using namespace generalization;

constexpr std::array truth{1.0, 1.0, -2.0, 0.0, 0.0, 0.0};
constexpr int features = truth.size();
constexpr int steps = 31;
constexpr std::array traces{"first", "second", "third", "useless"}; ///< The last draws all three noise features.

struct Regression {
    Regression(const Params& params, Random& random)
        : x(correlatedFeatures(random, params.integer("examples"), features, params.real("correlation"))) {
        y = math::product(x, Vector::Map(truth.data(), features)).col(0) +
            math::normalVector(random, x.rows(), params.real("noise"));
    }

    Table x;
    Vector y;
};

double zerosIn(const Vector& weights) {
    return static_cast<double>(std::ranges::count(math::valuesOf(weights), 0.0));
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Regression data(params, random);
    const auto fit = [&](double penalty, const Vector& start) {
        return ml::fitLasso(data.x, data.y, {.penalty = penalty, .l1Share = params.real("l1_share"), .tolerance = 1e-5},
                            start)
            .weights;
    };

    const Vector exponents = math::evenlySpaced(steps, -2, 1);
    Table path(steps, features);
    Vector weights;
    for (int step = steps - 1; step >= 0; --step) {
        weights = fit(std::pow(10, exponents[step]), weights);
        path.row(step) = weights;
    }
    std::array<Picture, traces.size()> pictures;
    for (int j = 0; j < features; ++j) {
        for (int step = 0; step < steps; ++step) {
            pictures[std::min<std::size_t>(j, traces.size() - 1)].add(std::pow(10, exponents[step]), path(step, j), j);
        }
    }
    for (std::size_t trace = 0; trace < traces.size(); ++trace) {
        pictures[trace].record(recorder, traces[trace]);
    }
    for (int step = 0; step < steps; ++step) {
        recorder.point("zeros", std::pow(10, exponents[step]), zerosIn(path.row(step)));
    }

    weights = fit(params.real("penalty"), {});
    const double pair = std::abs(weights[0]) + std::abs(weights[1]);
    recorder.metric("zeros", zerosIn(weights));
    recorder.metric("pair_imbalance", pair > 0 ? std::abs(weights[0] - weights[1]) / pair : 0);
}

Cost cost(const Params& params) {
    const double examples = params.integer("examples");
    const double sweeps = std::min(1000.0, 10 / (1 - std::pow(params.real("correlation"), 2)));
    return {.flops = 40 * examples * features * steps * sweeps,
            .bytes = 1e4 + 200 * examples,
            .points = steps * (features + 1)};
}

std::vector<ParamSpec> parameters() {
    return {
        real({"l1_share", "Share of L1", "1 is the lasso, 0 is ridge, and between them is the elastic net."}, 1,
             {0, 1}),
        logReal({"penalty", "Penalty", "The strength at which the metrics are read."}, 0.5, {0.001, 100}, {0.01, 10}),
        real({"correlation", "Correlation", "Between features 1 and 2, which have the same true weight."}, 0,
             {0, 0.999}),
        real({"noise", "Noise", "The deviation of a target about its true value."}, 1.5, {0, 10}, Range{0, 4}),
        integer({"examples", "Examples", "Rows of training data."}, 60, {10, 1000}, Range{10, 300}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "lasso-paths",
        .title = "Lasso and ridge paths",
        .summary =
            "Fits a linear regression by coordinate descent at each strength of penalty. The true weights of its "
            "six features are 1, 1, -2, 0, 0 and 0.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Scatter, {"paths", "Each weight as the penalty grows", "Penalty", "Weight"},
                         {drawn(ScatterStyle::Path, "first", "Feature 1"),
                          drawn(ScatterStyle::Path, "second", "Feature 2"),
                          drawn(ScatterStyle::Path, "third", "Feature 3"),
                          drawn(ScatterStyle::Path, "useless", "Noise features")},
                         Axes::LogX),
                   lineChart({"zeros", "Weights that are exactly zero", "Penalty", "Weights, of 6"},
                             {{"zeros", "Zeros"}}, Axes::LogX)},
        .metrics = {{"zeros", "Exact zeros", "Among the six weights, at the chosen penalty.", "zeros", Mark::Level},
                    {"pair_imbalance", "Imbalance of weights 1 and 2",
                     "0 if they are equal, and 1 if one of them takes everything."}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::lasso_paths
