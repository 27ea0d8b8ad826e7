#include "engine/core/recorder.h"

#include "engine/core/dispatch.h"
#include "engine/core/interruption.h"
#include "engine/core/run_record.h"
#include "engine/core/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace vivalab::engine {
namespace {

bool allFinite(const std::vector<double>& values) {
    return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

template <typename Value>
std::vector<Value> copyOf(std::span<const Value> values) {
    return {values.begin(), values.end()};
}

void require(bool condition, std::string_view series, const char* problem) {
    if (!condition) {
        throw std::logic_error("series '" + std::string(series) + "' " + problem);
    }
}

} // namespace

Recorder::Recorder(const Demo& demo, RunRecord& record, std::function<void()> onFirstPoints)
    : m_demo(demo), m_record(record), m_onFirstPoints(std::move(onFirstPoints)) {
    for (const ChartSpec& chart : demo.charts) {
        for (const SeriesSpec& series : chart.series) {
            m_slots.push_back({&series, chart.kind});
        }
    }
    m_record.metrics.resize(demo.metrics.size());
    const std::scoped_lock lock(m_record.mutex);
    m_record.series.resize(m_slots.size());
}

void Recorder::point(std::string_view series, double x, double y) {
    const std::size_t slot = slotOf(series, SeriesKind::Line);
    if (!m_slots[slot].spec->theory && !std::isfinite(y)) {
        markDiverged();
    }
    append(slot, x, y);
}

void Recorder::gap(std::string_view series, double x) {
    append(slotOf(series, SeriesKind::Line), x, notANumber);
}

void Recorder::line(std::string_view series, std::span<const double> x, std::span<const double> y) {
    require(x.size() == y.size(), series, "needs one y for each x");
    replace(series, {.kind = SeriesKind::Line, .x = copyOf(x), .y = copyOf(y)});
}

void Recorder::bars(std::string_view series, std::span<const double> heights) {
    Series data{.kind = SeriesKind::Bars, .x = std::vector<double>(heights.size()), .y = copyOf(heights)};
    std::iota(data.x.begin(), data.x.end(), 0.0);
    replace(series, std::move(data));
}

void Recorder::histogram(std::string_view series, std::span<const float> samples, Range range, int bins) {
    require(bins >= 2 && range.min < range.max, series, "needs a range and two or more bins");
    Series data{.kind = SeriesKind::Histogram, .x = std::vector<double>(bins), .y = std::vector<double>(bins)};
    const double width = (range.max - range.min) / bins;
    bool finite = true;
    forEachChunk(samples.size(), elementsPerChunk, [&](std::size_t first, std::size_t count) {
        for (const float sample : samples.subspan(first, count)) {
            finite = finite && std::isfinite(sample);
            if (sample >= range.min && sample <= range.max) {
                data.y[std::min(static_cast<int>((sample - range.min) / width), bins - 1)] += 1;
            }
        }
    });
    const double total = width * static_cast<double>(std::max<std::size_t>(samples.size(), 1));
    for (int bin = 0; bin < bins; ++bin) {
        data.x[bin] = range.min + (bin + 0.5) * width;
        data.y[bin] = finite ? data.y[bin] / total : notANumber;
    }
    replace(series, std::move(data));
}

void Recorder::histogram(std::string_view series, std::span<const float> samples) {
    float peak = 0;
    forEachChunk(samples.size(), elementsPerChunk, [&](std::size_t first, std::size_t count) {
        peak = std::max(peak, kernels::active().peakMagnitude(samples.data() + first, count));
    });
    const double limit = peak > 0 && std::isfinite(peak) ? std::ldexp(1.0, std::ilogb(peak) + 1) : 1.0;
    histogram(series, samples, {-limit, limit});
}

void Recorder::scatter(std::string_view series, std::span<const double> x, std::span<const double> y,
                       std::span<const int> groups) {
    require(x.size() == y.size() && (groups.empty() || groups.size() == x.size()), series,
            "needs one y and one group for each x");
    Series data{.kind = SeriesKind::Scatter, .x = copyOf(x), .y = copyOf(y), .group = copyOf(groups)};
    data.group.resize(x.size());
    replace(series, std::move(data));
}

void Recorder::heatMap(std::string_view series, int rows, int columns, std::span<const double> values) {
    require(rows >= 0 && columns >= 0 && values.size() == static_cast<std::size_t>(rows) * columns, series,
            "needs one value for each cell");
    replace(series, {.kind = SeriesKind::HeatMap, .y = copyOf(values), .rows = rows, .columns = columns});
}

void Recorder::metric(std::string_view name, double value) {
    const MetricSpec* spec = m_demo.findMetric(name);
    if (spec == nullptr || name == divergedMetric) {
        throw std::logic_error(m_demo.id + " cannot record the metric '" + std::string(name) + "'");
    }
    if (std::isinf(value)) {
        markDiverged();
    }
    m_record.metrics[spec - m_demo.metrics.data()] = value;
}

void Recorder::markDiverged() {
    m_record.diverged = true;
}

bool Recorder::diverged() const {
    return m_record.diverged;
}

bool Recorder::isShown() const {
    return m_record.first;
}

void Recorder::progress(double fraction) {
    checkStop();
    m_record.progress = std::clamp(fraction, 0.0, 1.0);
}

void Recorder::checkStop() {
    throwIfStopped();
}

void Recorder::finish() {
    for (std::size_t i = 0; i < m_demo.metrics.size(); ++i) {
        const std::string& name = m_demo.metrics[i].name;
        if (!m_record.metrics[i] && !diverged() && name != divergedMetric) {
            throw std::logic_error(m_demo.id + " did not record the metric '" + name + "'");
        }
    }
    m_record.progress = 1;
    m_record.finished = true;
    announce();
}

std::size_t Recorder::slotOf(std::string_view series, SeriesKind kind) const {
    const auto slot = std::ranges::find_if(m_slots, [&](const Slot& each) { return each.spec->name == series; });
    require(slot != m_slots.end(), series, "is not declared");
    require(slot->kind == kind, series, "belongs to another kind of chart");
    return slot - m_slots.begin();
}

void Recorder::append(std::size_t slot, double x, double y) {
    checkStop();
    {
        const std::scoped_lock lock(m_record.mutex);
        m_record.series[slot].x.push_back(x);
        m_record.series[slot].y.push_back(y);
    }
    announce();
}

void Recorder::replace(std::string_view series, Series data) {
    checkStop();
    const std::size_t slot = slotOf(series, data.kind);
    // A heat map leaves masked cells as NaN.
    const bool measured = !m_slots[slot].spec->theory && data.kind != SeriesKind::HeatMap;
    if (measured && !(allFinite(data.x) && allFinite(data.y))) {
        markDiverged();
    }
    {
        const std::scoped_lock lock(m_record.mutex);
        m_record.series[slot] = std::move(data);
    }
    announce();
}

void Recorder::announce() {
    if (m_onFirstPoints) {
        std::exchange(m_onFirstPoints, nullptr)();
    }
}

} // namespace vivalab::engine
