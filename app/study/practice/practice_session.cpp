#include "app/study/practice/practice_session.h"

#include "app/study/plan/picker.h"
#include "app/study/plan/statistics.h"
#include "app/study/store/json.h"

namespace vivalab::study {
namespace {

constexpr const char* interruptedKey = "interrupted";

deck::Card cardFor(const deck::Card& whole, const Turn& turn) {
    deck::Card card = whole;
    if (turn.followUps) {
        card.followUps.clear();
        for (const int index : *turn.followUps) {
            card.followUps += index >= 0 ? whole.followUps.mid(index, 1) : QList<deck::FollowUp>();
        }
    }
    return card;
}

/// A copy that does not own the saved session leaves it as it is.
std::optional<Session> sessionToKeep(const Workspace& workspace, Store& store, const std::optional<Session>& own) {
    return workspace.ownsSession() ? own : store.session();
}

} // namespace

Session dailySession() {
    return {.mode = mode::daily};
}

Session sessionOfCards(const QList<deck::Card>& cards) {
    Session session{.mode = mode::chosen};
    std::ranges::transform(cards, std::back_inserter(session.queue), &deck::Card::id);
    return session;
}

Session weakSpotsSession(const Workspace& workspace) {
    Session session{.mode = mode::weak};
    // A card seen today is at 100% today, however badly it went.
    const QDate day = std::max(workspace.targetDay(), workspace.today().addDays(1));
    for (const WeakCard& weak : weakestCards(workspace.library().cards, workspace.history(), day, weakSpotCount)) {
        session.queue << weak.card;
    }
    return session;
}

Session mockSession(const Workspace& workspace, std::chrono::minutes length, quint32 seed) {
    QList<Turn> turns;
    for (const MockQuestion& question : pickMockInterview(workspace.chosenCards(), length, seed)) {
        turns.append({.card = question.card, .followUps = question.followUps});
    }
    return toSession(mode::mock, turns);
}

bool hasWork(const Session& session) {
    return std::ranges::any_of(turnsOf(session), &Turn::hasWork);
}

bool isUnderWay(const Session& session) {
    return session.mode == mode::mock || std::ranges::any_of(turnsOf(session), &Turn::begun);
}

Session inFrontOf(Session next, const std::optional<Session>& interrupted) {
    if (interrupted) {
        next.extra[interruptedKey] =
            hasWork(*interrupted) ? toJson(*interrupted) : interrupted->extra[interruptedKey].toObject();
    }
    return next;
}

PracticeSession::PracticeSession(Workspace& workspace, const Session& saved)
    : m_workspace(workspace),
      m_mode(saved.mode),
      m_interrupted(saved.extra[interruptedKey].toObject()),
      m_turns(turnsOf(saved)),
      m_spent(workspace.steadyClock()),
      m_length(workspace.settings().length) {
    followPlan();
    moveTo(m_turns);
    save();
}

/// Today's queue is planned anew at every step, behind any round that is under way.
void PracticeSession::followPlan() {
    if (m_mode != mode::daily) {
        return;
    }
    m_turns.removeIf([](const Turn& turn) { return !turn.begun(); });
    const qsizetype begun = m_turns.size();
    const Plan plan = m_workspace.plan();
    m_plannedTime = plan.time;
    for (const QString& card : plan.queue) {
        if (!m_skipped.contains(card) && std::ranges::count(m_turns.first(begun), card, &Turn::card) == 0) {
            m_turns.append({card});
        }
    }
}

/// Its card may only be missing for now, through a typing slip or a launch without its deck.
void PracticeSession::setAside(const Turn& orphan) {
    if (orphan.hasWork()) {
        m_interrupted = toJson(inFrontOf(toSession(mode::chosen, {orphan}), snapshotOf({})));
    }
}

void PracticeSession::moveTo(QList<Turn> turns) {
    while (!turns.isEmpty() && !m_workspace.library().findCard(turns.front().card)) {
        setAside(turns.takeFirst());
    }
    m_turns = std::move(turns);
    m_round.reset();
    if (finished()) {
        return;
    }
    RoundState state = turn().state;
    if (!turn().begun()) {
        state.attempt.length = m_mode == mode::mock ? AnswerLength::Solid : m_length;
    }
    m_round = std::make_shared<Round>(cardFor(*m_workspace.library().findCard(turn().card), turn()), state,
                                      m_workspace.steadyClock());
    m_spent.restart(turn().spent);
}

QList<Turn> PracticeSession::currentTurns() const {
    QList<Turn> turns = m_turns;
    if (m_round) {
        turns.front().state = m_round->state();
        turns.front().spent = m_spent.elapsed();
    }
    return turns;
}

std::optional<Session> PracticeSession::snapshotOf(const QList<Turn>& turns) const {
    if (turns.isEmpty()) {
        return m_interrupted.isEmpty() ? std::nullopt : std::optional(sessionFromJson(m_interrupted));
    }
    Session session = toSession(m_mode, turns);
    session.extra[interruptedKey] = m_interrupted;
    return session;
}

void PracticeSession::save() {
    m_workspace.saveSession(snapshot());
}

void PracticeSession::setRecording(const QString& name, const std::optional<Speech>& speech) {
    m_turns.front().recording = name;
    m_turns.front().speech = speech;
}

QString PracticeSession::grade(Grade grade) {
    QList<Turn> turns = currentTurns();
    const Turn done = turns.takeFirst();
    Review review = makeReview(m_round->card(), done.state.attempt, grade, m_workspace.now());
    if (grade >= Grade::Good && done.state.attempt.pointsMade.isEmpty()) {
        review.points.clear(); // They were not marked, rather than all missed.
    }
    review.mode = m_mode;
    review.entry.spent = done.spent;
    review.recording = done.recording;
    review.speech = done.speech;
    QString error = m_workspace.withStore(
        [&](Store& store) { review = store.append(review, sessionToKeep(m_workspace, store, snapshotOf(turns))); });
    if (error.isEmpty()) {
        m_outcomes.append({m_round->card(), done, review});
        // A card with no solid answer offers no choice, so it says nothing of what the candidate prefers.
        m_length = m_round->card().solid ? done.state.attempt.length : m_length;
        m_turns = turns;
        followPlan();
        moveTo(m_turns);
        emit m_workspace.changed();
    }
    return error;
}

QString PracticeSession::undo() {
    const QList<Turn> turns = QList<Turn>{m_outcomes.back().turn} + currentTurns();
    QString error = m_workspace.withStore([&](Store& store) {
        store.undo(m_outcomes.back().review, sessionToKeep(m_workspace, store, snapshotOf(turns)));
    });
    if (error.isEmpty()) {
        m_outcomes.removeLast();
        moveTo(turns);
        emit m_workspace.changed();
    }
    return error;
}

void PracticeSession::skip() {
    m_skipped << m_turns.takeFirst().card;
    followPlan();
    moveTo(m_turns);
    save();
}

void PracticeSession::finishInterviewQuestion() {
    QList<Turn> turns = currentTurns();
    turns.front().interviewed = true;
    std::ranges::rotate(turns, turns.begin() + 1);
    moveTo(turns);
    save();
}

void PracticeSession::end() {
    QList<Turn> turns;
    if (interviewing()) {
        if (!m_round->draft().isEmpty()) {
            m_round->reveal();
        }
        turns = currentTurns();
        turns.front().interviewed = m_round->revealed();
        turns.front().state.step = Step::Review;
        std::ranges::rotate(turns, turns.begin() + 1);
        turns.removeIf([](const Turn& turn) { return !turn.interviewed; });
    }
    moveTo(turns);
    save();
}

} // namespace vivalab::study
