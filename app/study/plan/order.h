#pragma once

#include "app/deck/card.h"
#include "app/study/plan/settings.h"

namespace vivalab::study {

using CardList = QList<const deck::Card*>;

CardList listOf(const QList<deck::Card>& cards);

/// One list a deck, in the order in which the decks first appear.
QList<CardList> byDeck(const CardList& cards);

/// A card, and the turn on which it comes.
using Placed = std::pair<double, const deck::Card*>;

CardList inTurn(QList<Placed> placed);

/// By deck, how much each of its cards counts. Empty if all count alike.
using CardWeights = QHash<QString, double>;

/// What a candidate is preparing.
struct Syllabus {
    CardList cards; ///< Most asked first, with each deck taking turns in proportion to its weight.
    CardWeights weights;
    int rejected = 0; ///< The cards that are left out as "not for me".
};

/// The chosen decks or, if none of those exists, the ones that the role needs.
Syllabus syllabusOf(const QList<deck::Card>& cards, const Settings& settings);

} // namespace vivalab::study
