#pragma once

#include "engine/nn/layer.h"

namespace vivalab::engine::nn {

enum class OptimizerKind { Sgd, Momentum, Adam, AdamW, RmsProp };

struct OptimizerOptions {
    OptimizerKind kind = OptimizerKind::Sgd;
    double learningRate = 0.01;
    int warmupSteps = 0;    ///< Step t, from 0, takes min(1, (t + 1) / warmupSteps) of the learning rate.
    double weightDecay = 0; ///< AdamW shrinks the weights directly; the others add it to the gradient, as L2.
    double beta1 = 0.9;     ///< Also the momentum.
    double beta2 = 0.999;   ///< Also the decay of RMSProp's mean square.
    double epsilon = 1e-8;
    bool biasCorrection = true; ///< Of Adam's and AdamW's moments. RMSProp has none.
};

/// The update rules of torch.optim.
class Optimizer {
public:
    /// The parameters must outlive it.
    Optimizer(Parameters parameters, const OptimizerOptions& options);

    const Parameters& parameters() const { return m_parameters; }

    /// Of the next step.
    double learningRate() const;

    /// For a schedule. Any warm-up still applies on top of it.
    void setLearningRate(double rate) { m_options.learningRate = rate; }

    /// Moves the parameters by the gradients of the last backward pass.
    void step();

private:
    struct Moments {
        Matrix first;
        Matrix second;
    };

    void adamStep(Parameter& parameter, Moments& moments, double rate) const;

    Parameters m_parameters;
    OptimizerOptions m_options;
    std::vector<Moments> m_moments;
    int m_steps = 0;
};

/// Of all the gradients as one vector.
double gradientNorm(const Parameters& parameters);

/// Scales all the gradients alike, so that their norm is at most the limit. Returns the norm before.
double clipByNorm(const Parameters& parameters, double limit);

/// Clamps each entry of each gradient to [-limit, limit], which can change the direction.
void clipByValue(const Parameters& parameters, double limit);

/// A learning rate that falls in a straight line towards zero, for steps counted from 0.
double decayedRate(double peak, int step, int steps);

} // namespace vivalab::engine::nn
