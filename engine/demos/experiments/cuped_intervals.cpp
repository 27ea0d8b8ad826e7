#include "engine/demos/experiments/estimates.h"
#include "engine/demos/picture.h"
#include "engine/math/sample_tests.h"

namespace vivalab::engine::demos::cuped_intervals {
namespace {

using namespace experiments;

constexpr int tests = 15;
constexpr std::array<std::pair<int, int>, 5> boxCorners{{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};

struct Interval {
    double centre = 0;
    double reach = 0;
};

/// The first half of the users are the control arm.
Interval liftOf(std::span<const double> values) {
    const auto control = values.first(values.size() / 2);
    const auto treated = values.last(values.size() / 2);
    return {mean(treated) - mean(control), 1.96 * std::hypot(standardError(treated), standardError(control))};
}

/// One test, analysed plainly and then with CUPED.
std::array<Interval, 2> analyse(const Params& params, Random& random) {
    const int users = params.integer("users");
    const double leak = params.real("leak");
    Numbers before = math::drawNormals(random, 2 * users);
    Numbers spend = noisyCopy(random, before, params.real("correlation"));
    const std::array lifts{0.0, params.real("lift")};
    for (int user = 0; user < 2 * users; ++user) {
        spend[user] = 10 * spend[user] + lifts[user / users];
        before[user] = 10 * before[user] + leak * lifts[user / users];
    }
    const Interval plain = liftOf(spend);
    const double theta = math::correlation(before, spend) * standardDeviation(spend) / standardDeviation(before);
    std::ranges::transform(spend, before, spend.begin(), [=](double y, double x) { return y - theta * x; });
    return {plain, liftOf(spend)};
}

void run(const Params& params, Random& random, Recorder& recorder) {
    std::array<Picture, 2> strokes;
    Average widths;
    Average estimates;
    for (int test = 0; test < tests; ++test) {
        const auto intervals = analyse(params, random);
        for (const int side : {0, 1}) {
            const auto [centre, reach] = intervals[side];
            for (const auto& [across, up] : boxCorners) {
                strokes[side].add(test + 1 + across * (0.32 - 0.16 * side), centre + up * reach, test);
            }
        }
        widths.add(intervals[1].reach / intervals[0].reach);
        estimates.add(intervals[1].centre);
    }
    strokes[0].record(recorder, "plain");
    strokes[1].record(recorder, "adjusted");
    recorder.scatter("truth", std::array{0.5, tests + 0.5}, Numbers(2, params.real("lift")));
    recorder.metric("width_ratio", widths.value());
    recorder.metric("estimate", estimates.value());
}

} // namespace

Demo declare() {
    return {
        .id = "cuped-intervals",
        .title = "The same tests, with and without CUPED",
        .summary = "Fifteen toy A/B tests of normal spending, with a standard deviation of $10. Each is analysed "
                   "twice: plainly, and after subtracting what the user's earlier spending predicts.",
        .params = {real({"correlation", "Correlation", "Of the covariate with spending in the test."}, 0.8, {0, 0.99}),
                   integer({"users", "Users in each arm", "Of each test."}, 400, {20, 5000}),
                   real({"lift", "True lift", "In dollars a user."}, 1.5, {0, 5}),
                   real({"leak", "Lift in the covariate",
                         "The share of the lift that reaches it. 0 if it predates the test."},
                        0, {0, 1})},
        .charts = {chart(SeriesKind::Scatter,
                         {"intervals", "95% intervals from the same users", "Test", "Lift, in dollars a user"},
                         {drawn(ScatterStyle::Path, "plain", "Plain"), drawn(ScatterStyle::Path, "adjusted", "CUPED"),
                          theory("truth", "True lift", ScatterStyle::Path)})},
        .metrics = {{"width_ratio", "Relative width", "CUPED's interval over the plain one."},
                    {"estimate", "CUPED's mean estimate", "In dollars a user.", "adjusted", Mark::Level}},
        .defaultRuns = 32,
        .cost =
            [](const Params& params) {
                return Cost{2 * flopsPerDraw * tests * params.integer("users"), 3e5, 10 * tests + 2};
            },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::cuped_intervals
