#include "app/deck/limits.h"
#include "tests/deck/fuzz_cards.h"
#include "tests/deck/loading.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace vivalab::deck;
using namespace vivalab::test;

namespace {

QByteArray aliasBomb() {
    QByteArray text = "k0: &k0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 10; ++level) {
        const QString aliases = QString("*k%1, ").arg(level - 1).repeated(10);
        text += QString("k%1: &k%1 [%2]\n").arg(level).arg(aliases).toUtf8();
    }
    return text;
}

QByteArray mutate(QByteArray text, QRandomGenerator& random) {
    static const QList<QByteArray> insertions = {"\"", "'",  "[",   "]",      "{",     "}",    ",",    ": ", "- ",
                                                 "\n", "\t", " #",  "&a ",    "*a ",   "!",    "|",    ">",  "\\",
                                                 "? ", "$",  "```", "<<: *a", "\n---", "\xE9", "\n- ", "~",  "\n%"};
    for (int edits = random.bounded(1, 5); edits > 0; --edits) {
        const qsizetype at = random.bounded(text.size());
        const int kind = random.bounded(4);
        if (kind == 0) {
            text.remove(at, random.bounded(1, 30));
        } else if (kind == 1) {
            text[at] = char(random.bounded(' ', 256));
        } else {
            text.insert(at, insertions[random.bounded(insertions.size())]);
        }
    }
    return text;
}

} // namespace

class RobustnessTest : public QObject {
    Q_OBJECT

private slots:
    void refusesACardPastALimit_data() {
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("cause");
        const QByteArray deep = QByteArray(40, '[') + "*a" + QByteArray(40, ']');
        QTest::newRow("alias bomb") << aliasBomb() << "20000 values";
        QTest::newRow("text bomb") << "a: &a " + QByteArray(100'000, 'x') + "\nb: [" +
                                          QByteArray("*a,").repeated(1000) + "]"
                                   << "64 MiB";
        QTest::newRow("brackets") << "a: " + QByteArray(10'000, '[') + QByteArray(10'000, ']') << "64 levels";
        QTest::newRow("open brackets") << QByteArray(1'000'000, '[') << "64 levels";
        QTest::newRow("dashes") << QByteArray("- ").repeated(10'000) << "64 levels";
        QTest::newRow("depth by alias") << "a: &a " + QByteArray(deep).replace("*a", "x") + "\nb: " + deep
                                        << "64 levels";
        QTest::newRow("values") << "hints: [" + QByteArray("x,").repeated(limits::valuesPerCard) + "]"
                                << "20000 values";
    }

    void refusesACardPastALimit() {
        QFETCH(QByteArray, bad);
        QFETCH(QString, cause);
        const Library library = load(bad + "\n---\n" + card());
        QVERIFY2(saysOnly(library, "", cause), qPrintable(messages(library)));
        QCOMPARE(ids(library), "a");
    }

    void refusesAFilePastALimit() {
        QVERIFY(saysOnly(load(QByteArray("- x\n").repeated(limits::cards + 1)), "100001:", "limit is 100000"));
        const Folder folder;
        const QString path = folder.write("cards.yaml", card());
        QVERIFY(QFile::resize(path, limits::fileBytes + 1));
        QVERIFY(saysOnly(loadLibrary({}, {path}), " error", "32 MiB"));
    }

    void limitsMessagesButNotRecovery() {
        const Library library = load(QByteArray("- x\n").repeated(limits::diagnosticsPerFile + 7) + asListItem(card()));
        QCOMPARE(library.diagnostics.size(), limits::diagnosticsPerFile + 1);
        QVERIFY(library.diagnostics.last().message.startsWith("7 more"));
        QCOMPARE(ids(library), "a");
    }

    void damagedCardsKeepThePromisesThatAreFuzzed() {
        QRandomGenerator random(2);
        for (int round = 0; round < 300; ++round) {
            QCOMPARE(brokenPromise(mutate(fullCard(), random)), "");
        }
    }

    void damageStaysInItsCardAndIsLocated() {
        QRandomGenerator random(1);
        const Folder folder;
        const QByteArray full = fullCard();
        for (int round = 0; round < 1500; ++round) {
            const QByteArray damaged = mutate(full, random);
            const QByteArray text = round % 2 == 0
                                        ? card("first") + "---\n" + damaged + "\n---\n" + card("last")
                                        : asListItem(card("first")) + asListItem(damaged) + asListItem(card("last"));
            const QString path = folder.write("cards.yaml", text);
            const Library library = loadLibrary({}, {path});
            const QByteArray context = messages(library).toUtf8() + "\n" + text;
            QVERIFY2(library.findCard("first") && library.findCard("last"), context);
            QVERIFY2(library.cards.size() > 2 || hasErrors(library.diagnostics), context);
            const QList<QByteArray> lines = text.split('\n');
            for (const auto& [where, severity, message] : library.diagnostics) {
                QCOMPARE(where.file, path);
                QVERIFY2(where.line > 3 && where.line <= lines.size() - 4, context);
                QVERIFY2(where.column >= 1 && where.column <= lines[where.line - 1].size() + 1, context);
                QVERIFY2(!message.isEmpty() && !message.contains('\n'), context);
            }
        }
    }
};

VIVALAB_SUITE(RobustnessTest)
#include "robustness_test.moc"
