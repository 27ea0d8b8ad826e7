#include "engine/core/random.h"
#include "engine/nn/dropout.h"
#include "engine/nn/leaky_relu.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/softmax.h"
#include "tests/engine/simulation.h"
#include "tests/support/suite.h"

#include <QJsonArray>

#include <numbers>

using namespace vivalab::engine;
using namespace vivalab::test;

namespace {

nn::Matrix noise(std::uint64_t seed) {
    nn::Matrix x(4, 9);
    Random(seed, 0).fillNormal(x.values());
    return x;
}

/// The largest error in the gradient at the input. Each pass gets a new layer, so that a random one repeats itself.
template <typename Make>
double backwardError(const Make& make) {
    constexpr float step = 1e-2F;
    nn::Matrix x = noise(1);
    for (float& value : x.values()) {
        value += std::copysign(2 * step, value); // Clear of a kink at zero.
    }
    const nn::Matrix upstream = noise(2);
    nn::Matrix gradient = noise(2);
    auto layer = make();
    layer.forward(x);
    layer.backward(gradient);
    double worst = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        const auto lossAfterMoving = [&](float by) {
            x.values()[i] += by;
            return dot(make().forward(x), upstream);
        };
        const double above = lossAfterMoving(step);
        const double below = lossAfterMoving(-2 * step);
        x.values()[i] += step;
        worst = std::max(worst, std::abs(gradient.values()[i] - (above - below) / (2 * step)));
    }
    return worst;
}

nn::Dropout dropout(double rate) {
    Random random(3, 0);
    return {rate, random};
}

} // namespace

class OptimizationTest : public QObject {
    Q_OBJECT

private slots:
    void newLayersMatchFiniteDifferences() {
        VERIFY_NEAR(backwardError([] { return dropout(0.4); }), 0, 1e-3);
        VERIFY_NEAR(backwardError([] { return nn::LeakyRelu(0.2F); }), 0, 1e-3);
    }

    void softmaxMatchesFiniteDifferences() {
        VERIFY_NEAR(backwardError([] { return nn::Softmax(); }), 0, 1e-3);
    }

    void dropoutActsOnlyInTraining() {
        const nn::Matrix x = noise(1);
        nn::Dropout layer = dropout(0.5);
        nn::Matrix first;
        copy(layer.forward(x), first);
        for (std::size_t i = 0; i < x.size(); ++i) {
            QVERIFY(first.values()[i] == 0 || first.values()[i] == 2 * x.values()[i]);
        }
        QVERIFY(rmsDistance(layer.forward(x), first) > 0);

        layer.setTraining(false);
        QCOMPARE(rmsDistance(layer.forward(x), x), 0);
        nn::Matrix gradient = noise(2);
        layer.backward(gradient);
        QCOMPARE(rmsDistance(gradient, noise(2)), 0);

        QCOMPARE(rms(dropout(1).forward(x)), 0);
    }

    void rmsPropUnderAScheduleMatchesPyTorch() {
        const QJsonArray steps = readOracle("optimization/rms_prop.json")["steps"].toArray();
        QVERIFY(!steps.isEmpty());
        nn::Parameter weight{nn::Matrix(1, 1, 1), nn::Matrix(1, 1)};
        nn::Optimizer optimizer({&weight}, {.kind = nn::OptimizerKind::RmsProp, .beta2 = 0.9});
        for (const auto& entry : steps) {
            const QJsonObject step = entry.toObject();
            weight.gradient(0, 0) = static_cast<float>(step["gradient"].toDouble());
            optimizer.setLearningRate(step["rate"].toDouble());
            optimizer.step();
            VERIFY_NEAR(weight.value(0, 0), step["weight"].toDouble(), 1e-5);
        }
    }

