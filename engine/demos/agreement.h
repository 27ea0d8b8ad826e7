#pragma once

#include "engine/core/recorder.h"
#include "engine/nn/matrix.h"

// Compares two computations that ought to give the same numbers.
namespace vivalab::engine::demos {

/// |values - reference| / |reference|. NaN if the reference is all zeros.
double relativeError(std::span<const double> values, std::span<const double> reference);
double relativeError(const nn::Matrix& values, const nn::Matrix& reference);

/// Plots the values against the reference as the series "entries", with the diagonal as "equal".
void recordAgreement(Recorder& recorder, std::span<const double> values, std::span<const double> reference);

/// The same for the first entries of two matrices, in at most agreementPoints points.
void recordAgreement(Recorder& recorder, const nn::Matrix& values, const nn::Matrix& reference);
inline constexpr int agreementPoints = 402;

} // namespace vivalab::engine::demos
