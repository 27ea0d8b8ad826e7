#include "app/study/practice/practice_session.h"

#include "app/study/plan/level.h"
#include "app/study/plan/steering.h"
#include "app/study/rules.h"

#include <QRandomGenerator>

namespace vivalab::study {
namespace {

bool sharesFacts(const Turn& turn, const Turn& later) {
    return turn.wholeCase && later.wholeCase && later.state.step == Step::Question &&
           turn.card.section('/', 0, -2) == later.card.section('/', 0, -2);
}

QStringList questionsOf(const QList<deck::FollowUp>& followUps) {
    QStringList questions;
    std::ranges::transform(followUps, std::back_inserter(questions), &deck::FollowUp::question);
    return questions;
}

} // namespace

std::optional<Sessions> resumable(Sessions open, const deck::Library& library) {
    for (qsizetype index = 0; index < open.size(); ++index) {
        if (!open[index].turns.isEmpty() && library.findCard(open[index].turns.front().card)) {
            open.move(index, 0);
            return open;
        }
    }
    return {};
}

PracticeSession::PracticeSession(Workspace& workspace, const Sessions& open)
    : m_workspace(workspace),
      m_mode(open.front().mode),
      m_interrupted(open.mid(1)),
      m_turns(open.front().turns),
      m_spent(workspace.steadyClock()),
      m_length(workspace.settings().length) {
    followPlan();
    moveTo(m_turns);
    save();
}

/// Today's queue is planned anew at every step, behind any round that is under way. A card that was read as a lesson
/// keeps its place.
void PracticeSession::followPlan() {
    if (m_mode != Mode::Daily) {
        return;
    }
    const QList<Turn> before = m_turns;
    const auto isKept = [](const Turn& turn) { return turn.begun() || turn.taught; };
    QStringList placed = m_skipped;
    for (const Turn& turn : before) {
        placed += isKept(turn) ? QStringList{turn.card} : QStringList();
    }
    m_turns.removeIf([](const Turn& turn) { return !turn.begun(); });
    // To skip an exercise is to skip its round for this sitting, and its minutes go to the cards.
    Settings settings = m_workspace.settings();
    for (const QString& id : std::as_const(m_skipped)) {
        const deck::Card* card = m_workspace.library().findCard(id);
        settings.skippedRounds << deck::kindName(card ? card->kind : deck::Kind::Concept);
    }
    const Plan plan = planAllRounds(m_workspace.library(), settings, m_workspace.history(), m_workspace.now());
    m_plannedTime = plan.time;
    for (const QString& card : plan.queue) {
        if (!placed.contains(card)) {
            m_turns.append({card});
        }
    }
    for (qsizetype index = 0; index < before.size(); ++index) {
        if (before[index].taught && !before[index].begun()) {
            m_turns.insert(std::min(index, m_turns.size()), before[index]);
        }
    }
}

/// With the follow-ups that this turn asks.
deck::Card PracticeSession::cardFor(const deck::Card& whole, AnswerLength length) const {
    deck::Card card = whole;
    card.followUps = followUpsFor(whole, m_workspace.reviewsOf(whole.id).value, m_workspace.settings(), length);
    if (turn().followUps) {
        QList<deck::FollowUp> asked;
        for (const qsizetype index : locateFollowUps(*turn().followUps, card)) {
            asked += index >= 0 ? card.followUps.mid(index, 1) : QList<deck::FollowUp>();
        }
        card.followUps = asked;
    }
    return card;
}

bool PracticeSession::asksSolid(const deck::Card& card) const {
    return m_mode == Mode::Mock || isAskedSolid(card, m_workspace.history().find(card.id), m_workspace.settings());
}

/// Their cards may only be missing for now, through a typing slip or a launch without their deck.
void PracticeSession::keepForLater(const QList<Turn>& orphans) {
    for (qsizetype index = 0; index < orphans.size(); ++index) {
        const Turn& orphan = orphans[index];
        if (index > 0 && sharesFacts(orphans[index - 1], orphan)) {
            m_interrupted.last().turns << orphan;
        } else if (orphan.hasWork() || orphan.wholeCase) {
            m_interrupted.append({orphan.wholeCase ? m_mode : Mode::Chosen, {orphan}});
        }
    }
}

void PracticeSession::moveTo(QList<Turn> turns) {
    QList<Turn> orphans;
    while (!turns.isEmpty() && !m_workspace.library().findCard(turns.front().card)) {
        orphans << turns.takeFirst();
    }
    keepForLater(orphans);
    m_turns = std::move(turns);
    m_round.reset();
    if (finished()) {
        return;
    }
    const deck::Card& card = *m_workspace.library().findCard(turn().card);
    RoundState state = turn().state;
    if (!turn().begun()) {
        state.attempt.length = asksSolid(card) ? AnswerLength::Solid : m_length;
    }
    if (card.form != deck::Form::Spoken && state.attempt.seed == 0) {
        state.attempt.seed = QRandomGenerator::global()->bounded(1, std::numeric_limits<int>::max());
    }
    m_round = std::make_shared<Round>(instanceOf(cardFor(card, state.attempt.length), state.attempt.seed), state,
                                      m_workspace.steadyClock());
    if (turn().followUps) {
        m_turns.front().followUps = questionsOf(m_round->card().followUps);
    }
    m_spent.restart(turn().spent);
}

QList<Turn> PracticeSession::currentTurns() const {
    QList<Turn> turns = m_turns;
    if (m_round) {
        turns.front().state = m_round->state();
        turns.front().spent = m_spent.elapsed();
        // What has been asked for in a case is known in its later parts.
        for (qsizetype later = 1; later < turns.size() && sharesFacts(turns.front(), turns[later]); ++later) {
            turns[later].state.attempt.looked = turns.front().state.attempt.looked;
        }
    }
    return turns;
}

Sessions PracticeSession::snapshotOf(const QList<Turn>& turns) const {
    return turns.isEmpty() ? m_interrupted : Sessions{{m_mode, turns}} + m_interrupted;
}

void PracticeSession::save() {
    m_workspace.saveSessions(snapshotOf(currentTurns()));
}

void PracticeSession::reveal() {
    if (!m_round->revealed()) {
        m_turns.front().revealed = m_workspace.now().toDateTime();
    }
    m_round->reveal();
}

/// An answer that is graded on a later day shows what was known on the day it was given.
Moment PracticeSession::dateOf(const Turn& done) const {
    const bool late =
        done.revealed.isValid() && m_workspace.history().dayOf(Moment::of(done.revealed)) < m_workspace.today();
    return late ? Moment::of(done.revealed) : m_workspace.now();
}

void PracticeSession::steer() {
    const deck::Card* whole = m_workspace.library().findCard(turn().card);
    if (const auto followUp = whole ? bearingFollowUp(*whole, m_round->attempt()) : std::nullopt) {
        m_round->bringForward(*followUp);
        m_turns.front().followUps = questionsOf(m_round->card().followUps);
    }
}

void PracticeSession::noteReading() {
    if (!finished() && m_round->revealed() && !interviewing()) {
        m_workspace.noteAnswerRead(turn().card);
    }
}

/// A card that is not ready must not become so by a pass just after its answer was read. That reading was a lesson.
QString PracticeSession::logEarlierReading(const Review& next) {
    const CardHistory* past = m_workspace.history().find(next.card);
    if (!m_workspace.answerReadToday(next.card) || next.entry.grade < Grade::Good ||
        (past && (past->state == State::Ready || past->lastDay == m_workspace.today()))) {
        return {};
    }
    Moment before = next.entry.at;
    --before.utcMs;
    return m_workspace
        .record({.card = next.card, .entry = {before, Grade::Again}, .mode = lessonMode}, snapshotOf(currentTurns()))
        .error;
}

QString PracticeSession::grade(Grade grade) {
    QList<Turn> turns = currentTurns();
    const Turn done = turns.takeFirst();
    Review review = makeReview(m_round->card(), done.state.attempt, grade, dateOf(done));
    review.mode = modeName(m_mode);
    review.entry.spent = done.spent;
    // A card with no solid answer offers no choice, nor does one that the level asks in depth.
    const bool chosen = m_round->card().solid && !asksSolid(m_round->card());
    if (QString error = logEarlierReading(review); !error.isEmpty()) {
        return error;
    }
    const auto [recorded, error] = m_workspace.record(review, snapshotOf(turns));
    if (error.isEmpty()) {
        m_outcomes.append({m_round->card(), done, recorded});
        m_length = chosen ? done.state.attempt.length : m_length;
        m_turns = turns;
        followPlan();
        moveTo(m_turns);
    }
    return error;
}

bool PracticeSession::isNew() const {
    return m_mode != Mode::Mock && m_round->card().isConcept() && !m_round->revealed() &&
           m_workspace.history().find(turn().card) == nullptr;
}

QString PracticeSession::learn() {
    constexpr qsizetype cardsBetween = 3;
    QList<Turn> turns = currentTurns();
    const Turn read = turns.takeFirst();
    turns.insert(std::min(cardsBetween, turns.size()), {.card = read.card, .taught = true});
    // Logged, so that a pass just after reading the answer cannot make the card ready.
    const Review lesson{
        .card = read.card, .entry = {m_workspace.now(), Grade::Again}, .mode = lessonMode, .typed = read.state.draft};
    QString error = m_workspace.record(lesson, snapshotOf(turns)).error;
    if (error.isEmpty()) {
        m_turns = turns;
        followPlan();
        moveTo(m_turns);
    }
    return error;
}

void PracticeSession::putAside(SetAside::Reason reason) {
    m_workspace.setAside(turn().card, reason);
    skip();
}

QString PracticeSession::undo() {
    const QList<Turn> turns = QList<Turn>{m_outcomes.back().turn} + currentTurns();
    QString error = m_workspace.undo(m_outcomes.back().review, snapshotOf(turns));
    if (error.isEmpty()) {
        m_outcomes.removeLast();
        moveTo(turns);
    }
    return error;
}

void PracticeSession::skip() {
    noteReading();
    m_turns = currentTurns();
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
    noteReading();
    QList<Turn> turns;
    if (interviewing()) {
        // Code has yet to be tested, and a number perhaps to be asked about, so those are finished in the debrief.
        const bool unfinished = m_round->card().form != deck::Form::Spoken && !m_round->revealed() && roundHasWork();
        if (!unfinished && !m_round->draft().isEmpty()) {
            reveal();
        }
        turns = currentTurns();
        turns.front().interviewed = unfinished || m_round->revealed();
        turns.front().state.step = unfinished ? Step::Question : Step::Review;
        std::ranges::rotate(turns, turns.begin() + 1);
        turns.removeIf([](const Turn& turn) { return !turn.interviewed; });
    }
    moveTo(turns);
    save();
}

} // namespace vivalab::study
