#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/record.h"
#include "engine/ml/linear_model.h"

namespace vivalab::engine::demos::robust_lines {
namespace {

using namespace generalization;

constexpr int examples = 100;
constexpr int rounds = 100;

/// Minimizes Huber's loss by reweighted least squares: a residual beyond `delta` pulls only as hard as one at `delta`.
ml::LinearModel fitHuber(const Table& x, const Vector& y, double delta) {
    ml::LinearModel model = ml::fitLeastSquares(x, y);
    for (int round = 0; round < rounds; ++round) {
        const Vector sizes = (y - model.predict(x)).cwiseAbs().cwiseMax(delta);
        model = ml::fitLeastSquares(x, y, sizes.cwiseInverse());
    }
    return model;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const int outliers = params.integer("outliers");
    Vector x = math::evenlySpaced(examples, -2, 2);
    Vector y = x + math::normalVector(random, examples, 0.5);
    const std::vector<int> order = random.permutation(examples);
    for (const int i : std::span(order).first(outliers)) {
        x[i] = params.real("position") + 0.2 * random.normal();
        y[i] = x[i] - params.real("drop") + 0.5 * random.normal();
    }
    recordPoints(recorder, "data", x, y);

    const Vector ends = math::evenlySpaced(2, x.minCoeff(), x.maxCoeff());
    const auto report = [&](const std::string& name, const ml::LinearModel& model) {
        recordPoints(recorder, name, ends, model.predict(ends));
        recorder.metric(name + "_slope", model.weights[0]);
    };
    report("squared", ml::fitLeastSquares(x, y));
    report("huber", fitHuber(x, y, params.real("delta")));
    // As delta shrinks, Huber's loss becomes the absolute error.
    report("absolute", fitHuber(x, y, 1e-4));
}

Cost cost(const Params& /*params*/) {
    return {.flops = 2000.0 * rounds * examples, .bytes = 1e5, .points = examples + 6};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"outliers", "Outliers", "How many of the 100 points are corrupted."}, 5, {0, 50}, Range{0, 30}),
        real({"drop", "Error of the outliers", "How far below the true line they lie."}, 15, {-100, 100}, Range{0, 40}),
        real({"position", "Input of the outliers", "The sound points lie between -2 and 2."}, 1.5, {-50, 50},
             Range{0, 25}),
        logReal({"delta", "Huber's delta", "The residual at which its loss turns from squared to linear."}, 0.7,
                {0.01, 100}, {0.1, 30}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "robust-lines",
        .title = "Three losses and a few bad points",
        .summary = "Fits a line to 100 points by squared error, Huber's loss and absolute error. The true slope is 1, "
                   "the noise has deviation 0.5, and a few points are corrupted.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Scatter, {"lines", "The fitted lines", "Input", "Target"},
                         {{"data", "Data"},
                          drawn(ScatterStyle::Path, "squared", "Squared error"),
                          drawn(ScatterStyle::Path, "huber", "Huber"),
                          drawn(ScatterStyle::Path, "absolute", "Absolute error")})},
        .metrics = {{"squared_slope", "Slope by squared error", "The true slope is 1."},
                    {"huber_slope", "Slope by Huber's loss", "The true slope is 1."},
                    {"absolute_slope", "Slope by absolute error", "The true slope is 1."}},
        .defaultRuns = 16,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::robust_lines
