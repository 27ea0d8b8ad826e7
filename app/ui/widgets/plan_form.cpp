#include "app/ui/widgets/plan_form.h"

#include "app/ui/widgets/elements.h"

#include <QCalendarWidget>
#include <QTextCharFormat>

namespace vivalab::ui {

QLayout* formRow(const QString& title, const QString& help, QWidget* control) {
    return row({{column({label(title, "strong"), paragraph(help, "small")}, 2), 1}, {control, 0, Qt::AlignVCenter}},
               20);
}

QSpinBox* numberBox(const QString& description, int least, int most, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setAccessibleName(description);
    box->setRange(least, most);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    box->setFixedWidth(112);
    ignoreStrayWheel(box);
    return box;
}

PlanForm::PlanForm(const study::Workspace& workspace)
    : m_workspace(workspace),
      m_hasDate(named("hasInterview", new QCheckBox("Set"))),
      m_date(named("interviewDate", new QDateEdit)),
      m_minutes(named("minutes", numberBox("Minutes a day", 1, study::Settings::mostMinutes, " min"))) {
    const study::Settings& current = workspace.settings();
    constexpr int usualNotice = 14;
    m_hasDate->setAccessibleName("I have an interview date");
    m_hasDate->setChecked(workspace.interviewAhead());
    m_date->setAccessibleName("Interview date");
    m_date->setLocale(QLocale(QLocale::English, QLocale::UnitedKingdom));
    m_date->setDisplayFormat("d MMM yyyy");
    m_date->setCalendarPopup(true);
    for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday}) {
        m_date->calendarWidget()->setWeekdayTextFormat(day, {});
    }
    m_date->calendarWidget()->setMinimumSize(300, 250);
    m_date->setKeyboardTracking(false);
    // It has no minimum: that would reject "28 Dec" at its "2", and then save today.
    m_date->setDate(workspace.interviewAhead() ? current.interview : workspace.today().addDays(usualNotice));
    m_date->setFixedWidth(144);
    ignoreStrayWheel(m_date);
    m_minutes->setValue(current.minutesPerDay);
    m_minutes->setSingleStep(5);

    QBoxLayout* decks = column({label("Decks", "strong")}, 6);
    for (const deck::Deck& each : workspace.library().decks) {
        const qsizetype size = std::ranges::count(workspace.library().cards, each.id, &deck::Card::deck);
        auto* box = named("deck." + each.id, new QCheckBox(QString(each.title).replace('&', "&&")));
        box->setMinimumWidth(40);
        box->setChecked(current.decks.isEmpty() || current.decks.contains(each.id));
        connect(box, &QCheckBox::clicked, this, [this, box] {
            // There must be something to study.
            box->setChecked(box->isChecked() || std::ranges::none_of(m_decks, &QCheckBox::isChecked));
            emit edited();
        });
        m_decks[each.id] = box;
        decks->addLayout(row({{box, 1}, label(counted(size, "card"), "small")}));
    }
    QLabel* passed = named("datePassed", label("That day has passed, so the plan has no date to aim at.", "error"));
    fill(this, column({formRow("Interview date", "With one, each day is planned for your recall on that day.",
                               frame({}, row({m_hasDate, m_date}, 10))),
                       passed, formRow("Time a day", "The day's queue is made to fit.", m_minutes), decks},
                      16));

    const auto markDate = [this, passed] {
        restyle(m_date, "tone", m_hasDate->isChecked() ? "" : "unset");
        passed->setVisible(m_hasDate->isChecked() && m_date->date() < m_workspace.today());
    };
    connect(m_date, &QDateEdit::dateChanged, this, markDate);
    markDate();
    connect(m_hasDate, &QCheckBox::toggled, this, markDate);
    connect(m_hasDate, &QCheckBox::toggled, this, &PlanForm::edited);
    connect(m_minutes, &QSpinBox::valueChanged, this, &PlanForm::edited);
    connect(m_date, &QDateEdit::dateChanged, this, [this] {
        m_hasDate->setChecked(true);
        emit edited();
    });
}

study::Settings PlanForm::settings() const {
    // A click on a button leaves the focus, and so perhaps an unfinished entry, where it was.
    m_date->interpretText();
    m_minutes->interpretText();
    study::Settings chosen = m_workspace.settings();
    chosen.interview = m_hasDate->isChecked() ? m_date->date() : QDate();
    chosen.minutesPerDay = m_minutes->value();
    chosen.decks = m_decks.keys();
    chosen.decks.removeIf([this](const QString& id) { return !m_decks[id]->isChecked(); });
    if (chosen.decks.size() == m_decks.size()) {
        chosen.decks.clear(); // Decks added later then count too.
    }
    return chosen;
}

} // namespace vivalab::ui
