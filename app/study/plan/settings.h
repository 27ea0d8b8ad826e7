#pragma once

#include "app/deck/roles.h"
#include "app/study/attempt.h"
#include "app/study/memory/moment.h"

namespace vivalab::study {

/// A card that the candidate does not want to be asked.
struct SetAside {
    enum class Reason { Known, NotForMe };

    Reason reason = Reason::Known;
    qint64 sinceMs = 0;

    bool operator==(const SetAside&) const = default;
};

struct Settings {
    static constexpr int mostMinutes = 24 * 60;
    static constexpr int usualNotice = 14; ///< Days before an interview.
    static constexpr double leastRetention = 0.7;
    static constexpr double mostRetention = 0.99;

    QList<QDate> interviews; ///< In order, past ones too.
    QStringList decks;       ///< Empty for all that the role needs.
    int minutesPerDay = 20;
    double retention = 0.9;
    int dayStartHour = defaultDayStartHour;
    AnswerLength length = AnswerLength::Basics; ///< The answer usually practised, for estimates of time.
    QString role;                               ///< One of deck::roleIds(), or empty.
    QString level;                              ///< One of deck::levelIds(), or empty.
    QMap<QString, SetAside> aside;              ///< By card.
    QMap<QString, QDate> wanted;                ///< Cards that the candidate has put into the queue of a day.
    QStringList skippedRounds;                  ///< Kinds of exercise that their interviews do not have.

    /// The one that the plan aims at. Null if none is ahead.
    QDate nextInterview(QDate today) const {
        const auto next = std::ranges::lower_bound(interviews, today);
        return next == interviews.end() ? QDate() : *next;
    }

    bool isAtLeast(const QString& least) const {
        return deck::levelIds().indexOf(level) >= deck::levelIds().indexOf(least);
    }

    bool skips(deck::Kind round) const { return skippedRounds.contains(deck::kindName(round)); }
    bool rejects(const QString& card) const { return aside.value(card).reason == SetAside::Reason::NotForMe; }

    bool operator==(const Settings&) const = default;
};

} // namespace vivalab::study
