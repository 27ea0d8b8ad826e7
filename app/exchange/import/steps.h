#pragma once

#include "app/exchange/import/plan.h"

/// What planImport() does with the cards that a layout has read, in this order.
namespace vivalab::importing {

/// A card without an id gets one from its question alone, so that it survives a new answer or a new place in the file.
/// Exact repeats are dropped, but cards may still share an id. Gives the bundled exercises that have come back.
QList<deck::Card> giveIds(Source& source);

/// Points the cards' pictures and recordings into the deck, and puts them in the plan.
void adoptAttachments(Source& source, Plan& plan);

/// Makes each card one that the loader accepts, or drops it.
void finishCards(Source& source);

/// Moves the cards into the plan, each with the id that it has or will have among `known` and those under `paths`.
void matchKeptCards(Source& source, const QList<deck::Card>& known, const QStringList& paths, Plan& plan);

/// Two cards with the same are one, whatever their ids.
QString contentOf(const deck::Card& card);

/// The card's fields of Markdown.
QList<QString*> textsOf(deck::Card& card);

} // namespace vivalab::importing
