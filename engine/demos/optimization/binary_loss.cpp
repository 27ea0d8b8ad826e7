#include "engine/demos/optimization/binary_loss.h"

#include "engine/nn/layers.h"
#include "engine/nn/losses.h"

#include <cmath>

namespace vivalab::engine::demos::optimization {

using namespace nn;

ParamSpec binaryLossParam() {
    return choice({"loss", "Loss", "Squared and absolute error compare the probability with the 0-or-1 label."},
                  "cross-entropy", std::vector<std::string>{"cross-entropy", "squared", "absolute"});
}

double binaryLoss(const std::string& name, const Matrix& logits, const Matrix& targets, Matrix& gradient) {
    const std::size_t count = logits.rows();
    if (name == "cross-entropy") {
        // A sigmoid is a softmax over the logits (0, z).
        Matrix pairs(count, 2, 0);
        std::vector<int> labels(count);
        for (std::size_t i = 0; i < count; ++i) {
            pairs(i, 1) = logits(i, 0);
            labels[i] = static_cast<int>(targets(i, 0));
        }
        Matrix both;
        const double loss = crossEntropy(pairs, labels, both);
        gradient.resize(count, 1);
        for (std::size_t i = 0; i < count; ++i) {
            gradient(i, 0) = both(i, 1);
        }
        return loss;
    }
    Activation sigmoid(ActivationKind::Sigmoid);
    double loss = meanSquaredError(sigmoid.forward(logits), targets, gradient);
    if (name == "absolute") {
        const auto share = 1 / static_cast<float>(count);
        loss = 0;
        for (std::size_t i = 0; i < count; ++i) {
            loss += share * std::abs(sigmoid.output()(i, 0) - targets(i, 0));
            gradient(i, 0) = share * (1 - 2 * targets(i, 0));
        }
    }
    sigmoid.backward(gradient);
    return loss;
}

Matrix sigmoidOf(const Matrix& logits) {
    Matrix probabilities;
    copy(Activation(ActivationKind::Sigmoid).forward(logits), probabilities);
    return probabilities;
}

} // namespace vivalab::engine::demos::optimization
