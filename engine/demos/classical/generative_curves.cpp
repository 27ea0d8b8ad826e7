#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/math/distributions.h"
#include "engine/ml/datasets.h"
#include "engine/ml/logistic_regression.h"
#include "engine/ml/metrics.h"
#include "engine/ml/naive_bayes.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::generative_curves {
namespace {

using math::Table;

constexpr int width = 20;
constexpr std::array sizes{40, 100, 300, 1000};
constexpr int testCount = 2000;
constexpr double shift = 0.25;

/// Every feature has deviation 1 and the same class means, but the first half share some of their noise.
ml::LabelledPoints drawPoints(Random& random, int count, double correlation) {
    ml::LabelledPoints points = ml::blobs(random, count, Table::Zero(2, width));
    const math::Vector shared = math::normalVector(random, count, std::sqrt(correlation));
    for (int feature = 0; feature < width / 2; ++feature) {
        points.features.col(feature) = std::sqrt(1 - correlation) * points.features.col(feature) + shared;
    }
    for (int i = 0; i < count; ++i) {
        points.features.row(i).array() += points.labels[i] == 1 ? shift : -shift;
    }
    return points;
}

/// Phi(-half the Mahalanobis distance between the classes).
double bayesError(double correlation) {
    const double half = width / 2.0;
    const double independentFeatures = half + half / (1 + (half - 1) * correlation);
    return math::normalCdf(-shift * std::sqrt(independentFeatures));
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const double correlation = params.real("correlation");
    const ml::LabelledPoints pool = drawPoints(random, sizes.back(), correlation);
    const ml::LabelledPoints test = drawPoints(random, testCount, correlation);
    std::vector<double> leads;
    leads.reserve(sizes.size());
    for (const int size : sizes) {
        const Table features = pool.features.topRows(size);
        const std::vector<int> labels(pool.labels.begin(), pool.labels.begin() + size);
        const ml::GaussianNaiveBayes bayes(features, labels, ml::GaussianNaiveBayes::Variances::Shared);
        const ml::LinearModel logistic = ml::fitLogistic(features, labels, {.penalty = params.real("penalty")});
        const double generative = 1 - ml::accuracy(test.labels, bayes.classify(test.features));
        const double discriminative = 1 - ml::accuracy(test.labels, ml::classify(logistic.predict(test.features), 0));
        recorder.point("generative", size, generative);
        recorder.point("discriminative", size, discriminative);
        recorder.point("best", size, bayesError(correlation));
        leads.push_back(discriminative - generative);
    }
    recorder.metric("early_lead", leads.front());
    recorder.metric("late_lead", leads.back());
}

} // namespace

Demo declare() {
    return {
        .id = "generative-curves",
        .title = "Naive Bayes against logistic regression",
        .summary = "Trains both on more and more examples of 20 Gaussian features. Naive Bayes shares its variances "
                   "between the classes, so both draw linear boundaries and only the way of fitting differs.",
        .params = {real({"correlation", "Correlation",
                         "Among ten of the features, within each class. At 0, naive Bayes' assumptions are true."},
                        0, {0, 0.95}),
                   logReal({"penalty", "L2 penalty", "On logistic regression: scikit-learn's 1 / C."}, 0.01,
                           {1e-4, 1e4}, {1e-3, 100})},
        .charts = {lineChart(
            {"curves", "Two learning curves", "Training examples", "Test error"},
            {{"generative", "Naive Bayes"}, {"discriminative", "Logistic regression"}, theory("best", "Best possible")},
            Axes::LogX)},
        .metrics = {{"early_lead", "Naive Bayes' early lead",
                     "Logistic regression's error minus its own, at 40 examples."},
                    {"late_lead", "Naive Bayes' late lead", "The same at 1,000 examples."}},
        .cost = [](const Params&) { return Cost{.flops = 2e8, .bytes = 2e6, .points = 3 * sizes.size()}; },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::generative_curves
