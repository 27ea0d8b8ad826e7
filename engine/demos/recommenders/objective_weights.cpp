#include "engine/demos/ranking.h"
#include "engine/demos/trials.h"
#include "engine/ml/logistic_regression.h"

#include <array>

namespace vivalab::engine::demos::objective_weights {
namespace {

constexpr int videos = 500;
constexpr int shown = 10;
constexpr int weights = 21;

/// For each impression.
struct Outcome {
    double clicks = 0;
    double minutes = 0;
};

Outcome feedAt(double weight, const Numbers& chances, const Numbers& minutes) {
    Numbers scores(videos);
    std::ranges::transform(chances, minutes, scores.begin(),
                           [=](double chance, double watched) { return chance * std::pow(watched, weight); });
    Outcome outcome;
    for (const int video : topRanked(scores, shown)) {
        outcome.clicks += chances[video] / shown;
        outcome.minutes += chances[video] * minutes[video] / shown;
    }
    return outcome;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Numbers chances = math::drawNormals(random, videos);
    Numbers minutes = noisyCopy(random, chances, params.real("alignment"));
    std::ranges::transform(chances, chances.begin(), [](double lure) { return ml::sigmoid(0.6 * lure - 2.5); });
    std::ranges::transform(minutes, minutes.begin(), [](double hold) { return 4 * std::exp(0.8 * hold); });
    const Outcome byClicks = feedAt(0, chances, minutes);
    const Outcome byWatchTime = feedAt(1, chances, minutes);
    for (int index = 0; index < weights; ++index) {
        const double weight = index / (weights - 1.0);
        const Outcome outcome = feedAt(weight, chances, minutes);
        recorder.point("clicks", weight, 100 * outcome.clicks / byClicks.clicks);
        recorder.point("watch", weight, 100 * outcome.minutes / byWatchTime.minutes);
    }
    const Outcome feed = feedAt(params.real("watch_weight"), chances, minutes);
    const std::array kept{100 * feed.clicks / byClicks.clicks, 100 * feed.minutes / byWatchTime.minutes};
    recorder.bars("kept", kept);
    recorder.metric("clicks_kept", kept[0]);
    recorder.metric("watch_kept", kept[1]);
    recorder.metric("watch_gain", 100 * (feed.minutes / byClicks.minutes - 1));
    recorder.metric("click_rate", 100 * feed.clicks);
    recorder.metric("minutes", feed.minutes);
}

} // namespace

Demo declare() {
    return {
        .id = "objective-weights",
        .title = "Clicks against watch time",
        .summary =
            "Shows the ten of 500 videos with the highest click chance times minutes watched after a click, the latter "
            "raised to a weight. It is a toy, in which both are known exactly and no video affects another.",
        .params = {real({"watch_weight", "Weight on watch time", "0 ranks by clicks, and 1 by expected minutes."}, 0,
                        {0, 1}),
                   real({"alignment", "Alignment",
                         "The correlation of a video's lure with its hold. Clickbait lowers it."},
                        -0.3, {-1, 1})},
        .charts = {lineChart({"tradeoff", "What each weight delivers", "Weight on watch time",
                              "Share of the most possible, %"},
                             {{"clicks", "Clicks"}, {"watch", "Watch time"}}),
                   chart(SeriesKind::Bars, {"kept", "Clicks against watch time", "", "Share of the most possible, %"},
                         {{"kept", "The page"}}, Axes::Linear, {"Clicks", "Watch time"})},
        .metrics = {{"clicks_kept", "Clicks, % of the most", "At the chosen weight.", "clicks", Mark::Level},
                    {"watch_kept", "Watch time, % of the most", "At the chosen weight.", "watch", Mark::Level},
                    {"watch_gain", "Watch time gained, %", "Over ranking by clicks alone."},
                    {"click_rate", "Click rate, %", "Of the ten videos shown."},
                    {"minutes", "Minutes an impression", "Counting no click as no minutes."}},
        .defaultRuns = 64,
        .cost =
            [](const Params&) {
                return Cost{.flops = 2e3 * weights * videos, .bytes = 5e4, .points = 2 * weights + 2};
            },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::objective_weights
