#pragma once

#include "app/exchange/import/plan.h"

namespace vivalab::importing {

/// Writes the plan's new cards and their images into `folder`, as new files only, and a deck.yaml with `title` if one
/// is given and the folder has none. Throws Cancelled or std::runtime_error, and then leaves no card behind.
void writeCards(const Plan& plan, const QString& folder, const QString& title = {},
                const Progress& progress = Progress());

/// The parts that an imported card can have, as a YAML document.
QString cardYaml(const deck::Card& card);

} // namespace vivalab::importing
