#include "app/study/practice/practice_session.h"
#include "app/study/store/database.h"
#include "app/ui/widgets/timer_dial.h"
#include "tests/app/driver.h"
#include "tests/app/files.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>

using namespace vivalab;
using namespace std::chrono_literals;
using test::Driver;

/// That the window never loses the candidate's work.
class KeepingTest : public QObject {
    Q_OBJECT

    /// As another process sees them.
    static qsizetype cardsOnDisk(const Driver& app) {
        return test::runProgram({"progress", "show", "--json", "--data-dir", app.path("data")}).array().size();
    }

    static void gradeGood(Driver& app, const QString& card) {
        app.practise(card);
        app.click("reveal");
        app.press(Qt::Key_3);
    }

private slots:
    void aGradeIsOnDiskAtOnceAndCanBeTakenBack() {
        Driver app(test::numberedCards(3));
        app.click("start");
        app.type("mine");
        app.click("reveal");
        app.click("point.0");
        app.press(Qt::Key_4);
        QCOMPARE(cardsOnDisk(app), 1);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(cardsOnDisk(app), 0);
        QCOMPARE(app.text("ownAnswer"), "mine");
        QVERIFY(app.get<QCheckBox>("point.0").isChecked());

        app.press(Qt::Key_3);
        app.type("second");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.text("question"), "Question 2?");
        app.type("kept");
        app.click("undo");
        app.press(Qt::Key_3);
        QCOMPARE(app.text("answer"), "kept");
    }

    void anInterruptedRoundResumesPaused() {
        Driver app(test::numberedCards(3));
        app.click("start");
        app.click("takeHint");
        app.pass(5s);
        app.type("half an ans");
        study::Store other(app.path("data"));
        QTRY_VERIFY2(other.session() && other.session()->draft == "half an ans", "saved without a clean exit");
        app.relaunch();
        app.pass(1h);
        QCOMPARE(app.text("answer"), "half an ans");
        QVERIFY(app.shown("hint"));
        QCOMPARE(app.get<ui::TimerDial>().text(), "0:15");

        app.type("wer");
        app.click("reveal");
        app.click("next");
        app.type("and then");
        app.relaunch();
        QCOMPARE(app.text("followUp"), "And then?");
        QCOMPARE(app.text("answer"), "and then");
    }

    void anInterruptedRoundSurvivesOtherPracticeAndEdits() {
        Driver app(test::numberedCards(3));
        app.practise("c1");
        app.click("takeHint");
        app.click("takeHint");
        app.type("do not lose this");
        gradeGood(app, "c2");
        app.click("done");
        app.useDeck(test::writeFile(app.path("moved/other.yaml"), "id: c1\nquestion: Reworded?\nbasics: Yes.\n"));
        QCOMPARE(app.text("question"), "Reworded?");
        QCOMPARE(app.text("answer"), "do not lose this");
        QVERIFY2(app.workspace().history().find("c2"), "a removed card keeps its history");
        app.click("end");
        app.confirm();
        QVERIFY(app.shown("startMock") && !app.shown("resume"));
    }

    void skippingAnAnswerAsksFirst() {
        Driver app(test::numberedCards(2));
        app.click("start");
        app.type("mine");
        app.click("skip");
        QCOMPARE(app.text("answer"), "mine");
        app.confirm();
        QCOMPARE(app.text("question"), "Question 2?");
    }

    void aDraftWaitsForItsMissingCard() {
        Driver app(test::numberedCards(2));
        app.click("start");
        app.type("waiting");
        app.useDeck(test::writeFile(app.path("other/a.yaml"), "id: other\nquestion: Other?\nbasics: Yes.\n"));
        app.click("start");
        app.click("reveal");
        app.press(Qt::Key_3);
        app.useDeck(app.path("deck"));
        QCOMPARE(app.text("answer"), "waiting");
    }

    void aSecondCopyLeavesTheOpenRoundAlone() {
        Driver app(test::numberedCards(2));
        app.click("start");
        app.type("first copy");
        app.click("page.today");
        study::Workspace second({.given = {app.path("deck")}}, app.path("data"));
        second.waitUntilReady(1min);
        QVERIFY(!second.savedSession());
        study::PracticeSession other(second, study::sessionOfCards({app.library().cards.back()}));
        QCOMPARE(other.grade(study::Grade::Good), "");
        QCOMPARE(app.workspace().savedSession()->draft, "first copy");
        QCOMPARE(cardsOnDisk(app), 1);
    }

    void timeAwayIsNotChargedToTheCard() {
        Driver app(test::numberedCards(1));
        app.click("start");
        app.pass(10s);
        app.click("page.library");
        app.pass(9min);
        app.click("page.practice");
        app.pass(2s);
        app.click("pause");
        app.pass(3min);
        app.click("reveal");
        app.pass(8s);
        app.press(Qt::Key_3);
        QCOMPARE(app.workspace().history().find("c1")->entries.front().spent.count(), 20'000);
    }

    void aFullDiskKeepsTheAnswerForARetry() {
        Driver app(test::numberedCards(2));
        app.click("start");
        app.type("precious");
        app.click("reveal");
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &usual);
                std::signal(SIGXFSZ, handler);
            });
            const rlimit none{0, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &none);
            app.press(Qt::Key_3);
        }
        QVERIFY2(app.text("gradeError").contains("full"), qPrintable(app.text("gradeError")));
        QCOMPARE(app.text("ownAnswer"), "precious");
        app.click("retry");
        QCOMPARE(app.text("question"), "Question 2?");
        QCOMPARE(study::Store(app.path("data")).reviewsOf("c1").front().typed, "precious");
    }

    void aNewerStoreIsRefusedUntouched() {
        Driver app(test::numberedCards(2));
        app.quit();
        const QString file = app.path("data/progress.sqlite");
        study::Database(file, study::Database::Access::ReadWrite).run("PRAGMA user_version = 99");
        const QByteArray before = test::readFile(file);
        app.relaunch();
        QVERIFY(app.text("notice").contains("newer"));
        gradeGood(app, "c1");
        QVERIFY(app.text("gradeError").contains("newer"));
        app.quit();
        QCOMPARE(test::readFile(file), before);
    }

    void aDamagedStoreIsSetAsideAndTheBackupUsed() {
        Driver app(test::numberedCards(2));
        gradeGood(app, "c1");
        app.pass(24h);
        app.relaunch();
        app.quit();
        test::writeFile(app.path("data/progress.sqlite"), QByteArray(9000, 'x'));
        app.relaunch();
        QVERIFY(app.text("notice").contains("damaged"));
        QVERIFY(app.workspace().history().find("c1"));
    }

    void aBackupIsRestoredFromTheWindow() {
        Driver app(test::numberedCards(2));
        gradeGood(app, "c1");
        app.pass(24h);
        app.relaunch();
        gradeGood(app, "c2");
        app.click("page.settings");
        app.click("restore.0");
        app.confirm();
        QTRY_VERIFY(!app.workspace().history().find("c2"));
        QVERIFY(app.workspace().history().find("c1"));
        QTRY_VERIFY(app.allText().contains("Before a restore"));
    }

    void logsAreExchangedAndOtherCopiesNoticed() {
        Driver app(test::numberedCards(3));
        gradeGood(app, "c1");
        app.click("page.settings");
        app.click("exportLog");
        app.answerFileDialog(app.path("log.jsonl"));
        QTRY_VERIFY(app.text("dataStatus").startsWith("Exported 1 review"));

        const QByteArray log = test::readFile(app.path("log.jsonl"));
        const QByteArray longer = log + QByteArray(log).replace("c1", "c2");
        app.click("importLog");
        app.answerFileDialog(test::writeFile(app.path("bad.jsonl"), longer + "{oops\n"));
        QTRY_VERIFY(app.text("dataStatus").startsWith("Nothing was imported. bad.jsonl, line 3"));
        app.click("importLog");
        app.answerFileDialog(test::writeFile(app.path("good.jsonl"), longer));
        QTRY_COMPARE(app.text("dataStatus"), "Imported 1 review; 1 already here.");

        const QString third = test::writeFile(app.path("third.jsonl"), QByteArray(log).replace("c1", "c3"));
        QCOMPARE(test::runProgram({"progress", "import", third, "--data-dir", app.path("data")}).code, 0);
        QTRY_COMPARE_WITH_TIMEOUT(app.workspace().history().cards().size(), 3, Driver::patience);
    }
};

VIVALAB_SUITE(KeepingTest)
#include "keeping_test.moc"
