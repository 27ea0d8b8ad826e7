#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/math/distributions.h"

namespace vivalab::engine::demos::judge_bias {
namespace {

constexpr int sideSteps = 4;
constexpr double gapStep = 0.75;

struct WinRates {
    double shownFirst = 0;
    double bothOrders = 0;
    double fair = 0;
};

/// The judge prefers A when the quality gap, its biases and its own noise add up to more than zero.
WinRates judge(const Params& params, double meanGap, Random& random) {
    const int prompts = params.integer("prompts");
    const double position = params.real("position_bias");
    const double length = params.real("length_bias");
    const std::vector<double> noise = math::drawNormals(random, 3 * prompts);
    WinRates wins;
    for (int prompt = 0; prompt < prompts; ++prompt) {
        const double gap = meanGap + noise[3 * prompt];
        const double error = noise[3 * prompt + 1];
        const double whenFirst = gap + length + position + error > 0 ? 1 : 0;
        const double whenSecond = gap + length - position + noise[3 * prompt + 2] > 0 ? 1 : 0;
        wins.shownFirst += whenFirst / prompts;
        wins.bothOrders += (whenFirst + whenSecond) / (2 * prompts); // A split verdict is half a win.
        wins.fair += gap + error > 0 ? 1.0 / prompts : 0;
    }
    return wins;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    for (int step = -sideSteps; step <= sideSteps; ++step) {
        const double gap = step * gapStep;
        const WinRates wins = judge(params, gap, random);
        recorder.point("shown_first", gap, wins.shownFirst);
        recorder.point("both_orders", gap, wins.bothOrders);
        recorder.point("fair", gap, wins.fair);
        if (step == 0) {
            recorder.metric("wins_shown_first", wins.shownFirst);
            recorder.metric("wins_both_orders", wins.bothOrders);
        }
    }
}

Cost cost(const Params& params) {
    const double prompts = params.integer("prompts");
    return {.flops = 5000 * prompts, .bytes = 12 * prompts, .points = 3 * (2 * sideSteps + 1)};
}

std::vector<ParamSpec> parameters() {
    return {
        real({"position_bias", "Position bias", "The judge's bonus for the answer that it reads first."}, 0.75,
             {-3, 3}),
        real({"length_bias", "Length bias", "Its bonus for the longer answer, which is always A's."}, 0, {-3, 3}),
        integer({"prompts", "Prompts", "Comparisons behind each win rate."}, 2000, {1, 100'000}, Range{20, 10'000}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "judge-bias",
        .title = "A biased judge of two models",
        .summary = "A toy judge compares answers from models A and B. It sees their difference in quality, plus noise "
                   "and the biases that you set, all in units of its noise. It shows what a bias does to a win rate, "
                   "not how biased any real judge is.",
        .params = parameters(),
        .charts = {lineChart(
            {"wins", "The win rate that the judge reports", "A's true lead in quality, in units of the judge's noise",
             "A's win rate"},
            {{"shown_first", "A always first"}, {"both_orders", "Both orders"}, {"fair", "Unbiased judge"}})},
        .metrics = {{"wins_shown_first", "Win rate when first", "For A, when the models are equally good.",
                     "shown_first", Mark::Level},
                    {"wins_both_orders", "Win rate over both orders", "For A, when the models are equally good.",
                     "both_orders", Mark::Level}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::judge_bias
