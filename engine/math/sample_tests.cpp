#include "engine/math/sample_tests.h"

#include "engine/core/statistics.h"
#include "engine/math/distributions.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace vivalab::engine::math {

double tTest(std::span<const double> values) {
    const double t = ratio(mean(values), standardError(values));
    return std::isnan(t) ? notANumber : 2 * studentCdf(-std::abs(t), static_cast<double>(values.size() - 1));
}

double twoProportionTest(int firstSuccesses, int secondSuccesses, int trialsEach) {
    if (firstSuccesses == secondSuccesses) {
        return 1;
    }
    const double pooled = (static_cast<double>(firstSuccesses) + secondSuccesses) / (2.0 * trialsEach);
    return 2 *
           normalCdf(-std::abs(firstSuccesses - secondSuccesses) / std::sqrt(2 * pooled * (1 - pooled) * trialsEach));
}

double correlation(std::span<const double> x, std::span<const double> y) {
    if (x.size() != y.size()) {
        return notANumber;
    }
    const double xMean = mean(x);
    const double yMean = mean(y);
    double products = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        products += (x[i] - xMean) * (y[i] - yMean);
    }
    return ratio(products, (static_cast<double>(x.size()) - 1) * standardDeviation(x) * standardDeviation(y));
}

double distanceFromNormal(std::span<const double> values) {
    if (values.empty() || std::ranges::any_of(values, [](double value) { return std::isnan(value); })) {
        return notANumber;
    }
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    const double step = 1 / static_cast<double>(sorted.size());
    double largest = 0;
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        const double gap = normalCdf(sorted[i]) - static_cast<double>(i) * step;
        largest = std::max({largest, gap, step - gap});
    }
    return largest;
}

} // namespace vivalab::engine::math
