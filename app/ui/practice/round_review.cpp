#include "app/ui/practice/round_review.h"

#include "app/ui/practice/grade_bar.h"
#include "app/ui/widgets/choice_bar.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/reading_column.h"

#include <QScrollBar>

namespace vivalab::ui {

RoundReview::RoundReview(MarkedRound marked, bool atFollowUps, ReadingColumn& page, QBoxLayout& footer)
    : m_marked(std::move(marked)),
      m_page(page),
      m_tabContent(column({})),
      m_retry(column({})),
      m_next(onClick(withKeys(named("next", button({}, "primary")), confirmKeys()), this, [this] { goOn(); })),
      m_grades(new GradeBar(m_next)) {
    const QList<Tab> tabs = tabsOf(m_marked.round);
    QStringList titles;
    for (const Tab each : tabs) {
        titles << tabTitle(each, m_marked.round.card());
    }
    m_tabs = new ChoiceBar("tab", titles, ChoiceBar::Look::Tabs);
    connect(m_tabs, &ChoiceBar::chosen, this, [this, tabs](int index) { showTab(tabs[index]); });
    fill(this, column({m_tabs, m_tabContent}, 14));
    m_tabs->setHidden(tabs.size() == 1);
    footer.addLayout(column({m_retry, m_grades}));
    connect(m_grades, &GradeBar::graded, this, &RoundReview::grade);
    connect(&m_marked.listener, &listening::RoundListener::changed, m_grades, [this] {
        refreshGrades();
        gradeIfHeard();
    });
    showTab(atFollowUps ? Tab::FollowUps : answeredTab());
}

/// The log should have the transcript, which is a moment away. A second press does not wait.
void RoundReview::grade(study::Grade chosen) {
    if (!m_gradeOnceHeard && m_marked.listener.isAny(listening::RoundListener::Stage::Hearing)) {
        m_gradeOnceHeard = chosen;
        refreshGrades();
        return;
    }
    m_gradeOnceHeard.reset();
    m_marked.listener.leaveOpen();
    emit graded(chosen);
}

void RoundReview::gradeIfHeard() {
    if (m_gradeOnceHeard && isVisible() && !m_marked.listener.isAny(listening::RoundListener::Stage::Hearing)) {
        grade(*m_gradeOnceHeard);
    }
}

void RoundReview::showEvent(QShowEvent* /*event*/) {
    QTimer::singleShot(0, this, &RoundReview::gradeIfHeard);
}

void RoundReview::offerRetry(const QString& error, study::Grade grade) {
    clear(m_retry);
    QPushButton* retry = onClick(named("retry", button("Try again")), this, [this, grade] { emit graded(grade); });
    m_retry->addWidget(noteFrame("bad", row({{column({label("Not saved. Your answer is kept here.", "strong"),
                                                      named("gradeError", paragraph(error, "detail"))},
                                                     2),
                                              1},
                                             retry},
                                            12)));
}

Tab RoundReview::answeredTab() const {
    return m_marked.round.attempt().length == study::AnswerLength::Solid ? Tab::Solid : Tab::Basics;
}

bool RoundReview::isMarking() const {
    using enum listening::RoundListener::Stage;
    return m_marked.listener.isAny(Hearing) || m_marked.listener.isAny(Marking);
}

void RoundReview::showTab(Tab tab) {
    m_tab = tab;
    m_tabs->setCurrent(static_cast<int>(tabsOf(m_marked.round).indexOf(tab)));
    clear(m_tabContent);
    m_tabContent->addWidget(tabContent(tab, m_marked));
    m_page.verticalScrollBar()->setValue(0);
    refreshGrades();
}

/// Nothing when only the grade is left.
std::optional<Tab> RoundReview::nextTab() const {
    const study::Round& round = m_marked.round;
    if (m_tab == Tab::RedFlags) {
        return std::nullopt;
    }
    const bool unconfirmed = std::ranges::any_of(
        round.attempt().followUps, [](const auto& each) { return !each.answeredWell || each.ratedByPoints; });
    if (round.hasMoreFollowUps() || (unconfirmed && m_tab != Tab::FollowUps)) {
        return Tab::FollowUps;
    }
    return tabsOf(round).contains(Tab::RedFlags) ? std::optional(Tab::RedFlags) : std::nullopt;
}

void RoundReview::refreshGrades() {
    const study::Round& round = m_marked.round;
    const study::Suggestion suggestion = round.suggestion();
    if (m_gradeOnceHeard) {
        m_grades->say("Saving " + study::gradeName(*m_gradeOnceHeard) + " as soon as your words are transcribed…");
    } else if (isMarking()) {
        m_grades->say("Marking your answer…");
    } else {
        m_grades->suggest(suggestion);
    }
    const std::optional<Tab> next = nextTab();
    if (!next) {
        m_next->setText(isMarking() || suggestion.grade != suggestion.ifOpenAreMade
                            ? "See the marks"
                            : "Grade: " + study::gradeName(suggestion.grade));
    } else if (next == Tab::FollowUps && round.hasMoreFollowUps()) {
        m_next->setText(round.card().isPart()                 ? "The interviewer goes on"
                        : round.attempt().followUps.isEmpty() ? "Ask a follow-up"
                                                              : "Next follow-up");
    } else {
        m_next->setText(next == Tab::FollowUps ? "Follow-ups" : "Red flags");
    }
}

void RoundReview::showOpenMarks() {
    const study::Reply answer = m_marked.round.reply(study::mainReply);
    const bool settled = answer.marking.complete && answer.marking.countOpen(answer.points) == 0;
    if (m_marked.round.card().form != deck::Form::Spoken || (settled && m_marked.round.latestReply() >= 0)) {
        showTab(Tab::FollowUps);
    } else {
        showTab(answeredTab());
        scrollTo(findChildren<QWidget*>("points").constLast());
    }
}

void RoundReview::goOn() {
    const study::Round& round = m_marked.round;
    // Points below the fold are shown once before they are passed over.
    auto* points = m_tab == answeredTab() && round.card().form == deck::Form::Spoken
                       ? findChildren<QWidget*>("points").constLast()
                       : nullptr;
    if (points && points->height() > 0 && round.attempt().marking.byCandidate.isEmpty() &&
        !std::exchange(m_pointsShown, true) && points->visibleRegion().boundingRect() != points->rect()) {
        scrollTo(points);
        return;
    }
    const study::Suggestion suggestion = round.suggestion();
    const std::optional<Tab> next = nextTab();
    if (next == Tab::FollowUps && round.hasMoreFollowUps()) {
        emit followUpWanted();
    } else if (next) {
        showTab(*next);
    } else if (isMarking() || suggestion.grade != suggestion.ifOpenAreMade) {
        showOpenMarks();
    } else {
        grade(suggestion.grade);
    }
}

} // namespace vivalab::ui
