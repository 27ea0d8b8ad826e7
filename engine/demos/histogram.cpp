#include "engine/demos/histogram.h"

#include <cmath>

namespace vivalab::engine::demos {

void recordHistogram(Recorder& recorder, std::string_view series, std::span<const double> values, const Bins& bins) {
    recorder.histogram(series, std::vector<float>(values.begin(), values.end()), bins.range, bins.count);
}

void recordPart(Recorder& recorder, std::string_view series, std::vector<double> part, int total, const Bins& bins) {
    // Values out of range count towards the total but do not show.
    part.resize(total, 2 * bins.range.max - bins.range.min);
    recordHistogram(recorder, series, part, bins);
}

void recordDensity(Recorder& recorder, std::string_view series, const std::function<double(double)>& density,
                   const Bins& bins) {
    // A histogram takes only samples, so each bin gets its due number of them.
    constexpr int total = 20'000;
    const double width = (bins.range.max - bins.range.min) / bins.count;
    std::vector<double> values;
    for (int bin = 0; bin < bins.count; ++bin) {
        const double centre = bins.range.min + (bin + 0.5) * width;
        values.insert(values.end(), std::lround(density(centre) * width * total), centre);
    }
    recordPart(recorder, series, std::move(values), total, bins);
}

} // namespace vivalab::engine::demos
