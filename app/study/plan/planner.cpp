#include "app/study/plan/planner.h"

#include "app/study/plan/level.h"
#include "app/study/plan/pace.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace vivalab::study {
namespace {

using std::chrono::minutes;

constexpr double leastGain = 0.01; ///< A review that adds less to recall on the day is not worth its time.
constexpr int closingDays = 2;     ///< New cards are spread so as to leave these for reviews.
constexpr int longestSpread = 21;  ///< However far the interview, they are not spread thinner than over this many days.
constexpr int stubbornAfter = 3;   ///< Days in a row without a pass, after which a card no longer holds up new ones.

struct Candidate {
    const deck::Card* card = nullptr;
    const CardHistory* history = nullptr;
    Duration time{};
};
using Candidates = std::vector<Candidate>;

/// Least first.
template <typename Key>
void sortBy(Candidates& candidates, Key key) {
    std::vector<std::pair<decltype(key(Candidate())), Candidate>> keyed;
    keyed.reserve(candidates.size());
    for (const Candidate& candidate : candidates) {
        keyed.emplace_back(key(candidate), candidate);
    }
    std::ranges::stable_sort(keyed, {}, [](const auto& each) { return each.first; });
    std::ranges::transform(keyed, candidates.begin(), [](const auto& each) { return each.second; });
}

/// What a review today is expected to add to the card's recall on the day of the interview.
double expectedGain(const CardHistory& card, QDate today, QDate interview) {
    const auto recallIf = [&](Grade grade) {
        return recallAfter(static_cast<double>(today.daysTo(interview)),
                           nextMemory(card.memory, card.daysBefore(today), grade).stability);
    };
    const double recall = card.recallOn(today);
    return recall * recallIf(Grade::Good) + (1 - recall) * recallIf(Grade::Again) - card.recallOn(interview);
}

/// The time left in a day. A day with nothing in it takes one card, however long.
struct Budget {
    Duration left{};
    bool untouched = true;

    /// Removes as many cards as fit from the front of `cards`, and returns them.
    std::span<const Candidate> take(std::span<const Candidate>& cards, size_t most = SIZE_MAX) {
        size_t count = 0;
        for (; count < std::min(most, cards.size()) && (untouched || cards[count].time <= left); ++count) {
            left -= cards[count].time;
            untouched = false;
        }
        return std::exchange(cards, cards.subspan(count)).first(count);
    }
};

class Planner {
public:
    /// `guests` are planned too, but are no part of readiness.
    Planner(const Syllabus& syllabus, const Settings& settings, const History& history, const Moment& now,
            const OtherRounds& others, const CardList& guests)
        : m_others(others), m_settings(settings), m_history(history), m_guests(guests), m_today(history.dayOf(now)) {
        const CardList& cards = syllabus.cards;
        m_plan.rejected = syllabus.rejected;
        m_plan.interview = settings.nextInterview(m_today);
        if (m_plan.interview.isValid()) {
            m_plan.daysLeft = static_cast<int>(m_today.daysTo(m_plan.interview));
            m_plan.phase = *m_plan.daysLeft > 1 ? Phase::Preparing : Phase::LastEvening;
        }
        const Pace pace(cards, history, settings.length);
        for (const deck::Card* card : cards + guests) {
            Candidate candidate{card, history.find(card->id), pace.estimate(*card)};
            if (awaitsDepth(candidate)) {
                candidate.time += std::chrono::seconds(std::max(0, card->solid->seconds - card->basics.seconds));
            }
            classify(candidate);
        }
        sortBy(m_failed, [](const Candidate& c) { return c.history->entries.last().order(); });
        m_plan.readiness = readinessOf(cards, history, m_plan.daysLeft ? m_plan.interview : m_today, syllabus.weights);
        m_firstSights = coldReviews(cards, history, State::Unseen);
    }

    Plan plan() {
        Budget budget = budgetToday(m_settings.minutesPerDay);
        std::span<const Candidate> wanted = m_wanted;
        enqueue(budget.take(wanted));
        const int newAndWanted = m_plan.newCards;
        std::span<const Candidate> failed = m_failed;
        // A second look on the same day cannot make a card ready, so before an interview it gets only the spare time.
        std::span<const Candidate> repeats;
        switch (m_plan.phase) {
        case Phase::Open:
            repeats = budget.take(failed);
            planOpen(budget);
            break;
        case Phase::Preparing:
            planPreparing(budget);
            repeats = budget.take(failed);
            break;
        case Phase::LastEvening:
            planLastEvening(budget);
            repeats = budget.take(failed);
            break;
        }
        enqueue(repeats);
        for (const Candidate& candidate : failed) {
            m_plan.extras.append(candidate.card->id);
        }
        const size_t reached =
            m_plan.phase == Phase::LastEvening ? m_plan.newCards - newAndWanted : m_unseen.size() - m_plan.unreached;
        for (const Candidate& candidate : std::span(m_unseen).first(reached)) {
            m_plan.core << candidate.card->id;
        }
        return m_plan;
    }

private:
    bool awaitsDepth(const Candidate& c) const {
        return isAskedSolid(*c.card, c.history, m_settings) && c.history->proved == Depth::Basics;
    }

