#pragma once

#include "app/deck/own_decks.h"

#include <QWidget>

#include <functional>

namespace vivalab::ui {

/// Asks for a new card's question and, if there is a choice, for its folder.
void askForNewCard(QWidget* parent, const deck::OwnDecks& own, const QString& suggested,
                   const std::function<void(const QString& question, const QString& folder)>& start);

} // namespace vivalab::ui
