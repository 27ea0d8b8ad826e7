#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/picture.h"
#include "engine/demos/record.h"
#include "engine/ml/neighbours.h"

#include <cmath>

namespace vivalab::engine::demos::bias_variance {
namespace {

using namespace generalization;

constexpr int examples = 60;
constexpr int trainingSets = 40;
constexpr int drawnFits = 8;
constexpr int mostNeighbours = 41;

struct Terms {
    double squaredBias = 0;
    double variance = 0;
    double error = 0;
};

/// `fits` and `targets` have a row for each input, and a column for each training set.
Terms decompose(const Table& fits, const Vector& truth, const Table& targets) {
    Terms terms{.error = (fits - targets).squaredNorm() / (examples * trainingSets)};
    for (int i = 0; i < examples; ++i) {
        const double centre = fits.row(i).mean();
        const double variance = (fits.row(i).array() - centre).square().sum() / (trainingSets - 1);
        terms.variance += variance / examples;
        // The mean of finitely many fits has some variance of its own, which is not bias.
        terms.squaredBias += (std::pow(centre - truth[i], 2) - variance / trainingSets) / examples;
    }
    return terms;
}

void drawFits(Recorder& recorder, const Vector& x, const Table& fits) {
    Picture picture;
    for (int set = 0; set < drawnFits; ++set) {
        for (int i = 0; i < examples; ++i) {
            picture.add(x[i], fits(i, set), set);
        }
    }
    picture.record(recorder, "fits");
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const double noise = params.real("noise");
    const Vector x = math::evenlySpaced(examples, -1, 1);
    const Vector truth = params.real("amplitude") * wave(x);
    const auto sample = [&] {
        return Table(math::normalTable(random, examples, trainingSets, noise).colwise() + truth);
    };
    const Table train = sample();
    const Table scored = params.flag("score_on_training") ? train : sample();

    // The inputs are the same in every training set, so one search serves all sets and every k.
    const std::vector<std::vector<int>> nearest = ml::nearestRows(x, x, mostNeighbours);
    Table sums = Table::Zero(examples, trainingSets);
    for (int k = 1; k <= mostNeighbours; ++k) {
        for (int i = 0; i < examples; ++i) {
            sums.row(i) += train.row(nearest[i][k - 1]);
        }
        const Table fits = sums / k;
        const Terms terms = decompose(fits, truth, scored);
        const double total = terms.squaredBias + terms.variance + noise * noise;
        recorder.point("bias", k, terms.squaredBias);
        recorder.point("variance", k, terms.variance);
        recorder.point("error", k, terms.error);
        recorder.point("sum", k, total);
        if (k == params.integer("neighbours")) {
            recorder.metric("squared_bias", terms.squaredBias);
            recorder.metric("variance", terms.variance);
            recorder.metric("error_over_sum", ratio(terms.error, total));
            drawFits(recorder, x, fits);
        }
    }
    recordPoints(recorder, "truth", x, truth);
}

Cost cost(const Params& /*params*/) {
    return {.flops = 2e7, .bytes = 2e5, .points = 4 * mostNeighbours + (drawnFits + 1) * examples};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"neighbours", "Neighbours", "The k that is drawn and measured. More is smoother."}, 5,
                {1, mostNeighbours}),
        real({"noise", "Noise", "The deviation of a target about the true curve."}, 0.5, {0.01, 3}, Range{0.1, 1}),
        real({"amplitude", "Height of the wave", "At 0 the truth is flat."}, 1, {0, 5}, Range{0, 2}),
        flag({"score_on_training", "Score on training targets", "Measures error on the targets that were fitted."},
             false),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "bias-variance",
        .title = "Bias against variance",
        .summary = "A toy: fits k-nearest-neighbour regression to 40 noisy samples of a sine wave, all at the same 60 "
                   "inputs, and measures how far the fits are off on average and how much they differ.",
        .params = parameters(),
        .charts = {lineChart({"terms", "The parts of the error", "Neighbours averaged (flexible to rigid)",
                              "Mean squared error"},
                             {{"error", "Error"},
                              {"bias", "Squared bias"},
                              {"variance", "Variance"},
                              theory("sum", "Both, plus noise")},
                             Axes::LogX),
                   chart(
                       SeriesKind::Scatter, {"fits", "Fits to eight training sets", "Input", "Prediction"},
                       {drawn(ScatterStyle::Path, "fits", "Fits"), theory("truth", "True curve", ScatterStyle::Path)})},
        .metrics = {{"squared_bias", "Squared bias", "Of the mean fit, at the chosen k.", "bias", Mark::Level},
                    {"variance", "Variance", "Of the fits about their mean, at the chosen k.", "variance", Mark::Level},
                    {"error_over_sum", "Error over the sum",
                     "The measured error over squared bias + variance + noise."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::bias_variance
