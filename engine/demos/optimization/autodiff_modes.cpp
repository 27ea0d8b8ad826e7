#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/demos/declare.h"

#include <cmath>

namespace vivalab::engine::demos::autodiff_modes {
namespace {

constexpr std::size_t inputCount = 4;

/// One local derivative: of the value `to`, with respect to the value `from`.
struct Edge {
    std::size_t from;
    std::size_t to;
    double slope;
};

/// A forward pass of a tanh network with one output, which records its local derivatives in the order of their use.
/// The weights are the first values, and the output is the last.
class Tape {
public:
    Tape(std::size_t width, int depth, Random& random)
        : m_weights(width * (inputCount + (depth - 1) * width + 1)), m_values(m_weights + inputCount) {
        std::ranges::generate(m_values, [&] { return random.normal(); });
        std::size_t weight = 0;
        std::size_t fanIn = inputCount;
        for (int layer = 0; layer <= depth; ++layer) {
            const std::size_t firstInput = m_values.size() - fanIn;
            const std::size_t units = layer < depth ? width : 1;
            for (std::size_t unit = 0; unit < units; ++unit, weight += fanIn) {
                addSum(weight, firstInput, fanIn, layer > 0);
            }
            for (std::size_t unit = 0; unit < units && layer < depth; ++unit) {
                addTanh(m_values.size() - units);
            }
            fanIn = units;
        }
    }

    std::size_t weights() const { return m_weights; }
    double multiplications() const { return m_multiplications; }

    /// One sweep from the output gives its derivative with respect to everything.
    std::vector<double> reverseMode() {
        std::vector<double> adjoints(m_values.size());
        adjoints.back() = 1;
        for (std::size_t index = m_edges.size(); index-- > 0; ++m_multiplications) {
            const Edge& edge = m_edges[index];
            adjoints[edge.from] += edge.slope * adjoints[edge.to];
        }
        adjoints.resize(m_weights);
        return adjoints;
    }

    /// One sweep from a weight gives the derivative of everything with respect to it, so each weight needs its own.
    std::vector<double> forwardMode() {
        std::vector<double> gradient(m_weights);
        for (std::size_t weight = 0; weight < m_weights; ++weight) {
            Recorder::checkStop();
            std::vector<double> tangents(m_values.size());
            tangents[weight] = 1;
            for (const Edge& edge : m_edges) {
                tangents[edge.to] += edge.slope * tangents[edge.from];
                ++m_multiplications;
            }
            gradient[weight] = tangents.back();
        }
        return gradient;
    }

private:
    /// The data are constants, so the first layer needs no derivatives with respect to its inputs.
    void addSum(std::size_t firstWeight, std::size_t firstInput, std::size_t count, bool inputsVary) {
        double sum = 0;
        for (std::size_t i = 0; i < count; ++i, ++m_multiplications) {
            double& weight = m_values[firstWeight + i];
            weight /= std::sqrt(count); // Part of its initialization: each weight is used once.
            sum += weight * m_values[firstInput + i];
            m_edges.push_back({firstWeight + i, m_values.size(), m_values[firstInput + i]});
            if (inputsVary) {
                m_edges.push_back({firstInput + i, m_values.size(), weight});
            }
        }
        m_values.push_back(sum);
    }

    void addTanh(std::size_t input) {
        const double output = std::tanh(m_values[input]);
        m_edges.push_back({input, m_values.size(), 1 - output * output});
        m_values.push_back(output);
    }

    std::size_t m_weights;
    std::vector<double> m_values;
    std::vector<Edge> m_edges;
    double m_multiplications = 0;
};

void run(const Params& params, Random& random, Recorder& recorder) {
    const std::size_t widest = sizeOf(params, "width");
    for (const std::size_t divisor : {4, 2, 1}) {
        Tape tape(widest / divisor, params.integer("depth"), random);
        const double forwardPass = tape.multiplications();
        const std::vector<double> gradient =
            params.choice("mode") == "reverse" ? tape.reverseMode() : tape.forwardMode();
        double squares = 0;
        for (const double slope : gradient) {
            squares += slope * slope;
        }
        recorder.point("cost", static_cast<double>(tape.weights()), tape.multiplications() / forwardPass);
        recorder.metric("cost", tape.multiplications() / forwardPass);
        recorder.metric("gradient_norm", std::sqrt(squares));
    }
}

Cost cost(const Params& params) {
    const double width = params.integer("width");
    const double weights = width * (inputCount + (params.integer("depth") - 1) * width + 1);
    const double sweeps = params.choice("mode") == "reverse" ? 1 : weights;
    return {.flops = weights * (3000 + 200 * sweeps), .bytes = 200 * weights, .points = 3};
}

} // namespace

Demo declare() {
    return {
        .id = "autodiff-modes",
        .title = "The cost of a gradient, backwards and forwards",
        .summary = "Records a toy network's forward pass on a tape, and differentiates its one output by sweeping the "
                   "tape, at three widths. The cost is arithmetic: it counts the multiplications in the weighted sums "
                   "and the sweeps, and measures no time.",
        .params = {choice({"mode", "Mode", "Reverse mode is backpropagation."}, "reverse",
                          std::vector<std::string>{"reverse", "forward"}),
                   integer({"width", "Width", "Of the widest network. The others have a half and a quarter of it."}, 16,
                           {4, 128}, Range{4, 48}),
                   integer({"depth", "Hidden layers", "Each is followed by tanh."}, 3, {1, 16}, Range{1, 6})},
        .charts = {lineChart({"cost", "The cost of the output and its whole gradient", "Weights in the network",
                              "Multiplications, in forward passes"},
                             {{"cost", "Cost"}}, Axes::LogLog)},
        .metrics = {{"cost", "Cost in forward passes", "For the widest network, the forward pass included.", "cost",
                     Mark::Last},
                    {"gradient_norm", "Gradient norm", "Of the widest network. Both modes give the same gradient."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::autodiff_modes
