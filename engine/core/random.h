#pragma once

#include "engine/kernels/kernels.h"

#include <cstdint>
#include <span>
#include <vector>

namespace vivalab::engine {

/// One run's random numbers. They depend on (seed, run) and the order of the calls, and on nothing else.
class Random {
public:
    Random(std::uint64_t seed, std::uint64_t run);

    /// An independent stream. Optional draws taken from one leave the rest of a run the same with and without them.
    Random fork();

    std::uint64_t bits();

    /// In [0, 1).
    double uniform();

    /// In [low, high).
    double uniform(double low, double high);

    /// From low to high inclusive, all equally likely.
    int integer(int low, int high);

    /// `count` independent draws from 0 to choices - 1.
    std::vector<int> indices(std::size_t count, int choices);

    /// One N(0, 1) value. fillNormal is much faster for many.
    double normal();

    /// 0 to count - 1 in random order.
    std::vector<int> permutation(int count);

    /// An index, with a chance in proportion to its weight. The weights are not negative, and there is at least one.
    int weighted(std::span<const double> weights);

    /// Independent N(0, deviation^2) values, with tails out to 6.6 deviations. Stoppable.
    void fillNormal(std::span<float> values, float deviation = 1);

private:
    std::uint64_t m_counter;
    kernels::NormalState m_normal;
};

} // namespace vivalab::engine
