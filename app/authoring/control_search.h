#pragma once

#include "app/evidence/live_experiment.h"

namespace vivalab::authoring {

/// Looks for one change of setting that takes a metric clear of its band, to serve as a new claim's control.
class ControlSearch : public QObject {
    Q_OBJECT
public:
    explicit ControlSearch(QObject* parent = nullptr);

    /// Gives up any search that is under way. An arm that the run is compared with serves, if it can.
    void start(const evidence::Snapshot& run, const engine::MetricSpec& metric);

signals:
    /// With nothing, if no one change does it.
    void finished(const std::optional<vivalab::evidence::Overrides>& control);

private:
    void tryNext();
    void judge();

    evidence::LiveExperiment m_live;
    evidence::Experiment m_experiment;
    std::string m_metric;
    engine::Range m_band;
    QList<evidence::Overrides> m_candidates; ///< The first is running.
};

} // namespace vivalab::authoring