    /// On a constant gradient, the uncorrected step is (1 - beta1^t) / sqrt(1 - beta2^t) learning rates.
    void adamsStepsFollowTheirClosedForms() {
        const auto uncorrected = [](const char* metric) {
            return meanOf("adam-first-steps", "noise=0 steps=50 bias_correction=false", metric, 1);
        };
        VERIFY_NEAR(uncorrected("first_update"), std::sqrt(10.0), 1e-3);
        VERIFY_NEAR(uncorrected("largest_update"), (1 - std::pow(0.9, 12)) / std::sqrt(1 - std::pow(0.999, 12)), 1e-3);
        QCOMPARE(uncorrected("largest_at"), 12);
        VERIFY_NEAR(meanOf("adam-first-steps", "noise=0 steps=50", "last_update", 1), 1, 1e-4);
        VERIFY_NEAR(meanOf("adam-first-steps", "noise=1 steps=1", "first_update"), 1, 1e-4);
    }

    void slopesPeakWhereCalculusSays() {
        VERIFY_NEAR(meanOf("activation-slopes", "activation=sigmoid", "peak_slope", 1), 0.25, 1e-6);
        VERIFY_NEAR(meanOf("activation-slopes", "activation=tanh", "peak_slope", 1), 1, 1e-6);
        VERIFY_NEAR(meanOf("activation-slopes", "activation=none", "mean_slope", 1), 1, 1e-6);
    }

    void bothModesOfDifferentiationAgree() {
        VERIFY_NEAR(meanOf("autodiff-modes", "mode=forward", "gradient_norm"),
                    meanOf("autodiff-modes", "mode=reverse", "gradient_norm"), 1e-12);
    }

    void exactResultsHoldToRounding() {
        VERIFY_NEAR(meanOf("gradient-check", "", "disagreement"), 0, 1e-3);
        VERIFY_NEAR(meanOf("gradient-accumulation", "", "difference"), 0, 1e-5);
        VERIFY_NEAR(meanOf("gradient-accumulation", "uneven=true weighting=by-size", "difference"), 0, 1e-5);
        VERIFY_NEAR(meanOf("gradient-accumulation", "weighting=none", "difference"), 7, 1e-4);
        VERIFY_NEAR(meanOf("sgd-regression", "noise=0", "final_excess"), 0, 1e-8);
        VERIFY_NEAR(meanOf("saddle-escape", "", "final_loss"), 0, 1e-12);
    }

    void noMomentumIsPlainDescent() {
        VERIFY_NEAR(meanOf("ravine-descent", "optimizer=momentum momentum=0 lr=1.9 steps=60", "distance_left"),
                    meanOf("ravine-descent", "optimizer=sgd lr=1.9 steps=60", "distance_left"), 1e-6);
    }

    /// At a curvature of 1, each step multiplies the distance from the floor by 1 - rate.
    void swingsAcrossTheRavineAreGeometric() {
        const EnsembleResult result = simulate("ravine-descent", "optimizer=sgd lr=2.05 angle=30 steps=11", 1);
        VERIFY_NEAR(result.series.at("across").y.back(), std::pow(-1.05, 11), 1e-3);
    }

    /// Memorizing wrong labels takes the loss to zero, and teaches nothing about fresh examples.
    void oneBatchIsMemorized() {
        const QString settings = "fault=misaligned-labels one_batch=true";
        VERIFY_NEAR(meanOf("faulty-training", settings, "final_loss"), 0, 0.01);
        VERIFY_NEAR(meanOf("faulty-training", settings, "accuracy"), 0.1, 0.08);
    }

    /// The best that a second softmax can be given is one 1 and nine 0s.
    void aSecondSoftmaxStopsAtItsFloor() {
        VERIFY_NEAR(meanOf("faulty-training", "fault=softmax-twice", "final_loss"), std::log1p(9 / std::numbers::e),
                    0.02);
        VERIFY_NEAR(meanOf("faulty-training", "fault=softmax-twice softmax_gain=2", "final_loss"),
                    std::log1p(9 * std::exp(-2.0)), 0.02);
    }
};

VIVALAB_SUITE(OptimizationTest)
#include "optimization_test.moc"
