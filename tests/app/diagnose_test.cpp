#include "app/ui/diagnose/diagnose_page.h"
#include "app/ui/widgets/timer_dial.h"
#include "engine/core/statistics.h"
#include "tests/app/driver.h"
#include "tests/app/files.h"
#include "tests/support/suite.h"

#include <QSpinBox>

using namespace vivalab;
using namespace std::chrono_literals;

namespace {

/// What a careful candidate would conclude from the five charts alone, by rules that come from theory:
/// the stream is sqrt(1 + l/2) with a ratio of 1/sqrt(l + 1) if healthy, about 0.7 l if tied, and 1.5^(l/2) with no
/// norm.
std::pair<QString, std::optional<int>> readLogs(const QList<render::Plot>& plots) {
    const std::vector<double>& stream = plots[0].traces[0].data.y;
    const std::vector<double>& ratio = plots[1].traces[0].data.y;
    const std::vector<double>& headByDepth = plots[2].traces[0].data.y;
    const std::span<const double> loss = plots[4].traces[0].data.y;
    if (std::abs(stream.back() - 1) < 0.01) {
        // Ignoring the input scores ln 16 = 2.77, and the best possible is about 1.15.
        return {engine::mean(loss.last(20)) > 2.3 ? "post-norm-without-warm-up" : "healthy-post-norm", {}};
    }
    if (engine::mean(std::span(ratio).last(4)) > 0.5 && headByDepth.back() > 30) {
        return {"no-norm", {}};
    }
    if (const auto spike = std::ranges::max_element(ratio); *spike > 1.2) {
        return {"runaway-block", spike - ratio.begin() + 1};
    }
    if (headByDepth.back() > 1.5 * headByDepth.front()) {
        return {"no-final-norm", {}};
    }
    const double healthy = std::sqrt(1 + static_cast<double>(ratio.size()) / 2);
    return {stream.back() > 1.5 * healthy ? "correlated-branches" : "healthy-pre-norm", {}};
}

} // namespace

class DiagnoseTest : public QObject {
    Q_OBJECT

    drill::Drill m_drill;

private slots:
    void initTestCase() {
        deck::Diagnostics problems;
        const auto read = drill::readDrill(drill::bundledDrill, problems);
        QVERIFY2(read && problems.isEmpty(), qPrintable(deck::formatDiagnostic(problems.value(0))));
        m_drill = *read;
        QCOMPARE(m_drill.cases.size(), 7);
    }

    void eachCaseCanBeToldFromItsCharts() {
        const int seeds = std::max(8, qEnvironmentVariableIntValue("VIVALAB_DRILL_SEEDS"));
        QStringList misread;
        for (int condition = 0; condition < m_drill.cases.size(); ++condition) {
            for (int seed = 0; seed < seeds; ++seed) {
                drill::Puzzle puzzle = drill::drawPuzzle(m_drill, condition, 100 * seed + condition);
                puzzle.run.arms.resize(1); // The reference is not on the charts yet.
                const engine::BatchResult run = engine::runEnsembles(puzzle.run.requests());
                const engine::BatchResult swept = engine::runEnsembles(puzzle.swept.requests());
                const auto [id, block] = readLogs(drill::logPlots(m_drill, puzzle, {run, swept}, false));
                if (id != m_drill.cases[condition].id || block != puzzle.truth.block) {
                    misread
                        << QString("%1 as %2 (%3)").arg(m_drill.cases[condition].id, id, puzzle.settings.join(", "));
                }
            }
        }
        QVERIFY2(misread.isEmpty(), qPrintable(misread.join('\n')));
    }

    void casesAreRandomized() {
        QSet<int> blocks;
        for (int seed = 0; seed < 40; ++seed) {
            blocks << *drill::drawPuzzle(m_drill, 2, seed).truth.block;
        }
        QVERIFY(blocks.size() >= 6);
    }

    void aMistakeInTheCasesIsNamed() {
        const QTemporaryDir folder;
        const QByteArray cases = test::readFile(drill::bundledDrill);
        for (const auto& [sound, wrong, cause] : {std::tuple("spike_gain:", "spike_gian:", "spike_gain"),
                                                  {"[4, 10]", "[10, 4]", "smaller first"},
                                                  {"series: loss", "series: los", "series"},
                                                  {"verdict: bug", "verdict: bog", "bug"}}) {
            deck::Diagnostics problems;
            QVERIFY(!drill::readDrill(
                test::writeFile(folder.filePath("a.yaml"), QByteArray(cases).replace(sound, wrong)), problems));
            QVERIFY2(problems.front().where.line > 1 && problems.front().message.contains(cause), wrong);
        }
    }

    void aDiagnosisIsTimedMarkedAndExplained() {
        test::Driver app;
        for (const drill::Case& each : std::as_const(m_drill.cases)) {
            QVERIFY2(app.library().findCard(each.card), qPrintable(each.card));
        }
        app.click("page.diagnose");
        app.get<ui::DiagnosePage>().present(2, 5);
        const int block = *drill::drawPuzzle(m_drill, 2, 5).truth.block;
        const auto& stream = app.get<render::ChartView>("log.0");
        QTRY_VERIFY_WITH_TIMEOUT((app.pass(1s), app.get<ui::TimerDial>().text() != "1:30"), test::Driver::patience);
        QCOMPARE(stream.plot().traces.size(), 1);
        QVERIFY(!app.allText().contains("Runaway gain"));

        QTest::mouseClick(&app.get("log.0"), Qt::LeftButton);
        QVERIFY2(app.get<QSpinBox>("block").value() > 1, "a click on the chart points at a block");
        QVERIFY2(!app.get("submit").isEnabled(), "bug or design is still open");
        app.click("bug");
        app.get("block").setFocus();
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.type(QString::number(block));
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(app.text("score"), "1 of 1 right");
        QVERIFY(app.text("setting").contains(QString("Runaway block: %1").arg(block)));
        QCOMPARE(stream.plot().traces.back().label, "Healthy pre-norm");

        app.click("nextCase");
        app.get<ui::DiagnosePage>().present(0, 5);
        app.click("condition.no-norm");
        app.click("bug");
        app.click("submit");
        QCOMPARE(app.text("score"), "1 of 2 right");
        QVERIFY(app.allText().contains("✗ You said no norm at all. The answer: Healthy pre-norm"));
        app.click("readCard");
        QVERIFY(app.text("question").contains("residual stream"));
    }
};

VIVALAB_SUITE(DiagnoseTest)
#include "diagnose_test.moc"
