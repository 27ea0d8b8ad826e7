#pragma once

#include "engine/demos/labelled.h"
#include "engine/nn/perceptron.h"

#include <string>

// The small network that the optimization demos train.
namespace vivalab::engine::demos::optimization {

/// `name` is a value of activationParam.
void addActivation(nn::Sequential& model, const std::string& name);

struct MlpSpec {
    std::size_t inputs = 0;
    std::size_t width = 0;
    int hiddenLayers = 1;
    std::size_t outputs = 0;
    std::string activation = "relu";
    double outputGain = 1;
    double dropout = 0;     ///< On what each linear layer reads, the inputs included.
    bool batchNorm = false; ///< Before each activation.
};

/// Hidden weights have He's scale before ReLU and its kin, and variance 1 / inputs otherwise.
nn::Perceptron drawMlp(const MlpSpec& spec, Random& random);

/// Cross-entropy, from a forward pass alone.
double lossOn(nn::Layer& model, const Labelled& data);

/// Cross-entropy, which also sets the parameters' gradients.
double backpropagate(nn::Layer& model, const Labelled& data);

} // namespace vivalab::engine::demos::optimization
