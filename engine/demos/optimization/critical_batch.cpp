#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/nn/matrix.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::critical_batch {
namespace {

using namespace nn;

constexpr std::size_t features = 16;
constexpr std::size_t rates = 16;
constexpr std::array batchSizes{4, 16, 64, 256, 1024};
constexpr int mostExamples = 200'000;
constexpr double goal = 0.01;

/// Falling geometrically from 1 to 0.05. Full-batch descent is stable for learning rates under 1.
double varianceOf(std::size_t feature) {
    return std::pow(0.05, static_cast<double>(feature) / (features - 1));
}

double rateOf(std::size_t candidate) {
    return 0.8 * std::pow(0.6, candidate);
}

struct Winner {
    double steps = notANumber;
    double rate = notANumber;
};

/// Races all the learning rates on the same batches: each column holds one model's weights minus the true ones.
Winner race(std::size_t batch, double noise, Random& random) {
    Matrix deviations(features, rates);
    Matrix stepFactors(features, rates);
    double totalVariance = 0;
    for (std::size_t j = 0; j < features; ++j) {
        totalVariance += varianceOf(j);
        for (std::size_t k = 0; k < rates; ++k) {
            deviations(j, k) = static_cast<float>(std::sqrt(varianceOf(j)));
            stepFactors(j, k) = static_cast<float>(2 * rateOf(k) * varianceOf(j) / static_cast<double>(batch));
        }
    }
    // Each error is kept times its feature's deviation, so the inputs are standard normal and a column's squared
    // length is its excess loss, which starts at 1.
    Matrix errors;
    scale(static_cast<float>(1 / std::sqrt(totalVariance)), deviations, errors);

    const Matrix ones(1, rates, 1);
    Matrix inputs(batch, features);
    Matrix labelNoise(batch, 1);
    Matrix residuals;
    Matrix work;
    Matrix excess;
    for (std::size_t step = 1; step * batch <= mostExamples; ++step) {
        random.fillNormal(inputs.values());
        random.fillNormal(labelNoise.values(), static_cast<float>(noise));
        multiply(inputs, errors, residuals);
        multiply(labelNoise, ones, work);
        combine(1, residuals, -1, work, residuals);
        multiply(inputs, residuals, work, Transpose::Left);
        gate(work, stepFactors, work);
        combine(1, errors, -1, work, errors);

        gate(errors, errors, work);
        sumRows(work, excess);
        for (std::size_t k = 0; k < rates; ++k) {
            if (excess(0, k) < goal) {
                return {static_cast<double>(step), rateOf(k)};
            }
        }
    }
    return {};
}

void run(const Params& params, Random& random, Recorder& recorder) {
    std::array<double, batchSizes.size()> steps{};
    for (std::size_t i = 0; i < batchSizes.size(); ++i) {
        const int batch = batchSizes[i];
        const Winner winner = race(batch, params.real("noise"), random);
        steps[i] = winner.steps;
        if (std::isnan(winner.steps)) {
            for (const char* series : {"steps", "examples", "rate"}) {
                recorder.gap(series, batch);
            }
        } else {
            recorder.point("steps", batch, winner.steps);
            recorder.point("examples", batch, winner.steps * batch);
            recorder.point("rate", batch, winner.rate);
        }
        recorder.point("perfect", batch, steps[0] * batchSizes[0] / batch);
    }
    recorder.metric("small_slope", std::log(steps[1] / steps[0]) / std::log(4));
    recorder.metric("large_slope", std::log(steps[4] / steps[3]) / std::log(4));
}

Cost cost(const Params& params) {
    // The examples needed grow with the variance of the noise.
    const double needed = std::min<double>(mostExamples, 4e3 + 4e3 * std::pow(params.real("noise"), 2));
    return {.flops = 1e8 + 4e4 * needed, .bytes = 5e5, .points = 4.0 * batchSizes.size()};
}

} // namespace

Demo declare() {
    return {
        .id = "critical-batch",
        .title = "Steps saved by a bigger batch",
        .summary = "Trains a toy regression of 16 weights by SGD on fresh examples, until 1% of its excess loss is "
                   "left. At each batch size, 16 learning rates race and the first to arrive counts.",
        .params = {real({"noise", "Label noise", "Its deviation. The signal's is 1."}, 0.5, {0, 5}, Range{0, 3})},
        .charts = {lineChart({"steps", "Steps to reach the goal, at the best learning rate", "Batch size", "Steps"},
                             {{"steps", "Steps"}, theory("perfect", "Perfect scaling")}, Axes::LogLog),
                   lineChart({"examples", "Examples used to reach the goal", "Batch size", "Examples"},
                             {{"examples", "Examples"}}, Axes::LogLog),
                   lineChart({"rate", "The winning learning rate", "Batch size", "Learning rate"},
                             {{"rate", "Learning rate"}}, Axes::LogLog)},
        .metrics = {{"small_slope", "Slope from 4 to 16",
                     "Of log steps against log batch size. Perfect scaling is -1."},
                    {"large_slope", "Slope from 256 to 1,024",
                     "Of log steps against log batch size. Perfect scaling is -1."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::critical_batch
