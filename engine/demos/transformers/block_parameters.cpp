#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/nn/residual.h"

#include <array>

namespace vivalab::engine::demos::block_parameters {
namespace {

using namespace nn;

void run(const Params& params, Random& /*random*/, Recorder& recorder) {
    const std::size_t width = sizeOf(params, "width");
    Block block({.branches = {BranchKind::CausalAttention, BranchKind::Gelu},
                 .shape = {.width = width, .expansion = sizeOf(params, "expansion")},
                 .normOptions = {.learnedGain = true, .learnedShift = true}});
    const double total = countParameters(block);
    const double attention = countParameters(block.residuals()[0]->branch());
    const double feedForward = countParameters(block.residuals()[1]->branch());
    recorder.bars("shares", std::array{attention / total, feedForward / total, 1 - (attention + feedForward) / total});
    recorder.metric("feed_forward_share", feedForward / total);
    recorder.metric("per_width_squared", total / static_cast<double>(width * width));
    recorder.metric("parameters", total);
}

Cost cost(const Params& params) {
    const double width = params.integer("width");
    return {.flops = 1e6, .bytes = sizeof(float) * width * width * (5 + 2 * params.integer("expansion")), .points = 3};
}

} // namespace

Demo declare() {
    return {
        .id = "block-parameters",
        .title = "Where a block's parameters are",
        .summary = "Builds one transformer block and counts the entries of its matrices and LayerNorms. This is "
                   "arithmetic: nothing is run. The linear layers have no biases.",
        .params = {integer({"width", "Model width", "Features in each token."}, 768, {4, 1024}),
                   integer({"expansion", "Expansion", "The feed-forward layer's hidden width over the model width."}, 4,
                           {1, 8})},
        .charts = {chart(SeriesKind::Bars, {"shares", "The parameters of one block", "Part", "Share of the block"},
                         {{"shares", "Share"}}, Axes::Linear, {"Attention", "Feed-forward", "Norms"})},
        .metrics = {{"feed_forward_share", "Feed-forward share", "Of the block's parameters.", "shares", Mark::Level},
                    {"per_width_squared", "Parameters over width squared", "The 12 in the rule of thumb."},
                    {"parameters", "Parameters", "In the whole block."}},
        .defaultRuns = 1,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::block_parameters
