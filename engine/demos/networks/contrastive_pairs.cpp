#include "engine/demos/declare.h"
#include "engine/demos/networks/training.h"
#include "engine/demos/record.h"
#include "engine/nn/losses.h"
#include "engine/nn/norm.h"
#include "engine/nn/optimizer.h"
#include "engine/nn/perceptron.h"
#include "engine/nn/predictions.h"
#include "engine/nn/sampling.h"

#include <numeric>

namespace vivalab::engine::demos::contrastive_pairs {
namespace {

using namespace nn;
using namespace networks;

constexpr std::size_t factors = 8;
constexpr std::size_t features = 16;
constexpr std::size_t width = 8;
constexpr std::size_t candidates = 32;

/// One modality: how it shows an item's hidden factors, and the encoder that learns to read it.
struct Tower {
    explicit Tower(Random& random) {
        view.drawWeights(random);
        encoder.add<Perceptron>(std::vector<std::size_t>{features, 32, width}, ActivationKind::Relu, random);
        encoder.add<Norm>(NormKind::Rms, width);
    }

    /// Embeddings have an RMS of 1, so the dot product of two is `width` times their cosine.
    const Matrix& embed(const Matrix& items, double noise, Random& random) {
        combine(1, view.forward(items), 1, normalMatrix(random, items.rows(), features, noise), seen);
        return encoder.forward(seen);
    }

    Linear view{factors, features};
    Sequential encoder;
    Matrix seen;
};

std::vector<int> diagonal(std::size_t count) {
    std::vector<int> labels(count);
    std::iota(labels.begin(), labels.end(), 0);
    return labels;
}

/// Half of CLIP's loss: each query picks its own key out of the batch. Adds to both gradients.
double pickPartners(const Matrix& queries, const Matrix& keys, double temperature, Matrix& atQueries, Matrix& atKeys) {
    const auto factor = static_cast<float>(1 / (temperature * width));
    Scratch logits;
    Scratch atLogits;
    Scratch term;
    multiply(queries, keys, logits, Transpose::Right);
    scale(factor, logits, logits);
    const double loss = crossEntropy(logits, diagonal(keys.rows()), atLogits);
    multiply(atLogits, keys, term);
    combine(1, atQueries, factor / 2, term, atQueries);
    multiply(atLogits, queries, term, Transpose::Left);
    combine(1, atKeys, factor / 2, term, atKeys);
    return loss / 2;
}

void test(Tower& image, Tower& text, const Params& params, Random& random, Recorder& recorder) {
    constexpr int rounds = 8;
    double accuracy = 0;
    double cosine = 0;
    double loss = 0;
    Matrix cosines;
    Matrix unused;
    for (int round = 0; round < rounds; ++round) {
        const Matrix items = normalMatrix(random, candidates, factors);
        const Matrix& images = image.embed(items, params.real("noise"), random);
        multiply(images, text.embed(items, params.real("noise"), random), cosines, Transpose::Right);
        scale(1.0F / width, cosines, cosines);
        accuracy += shareCorrect(cosines, diagonal(candidates)) / rounds;
        cosine += meanCosine(images, candidates) / rounds;
        Scratch logits;
        scale(static_cast<float>(1 / params.real("temperature")), cosines, logits);
        loss += crossEntropy(logits, diagonal(candidates), unused) / rounds;
    }
    recordHeatMap(recorder, "cosines", cosines);
    recorder.metric("accuracy", accuracy);
    recorder.metric("mean_cosine", cosine);
    recorder.metric("test_loss", loss);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Tower image(random);
    Tower text(random);
    Optimizer optimizer(parametersOf(image.encoder, text.encoder), {.kind = OptimizerKind::Adam, .learningRate = 0.01});
    const std::size_t batch = sizeOf(params, "batch");
    const double temperature = params.real("temperature");
    for (int step = 0; step < params.integer("steps"); ++step) {
        const Matrix items = normalMatrix(random, batch, factors);
        const Matrix others = normalMatrix(random, batch, factors);
        const Matrix& images = image.embed(items, params.real("noise"), random);
        const Matrix& texts = text.embed(params.flag("paired") ? items : others, params.real("noise"), random);
        Matrix atImages(batch, width, 0);
        Matrix atTexts(batch, width, 0);
        double loss = 0;
        if (params.flag("negatives")) {
            loss += pickPartners(images, texts, temperature, atImages, atTexts);
            loss += pickPartners(texts, images, temperature, atTexts, atImages);
        } else {
            loss = meanSquaredError(images, texts, atImages);
            scale(-1, atImages, atTexts);
        }
        recorder.point("loss", step, loss);
        recorder.point("cosine", step, meanCosine(images, batch));
        image.encoder.backward(atImages);
        text.encoder.backward(atTexts);
        optimizer.step();
    }
    test(image, text, params, random, recorder);
}

Cost cost(const Params& params) {
    const double steps = params.integer("steps");
    const double batch = params.integer("batch");
    return {.flops = (steps + 8) * (1e6 + 3e4 * batch + 300 * batch * batch),
            .bytes = 1e5 + 3e3 * batch + 16 * batch * batch,
            .points = 2 * steps + candidates * candidates};
}

std::vector<ParamSpec> parameters() {
    return {
        flag({"negatives", "Negatives", "Without them, the loss only pulls each pair together."}, true),
        flag({"paired", "True pairs", "Without this, each training image gets another item's text."}, true),
        logReal({"temperature", "Temperature", "Divides the cosines before the softmax."}, 0.1, {1e-3, 100}, {0.02, 1}),
        integer({"batch", "Batch size", "Pairs in each training step."}, 32, {2, 1024}, Range{2, 128}),
        real({"noise", "Noise", "Added to each feature, whose signal has a deviation of 1."}, 0.3, {0, 10},
             Range{0, 1.5}),
        trainingSteps(200),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "contrastive-pairs",
        .title = "Two encoders, one space",
        .summary = "A toy CLIP. An item is eight hidden numbers, and its “image” and “text” are two different noisy "
                   "linear views of them. Two small encoders learn from pairs alone, and are tested on new items.",
        .params = parameters(),
        .charts = {chart(SeriesKind::HeatMap, {"cosines", "Cosine similarity of 32 new pairs", "Text", "Image"},
                         {{"cosines", "Cosine"}}),
                   byStep("cosine", "How alike different images look", "Mean cosine between their embeddings",
                          {{"cosine", "Mean cosine"}}),
                   byStep("loss", "The training loss", "Loss", {{"loss", "Loss"}})},
        .metrics = {{"accuracy", "Retrieval accuracy", "How often an image's nearest of 32 texts is its own."},
                    {"mean_cosine", "Mean cosine", "Between different new images. At 1 they have collapsed to a point.",
                     "cosine", Mark::Level},
                    {"test_loss", "Contrastive loss", "Of picking among 32 new texts, in nats. Guessing scores 3.47.",
                     "loss", Mark::Level}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::contrastive_pairs
