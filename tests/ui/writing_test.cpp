#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace vivalab;
using namespace vivalab::test;

#define SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, Driver::patience)

namespace {

QByteArray cardAsking(const QByteArray& question) {
    return "# A comment\nid: mine\nquestion: " + question + "\nbasics: Because.\n";
}

QString questionOf(const Driver& app, const QString& id) {
    const deck::Card* card = app.library().findCard(id);
    return card ? card->question : QString();
}

QString remarksIn(const Driver& app) {
    const auto& list = app.get<QListWidget>("remarks");
    QStringList lines;
    for (int row = 0; row < list.count(); ++row) {
        lines << list.item(row)->text();
    }
    return lines.join('\n');
}

void editListedCard(const Driver& app) {
    app.click("page.library");
    app.click("editCard");
    SOON(app.get("yaml").hasFocus());
}

void append(const Driver& app, const QString& typed) {
    app.press(Qt::Key_End, Qt::ControlModifier);
    app.type(typed);
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT
private slots:
    void anAddedFolderIsRememberedAndWatched() {
        Driver app(numberedCards(1));
        const QString file = writeFile(app.path("notes/a.yaml"), cardAsking("First?"));
        app.click("page.write");
        app.click("addFolder");
        app.answerFileDialog(app.path("notes"));
        SOON(questionOf(app, "mine") == "First?");
        app.relaunch();
        app.click("page.library");
        app.enter("search", "Because");
        writeFile(file, cardAsking("In place?"));
        SOON(app.allText().contains("In place?"));
        for (const QByteArray question : {"By rename?", "And again?"}) {
            QCOMPARE(
                std::rename(qPrintable(writeFile(app.path("notes/.swap"), cardAsking(question))), qPrintable(file)), 0);
            SOON(app.allText().contains(question));
        }
        writeFile(app.path("notes/deeper/b.yml"), "id: deep\nquestion: Deep?\nbasics: Yes.\n");
        SOON(questionOf(app, "deep") == "Deep?");
        writeFile(file, cardAsking("Broken: here"));
        QVERIFY(app.text("firstProblem").startsWith("a.yaml:3"));
        writeFile(file, cardAsking("Mended?"));
        SOON(!app.shown("firstProblem"));

        app.click("page.write");
        app.click("forgetFolder");
        SOON(app.library().cards.size() == 1);
        QVERIFY(QFile::exists(file));
    }

    void aLinkOutOfAFolderIsReportedAndNotWatched() {
        Driver app(cardAsking("Shared?"));
        const QString secret = writeFile(app.path("private/a.yaml"), cardAsking("Secret?"));
        app.useDeck(app.path("deck"));
        QVERIFY(QFile::link(app.path("private"), app.path("deck/more")));
        QVERIFY(QFile::link(secret, app.path("deck/a.yaml")));
        SOON(app.library().diagnostics.size() == 2);
        app.click("page.library");
        app.click("problems");
        SOON(app.allText().count("a link that leads out") == 2);
        QVERIFY(!app.shown("fixProblem"));

        const QSignalSpy loads(&app.workspace().cards(), &study::LiveLibrary::loaded);
        writeFile(secret, cardAsking("Still a secret?"));
        app.workspace().cards().refresh();
        QTest::qWait(500);
        QCOMPARE(loads.size(), 0);
    }

    void aSaveDoesNotDisturbARound() {
        Driver app(numberedCards(2));
        app.practise("c1");
        app.type("So far");
        writeFile(app.path("deck/mine.yaml"), cardAsking("Only this?"));
        SOON(!app.library().findCard("c1"));
        app.type(" so good");
        QVERIFY(app.allText().contains("Question 1?") && app.allText().contains("So far so good"));
        app.click("reveal");
        app.click("grade.3");
        QVERIFY(app.workspace().history().find("c1"));
    }

    void everyPageOutlivesItsCards() {
        Driver app(numberedCards(3));
        app.practise("c3");
        app.click("reveal");
        app.click("grade.1");
        int cards = 3;
        for (const char* opened : {"page.today", "page.library", "page.progress", "progressTab.1", "progressTab.2",
                                   "page.settings", "page.practice", "done", "startQuiz"}) {
            app.click(opened);
            cards = 4 - cards;
            writeFile(app.path("deck/mine.yaml"), numberedCards(cards));
            SOON(app.library().cards.size() == cards);
            QVERIFY(!app.window().grab().isNull());
        }
        app.click("sound");
        QVERIFY(app.shown("quizOutcome"));
    }

    void aNewCardIsCheckedAsItIsTypedAndJoinsTheLibrary() {
        Driver app(numberedCards(1));
        app.press(Qt::Key_N, Qt::ControlModifier);
        QTest::keyClicks(&app.get("newQuestion"), "What is dropout?");
        app.confirm();
        SOON(app.get("yaml").hasFocus());
        app.type("It zeroes <units>.");
        SOON(app.allText().count("It zeroes <units>.") == 2);
        app.press(Qt::Key_Home, Qt::ControlModifier);
        app.type("dificulty: hard ");
        SOON(remarksIn(app).contains(QRegularExpression("Line 1: .*'difficulty'")));
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_S, Qt::ControlModifier);
        SOON(questionOf(app, "what-is-dropout") == "What is dropout?");
        QCOMPARE(app.library().findCard("what-is-dropout")->deck, "my-cards");
        app.practise("what-is-dropout");
        QVERIFY(app.shown("unverified"));
    }

