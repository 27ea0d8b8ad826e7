#include "engine/demos/histogram.h"
#include "engine/demos/picture.h"
#include "engine/demos/probability/sampling.h"
#include "engine/math/sample_tests.h"

#include <numeric>

namespace vivalab::engine::demos::sample_means {
namespace {

using namespace probability;

constexpr int samples = 2000;
constexpr int pictured = 8;
constexpr Bins bins{{-6, 6}, 48};

/// The interquartile range, in units that make it a normal distribution's deviation. It exists even for a Cauchy.
double spreadOf(const Numbers& values) {
    return (percentile(values, 75) - percentile(values, 25)) / (2 * math::normalQuantile(0.75));
}

void compareWithNormal(Numbers means, Recorder& recorder) {
    const double centre = percentile(means, 50);
    const double spread = spreadOf(means);
    for (double& value : means) {
        value = (value - centre) / spread;
    }
    recorder.metric("distance_from_normal", math::distanceFromNormal(means));
    recorder.metric("far_share", shareOf(means, [](double value) { return std::abs(value) > 3; }));
    for (double& value : means) {
        value = std::clamp(value, bins.range.min, bins.range.max);
    }
    recordHistogram(recorder, "means", means, bins);
    recordDensity(recorder, "normal", math::normalDensity, bins);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const int size = params.integer("sample_size");
    const Population population = populationOf(params);
    const double sharedNoise = params.real("shared_noise");
    const std::vector<int> sizes = sizesUpTo(4, size);
    std::vector<Numbers> meansBySize(sizes.size(), Numbers(samples));
    Picture paths;
    for (int index = 0; index < samples; ++index) {
        Numbers sums = drawSample(population, size, sharedNoise, random);
        std::partial_sum(sums.begin(), sums.end(), sums.begin());
        for (std::size_t stage = 0; stage < sizes.size(); ++stage) {
            meansBySize[stage][index] = sums[sizes[stage] - 1] / sizes[stage];
        }
        for (int count = 1; count <= size && index < pictured; ++count) {
            paths.add(count, sums[count - 1] / count, index);
        }
    }
    const Numbers counts(sizes.begin(), sizes.end());
    Numbers spreads(sizes.size());
    std::ranges::transform(meansBySize, spreads.begin(), spreadOf);
    recorder.line("spread", counts, spreads);
    paths.record(recorder, "paths");
    compareWithNormal(meansBySize.back(), recorder);
    recorder.metric("spread_exponent", logLogSlope(counts, spreads));
}

Cost cost(const Params& params) {
    const double size = params.integer("sample_size");
    return {.flops = flopsPerDraw * samples * (2 * size + 20) + densityFlops,
            .bytes = 1e6 + 400 * size,
            .points = pictured * size + 2 * bins.count + 16};
}

} // namespace

Demo declare() {
    return {
        .id = "sample-means",
        .title = "Do sample means turn normal?",
        .summary = "Takes 2,000 samples and the mean of each. Compares the means with the normal distribution that has "
                   "their median and interquartile range, which is a fair test even where no variance exists.",
        .params = {populationParam("exponential"),
                   integer({"sample_size", "Sample size", "Observations in each mean."}, 100, {1, 5000}, Range{1, 200}),
                   sharedNoiseParam()},
        .charts = {chart(SeriesKind::Histogram,
                         {"shape", "The shape of the sample means",
                          "Standardized mean; the end bins hold all beyond them", "Density"},
                         {{"means", "Sample means"}, theory("normal", "Normal")}),
                   lineChart({"spread", "The spread of the sample means", "Sample size", "Interquartile range / 1.35"},
                             {{"spread", "Spread"}}, Axes::LogLog),
                   chart(SeriesKind::Scatter, {"paths", "Eight running means", "Observations so far", "Mean so far"},
                         {drawn(ScatterStyle::Path, "paths", "Running mean")})},
        .metrics = {{"distance_from_normal", "Distance from normal",
                     "The largest gap between the means' CDF and the normal's. Chance alone gives about 0.02."},
                    {"far_share", "Share beyond 3",
                     "Of the standardized means. For a normal distribution it is 0.003."},
                    {"spread_exponent", "Exponent of the spread", "The spread goes as the sample size to this power.",
                     "spread", Mark::Slope}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::sample_means
