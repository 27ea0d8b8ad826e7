#include "app/ui/today/today_page.h"

#include "app/study/practice/practice_session.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/plan/plan_form.h"
#include "app/ui/plan/readiness_parts.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/figures.h"

namespace vivalab::ui {
namespace {

using study::Phase;

QString headline(const study::Plan& plan) {
    if (plan.phase == Phase::Open) {
        return "Today";
    }
    const int days = plan.daysLeft.value_or(0);
    return days == 0   ? "Your interview is today"
           : days == 1 ? "Your interview is tomorrow"
                       : QString("%1 days to your interview").arg(days);
}

QString subline(const study::Plan& plan, const study::Workspace& workspace) {
    const study::Settings& settings = workspace.settings();
    if (plan.phase == Phase::LastEvening) {
        return "One more look at the cards that are not ready and those most faded, and then rest.";
    }
    if (plan.phase == Phase::Preparing) {
        const qsizetype later =
            std::ranges::count_if(settings.interviews, [&](QDate day) { return day > plan.interview; });
        return QString("Planned for %1, at %2 minutes a day.")
                   .arg(dayName(plan.interview))
                   .arg(settings.minutesPerDay) +
               (later > 0 ? " Then " + counted(later, "more interview") + '.' : QString());
    }
    return QString("%1 Cards come back when your recall falls to %2.")
        .arg(!settings.interviews.isEmpty() ? "Your interview date has passed." : "No interview date is set.",
             percent(settings.retention));
}

/// "Senior · LLM engineer"
QWidget* aimOf(const study::Settings& settings) {
    QStringList parts{capitalized(settings.level),
                      settings.role.isEmpty() ? QString() : deck::roleTitle(settings.role)};
    parts.removeAll(QString());
    return parts.isEmpty() ? nullptr : named("aim", label(parts.join(" · "), "chip"));
}

QString composition(const study::Plan& plan) {
    if (plan.phase == Phase::LastEvening && plan.newCards == 0) {
        return "Weakest first";
    }
    QStringList parts;
    if (plan.reviews > 0) {
        parts << counted(plan.reviews, "review");
    }
    if (plan.newCards > 0) {
        parts << QString("%1 new, most asked first").arg(plan.newCards);
    }
    return parts.join(" and ") +
           (plan.exercises == 0 ? QString() : (parts.isEmpty() ? "" : "; ") + counted(plan.exercises, "exercise"));
}

QString doneToday(const study::Plan& plan) {
    return QString("%1 graded today, in %2").arg(plan.doneToday).arg(inMinutes(plan.timeToday));
}

} // namespace

void TodayPage::build() {
    const study::Workspace& workspace = m_shell.workspace;
    if (!workspace.hasSettings()) {
        welcome();
        return;
    }
    const study::Plan plan = workspace.plan();
    QPushButton* change = onClick(named("changePlan", button("Change the plan", "link")), this,
                                  [this] { emit m_shell.pageRequested(Page::Settings); });
    content()->addLayout(column({row({named("headline", label(headline(plan), "title")),
                                      stretch,
                                      {aimOf(workspace.settings()), 0, Qt::AlignVCenter},
                                      change}),
                                 paragraph(subline(plan, workspace), "muted")},
                                2));
    content()->addLayout(readinessFigures(plan.readiness,
                                          plan.daysLeft ? "On the day, if you stop now" : "Predicted for today",
                                          plan.rejected, workspace.settings()));
    content()->addWidget(queueCard(plan));
    addShortfalls(plan);
    if (plan.phase == Phase::LastEvening) {
        QPushButton* open = onClick(named("toCheatSheet", button("Open Progress")), this,
                                    [this] { emit m_shell.pageRequested(Page::Progress); });
        content()->addWidget(cardFrame(row(
            {{column({label("For the way there", "strong"),
                      paragraph("Progress has your usual mistakes, and a cheat sheet of your weakest cards to print.",
                                "small")},
                     2),
              1},
             open},
            16)));
    }
}

void TodayPage::welcome() {
    auto* form = new PlanForm(m_shell.workspace);
    const auto begin = [this](const study::Settings& settings) {
        m_shell.workspace.saveSettings(settings);
        emit m_shell.practiceRequested(study::dailySession());
    };
    QPushButton* start = onClick(withKeys(named("start", button("Start practising", "primary")), confirmKeys()), this,
                                 [begin, form] { begin(form->settings()); });
    QPushButton* skip = onClick(named("skipSetup", button("Skip all this", "quiet")), this, [begin] { begin({}); });
    content()->addLayout(
        column({label("Welcome to Vivalab", "title"),
                paragraph("Answer interview questions against the clock, then run the experiments behind the "
                          "answers. Everything below is optional, and can be changed in Settings.",
                          "muted")},
               6));
    content()->addWidget(cardFrame(column({form})));
    content()->addLayout(row({stretch, skip, start}));
}

QWidget* TodayPage::queueCard(const study::Plan& plan) {
    if (plan.queue.isEmpty()) {
        QPushButton* more = onClick(named("practiseMore", button("Practise more")), this,
                                    [this] { emit m_shell.pageRequested(Page::Practice); });
        return cardFrame(row(
            {{column({named("queue", label(plan.doneToday > 0 ? "Done for today" : "Nothing is due today", "heading")),
                      paragraph((plan.doneToday > 0 ? doneToday(plan) + ". " : QString()) +
                                    "Tomorrow's queue is planned from wherever you stand then.",
                                "muted")},
                     3),
              1},
             more},
            16));
    }
    QPushButton* start =
        withKeys(named("start", button(plan.doneToday > 0 ? "Continue" : "Start", "primary", "play")), confirmKeys());
    onClick(start, this, [this] { emit m_shell.practiceRequested(study::dailySession()); });
    QLabel* size = named("queue", label(counted(plan.queue.size(), plan.exercises > 0 ? "question" : "card") +
                                            ", about " + inMinutes(plan.time),
                                        "heading"));
    QBoxLayout* card = column({row({{column({size, named("composition", label(composition(plan), "muted"))}, 3), 1},
                                    plan.doneToday > 0 ? label(doneToday(plan), "small") : nullptr,
                                    start},
                                   16)},
                              12);
    card->addSpacing(2);
    constexpr int previewed = 4;
    for (const QString& id : plan.queue.mid(0, previewed)) {
        const QString question = promptOf(m_shell.workspace.library(), *m_shell.workspace.library().findCard(id));
        const QString state = capitalized(study::stateName(m_shell.workspace.history().stateOf(id)));
        const bool allNew = plan.newCards == plan.queue.size(); // The line above says so.
        card->addLayout(row({{paragraph(question, "detail"), 1}, allNew ? nullptr : label(state, "chip")}, 16));
    }
    return cardFrame(card);
}

QWidget* TodayPage::coreCard(const study::Plan& plan) {
    QString text = QString("These fit your date, most asked first. At this pace you will not reach about %1.")
                       .arg(counted(plan.unreached, "other"));
    QPushButton* raise = nullptr;
    if (plan.minutesToReachAll) {
        text += QString(" Seeing every card once would take %1 minutes a day.").arg(*plan.minutesToReachAll);
        raise = onClick(named("raiseMinutes", button(QString("Plan for %1 min").arg(*plan.minutesToReachAll), "link")),
                        this, [this, minutes = *plan.minutesToReachAll] {
                            study::Settings settings = m_shell.workspace.settings();
                            settings.minutesPerDay = minutes;
                            m_shell.workspace.saveSettings(settings);
                        });
    }
    QPushButton* list = onClick(named("showCore", button("See them", "link")), this,
                                [this] { emit m_shell.filterRequested(study::CardFilter::Kind::Core); });
    study::Readiness core = plan.readiness;
    core.cards = static_cast<int>(plan.core.size());
    core.unseen = core.cards - core.ready - core.learning;
    return cardFrame(column(
        {row({named("core", label("Your core set: " + counted(core.cards, "card"), "strong")), stretch, raise, list},
             0),
         readinessMeter("Core set", core), named("shortfall", paragraph(text, "small"))},
        6));
}

void TodayPage::addShortfalls(const study::Plan& plan) {
    if (plan.unreached > 0) {
        content()->addWidget(coreCard(plan));
    }
    if (!plan.takenOnTrust.isEmpty()) {
        addNote({},
                QString("Marked as known: %1. A card adds to your recall only once you pass it.")
                    .arg(counted(plan.takenOnTrust.size(), "card")),
                onClick(named("prove", button("Prove it")), this, [this, queue = plan.takenOnTrust] {
                    emit m_shell.practiceRequested(study::Session::of(study::Mode::Chosen, queue));
                }));
    }
    if (plan.overdue > 0) {
        addNote("warning",
                QString("Today's minutes leave out %1. The weakest come first.").arg(counted(plan.overdue, "due card")),
                nullptr);
    }
    if (!plan.extras.isEmpty()) {
        addNote("accent",
                QString("With time to spare, take a second look at the %1 you missed today.")
                    .arg(counted(plan.extras.size(), "card")),
                onClick(named("extras", button("Go through")), this, [this, queue = plan.extras] {
                    emit m_shell.practiceRequested(study::Session::of(study::Mode::Chosen, queue));
                }));
    }
}

void TodayPage::addNote(const QString& tone, const QString& text, QPushButton* action) {
    content()->addWidget(noteFrame(tone, row({{named("shortfall", paragraph(text)), 1}, action}, 16)));
}

} // namespace vivalab::ui
