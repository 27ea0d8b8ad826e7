#pragma once

#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/math/distributions.h"

#include <cmath>

// What the demos that repeat an experiment many times have in common.
namespace vivalab::engine::demos {

using Numbers = std::vector<double>;

/// The cost of one scalar draw with a logarithm or the like in it.
inline constexpr double flopsPerDraw = 1000;

/// The results of `count` calls.
Numbers repeat(int count, const std::function<double()>& experiment);

/// NaN if there are no values.
double shareOf(const Numbers& values, const std::function<bool(double)>& counts);

/// N(0, 1) values that have this correlation with the given N(0, 1) values.
Numbers noisyCopy(Random& random, const Numbers& values, double correlation);

/// Sample sizes that double from `first` and end on `last`.
std::vector<int> sizesUpTo(int first, int last);

/// The two ends of the least-squares line, for a scatter plot.
void recordBestLine(Recorder& recorder, std::string_view series, const Numbers& x, const Numbers& y);

} // namespace vivalab::engine::demos
