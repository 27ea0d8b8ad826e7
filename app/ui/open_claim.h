#pragma once

#include "app/deck/card.h"

#include <functional>

namespace vivalab::ui {

/// Where a click on a claim leads.
using OpenClaim = std::function<void(const deck::Card& card, const QString& claimId)>;

} // namespace vivalab::ui
