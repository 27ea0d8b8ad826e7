#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/normalization/stack_params.h"
#include "engine/nn/losses.h"
#include "engine/nn/stack.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace vivalab::engine::demos::stack_training {
namespace {

using namespace nn;

constexpr int symbols = 16;
constexpr int contexts = symbols * symbols;
constexpr std::size_t classes = 16;
constexpr std::size_t width = 32;
constexpr std::size_t batchSize = 64;
constexpr float targetSharpness = 3;
constexpr int evenCheckpoints = 15;

Choices<Init> inits() {
    return {{"large", Init::FanIn},
            {"small", Init::Small},
            {"deepnorm", Init::DeepNorm},
            {"depth-scaled", Init::DepthScaled}};
}

BlockSpec specOf(const Params& params) {
    return blockSpec(params, {BranchKind::Relu}, {.width = width, .expansion = 2});
}

/// In nats, averaged over the rows.
double entropy(const Matrix& distributions) {
    double total = 0;
    for (const float probability : distributions.values()) {
        total -= probability > 0 ? probability * std::log(probability) : 0;
    }
    return total / static_cast<double>(distributions.rows());
}

/// A random distribution over the classes for each context, which is a pair of symbols.
struct Task {
    explicit Task(Random& random) : targets(contexts, classes) {
        random.fillNormal(targets.values(), targetSharpness);
        softmax(targets);
        Matrix overall;
        sumRows(targets, overall);
        scale(1.F / contexts, overall, overall);
        bestLoss = entropy(targets);
        blindLoss = entropy(overall);
    }

    double gap(double loss) const { return (loss - bestLoss) / (blindLoss - bestLoss); }

    Matrix targets;
    double bestLoss;
    double blindLoss; ///< The best of any model that ignores its input.
};

/// The sum of two embeddings, through the stack and a linear head.
class Model {
public:
    Model(const Params& params, Init init, Random& random)
        : m_first(symbols, width, random, init == Init::Small ? smallDeviation : std::sqrt(0.5)),
          m_second(symbols, width, random, init == Init::Small ? smallDeviation : std::sqrt(0.5)),
          m_stack(specOf(params), params.integer("depth"), params.flag("final_norm")),
          m_head(width, classes) {
        m_head.drawWeights(random, init == Init::Small ? smallDeviation * std::sqrt(width) : 1);
        m_stack.drawWeights(random, init, params.real("weight_correlation"));
        for (int number = 1; number <= m_stack.depth(); ++number) {
            m_stack.block(number).setGain(spikeGain(params, number));
        }
    }

    Parameters parameters() {
        Parameters all = m_stack.parameters();
        all.insert(all.end(), {&m_first.table(), &m_second.table(), &m_head.weights()});
        return all;
    }

    Stack& stack() { return m_stack; }
    const Matrix& headInput() const { return *m_headInput; }

    double loss(const Task& task, const std::vector<int>& batch) {
        std::vector<int> firsts(batch.size());
        std::vector<int> seconds(batch.size());
        std::ranges::transform(batch, firsts.begin(), [](int context) { return context / symbols; });
        std::ranges::transform(batch, seconds.begin(), [](int context) { return context % symbols; });
        combine(1, m_first.forward(firsts), 1, m_second.forward(seconds), m_input);
        gatherRows(task.targets, batch, m_targets);
        m_headInput = &m_stack.forward(m_input);
        return crossEntropy(m_head.forward(*m_headInput), m_targets, m_gradient);
    }

