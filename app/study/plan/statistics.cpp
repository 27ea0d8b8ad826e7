#include "app/study/plan/statistics.h"

#include <QSet>

#include <algorithm>

namespace vivalab::study {
namespace {

template <typename Item, typename Key>
QList<Item> least(QList<Item> items, int count, Key key) {
    std::stable_sort(items.begin(), items.end(), [&](const Item& a, const Item& b) { return key(a) < key(b); });
    return items.mid(0, count);
}

QList<Tally> mostOften(QList<Tally> tallies, int count) {
    tallies.removeIf([](const Tally& tally) { return tally.times == 0; });
    return least(std::move(tallies), count, [](const Tally& tally) { return std::pair(-tally.times, tally.outOf); });
}

using ReviewsByCard = QHash<QString, QList<const Review*>>;

ReviewsByCard byCard(const QList<Review>& reviews) {
    ReviewsByCard grouped;
    for (const Review& review : reviews) {
        grouped[review.card] << &review;
    }
    return grouped;
}

/// Adds one round to the tally of each item that `ticks` has, and one time to those whose tick is `counted`.
void countRound(QList<Tally>& tallies, const QList<Named>& items, const Ticks& ticks, bool counted) {
    const QStringList keys = ticks.keys();
    const QList<qsizetype> found = locate(keys, items);
    for (qsizetype key = 0; key < keys.size(); ++key) {
        if (found[key] >= 0) {
            tallies[found[key]].times += ticks.value(keys[key]) == counted ? 1 : 0;
            ++tallies[found[key]].outOf;
        }
    }
}

template <typename Item>
QList<Tally> emptyTallies(const deck::Card& card, const QList<Item>& items) {
    QList<Tally> tallies;
    for (const Item& item : items) {
        tallies.append({.card = card.id, .text = item.text, .claim = item.claim});
    }
    return tallies;
}

} // namespace

QList<DayActivity> dailyActivity(const History& history, QDate first, QDate last) {
    QList<DayActivity> days;
    for (QDate day = first; day.isValid() && day <= last; day = day.addDays(1)) {
        days.append({day});
    }
    for (const CardHistory& card : history.cards()) {
        for (const Entry& entry : card.entries) {
            if (const qint64 index = first.daysTo(history.dayOf(entry.at)); index >= 0 && index < days.size()) {
                ++days[index].reviews;
            }
        }
    }
    return days;
}

QList<AnswerTime> answerTimes(const History& history, int count) {
    QList<AnswerTime> times;
    for (const CardHistory& card : history.cards()) {
        for (const Entry& entry : card.entries) {
            if (entry.time > Duration() && entry.limit > Duration()) {
                times.append({entry.at, entry.time, entry.limit});
            }
        }
    }
    times = least(std::move(times), count, [](const AnswerTime& time) { return -time.at.utcMs; });
    std::reverse(times.begin(), times.end());
    return times;
}

QList<Tally> pointsMostMissed(const QList<deck::Card>& cards, const QList<Review>& reviews, int count) {
    const ReviewsByCard grouped = byCard(reviews);
    QList<Tally> all;
    for (const deck::Card& card : cards) {
        QList<deck::Point> points;
        QSet<QString> listed; // A point in both answers is one point.
        for (const deck::Point& point : card.basics.points + card.solid.value_or(deck::Answer()).points) {
            if (!listed.contains(stableKey(point))) {
                listed << stableKey(point);
                points << point;
            }
        }
        QList<Tally> tallies = emptyTallies(card, points);
        for (const Review* review : grouped.value(card.id)) {
            Ticks ticks;
            for (const PointResult& point : review->points) {
                if (!review->marking.isOpen(point.key)) {
                    ticks.insert(point.key, point.made);
                }
            }
            countRound(tallies, namesOf(points), ticks, false);
        }
        all += tallies;
    }
    return mostOften(std::move(all), count);
}

QList<Tally> redFlagsMostSaid(const QList<deck::Card>& cards, const QList<Review>& reviews, int count) {
    const ReviewsByCard grouped = byCard(reviews);
    QList<Tally> all;
    for (const deck::Card& card : cards) {
        QList<Tally> tallies = emptyTallies(card, card.redFlags);
        const QList<Named> flags = namesOf(card.redFlags);
        for (const Review* review : grouped.value(card.id)) {
            Ticks ticks;
            for (const QString& key : review->redFlagsSaid) {
                ticks.insert(key, true);
            }
            countRound(tallies, flags, carriedOver(ticks, flags), true);
        }
        all += tallies;
    }
    return mostOften(std::move(all), count);
}

QList<CardMistakes> mistakesByCard(const QList<Tally>& points, const QList<Tally>& redFlags) {
    QList<CardMistakes> cards;
    for (const Tally& tally : mostOften(redFlags + points, INT_MAX)) {
        if (std::ranges::count(cards, tally.card, &CardMistakes::card) == 0) {
            const auto elsewhere = [&](const Tally& each) { return each.card != tally.card; };
            cards.append({tally.card, points, redFlags});
            cards.last().points.removeIf(elsewhere);
            cards.last().redFlags.removeIf(elsewhere);
        }
    }
    return cards;
}

Overrules countOverrules(const QList<Review>& reviews) {
    Overrules count;
    const auto add = [&](const Marking& marking, const QString& key, bool made) {
        if (const auto verdict = marking.byMarker.find(key); verdict != marking.byMarker.end()) {
            count.unsure += *verdict == Verdict::Unsure && marking.complete ? 1 : 0;
            count.decided += *verdict == Verdict::Unsure ? 0 : 1;
            count.creditAdded += *verdict == Verdict::Missed && made ? 1 : 0;
            count.creditRemoved += *verdict == Verdict::Made && !made ? 1 : 0;
        }
    };
    for (const Review& review : reviews) {
        for (const PointResult& point : review.points) {
            add(review.marking, point.key, point.made);
        }
        for (const FollowUpAttempt& followUp : review.followUps) {
            for (auto tick = followUp.points.begin(); tick != followUp.points.end(); ++tick) {
                add(followUp.marking, tick.key(), tick.value());
            }
        }
    }
    return count;
}

QList<PastReview> cardTimeline(const QList<Review>& reviews, const History& history) {
    QList<Entry> entries;
    std::ranges::transform(reviews, std::back_inserter(entries), &Review::entry);
    QList<PastReview> timeline;
    State state = State::Unseen;
    history.replay(entries, [&](const CardHistory& after, double readiness) {
        timeline.append({reviews[timeline.size()], std::exchange(state, after.state), readiness});
    });
    return timeline;
}

} // namespace vivalab::study
