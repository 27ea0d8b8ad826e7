#include "app/ui/widgets/tab_order.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QScrollArea>
#include <QSplitter>

namespace vivalab::ui {
namespace {

void collect(QWidget* widget, QList<QWidget*>& found);

void collect(QLayout* layout, QList<QWidget*>& found) {
    for (int index = 0; layout && index < layout->count(); ++index) {
        collect(layout->itemAt(index)->widget(), found);
        collect(layout->itemAt(index)->layout(), found);
    }
}

void collect(QWidget* widget, QList<QWidget*>& found) {
    if (!widget || widget->isHidden()) {
        return;
    }
    found << widget;
    if (const auto* area = qobject_cast<QScrollArea*>(widget)) {
        collect(area->widget(), found);
    } else if (const auto* splitter = qobject_cast<QSplitter*>(widget)) {
        for (int index = 0; index < splitter->count(); ++index) {
            collect(splitter->widget(index), found);
        }
    } else {
        collect(widget->layout(), found);
    }
}

class TabPass : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override {
        if (event->type() == QEvent::FocusIn) {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            m_passing = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        } else if (event->type() == QEvent::KeyPress) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            if (m_passing && (key == Qt::Key_Tab || key == Qt::Key_Backtab)) {
                return QCoreApplication::sendEvent(static_cast<QWidget*>(field)->window(), event);
            }
            m_passing = m_passing && key == Qt::Key_Shift;
        }
        return false;
    }

private:
    bool m_passing = false;
};

} // namespace

bool focusNextInLayout(QWidget* window, bool forward) {
    QList<QWidget*> widgets;
    collect(window, widgets);
    QWidget* from = window->focusWidget();
    while (from && !widgets.contains(from)) {
        from = from->parentWidget();
    }
    const qsizetype count = widgets.size();
    const qsizetype start = std::max<qsizetype>(0, widgets.indexOf(from));
    for (qsizetype step = 1; step <= count; ++step) {
        QWidget* next = widgets[(start + (forward ? step : count - step)) % count];
        if ((next->focusPolicy() & Qt::TabFocus) != 0 && next->isEnabled() && !widgets.contains(next->focusProxy())) {
            next->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            for (QWidget* outer = next->parentWidget(); outer; outer = outer->parentWidget()) {
                if (auto* area = qobject_cast<QScrollArea*>(outer)) {
                    area->ensureWidgetVisible(next);
                }
            }
            return true;
        }
    }
    return false;
}

void moveFocusOn(QWidget* from) {
    QKeyEvent tab(QEvent::KeyPress, Qt::Key_Tab, {});
    QCoreApplication::sendEvent(from->window(), &tab);
}

void letTabPassThrough(QWidget* field) {
    field->installEventFilter(new TabPass(field));
}

} // namespace vivalab::ui
