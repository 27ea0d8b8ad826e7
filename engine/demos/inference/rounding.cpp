#include "engine/demos/inference/rounding.h"

#include "engine/core/dispatch.h"
#include "engine/core/interruption.h"

#include <cmath>

namespace vivalab::engine::demos::inference {

void roundToIntegers(std::span<float> values, int bits, std::size_t groupSize) {
    const auto largestInteger = static_cast<float>((1 << (bits - 1)) - 1);
    forEachChunk(values.size(), groupSize, [&](std::size_t first, std::size_t count) {
        const float step = kernels::active().peakMagnitude(values.data() + first, count) / largestInteger;
        for (float& value : values.subspan(first, count)) {
            value = step > 0 ? std::rint(value / step) * step : 0;
        }
    });
}

} // namespace vivalab::engine::demos::inference
