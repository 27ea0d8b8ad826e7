#include "engine/nn/layer.h"

namespace vivalab::engine::nn {

void Layer::setTraining(bool training) {
    for (Layer* part : m_parts) {
        part->setTraining(training);
    }
}

Parameters Layer::parameters() {
    Parameters all = m_parameters;
    for (Layer* part : m_parts) {
        const Parameters inner = part->parameters();
        all.insert(all.end(), inner.begin(), inner.end());
    }
    return all;
}

const Matrix& Sequential::forward(const Matrix& x) {
    const Matrix* current = &x;
    for (const auto& layer : m_layers) {
        current = &layer->forward(*current);
    }
    return *current;
}

void Sequential::backward(Matrix& gradient) {
    for (std::size_t i = m_layers.size(); i > 0; --i) {
        m_layers[i - 1]->backward(gradient);
    }
}

Parameters parametersOf(Layer& first, Layer& second) {
    Parameters all = first.parameters();
    const Parameters more = second.parameters();
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

double countParameters(Layer& layer) {
    double total = 0;
    for (const Parameter* parameter : layer.parameters()) {
        total += static_cast<double>(parameter->value.size());
    }
    return total;
}

std::vector<double> flatGradient(const Parameters& parameters) {
    std::vector<double> entries;
    for (const Parameter* parameter : parameters) {
        entries.insert(entries.end(), parameter->gradient.values().begin(), parameter->gradient.values().end());
    }
    return entries;
}

} // namespace vivalab::engine::nn
