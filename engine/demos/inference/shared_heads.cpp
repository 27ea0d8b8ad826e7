#include "engine/core/recorder.h"
#include "engine/demos/agreement.h"
#include "engine/demos/declare.h"
#include "engine/demos/inference/next_token.h"
#include "engine/demos/picture.h"
#include "engine/nn/attention.h"
#include "engine/nn/sampling.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::shared_heads {
namespace {

using namespace nn;

constexpr std::size_t heads = 8;
constexpr std::size_t headWidth = 16;
constexpr std::size_t tokens = 24;
constexpr float queryDeviation = 2;

const Choices<std::size_t> headCounts{{"1", 1}, {"2", 2}, {"4", 4}, {"8", 8}};

/// Heads side by side, any two of which have this correlation.
Matrix drawHeads(std::size_t rows, double correlation, Random& random) {
    const Matrix common = normalMatrix(random, rows, headWidth, std::sqrt(correlation));
    Matrix x = normalMatrix(random, rows, heads * headWidth, std::sqrt(1 - correlation));
    forEachEntry(x, [&](std::size_t row, std::size_t column) { x(row, column) += common(row, column % headWidth); });
    return x;
}

/// Averages neighbouring heads. Projections are linear, so this is what averaging their weights would give.
Matrix pooled(const Matrix& x, std::size_t groups) {
    const std::size_t members = heads / groups;
    Matrix out(x.rows(), groups * headWidth, 0);
    forEachEntry(x, [&](std::size_t row, std::size_t column) {
        const std::size_t group = column / headWidth / members;
        out(row, group * headWidth + column % headWidth) += x(row, column) / static_cast<float>(members);
    });
    return out;
}

void recordPatterns(const Matrix& query, const Matrix& keys, Recorder& recorder) {
    std::vector<double> patterns;
    Matrix weights;
    for (std::size_t head = 0; head < heads; ++head) {
        attentionWeights(query, keys, {.width = headWidth}, head, weights);
        patterns.insert(patterns.end(), weights.values().begin(), weights.values().end());
    }
    const auto of = [&](std::size_t head) { return std::span(patterns).subspan(head * tokens, tokens); };
    double difference = 0;
    for (std::size_t head = 0; head < heads; head += 2) {
        difference += inference::totalVariation(of(head), of(head + 1));
    }
    recorder.heatMap("patterns", heads, tokens, patterns);
    recorder.metric("pattern_difference", 2 * difference / heads);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Matrix query = drawHeads(1, params.real("query_similarity"), random);
    scale(queryDeviation, query, query);
    const Matrix keys = drawHeads(tokens, params.real("similarity"), random);
    const Matrix values = drawHeads(tokens, params.real("similarity"), random);
    const std::size_t groups = chosen(params, "kv_heads", headCounts);
    const Matrix sharedKeys = pooled(keys, groups);

    Matrix separate;
    Matrix shared;
    attend(query, keys, values, {.width = headWidth}, separate);
    attend(query, sharedKeys, pooled(values, groups), {.width = headWidth}, shared);
    Picture pairs;
    forEachEntry(shared, [&](std::size_t, std::size_t column) { pairs.add(separate(0, column), shared(0, column)); });
    pairs.record(recorder, "outputs");
    const double reach = peakMagnitude(separate);
    recorder.scatter("equal", std::array{-reach, reach}, std::array{-reach, reach});
    recorder.metric("output_change", relativeError(shared, separate));
    recordPatterns(query, sharedKeys, recorder);
}

Cost cost(const Params& /*params*/) {
    return {.flops = 2e6, .bytes = 1e5, .points = heads * (tokens + headWidth) + 2};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"kv_heads", "Key-value heads", "What the eight are averaged down to."}, "2", headCounts),
        real({"similarity", "Similarity of keys and values", "The correlation between heads, before averaging."}, 0.5,
             {0, 1}),
        real({"query_similarity", "Similarity of queries", "The correlation between the query heads."}, 0, {0, 1}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "shared-heads",
        .title = "Sharing keys and values between heads",
        .summary = "One new token attends to 24 cached ones with eight query heads, before and after their keys and "
                   "values are averaged in groups. A toy: the vectors are random, and nothing is retrained.",
        .params = parameters(),
        .charts = {chart(SeriesKind::HeatMap,
                         {"patterns", "Where each head looks, with shared keys", "Cached token", "Query head"},
                         {{"patterns", "Attention weight"}}),
                   chart(SeriesKind::Scatter,
                         {"outputs", "Attention's outputs before and after", "With eight key-value heads",
                          "After averaging them in groups"},
                         {{"outputs", "Outputs"}, theory("equal", "Unchanged", ScatterStyle::Path)})},
        .metrics = {{"pattern_difference", "Difference between heads",
                     "Total variation between the weights of neighbouring heads: 0 if they agree, 1 if they never "
                     "overlap."},
                    {"output_change", "Change in the output", "Its RMS, over that of the original output."}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::shared_heads
