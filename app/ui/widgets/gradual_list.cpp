#include "app/ui/widgets/gradual_list.h"

#include "app/ui/style/dressing.h"
#include "app/ui/widgets/elements.h"

namespace vivalab::ui {

GradualList::GradualList(int spacing) : m_column(column({}, spacing)) {
    fill(this, m_column);
    connect(&m_timer, &QTimer::timeout, this, &GradualList::makeNext);
}

void GradualList::add(const Maker& make) {
    if (m_column->count() == 0 && m_waiting.isEmpty()) {
        place(make());
    } else {
        addLater(make);
    }
}

void GradualList::addLater(const Maker& make) {
    m_waiting << make;
    m_timer.start(0);
}

void GradualList::addHeading(const QString& title) {
    add([title, gap = m_column->count() == 0 ? 0 : 14] {
        return frame({}, column({label(title, "heading")}), {0, gap, 0, 0});
    });
}

void GradualList::showEvent(QShowEvent* /*event*/) {
    if (!m_waiting.isEmpty()) {
        m_timer.start(0);
    }
}

void GradualList::place(QWidget* item) {
    m_column->addWidget(m_dressesItems ? dressed(item) : item);
}

void GradualList::makeNext() {
    // Its page may have been cleared, and what the list was to show be gone. If not, it goes on when it is shown.
    if (!isVisible()) {
        m_timer.stop();
        return;
    }
    place(m_waiting.takeFirst()());
    if (m_waiting.isEmpty()) {
        m_timer.stop();
    }
}

QWidget* soon(const GradualList::Maker& make) {
    auto* holder = new GradualList;
    holder->addLater(make);
    return holder;
}

} // namespace vivalab::ui
