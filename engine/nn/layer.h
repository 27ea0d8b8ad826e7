#pragma once

#include "engine/nn/matrix.h"

#include <vector>

namespace vivalab::engine::nn {

/// Something to learn. A backward pass overwrites the gradient, so there is nothing to zero between steps.
struct Parameter {
    Matrix value;
    Matrix gradient;
};

using Parameters = std::vector<Parameter*>;

/// A differentiable function of a matrix with one row for each example or token. Both passes are stoppable.
class Layer {
public:
    Layer() = default;
    virtual ~Layer() = default;
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;

    /// The result lasts until the next call. `x` is not copied: keep it unchanged until backward() has run.
    virtual const Matrix& forward(const Matrix& x) = 0;

    /// Turns the gradient at the last forward pass's output into that at its input, and sets those of the parameters.
    virtual void backward(Matrix& gradient) = 0;

    /// Layers start in training mode. BatchNorm and dropout change outside it.
    virtual void setTraining(bool training);

    /// This layer's own, then those of the layers in it.
    Parameters parameters();

protected:
    /// A layer's constructor registers its members, so that parameters() and setTraining() reach them.
    void own(Parameter& parameter) { m_parameters.push_back(&parameter); }
    void own(Layer& part) { m_parts.push_back(&part); }

private:
    Parameters m_parameters;
    std::vector<Layer*> m_parts;
};

/// Layers, one after another.
class Sequential : public Layer {
public:
    /// Builds a layer at the end. The reference lasts as long as this object.
    template <typename Kind, typename... Arguments>
    Kind& add(Arguments&&... arguments) {
        auto layer = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
        Kind& added = *layer;
        m_layers.push_back(std::move(layer));
        own(added);
        return added;
    }

    std::size_t size() const { return m_layers.size(); }

    /// For a caller that steps through the layers itself, to measure what passes between them.
    Layer& operator[](std::size_t index) { return *m_layers[index]; }

    const Matrix& forward(const Matrix& x) override;
    void backward(Matrix& gradient) override;

private:
    std::vector<std::unique_ptr<Layer>> m_layers;
};

/// The parameters of two networks that one optimizer trains.
Parameters parametersOf(Layer& first, Layer& second);

double countParameters(Layer& layer);

/// Every parameter's gradient, end to end.
std::vector<double> flatGradient(const Parameters& parameters);

} // namespace vivalab::engine::nn
