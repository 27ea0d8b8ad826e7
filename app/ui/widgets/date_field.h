#pragma once

#include <QDate>
#include <QLineEdit>

namespace vivalab::ui {

/// A date that is typed whole, or picked from a calendar. QDateEdit checks each part as it is typed, and so turns
/// "31 May" over "8 Apr" into 30 April.
class DateField : public QLineEdit {
    Q_OBJECT
public:
    /// A date typed without its year is the next such day from `today`.
    DateField(QDate date, QDate today);

    QDate date() const { return m_date; }

    /// Takes what has been typed. If that is no date, the one before comes back.
    void interpretText();

signals:
    void dateChanged();
    void misread();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setDate(QDate date);
    void openCalendar();

    QDate m_date;
    QDate m_today;
};

} // namespace vivalab::ui
