#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/saved_progress.h"
#include "app/common/counting.h"
#include "app/study/plan/rounds.h"

namespace vivalab::cli {
namespace {

study::Settings withOptions(study::Settings settings, const Invocation& invocation, QDate today) {
    settings.minutesPerDay =
        static_cast<int>(invocation.number("minutes", settings.minutesPerDay, 1, study::Settings::mostMinutes));
    settings.role = invocation.choice("role", deck::roleIds(), settings.role);
    settings.level = invocation.choice("level", deck::levelIds(), settings.level);
    if (invocation.has("interview")) {
        const QString given = invocation.value("interview");
        settings.interviews = {QDate::fromString(given, "yyyy-MM-dd")};
        if (!settings.interviews.first().isValid()) {
            throw CommandError(WrongUsage, QString("--interview takes a date such as %1, not '%2'")
                                               .arg(today.addDays(14).toString(Qt::ISODate), given));
        }
    }
    if (!settings.interviews.isEmpty() && settings.interviews.last() < today) {
        printMessage("vivalab: warning: the interview date has passed, so cards are planned as they fall due");
    }
    return settings;
}

void print(const study::Plan& plan, const study::Settings& settings, const study::History& history) {
    const study::Readiness& readiness = plan.readiness;
    printLine(QString("%1: %2 ready, %3 learning, %4 unseen.")
                  .arg(counted(readiness.cards, "card"))
                  .arg(readiness.ready)
                  .arg(readiness.learning)
                  .arg(readiness.unseen));
    printLine(QString("Recall %1, if you stop now: %2%.")
                  .arg(plan.daysLeft ? "on " + plan.interview.toString(Qt::ISODate) : "today")
                  .arg(qRound(100 * readiness.recall)));
    if (!readiness.caution().isEmpty()) {
        printLine(readiness.caution());
    }
    if (plan.rejected > 0) {
        printLine(QString("Left out as not for you: %1.").arg(counted(plan.rejected, "card")));
    }
    if (plan.unreached > 0) {
        printLine(QString("At %1 a day your core set is about %2, and you will not reach about %3.")
                      .arg(counted(settings.minutesPerDay, "minute"), counted(plan.core.size(), "card"),
                           counted(plan.unreached, "card")));
    }
    if (plan.queue.isEmpty()) {
        printLine("\nNothing is left for today.");
        return;
    }
    printLine("\nToday:");
    QList<QStringList> rows;
    for (const QString& card : plan.queue) {
        rows.append({card, stateName(history.stateOf(card))});
    }
    printTable(rows, "  ");
}

} // namespace

ExitCode plan(const Invocation& invocation) {
    if (invocation.has("card")) {
        throw CommandError(WrongUsage, "'plan' does not take --card");
    }
    const study::Store store = loadProgress(invocation);
    const study::Moment now = presentMoment();
    const study::Settings settings = withOptions(store.settings(), invocation, store.history().dayOf(now));
    const deck::Library library = invocation.library();
    printDiagnostics(library.diagnostics);
    const study::Plan made = study::planAllRounds(library, settings, store.history(), now);
    if (invocation.has("json")) {
        const study::Readiness& readiness = made.readiness;
        QStringList queue;
        for (const QString& id : made.queue) {
            queue << library.findCard(id)->listedId();
        }
        queue.removeDuplicates();
        printJson(QJsonObject{{"queue", QJsonArray::fromStringList(queue)},
                              {"cards", readiness.cards},
                              {"ready", readiness.ready},
                              {"learning", readiness.learning},
                              {"unseen", readiness.unseen},
                              {"recall", readiness.recall},
                              {"core", QJsonArray::fromStringList(made.core)}});
    } else {
        print(made, settings, store.history());
    }
    return deck::hasErrors(library.diagnostics) ? Failure : Success;
}

} // namespace vivalab::cli
