#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/record.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/sampling.h"

#include <cmath>

namespace vivalab::engine::demos::embedding_gradient {
namespace {

using namespace nn;

constexpr std::size_t width = 12;

std::vector<int> drawTokens(const Params& params, Random& random) {
    return random.indices(sizeOf(params, "tokens"), params.integer("vocabulary"));
}

/// The largest difference between the looked-up rows and one-hot vectors times the table.
double oneHotGap(const std::vector<int>& tokens, const Matrix& table, const Matrix& lookedUp) {
    Matrix oneHot(tokens.size(), table.rows(), 0);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        oneHot(i, tokens[i]) = 1;
    }
    Matrix difference;
    multiply(oneHot, table, difference);
    combine(1, difference, -1, lookedUp, difference);
    return peakMagnitude(difference);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    constexpr double deviation = 0.3;
    const std::size_t vocabulary = sizeOf(params, "vocabulary");
    const bool tied = params.flag("tied");
    Embedding embedding(vocabulary, width, random, deviation);
    Parameter& table = embedding.table();
    const Matrix separate = normalMatrix(random, vocabulary, width, deviation);
    const Matrix& outputTable = tied ? table.value : separate;
    const std::vector<int> tokens = drawTokens(params, random);

    const Matrix& hidden = embedding.forward(tokens);
    Matrix logits;
    multiply(hidden, outputTable, logits, Transpose::Right);
    Matrix atLogits;
    crossEntropy(logits, drawTokens(params, random), atLogits);
    Matrix part;
    multiply(atLogits, outputTable, part);
    embedding.backward(part);
    if (tied) {
        multiply(atLogits, hidden, part, Transpose::Left);
        combine(1, table.gradient, 1, part, table.gradient);
    }

    Matrix shown(width, vocabulary);
    Matrix touched(1, vocabulary, 0);
    forEachEntry(table.gradient, [&](std::size_t token, std::size_t feature) {
        const float value = table.gradient(token, feature);
        shown(feature, token) = value == 0 ? static_cast<float>(notANumber) : std::abs(value);
        touched(0, token) = value == 0 ? touched(0, token) : 1;
    });
    recordHeatMap(recorder, "gradient", shown);
    recorder.metric("touched_share", average(touched));
    recorder.metric("one_hot_gap", oneHotGap(tokens, table.value, hidden));
}

Cost cost(const Params& params) {
    const double vocabulary = params.integer("vocabulary");
    const double cells = vocabulary * (params.integer("tokens") + width);
    return {.flops = 400 * cells, .bytes = 1e5 + 32 * cells, .points = vocabulary * width};
}

} // namespace

Demo declare() {
    return {
        .id = "embedding-gradient",
        .title = "Which embeddings one batch trains",
        .summary = "One backward pass of a toy language model that looks up each random token and scores every "
                   "possible next one. Entries of the table with a gradient of exactly zero are left blank.",
        .params = {flag({"tied", "Tie the output layer", "Scores the next token with the embedding table itself."},
                        false),
                   integer({"vocabulary", "Vocabulary", "Rows in the table."}, 48, {2, 1024}, Range{8, 128}),
                   integer({"tokens", "Tokens in the batch", "Drawn uniformly."}, 12, {1, 512}, Range{1, 128})},
        .charts = {chart(
            SeriesKind::HeatMap,
            {"gradient", "The size of the embedding table's gradient (blank: zero)", "Token id", "Feature"},
            {{"gradient", "Gradient"}})},
        .metrics = {{"touched_share", "Share of tokens trained", "Those whose embedding gets any gradient."},
                    {"one_hot_gap", "Lookup against one-hot product", "The largest difference between the two."}},
        .defaultRuns = 16,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::embedding_gradient
