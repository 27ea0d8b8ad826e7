#pragma once

#include "app/deck/exercises/exercise.h"
#include "app/study/attempt.h"

// How the exercises that are not spoken are set and marked.
namespace vivalab::study {

/// An estimate with the numbers of this seed. Any other card is as it was.
deck::Card instanceOf(deck::Card card, quint32 seed);

/// What it costs to ask for a fact, or to open a log.
std::chrono::seconds costOfLooking(const deck::Card& card, const QString& id);

/// Those asked while the questions were the task.
qsizetype needlessQuestions(const deck::Card& card, const Attempt& attempt);

struct JudgedEstimate {
    double answer = 0;
    std::optional<double> given;
    bool right = false;
    std::optional<deck::Line> slip;
};

JudgedEstimate judgeEstimate(const deck::Card& card, const Attempt& attempt);
/// "Close enough: you said 14 GB, and the answer is 13 GB."
QString describeEstimate(const deck::Card& card, const Attempt& attempt);

/// Whether enough of the questions that shape a design were asked.
inline bool askedEnough(qsizetype asked, qsizetype worthAsking) {
    return 4 * asked >= 3 * worthAsking;
}

/// The answer to a debugging case, which is kept as two lines of text.
struct Diagnosis {
    static constexpr const char* noLine = "No line is wrong";

    QString fault;
    QString line; ///< Its text, or noLine.

    static Diagnosis from(const QString& typed) { return {typed.section('\n', 0, 0), typed.section('\n', 1)}; }
    QString toText() const { return fault + '\n' + line; }
};

/// The faults of all cases on the same demo, in alphabetical order.
QStringList suspectsOf(const deck::Card& card, const QList<deck::Card>& cards);

/// Ticks the points and slips of an answer that needs no judgement. A program's are left to its tests.
void markByRule(const deck::Card& card, Attempt& attempt);

} // namespace vivalab::study
