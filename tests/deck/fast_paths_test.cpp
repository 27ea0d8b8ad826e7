#include "app/deck/search.h"
#include "app/deck/yaml/decoding.h"
#include "tests/bench/large_library.h"
#include "tests/deck/comparison.h"
#include "tests/deck/loading.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace vivalab::deck;
using namespace vivalab::deck::yaml;
using namespace vivalab::test;

namespace {

/// Half of the edits fall beside punctuation or a line break, where YAML's rules are.
QByteArray edited(QByteArray text, QRandomGenerator& random) {
    static const QList<QByteArray> tokens =
        QByteArray(
            "\"^'^''^[^]^{^}^,^,\n^:^: ^:\n^-^- ^-1^\n^\n\n^\n  ^\n    ^\n- ^\n  - ^ ^  ^\t^#^ #^ # ^ #1^\n#^&a ^"
            "*a^!^|^|\n^>^>-^|+^\\^?^ ?^? ^<<: ^---^\n--- ^...^~^null^%^@^`^=^é^\xC2\xA0^\xC2\x85^\xEF\xBB\xBF^"
            "\xE2\x80\xA8^\x7F^\r^a^a: b^[a]^{a: b}^\"a\"")
            .split('^');
    for (int edits = random.bounded(1, 4); edits > 0; --edits) {
        qsizetype at = random.bounded(text.size() + 1);
        if (random.bounded(2) == 0) {
            at = qsizetype(std::string_view(text.constData()).find_first_of("\n:,-[]{}\"'|>", at)) + random.bounded(3);
            at = std::clamp<qsizetype>(at, 0, text.size());
        }
        if (random.bounded(3) == 0) {
            text.remove(at, random.bounded(1, random.bounded(2, 12)));
        }
        if (random.bounded(5) != 0) {
            text.insert(std::min(at, text.size()), tokens[random.bounded(tokens.size())]);
        }
    }
    return text;
}

/// Every construct that the simple reader takes, with little prose between.
constexpr const char* denseSample = R"(a: b # c.
é: [é, -1, 'x''y', "z", {k: v?, l: [m,
  n]}, http://o#p]
c: # d
- e: f
- g: |
    h

     # i
  j: >-
   k
   l

   m
  # n
- |-
 o
- "p" # q
r:
  s:
    - t: 'u'
    - {v: w}
  x: >
    y
)";

} // namespace

class FastPathsTest : public QObject {
    Q_OBJECT

private slots:
    void takesCardsAsUsuallyWritten() {
        Comparison comparison;
        for (const QByteArray& text : {fullCard(), QByteArray(denseSample), asListItem(denseSample)}) {
            comparison.add(text);
        }
        QCOMPARE(comparison.declined, 0);
        for (const QString& text : bundledCardTexts()) {
            comparison.add(text.toUtf8());
        }
        QVERIFY2(comparison.difference.isEmpty(), qPrintable(comparison.difference));
    }

    /// A byte order mark sends a file the long way, and is then dropped.
    void tidyTextIsDecodedAsAnyOther() {
        QRandomGenerator random(1);
        const Folder folder;
        for (int round = 0; round < 500; ++round) {
            const QByteArray text = edited(denseSample, random);
            Report direct;
            Report marked;
            QCOMPARE(readText(folder.write("a", text), direct),
                     readText(folder.write("b", "\xEF\xBB\xBF" + text), marked));
            QCOMPARE(direct.diagnostics().size(), marked.diagnostics().size());
        }
    }

    void searchFindsWhatQtFinds() {
        QRandomGenerator random(1);
        const auto letters = [&](int count) {
            QString text;
            while (text.size() < count) {
                text += QLatin1Char("eEazZ1"[random.bounded(6)]);
            }
            return text;
        };
        for (int round = 0; round < 3000; ++round) {
            const Card card{.question = letters(random.bounded(12))};
            const QString word = letters(random.bounded(1, 5));
            QCOMPARE(!SearchIndex({card}).find(word).isEmpty(), card.question.contains(word, Qt::CaseInsensitive));
        }
    }

    void agreesAroundEachLimit() {
        Comparison comparison;
        for (const int size : {20, 63, 64, 65, 850, 1001, 1030, 9000, 20'000}) {
            comparison.add("a: " + QByteArray(size, '[') + "b" + QByteArray(size, ']'));
            comparison.add("a: [" + QByteArray("é,").repeated(size) + "b]");
            comparison.add("a:\n" + QByteArray("- b\n").repeated(size));
            comparison.add(QByteArray(size, 'a') + ": b");
        }
        QVERIFY2(comparison.difference.isEmpty(), qPrintable(comparison.difference));
        QVERIFY(comparison.taken > 0 && comparison.declined > 0);
    }

    void agreesWithYamlCppOnEditedCards_data() {
        QTest::addColumn<QByteArray>("sample");
        QTest::addColumn<int>("rounds");
        QTest::newRow("dense") << QByteArray(denseSample) << 8000;
        QTest::newRow("dense item") << asListItem(denseSample) << 2000;
        QTest::newRow("full") << fullCard() << 1000;
        QTest::newRow("bundled") << bundledCardTexts().first().toUtf8() << 100;
    }

    /// VIVALAB_FUZZ=N runs N times as long.
    void agreesWithYamlCppOnEditedCards() {
        QFETCH(QByteArray, sample);
        QFETCH(int, rounds);
        rounds *= std::max(1, qEnvironmentVariableIntValue("VIVALAB_FUZZ"));
        QRandomGenerator random(1);
        Comparison comparison;
        for (int round = 0; round < rounds; ++round) {
            comparison.add(edited(sample, random));
        }
        QVERIFY2(comparison.difference.isEmpty(), qPrintable(comparison.difference));
        QVERIFY(comparison.taken > rounds / 10 && comparison.declined > rounds / 20);
    }
};

VIVALAB_SUITE(FastPathsTest)
#include "fast_paths_test.moc"
