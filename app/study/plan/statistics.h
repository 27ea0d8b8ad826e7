#pragma once

#include "app/study/memory/history.h"

namespace vivalab::study {

struct DayActivity {
    QDate day;
    int reviews = 0;
};
/// One for every day from `first` to `last`, idle ones too.
QList<DayActivity> dailyActivity(const History& history, QDate first, QDate last);

struct AnswerTime {
    Moment at;
    Duration time{};
    Duration limit{};
};
/// The latest timed answers, oldest first.
QList<AnswerTime> answerTimes(const History& history, int count);

struct Tally {
    QString card;
    QString text; ///< As the card words it now.
    int times = 0;
    int outOf = 0;
    QString claim;
};
/// Most often first. Points and red flags that the cards no longer have are left out.
QList<Tally> pointsMostMissed(const QList<deck::Card>& cards, const QList<Review>& reviews, int count);
QList<Tally> redFlagsMostSaid(const QList<deck::Card>& cards, const QList<Review>& reviews, int count);

struct CardMistakes {
    QString card;
    QList<Tally> points;
    QList<Tally> redFlags;
};
/// The card with the commonest mistake first.
QList<CardMistakes> mistakesByCard(const QList<Tally>& points, const QList<Tally>& redFlags);

/// What became of the marker's marks, on points of answers and of follow-ups.
struct Overrules {
    int decided = 0; ///< Made or missed, by the marker. Includes the next two.
    int creditAdded = 0;
    int creditRemoved = 0;
    int unsure = 0;
};
Overrules countOverrules(const QList<Review>& reviews);

struct PastReview {
    Review review;
    State stateBefore = State::Unseen;
    double readinessBefore = 0;
};
/// Takes all of one card's reviews, in their order.
QList<PastReview> cardTimeline(const QList<Review>& reviews, const History& history);

} // namespace vivalab::study
