#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/record.h"
#include "engine/nn/sampling.h"
#include "engine/nn/stack.h"

#include <cmath>
#include <functional>

namespace vivalab::engine::demos::token_influence {
namespace {

using namespace nn;

constexpr std::size_t width = 16;

/// One untrained stack over the prompt and the answer, or an encoder for the prompt and a decoder for the answer.
class Model {
public:
    Model(const Params& params, Random& random) : m_half(sizeOf(params, "tokens")) {
        using enum BranchKind;
        const auto build = [&](std::optional<Stack>& stack, std::vector<BranchKind> branches, std::size_t tokens) {
            if (!params.flag("attention")) {
                branches.clear();
            }
            branches.push_back(Gelu);
            stack.emplace(BlockSpec{.branches = std::move(branches), .shape = {width, tokens}}, params.integer("depth"),
                          true);
            stack->drawWeights(random);
        };
        const std::string& family = params.choice("family");
        if (family == "encoder-decoder") {
            build(m_first, {BidirectionalAttention}, m_half);
            build(m_decoder, {CausalAttention, CrossAttention}, m_half);
        } else {
            build(m_first, {family == "encoder" ? BidirectionalAttention : CausalAttention}, 2 * m_half);
        }
    }

    Matrix outputs(const Matrix& x) {
        if (!m_decoder) {
            return rowsOf(m_first->forward(x), 0, x.rows());
        }
        const Matrix prompt = rowsOf(x, 0, m_half);
        const Matrix answer = rowsOf(x, m_half, m_half);
        const Matrix& memory = m_first->forward(prompt);
        m_decoder->setMemory(memory);
        Matrix both(x.rows(), width);
        std::ranges::copy(memory.values(), both.row(0));
        std::ranges::copy(m_decoder->forward(answer).values(), both.row(m_half));
        return both;
    }

private:
    std::size_t m_half;
    std::optional<Stack> m_first;
    std::optional<Stack> m_decoder;
};

/// Entry (i, j) is how far replacing input j moves output i. It is NaN, drawn blank, if not a bit changes.
Matrix influence(Model& model, const Matrix& x, Random& random) {
    const Matrix before = model.outputs(x);
    Matrix moved(x.rows(), x.rows(), 0);
    Matrix changed;
    for (std::size_t input = 0; input < x.rows(); ++input) {
        copy(x, changed);
        random.fillNormal({changed.row(input), width});
        const Matrix after = model.outputs(changed);
        for (std::size_t output = 0; output < x.rows(); ++output) {
            const double distance = rmsDistance(rowsOf(before, output, 1), rowsOf(after, output, 1));
            moved(output, input) = static_cast<float>(distance > 0 ? distance : notANumber);
        }
    }
    return moved;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const std::size_t half = sizeOf(params, "tokens");
    Model model(params, random);
    const Matrix moved = influence(model, normalMatrix(random, 2 * half, width), random);
    recordHeatMap(recorder, "moved", moved);
    const auto recordShare = [&](const char* metric, const std::function<bool(std::size_t, std::size_t)>& counts) {
        std::vector<double> cells;
        forEachEntry(moved, [&](std::size_t output, std::size_t input) {
            if (counts(output, input)) {
                cells.push_back(std::isnan(moved(output, input)) ? 0 : 1);
            }
        });
        recorder.metric(metric, mean(cells));
    };
    recordShare("others", [](std::size_t output, std::size_t input) { return input != output; });
    recordShare("prompt_ahead", [&](std::size_t output, std::size_t input) { return output < input && input < half; });
    recordShare("answer_ahead", [&](std::size_t output, std::size_t input) { return output < input && input >= half; });
    recordShare("prompt_read", [&](std::size_t output, std::size_t input) { return input < half && output >= half; });
}

Cost cost(const Params& params) {
    const double tokens = 2.0 * params.integer("tokens");
    return {.flops = 1e5 * (tokens + 1) * tokens * params.integer("depth"), .bytes = 4e6, .points = tokens * tokens};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"family", "Family",
                "One bidirectional stack, one causal stack, or one of each joined by cross-attention."},
               "decoder", std::vector<std::string>{"encoder", "decoder", "encoder-decoder"}),
        flag({"attention", "Attention", "Off, a block has only its feed-forward layer, norm and skip."}, true),
        integer({"depth", "Blocks", "In each stack."}, 2, {1, 12}),
        integer({"tokens", "Tokens in each half", "The prompt comes first, then an answer as long."}, 6, {2, 16}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "token-influence",
        .title = "Which tokens can affect which",
        .summary = "Replaces each input token of a small untrained transformer in turn, and marks every output that "
                   "changes, however slightly. It shows what the wiring allows, not what a trained model uses.",
        .params = parameters(),
        .charts = {chart(SeriesKind::HeatMap,
                         {"moved", "How far each output moves when one input is replaced (blank: not at all)",
                          "Input replaced: the prompt, then the answer", "Output"},
                         {{"moved", "RMS change"}})},
        .metrics =
            {{"others", "Other tokens reached", "Of all pairs of different tokens, the share with influence."},
             {"prompt_ahead", "Look-ahead in the prompt", "The share of earlier outputs that a prompt token moves."},
             {"answer_ahead", "Look-ahead to the answer", "The share of earlier outputs that an answer token moves."},
             {"prompt_read", "Prompt reaches the answer", "The share of answer outputs that a prompt token moves."}},
        .defaultRuns = 4,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::token_influence
