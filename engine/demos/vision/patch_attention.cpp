#include "engine/demos/labelled.h"
#include "engine/demos/trials.h"
#include "engine/nn/convolution.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/predictions.h"
#include "engine/nn/residual.h"
#include "engine/nn/sampling.h"

namespace vivalab::engine::demos::patch_attention {
namespace {

using namespace nn;

constexpr int side = 9;
constexpr std::size_t pixels = 81;
constexpr std::size_t patches = 9;
constexpr std::size_t width = 16;

/// A pre-norm block over embedded patches. A row holds one image's tokens, as a convolution leaves them.
class Encoder : public Layer {
public:
    explicit Encoder(Random& random)
        : m_positions{normalMatrix(random, 1, patches * width, 0.02), {}},
          m_block({.branches = {BranchKind::BidirectionalAttention, BranchKind::Relu}, .shape = {width, patches, 2}}) {
        m_block.drawWeights(random);
        own(m_positions);
        own(m_block);
    }

    const Matrix& forward(const Matrix& x) override {
        copy(x, m_tokens);
        addToRows(m_positions.value, m_tokens);
        m_tokens.resize(x.rows() * patches, width);
        copy(m_block.forward(m_tokens), m_output);
        m_output.resize(x.rows(), x.columns());
        return m_output;
    }

    void backward(Matrix& gradient) override {
        gradient.resize(m_tokens.rows(), width);
        m_block.backward(gradient);
        gradient.resize(m_output.rows(), m_output.columns());
        sumRows(gradient, m_positions.gradient);
    }

private:
    Parameter m_positions;
    Block m_block;
    Matrix m_tokens;
    Matrix m_output;
};

/// A patch embedding is a convolution whose stride is its kernel.
void build(Sequential& model, bool transformer, Random& random) {
    auto& first = model.add<Convolution>(ImageShape{side}, width, Window{3, transformer ? 3U : 1U}, Bias::With);
    first.filters().drawWeights(random);
    if (transformer) {
        model.add<Encoder>(random);
    }
    model.add<Pooling>(PoolingKind::Max, first.outputShape(), first.outputShape().side);
    model.add<Linear>(width, 2, Bias::With).drawWeights(random);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    std::vector<int> layout = random.permutation(pixels);
    if (!params.flag("scramble")) {
        std::ranges::sort(layout);
    }
    const BarImages task{side, 0.2, layout};
    const Labelled train = task.draw(random, sizeOf(params, "examples"));
    const std::vector<int> order = random.permutation(128);
    const Labelled test = task.draw(random, order.size()).rows(order);
    Sequential model;
    build(model, params.choice("model") == "transformer", random);
    Optimizer optimizer(model.parameters(), {.kind = OptimizerKind::Adam, .learningRate = 0.01});
    Matrix gradient;
    double accuracy = 0;
    for (int step = 1, steps = params.integer("steps"); step <= steps; ++step) {
        const Labelled batch = train.rows(random.indices(16, params.integer("examples")));
        crossEntropy(model.forward(batch.inputs), batch.labels, gradient);
        model.backward(gradient);
        optimizer.step();
        if (step == 1 || step % 25 == 0 || step == steps) {
            accuracy = shareCorrect(model.forward(test.inputs), test.labels);
            recorder.point("accuracy", step, accuracy);
            recorder.point("chance", step, 0.5);
        }
    }
    recorder.metric("accuracy", accuracy);
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    const double examples = params.integer("examples");
    return {.flops = 1.5e7 * (steps + 8) + 1e4 * examples, .bytes = 4e6 + 400 * examples, .points = steps / 10 + 6};
}

} // namespace

Demo declare() {
    return {
        .id = "patch-attention",
        .title = "A tiny vision transformer against a CNN",
        .summary = "A toy made to suit a convolution: tell a lying bar from a standing one, anywhere in a noisy 9 × 9 "
                   "image. Both models end in global max pooling, and the transformer is also the larger.",
        .params = {choice({"model", "Model", "One block over nine 3 × 3 patches, or sixteen sliding 3 × 3 filters."},
                          "transformer", std::vector<std::string>{"transformer", "convolutional"}),
                   integer({"examples", "Training images", "The bar has 49 places."}, 24, {2, 4000}, Range{8, 2000}),
                   flag({"scramble", "Scramble pixels", "Reorders the pixels of every image in the same way."}, false),
                   integer({"steps", "Steps", "Of Adam, on batches of 16."}, 125, {1, 2000}, Range{25, 500})},
        .charts = {byStep("accuracy", "Learning to tell the bars apart", "Accuracy on new images",
                          {{"accuracy", "Accuracy"}, theory("chance", "Chance")})},
        .metrics = {{"accuracy", "Test accuracy", "On 128 new images, after training.", "accuracy", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::patch_attention
