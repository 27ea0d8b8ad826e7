#pragma once

#include "engine/nn/layer.h"

namespace vivalab::engine::nn {

enum class NormKind {
    Layer, ///< Standardizes each row.
    Rms,   ///< Divides each row by its RMS.
    Batch, ///< Standardizes each column: over the batch in training, and by the running statistics outside it.
};

struct NormOptions {
    bool learnedGain = false;  ///< One for each column, from 1.
    bool learnedShift = false; ///< One for each column, from 0.
    float epsilon = 1e-5F;
};

/// LayerNorm, RMSNorm or BatchNorm, with PyTorch's conventions: the variance is biased, but the running one is not.
/// PyTorch refuses to train BatchNorm on one row; here that gives zeros and leaves the running variance alone.
class Norm : public Layer {
public:
    Norm(NormKind kind, std::size_t width, NormOptions options = {});

    // One row each; empty unless in use.
    Parameter& gain() { return m_gain; }
    Parameter& shift() { return m_shift; }

    const Matrix& forward(const Matrix& x) override;
    void backward(Matrix& gradient) override;
    void setTraining(bool training) override { m_training = training; }

private:
    void standardizeRows(const Matrix& x);
    void standardizeColumns(const Matrix& x);
    void updateRunningStatistics(const std::vector<double>& means, const std::vector<double>& variances,
                                 std::size_t batch);
    void backwardThroughColumns(Matrix& gradient) const;

    NormKind m_kind;
    NormOptions m_options;
    bool m_training = true;
    Parameter m_gain;
    Parameter m_shift;
    Matrix m_runningMean;
    Matrix m_runningVariance;

    bool m_usedBatchStatistics = false;
    std::vector<float> m_factors; ///< 1 / deviation of each row, or for BatchNorm each column.
    Matrix m_standardized;
    Matrix m_output; ///< After the gain and shift, if there are any.
};

} // namespace vivalab::engine::nn
