#include "engine/ml/svm.h"

#include "engine/core/interruption.h"
#include "engine/ml/metrics.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace vivalab::engine::ml {
namespace {

constexpr int mostPairUpdates = 100'000;

using math::Table;
using math::Vector;

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Maximizes y.b - b^T K b / 2 over coefficients b that sum to zero, each between 0 and its y C.
class Dual {
public:
    Dual(const Table& gram, const std::vector<int>& labels, double c)
        : m_gram(gram),
          m_coefficients(Vector::Zero(gram.rows())),
          m_slopes(gram.rows()),
          m_ceilings(gram.rows()),
          m_c(c) {
        for (Eigen::Index i = 0; i < gram.rows(); ++i) {
            m_slopes(i) = labels[i] == 1 ? 1 : -1;
            m_ceilings(i) = labels[i] == 1 ? c : 0;
        }
    }

    /// Raises the coefficient with the steepest slope, and lowers whichever other gains most. False once optimal.
    bool step(double tolerance) {
        const auto [up, steepest, flattest] = extremes();
        if (steepest - flattest <= tolerance) {
            return false;
        }
        Eigen::Index down = up;
        double bestGain = 0;
        for (Eigen::Index i = 0; i < m_slopes.size(); ++i) {
            const double gap = steepest - m_slopes(i);
            if (canFall(i) && gap > 0 && gap * gap > bestGain * curvature(up, i)) {
                bestGain = gap * gap / curvature(up, i);
                down = i;
            }
        }
        const double roomAbove = m_ceilings(up) - m_coefficients(up);
        const double roomBelow = m_coefficients(down) - floorOf(down);
        const double move = std::min({(steepest - m_slopes(down)) / curvature(up, down), roomAbove, roomBelow});
        // A bound is met exactly, so that a multiplier of zero really is zero.
        m_coefficients(up) = move == roomAbove ? m_ceilings(up) : m_coefficients(up) + move;
        m_coefficients(down) = move == roomBelow ? floorOf(down) : m_coefficients(down) - move;
        m_slopes -= move * (m_gram.col(up) - m_gram.col(down));
        return true;
    }

    /// At the optimum, every coefficient strictly between its bounds has the intercept as its slope.
    double intercept() const {
        const auto [up, steepest, flattest] = extremes();
        if (std::isinf(steepest) || std::isinf(flattest)) {
            return m_slopes(0); // There is only one class.
        }
        return (steepest + flattest) / 2;
    }

    const Vector& coefficients() const { return m_coefficients; }

private:
    struct Extremes {
        Eigen::Index up = 0;
        double steepest = -infinity; ///< Of those that can rise.
        double flattest = infinity;  ///< Of those that can fall.
    };

    Extremes extremes() const {
        Extremes found;
        for (Eigen::Index i = 0; i < m_slopes.size(); ++i) {
            if (m_coefficients(i) < m_ceilings(i) && m_slopes(i) > found.steepest) {
                found.up = i;
                found.steepest = m_slopes(i);
            }
            found.flattest = canFall(i) ? std::min(found.flattest, m_slopes(i)) : found.flattest;
        }
        return found;
    }

    double floorOf(Eigen::Index i) const { return m_ceilings(i) - m_c; }
    bool canFall(Eigen::Index i) const { return m_coefficients(i) > floorOf(i); }

    double curvature(Eigen::Index i, Eigen::Index j) const {
        return std::max(m_gram(i, i) + m_gram(j, j) - 2 * m_gram(j, i), 1e-12);
    }

    const Table& m_gram;
    Vector m_coefficients;
    Vector m_slopes; ///< y - K b.
    Vector m_ceilings;
    double m_c;
};

} // namespace

SupportVectorMachine::SupportVectorMachine(const Table& features, const std::vector<int>& labels,
                                           const SvmOptions& options)
    : m_options(options) {
    const Table gram = kernel(features, features);
    Dual dual(gram, labels, options.c);
    for (int step = 0; step < mostPairUpdates && dual.step(options.tolerance); ++step) {
        throwIfStopped();
    }
    const Vector& all = dual.coefficients();
    m_intercept = dual.intercept();
    m_weightNorm = std::sqrt(std::max(all.dot(math::product(gram, all).col(0)), 0.0));
    for (int row = 0; row < all.size(); ++row) {
        if (all(row) != 0) {
            m_supportRows.push_back(row);
        }
    }
    m_supportVectors = features(m_supportRows, Eigen::indexing::all);
    m_coefficients = all(m_supportRows);
}

Table SupportVectorMachine::kernel(const Table& a, const Table& b) const {
    throwIfStopped();
    if (m_options.kernel == SvmKernel::Rbf) {
        // The floor keeps clear of subnormal numbers, which are slow.
        return (-m_options.gamma * math::squaredDistances(a, b).array()).max(-200.0).exp();
    }
    Table products = math::rowProducts(a, b);
    if (m_options.kernel == SvmKernel::Quadratic) {
        products = (m_options.gamma * products.array() + 1).square();
    }
    return products;
}

Vector SupportVectorMachine::scores(const Table& features) const {
    return math::product(kernel(features, m_supportVectors), m_coefficients).array() + m_intercept;
}

std::vector<int> SupportVectorMachine::classify(const Table& features) const {
    return ml::classify(scores(features), 0);
}

} // namespace vivalab::engine::ml
