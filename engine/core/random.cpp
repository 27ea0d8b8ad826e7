#include "engine/core/random.h"

#include "engine/core/dispatch.h"
#include "engine/core/interruption.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace vivalab::engine {
namespace {

// SplitMix64: a counter that steps by the golden ratio, through a bijective mixing function.
constexpr std::uint64_t goldenStep = 0x9e3779b97f4a7c15;

std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

} // namespace

Random::Random(std::uint64_t seed, std::uint64_t run)
    : m_counter(mix(mix(seed + goldenStep) + run * goldenStep)), m_normal{bits(), bits(), bits()} {}

Random Random::fork() {
    return {bits(), 0};
}

std::uint64_t Random::bits() {
    m_counter += goldenStep;
    return mix(m_counter);
}

double Random::uniform() {
    return static_cast<double>(bits() >> 11) * 0x1p-53;
}

double Random::uniform(double low, double high) {
    return low + (high - low) * uniform();
}

int Random::integer(int low, int high) {
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    // The remainder's bias is at most count / 2^64.
    return static_cast<int>(low + static_cast<std::int64_t>(bits() % count));
}

std::vector<int> Random::indices(std::size_t count, int choices) {
    std::vector<int> drawn(count);
    std::ranges::generate(drawn, [&] { return integer(0, choices - 1); });
    return drawn;
}

double Random::normal() {
    // Box-Muller.
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

std::vector<int> Random::permutation(int count) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (int last = count - 1; last > 0; --last) {
        std::swap(order[last], order[integer(0, last)]);
    }
    return order;
}

int Random::weighted(std::span<const double> weights) {
    double left = uniform() * std::accumulate(weights.begin(), weights.end(), 0.0);
    int chosen = 0;
    for (int index = 0; index < std::ssize(weights) && left >= 0; ++index) {
        // Rounding may leave a little over, which must not go to an index of no weight.
        chosen = weights[index] > 0 ? index : chosen;
        left -= weights[index];
    }
    return chosen;
}

void Random::fillNormal(std::span<float> values, float deviation) {
    forEachChunk(values.size(), elementsPerChunk, [&](std::size_t first, std::size_t count) {
        kernels::active().fillNormal(m_normal, deviation, values.data() + first, count);
    });
}

} // namespace vivalab::engine
