#include "engine/demos/histogram.h"
#include "engine/demos/picture.h"
#include "engine/demos/probability/sampling.h"
#include "engine/demos/ranking.h"
#include "engine/math/linear_algebra.h"

#include <array>
#include <numeric>

namespace vivalab::engine::demos::vector_similarity {
namespace {

using namespace probability;

constexpr int items = 300;
constexpr int picks = 10;

math::Vector drawVector(const Params& params, Random& random) {
    const math::Vector direction =
        math::normalVector(random, params.integer("dimensions")).array() + params.real("offset");
    const double length = std::exp(params.real("length_spread") * random.normal());
    return direction * ((params.flag("normalize") ? 1 : length) / direction.norm());
}

/// 1 for the items with the highest scores, and 0 for the rest.
Numbers topOf(const Numbers& scores) {
    Numbers picked(items);
    for (const int item : topRanked(scores, picks)) {
        picked[item] = 1;
    }
    return picked;
}

double meanOver(const Numbers& picked, const Numbers& values) {
    return std::inner_product(picked.begin(), picked.end(), values.begin(), 0.0) / picks;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const math::Vector query = drawVector(params, random) * (params.flag("reverse_query") ? -1.0 : 1.0);
    Numbers dots(items);
    Numbers cosines(items);
    Numbers nearness(items);
    Numbers lengths(items);
    std::vector<std::array<double, 2>> places(items);
    for (int index = 0; index < items; ++index) {
        const math::Vector item = drawVector(params, random);
        lengths[index] = item.norm();
        dots[index] = query.dot(item);
        cosines[index] = dots[index] / (query.norm() * lengths[index]);
        nearness[index] = -(query - item).norm();
        places[index] = {item[0], item[1]};
    }
    const Numbers byCosine = topOf(cosines);
    const Numbers byDot = topOf(dots);
    const Numbers byDistance = topOf(nearness);

    Picture cloud;
    Picture picked;
    for (int index = 0; index < items; ++index) {
        const bool several = byCosine[index] + byDot[index] + byDistance[index] > 1;
        const auto only = static_cast<int>(byCosine[index] + 2 * byDot[index] + 3 * byDistance[index]);
        (only == 0 ? cloud : picked).add(places[index][0], places[index][1], several ? 4 : only);
    }
    cloud.record(recorder, "items");
    picked.record(recorder, "picked");
    recorder.scatter("query", std::array{0.0, query[0]}, std::array{0.0, query[1]});
    const double typical = mean(lengths);
    recorder.bars("lengths", std::array{meanOver(byCosine, lengths) / typical, meanOver(byDistance, lengths) / typical,
                                        meanOver(byDot, lengths) / typical});
    recorder.bars("agreement", std::array{meanOver(byDot, byCosine), meanOver(byDistance, byCosine)});
    recordHistogram(recorder, "cosines", cosines, {{-1, 1}, 80});
    recorder.metric("dot_agreement", meanOver(byDot, byCosine));
    recorder.metric("distance_agreement", meanOver(byDistance, byCosine));
    recorder.metric("dot_length", meanOver(byDot, lengths) / typical);
    recorder.metric("cosine_size",
                    std::sqrt(std::inner_product(cosines.begin(), cosines.end(), cosines.begin(), 0.0) / items));
}

Cost cost(const Params& params) {
    const double dimensions = params.integer("dimensions");
    return {.flops = items * (300 * dimensions + 30 * flopsPerDraw),
            .bytes = 40 * dimensions + 100 * items,
            .points = items + 87};
}

} // namespace

Demo declare() {
    return {
        .id = "vector-similarity",
        .title = "Dot product, cosine and distance",
        .summary = "Finds a query's ten best matches among 300 random vectors, by three measures. The vectors have "
                   "random directions and log-normal lengths, and stand in for embeddings.",
        .params = {integer({"dimensions", "Dimensions", "The picture shows the first two."}, 2, {2, 8192},
                           Range{2, 1024}),
                   real({"length_spread", "Spread of lengths", "The deviation of a length's logarithm."}, 0.5, {0, 3},
                        Range{0, 1}),
                   flag({"normalize", "Normalize", "Scales every vector to length 1."}, false),
                   real({"offset", "Common offset",
                         "Added to each unit-variance coordinate, so that all vectors lean one way."},
                        0, {0, 10}, Range{0, 2}),
                   flag({"reverse_query", "Reverse the query", "With an offset, it then points away from the items."},
                        false)},
        .charts = {withEqualScales(chart(SeriesKind::Scatter,
                                         {"picks", "Each measure's top ten", "Coordinate 1", "Coordinate 2"},
                                         {{"items", "Items"},
                                          drawn(ScatterStyle::Centres, "picked", "Top ten"),
                                          drawn(ScatterStyle::Path, "query", "Query")},
                                         Axes::Linear, {"None", "Cosine", "Dot", "Distance", "Several"})),
                   chart(SeriesKind::Bars,
                         {"lengths", "How long the picked vectors are", "Measure", "Length, over the average item's"},
                         {{"lengths", "Top ten"}}, Axes::Linear, {"Cosine", "Distance", "Dot product"}),
                   chart(SeriesKind::Histogram, {"cosines", "Cosines with the query", "Cosine", "Density"},
                         {{"cosines", "Items"}}),
                   chart(SeriesKind::Bars,
                         {"agreement", "Do they pick what cosine picks?", "Measure", "Share of cosine's top ten"},
                         {{"agreement", "Also picked"}}, Axes::Linear, {"Dot product", "Euclidean distance"})},
        .metrics = {{"dot_agreement", "Dot product's agreement",
                     "The share of cosine's top ten that the dot product also picks.", "agreement", Mark::First},
                    {"distance_agreement", "Distance's agreement",
                     "The share of cosine's top ten that Euclidean distance also picks.", "agreement", Mark::Last},
                    {"dot_length", "Length of the dot product's picks", "As a multiple of the average item's.",
                     "lengths", Mark::Last},
                    {"cosine_size", "Typical cosine", "The root mean square of the items' cosines with the query.",
                     "cosines", Mark::Position}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::vector_similarity
