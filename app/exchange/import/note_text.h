#pragma once

#include "app/exchange/import/markdown_lines.h"

#include <QHash>

#include <span>

namespace vivalab::importing {

/// Turns runs of a file's lines into card text.
class NoteText {
public:
    /// Takes the link definitions out of the lines, to give them to whichever text uses them.
    explicit NoteText(QList<Line>& lines);

    /// The source of the lines after `start`, without the rules and "back to top" links around it.
    QString of(const QString& start, std::span<const Line> lines) const;

private:
    QHash<QString, QString> m_definitions;
};

/// Whether a line says nothing: it is blank, a rule, or a link back to the top.
bool isFiller(const Line& line);

/// Whether it only links to a place in the same file.
bool isContentsEntry(const Line& line);

} // namespace vivalab::importing
