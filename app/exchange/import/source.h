#pragma once

#include "app/deck/card.h"
#include "app/deck/report.h"
#include "app/exchange/import/progress.h"

#include <QSet>

namespace vivalab::importing {

inline constexpr qsizetype mostLines = 1'000'000;
inline constexpr qsizetype longestCard = 100'000; ///< In characters of the source.

/// A file being read, with the cards found so far and what was left out.
struct Source {
    QString path;
    QString text; ///< Every line ends in \n.
    Progress progress;
    QList<deck::Card> cards; ///< Without an id, unless the file gives one.
    deck::Report report;
    QSet<QString> said;

    deck::Location at(int line) const { return {path, line, 1}; }
    void warn(int line, const QString& message) { report.warn(at(line), message); }

    /// For what is true of the whole file.
    void warnOnce(int line, const QString& message);

    /// Whether a card of this many characters is within the limit. Warns if not.
    bool admits(int line, qsizetype characters);

    /// Warns instead, if it lacks a question or an answer. Throws std::length_error past the limit on cards.
    void add(deck::Card card, int line);
};

} // namespace vivalab::importing