    bool isWanted(const Candidate& c) const {
        const QDate day = m_settings.wanted.value(c.card->id);
        return day.isValid() && day <= m_today && !(c.history && c.history->lastDay >= day);
    }

    void classify(const Candidate& candidate) {
        if (candidate.history) {
            countToday(candidate);
        }
        if ((candidate.history || isWanted(candidate)) && !m_guests.contains(candidate.card)) {
            m_plan.core << candidate.card->id;
        }
        if (isWanted(candidate)) {
            m_wanted.push_back(candidate);
            return;
        }
        if (isTakenOnTrust(candidate.card->id, candidate.history, m_settings)) {
            if (m_history.stateOf(candidate.card->id) != State::Ready) {
                m_plan.takenOnTrust << candidate.card->id;
            }
            return;
        }
        if (!candidate.history) {
            m_unseen.push_back(candidate);
            return;
        }
        if (candidate.history->lastDay < m_today) {
            m_earlier.push_back(candidate);
        } else if (candidate.history->entries.last().grade == Grade::Again) {
            m_failed.push_back(candidate);
        }
    }

    void countToday(const Candidate& candidate) {
        const QList<Entry>& entries = candidate.history->entries;
        const auto isToday = [&](const Entry& entry) { return m_history.dayOf(entry.at) == m_today; };
        for (auto entry = entries.rbegin(); entry != entries.rend() && isToday(*entry); ++entry) {
            ++m_plan.doneToday;
            m_plan.timeToday += effort(*entry) > Duration() ? effort(*entry) : candidate.time;
        }
        m_newToday += isToday(entries.first()) && !m_guests.contains(candidate.card) ? 1 : 0;
    }

    Budget budgetToday(int minutesPerDay) const {
        return {minutes(minutesPerDay) - m_plan.timeToday - m_others.today,
                m_plan.doneToday == 0 && m_others.today == Duration()};
    }

    void enqueue(std::span<const Candidate> candidates) {
        for (const Candidate& candidate : candidates) {
            m_plan.queue.append(candidate.card->id);
            m_plan.time += candidate.time;
            ++(candidate.history ? m_plan.reviews : m_plan.newCards);
        }
    }

    /// Queues the studied cards that fit, weakest on `day` first, and returns how many do not.
    int enqueueWeakest(QDate day, Budget& budget) {
        sortBy(m_earlier, [day](const Candidate& c) { return strengthOn(*c.history, day); });
        std::span<const Candidate> weakest = m_earlier;
        enqueue(budget.take(weakest));
        return static_cast<int>(weakest.size());
    }

    void enqueueUnseen(Budget& budget) {
        std::span<const Candidate> unseen = m_unseen;
        enqueue(budget.take(unseen));
    }

    void planOpen(Budget& budget) {
        std::erase_if(m_earlier, [&](const Candidate& c) { return !c.history->isDue(m_today, m_settings.retention); });
        m_plan.overdue = enqueueWeakest(m_today, budget);
        if (m_plan.overdue == 0) {
            enqueueUnseen(budget);
        }
    }

    void planLastEvening(Budget& budget) {
        enqueueWeakest(m_plan.interview, budget);
        // Someone who starts this late has no weakest cards, and would be offered nothing.
        if (m_plan.readiness.ready + m_plan.readiness.learning == m_newToday) {
            enqueueUnseen(budget);
        }
    }

