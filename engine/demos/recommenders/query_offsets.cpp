#include "engine/demos/trials.h"
#include "engine/ml/logistic_regression.h"
#include "engine/ml/metrics.h"

#include <array>

namespace vivalab::engine::demos::query_offsets {
namespace {

constexpr int queries = 200;
constexpr int documents = 4;
constexpr int pairs = queries * documents * (documents - 1) / 2;

struct Examples {
    math::Table features;
    math::Vector labels;
};

/// The features are the match, the document's popularity, and a clue to the query's offset.
Examples drawDocuments(const Params& params, Random& random) {
    const Numbers levels = math::drawNormals(random, queries);
    const Numbers clues = noisyCopy(random, levels, params.real("query_feature"));
    Examples drawn{math::normalTable(random, queries * documents, 3),
                   math::normalVector(random, queries * documents, 0.5)};
    for (int row = 0; row < queries * documents; ++row) {
        drawn.features(row, 1) += levels[row / documents];
        drawn.features(row, 2) = clues[row / documents];
        drawn.labels[row] += drawn.features(row, 0) + params.real("offset") * levels[row / documents];
    }
    return drawn;
}

/// For each pair within a query, one document less the other.
Examples differences(const Examples& all) {
    Examples gaps{math::Table(pairs, 3), math::Vector(pairs)};
    for (int first = 0, pair = 0; first < queries * documents; ++first) {
        for (int second = first + 1; second % documents != 0; ++second, ++pair) {
            gaps.features.row(pair) = all.features.row(first) - all.features.row(second);
            gaps.labels[pair] = all.labels[first] - all.labels[second];
        }
    }
    return gaps;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Examples training = drawDocuments(params, random);
    const Examples gaps = differences(training);
    const Examples test = differences(drawDocuments(params, random));
    const auto percentWrong = [&](const ml::LinearModel& model) {
        const math::Vector agreement = math::product(test.features, model.weights).cwiseProduct(test.labels);
        return 100.0 * static_cast<double>((agreement.array() <= 0).count()) / pairs;
    };
    const double pointwise = percentWrong(ml::fitLeastSquares(training.features, training.labels));
    const double pairwise = percentWrong(ml::fitLogistic(gaps.features, ml::classify(gaps.labels, 0), {.penalty = 1}));
    recorder.bars("wrong", std::array{pointwise, pairwise});
    recorder.metric("pointwise_wrong", pointwise);
    recorder.metric("pairwise_wrong", pairwise);
}

} // namespace

Demo declare() {
    return {
        .id = "query-offsets",
        .title = "Pointwise against pairwise ranking",
        .summary =
            "Fits a linear ranker by squared error and by a pairwise logistic loss. It is a toy: some queries have "
            "higher labels and more popular documents throughout, though popularity says nothing within a query.",
        .params = {real({"offset", "Query offsets", "The standard deviation of a query's shift in labels."}, 2, {0, 5}),
                   real({"query_feature", "Query feature", "The correlation of a third feature with that shift."}, 0,
                        {0, 1})},
        .charts = {chart(SeriesKind::Bars, {"wrong", "Mistakes on new queries", "", "Pairs in the wrong order, %"},
                         {{"wrong", "Pairs in the wrong order"}}, Axes::Linear, {"Pointwise", "Pairwise"})},
        .metrics = {{"pointwise_wrong", "Pointwise, % wrong", "Of the pairs within new queries."},
                    {"pairwise_wrong", "Pairwise, % wrong", "The same. Noise in the labels alone causes 14.8%."}},
        .defaultRuns = 24,
        .cost = [](const Params&) { return Cost{.flops = 5e4 * pairs, .bytes = 5e5, .points = 2}; },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::query_offsets
