#include "engine/pretrained/tensor.h"

#include "engine/core/dispatch.h"
#include "engine/core/random.h"

#include <cstring>

namespace vivalab::engine::pretrained {
namespace {

static_assert(std::endian::native == std::endian::little);

std::size_t bytesEach(Storage storage) {
    return storage == Storage::Float32 ? 4 : 2;
}

void draw(const Tensor& tensor, float* out, std::size_t outStride) {
    Random random(tensor.seed, 0);
    for (std::size_t row = 0; row < tensor.rows; ++row) {
        const std::span values(out + row * outStride, tensor.columns);
        if (tensor.deviation > 0) {
            random.fillNormal(values, tensor.deviation);
        } else {
            std::ranges::fill(values, tensor.mean);
        }
    }
}

} // namespace

Tensor Tensor::part(std::size_t firstRow, std::size_t rowCount, std::size_t firstColumn,
                    std::size_t columnCount) const {
    Tensor result = *this;
    result.rows = rowCount;
    result.columns = columnCount;
    const std::size_t offset = firstRow * stride + firstColumn;
    if (storage == Storage::Drawn) {
        result.seed = Random(seed, offset).bits();
    } else {
        result.data += offset * bytesEach(storage);
    }
    return result;
}

void Tensor::read(float* out, std::size_t outStride) const {
    if (storage == Storage::Drawn) {
        draw(*this, out, outStride);
        return;
    }
    // A part's rows are too short and too far apart for the processor to fetch ahead by itself.
    constexpr std::size_t rowsAhead = 4;
    constexpr std::size_t cacheLine = 64;
    const std::size_t rowBytes = columns * bytesEach(storage);
    const std::size_t strideBytes = stride * bytesEach(storage);
    for (std::size_t row = 0; row < rows; ++row) {
        const std::byte* source = data + row * strideBytes;
        for (std::size_t byte = 0; row + rowsAhead < rows && byte < rowBytes; byte += cacheLine) {
            __builtin_prefetch(source + rowsAhead * strideBytes + byte);
        }
        float* target = out + row * outStride;
        if (storage == Storage::Float32) {
            std::memcpy(target, source, rowBytes);
        } else if (storage == Storage::Float16) {
            kernels::active().widenHalf(source, target, columns);
        } else {
            kernels::active().widenBfloat(source, target, columns);
        }
    }
}

} // namespace vivalab::engine::pretrained
