#include "app/ui/widgets/entry_rows.h"

#include "app/ui/style/appearance.h"

#include <QStyledItemDelegate>
#include <QTextLayout>

namespace vivalab::ui {
namespace {

constexpr int headingHeight = 34;

int firstLineLength(const QString& text, const QFont& font, int width) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(width);
    layout.endLayout();
    return line.textLength();
}

/// Draws up to two lines from the top of `box`, and moves that top below them.
void drawLines(QPainter& painter, QRect& box, const QString& text, bool wrapped) {
    const int split = wrapped ? firstLineLength(text, painter.font(), box.width()) : static_cast<int>(text.size());
    for (const QString& line : {text.left(split).trimmed(), text.mid(split)}) {
        if (!line.isEmpty()) {
            painter.drawText(box.left(), box.top() + 14,
                             painter.fontMetrics().elidedText(line, Qt::ElideRight, box.width()));
            box.setTop(box.top() + 20);
        }
    }
}

class EntryRow : public QStyledItemDelegate {
public:
    EntryRow(Title title, QObject* parent) : QStyledItemDelegate(parent), m_wraps(title == Title::TwoLines) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return {100, Appearance::shared().scaled(rowHeight() +
                                                 (index.data(groupRole).toString().isEmpty() ? 0 : headingHeight))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const double scale = Appearance::shared().scale() / 100.0;
        painter->translate(option.rect.topLeft());
        painter->scale(scale, scale);
        const QRect whole({}, option.rect.size() / scale);
        QRect heading = whole.adjusted(12, 12, -10, 0);
        painter->setPen(theme().accent);
        painter->setFont(render::textFont(13, QFont::DemiBold));
        drawLines(*painter, heading, index.data(groupRole).toString(), false);

        const QRect entry = whole.adjusted(0, whole.height() - rowHeight(), 0, 0);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme().accent) : QPen(Qt::NoPen));
            painter->setBrush(option.state.testFlag(QStyle::State_Selected) ? theme().accentSoft : theme().sunken);
            painter->drawRoundedRect(QRectF(entry).adjusted(0.5, 1.5, -0.5, -1.5), 9, 9);
        }
        QRect box = entry.adjusted(12, 10, -10, -10);
        painter->setPen(theme().text);
        painter->setFont(render::textFont(14, QFont::Medium));
        drawLines(*painter, box, index.data().toString(), m_wraps);
        painter->setPen(theme().muted);
        painter->setFont(render::textFont(12));
        drawLines(*painter, box, index.data(detailRole).toString(), false);
        painter->restore();
    }

private:
    int rowHeight() const { return m_wraps ? 80 : 60; }

    bool m_wraps;
};

class ArrowForwarder : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        return (key == Qt::Key_Down || key == Qt::Key_Up) && QCoreApplication::sendEvent(parent(), event);
    }
};

} // namespace

void drawAsEntries(QListView& list, Title title) {
    list.setProperty("role", "cards");
    list.setItemDelegate(new EntryRow(title, &list));
    list.setMouseTracking(true);
    QObject::connect(&Appearance::shared(), &Appearance::zoomChanged, &list, &QListView::doItemsLayout);
    list.setVerticalScrollMode(QListView::ScrollPerPixel);
}

void steerFrom(QWidget* field, QListView* list) {
    field->installEventFilter(new ArrowForwarder(list));
}

} // namespace vivalab::ui
