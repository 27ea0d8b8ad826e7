#pragma once

#include <QWidget>

namespace vivalab::ui {

/// Makes Tab follow the layouts. Qt follows the order in which widgets were made, and pages are made piecemeal.
void orderTabsByLayout(QWidget* window);

/// Does what Tab would, whatever the widget makes of that key.
void moveFocusOn(QWidget* from);

/// For a field in which Tab is typed. Someone who has only tabbed into it can tab on, so that it traps nobody.
void letTabPassThrough(QWidget* field);

} // namespace vivalab::ui
