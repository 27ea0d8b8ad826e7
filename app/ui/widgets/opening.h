#pragma once

#include <QUrl>
#include <QWidget>

namespace vivalab::ui {

/// Hands a web address or a folder to the desktop. If that cannot open it, a dialog says so and offers to copy it.
void openOutside(const QUrl& url, QWidget* from);

} // namespace vivalab::ui
