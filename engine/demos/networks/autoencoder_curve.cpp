#include "engine/core/statistics.h"
#include "engine/demos/conversions.h"
#include "engine/demos/declare.h"
#include "engine/demos/networks/training.h"
#include "engine/demos/picture.h"
#include "engine/demos/record.h"
#include "engine/ml/pca.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/perceptron.h"
#include "engine/nn/sampling.h"

namespace vivalab::engine::demos::autoencoder_curve {
namespace {

using namespace nn;
using namespace networks;

constexpr std::size_t examples = 128;
constexpr std::size_t hidden = 16;

Matrix drawParabola(double bend, Random& random) {
    Matrix points = normalMatrix(random, examples, 2, 0.1);
    for (std::size_t i = 0; i < examples; ++i) {
        const double along = random.uniform(-2, 2);
        points(i, 0) += static_cast<float>(along);
        points(i, 1) += static_cast<float>(bend * (along * along - 4.0 / 3));
    }
    return points;
}

/// Draws the first principal axis, and returns the mean squared error for each entry of projecting onto it.
double fitPrincipalAxis(const Matrix& points, Recorder& recorder) {
    const math::Table table = asTable(points);
    const ml::PrincipalComponents pca(table);
    Picture axis;
    for (const double end : {-2.2, 2.2}) {
        axis.add(pca.centre()(0) + end * pca.directions()(0, 0), pca.centre()(1) + end * pca.directions()(1, 0));
    }
    axis.record(recorder, "axis");
    return pca.project(table, 2).col(1).squaredNorm() / (2 * examples);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Matrix points = drawParabola(params.real("bend"), random);
    const double pcaError = fitPrincipalAxis(points, recorder);
    const auto activation = params.flag("nonlinear") ? std::optional(ActivationKind::Tanh) : std::nullopt;
    Sequential model;
    model.add<Perceptron>(std::vector<std::size_t>{2, hidden, 1}, activation, random);
    model.add<Perceptron>(std::vector<std::size_t>{1, hidden, 2}, activation, random);
    Optimizer optimizer(model.parameters(), {.kind = OptimizerKind::Adam, .learningRate = 0.01});

    Matrix gradient;
    double error = meanSquaredError(model.forward(points), points, gradient);
    const int steps = params.integer("steps");
    for (int step = 1; step <= steps; ++step) {
        model.backward(gradient);
        optimizer.step();
        error = meanSquaredError(model.forward(points), points, gradient);
        recorder.point("error", step, error / pcaError);
    }
    recordPoints(recorder, "data", points);
    recordPoints(recorder, "reconstructions", model.forward(points));
    recorder.metric("error_over_pca", ratio(error, pcaError));
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    return {.flops = 1.5e6 * steps, .bytes = 2e5, .points = steps + 2 * examples + 2};
}

std::vector<ParamSpec> parameters() {
    return {
        flag({"nonlinear", "Nonlinear", "Puts a tanh after the encoder's hidden layer and after the decoder's."}, true),
        real({"bend", "Bend", "The parabola's coefficient. At 0 the data lie along a line."}, 0.4, {0, 2}, Range{0, 1}),
        trainingSteps(400),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "autoencoder-curve",
        .title = "An autoencoder against PCA",
        .summary = "Trains a toy autoencoder, with layers of 2, 16, 1, 16 and 2 units, to squeeze 128 points near a "
                   "parabola through one number. Errors are measured on those points.",
        .params = parameters(),
        .charts = {withEqualScales(
                       chart(SeriesKind::Scatter,
                             {"reconstructions", "What survives a code of one number", "Feature 1", "Feature 2"},
                             {{"data", "Data"},
                              {"reconstructions", "Reconstructions"},
                              theory("axis", "First principal axis", ScatterStyle::Path)})),
                   byStep("error", "Reconstruction error", "Squared error, over PCA's", {{"error", "Autoencoder"}},
                          Axes::LogY)},
        .metrics = {{"error_over_pca", "Error over PCA's",
                     "The squared reconstruction error, divided by that of the first principal component.", "error",
                     Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::autoencoder_curve
