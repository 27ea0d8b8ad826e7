#include "engine/demos/declare.h"
#include "engine/demos/histogram.h"
#include "engine/ml/datasets.h"
#include "engine/ml/metrics.h"
#include "engine/ml/naive_bayes.h"

#include <array>

namespace vivalab::engine::demos::naive_bayes_copies {
namespace {

using math::Table;

constexpr int signals = 4;
constexpr int trainingCount = 1000;
constexpr int testCount = 2000;
constexpr int bins = 10;

/// Within a class the signals are independent, so the model is exactly right until one is copied.
ml::LabelledPoints drawPoints(const Params& params, Random& random, int count) {
    Table centres = Table::Constant(2, signals, 0.5);
    centres.row(0) *= -1;
    ml::LabelledPoints points = ml::blobs(random, count, centres);
    const int copied = params.integer("copied");
    points.features.conservativeResize(Eigen::NoChange, signals + copied * (params.integer("copies") - 1));
    for (Eigen::Index column = signals; column < points.features.cols(); ++column) {
        points.features.col(column) = points.features.col(column % copied);
    }
    return points;
}

void recordReliability(Recorder& recorder, const math::Vector& chances, const std::vector<int>& labels) {
    std::array<double, bins> counts{};
    std::array<double, bins> positives{};
    for (Eigen::Index i = 0; i < chances.size(); ++i) {
        const int bin = std::min(static_cast<int>(chances(i) * bins), bins - 1);
        counts[bin] += 1;
        positives[bin] += labels[i];
    }
    for (int bin = 0; bin < bins; ++bin) {
        const double middle = (bin + 0.5) / bins;
        recorder.point("calibrated", middle, middle);
        if (counts[bin] > 0) {
            recorder.point("observed", middle, positives[bin] / counts[bin]);
        } else {
            recorder.gap("observed", middle);
        }
    }
    recordHistogram(recorder, "chances", math::valuesOf(chances), {{0, 1}, 25});
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const ml::LabelledPoints training = drawPoints(params, random, trainingCount);
    const ml::LabelledPoints test = drawPoints(params, random, testCount);
    const math::Vector chances =
        ml::GaussianNaiveBayes(training.features, training.labels).probabilities(test.features).col(1);
    const double accuracy = ml::accuracy(test.labels, ml::classify(chances, 0.5));
    const double confidence = 0.5 + (chances.array() - 0.5).abs().mean();
    recordReliability(recorder, chances, test.labels);
    recorder.bars("summary", std::array{confidence, accuracy});
    recorder.metric("accuracy", accuracy);
    recorder.metric("confidence", confidence);
    recorder.metric("overconfidence", confidence - accuracy);
}

Cost cost(const Params& params) {
    const double cells = (trainingCount + testCount) * signals * params.integer("copies");
    return {.flops = 1e7 + 200 * cells, .bytes = 2e5 + 32 * cells, .points = 2 * bins + 27};
}

} // namespace

Demo declare() {
    return {
        .id = "naive-bayes-copies",
        .title = "Naive Bayes counts copies twice",
        .summary =
            "Fits Gaussian naive Bayes to four independent, equally useful features, some of which are repeated. "
            "A copy adds no information, and is the extreme case of a correlated feature.",
        .params = {integer({"copies", "Appearances", "How many times each repeated feature appears."}, 5, {1, 20}),
                   integer({"copied", "Features repeated", "Out of the four."}, signals, {1, signals})},
        .charts = {lineChart({"reliability", "Do the probabilities come true?", "Predicted probability of class 1",
                              "Share that are class 1"},
                             {{"observed", "Naive Bayes"}, theory("calibrated", "Calibrated")}),
                   chart(SeriesKind::Histogram,
                         {"chances", "The probabilities it gives", "Predicted probability of class 1", "Density"},
                         {{"chances", "Test examples"}}),
                   chart(SeriesKind::Bars, {"summary", "How sure it is, and how often right", "", "Mean on test data"},
                         {{"summary", "Naive Bayes"}}, Axes::Linear, {"Confidence", "Accuracy"})},
        .metrics = {{"accuracy", "Accuracy", "On 2,000 fresh examples. The best possible is 84.1%.", "summary",
                     Mark::Last},
                    {"confidence", "Confidence", "The mean probability of the predicted class.", "summary",
                     Mark::First},
                    {"overconfidence", "Overconfidence", "Confidence minus accuracy."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::naive_bayes_copies