    void planPreparing(Budget& budget) {
        std::span<const Candidate> unseen = m_unseen;
        const auto takenSoFar = [&] { return static_cast<int>(m_unseen.size() - unseen.size()); };
        // While every card can still be reached, that comes first. Otherwise it is better to learn fewer.
        if (unreachedAt(m_settings.minutesPerDay) == 0) {
            budget.take(unseen, owedToday());
        } else {
            countUnreached();
        }

        const auto pressing = [](const Candidate& c) {
            return c.history->state == State::Learning && c.history->daysNotPassed < stubbornAfter;
        };
        Candidates learning;
        std::ranges::copy_if(m_earlier, std::back_inserter(learning), pressing);
        sortBy(learning, [&](const Candidate& c) { return c.history->daysBefore(m_today); });
        std::span<const Candidate> freshest = learning;
        enqueue(budget.take(freshest));

        const int spread = std::clamp(*m_plan.daysLeft - closingDays, 1, longestSpread);
        const int share = (static_cast<int>(m_unseen.size()) + m_newToday + spread - 1) / spread;
        budget.take(unseen, std::max(0, share - m_newToday - takenSoFar()));

        const auto gain = [&](const Candidate& c) { return expectedGain(*c.history, m_today, m_plan.interview); };
        std::erase_if(m_earlier, [&](const Candidate& c) {
            return pressing(c) || (c.history->state == State::Ready && gain(c) < leastGain && !awaitsDepth(c));
        });
        sortBy(m_earlier, [&](const Candidate& c) {
            return std::pair(c.history->state, -gain(c) / static_cast<double>(c.time.count()));
        });
        std::span<const Candidate> worthwhile = m_earlier;
        enqueue(budget.take(worthwhile));
        budget.take(unseen);
        enqueue(std::span(m_unseen).first(takenSoFar()));
    }

    /// The days after today that can have new cards.
    int laterDays() const { return *m_plan.daysLeft - 2; }

    /// Those of `unseen` that are left if all the later days go to them.
    size_t leftAfterLaterDays(std::span<const Candidate> unseen, int minutesPerDay) const {
        for (int day = 0; day < laterDays() && !unseen.empty(); ++day) {
            Budget{std::chrono::round<Duration>(minutes(minutesPerDay) * (1 - m_others.share))}.take(unseen);
        }
        return unseen.size();
    }

    /// The fewest new cards today that leave no more than the later days can hold.
    size_t owedToday() const {
        const std::span<const Candidate> unseen = m_unseen;
        const auto tooEarly = [&](const Candidate& first) {
            return leftAfterLaterDays(unseen.subspan(&first - unseen.data()), m_settings.minutesPerDay) > 0;
        };
        return std::ranges::partition_point(unseen, tooEarly) - unseen.begin();
    }

    /// The new cards left over if every day before the last evening goes to them.
    size_t unreachedAt(int minutesPerDay) const {
        std::span<const Candidate> unseen = m_unseen;
        budgetToday(minutesPerDay).take(unseen);
        return leftAfterLaterDays(unseen, minutesPerDay);
    }

    /// A card that is not passed at first sight comes back once or twice, and so takes the place of others.
    double roundsPerNewCard() const {
        constexpr double usualFailures = 0.65;
        constexpr double priorCards = 10; // Keeps the first few cards from setting the rate alone.
        constexpr double repeatsPerFailure = 1.4;
        const double failures = m_firstSights.count - m_firstSights.passed + usualFailures * priorCards;
        return 1 + repeatsPerFailure * failures / (m_firstSights.count + priorCards);
    }

    void countUnreached() {
        const size_t rounds = m_unseen.size() - unreachedAt(m_settings.minutesPerDay);
        m_plan.unreached = static_cast<int>(m_unseen.size()) - qRound(static_cast<double>(rounds) / roundsPerNewCard());
        if (unreachedAt(Settings::mostMinutes) == 0) {
            std::vector<int> choices(Settings::mostMinutes);
            std::iota(choices.begin(), choices.end(), 1);
            m_plan.minutesToReachAll =
                *std::ranges::partition_point(choices, [&](int tried) { return unreachedAt(tried) > 0; });
        }
    }

    OtherRounds m_others;
    const Settings& m_settings;
    const History& m_history;
    CardList m_guests;
    QDate m_today;
    Plan m_plan;
    Candidates m_unseen;
    Candidates m_wanted;
    Candidates m_earlier; ///< Last reviewed before today.
    Candidates m_failed;
    ColdReviews m_firstSights;
    int m_newToday = 0;
};

} // namespace

Plan makePlan(const QList<deck::Card>& cards, const Settings& settings, const History& history, const Moment& now,
              const OtherRounds& others) {
    const Syllabus syllabus = syllabusOf(cards, settings);
    CardList guests = listOf(cards);
    guests.removeIf([&](const deck::Card* card) {
        const QDate day = settings.wanted.value(card->id);
        return !day.isValid() || day > history.dayOf(now) || !card->isConcept() || settings.rejects(card->id) ||
               syllabus.cards.contains(card);
    });
    return Planner(syllabus, settings, history, now, others, guests).plan();
}

} // namespace vivalab::study
