#pragma once

#include "app/ui/shell.h"

namespace vivalab::ui {

/// The errors and warnings in card files, each with a way into the editor.
QWidget* problemList(Shell& shell);

} // namespace vivalab::ui
