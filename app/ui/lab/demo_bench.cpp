#include "app/ui/lab/demo_bench.h"

#include "app/deck/links.h"
#include "app/ui/card/card_links.h"
#include "app/ui/experiment/chart_panel.h"
#include "app/ui/experiment/control_form.h"
#include "app/ui/lab/claim_dialog.h"
#include "app/ui/lab/metric_table.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/gradual_list.h"
#include "app/ui/widgets/reading_column.h"

namespace vivalab::ui {
namespace {

QWidget* allControls(evidence::LiveExperiment& live) {
    const std::vector<engine::ParamSpec>& params = live.experiment().demo->params;
    std::vector<std::string> names(params.size());
    std::ranges::transform(params, names.begin(), &engine::ParamSpec::name);
    auto* form = new ControlForm(live, names);
    form->addRunCount();
    return form;
}

QWidget* usesOf(Shell& shell, const engine::Demo& demo) {
    const QList<const deck::Card*> cards = deck::cardsUsing(shell.workspace.library(), QString::fromStdString(demo.id));
    return frame({}, cards.isEmpty() ? column({}) : column({eyebrow("Evidence for"), cardLinks(shell, cards)}, 4),
                 {0, 8, 0, 0});
}

} // namespace

DemoBench::DemoBench(Shell& shell, const engine::Demo& demo, const std::function<void()>& leave)
    : m_live(new evidence::LiveExperiment(this)),
      m_comparison(named("compareWith", comboBox("Compare with"))),
      m_stop(named("stop", button("Stop"))),
      m_makeClaim(named("makeClaim", button("Make this a claim", "link", "write"))) {
    m_live->start(evidence::Experiment(demo));
    listComparisons(demo);
    auto* chart = new ChartPanel(*m_live);
    followScale(chart, 360, [chart](int height) { chart->setMinimumHeight(height); });
    QPushButton* back =
        withKeys(onClick(named("allDemos", iconButton("left", "All simulations")), this, leave), {Qt::Key_Escape});
    auto* results = new ReadingColumn(dashboardWidth, 18);
    results->content()->addLayout(
        column(
            {row({back, {named("demoTitle", paragraph(QString::fromStdString(demo.title), "heading")), 1}, m_makeClaim},
                 4),
             paragraph(QString::fromStdString(demo.summary), "small"),
             {frame("card", column({chart}), {14, 10, 14, 10}), 1},
             soon([this] { return metricTable(*m_live); })},
            10),
        1);
    results->setContentGrows(true);

    QPushButton* reseed = onClick(named("newSeed", button("New seed", {}, "dice")), this,
                                  [this] { m_live->vary(m_live->experiment().withNextSeed()); });
    QPushButton* reset = onClick(named("reset", button("Reset")), this, [this, &demo] {
        m_comparison->setCurrentIndex(0);
        m_live->start(evidence::Experiment(demo));
    });
    onClick(m_stop, this, [this] { m_live->running() ? m_live->stop() : m_live->vary(m_live->experiment()); });
    onClick(m_makeClaim, this, [this, &shell] { offerClaim(shell, this, {m_live->experiment(), m_live->result()}); });
    m_makeClaim->setEnabled(false);
    auto* settings = new ReadingColumn(readingWidth, 20);
    settings->content()->addLayout(column(
        {row({{reseed, 1}, {reset, 1}, {m_stop, 1}}, 6), eyebrow("Compare with"), m_comparison, eyebrow("Settings"),
         soon([this] { return allControls(*m_live); }), soon([&shell, &demo] { return usesOf(shell, demo); })},
        10));
    QFrame* pane = frame("pane", column({settings}));
    fixWidth(pane, 360);
    fill(this, row({{results, 1}, pane}, 0));
    chart->offerCharts();

    connect(m_comparison, &QComboBox::activated, this, &DemoBench::compare);
    connect(m_live, &evidence::LiveExperiment::started, this, &DemoBench::refresh);
    connect(m_live, &evidence::LiveExperiment::updated, this, &DemoBench::refresh);
}

void DemoBench::listComparisons(const engine::Demo& demo) {
    m_comparison->addItem("Nothing");
    m_comparisons = {{}};
    for (const engine::ParamSpec& spec : demo.params) {
        std::vector<engine::ParamValue> values(spec.choices.begin(), spec.choices.end());
        if (std::holds_alternative<bool>(spec.defaultValue)) {
            values = {true, false};
        }
        for (const engine::ParamValue& value : values) {
            m_comparison->addItem(evidence::describeSetting(demo, spec.name, value));
            m_comparisons.append({{spec.name, value}});
        }
    }
}

void DemoBench::compare() {
    evidence::Experiment experiment = m_live->experiment();
    experiment.arms.resize(1);
    if (const evidence::Overrides& other = m_comparisons.at(m_comparison->currentIndex()); !other.empty()) {
        experiment.arms.append({.overrides = other});
    }
    m_live->start(experiment);
}

void DemoBench::refresh() {
    m_stop->setText(m_live->running() || m_live->result().complete ? "Stop" : "Run");
    m_stop->setDisabled(m_live->result().complete);
    m_makeClaim->setEnabled(m_live->result().complete);
}

void DemoBench::showEvent(QShowEvent* /*event*/) {
    if (!m_live->running() && !m_live->result().complete) {
        m_live->vary(m_live->experiment());
    }
}

void DemoBench::hideEvent(QHideEvent* /*event*/) {
    m_live->stop();
}

} // namespace vivalab::ui
