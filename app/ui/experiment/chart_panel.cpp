#include "app/ui/experiment/chart_panel.h"

#include "app/render/experiment/experiment_plot.h"
#include "app/ui/experiment/chart_saving.h"
#include "app/ui/widgets/chart.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/meter.h"

namespace vivalab::ui {
namespace {

QPushButton* axisToggle(const QString& axis) {
    QPushButton* toggle = named("log." + axis, button("log " + axis, "quiet"));
    toggle->setCheckable(true);
    toggle->setAccessibleName("Logarithmic " + axis + " axis");
    return toggle;
}

QString describeRuns(int runs, const QList<render::Trace>& traces) {
    if (runs == 1) {
        return "One run";
    }
    const bool banded = std::ranges::any_of(traces, [](const render::Trace& trace) { return !trace.data.low.empty(); });
    if (!banded && !traces.isEmpty()) {
        return "The first of " + counted(runs, "run") + "; figures use them all";
    }
    // A histogram is drawn without its band.
    const bool histogram = banded && traces.first().data.kind == engine::SeriesKind::Histogram;
    return "Mean of " + counted(runs, "run") + (histogram ? "" : ", with the 10th to 90th percentile");
}

} // namespace

ChartPanel::ChartPanel(evidence::LiveExperiment& live)
    : m_live(live),
      m_charts(named("charts", comboBox("Chart"))),
      m_logX(axisToggle("x")),
      m_logY(axisToggle("y")),
      m_view(chartView(250)),
      m_progress(new Meter("Progress of the run", 2)),
      m_status(named("runStatus", paragraph({}, "small"))) {
    m_charts->setProperty("role", "heading");
    m_charts->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_view->setTitleVisible(false);
    QPushButton* save =
        saveChartButton(m_view, m_status, [this] { return QString::fromStdString(m_live.experiment().demo->id); });
    fill(this, column({row({m_charts, stretch, m_logX, m_logY, save}, 2), m_progress, {m_view, 1}, m_status}, 2));

    connect(m_charts, &QComboBox::activated, this, &ChartPanel::selectChart);
    connect(m_logX, &QPushButton::clicked, this, &ChartPanel::redraw);
    connect(m_logY, &QPushButton::clicked, this, &ChartPanel::redraw);
    // The old curve stays until the first new points replace it, so that a drag does not flicker.
    connect(&live, &evidence::LiveExperiment::started, this, &ChartPanel::showStatus);
    connect(&live, &evidence::LiveExperiment::updated, this, &ChartPanel::redraw);
}

void ChartPanel::offerCharts(const std::string& preferred) {
    m_charts->clear();
    for (const render::ChartChoice& chart : render::chartsOf(m_live.experiment())) {
        m_charts->addItem(chart.title, QString::fromStdString(chart.id));
    }
    m_charts->setCurrentIndex(std::max(0, m_charts->findData(QString::fromStdString(preferred))));
    selectChart();
}

render::Plot ChartPanel::plotOf(const evidence::Experiment& experiment, const engine::BatchResult& result) const {
    return render::experimentPlot(experiment, result, m_charts->currentData().toString().toStdString());
}

void ChartPanel::selectChart() {
    m_colours = {};
    const render::Plot plot = plotOf(m_live.experiment(), m_live.result());
    const engine::ChartSpec* chart =
        m_live.experiment().demo->findChart(m_charts->currentData().toString().toStdString());
    const engine::SeriesKind kind = chart ? chart->kind : engine::SeriesKind::Line;
    m_logX->setChecked(plot.x.log);
    m_logY->setChecked(plot.y.log);
    m_logX->setVisible(kind == engine::SeriesKind::Line && plot.categories.isEmpty());
    m_logY->setVisible(kind != engine::SeriesKind::HeatMap && (kind != engine::SeriesKind::Scatter || plot.y.log));
    redraw();
}

void ChartPanel::redraw() {
    render::Plot plot = plotOf(m_live.experiment(), m_live.result());
    if (const auto& previous = m_live.previous()) {
        render::addGhosts(plot, plotOf(previous->experiment, previous->result));
    }
    keepColourScale(plot);
    plot.x.log = m_logX->isChecked();
    plot.y.log = m_logY->isChecked();
    m_view->setPlot(std::move(plot));
    showStatus();
}

/// So that a colour means the same in every run since the chart was chosen, or the experiment reset.
void ChartPanel::keepColourScale(render::Plot& plot) {
    if (!m_live.previous()) {
        m_colours = {};
    }
    plot.colourReach = m_colours;
    for (const render::Trace& trace : std::as_const(plot.traces)) {
        if (m_live.result().complete && trace.data.kind == engine::SeriesKind::HeatMap) {
            for (const double value : trace.data.y) {
                m_colours.include(std::isfinite(value) ? value : 0);
            }
        }
    }
}

void ChartPanel::showStatus() {
    const evidence::Experiment& experiment = m_live.experiment();
    m_progress->setShare(m_live.running() ? m_live.result().progress : 0);
    QString status = describeRuns(experiment.runs, m_view->plot().traces);
    status += QString(" · seed %1").arg(experiment.seed);
    status = experiment.demo->sum ? "Calculated: nothing here is random" : status;
    if (!m_live.error().isEmpty()) {
        status = "Not run: " + m_live.error();
    } else if (!m_live.running() && !m_live.result().complete) {
        status = "Stopped before the end";
    }
    m_status->setText(status);
    restyle(m_status, "tone", m_live.error().isEmpty() ? "" : "bad");
}

} // namespace vivalab::ui
