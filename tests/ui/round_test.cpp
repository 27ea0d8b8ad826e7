#include "app/study/grade.h"
#include "app/ui/widgets/timer_dial.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>

using namespace vivalab;
using namespace std::chrono_literals;
using test::Driver;

class RoundTest : public QObject {
    Q_OBJECT

    static QString clock(const Driver& app) { return app.get<ui::TimerDial>().text(); }

private slots:
    void nothingGivesTheAnswerAwayBeforeTheReveal() {
        Driver app;
        app.practise(test::foundingCard);
        QVERIFY(app.window().windowTitle().contains("Vivalab"));
        QVERIFY(app.text("question").contains("residual stream"));
        for (const char* secret : {"square", "final norm", "Which tensor", "Red flags"}) {
            QVERIFY2(!app.allText().contains(secret), secret);
        }
        QVERIFY(!app.shown("evidence"));
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(app.text("modelAnswer").contains("square-root growth"));
    }

    void theClockPausesAndRunsIntoOvertime() {
        Driver app;
        app.practise(test::foundingCard);
        app.pass(6s);
        QTRY_COMPARE(clock(app), "0:14");
        app.press(Qt::Key_P, Qt::ControlModifier);
        app.pass(100s);
        app.click("pause");
        QCOMPARE(clock(app), "0:14");
        app.pass(17s);
        QTRY_COMPARE(clock(app), "+0:03");
        app.click("length.1");
        QCOMPARE(clock(app), "0:27");
        app.click("reveal");
        app.pass(9s);
        QCOMPARE(clock(app), "0:23");
        QVERIFY(app.text("modelAnswer").contains("two consequences"));
    }

    void theClockWaitsWhileAnotherPageShows() {
        Driver app;
        app.practise(test::foundingCard);
        app.click("page.library");
        app.pass(60s);
        app.click("page.practice");
        app.pass(2s);
        QTRY_COMPARE(clock(app), "0:18");
    }

    void shortcutsLeaveTypingAlone() {
        Driver app;
        app.practise(test::foundingCard);
        const QString typed = "1 2 3 4 h p <b>vector<T></b> &amp;";
        app.type(typed);
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(app.text("ownAnswer"), typed);
        QCOMPARE(app.get<QLabel>("ownAnswer").textFormat(), Qt::PlainText);
    }

    void aLongTypedAnswerIsShownWhole() {
        Driver app;
        app.practise(test::foundingCard);
        const QString typed = QString("<b>many</b> words ").repeated(1000) + "end";
        app.get<QPlainTextEdit>("answer").insertPlainText(typed);
        app.click("reveal");
        QCOMPARE(app.get<QPlainTextEdit>("ownAnswer").toPlainText(), typed);
    }

    void hintsComeOneAtATimeAndCount() {
        Driver app;
        app.practise(test::foundingCard);
        app.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(app.allText().contains("Which tensor"));
        QVERIFY(!app.allText().contains("hundred times"));
        for (int press = 0; press < 6; ++press) {
            app.press(Qt::Key_H, Qt::ControlModifier);
        }
        QCOMPARE(app.text("takeHint"), "No more hints");
        app.click("reveal");
        QVERIFY(app.text("suggestion").contains("4 hints"));
    }

