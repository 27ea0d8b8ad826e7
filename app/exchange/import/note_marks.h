#pragma once

#include "app/exchange/import/markdown_lines.h"

namespace vivalab::importing {

/// Finds the Question, Bold and Answer lines, and gives every mark its title.
void markQuestions(QList<Line>& lines);

/// The heading that all the others are under, or null.
const Line* findTitle(const QList<Line>& lines);

/// Takes the number, label, anchor and bold off a title.
void setTitle(Line& line, QString title);

/// It ends in a question mark, or starts with a word such as "why" or "explain".
bool readsAsQuestion(const QString& title);
bool endsInQuestionMark(const QString& title);

/// "Contents", "References" and the like, which name a part of the file.
bool namesFilePart(const QString& title);

} // namespace vivalab::importing
