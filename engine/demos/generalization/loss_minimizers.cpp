#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"

#include <cmath>

namespace vivalab::engine::demos::loss_minimizers {
namespace {

using namespace generalization;

constexpr int examples = 2000;
constexpr int guesses = 150;

void run(const Params& params, Random& random, Recorder& recorder) {
    const Eigen::ArrayXd y = math::normalVector(random, examples, params.real("skew")).array().exp();
    const Vector predictions = math::evenlySpaced(guesses, 0.02, 3);
    const auto scan = [&](const std::string& name, const std::function<double(const Eigen::ArrayXd&)>& lossOf) {
        Vector losses(guesses);
        for (int i = 0; i < guesses; ++i) {
            losses[i] = lossOf(y - predictions[i]);
        }
        const std::span<const double> values = math::valuesOf(losses);
        const auto best = std::ranges::min_element(values) - values.begin();
        recorder.metric("best_" + name, predictions[best]);
        // The losses have different units, so each is shown relative to itself.
        const Vector avoidable = 1 - losses[best] / losses.array();
        recorder.line(name, math::valuesOf(predictions), math::valuesOf(avoidable));
    };
    scan("squared", [](const Eigen::ArrayXd& errors) { return std::sqrt(errors.square().mean()); });
    scan("absolute", [](const Eigen::ArrayXd& errors) { return errors.abs().mean(); });
    scan("percentage", [&](const Eigen::ArrayXd& errors) { return (errors.abs() / y).mean(); });
}

Cost cost(const Params& /*params*/) {
    return {.flops = 60.0 * examples * guesses, .bytes = 40.0 * examples, .points = 3 * guesses};
}

} // namespace

Demo declare() {
    return {
        .id = "loss-minimizers",
        .title = "What each regression loss asks for",
        .summary =
            "Draws 2,000 log-normal targets with a median of 1, and tries every constant prediction from 0.02 to 3 "
            "under three losses.",
        .params = {real(
            {"skew", "Skew", "The deviation of the target's logarithm. Near 0 the targets are almost symmetric."}, 1,
            {0.1, 1.3})},
        .charts = {lineChart({"losses", "Each loss has its own best prediction", "Constant prediction",
                              "Share of the loss that is avoidable"},
                             {{"squared", "RMSE"}, {"absolute", "MAE"}, {"percentage", "MAPE"}})},
        .metrics = {{"best_squared", "Best for RMSE", "The prediction with the least squared error.", "squared",
                     Mark::Position},
                    {"best_absolute", "Best for MAE", "The prediction with the least absolute error.", "absolute",
                     Mark::Position},
                    {"best_percentage", "Best for MAPE", "The prediction with the least percentage error.",
                     "percentage", Mark::Position}},
        .defaultRuns = 16,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::loss_minimizers
