#include "engine/demos/picture.h"
#include "engine/demos/probability/sampling.h"
#include "engine/math/sample_tests.h"

#include <array>

namespace vivalab::engine::demos::ab_peeking {
namespace {

using namespace probability;

constexpr int experiments = 1000;
constexpr int pictured = 16;
constexpr double baseRate = 0.1;

/// One experiment's p-value at each look, on all its users so far.
Numbers pValuesOverTime(int looks, int usersPerLook, double lift, Random& random) {
    int control = 0;
    int treatment = 0;
    int users = 0;
    return repeat(looks, [&] {
        control += math::drawBinomial(random, usersPerLook, baseRate);
        treatment += math::drawBinomial(random, usersPerLook, baseRate + lift);
        users += usersPerLook;
        return math::twoProportionTest(control, treatment, users);
    });
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const int looks = params.integer("looks");
    const double threshold = params.real("threshold");
    const bool stopEarly = params.flag("stop_early");
    Numbers declared(looks);
    Picture quiet;
    Picture crossing;
    for (int experiment = 0; experiment < experiments; ++experiment) {
        const Numbers pValues = pValuesOverTime(looks, params.integer("users"), params.real("lift") / 100, random);
        bool significant = false;
        for (int look = 0; look < looks; ++look) {
            significant = pValues[look] < threshold || (stopEarly && significant);
            declared[look] += significant ? 1.0 / experiments : 0;
        }
        for (int look = 0; look < looks && experiment < pictured; ++look) {
            (significant ? crossing : quiet).add(look + 1, std::max(pValues[look], 1e-6), experiment);
        }
    }
    for (int look = 0; look < looks; ++look) {
        recorder.point("declared", look + 1, declared[look]);
        recorder.point("nominal", look + 1, threshold);
    }
    quiet.record(recorder, "quiet");
    crossing.record(recorder, "crossing");
    recorder.scatter("threshold", std::array{1.0, 1.0 * looks}, std::array{threshold, threshold});
    recorder.metric("declared", declared.back());
}

Cost cost(const Params& params) {
    const double looks = params.integer("looks");
    return {.flops = flopsPerDraw * experiments * looks * (20 + std::sqrt(params.integer("users")) / 8),
            .bytes = 1000 * looks,
            .points = (pictured + 2) * looks + 2};
}

} // namespace

Demo declare() {
    return {
        .id = "ab-peeking",
        .title = "Peeking at an A/B test",
        .summary = "Runs 1,000 A/B tests on a conversion rate of 10%, with a two-sided z-test after every batch of "
                   "users. With no true lift, every significant result is a false positive.",
        .params = {integer({"looks", "Looks", "How many times the test is checked."}, 20, {1, 1000}, Range{1, 100}),
                   flag({"stop_early", "Stop when significant", "Otherwise only the latest look counts."}, true),
                   logReal({"threshold", "Threshold", "A smaller p-value counts as significant."}, 0.05, {1e-5, 0.5},
                           {0.001, 0.1}),
                   real({"lift", "True lift", "In percentage points."}, 0, {-10, 10}, Range{0, 2}),
                   integer({"users", "Users a look", "New users in each arm between looks."}, 500, {1, 100'000},
                           Range{100, 5000})},
        .charts = {lineChart({"declared", "Tests declared significant", "Looks so far", "Share of tests"},
                             {{"declared", "Declared significant"}, theory("nominal", "Threshold at each look")}),
                   chart(SeriesKind::Scatter,
                         {"p_values", "Sixteen tests' p-values as the data arrive", "Look",
                          "p-value, shown down to 0.000001"},
                         {drawn(ScatterStyle::Path, "quiet", "Not significant"),
                          drawn(ScatterStyle::Path, "crossing", "Declared significant"),
                          theory("threshold", "Threshold", ScatterStyle::Path)},
                         Axes::LogY)},
        .metrics = {{"declared", "Share declared significant",
                     "By the last look. With no lift, this is the false positive rate.", "declared", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::ab_peeking
