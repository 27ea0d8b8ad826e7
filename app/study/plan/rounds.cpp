#include "app/study/plan/rounds.h"

#include "app/study/plan/level.h"
#include "app/study/plan/pace.h"

namespace vivalab::study {
namespace {

bool suits(const deck::Card& card, const Settings& settings) {
    return (card.roles.isEmpty() || settings.role.isEmpty() || card.roles.contains(settings.role)) &&
           !settings.rejects(card.listedId()) && (card.kind != deck::Kind::Code || card.bundled);
}

QStringList idsOf(const CardList& cards) {
    QStringList ids;
    std::ranges::transform(cards, std::back_inserter(ids), &deck::Card::id);
    return ids;
}

struct Spending {
    Duration recent{}; ///< In the days that are balanced, with today.
    Duration yesterday{};
    Duration today{};
    int gradedToday = 0;
    qint64 oldest = 0; ///< In days.
};

Spending spendingOn(const QStringList& ids, const History& history, QDate today, qint64 days) {
    constexpr Duration untimed = std::chrono::minutes(2);
    Spending spent;
    for (const QString& id : ids) {
        const CardHistory* own = history.find(id);
        for (qsizetype index = own ? own->entries.size() - 1 : -1; index >= 0; --index) {
            const Entry& entry = own->entries[index];
            const qint64 age = history.dayOf(entry.at).daysTo(today);
            spent.oldest = std::max(spent.oldest, age);
            if (age >= days) {
                break;
            }
            const Duration time = effort(entry) > Duration() ? effort(entry) : untimed;
            spent.recent += time;
            spent.yesterday += age == 1 ? time : Duration();
            spent.today += age == 0 ? time : Duration();
            spent.gradedToday += age == 0 ? 1 : 0;
        }
    }
    return spent;
}

/// What exercises may take today in all. Debts must not crowd out the cards for days on end, nor near the interview.
Duration roomForExercises(const Settings& settings, QDate today, double share, const Spending& all,
                          const Spending& exercises) {
    constexpr qint64 lastDays = 4;
    const Duration day = std::chrono::minutes(settings.minutesPerDay);
    const QDate interview = settings.nextInterview(today);
    const qint64 daysLeft = interview.isValid() ? today.daysTo(interview) : INT_MAX;
    if (daysLeft <= 1 || 4 * exercises.yesterday > 3 * std::max(all.yesterday, day)) {
        return {};
    }
    return daysLeft <= lastDays ? std::chrono::round<Duration>(day * share) - exercises.today : Duration::max();
}

/// What was failed some days ago, so that the answer is no longer fresh; then what is unseen; then what else is due.
CardList toPractise(const InterviewRound& round, const Settings& settings, const History& history, QDate today) {
    CardList items = round.kind == deck::Kind::Debug ? stalestFirst(round, history, today.toJulianDay()) : round.items;
    items.removeIf([&](const deck::Card* item) {
        const CardHistory* own = history.find(item->id);
        return isTakenOnTrust(item->listedId(), own, settings) || (own && !own->isDue(today, settings.retention));
    });
    constexpr int daysBeforeRetry = 3;
    const auto urgency = [&](const deck::Card* item) {
        const CardHistory* own = history.find(item->id);
        return !own ? 1 : own->state == State::Learning && own->daysBefore(today) >= daysBeforeRetry ? 0 : 2;
    };
    std::stable_sort(items.begin(), items.end(), [&](const auto* a, const auto* b) { return urgency(a) < urgency(b); });
    return items;
}

} // namespace

QString roundTitle(deck::Kind kind) {
    static const QStringList titles{"Concept questions", "System design", "Estimates",
                                    "Debugging",         "Coding",        "Your projects"};
    return titles[static_cast<int>(kind)];
}

InterviewRound roundOf(deck::Kind kind, const deck::Library& library, const Settings& settings) {
    constexpr double projectsShare = 0.05;
    InterviewRound round{kind};
    for (const deck::Card& card : library.cards) {
        round.rejected += card.kind == kind && settings.rejects(card.id) ? 1 : 0;
        if (card.kind == kind && suits(card, settings)) {
            round.exercises << &card;
            round.share = std::max(
                round.share, kind == deck::Kind::Project ? projectsShare : card.weights.value(settings.role) / 100.0);
        }
    }
    round.items = kind == deck::Kind::Design ? listOf(library.parts) : round.exercises;
    round.items.removeIf([&](const deck::Card* item) { return !suits(*item, settings); });
    round.share = settings.skips(kind) ? 0 : round.share;
    return round;
}

QList<InterviewRound> roundsOf(const deck::Library& library, const Settings& settings) {
    using enum deck::Kind;
    QList<InterviewRound> rounds;
    for (const deck::Kind kind : {Design, Estimate, Debug, Code, Project}) {
        rounds << roundOf(kind, library, settings);
    }
    return rounds;
}

CardList stalestFirst(const InterviewRound& round, const History& history, quint32 seed) {
    QHash<QString, qint64> latest;
    for (const deck::Card* item : round.items) {
        if (const CardHistory* own = history.find(item->id)) {
            latest[item->listedId()] = std::max(latest.value(item->listedId()), own->entries.last().at.utcMs);
        }
    }
    CardList exercises = round.exercises;
    const auto key = [&](const deck::Card* card) {
        return std::pair(latest.value(card->id), round.kind == deck::Kind::Debug ? qHash(card->id, seed) : 0);
    };
    std::stable_sort(exercises.begin(), exercises.end(), [&](const auto* a, const auto* b) { return key(a) < key(b); });
    return exercises;
}

Plan planAllRounds(const deck::Library& library, const Settings& settings, const History& history, const Moment& now) {
    constexpr qint64 mostDays = 14;
    constexpr qint64 fewestDays = 3;
    constexpr double mostShare = 0.8;
    const QDate today = history.dayOf(now);
    const Duration day = std::chrono::minutes(settings.minutesPerDay);
    const QList<InterviewRound> rounds = roundsOf(library, settings);
    OtherRounds others;
    QStringList everyItem;
    for (const InterviewRound& round : rounds) {
        others.share = std::min(others.share + round.share, mostShare);
        everyItem << idsOf(round.items);
    }
    // Nothing is owed for the days before the first exercise, as when a role has just been chosen.
    const Spending onExercises = spendingOn(everyItem, history, today, mostDays);
    const qint64 days = std::clamp(onExercises.oldest + fewestDays, fewestDays, mostDays);
    const Spending all = spendingOn(history.cards().keys(), history, today, days);
    const Duration inWindow = all.recent - all.today + std::max(day, all.today);
    const Duration room = roomForExercises(settings, today, others.share, all, onExercises);

    QStringList queue;
    Duration planned{};
    for (const InterviewRound& round : rounds) {
        Duration owed = std::chrono::round<Duration>(inWindow * round.share) -
                        spendingOn(idsOf(round.items), history, today, days).recent;
        const Pace pace(round.items, history, AnswerLength::Basics);
        for (const deck::Card* item : toPractise(round, settings, history, today)) {
            // One that is longer than a day takes a whole day, once half of its time is owed.
            const Duration time = pace.estimate(*item);
            const bool fits = all.today + planned + time <= day || all.today + planned == Duration();
            if (2 * owed < time || !fits || planned + time > room) {
                break;
            }
            queue << item->id;
            owed -= time;
            planned += time;
        }
    }
    others.today = onExercises.today + planned;
    Plan plan = makePlan(library.cards, settings, history, now, others);
    // The long ones come first, or slow cards would squeeze them out. But a first day starts with a question.
    plan.queue = all.recent > all.today ? queue + plan.queue : plan.queue + queue;
    plan.exercises = static_cast<int>(queue.size());
    plan.time += planned;
    plan.timeToday += onExercises.today;
    plan.doneToday += onExercises.gradedToday;
    return plan;
}

} // namespace vivalab::study
