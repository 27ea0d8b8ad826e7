#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/saved_progress.h"
#include "app/deck/suggest.h"
#include "app/exchange/reviews/reviews.h"
#include "app/study/practice/result.h"

namespace vivalab::cli {
namespace {

void checkUsage(const Invocation& invocation) {
    const QStringList actions{"show", "export", "import"};
    const QStringList operands = invocation.operands();
    const QString action = operands.value(0);
    if (!actions.contains(action)) {
        throw CommandError(WrongUsage, action.isEmpty()
                                           ? "'progress' needs one of show, export FILE and import FILE"
                                           : "'progress' cannot '" + action + "'" + deck::suggestion(action, actions));
    }
    const bool shows = action == u"show";
    if (operands.size() != (shows ? 1 : 2)) {
        throw CommandError(WrongUsage, QString("'progress %1' takes %2 FILE").arg(action, shows ? "no" : "one"));
    }
    if (!shows && invocation.has("card")) {
        throw CommandError(WrongUsage, QString("'progress %1' does not take --card").arg(action));
    }
}

void show(const study::Store& store, const Invocation& invocation) {
    QStringList ids = store.history().cards().keys();
    if (invocation.has("card")) {
        ids.removeIf([&](const QString& id) {
            return id != invocation.value("card") && id.section('/', 0, -2) != invocation.value("card");
        });
    }
    ids.sort();
    QJsonArray array;
    QList<QStringList> rows{{"card", "reviews", "stability", "difficulty", "due", "state"}};
    for (const QString& id : std::as_const(ids)) {
        const study::CardHistory& card = *store.history().find(id);
        const auto [stability, difficulty] = card.memory;
        const QString due = card.due(store.settings().retention).toString(Qt::ISODate);
        array.append(QJsonObject{{"card", id},
                                 {"reviews", card.entries.size()},
                                 {"stability", stability},
                                 {"difficulty", difficulty},
                                 {"due", due},
                                 {"state", stateName(card.state)}});
        rows.append({id, QString::number(card.entries.size()), QString::number(stability, 'f', 1),
                     QString::number(difficulty, 'f', 1), due, stateName(card.state)});
    }
    if (invocation.has("json")) {
        printJson(array);
    } else if (ids.isEmpty()) {
        printLine("No reviews yet.");
    } else {
        printTable(rows);
    }
}

void report(const Invocation& invocation, const QJsonObject& counts, const QString& sentence) {
    if (invocation.has("json")) {
        printJson(counts);
    } else {
        printLine(sentence);
    }
}

void merge(study::Store& store, const Invocation& invocation, const QString& file) {
    std::optional<apkg::Reviews> fromAnki;
    if (apkg::isPackage(file)) {
        fromAnki = apkg::readReviews(file, invocation.library({}).cards);
    }
    if (const QString error = study::errorOf([&] { store.backUpIfDue(presentMoment()); }); !error.isEmpty()) {
        printMessage("vivalab: warning: no backup was made. " + error);
    }
    const auto [added, known, takenBack] = fromAnki ? store.importReviews(fromAnki->counted) : store.importLog(file);
    if (!store.spareProblem().isEmpty()) {
        printMessage("vivalab: warning: the spare copy of your progress is out of date: " + store.spareProblem());
    }
    QJsonObject counts{{"added", added}, {"known", known}, {"taken_back", takenBack}};
    if (fromAnki) {
        counts.insert("unknown", fromAnki->unknown);
        counts.insert("left_out", fromAnki->leftOut);
    }
    report(invocation, counts,
           QString("Reviews added: %1. Already known: %2.").arg(added).arg(known) +
               (takenBack > 0 ? QString(" Taken back: %1.").arg(takenBack) : "") +
               (fromAnki ? fromAnki->remarks() : ""));
    if (fromAnki && fromAnki->unknown > 0 && !invocation.has("json")) {
        printLine("To count them, 'vivalab import' the package, and name the folder of its cards here with --deck.");
    }
}

void act(const Invocation& invocation, const QString& action, const QString& file) {
    study::Store store = loadProgress(invocation);
    if (action == u"show") {
        show(store, invocation);
    } else if (action == u"export") {
        const int count = store.exportLog(file);
        report(invocation, {{"exported", count}}, QString("Reviews exported: %1.").arg(count));
    } else {
        merge(store, invocation, file);
    }
}

} // namespace

ExitCode progress(const Invocation& invocation) {
    checkUsage(invocation);
    const QString file = invocation.operands().value(1);
    try {
        act(invocation, invocation.operands().first(), file);
        return Success;
    } catch (const study::StoreError& error) {
        if (error.line == 0) {
            throw CommandError(Failure, error.message());
        }
        printDiagnostics({{{file, error.line, 1}, deck::Severity::Error, error.message()}});
        return Failure;
    }
}

} // namespace vivalab::cli
