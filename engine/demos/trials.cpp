#include "engine/demos/trials.h"

#include "engine/math/sample_tests.h"

#include <array>

namespace vivalab::engine::demos {

Numbers repeat(int count, const std::function<double()>& experiment) {
    Numbers results(count);
    for (int index = 0; index < count; ++index) {
        if (index % 64 == 0) {
            Recorder::checkStop();
        }
        results[index] = experiment();
    }
    return results;
}

double shareOf(const Numbers& values, const std::function<bool(double)>& counts) {
    return ratio(static_cast<double>(std::ranges::count_if(values, counts)), static_cast<double>(values.size()));
}

Numbers noisyCopy(Random& random, const Numbers& values, double correlation) {
    Numbers copy = math::drawNormals(random, static_cast<int>(values.size()));
    const double noise = std::sqrt(1 - correlation * correlation);
    std::ranges::transform(values, copy, copy.begin(),
                           [=](double value, double error) { return correlation * value + noise * error; });
    return copy;
}

std::vector<int> sizesUpTo(int first, int last) {
    std::vector<int> sizes;
    for (int size = first; size < last; size *= 2) {
        sizes.push_back(size);
    }
    sizes.push_back(last);
    return sizes;
}

void recordBestLine(Recorder& recorder, std::string_view series, const Numbers& x, const Numbers& y) {
    const double slope = math::correlation(x, y) * standardDeviation(y) / standardDeviation(x);
    const double intercept = mean(y) - slope * mean(x);
    const auto [left, right] = std::ranges::minmax(x);
    recorder.scatter(series, std::array{left, right}, std::array{intercept + slope * left, intercept + slope * right});
}

} // namespace vivalab::engine::demos
