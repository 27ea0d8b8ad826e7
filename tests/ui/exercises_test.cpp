#include "app/deck/exercises/design.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QPlainTextEdit>
#include <QTextBlock>

using namespace vivalab;
using namespace std::chrono_literals;
using test::Driver;

class ExercisesTest : public QObject {
    Q_OBJECT

    static void start(Driver& app, int tab, const QString& button) {
        app.click("page.practice");
        app.click("round." + QString::number(tab));
        app.click(button);
    }

    /// Gives any answer to the open question.
    static void answerAnyhow(Driver& app) {
        if (app.shown("choice.0")) {
            app.click("choice.0");
        }
        app.pass(30s);
        app.click("reveal");
    }

private slots:
    void aCaseIsDoneWholeAcrossARestart() {
        Driver app;
        const deck::Card whole = *app.library().findCard("design-fraud");
        const QList<deck::Card> parts = deck::partsOf(whole);
        const QList<deck::Point> worthAsking = parts.first().basics.points;
        start(app, 1, "start.design-fraud");
        QVERIFY(!app.shown("fact." + worthAsking[0].id));
        app.click("ask." + worthAsking[0].id);
        app.get("fact." + worthAsking[0].id);
        app.click("reveal");
        QVERIFY(app.text("verdictOfAnswer").startsWith("You asked 1 of"));
        app.press(Qt::Key_1);
        QCOMPARE(app.workspace().history().find("design-fraud/clarify")->entries.first().time, 20s);

        app.relaunch();
        app.get("fact." + worthAsking[0].id);
        QVERIFY(!app.shown("fact." + worthAsking[1].id));
        app.click("askMore");
        app.click("ask." + worthAsking[1].id);
        app.get("fact." + worthAsking[1].id);
        for (const deck::Card& part : parts.mid(1)) {
            answerAnyhow(app);
            if (part.form == deck::Form::Choice) {
                QVERIFY(app.verdict().contains("holds", Qt::CaseInsensitive));
            }
            app.click("grade.1");
        }
        app.get("architecture");
        app.click("queueTomorrow");
        QCOMPARE(app.window().findChildren<QWidget*>("stageTime").size(), parts.size());
        app.pass(24h);
        QVERIFY(app.workspace().settings().wanted.contains(app.workspace().plan().queue.first()));
    }

    void aStageAloneIsGivenItsFacts() {
        Driver app;
        start(app, 1, "round.1");
        app.choose("stage.design-fraud", deck::partsOf(*app.library().findCard("design-fraud")).last().title);
        app.click("start.design-fraud");
        QVERIFY(!app.shown("askMore") && app.shown("facts"));
        app.click("reveal");
        app.press(Qt::Key_3);
        QCOMPARE(app.workspace().history().stateOf("design-fraud/monitoring"), study::State::Ready);
        QVERIFY(!app.shown("architecture"));
    }

    void anEstimateAsksWhatIsMeantAndNamesTheSlip() {
        Driver app("id: e\nkind: estimate\nquestion: Store {{n}} values.\nestimate:\n  given: {n: [1e9, 2e9, 3e9]}\n"
                   "  working: [{name: size, formula: 2 * n, unit: bytes, text: Two bytes each.}]\n"
                   "  slips: [{id: half, formula: n, text: You left out the two.}]\n");
        start(app, 2, "startNext");
        const QString question = app.text("question");
        app.type(question.mid(6, 1));
        app.pass(10s);
        app.relaunch();
        QCOMPARE(app.text("question"), question);
        app.click("reveal");
        QCOMPARE(app.text("reading"), "In what unit?");
        app.click("meaning.3");
        QCOMPARE(app.text("slip"), "You left out the two.");
        QCOMPARE(app.text("next"), "Grade: Again");
        app.click("next");
        QCOMPARE(app.workspace().reviewsOf("e").value.first().redFlagsSaid, QStringList{"half"});
        QTRY_VERIFY(app.allText().contains("Not close enough: you said"));
    }