    void theEditorIndentsAndLetsTheKeyboardOut() {
        const Driver app(cardAsking("Why?"));
        editListedCard(app);
        append(app, "hints:");
        for (const char* typed : {"- One", "Two"}) {
            app.press(Qt::Key_Return);
            app.type(typed);
        }
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(app.text("yaml").endsWith("hints:\n  - One\n  - Two"));
        app.press(Qt::Key_Escape);
        QVERIFY(app.get("remarks").hasFocus());
    }

    void enterAfterAPointWithAColonStartsTheNextPoint() {
        const Driver app(cardAsking("Why?"));
        editListedCard(app);
        append(app, "solid:");
        for (const char* typed :
             {"text: Longer.", "points:", "- IPW: weight by the inverse", "Matching", "", "rank: 1"}) {
            app.press(Qt::Key_Return);
            app.type(typed);
        }
        app.press(Qt::Key_S, Qt::ControlModifier);
        SOON(app.library().cards.value(0).rank == 1);
        const QList<deck::Point> points = app.library().cards[0].solid.value_or(deck::Answer()).points;
        QCOMPARE(points.size(), 2);
        QCOMPARE(points[0].text, "IPW: weight by the inverse");
    }

    void verdictsFollowTheText() {
        const QByteArray keys =
            "params: {depth: 4}, control: {params: {placement: post}}, expect: {metric: final_rms, above: 1.2}";
        const Driver app(cardWithClaim(keys));
        editListedCard(app);
        SOON(remarksIn(app).contains("it: Holds, and its control breaks it."));
        writeFile(app.path("deck/mine.yaml"), cardWithClaim(QByteArray(keys).replace("1.2", "100")));
        SOON(remarksIn(app).contains("it: Does not hold."));
        writeFile(app.path("deck/mine.yaml"), cardWithClaim(QByteArray(keys).replace("1.2", "0.1")));
        SOON(remarksIn(app).contains("its control does not break it"));
    }

