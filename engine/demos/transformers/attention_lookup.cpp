#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/record.h"
#include "engine/nn/attention.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/sampling.h"

namespace vivalab::engine::demos::attention_lookup {
namespace {

using namespace nn;

constexpr std::size_t tokens = 6;
constexpr std::size_t payloadWidth = 6;
constexpr std::size_t payloadStart = 3 * tokens;
constexpr std::size_t width = payloadStart + payloadWidth;
constexpr std::size_t trainingSequences = 16;
constexpr std::size_t testSequences = 64;

/// The layer is given no positions, so this regular layout is no help to it. It only makes the heat map easy to read.
std::size_t wantedBy(std::size_t token, std::size_t lookup) {
    return (token + 1 + 2 * lookup) % tokens;
}

/// A token holds its own name, the names that it wants, and a random payload. Its target is those tokens' payloads.
struct Batch {
    Batch(std::size_t sequences, std::size_t lookups, Random& random)
        : inputs(sequences * tokens, width, 0), targets(sequences * tokens, lookups * payloadWidth) {
        const Matrix payloads = normalMatrix(random, inputs.rows(), payloadWidth);
        for (std::size_t first = 0; first < inputs.rows(); first += tokens) {
            const std::vector<int> names = random.permutation(tokens);
            for (std::size_t token = 0; token < tokens; ++token) {
                const std::size_t row = first + token;
                inputs(row, names[token]) = 1;
                std::copy_n(payloads.row(row), payloadWidth, &inputs(row, payloadStart));
                for (std::size_t lookup = 0; lookup < lookups; ++lookup) {
                    const std::size_t wanted = wantedBy(token, lookup);
                    inputs(row, (lookup + 1) * tokens + names[wanted]) = 1;
                    std::copy_n(payloads.row(first + wanted), payloadWidth, &targets(row, lookup * payloadWidth));
                }
            }
        }
    }

    Matrix inputs;
    Matrix targets;
};

/// Reads the weights of the last forward pass, which was on the test sequences.
void recordWeights(Attention& attention, std::size_t heads, Recorder& recorder) {
    Matrix shown(tokens, heads * (tokens + 1) - 1, static_cast<float>(notANumber));
    std::vector<double> onWanted(heads);
    Matrix weights;
    for (std::size_t sequence = 0; sequence < testSequences; ++sequence) {
        const Matrix queries = rowsOf(attention.query().output(), sequence * tokens, tokens);
        const Matrix keys = rowsOf(attention.key().output(), sequence * tokens, tokens);
        for (std::size_t head = 0; head < heads; ++head) {
            attentionWeights(queries, keys, {.width = width / heads}, head, weights);
            for (std::size_t token = 0; token < tokens; ++token) {
                onWanted[head] += weights(token, wantedBy(token, 0)) / static_cast<double>(testSequences * tokens);
                std::copy_n(weights.row(token), tokens, &shown(token, head * (tokens + 1)));
            }
        }
    }
    recordHeatMap(recorder, "weights", shown);
    recorder.metric("wanted_weight", std::ranges::max(onWanted));
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const std::size_t heads = sizeOf(params, "heads");
    const std::size_t lookups = sizeOf(params, "lookups");
    Sequential model;
    auto& attention = model.add<Attention>(AttentionKind::Bidirectional, AttentionShape{width, heads, tokens});
    model.add<Linear>(width, lookups * payloadWidth).drawWeights(random);
    attention.value().drawWeights(random);

    // With both matrices at zero, neither gets a gradient, so the weights stay uniform.
    const double gain = params.choice("scores") == "uniform" ? 0 : 1;
    attention.query().drawWeights(random, gain);
    attention.key().drawWeights(random, gain);
    Parameter& query = attention.query().weights();
    Parameter& key = attention.key().weights();
    const bool tied = params.choice("scores") == "tied";
    if (tied) {
        copy(query.value, key.value);
    }

    Optimizer optimizer(model.parameters(), {.kind = OptimizerKind::Adam, .learningRate = 0.02});
    Matrix gradient;
    const int steps = params.integer("steps");
    for (int step = 0; step < steps; ++step) {
        const Batch batch(trainingSequences, lookups, random);
        recorder.point("error", step, meanSquaredError(model.forward(batch.inputs), batch.targets, gradient));
        model.backward(gradient);
        if (tied) {
            combine(1, query.gradient, 1, key.gradient, query.gradient);
            copy(query.gradient, key.gradient);
        }
        optimizer.step();
    }
    const Batch test(testSequences, lookups, random);
    const double error = meanSquaredError(model.forward(test.inputs), test.targets, gradient);
    recorder.point("error", steps, error);
    recorder.metric("error", error);
    recordWeights(attention, heads, recorder);
}

Cost cost(const Params& params) {
    const double rounds = params.integer("steps") + 4;
    return {.flops = rounds * 1e7 * (1 + params.integer("heads")), .bytes = 1e6, .points = rounds + 200};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"lookups", "Lookups", "How many other tokens' payloads each token must fetch."}, 1, {1, 2}),
        integer({"heads", "Heads", "They split a width of 24, so the parameter count stays the same."}, 1, {1, 4}),
        choice({"scores", "Scores", "From separate query and key matrices, from one tied matrix, or all equal."},
               "separate", std::vector<std::string>{"separate", "tied", "uniform"}),
        integer({"steps", "Steps", "Adam updates, each on 16 new sequences."}, 120, {0, 2000}, Range{0, 400}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "attention-lookup",
        .title = "Attention learns to look things up",
        .summary = "A toy task for one attention layer. Each of six tokens has a name and a random payload, and must "
                   "fetch the payloads of the tokens that it names. Names are reshuffled in every sequence, and there "
                   "are no positions. The heat map is ordered so that a token wants the next one, and with two "
                   "lookups the third one along as well.",
        .params = parameters(),
        .charts = {chart(SeriesKind::HeatMap,
                         {"weights", "Attention weights after training", "Key token, one head after another",
                          "Query token"},
                         {{"weights", "Weight"}}),
                   byStep("error", "Error on new sequences", "Mean squared error (guessing 0 gives 1)",
                          {{"error", "Error"}})},
        .metrics = {{"error", "Final error", "The share of the payloads' variance left unexplained.", "error",
                     Mark::Last},
                    {"wanted_weight", "Weight on the wanted token",
                     "The mean weight on the first token named, in the head that gives it most."}},
        .defaultRuns = 4,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::attention_lookup
