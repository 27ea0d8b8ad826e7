#include "engine/demos/probability/sampling.h"
#include "engine/math/sample_tests.h"

namespace vivalab::engine::demos::hidden_cause {
namespace {

using namespace probability;

constexpr int users = 400;

void run(const Params& params, Random& random, Recorder& recorder) {
    const double confounding = params.flag("randomize") ? 0 : params.real("confounding");
    const double effect = params.real("effect");
    const Numbers enthusiasm = math::drawNormals(random, users);
    const Numbers usage = noisyCopy(random, enthusiasm, confounding);
    Numbers spending = math::drawNormals(random, users);
    for (int user = 0; user < users; ++user) {
        spending[user] = effect * usage[user] + enthusiasm[user] + 0.5 * spending[user];
    }
    recorder.scatter("users", usage, spending);
    recordBestLine(recorder, "line", usage, spending);
    recorder.metric("correlation", math::correlation(usage, spending));
}

Cost cost(const Params& /*params*/) {
    return {.flops = 3 * flopsPerDraw * users, .bytes = 32.0 * users, .points = users + 2};
}

} // namespace

Demo declare() {
    return {
        .id = "hidden-cause",
        .title = "Correlation from a hidden cause",
        .summary = "A toy of 400 users whose unseen enthusiasm drives both their use of a feature and their spending. "
                   "The feature itself may or may not affect spending.",
        .params = {flag({"randomize", "Randomize", "Assigns each user's amount of use by lottery."}, false),
                   real({"effect", "True effect", "The spending caused by one more unit of use."}, 0, {-10, 10},
                        Range{-1.5, 1.5}),
                   real({"confounding", "Confounding",
                         "The correlation of use with enthusiasm, when users choose for themselves."},
                        0.9, {-1, 1}, Range{0, 1})},
        .charts = {chart(
            SeriesKind::Scatter,
            {"users", "Spending against use", "Use of the feature, about its mean", "Spending, about its mean"},
            {{"users", "Users"}, drawn(ScatterStyle::Path, "line", "Best line")})},
        .metrics = {{"correlation", "Correlation", "Between use and spending."}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::hidden_cause