    void aChangeOnDiskIsNeverOverwrittenUnasked() {
        const Driver app(cardAsking("Why?"));
        const QString file = app.path("deck/mine.yaml");
        editListedCard(app);
        append(app, "rank: 1");
        writeFile(file, cardAsking("Theirs?"));
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(file), cardAsking("Theirs?"));
        app.click("takeDiskVersion");
        QCOMPARE(app.text("yaml"), cardAsking("Theirs?"));
        app.press(Qt::Key_Z, Qt::ControlModifier);
        writeFile(file, cardAsking("Theirs again?"));
        app.click("keepOwnVersion");
        QCOMPARE(readFile(file), cardAsking("Why?") + "rank: 1");
    }

    void unsavedTextOutlastsTheWindowUntilItIsDiscarded() {
        Driver app(cardAsking("Why?"));
        editListedCard(app);
        append(app, "rank: 1");
        app.relaunch();
        QVERIFY(app.text("yaml").endsWith("rank: 1"));
        QCOMPARE(app.text("draftState"), "Not saved");
        app.click("closeEditor");
        app.click("discard");
        app.relaunch();
        app.click("page.write");
        QVERIFY(!app.shown("yaml"));
        QCOMPARE(readFile(app.path("deck/mine.yaml")), cardAsking("Why?"));
    }

    void textThatCannotBeKeptIsAskedAboutOnClosing() {
        const Driver app(cardAsking("Why?"));
        QVERIFY(QDir().mkpath(app.path("data/draft.json/in-the-way")));
        editListedCard(app);
        append(app, "rank: 1");
        app.press(Qt::Key_Q, Qt::ControlModifier);
        app.confirm();
        SOON(!app.window().isVisible());
        QVERIFY(readFile(app.path("deck/mine.yaml")).endsWith("rank: 1"));
    }

    void aBundledCardIsEditedAsACopyThatKeepsItsHistory() {
        Driver app;
        const deck::Card original = *app.library().findCard(foundingCard);
        const qsizetype cards = app.library().cards.size();
        app.practise(foundingCard);
        app.click("reveal");
        app.click("grade.3");
        app.click("page.library");
        app.enter("search", "residual stream pre-norm size deeper");
        editListedCard(app);
        QVERIFY(app.get<QPlainTextEdit>("yaml").find("What happens"));
        app.type("What really happens");
        app.click("saveCard");
        SOON(questionOf(app, foundingCard).startsWith("What really"));
        QCOMPARE(app.library().cards.size(), cards);
        QCOMPARE(app.library().findCard(foundingCard)->deck, original.deck);
        QVERIFY(app.library().diagnostics.isEmpty());
        QCOMPARE(app.workspace().history().find(foundingCard)->entries.size(), 1);
        QVERIFY(!readFile(original.where.file).contains("What really"));

        const QString copy = app.library().findCard(foundingCard)->where.file;
        app.click("removeFile");
        app.confirm();
        SOON(questionOf(app, foundingCard) == original.question);
        QVERIFY(readFile(copy + ".removed").contains("What really"));
    }

    void aCardThatHidesABundledOneSaysSoUntilItIsKept_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<QString>("warning");
        const QString copy = "optimization/dropout.yaml";
        QTest::newRow("a friend's") << "friend/school.yaml" << QByteArray() << "If it is unrelated";
        QTest::newRow("an unrecorded copy") << copy << QByteArray() << "your edit or a later correction";
        QTest::newRow("an outdated copy") << copy << QByteArray("replaces: older\n") << "has changed since";
    }
    void aCardThatHidesABundledOneSaysSoUntilItIsKept() {
        QFETCH(QString, file);
        QFETCH(QByteArray, record);
        QFETCH(QString, warning);
        Driver app;
        writeFile(app.path("data/cards/" + file), "id: dropout\nquestion: Why leave?\nbasics: Money.\n" + record);
        app.relaunch();
        app.click("page.library");
        app.click("problems");
        app.click("compareCards");
        QVERIFY(app.text("replacementWarning").contains(warning));
        app.click("showOriginal");
        QVERIFY(app.text("question").startsWith("How does dropout work"));
        QVERIFY(app.text("differences").contains("question"));
        app.click("showReplacement");
        app.click("keepReplacement");
        SOON(!app.shown("replacementWarning"));
        app.relaunch();
        QCOMPARE(app.text("question"), "Why leave?");
        QVERIFY(app.shown("replacement") && !app.shown("replacementWarning") && !app.shown("problems"));
    }

    void importedNotesOpenInTheLibraryAndCanBeExported() {
        const Driver app(numberedCards(1));
        app.click("page.write");
        app.click("importCards");
        app.answerFileDialog(writeFile(app.path("notes.md"), "## What is bias?\n\nA systematic error.\n"));
        SOON(app.get("importConfirm").isEnabled());
        app.click("importConfirm");
        SOON(app.shown("unverified"));
        QCOMPARE(app.text("question"), "What is bias?");
        app.click("exportListed");
        QVERIFY(app.get<QDialog>().isModal());
    }

    void theLabMakesAClaimForANewCardOrTheOpenOne() {
        const Driver app(numberedCards(1));
        app.click("page.lab");
        app.enter("demoSearch", "residual-stack");
        app.press(Qt::Key_Return);
        SOON(app.get("makeClaim").isEnabled());
        app.click("makeClaim");
        QVERIFY(app.text("claimYaml").contains("demo: residual-stack"));
        SOON(app.text("controlStatus").startsWith("The control is"));
        app.click("claimToNewCard");
        app.confirm();
        SOON(remarksIn(app).contains("Holds, and its control breaks it."));
        app.click("page.lab");
        app.click("makeClaim");
        app.click("claimToOpenCard");
        SOON(remarksIn(app).contains("-2: Holds"));
    }
};

VIVALAB_SUITE(WritingTest)
#include "writing_test.moc"
