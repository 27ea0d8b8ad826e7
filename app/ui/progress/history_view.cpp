#include "app/ui/progress/history_view.h"

#include "app/exchange/reviews/reviews.h"
#include "app/study/plan/statistics.h"
#include "app/ui/card/card_list.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/editor/python_editor.h"
#include "app/ui/voice/voice.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/figures.h"
#include "app/ui/widgets/gradual_list.h"
#include "app/ui/widgets/reading_column.h"
#include "app/ui/widgets/timer_dial.h"

namespace vivalab::ui {
namespace {

QString factsOf(const study::PastReview& past) {
    const study::Review& review = past.review;
    QStringList facts{past.stateBefore == study::State::Ready
                          ? "was ready, at " + percent(past.readinessBefore) + " recall"
                      : past.stateBefore == study::State::Learning ? "was learning"
                                                                   : "first sight"};
    if (review.mode == apkg::ankiMode) {
        facts << "in Anki";
    }
    if (review.entry.limit > study::Duration()) {
        facts << formatClock(review.entry.time) + " of " + formatClock(review.entry.limit);
    }
    if (!review.points.isEmpty()) {
        facts << QString("%1 of %2")
                     .arg(std::ranges::count(review.points, true, &study::PointResult::made))
                     .arg(counted(review.points.size(), "point"));
    }
    if (review.hints > 0) {
        facts << counted(review.hints, "hint");
    }
    if (!review.redFlagsSaid.isEmpty()) {
        facts << counted(review.redFlagsSaid.size(), "red flag");
    }
    return facts.join(" · ");
}

QWidget* typedAnswer(const QString& typed, deck::Form form) {
    return form == deck::Form::Program ? named("ownAnswer", codeListing(typed.trimmed())) : ownAnswer(typed);
}

QWidget* reviewCard(const study::PastReview& past, deck::Form form, const QString& dataFolder) {
    const study::Review& review = past.review;
    QBoxLayout* lines = column(
        {row({label(dateAndTime(review.entry.at.toDateTime()), "strong"), stretch,
              label(review.mode == study::lessonMode ? "Read first" : study::gradeName(review.entry.grade), "chip")}),
         paragraph(factsOf(past), "small"),
         review.typed.trimmed().isEmpty() ? nullptr : typedAnswer(review.typed, form),
         review.speech ? spokenAnswer(dataFolder, review.recording, *review.speech) : nullptr},
        6);
    for (const study::FollowUpAttempt& followUp : review.followUps) {
        const bool typed = !followUp.typed.trimmed().isEmpty();
        if (typed || followUp.speech) {
            lines->addLayout(
                column({CardParts({}).prose(followUp.question, {.pixelSize = 13, .muted = true}),
                        typed ? ownAnswer(followUp.typed) : nullptr,
                        followUp.speech ? spokenAnswer(dataFolder, followUp.recording, *followUp.speech) : nullptr},
                       4));
        }
    }
    return named("pastReview", cardFrame(lines));
}

} // namespace

HistoryView::HistoryView(Shell& shell)
    : m_shell(shell),
      m_list(named("studied", new CardList(shell.workspace.library()))),
      m_reviews(new ReadingColumn(readingWidth, 16)) {
    QFrame* pane = frame("list", column({m_list}), {16, 10, 10, 0});
    fixWidth(pane, 330);
    m_reviews->setFocusPolicy(Qt::StrongFocus);
    m_reviews->setAccessibleName("Your answers");
    fill(this, row({pane, {m_reviews, 1}}, 0));
    m_list->setDetail([&workspace = shell.workspace](const deck::Card& card) {
        const study::CardHistory* history = workspace.history().find(card.id);
        if (!history) {
            return QString();
        }
        const QString standing = history->state == study::State::Ready
                                     ? QString("Ready · %1 %2")
                                           .arg(percent(history->readinessOn(workspace.targetDay())),
                                                workspace.interviewAhead() ? "on the day" : "in a week")
                                     : "Learning";
        return QString(standing + " · " + counted(history->entries.size(), "review"));
    });
    connect(m_list, &CardList::currentCardChanged, this, &HistoryView::showCard);
    connect(&shell.workspace, &study::Workspace::changed, this, &HistoryView::listCards);
}

void HistoryView::showEvent(QShowEvent* /*event*/) {
    listCards();
}

void HistoryView::listCards() {
    if (!isVisible()) {
        return;
    }
    const study::Workspace& workspace = m_shell.workspace;
    const study::CardList cards = study::listOf(workspace.library().cards) + study::listOf(workspace.library().parts);
    QList<int> indices;
    for (const QString& id : study::weakestCards(cards, workspace.history(), workspace.targetDay())) {
        indices << static_cast<int>(cards.indexOf(workspace.library().findCard(id)));
    }
    m_list->setCards(indices);
}

void HistoryView::showCard() {
    m_reviews->reset();
    const deck::Card* card = m_list->currentCard();
    if (!card) {
        m_reviews->content()->addWidget(
            paragraph("Each card that you grade is listed here, with every answer you gave.", "muted"));
        return;
    }
    study::Workspace& workspace = m_shell.workspace;
    const study::Result<QList<study::Review>> reviews = workspace.reviewsOf(card->id);
    auto* list = new GradualList;
    list->add([&] {
        return reviews.error.isEmpty() ? CardParts(*card).prose(card->isPart() ? card->question : card->heading(),
                                                                {.pixelSize = 17, .weight = QFont::DemiBold})
                                       : paragraph(reviews.error, "error");
    });
    const QList<study::PastReview> timeline = study::cardTimeline(reviews.value, workspace.history());
    for (auto past = timeline.crbegin(); past != timeline.crend(); ++past) {
        list->add([shown = *past, form = card->form, folder = workspace.dataFolder()] {
            return reviewCard(shown, form, folder);
        });
    }
    m_reviews->content()->addWidget(list);
}

} // namespace vivalab::ui
