#include "app/study/round.h"

#include "app/study/rules.h"

#include <algorithm>
#include <utility>

namespace vivalab::study {

namespace {

/// Had, with three quarters of the points, as for Good. Nothing while the open points could still decide it.
std::optional<bool> ratingByPoints(const QList<deck::Point>& points, const FollowUpAttempt& attempt) {
    const qsizetype made = countTicked(points, attempt.points);
    const qsizetype open = attempt.marking.countOpen(points);
    const auto enough = [&](qsizetype count) { return 4 * count >= 3 * points.size(); };
    return enough(made) == enough(made + open) ? std::optional(enough(made)) : std::nullopt;
}

} // namespace

QString Reply::words() const {
    return (typed + '\n' + speech.value_or(Speech()).transcript.value_or(QString())).trimmed();
}

QList<qsizetype> locateFollowUps(const QStringList& questions, const deck::Card& card) {
    QList<Named> names;
    for (const deck::FollowUp& followUp : card.followUps) {
        names.append({.text = followUp.question});
    }
    return locate(questions, names);
}

Round::Round(deck::Card card, const RoundState& state, MonotonicClock clock)
    : m_card(std::move(card)), m_attempt(state.attempt), m_draft(state.draft), m_stopwatch(std::move(clock)) {
    setLength(m_attempt.length);
    m_attempt.hintsUsed = std::clamp<int>(m_attempt.hintsUsed, 0, m_card.hints.size());
    m_attempt.redFlags = carriedOver(m_attempt.redFlags, namesOf(m_card.redFlags));
    arrangeFollowUps(state);
    m_attempt.marking.carryOver(namesOf(pointsOfReply(mainReply)), m_attempt.points);
    for (int which = 0; which <= latestReply(); ++which) {
        if (FollowUpAttempt& given = m_attempt.followUps[which]; !given.points.isEmpty() && !isLost(which)) {
            given.points = carriedOver(given.points, namesOf(pointsOfReply(which)));
            given.marking.carryOver(namesOf(pointsOfReply(which)), given.points);
        }
    }

    m_revealed = state.step != Step::Question;
    m_answering = !m_revealed;
    if (state.step == Step::FollowUp) {
        askFollowUp();
    }
    m_stopwatch.restart(m_answering ? state.elapsed : m_attempt.time);
    m_stopwatch.setRunning(m_answering);
}

/// Those already asked come first. One that the card has lost stays, since the candidate's answer belongs to it.
void Round::arrangeFollowUps(const RoundState& state) {
    QStringList asked;
    std::ranges::transform(m_attempt.followUps, std::back_inserter(asked), &FollowUpAttempt::question);
    if (state.step == Step::FollowUp) {
        asked << state.followUp;
    }
    const QList<qsizetype> found = locateFollowUps(asked, m_card);
    QList<deck::FollowUp> arranged;
    for (qsizetype index = 0; index < asked.size(); ++index) {
        arranged << m_card.followUps.value(found[index], {asked[index], "This follow-up is no longer on the card."});
        if (found[index] < 0) {
            m_lost << static_cast<int>(index);
        }
        if (index < m_attempt.followUps.size()) {
            m_attempt.followUps[index].question = arranged.last().question;
        }
    }
    for (qsizetype index = 0; index < m_card.followUps.size(); ++index) {
        if (!found.contains(index)) {
            arranged << m_card.followUps[index];
        }
    }
    m_card.followUps = arranged;
}

RoundState Round::state() const {
    const Step step = !m_revealed ? Step::Question : m_answering ? Step::FollowUp : Step::Review;
    return {m_attempt, step, m_draft, elapsed(),
            step == Step::FollowUp ? m_card.followUps[*m_timedFollowUp].question : QString()};
}

const QString& Round::timedText() const {
    return m_answering ? m_draft : m_timedFollowUp ? m_attempt.followUps[*m_timedFollowUp].typed : m_attempt.typed;
}

Duration Round::limit() const {
    return m_timedFollowUp ? timeAllowed(m_card.followUps[*m_timedFollowUp].seconds, timedText())
                           : timeAllowed(m_card, m_attempt.length, timedText());
}

void Round::setPaused(bool pause) {
    if (m_answering) {
        m_stopwatch.setRunning(!pause);
    }
}

void Round::setLength(AnswerLength length) {
    if (!m_revealed) {
        m_attempt.length = m_card.solid ? length : AnswerLength::Basics;
        m_attempt.points = carriedOver(m_attempt.points, namesOf(modelAnswer(m_card, m_attempt.length).points));
    }
}

void Round::takeHint() {
    if (hasMoreHints()) {
        ++m_attempt.hintsUsed;
    }
}

void Round::look(const QString& id) {
    if (m_answering && !m_attempt.looked.contains(id)) {
        m_attempt.looked << id;
        m_stopwatch.restart(elapsed() + costOfLooking(m_card, id));
    }
}

void Round::reveal() {
    if (!m_answering) {
        return;
    }
    m_stopwatch.setRunning(false);
    const QString typed = std::exchange(m_draft, {});
    if (m_revealed) {
        m_attempt.followUps.append({m_card.followUps[*m_timedFollowUp].question, typed, elapsed()});
    } else {
        m_attempt.typed = typed;
        m_attempt.time = elapsed();
        markByRule(m_card, m_attempt);
    }
    m_answering = false;
    m_revealed = true;
}

QList<deck::Point> Round::pointsOfReply(int which) const {
    return which == mainReply ? modelAnswer(m_card, m_attempt.length).points : pointsOf(m_card.followUps[which]);
}

Reply Round::reply(int which) const {
    const auto from = [&](const auto& given) {
        return Reply{given.typed, given.recording, given.speech, pointsOfReply(which), given.points, given.marking};
    };
    return which == mainReply ? from(m_attempt) : from(m_attempt.followUps[which]);
}

template <typename Change>
void Round::edit(int which, const Change& change) {
    if (which == mainReply) {
        change(m_attempt);
        return;
    }
    FollowUpAttempt& given = m_attempt.followUps[which];
    change(given);
    if (!isLost(which) && (given.ratedByPoints || !given.answeredWell)) {
        given.answeredWell = given.marking.complete ? ratingByPoints(pointsOfReply(which), given) : std::nullopt;
        given.ratedByPoints = given.answeredWell.has_value();
    }
}

void Round::setRecording(int which, const QString& name, const Speech& speech) {
    edit(which, [&](auto& given) {
        given.recording = name;
        given.speech = speech;
    });
}

void Round::setTranscript(int which, const QString& heard) {
    edit(which, [&](auto& given) {
        given.speech.value().transcript = heard;
        given.marking.withdraw(given.points);
    });
}

void Round::noteOnSpeech(int which, const QString& note, bool unmarkable) {
    edit(which, [&](auto& given) {
        Speech& speech = given.speech.value();
        speech.note = (speech.note + ' ' + note).trimmed();
        speech.unmarkable = speech.unmarkable || unmarkable;
    });
}

void Round::correctTranscript(int which, const QString& corrected) {
    edit(which, [&](auto& given) {
        Speech& speech = given.speech.value();
        const std::optional<QString> heard = speech.heard ? speech.heard : speech.transcript;
        speech.heard = heard == corrected ? std::nullopt : heard;
        speech.note.clear();
        speech.unmarkable = false;
    });
    setTranscript(which, corrected);
}

void Round::setVerdict(int which, int point, Verdict verdict) {
    const QString key = stableKey(pointsOfReply(which).at(point));
    edit(which, [&](auto& given) {
        given.marking.byMarker[key] = verdict;
        if (!given.marking.byCandidate.contains(key)) {
            given.points[key] = verdict == Verdict::Made;
        }
    });
    tickGistAsRated(which);
}

void Round::suspectRedFlag(int redFlag) {
    m_attempt.marking.suspected << stableKey(m_card.redFlags[redFlag]);
}

void Round::finishMarking(int which, const QString& note) {
    edit(which, [&](auto& given) {
        given.marking.complete = true;
        given.marking.note = note;
    });
}

void Round::setPointMade(int point, bool made, int which) {
    const QString key = stableKey(pointsOfReply(which).at(point));
    edit(which, [&](auto& given) {
        given.points[key] = made;
        given.marking.byCandidate << key;
    });
}

void Round::takeTestResult(bool passed, const QString& mistake) {
    setPointMade(0, passed);
    for (int index = 0; index < card().redFlags.size(); ++index) {
        if (!mistake.isEmpty() && card().redFlags[index].id == mistake) {
            setRedFlagSaid(index, true);
        }
    }
}

void Round::setRedFlagSaid(int redFlag, bool said) {
    const QString key = stableKey(m_card.redFlags[redFlag]);
    m_attempt.redFlags[key] = said;
    if (said) {
        m_attempt.marking.denied.remove(key);
    } else if (m_attempt.marking.suspected.contains(key)) {
        m_attempt.marking.denied << key;
    }
}

void Round::bringForward(const deck::FollowUp& followUp) {
    if (m_answering || !hasMoreFollowUps()) {
        return;
    }
    QList<deck::FollowUp>& planned = m_card.followUps;
    const qsizetype next = m_attempt.followUps.size();
    const qsizetype last = planned.size() - (planned.last().rung.isEmpty() ? 1 : 2);
    if (next > last) {
        return;
    }
    const auto found =
        std::ranges::find(planned.begin() + next, planned.begin() + last, followUp.question, &deck::FollowUp::question);
    planned.erase(found);
    planned.insert(next, followUp);
}

void Round::askFollowUp() {
    if (!m_answering && hasMoreFollowUps()) {
        m_timedFollowUp = static_cast<int>(m_attempt.followUps.size());
        m_answering = true;
        m_stopwatch.restart();
    }
}

void Round::rateFollowUp(int followUp, bool answeredWell) {
    FollowUpAttempt& given = m_attempt.followUps[followUp];
    given.answeredWell = answeredWell;
    given.ratedByPoints = false;
    tickGistAsRated(followUp);
}

/// The candidate's rating of a follow-up without points is their mark on its gist, whichever came first.
void Round::tickGistAsRated(int which) {
    if (which == mainReply || isLost(which) || !m_card.followUps[which].points.isEmpty()) {
        return;
    }
    const FollowUpAttempt& given = m_attempt.followUps[which];
    if (given.answeredWell && !given.ratedByPoints && !given.marking.byMarker.isEmpty()) {
        setPointMade(0, *given.answeredWell, which);
    }
}

} // namespace vivalab::study
