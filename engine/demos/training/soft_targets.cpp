#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/matrix.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/predictions.h"
#include "engine/nn/sampling.h"

namespace vivalab::engine::demos::soft_targets {
namespace {

using namespace nn;

constexpr std::size_t features = 16;
constexpr std::size_t teacherWidth = 128;
constexpr int classes = 10;
constexpr std::size_t testSize = 500;
constexpr int stepsPerPoint = 10;

/// Keeps each row's top class and its probability, and shares the rest equally, as label smoothing does.
void levelWrongClasses(Matrix& targets) {
    const std::vector<int> top = topClasses(targets);
    for (std::size_t row = 0; row < targets.rows(); ++row) {
        const float kept = targets(row, top[row]);
        std::fill_n(targets.row(row), classes, (1 - kept) / (classes - 1));
        targets(row, top[row]) = kept;
    }
}

Matrix targetsFrom(const Matrix& logits, const Params& params) {
    Matrix targets(logits.rows(), classes, 0);
    if (params.choice("targets") == "hard") {
        const std::vector<int> top = topClasses(logits);
        for (std::size_t row = 0; row < top.size(); ++row) {
            targets(row, top[row]) = 1;
        }
        return targets;
    }
    scale(static_cast<float>(1 / params.real("temperature")), logits, targets);
    softmax(targets);
    if (params.choice("targets") == "smoothed") {
        levelWrongClasses(targets);
    }
    return targets;
}

void recordRankedTargets(const Matrix& targets, Recorder& recorder) {
    std::vector<double> means(classes);
    for (std::size_t row = 0; row < targets.rows(); ++row) {
        std::vector<double> ranked(targets.row(row), targets.row(row) + classes);
        std::ranges::sort(ranked, std::greater{});
        for (int i = 0; i < classes; ++i) {
            means[i] += ranked[i] / static_cast<double>(targets.rows());
        }
    }
    recorder.bars("targets", means);
    recorder.metric("top_probability", means.front());
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Sequential teacher;
    teacher.add<Linear>(features, teacherWidth).drawWeights(random, 0.5);
    teacher.add<Activation>(ActivationKind::Tanh);
    // The hidden units' RMS is 0.41.
    teacher.add<Linear>(teacherWidth, classes).drawWeights(random, params.real("logit_spread") / 0.41);
    const Matrix test = normalMatrix(random, testSize, features);
    const std::vector<int> answers = topClasses(teacher.forward(test));
    const Matrix inputs = normalMatrix(random, sizeOf(params, "examples"), features);
    const Matrix targets = targetsFrom(teacher.forward(inputs), params);
    recordRankedTargets(targets, recorder);

    Linear student(features, classes);
    fill(student.weights().value, 0);
    const double temperature = params.choice("targets") == "hard" ? 1 : params.real("temperature");
    const double lossFactor = params.flag("rescale") ? temperature * temperature : 1;
    // In proportion to the temperature, so that the softened logits move equally fast at any.
    Optimizer optimizer(student.parameters(), {.kind = OptimizerKind::Adam, .learningRate = 0.03 * temperature});
    const auto measure = [&](int step) {
        const double agreement = 100 * shareCorrect(student.forward(test), answers);
        recorder.point("agreement", step, agreement);
        return agreement;
    };
    Matrix softened;
    Matrix gradient;
    const int steps = params.integer("steps");
    for (int step = 0; step < steps; ++step) {
        if (step % stepsPerPoint == 0) {
            measure(step);
        }
        scale(static_cast<float>(1 / temperature), student.forward(inputs), softened);
        crossEntropy(softened, targets, gradient);
        scale(static_cast<float>(lossFactor / temperature), gradient, gradient);
        student.backward(gradient);
        if (step == 0) {
            recorder.metric("first_gradient", gradientNorm(student.parameters()));
        }
        optimizer.step();
    }
    recorder.metric("agreement", measure(steps));
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    const double examples = params.integer("examples");
    return {.flops = steps * (3e3 * examples + 2e5) + 2e4 * (examples + testSize),
            .bytes = 2e3 * (examples + testSize),
            .points = steps / stepsPerPoint + 2 + classes};
}

std::vector<ParamSpec> parameters() {
    return {
        choice({"targets", "Targets",
                "The teacher's probabilities, its top class alone, or its probabilities with the wrong classes made "
                "equal."},
               "soft", std::vector<std::string>{"soft", "hard", "smoothed"}),
        logReal({"temperature", "Temperature", "Divides both models' logits in the loss. Hard targets ignore it."}, 4,
                {0.1, 1000}, {0.5, 50}),
        logReal({"logit_spread", "Teacher's confidence", "The deviation of its logits."}, 4, {0.1, 100}, {0.5, 40}),
        flag({"rescale", "Multiply the loss by T²", "Changes the gradient's size, which Adam then all but ignores."},
             true),
        integer({"examples", "Examples", "Inputs that the teacher labels for the student."}, 40, {1, 10'000},
                Range{10, 1000}),
        integer({"steps", "Steps", "Of Adam, each on all the examples."}, 200, {1, 10'000}, Range{10, 1000}),
    };
}

std::vector<std::string> rankNames() {
    std::vector<std::string> names(classes);
    for (int i = 0; i < classes; ++i) {
        names[i] = std::to_string(i + 1);
    }
    return names;
}

} // namespace

Demo declare() {
    return {
        .id = "soft-targets",
        .title = "Distilling from soft targets",
        .summary = "A linear student with 160 weights imitates a random network with 3,328, on ten classes. It is a "
                   "toy that favours distillation: the teacher defines the right answer, and is nearly linear.",
        .params = parameters(),
        .charts = {byStep("agreement", "The student on new inputs", "Agreement with the teacher (%)",
                          {{"agreement", "Agreement"}}),
                   chart(SeriesKind::Bars,
                         {"targets", "What the student is shown", "Class, from likeliest down", "Mean probability"},
                         {{"targets", "Target"}}, Axes::Linear, rankNames())},
        .metrics = {{"agreement", "Agreement (%)", "How often the two pick the same class, on new inputs.", "agreement",
                     Mark::Last},
                    {"top_probability", "Top probability", "The mean of each target's largest entry.", "targets",
                     Mark::First},
                    {"first_gradient", "Gradient norm", "Of the student's weights, at the first step."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::soft_targets
