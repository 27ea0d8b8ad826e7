#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"

#include <cmath>

namespace vivalab::engine::demos::winners_curse {
namespace {

using namespace generalization;

constexpr double trueAccuracy = 80;

/// A unit Gaussian stays below this 80% of the time.
constexpr double margin = 0.8416212335729143;

/// Each candidate's luck on one new set, in points of accuracy. It is right wherever its noise is under the margin.
std::vector<double> evaluate(const Params& params, Random& random) {
    const int examples = params.integer("examples");
    const double shared = params.real("similarity");
    const Vector common = math::normalVector(random, examples, std::sqrt(shared));
    std::vector<double> luck(params.integer("candidates"));
    for (double& points : luck) {
        const Vector noise = common + math::normalVector(random, examples, std::sqrt(1 - shared));
        points = 100 * static_cast<double>((noise.array() < margin).count()) / examples - trueAccuracy;
    }
    return luck;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const std::vector<double> validation = evaluate(params, random);
    const std::vector<double> test = evaluate(params, random);
    std::size_t best = 0;
    for (std::size_t tried = 0; tried < validation.size(); ++tried) {
        best = validation[tried] > validation[best] ? tried : best;
        recorder.point("validation", static_cast<double>(tried + 1), validation[best]);
        recorder.point("test", static_cast<double>(tried + 1), test[best]);
    }
    recorder.metric("validation", validation[best]);
    recorder.metric("test", test[best]);
}

Cost cost(const Params& params) {
    const double candidates = params.integer("candidates");
    const double examples = params.integer("examples");
    return {.flops = 200 * candidates * examples, .bytes = 32 * (candidates + examples), .points = 2 * candidates};
}

} // namespace

Demo declare() {
    return {
        .id = "winners-curse",
        .title = "The best of many validation scores",
        .summary = "A toy with no training: every candidate model is right with a chance of exactly 80%. It keeps the "
                   "one that scores best on a validation set, then scores that one on a new set.",
        .params = {integer({"candidates", "Candidates", "Settings tried."}, 100, {1, 500}),
                   integer({"examples", "Validation examples", "The test set is as large."}, 200, {10, 5000},
                           Range{50, 2000}),
                   real({"similarity", "Similarity",
                         "At 0 the candidates err independently, and at 1 on the same examples."},
                        0, {0, 1})},
        .charts = {lineChart(
            {"best", "The best candidate so far", "Candidates tried", "Points of accuracy above the true 80%"},
            {{"validation", "On the validation set"}, {"test", "On new data"}}, Axes::LogX)},
        .metrics = {{"validation", "Winner's luck in validation",
                     "Points above 80%, in the score for which it was chosen.", "validation", Mark::Last},
                    {"test", "Winner's luck on new data",
                     "Points above 80%, on examples that had no part in the choice.", "test", Mark::Last}},
        .defaultRuns = 128,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::winners_curse
