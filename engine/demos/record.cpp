#include "engine/demos/record.h"

#include "engine/demos/conversions.h"

namespace vivalab::engine::demos {

void recordPoints(Recorder& recorder, std::string_view series, const math::Table& points, std::span<const int> groups) {
    recordPoints(recorder, series, points.col(0), points.col(1), groups);
}

void recordPoints(Recorder& recorder, std::string_view series, const nn::Matrix& points) {
    recordPoints(recorder, series, asTable(points));
}

void recordPoints(Recorder& recorder, std::string_view series, const math::Vector& x, const math::Vector& y,
                  std::span<const int> groups) {
    recorder.scatter(series, math::valuesOf(x), math::valuesOf(y), groups);
}

void recordPoints(Recorder& recorder, std::string_view series, const nn::Matrix& x, const nn::Matrix& y) {
    recorder.scatter(series, asDoubles(x), asDoubles(y));
}

void recordCurve(Recorder& recorder, std::string_view series, const nn::Matrix& x, const nn::Matrix& y) {
    recorder.line(series, asDoubles(x), asDoubles(y));
}

void recordHeatMap(Recorder& recorder, std::string_view series, const nn::Matrix& x) {
    recorder.heatMap(series, static_cast<int>(x.rows()), static_cast<int>(x.columns()), asDoubles(x));
}

} // namespace vivalab::engine::demos
