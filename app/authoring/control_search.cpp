#include "app/authoring/control_search.h"

#include "app/authoring/claim_text.h"

namespace vivalab::authoring {
namespace {

/// Choices and flags first, since they change the mechanism. Then a quarter of each number, four times it, and its
/// ends.
QList<evidence::Overrides> changesOf(const evidence::Experiment& experiment) {
    const engine::Params params = experiment.paramsOf(0);
    QList<evidence::Overrides> ofKind;
    QList<evidence::Overrides> ofSize;
    const auto offer = [&](QList<evidence::Overrides>& list, const engine::ParamSpec& spec,
                           const engine::ParamValue& value) {
        if (const evidence::Overrides change{{spec.name, value}};
            value != params.value(spec.name) && !list.contains(change)) {
            list << change;
        }
    };
    for (const engine::ParamSpec& spec : experiment.demo->params) {
        const engine::ParamValue& now = params.value(spec.name);
        if (const bool* flag = std::get_if<bool>(&now)) {
            offer(ofKind, spec, !*flag);
        } else if (std::holds_alternative<std::string>(now)) {
            for (const std::string& choice : spec.choices) {
                offer(ofKind, spec, choice);
            }
        } else {
            const int* whole = std::get_if<int>(&now);
            const double number = whole ? *whole : std::get<double>(now);
            const engine::Range range = spec.slider.value_or(spec.range);
            for (const double wanted : {number / 4, number * 4, range.min, range.max}) {
                const double value = std::clamp(wanted, range.min, range.max);
                offer(ofSize, spec, whole ? engine::ParamValue(static_cast<int>(value)) : engine::ParamValue(value));
            }
        }
    }
    return ofKind + ofSize;
}

} // namespace

ControlSearch::ControlSearch(QObject* parent) : QObject(parent) {
    connect(&m_live, &evidence::LiveExperiment::updated, this, &ControlSearch::judge);
}

void ControlSearch::start(const evidence::Snapshot& run, const engine::MetricSpec& metric) {
    m_experiment = run.experiment;
    m_metric = metric.name;
    m_band = bandOf(run, metric);
    m_candidates.clear();
    m_live.stop();
    if (const std::optional<evidence::Overrides> compared = comparedControl(run, metric)) {
        emit finished(compared);
        return;
    }
    m_candidates = changesOf(m_experiment);
    tryNext();
}

void ControlSearch::tryNext() {
    if (m_candidates.isEmpty()) {
        emit finished({});
    } else {
        m_live.start(m_experiment.withControl(m_candidates.first()));
    }
}

void ControlSearch::judge() {
    if (m_live.running() || m_candidates.isEmpty()) {
        return;
    }
    const evidence::Overrides tried = m_candidates.takeFirst();
    if (m_live.result().complete) {
        const engine::MetricSummary& measured = m_live.experiment().ensemble(m_live.result(), 0).metrics.at(m_metric);
        if (std::isfinite(measured.mean) && (measured.low > m_band.max || measured.high < m_band.min)) {
            m_candidates.clear();
            emit finished(tried);
            return;
        }
    }
    tryNext();
}

} // namespace vivalab::authoring
