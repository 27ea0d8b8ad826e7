#pragma once

#include "app/evidence/live_experiment.h"
#include "app/ui/shell.h"

namespace vivalab::ui {

/// Shows a complete run as a claim's YAML, to copy or to put in a card.
void offerClaim(Shell& shell, QWidget* parent, const evidence::Snapshot& run);

} // namespace vivalab::ui
