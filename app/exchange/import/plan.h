#pragma once

#include "app/deck/card.h"
#include "app/exchange/import/progress.h"

#include <QHash>

namespace vivalab::importing {

enum class Status {
    New,
    Present, ///< Imported before, and left alone.
    Differs, ///< The same, but the kept card's answer is not the source's.
};

/// What importing a file would do. Nothing is written until writeCards().
struct Plan {
    QString file;
    QList<deck::Card> cards;        ///< Each `where` is its place in the source.
    QList<Status> statuses;         ///< One for each card.
    QHash<QString, QString> images; ///< From a path within the deck to the file to copy there.
    deck::Diagnostics diagnostics;  ///< With an error, there are no cards.

    qsizetype count(Status status) const { return statuses.count(status); }
};

/// "md", "csv" and so on.
const QStringList& extensions();

/// Reads a file in the format of its extension, and compares it with the cards anywhere under `keptPaths`.
/// Throws Cancelled.
Plan planImport(const QString& file, const QStringList& keptPaths, const Progress& progress = Progress());

} // namespace vivalab::importing
