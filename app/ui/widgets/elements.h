#pragma once

#include "app/common/counting.h"
#include "app/common/text.h"
#include "app/ui/style/icons.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/keys.h"
#include "app/ui/widgets/layout.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <functional>

/// Plain controls in the application's look. Roles are those of resources/theme/app.qss. All text is plain text.
namespace vivalab::ui {

QLabel* label(const QString& text, const QString& role = {});

/// A label that wraps, and that a long word cannot widen.
QLabel* paragraph(const QString& text, const QString& role = {});

/// A small heading in capitals.
QLabel* eyebrow(const QString& text);

QPushButton* button(const QString& text, const QString& role = {}, const QString& iconName = {});
/// A button as wide as its layout, whose text wraps.
QPushButton* wrappingButton(const QString& text, const QString& role);

QPushButton* iconButton(const QString& iconName, const QString& description);
QWidget* iconView(const QString& iconName, ThemeColour colour, int size = 18);
QComboBox* comboBox(const QString& description);

/// The description is also what it shows while empty.
QLineEdit* searchField(const QString& description);

/// Changes `role` or `tone` on a widget that is already shown.
void restyle(QWidget* widget, const char* property, const QString& value);

/// Calls `action` on each click for as long as `owner` lives.
QPushButton* onClick(QPushButton* target, QObject* owner, const std::function<void()>& action);

/// The keys click the button while it is shown and enabled, unless they are being typed into a field.
QPushButton* withKeys(QPushButton* target, const QList<QKeySequence>& keys);
QList<QKeySequence> confirmKeys();

/// Lets the wheel scroll the page past a control, unless that has the focus.
void ignoreStrayWheel(QWidget* control);

/// Names a widget for tests.
template <typename Widget>
Widget* named(const QString& name, Widget* widget) {
    widget->setObjectName(name);
    return widget;
}

} // namespace vivalab::ui
