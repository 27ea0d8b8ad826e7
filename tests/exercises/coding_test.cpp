#include "app/coding/test_run.h"
#include "app/coding/watched_file.h"
#include "app/deck/library.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

#include <csignal>

using namespace vivalab;

class CodingTest : public QObject {
    Q_OBJECT

    const deck::Library m_library = deck::loadLibrary({VIVALAB_SOURCE_DIR "/content/coding"}, {});
    const QStringList m_pythons{VIVALAB_SOURCE_DIR "/build/test-tools/bin/python"};

    coding::Report runIou(const QString& body) const {
        return coding::runTests(*m_library.findCard("box-iou"),
                                {"import os, sys, time\ndef iou(a, b):\n    " + body + '\n'}, m_pythons, 1);
    }

    static QString messages(const coding::Report& report) {
        QStringList all;
        std::ranges::transform(report.tests, std::back_inserter(all), &coding::TestResult::message);
        return all.join('\n');
    }

private slots:
    void theTestsAreThemselvesTested_data() {
        QTest::addColumn<QString>("id");
        QCOMPARE_GE(m_library.cards.size(), 20);
        for (const deck::Card& card : m_library.cards) {
            QTest::newRow(qPrintable(card.id)) << card.id;
        }
    }

    /// VIVALAB_SEED picks other random inputs.
    void theTestsAreThemselvesTested() {
        QFETCH(QString, id);
        const deck::Card& card = *m_library.findCard(id);
        const deck::Code& code = card.exercise->code;
        const auto run = [&](const QString& source) {
            return coding::runTests(card, {source}, m_pythons, qEnvironmentVariableIntValue("VIVALAB_SEED"));
        };
        const coding::Report other = run(test::readFile(VIVALAB_SOURCE_DIR "/tests/exercises/solutions/" + id + ".py"));
        QVERIFY2(other.passed(), qPrintable(messages(other)));
        const coding::Report starter = run(code.starter);
        QVERIFY(!starter.passed());
        QCOMPARE_GE(code.mistakes.size(), 3);
        for (const deck::Mistake& mistake : code.mistakes) {
            const coding::Report wrong = run(mistake.source);
            QVERIFY2(!wrong.passed(), qPrintable(mistake.id));
            QCOMPARE(wrong.mistakeId, mistake.id);
        }
    }

    void aFailureShowsItsInputAndBothValues() {
        const coding::Report report = runIou("print('here'); return 7");
        const coding::TestResult& first = report.tests.first();
        QVERIFY(first.input.contains("a = [") && first.got == "7" && !first.expected.isEmpty());
        QVERIFY(report.mistakeId.isEmpty() && report.printed.startsWith("here"));
    }

    void anAccidentIsAClearFailure_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("said");
        QTest::newRow("syntax") << "return (" << "Line 3: SyntaxError";
        QTest::newRow("exception") << "return 1 / 0" << "Line 3: ZeroDivisionError";
        QTest::newRow("loop") << "while True: pass" << "endless loop";
        QTest::newRow("exit") << "exit(0)" << "called exit()";
        QTest::newRow("hard exit") << "os._exit(0)" << "ended Python";
        QTest::newRow("crash") << "os.abort()" << "crashed";
        QTest::newRow("input") << "return input()" << "waited for input()";
        QTest::newRow("flood") << "while True: print('x' * 99)" << "endless loop";
        QTest::newRow("raw flood") << "while True: os.write(1, b'x' * 9999)" << "printed more than";
#ifndef Q_OS_MACOS // It has no such limit.
        QTest::newRow("memory") << "return bytearray(1 << 33)" << "GiB of memory";
#endif
        QTest::newRow("recursion") << "return iou(a, b)" << "RecursionError";
        QTest::newRow("process") << "os.fork()" << "cannot start other processes";
        QTest::newRow("nothing") << "pass" << "returned None";
    }

    void aRunThatNeverBeganIsNotTheSolutionsFailure() {
        QVERIFY(runIou("pass").ran);
        QVERIFY(!coding::runTests(*m_library.findCard("box-iou"), {"pass"}, {"/no/such/python"}, 1).ran);
    }

    void aFileThatCouldNotBeReadIsNotOverwritten() {
        const QTemporaryDir folder;
        coding::WatchedFile file(folder.filePath("mine.py"), nullptr);
        QCOMPARE(file.start("old"), "");
        test::writeFile(file.path(), "# caf\xe9\nnew");
        file.stop();
        QVERIFY(file.start("old").contains("mine.py:1"));
        QVERIFY(test::readFile(file.path()).endsWith("new"));
    }

    void anAccidentIsAClearFailure() {
        QFETCH(QString, body);
        QFETCH(QString, said);
        const coding::Report report = runIou(body);
        QVERIFY(!report.passed() && report.passes() == 0);
        QVERIFY2(messages(report).contains(said), qPrintable(messages(report)));
    }

    void abandoningARunEndsItsProcess() {
        const QTemporaryDir folder;
        const QString note = folder.filePath("pid");
        const QString source =
            QString("import os, time\nopen('%1', 'w').write(str(os.getpid()))\ntime.sleep(60)\n").arg(note);
        auto run =
            std::make_unique<coding::TestRun>(*m_library.findCard("box-iou"), coding::Solution{source}, m_pythons, 1);
        QTRY_VERIFY_WITH_TIMEOUT(test::readFile(note).toInt() > 0, 60'000);
        run.reset();
        QCOMPARE(::kill(test::readFile(note).toInt(), 0), -1);
    }

    void aPythonWithoutNumPyIsPassedOver() {
        const deck::Card& card = *m_library.findCard("box-iou");
        QVERIFY(
            coding::runTests(card, {card.exercise->code.solution}, QStringList{"/bin/false", "/no/such"} + m_pythons, 1)
                .passed());
        const coding::Report none = coding::runTests(card, {card.exercise->code.solution}, {"/bin/false"}, 1);
        QVERIFY(none.lacksPython && !none.passed() && none.problem.contains("python3-numpy"));
    }

    void someoneElsesExerciseIsNeverRun() {
        const QTemporaryDir folder;
        const QByteArray touch = "open('" + folder.filePath("ran").toUtf8() + "', 'w')";
        const QString file =
            test::writeFile(folder.filePath("a.yaml"),
                            "id: box-iou\nkind: code\nquestion: Q\ncode:\n  complexity: None\n  starter: " + touch +
                                "\n  solution: " + touch + "\n  tests:\n    - name: T\n      call: " + touch + '\n');
        const deck::Library library = deck::loadLibrary({VIVALAB_SOURCE_DIR "/content/coding"}, {file});
        const coding::Report report = coding::runTests(*library.findCard("box-iou"), {touch}, m_pythons, 1);
        QVERIFY(report.problem.startsWith("Only the bundled") && !QFileInfo::exists(folder.filePath("ran")));
    }
};

VIVALAB_SUITE(CodingTest)
#include "coding_test.moc"
