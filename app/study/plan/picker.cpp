#include "app/study/plan/picker.h"

#include "app/study/plan/level.h"
#include "app/study/plan/order.h"

#include <QRandomGenerator>

#include <algorithm>
#include <numeric>
#include <set>

namespace vivalab::study {
namespace {

constexpr int mostFollowUps = 3;

template <typename Item>
void shuffle(QList<Item>& items, QRandomGenerator& random) {
    std::shuffle(items.begin(), items.end(), random);
}

std::chrono::seconds timeToAsk(const deck::FollowUp& followUp) {
    return std::chrono::seconds(secondsToAsk + followUp.seconds);
}

/// A card, with the positions of the follow-ups to ask.
struct Topic {
    const deck::Card* card = nullptr;
    std::set<int> followUps;
    std::optional<deck::FollowUp> rung;

    MockQuestion question() const {
        MockQuestion asked{
            card->id, {}, std::chrono::seconds(secondsToAsk + modelAnswer(*card, AnswerLength::Solid).seconds)};
        const auto add = [&](const deck::FollowUp& followUp) {
            asked.followUps << followUp.question;
            asked.time += timeToAsk(followUp);
        };
        for (const int index : followUps) {
            add(card->followUps[index]);
        }
        if (rung) {
            add(*rung);
        }
        return asked;
    }
};

Topic pickFollowUps(const deck::Card& card, const Settings& settings, QRandomGenerator& random) {
    QList<int> positions(card.followUps.size());
    std::iota(positions.begin(), positions.end(), 0);
    shuffle(positions, random);
    const std::optional<deck::FollowUp> rung = rungOf(card, settings);
    positions = positions.mid(0, mostFollowUps - (rung ? 1 : 0));
    return {&card, {positions.begin(), positions.end()}, rung};
}

/// Each deck's cards are shuffled and evenly spaced from a random start, so that any stretch has its share of them.
CardList inRandomTurns(const Syllabus& syllabus, QRandomGenerator& random) {
    QList<Placed> placed;
    for (CardList& deck : byDeck(syllabus.cards)) {
        shuffle(deck, random);
        const auto size = static_cast<double>(deck.size());
        const double weight = syllabus.weights.isEmpty() ? 1 : size * syllabus.weights.value(deck.first()->deck);
        const double start = random.generateDouble();
        for (int index = 0; index < deck.size(); ++index) {
            placed.append({(start + index) / weight, deck[index]});
        }
    }
    return inTurn(placed);
}

} // namespace

QList<MockQuestion> pickMockInterview(const QList<deck::Card>& cards, const Settings& settings, Duration length,
                                      quint32 seed) {
    QRandomGenerator random(seed);
    QList<Topic> topics;
    for (const deck::Card* card : inRandomTurns(syllabusOf(cards, settings), random)) {
        const Topic topic = pickFollowUps(*card, settings, random);
        if (const Duration time = topic.question().time; time <= length) {
            topics.append(topic);
            length -= time;
        }
    }
    QList<MockQuestion> questions;
    for (Topic& topic : topics) {
        // With few cards there is time to spare, and an interviewer would dig deeper.
        for (int index = 0; index < topic.card->followUps.size(); ++index) {
            const Duration more = timeToAsk(topic.card->followUps[index]);
            if (more <= length && topic.followUps.insert(index).second) {
                length -= more;
            }
        }
        questions << topic.question();
    }
    return questions;
}

} // namespace vivalab::study
