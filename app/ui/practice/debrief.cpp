#include "app/ui/practice/debrief.h"

#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/figures.h"
#include "app/ui/widgets/timer_dial.h"

namespace vivalab::ui {
namespace {

constexpr render::ProseStyle small{.pixelSize = 14};

bool overran(study::Duration time, int limitSeconds) {
    return time >= std::chrono::seconds(limitSeconds + 1);
}

QString overrun(study::Duration time, int limitSeconds) {
    return QString("%1 for a limit of %2").arg(formatClock(time), formatClock(std::chrono::seconds(limitSeconds)));
}

qsizetype overruns(const study::Outcome& outcome) {
    const study::Attempt& attempt = outcome.turn.state.attempt;
    qsizetype count = overran(attempt.time, study::modelAnswer(outcome.card, attempt.length).seconds) ? 1 : 0;
    for (qsizetype index = 0; index < attempt.followUps.size(); ++index) {
        count += overran(attempt.followUps[index].time, outcome.card.followUps[index].seconds) ? 1 : 0;
    }
    return count;
}

QLayout* finding(const QString& kind, QWidget* what, QWidget* link = nullptr) {
    QLabel* name = label(kind, "small");
    name->setFixedWidth(92);
    name->setContentsMargins(0, 3, 0, 0);
    return row({{name, 0, Qt::AlignTop}, {what, 1, Qt::AlignTop}, {link, 0, Qt::AlignTop}});
}

} // namespace

QWidget* debriefTotals(const QList<study::Outcome>& outcomes) {
    qsizetype made = 0;
    qsizetype points = 0;
    qsizetype marked = 0;
    qsizetype late = 0;
    qsizetype hints = 0;
    qsizetype flags = 0;
    for (const study::Outcome& outcome : outcomes) {
        made += std::ranges::count(outcome.review.points, true, &study::PointResult::made);
        points += outcome.review.points.size();
        marked += outcome.review.points.isEmpty() ? 0 : 1;
        late += overruns(outcome);
        hints += outcome.review.hints;
        flags += outcome.review.redFlagsSaid.size();
    }
    return frame({},
                 figureRow({{points == 0 ? "–" : QString("%1/%2").arg(made).arg(points),
                             marked == 0 || marked == outcomes.size() ? QString("points made")
                                                                      : "points, on " + counted(marked, "marked card")},
                            {QString::number(late), "over time"},
                            {QString::number(hints), "hints taken"},
                            {QString::number(flags), "red flags"}}));
}

QWidget* debriefCard(const study::Outcome& outcome, const OpenClaim& openClaim) {
    const CardParts parts(outcome.card, openClaim);
    const deck::Card& card = outcome.card;
    const study::Attempt& attempt = outcome.turn.state.attempt;
    const deck::Answer& answer = study::modelAnswer(card, attempt.length);
    QBoxLayout* lines = column({row({{parts.prose(card.question, {.weight = QFont::DemiBold}), 1},
                                     {label(study::gradeName(outcome.review.entry.grade), "chip"), 0, Qt::AlignTop}},
                                    16)},
                               6);
    const auto add = [&](const QString& kind, const QString& markdown, const QString& claimId = {}) {
        lines->addLayout(finding(kind, parts.prose(markdown, small), parts.evidenceLink(claimId)));
    };
    for (int index = 0; index < outcome.review.points.size(); ++index) {
        if (!outcome.review.points[index].made) {
            add("Missed point", answer.points[index].text, answer.points[index].claim);
        }
    }
    if (overran(attempt.time, answer.seconds)) {
        add("Over time", overrun(attempt.time, answer.seconds));
    }
    for (const QString& hint : card.hints.mid(0, attempt.hintsUsed)) {
        add("Hint", hint);
    }
    if (attempt.hintsUsed > 0 || overran(attempt.time, answer.seconds)) {
        // Those two concern the whole answer, so its links are their evidence.
        lines->addWidget(
            noteFrame({}, column({eyebrow("Model answer"), named("modelAnswer", parts.prose(answer.text, small))}, 2)));
    }
    for (int index = 0; index < attempt.followUps.size(); ++index) {
        const deck::FollowUp& asked = card.followUps[index];
        const bool late = overran(attempt.followUps[index].time, asked.seconds);
        const bool missed = attempt.followUps[index].answeredWell == false;
        if (late || missed) {
            add(missed ? "Follow-up" : "Over time",
                asked.question + (late ? "\n\n" + overrun(attempt.followUps[index].time, asked.seconds) : ""),
                asked.claim);
        }
    }
    for (int index = 0; index < card.redFlags.size(); ++index) {
        if (attempt.redFlagsSaid.contains(index)) {
            add("Red flag", card.redFlags[index].text, card.redFlags[index].claim);
        }
    }
    return cardFrame(lines);
}

} // namespace vivalab::ui
