#include "engine/demos/declare.h"
#include "engine/demos/networks/ring.h"
#include "engine/demos/networks/training.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/perceptron.h"
#include "engine/nn/sampling.h"

#include <cmath>
#include <numbers>

// A noise level is an angle: x = cos(angle) data + sin(angle) noise. The network predicts the velocity
// v = cos(angle) noise - sin(angle) data, from which both follow, and which stays well behaved at pure noise.
namespace vivalab::engine::demos::diffusion_ring {
namespace {

using namespace nn;
using namespace networks;

constexpr std::size_t batch = 128;
constexpr std::size_t hidden = 48;
constexpr std::size_t traced = 40;
constexpr double pureNoise = std::numbers::pi / 2;
constexpr double peakRate = 0.02;

/// The network sees a noisy point, and its noise level as two features of order one.
void setLevel(Matrix& inputs, std::size_t row, float angle) {
    inputs(row, 2) = 2 * std::cos(2 * angle);
    inputs(row, 3) = 2 * std::sin(2 * angle) - 1;
}

void train(Layer& model, int steps, Random& random, Recorder& recorder) {
    Optimizer optimizer(model.parameters(), {.kind = OptimizerKind::Adam});
    Matrix inputs(batch, 4);
    Matrix velocities(batch, 2);
    Matrix gradient;
    for (int step = 0; step < steps; ++step) {
        const Matrix data = ring::draw(random, batch);
        const Matrix noise = normalMatrix(random, batch, 2);
        for (std::size_t i = 0; i < batch; ++i) {
            const auto angle = static_cast<float>(random.uniform(0, pureNoise));
            const float signalScale = std::cos(angle);
            const float noiseScale = std::sin(angle);
            setLevel(inputs, i, angle);
            for (std::size_t j = 0; j < 2; ++j) {
                inputs(i, j) = signalScale * data(i, j) + noiseScale * noise(i, j);
                velocities(i, j) = signalScale * noise(i, j) - noiseScale * data(i, j);
            }
        }
        recorder.point("loss", step, meanSquaredError(model.forward(inputs), velocities, gradient));
        model.backward(gradient);
        optimizer.setLearningRate(peakRate * (steps - step) / steps);
        optimizer.step();
    }
}

/// One stroke for each of the first few samples, with a point at each end.
void recordPaths(const std::vector<Matrix>& states, Recorder& recorder) {
    Picture paths;
    Picture ends;
    for (std::size_t i = 0; i < traced; ++i) {
        for (const Matrix& state : states) {
            paths.add(state(i, 0), state(i, 1), static_cast<int>(i));
        }
        ends.add(states.front()(i, 0), states.front()(i, 1), 0);
        ends.add(states.back()(i, 0), states.back()(i, 1), 1);
    }
    paths.record(recorder, "paths");
    ends.record(recorder, "ends");
    ring::outline().record(recorder, "targets");
}

/// DDIM: estimate the data and the noise, and mix them again at the next lower level. That is a rotation.
void sample(Layer& model, int rounds, Random& random, Recorder& recorder) {
    std::vector<Matrix> states;
    states.reserve(rounds + 1);
    states.push_back(normalMatrix(random, ring::judged, 2));
    recorder.point("progress", 0, ring::coverageOf(states.back()).onTarget);
    const auto turn = static_cast<float>(pureNoise / rounds);
    Matrix inputs(ring::judged, 4);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < ring::judged; ++i) {
            std::copy_n(states.back().row(i), 2, inputs.row(i));
            setLevel(inputs, i, turn * static_cast<float>(rounds - round));
        }
        Matrix next;
        combine(std::cos(turn), states.back(), -std::sin(turn), model.forward(inputs), next);
        recorder.point("progress", round + 1, ring::coverageOf(next).onTarget);
        states.push_back(std::move(next));
    }
    recordPaths(states, recorder);
    ring::report(states.back(), recorder);
    recorder.metric("radius", std::numbers::sqrt2 * rms(states.back()));
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Perceptron model({4, hidden, hidden, 2}, ActivationKind::Relu, random);
    train(model, params.integer("steps"), random, recorder);
    sample(model, params.integer("sampling_steps"), random, recorder);
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    const double states = params.integer("sampling_steps") + 1;
    return {.flops = 4e6 * (steps + states),
            .bytes = 1e6 + 5e3 * states,
            .points = steps + (traced + 1) * states + 2 * ring::reportPoints};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"sampling_steps", "Sampling steps", "Passes through the network, from pure noise to a sample."}, 20,
                {1, 200}, Range{1, 40}),
        trainingSteps(1000),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "diffusion-ring",
        .title = "A diffusion model in the plane",
        .summary =
            "Trains a toy denoiser, with two hidden layers of 48 units, on noisy points from eight clusters. It "
            "predicts a mix of the noise and the data (v-prediction), and samples with deterministic DDIM steps.",
        .params = parameters(),
        .charts = {withEqualScales(chart(SeriesKind::Scatter,
                                         {"paths", "From noise to data, step by step", "Feature 1", "Feature 2"},
                                         {{"ends", "Ends"},
                                          drawn(ScatterStyle::Path, "paths", "Paths"),
                                          drawn(ScatterStyle::Outline, "targets", "Real clusters")},
                                         Axes::Linear, {"Noise", "Sample"})),
                   ring::samplesChart("The finished samples"),
                   lineChart({"progress", "Samples take shape late", "Sampling step", "Share on target"},
                             {{"progress", "On target"}}),
                   byStep("loss", "The denoising loss", "Mean squared error", {{"loss", "Loss"}})},
        .metrics = {ring::onTargetMetric("progress"),
                    ring::modesCoveredMetric(),
                    {"radius", "Distance from the mean",
                     "The samples' RMS distance from the data's mean; 2 is right."}},
        .defaultRuns = 4,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::diffusion_ring
