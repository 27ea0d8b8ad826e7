#include "engine/demos/declare.h"
#include "engine/demos/picture.h"
#include "engine/nn/layers.h"
#include "engine/nn/losses.h"
#include "engine/nn/optimizer.h"

#include <cmath>

namespace vivalab::engine::demos::skip_gram {
namespace {

using namespace nn;

constexpr int topics = 4;
constexpr int wordsPerTopic = 6;
constexpr int words = topics * wordsPerTopic;
constexpr std::size_t batchPairs = 64;

int topicOf(int word) {
    return word / wordsPerTopic;
}

/// Contexts are a separate set of words, as many and in the same topics, so two embedded words never meet.
int drawContext(int word, double signal, Random& random) {
    const int topic = random.uniform() < signal ? topicOf(word) : random.integer(0, topics - 1);
    return topic * wordsPerTopic + random.integer(0, wordsPerTopic - 1);
}

/// The share of words whose nearest other word, by cosine, is of their own topic.
double neighbourPurity(const Matrix& table) {
    const auto cosine = [&](int a, int b) {
        return std::cos(std::atan2(table(a, 1), table(a, 0)) - std::atan2(table(b, 1), table(b, 0)));
    };
    double pure = 0;
    for (int word = 0; word < words; ++word) {
        int nearest = (word + 1) % words;
        for (int other = 0; other < words; ++other) {
            nearest = other != word && cosine(word, other) > cosine(word, nearest) ? other : nearest;
        }
        pure += topicOf(nearest) == topicOf(word) ? 1 : 0;
    }
    return pure / words;
}

void recordTable(Recorder& recorder, const char* series, const Matrix& table) {
    Picture picture;
    for (int word = 0; word < words; ++word) {
        picture.add(table(word, 0), table(word, 1), topicOf(word));
    }
    picture.record(recorder, series);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    Embedding embedding(words, 2, random, 0.3);
    Linear predictor(2, words);
    predictor.drawWeights(random, 0.3);
    Optimizer optimizer({&embedding.table(), &predictor.weights()},
                        {.kind = OptimizerKind::Adam, .learningRate = 0.03});
    recordTable(recorder, "before", embedding.table().value);

    const double signal = params.real("signal");
    std::vector<int> centres(batchPairs);
    std::vector<int> contexts(batchPairs);
    Matrix gradient;
    for (int step = 0; step < params.integer("steps"); ++step) {
        for (std::size_t i = 0; i < batchPairs; ++i) {
            centres[i] = random.integer(0, words - 1);
            contexts[i] = drawContext(centres[i], signal, random);
        }
        recorder.point("loss", step, crossEntropy(predictor.forward(embedding.forward(centres)), contexts, gradient));
        predictor.backward(gradient);
        embedding.backward(gradient);
        optimizer.step();
    }
    recordTable(recorder, "after", embedding.table().value);
    recorder.metric("purity", neighbourPurity(embedding.table().value));
}

Cost cost(const Params& params) {
    const double rounds = params.integer("steps") + 2;
    return {.flops = 2e6 * rounds, .bytes = 1e6, .points = rounds + 2 * words};
}

ChartSpec tableChart(const char* id, const char* title) {
    return withEqualScales(chart(SeriesKind::Scatter, {id, title, "Dimension 1", "Dimension 2"}, {{id, "Words"}},
                                 Axes::Linear, {"Topic A", "Topic B", "Topic C", "Topic D"}));
}

} // namespace

Demo declare() {
    return {
        .id = "skip-gram",
        .title = "Embeddings from the company words keep",
        .summary = "A toy word2vec, with a full softmax: 24 made-up words in four topics each learn two numbers by "
                   "predicting a context word. The model is never told the topics, and the 24 never occur together.",
        .params = {real({"signal", "Topic signal",
                         "The chance that a context comes from the word's topic, not from any."},
                        0.9, {0, 1}),
                   integer({"steps", "Steps", "Adam updates, each on 64 pairs."}, 300, {0, 3000}, Range{0, 600})},
        .charts = {tableChart("after", "The words' embeddings after training"),
                   tableChart("before", "The words' embeddings before training"),
                   byStep("loss", "Predicting the context", "Cross-entropy, in nats", {{"loss", "Loss"}})},
        .metrics = {{"purity", "Neighbours of the same topic",
                     "The share of words whose nearest word by cosine shares their topic. Chance gives 0.22."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::skip_gram
