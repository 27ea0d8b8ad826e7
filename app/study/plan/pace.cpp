#include "app/study/plan/pace.h"

#include <cmath>

namespace vivalab::study {
namespace {

using namespace std::chrono_literals;

constexpr Duration checkingTime = 30s; ///< Reading the model answer, ticking points and grading.
constexpr Duration shortestRound = 1s;
constexpr Duration longestRound = 15min;
/// These keep the first few rounds from setting the pace alone. Speed is believed later, since it promises more.
constexpr Duration priorIfSlow = 5min;
constexpr Duration priorIfFast = 25min;
constexpr qsizetype roundsAveraged = 3;

Duration recentEffort(const QList<Entry>& entries) {
    Duration total{};
    int timed = 0;
    for (qsizetype i = std::max<qsizetype>(0, entries.size() - roundsAveraged); i < entries.size(); ++i) {
        const Duration taken = effort(entries[i]);
        total += taken;
        timed += taken > 0s ? 1 : 0;
    }
    return total / std::max(timed, 1);
}

} // namespace

Duration effort(const Entry& entry) {
    if (entry.spent == 0s && entry.time == 0s) {
        return {};
    }
    return std::clamp(entry.spent > 0s ? entry.spent : entry.time + checkingTime, shortestRound,
                      std::max(longestRound, 2 * entry.limit));
}

Pace::Pace(const CardList& cards, const History& history, AnswerLength length) : m_length(length) {
    Duration taken{};
    Duration expected{};
    for (const deck::Card* card : cards) {
        const CardHistory* own = history.find(card->id);
        if (const Duration recent = own ? recentEffort(own->entries) : Duration(); recent > 0s) {
            m_measured.insert(card->id, recent);
            taken += recent;
            expected += nominal(*card);
        }
    }
    const Duration prior = taken > expected ? priorIfSlow : priorIfFast;
    m_scale = std::chrono::duration<double>(taken + prior) / (expected + prior);
}

Duration Pace::estimate(const deck::Card& card) const {
    return m_measured.value(card.id, Duration(std::llround(static_cast<double>(nominal(card).count()) * m_scale)));
}

Duration Pace::nominal(const deck::Card& card) const {
    int seconds = modelAnswer(card, m_length).seconds;
    for (const deck::FollowUp& followUp : card.followUps) {
        seconds += followUp.seconds;
    }
    return std::chrono::seconds(seconds) + checkingTime;
}

} // namespace vivalab::study
