#include "app/ui/practice/debrief.h"

#include "app/deck/lesson.h"
#include "app/markdown/plain_text.h"
#include "app/study/rules.h"
#include "app/ui/card/card_links.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/figures.h"
#include "app/ui/widgets/gradual_list.h"
#include "app/ui/widgets/meter.h"
#include "app/ui/widgets/timer_dial.h"

#include <QGridLayout>

namespace vivalab::ui {
namespace {

constexpr render::ProseStyle small{.pixelSize = 14};

/// Empty if the answer, or the follow-up's, was in time.
QString overrun(study::Duration time, study::Duration limit) {
    return time < limit + std::chrono::seconds(1)
               ? QString()
               : QString("%1 for a limit of %2").arg(formatClock(time), formatClock(limit));
}

QString overrun(const study::FollowUpAttempt& given, int spokenSeconds) {
    return overrun(given.time, study::timeAllowed(spokenSeconds, given.typed));
}

qsizetype overruns(const study::Outcome& outcome) {
    const study::Attempt& attempt = outcome.turn.state.attempt;
    qsizetype count = overrun(attempt.time, outcome.review.entry.limit).isEmpty() ? 0 : 1;
    for (qsizetype index = 0; index < attempt.followUps.size(); ++index) {
        count += overrun(attempt.followUps[index], outcome.card.followUps[index].seconds).isEmpty() ? 0 : 1;
    }
    return count;
}

QLayout* finding(const QString& kind, QWidget* what, QWidget* link = nullptr) {
    QLabel* name = label(kind, "small");
    fixWidth(name, 92);
    name->setContentsMargins(0, 3, 0, 0);
    return row({{name, 0, Qt::AlignTop}, {what, 1, Qt::AlignTop}, {link, 0, Qt::AlignTop}});
}

QWidget* timeSpent(const study::CaseDebrief& debrief) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    study::Duration longest{1};
    for (const study::CaseDebrief::Part& part : debrief.parts) {
        longest = std::max({longest, part.time, part.limit});
    }
    const auto shareOf = [&](study::Duration time) { return std::chrono::duration<double>(time) / longest; };
    for (int line = 0; line < debrief.parts.size(); ++line) {
        const study::CaseDebrief::Part& part = debrief.parts[line];
        auto* bar = new Meter(part.title, 8);
        bar->setShares(shareOf(part.time), std::max(0.0, shareOf(part.limit - part.time)));
        QLabel* figures = named("stageTime", label(formatClock(part.time) + " of " + formatClock(part.limit), "small"));
        figures->setProperty("tone", overrun(part.time, part.limit).isEmpty() ? "" : "bad");
        grid->addWidget(paragraph(markdown::plainText(part.title), "detail"), line, 0);
        grid->addWidget(bar, line, 1);
        grid->addWidget(figures, line, 2, Qt::AlignRight);
    }
    return cardFrame(column({label("Where the time went", "strong"),
                             paragraph("Solid is what you took, and pale what you had left.", "small"), grid},
                            8));
}

QWidget* missedInCase(const CardParts& parts, const study::CaseDebrief& debrief) {
    QBoxLayout* lines = column({label("What you missed", "strong")}, 6);
    for (const study::CaseDebrief::Part& part : debrief.parts) {
        if (!part.missed.isEmpty() || !part.said.isEmpty()) {
            lines->addSpacing(6);
            lines->addWidget(eyebrow(markdown::plainText(part.title)));
        }
        for (const deck::Point& point : part.missed) {
            lines->addLayout(row({{named("missedInCase", parts.prose(withAlternatives(point), small)), 1},
                                  {parts.evidenceLink(point.claim), 0, Qt::AlignTop}}));
        }
        for (const deck::RedFlag& flag : part.said) {
            lines->addLayout(finding("Red flag", parts.prose(flag.text + "\n\n" + flag.correction, small),
                                     parts.evidenceLink(flag.claim)));
        }
    }
    if (lines->count() == 1) {
        lines->addWidget(label("Nothing, of what was marked.", "muted"));
    }
    return cardFrame(lines);
}

QWidget* cardsBehind(Shell& shell, const QStringList& ids) {
    QList<const deck::Card*> cards;
    std::ranges::transform(ids, std::back_inserter(cards),
                           [&](const QString& id) { return shell.workspace.library().findCard(id); });
    cards.removeAll(nullptr);
    QPushButton* queue = named("queueTomorrow", button("Add to tomorrow's queue", {}, "plus"));
    onClick(queue, queue, [&shell, queue, ids] {
        shell.workspace.queueForTomorrow(ids);
        queue->setText("In tomorrow's queue");
        queue->setEnabled(false);
    });
    return noteFrame(
        "accent",
        column({row({label("The cards behind them", "strong"), stretch, queue}), cardLinks(shell, cards)}, 4));
}

} // namespace

