#include "engine/demos/trials.h"
#include "engine/ml/logistic_regression.h"

#include <array>

namespace vivalab::engine::demos::logged_policies {
namespace {

constexpr int items = 5;

int favourite(const Numbers& scores, int request) {
    const auto own = std::span(scores).subspan(static_cast<std::size_t>(request) * items, items);
    return static_cast<int>(std::ranges::max_element(own) - own.begin());
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const int requests = params.integer("requests");
    const double explore = params.real("explore");
    const Numbers worth = math::drawNormals(random, requests * items);
    const std::array scores{noisyCopy(random, worth, params.real("old_skill")),
                            noisyCopy(random, worth, params.real("new_skill"))};
    std::array<std::array<double, 3>, 2> clicks{}; // For each model: matched, weighted and live.
    for (int request = 0; request < requests; ++request) {
        const auto chance = [&](int item) { return ml::sigmoid(worth[request * items + item] - 1.5); };
        const std::array picks{favourite(scores[0], request), favourite(scores[1], request)};
        const int logged = random.uniform() < explore ? random.integer(0, items - 1) : picks[0];
        const double propensity = explore / items + (logged == picks[0] ? 1 - explore : 0);
        const bool clicked = random.uniform() < chance(logged);
        for (int model = 0; model < 2; ++model) {
            const double credit = clicked && picks[model] == logged ? 100.0 / requests : 0;
            clicks[model][0] += credit;
            clicks[model][1] += credit / propensity;
            clicks[model][2] += 100 * chance(picks[model]) / requests;
        }
    }
    recorder.bars("copycat", clicks[0]);
    recorder.bars("challenger", clicks[1]);
    recorder.metric("logged_ratio", ratio(clicks[1][0], clicks[0][0]));
    recorder.metric("weighted_ratio", ratio(clicks[1][1], clicks[0][1]));
    recorder.metric("live_ratio", ratio(clicks[1][2], clicks[0][2]));
}

Cost cost(const Params& params) {
    return {.flops = 1e4 * params.integer("requests"), .bytes = 200.0 * params.integer("requests"), .points = 6};
}

} // namespace

Demo declare() {
    return {
        .id = "logged-policies",
        .title = "Judging a new ranker on an old one's logs",
        .summary = "An old policy shows one of five items and logs the click. Two models are scored on that log: one "
                   "that copies its picks, and a challenger. It is a toy, in which each scores true worth plus noise.",
        .params = {real({"explore", "Random share", "Of logged requests that showed a random item."}, 0.2, {0, 1}),
                   real({"old_skill", "Old policy's skill", "Its scores' correlation with true worth."}, 0.4, {0, 1}),
                   real({"new_skill", "Challenger's skill", "The same for the challenger."}, 0.9, {0, 1}),
                   integer({"requests", "Requests logged", "One item is shown in each."}, 8000, {100, 50'000})},
        .charts = {chart(SeriesKind::Bars, {"scores", "Three verdicts on two models", "", "Clicks in 100 requests"},
                         {{"copycat", "Copy of the old policy"}, {"challenger", "Challenger"}}, Axes::Linear,
                         {"Logged clicks hit", "IPS estimate", "Live"})},
        .metrics = {{"logged_ratio", "Challenger over copy, on logs",
                     "By the logged clicks that each one's pick matches."},
                    {"weighted_ratio", "Challenger over copy, by IPS",
                     "With each of those clicks over its propensity."},
                    {"live_ratio", "Challenger over copy, live", "By the expected clicks on each one's own picks."}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::logged_policies
