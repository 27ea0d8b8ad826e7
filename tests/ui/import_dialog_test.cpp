#include "app/ui/style/dressing.h"
#include "app/ui/transfer/import_dialog.h"
#include "tests/exchange/import/importing.h"
#include "tests/support/files.h"
#include "tests/ui/driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QPointer>
#include <QStringDecoder>
#include <QTextBrowser>

using namespace vivalab;

namespace {

/// A dialog that has read its file.
struct OpenedImport {
    OpenedImport(const QString& file, const QString& decks, const QStringList& alsoKept = {}) {
        ui::dress(&window);
        window.show();
        dialog = new ui::ImportDialog(file, decks, alsoKept, &window);
        QObject::connect(dialog, &ui::ImportDialog::imported, &window, [this](const QString& id) { imported = id; });
        dialog->open();
        if (!QTest::qWaitFor([this] { return !get("importProgress")->isVisible(); }, test::Driver::patience)) {
            throw std::runtime_error("the file was never read");
        }
    }

    template <typename Widget = QWidget>
    Widget* get(const QString& name) const {
        return dialog->findChildren<Widget*>(name).last();
    }
    void click(const QString& name) const { QTest::mouseClick(get(name), Qt::LeftButton); }
    QString status() const { return get<QLabel>("importStatus")->text(); }
    bool closes() const {
        return QTest::qWaitFor([this] { return !dialog || !dialog->isVisible(); }, test::Driver::patience);
    }

    QWidget window;
    QPointer<ui::ImportDialog> dialog;
    QString imported;
};

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT
private slots:
    void aPackagesNotesAndThenItsReviewsComeIn() {
        const QString package = VIVALAB_SOURCE_DIR "/tests/exchange/import/samples/sample.apkg";
        const test::Deck decks;
        const OpenedImport notes(package, decks.path());
        QVERIFY(notes.status().startsWith("1 new · 0 already there"));
        notes.click("importConfirm");
        QVERIFY(notes.closes());
        QCOMPARE(QDir(decks.path() + "/sample/images").entryList(QDir::Files).size(), 1);

        test::Driver app("{id: " + notes.imported.toUtf8() + ", question: Why a dot?, basics: It is small.}");
        app.click("page.settings");
        app.click("importLog");
        app.answerFileDialog(test::writeFile(app.path("cut.apkg"), test::readFile(package).chopped(30)));
        QTRY_VERIFY(app.text("dataStatus").startsWith("Nothing was imported from"));
        for (const char* outcome : {"Imported 2 reviews; 0 already here.", "Imported 0 reviews; 2 already here."}) {
            app.click("importLog");
            app.answerFileDialog(package);
            QTRY_COMPARE(app.text("dataStatus"), outcome);
        }
        QTRY_COMPARE(app.workspace().history().stateOf(notes.imported), study::State::Ready);
    }

