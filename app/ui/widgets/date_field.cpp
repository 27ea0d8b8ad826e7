#include "app/ui/widgets/date_field.h"

#include "app/ui/style/icons.h"

#include <QCalendarWidget>
#include <QMenu>
#include <QTextCharFormat>
#include <QWidgetAction>

namespace vivalab::ui {
namespace {

QDate parse(const QString& typed) {
    // Numbers alone are taken only year first, since 3/4 is March to some and April to others.
    for (const char* format : {"d MMM yyyy", "d MMMM yyyy", "MMM d yyyy", "MMMM d yyyy", "yyyy-M-d"}) {
        if (const QDate date = QLocale::c().toDate(QString(typed).remove(',').simplified(), format); date.isValid()) {
            return date;
        }
    }
    return {};
}

} // namespace

DateField::DateField(QDate date, QDate today) : m_date(date), m_today(today) {
    setDate(date);
    setToolTip("Type a date, or press Down for a calendar");
    QAction* calendar = addAction(icon("today"), TrailingPosition);
    connect(calendar, &QAction::triggered, this, &DateField::openCalendar);
    connect(this, &QLineEdit::editingFinished, this, &DateField::interpretText);
}

void DateField::setDate(QDate date) {
    setText(QLocale::c().toString(date, "d MMM yyyy"));
    if (std::exchange(m_date, date) != date) {
        emit dateChanged();
    }
}

void DateField::interpretText() {
    QDate typed = parse(text());
    for (int year = m_today.year(); !typed.isValid() && year <= m_today.year() + 1; ++year) {
        const QDate guess = parse(text() + ' ' + QString::number(year));
        typed = guess >= m_today ? guess : QDate();
    }
    setDate(typed.isValid() ? typed : m_date);
    if (!typed.isValid()) {
        emit misread();
    }
}

void DateField::openCalendar() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* calendar = new QCalendarWidget;
    calendar->setLocale({QLocale::English, QLocale::UnitedKingdom});
    calendar->setMinimumSize(300, 250);
    calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday}) {
        calendar->setWeekdayTextFormat(day, {});
    }
    calendar->setMinimumDate(m_today);
    calendar->setSelectedDate(m_date);
    const auto pick = [this, menu](QDate date) {
        menu->close();
        setDate(date);
    };
    connect(calendar, &QCalendarWidget::clicked, this, pick);
    connect(calendar, &QCalendarWidget::activated, this, pick);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(calendar);
    menu->addAction(holder);
    menu->popup(mapToGlobal(rect().bottomLeft()));
    calendar->setFocus();
}

void DateField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down) {
        openCalendar();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace vivalab::ui
