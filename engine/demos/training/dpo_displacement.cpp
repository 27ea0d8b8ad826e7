#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/ml/logistic_regression.h"
#include "engine/nn/losses.h"
#include "engine/nn/matrix.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/sampling.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::dpo_displacement {
namespace {

using namespace nn;

constexpr std::size_t responses = 32;
constexpr std::size_t width = 16;
constexpr int chosenResponse = 0;
constexpr int rejectedResponse = 1;

/// A unit vector for each response: the pair at the given cosine, and the others at random.
Matrix embeddings(double similarity, Random& random) {
    Matrix rows = normalMatrix(random, responses, width);
    std::fill_n(rows.data(), 2 * width, 0.0F);
    rows(chosenResponse, 0) = 1;
    rows(rejectedResponse, 0) = static_cast<float>(similarity);
    rows(rejectedResponse, 1) = static_cast<float>(std::sqrt(1 - similarity * similarity));
    for (std::size_t i = 0; i < responses; ++i) {
        const std::span row(rows.row(i), width);
        float squares = 0;
        for (const float value : row) {
            squares += value * value;
        }
        for (float& value : row) {
            value /= std::sqrt(squares);
        }
    }
    return rows;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Matrix features = embeddings(params.real("similarity"), random);
    // Zero weights make the uniform policy, which is also the reference.
    Parameter weights{Matrix(1, width, 0), Matrix(1, width)};
    Optimizer optimizer({&weights}, {.learningRate = 1});
    const double beta = params.real("beta");
    Matrix logits;
    Matrix unused;
    const auto logRatio = [&](int response) {
        return std::log(responses) - crossEntropy(logits, std::array{response}, unused);
    };
    double chosenChange = 0;
    double margin = 0;
    for (int step = 0; step <= params.integer("steps"); ++step) {
        multiply(weights.value, features, logits, Transpose::Right);
        chosenChange = logRatio(chosenResponse);
        const double rejectedChange = logRatio(rejectedResponse);
        margin = beta * (chosenChange - rejectedChange);
        recorder.point("chosen", step, chosenChange);
        recorder.point("rejected", step, rejectedChange);
        recorder.point("loss", step, -std::log(ml::sigmoid(margin)));

        const auto push = static_cast<float>(beta * ml::sigmoid(-margin));
        for (std::size_t i = 0; i < width; ++i) {
            weights.gradient(0, i) = push * (features(rejectedResponse, i) - features(chosenResponse, i));
        }
        optimizer.step();
    }
    recorder.metric("chosen_change", chosenChange);
    recorder.metric("loss", -std::log(ml::sigmoid(margin)));
}

Cost cost(const Params& params) {
    const double rounds = params.integer("steps") + 1;
    return {.flops = 6e4 * rounds, .bytes = 1e4, .points = 3 * rounds};
}

} // namespace

Demo declare() {
    return {
        .id = "dpo-displacement",
        .title = "When DPO lowers the chosen response",
        .summary = "A toy policy over 32 responses, whose logits are one weight vector times each response's "
                   "embedding. It is trained with the DPO loss on a single pair. The other 30 responses never appear "
                   "in the loss, but they share its weights.",
        .params = {real({"similarity", "Similarity of the pair",
                         "The cosine between the chosen and rejected responses."},
                        0.98, {-1, 1}, Range{0, 1}),
                   logReal({"beta", "Beta", "Multiplies the margin inside the loss."}, 1, {0.01, 10}, {0.1, 3}),
                   integer({"steps", "Steps", "Of gradient descent."}, 500, {1, 20'000}, Range{10, 2000})},
        .charts = {byStep("likelihood", "The pair's log-probabilities", "Change from the reference (nats)",
                          {{"chosen", "Chosen"}, {"rejected", "Rejected"}}),
                   byStep("loss", "The DPO loss", "Loss (nats)", {{"loss", "Loss"}})},
        .metrics = {{"chosen_change", "Change in the chosen response", "Of its log-probability, in nats.", "chosen",
                     Mark::Last},
                    {"loss", "Final DPO loss", "It starts at log 2, or 0.69.", "loss", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::dpo_displacement
