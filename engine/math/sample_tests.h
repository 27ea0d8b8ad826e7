#pragma once

#include <span>

// The classical tests on samples, and their statistics. Each is checked against SciPy.
namespace vivalab::engine::math {

/// The two-sided p-value of a one-sample t-test against a mean of zero. NaN unless two values differ.
double tTest(std::span<const double> values);

/// The two-sided p-value of the pooled z-test that two groups of one size share a rate. 1 if their counts are equal.
double twoProportionTest(int firstSuccesses, int secondSuccesses, int trialsEach);

/// Pearson's. NaN if either has no spread.
double correlation(std::span<const double> x, std::span<const double> y);

/// The Kolmogorov-Smirnov statistic: the largest gap between the values' CDF and the standard normal's.
double distanceFromNormal(std::span<const double> values);

} // namespace vivalab::engine::math
