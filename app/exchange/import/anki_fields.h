#pragma once

#include <QString>

#include <optional>

namespace vivalab::importing {

struct Cloze {
    QString asked;    ///< With "[…]", or the hint in brackets, for each gap.
    QString answered; ///< With the gaps filled.
};

/// Nothing if the field has no `{{c1::…}}`.
std::optional<Cloze> readCloze(const QString& field);

/// Turns Anki's older `[$]…[/$]` and `[$$]…[/$$]` into `\(…\)` and `\[…\]`.
QString withBracketMath(QString field);

/// A field of Vivalab's note type, without the heading that a card shows by itself.
QString withoutOwnHeading(QString field);

/// "ML::Optimizers" gives "Optimizers", and Anki's "Default" nothing.
QString tagOfDeck(const QString& name);

} // namespace vivalab::importing
