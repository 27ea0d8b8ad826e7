#include "engine/core/recorder.h"
#include "engine/demos/agreement.h"
#include "engine/demos/declare.h"
#include "engine/demos/picture.h"
#include "engine/nn/sampling.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::minibatch_noise {
namespace {

using namespace nn;

using Gradient = std::array<double, 2>;

constexpr int examples = 1024;
constexpr int batches = 200;

/// Each example's gradient of (w . x - y)^2 at w = 0, where y = x1 + x2 / 2 + noise. The largest losses come first.
std::vector<Gradient> exampleGradients(Random& random) {
    const Matrix draws = normalMatrix(random, examples, 3);
    const auto target = [&](int i) { return draws(i, 0) + draws(i, 1) / 2 + draws(i, 2) / 2; };
    std::vector<int> order = random.permutation(examples);
    std::ranges::sort(order, [&](int a, int b) { return std::abs(target(a)) > std::abs(target(b)); });
    std::vector<Gradient> gradients(examples);
    std::ranges::transform(order, gradients.begin(),
                           [&](int i) { return Gradient{-2 * target(i) * draws(i, 0), -2 * target(i) * draws(i, 1)}; });
    return gradients;
}

Gradient meanOf(const std::vector<Gradient>& gradients) {
    Gradient sum{};
    for (const auto& [first, second] : gradients) {
        sum = {sum[0] + first, sum[1] + second};
    }
    const auto count = static_cast<double>(gradients.size());
    return {sum[0] / count, sum[1] / count};
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const std::vector<Gradient> gradients = exampleGradients(random);
    const Gradient full = meanOf(gradients);
    const int pool = params.choice("sampling") == "hardest-half" ? examples / 2 : examples;
    const bool copies = params.choice("sampling") == "copies";

    std::vector<Gradient> batch(sizeOf(params, "batch"));
    std::vector<Gradient> estimates(batches);
    Picture cloud;
    double squaredErrors = 0;
    for (Gradient& estimate : estimates) {
        Recorder::checkStop();
        for (std::size_t i = 0; i < batch.size(); ++i) {
            batch[i] = copies && i > 0 ? batch[0] : gradients[random.integer(0, pool - 1)];
        }
        estimate = meanOf(batch);
        cloud.add(estimate[0], estimate[1]);
        squaredErrors += std::pow(relativeError(estimate, full), 2);
    }
    cloud.record(recorder, "estimates");
    recorder.scatter("full", std::array{full[0]}, std::array{full[1]});
    recorder.metric("error", std::sqrt(squaredErrors / batches));
    recorder.metric("bias", relativeError(meanOf(estimates), full));
}

Cost cost(const Params& params) {
    const double batch = params.integer("batch");
    return {.flops = 1e7 + 300 * batches * batch, .bytes = 1e5 + 16 * batch, .points = batches + 1};
}

} // namespace

Demo declare() {
    return {
        .id = "minibatch-noise",
        .title = "Mini-batch gradients around the true one",
        .summary = "Holds a linear regression's two weights still, and estimates the gradient on its 1,024 examples "
                   "from each of 200 mini-batches, drawn with replacement.",
        .params = {integer({"batch", "Batch size", "Examples in each estimate."}, 16, {1, 16'384}, Range{1, 256}),
                   choice({"sampling", "Sampling",
                           "From all examples, from the half with the largest losses, or one example repeated."},
                          "uniform", std::vector<std::string>{"uniform", "hardest-half", "copies"})},
        .charts = {withEqualScales(
            chart(SeriesKind::Scatter,
                  {"cloud", "The gradients of 200 mini-batches", "Gradient of weight 1", "Gradient of weight 2"},
                  {{"estimates", "Mini-batches"}, theory("full", "Full gradient")}))},
        .metrics = {{"error", "Error of one batch", "RMS distance from the full gradient, as a share of its length."},
                    {"bias", "Error of the batches' mean", "As a share of the full gradient's length."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::minibatch_noise
