#pragma once

#include "app/study/practice/turn.h"
#include "app/study/practice/workspace.h"

namespace vivalab::study {

/// As the log names them.
namespace mode {
inline const QString daily = "daily";
inline const QString chosen = "chosen";
inline const QString weak = "weak";
inline const QString mock = "mock";
} // namespace mode

inline constexpr int weakSpotCount = 10;

Session dailySession();
Session sessionOfCards(const QList<deck::Card>& cards);
Session weakSpotsSession(const Workspace& workspace);
Session mockSession(const Workspace& workspace, std::chrono::minutes length, quint32 seed);

/// Whether replacing a session would lose anything of the candidate's.
bool hasWork(const Session& session);

/// Whether it was cut off in the middle of a round or an interview.
bool isUnderWay(const Session& session);

/// `next`, with whatever `interrupted` would lose kept to be resumed after it.
Session inFrontOf(Session next, const std::optional<Session>& interrupted);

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
    PracticeSession(Workspace& workspace, const Session& saved);

    const QString& mode() const { return m_mode; }
    bool finished() const { return m_turns.isEmpty(); }
    bool interviewing() const { return m_mode == mode::mock && !finished() && !m_turns.front().interviewed; }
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
    void setRecording(const QString& name, const std::optional<Speech>& speech);

    [[nodiscard]] QString grade(Grade grade);
    [[nodiscard]] QString undo();
    void skip();
    void finishInterviewQuestion();

    /// Drops the cards not yet done. An interview goes on to its debrief.
    void end();

    /// Nothing if there is nothing to resume.
    std::optional<Session> snapshot() const { return snapshotOf(currentTurns()); }

    /// A failure here is not reported: the next grade meets it too, and says so.
    void save();

private:
    QList<Turn> currentTurns() const;
    std::optional<Session> snapshotOf(const QList<Turn>& turns) const;
    void moveTo(QList<Turn> turns);
    void followPlan();
    void setAside(const Turn& orphan);

    Workspace& m_workspace;
    QString m_mode;
    QJsonObject m_interrupted;
    QList<Turn> m_turns;
    Duration m_plannedTime{}; ///< The first is on screen, and m_round has its latest state.
    std::shared_ptr<Round> m_round;
    Stopwatch m_spent;
    AnswerLength m_length;
    QStringList m_skipped;
    QList<Outcome> m_outcomes;
};

} // namespace vivalab::study
