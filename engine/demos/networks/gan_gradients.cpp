#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/networks/training.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/perceptron.h"
#include "engine/nn/sampling.h"

namespace vivalab::engine::demos::gan_gradients {
namespace {

using namespace nn;
using namespace networks;

constexpr std::size_t batch = 64;
constexpr int fake = 0;
constexpr int genuine = 1;

/// Unit Gaussians in the plane, with the real ones moved to the right and the fakes to the left.
Matrix drawPoints(std::span<const int> labels, double distance, Random& random) {
    Matrix points = normalMatrix(random, labels.size(), 2);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        points(i, 0) += static_cast<float>((labels[i] == genuine ? distance : -distance) / 2);
    }
    return points;
}

/// The mean pull on the fakes of the cross-entropy against one label: the gradient for a generator's offset.
/// Minimax raises that loss against "fake"; the non-saturating loss lowers it against "real".
double pull(Layer& discriminator, const Matrix& fakes, int label) {
    Matrix gradient;
    crossEntropy(discriminator.forward(fakes), std::vector(fakes.rows(), label), gradient);
    discriminator.backward(gradient);
    Matrix total;
    sumRows(gradient, total);
    return frobeniusNorm(total);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Perceptron discriminator({2, 16, 2}, ActivationKind::Relu, random);
    Optimizer optimizer(discriminator.parameters(), {.kind = OptimizerKind::Adam, .learningRate = 0.01});
    const double distance = params.real("distance");
    const Matrix fakes = drawPoints(std::vector(4 * batch, fake), distance, random);
    std::vector<int> labels(2 * batch, genuine);
    std::fill_n(labels.begin(), batch, fake);

    const int steps = params.integer("steps");
    Matrix gradient;
    for (int step = 0; step <= steps; ++step) {
        if (isCheckpoint(step, steps)) {
            const double minimax = pull(discriminator, fakes, fake);
            const double nonSaturating = pull(discriminator, fakes, genuine);
            recorder.point("minimax", step, minimax);
            recorder.point("non_saturating", step, nonSaturating);
            recorder.metric("log_ratio", log10Ratio(minimax, nonSaturating));
        }
        const Matrix points = drawPoints(labels, distance, random);
        crossEntropy(discriminator.forward(points), labels, gradient);
        discriminator.backward(gradient);
        optimizer.step();
    }
}

Cost cost(const Params& params) {
    return {
        .flops = 1e6 * (params.integer("steps") + 3 * mostCheckpoints), .bytes = 2e5, .points = 2 * mostCheckpoints};
}

std::vector<ParamSpec> parameters() {
    return {
        real({"distance", "Distance", "Between the real and the fake cloud, in their deviations."}, 8, {0, 30},
             Range{0.5, 10}),
        trainingSteps(100),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "gan-gradients",
        .title = "When the discriminator wins",
        .summary = "Trains a small discriminator against a frozen toy generator, a Gaussian cloud in the wrong place, "
                   "and measures the gradient that each generator loss would give to the cloud's position.",
        .params = parameters(),
        .charts = {lineChart({"gradient", "The generator's gradient", "Discriminator's training step", "Gradient norm"},
                             {{"minimax", "Minimax: log(1 − D)"}, {"non_saturating", "Non-saturating: −log D"}},
                             Axes::LogY)},
        .metrics = {{"log_ratio", "Log10 of minimax over non-saturating", "The two gradients' norms, at the end."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::gan_gradients