QWidget* debriefTotals(const QList<study::Outcome>& outcomes) {
    qsizetype made = 0;
    qsizetype points = 0;
    qsizetype undecided = 0;
    qsizetype marked = 0;
    qsizetype late = 0;
    qsizetype hints = 0;
    qsizetype flags = 0;
    for (const study::Outcome& outcome : outcomes) {
        made += std::ranges::count(outcome.review.points, true, &study::PointResult::made);
        const qsizetype open = std::ranges::count_if(outcome.review.points, [&](const study::PointResult& point) {
            return !point.made && outcome.review.marking.isOpen(point.key);
        });
        undecided += open;
        points += outcome.review.points.size() - open;
        marked += outcome.review.points.isEmpty() ? 0 : 1;
        late += overruns(outcome);
        hints += outcome.review.hints;
        flags += outcome.review.redFlagsSaid.size();
    }
    return frame(
        {}, figureRow({{points == 0 ? "–" : QString("%1/%2").arg(made).arg(points),
                        undecided > 0                              ? QString("points, with %1 undecided").arg(undecided)
                        : marked == 0 || marked == outcomes.size() ? QString("points made")
                                                                   : "points, on " + counted(marked, "marked card")},
                       {QString::number(late), "over time"},
                       {QString::number(hints), "hints taken"},
                       {QString::number(flags), "red flags"}}));
}

QWidget* topicVerdicts(const study::InterviewVerdict& verdict, const deck::Library& library) {
    const QStringList names{"Would not pass", "Shaky", "Sound", "Strong"};
    const QStringList tones{"bad", "warning", "good", "good"};
    QBoxLayout* lines = column({eyebrow("Verdict by topic")}, 12);
    for (const study::TopicVerdict& topic : verdict.topics) {
        const int standing = static_cast<int>(topic.standing) - 1;
        QLabel* chip =
            named("standing." + topic.card.id, label(topic.undecided ? "Undecided" : names[standing], "chip"));
        restyle(chip, "tone", topic.undecided ? QString() : tones[standing]);
        QBoxLayout* subject = column({paragraph(promptOf(library, topic.card)),
                                      paragraph(library.titleOf(topic.card.deck) + " · " + topic.reason, "small")},
                                     2);
        lines->addLayout(row({{subject, 1}, {chip, 0, Qt::AlignTop}}, 16));
    }
    return cardFrame(lines);
}

QWidget* thingsToMend(const study::InterviewVerdict& verdict, const OpenClaim& openClaim,
                      const std::function<void()>& practise) {
    const QStringList kinds{"Red flag", "Missed point", "Follow-up", "Whole answer"};
    QPushButton* start = named("practiseToMend", button("Practise these", {}, "practice"));
    onClick(start, start, practise);
    QBoxLayout* lines = column({row({label("Mend these first", "strong"), stretch, start})}, 6);
    for (const study::ThingToMend& thing : verdict.toMend) {
        const CardParts parts(thing.card, openClaim);
        lines->addLayout(finding(kinds[static_cast<int>(thing.kind)], named("toMend", parts.prose(thing.text, small)),
                                 parts.evidenceLink(thing.claim)));
    }
    return noteFrame("accent", lines);
}

