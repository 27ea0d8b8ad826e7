#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/record.h"
#include "engine/demos/vectors.h"
#include "engine/ml/linear_model.h"
#include "engine/ml/metrics.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::collinear_regression {
namespace {

using math::Table;
using math::Vector;

constexpr int examples = 100;
constexpr int refits = 100;
constexpr std::array trueWeights{3.0, 1.0};

Vector truthAt(const Table& features) {
    return trueWeights[0] * features.col(0) + trueWeights[1] * features.col(1);
}

/// The same experiment with independent features, which gives the main cloud a scale.
void recordIndependentFits(Recorder& recorder, double penalty, Random& random) {
    Table weights(refits, 2);
    for (int refit = 0; refit < refits; ++refit) {
        const Table features = correlatedFeatures(random, examples, 2, 0);
        const Vector targets = truthAt(features) + math::normalVector(random, examples);
        weights.row(refit) = ml::fitRidge(features, targets, penalty).weights.transpose();
    }
    recordPoints(recorder, "independent", weights);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const double correlation = params.real("correlation");
    std::vector<double> firsts(refits);
    std::vector<double> seconds(refits);
    std::vector<double> sums(refits);
    std::vector<double> errors(refits);
    for (int refit = 0; refit < refits; ++refit) {
        const Table features = correlatedFeatures(random, examples, 2, correlation);
        const Vector targets = truthAt(features) + math::normalVector(random, examples);
        const ml::LinearModel model = ml::fitRidge(features, targets, params.real("penalty"));
        const Table fresh = correlatedFeatures(random, examples, 2, params.flag("decouple") ? 0 : correlation);
        const Vector truth = truthAt(fresh);
        const Vector predicted = model.predict(fresh);
        firsts[refit] = model.weights(0);
        seconds[refit] = model.weights(1);
        sums[refit] = model.weights.sum();
        errors[refit] = ml::meanSquaredError(truth, predicted);
        if (refit == 0) {
            const std::array ends{truth.minCoeff(), truth.maxCoeff()};
            recordPoints(recorder, "predictions", truth, predicted);
            recorder.scatter("perfect", ends, ends);
        }
    }
    recorder.scatter("weights", firsts, seconds);
    recorder.scatter("same_sum", std::array{0.5, 5.5}, std::array{3.5, -1.5});
    recorder.metric("weight_spread", standardDeviation(firsts));
    recorder.metric("sum_spread", standardDeviation(sums));
    recorder.metric("excess_error", mean(errors));
    if (recorder.isShown()) {
        recordIndependentFits(recorder, params.real("penalty"), random);
    }
}

} // namespace

Demo declare() {
    return {
        .id = "collinear-regression",
        .title = "Regression on collinear features",
        .summary = "Fits a linear regression to each of 100 samples of 100 rows. The true weights are 3 and 1, and the "
                   "noise has variance 1. Where several fits are equally good, the solver takes the shortest weights.",
        .params = {real({"correlation", "Correlation", "Between the two features. At 1 they are the same column."},
                        0.99, {-1, 1}, Range{0, 1}),
                   flag({"decouple", "Independent at test time", "The features stop moving together in new data."},
                        false),
                   real({"penalty", "Ridge penalty", "Against the summed squared error. 0 is plain least squares."}, 0,
                        {0, 1000}, Range{0, 20})},
        .charts = {withEqualScales(chart(SeriesKind::Scatter,
                                         {"weights", "The weights fitted to 100 samples", "Weight 1", "Weight 2"},
                                         {{"weights", "These features"},
                                          {"independent", "Independent ones"},
                                          theory("same_sum", "Sum of 4", ScatterStyle::Path)})),
                   chart(SeriesKind::Scatter,
                         {"predictions", "One fit's predictions on new rows", "True mean of the target", "Prediction"},
                         {{"predictions", "New rows"}, theory("perfect", "Perfect", ScatterStyle::Path)})},
        .metrics = {{"weight_spread", "Spread of weight 1", "Its standard deviation from sample to sample."},
                    {"sum_spread", "Spread of the weights' sum", "Its standard deviation from sample to sample."},
                    {"excess_error", "Excess error", "Mean squared error on new rows, beyond the noise's 1."}},
        .cost = [](const Params&) { return Cost{.flops = 8e7, .bytes = 5e4, .points = 2 * refits + examples + 4}; },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::collinear_regression
