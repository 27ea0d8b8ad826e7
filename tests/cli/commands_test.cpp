#include "app/evidence/verification.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace vivalab;
using namespace vivalab::test;

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString deck(const QByteArray& text) const { return writeFile(m_folder.filePath("mine.yaml"), text); }

    /// The row that `verify --json` gives for a claim, with the exit code added.
    QJsonObject verified(const QByteArray& keys, const QStringList& options = {}) const {
        const Outcome outcome = runProgram(QStringList{"verify", "--json", deck(cardWithClaim(keys))} + options);
        QJsonObject row = outcome.array().first().toObject();
        row["code"] = outcome.code;
        return row;
    }

private slots:
    void exercisesAreListedApartFromCards() {
        QSet<QString> kinds;
        for (const QJsonValue row : runProgram({"exercises", "--json"}).array()) {
            QVERIFY(row["minutes"].toInt() > 0 && !row["title"].toString().isEmpty());
            kinds << row["kind"].toString();
        }
        QCOMPARE(kinds, (QSet<QString>{"design", "estimate", "debug", "code"}));
        QVERIFY(runProgram({"cards", "--json", "--card", "box-iou"}).array().isEmpty());
    }

    void solveTestsAFile() {
        const auto solve = [this](const QByteArray& text) {
            const QString python = VIVALAB_SOURCE_DIR "/build/test-tools/bin/python";
            return runProgram(
                {"solve", "box-iou", writeFile(m_folder.filePath("a b.py"), text), "--json", "--python", python});
        };
        const QByteArray right = readFile(VIVALAB_SOURCE_DIR "/tests/exercises/solutions/box-iou.py");
        QCOMPARE(solve("\xEF\xBB\xBF" + QByteArray(right).replace("\n", "\r\n")).code, 0);
        QCOMPARE(solve(right + "\nexit(0)\n").code, 1);
        QCOMPARE(solve(runProgram({"solve", "box-iou"}).out).code, 1);
        QCOMPARE(runProgram({"solve", "box-io", "a.py"}).code, 2);
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("command") << "card" << 2 << "did you mean 'cards'";
        QTest::newRow("option") << "cards --seed 1" << 2 << "does not take --seed";
        QTest::newRow("no demo") << "sim" << 2 << "one demo";
        QTest::newRow("runs") << "sim residual-stack --runs 0" << 2 << "from 1 to";
        QTest::newRow("format") << "sim residual-stack --plot a.gif" << 2 << ".png";
        QTest::newRow("demo") << "sim residual-stak" << 1 << "residual-stack";
        QTest::newRow("parameter") << "sim residual-stack --set dept=3" << 1 << "weight_correlation";
        QTest::newRow("range") << "sim residual-stack --set depth=-1" << 1 << "from 1 to";
        QTest::newRow("choice") << "sim residual-stack --set placement=mid" << 1 << "pre, post";
        QTest::newRow("budget") << "sim residual-stack --set tokens=4096 --set sequences=1024" << 1 << "limit";
        QTest::newRow("card") << "cards --card pre-norm-stream-groth" << 1 << "pre-norm-stream-growth";
        QTest::newRow("file") << "check no-such-deck" << 1 << "no-such-deck";
        QTest::newRow("display") << "" << 1 << "no display";
    }

    void mistakesAreNamed() {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const Outcome outcome = runProgram(line.split(' ', Qt::SkipEmptyParts));
        QTEST(outcome.code, "code");
        QVERIFY2(outcome.errors.contains(message), qPrintable(outcome.errors));
    }

    void helpAndVersion() {
        QVERIFY(runProgram({"--help"}).out.contains("verify [PATH"));
        QVERIFY(runProgram({"--version"}).out.startsWith("Vivalab 0."));
    }

    void aUsersCardOverridesABundledOne() {
        const QString mine = deck("id: pre-norm-stream-growth\nquestion: Mine?\nbasics: Yes.\n");
        const QJsonArray cards =
            runProgram({"cards", "--json", "--deck", mine, "--card", "pre-norm-stream-growth"}).array();
        QCOMPARE(cards.size(), 1);
        QCOMPARE(cards[0]["question"], "Mine?");
        QCOMPARE(cards[0]["deck"], "mine");
        QCOMPARE(cards[0]["basics"]["seconds"], 20);
    }

    void checkNamesTheFileLineAndNearestName() {
        const QString file = deck(cardWithClaim("expect: {metric: final_rm, above: 1}"));
        const Outcome outcome = runProgram({"check", "--json", file});
        QCOMPARE(outcome.code, 1);
        QVERIFY(outcome.errors.contains(file + ":5:"));
        QVERIFY(outcome.errors.contains("did you mean 'final_rms'"));
        QCOMPARE(outcome.array().last().toObject().keys(),
                 QStringList({"column", "file", "line", "message", "severity"}));
    }

    void searchGivesACardARow() {
        const QJsonArray rows = runProgram({"search", "kv", "cache", "--json"}).array();
        QVERIFY(rows.size() > 2 && rows[0]["card"] == "kv-cache" && rows[0]["field"] == "question");
        QVERIFY(rows[0]["excerpt"].toString().contains("KV cache"));
        QCOMPARE(runProgram({"search", "zzzz", "--json"}).out.simplified(), "[ ]");
        QCOMPARE(runProgram({"search"}).code, 2);
    }

    void checkWarnsOfBrokenTexAndStillPasses() {
        const QString file = deck("id: a\nquestion: Why?\nbasics: |\n  Since\n  $\\frac{1$.\n");
        const Outcome outcome = runProgram({"check", file});
        QCOMPARE(outcome.code, 0);
        QVERIFY2(outcome.errors.contains(file + ":5:4: warning: in 'basics'"), qPrintable(outcome.errors));
    }

    void simGivesTheSameNumbersOnAnyThreads() {
        const auto sim = [](const char* threads) {
            return runProgram(
                       {"sim", "residual-stack", "--json", "--set", "depth=6", "--seed", "7", "--threads", threads})
                .object();
        };
        const QJsonObject one = sim("1");
        QCOMPARE(one.keys(), QStringList({"demo", "metrics", "params", "runs", "seconds", "seed", "series"}));
        QCOMPARE(one["series"]["stream_rms"]["mean"].toArray().size(), 7);
        QCOMPARE(one["series"], sim("2")["series"]);
    }

    void anExportHoldsNothingFromBehindALink() {
        const QTemporaryDir folder;
        const QByteArray recording = readFile(VIVALAB_SOURCE_DIR "/content/normalization/recorded/gpt2.json");
        const auto recordingOf = [&](const char* model) {
            return QByteArray(recording).replace("openai-community/gpt2", model);
        };
        writeFile(folder.filePath("deck/sub/a.yaml"),
                  "id: a\nquestion: Q\nbasics: '![gone](out.png)'\n"
                  "claims: [{id: in, recorded: in.json}, {id: out, recorded: out.json}]\n");
        QVERIFY(QFile::link(writeFile(folder.filePath("deck/in.json"), recordingOf("shared-model")),
                            folder.filePath("deck/sub/in.json")));
        QVERIFY(QFile::link(writeFile(folder.filePath("out.json"), recordingOf("secret-model")),
                            folder.filePath("deck/sub/out.json")));
        QVERIFY(QFile::link(VIVALAB_SOURCE_DIR "/docs/screenshot.png", folder.filePath("deck/sub/out.png")));
        const Outcome outcome = runProgram({"export", folder.filePath("a.html"), folder.filePath("deck")});
        const QByteArray page = readFile(folder.filePath("a.html"));
        QVERIFY(page.contains("shared-model") && !page.contains("secret-model") && !page.contains("class=\"picture\""));
        QVERIFY2(outcome.errors.contains("out.json: skipped: a link") &&
                     outcome.errors.contains("out.png: warning: skipped: a link"),
                 qPrintable(outcome.errors));
    }

    void outputThatCannotBeWrittenIsAFailure_data() {
        QTest::addColumn<QString>("line");
        for (const char* line : {"cards --json", "cards", "check", "schema", "demos", "--help", "--version",
                                 "sim residual-stack --csv --runs 1", "progress show", "new mine"}) {
            QTest::newRow(line) << line;
        }
    }
    void outputThatCannotBeWrittenIsAFailure() {
#ifndef Q_OS_LINUX
        QSKIP("There is no /dev/full");
#endif
        QFETCH(QString, line);
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(VIVALAB_PROGRAM, line.split(' ') << "--data-dir" << m_folder.filePath("data"));
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("cannot write the output: No space left on device"));
    }

    void aWarningThatCannotBeWrittenIsAFailure() {
#ifndef Q_OS_LINUX
        QSKIP("There is no /dev/full");
#endif
        const QStringList arguments{"check", deck("id: a\nquestion: Q\nbasics: B\nunknown: key\n")};
        QCOMPARE(runProgram(arguments).code, 0);
        QProcess process;
        process.setStandardErrorFile("/dev/full");
        process.start(VIVALAB_PROGRAM, arguments);
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 1);
    }

    void checkTellsOfReplacedCards() {
        const QTemporaryDir data;
        const QString friends = deck("id: dropout\nquestion: Why do students leave?\nbasics: Money.\n");
        for (const QStringList& arguments : {QStringList{"check", friends}, {"check", "--deck", friends}}) {
            const Outcome outcome = runProgram(arguments);
            QCOMPARE(outcome.code, 0);
            QVERIFY(outcome.errors.startsWith(friends + ":1:1: warning: this card hides the bundled card 'dropout'"));
        }
        const QString copy = runProgram({"new", "dropout", "--data-dir", data.path()}).out.trimmed();
        writeFile(copy, readFile(copy).replace("How does dropout work", "How does it work"));
        const Outcome current = runProgram({"check", "--data-dir", data.path()});
        QCOMPARE(current.errors, "");
        QVERIFY(current.out.contains("dropout.yaml replaces the bundled card 'dropout'"));
        writeFile(copy, readFile(copy).replace("replaces: \"", "replaces: \"older"));
        QVERIFY(runProgram({"check", "--data-dir", data.path()}).errors.contains("'dropout' has changed"));
    }

    void divergenceIsNullInJsonAndStillPlots() {
        const QString picture = m_folder.filePath("chart.png");
        const Outcome outcome = runProgram({"sim", "residual-stack", "--json", "--set", "placement=none", "--set",
                                            "branch_gain=1000", "--plot", picture});
        QCOMPARE(outcome.code, 0);
        const QJsonObject result = outcome.object();
        QVERIFY(result["metrics"]["final_rms"]["mean"].isNull());
        QCOMPARE(result["metrics"]["diverged"]["mean"], 1);
        QVERIFY(readFile(picture).startsWith("\x89PNG"));
    }

    // Theory for these: six ReLU blocks take the stream to sqrt(1 + 6 / 2) = 2, and post-norm holds it at 1.
    void verifyNeedsTheClaimToHoldAndItsControlToBreak() {
        const QByteArray six = "params: {depth: 6}, control: {text: Post., params: {placement: post}}, ";
        const QJsonObject sound = verified(six + "expect: {metric: final_rms, between: [1.7, 2.3]}", {"--margin"});
        QCOMPARE(sound["code"], 0);
        QVERIFY(std::abs(sound["value"].toDouble() - 2) < 0.15 &&
                std::abs(sound["control_value"].toDouble() - 1) < 0.001);

        const QJsonObject wrong = verified(six + "expect: {metric: final_rms, above: 5}");
        QVERIFY(wrong["code"] == 1 && wrong["holds"] == false);
        const QJsonObject unbreakable = verified(six + "expect: {metric: final_rms, above: 0.5}");
        QVERIFY(unbreakable["code"] == 1 && unbreakable["holds"] == true && unbreakable["control_breaks"] == false);
        const QJsonObject narrow =
            verified(six + "runs: 2, expect: {metric: final_rms, between: [1.97, 2.03]}", {"--margin"});
        QCOMPARE(narrow["code"], 1);
    }

    void aControlThatDivergesBreaksNothing() {
        const QJsonObject row = verified("expect: {metric: final_rms, below: 9}, runs: 2, "
                                         "control: {text: Explode., params: {placement: none, branch_gain: 1000}}");
        QVERIFY(row["code"] == 1 && row["control_value"].isNull() && row["control_breaks"] == false);
    }

    void ratiosAndSlopesAreMeasured() {
        const QJsonObject ratio = verified("params: {depth: 6}, compare: [{label: Big, params: {input_rms: 50}}], "
                                           "expect: {metric: final_rms, arm: Big, over: Post, above: 0}");
        QVERIFY2(ratio["value"].isUndefined() && ratio["code"] == 1, "an unknown arm is an error");
        const QJsonObject over = verified("params: {depth: 6}, compare: [{label: Big, params: {input_rms: 50}}], "
                                          "expect: {metric: final_rms, over: Big, above: 0}");
        QVERIFY(std::abs(over["value"].toDouble() - 2.0 / 50) < 0.003);
        const QJsonObject slope =
            verified("params: {input_rms: 0.1, branch: linear}, sweep: {param: depth, values: [4, 16]}, "
                     "expect: {metric: final_rms, of: slope, above: 0}");
        QVERIFY(std::abs(slope["value"].toDouble() - 0.5) < 0.04);
    }
    void verifySharesIdenticalRunsAndSavesCharts() {
        const QTemporaryDir folder;
        const QString file = test::writeFile(
            folder.filePath("a.yaml"),
            test::cardWithClaim("params: {depth: 4}, compare: [{label: Post, params: {placement: post}}], "
                                "expect: {metric: final_rms, above: 1.2}, control: {params: {placement: post}}"));
        QCOMPARE(test::runProgram({"verify", file, "--plot", folder.filePath("charts")}).code, 0);
        QCOMPARE(QDir(folder.filePath("charts")).entryList(QDir::Files),
                 (QStringList{"mine.it.control.png", "mine.it.png"}));

        deck::Library library = evidence::loadCheckedLibrary({file}, {});
        const auto claim = *evidence::resolveClaim(library.cards[0].claims[0], library.diagnostics);
        evidence::Verifier verifier;
        QVERIFY(verifier.verify(claim, 1).controlBreaks());
        QCOMPARE(verifier.computed(), 2);
        QVERIFY(verifier.verify(claim, 2).holds());
        QCOMPARE(verifier.computed(), 4);
    }
};

VIVALAB_SUITE(CommandsTest)
#include "commands_test.moc"
