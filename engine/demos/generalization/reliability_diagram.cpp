#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/record.h"
#include "engine/ml/logistic_regression.h"
#include "engine/ml/metrics.h"

#include <numeric>

namespace vivalab::engine::demos::reliability_diagram {
namespace {

using namespace generalization;

constexpr int features = 30;
constexpr int heldOutExamples = 500;
constexpr int bins = 10;
constexpr int perBin = 300;

/// The true log-odds are linear in the features, so logistic regression is the right kind of model.
LabelledPoints sample(int examples, Random& random) {
    return twoClasses(random, examples / 2, examples - examples / 2, features, 1.5);
}

/// Draws the outcomes against the predictions, in bins of equal count, and returns the mean gap between them.
double recordReliability(Recorder& recorder, std::string_view series, const Vector& chances,
                         const std::vector<int>& labels) {
    std::vector<int> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int row) { return chances[row]; });
    Vector predicted = Vector::Zero(bins);
    Vector observed = Vector::Zero(bins);
    for (int rank = 0; rank < bins * perBin; ++rank) {
        const int bin = rank / perBin;
        predicted[bin] += chances[order[rank]] / perBin;
        observed[bin] += static_cast<double>(labels[order[rank]]) / perBin;
    }
    recordPoints(recorder, series, predicted, observed);
    return ml::meanAbsoluteError(observed, predicted);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const LabelledPoints train = sample(params.integer("examples"), random);
    const LabelledPoints test = sample(bins * perBin, random);
    const ml::LinearModel model = ml::fitLogistic(train.features, train.labels, {.penalty = params.real("penalty")});

    // Platt scaling is a second logistic regression, whose only feature is the first one's logit.
    const LabelledPoints calibration = params.flag("reuse_training") ? train : sample(heldOutExamples, random);
    const ml::LinearModel platt =
        ml::fitLogistic(model.predict(calibration.features), calibration.labels, {.penalty = 0.1});

    const Vector raw = ml::probabilities(model, test.features);
    const Vector scaled = ml::probabilities(platt, model.predict(test.features));
    recorder.metric("raw_error", recordReliability(recorder, "raw", raw, test.labels));
    recorder.metric("scaled_error", recordReliability(recorder, "scaled", scaled, test.labels));
    recorder.metric("slope", platt.weights[0]);
    recorder.scatter("diagonal", std::array{0.0, 1.0}, std::array{0.0, 1.0});
}

Cost cost(const Params& params) {
    const double examples = params.integer("examples");
    return {.flops = 3e7 + 100 * examples * features * features,
            .bytes = 40 * (examples + heldOutExamples + bins * perBin) * features,
            .points = 2 * bins + 2};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"examples", "Training examples", "There are always 30 features."}, 100, {40, 3000}),
        logReal({"penalty", "L2 penalty", "A weak one lets the weights grow. A strong one makes the model timid."}, 0.1,
                {0.01, 1000}, {0.1, 300}),
        flag({"reuse_training", "Calibrate on training data", "Otherwise Platt scaling gets 500 held-out examples."},
             false),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "reliability-diagram",
        .title = "Do the probabilities come true?",
        .summary = "A toy: fits logistic regression to two Gaussian classes in 30 dimensions. It sorts 3,000 new "
                   "examples into ten bins by predicted probability, before and after Platt scaling, and counts the "
                   "positives in each.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Scatter,
                         {"reliability", "Reliability diagram", "Predicted probability", "Share that were positive"},
                         {drawn(ScatterStyle::Path, "raw", "As trained"),
                          drawn(ScatterStyle::Path, "scaled", "Platt-scaled"),
                          theory("diagonal", "Calibrated", ScatterStyle::Path)})},
        .metrics = {{"raw_error", "Calibration error, as trained", "The mean gap from the diagonal, over the bins."},
                    {"scaled_error", "Calibration error, scaled", "The same gap after Platt scaling."},
                    {"slope", "Platt's slope", "What the logits are multiplied by. Below 1 softens them."}},
        .defaultRuns = 16,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::reliability_diagram
