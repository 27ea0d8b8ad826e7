#include "engine/core/recorder.h"
#include "engine/demos/conversions.h"
#include "engine/demos/declare.h"
#include "engine/math/linear_algebra.h"
#include "engine/nn/layers.h"
#include "engine/nn/sampling.h"

#include <cmath>

namespace vivalab::engine::demos::head_split {
namespace {

using namespace nn;

/// Singular values this far below the largest are float32 rounding.
constexpr double roundingLevel = 1e-6;

/// Where the heads do not divide the width, the first few take one feature more.
std::size_t headWidth(const Params& params, std::size_t head) {
    const std::size_t width = sizeOf(params, "width");
    const std::size_t heads = sizeOf(params, "heads");
    return params.flag("split") ? width / heads + (head < width % heads ? 1 : 0) : width;
}

math::Table scoresOf(const Matrix& queries, const Matrix& keys) {
    Matrix scores;
    multiply(queries, keys, scores, Transpose::Right);
    return asTable(scores);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const std::size_t width = sizeOf(params, "width");
    double parameters = 0;
    for (std::size_t head = 0; head < sizeOf(params, "heads"); ++head) {
        // A head has three projections of one shape, and its own rows of the output matrix.
        Linear projection(width, headWidth(params, head));
        Linear output(headWidth(params, head), width);
        parameters += 3 * countParameters(projection) + countParameters(output);
    }
    recorder.metric("parameters", parameters);

    Linear query(width, headWidth(params, 0));
    Linear key(width, headWidth(params, 0));
    query.drawWeights(random);
    key.drawWeights(random);
    const Matrix x = normalMatrix(random, sizeOf(params, "tokens"), width);
    const math::Vector values = math::singularValues(scoresOf(query.forward(x), key.forward(x))).values;
    int rank = 0;
    for (Eigen::Index i = 0; i < values.size(); ++i) {
        recorder.point("spectrum", static_cast<double>(i + 1), values(i) / values(0));
        rank += values(i) > roundingLevel * values(0) ? 1 : 0;
    }
    recorder.metric("rank", rank);
}

Cost cost(const Params& params) {
    const double tokens = params.integer("tokens");
    const auto weights = static_cast<double>(sizeOf(params, "width") * sizeOf(params, "heads") * headWidth(params, 0));
    return {.flops = weights * (80 + 4 * tokens) + 1000 * std::pow(tokens, 3),
            .bytes = 32 * weights + 1e6,
            .points = tokens};
}

} // namespace

Demo declare() {
    return {
        .id = "head-split",
        .title = "What splitting into heads costs",
        .summary = "Builds an attention layer's four matrices, counts their entries, and takes the singular values "
                   "of one untrained head's scores on random tokens, before any mask or softmax.",
        .params = {integer({"heads", "Heads",
                            "Libraries need them to divide the width. Here any remainder goes to the first heads."},
                           8, {1, 32}, Range{1, 16}),
                   flag({"split", "Split the width", "Off, every head is as wide as the whole model."}, true),
                   integer({"width", "Model width", "Features in each token."}, 64, {32, 256}),
                   integer({"tokens", "Tokens", "The score matrix has this many rows and columns."}, 32, {2, 64})},
        .charts = {lineChart({"spectrum", "Singular values of one head's score matrix", "Singular value, largest first",
                              "Share of the largest"},
                             {{"spectrum", "Singular values"}})},
        .metrics = {{"rank", "Rank of the scores", "Singular values above rounding level.", "spectrum", Mark::Position},
                    {"parameters", "Parameters", "In the query, key, value and output matrices."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::head_split
