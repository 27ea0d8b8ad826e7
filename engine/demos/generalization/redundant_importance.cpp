#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/vectors.h"
#include "engine/ml/linear_model.h"
#include "engine/ml/metrics.h"

#include <cmath>

namespace vivalab::engine::demos::redundant_importance {
namespace {

using namespace generalization;

constexpr int examples = 400;
constexpr int features = 4;
constexpr double penalty = 10;

struct Regression {
    Regression(double rho, Random& random)
        : x(correlatedFeatures(random, examples, features, rho)),
          y(x.col(0) + 0.7 * x.col(2) + math::normalVector(random, examples, 0.5)) {}

    Table x;
    Vector y;
};

void run(const Params& params, Random& random, Recorder& recorder) {
    const Regression train(params.real("correlation"), random);
    const Regression test(params.real("correlation"), random);
    const ml::LinearModel model = ml::fitRidge(train.x, train.y, penalty);
    const auto loss = [&](const Table& x) { return ml::meanSquaredError(test.y, model.predict(x)); };
    const std::vector<double> shuffled = permutationImportances(test.x, loss, random);

    std::vector<double> dropped(features);
    for (int j = 0; j < features; ++j) {
        // A column of zeros gets no weight, which is the same as leaving it out.
        Table without = train.x;
        without.col(j).setZero();
        dropped[j] =
            ml::meanSquaredError(test.y, ml::fitRidge(without, train.y, penalty).predict(test.x)) - loss(test.x);
    }
    recorder.bars("shuffled", shuffled);
    recorder.bars("dropped", dropped);
    recorder.metric("shuffled_a", shuffled[0]);
    recorder.metric("shuffled_b", shuffled[2]);
    recorder.metric("dropped_a", dropped[0]);
}

Cost cost(const Params& /*params*/) {
    return {.flops = 1e4 * examples, .bytes = 400.0 * examples, .points = 2 * features};
}

} // namespace

Demo declare() {
    return {
        .id = "redundant-importance",
        .title = "Importance with a duplicated feature",
        .summary = "The target is A + 0.7 B + noise. A ridge regression also gets a twin of A and a useless feature. "
                   "Each feature is then shuffled in the test set, or dropped before refitting.",
        .params = {real({"correlation", "Correlation", "Between A and its twin. At 0 the twin is just noise."}, 0.999,
                        {0, 1})},
        .charts = {chart(SeriesKind::Bars,
                         {"importance", "Two measures of importance", "Feature", "Rise in test error (MSE)"},
                         {{"shuffled", "Shuffled"}, {"dropped", "Dropped and refitted"}}, Axes::Linear,
                         {"A", "Twin of A", "B", "Noise"})},
        .metrics = {{"shuffled_a", "Permutation importance of A", "The rise in test error when A is shuffled.",
                     "shuffled", Mark::First},
                    {"shuffled_b", "Permutation importance of B", "The rise in test error when B is shuffled.",
                     "shuffled", Mark::Level},
                    {"dropped_a", "Cost of dropping A", "The rise in test error after refitting without A.", "dropped",
                     Mark::First}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::redundant_importance
