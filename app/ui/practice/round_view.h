#pragma once

#include "app/listening/round_listener.h"
#include "app/study/practice/practice_session.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/shell.h"

#include <QBoxLayout>
#include <QPointer>
#include <QPushButton>

namespace vivalab::ui {

class ReadingColumn;
class RoundClock;
class RoundReview;

/// One round, from the question to the grade. It builds nothing that gives an answer away before its reveal.
class RoundView : public QWidget {
    Q_OBJECT
public:
    /// `heading` says where in the session the card is.
    RoundView(Shell& shell, std::shared_ptr<study::PracticeSession> session, QLayout* heading);

    /// Says why a grade was not saved. The round stays as it is.
    void offerRetry(const QString& error, study::Grade grade);
    /// For an interview that is ended in the middle of an answer.
    void keepSpokenAnswer();

signals:
    /// The round has changed in a way worth saving.
    void edited();
    void interviewQuestionDone();
    void lessonWanted();
    void putAside(vivalab::study::SetAside::Reason reason);
    void graded(vivalab::study::Grade grade);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void askQuestion();
    void askFollowUp();
    void askByForm();
    void showQuestion();
    void awaitAnswer(QPushButton* aid);
    QPushButton* hintButton(QBoxLayout* hints);
    QLayout* newCardChoices();
    void finishAnswer();
    void record();
    void awaitInterviewer();
    void continueIfReady();
    void continueInterview();
    void review(bool atFollowUps);

    Shell& m_shell;
    std::shared_ptr<study::PracticeSession> m_session;
    std::shared_ptr<study::Round> m_round;
    CardParts m_parts;
    RoundClock* m_clock;
    ReadingColumn* m_column;
    QBoxLayout* m_stage;
    QBoxLayout* m_question;
    QBoxLayout* m_footer;
    listening::RoundListener* m_listener;
    QPointer<RoundReview> m_review;
    QPointer<QWidget> m_waiting;           ///< For the interviewer, between two questions.
    QPointer<QPushButton> m_offerToRecord; ///< While a question is open and is not being recorded.
    bool m_offered = false;
};

} // namespace vivalab::ui
