#pragma once

#include "app/study/practice/sessions.h"
#include "app/study/practice/workspace.h"

namespace vivalab::study {

/// `open`, led by the first session whose card is in the library. Nothing if there is none.
std::optional<Sessions> resumable(Sessions open, const deck::Library& library);

/// A graded round.
struct Outcome {
    deck::Card card; ///< With only the follow-ups that could be asked.
    Turn turn;
    Review review;
};

/// A queue of rounds whose grades go to the store, and which can resume wherever it was cut off.
///
/// A mock interview goes through its queue twice: first to answer, with no feedback, then to review and grade.
/// Functions that return a QString return an error for the user; nothing has then changed.
class PracticeSession {
public:
    /// Goes on with the first of `open`. The others wait, and are saved with it.
    PracticeSession(Workspace& workspace, const Sessions& open);

    Mode mode() const { return m_mode; }
    bool finished() const { return m_turns.isEmpty(); }
    bool interviewing() const { return m_mode == Mode::Mock && !finished() && !m_turns.front().interviewed; }
    qsizetype left() const { return m_turns.size(); }
    /// Of today's queue, as it was last planned.
    Duration plannedTime() const { return m_plannedTime; }
    qsizetype answeredInInterview() const { return std::ranges::count(m_turns, true, &Turn::interviewed); }
    const QList<Outcome>& outcomes() const { return m_outcomes; }

    /// These are replaced by each of the moves below.
    const std::shared_ptr<Round>& round() const { return m_round; }
    const Turn& turn() const { return m_turns.front(); }
    bool roundHasWork() const { return !finished() && currentTurns().front().hasWork(); }

    /// Only time spent on the round counts toward the day's minutes.
    void setAttending(bool attending) { m_spent.setRunning(attending); }
    /// Ends the open question of the round.
    void reveal();
    /// In an interview, makes the next follow-up the one that bears on what the marker found wanting.
    void steer();

    [[nodiscard]] QString grade(Grade grade);
    [[nodiscard]] QString undo();
    /// Whether the card on screen has never been studied, and so can be learnt first or put aside.
    bool isNew() const;

    /// Notes that the card is being read, and asks it a few cards later.
    [[nodiscard]] QString learn();
    void putAside(SetAside::Reason reason);

    void skip();
    void finishInterviewQuestion();

    /// Drops the cards not yet done. An interview goes on to its debrief.
    void end();

    /// Whether ending it would lose anything of the candidate's.
    bool hasWork() const { return Session{m_mode, currentTurns()}.hasWork(); }

    void save();

private:
    QList<Turn> currentTurns() const;
    Sessions snapshotOf(const QList<Turn>& turns) const;
    void moveTo(QList<Turn> turns);
    Moment dateOf(const Turn& done) const;
    void noteReading();
    QString logEarlierReading(const Review& next);
    void followPlan();
    deck::Card cardFor(const deck::Card& whole, AnswerLength length) const;
    bool asksSolid(const deck::Card& card) const;
    void keepForLater(const QList<Turn>& orphans);

    Workspace& m_workspace;
    Mode m_mode;
    Sessions m_interrupted;
    QList<Turn> m_turns; ///< The first is on screen, and m_round has its latest state.
    Duration m_plannedTime{};
    std::shared_ptr<Round> m_round;
    Stopwatch m_spent;
    AnswerLength m_length;
    QStringList m_skipped;
    QList<Outcome> m_outcomes;
};

} // namespace vivalab::study
