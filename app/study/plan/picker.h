#pragma once

#include "app/study/attempt.h"
#include "app/study/plan/settings.h"

namespace vivalab::study {

/// What an interviewer takes to put a question.
inline constexpr int secondsToAsk = 10;

struct MockQuestion {
    QString card;
    QStringList followUps; ///< The questions to spring.
    Duration time{};       ///< Allowed for the solid answer, these follow-ups and the turns between them.
};

/// As many topics as fit in `length` with three follow-ups each, and no card twice. The decks take turns, as often as
/// the role weighs them. A senior or staff candidate's rung is the last follow-up.
QList<MockQuestion> pickMockInterview(const QList<deck::Card>& cards, const Settings& settings, Duration length,
                                      quint32 seed);

} // namespace vivalab::study
