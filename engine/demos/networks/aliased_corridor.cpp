#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/demos/networks/training.h"
#include "engine/ml/logistic_regression.h"

#include <array>
#include <numbers>

namespace vivalab::engine::demos::aliased_corridor {
namespace {

using namespace networks;

constexpr int goal = 3;
constexpr int longestEpisode = 500;

/// For each thing that the agent can see, its chance of pressing "right".
using Policy = std::array<double, goal>;

struct Move {
    int view;
    int action; ///< 1 is "right".
};

/// One episode from the first cell. In the second cell the controls are reversed.
std::vector<Move> play(const Policy& policy, bool aliased, Random& random) {
    Recorder::checkStop();
    std::vector<Move> moves;
    moves.reserve(longestEpisode);
    for (int cell = 0; cell < goal && std::ssize(moves) < longestEpisode;) {
        const int view = aliased ? 0 : cell;
        const bool right = random.uniform() < policy[view];
        moves.push_back({view, right ? 1 : 0});
        cell = std::max(0, cell + (right != (cell == 1) ? 1 : -1));
    }
    return moves;
}

/// Every step earns -1. Acts greedily, but at random with chance epsilon.
struct ValueLearner {
    Policy policy() const {
        Policy chances;
        for (int view = 0; view < goal; ++view) {
            chances[view] = values[view][1] >= values[view][0] ? 1 - epsilon / 2 : epsilon / 2;
        }
        return chances;
    }

    void learn(const std::vector<Move>& moves) {
        for (std::size_t t = 0; t < moves.size(); ++t) {
            const double future = t + 1 < moves.size() ? std::ranges::max(values[moves[t + 1].view]) : 0;
            double& value = values[moves[t].view][moves[t].action];
            value += 0.1 * (-1 + future - value);
        }
    }

    double epsilon;
    std::array<std::array<double, 2>, goal> values{};
};

/// REINFORCE on one logit for each view, with a running mean of the returns as its baseline.
struct PolicyLearner {
    Policy policy() const {
        Policy chances;
        std::ranges::transform(logits, chances.begin(), ml::sigmoid);
        return chances;
    }

    void learn(const std::vector<Move>& moves) {
        const Policy chances = policy();
        Policy gradient{};
        for (std::size_t t = 0; t < moves.size(); ++t) {
            const double advantage = -static_cast<double>(moves.size() - t) - baseline;
            gradient[moves[t].view] += advantage * (moves[t].action - chances[moves[t].view]);
        }
        for (int view = 0; view < goal; ++view) {
            // A rare, very long episode must not throw the logit to where it never recovers.
            logits[view] += std::clamp(1e-3 * gradient[view], -0.5, 0.5);
        }
        baseline += 0.05 * (-static_cast<double>(moves.size()) - baseline);
    }

    Policy logits{3, 3, 3}; ///< 95% "right", as the value learner starts by default.
    double baseline = 0;
};

template <typename Learner>
void train(Learner learner, const Params& params, Random& random, Recorder& recorder) {
    constexpr int trials = 50;
    const bool aliased = params.flag("aliased");
    const int episodes = params.integer("episodes");
    for (int episode = 0; episode <= episodes; ++episode) {
        const Policy policy = learner.policy();
        if (isCheckpoint(episode, episodes)) {
            double length = 0;
            for (int trial = 0; trial < trials; ++trial) {
                length += static_cast<double>(play(policy, aliased, random).size()) / trials;
            }
            recorder.point("length", episode, length);
            recorder.point("best", episode, aliased ? 6 + 4 * std::numbers::sqrt2 : goal);
            recorder.metric("length", length);
            recorder.metric("chance_of_right", policy[0]);
        }
        learner.learn(play(policy, aliased, random));
    }
}

void run(const Params& params, Random& random, Recorder& recorder) {
    if (params.choice("learner") == "reinforce") {
        train(PolicyLearner{}, params, random, recorder);
    } else {
        train(ValueLearner{params.real("epsilon")}, params, random, recorder);
    }
}

Cost cost(const Params& params) {
    return {.flops = 6e4 * (params.integer("episodes") + 50 * mostCheckpoints),
            .bytes = 1e4,
            .points = 2 * mostCheckpoints};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"learner", "Learner", "Learn action values and act on the best, or learn the probabilities directly."},
               "reinforce", std::vector<std::string>{"reinforce", "q-learning"}),
        flag({"aliased", "Cells look alike", "The agent cannot tell which cell it is in."}, true),
        real({"epsilon", "Exploration", "Q-learning's chance of acting at random, in tests too."}, 0.1, {0, 1}),
        integer({"episodes", "Episodes", "Of training. Each stops after 500 steps."}, 1000, {1, 100'000},
                Range{50, 3000}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "aliased-corridor",
        .title = "When the best policy is random",
        .summary = "Sutton and Barto's short corridor, a toy: three cells lead to a goal, and the middle one swaps "
                   "left and right. Learning happens after each episode, and each test holds the policy fixed.",
        .params = parameters(),
        .charts = {lineChart({"length", "Time to reach the goal", "Training episodes", "Steps in an episode"},
                             {{"length", "Steps"}, theory("best", "Best policy without memory")})},
        .metrics = {{"length", "Steps to the goal", "The mean of 50 test episodes, after training.", "length",
                     Mark::Last},
                    {"chance_of_right", "Chance of pressing right", "In the first cell, after training."}},
        .defaultRuns = 32,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::aliased_corridor
