#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/nn/losses.h"
#include "engine/nn/sampling.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::log_probability {
namespace {

using namespace nn;

constexpr std::size_t classes = 10;
constexpr int points = 100;

/// The loss in fp32, when the first class is the right one.
double lossOf(const Params& params, const Matrix& logits) {
    Matrix scratch;
    const std::string& method = params.choice("method");
    if (method == "log-sum-exp") {
        return crossEntropy(logits, std::array{0}, scratch);
    }
    copy(logits, scratch);
    softmax(scratch);
    return -std::log(scratch(0, 0) + (method == "add-epsilon" ? static_cast<float>(params.real("epsilon")) : 0));
}

/// fp64 has the range to take the direct route at every gap that is allowed here.
double referenceLoss(const Matrix& logits) {
    double total = 0;
    for (const double logit : logits.values()) {
        total += std::exp(logit);
    }
    return -std::log(std::exp(static_cast<double>(logits(0, 0))) / total);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Matrix logits = normalMatrix(random, 1, classes);
    const float best = std::ranges::max(logits.values().subspan(1));
    double loss = 0;
    double rightUpTo = 0;
    bool stillRight = true;
    for (int point = 0; point <= points; ++point) {
        const double gap = params.real("gap") * point / points;
        logits(0, 0) = static_cast<float>(best - gap);
        loss = lossOf(params, logits);
        if (std::isfinite(loss)) {
            recorder.point("loss", gap, loss);
        } else {
            recorder.gap("loss", gap);
        }
        recorder.point("gap", gap, gap);
        stillRight = stillRight && std::abs(loss / referenceLoss(logits) - 1) < 1e-3;
        rightUpTo = stillRight ? gap : rightUpTo;
    }
    recorder.metric("right_up_to", rightUpTo);
    recorder.metric("last_loss", std::isfinite(loss) ? loss : notANumber);
}

Cost cost(const Params& /*params*/) {
    return {.flops = 1e5 * points, .bytes = 1e4, .points = 2 * (points + 1)};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"method", "Method",
                "Straight from the logits; the log of the softmax; or the log of the softmax plus epsilon."},
               "log-of-softmax", std::vector<std::string>{"log-sum-exp", "log-of-softmax", "add-epsilon"}),
        real({"gap", "Largest gap", "How far the right class's logit falls below the best one."}, 200, {1, 600}),
        logReal({"epsilon", "Epsilon", "Added to the probability by add-epsilon."}, 1e-8, {1e-30, 0.1}, {1e-12, 1e-3}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "log-probability",
        .title = "The loss of a confidently wrong prediction",
        .summary = "Lowers the right class's logit, among ten, and computes the cross-entropy in fp32. The curve "
                   "stops where the result is infinite. Just where depends on whether subnormal numbers are kept.",
        .params = parameters(),
        .charts = {lineChart(
            {"loss", "Cross-entropy as the prediction gets worse", "Gap below the best logit", "Loss, in nats"},
            {{"loss", "Computed loss"}, theory("gap", "The gap, a lower bound")})},
        .metrics = {{"right_up_to", "Right up to a gap of", "How long the loss stays within 0.1% of fp64's.", "loss",
                     Mark::Position},
                    {"last_loss", "Loss at the largest gap", "Undefined if it is infinite.", "loss", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::log_probability
