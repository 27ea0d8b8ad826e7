#include "engine/math/distributions.h"

#include "engine/core/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vivalab::engine::math {
namespace {

using std::numbers::pi;

/// Stirling's series, for x > 0. std::lgamma writes to a global, so parallel runs cannot share it.
double logGamma(double x) {
    double skipped = 1;
    while (x < 16) {
        skipped *= x;
        x += 1;
    }
    const double r = 1 / (x * x);
    const double series = (1.0 / 12 - r * (1.0 / 360 - r * (1.0 / 1260 - r / 1680))) / x;
    return (x - 0.5) * std::log(x) - x + series + std::log(std::sqrt(2 * pi) / skipped);
}

/// The CDF of Beta(a, b), by its continued fraction, evaluated from the top down with Lentz's method.
double betaCdf(double x, double a, double b) {
    if (x <= 0 || x >= 1) {
        return std::clamp(x, 0.0, 1.0);
    }
    // The fraction converges quickly only on one side of the peak.
    const bool mirrored = x > (a + 1) / (a + b + 2);
    if (mirrored) {
        x = 1 - x;
        std::swap(a, b);
    }
    double fraction = 1;
    double upper = 1;
    double lower = 0;
    const auto extend = [&](double term) {
        upper = 1 + term / upper;
        lower = 1 / (1 + term * lower);
        fraction *= upper * lower;
        return std::abs(upper * lower - 1);
    };
    for (int m = 0; m < 10'000; ++m) {
        const double odd = extend(-(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)));
        const double even = extend((m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2)));
        if (!(odd + even > 1e-14)) {
            break;
        }
    }
    const double logFront = a * std::log(x) + b * std::log1p(-x) + logGamma(a + b) - logGamma(a) - logGamma(b);
    const double area = std::exp(logFront) / (a * fraction);
    return mirrored ? 1 - area : area;
}

/// Inverts a CDF that is symmetric about zero, by bisection in the lower tail, where it has all its digits.
template <typename Cdf>
double symmetricQuantile(double probability, const Cdf& cdf) {
    const double tail = std::min(probability, 1 - probability);
    if (!(tail > 0)) {
        return tail == 0 ? std::copysign(std::numeric_limits<double>::infinity(), probability - 0.5) : notANumber;
    }
    double near = 0;
    double far = 1;
    while (cdf(-far) > tail) {
        near = far;
        far *= 2;
    }
    for (int halving = 0; halving < 52; ++halving) {
        const double middle = (near + far) / 2;
        (cdf(-middle) > tail ? near : far) = middle;
    }
    return std::copysign(near, probability - 0.5);
}

} // namespace

double normalDensity(double z) {
    return std::exp(-z * z / 2) / std::sqrt(2 * pi);
}

double normalCdf(double z) {
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

double normalQuantile(double probability) {
    return symmetricQuantile(probability, normalCdf);
}

double studentCdf(double t, double freedom) {
    const double tail = betaCdf(freedom / (freedom + t * t), freedom / 2, 0.5) / 2;
    return t > 0 ? 1 - tail : tail;
}

double studentQuantile(double probability, double freedom) {
    return symmetricQuantile(probability, [freedom](double t) { return studentCdf(t, freedom); });
}

double binomialProbability(int successes, int trials, double chance) {
    if (successes < 0 || successes > trials) {
        return 0;
    }
    if (chance <= 0 || chance >= 1) {
        return successes == (chance <= 0 ? 0 : trials) ? 1 : 0;
    }
    const int failures = trials - successes;
    return std::exp(logGamma(trials + 1.0) - logGamma(successes + 1.0) - logGamma(failures + 1.0) +
                    successes * std::log(chance) + failures * std::log1p(-chance));
}

double poissonProbability(int count, double rate) {
    if (count <= 0) {
        return count == 0 ? std::exp(-rate) : 0;
    }
    return std::exp(count * std::log(rate) - rate - logGamma(count + 1.0));
}

std::vector<double> drawNormals(Random& random, int count) {
    std::vector<float> values(count);
    random.fillNormal(values);
    return {values.begin(), values.end()};
}

double drawExponential(Random& random) {
    return -std::log(1 - random.uniform());
}

double drawCauchy(Random& random) {
    return std::tan(pi * (random.uniform() - 0.5));
}

double drawGamma(Random& random, double shape) {
    // Marsaglia and Tsang's rejection method needs a shape of 1 or more: Gamma(a) = Gamma(a + 1) U^(1 / a).
    const double factor = shape < 1 ? std::pow(random.uniform(), 1 / shape) : 1;
    const double d = (shape < 1 ? shape + 1 : shape) - 1.0 / 3;
    while (true) {
        const double z = random.normal();
        const double root = 1 + z / std::sqrt(9 * d);
        const double v = root * root * root;
        if (v > 0 && -drawExponential(random) < z * z / 2 + d * (1 - v + std::log(v))) {
            return factor * d * v;
        }
    }
}

int drawBinomial(Random& random, int trials, double chance) {
    if (std::isnan(chance) || chance <= 0 || chance >= 1) {
        return chance >= 1 ? trials : 0;
    }
    // Inversion, with the counts taken outwards from the mode, each one's probability from its neighbour's.
    const int mode = static_cast<int>(std::min<double>(trials, (trials + 1.0) * chance));
    const double odds = chance / (1 - chance);
    double below = binomialProbability(mode, trials, chance);
    double above = below;
    double left = random.uniform() - below;
    for (int step = 1; left >= 0 && below + above > 1e-18; ++step) {
        above *= odds * std::max(trials - mode - step + 1, 0) / (mode + step);
        below *= std::max(mode - step + 1, 0) / (odds * (trials - mode + step));
        if (left < above + below) {
            return left < above ? mode + step : mode - step;
        }
        left -= above + below;
    }
    return mode;
}

} // namespace vivalab::engine::math
