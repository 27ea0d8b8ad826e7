#include "engine/demos/optimization/controls.h"

namespace vivalab::engine::demos::optimization {

ParamSpec activationParam(const char* initial) {
    return choice({"activation", "Activation", "Leaky ReLU has a slope of 0.01 below zero."}, initial,
                  std::vector<std::string>{"none", "sigmoid", "tanh", "relu", "leaky-relu", "gelu", "silu"});
}

ParamSpec rateParam(double initial, Range slider) {
    return logReal({"lr", "Learning rate", "The factor on each update."}, initial, {1e-6, 100}, slider);
}

ParamSpec stepsParam(int initial) {
    return integer({"steps", "Steps", "Updates of the weights."}, initial, {1, 100'000}, Range{10, 4.0 * initial});
}

Choices<nn::OptimizerKind> updateRules() {
    using enum nn::OptimizerKind;
    return {{"sgd", Sgd}, {"momentum", Momentum}, {"rmsprop", RmsProp}, {"adam", Adam}};
}

} // namespace vivalab::engine::demos::optimization
