#pragma once

#include "engine/core/parameters.h"

// How long this deck's small networks train, and when they are measured.
namespace vivalab::engine::demos::networks {

/// Spaces out the costly measurements of a run: true of step 0, the last, and at most mostCheckpoints in all.
bool isCheckpoint(int step, int steps);
inline constexpr int mostCheckpoints = 21;

ParamSpec trainingSteps(int initial);

} // namespace vivalab::engine::demos::networks
