#include "app/ui/practice/round_view.h"

#include "app/listening/turn_taking.h"
#include "app/ui/exercises/facts.h"
#include "app/ui/practice/answer_box.h"
#include "app/ui/practice/listening_offer.h"
#include "app/ui/practice/round_clock.h"
#include "app/ui/practice/round_review.h"
#include "app/ui/voice/download_status.h"
#include "app/ui/voice/voice.h"
#include "app/ui/widgets/choice_bar.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/reading_column.h"

#include <QApplication>

namespace vivalab::ui {

RoundView::RoundView(Shell& shell, std::shared_ptr<study::PracticeSession> session, QLayout* heading)
    : m_shell(shell),
      m_session(std::move(session)),
      m_round(m_session->round()),
      // A link in a question or hint must not open the chart that answers it.
      m_parts(m_round->card(),
              [this](const deck::Card& card, const QString& claimId) {
                  if (!m_round->answering()) {
                      emit m_shell.claimRequested(card, claimId);
                  }
              }),
      m_clock(new RoundClock(*m_round)),
      m_column(new ReadingColumn(widthFor(*m_round), 6)),
      m_stage(column({}, 14)),
      m_question(column({}, 4)),
      m_footer(column({})),
      m_listener(new listening::RoundListener(shell.listener, m_round, shell.workspace.dataFolder(), this)) {
    const int width = widthFor(*m_round);
    m_column->content()->addLayout(m_question);
    m_column->content()->addLayout(m_stage);
    fill(this, column({frame({}, centred(row({{heading, 1}, m_clock}), width), {pageMargin, 14, pageMargin, 6}),
                       {m_column, 1},
                       frame("footer", centred(m_footer, width), {pageMargin, 10, pageMargin, 12})},
                      0));
    connect(m_clock, &RoundClock::pausedChanged, this, &RoundView::edited);
    connect(m_listener, &listening::RoundListener::changed, this, [this] {
        emit edited();
        continueIfReady();
    });
    showQuestion();
    if (!m_round->revealed()) {
        m_round->card().form == deck::Form::Spoken ? askQuestion() : askByForm();
    } else if (m_round->answering()) {
        askFollowUp();
    } else if (m_session->interviewing()) {
        awaitInterviewer();
    } else {
        review(false);
    }
}

/// An exercise's question is longer than a card's, and so smaller. A program's is part of its form.
void RoundView::showQuestion() {
    const deck::Card& card = m_round->card();
    clear(m_question);
    const deck::Card* whole = m_shell.workspace.library().findCard(card.parent);
    if (whole && card.form != deck::Form::Questions) {
        m_question->addWidget(named("casePrompt", m_parts.prose(whole->question, {.pixelSize = 14, .muted = true})));
    }
    if (card.form == deck::Form::Program) {
        m_question->addLayout(
            column({m_round->revealed() ? m_parts.prose(card.heading(), {.pixelSize = 20, .weight = QFont::DemiBold})
                                        : nullptr}));
    } else {
        m_question->addWidget(m_parts.question());
    }
}

void RoundView::askByForm() {
    AnswerForm* form = makeAnswerForm(m_shell, *m_round, m_session->interviewing());
    QBoxLayout* hints = column({});
    m_stage->addWidget(form, 1);
    m_stage->addLayout(hints);
    if (m_round->card().form == deck::Form::Program) {
        m_column->setContentGrows(true);
    }
    QPushButton* done = withKeys(named("reveal", button({}, "primary")), confirmKeys());
    const auto follow = [form, done] {
        done->setText(form->action());
        done->setEnabled(form->canSubmit());
    };
    follow();
    onClick(done, form, [form] { form->submit(); });
    connect(form, &AnswerForm::edited, this, [this, follow] {
        follow();
        m_clock->setPaused(false);
        m_clock->refresh();
        emit edited();
    });
    connect(form, &AnswerForm::answered, this, [this] {
        m_column->setContentGrows(false);
        finishAnswer();
        showQuestion();
        emit edited();
    });
    m_footer->addLayout(row(
        {m_round->card().hints.isEmpty() ? nullptr : hintButton(hints), stretch, label(done->toolTip(), "small"), done},
        12));
    setFocusProxy(form->focusProxy() ? static_cast<QWidget*>(form) : m_column);
    setFocus();
}

void RoundView::askQuestion() {
    const deck::Card& card = m_round->card();
    if (card.solid && !m_session->interviewing()) {
        auto* length = new ChoiceBar("length", {QString("Basics · %1 s").arg(card.basics.seconds),
                                                QString("Solid answer · %1 s").arg(card.solid->seconds)});
        length->setCurrent(static_cast<int>(m_round->attempt().length));
        connect(length, &ChoiceBar::chosen, this, [this](int index) {
            m_round->setLength(static_cast<study::AnswerLength>(index));
            m_clock->refresh();
            emit edited();
        });
        m_stage->addWidget(length);
    }
    QBoxLayout* hints = column({});
    awaitAnswer(card.hints.isEmpty() ? nullptr : hintButton(hints));
    if (m_session->isNew()) {
        m_stage->addLayout(newCardChoices());
    }
    m_stage->addLayout(hints);
    if (card.isPart()) {
        m_stage->addWidget(factsPanel(*m_round, m_session->turn().wholeCase, [this] {
            m_clock->refresh();
            emit edited();
        }));
    } else if (m_shell.workspace.history().cards().isEmpty() && !m_session->interviewing()) {
        m_stage->addWidget(paragraph("The clock never cuts you off, and gives you longer if you type. When you have "
                                     "answered, reveal the model answer, check the points "
                                     "you made, and grade yourself. A link marked ▶ runs the experiment behind it.",
                                     "small"));
    }
}

QLayout* RoundView::newCardChoices() {
    using enum study::SetAside::Reason;
    QPushButton* learn =
        withKeys(named("learn", button("New to me: learn it first", "link", "library")), {Qt::CTRL | Qt::Key_L});
    return row({onClick(learn, this, [this] { emit lessonWanted(); }), stretch,
                onClick(named("known", button("I know this", "quiet")), this, [this] { emit putAside(Known); }),
                onClick(named("notForMe", button("Not for me", "quiet")), this, [this] { emit putAside(NotForMe); })},
               0);
}

QPushButton* RoundView::hintButton(QBoxLayout* hints) {
    QPushButton* hint = withKeys(named("takeHint", button("Hint", {}, "hint")), {hintKey});
    const auto showTaken = [this, hint, hints] {
        const int used = m_round->attempt().hintsUsed;
        while (hints->count() < used) {
            QWidget* note = m_parts.hint(hints->count());
            hints->addWidget(note);
            scrollTo(note);
        }
        hint->setText(m_round->hasMoreHints() ? QString("Hint · %1 left").arg(m_round->card().hints.size() - used)
                                              : "No more hints");
        hint->setEnabled(m_round->hasMoreHints());
    };
    showTaken();
    return onClick(hint, this, [this, showTaken] {
        m_round->takeHint();
        showTaken();
        emit edited();
    });
}

void RoundView::askFollowUp() {
    m_round->askFollowUp();
    emit m_shell.subjectChanged();
    emit edited();
    const QList<deck::FollowUp>& followUps = m_round->card().followUps;
    const qsizetype index = m_round->attempt().followUps.size();
    clear(m_stage);
    m_stage->addWidget(
        noteFrame("accent", column({eyebrow(m_session->interviewing() ? "The interviewer goes on"
                                            : m_round->card().isPart() && followUps[index].rung.isEmpty()
                                                ? "A twist"
                                                : QString("Follow-up %1 of %2").arg(index + 1).arg(followUps.size())),
                                    named("followUp", m_parts.prose(followUps[index].question,
                                                                    {.pixelSize = 17, .weight = QFont::DemiBold}))},
                                   3)));
    awaitAnswer(nullptr);
}

void RoundView::awaitAnswer(QPushButton* aid) {
    QPlainTextEdit* answer = answerBox(m_round->draft());
    if (!m_round->card().isConcept()) {
        fixHeight(answer, 210);
    }
    m_stage->addWidget(answer);
    connect(answer, &QPlainTextEdit::textChanged, this, [this, answer] {
        // A change of theme counts as a change of text.
        if (answer->isVisible() && answer->toPlainText() != m_round->draft()) {
            m_round->setDraft(answer->toPlainText());
            m_clock->setPaused(false);
            m_clock->refresh();
            emit edited();
        }
    });
    QPushButton* done =
        named("reveal", button(m_session->interviewing() ? "That's my answer" : "Reveal the answer", "primary"));
    onClick(withKeys(done, confirmKeys()), this, [this] { finishAnswer(); });
    clear(m_footer);
    m_offerToRecord = onClick(named("recordNow", button("Record me", "quiet", "microphone")), this, [this] {
        m_shell.preferences.setValue("record", true);
        record();
    });
    m_offerToRecord->setToolTip("Record this answer and later ones, on this computer alone. Settings turns it off.");
    m_footer->addLayout(row({aid, m_offerToRecord.get(), stretch, label(done->toolTip(), "small"), done}, 12));
    m_clock->refresh();
    if (m_shell.recordsAnswers() || (m_session->interviewing() && m_shell.handsFree())) {
        record();
    }
    setFocusProxy(answer);
    setFocus();
}

void RoundView::record() {
    std::exchange(m_offerToRecord, nullptr)->hide();
    speech::AnswerRecording& recording = m_listener->record(m_shell.microphone());
    recording.setPaused(m_round->paused());
    connect(m_clock, &RoundClock::pausedChanged, &recording, &speech::AnswerRecording::setPaused);
    QLabel* patience =
        m_session->interviewing() && m_shell.handsFree() ? named("patience", label({}, "small")) : nullptr;
    m_stage->addWidget(recordingStrip(recording, patience));
    if (!patience) {
        return;
    }
    // Queued, since finishing the answer ends the recording that signals.
    const auto watch = [this, patience, open = QPointer(&recording)] {
        if (!open || !patience->isVisible() || QApplication::activeModalWidget()) {
            return;
        }
        const auto left = listening::patienceLeft(*m_round, open->recorder().silenceAfterSpeech());
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(left.value_or(study::Duration())).count();
        patience->setText(!left         ? QString()
                          : seconds > 2 ? QString("Hands-free: stop talking to go on")
                                        : QString("Going on in %1 s").arg(seconds));
        if (left && seconds <= 0) {
            finishAnswer();
        }
    };
    connect(&recording.recorder(), &speech::Recorder::levelChanged, patience, watch, Qt::QueuedConnection);
    connect(
        &recording.recorder(), &speech::Recorder::failed, patience,
        [patience] { patience->setText("Hands-free has stopped"); }, Qt::QueuedConnection);
}

void RoundView::finishAnswer() {
    const bool first = !m_round->revealed();
    m_session->reveal();
    m_listener->takeAnswer();
    if (!m_session->interviewing()) {
        review(!first);
    } else if (listening::readyToGoOn(*m_round, *m_listener)) {
        continueInterview();
    } else {
        awaitInterviewer();
    }
}

void RoundView::keepSpokenAnswer() {
    if (m_session->interviewing() && m_listener->hearsSpeech()) {
        m_session->reveal();
        m_listener->takeAnswer();
    }
}

void RoundView::awaitInterviewer() {
    m_clock->refresh();
    clear(m_stage);
    clear(m_footer);
    m_waiting = named("thinking", noteFrame({}, row({iconView("interview", &render::Theme::accent),
                                                     {paragraph("The interviewer is thinking…", "muted"), 1}},
                                                    10)));
    m_stage->addWidget(m_waiting);
    QPushButton* go = withKeys(named("goOn", button("Go on")), confirmKeys());
    m_footer->addLayout(row({stretch, onClick(go, this, [this] { continueInterview(); })}));
    setFocusProxy(m_column);
    setFocus();
}

void RoundView::showEvent(QShowEvent* /*event*/) {
    if (m_offerToRecord && m_round->answering() && m_shell.recordsAnswers()) {
        record(); // It has just been switched on in Settings.
    }
    QTimer::singleShot(0, this, &RoundView::continueIfReady);
}

/// The interviewer also waits for a candidate who is on another page.
void RoundView::continueIfReady() {
    if (m_waiting && isVisible() && listening::readyToGoOn(*m_round, *m_listener)) {
        continueInterview();
    }
}

void RoundView::continueInterview() {
    m_waiting.clear();
    if (m_round->hasMoreFollowUps()) {
        m_session->steer();
        askFollowUp();
    } else {
        emit interviewQuestionDone();
    }
}

void RoundView::review(bool atFollowUps) {
    m_clock->refresh();
    setFocusProxy(m_column);
    setFocus();
    clear(m_stage);
    clear(m_footer);
    m_review = new RoundReview({*m_round, *m_listener, m_parts, m_shell.workspace.dataFolder(),
                                [this] { return makeResult(m_shell, *m_round); }},
                               atFollowUps, *m_column, *m_footer);
    connect(m_review, &RoundReview::followUpWanted, this, &RoundView::askFollowUp);
    connect(m_review, &RoundReview::graded, this, &RoundView::graded);
    m_stage->addWidget(m_review);
    m_stage->addWidget(new DownloadStatus(m_shell.listener.shelf(), this));
    if (m_round->card().form == deck::Form::Spoken && !std::exchange(m_offered, true) &&
        m_shell.listener.shelf().takeOffer()) {
        m_stage->addWidget(listeningOffer(m_shell));
    }
}

void RoundView::offerRetry(const QString& error, study::Grade grade) {
    m_review->offerRetry(error, grade);
}

} // namespace vivalab::ui
