#include "app/deck/card_writer.h"
#include "app/deck/yaml/writing.h"
#include "tests/deck/loading.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace vivalab;
using deck::yaml::scalar;

class WritingTest : public QObject {
    Q_OBJECT
private slots:
    void choosesTheLightestStyle() {
        QCOMPARE(scalar("What is $x^2$, in C#?", 2), "What is $x^2$, in C#?");
        QCOMPARE(scalar("Explain: it's bias", 2), "'Explain: it''s bias'");
        QCOMPARE(scalar("no", 2), "'no'");
        QCOMPARE(scalar("", 2), "''");
        QCOMPARE(scalar("a\n\n  b\n", 4), "|\n    a\n\n      b");
        QCOMPARE(scalar("a \nB", 4), R"("a \nB")");
    }

    void anyTextReadsBack() {
        const QStringList pieces =
            QString(
                "a|abla|null|1| | |\n|\n|\t|\r|:|: | #|#|'|\"|\\|- |---|...|[|]|{|}|,|&|*|!|>|%|@|`|~|?|<<|$|é|学|😀|"
                "\u00a0|\u2028|\x01|a\ufeff|id: x|```")
                .split('|')
            << "|" << QChar(0x85);
        QRandomGenerator random(1);
        QStringList texts;
        QString file;
        while (texts.size() < 5000) {
            QString text;
            for (int count = random.bounded(1, 9); count > 0; --count) {
                text += pieces[random.bounded(pieces.size())];
            }
            if (!text.trimmed().isEmpty()) {
                file += "- id: c" + QString::number(texts.size()) + "\n  question: " + scalar(text, 4) +
                        "\n  hints:\n    - " + scalar(text, 6) + "\n  basics: " + scalar(text, 4) + '\n';
                texts.append(text.trimmed());
            }
        }
        const deck::Library library = test::load(file.toUtf8());
        QCOMPARE(test::messages(library), "");
        QCOMPARE(library.cards.size(), texts.size());
        for (qsizetype i = 0; i < texts.size(); ++i) {
            QCOMPARE(library.cards[i].question, texts[i]);
            QCOMPARE(library.cards[i].hints, QStringList{texts[i]});
            QCOMPARE(library.cards[i].basics.text, texts[i]);
        }
    }

    void slugsAreShortWords() {
        QCOMPARE(deck::slug("Why Adam's β₂?"), "why-adams-β2");
        QCOMPARE(deck::slug("../Naïve  Bayes/"), "naive-bayes");
        QCOMPARE(deck::slug("과적합 йод"), "과적합-йод");
        QCOMPARE(deck::slug("?!"), "");
        QCOMPARE(deck::slug(QString("gradient ").repeated(9)), "gradient-gradient-gradient-gradient-gradient");
    }
};

VIVALAB_SUITE(WritingTest)
#include "writing_test.moc"
