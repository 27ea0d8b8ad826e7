#include "engine/core/statistics.h"
#include "engine/demos/classical/plane.h"
#include "engine/demos/record.h"
#include "engine/ml/metrics.h"
#include "engine/ml/splits.h"
#include "engine/ml/svm.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::svm_margin {
namespace {

using namespace classical;
using math::Table;

constexpr int examples = 80;

ml::SupportVectorMachine fit(const ml::LabelledPoints& points, double c) {
    return {points.features, points.labels, {.kernel = ml::SvmKernel::Linear, .c = c, .tolerance = 1e-5}};
}

/// If the deletion would leave nothing, everything stays.
ml::LabelledPoints survivors(const ml::LabelledPoints& points, const std::vector<int>& support,
                             const std::string& deletion) {
    std::vector<int> rows;
    for (int row = 0; row < examples; ++row) {
        if (deletion != (std::ranges::binary_search(support, row) ? "support-vectors" : "the-rest")) {
            rows.push_back(row);
        }
    }
    return rows.empty() ? points : ml::takeRows(points, rows);
}

/// The scores are linear, so those at three places give the line on which they are zero.
void recordFirstBoundary(Recorder& recorder, const ml::SupportVectorMachine& machine, const Grid& frame) {
    const math::Vector scores = machine.scores(Table{{0, 0}, {1, 0}, {0, 1}});
    const double slopeX = scores(1) - scores(0);
    const double slopeY = scores(2) - scores(0);
    Picture line;
    for (const double y : {frame.y.min, frame.y.max}) {
        if (slopeX != 0) {
            line.add(-(scores(0) + slopeY * y) / slopeX, y);
        }
    }
    line.record(recorder, "first");
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const double half = params.real("separation") / 2;
    const ml::LabelledPoints all =
        ml::blobs(random, examples, Table{{-0.8 * half, -0.6 * half}, {0.8 * half, 0.6 * half}});
    const ml::SupportVectorMachine original = fit(all, params.real("c"));
    const ml::LabelledPoints kept = survivors(all, original.supportRows(), params.choice("delete"));
    const ml::SupportVectorMachine refitted = fit(kept, params.real("c"));
    const std::vector<int>& support = refitted.supportRows();
    recorder.metric("margin", ratio(2, refitted.weightNorm()));
    recorder.metric("support_vectors", static_cast<double>(support.size()));
    recorder.metric("score_change",
                    std::sqrt(ml::meanSquaredError(original.scores(all.features), refitted.scores(all.features))));
    if (recorder.isShown()) {
        const Grid frame = frameAround(all.features);
        const math::Vector scores = refitted.scores(cellsOf(frame));
        recordBoundary(recorder, kept, frame, ml::classify(scores, 0));
        contoursOf(frame, scores, std::array{-1.0, 0.0, 1.0}).record(recorder, "edges");
        recordFirstBoundary(recorder, original, frame);
        recordPoints(recorder, "support", ml::takeRows(kept.features, support), ml::takeRows(kept.labels, support));
    }
}

Cost cost(const Params& params) {
    return {.flops = 1e8 + 2e7 * params.real("c"),
            .bytes = 2e7,
            .points = 2 * examples + gridCells + mostContourPoints + 2};
}

} // namespace

Demo declare() {
    return {
        .id = "svm-margin",
        .title = "The margin and its support vectors",
        .summary = "Fits a linear soft-margin SVM to 80 points, then deletes some of them if asked, and fits it again.",
        .params = {logReal({"c", "C", "The price of each unit by which a point falls short of its margin."}, 1,
                           {1e-3, 100}, {1e-3, 100}),
                   real({"separation", "Separation", "Between the classes' centres, in deviations."}, 4, {1, 50},
                        Range{1, 10}),
                   choice({"delete", "Delete", "Which training points go before the second fit."}, "nothing",
                          std::vector<std::string>{"nothing", "the-rest", "support-vectors"})},
        .charts = {boundaryChart("The widest street between the classes",
                                 {drawn(ScatterStyle::Outline, "edges", "Margin"),
                                  theory("first", "First fit", ScatterStyle::Path),
                                  drawn(ScatterStyle::Centres, "support", "Support")})},
        .metrics = {{"margin", "Margin width", "From one edge to the other: 2 / |w|."},
                    {"support_vectors", "Support vectors", "The points on the margin's edge, or on its wrong side."},
                    {"score_change", "Change in the scores",
                     "Between the two fits: the root mean square over all 80 points. The margin's edges score ±1."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::svm_margin
