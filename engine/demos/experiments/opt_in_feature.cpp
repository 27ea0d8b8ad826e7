#include "engine/demos/experiments/estimates.h"

namespace vivalab::engine::demos::opt_in_feature {
namespace {

using namespace experiments;

constexpr int users = 20'000;
constexpr double effect = 4;

void run(const Params& params, Random& random, Recorder& recorder) {
    const double threshold = math::normalQuantile(1 - params.real("uptake") / 100);
    const double banner = params.real("banner");
    const Numbers keenness = math::drawNormals(random, users);
    const Numbers inclination = noisyCopy(random, keenness, params.real("selection"));
    Difference byChoice;
    Difference byOffer;
    Difference uptake;
    for (int user = 0; user < users; ++user) {
        const bool offered = user < users / 2;
        const bool takes = offered && inclination[user] > threshold;
        const double minutes = 40 + 10 * keenness[user] + (takes ? effect : 0) + (offered ? banner : 0);
        byChoice.add(takes, minutes, offered ? 1 : 0);
        byOffer.add(offered, minutes);
        uptake.add(offered, takes ? 1 : 0);
    }
    recorder.bars("estimates", std::array{byChoice.value(), byOffer.value(), byOffer.value() / uptake.value()});
    recorder.bars("truth", Numbers(3, effect));
    recorder.metric("by_choice", byChoice.value());
    recorder.metric("by_offer", byOffer.value());
    recorder.metric("wald", byOffer.value() / uptake.value());
}

} // namespace

Demo declare() {
    return {
        .id = "opt-in-feature",
        .title = "A feature that users choose",
        .summary = "Half of 20,000 toy users are offered a feature that adds 4 minutes a day. Unseen keenness raises "
                   "both their minutes and their chance of accepting.",
        .params = {real({"selection", "Self-selection", "The correlation of keenness with the urge to accept."}, 0.7,
                        {-1, 1}),
                   real({"uptake", "Uptake", "Of the offer, in per cent."}, 25, {2, 98}),
                   real({"banner", "The offer's own effect", "Minutes that it adds even for those who decline."}, 0,
                        {-2, 2})},
        .charts = {barChart({"estimates", "Three estimates from one test", "Comparison", "Extra minutes a day"},
                            {{"estimates", "Estimate"}, theory("truth", "True effect of use")},
                            {"Takers vs decliners", "Offered vs not", "That over uptake"})},
        .metrics = {{"by_choice", "Takers against decliners", "Among those offered.", "estimates", Mark::First},
                    {"by_offer", "Intention to treat", "Everyone offered, against the rest."},
                    {"wald", "Wald estimate", "The intention-to-treat effect over the uptake.", "estimates",
                     Mark::Last}},
        .defaultRuns = 64,
        .cost = [](const Params&) { return Cost{flopsPerDraw * users, 24 * users, 6}; },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::opt_in_feature
