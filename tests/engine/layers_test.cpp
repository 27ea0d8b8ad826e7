#include "engine/nn/attention.h"
#include "engine/nn/losses.h"
#include "engine/nn/norm.h"
#include "engine/nn/optimizer.h"
#include "tests/engine/simulation.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace vivalab::engine::nn;
using namespace vivalab::test;

namespace {

/// The same as in tests/oracles/layers.py.
Matrix wave(std::size_t rows, std::size_t columns, int phase) {
    Matrix x(rows, columns);
    for (std::size_t i = 0; i < x.size(); ++i) {
        x.data()[i] = static_cast<float>(2 * std::sin(static_cast<double>(i * i) + phase));
    }
    return x;
}

std::vector<float> descend(OptimizerOptions options, void (*clip)(const Parameters&) = [](const Parameters&) {}) {
    Parameter first{wave(1, 9, 0)};
    Parameter second{wave(1, 9, 1)};
    options.learningRate = 0.1;
    Optimizer optimizer({&first, &second}, options);
    for (int step = 0; step < 6; ++step) {
        for (Parameter* parameter : optimizer.parameters()) {
            combine(1, parameter->value, 1, wave(1, 9, 2 + step), parameter->gradient);
        }
        clip(optimizer.parameters());
        optimizer.step();
    }
    std::vector<float> values(first.value.values().begin(), first.value.values().end());
    values.insert(values.end(), second.value.values().begin(), second.value.values().end());
    return values;
}

} // namespace

/// Forward passes and optimizers against PyTorch. backward_test.cpp ties the gradients to these forward passes.
class LayersTest : public QObject {
    Q_OBJECT

    const QJsonObject m_oracle = readOracle("layers.json");
    const Matrix m_x = wave(6, 8, 0);

    void compare(const QString& name, std::span<const float> values) const {
        const QJsonArray expected = m_oracle[name].toArray();
        QCOMPARE(std::ssize(values), expected.size());
        for (qsizetype i = 0; i < expected.size(); ++i) {
            QCOMPARE(describeMiss(name, values[i], expected[i].toDouble(), 1e-5), "");
        }
    }

private slots:
    void activations() {
        compare("relu", Activation(ActivationKind::Relu).forward(m_x).values());
        compare("gelu", Activation(ActivationKind::Gelu).forward(m_x).values());
        compare("tanh", Activation(ActivationKind::Tanh).forward(m_x).values());
        compare("sigmoid", Activation(ActivationKind::Sigmoid).forward(m_x).values());
    }

    void linear() {
        Linear layer(8, 8, Bias::With);
        layer.weights().value = wave(8, 8, 1);
        layer.bias().value = wave(1, 8, 2);
        compare("linear", layer.forward(m_x).values());
        QVERIFY_THROWS_EXCEPTION(std::logic_error, layer.forward(wave(6, 7, 0)));
    }

