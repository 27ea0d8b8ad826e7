#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QClipboard>
#include <QShortcut>
#include <QTextBrowser>

using namespace vivalab;
using namespace vivalab::test;
using namespace std::chrono_literals;

class DesktopTest : public QObject {
    Q_OBJECT
private slots:
    void backAndForwardRetracePagesCardsAndDemos() {
        const Driver app(numberedCards(3));
        QVERIFY(!app.get("back").isEnabled());
        app.click("page.lab");
        app.enter("demoSearch", "residual-stack");
        app.click("card.c2");
        QCOMPARE(app.text("question"), "Question 2?");
        app.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(app.shown("demoTitle"));
        QTest::mouseClick(app.window().windowHandle(), Qt::BackButton, {}, {500, 400});
        QVERIFY(app.shown("demoSearch"));
        app.click("forward");
        app.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(app.text("question"), "Question 2?");
        app.click("back");
        app.click("page.settings");
        QVERIFY(!app.get("forward").isEnabled());
    }

    void thePlaceIsRememberedForTheDay() {
        Driver app(numberedCards(3));
        app.click("page.library");
        app.press(Qt::Key_Down);
        app.relaunch();
        QCOMPARE(app.text("question"), "Question 2?");
        app.quit();
        app.pass(24h);
        app.relaunch();
        QVERIFY(app.get<QPushButton>("page.today").isChecked());
    }

    void textZoomsAtOnceAndIsRemembered() {
        Driver app(numberedCards(1));
        const auto sizes = [&] {
            return std::pair(app.get<QTextBrowser>("question").document()->defaultFont().pixelSize(),
                             app.get("answer").font().pixelSize());
        };
        app.practise("c1");
        app.type("typed");
        QCOMPARE(sizes(), std::pair(22, 15));
        for (int press = 0; press < 15; ++press) {
            app.press(Qt::Key_Equal, Qt::ControlModifier);
        }
        QCOMPARE(sizes(), std::pair(44, 30));
        app.press(Qt::Key_T, Qt::ControlModifier);
        app.relaunch();
        QCOMPARE(sizes(), std::pair(44, 30));
        app.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(sizes(), std::pair(22, 15));
        QCOMPARE(app.text("answer"), "typed");
    }

    void controlsZoomAsFarAsTheWindowHasRoom() {
        const Driver app(numberedCards(1));
        app.window().resize(1920, 1080);
        app.click("skipSetup");
        app.click("page.today");
        const auto sizes = [&] {
            return std::pair(app.get("headline").font().pixelSize(), app.get("start").font().pixelSize());
        };
        QCOMPARE(sizes(), std::pair(24, 14));
        for (int press = 0; press < 10; ++press) {
            app.press(Qt::Key_Equal, Qt::ControlModifier);
        }
        QTRY_COMPARE(sizes(), std::pair(48, 28));
        app.window().resize(1440, 800);
        QTRY_COMPARE(sizes(), std::pair(48, 21));
    }

    void aLinkThatCannotOpenOffersItsAddress() {
        const Driver app(
            "{id: a, question: Why, basics: So., sources: [{title: Paper, url: 'https://example.invalid/a b'}]}");
        // It stands in for the desktop, so nothing is really opened.
        for (const char* name : {"bin/xdg-open", "bin/open"}) {
            QFile::setPermissions(writeFile(app.path(name), "#!/bin/sh\necho \"$@\" > \"${0%/*}/asked\"\nexit 3\n"),
                                  QFile::ReadOwner | QFile::ExeOwner);
        }
        const auto restore = qScopeGuard([usual = qgetenv("PATH")] { qputenv("PATH", usual); });
        qputenv("PATH", QFile::encodeName(app.path("bin")));
        app.click("page.library");
        app.click("source");
        app.click("copyAddress");
        QCOMPARE(QGuiApplication::clipboard()->text(), "https://example.invalid/a%20b");
        QCOMPARE(readFile(app.path("bin/asked")), "https://example.invalid/a%20b\n");
    }

    void aLongCardTakesTheNewThemeToItsEnd() {
        const Driver app;
        app.click("page.library");
        const QWidget& last = app.get("source");
        app.click("theme");
        QTRY_COMPARE(last.palette().color(QPalette::ButtonText), render::darkTheme().accent);
    }

    void aPassJustAfterReadingTheAnswerIsNotReady() {
        Driver app(numberedCards(2));
        app.practise("c1");
        app.click("reveal");
        app.click("skip");
        if (app.shown("confirm")) {
            app.confirm();
        }
        QVERIFY(!app.workspace().history().find("c1"));
        for (const char* card : {"c1", "c2"}) {
            app.practise(card);
            app.click("reveal");
            app.click("grade.3");
        }
        QCOMPARE(app.workspace().history().stateOf("c1"), study::State::Learning);
        QCOMPARE(app.workspace().history().stateOf("c2"), study::State::Ready);
    }

