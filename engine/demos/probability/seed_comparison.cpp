#include "engine/demos/histogram.h"
#include "engine/demos/trials.h"

namespace vivalab::engine::demos::seed_comparison {
namespace {

constexpr int comparisons = 2000;
constexpr Bins bins{{-2.5, 2.5}, 50};

void run(const Params& params, Random& random, Recorder& recorder) {
    const int seeds = params.integer("seeds");
    const double gain = params.real("gain");
    const double spread = params.real("seed_spread");
    const double correlation = params.real("correlation");
    const bool reportBest = params.flag("report_best");
    const Numbers measured = repeat(comparisons, [&] {
        const Numbers baseline = math::drawNormals(random, seeds);
        const Numbers changed = noisyCopy(random, baseline, correlation);
        return gain + spread * ((reportBest ? std::ranges::max(changed) : mean(changed)) - mean(baseline));
    });
    Numbers losses = measured;
    std::erase_if(losses, [](double difference) { return difference >= 0; });
    recordHistogram(recorder, "measured", measured, bins);
    recordPart(recorder, "losses", losses, comparisons, bins);
    recorder.metric("baseline_wins", static_cast<double>(losses.size()) / comparisons);
    recorder.metric("measured_gain", mean(measured));
}

Cost cost(const Params& params) {
    return {
        .flops = flopsPerDraw * comparisons * (10 + params.integer("seeds")), .bytes = 1e5, .points = 2.0 * bins.count};
}

} // namespace

Demo declare() {
    return {
        .id = "seed-comparison",
        .title = "Comparing two methods across seeds",
        .summary = "A toy in which nothing is trained: a run's score is its method's true score plus normal noise from "
                   "the seed. Repeats the comparison of a change with its baseline 2,000 times.",
        .params =
            {integer({"seeds", "Seeds", "Runs of each method."}, 1, {1, 50}, Range{1, 20}),
             real({"gain", "True gain", "In points of accuracy."}, 0.3, {-1, 1}),
             real({"seed_spread", "Noise between seeds", "One run's standard deviation, in points."}, 0.5, {0.01, 1}),
             real({"correlation", "Luck shared by a pair", "The correlation of the two methods' scores on one seed."},
                  0, {0, 0.99}),
             flag({"report_best", "Report the best seed", "For the change only. The baseline gets its mean."}, false)},
        .charts = {chart(SeriesKind::Histogram,
                         {"gains", "The gain that a comparison reports", "Change minus baseline, in points", "Density"},
                         {{"measured", "All comparisons"}, {"losses", "Baseline wins"}})},
        .metrics = {{"baseline_wins", "Baseline wins", "As a share of the comparisons."},
                    {"measured_gain", "Mean reported gain", "In points.", "measured", Mark::Position}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::seed_comparison
