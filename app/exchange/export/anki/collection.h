#pragma once

#include "app/exchange/export/anki/package.h"

namespace vivalab::exchange::anki {

/// Makes an SQLite file in Anki's schema 11, with a new card for each note. Throws std::exception, also once stopped.
void writeCollection(const Package& package, const QString& path, const std::stop_token& stop);

} // namespace vivalab::exchange::anki
