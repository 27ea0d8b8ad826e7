#pragma once

#include <QWidget>

namespace vivalab::ui {

void showShortcutSheet(QWidget* window);

} // namespace vivalab::ui
