#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/norm.h"
#include "engine/nn/optimizer.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::scaling_descent {
namespace {

using namespace nn;

constexpr std::size_t examples = 256;
constexpr double goal = 0.01;

/// The largest and smallest eigenvalues of the squared error's Hessian, 2 X^T X / n.
std::array<double, 2> curvatures(const Matrix& features) {
    Matrix gram;
    multiply(features, features, gram, Transpose::Left);
    const double middle = (static_cast<double>(gram(0, 0)) + gram(1, 1)) / 2;
    const double radius = std::hypot(gram(0, 0) - middle, gram(0, 1));
    return {2 * (middle + radius) / examples, 2 * (middle - radius) / examples};
}

/// The target is the first feature minus the second, before the second changes its unit.
struct Regression {
    Regression(const Params& params, Random& random) {
        random.fillNormal(features.values());
        const double rho = params.real("correlation");
        for (std::size_t i = 0; i < examples; ++i) {
            const double second = rho * features(i, 0) + std::sqrt(1 - rho * rho) * features(i, 1);
            targets(i, 0) = static_cast<float>(features(i, 0) - second);
            features(i, 1) = static_cast<float>(params.real("scale") * second);
        }
        units = {1, params.real("scale")};
        if (params.flag("standardize")) {
            units = {units[0] / deviation(0), units[1] / deviation(1)};
            copy(Norm(NormKind::Batch, 2, {.epsilon = 0}).forward(features), features);
            addToRows(Matrix(1, 1, static_cast<float>(-average(targets))), targets);
        }
    }

    double deviation(std::size_t feature) const {
        double sum = 0;
        double squares = 0;
        for (std::size_t i = 0; i < examples; ++i) {
            const double value = features(i, feature);
            sum += value;
            squares += value * value;
        }
        return std::sqrt(squares / examples - std::pow(sum / examples, 2));
    }

    Matrix features{examples, 2};
    Matrix targets{examples, 1};
    std::array<double, 2> units{}; ///< Turn weights into the original units, where the minimum is at (1, -1).
};

void run(const Params& params, Random& random, Recorder& recorder) {
    const Regression data(params, random);
    const auto [steepest, flattest] = curvatures(data.features);
    Linear model(2, 1);
    Matrix& weights = model.weights().value;
    fill(weights, 0);
    Optimizer optimizer(model.parameters(), {.learningRate = params.real("step_size") * 2 / steepest});

    std::vector<double> firsts{0};
    std::vector<double> seconds{0};
    Matrix gradient;
    const double startLoss = meanSquaredError(model.forward(data.features), data.targets, gradient);
    const int steps = params.integer("steps");
    int needed = steps;
    for (int step = 1; step <= steps && !recorder.diverged(); ++step) {
        model.backward(gradient);
        optimizer.step();
        const double left = meanSquaredError(model.forward(data.features), data.targets, gradient) / startLoss;
        recorder.point("loss", step, left);
        needed = left < goal ? std::min(needed, step) : needed;
        firsts.push_back(weights(0, 0) * data.units[0]);
        seconds.push_back(weights(1, 0) * data.units[1]);
    }
    recorder.scatter("path", firsts, seconds);
    recorder.scatter("minimum", std::array{1.0}, std::array{-1.0});
    recorder.metric("steps_needed", needed);
    recorder.metric("condition_number", ratio(steepest, flattest));
}

Cost cost(const Params& params) {
    const double rounds = params.integer("steps") + 1;
    return {.flops = 2e5 * rounds, .bytes = sizeof(double) * (4 * rounds + 8 * examples), .points = 2 * rounds + 1};
}

std::vector<ParamSpec> parameters() {
    return {
        logReal({"scale", "Scale of feature 2", "Its deviation; that of feature 1 is 1."}, 10, {1e-3, 1e3}, {1, 30}),
        flag({"standardize", "Standardize", "Gives each feature mean 0 and deviation 1, and centres the target."},
             false),
        real({"correlation", "Correlation", "Between the two features."}, 0, {-0.999, 0.999}, Range{0, 0.99}),
        real({"step_size", "Step size", "As a share of the largest learning rate that is stable on these data."}, 0.9,
             {0, 10}, Range{0.1, 1.1}),
        integer({"steps", "Steps", "Updates, each on all 256 examples."}, 600, {1, 100'000}, Range{10, 2000}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "scaling-descent",
        .title = "Gradient descent on unequal features",
        .summary = "Fits a noiseless linear regression on two features by gradient descent. Each setting gets a "
                   "learning rate matched to its own steepest direction, so none is handicapped by a poor choice.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Scatter,
                         {"path", "The path of descent from (0, 0)", "Weight 1, in original units",
                          "Weight 2, in original units"},
                         {drawn(ScatterStyle::Path, "path", "Path"), theory("minimum", "Minimum")}),
                   byStep("loss", "Loss during descent", "Share of the starting loss", {{"loss", "Loss"}}, Axes::LogX)},
        .metrics = {{"steps_needed", "Steps needed",
                     "Until the loss is under 1% of its start; the number of steps run if it never is.", "loss",
                     Mark::Position},
                    {"condition_number", "Condition number", "The loss's steepest curvature over its flattest."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::scaling_descent
