#pragma once

#include "app/exchange/import/columns.h"
#include "app/exchange/import/source.h"

namespace vivalab::importing {

/// Rows of cards, from a spreadsheet or from Anki.
struct Table {
    enum class Cells { Typed, Html, Markdown };

    QStringView text;
    int firstLine = 1;
    QChar separator;
    Columns columns;
    Cells cells = Cells::Typed;
    bool fromAnki = false; ///< Spaces separate tags, and # starts a comment.
    QStringList tags;      ///< For every card.
};

/// Adds a card for each row. Columns that a card has no place for go into its explainer.
void readRows(const Table& table, Source& source);

} // namespace vivalab::importing