QWidget* debriefCard(const study::Outcome& outcome, const OpenClaim& openClaim) {
    const CardParts parts(outcome.card, openClaim);
    const deck::Card& card = outcome.card;
    const study::Attempt& attempt = outcome.turn.state.attempt;
    const deck::Answer& answer = study::modelAnswer(card, attempt.length);
    QBoxLayout* lines = column({row({{parts.prose(card.form == deck::Form::Number ? card.question : card.heading(),
                                                  {.weight = QFont::DemiBold}),
                                      1},
                                     {label(study::gradeName(outcome.review.entry.grade), "chip"), 0, Qt::AlignTop}},
                                    16)},
                               6);
    const auto add = [&](const QString& kind, const QString& markdown, const QString& claimId = {}) {
        lines->addLayout(finding(kind, parts.prose(markdown, small), parts.evidenceLink(claimId)));
    };
    for (int index = 0; index < outcome.review.points.size(); ++index) {
        if (!outcome.review.points[index].made && card.form == deck::Form::Number) {
            add("Missed", study::describeEstimate(card, attempt));
        } else if (!outcome.review.points[index].made) {
            const bool open = outcome.review.marking.isOpen(outcome.review.points[index].key);
            add(open ? "Undecided" : "Missed point", answer.points[index].text, answer.points[index].claim);
        }
    }
    const QString over = overrun(attempt.time, outcome.review.entry.limit);
    if (!over.isEmpty()) {
        add("Over time", over);
    }
    for (const QString& hint : card.hints.mid(0, attempt.hintsUsed)) {
        add("Hint", hint);
    }
    if (card.form == deck::Form::Spoken && (attempt.hintsUsed > 0 || !over.isEmpty())) {
        // Those two concern the whole answer, so its links are their evidence.
        lines->addWidget(
            noteFrame({}, column({eyebrow("Model answer"), named("modelAnswer", parts.prose(answer.text, small))}, 2)));
    }
    for (int index = 0; index < attempt.followUps.size(); ++index) {
        const deck::FollowUp& asked = card.followUps[index];
        const QString late = overrun(attempt.followUps[index], asked.seconds);
        const bool missed = attempt.followUps[index].answeredWell == false;
        if (!late.isEmpty() || missed) {
            add(missed ? "Follow-up" : "Over time", asked.question + (late.isEmpty() ? "" : "\n\n" + late),
                asked.claim);
        }
    }
    for (const deck::RedFlag& flag : card.redFlags) {
        if (attempt.redFlags.value(study::stableKey(flag))) {
            add("Red flag", flag.text, flag.claim);
        }
    }
    return cardFrame(lines);
}

QWidget* caseDebrief(Shell& shell, const study::CaseDebrief& debrief) {
    const CardParts parts(debrief.designCase, shell.claimOpener());
    auto* list = new GradualList;
    list->add([&] { return parts.prose(parts.card().heading(), {.pixelSize = 17, .weight = QFont::DemiBold}); });
    if (debrief.whole) {
        list->add([parts] {
            return cardFrame(column({label("A reference design", "strong"),
                                     named("architecture", parts.prose(deck::diagramOf(parts.card()))),
                                     parts.prose(parts.card().basics.text, small)}));
        });
    }
    list->add([debrief] { return timeSpent(debrief); });
    list->add([parts, debrief] { return missedInCase(parts, debrief); });
    if (!debrief.cardsBehind.isEmpty()) {
        list->add([&shell, ids = debrief.cardsBehind] { return cardsBehind(shell, ids); });
    }
    return list;
}

} // namespace vivalab::ui
