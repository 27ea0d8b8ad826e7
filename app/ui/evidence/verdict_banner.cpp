#include "app/ui/evidence/verdict_banner.h"

#include "app/evidence/wording.h"
#include "app/ui/style/appearance.h"
#include "app/ui/widgets/elements.h"

namespace vivalab::ui {

VerdictBanner::VerdictBanner()
    : m_headline(named("verdict", label({}, "strong"))), m_details(named("verdictDetails", paragraph({}, "detail"))) {
    setProperty("role", "note");
    zoomFont(m_headline, 14);
    zoomFont(m_details, 13);
    fill(this, column({m_headline, m_details}, 2), {14, 9, 14, 9});
}

void VerdictBanner::describe(const evidence::LiveExperiment& live, bool underControl) {
    const evidence::Experiment& experiment = live.experiment();
    if (!live.result().complete) {
        present({}, live.running() ? "Running…" : "No verdict", evidence::describeExpectations(experiment));
        return;
    }
    const evidence::Verdict verdict = evidence::judge(experiment, live.result());
    QStringList lines = evidence::describeVerdict(experiment, verdict);
    for (qsizetype index = 0; lines.size() > 1 && index < lines.size(); ++index) {
        lines[index].prepend(verdict.measurements[index].outcome == evidence::Outcome::Holds ? "✓ " : "✗ ");
    }
    if (verdict.outcome == evidence::Outcome::Holds) {
        present("good", "✓ Holds", lines);
    } else if (verdict.outcome == evidence::Outcome::Fails) {
        present("bad", underControl ? "✗ Broken by the control" : "✗ Does not hold at these settings", lines);
    } else {
        present("warning", "No verdict: the measurement is not finite", lines);
    }
}

void VerdictBanner::present(const QString& tone, const QString& headline, const QStringList& lines) {
    restyle(this, "tone", tone);
    restyle(m_headline, "tone", tone);
    m_headline->setText(headline);
    m_details->setText(lines.join('\n'));
}

} // namespace vivalab::ui
