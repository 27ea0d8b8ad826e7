#pragma once

#include "engine/core/random.h"

// Probability distributions, and samplers for them. Each is checked against SciPy.
namespace vivalab::engine::math {

// The standard normal distribution. The quantile is infinite at 0 and 1.
double normalDensity(double z);
double normalCdf(double z);
double normalQuantile(double probability);

// Student's t. The quantile takes some microseconds, so keep it out of inner loops.
double studentCdf(double t, double freedom);
double studentQuantile(double probability, double freedom);

double binomialProbability(int successes, int trials, double chance);
double poissonProbability(int count, double rate);

/// Independent N(0, 1) values, to float precision. Stoppable.
std::vector<double> drawNormals(Random& random, int count);

/// With mean 1.
double drawExponential(Random& random);

/// With quartiles at -1 and 1.
double drawCauchy(Random& random);

/// With scale 1, so that the mean and the variance both equal the shape, which is positive.
double drawGamma(Random& random, double shape);

/// Exact, in a time that grows with the count's standard deviation and not with the trials.
int drawBinomial(Random& random, int trials, double chance);

} // namespace vivalab::engine::math
