#pragma once

#include "engine/demos/declare.h"
#include "engine/nn/optimizer.h"

// The controls that the optimization demos have in common.
namespace vivalab::engine::demos::optimization {

ParamSpec activationParam(const char* initial);
ParamSpec rateParam(double initial, Range slider);
ParamSpec stepsParam(int initial);

/// SGD, momentum, RMSProp and Adam.
Choices<nn::OptimizerKind> updateRules();

} // namespace vivalab::engine::demos::optimization
