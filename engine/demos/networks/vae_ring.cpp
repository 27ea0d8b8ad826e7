#include "engine/demos/declare.h"
#include "engine/demos/networks/ring.h"
#include "engine/demos/networks/training.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/perceptron.h"
#include "engine/nn/sampling.h"

#include <cmath>

namespace vivalab::engine::demos::vae_ring {
namespace {

using namespace nn;
using namespace networks;

constexpr std::size_t batch = 64;
constexpr std::size_t latents = 2;
constexpr std::size_t hidden = 32;

/// A draw from the encoder's Gaussians, whose rows hold the means and then the logs of the deviations.
struct Draw {
    Draw(const Matrix& gaussians, Random& random)
        : offsets(normalMatrix(random, gaussians.rows(), latents)), codes(gaussians.rows(), latents) {
        forEachEntry(codes, [&](std::size_t i, std::size_t j) {
            const float mean = gaussians(i, j);
            const float logDeviation = gaussians(i, latents + j);
            const float deviation = std::exp(logDeviation);
            offsets(i, j) *= deviation;
            codes(i, j) = mean + offsets(i, j);
            divergence += (mean * mean + deviation * deviation - 1) / 2 - logDeviation;
        });
        divergence /= static_cast<double>(codes.rows());
    }

    /// The gradient at the encoder's output, of the reconstruction loss and of `weight` times the divergence.
    Matrix backward(const Matrix& gaussians, const Matrix& atCodes, double weight) const {
        const auto share = static_cast<float>(weight / static_cast<double>(codes.rows()));
        Matrix gradient(codes.rows(), 2 * latents);
        forEachEntry(codes, [&](std::size_t i, std::size_t j) {
            gradient(i, j) = atCodes(i, j) + share * gaussians(i, j);
            gradient(i, latents + j) =
                atCodes(i, j) * offsets(i, j) + share * (std::exp(2 * gaussians(i, latents + j)) - 1);
        });
        return gradient;
    }

    Matrix offsets; ///< Deviation times noise.
    Matrix codes;
    double divergence = 0; ///< From the prior, in nats for each example.
};

void recordCodes(const Matrix& points, const Matrix& codes, Recorder& recorder) {
    Picture picture;
    for (std::size_t i = 0; i < points.rows(); ++i) {
        picture.add(codes(i, 0), codes(i, 1), ring::nearestMode(points(i, 0), points(i, 1)));
    }
    picture.record(recorder, "codes");
    Picture prior;
    addCircle(prior, 0, 0, std::sqrt(-2 * std::log(0.05)), 0);
    prior.record(recorder, "prior");
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Perceptron encoder({2, hidden, 2 * latents}, ActivationKind::Tanh, random);
    Perceptron decoder({latents, hidden, hidden, 2}, ActivationKind::Relu, random);
    Optimizer optimizer(parametersOf(encoder, decoder), {.kind = OptimizerKind::Adam, .learningRate = 0.01});
    const int steps = params.integer("steps");
    const double weight = params.real("kl_weight");
    Matrix gradient;
    for (int step = 0; step < steps && !recorder.diverged(); ++step) {
        const Matrix points = ring::draw(random, batch);
        const Matrix& gaussians = encoder.forward(points);
        const Draw draw(gaussians, random);
        // The mean over two features is half the squared distance.
        meanSquaredError(decoder.forward(draw.codes), points, gradient);
        decoder.backward(gradient);
        gradient = draw.backward(gaussians, gradient, weight);
        encoder.backward(gradient);
        optimizer.setLearningRate(0.01 * (steps - step) / steps);
        optimizer.step();
        recorder.point("divergence", step, draw.divergence);
    }

    const Matrix points = ring::draw(random, ring::judged);
    const Draw draw(encoder.forward(points), random);
    recordCodes(points, draw.codes, recorder);
    recorder.metric("divergence", draw.divergence);
    recorder.metric("error_share",
                    meanSquaredError(decoder.forward(draw.codes), points, gradient) / std::pow(rms(points), 2));
    const Matrix fromPrior = normalMatrix(random, ring::judged, latents);
    ring::report(decoder.forward(fromPrior), recorder);
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    return {
        .flops = 2e6 * (steps + 10), .bytes = 1e6, .points = steps + ring::reportPoints + ring::judged + circlePoints};
}

std::vector<ParamSpec> parameters() {
    return {
        real({"kl_weight", "KL weight",
              "Against half the squared error, so it plays the part of the decoder's variance. The data's is 2. At 0 "
              "this is a plain autoencoder."},
             0.1, {0, 100}, Range{0, 4}),
        trainingSteps(600),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "vae-ring",
        .title = "A variational autoencoder",
        .summary = "Trains a toy VAE with a two-dimensional code on eight clusters in the plane, then decodes draws "
                   "from the standard normal prior. A generated sample is the decoder's mean, with no noise added.",
        .params = parameters(),
        .charts = {ring::samplesChart("Draws from the prior, decoded"),
                   withEqualScales(chart(SeriesKind::Scatter,
                                         {"codes", "Sampled codes of real points, by cluster", "Code 1", "Code 2"},
                                         {{"codes", "Codes"}, theory("prior", "95% of the prior", ScatterStyle::Path)},
                                         Axes::Linear, {"1", "2", "3", "4", "5", "6", "7", "8"})),
                   byStep("divergence", "The KL term during training", "Nats for each example",
                          {{"divergence", "KL from the prior"}})},
        .metrics = {ring::onTargetMetric(),
                    ring::modesCoveredMetric(),
                    {"divergence", "KL term", "In nats. It bounds what a code can say about its input.", "divergence",
                     Mark::Level},
                    {"error_share", "Variance lost", "The reconstruction error over the data's variance."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::vae_ring
