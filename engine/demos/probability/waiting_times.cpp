#include "engine/demos/histogram.h"
#include "engine/demos/probability/sampling.h"

namespace vivalab::engine::demos::waiting_times {
namespace {

using namespace probability;

constexpr int waits = 8000;
constexpr double meanWait = 10;
constexpr Bins bins{{0, 40}, 40};

void run(const Params& params, Random& random, Recorder& recorder) {
    const double stages = params.integer("stages");
    const double waited = params.real("waited");
    const Numbers whole = repeat(waits, [&] { return meanWait * math::drawGamma(random, stages) / stages; });
    Numbers remaining;
    for (const double wait : whole) {
        if (wait > waited) {
            remaining.push_back(wait - waited);
        }
    }
    recordHistogram(recorder, "whole", whole, bins);
    recordHistogram(recorder, "remaining", remaining, bins);
    recordDensity(recorder, "exponential", [](double wait) { return std::exp(-wait / meanWait) / meanWait; }, bins);
    recorder.metric("mean_remaining", mean(remaining));
}

Cost cost(const Params& /*params*/) {
    return {.flops = 5 * flopsPerDraw * waits + densityFlops, .bytes = 1e6, .points = 3.0 * bins.count};
}

} // namespace

Demo declare() {
    return {
        .id = "waiting-times",
        .title = "Does waiting bring the event closer?",
        .summary = "Draws 8,000 gaps between events, ten minutes long on average. Keeps those that outlast the time "
                   "already waited, and measures what is left of them.",
        .params = {real({"waited", "Minutes already waited", "Since the last event."}, 10, {0, 40}, Range{0, 25}),
                   integer({"stages", "Regularity",
                            "A gap is the sum of this many exponential stages. At 1 events come at random; at 100, "
                            "nearly on a timetable."},
                           1, {1, 1000}, Range{1, 30})},
        .charts = {chart(
            SeriesKind::Histogram, {"waits", "The whole wait, and what is left of it", "Minutes", "Density"},
            {{"whole", "From the start"}, {"remaining", "After waiting"}, theory("exponential", "Exponential")})},
        .metrics = {{"mean_remaining", "Mean wait left", "In minutes, for the gaps that have lasted this long.",
                     "remaining", Mark::Position}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::waiting_times