    void aWholeRoundEndsInTheSuggestedGrade() {
        Driver app;
        app.practise(test::foundingCard);
        app.click("reveal");
        QVERIFY(app.text("suggestion").startsWith("Suggested: Again"));
        for (int point = 0; point < 4; ++point) {
            app.click("point." + QString::number(point));
        }
        QVERIFY(app.text("suggestion").startsWith("Suggested: Easy"));

        for (const deck::FollowUp& followUp : app.library().findCard(test::foundingCard)->followUps) {
            const QString opening = followUp.answer.left(25);
            app.press(Qt::Key_Return, Qt::ControlModifier);
            QCOMPARE(app.text("followUp"), followUp.question);
            QCOMPARE(clock(app), ui::formatClock(std::chrono::seconds(followUp.seconds)));
            QVERIFY(!app.allText().contains(opening));
            app.pass(5s);
            app.press(Qt::Key_Return, Qt::ControlModifier);
            QVERIFY(app.allText().contains(opening));
        }
        app.click("missedIt.2");
        app.click("hadIt.1");
        app.click("next");
        app.click("redFlag.0");
        QCOMPARE(app.text("suggestion"), "Suggested: Hard · 4 of 4 points · 1 of 2 follow-ups · 1 red flag");
        app.click("tab.0");
        QVERIFY(app.get<QCheckBox>("point.3").isChecked());
        app.press(Qt::Key_3);
        QCOMPARE(app.text("summary"), "1 card graded");
        QCOMPARE(app.workspace().history().find(test::foundingCard)->entries.front().grade, study::Grade::Good);
    }

    void tabReachesThePointsBeforeTheGrades() {
        Driver app;
        app.practise(test::foundingCard);
        app.click("reveal");
        QStringList visited;
        for (int press = 0; press < 20; ++press) {
            app.press(Qt::Key_Tab);
            visited << app.window().focusWidget()->objectName();
        }
        QVERIFY2(visited.contains("point.0") && visited.indexOf("point.3") < visited.indexOf("grade.1"),
                 qPrintable(visited.join(' ')));
    }

    void aBareCardCanBePractised() {
        Driver app("id: bare\nquestion: Why?\nbasics: Because.\n");
        app.practise("bare");
        QVERIFY(!app.shown("takeHint") && !app.shown("length.1"));
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(app.text("next"), "Grade: Good");
        app.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(app.text("summary"), "1 card graded");
    }

    void slipsCapTheSuggestedGrade() {
        using study::Grade;
        const deck::Card card{.basics = {.points = {{"a"}, {"b"}, {"c"}, {"d"}}}, .redFlags = {{"a"}, {"b"}}};
        const auto grade = [&](const study::Attempt& attempt) { return study::suggestGrade(card, attempt).grade; };
        const auto ticks = [](const QString& keys) {
            study::Ticks ticked;
            for (const QChar key : keys) {
                ticked.insert(key, true);
            }
            return ticked;
        };
        const study::Ticks all = ticks("abcd");
        QCOMPARE(grade({.points = ticks("a")}), Grade::Again);
        QCOMPARE(grade({.points = ticks("ab")}), Grade::Hard);
        QCOMPARE(grade({.points = ticks("abc")}), Grade::Good);
        QCOMPARE(grade({.hintsUsed = 2, .points = all}), Grade::Hard);
        QCOMPARE(grade({.time = 31s, .points = all}), Grade::Hard);
        QCOMPARE(grade({.typed = "x", .time = 31s, .points = all}), Grade::Hard);
        QCOMPARE(grade({.typed = "slow hands", .time = 90s, .points = all}), Grade::Good);
        QCOMPARE(grade({.points = all, .redFlags = ticks("ab")}), Grade::Again);
    }

    void aTypedAnswerHasATypistsClock() {
        Driver app(test::numberedCards(1));
        app.practise("c1");
        QCOMPARE(app.get<ui::TimerDial>().text(), "0:20");
        app.type(QString("word ").repeated(26));
        QCOMPARE(app.get<ui::TimerDial>().accessibleDescription(), "1:20 left to type");
        app.pass(23s); // 70 words a minute.
        app.click("reveal");
        app.click("point.0");
        app.click("tab.4");
        QCOMPARE(app.text("next"), "Grade: Easy");
        app.click("next");
        QTRY_VERIFY(app.allText().contains("0\nover time"));
        QCOMPARE(app.workspace().history().find("c1")->entries.front().limit.count(), 80'000);
    }
};

VIVALAB_SUITE(RoundTest)
#include "round_test.moc"
