#pragma once

#include "app/deck/card.h"

#include <QHash>

namespace vivalab::deck {

/// Where the program keeps the decks that are compiled into it.
inline constexpr const char* bundledDecks = ":/content";

struct Deck {
    QString id; ///< The folder's name, or a lone file's without its extension.
    QString title;
    QString summary;
    int order = 0;
    RoleWeights weights;
};

/// Every card that loaded, and everything wrong with the files they came from.
struct Library {
    QList<Deck> decks;             ///< By order, then title.
    QList<Card> cards;             ///< By deck, then rank, then as read.
    QList<Card> parts;             ///< Of the design cases, in their order.
    QHash<QString, Card> replaced; ///< By id: the bundled cards that a user's card stands in for.
    Diagnostics diagnostics;

    /// Also finds the parts of design cases.
    const Card* findCard(const QString& id) const;
    const Deck* findDeck(const QString& id) const;

    /// A deck's title, or its id if it is not loaded.
    QString titleOf(const QString& deckId) const {
        const Deck* found = findDeck(deckId);
        return found ? found->title : deckId;
    }
};

/// Reads files and folders (Qt resource paths too). A card under `userPaths` replaces one of the same id under
/// `bundledPaths`; within either group a repeated id is an error. A card with an error is left out and the rest load.
Library loadLibrary(const QStringList& bundledPaths, const QStringList& userPaths);

} // namespace vivalab::deck
