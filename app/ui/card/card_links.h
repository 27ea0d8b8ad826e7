#pragma once

#include "app/ui/shell.h"

namespace vivalab::ui {

/// Each card's question, as a link to it in the Library. The link to a card is named "card.ID".
QWidget* cardLinks(Shell& shell, const QList<const deck::Card*>& cards);

/// A link to the card that explains an exercise. Empty if there is none.
QWidget* cardBehind(Shell& shell, const deck::Card& exercise);

} // namespace vivalab::ui
