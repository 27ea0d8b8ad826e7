#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/matrix.h"
#include "engine/nn/optimizer.h"

#include <cmath>

namespace vivalab::engine::demos::pretraining_loss {
namespace {

using namespace nn;

constexpr int vocabulary = 8;
constexpr int maskToken = vocabulary;
constexpr std::size_t slot = vocabulary + 1;
constexpr std::size_t features = 3 * slot; ///< One-hot: the token before, the token itself and the token after.
constexpr int batchTokens = 256;
constexpr int heldOutTokens = 4096;
constexpr int stepsPerPoint = 10;

/// A Markov chain: each token is either the successor of the last, or any token at random.
std::vector<int> writeText(int length, double regularity, Random& random) {
    std::vector<int> text(length);
    int last = random.integer(0, vocabulary - 1);
    for (int& token : text) {
        token = random.uniform() < regularity ? (last + 1) % vocabulary : random.integer(0, vocabulary - 1);
        last = token;
    }
    return text;
}

double entropyPerToken(double regularity) {
    const double other = (1 - regularity) / vocabulary;
    const double successor = regularity + other;
    return -successor * std::log(successor) - (other > 0 ? (vocabulary - 1) * other * std::log(other) : 0);
}

/// What the model sees at each position that is scored, and the token that belongs there.
struct Examples {
    Examples(const Params& params, int length, Random& random) {
        const std::vector<int> text = writeText(length + 2, params.real("regularity"), random);
        const bool masked = params.choice("objective") == "masked";
        std::vector<int> shown = text;
        std::vector<int> scored = random.permutation(length);
        if (masked) {
            scored.resize(std::lround(params.real("mask_rate") * length));
            for (const int position : scored) {
                shown[position + 1] = maskToken;
            }
        }
        const bool leaks = params.flag("leak");
        inputs = Matrix(scored.size(), features, 0);
        targets.resize(scored.size());
        for (std::size_t row = 0; row < scored.size(); ++row) {
            const int position = scored[row] + 1;
            targets[row] = text[position];
            inputs(row, shown[position - 1]) = 1;
            inputs(row, slot + (leaks ? text[position] : maskToken)) = 1;
            inputs(row, 2 * slot + (masked ? shown[position + 1] : maskToken)) = 1;
        }
    }

    Matrix inputs;
    std::vector<int> targets;
};

void run(const Params& params, Random& random, Recorder& recorder) {
    const Examples heldOut(params, heldOutTokens, random);
    Linear model(features, vocabulary);
    fill(model.weights().value, 0);
    Optimizer optimizer(model.parameters(), {.kind = OptimizerKind::Adam});
    Matrix gradient;
    const auto measure = [&](int step) {
        const double loss = crossEntropy(model.forward(heldOut.inputs), heldOut.targets, gradient);
        recorder.point("loss", step, loss);
        recorder.point("entropy", step, entropyPerToken(params.real("regularity")));
        return loss;
    };
    const int steps = params.integer("steps");
    for (int step = 0; step < steps; ++step) {
        if (step % stepsPerPoint == 0) {
            measure(step);
        }
        const Examples batch(params, batchTokens, random);
        crossEntropy(model.forward(batch.inputs), batch.targets, gradient);
        model.backward(gradient);
        optimizer.setLearningRate(decayedRate(0.1, step, steps));
        optimizer.step();
    }
    recorder.metric("loss", measure(steps));
    recorder.metric("scored_share", static_cast<double>(heldOut.targets.size()) / heldOutTokens);
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    return {.flops = 2e6 * (steps + 5), .bytes = 1e6, .points = 2 * (steps / stepsPerPoint + 2)};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"objective", "Objective", "Predict every token from its left, or hidden tokens from both sides."},
               "next-token", std::vector<std::string>{"next-token", "masked"}),
        real({"regularity", "Regularity of the text", "The chance that a token follows the rule, not a random draw."},
             0.7, {0, 1}),
        real({"mask_rate", "Share masked", "For the masked objective. Each chosen token becomes the mask token."}, 0.15,
             {0.02, 1}),
        flag({"leak", "Leak the target", "Lets the model see the token it must predict, as unshifted labels would."},
             false),
        integer({"steps", "Steps", "Updates, each on 256 fresh tokens."}, 150, {1, 20'000}, Range{10, 500}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "pretraining-loss",
        .title = "Next-token and masked prediction",
        .summary = "Trains a softmax model on a toy language of eight tokens, where each token depends only on the one "
                   "before. Its entropy is therefore known exactly. The model reads adjacent tokens only, and is "
                   "scored on held-out text.",
        .params = parameters(),
        .charts = {byStep("loss", "Held-out loss during pretraining", "Nats per predicted token",
                          {{"loss", "Loss"}, theory("entropy", "Entropy of the text")})},
        .metrics = {{"loss", "Final loss", "Cross-entropy on held-out text, in nats.", "loss", Mark::Last},
                    {"scored_share", "Share of tokens scored", "The positions that contribute to the loss."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::pretraining_loss
