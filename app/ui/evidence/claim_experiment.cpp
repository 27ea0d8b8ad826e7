#include "app/ui/evidence/claim_experiment.h"

#include "app/evidence/wording.h"
#include "app/ui/evidence/verdict_banner.h"
#include "app/ui/experiment/chart_panel.h"
#include "app/ui/experiment/control_form.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/reading_column.h"

namespace vivalab::ui {
namespace {

QWidget* reasonFor(const CardParts& parts, const deck::Claim& claim) {
    return claim.control && !claim.control->text.isEmpty()
               ? named("whyBroken", parts.prose("What changed: " + claim.control->text, {.pixelSize = 13}))
               : nullptr;
}

} // namespace

ClaimExperiment::ClaimExperiment(const CardParts& parts, const deck::Claim& claim, evidence::ResolvedClaim resolved)
    : m_claim(std::move(resolved)),
      m_live(new evidence::LiveExperiment(this)),
      m_verdict(new VerdictBanner(reasonFor(parts, claim))),
      m_sum(named("sum", paragraph({}, "detail"))),
      m_break(named("breakIt", button("Break it", "primary", "bolt"))),
      m_more(named("moreControls", button("More", "quiet", "down"))),
      m_moreControls(column({})) {
    m_live->start(m_claim.experiment);
    auto* chart = new ChartPanel(*m_live);
    followScale(chart, 560, [chart](int height) { chart->setMaximumHeight(height); });
    QWidget* sum = noteFrame({}, column({eyebrow("The sum"), m_sum}, 2));
    m_more->setAccessibleName("More controls");
    if (claim.control && !claim.control->text.isEmpty()) {
        m_controlNote = named(
            "controlNote", frame({}, row({{label("Control", "chip"), 0, Qt::AlignTop},
                                          {parts.prose(claim.control->text, {.pixelSize = 13, .muted = true}), 1}})));
    }
    QPushButton* reseed = onClick(named("newSeed", button("New seed", {}, "dice")), this,
                                  [this] { m_live->vary(m_live->experiment().withNextSeed()); });
    QPushButton* reset = onClick(named("reset", button("Reset")), this, [this] { m_live->start(m_claim.experiment); });
    onClick(m_break, this, [this] { toggleControl(); });
    onClick(m_more, this, [this] { toggleMoreControls(); });
    fill(this, column({m_verdict,
                       sum,
                       {chart, 100},
                       new ControlForm(*m_live, m_claim.sliders),
                       row({m_break, reseed, reset, stretch, m_more}, 6),
                       m_controlNote,
                       m_moreControls,
                       stretch},
                      10));
    // Arithmetic has a sum to show, and no seed.
    (m_claim.experiment.demo->sum ? reseed : sum)->hide();
    if (!m_claim.control) {
        m_break->hide();
    }
    chart->offerCharts(m_claim.chart);
    connect(m_live, &evidence::LiveExperiment::started, this, &ClaimExperiment::refresh);
    connect(m_live, &evidence::LiveExperiment::updated, this, &ClaimExperiment::refresh);
    refresh();
}

bool ClaimExperiment::underControl() const {
    return m_claim.control && m_live->experiment().hasControl(*m_claim.control);
}

void ClaimExperiment::toggleControl() {
    const evidence::Experiment& current = m_live->experiment();
    m_live->vary(underControl() ? current.withoutControl(*m_claim.control, m_claim.experiment)
                                : current.withControl(*m_claim.control));
}

void ClaimExperiment::toggleMoreControls() {
    const bool opening = m_moreControls->isEmpty();
    m_more->setIcon(icon(opening ? "up" : "down"));
    clear(m_moreControls);
    if (!opening) {
        return;
    }
    const engine::Demo& demo = *m_claim.experiment.demo;
    std::vector<std::string> others;
    for (const engine::ParamSpec& spec : demo.params) {
        if (std::ranges::find(m_claim.sliders, spec.name) == m_claim.sliders.end()) {
            others.push_back(spec.name);
        }
    }
    auto* form = new ControlForm(*m_live, others);
    form->addRunCount();
    // They scroll on their own, so that the chart stays in sight.
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    fixHeight(area, 160);
    area->setWidget(frame({}, column({form, paragraph(QString::fromStdString(demo.summary), "small")})));
    m_moreControls->addWidget(area);
    scrollTo(area, 0);
}

void ClaimExperiment::refresh() {
    const evidence::Experiment& experiment = m_live->experiment();
    const evidence::Setup setup = evidence::setupOf(m_claim, experiment);
    if (m_live->result().complete) {
        const evidence::Verdict verdict = evidence::judge(experiment, m_live->result());
        m_claimed = setup == evidence::Setup::Claimed ? verdict : m_claimed;
        m_verdict->present(evidence::readRun(experiment, verdict, setup, m_claimed));
    } else {
        m_verdict->present({.headline = m_live->running() ? "Running…" : "No verdict",
                            .lines = evidence::describeExpectations(experiment)});
    }
    m_sum->setText(evidence::sumOf(experiment).join('\n'));
    if (m_controlNote) {
        m_controlNote->setVisible(setup != evidence::Setup::Controlled);
    }
    m_break->setText(underControl() ? "Restore" : "Break it");
}

} // namespace vivalab::ui
