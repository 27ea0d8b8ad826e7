#include "app/study/practice/sessions.h"

#include "app/deck/exercises/design.h"
#include "app/study/plan/level.h"
#include "app/study/plan/picker.h"

namespace vivalab::study {
namespace {

/// A round is usual for a role that gives it a twentieth of its time. With no role, design and projects are.
bool isPartOf(Mock mock, const InterviewRound& round, const Settings& settings) {
    constexpr double usualShare = 0.05;
    const bool usual = round.share >= usualShare ||
                       (settings.role.isEmpty() && round.kind == deck::Kind::Design && !settings.skips(round.kind));
    return (mock == Mock::Loop && usual) || (mock == Mock::Design && round.kind == deck::Kind::Design) ||
           (mock == Mock::Projects && round.kind == deck::Kind::Project);
}

} // namespace

Session dailySession() {
    return {Mode::Daily};
}

Session sessionOfCards(const QList<deck::Card>& cards) {
    Session session{Mode::Chosen};
    for (const deck::Card& card : cards) {
        const bool whole = card.isWholeCase();
        for (const deck::Card& part : whole ? deck::partsOf(card) : QList{card}) {
            session.turns.append({.card = part.id, .wholeCase = whole});
        }
    }
    return session;
}

Session weakSpotsSession(const Workspace& workspace) {
    CardList cards = listOf(workspace.library().cards);
    cards.removeIf(
        [&](const deck::Card* card) { return !card->isConcept() || workspace.settings().rejects(card->id); });
    return Session::of(Mode::Weak,
                       weakestCards(cards, workspace.history(), workspace.targetDay()).mid(0, weakSpotCount));
}

Session nextExercises(const Workspace& workspace, deck::Kind kind, int count, quint32 seed) {
    const InterviewRound round = roundOf(kind, workspace.library(), workspace.settings());
    QList<deck::Card> cards;
    for (const deck::Card* card : stalestFirst(round, workspace.history(), seed).mid(0, count)) {
        cards << *card;
    }
    return sessionOfCards(cards);
}

Session mockSession(const Workspace& workspace, Mock mock, std::chrono::minutes length, quint32 seed) {
    Session session{Mode::Mock};
    if (mock == Mock::Concepts || mock == Mock::Loop) {
        for (const MockQuestion& question :
             pickMockInterview(workspace.library().cards, workspace.settings(), length, seed)) {
            session.turns.append({.card = question.card, .followUps = question.followUps});
        }
    }
    for (const InterviewRound& round : roundsOf(workspace.library(), workspace.settings())) {
        if (isPartOf(mock, round, workspace.settings())) {
            session.turns << nextExercises(workspace, round.kind, mock == Mock::Projects ? 2 : 1, seed).turns;
        }
    }
    return session;
}

QString describeMock(const Session& mock, const Workspace& workspace) {
    int seconds = 0;
    QStringList rounds;
    for (const Turn& turn : mock.turns) {
        const deck::Card& card = *workspace.library().findCard(turn.card);
        rounds << roundTitle(card.kind).toLower();
        seconds += secondsToAsk + modelAnswer(card, AnswerLength::Solid).seconds;
        QList<deck::FollowUp> asked = card.followUps;
        asked.removeIf(
            [&](const deck::FollowUp& each) { return turn.followUps && !turn.followUps->contains(each.question); });
        for (const deck::FollowUp& followUp : std::as_const(asked)) {
            seconds += secondsToAsk + followUp.seconds;
        }
        if (const std::optional<deck::FollowUp> rung = rungOf(card, workspace.settings())) {
            seconds += secondsToAsk + rung->seconds;
        }
    }
    rounds.removeDuplicates();
    return QString("About %1 min: %2.").arg((seconds + 30) / 60).arg(rounds.join(", "));
}

} // namespace vivalab::study
