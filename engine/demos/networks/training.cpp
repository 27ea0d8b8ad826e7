#include "engine/demos/networks/training.h"

#include "engine/demos/declare.h"

namespace vivalab::engine::demos::networks {

bool isCheckpoint(int step, int steps) {
    const int spacing = (steps - 1) / (mostCheckpoints - 1) + 1;
    return step % spacing == 0 || step == steps;
}

ParamSpec trainingSteps(int initial) {
    return integer({"steps", "Training steps", "Updates with Adam."}, initial, {1, 20'000}, Range{1, 3.0 * initial});
}

} // namespace vivalab::engine::demos::networks
