#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/deck/exercises/design.h"
#include "app/markdown/plain_text.h"

#include <QJsonObject>

namespace vivalab::cli {

ExitCode exercises(const Invocation& invocation) {
    const deck::Library library = invocation.library();
    printDiagnostics(library.diagnostics);
    QJsonArray array;
    QList<QStringList> rows;
    for (const deck::Card& card : invocation.selectedCards(library)) {
        if (card.exercise) {
            const QString kind = deck::kindName(card.kind);
            const QString title = markdown::plainText(card.heading());
            const int minutes = deck::minutesOf(card);
            array.append(QJsonObject{{"id", card.id}, {"kind", kind}, {"title", title}, {"minutes", minutes}});
            rows.append({card.id, kind, QString("%1 min").arg(minutes), title});
        }
    }
    invocation.has("json") ? printJson(array) : printTable(rows);
    return deck::hasErrors(library.diagnostics) ? Failure : Success;
}

} // namespace vivalab::cli
