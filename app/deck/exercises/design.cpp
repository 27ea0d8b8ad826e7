#include "app/deck/exercises/design.h"

namespace vivalab::deck {
namespace {

Card partOf(const Card& whole, const QString& id, const QString& title, Form form) {
    return {.id = whole.id + '/' + id,
            .terms = whole.terms,
            .claims = whole.claims,
            .sources = whole.sources,
            .kind = Kind::Design,
            .form = form,
            .title = title,
            .roles = whole.roles,
            .exercise = whole.exercise,
            .parent = whole.id,
            .deck = whole.deck,
            .deckFolder = whole.deckFolder,
            .where = whole.where,
            .weights = whole.weights};
}

Card clarifying(const Card& whole) {
    constexpr int secondsToThink = 90;
    Card part = partOf(whole, clarifyId, "Asking questions", Form::Questions);
    part.question = whole.question;
    part.hints = whole.hints;
    part.basics.seconds = secondsToThink;
    for (const Fact& fact : whole.exercise->design.facts) {
        if (fact.needless.isEmpty()) {
            part.basics.points.append({.id = fact.id, .text = fact.question});
            part.basics.seconds += secondsToAskAFact;
        }
    }
    return part;
}

} // namespace

QList<Card> partsOf(const Card& designCase) {
    constexpr int secondsToChoose = 60;
    QList<Card> parts{clarifying(designCase)};
    for (const Stage& stage : designCase.exercise->design.stages) {
        Card part = partOf(designCase, stage.id, stage.title, Form::Spoken);
        part.question = stage.question;
        part.basics = stage.answer;
        part.goDeeper = stage.ladder;
        part.followUps = stage.twists;
        part.redFlags = stage.redFlags;
        // The stage's model answer would give them away.
        for (const QString& id : stage.tradeOffs) {
            const Claim& claim = *designCase.findClaim(id);
            Card choice = partOf(designCase, id, stage.title + ": a trade-off", Form::Choice);
            choice.question = claim.predict->question;
            choice.basics = {secondsToChoose,
                             claim.text,
                             {{.id = rightPoint, .text = "The best choice: " + claim.predict->answer, .claim = id}}};
            parts << choice;
        }
        parts << part;
    }
    return parts;
}

const Claim& tradeOffOf(const Card& part) {
    return *part.findClaim(part.basics.points.first().claim);
}

int minutesOf(const Card& exercise) {
    int seconds = exercise.basics.seconds;
    if (exercise.isWholeCase()) {
        seconds = 0;
        for (const Card& part : partsOf(exercise)) {
            seconds += part.basics.seconds;
            for (const FollowUp& twist : part.followUps) {
                seconds += twist.seconds;
            }
        }
    }
    return (seconds + 59) / 60;
}

} // namespace vivalab::deck
