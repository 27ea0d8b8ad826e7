#include "engine/core/recorder.h"
#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/labelled.h"
#include "engine/nn/dropout.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/predictions.h"
#include "engine/nn/softmax.h"

#include <Eigen/Core>

#include <array>
#include <cmath>

namespace vivalab::engine::demos::classifier_bench {
namespace {

using namespace nn;

constexpr std::size_t features = 16;
constexpr std::size_t width = 32;
constexpr int classes = 10;
constexpr Blobs task{.features = features, .classes = classes, .separation = 4};
constexpr std::size_t batchSize = 32;
constexpr std::size_t validationSize = 512;
constexpr int stepsPerPoint = 10;
constexpr int validationPasses = 6;

void shuffleRows(Matrix& x, Random& random) {
    Matrix shuffled;
    gatherRows(x, random.permutation(static_cast<int>(x.rows())), shuffled);
    x.swap(shuffled);
}

class Network : public Sequential {
public:
    Network(const Params& params, Random& random) {
        for (const std::size_t inputs : {features, width}) {
            fill(addLinear(inputs, width, random).bias().value, static_cast<float>(params.real("hidden_bias")));
            m_relus.push_back(&add<Activation>(ActivationKind::Relu));
            add<Dropout>(params.real("dropout"), random);
        }
        addLinear(width, classes, random);
        if (params.flag("extra_softmax")) {
            add<Softmax>();
        }
    }

    /// As under autocast, the gradient between one layer and the next is stored in fp16.
    void backwardInHalf(Matrix& gradient) {
        for (std::size_t layer = size(); layer-- > 0;) {
            for (float& value : gradient.values()) {
                value = static_cast<float>(Eigen::half(value));
            }
            (*this)[layer].backward(gradient);
        }
    }

    /// The share of the last hidden layer's units that fired for no row of the last forward pass.
    double silentShare() const {
        Matrix totals;
        sumRows(m_relus.back()->output(), totals);
        return 1 - shareBeyond(0, totals);
    }

    std::vector<double> nonzeroGradientShares() const {
        std::vector<double> shares;
        shares.reserve(m_linears.size());
        for (const Linear* linear : m_linears) {
            shares.push_back(shareBeyond(0, linear->weights().gradient));
        }
        return shares;
    }

private:
    Linear& addLinear(std::size_t inputs, std::size_t outputs, Random& random) {
        m_linears.push_back(&add<Linear>(inputs, outputs, Bias::With));
        m_linears.back()->drawWeights(random, std::sqrt(0.5));
        return *m_linears.back();
    }

    std::vector<Linear*> m_linears;
    std::vector<Activation*> m_relus;
};

class Trainer {
public:
    Trainer(const Params& params, Network& model)
        : m_params(params),
          m_model(model),
          m_optimizer(model.parameters(), {.kind = OptimizerKind::Adam,
                                           .learningRate = params.real("lr") * params.real("rate_factor"),
                                           .epsilon = 1e-12}) {
        for (const Parameter* parameter : m_optimizer.parameters()) {
            m_earlier.emplace_back(parameter->value.rows(), parameter->value.columns(), 0.F);
        }
    }

    /// Returns the batch's mean loss.
    double step(const Labelled& batch) {
        m_model.setTraining(true);
        const double loss = crossEntropy(m_model.forward(batch.inputs), batch.labels, m_gradient);
        const double lossScale = m_params.real("loss_scale");
        scale(static_cast<float>(lossScale * batchSize / m_params.real("loss_divisor")), m_gradient, m_gradient);
        m_params.flag("fp16") ? m_model.backwardInHalf(m_gradient) : m_model.backward(m_gradient);
        const float kept = m_params.flag("clear_gradients") ? 0 : 1;
        for (std::size_t i = 0; i < m_earlier.size(); ++i) {
            Matrix& gradient = m_optimizer.parameters()[i]->gradient;
            combine(static_cast<float>(1 / lossScale), gradient, kept, m_earlier[i], gradient);
            copy(gradient, m_earlier[i]);
        }
        m_optimizer.step();
        return loss;
    }

