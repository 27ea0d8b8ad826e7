#pragma once

#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/math/distributions.h"

#include <cmath>

// What the demos that repeat an experiment many times have in common.
namespace vivalab::engine::demos::probability {

using Numbers = std::vector<double>;

/// The cost of one scalar draw with a logarithm or the like in it.
inline constexpr double flopsPerDraw = 1000;

/// The results of `count` calls.
Numbers repeat(int count, const std::function<double()>& experiment);

/// NaN if there are no values.
double shareOf(const Numbers& values, const std::function<bool(double)>& counts);

/// Sample sizes that double from `first` and end on `last`.
std::vector<int> sizesUpTo(int first, int last);

/// Each is centred on zero: by its mean, or for the Cauchy, which has none, by its median.
enum class Population { Normal, Uniform, Exponential, LogNormal, Cauchy };

ParamSpec populationParam(const char* initial);
Population populationOf(const Params& params);
ParamSpec sharedNoiseParam();

/// `sharedNoise` mixes one normal draw into the whole sample. With unit variances it is the correlation of any two.
Numbers drawSample(Population population, int size, double sharedNoise, Random& random);

/// The two ends of the least-squares line, for a scatter plot.
void recordBestLine(Recorder& recorder, std::string_view series, const Numbers& x, const Numbers& y);

} // namespace vivalab::engine::demos::probability
