#include "app/study/plan/order.h"

#include <QHash>

#include <algorithm>
#include <limits>

namespace vivalab::study {
namespace {

/// A deck without weights counts about as much, card for card, as the bundled ones do. One that is chosen in spite of
/// the role counts a little.
double weightOf(const CardList& deck, const QString& role) {
    constexpr double usualPerCard = 0.5;
    const deck::RoleWeights& weights =
        std::ranges::max(deck, {}, [](const auto* card) { return card->weights.size(); })->weights;
    return weights.isEmpty() ? usualPerCard * static_cast<double>(deck.size()) : std::max(1, weights.value(role));
}

/// Whether a role needs a deck with these weights.
bool isNeeded(const deck::RoleWeights& weights, const QString& role) {
    return role.isEmpty() || weights.isEmpty() || weights.value(role) > 0;
}

} // namespace

CardList listOf(const QList<deck::Card>& cards) {
    CardList list;
    for (const deck::Card& card : cards) {
        list << &card;
    }
    return list;
}

QList<CardList> byDeck(const CardList& cards) {
    QList<CardList> decks;
    QHash<QString, qsizetype> positions;
    for (const deck::Card* card : cards) {
        if (!positions.contains(card->deck)) {
            positions.insert(card->deck, decks.size());
            decks.emplaceBack();
        }
        decks[positions.value(card->deck)].append(card);
    }
    return decks;
}

CardList inTurn(QList<Placed> placed) {
    std::stable_sort(placed.begin(), placed.end(), [](const Placed& a, const Placed& b) { return a.first < b.first; });
    CardList cards;
    std::ranges::transform(placed, std::back_inserter(cards), &Placed::second);
    return cards;
}

Syllabus syllabusOf(const QList<deck::Card>& cards, const Settings& settings) {
    CardList concepts = listOf(cards);
    concepts.removeIf([](const deck::Card* card) { return !card->isConcept(); });
    QList<CardList> decks = byDeck(concepts);
    const auto leftOut = [&](const CardList& deck) { return !settings.decks.contains(deck.first()->deck); };
    if (std::ranges::all_of(decks, leftOut)) {
        for (CardList& deck : decks) {
            deck.removeIf([&](const deck::Card* card) { return !isNeeded(card->weights, settings.role); });
        }
        decks.removeIf([](const CardList& deck) { return deck.isEmpty(); });
    } else {
        decks.removeIf(leftOut);
    }

    Syllabus syllabus;
    QList<Placed> placed;
    const auto rank = [](const deck::Card* card) { return card->rank.value_or(std::numeric_limits<int>::max()); };
    for (CardList& deck : decks) {
        const double weight = settings.role.isEmpty() ? 1 : weightOf(deck, settings.role);
        if (!settings.role.isEmpty()) {
            syllabus.weights[deck.first()->deck] = weight / static_cast<double>(deck.size());
        }
        syllabus.rejected +=
            static_cast<int>(deck.removeIf([&](const auto* card) { return settings.rejects(card->id); }));
        std::stable_sort(deck.begin(), deck.end(), [&](const auto* a, const auto* b) { return rank(a) < rank(b); });
        // Sainte-Laguë's divisors, which keep every beginning of the order close to the weights.
        for (int index = 0; index < deck.size(); ++index) {
            placed.append({(index + 0.5) / weight, deck[index]});
        }
    }
    syllabus.cards = inTurn(placed);
    return syllabus;
}

} // namespace vivalab::study
