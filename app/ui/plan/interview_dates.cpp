#include "app/ui/plan/interview_dates.h"

#include "app/ui/plan/plan_form.h"
#include "app/ui/widgets/date_field.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/layout.h"

#include <set>

namespace vivalab::ui {

InterviewDates::InterviewDates(const study::Workspace& workspace)
    : m_today(workspace.today()),
      m_set(named("hasInterview", new QCheckBox("Set"))),
      m_problem(named("dateProblem", label({}, "error"))),
      m_later(column({}, 6)) {
    QList<QDate> ahead = workspace.settings().interviews;
    ahead.removeIf([this](QDate day) { return day < m_today; });
    m_set->setAccessibleName("I have an interview date");
    m_set->setChecked(!ahead.isEmpty());
    DateField* first = addField("interviewDate", ahead.value(0, m_today.addDays(study::Settings::usualNotice)));
    QPushButton* add = onClick(named("addInterview", iconButton("plus", "Add another interview")), this, [this] {
        addLater(m_fields.last()->date().addDays(7));
        m_fields.last()->setFocus();
        m_set->setChecked(true);
        emit edited();
    });
    m_more = frame({}, m_later);
    fill(this, column({formRow("Interview date", "Each day is planned for your recall at the next one.",
                               frame({}, row({m_set, first, add}, 8))),
                       m_more, m_problem},
                      6));
    for (const QDate day : ahead.mid(1)) {
        addLater(day);
    }
    noteChange();
    connect(m_set, &QCheckBox::toggled, this, [this] {
        noteChange();
        emit edited();
    });
}

DateField* InterviewDates::addField(const QString& name, QDate date) {
    auto* field = named(name, new DateField(date, m_today));
    field->setAccessibleName("Interview date");
    fixWidth(field, 144);
    connect(field, &DateField::dateChanged, this, [this] {
        m_set->setChecked(true);
        noteChange();
        emit edited();
    });
    connect(field, &DateField::misread, this, [this] {
        m_problem->setText("That was not a date. Write it like 28 Mar or 2027-03-28.");
        m_problem->show();
    });
    m_fields << field;
    return field;
}

void InterviewDates::addLater(QDate date) {
    DateField* field = addField("laterDate", date);
    QPushButton* remove = named("removeInterview", iconButton("close", "Remove this interview"));
    QWidget* line = frame({}, row({stretch, label("And", "small"), field, remove}));
    onClick(remove, this, [this, field, line] {
        m_fields.removeOne(field);
        line->deleteLater();
        noteChange();
        emit edited();
    });
    m_later->addWidget(line);
    noteChange();
}

void InterviewDates::noteChange() {
    const bool set = m_set->isChecked();
    restyle(m_fields.first(), "tone", set ? "" : "unset");
    m_more->setVisible(set && m_fields.size() > 1);
    m_problem->setText("That day has passed, so the plan does not aim at it.");
    m_problem->setVisible(set && std::ranges::any_of(m_fields, [this](auto* each) { return each->date() < m_today; }));
}

QList<QDate> InterviewDates::dates() const {
    std::set<QDate> days;
    for (DateField* field : m_fields) {
        // A click on a button leaves the focus, and so perhaps an unfinished entry, where it was.
        field->interpretText();
        days.insert(field->date());
    }
    return m_set->isChecked() ? QList(days.begin(), days.end()) : QList<QDate>();
}

} // namespace vivalab::ui
