#pragma once

#include "app/ui/style/appearance.h"

#include <QWidget>

#include <functional>

namespace vivalab::ui {

/// Calls `apply` with the size of text as zoomed, now and after each change, for as long as `owner` lives.
void followZoom(QObject* owner, int pixels, const std::function<void(int)>& apply);

/// The same for the size of a control.
void followScale(QObject* owner, int pixels, const std::function<void(int)>& apply);

void zoomFont(QWidget* widget, int pixels);

/// These keep a size in step with the controls.
void fixWidth(QWidget* widget, int pixels);
void fixHeight(QWidget* widget, int pixels);

} // namespace vivalab::ui
