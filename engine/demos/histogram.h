#pragma once

#include "engine/core/recorder.h"

// The series of a histogram: samples, a part of them, and a density to compare them with.
namespace vivalab::engine::demos {

struct Bins {
    Range range;
    int count = 60;
};

void recordHistogram(Recorder& recorder, std::string_view series, std::span<const double> values, const Bins& bins);

/// Some of a histogram's `total` values, on the same scale, so that the part is drawn inside the whole.
void recordPart(Recorder& recorder, std::string_view series, std::vector<double> part, int total, const Bins& bins);

/// A histogram's theory series. Recording it costs about densityFlops.
void recordDensity(Recorder& recorder, std::string_view series, const std::function<double(double)>& density,
                   const Bins& bins);

inline constexpr double densityFlops = 1e7;

} // namespace vivalab::engine::demos
