#pragma once

#include <QWidget>

namespace vivalab::ui {

/// Moves the focus in the order of the layouts. Qt follows the order in which widgets were made, and pages are made
/// piecemeal; it also stops at any container that hands its focus on, and so goes in circles.
bool focusNextInLayout(QWidget* window, bool forward);

/// Does what Tab would, whatever the widget makes of that key.
void moveFocusOn(QWidget* from);

/// For a field in which Tab is typed. Someone who has only tabbed into it can tab on, so that it traps nobody.
void letTabPassThrough(QWidget* field);

} // namespace vivalab::ui