    void mistakesNameEachQuestionOnce() {
        Driver app(numberedCards(1));
        app.practise("c1");
        app.click("length.1");
        app.click("reveal");
        app.click("grade.1");
        app.click("page.progress");
        app.click("progressTab.1");
        QCOMPARE(app.text("mistaken"), "Question 1?");
        QVERIFY(app.allText().contains("First point") && app.allText().contains("Second point"));
        QCOMPARE(app.allText().count("Question 1?"), 1);
        app.click("practiseMistakes");
        QCOMPARE(app.text("question"), "Question 1?");
    }

    void aPageThatWasHiddenTakesTheNewTheme() {
        const Driver app(numberedCards(1));
        const auto field = [&] { return app.get("search").grab().toImage().pixelColor(280, 16); };
        app.click("page.library");
        QCOMPARE(field(), render::lightTheme().surface);
        app.click("page.today");
        app.click("theme");
        app.click("page.library");
        QCOMPARE(field(), render::darkTheme().surface);
    }

    void aDigitAnswersAPredictionRatherThanGrading() {
        Driver app;
        app.practise(foundingCard);
        app.click("reveal");
        app.clickClaimLink("modelAnswer", "sqrt-depth");
        app.press(Qt::Key_2);
        QVERIFY(app.shown("predictionOutcome"));
        QVERIFY(!app.workspace().history().find(foundingCard));
        app.press(Qt::Key_Escape);
        QVERIFY(app.get("modelAnswer").hasFocus());
    }

    void tabGoesRightRoundAnOpenQuestion() {
        Driver app(numberedCards(1));
        app.practise("c1");
        app.press(Qt::Key_Escape);
        QStringList visited;
        for (int presses = 0; presses < 50; ++presses) {
            app.press(Qt::Key_Tab);
            visited << QApplication::focusWidget()->objectName();
        }
        QVERIFY2(visited.count("answer") >= 2 && visited.contains("skip") && visited.contains("length.0"),
                 qPrintable(visited.join(' ')));
        QCOMPARE(app.text("answer"), "");
    }

    void theWelcomeKeepsItsChoicesAcrossALookAround() {
        Driver app;
        app.click("role.vision");
        app.click("page.library");
        app.click("page.today");
        app.click("start");
        QCOMPARE(app.workspace().settings().role, "vision");
    }

    void tabStaysInTheAnswerAndEscapeLeavesIt() {
        Driver app(numberedCards(1));
        app.practise("c1");
        app.type("First");
        app.press(Qt::Key_Tab);
        app.type("and then");
        app.press(Qt::Key_Backtab, Qt::ShiftModifier);
        app.type(" more");
        QCOMPARE(app.text("answer"), "First\tand then more");
        QVERIFY(!app.shown("hint") && !app.shown("modelAnswer"));
        app.press(Qt::Key_Escape);
        QVERIFY(app.get("learn").hasFocus());
        for (const char* next : {"known", "notForMe", "takeHint", "recordNow", "reveal"}) {
            app.press(Qt::Key_Tab);
            QVERIFY2(app.get(next).hasFocus(), next);
        }
        app.press(Qt::Key_Space);
        QVERIFY(app.shown("modelAnswer"));
    }

    void aLinkReachedBackwardOpens() {
        const Driver app(numberedCards(1));
        app.click("page.library");
        const auto onLink = [] {
            const auto* text = qobject_cast<QTextBrowser*>(QApplication::focusWidget());
            return text && text->textCursor().selectedText().startsWith("secret");
        };
        for (int press = 0; press < 60 && !onLink(); ++press) {
            app.press(Qt::Key_Backtab, Qt::ShiftModifier);
        }
        app.press(Qt::Key_Return);
        QVERIFY(app.shown("claimText"));
    }

    void aDateIsSavedAsTyped() {
        Driver app(numberedCards(1));
        app.quit();
        app.pass(24h * 24);
        app.relaunch();
        app.click("page.settings");
        app.enter("interviewDate", "28 Mar 2027");
        QCOMPARE(app.workspace().settings().interviews.value(0), QDate(2027, 3, 28));
        app.enter("interviewDate", "12 Mar 2027");
        QVERIFY(app.text("dateProblem").contains("passed"));
        app.enter("interviewDate", "january 31");
        app.enter("interviewDate", "3/4");
        QVERIFY(app.text("dateProblem").contains("not a date"));
        QCOMPARE(app.workspace().settings().interviews.value(0), QDate(2028, 1, 31));
    }

    void theSheetListsEveryControlKey() {
        Driver app(numberedCards(2));
        app.click("page.library");
        app.click("editCard");
        app.practise("c1");
        app.press(Qt::Key_F1);
        QVERIFY(app.shown("shortcutSheet"));
        const QString sheet = app.allText();
        int listed = 0;
        for (const QShortcut* shortcut : app.window().findChildren<QShortcut*>()) {
            if (const QString keys = shortcut->key().toString();
                keys.contains(QRegularExpression(R"(^(Ctrl\+[A-Z]|F\d)$)"))) {
                QVERIFY2(sheet.contains(keys + '\n'), qPrintable(keys));
                ++listed;
            }
        }
        QVERIFY(listed >= 10);
    }
};

VIVALAB_SUITE(DesktopTest)
#include "desktop_test.moc"
