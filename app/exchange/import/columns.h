#pragma once

#include "app/exchange/import/records.h"
#include "app/exchange/import/source.h"

namespace vivalab::importing {

enum class Role {
    Extra,
    Question,
    Answer,
    Solid,
    Explainer,
    Hint,
    Tags,
    Topic,
    Difficulty,
    Id,
    Guid,
    NoteType,
    Number
};

struct Column {
    Role role = Role::Extra;
    QString name;
};

struct Columns {
    QList<Column> list;
    Record header; ///< On line 0 if there is none.

    qsizetype find(Role role) const;
    /// Whether these are the columns that `vivalab export` writes.
    bool areOurs() const;
    /// Gives the question and the answer, where no name did, the first columns that are free.
    /// Warns where that is a guess.
    void assignByPosition(const QList<Record>& sample, Source& source);
};

Columns columnsNamed(const QStringList& names);

/// From a header among the first records; empty if there is none.
Columns findHeader(const QList<Record>& sample);

/// Comma, semicolon or tab, whichever makes the best table of the text.
QChar guessSeparator(QStringView text);

} // namespace vivalab::importing
