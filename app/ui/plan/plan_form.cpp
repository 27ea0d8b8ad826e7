#include "app/ui/plan/plan_form.h"

#include "app/ui/plan/deck_picker.h"
#include "app/ui/plan/interview_dates.h"
#include "app/ui/widgets/choice_bar.h"
#include "app/ui/widgets/elements.h"

#include <QGridLayout>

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
    fixWidth(box, 112);
    ignoreStrayWheel(box);
    return box;
}

PlanForm::PlanForm(const study::Workspace& workspace)
    : m_workspace(workspace),
      m_level(new ChoiceBar("level", {"Any", "Junior", "Mid", "Senior", "Staff"})),
      m_dates(new InterviewDates(workspace)),
      m_minutes(named("minutes", numberBox("Minutes a day", 1, study::Settings::mostMinutes, " min"))),
      m_decks(new DeckPicker(workspace.library(), workspace.settings().role, workspace.settings().decks)) {
    const study::Settings& current = workspace.settings();
    m_level->setCurrent(static_cast<int>(deck::levelIds().indexOf(current.level)) + 1);
    m_minutes->setValue(current.minutesPerDay);
    m_minutes->setSingleStep(5);
    fill(this, column({column({label("Role", "strong"), roleChoices()}, 8),
                       formRow("Level", "It sets how deep the questions go.", m_level), m_dates,
                       formRow("Time a day", "The day's queue is made to fit.", m_minutes), m_decks},
                      16));
    connect(&m_roles, &QButtonGroup::idClicked, this, [this] {
        m_decks->setRole(role());
        emit edited();
    });
    connect(m_level, &ChoiceBar::chosen, this, &PlanForm::edited);
    connect(m_dates, &InterviewDates::edited, this, &PlanForm::edited);
    connect(m_minutes, &QSpinBox::valueChanged, this, &PlanForm::edited);
    connect(m_decks, &DeckPicker::edited, this, &PlanForm::edited);
}

QLayout* PlanForm::roleChoices() {
    constexpr int columns = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    const QStringList ids = deck::roleIds() + QStringList{QString()};
    for (int index = 0; index < ids.size(); ++index) {
        QPushButton* choice = named("role." + ids[index], button(deck::roleTitle(ids[index]), "pill"));
        choice->setCheckable(true);
        choice->setChecked(ids[index] == m_workspace.settings().role);
        m_roles.addButton(choice, index);
        grid->addWidget(choice, index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
    return grid;
}

QString PlanForm::role() const {
    return deck::roleIds().value(m_roles.checkedId());
}

study::Settings PlanForm::settings() const {
    m_minutes->interpretText();
    const QList<QDate> dates = m_dates->dates();
    study::Settings chosen = m_workspace.settings();
    chosen.role = role();
    chosen.level = deck::levelIds().value(m_level->current() - 1);
    chosen.interviews = dates;
    chosen.minutesPerDay = m_minutes->value();
    chosen.decks = m_decks->picked();
    return chosen;
}

} // namespace vivalab::ui
