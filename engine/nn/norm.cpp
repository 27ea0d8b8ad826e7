#include "engine/nn/norm.h"

#include <cmath>

namespace vivalab::engine::nn {
namespace {

constexpr float momentum = 0.1F; // BatchNorm: the weight of each new batch in the running statistics.

/// The mean of term(row, column) down each column.
template <typename Term>
std::vector<double> columnMeans(const Matrix& x, const Term& term) {
    std::vector<double> means(x.columns());
    forEachEntry(x, [&](std::size_t row, std::size_t column) { means[column] += term(row, column); });
    for (double& mean : means) {
        mean /= static_cast<double>(x.rows());
    }
    return means;
}

} // namespace

Norm::Norm(NormKind kind, std::size_t width, NormOptions options) : m_kind(kind), m_options(options) {
    if (options.learnedGain) {
        m_gain.value = Matrix(1, width, 1);
        own(m_gain);
    }
    if (options.learnedShift) {
        m_shift.value = Matrix(1, width, 0);
        own(m_shift);
    }
    if (kind == NormKind::Batch) {
        m_runningMean = Matrix(1, width, 0);
        m_runningVariance = Matrix(1, width, 1);
    }
}

const Matrix& Norm::forward(const Matrix& x) {
    m_standardized.resize(x.rows(), x.columns());
    if (m_kind == NormKind::Batch) {
        standardizeColumns(x);
    } else {
        standardizeRows(x);
    }
    if (!m_options.learnedGain && !m_options.learnedShift) {
        return m_standardized;
    }
    copy(m_standardized, m_output);
    if (m_options.learnedGain) {
        forEachEntry(x, [&](std::size_t row, std::size_t column) { m_output(row, column) *= m_gain.value(0, column); });
    }
    if (m_options.learnedShift) {
        addToRows(m_shift.value, m_output);
    }
    return m_output;
}

void Norm::backward(Matrix& gradient) {
    if (m_options.learnedShift) {
        sumRows(gradient, m_shift.gradient);
    }
    if (m_options.learnedGain) {
        m_gain.gradient.resize(1, gradient.columns());
        fill(m_gain.gradient, 0);
        forEachEntry(gradient, [&](std::size_t row, std::size_t column) {
            m_gain.gradient(0, column) += gradient(row, column) * m_standardized(row, column);
            gradient(row, column) *= m_gain.value(0, column);
        });
    }
    if (m_kind == NormKind::Batch) {
        backwardThroughColumns(gradient);
        return;
    }
    forEachRowPiece(gradient, [&](std::size_t first, kernels::Rows rows) {
        kernels::active().normalizeBackward(rows, m_kind == NormKind::Layer, m_standardized.row(first),
                                            &m_factors[first], gradient.row(first));
    });
}

void Norm::standardizeRows(const Matrix& x) {
    m_factors.resize(x.rows());
    forEachRowPiece(x, [&](std::size_t first, kernels::Rows rows) {
        kernels::active().normalize(rows, m_kind == NormKind::Layer, m_options.epsilon, x.row(first),
                                    m_standardized.row(first), &m_factors[first]);
    });
}

void Norm::standardizeColumns(const Matrix& x) {
    std::vector<double> means(m_runningMean.values().begin(), m_runningMean.values().end());
    std::vector<double> variances(m_runningVariance.values().begin(), m_runningVariance.values().end());
    m_usedBatchStatistics = m_training;
    if (m_training) {
        means = columnMeans(x, [&](std::size_t row, std::size_t column) { return x(row, column); });
        variances = columnMeans(
            x, [&](std::size_t row, std::size_t column) { return std::pow(x(row, column) - means[column], 2); });
        updateRunningStatistics(means, variances, x.rows());
    }
    m_factors.resize(x.columns());
    std::ranges::transform(variances, m_factors.begin(), [&](double variance) {
        return static_cast<float>(1 / std::sqrt(variance + m_options.epsilon));
    });
    forEachEntry(x, [&](std::size_t row, std::size_t column) {
        m_standardized(row, column) = static_cast<float>(x(row, column) - means[column]) * m_factors[column];
    });
}

void Norm::updateRunningStatistics(const std::vector<double>& means, const std::vector<double>& variances,
                                   std::size_t batch) {
    const auto approach = [&](float& running, double latest) {
        running += momentum * (static_cast<float>(latest) - running);
    };
    const auto count = static_cast<double>(batch);
    for (std::size_t column = 0; column < means.size(); ++column) {
        approach(m_runningMean(0, column), means[column]);
        if (batch > 1) {
            approach(m_runningVariance(0, column), variances[column] * count / (count - 1));
        }
    }
}

/// dx = f (dy - mean(dy) - y mean(dy y)). Running statistics are constants, which leaves dx = f dy.
void Norm::backwardThroughColumns(Matrix& gradient) const {
    std::vector<double> means(gradient.columns());
    std::vector<double> along(gradient.columns());
    if (m_usedBatchStatistics) {
        means = columnMeans(gradient, [&](std::size_t row, std::size_t column) { return gradient(row, column); });
        along = columnMeans(gradient, [&](std::size_t row, std::size_t column) {
            return gradient(row, column) * m_standardized(row, column);
        });
    }
    forEachEntry(gradient, [&](std::size_t row, std::size_t column) {
        const double explained = means[column] + along[column] * m_standardized(row, column);
        gradient(row, column) = m_factors[column] * static_cast<float>(gradient(row, column) - explained);
    });
}

} // namespace vivalab::engine::nn
