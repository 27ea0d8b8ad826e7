#pragma once

#include "app/deck/library.h"
#include "app/study/plan/planner.h"

namespace vivalab::study {

/// A round of an interview other than the concept questions.
struct InterviewRound {
    deck::Kind kind = deck::Kind::Design;
    CardList exercises; ///< Those for the candidate's role, most asked first.
    CardList items;     ///< What is graded: the same, but a design case in its parts.
    double share = 0;   ///< Of the study time.
    int rejected = 0;   ///< Exercises that are left out as "not for me".
};

/// "System design"
QString roundTitle(deck::Kind kind);

/// One for each kind but Concept, in their order.
QList<InterviewRound> roundsOf(const deck::Library& library, const Settings& settings);
InterviewRound roundOf(deck::Kind kind, const deck::Library& library, const Settings& settings);

/// The exercises that were practised longest ago, or never, come first. Debugging cases that tie are shuffled, since
/// knowing which is next would be the answer.
CardList stalestFirst(const InterviewRound& round, const History& history, quint32 seed);

/// The concept cards' plan, with the exercises of whichever rounds are behind their share of the last two weeks.
Plan planAllRounds(const deck::Library& library, const Settings& settings, const History& history, const Moment& now);

} // namespace vivalab::study
