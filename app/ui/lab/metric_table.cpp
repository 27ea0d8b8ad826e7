#include "app/ui/lab/metric_table.h"

#include "app/evidence/wording.h"
#include "app/ui/widgets/elements.h"

#include <QGridLayout>

namespace vivalab::ui {
namespace {

QString figures(const evidence::LiveExperiment& live, const std::string& metric) {
    if (!live.result().complete) {
        return "…";
    }
    QStringList values;
    for (const engine::EnsembleResult& ensemble : live.result().ensembles) {
        const auto found = ensemble.metrics.find(metric);
        values << (found == ensemble.metrics.end() ? QString() : evidence::formatNumber(found->second.mean));
    }
    return values.join("  vs  ");
}

bool anyDiverged(const evidence::LiveExperiment& live) {
    return std::ranges::any_of(live.result().ensembles, [](const engine::EnsembleResult& ensemble) {
        const auto found = ensemble.metrics.find(engine::divergedMetric);
        return found != ensemble.metrics.end() && found->second.mean > 0;
    });
}

} // namespace

QWidget* metricTable(evidence::LiveExperiment& live) {
    constexpr int columns = 4;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(10);
    grid->setHorizontalSpacing(16);
    int index = 0;
    for (const engine::MetricSpec& metric : live.experiment().demo->metrics) {
        QLabel* value =
            named("metric." + QString::fromStdString(metric.name), label(figures(live, metric.name), "strong"));
        value->setMinimumWidth(40);
        QFrame* cell = frame({}, column({paragraph(QString::fromStdString(metric.label), "small"), stretch, value}, 1));

        cell->setToolTip("<span>" + QString::fromStdString(metric.help).toHtmlEscaped() + "</span>");
        grid->addWidget(cell, index / columns, index % columns);
        grid->setColumnStretch(index++ % columns, 1);
        const auto refresh = [&live, cell, value, name = metric.name] {
            value->setText(figures(live, name));
            cell->setHidden(name == engine::divergedMetric && !anyDiverged(live));
        };
        if (metric.name == engine::divergedMetric && !anyDiverged(live)) {
            cell->hide();
        }
        QObject::connect(&live, &evidence::LiveExperiment::updated, value, refresh);
    }
    return cardFrame(grid);
}

} // namespace vivalab::ui
