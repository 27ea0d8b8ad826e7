#include "engine/demos/trials.h"

namespace vivalab::engine::demos::stale_scores {
namespace {

constexpr int users = 60;
constexpr int items = 10;

void run(const Params& params, Random& random, Recorder& recorder) {
    const int interval = params.integer("refresh_hours");
    const int delay = params.integer("delay_hours");
    const double kept = std::exp2(-1 / params.real("half_life_hours"));
    Numbers interest = math::drawNormals(random, users * items);
    std::vector<std::vector<int>> favourites; // By hour and user, as places in `interest`.
    Numbers quality;
    for (int hour = 0; hour < delay + 24 * params.integer("days"); ++hour) {
        interest = noisyCopy(random, interest, kept);
        std::vector<int>& now = favourites.emplace_back();
        for (auto first = interest.begin(); first != interest.end(); first += items) {
            now.push_back(static_cast<int>(std::max_element(first, first + items) - interest.begin()));
        }
        if (const int served = hour - delay; served >= 0) {
            double cached = 0;
            double best = 0;
            for (int user = 0; user < users; ++user) {
                cached += interest[favourites[served - served % interval][user]];
                best += interest[now[user]];
            }
            quality.push_back(100 * cached / best);
            recorder.point("quality", served, quality.back());
        }
    }
    recorder.metric("quality", mean(quality));
}

Cost cost(const Params& params) {
    const double hours = params.integer("delay_hours") + 24 * params.integer("days");
    return {.flops = 300 * hours * users * items, .bytes = 8 * users * (hours + 3 * items), .points = hours};
}

} // namespace

Demo declare() {
    return {
        .id = "stale-scores",
        .title = "Predictions going stale",
        .summary = "A toy in hourly steps: each user's interest in ten items drifts, and a job stores their favourite. "
                   "A fresh pick scores 100, and a random one 0. The rate of drift is assumed; measure your own.",
        .params = {integer({"refresh_hours", "Refresh every", "Hours between jobs."}, 24, {1, 720}, Range{1, 72}),
                   logReal({"half_life_hours", "Half-life", "Hours until interest correlates 0.5 with what it was."}, 6,
                           {0.5, 10'000}, {1, 1000}),
                   integer({"delay_hours", "Pipeline delay", "The age of a job's data when its results go live."}, 0,
                           {0, 720}, Range{0, 48}),
                   integer({"days", "Days", "How long to serve."}, 3, {1, 90}, Range{1, 30})},
        .charts = {lineChart({"quality", "The stored pick against a fresh one", "Hour", "Gain kept (%)"},
                             {{"quality", "Stored pick"}})},
        .metrics = {{"quality", "Gain kept", "Per cent of a fresh pick's gain over a random one, over all hours.",
                     "quality", Mark::Level}},
        .defaultRuns = 24,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::stale_scores