    void previewsThenImports() {
        const test::Deck decks;
        const QString file = decks.files.write("ml_notes.md", test::sample("notes.md"));
        const OpenedImport first(file, decks.path());
        QVERIFY(first.status().startsWith("5 new · 0 already there"));
        QTest::keyClick(first.get("importCards"), Qt::Key_Down);
        QCOMPARE(first.get<QTextBrowser>("importAnswer")->toPlainText(), "It shrinks the weights at each step.");
        first.click("importTabs.1");
        QVERIFY(first.get("importWarnings")->isVisible());
        QVERIFY(first.get<QPlainTextEdit>("importWarnings")->toPlainText().startsWith("Line 5 · Skipped: a list"));

        auto* name = first.get<QLineEdit>("importDeck");
        QCOMPARE(name->text(), "Ml notes");
        QTest::keyClick(name, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(name, Qt::Key_Delete);
        QVERIFY(!first.get("importConfirm")->isEnabled());
        QTest::keyClicks(name, "../Mine: #1");
        QVERIFY(!QFileInfo::exists(decks.path()));
        QTest::keyClick(name, Qt::Key_Return);
        QVERIFY(first.closes());
        const deck::Library library = decks.library();
        QCOMPARE(library.cards.size(), 5);
        QCOMPARE(first.imported, library.cards.first().id);
        QCOMPARE(library.titleOf("mine-1"), "../Mine: #1");

        const OpenedImport second(file, decks.path());
        QVERIFY(second.status().startsWith("0 new · 5 already there"));
        QVERIFY(!second.get("importConfirm")->isEnabled());
    }

    void previewsEachEncoding() {
        const test::Deck decks;
        const OpenedImport opened(decks.files.write("ru.csv", "\xD7\xF2\xEE?,\xD2\xEE\nalone,"), decks.path());
        QVERIFY(opened.status().startsWith("Choose this file's encoding"));
        QVERIFY(opened.get<QPlainTextEdit>("importWarnings")->toPlainText().startsWith("Line 1 · This line is not"));
        QVERIFY(!opened.get("importConfirm")->isEnabled());

        auto* encoding = opened.get<QComboBox>("importEncoding");
        for (int i = 1; i < encoding->count(); ++i) {
            QVERIFY2(QStringDecoder(encoding->itemData(i).toByteArray().constData()).isValid(),
                     qPrintable(encoding->itemText(i)));
        }
        const auto answer = [&] {
            const bool ready =
                QTest::qWaitFor([&] { return opened.get("importConfirm")->isEnabled(); }, test::Driver::patience);
            return ready ? opened.get<QTextBrowser>("importAnswer")->toPlainText() : opened.status();
        };
        QTest::keyClick(encoding, Qt::Key_Down);
        QCOMPARE(answer(), "Òî");
        opened.click("importTabs.1");
        // Each key replaces a reading that is still under way.
        for (int i = 0; i < 3; ++i) {
            QTest::keyClick(encoding, Qt::Key_Down);
            QVERIFY(!opened.get("importConfirm")->isEnabled());
        }
        QCOMPARE(answer(), "То");
        QVERIFY(opened.get("importCards")->isVisible());
        QCOMPARE(opened.dialog->findChildren<QWidget*>("importTabs.1").size(), 1);
        opened.click("importConfirm");
        QVERIFY(opened.closes());
        QCOMPARE(test::pairs(decks), QStringList{"Что? => То"});
    }

    void namesTheLayoutAndTakesChoices() {
        const test::Deck decks;
        const OpenedImport opened(decks.files.write("pairs.csv", "a;b,c\nd;e,f"), decks.path());
        const auto answer = [&] {
            const bool ready =
                QTest::qWaitFor([&] { return opened.get("importConfirm")->isEnabled(); }, test::Driver::patience);
            return ready ? opened.get<QTextBrowser>("importAnswer")->toPlainText() : opened.status();
        };
        auto* layout = opened.get<QComboBox>("importLayout");
        QCOMPARE(layout->currentText(), "Columns between semicolons");
        QCOMPARE(answer(), "b,c");
        QTest::keyClick(layout, Qt::Key_End);
        QCOMPARE(answer(), "c");
        QTest::keyClick(opened.get("importQuestionColumn"), Qt::Key_Down);
        QCOMPARE(answer(), "a;b");
        QCOMPARE(opened.get<QComboBox>("importAnswerColumn")->currentText(), "Column 1");
        opened.click("importConfirm");
        QVERIFY(opened.closes());
        QCOMPARE(test::pairs(decks), (QStringList{"c => a;b", "f => d;e"}));
    }

    void knowsCardsInAddedFolders() {
        const test::Deck decks;
        decks.files.write("added/mine.yaml", "id: mine\nquestion: Why?\nbasics: So.\n");
        const QString file = decks.files.write("mine.csv", "id,question,answer\nmine,Why?,So.\nother,How?,Thus.");
        const OpenedImport opened(file, decks.path(), {decks.files.path("gone"), decks.files.path("added")});
        QVERIFY(opened.status().startsWith("1 new · 1 already there."));
        opened.click("importConfirm");
        QVERIFY(opened.closes());
        QCOMPARE(test::pairs(decks), QStringList{"How? => Thus."});
    }

    void leavesBundledDecksAlone() {
        const test::Deck decks;
        const OpenedImport opened(decks.files.write("probability.md", "## Why?\nSo."), decks.path());
        opened.click("importConfirm");
        QVERIFY(opened.closes());
        const deck::Library library = deck::loadLibrary({":/content"}, {decks.path()});
        QVERIFY(library.findCard(opened.imported));
        QCOMPARE(library.findCard(opened.imported)->deck, "probability-imported");
        QCOMPARE(library.titleOf("probability"),
                 deck::loadLibrary({":/content/probability"}, {}).titleOf("probability"));
    }

    void cancellingWritesAllOrNothing() {
        const test::Deck decks;
        QByteArray rows;
        for (int i = 0; i < 5000; ++i) {
            rows += "Why " + QByteArray::number(i) + "?,So\n";
        }
        const OpenedImport opened(decks.files.write("rows.csv", rows), decks.path());
        opened.click("importConfirm");
        opened.click("cancel");
        QVERIFY(opened.closes());
        QCOMPARE(decks.library().cards.size(), opened.imported.isEmpty() ? 0 : 5000);
    }

    void saysWhatWentWrong() {
        const test::Deck decks;
        const OpenedImport empty(decks.files.write("empty.csv", "alone"), decks.path());
        QVERIFY(empty.get("importWarnings")->isVisible());
        QVERIFY(!empty.get("importConfirm")->isEnabled());
        QTest::keyClick(empty.dialog, Qt::Key_Escape);
        QVERIFY(empty.closes());

        const QString file = decks.files.write("a.csv", "a,b");
        const OpenedImport blocked(file, file);
        blocked.click("importConfirm");
        QTRY_VERIFY_WITH_TIMEOUT(blocked.status().startsWith("Cannot write"), test::Driver::patience);
        QVERIFY(blocked.get("importConfirm")->isEnabled());
    }
};

VIVALAB_SUITE(ImportDialogTest)
#include "import_dialog_test.moc"
