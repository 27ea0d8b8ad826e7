#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/ml/linear_model.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::double_descent {
namespace {

using namespace generalization;

constexpr int examples = 24;
constexpr int allFeatures = 72;
constexpr int interpolating = examples - 1; ///< With the intercept, one parameter for each example.
constexpr std::array widths{1, 4, 8, 12, 16, 19, 21, interpolating, 25, 27, 30, 36, 44, 52, 62, allFeatures};

void run(const Params& params, Random& random, Recorder& recorder) {
    const double noise = params.real("noise");
    const Vector truth = Vector::Constant(allFeatures, 1 / std::sqrt(allFeatures));
    const Table x = math::normalTable(random, examples, allFeatures);
    const Vector y = math::product(x, truth).col(0) + math::normalVector(random, examples, noise);

    double atThreshold = 0;
    double error = 0;
    for (const int width : widths) {
        const ml::LinearModel model = ml::fitRidge(x.leftCols(width), y, params.real("penalty"));
        // For independent unit features this is the error on unlimited test data.
        Vector miss = truth;
        miss.head(width) -= model.weights;
        error = miss.squaredNorm() + model.intercept * model.intercept + noise * noise;
        // At the peak the error has no finite mean, so runs are averaged as logarithms.
        recorder.point("error", width + 1, std::log10(error));
        atThreshold = width == interpolating ? error : atThreshold;
    }
    recorder.metric("peak", std::log10(atThreshold));
    recorder.metric("widest", std::log10(error));
}

Cost cost(const Params& /*params*/) {
    return {.flops = 2e7, .bytes = 1e5, .points = widths.size()};
}

} // namespace

Demo declare() {
    return {
        .id = "double-descent",
        .title = "Double descent",
        .summary =
            "A toy: linear regression on 24 examples, using more and more of 72 equally useful features. Once "
            "many fits are exact, it takes the one with the shortest weights. Predicting zero has an error of about 1.",
        .params = {real({"penalty", "L2 penalty", "At 0 the fit is plain least squares."}, 0, {0, 1000}, Range{0, 20}),
                   real({"noise", "Noise", "The deviation of a target. That of the signal is 1."}, 0.2, {0, 3},
                        Range{0, 1})},
        .charts = {lineChart(
            {"error", "Test error with 24 training examples", "Parameters", "log₁₀ of the mean squared error"},
            {{"error", "Test error"}})},
        .metrics = {{"peak", "Log error at 24 parameters", "Base 10, with as many parameters as examples.", "error",
                     Mark::Level},
                    {"widest", "Log error at 73 parameters", "Base 10, with every feature.", "error", Mark::Last}},
        .defaultRuns = 64,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::double_descent
