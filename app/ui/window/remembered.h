#pragma once

#include "app/ui/place.h"

#include <QDate>
#include <QSettings>
#include <QWidget>

namespace vivalab::ui {

/// Applies the saved theme and text size, and saves them as they change, for as long as `owner` lives.
void keepAppearance(QSettings& preferences, QObject* owner);

/// Gives the window its saved geometry or else the usual size, in either case whole on its screen, frame included.
void restoreWindow(const QSettings& preferences, QWidget& window);

void savePlace(QSettings& preferences, const Place& place, QDate today);

/// Where the window was closed. A new day of study begins on Today, and so does practice that was not under way.
Place savedPlace(const QSettings& preferences, QDate today);

} // namespace vivalab::ui
