#pragma once

#include "app/exchange/import/plan.h"
#include "app/exchange/import/source.h"

namespace vivalab::importing {

/// A card without an id gets one from its question alone, so that it survives a new answer or a new place in the file.
/// Exact repeats are dropped with a warning. Cards may still share an id, until matchKeptCards().
void giveIds(Source& source);

/// Pairs the source's cards with those under `paths`, and gives each the id that it has or will have there.
/// Throws std::length_error if they could not all be loaded together.
QList<Status> matchKeptCards(Source& source, const QStringList& paths, const Progress& progress);

} // namespace vivalab::importing