    double norm() const { return gradientNorm(m_optimizer.parameters()); }

private:
    const Params& m_params;
    Network& m_model;
    Optimizer m_optimizer;
    std::vector<Matrix> m_earlier;
    Matrix m_gradient;
};

/// The metrics are left at those of the last call.
void validate(Network& model, const Labelled& validation, int step, Recorder& recorder) {
    Matrix unused;
    const Matrix& logits = model.forward(validation.inputs);
    const double loss = crossEntropy(logits, validation.labels, unused);
    const std::array<std::pair<const char*, double>, 3> readings{{{"validation_loss", loss},
                                                                  {"accuracy", shareCorrect(logits, validation.labels)},
                                                                  {"silent", model.silentShare()}}};
    for (const auto& [name, value] : readings) {
        recorder.point(name, step, value);
        recorder.metric(name, value);
    }
    if (step == 0) {
        recorder.metric("silent_at_start", model.silentShare());
    }
}

void repeatValidation(Network& model, const Labelled& validation, Recorder& recorder) {
    const std::vector<int> first = topClasses(model.forward(validation.inputs));
    for (int pass = 2; pass <= validationPasses; ++pass) {
        const double changed = 1 - shareCorrect(model.forward(validation.inputs), first);
        recorder.point("changed", pass, changed);
        recorder.metric("changed", changed);
    }
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Labelled validation = task.draw(random, validationSize);
    Network model(params, random);
    Trainer trainer(params, model);
    model.setTraining(!params.flag("eval_mode"));
    validate(model, validation, 0, recorder);
    const Random atFirstBatch = random;
    std::vector<double> losses;
    std::vector<double> norms;
    for (int step = 1; step <= params.integer("steps") && !recorder.diverged(); ++step) {
        random = params.flag("one_batch") ? atFirstBatch : random;
        Labelled batch = task.draw(random, batchSize);
        if (params.flag("shuffle_inputs")) {
            shuffleRows(batch.inputs, random);
        }
        losses.push_back(trainer.step(batch));
        norms.push_back(trainer.norm());
        recorder.point("norm", step, norms.back());
        if (step % stepsPerPoint == 0) {
            model.setTraining(!params.flag("eval_mode"));
            recorder.point("loss", step, mean(std::span(losses).last(stepsPerPoint)));
            validate(model, validation, step, recorder);
        }
    }
    if (recorder.diverged()) {
        return;
    }
    recorder.metric("loss", mean(std::span(losses).last(stepsPerPoint)));
    recorder.metric("early_loss", mean(std::span(losses).first(stepsPerPoint)));
    recorder.metric("norm_growth", ratio(mean(std::span(norms).last(stepsPerPoint)), norms.front()));
    const std::vector<double> reached = model.nonzeroGradientShares();
    recorder.bars("reached", reached);
    recorder.metric("first_layer_reached", reached.front());
    model.setTraining(!params.flag("eval_mode"));
    repeatValidation(model, validation, recorder);
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    return {.flops = 3e6 * (steps + 20), .bytes = 1e6 + 32 * steps, .points = 2 * steps + 20};
}

std::vector<ParamSpec> parameters() {
    return {
        logReal({"lr", "Learning rate", "Adam's step size."}, 0.004, {1e-7, 10}, {1e-5, 1}),
        logReal({"rate_factor", "Rate multiplier", "Tries the same run at another rate."}, 1, {1e-3, 1e3}, {0.01, 100}),
        integer({"steps", "Steps", "Updates, each on 32 examples."}, 300, {stepsPerPoint, 3000}, Range{50, 600}),
        real({"dropout", "Dropout", "After each hidden layer."}, 0.3, {0, 0.9}),
        flag({"one_batch", "Repeat one batch", "Every step trains on the same examples."}, false),
        flag({"clear_gradients", "Clear gradients", "Off, each gradient is added to all the earlier ones."}, true),
        flag({"eval_mode", "Validate in evaluation mode", "Off, dropout also acts on the validation set."}, true),
        flag({"extra_softmax", "Softmax in the model", "The loss applies another."}, false),
        flag({"shuffle_inputs", "Shuffle inputs alone", "The training labels stay where they were."}, false),
        real({"hidden_bias", "Hidden bias", "Where every hidden unit's bias starts."}, 0, {-20, 20}, Range{-6, 1}),
        flag({"fp16", "Backward pass in fp16", "Rounds the gradient between layers. Weights stay in fp32."}, false),
        logReal({"loss_divisor", "Loss divisor", "Divides the summed loss before the backward pass; 32 is the mean."},
                batchSize, {1, 1e9}, {32, 1e8}),
        logReal({"loss_scale", "Loss scale", "Multiplies the loss, and is divided out of the gradients."}, 1, {1, 1e9},
                {1, 1e6}),
    };
}

std::vector<ChartSpec> charts() {
    return {
        byStep("loss", "Loss", "Cross-entropy (nats)", {{"loss", "Training"}, {"validation_loss", "Validation"}}),
        byStep("accuracy", "Validation accuracy", "Share correct", {{"accuracy", "Accuracy"}}),
        byStep("norm", "The gradient that the optimizer reads", "Norm", {{"norm", "Gradient"}}),
        byStep("silent", "Second-layer units that never fire", "Share of units", {{"silent", "Silent"}}),
        chart(SeriesKind::Bars, {"reached", "Weights whose gradient is not zero", "Weights", "Share, at the end"},
              {{"reached", "Reached"}}, Axes::Linear, {"Layer 1", "Layer 2", "Head"}),
        lineChart({"repeats", "Predictions unlike the first pass's", "Validation pass", "Share of rows"},
                  {{"changed", "Changed"}}),
    };
}

std::vector<MetricSpec> metrics() {
    return {
        {"loss", "Training loss", "The mean of the last ten steps.", "loss", Mark::Last},
        {"early_loss", "Early training loss", "The mean of the first ten steps.", "loss", Mark::First},
        {"validation_loss", "Validation loss", "On 512 other examples, at the end.", "validation_loss", Mark::Last},
        {"accuracy", "Validation accuracy", "At the end.", "accuracy", Mark::Last},
        {"norm_growth", "Gradient growth", "The mean norm of the last ten steps over the first.", "norm", Mark::Ends},
        {"silent_at_start", "Silent at the start", "The share of units that fire for no validation row.", "silent",
         Mark::First},
        {"silent", "Silent at the end", "The same share after training.", "silent", Mark::Last},
        {"first_layer_reached", "Reached in layer 1", "The share of its last gradient that is not zero.", "reached",
         Mark::First},
        {"changed", "Changed predictions", "Between two passes over the validation set.", "changed", Mark::Last},
    };
}

} // namespace

Demo declare() {
    return {
        .id = "classifier-bench",
        .title = "A classifier to debug",
        .summary = "Trains a toy network, two ReLU layers with dropout, by Adam on fresh batches from ten "
                   "well-separated classes. Each common slip in a training loop has a switch.",
        .params = parameters(),
        .charts = charts(),
        .metrics = metrics(),
        .defaultRuns = 4,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::classifier_bench
