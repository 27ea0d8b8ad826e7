#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QCheckBox>

using namespace vivalab;
using namespace std::chrono_literals;
using test::Driver;

class TodayTest : public QObject {
    Q_OBJECT

    static void answer(Driver& app, Qt::Key grade, std::chrono::seconds taking = 60s) {
        app.pass(taking);
        app.click("reveal");
        app.press(grade);
    }

    static int finishTheDay(Driver& app) {
        int rounds = 0;
        for (; app.shown("reveal"); ++rounds) {
            answer(app, Qt::Key_3);
        }
        app.click("done");
        return rounds;
    }

private slots:
    void theFirstQuestionIsOneClickAway() {
        Driver app(test::numberedCards(5));
        app.click("skipSetup");
        QCOMPARE(app.text("question"), "Question 1?");
        app.relaunch();
        QCOMPARE(app.text("headline"), "Today");
    }

    void aRoleAndStartReachItsFirstQuestion() {
        Driver app;
        app.click("role.llm-engineer");
        app.click("start");
        const QStringList queue = app.workspace().plan().queue;
        QCOMPARE(app.library().findCard(queue.first())->deck, "applications");
        app.get("reveal");
        app.click("page.today");
        QCOMPARE(app.text("aim"), "LLM engineer");
        app.click("page.settings");
        app.click("chooseDecks");
        QVERIFY(!app.get<QCheckBox>("deck.puzzles").isChecked());
        app.click("deck.puzzles");
        QVERIFY(app.workspace().settings().decks.contains("puzzles"));
        app.click("deck.puzzles");
        QVERIFY(app.workspace().settings().decks.isEmpty());
    }

    void severalInterviewsAreKept() {
        Driver app(test::numberedCards(200));
        app.click("addInterview");
        app.enter("laterDate", "9 Mar");
        app.click("start");
        app.click("page.today");
        QCOMPARE(app.text("headline"), "8 days to your interview");
        const QString core = app.text("core").section(": ", 1);
        app.click("showCore");
        QCOMPARE(app.text("cardCount"), core);
        app.quit();
        app.pass(9 * 24h);
        app.relaunch();
        QCOMPARE(app.text("headline"), "5 days to your interview");
    }

    void aSeniorIsAskedInDepth() {
        Driver app(test::numberedCards(1) + "go_deeper: {senior: Watch the loss.}\n");
        app.click("level.3");
        app.click("start");
        app.click("reveal");
        QVERIFY(app.text("modelAnswer").startsWith("Short"));
        const auto nextFollowUp = [&](const QString& rating) {
            app.click("next");
            QString asked = app.text("followUp");
            app.click("reveal");
            app.click(rating);
            return asked;
        };
        QCOMPARE(nextFollowUp("hadIt.0"), "And then?");
        QCOMPARE(nextFollowUp("missedIt.1"), "And why?");
        app.press(Qt::Key_3);

        app.pass(24h);
        app.relaunch();
        app.practise("c1");
        app.click("reveal");
        QVERIFY(app.text("modelAnswer").startsWith("Long"));
        QCOMPARE(nextFollowUp("hadIt.0"), "And why?");
        QVERIFY(!app.allText().contains("Deeper"));
        QVERIFY(nextFollowUp("hadIt.1").startsWith("As a senior"));
        app.press(Qt::Key_3);
        app.click("page.progress");
        QCOMPARE(app.text("proved.senior"), "1 of 1");
    }

    void aCardLearntFirstIsAskedLaterAndIsNotReady() {
        Driver app(test::numberedCards(9));
        app.click("start");
        app.press(Qt::Key_L, Qt::ControlModifier);
        app.get("lessonAnswer");
        app.get("claimText");
        app.pass(40s);
        app.click("lessonDone");
        for (const char* question : {"Question 2?", "Question 3?", "Question 4?", "Question 1?"}) {
            QCOMPARE(app.text("question"), question);
            answer(app, Qt::Key_3, 10s);
        }
        QCOMPARE(app.text("question"), "Question 5?");
        QCOMPARE(app.workspace().history().find("c2")->entries.first().time, 10s);
        QCOMPARE(app.workspace().history().stateOf("c1"), study::State::Learning);
    }

    void cardsAreSetAsideAndBroughtBack() {
        Driver app(test::numberedCards(3));
        app.click("start");
        app.click("known");
        app.click("notForMe");
        QCOMPARE(app.text("question"), "Question 3?");
        app.relaunch();
        app.click("page.today");
        QVERIFY(app.text("unseen") == "2" && app.text("scope").contains("without the 1 ") && app.shown("prove"));
        app.click("page.library");
        app.choose("kindFilter", "Set aside");
        QCOMPARE(app.text("cardCount"), "2 cards");
        app.click("aside.0");
        QCOMPARE(app.workspace().plan().queue.join(' '), "c1 c3");
    }

