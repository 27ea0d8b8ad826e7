#include "engine/demos/histogram.h"
#include "engine/demos/probability/sampling.h"

#include <array>

namespace vivalab::engine::demos::coin_p_value {
namespace {

using namespace probability;

constexpr int series = 10'000;

void run(const Params& params, Random& random, Recorder& recorder) {
    const int flips = params.integer("flips");
    const int heads = params.integer("heads");
    const double surprise = heads - flips / 2.0;
    const auto sameTail = [&](double count) { return surprise > 0 ? count >= heads : count <= heads; };
    const auto eitherTail = [&](double count) { return std::abs(count - flips / 2.0) >= std::abs(surprise); };
    const Numbers counts = repeat(series, [&] { return math::drawBinomial(random, flips, 0.5); });

    Numbers extreme = counts;
    const bool twoSided = params.flag("two_sided");
    std::erase_if(extreme, [&](double count) { return twoSided ? !eitherTail(count) : !sameTail(count); });
    const double pValue = static_cast<double>(extreme.size()) / series;
    const double exact = shareOf(counts, [&](double count) { return count == heads; });

    const Bins bins{{-0.5, flips + 0.5}, flips + 1};
    recordHistogram(recorder, "all", counts, bins);
    recordPart(recorder, "extreme", extreme, series, bins);
    recorder.bars("shares", std::array{exact, pValue});
    recorder.metric("exact_share", exact);
    recorder.metric("p_value", pValue);
}

Cost cost(const Params& params) {
    if (params.integer("heads") > params.integer("flips")) {
        throw InvalidRequest("heads must be at most flips");
    }
    return {.flops = 8 * flopsPerDraw * series, .bytes = 32.0 * series, .points = 2.0 * params.integer("flips") + 4};
}

} // namespace

Demo declare() {
    return {
        .id = "coin-p-value",
        .title = "A p-value by brute force",
        .summary = "Repeats an experiment 10,000 times with a coin that really is fair, and counts how often the "
                   "result is at least as lopsided as the one observed.",
        .params = {integer({"flips", "Flips", "In one experiment."}, 10, {1, 200}, Range{10, 60}),
                   integer({"heads", "Heads observed", "The result to be tested."}, 1, {0, 200}, Range{0, 10}),
                   flag({"two_sided", "Two-sided", "Counts a bias in either direction as extreme."}, true)},
        .charts = {chart(SeriesKind::Histogram, {"outcomes", "What a fair coin does", "Heads", "Share of experiments"},
                         {{"all", "All results"}, {"extreme", "At least as extreme"}}),
                   chart(SeriesKind::Bars,
                         {"shares", "The outcome's probability and its p-value", "Results counted",
                          "Share of experiments"},
                         {{"shares", "Fair coin"}}, Axes::Linear, {"Exactly as observed", "At least as extreme"})},
        .metrics = {{"p_value", "p-value", "The share of experiments at least as extreme as the observed one.",
                     "shares", Mark::Last},
                    {"exact_share", "Probability of the outcome",
                     "The share with exactly the observed number of heads.", "shares", Mark::First}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::coin_p_value
