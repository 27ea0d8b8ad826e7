#include "engine/demos/agreement.h"

#include "engine/core/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace vivalab::engine::demos {

double relativeError(std::span<const double> values, std::span<const double> reference) {
    double errors = 0;
    double squares = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        errors += std::pow(values[i] - reference[i], 2);
        squares += reference[i] * reference[i];
    }
    return std::sqrt(ratio(errors, squares));
}

double relativeError(const nn::Matrix& values, const nn::Matrix& reference) {
    return ratio(rmsDistance(values, reference), rms(reference));
}

void recordAgreement(Recorder& recorder, std::span<const double> values, std::span<const double> reference) {
    const auto [least, most] = std::ranges::minmax(reference);
    recorder.scatter("entries", reference, values);
    recorder.scatter("equal", std::array{least, most}, std::array{least, most});
}

void recordAgreement(Recorder& recorder, const nn::Matrix& values, const nn::Matrix& reference) {
    const std::size_t shown = std::min<std::size_t>(reference.size(), agreementPoints - 2);
    recordAgreement(recorder, std::vector<double>(values.data(), values.data() + shown),
                    std::vector<double>(reference.data(), reference.data() + shown));
}

} // namespace vivalab::engine::demos