    void anInterviewDateShapesEachDay() {
        Driver app(test::numberedCards(60));
        app.click("hasInterview");
        app.get("minutes").setFocus();
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.type("3");
        app.click("start");
        QCOMPARE(app.workspace().settings().interviews.value(0), QDate(2027, 3, 15));
        QVERIFY2(finishTheDay(app) <= 3, "rounds of a minute, in three minutes");
        QCOMPARE(app.text("headline"), "14 days to your interview");
        QCOMPARE(app.text("queue"), "Done for today");
        QVERIFY(app.text("shortfall").contains("will not reach"));
        const QString before = app.text("shortfall");

        app.pass(72h);
        app.workspace().catchUp();
        QCOMPARE(app.text("headline"), "11 days to your interview");
        QVERIFY(app.text("queue").contains(QRegularExpression("^[1-3] cards?, about [1-3] min$")));
        QVERIFY2(app.text("shortfall") != before, "missed days leave more unreached");
        app.click("raiseMinutes");
        QVERIFY(!app.shown("shortfall"));

        app.pass(10 * 24h);
        app.relaunch();
        QCOMPARE(app.text("headline"), "Your interview is tomorrow");
        QCOMPARE(app.text("composition"), "Weakest first");
        QVERIFY(!app.shown("shortfall") && !app.allText().contains("Unseen"));
        QCOMPARE(app.text("ready").toInt() + app.text("unseen").toInt(), 60);

        app.pass(3 * 24h);
        app.relaunch();
        QCOMPARE(app.text("headline"), "Today");
        QVERIFY(app.allText().contains("has passed"));
    }

    void aFailedCardComesBackTheSameDay() {
        Driver app(test::numberedCards(2));
        app.click("start");
        answer(app, Qt::Key_1);
        QCOMPARE(app.text("question"), "Question 2?");
        answer(app, Qt::Key_3);
        QCOMPARE(app.text("question"), "Question 1?");
    }

    void onlyAColdPassMakesACardReady() {
        Driver app(test::numberedCards(2));
        const auto figures = [&](const QString& page) {
            app.click("page." + page);
            return QStringList{app.text("ready"), app.text("learning"), app.text("unseen"), app.text("recall")}.join(
                ' ');
        };
        app.click("start");
        for (const Qt::Key grade : {Qt::Key_1, Qt::Key_1, Qt::Key_4, Qt::Key_4}) {
            answer(app, grade);
        }
        QCOMPARE(figures("today"), "0 2 0 0%");
        QCOMPARE(figures("progress"), "0 2 0 0%");

        app.pass(24h);
        app.relaunch();
        app.click("page.today");
        app.click("start");
        answer(app, Qt::Key_3);
        answer(app, Qt::Key_2);
        QCOMPARE(figures("today"), "1 1 0 50%");
        app.click("page.library");
        app.choose("kindFilter", "Learning");
        QVERIFY(app.text("cardCount").startsWith("1 "));

        app.pass(48h);
        app.relaunch();
        app.practise("c1");
        answer(app, Qt::Key_1);
        QCOMPARE(figures("progress"), "0 2 0 0%");
        QCOMPARE(app.text("passed.ready"), "0%");
        QVERIFY2(app.text("predicted.ready").chopped(1).toInt() > 70, qPrintable(app.text("predicted.ready")));
        QCOMPARE(app.text("passed.learning"), "50%");
    }

    void aPassGradedNextDayIsStillAPassAfterReadingTheAnswer() {
        Driver app(test::numberedCards(1));
        app.click("start");
        answer(app, Qt::Key_1);
        app.pass(30s);
        app.click("reveal");
        app.quit();
        app.pass(48h);
        app.relaunch();
        app.get("grade.3");
        app.press(Qt::Key_3);
        QCOMPARE(app.workspace().history().find("c1")->entries.size(), 2);
        QCOMPARE(app.workspace().history().stateOf("c1"), study::State::Learning);
    }

    void settingsAreSavedAsTheyChange() {
        Driver app(test::numberedCards(2));
        app.click("page.settings");
        QTest::keyClick(&app.get("retention"), Qt::Key_Up);
        QTest::keyClick(&app.get("dayStart"), Qt::Key_Down);
        app.click("usualLength.1");
        app.click("page.today");
        app.relaunch();
        QCOMPARE(app.workspace().settings().retention, 0.91);
        QCOMPARE(app.workspace().history().dayStartHour(), 3);
        app.click("start");
        app.click("reveal");
        QVERIFY(app.text("modelAnswer").startsWith("Long"));
    }

    void progressShowsRecallMistakesAndAnswers() {
        Driver app(test::numberedCards(2));
        app.click("page.progress");
        QVERIFY(app.shown("startFirst"));
        app.practise("c2");
        app.type("<i>my words</i>");
        app.pass(120s);
        app.click("reveal");
        app.click("tab.4");
        app.click("redFlag.0");
        app.press(Qt::Key_2);

        app.click("page.progress");
        QCOMPARE(app.text("learning.mine"), "1");
        QCOMPARE(app.text("recall.mine"), "0%");
        QCOMPARE(app.get<render::ChartView>("answerTimes").plot().traces[0].data.y, std::vector<double>{150});
        QCOMPARE(app.get<render::ChartView>("activity").plot().traces[0].data.y.back(), 1);
        app.click("progressTab.1");
        QTRY_VERIFY(app.allText().contains("Short point") && app.allText().contains("It shrinks."));
        app.click("progressTab.2");
        QCOMPARE(app.text("ownAnswer"), "<i>my words</i>");

        app.click("cheatSheet");
        app.answerFileDialog(app.path("sheet.pdf"));
        QTRY_COMPARE_WITH_TIMEOUT(app.text("exportStatus"), "Saved sheet.pdf", Driver::patience);
        QVERIFY(test::readFile(app.path("sheet.pdf")).startsWith("%PDF"));
    }
};

VIVALAB_SUITE(TodayTest)
#include "today_test.moc"
