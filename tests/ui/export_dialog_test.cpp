#include "app/ui/style/dressing.h"
#include "app/ui/transfer/export_dialog.h"
#include "tests/deck/loading.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>
#include <QTest>

using namespace vivalab;

namespace {

/// The dialog over a window. The library that it was given is gone before it is used.
class Opened {
public:
    explicit Opened(const QByteArray& cards, qsizetype listed = 0) {
        ui::dress(&m_window);
        m_window.show();
        const deck::Library library = test::load(cards);
        QList<ui::ExportScope> scopes{{"All", library.cards}};
        if (listed > 0) {
            scopes.prepend({"Listed", library.cards.mid(0, listed)});
        }
        dialog = new ui::ExportDialog(library, scopes, {}, &m_window);
        dialog->open();
        activate();
    }

    template <typename Widget = QPushButton>
    Widget* get(const QString& name) const {
        return dialog->findChild<Widget*>(name);
    }
    QString outcome() const { return get<QLabel>("exportOutcome")->text(); }
    void click(const QString& name) const { QTest::mouseClick(get(name), Qt::LeftButton); }
    void press(Qt::Key key) const { QTest::keyClick(dialog->windowHandle(), key); }

    /// Answers the file dialog. The export has not taken a step when this returns.
    void saveAs(const QString& path) const {
        auto* files = dialog->findChildren<QFileDialog*>().last();
        files->setOption(QFileDialog::DontConfirmOverwrite);
        auto* name = files->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }

    void activate() const {
        dialog->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
    }

    QPointer<ui::ExportDialog> dialog;

private:
    QWidget m_window;
};

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT
private slots:
    void exportsTheListedCardsOrAll() {
        const test::Folder folder;
        const Opened app(test::numberedCards(3), 2);
        app.click("format.csv");
        app.click("startExport");
        app.saveAs(folder.path("<b>some"));
        QTRY_COMPARE_WITH_TIMEOUT(app.outcome(), "Saved 2 cards as <b>some.csv.", test::Driver::patience);
        QCOMPARE(test::readFile(folder.path("<b>some.csv")).count(",Question "), 2);

        app.click("exportScope.1");
        app.click("startExport");
        app.saveAs(folder.path("all.csv"));
        QTRY_COMPARE_WITH_TIMEOUT(app.outcome(), "Saved 3 cards as all.csv.", test::Driver::patience);
        QCOMPARE(test::readFile(folder.path("all.csv")).count(",Question "), 3);
    }

    void theCountsSayWhatIsExported() {
        test::Driver app(test::numberedCards(3) + "---\nid: mine\nkind: project\nquestion: Private?\nbasics: Yes.\n");
        for (const char* card : {"c2", "mine"}) {
            const study::Review failed{card, {app.workspace().now(), study::Grade::Again}};
            QCOMPARE(app.workspace().record(failed, {}).error, "");
        }
        app.click("page.write");
        app.click("exportCards");
        const auto counts = [&] {
            return QStringList{app.text("exportScope.0"), app.text("exportScope.1"), app.text("exportScope.2"),
                               app.text("exportCount")}
                .join(", ");
        };
        const auto saved = [&](const QString& name, const QString& count) {
            app.click("startExport");
            app.answerFileDialog(app.path(name));
            const auto done = [&] { return app.text("exportOutcome") == "Saved " + count + " as " + name + ".html."; };
            return QTest::qWaitFor(done, test::Driver::patience) ? test::readFile(app.path(name + ".html")) : "";
        };
        app.click("format.html");
        app.click("exportScope.2");
        QCOMPARE(counts(), "All (3), Core set (3), Weak (1), 1 card");
        const QByteArray weak = saved("weak", "1 card");
        QVERIFY(weak.contains("Question 2?") && !weak.contains("Question 1?") && !weak.contains("Private?"));
        QVERIFY(!QDir(app.path("data/cache/export")).isEmpty());

        app.click("exportProjects");
        QCOMPARE(counts(), "All (4), Core set (3), Weak (2), 2 cards");
        QVERIFY(saved("with", "2 cards").contains("Private?"));
    }

    void worksByKeysAloneAndOwnsUpToFailingClaims() {
        const test::Folder folder;
        const Opened app(test::cardWithClaim("params: {depth: 4}, expect: {metric: final_rms, above: 1000}"));
        QVERIFY(!app.get("exportScope.0")->isVisible());
        app.press(Qt::Key_Down);
        QVERIFY(app.get("format.html")->isChecked());
        app.press(Qt::Key_Return);
        app.saveAs(folder.path("cards"));
        QTRY_COMPARE_WITH_TIMEOUT(app.outcome(), "Saved 1 card as cards.html. It marks 1 claim as failing or untested.",
                                  test::Driver::patience);
        QVERIFY(test::readFile(folder.path("cards.html")).contains("Does not hold"));
        app.activate();
        app.press(Qt::Key_Return);
        QTRY_VERIFY(!app.dialog);
    }

    void stoppingOrClosingLeavesTheOldFile() {
        const test::Folder folder;
        const QString path = folder.write("cards.apkg", "old");
        const Opened app(test::numberedCards(900));
        app.click("startExport");
        app.saveAs(path);
        QVERIFY(!app.get("format.csv")->isEnabled() && !app.get("startExport")->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(app.outcome().contains(QRegularExpression("[1-9]\\d* of 900 cards")),
                                 test::Driver::patience);
        app.click("closeExport");
        QTest::qWait(50);
        QCOMPARE(app.outcome(), "Stopped. No file was changed.");

        app.click("startExport");
        app.saveAs(path);
        QTRY_VERIFY_WITH_TIMEOUT(app.outcome().contains("of 900 cards"), test::Driver::patience);
        app.dialog->close();
        QTRY_VERIFY(!app.dialog);
        QCOMPARE(test::readFile(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"cards.apkg"});
    }

    void aFileOfAnotherKindIsNotOverwritten() {
        const test::Folder folder;
        const Opened app(test::card());
        app.click("startExport");
        app.saveAs(folder.write("cards.yaml", "old"));
        QCOMPARE(app.outcome(), "Nothing was saved: the file's name must end in .apkg.");
        QCOMPARE(test::readFile(folder.path("cards.yaml")), "old");
    }

    void aFailureIsShownAndCanBeTriedAgain() {
        const test::Folder folder;
        const Opened app(test::card());
        QVERIFY(QDir(folder.path()).mkdir("gone"));
        app.click("startExport");
        app.saveAs(folder.path("gone/cards"));
        QVERIFY(QDir(folder.path()).rmdir("gone"));
        QTRY_VERIFY_WITH_TIMEOUT(app.outcome().startsWith("Cannot save"), test::Driver::patience);
        QVERIFY(app.get("startExport")->isEnabled());
    }

    void withNoCardsItOnlyCloses() {
        const Opened app("");
        QVERIFY(!app.get("startExport")->isEnabled());
        app.press(Qt::Key_Escape);
        QTRY_VERIFY(!app.dialog);
    }
};

VIVALAB_SUITE(ExportDialogTest)
#include "export_dialog_test.moc"
