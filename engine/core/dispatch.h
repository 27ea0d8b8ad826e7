#pragma once

#include "engine/kernels/kernels.h"

#include <span>
#include <string_view>
#include <vector>

// Chooses among the builds of engine/kernels for the processor at hand.
namespace vivalab::engine::kernels {

/// The levels that this build has and this processor runs: "portable" first, the widest last.
std::vector<const Kernels*> supportedLevels();

/// The level of that name, or the last if the name is empty. Throws InvalidRequest, naming the levels, for any other.
const Kernels& chooseLevel(std::span<const Kernels* const> levels, std::string_view name);

/// The widest supported level, or the one that the environment variable VIVALAB_KERNELS names. Chosen once.
const Kernels& active();

/// Treats numbers below 1e-38 as zero from now on. Arithmetic on them is many times slower on most processors.
void flushDenormalsOnThisThread();

} // namespace vivalab::engine::kernels
