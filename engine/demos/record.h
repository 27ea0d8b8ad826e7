#pragma once

#include "engine/core/recorder.h"
#include "engine/math/linear_algebra.h"
#include "engine/nn/matrix.h"

// Records tables and matrices as series.
namespace vivalab::engine::demos {

/// A scatter plot's series, from the first two columns.
void recordPoints(Recorder& recorder, std::string_view series, const math::Table& points,
                  std::span<const int> groups = {});
void recordPoints(Recorder& recorder, std::string_view series, const nn::Matrix& points);

/// A scatter plot's series, with a point for each entry of x and y.
void recordPoints(Recorder& recorder, std::string_view series, const math::Vector& x, const math::Vector& y,
                  std::span<const int> groups = {});
void recordPoints(Recorder& recorder, std::string_view series, const nn::Matrix& x, const nn::Matrix& y);

/// One column against another, as a line.
void recordCurve(Recorder& recorder, std::string_view series, const nn::Matrix& x, const nn::Matrix& y);

void recordHeatMap(Recorder& recorder, std::string_view series, const nn::Matrix& x);

} // namespace vivalab::engine::demos
