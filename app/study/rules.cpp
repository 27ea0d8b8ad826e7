#include "app/study/rules.h"

#include "app/deck/exercises/design.h"
#include "app/deck/exercises/entry.h"
#include "app/deck/exercises/estimate.h"

namespace vivalab::study {
namespace {

deck::Working workingOf(const deck::Card& card, quint32 seed) {
    return deck::work(card.exercise->estimate, deck::drawGivens(card.exercise->estimate, seed));
}

void markNumber(const deck::Card& card, Attempt& attempt) {
    const JudgedEstimate judged = judgeEstimate(card, attempt);
    attempt.points[deck::rightPoint] = judged.right;
    if (judged.slip) {
        attempt.redFlags[stableKey(Named{judged.slip->name, judged.slip->text})] = true;
    }
}

} // namespace

JudgedEstimate judgeEstimate(const deck::Card& card, const Attempt& attempt) {
    const deck::Estimate& estimate = card.exercise->estimate;
    const deck::Working working = workingOf(card, attempt.seed);
    const std::optional<double> given = deck::readEntry(attempt.typed, estimate.working.last().unit).value;
    const bool right = given && deck::isCloseEnough(estimate, *given, working.answer);
    return {working.answer, given, right, given && !right ? deck::slipBehind(estimate, working, *given) : std::nullopt};
}

QString describeEstimate(const deck::Card& card, const Attempt& attempt) {
    const deck::Unit unit = card.exercise->estimate.working.last().unit;
    const JudgedEstimate judged = judgeEstimate(card, attempt);
    const QString answer = deck::formatQuantity(judged.answer, unit);
    return !judged.given ? "The answer is " + answer + '.'
                         : QString("%1: you said %2, and the answer is %3.")
                               .arg(judged.right ? "Close enough" : "Not close enough",
                                    deck::formatQuantity(*judged.given, unit), answer);
}

deck::Card instanceOf(deck::Card card, quint32 seed) {
    if (card.kind == deck::Kind::Estimate) {
        const deck::Working working = workingOf(card, seed);
        card.question = working.question;
        card.basics.text = working.text;
    }
    return card;
}

std::chrono::seconds costOfLooking(const deck::Card& card, const QString& id) {
    const QList<deck::Log>& logs = card.exercise->debug.logs;
    const auto log = std::ranges::find(logs, id, &deck::Log::id);
    return std::chrono::seconds(log == logs.end() ? deck::secondsToAskAFact : log->seconds);
}

qsizetype needlessQuestions(const deck::Card& card, const Attempt& attempt) {
    const auto wasted = [&](const deck::Fact& fact) {
        return !fact.needless.isEmpty() && attempt.looked.contains(fact.id);
    };
    return card.form == deck::Form::Questions ? std::ranges::count_if(card.exercise->design.facts, wasted) : 0;
}

QStringList suspectsOf(const deck::Card& card, const QList<deck::Card>& cards) {
    QStringList suspects{card.exercise->debug.fault};
    for (const deck::Card& other : cards) {
        if (other.kind == deck::Kind::Debug && other.exercise->debug.demo.text == card.exercise->debug.demo.text) {
            suspects << other.exercise->debug.fault;
        }
    }
    suspects.removeDuplicates();
    suspects.sort(Qt::CaseInsensitive);
    return suspects;
}

void markByRule(const deck::Card& card, Attempt& attempt) {
    switch (card.form) {
    case deck::Form::Questions:
        for (const deck::Point& point : card.basics.points) {
            attempt.points[point.id] = attempt.looked.contains(point.id);
        }
        break;
    case deck::Form::Choice:
        attempt.points[deck::rightPoint] = attempt.typed == deck::tradeOffOf(card).predict->answer;
        break;
    case deck::Form::Number:
        markNumber(card, attempt);
        break;
    case deck::Form::Diagnosis: {
        const deck::Debug& debug = card.exercise->debug;
        const Diagnosis given = Diagnosis::from(attempt.typed);
        attempt.points[deck::rightPoint] = given.fault == debug.fault;
        attempt.points[deck::linePoint] = debug.lines.isEmpty() ? given.line == QLatin1StringView(Diagnosis::noLine)
                                                                : debug.lines.contains(given.line);
        break;
    }
    case deck::Form::Program:
    case deck::Form::Spoken:
        break;
    }
}

} // namespace vivalab::study
