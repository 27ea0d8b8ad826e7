#include "engine/demos/picture.h"
#include "engine/demos/probability/sampling.h"

namespace vivalab::engine::demos::kl_direction {
namespace {

using namespace probability;

constexpr int samples = 2000;
constexpr int noiseDraws = 200;
constexpr int starts = 3;
constexpr int steps = 60;
constexpr int gridSteps = 200;

struct Gaussian {
    double centre;
    double width;

    double operator()(double x) const { return math::normalDensity((x - centre) / width) / width; }
};

/// An equal mixture of N(-offset, 1) and N(offset, 1).
struct TwoModes {
    double offset;

    double operator()(double x) const {
        return (math::normalDensity(x - offset) + math::normalDensity(x + offset)) / 2;
    }
    double logSlope(double x) const { return offset * std::tanh(offset * x) - x; }
};

/// KL(q || p) up to a constant, estimated at the points centre + width * noise.
double reverseKl(const Gaussian& q, const TwoModes& p, const Numbers& noise) {
    double sum = 0;
    for (const double z : noise) {
        sum -= std::log(std::max(p(q.centre + q.width * z), 1e-300));
    }
    return sum / noiseDraws - std::log(q.width);
}

Gaussian descendReverseKl(Gaussian q, const TwoModes& p, const Numbers& noise) {
    constexpr double learningRate = 0.3;
    for (int step = 0; step < steps; ++step) {
        double byCentre = 0;
        double byWidth = -1 / q.width;
        for (const double z : noise) {
            const double slope = p.logSlope(q.centre + q.width * z) / noiseDraws;
            byCentre -= slope;
            byWidth -= slope * z;
        }
        q = {q.centre - learningRate * byCentre, std::max(q.width - learningRate * byWidth, 0.1)};
    }
    return q;
}

Picture curveOf(const std::function<double(double)>& density, double reach) {
    Picture curve;
    for (int step = 0; step <= gridSteps; ++step) {
        const double x = reach * (2.0 * step / gridSteps - 1);
        curve.add(x, density(x));
    }
    return curve;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const TwoModes target{params.real("offset")};
    const Numbers data =
        repeat(samples, [&] { return random.normal() + (random.uniform() < 0.5 ? -target.offset : target.offset); });
    // Minimizing KL(p || q) on samples of p is maximum likelihood.
    const Gaussian forward{mean(data), standardDeviation(data)};

    // The reverse direction has local minima, so the best of several descents is kept, one from the forward fit.
    const Numbers noise = math::drawNormals(random, noiseDraws);
    Gaussian reverse = descendReverseKl(forward, target, noise);
    for (int start = 1; start < starts; ++start) {
        const Gaussian other = descendReverseKl({data[start], 0.5}, target, noise);
        reverse = reverseKl(other, target, noise) < reverseKl(reverse, target, noise) ? other : reverse;
    }

    const double reach = 1.5 * target.offset + 4;
    curveOf(forward, reach).record(recorder, "forward");
    curveOf(reverse, reach).record(recorder, "reverse");
    curveOf(target, reach).record(recorder, "target");
    recorder.metric("forward_width", forward.width);
    recorder.metric("reverse_width", reverse.width);
    recorder.metric("reverse_offset", std::abs(reverse.centre));
}

Cost cost(const Params& /*params*/) {
    return {.flops = 2 * flopsPerDraw * (samples + starts * steps * noiseDraws),
            .bytes = 1e5,
            .points = 3 * (gridSteps + 1)};
}

} // namespace

Demo declare() {
    return {
        .id = "kl-direction",
        .title = "Forward and reverse KL",
        .summary = "Fits one Gaussian q to a two-peaked distribution p, once by minimizing KL(p || q) on samples of p, "
                   "and once by gradient descent on KL(q || p) with samples of q.",
        .params = {real(
            {"offset", "Offset of the peaks", "They lie this far either side of zero, each with a deviation of 1."}, 4,
            {0, 8})},
        .charts = {chart(SeriesKind::Scatter, {"fits", "One Gaussian, fitted both ways", "x", "Density"},
                         {drawn(ScatterStyle::Path, "forward", "Forward, KL(p || q)"),
                          drawn(ScatterStyle::Path, "reverse", "Reverse, KL(q || p)"),
                          theory("target", "Target p", ScatterStyle::Path)})},
        .metrics = {{"forward_width", "Forward fit's deviation", "Of the Gaussian that minimizes KL(p || q)."},
                    {"reverse_width", "Reverse fit's deviation", "Of the Gaussian that minimizes KL(q || p)."},
                    {"reverse_offset", "Reverse fit's offset", "The distance of its centre from zero."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::kl_direction
