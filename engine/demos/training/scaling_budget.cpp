#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/training/zipf_facts.h"

#include <array>

namespace vivalab::engine::demos::scaling_budget {
namespace {

using namespace llm_training;

constexpr std::array sizes{8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096};
constexpr std::array curves{"small", "medium", "large"};
constexpr int budgetStep = 8;

/// When size is free, every model reads what one of this size could afford.
constexpr int typicalSize = 32;

void run(const Params& params, Random& random, Recorder& recorder) {
    std::array<double, curves.size()> budgets{};
    std::array<double, curves.size()> bestSizes{};
    std::array<double, sizes.size()> errors{};
    int budget = params.integer("budget");
    for (std::size_t curve = 0; curve < curves.size(); ++curve, budget *= budgetStep) {
        for (std::size_t i = 0; i < sizes.size(); ++i) {
            const int tokens = budget / (params.flag("size_costs") ? sizes[i] : typicalSize);
            errors[i] = FactMemory(params.real("tail"), tokens, random).error(sizes[i]);
            recorder.point(curves[curve], sizes[i], errors[i]);
        }
        budgets[curve] = budget;
        bestSizes[curve] = sizes[std::ranges::min_element(errors) - errors.begin()];
    }
    recorder.metric("oversize_penalty", ratio(errors.back(), std::ranges::min(errors)));
    recorder.metric("best_size", bestSizes.back());
    recorder.metric("size_exponent", logLogSlope(budgets, bestSizes));
}

Cost cost(const Params& params) {
    // Both ways, the ten models together read under a third of a token for each unit of the three budgets.
    const double tokens = (1 + budgetStep + budgetStep * budgetStep) * (params.integer("budget") / 3.0);
    return {.flops = flopsPerFact * tokens, .bytes = 40 * tokens, .points = sizes.size() * curves.size()};
}

} // namespace

Demo declare() {
    return {
        .id = "scaling-budget",
        .title = "Splitting a compute budget",
        .summary = "A toy with no network in it. A model of size N memorizes the N facts that it read most often, from "
                   "text in which most facts are rare. Compute is size times tokens, so on a fixed budget a larger "
                   "model reads less. The exponents are the toy's own, not those of language models.",
        .params = {integer({"budget", "Smallest budget", "Model size times tokens read."}, 4096, {4096, 200'000},
                           Range{4096, 32'768}),
                   flag(
                       {"size_costs", "Size costs compute", "Off, all the models on a curve read equally many tokens."},
                       true),
                   tailParameter()},
        .charts = {lineChart({"budget", "Models of equal compute", "Model size (facts it can hold)", "Error rate"},
                             {{"small", "Smallest budget"}, {"medium", "8 times it"}, {"large", "64 times it"}},
                             Axes::LogLog)},
        .metrics = {{"oversize_penalty", "Largest model against the best",
                     "The ratio of their errors, on the largest budget.", "large", Mark::None},
                    {"best_size", "Best size", "On the largest budget.", "large", Mark::Position},
                    {"size_exponent", "Growth of the best size", "Its slope against the budget, on log-log axes."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::scaling_budget
