#include "engine/nn/optimizer.h"

#include <cmath>

namespace vivalab::engine::nn {

Optimizer::Optimizer(Parameters parameters, const OptimizerOptions& options)
    : m_parameters(std::move(parameters)), m_options(options), m_moments(m_parameters.size()) {
    for (std::size_t i = 0; i < m_parameters.size(); ++i) {
        const Matrix& value = m_parameters[i]->value;
        if (options.kind != OptimizerKind::Sgd) {
            m_moments[i].first = Matrix(value.rows(), value.columns(), 0);
        }
        if (options.kind != OptimizerKind::Sgd && options.kind != OptimizerKind::Momentum) {
            m_moments[i].second = Matrix(value.rows(), value.columns(), 0);
        }
    }
}

double Optimizer::learningRate() const {
    return m_options.learningRate * std::min(1.0, (m_steps + 1.0) / std::max(m_options.warmupSteps, 1));
}

void Optimizer::step() {
    const double rate = learningRate();
    ++m_steps;
    for (std::size_t i = 0; i < m_parameters.size(); ++i) {
        auto& [value, gradient] = *m_parameters[i];
        if (gradient.size() != value.size()) {
            throw std::logic_error("a parameter has no gradient: run the backward pass before a step");
        }
        if (m_options.kind == OptimizerKind::AdamW) {
            scale(static_cast<float>(1 - rate * m_options.weightDecay), value, value);
        } else if (m_options.weightDecay != 0) {
            combine(1, gradient, static_cast<float>(m_options.weightDecay), value, gradient);
        }
        if (m_options.kind == OptimizerKind::Sgd) {
            combine(1, value, static_cast<float>(-rate), gradient, value);
        } else if (m_options.kind == OptimizerKind::Momentum) {
            Matrix& velocity = m_moments[i].first;
            combine(static_cast<float>(m_options.beta1), velocity, 1, gradient, velocity);
            combine(1, value, static_cast<float>(-rate), velocity, value);
        } else {
            adamStep(*m_parameters[i], m_moments[i], rate);
        }
    }
}

void Optimizer::adamStep(Parameter& parameter, Moments& moments, double rate) const {
    // RMSProp is Adam with no first moment and no correction.
    const bool isRmsProp = m_options.kind == OptimizerKind::RmsProp;
    const bool corrects = m_options.biasCorrection && !isRmsProp;
    const auto biasCorrection = [&](double beta) { return corrects ? 1 / (1 - std::pow(beta, m_steps)) : 1; };
    const kernels::AdamStep update{.beta1 = isRmsProp ? 0 : static_cast<float>(m_options.beta1),
                                   .beta2 = static_cast<float>(m_options.beta2),
                                   .rate = static_cast<float>(rate * biasCorrection(m_options.beta1)),
                                   .rootScale = static_cast<float>(std::sqrt(biasCorrection(m_options.beta2))),
                                   .epsilon = static_cast<float>(m_options.epsilon)};
    forEachPiece(parameter.value, [&](std::size_t first, std::size_t count) {
        kernels::active().adam(update, parameter.gradient.data() + first, moments.first.data() + first,
                               moments.second.data() + first, parameter.value.data() + first, count);
    });
}

double gradientNorm(const Parameters& parameters) {
    double squares = 0;
    for (const Parameter* parameter : parameters) {
        squares += dot(parameter->gradient, parameter->gradient);
    }
    return std::sqrt(squares);
}

double clipByNorm(const Parameters& parameters, double limit) {
    const double norm = gradientNorm(parameters);
    if (norm > limit) {
        for (Parameter* parameter : parameters) {
            scale(static_cast<float>(limit / norm), parameter->gradient, parameter->gradient);
        }
    }
    return norm;
}

void clipByValue(const Parameters& parameters, double limit) {
    const auto bound = static_cast<float>(limit);
    for (Parameter* parameter : parameters) {
        Matrix& gradient = parameter->gradient;
        forEachEntry(gradient, [&](std::size_t row, std::size_t column) {
            gradient(row, column) = std::clamp(gradient(row, column), -bound, bound);
        });
    }
}

double decayedRate(double peak, int step, int steps) {
    return peak * (1 - static_cast<double>(step) / steps);
}

} // namespace vivalab::engine::nn
