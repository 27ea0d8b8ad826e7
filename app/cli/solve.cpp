#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/coding/test_run.h"
#include "app/common/counting.h"
#include "app/deck/report.h"
#include "app/deck/suggest.h"
#include "app/markdown/plain_text.h"

#include <QJsonObject>
#include <QRandomGenerator>
#include <QSettings>

namespace vivalab::cli {
namespace {

/// Of the bundled decks alone, so that no other deck can take its place.
deck::Card codingExercise(const QString& id) {
    QStringList ids;
    for (const deck::Card& card : deck::loadLibrary({deck::bundledDecks + QString("/coding")}, {}).cards) {
        if (card.id == id) {
            return card;
        }
        ids << card.id;
    }
    throw CommandError(WrongUsage,
                       "there is no bundled coding exercise " + deck::quote(id) + deck::suggestion(id, ids));
}

coding::Solution solutionIn(const QString& path) {
    coding::Solution read = coding::readSolution(path);
    if (!read.problem.isEmpty()) {
        throw CommandError(Failure, read.problem);
    }
    return read;
}

void printReport(const coding::Report& report, const deck::Code& code, const QString& file) {
    if (!report.printed.isEmpty()) {
        printLine(report.printed);
    }
    if (!report.problem.isEmpty()) {
        printLine((report.line > 0 ? QString("%1:%2: ").arg(file, QString::number(report.line)) : QString()) +
                  report.problem);
        return;
    }
    for (const coding::TestResult& test : report.tests) {
        printLine((test.passed ? "pass  " : "FAIL  ") + test.name +
                  (test.passed ? "" : test.message().prepend('\n').replace("\n", "\n      ")));
    }
    printLine(QString("%1 of %2 pass.").arg(report.passes()).arg(counted(report.tests.size(), "test")));
    const auto named = std::ranges::find(code.mistakes, report.mistakeId, &deck::Mistake::id);
    if (named != code.mistakes.end() && !named->claim.isEmpty()) {
        printLine(QString("Why it matters: the claim '%1' of the card '%2'.").arg(named->claim, named->card));
    }
}

} // namespace

ExitCode solve(const Invocation& invocation) {
    const QStringList operands = invocation.operands();
    if (operands.isEmpty() || operands.size() > 2) {
        throw CommandError(WrongUsage, "'solve' takes an exercise's id and your file, such as: solve box-iou mine.py");
    }
    const deck::Card card = codingExercise(operands.first());
    if (operands.size() == 1) {
        printLine("# " + markdown::plainText(card.heading()) + "\n#\n# " +
                  card.exercise->code.prompt.split('\n').join("\n# ") + "\n\n" + card.exercise->code.starter.trimmed());
        return Success;
    }
    const QSettings preferences(invocation.dataFolder() + "/settings.ini", QSettings::IniFormat);
    const QString python =
        invocation.has("python") ? invocation.value("python") : preferences.value(coding::pythonSetting).toString();
    const coding::Report report =
        coding::runTests(card, solutionIn(operands.last()), coding::pythonsToTry(python),
                         invocation.number("seed", QRandomGenerator::global()->generate(), 0, UINT32_MAX));
    if (invocation.has("json")) {
        QJsonArray tests;
        for (const coding::TestResult& test : report.tests) {
            tests << QJsonObject{{"name", test.name}, {"passed", test.passed}, {"message", test.message()}};
        }
        printJson(QJsonObject{
            {"passed", report.passed()}, {"tests", tests}, {"mistake", report.mistakeId}, {"printed", report.printed}});
    } else {
        printReport(report, card.exercise->code, operands.last());
    }
    return report.passed() ? Success : Failure;
}

} // namespace vivalab::cli
