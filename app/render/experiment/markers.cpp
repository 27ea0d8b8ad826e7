#include "app/render/experiment/markers.h"

#include "app/evidence/wording.h"
#include "engine/core/statistics.h"

#include <cmath>
#include <limits>

namespace vivalab::render {
namespace {

using evidence::Check;
using evidence::formatNumber;
using Kind = Marker::Kind;

constexpr double infinity = std::numeric_limits<double>::infinity();

QList<int> armsOf(const Check& check) {
    return check.over ? QList<int>{check.arm, *check.over} : QList<int>{check.arm};
}

/// Two expectations may name the same arm.
void addOnce(QList<Marker>& markers, const Marker& marker) {
    if (!markers.contains(marker)) {
        markers.append(marker);
    }
}

/// A least-squares line passes through the centroid of its points, here on log-log axes.
Marker powerLaw(const engine::Series& series, double slope, int colour) {
    double meanLogX = 0;
    double meanLogY = 0;
    const auto count = static_cast<double>(series.x.size());
    for (std::size_t index = 0; index < series.x.size(); ++index) {
        meanLogX += std::log(series.x[index]) / count;
        meanLogY += std::log(series.y[index]) / count;
    }
    const auto at = [&](double x) { return QPointF(x, std::exp(meanLogY + slope * (std::log(x) - meanLogX))); };
    return {Kind::Segment, "Fitted exponent " + formatNumber(slope), colour, at(series.x.front()), at(series.x.back())};
}

QList<Marker> mark(const engine::MetricSpec& metric, const engine::Series& series, double value, int colour) {
    const auto ring = [&](std::size_t index, double height) {
        return Marker{Kind::Point, formatNumber(height), colour, {series.x[index], height}};
    };
    const std::size_t last = series.x.size() - 1;
    const QString caption = QString::fromStdString(metric.label) + " " + formatNumber(value);
    switch (metric.mark) {
    case engine::Mark::First:
        return {ring(0, value)};
    case engine::Mark::Last:
        return {ring(last, value)};
    case engine::Mark::Peak:
        return {ring(std::ranges::max_element(series.y) - series.y.begin(), value)};
    case engine::Mark::Ends:
        return {ring(0, series.y.front()), ring(last, series.y.back())};
    case engine::Mark::Level:
        return {{Kind::Level, caption, colour, {series.x.front(), value}}};
    case engine::Mark::Position:
        return {{Kind::Position, caption, colour, {value, series.y.front()}}};
    case engine::Mark::Slope:
        return {powerLaw(series, value, colour)};
    case engine::Mark::None:
        break;
    }
    return {};
}

/// Follows the colours of the traces: by arm when there are several, else by series.
int colourOf(const evidence::Experiment& experiment, int arm, const std::vector<engine::SeriesSpec>& shown,
             const std::string& series) {
    const auto position = std::ranges::find(shown, series, &engine::SeriesSpec::name);
    const auto measuredBefore = std::count_if(shown.begin(), position, [](const auto& spec) { return !spec.theory; });
    return experiment.arms.size() > 1 ? arm : static_cast<int>(measuredBefore);
}

} // namespace

QList<Marker> seriesMarkers(const evidence::Experiment& experiment, const engine::BatchResult& result,
                            const std::vector<engine::SeriesSpec>& shown) {
    QList<Marker> markers;
    for (const Check& check : experiment.checks) {
        const engine::MetricSpec& metric = *check.metric;
        // A place on the x axis can be marked on any chart that has the same axis.
        const auto axisOf = [&](const std::string& series) { return experiment.demo->chartOfSeries(series)->xLabel; };
        const bool placed =
            metric.mark == engine::Mark::Position && axisOf(metric.series) == axisOf(shown.front().name);
        if (!placed && std::ranges::find(shown, metric.series, &engine::SeriesSpec::name) == shown.end()) {
            continue;
        }
        for (const int arm : armsOf(check)) {
            const engine::EnsembleResult& ensemble = experiment.ensemble(result, arm);
            const auto series = ensemble.series.find(metric.series);
            const double value = ensemble.metrics.at(metric.name).mean;
            if (series == ensemble.series.end() || series->second.x.empty() || !std::isfinite(value)) {
                continue;
            }
            const int colour = colourOf(experiment, arm, shown, metric.series);
            const QList<Marker> marks = mark(metric, series->second, value, colour);
            for (const Marker& each : marks) {
                addOnce(markers, each);
            }
            if (!check.over && marks.size() == 1 && marks.front().kind == Kind::Point) {
                const double x = marks.front().from.x();
                addOnce(markers, {Kind::Bracket,
                                  {},
                                  colour,
                                  {x, check.above.value_or(-infinity)},
                                  {x, check.below.value_or(infinity)}});
            }
        }
    }
    return markers;
}

QList<Marker> sweepMarkers(const evidence::Experiment& experiment, const engine::MetricSpec& metric,
                           const QList<Trace>& arms) {
    QList<Marker> markers;
    for (const Check& check : experiment.checks) {
        if (check.metric != &metric) {
            continue;
        }
        for (const int arm : armsOf(check)) {
            const engine::Series& series = arms[arm].data;
            const double slope = check.slope ? engine::logLogSlope(series.x, series.y) : infinity;
            if (std::isfinite(slope)) {
                addOnce(markers, powerLaw(series, slope, arm));
            }
        }
        for (const auto& [word, edge] : {std::pair("above", check.above), std::pair("below", check.below)}) {
            if (edge && !check.slope && !check.over) {
                addOnce(markers, {Kind::Level, QString("Expected %1 %2").arg(word).arg(*edge), check.arm, {0, *edge}});
            }
        }
    }
    return markers;
}

} // namespace vivalab::render
