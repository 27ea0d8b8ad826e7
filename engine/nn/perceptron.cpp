#include "engine/nn/perceptron.h"

namespace vivalab::engine::nn {

Perceptron::Perceptron(const std::vector<std::size_t>& widths, std::optional<ActivationKind> activation,
                       Random& random) {
    for (std::size_t i = 1; i < widths.size(); ++i) {
        if (i > 1 && activation) {
            add<Activation>(*activation);
        }
        add<Linear>(widths[i - 1], widths[i], Bias::With).drawWeights(random);
    }
}

} // namespace vivalab::engine::nn