    void aFaultIsNamedAndThenPointedAt_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("in the first line") << "debug-skewed-feature";
        QTest::newRow("further down") << "debug-gradients-never-cleared";
        QTest::newRow("nowhere") << "debug-healthy-pipeline";
    }

    void aFaultIsNamedAndThenPointedAt() {
        QFETCH(QString, id);
        Driver app;
        app.practise(id);
        const deck::Debug debug = app.library().findCard(id)->exercise->debug;
        const deck::Log& priced = debug.logs.last();
        QVERIFY(!app.shown("log." + priced.id) && !app.shown("listing"));
        app.click("look." + priced.id);
        QTRY_VERIFY_WITH_TIMEOUT(!app.get<render::ChartView>("log." + priced.id).plot().traces.isEmpty(),
                                 Driver::patience);
        app.click("suspect." + debug.fault);
        app.click("reveal");
        app.relaunch();
        auto& listing = app.get<QPlainTextEdit>("listing");
        if (debug.lines.isEmpty()) {
            app.click("noLine");
        }
        listing.setFocus();
        for (int presses = 0; presses < 40 && !debug.lines.isEmpty() &&
                              !debug.lines.contains(listing.textCursor().block().text().trimmed());
             ++presses) {
            app.press(Qt::Key_Up);
        }
        app.click("reveal");
        QVERIFY(app.text("verdictOfAnswer").startsWith("You found it"));
        QVERIFY(app.text("verdictOfLine").endsWith(debug.lines.size() > 1 ? "counts too." : "as you said."));
        QTRY_VERIFY_WITH_TIMEOUT(app.plot().traces.size() >= 2, Driver::patience);
        app.press(Qt::Key_3);
        QCOMPARE(app.workspace().history().cards().begin()->entries.first().time, std::chrono::seconds(priced.seconds));
    }

    void codeIsTestedKeptAndHandedIn() {
        Driver app;
        start(app, 4, "start.stable-softmax");
        app.press(Qt::Key_A, Qt::ControlModifier);
        for (const char* line : {"import numpy as np", "def softmax(x, axis=-1):", "e = np.exp(x)",
                                 "return e / e.sum(axis, keepdims=True)"}) {
            app.type(line);
            app.press(Qt::Key_Return);
        }
        app.relaunch();
        QVERIFY(app.text("answer").endsWith("\n    return e / e.sum(axis, keepdims=True)\n"));
        app.press(Qt::Key_R, Qt::ControlModifier);
        app.get("mistake");
        QVERIFY(app.text("value.yours").contains("nan"));

        app.click("watchFile");
        const QString file = app.text("watchedPath").section('\n', 1);
        test::writeFile(file, test::readFile(file).replace("exp(x)", "exp(x - x.max(axis, keepdims=True))"));
        QTRY_VERIFY(app.text("answer").contains("x.max"));
        app.click("reveal");
        app.get("modelAnswer");
        QCOMPARE(app.text("verdictOfAnswer"), "Every test passes");
        app.press(Qt::Key_3);
        QVERIFY(app.workspace().reviewsOf("stable-softmax").value.first().typed.contains("x.max"));
    }

    void aProjectBecomesAPrivateCard() {
        Driver app("{id: a, question: Why, basics: Because.}");
        start(app, 5, "startNext");
        app.type("Churn: v2");
        for (const char* said :
             {"We lost $5M and *more*.", "I built it.", "Rules.", "Much better.", "# Deep nets.", "Test sooner."}) {
            app.press(Qt::Key_Tab);
            app.type(said);
        }
        app.click("saveProject");
        QVERIFY(app.text("projectStatus").contains("needs a number"));
        app.relaunch();
        start(app, 5, "startNext");
        app.get("project.result").setFocus();
        app.type("12%. ");
        app.click("saveProject");
        app.click("start.project-churn-v2");
        QVERIFY2(app.library().diagnostics.isEmpty(),
                 qPrintable(deck::formatDiagnostic(app.library().diagnostics.value(0))));
        app.click("reveal");
        QVERIFY(app.text("modelAnswer").contains("We lost $5M and *more*.") &&
                app.text("modelAnswer").contains("# Deep nets."));
        app.click("page.write");
        app.click("exportCards");
        app.click("format.csv");
        app.click("startExport");
        app.answerFileDialog(app.path("all.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("exportOutcome").startsWith("Saved 1 card"), Driver::patience);
        QVERIFY(!test::readFile(app.path("all.csv")).contains("Churn"));
    }

    void aDesignRoundGivesNoFeedbackUntilTheEnd() {
        Driver app;
        start(app, 6, "startDesignMock");
        while (app.text("position").startsWith("Question")) {
            QVERIFY(!app.shown("verdictOfAnswer") && !app.shown("modelAnswer"));
            answerAnyhow(app);
        }
        QVERIFY(app.text("verdictOfAnswer").startsWith("You asked 0"));
    }

    void eachRoundGetsItsShareOfTheDays() {
        Driver app;
        const study::Settings settings{.minutesPerDay = 30, .role = "ml-engineer"};
        study::History history;
        std::map<deck::Kind, double> minutes;
        constexpr int days = 28;
        for (int day = 0; day < days; ++day) {
            study::Moment now = study::Moment::of(QDate(2027, 3, 1).addDays(day).startOfDay().addSecs(12 * 3600));
            for (QStringList queue;
                 !(queue = study::planAllRounds(app.library(), settings, history, now).queue).isEmpty();
                 now.utcMs += 1000) {
                const deck::Card& card = *app.library().findCard(queue.first());
                const std::chrono::seconds taken(card.isConcept() ? 150 : card.basics.seconds + 30);
                history.add(card.id, {.at = now, .limit = taken, .spent = taken});
                minutes[card.kind] += static_cast<double>(taken.count()) / 60;
            }
        }
        for (const study::InterviewRound& round : study::roundsOf(app.library(), settings).first(4)) {
            QVERIFY2(std::abs(minutes[round.kind] / (days * 30) - round.share) < 0.04,
                     qPrintable(QString::number(minutes[round.kind])));
        }
        QCOMPARE(study::planAllRounds(app.library(), {}, history, app.workspace().now()).exercises, 0);
    }

    void aNewRoleOwesNothingForThePast() {
        Driver app;
        study::History history;
        for (int index = 0; index < 130; ++index) {
            const study::Moment at{app.workspace().now().utcMs - (1 + index / 10) * 86'400'000LL};
            history.add(app.library().cards[index].id, {.at = at, .grade = study::Grade::Again, .spent = 2min});
        }
        const study::Settings settings{.interviews = {app.workspace().today().addDays(4)}, .role = "ml-engineer"};
        QCOMPARE_GE(study::planAllRounds(app.library(), settings, history, app.workspace().now()).reviews, 5);
    }

    void aLoopHasTheRoundsOfTheRole() {
        Driver app;
        app.workspace().saveSettings({.role = "research-engineer"});
        start(app, 6, "round.6");
        QVERIFY(
            app.text("startLoopDetail").endsWith("concept questions, system design, estimates, debugging, coding."));
        app.practise(test::foundingCard);
        app.click("reveal");
        app.click("grade.3");
        app.click("page.progress");
        QCOMPARE(app.text("recall.round.code"), "0%");
    }
};

VIVALAB_SUITE(ExercisesTest)
#include "exercises_test.moc"
