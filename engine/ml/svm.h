#pragma once

#include "engine/math/linear_algebra.h"

namespace vivalab::engine::ml {

enum class SvmKernel {
    Linear,    ///< x.z
    Quadratic, ///< (gamma x.z + 1)^2
    Rbf,       ///< exp(-gamma |x - z|^2)
};

struct SvmOptions {
    SvmKernel kernel = SvmKernel::Rbf;
    double gamma = 1;
    double c = 1;            ///< The weight of the summed hinge losses against |w|^2 / 2.
    double tolerance = 1e-3; ///< On the optimality conditions, in units of the score.
};

/// A soft-margin classifier for classes 0 and 1, solved in the dual two multipliers at a time (SMO). Stoppable.
class SupportVectorMachine {
public:
    SupportVectorMachine(const math::Table& features, const std::vector<int>& labels, const SvmOptions& options = {});

    /// Positive for class 1, and ±1 on the margin's edges.
    math::Vector scores(const math::Table& features) const;
    std::vector<int> classify(const math::Table& features) const;

    /// The training rows whose multipliers are not zero, in order.
    const std::vector<int>& supportRows() const { return m_supportRows; }

    /// |w| in the kernel's feature space, where the margin is 2 / |w| wide.
    double weightNorm() const { return m_weightNorm; }

private:
    math::Table kernel(const math::Table& a, const math::Table& b) const;

    SvmOptions m_options;
    std::vector<int> m_supportRows;
    math::Table m_supportVectors;
    math::Vector m_coefficients; ///< Each multiplier times its label of ±1.
    double m_intercept = 0;
    double m_weightNorm = 0;
};

} // namespace vivalab::engine::ml
