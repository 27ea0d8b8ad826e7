#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/math/linear_algebra.h"

namespace vivalab::engine::demos::truncated_svd {
namespace {

using math::Table;
using math::Vector;

/// Takes from each column its part along a unit direction.
void remove(const Vector& direction, Table& residual) {
    residual -= math::product(direction, math::crossProduct(direction, residual));
}

Vector longestColumn(const Table& residual) {
    Eigen::Index best = 0;
    residual.colwise().squaredNorm().maxCoeff(&best);
    return residual.col(best).normalized();
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const int size = params.integer("size");
    Table scaled = math::randomOrthonormal(random, size, size);
    for (int column = 0; column < size; ++column) {
        scaled.col(column) *= std::pow(column + 1, -params.real("decay"));
    }
    const Table matrix = math::rowProducts(scaled, math::randomOrthonormal(random, size, size));
    const Table singularVectors = math::singularValues(matrix).left;
    const double total = matrix.squaredNorm();

    Table afterSvd = matrix;
    Table afterColumns = matrix;
    for (int rank = 1; rank < size; ++rank) {
        remove(singularVectors.col(rank - 1), afterSvd);
        remove(longestColumn(afterColumns), afterColumns);
        recorder.point("svd", rank, afterSvd.squaredNorm() / total);
        recorder.point("columns", rank, afterColumns.squaredNorm() / total);
        recorder.point("tail", rank, scaled.rightCols(size - rank).squaredNorm() / total);
        if (rank == params.integer("rank")) {
            recorder.metric("svd_error", afterSvd.squaredNorm() / total);
            recorder.metric("rival_ratio", ratio(afterColumns.squaredNorm(), afterSvd.squaredNorm()));
        }
    }
}

Cost cost(const Params& params) {
    const double size = params.integer("size");
    if (params.integer("rank") >= size) {
        throw InvalidRequest("rank must be less than size");
    }
    return {.flops = 3000 * size * size * size, .bytes = 100 * size * size, .points = 3 * size};
}

} // namespace

Demo declare() {
    return {
        .id = "truncated-svd",
        .title = "The best low-rank approximation",
        .summary = "Builds a random square matrix with chosen singular values, and approximates it at each rank in two "
                   "ways: by its SVD, and by projecting onto some of its own columns, picked greedily.",
        .params = {integer({"rank", "Rank kept", "Where the errors are read."}, 5, {1, 127}, Range{1, 31}),
                   real({"decay", "Decay", "Singular value number i is i to the minus this power. At 0 all are equal."},
                        1, {0, 3}, Range{0, 2}),
                   integer({"size", "Size", "Rows, and columns."}, 32, {2, 128}, Range{8, 64})},
        .charts = {lineChart({"errors", "What a low rank leaves out", "Rank", "Share of the squared entries"},
                             {{"svd", "Truncated SVD"},
                              {"columns", "Greedy columns"},
                              theory("tail", "Dropped singular values, squared")},
                             Axes::LogX)},
        .metrics = {{"svd_error", "The SVD's error",
                     "Its squared error at the rank kept, over the matrix's sum of squares.", "svd", Mark::Level},
                    {"rival_ratio", "Greedy columns' error over the SVD's", "At the rank kept."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::truncated_svd
