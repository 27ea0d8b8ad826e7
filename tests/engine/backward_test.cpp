#include "engine/nn/losses.h"
#include "engine/nn/stack.h"
#include "tests/engine/simulation.h"
#include "tests/support/suite.h"

using namespace vivalab::engine::nn;
using vivalab::engine::Random;

namespace {

/// Rounding in float32 leaves a central difference about three good digits. A missing term costs far more.
constexpr double tolerance = 5e-3;

/// |gradient - central differences of `loss` in each entry of x| / |differences|.
double gradientError(Matrix& x, const Matrix& gradient, const std::function<double()>& loss) {
    constexpr float step = 1.F / 256;
    Matrix differences(x.rows(), x.columns());
    for (std::size_t i = 0; i < x.size(); ++i) {
        const float original = x.data()[i];
        x.data()[i] = original + step;
        const double above = loss();
        x.data()[i] = original - step;
        differences.data()[i] = static_cast<float>((above - loss()) / (2 * step));
        x.data()[i] = original;
    }
    return gradient.size() == x.size() ? rmsDistance(gradient, differences) / rms(differences) : 1;
}

} // namespace

/// Every backward pass against finite differences of its forward pass.
class BackwardTest : public QObject {
    Q_OBJECT

    Random m_random{1, 0};

    Matrix noise(std::size_t rows, std::size_t columns) {
        Matrix x(rows, columns);
        m_random.fillNormal(x.values());
        return x;
    }

    /// The loss is a random projection of the output, since a plain sum is constant after a norm.
    void check(Layer& layer, Matrix x, std::size_t parameterCount) {
        const Parameters parameters = layer.parameters();
        QCOMPARE(parameters.size(), parameterCount);
        for (Parameter* parameter : parameters) {
            m_random.fillNormal(parameter->value.values(), 1 / std::sqrt(static_cast<float>(parameter->value.rows())));
        }
        const Matrix& output = layer.forward(x);
        const Matrix direction = noise(output.rows(), output.columns());
        Matrix gradient;
        // Twice, to show that nothing is carried over from an earlier pass.
        for (int pass = 0; pass < 2; ++pass) {
            copy(direction, gradient);
            layer.backward(gradient);
        }
        const auto loss = [&] { return dot(layer.forward(x), direction); };
        VERIFY_NEAR(gradientError(x, gradient, loss), 0, tolerance);
        for (Parameter* parameter : parameters) {
            VERIFY_NEAR(gradientError(parameter->value, parameter->gradient, loss), 0, tolerance);
        }
    }

private slots:
    void init() { m_random = Random(1, 0); }

    void linear() {
        Linear plain(19, 35);
        check(plain, noise(7, 19), 1);
        Linear biased(5, 3, Bias::With);
        check(biased, noise(4, 5), 2);
    }

    void activations() {
        using enum ActivationKind;
        for (const ActivationKind kind : {Relu, Gelu, Tanh, Sigmoid, GeluTanh, Silu}) {
            Activation layer(kind);
            Matrix x = noise(5, 9);
            for (float& value : x.values()) {
                value = 2 * value + std::copysign(0.01F, value); // Clear of ReLU's kink.
            }
            check(layer, std::move(x), 0);
        }
    }

    void norms() {
        for (const NormKind kind : {NormKind::Layer, NormKind::Rms, NormKind::Batch}) {
            for (const bool gain : {false, true}) {
                for (const bool shift : {false, true}) {
                    Norm layer(kind, 11, {.learnedGain = gain, .learnedShift = shift});
                    check(layer, noise(5, 11), (gain ? 1 : 0) + (shift ? 1 : 0));
                    layer.setTraining(false);
                    check(layer, noise(5, 11), (gain ? 1 : 0) + (shift ? 1 : 0));
                }
            }
        }
    }

    void selfAttention() {
        constexpr std::size_t tokens = Attention::queriesPerPass + 3;
        for (const AttentionKind kind : {AttentionKind::Causal, AttentionKind::Bidirectional}) {
            Attention layer(kind, {.width = 6, .heads = 2, .tokens = tokens});
            check(layer, noise(2 * tokens, 6), 3);
        }
    }

    void crossAttention() {
        Attention layer(AttentionKind::Cross, {.width = 6, .heads = 2, .tokens = 3});
        const Matrix memory = noise(10, 6);
        layer.setMemory(memory);
        check(layer, noise(6, 6), 3);
    }

    void embeddingWithRepeatedAndUnusedRows() {
        Embedding embedding(4, 3, m_random, 1);
        const std::vector indices{2, 0, 2, 3, 2};
        const Matrix direction = noise(5, 3);
        const auto loss = [&] { return dot(embedding.forward(indices), direction); };
        loss();
        embedding.backward(direction);
        embedding.backward(direction);
        VERIFY_NEAR(gradientError(embedding.table().value, embedding.table().gradient, loss), 0, tolerance);
    }

    void losses() {
        Matrix x = noise(4, 5);
        Matrix targets = noise(4, 5);
        softmax(targets);
        const std::vector<std::function<double(Matrix&)>> losses{
            [&](Matrix& gradient) { return crossEntropy(x, std::vector{4, 0, 2, 2}, gradient); },
            [&](Matrix& gradient) { return crossEntropy(x, targets, gradient); },
            [&](Matrix& gradient) { return meanSquaredError(x, targets, gradient); }};
        for (const auto& loss : losses) {
            Matrix gradient;
            Matrix ignored;
            loss(gradient);
            VERIFY_NEAR(gradientError(x, gradient, [&] { return loss(ignored); }), 0, tolerance);
        }
    }

    void stacksOfEveryPlacement() {
        using enum Placement;
        const Matrix memory = noise(6, 8);
        for (const auto& [placement, norms] : {std::pair{Pre, 1}, {Post, 1}, {Peri, 2}, {NoSkip, 1}, {None, 0}}) {
            Stack stack({.placement = placement,
                         .branches = {BranchKind::CrossAttention, BranchKind::Gelu},
                         .shape = {.width = 8, .tokens = 3, .expansion = 2},
                         .normOptions = {.learnedGain = true}},
                        2, true);
            stack.drawWeights(m_random, Init::DeepNorm);
            stack.block(1).setGain(0.6);
            stack.setMemory(memory);
            check(stack, noise(6, 8), 2 * (6 + 2 * norms) + 1);
        }
    }
};

VIVALAB_SUITE(BackwardTest)
#include "backward_test.moc"
