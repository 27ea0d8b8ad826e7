#include "engine/demos/declare.h"
#include "engine/demos/picture.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/predictions.h"
#include "engine/nn/sampling.h"

#include <cmath>
#include <functional>
#include <optional>

namespace vivalab::engine::demos::expert_balance {
namespace {

using namespace nn;

constexpr std::size_t experts = 6;
constexpr std::size_t batchTokens = 64;
constexpr std::size_t testTokens = 512;

/// A bowl, which several flat experts fit better than one, or else a level surface with noise. Both have a mean of 3
/// and a variance of 1, so that is the best constant's error.
Matrix targetsOf(const Matrix& x, std::optional<Random>& noise) {
    Matrix targets = noise ? normalMatrix(*noise, x.rows(), 1) : Matrix(x.rows(), 1, 0);
    for (std::size_t token = 0; token < x.rows(); ++token) {
        targets(token, 0) += noise ? 3 : 2 + 0.5F * (x(token, 0) * x(token, 0) + x(token, 1) * x(token, 1));
    }
    return targets;
}

/// Top-1 routing as in the Switch Transformer: the chosen expert's output times the router's probability for it.
class Mixture {
public:
    explicit Mixture(Random& random) {
        m_router.drawWeights(random, 0.1);
        m_experts.drawWeights(random, 0.1);
        random.fillNormal(m_router.bias().value.values(), 0.1F);
    }

    Parameters parameters() { return {&m_router.weights(), &m_router.bias(), &m_experts.weights(), &m_experts.bias()}; }

    /// Routes the tokens, and returns their mean squared error.
    double forward(const Matrix& x, const Matrix& targets) {
        copy(m_router.forward(x), m_probabilities);
        softmax(m_probabilities);
        const Matrix& outputs = m_experts.forward(x);
        m_choices = topClasses(m_probabilities);
        m_errors.resize(x.rows(), 1);
        m_loads.assign(experts, 0);
        for (std::size_t token = 0; token < x.rows(); ++token) {
            const int expert = m_choices[token];
            m_loads[expert] += 1 / static_cast<double>(x.rows());
            m_errors(token, 0) = m_probabilities(token, expert) * outputs(token, expert) - targets(token, 0);
        }
        return std::pow(rms(m_errors), 2);
    }

    /// Of the squared error plus balance * experts * sum(load * mean probability). The loads are constants.
    void backward(double balance) {
        const std::size_t tokens = m_choices.size();
        const auto count = static_cast<float>(tokens);
        Matrix atOutputs(tokens, experts, 0);
        Matrix atRouter(tokens, experts);
        forEachEntry(atRouter, [&](std::size_t token, std::size_t expert) {
            atRouter(token, expert) = static_cast<float>(balance * experts * m_loads[expert] / count);
        });
        for (std::size_t token = 0; token < tokens; ++token) {
            const int expert = m_choices[token];
            const float slope = 2 * m_errors(token, 0) / count;
            atOutputs(token, expert) = slope * m_probabilities(token, expert);
            atRouter(token, expert) += slope * m_experts.output()(token, expert);
        }
        kernels::active().softmaxBackward({tokens, experts}, 1, m_probabilities.data(), atRouter.data());
        m_router.backward(atRouter);
        m_experts.backward(atOutputs);
    }

    const std::vector<int>& choices() const { return m_choices; }
    const std::vector<double>& loads() const { return m_loads; }

private:
    Linear m_router{2, experts, Bias::With};
    Linear m_experts{2, experts, Bias::With}; ///< Each column is one linear expert.
    Matrix m_probabilities;
    Matrix m_errors;
    std::vector<int> m_choices;
    std::vector<double> m_loads;
};

void run(const Params& params, Random& random, Recorder& recorder) {
    Mixture mixture(random);
    std::optional<Random> noise;
    if (params.flag("flat")) {
        noise.emplace(random.fork());
    }
    Optimizer optimizer(mixture.parameters(), {.kind = OptimizerKind::Adam, .learningRate = 0.03});
    const int steps = params.integer("steps");
    for (int step = 0; step < steps; ++step) {
        const Matrix x = normalMatrix(random, batchTokens, 2);
        recorder.point("error", step, mixture.forward(x, targetsOf(x, noise)));
        recorder.point("busiest", step, std::ranges::max(mixture.loads()));
        mixture.backward(params.real("balance"));
        optimizer.step();
    }
    const Matrix test = normalMatrix(random, testTokens, 2);
    const double error = mixture.forward(test, targetsOf(test, noise));
    recorder.point("error", steps, error);
    recorder.metric("error", error);
    std::vector<double> loads = mixture.loads();
    std::ranges::sort(loads, std::greater());
    recorder.bars("loads", loads);
    recorder.metric("busiest_share", loads.front());
    double entropy = 0;
    for (const double load : loads) {
        entropy -= load > 0 ? load * std::log(load) : 0;
    }
    recorder.metric("experts_in_use", std::exp(entropy));
    Picture picture;
    for (std::size_t token = 0; token < testTokens; ++token) {
        picture.add(test(token, 0), test(token, 1), mixture.choices()[token]);
    }
    picture.record(recorder, "tokens");
}

Cost cost(const Params& params) {
    const double rounds = params.integer("steps") + 8;
    return {.flops = 2e6 * rounds, .bytes = 1e6, .points = 2 * rounds + testTokens};
}

std::vector<ChartSpec> charts() {
    std::vector<std::string> numbers(experts);
    std::vector<std::string> names(experts);
    for (std::size_t i = 0; i < experts; ++i) {
        numbers[i] = std::to_string(i + 1);
        names[i] = "Expert " + numbers[i];
    }
    return {
        chart(SeriesKind::Bars,
              {"loads", "Each expert's load after training", "Expert, busiest first", "Share of tokens"},
              {{"loads", "Load"}}, Axes::Linear, numbers),
        withEqualScales(chart(SeriesKind::Scatter, {"tokens", "Where each token is sent", "Feature 1", "Feature 2"},
                              {{"tokens", "Tokens"}}, Axes::Linear, names)),
        byStep("busiest", "The busiest expert during training", "Share of the batch", {{"busiest", "Busiest expert"}}),
        byStep("error", "Error on new tokens", "Squared error (a constant gives 1)", {{"error", "Error"}}, Axes::LogY),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "expert-balance",
        .title = "Routing collapse and the balancing loss",
        .summary = "A toy mixture of six linear experts learns a curved surface in two dimensions. A router, trained "
                   "along with them, sends each token to one expert. The surface lies well above zero, so any expert "
                   "that has had practice beats one that has not.",
        .params = {real({"balance", "Balancing loss", "Its weight beside the squared error."}, 0, {0, 10}, Range{0, 3}),
                   integer({"steps", "Steps", "Adam updates, each on 64 new tokens."}, 400, {0, 3000}, Range{0, 1000}),
                   flag({"flat", "Flat surface", "A level surface with noise, in place of the bowl."}, false)},
        .charts = charts(),
        .metrics = {{"busiest_share", "Busiest expert's share", "An even split gives a sixth.", "loads", Mark::First},
                    {"experts_in_use", "Experts in use", "The exponential of the loads' entropy: 6 for an even split."},
                    {"error", "Error", "The mean squared error on new tokens.", "error", Mark::Last}},
        .defaultRuns = 16,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::expert_balance