    /// Of the last loss.
    void backward() {
        m_head.backward(m_gradient);
        m_stack.backward(m_gradient);
        m_first.backward(m_gradient);
        m_second.backward(m_gradient);
    }

private:
    Embedding m_first;
    Embedding m_second;
    Stack m_stack;
    Linear m_head;
    Matrix m_input;
    Matrix m_targets;
    Matrix m_gradient;
    const Matrix* m_headInput = nullptr;
};

/// The logs at one step. The gradients are those of its batch, before clipping; the rest covers every context.
struct Checkpoint {
    double loss = 0;
    double headInput = 0;
    double similarity = 0;
    std::vector<double> streams; ///< From block 0; the others are from block 1.
    std::vector<double> ratios;
    std::vector<double> gradients;
};

Checkpoint measure(Model& model, const Task& task) {
    std::vector<int> everyContext(contexts);
    std::iota(everyContext.begin(), everyContext.end(), 0);
    Checkpoint now{.loss = model.loss(task, everyContext)};
    now.headInput = rms(model.headInput());
    now.similarity = meanCosine(model.headInput(), contexts);
    Stack& stack = model.stack();
    now.streams.push_back(rms(stack.stream(0)));
    for (int number = 1; number <= stack.depth(); ++number) {
        // A stream of zeros gets an update of zeros, which the log shows as no change.
        const double incoming = now.streams.back();
        now.ratios.push_back(incoming == 0 ? 0 : stack.block(number).updateRms() / incoming);
        now.streams.push_back(rms(stack.stream(number)));
        now.gradients.push_back(frobeniusNorm(stack.block(number).outputLayer().weights().gradient));
    }
    return now;
}

/// Evenly spaced, and closer together at the start, where post-norm collapses.
bool isCheckpoint(int step, int steps) {
    const int interval = (steps + evenCheckpoints - 1) / evenCheckpoints;
    return step == steps || step % interval == 0 ||
           (step < interval && std::has_single_bit(static_cast<unsigned>(step)));
}

void recordProfiles(const Checkpoint& now, const std::string& suffix, Recorder& recorder) {
    std::vector<double> numbers(now.streams.size());
    std::iota(numbers.begin(), numbers.end(), 0.0);
    recorder.line("stream_rms" + suffix, numbers, now.streams);
    recorder.line("update_ratio" + suffix, std::span(numbers).subspan(1), now.ratios);
    recorder.line("weight_gradient" + suffix, std::span(numbers).subspan(1), now.gradients);
}

void recordCheckpoint(int step, const Checkpoint& now, const Task& task, Recorder& recorder) {
    recorder.point("gap", step, task.gap(now.loss));
    recorder.point("head_input_rms", step, now.headInput);
    recorder.point("last_stream_rms", step, now.streams.back());
    recorder.point("output_similarity", step, now.similarity);
    if (step == 0) {
        recordProfiles(now, "_start", recorder);
    }
    // A run that blows up keeps its last finite profiles, which show where the trouble began.
    if (!std::isfinite(mean(now.gradients))) {
        recorder.markDiverged();
    }
    if (step == 0 || !recorder.diverged()) {
        recordProfiles(now, "", recorder);
    }
}

void recordMetrics(const Checkpoint& start, const Checkpoint& end, const Task& task, Recorder& recorder) {
    recorder.metric("gap", task.gap(end.loss));
    recorder.metric("start_loss", start.loss);
    recorder.metric("final_loss", end.loss);
    recorder.metric("start_head_input_rms", start.headInput);
    recorder.metric("head_input_rms", end.headInput);
    recorder.metric("head_input_drift", ratio(end.headInput, start.headInput));
    recorder.metric("start_rms", start.streams.back());
    recorder.metric("final_rms", end.streams.back());
    recorder.metric("stream_drift", ratio(end.streams.back(), start.streams.back()));
    recorder.metric("last_update_ratio", end.ratios.back());
    recorder.metric("log10_first_over_last", log10Ratio(end.gradients.front(), end.gradients.back()));
    recorder.metric("output_similarity", end.similarity);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Task task(random);
    Random batches = random.fork();
    Model model(params, chosen(params, "init", inits()), random);
    Optimizer optimizer(model.parameters(), {.kind = chosen(params, "optimizer", optimizers()),
                                             .learningRate = params.real("lr"),
                                             .warmupSteps = params.integer("warmup_steps"),
                                             .weightDecay = params.real("weight_decay")});
    const int steps = params.integer("steps");
    const double clipNorm = params.real("clip_norm");
    Checkpoint start;
    // The last round only measures: it shows the model after `steps` updates.
    for (int step = 0; step <= steps && !recorder.diverged(); ++step) {
        const std::vector<int> batch = batches.indices(batchSize, contexts);
        recorder.point("loss", step, model.loss(task, batch));
        model.backward();
        if (isCheckpoint(step, steps)) {
            const Checkpoint now = measure(model, task);
            recordCheckpoint(step, now, task, recorder);
            start = step == 0 ? now : start;
            recordMetrics(start, now, task, recorder);
        }
        if (clipNorm > 0) {
            clipByNorm(optimizer.parameters(), clipNorm);
        }
        optimizer.step();
        recorder.progress((step + 1.0) / (steps + 1.0));
    }
}

Cost cost(const Params& params) {
    constexpr double maxCheckpoints = evenCheckpoints + 16;
    constexpr double weightCopies = 4; // Values, gradients and Adam's two moments.
    const Footprint training = footprint(specOf(params), batchSize);
    const Footprint scoring = footprint(specOf(params), contexts);
    const double layers = params.integer("depth") + 1; // The embeddings and the head cost less than a block.
    const double rounds = params.integer("steps") + 1;
    const double checkpoints = std::min(rounds, maxCheckpoints);
    return {.flops = layers *
                     (rounds * (3 * training.flops + flopsPerElement * training.weights) + checkpoints * scoring.flops),
            .bytes = sizeof(float) * layers * (weightCopies * scoring.weights + scoring.activations),
            .points = rounds + 4 * checkpoints + 6 * layers};
}

std::vector<ParamSpec> parameters() {
    return {
        placementParam(),
        depthParam(12, {1, 48}),
        logReal({"lr", "Learning rate", "The step size, once any warm-up is over."}, 0.01, {0, 1e3}, {1e-4, 1}),
        integer({"warmup_steps", "Warm-up steps", "The learning rate rises in a straight line over this many steps."},
                0, {0, 100'000}, Range{0, 300}),
        choice(
            {"optimizer", "Optimizer", "Plain SGD, SGD with momentum 0.9, Adam, or Adam with decoupled weight decay."},
            "adam", optimizers()),
        choice({"init", "Initialization",
                "Variance 1 / fan-in (large); deviation 0.02 with output matrices divided by the square root of depth "
                "(small); DeepNorm, whose larger skip applies under post-norm only; or large with that division."},
               "large", inits()),
        finalNormParam(),
        integer({"steps", "Steps", "Updates, each on 64 contexts; 0 shows the model as initialized."}, 300,
                {0, 100'000}, Range{0, 1500}),
        normParam(),
        real({"clip_norm", "Clip norm", "Scales the whole gradient down to this norm; 0 for no clipping."}, 0, {0, 1e9},
             Range{0, 10}),
        real({"weight_decay", "Weight decay", "Decoupled under AdamW, and an L2 penalty otherwise."}, 0, {0, 1e3},
             Range{0, 1}),
        correlationParam(),
        spikeBlockParam({0, 24}),
        spikeGainParam(),
    };
}

std::vector<ChartSpec> charts() {
    const auto nowAndAtStart = [](const std::string& name) {
        return std::vector<SeriesSpec>{{name, "Now"}, {name + "_start", "At step 0"}};
    };
    return {
        byStep("loss", "Loss on each batch", "Cross-entropy (nats)", {{"loss", "Loss"}}, Axes::LogY),
        byStep("gap", "What is left to learn", "Gap (0 perfect, 1 ignores the input)", {{"gap", "Gap"}}),
        byBlock("stream", "Size of the stream", "RMS", nowAndAtStart("stream_rms")),
        byBlock("ratio", "Update relative to the stream", "Update RMS / stream RMS", nowAndAtStart("update_ratio")),
        byBlock("gradient", "Gradient of each block's output matrix", "Frobenius norm",
                nowAndAtStart("weight_gradient"), Axes::LogY),
        byStep("drift", "Scale at the top of the stack", "RMS",
               {{"head_input_rms", "Head input"}, {"last_stream_rms", "Stream after the last block"}}),
        byStep("similarity", "How alike the head's inputs are", "Mean cosine between contexts",
               {{"output_similarity", "Similarity"}}),
    };
}

std::vector<MetricSpec> metrics() {
    return {
        {"gap", "Gap", "The final loss over all contexts, scaled so that 0 is perfect and 1 ignores the input.", "gap",
         Mark::Last},
        {"start_loss", "Loss at the start", "Cross-entropy over all contexts before any update."},
        {"final_loss", "Final loss", "Cross-entropy over all contexts after the last update."},
        {"start_head_input_rms", "Head input RMS at the start", "The size of what the head is given before any update.",
         "head_input_rms", Mark::First},
        {"head_input_rms", "Head input RMS", "The size of what the head is given at the end.", "head_input_rms",
         Mark::Last},
        {"head_input_drift", "Head input drift", "The head input's RMS at the end over that at the start.",
         "head_input_rms", Mark::Ends},
        {"start_rms", "Stream RMS at the start", "After the last block and before any final norm, at step 0.",
         "last_stream_rms", Mark::First},
        {"final_rms", "Final stream RMS", "After the last block and before any final norm, at the end.",
         "last_stream_rms", Mark::Last},
        {"stream_drift", "Stream drift", "The final stream RMS over that at the start.", "last_stream_rms", Mark::Ends},
        {"last_update_ratio", "Last update ratio", "The last block's update over the stream that it reads, at the end.",
         "update_ratio", Mark::Last},
        {"log10_first_over_last", "log₁₀ of first over last",
         "The first block's weight gradient over the last block's, at the end: 0 is level.", "weight_gradient",
         Mark::Ends},
        {"output_similarity", "Output similarity",
         "The mean cosine between the head's inputs for different contexts, at the end: 1 is collapse.",
         "output_similarity", Mark::Last},
    };
}

} // namespace

Demo declare() {
    return {
        .id = "stack-training",
        .title = "Training a residual stack",
        .summary = "Trains a stack of ReLU MLP blocks of width 32 to give each of 256 pairs of symbols its own "
                   "distribution over 16 classes, and logs the stream and the gradients as it learns. A toy: there is "
                   "no attention and no held-out data, and the norms have no learned gain.",
        .params = parameters(),
        .charts = charts(),
        .metrics = metrics(),
        .defaultRuns = 4,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::stack_training
