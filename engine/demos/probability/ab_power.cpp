#include "engine/demos/histogram.h"
#include "engine/demos/probability/sampling.h"
#include "engine/math/sample_tests.h"

namespace vivalab::engine::demos::ab_power {
namespace {

using namespace probability;

constexpr int experiments = 1000;

struct Conversions {
    int control = 0;
    int treatment = 0;
};

void run(const Params& params, Random& random, Recorder& recorder) {
    const double base = params.real("base_rate") / 100;
    const double lift = params.real("lift");
    const int total = params.integer("users");
    std::vector<Conversions> tests(experiments);
    Numbers estimates;
    Numbers winners;
    int enrolled = 0;
    for (const int users : sizesUpTo(500, total)) {
        estimates.clear();
        winners.clear();
        for (Conversions& test : tests) {
            test.control += math::drawBinomial(random, users - enrolled, base);
            test.treatment += math::drawBinomial(random, users - enrolled, base + lift / 100);
            estimates.push_back(100.0 * (test.treatment - test.control) / users);
            if (estimates.back() > 0 && math::twoProportionTest(test.control, test.treatment, users) < 0.05) {
                winners.push_back(estimates.back());
            }
        }
        enrolled = users;
        recorder.point("power", users, static_cast<double>(winners.size()) / experiments);
    }

    // Estimates are multiples of 100 / users, so each bin holds a whole number of them.
    const double unit = 100.0 / total;
    const double width = unit * std::ceil(std::sqrt(2 * (base + lift / 100) * (1 - base) * total) / 5);
    const double centre = unit * (std::round(lift / unit) + 0.5);
    const Bins bins{{centre - 20 * width, centre + 20 * width}, 40};
    recordHistogram(recorder, "estimates", estimates, bins);
    recordPart(recorder, "winners", winners, experiments, bins);
    recorder.metric("power", static_cast<double>(winners.size()) / experiments);
    recorder.metric("winners_lift", mean(winners));
}

Cost cost(const Params& params) {
    const double users = params.integer("users");
    return {.flops = flopsPerDraw * experiments * (10 * std::log2(users) + std::sqrt(users) / 2),
            .bytes = 1e5,
            .points = 80 + std::log2(users)};
}

} // namespace

Demo declare() {
    return {
        .id = "ab-power",
        .title = "Power and the winner's curse",
        .summary = "Runs 1,000 A/B tests in which the treatment really is better. It wins a test if it is ahead and a "
                   "two-sided z-test gives p < 0.05. Each sample size is judged by itself, with no early stopping.",
        .params = {integer({"users", "Users in each arm", "The test's planned size."}, 15'000, {100, 10'000'000},
                           Range{1000, 100'000}),
                   real({"lift", "True lift", "In percentage points."}, 1, {0, 20}, Range{0, 3}),
                   real({"base_rate", "Base rate", "The control arm's conversion rate, in per cent."}, 10, {0.1, 80},
                        Range{1, 50})},
        .charts = {lineChart({"power", "The chance of finding the lift", "Users in each arm", "Share of tests won"},
                             {{"power", "Power"}}, Axes::LogX),
                   chart(SeriesKind::Histogram,
                         {"estimates", "What the tests report", "Estimated lift, in percentage points", "Density"},
                         {{"estimates", "All tests"}, {"winners", "Significant wins"}})},
        .metrics = {{"power", "Power", "The share of tests that the treatment wins at the planned size.", "power",
                     Mark::Last},
                    {"winners_lift", "Winners' mean lift",
                     "The average estimate among the significant wins, in percentage points.", "winners",
                     Mark::Position}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::ab_power
