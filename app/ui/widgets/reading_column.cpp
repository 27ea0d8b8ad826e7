#include "app/ui/widgets/reading_column.h"

#include "app/ui/style/zoom.h"
#include "app/ui/widgets/layout.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QTimer>

namespace vivalab::ui {

QLayout* centred(QLayout* content, int width) {
    QFrame* body = frame({}, content);
    followZoom(body, width, [body](int zoomed) { body->setMaximumWidth(std::max(zoomed, readingWidth)); });
    // The body takes all the room until it reaches its width.
    constexpr int lionsShare = 10'000;
    return row({stretch, {body, lionsShare}, stretch}, 0);
}

ReadingColumn::ReadingColumn(int width, int topMargin) : m_content(column({}, 14)), m_width(width) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    QFrame* page = frame({}, column({m_content, stretch}, 0), {0, topMargin, 0, pageMargin});
    setWidget(page);
    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this, [this] { m_place = 0; });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_place > 0) {
            bar->setValue(m_place);
        }
    });
    followZoom(this, 100, [this](int percent) {
        m_zoom = std::max(percent, 100);
        centre();
    });
}

// Margins centre the column. With a maximum width, the layout would ask for heights at a width the text never gets.
void ReadingColumn::centre() {
    QMargins margins = widget()->layout()->contentsMargins();
    // Measured from the whole area, so that the text keeps still when the scroll bar comes and goes.
    margins.setLeft(std::max(pageMargin, (width() - m_width * m_zoom / 100) / 2));
    margins.setRight(margins.left() - (width() - viewport()->width()));
    widget()->layout()->setContentsMargins(margins);
}

bool ReadingColumn::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize && widget()) {
        centre();
    }
    return QScrollArea::viewportEvent(event);
}

void ReadingColumn::setContentGrows(bool grows) {
    auto* page = static_cast<QBoxLayout*>(widget()->layout());
    page->setStretch(0, grows ? 1 : 0);
    page->setStretch(1, grows ? 0 : 1);
}

void ReadingColumn::resetInPlace() {
    m_place = m_place > verticalScrollBar()->maximum() ? m_place : verticalScrollBar()->value();
    clear(m_content);
}

void ReadingColumn::reset() {
    m_place = 0;
    clear(m_content);
    verticalScrollBar()->setValue(0);
}

void scrollTo(QWidget* target, int margin) {
    constexpr std::chrono::milliseconds untilLaidOut{30};
    QTimer::singleShot(untilLaidOut, target, [target, margin] {
        // A change of size climbs one widget with each delivery.
        for (QWidget* outer = target->parentWidget(); outer; outer = outer->parentWidget()) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        for (QWidget* outer = target->parentWidget(); outer; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer)) {
                area->ensureWidgetVisible(target, 0, margin);
            }
        }
    });
}

} // namespace vivalab::ui
