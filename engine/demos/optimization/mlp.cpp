#include "engine/demos/optimization/mlp.h"

#include "engine/demos/declare.h"
#include "engine/nn/leaky_relu.h"
#include "engine/nn/losses.h"

#include <numbers>

namespace vivalab::engine::demos::optimization {

using namespace nn;

void addActivation(Sequential& model, const std::string& name) {
    using enum ActivationKind;
    if (name == "leaky-relu") {
        model.add<LeakyRelu>();
    }
    const Choices<ActivationKind> kinds{
        {"sigmoid", Sigmoid}, {"tanh", Tanh}, {"relu", Relu}, {"gelu", Gelu}, {"silu", Silu}};
    for (const auto& [word, kind] : kinds) {
        if (word == name) {
            model.add<Activation>(kind);
        }
    }
}

Perceptron drawMlp(const MlpSpec& spec, Random& random) {
    const bool rectifies = spec.activation != "none" && spec.activation != "sigmoid" && spec.activation != "tanh";
    std::vector<std::size_t> widths(spec.hiddenLayers + 2, spec.width);
    widths.front() = spec.inputs;
    widths.back() = spec.outputs;
    Random masks = random.fork();
    return {{.widths = widths,
             .addActivation = [&](Sequential& model) { addActivation(model, spec.activation); },
             .hiddenGain = rectifies ? std::numbers::sqrt2 : 1,
             .outputGain = spec.outputGain,
             .batchNorm = spec.batchNorm,
             .dropout = spec.dropout,
             .masks = &masks},
            random};
}

double lossOn(Layer& model, const Labelled& data) {
    Scratch unused;
    return crossEntropy(model.forward(data.inputs), data.labels, unused);
}

double backpropagate(Layer& model, const Labelled& data) {
    Matrix gradient;
    const double loss = crossEntropy(model.forward(data.inputs), data.labels, gradient);
    model.backward(gradient);
    return loss;
}

} // namespace vivalab::engine::demos::optimization
