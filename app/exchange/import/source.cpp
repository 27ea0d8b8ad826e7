#include "app/exchange/import/source.h"

#include "app/deck/limits.h"

#include <algorithm>

namespace vivalab::importing {

void Source::warnOnce(int line, const QString& message) {
    if (!said.contains(message)) {
        said.insert(message);
        warn(line, message);
    }
}

bool Source::admits(int line, qsizetype characters) {
    if (characters > longestCard) {
        warn(line, QString("skipped: a card may have at most %1 characters").arg(longestCard));
    }
    return characters <= longestCard;
}

void Source::add(deck::Card card, int line) {
    constexpr qsizetype mostTags = 100;
    card.question = card.question.trimmed();
    card.basics.text = card.basics.text.trimmed();
    if (card.question.isEmpty()) {
        warn(line, "skipped: there is no question");
        return;
    }
    if (card.basics.text.isEmpty()) {
        warn(line, "skipped: " + deck::quote(card.question) + " has no answer");
        return;
    }
    if (cards.size() == deck::limits::cards) {
        throw std::length_error("too many cards: the limit is " + std::to_string(deck::limits::cards));
    }
    // The loader looks for links to claims in every value.
    const auto toName = [](QString& name) { name = name.simplified().replace("](", "] ("); };
    toName(card.id);
    std::ranges::for_each(card.tags, toName);
    card.tags.removeAll(QString());
    card.tags.removeDuplicates();
    if (card.tags.size() > mostTags) {
        warn(line, QString("only the first %1 tags are kept").arg(mostTags));
        card.tags.resize(mostTags);
    }
    card.where = at(line);
    cards.append(std::move(card));
}

} // namespace vivalab::importing
