#pragma once

#include "app/ui/place.h"

#include <QDate>
#include <QSettings>

namespace vivalab::ui {

/// Applies the saved theme and text size, and saves them as they change, for as long as `owner` lives.
void keepAppearance(QSettings& preferences, QObject* owner);

void savePlace(QSettings& preferences, const Place& place, QDate today);

/// Where the window was closed. A new day of study begins on Today, and so does practice that was not under way.
Place savedPlace(const QSettings& preferences, QDate today);

/// "Today", "Practice" and so on, in the order of Page.
const QStringList& pageTitles();

} // namespace vivalab::ui
