#pragma once

#include <QStringList>

namespace vivalab::deck {

/// Text in lower case, with the British spellings that matter here made American.
QString inAmerican(QString text);

/// A word in lower case, and what it would be on the other side of the Atlantic.
QStringList spellingsOf(const QString& word);

} // namespace vivalab::deck
