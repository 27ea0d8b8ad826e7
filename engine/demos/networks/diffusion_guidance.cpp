#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/histogram.h"

#include <cmath>
#include <numbers>

namespace vivalab::engine::demos::diffusion_guidance {
namespace {

constexpr std::size_t samples = 500;
constexpr int rounds = 60;
constexpr int bins = 60;
constexpr Range shown{-4, 8};

/// The best estimate of the noise in x = cos(angle) data + sin(angle) noise, for data from N(centre, 1).
double noiseIn(double x, double centre, double signalScale, double noiseScale) {
    return noiseScale * (x - signalScale * centre);
}

/// One DDIM step from `angle` towards the class at +offset. The other class is at -offset.
void denoise(std::vector<double>& points, double angle, double turn, double offset, double guidance) {
    const double signalScale = std::cos(angle);
    const double noiseScale = std::sin(angle);
    for (double& x : points) {
        // Without the label, the estimate averages the two classes by their posterior probabilities.
        const double likelyCentre = offset * std::tanh(signalScale * offset * x);
        const double unconditional = noiseIn(x, likelyCentre, signalScale, noiseScale);
        const double noise = std::lerp(unconditional, noiseIn(x, offset, signalScale, noiseScale), guidance);
        const double data = (x - noiseScale * noise) / signalScale;
        x = std::cos(angle - turn) * data + std::sin(angle - turn) * noise;
    }
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const double offset = params.real("separation") / 2;
    std::vector<double> points(samples);
    std::ranges::generate(points, [&] { return random.normal(); });
    // Just short of pure noise, where the estimate of the data would divide by zero.
    constexpr double turn = (std::numbers::pi / 2 - 1e-3) / rounds;
    for (int round = rounds; round > 0; --round) {
        denoise(points, turn * round, turn, offset, params.real("guidance"));
    }

    recordHistogram(recorder, "samples", points, {shown, bins});
    for (const auto& [series, centre] : {std::pair{"real", offset}, {"other", -offset}}) {
        std::vector<float> values(4 * samples);
        for (float& value : values) {
            value = static_cast<float>(centre + random.normal());
        }
        recorder.histogram(series, values, shown, bins);
    }
    const auto wrong = std::ranges::count_if(points, [](double x) { return x < 0; });
    recorder.metric("wrong_side", static_cast<double>(wrong) / samples);
    recorder.metric("deviation", standardDeviation(points));
    recorder.metric("mean", mean(points));
}

Cost cost(const Params&) {
    return {.flops = 2e3 * samples * rounds, .bytes = 3e4, .points = 3 * bins};
}

std::vector<ParamSpec> parameters() {
    return {
        real({"guidance", "Guidance scale", "0 ignores the class, 1 is plain conditioning, and more extrapolates."}, 3,
             {0, 20}, Range{0, 8}),
        real({"separation", "Separation", "Between the two classes' means, in their deviations."}, 2, {0, 8},
             Range{0, 4}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "diffusion-guidance",
        .title = "Classifier-free guidance",
        .summary = "Samples one of two overlapping Gaussian classes on a line, with 60 DDIM steps. The denoisers are "
                   "exact rather than learned, so the distortion comes from guidance and not from a model's errors.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Histogram, {"samples", "Asking for the class on the right", "Value", "Density"},
                         {{"samples", "Generated"}, {"real", "Real, this class"}, {"other", "Real, the other class"}})},
        .metrics = {{"wrong_side", "Share on the wrong side", "Samples that look more like the other class."},
                    {"deviation", "Deviation", "Of the samples. The real class has 1."},
                    {"mean", "Mean", "Of the samples. The real class has half the separation.", "samples",
                     Mark::Position}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::diffusion_guidance