    /// Times the identity, the output is the weights themselves. The sizes end within a slab both ways.
    void streamedWeightsAreIndependentAndNewInEachPass() {
        constexpr std::size_t inputs = 300;
        Matrix identity(inputs, inputs, 0);
        for (std::size_t i = 0; i < inputs; ++i) {
            identity(i, i) = 1;
        }
        vivalab::engine::Random random(1, 0);
        Linear layer(inputs, 70);
        layer.streamWeights(random, 2);
        Matrix weights;
        copy(layer.forward(identity), weights);
        const double deviation = 2 / std::sqrt(inputs);
        VERIFY_NEAR(rms(weights), deviation, 0.02 * deviation);
        QVERIFY(shareBeyond(0, weights) > 0.999);
        VERIFY_NEAR(rmsDistance(layer.forward(identity), weights), std::sqrt(2) * deviation, 0.03 * deviation);

        // Two columns that shared their values would have a product of 4, like a column with itself.
        Matrix products;
        multiply(weights, weights, products, Transpose::Left);
        QCOMPARE(shareBeyond(2, products), 1.0 / 70);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, layer.backward(weights));
    }

    void tokenNorms() {
        compare("rms_norm", Norm(NormKind::Rms, 8).forward(m_x).values());
        Norm learned(NormKind::Layer, 8, {.learnedGain = true, .learnedShift = true});
        learned.gain().value = wave(1, 8, 1);
        learned.shift().value = wave(1, 8, 2);
        compare("layer_norm", learned.forward(m_x).values());
    }

    void aNormSurvivesValuesWhoseSquaresOverflow() {
        Matrix huge;
        scale(1e30F, m_x, huge);
        VERIFY_NEAR(rms(Norm(NormKind::Layer, 8).forward(huge)), 1, 1e-5);
    }

    void batchNormUsesRunningStatisticsOutsideTraining() {
        Sequential model;
        model.add<Norm>(NormKind::Batch, 8);
        model.forward(wave(4, 8, 3));
        compare("batch_norm_training", model.forward(m_x).values());
        model.setTraining(false);
        compare("batch_norm_inference", model.forward(m_x).values());
        compare("batch_norm_inference", model.forward(m_x).values());
    }

    void batchNormOfOneRowGivesZeros() {
        Norm norm(NormKind::Batch, 8);
        QCOMPARE(rms(norm.forward(wave(1, 8, 1))), 0);
        // One row has no unbiased variance, which must not spoil the running one.
        norm.setTraining(false);
        QVERIFY(std::isfinite(rms(norm.forward(wave(1, 8, 1)))));
    }

    void attention() {
        const Matrix memory = wave(10, 8, 4);
        using enum AttentionKind;
        for (const auto& [name, kind] :
             {std::pair{"causal", Causal}, {"bidirectional", Bidirectional}, {"cross", Cross}}) {
            Attention layer(kind, {.width = 8, .heads = 4, .tokens = 3});
            scale(0.25, wave(8, 8, 1), layer.query().weights().value);
            scale(0.25, wave(8, 8, 2), layer.key().weights().value);
            scale(0.25, wave(8, 8, 3), layer.value().weights().value);
            layer.setMemory(memory);
            compare(name, layer.forward(m_x).values());
        }
    }

    /// Each token of a causal sequence is the last of a shorter bidirectional one, wherever the passes divide them.
    void causalAttentionOverSeveralPasses() {
        constexpr std::size_t tokens = 2 * Attention::queriesPerPass + 5;
        const auto lastOutput = [](AttentionKind kind, std::size_t length, std::size_t token) {
            Attention layer(kind, {.width = 4, .heads = 1, .tokens = length});
            int phase = 0;
            for (Parameter* parameter : layer.parameters()) {
                scale(0.25, wave(4, 4, ++phase), parameter->value);
            }
            return layer.forward(wave(length, 4, 0))(token, 0);
        };
        for (std::size_t token = 0; token < tokens; ++token) {
            VERIFY_NEAR(lastOutput(AttentionKind::Causal, tokens, token),
                        lastOutput(AttentionKind::Bidirectional, token + 1, token), 1e-5);
        }
    }

    void losses() {
        Matrix gradient;
        Matrix distributions = wave(6, 8, 1);
        softmax(distributions);
        const std::vector losses{crossEntropy(m_x, std::vector{0, 7, 3, 3, 1, 5}, gradient),
                                 crossEntropy(m_x, distributions, gradient),
                                 meanSquaredError(m_x, wave(6, 8, 1), gradient)};
        compare("losses", std::vector<float>(losses.begin(), losses.end()));
    }

    void crossEntropyIsExactForAConfidentMistake() {
        Matrix logits(1, 2, 0);
        logits(0, 0) = 1000;
        Matrix gradient;
        QCOMPARE(crossEntropy(logits, std::vector{1}, gradient), 1000);
    }

    void optimizers() {
        using enum OptimizerKind;
        compare("sgd", descend({}));
        compare("momentum", descend({.kind = Momentum, .weightDecay = 0.5}));
        compare("adam", descend({.kind = Adam, .weightDecay = 0.5}));
        compare("adamw", descend({.kind = AdamW, .weightDecay = 0.5, .beta1 = 0.8, .beta2 = 0.9, .epsilon = 0.01}));
        compare("warmup", descend({.kind = Adam, .warmupSteps = 4}));
        compare("clip_by_norm", descend({}, [](const Parameters& all) { clipByNorm(all, 7); }));
        compare("clip_by_value", descend({}, [](const Parameters& all) { clipByValue(all, 1); }));
    }
};

VIVALAB_SUITE(LayersTest)
#include "layers_test.moc"
