#include "app/ui/practice/session_view.h"

#include "app/deck/lesson.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/practice/debrief.h"
#include "app/ui/practice/lesson_view.h"
#include "app/ui/practice/round_view.h"
#include "app/ui/widgets/confirm.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/figures.h"
#include "app/ui/widgets/gradual_list.h"
#include "app/ui/widgets/reading_column.h"

namespace vivalab::ui {

SessionView::SessionView(Shell& shell, const study::Sessions& open)
    : m_shell(shell),
      m_session(std::make_shared<study::PracticeSession>(shell.workspace, open)),
      m_content(column({})) {
    fill(this, m_content);
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(250);
    connect(&m_saveSoon, &QTimer::timeout, this, [this] { m_session->save(); });
    m_saveClock.setInterval(std::chrono::seconds(2));
    connect(&m_saveClock, &QTimer::timeout, this, [this] {
        if (!m_session->finished() && m_session->round()->answering() && !m_session->round()->paused()) {
            m_session->save();
        }
    });
    connect(&shell, &Shell::closing, this, &SessionView::saveIfOpen);
    present(open.front().begun());
}

void SessionView::noteAttention() {
    m_session->setAttending(isVisible() && !m_session->finished() && !m_session->round()->paused());
}

void SessionView::showEvent(QShowEvent* /*event*/) {
    m_saveClock.start();
    noteAttention();
}

void SessionView::hideEvent(QHideEvent* /*event*/) {
    m_saveSoon.stop();
    m_saveClock.stop();
    m_session->setAttending(false);
    saveIfOpen();
}

void SessionView::saveIfOpen() {
    if (!m_session->finished()) {
        m_session->save();
    }
}

void SessionView::present(bool paused) {
    emit m_shell.subjectChanged();
    clear(m_content);
    place(m_session->finished() ? debrief() : roundView(paused));
}

void SessionView::place(QWidget* view) {
    m_content->addWidget(view);
    setFocusProxy(view);
    setFocus();
    noteAttention();
}

void SessionView::teach() {
    const deck::Card card = m_session->round()->card();
    if (const QString error = m_session->learn(); !error.isEmpty()) {
        emit m_shell.notice("The lesson could not be noted. " + error);
        return;
    }
    clear(m_content);
    if (!m_session->finished()) {
        m_session->round()->setPaused(true);
    }
    place(lessonView(m_shell, card, [this] { present(); }));
    if (const deck::Claim* claim = deck::leadingExperiment(card)) {
        emit m_shell.claimRequested(card, claim->id);
    }
}

QWidget* SessionView::roundView(bool paused) {
    m_session->round()->setPaused(paused);
    auto* view = new RoundView(m_shell, m_session, heading());
    m_view = view;
    connect(view, &RoundView::edited, this, [this] {
        noteAttention();
        if (!m_saveSoon.isActive()) {
            m_saveSoon.start();
        }
    });
    connect(view, &RoundView::interviewQuestionDone, this, [this] {
        m_session->finishInterviewQuestion();
        present();
    });
    connect(view, &RoundView::lessonWanted, this, &SessionView::teach);
    connect(view, &RoundView::putAside, this,
            [this](study::SetAside::Reason reason) { leaveCard([this, reason] { m_session->putAside(reason); }); });
    connect(view, &RoundView::graded, this, [this, view](study::Grade grade) {
        if (const QString error = m_session->grade(grade); !error.isEmpty()) {
            view->offerRetry(error, grade);
        } else {
            present();
        }
    });
    return view;
}

QLayout* SessionView::heading() {
    QPushButton* pass =
        onClick(named("skip", button("Skip", "quiet")), this, [this] { leaveCard([this] { m_session->skip(); }); });
    QPushButton* stop = onClick(named("end", button("End", "quiet")), this, [this] { end(); });
    const bool mock = m_session->mode() == study::Mode::Mock;
    // The day's queue fills its minutes, so a count of cards would rise after a quick answer.
    const bool daily = m_session->mode() == study::Mode::Daily;
    const qsizetype answered = m_session->answeredInInterview();
    const QString position = m_session->interviewing()
                                 ? QString("Question %1 of %2").arg(answered + 1).arg(m_session->left())
                             : daily ? inMinutes(m_session->plannedTime()) + " left today"
                                     : QString("%1 left").arg(m_session->left());
    // An interviewer does not announce the topic.
    QLayout* subject = mock ? row({label(m_session->interviewing() ? "Mock interview" : "Mark your answers", "chip")})
                            : cardHeading(m_shell.workspace.library(), m_session->round()->card());
    return row({subject, stretch, named("position", label(position, "small")), row({undoButton(), pass, stop}, 0)});
}

QPushButton* SessionView::undoButton() {
    if (m_session->outcomes().isEmpty()) {
        return nullptr;
    }
    return onClick(withKeys(named("undo", iconButton("undo", "Take back the last grade")), {QKeySequence::Undo}), this,
                   [this] {
                       if (const QString error = m_session->undo(); !error.isEmpty()) {
                           emit m_shell.notice("The grade was not taken back. " + error);
                       } else {
                           present();
                       }
                   });
}

void SessionView::leaveCard(const std::function<void()>& leave) {
    // A grade that waited for its transcript may move the session on while the question below is open.
    const auto moveOn = [this, leave, meant = m_session->round()] {
        if (!m_session->finished() && m_session->round() == meant) {
            leave();
            present();
        }
    };
    if (m_session->roundHasWork()) {
        confirm(this, "Skip without grading?", "Your answer to this card is dropped.", "Skip", moveOn);
    } else {
        moveOn();
    }
}

void SessionView::end() {
    const auto finish = [this] {
        if (m_session->finished()) {
            return;
        }
        m_view->keepSpokenAnswer();
        m_session->end();
        if (m_session->finished() && m_session->outcomes().isEmpty()) {
            emit closed();
        } else {
            present();
        }
    };
    if (!m_session->interviewing() && m_session->hasWork()) {
        confirm(this, "End without grading?",
                "Answers that you have not graded are dropped. Grades already given are saved.", "End", finish);
    } else {
        finish();
    }
}

QWidget* SessionView::debrief() {
    const QList<study::Outcome> outcomes = m_session->outcomes();
    QPushButton* done =
        onClick(withKeys(named("done", button("Done", "primary")), confirmKeys()), this, [this] { emit closed(); });
    QLabel* summary =
        named("summary",
              label(outcomes.isEmpty()
                        ? "No cards were graded"
                        : counted(outcomes.size(), outcomes.first().card.isConcept() ? "card" : "answer") + " graded",
                    "muted"));
    auto* list = new GradualList;
    list->add(
        [&] { return frame({}, row({column({label("Debrief", "title"), summary}, 4), stretch, undoButton(), done})); });
    if (!outcomes.isEmpty() && m_session->mode() == study::Mode::Mock) {
        const study::InterviewVerdict verdict = study::judgeInterview(outcomes);
        list->add([this, verdict] { return topicVerdicts(verdict, m_shell.workspace.library()); });
        if (!verdict.toMend.isEmpty()) {
            const auto practise = [this, cards = verdict.practice()] { emit m_shell.practiceRequested(cards); };
            list->add([=, this] { return thingsToMend(verdict, m_shell.claimOpener(), practise); });
        }
    }
    for (const study::CaseDebrief& each : study::debriefCases(outcomes, m_shell.workspace)) {
        list->add([this, each] { return caseDebrief(m_shell, each); });
    }
    if (std::ranges::any_of(outcomes, [](const study::Outcome& each) { return !each.card.isPart(); })) {
        list->add([outcomes] { return debriefTotals(outcomes); });
    }
    for (const study::Outcome& outcome : outcomes) {
        if (!outcome.card.isPart()) {
            list->add([this, outcome] { return debriefCard(outcome, m_shell.claimOpener()); });
        }
    }
    auto* page = new ReadingColumn;
    page->content()->addWidget(list);
    return page;
}

} // namespace vivalab::ui
