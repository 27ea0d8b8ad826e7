#pragma once

#include "app/study/grade.h"

namespace vivalab::study {

enum class Step { Question, Review, FollowUp };

/// Enough to resume a round.
struct RoundState {
    Attempt attempt;
    Step step = Step::Question;
    QString draft;      ///< Typed for the open question.
    Duration elapsed{}; ///< On the open question, or the last one.
    QString followUp;   ///< The open question, if it is one.

    bool operator==(const RoundState&) const = default;
};

/// Names the answer to the card's own question, where 0 and up name the answers to its follow-ups.
inline constexpr int mainReply = -1;

/// One revealed answer, to the card's question or to a follow-up.
struct Reply {
    QString typed;
    QString recording;
    std::optional<Speech> speech;
    QList<deck::Point> points;
    Ticks ticks;
    Marking marking;

    /// All that was typed and heard.
    QString words() const;
};

/// The position in `card` of each follow-up with one of these questions, or -1.
QList<qsizetype> locateFollowUps(const QStringList& questions, const deck::Card& card);

/// One card, from its question to its grade. The clock times whichever question is open.
class Round {
public:
    /// Starts the clock if a question is open. The card may have been edited since `state` was saved: ticks
    /// find their points again, and card() has its follow-ups in the order in which they are asked.
    Round(deck::Card card, const RoundState& state, MonotonicClock clock);

    RoundState state() const;

    const deck::Card& card() const { return m_card; }
    const Attempt& attempt() const { return m_attempt; }

    /// Whether a question, the card's own or a follow-up, is waiting for its reveal.
    bool answering() const { return m_answering; }
    bool revealed() const { return m_revealed; }
    Duration elapsed() const { return m_stopwatch.elapsed(); }
    Duration limit() const;
    /// Whether the limit is a typist's.
    bool typing() const { return (m_timedFollowUp || m_card.form == deck::Form::Spoken) && isTypedAnswer(timedText()); }
    bool paused() const { return m_answering && !m_stopwatch.running(); }
    void setPaused(bool pause);

    /// Only before the reveal, and the time spent stays spent.
    void setLength(AnswerLength length);
    bool hasMoreHints() const { return !m_revealed && m_attempt.hintsUsed < m_card.hints.size(); }
    void takeHint();

    /// Asks for a fact or opens a log, once, at its cost on the clock.
    void look(const QString& id);

    const QString& draft() const { return m_draft; }
    void setDraft(const QString& typed) { m_draft = typed; }

    /// Ends the open question, with the draft as its answer.
    void reveal();

    /// The one that was revealed last.
    int latestReply() const { return static_cast<int>(m_attempt.followUps.size()) - 1; }
    Reply reply(int which) const;
    /// Whether the card no longer has that follow-up. Its marks then stay as they are.
    bool isLost(int which) const { return m_lost.contains(which); }

    void setRecording(int which, const QString& name, const Speech& speech);
    void setTranscript(int which, const QString& heard);
    void noteOnSpeech(int which, const QString& note, bool unmarkable);
    /// The marker's marks go with the words that they were for.
    void correctTranscript(int which, const QString& corrected);

    // The marker's. It never changes a tick that the candidate has set, and never ticks a red flag.
    void setVerdict(int which, int point, Verdict verdict);
    void suspectRedFlag(int redFlag);
    void finishMarking(int which, const QString& note = {});

    // The candidate's.
    void setPointMade(int point, bool made, int which = mainReply);
    void setRedFlagSaid(int redFlag, bool said);
    /// For a program. `mistake` is the id of the red flag that its failures match, if any.
    void takeTestResult(bool passed, const QString& mistake);

    bool hasMoreFollowUps() const { return m_attempt.followUps.size() < m_card.followUps.size(); }
    /// Makes it the next to be asked, in place of the last if it was not among them. A rung at the end stays.
    void bringForward(const deck::FollowUp& followUp);
    /// Opens the next follow-up and restarts the clock.
    void askFollowUp();
    void rateFollowUp(int followUp, bool answeredWell);

    Suggestion suggestion() const { return suggestGrade(m_card, m_attempt); }

private:
    void arrangeFollowUps(const RoundState& state);
    void tickGistAsRated(int which);
    const QString& timedText() const;
    QList<deck::Point> pointsOfReply(int which) const;
    template <typename Change>
    void edit(int which, const Change& change);

    deck::Card m_card;
    Attempt m_attempt;
    QSet<int> m_lost;
    QString m_draft;
    Stopwatch m_stopwatch;
    std::optional<int> m_timedFollowUp;
    bool m_answering = true;
    bool m_revealed = false;
};

} // namespace vivalab::study
