#include "engine/demos/picture.h"
#include "engine/demos/ranking.h"
#include "engine/demos/trials.h"
#include "engine/math/sample_tests.h"

namespace vivalab::engine::demos::similarity_overlap {
namespace {

constexpr int items = 300;
constexpr int neighbours = 10;
constexpr int mostRaters = 300;

void run(const Params& params, Random& random, Recorder& recorder) {
    Numbers truth(items);
    Numbers overlaps(items);
    Numbers scores(items);
    for (int item = 0; item < items; ++item) {
        truth[item] = random.uniform(-0.2, 0.7);
        overlaps[item] =
            std::round(std::exp(random.uniform(std::log(params.integer("fewest_raters")), std::log(mostRaters))));
        const Numbers ratings = math::drawNormals(random, static_cast<int>(overlaps[item]));
        const double measured = math::correlation(ratings, noisyCopy(random, ratings, truth[item]));
        scores[item] = measured * overlaps[item] / (overlaps[item] + params.real("shrinkage"));
    }
    const Ranking nearest = topRanked(scores, neighbours);
    Picture cloud;
    for (int item = 0; item < items; ++item) {
        cloud.add(overlaps[item], scores[item], static_cast<int>(std::ranges::count(nearest, item)));
    }
    cloud.record(recorder, "items");
    const auto ofNearest = [&](const Numbers& values) {
        Numbers picked(neighbours);
        std::ranges::transform(nearest, picked.begin(), [&](int item) { return values[item]; });
        return picked;
    };
    recorder.metric("overlap", percentile(ofNearest(overlaps), 50));
    recorder.metric("score", mean(ofNearest(scores)));
    recorder.metric("true_similarity", mean(ofNearest(truth)));
}

} // namespace

Demo declare() {
    return {
        .id = "similarity-overlap",
        .title = "Neighbours from tiny overlaps",
        .summary = "Finds an item's ten nearest neighbours among 300, by the correlation of ratings from people who "
                   "rated both. It is a toy: ratings are Gaussian, and true similarity, from -0.2 to 0.7, is unrelated "
                   "to the overlap.",
        .params = {real({"shrinkage", "Shrinkage", "A similarity from n raters is multiplied by n / (n + this)."}, 0,
                        {0, 5000}, Range{0, 200}),
                   integer({"fewest_raters", "Smallest overlap", "Overlaps run from this to 300, on a log scale."}, 3,
                           {3, mostRaters})},
        .charts = {chart(SeriesKind::Scatter,
                         {"items", "Who looks most similar", "People who rated both", "Similarity score"},
                         {{"items", "Items"}}, Axes::LogX, {"Other items", "Ten nearest"})},
        .metrics = {{"overlap", "Neighbours' overlap", "The median number of shared raters among the ten."},
                    {"score", "Neighbours' score", "Their mean measured similarity, after any shrinkage."},
                    {"true_similarity", "Neighbours' true similarity", "Their mean. The best possible is about 0.68."}},
        .defaultRuns = 48,
        .cost = [](const Params&) { return Cost{.flops = 500.0 * items * mostRaters, .bytes = 5e4, .points = items}; },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::similarity_overlap
