#pragma once

#include <QBoxLayout>
#include <QTimer>
#include <QWidget>

#include <functional>

namespace vivalab::ui {

/// A column that makes its widgets one at a time, between events, so that a long page never holds up the window.
class GradualList : public QWidget {
public:
    using Maker = std::function<QWidget*()>;

    explicit GradualList(int spacing = 12);

    /// The first widget is made at once.
    void add(const Maker& make);
    void addLater(const Maker& make);
    void addHeading(const QString& title);

    /// For a list that no ancestor dresses.
    void dressEachItem() { m_dressesItems = true; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeNext();
    void place(QWidget* item);

    QBoxLayout* m_column;
    QList<Maker> m_waiting;
    QTimer m_timer;
    bool m_dressesItems = false;
};

/// Stands in for one widget, which is made between events.
QWidget* soon(const GradualList::Maker& make);

} // namespace vivalab::ui
