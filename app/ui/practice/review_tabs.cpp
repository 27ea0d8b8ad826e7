#include "app/ui/practice/review_tabs.h"

#include "app/ui/card/card_sections.h"
#include "app/ui/practice/own_words.h"
#include "app/ui/practice/point_list.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/timer_dial.h"

namespace vivalab::ui {
namespace {

/// Two columns where there is room, and otherwise one above the other.
class SideBySide : public QWidget {
public:
    SideBySide(QWidget* first, QWidget* second) : m_box(row({{first, 2}, {second, 3}}, 12)) {
        fill(this, m_box);
        m_box->setSizeConstraint(QLayout::SetNoConstraint);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        constexpr int widthForTwo = 560;
        const bool wide = width() >= widthForTwo;
        m_box->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        m_box->setStretch(0, wide ? 2 : 0);
    }

private:
    QBoxLayout* m_box;
};

QWidget* attemptedAnswer(const MarkedRound& marked) {
    const study::Attempt& attempt = marked.round.attempt();
    const deck::Answer& answer = study::modelAnswer(marked.round.card(), attempt.length);
    QWidget* model =
        cardFrame(column({eyebrow("Model answer"), named("modelAnswer", marked.parts.prose(answer.text)), stretch}, 4));
    QWidget* own = ownWords(marked, study::mainReply);
    // Beside a much longer answer, a short one would only narrow it and push the points down.
    const bool brief = !attempt.speech && 5 * attempt.typed.trimmed().size() < answer.text.size();
    QLayout* answers = !own || brief ? column({own, model}) : column({new SideBySide(own, model)});
    QBoxLayout* content = column({}, 8);
    QWidget* whole = frame({}, content);
    addListenerNote(*content, marked, study::mainReply);
    content->addWidget(pointList(marked, study::mainReply));
    addSuspectedFlags(*content, marked);
    content->addSpacing(4);
    addTerms(*content, marked);
    content->addLayout(column({delivery(marked, study::mainReply)}));
    // Answers of several minutes would push the marks out of sight.
    const bool marksFirst = !marked.round.card().isConcept();
    content->insertSpacing(marksFirst ? -1 : 0, 8);
    content->insertLayout(marksFirst ? -1 : 0, answers);
    return whole;
}

QWidget* followUpRating(const MarkedRound& marked, int index) {
    const study::FollowUpAttempt& attempt = marked.round.attempt().followUps[index];
    const auto limit = study::timeAllowed(marked.round.card().followUps[index].seconds, attempt.typed);
    QLabel* facts = named("followUpFacts." + QString::number(index), label({}, "small"));
    QBoxLayout* line = row({facts}, 6);
    QFrame* rating = frame({}, line);
    marked.follow(index, facts, [=, time = formatClock(attempt.time) + " of " + formatClock(limit)] {
        const study::FollowUpAttempt& given = marked.round.attempt().followUps[index];
        const bool busy = marked.listener.stage(index) != listening::RoundListener::Stage::Idle;
        facts->setText(time + (busy                                            ? " · marking…"
                               : given.ratedByPoints                           ? " · as marked:"
                               : given.marking.complete && !given.answeredWell ? " · the marker is unsure"
                                                                               : ""));
    });
    for (const bool well : {false, true}) {
        QPushButton* choice =
            named((well ? "hadIt." : "missedIt.") + QString::number(index), button(well ? "Had it" : "Missed it"));
        choice->setCheckable(true);
        marked.follow(index, choice,
                      [=] { choice->setChecked(marked.round.attempt().followUps[index].answeredWell == well); });
        line->addWidget(onClick(choice, choice, [=] {
            marked.round.rateFollowUp(index, well);
            marked.announce(index);
        }));
    }
    return rating;
}

QWidget* attemptedFollowUp(const MarkedRound& marked, int index) {
    QBoxLayout* marks = column({}, 12);
    QWidget* below = frame({}, marks);
    addListenerNote(*marks, marked, index);
    const bool hasPoints = !marked.round.card().followUps[index].points.isEmpty();
    marks->addLayout(column({hasPoints ? pointList(marked, index) : nullptr, delivery(marked, index)}));
    return marked.parts.followUp(index, {ownWords(marked, index), below, followUpRating(marked, index)});
}

void addFollowUps(GradualList& list, const MarkedRound& marked) {
    // Latest first, where the question just was.
    for (int index = marked.round.latestReply(); index >= 0; --index) {
        list.add([=] { return attemptedFollowUp(marked, index); });
    }
    if (marked.round.attempt().followUps.isEmpty()) {
        list.add([] {
            return paragraph("Follow-ups come one at a time, each against the clock. Ask the first when you are ready.",
                             "muted");
        });
    }
}

QWidget* redFlagToOwn(const MarkedRound& marked, int index) {
    auto* said = named("redFlag." + QString::number(index), new QCheckBox);
    marked.follow(study::mainReply, said, [=, key = study::stableKey(marked.round.card().redFlags[index])] {
        const study::Attempt& attempt = marked.round.attempt();
        const bool asked = attempt.marking.suspected.contains(key) && !attempt.marking.denied.contains(key);
        said->setChecked(attempt.redFlags.value(key));
        said->setText(asked && !said->isChecked() ? "Did you mean this?" : "I said this");
    });
    QObject::connect(said, &QCheckBox::clicked, said, [=](bool on) {
        marked.round.setRedFlagSaid(index, on);
        marked.announce(study::mainReply);
    });
    return marked.parts.redFlag(index, said);
}

void addRedFlags(GradualList& list, const MarkedRound& marked) {
    list.add([] { return paragraph("Each of these would cost you the question.", "muted"); });
    for (int index = 0; index < marked.round.card().redFlags.size(); ++index) {
        list.add([=] { return redFlagToOwn(marked, index); });
    }
}

} // namespace

QList<Tab> tabsOf(const study::Round& round) {
    const deck::Card& card = round.card();
    const bool rungToCome = std::ranges::any_of(card.followUps.mid(round.attempt().followUps.size()),
                                                [](const deck::FollowUp& each) { return !each.rung.isEmpty(); });
    // A case's claims would give away the trade-offs still to come.
    const bool background =
        !card.isPart() && (!card.explainer.isEmpty() || !card.claims.isEmpty() || !card.sources.isEmpty());
    QList<Tab> tabs{Tab::Basics};
    for (const auto& [tab, present] : {std::pair(Tab::Solid, card.solid.has_value()),
                                       {Tab::Deeper, !card.goDeeper.isEmpty() && !rungToCome},
                                       {Tab::Why, background},
                                       {Tab::FollowUps, !card.followUps.isEmpty()},
                                       {Tab::RedFlags, !card.redFlags.isEmpty() && card.form == deck::Form::Spoken}}) {
        if (present) {
            tabs << tab;
        }
    }
    return tabs;
}

QString tabTitle(Tab tab, const deck::Card& card) {
    const QStringList titles{card.isConcept() ? "Basics" : "Answer",
                             "Solid",
                             "Deeper",
                             "Why",
                             QString(card.isPart() ? "Twists %1" : "Follow-ups %1").arg(card.followUps.size()),
                             QString("Red flags %1").arg(card.redFlags.size())};
    return titles[static_cast<int>(tab)];
}

QWidget* tabContent(Tab tab, const MarkedRound& marked) {
    const study::Round& round = marked.round;
    const CardParts& parts = marked.parts;
    if (tab == Tab::Basics && round.card().form != deck::Form::Spoken) {
        return marked.result();
    }
    if (tab == Tab::Basics || tab == Tab::Solid) {
        const study::AnswerLength length = tab == Tab::Solid ? study::AnswerLength::Solid : study::AnswerLength::Basics;
        return length == round.attempt().length ? attemptedAnswer(marked)
                                                : parts.answer(study::modelAnswer(round.card(), length));
    }
    if (tab == Tab::Deeper) {
        return parts.ladder();
    }
    auto* list = new GradualList;
    if (tab == Tab::Why) {
        addBackground(*list, parts);
    } else if (tab == Tab::FollowUps) {
        addFollowUps(*list, marked);
    } else {
        addRedFlags(*list, marked);
    }
    return list;
}

} // namespace vivalab::ui
