#include "engine/demos/ranking.h"
#include "engine/demos/trials.h"

#include <array>

namespace vivalab::engine::demos::ranking_funnel {
namespace {

constexpr int items = 5000;
constexpr int requests = 5;
constexpr int shown = 10;

void run(const Params& params, Random& random, Recorder& recorder) {
    const std::vector<int> sizes{10, 20, 50, 100, 200, 500, 1000, 2000, items, params.integer("shortlist")};
    Numbers ceiling(sizes.size());
    Numbers recall(sizes.size());
    for (int request = 0; request < requests; ++request) {
        const Numbers worth = math::drawNormals(random, items);
        const Ranking best = topRanked(worth, shown);
        const Ranking retrieved = topRanked(noisyCopy(random, worth, params.real("retrieval_skill")), items);
        const Numbers scores = noisyCopy(random, worth, params.real("ranker_skill"));
        for (std::size_t index = 0; index < sizes.size(); ++index) {
            const auto shortlist = std::span(retrieved).first(sizes[index]);
            ceiling[index] += recallOf(shortlist, best) / requests;
            recall[index] += recallOf(reranked(shortlist, scores, shown), best) / requests;
        }
    }
    const auto latency = [&](int size) { return params.real("retrieval_ms") + params.real("ms_per_item") * size; };
    for (std::size_t index = 0; index + 1 < sizes.size(); ++index) {
        recorder.point("final", sizes[index], recall[index]);
        recorder.point("ceiling", sizes[index], ceiling[index]);
        recorder.point("bought", latency(sizes[index]), recall[index]);
    }
    const double share = ratio(recall.back(), recall[sizes.size() - 2]);
    recorder.bars("outcome", std::array{std::isnan(share) ? 0 : 100 * share, latency(sizes.back())});
    recorder.metric("recall", recall.back());
    recorder.metric("shortlist_recall", ceiling.back());
    recorder.metric("share_of_full", share);
    recorder.metric("latency_ms", latency(sizes.back()));
}

} // namespace

Demo declare() {
    return {
        .id = "ranking-funnel",
        .title = "Shortlist size, recall and latency",
        .summary = "Retrieval shortlists some of 5,000 items, and a ranker picks ten. Recall is the share of the true "
                   "best ten. It is a toy: both score true worth plus independent noise, and latency is assumed linear "
                   "in the shortlist.",
        .params = {integer({"shortlist", "Shortlist", "How many items the ranker scores."}, 500, {shown, items}),
                   real({"retrieval_skill", "Retrieval's skill", "Its scores' correlation with true worth."}, 0.75,
                        {0, 1}),
                   real({"ranker_skill", "Ranker's skill", "The same for the ranker."}, 0.97, {0, 1}),
                   real({"retrieval_ms", "Retrieval, ms", "The fixed time of a request."}, 10, {1, 100}),
                   logReal({"ms_per_item", "Ranking, ms an item", "The time to score one candidate."}, 0.1, {0.001, 10},
                           {0.01, 1})},
        .charts = {lineChart({"shortlist", "The shortlist is a ceiling", "Items shortlisted", "Recall of the best ten"},
                             {{"final", "Final ten"}, {"ceiling", "Whole shortlist"}}, Axes::LogX),
                   lineChart({"latency", "What a longer shortlist buys", "Latency, ms", "Recall of the best ten"},
                             {{"bought", "Final ten"}}),
                   chart(SeriesKind::Bars, {"outcome", "Recall against latency", "", "Per cent, or ms"},
                         {{"outcome", "The shortlist"}}, Axes::Linear, {"Recall kept, %", "Latency, ms"})},
        .metrics = {{"recall", "Final recall", "At the chosen shortlist.", "final", Mark::Level},
                    {"shortlist_recall", "Recall of the shortlist", "The most that any ranker could reach."},
                    {"share_of_full", "Share of full recall", "Final recall over that of ranking all 5,000 items."},
                    {"latency_ms", "Latency, ms", "At the chosen shortlist.", "bought", Mark::Position}},
        .defaultRuns = 24,
        .cost = [](const Params&) { return Cost{.flops = 8e3 * requests * items, .bytes = 3e5, .points = 29}; },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::ranking_funnel
