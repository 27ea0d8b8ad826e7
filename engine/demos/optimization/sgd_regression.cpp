#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/optimization/controls.h"
#include "engine/demos/picture.h"
#include "engine/math/linear_algebra.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/sampling.h"

#include <array>
#include <cmath>
#include <numbers>

namespace vivalab::engine::demos::sgd_regression {
namespace {

using namespace nn;
using namespace optimization;

constexpr int examples = 1024;
constexpr int features = 8;
constexpr int last = features - 1;
constexpr int mostChecks = 200;

/// The features' variances fall geometrically from 1 to 0.05, and every true weight is 1.
struct Regression {
    Regression(double noise, Random& random)
        : inputs(normalMatrix(random, examples, features)),
          targets(normalMatrix(random, examples, 1, static_cast<float>(noise))) {
        math::Table x(examples, features);
        math::Table y(examples, 1);
        for (int j = 0; j < features; ++j) {
            const auto deviation = static_cast<float>(std::pow(0.05, 0.5 * j / last));
            for (int i = 0; i < examples; ++i) {
                x(i, j) = inputs(i, j) *= deviation;
                y(i, 0) = targets(i, 0) += inputs(i, j);
            }
        }
        gram = math::crossProduct(x, x);
        best = math::solveSymmetric(gram, math::crossProduct(x, y));
    }

    /// The training loss above its minimum, which for squared error is a quadratic form.
    double excess(const Matrix& weights) const {
        double sum = 0;
        for (int j = 0; j < features; ++j) {
            for (int k = 0; k < features; ++k) {
                sum += (weights(j, 0) - best(j, 0)) * gram(j, k) * (weights(k, 0) - best(k, 0));
            }
        }
        return sum / examples;
    }

    Matrix inputs;
    Matrix targets;
    math::Table gram;
    math::Table best;
};

/// The share of the peak rate, when that share of the run is done.
double scheduled(const std::string& schedule, double done) {
    if (schedule == "cosine") {
        return (1 + std::cos(std::numbers::pi * done)) / 2;
    }
    if (schedule == "step") {
        return done < 0.5 ? 1 : 0.1;
    }
    return schedule == "linear" ? 1 - done : 1;
}

/// A slice through the minimum, along the steepest and flattest features.
void drawContours(const Regression& data, Recorder& recorder) {
    Matrix weights(features, 1);
    std::copy_n(data.best.data(), features, weights.data());
    const auto heightAt = [&](double flat, double steep) {
        weights(last, 0) = static_cast<float>(flat);
        weights(0, 0) = static_cast<float>(steep);
        return data.excess(weights);
    };
    contours({{-0.1, 1.5}, {-0.1, 2}, 40}, std::array{0.003, 0.02, 0.1, 0.3, 0.7}, heightAt)
        .record(recorder, "contours");
    recorder.scatter("minimum", std::array{data.best(last, 0)}, std::array{data.best(0, 0)});
}

int stepCount(const Params& params) {
    return params.integer("epochs") * examples / params.integer("batch");
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Regression data(params.real("noise"), random);
    if (recorder.isShown()) {
        drawContours(data, recorder);
    }
    Linear model(features, 1);
    Matrix& weights = model.weights().value;
    fill(weights, 0);
    Optimizer optimizer(model.parameters(), {});

    const int batch = params.integer("batch");
    const int steps = stepCount(params);
    const int stride = steps / mostChecks + 1;
    const double peak = params.real("lr");
    const std::string& schedule = params.choice("schedule");
    std::vector<int> order = random.permutation(examples);
    std::vector<double> lateExcess;
    Matrix inputs;
    Matrix targets;
    Matrix gradient;
    Picture path;
    for (int step = 0; step <= steps && !recorder.diverged(); ++step) {
        const double rate = peak * scheduled(schedule, static_cast<double>(step) / steps);
        if (step % stride == 0 || step == steps) {
            const double epoch = static_cast<double>(step) * batch / examples;
            recorder.point("excess", epoch, data.excess(weights));
            recorder.point("rate", epoch, rate);
            path.add(weights(last, 0), weights(0, 0));
            if (2 * step >= steps) {
                lateExcess.push_back(data.excess(weights));
            }
        }
        // A partial shuffle: no repeats within a batch, and no dependence between batches.
        for (int i = 0; i < batch; ++i) {
            std::swap(order[i], order[random.integer(i, examples - 1)]);
        }
        gatherRows(data.inputs, std::span(order).first(batch), inputs);
        gatherRows(data.targets, std::span(order).first(batch), targets);
        meanSquaredError(model.forward(inputs), targets, gradient);
        model.backward(gradient);
        optimizer.setLearningRate(rate);
        optimizer.step();
    }
    path.record(recorder, "path");
    recorder.metric("final_excess", lateExcess.empty() ? notANumber : lateExcess.back());
    recorder.metric("late_excess", mean(lateExcess));
}

Cost cost(const Params& params) {
    return {.flops = 2e7 + (stepCount(params) + 1) * (4e4 + 2e3 * params.integer("batch")),
            .bytes = 5e5,
            .points = mostContourPoints + 3 * (mostChecks + 2) + 1};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"batch", "Batch size", "1,024 is the whole training set."}, 8, {1, examples}),
        rateParam(0.05, {0.005, 1}),
        choice({"schedule", "Schedule", "Cosine and linear fall to zero. Step drops to a tenth halfway."}, "constant",
               std::vector<std::string>{"constant", "cosine", "linear", "step"}),
        real({"noise", "Label noise", "Its deviation. With none, one set of weights fits every example."}, 0.5,
             {0, 100}, Range{0, 4}),
        integer({"epochs", "Epochs", "The budget of examples processed, in units of 1,024."}, 20, {1, 10'000},
                Range{1, 60}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "sgd-regression",
        .title = "Stochastic gradient descent on a regression",
        .summary = "Fits eight weights to 1,024 examples by SGD, with a fresh random batch at each step. The problem "
                   "is a convex toy, so its exact minimum is known, and the loss is shown as the excess over it.",
        .params = parameters(),
        .charts = {lineChart({"excess", "Training loss above its minimum", "Epochs", "Excess mean squared error"},
                             {{"excess", "Excess loss"}}, Axes::LogY),
                   chart(SeriesKind::Scatter,
                         {"path", "Two of the eight weights, from (0, 0)", "Weight of the flattest direction",
                          "Weight of the steepest direction"},
                         {drawn(ScatterStyle::Outline, "contours", "Equal loss"),
                          drawn(ScatterStyle::Path, "path", "Path"), theory("minimum", "Minimum")}),
                   lineChart({"rate", "The schedule", "Epochs", "Learning rate"}, {{"rate", "Learning rate"}})},
        .metrics = {{"final_excess", "Final excess loss", "Above the least-squares minimum.", "excess", Mark::Last},
                    {"late_excess", "Late excess loss", "Its mean over the second half.", "excess", Mark::Level}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::sgd_regression
