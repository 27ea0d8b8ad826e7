#include "app/ui/widgets/elements.h"

#include <QListView>
#include <QPainter>
#include <QShortcut>
#include <QStyle>
#include <QStyledItemDelegate>

namespace vivalab::ui {
namespace {

class IconView : public QWidget {
public:
    explicit IconView(QIcon shown) : m_icon(std::move(shown)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_icon.paint(&painter, rect().adjusted(0, height() - width(), 0, 0));
    }

private:
    QIcon m_icon;
};

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool stray = event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (stray) {
            event->ignore();
        }
        return stray;
    }
};

class RoomyRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 10);
    }
};

class ComboBox : public QComboBox {
public:
    /// Setting a delegate makes the list, which is most of a combo box's cost, so that waits until it is opened.
    void showPopup() override {
        if (!dynamic_cast<RoomyRows*>(itemDelegate())) {
            setItemDelegate(new RoomyRows(this));
        }
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24); // A narrow box must not cut its entries.
        QComboBox::showPopup();
    }
};

/// Takes its size from the label that it holds.
class WrappingButton : public QPushButton {
public:
    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

QPushButton* inRole(QPushButton* target, const QString& role) {
    target->setProperty("role", role);
    target->setCursor(Qt::PointingHandCursor);
    // A click leaves the focus where the candidate is typing.
    target->setFocusPolicy(Qt::TabFocus);
    target->setAutoDefault(true);
    return target;
}

} // namespace

QLabel* label(const QString& text, const QString& role) {
    auto* result = new QLabel;
    result->setTextFormat(Qt::PlainText);
    result->setText(text);
    result->setProperty("role", role);
    if (role == "chip") {
        result->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }
    return result;
}

QLabel* paragraph(const QString& text, const QString& role) {
    QLabel* result = label(text, role);
    result->setWordWrap(true);
    result->setMinimumWidth(40);
    return result;
}

QLabel* eyebrow(const QString& text) {
    QLabel* result = label(text, "eyebrow");
    QFont font;
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
    result->setFont(font);
    return result;
}

QPushButton* button(const QString& text, const QString& role, const QString& iconName) {
    QPushButton* result = inRole(new QPushButton(QString(text).replace('&', "&&")), role);
    if (!iconName.isEmpty()) {
        using render::Theme;
        result->setIcon(icon(iconName, role == "primary" ? &Theme::onAccent
                                       : role == "link"  ? &Theme::accent
                                                         : &Theme::muted));
        followScale(result, 17,
                    [result, gap = text.isEmpty() ? 0 : 3](int size) { result->setIconSize({size + gap, size}); });
    }
    return result;
}

QPushButton* wrappingButton(const QString& text, const QString& role) {
    QPushButton* result = inRole(new WrappingButton, role);
    result->setAccessibleName(text);
    result->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    QLabel* words = paragraph(text, role == "link" ? "link" : "option");
    words->setAttribute(Qt::WA_TransparentForMouseEvents);
    fill(result, column({words}),
         role == "link"     ? QMargins(8, 5, 8, 5)
         : role == "option" ? QMargins(12, 7, 12, 7)
                            : QMargins(14, 11, 14, 11));
    return result;
}

QPushButton* iconButton(const QString& iconName, const QString& description) {
    QPushButton* result = button({}, "quiet", iconName);
    result->setAccessibleName(description);
    result->setToolTip(description);
    return result;
}

QWidget* iconView(const QString& iconName, ThemeColour colour, int size) {
    auto* view = new IconView(icon(iconName, colour));
    // Level with the first line of the text beside it.
    followScale(view, size, [view](int side) { view->setFixedSize(side, side + 2); });
    return view;
}

QComboBox* comboBox(const QString& description) {
    auto* box = new ComboBox;
    box->setAccessibleName(description);
    box->setMaxVisibleItems(20);
    box->setMinimumWidth(90);
    ignoreStrayWheel(box);
    return box;
}

QLineEdit* searchField(const QString& description) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(description);
    field->setAccessibleName(description);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    return field;
}

void restyle(QWidget* widget, const char* property, const QString& value) {
    if (widget->property(property).toString() != value) {
        widget->setProperty(property, value);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QPushButton* onClick(QPushButton* target, QObject* owner, const std::function<void()>& action) {
    QObject::connect(target, &QPushButton::clicked, owner, action);
    return target;
}

QPushButton* withKeys(QPushButton* target, const QList<QKeySequence>& keys) {
    auto* shortcut = new QShortcut(target);
    shortcut->setKeys(keys);
    shortcut->setAutoRepeat(false);
    QObject::connect(shortcut, &QShortcut::activated, target, &QPushButton::click);
    const QString shown = keyName(keys.front());
    target->setToolTip(target->toolTip().isEmpty() ? shown : QString("%1 (%2)").arg(target->toolTip(), shown));
    return target;
}

QList<QKeySequence> confirmKeys() {
    return {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter};
}

void ignoreStrayWheel(QWidget* control) {
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(new WheelGuard(control));
}

} // namespace vivalab::ui
