#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/ml/class_scores.h"
#include "engine/ml/datasets.h"
#include "engine/ml/naive_bayes.h"

#include <array>
#include <cmath>
#include <numeric>

namespace vivalab::engine::demos::naive_bayes_smoothing {
namespace {

using math::Table;

constexpr int vocabulary = 500;
constexpr int testCount = 200;
constexpr double preference = 2;

/// Zipf's law, except that each class uses every other word twice as often. Either class can use any word.
std::vector<double> cumulativeRates(int label) {
    std::vector<double> rates(vocabulary);
    for (int word = 0; word < vocabulary; ++word) {
        rates[word] = (word % 2 == label ? preference : 1) / (word + 1);
    }
    std::partial_sum(rates.begin(), rates.end(), rates.begin());
    return rates;
}

ml::LabelledPoints drawDocuments(Random& random, int count, int length) {
    const std::array rates{cumulativeRates(0), cumulativeRates(1)};
    ml::LabelledPoints documents{Table::Zero(count, vocabulary), std::vector<int>(count)};
    for (int i = 0; i < count; ++i) {
        Recorder::checkStop();
        documents.labels[i] = i % 2;
        const std::vector<double>& own = rates[i % 2];
        for (int place = 0; place < length; ++place) {
            documents.features(i, std::ranges::lower_bound(own, random.uniform(0, own.back())) - own.begin()) += 1;
        }
    }
    return documents;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const ml::LabelledPoints training = drawDocuments(random, params.integer("documents"), params.integer("length"));
    ml::LabelledPoints test = drawDocuments(random, testCount, params.integer("length"));
    // As in a real pipeline, words that training never met are dropped.
    for (int word = 0; word < vocabulary; ++word) {
        test.features.col(word) *= training.features.col(word).sum() > 0 ? 1 : 0;
    }
    const Table joint =
        ml::MultinomialNaiveBayes(training.features, training.labels, params.real("smoothing")).logJoint(test.features);
    const std::vector<int> predicted = ml::likeliestClasses(joint);
    std::array<double, 3> outcomes{};
    for (int i = 0; i < testCount; ++i) {
        const int outcome = predicted[i] == test.labels[i] ? 0 : 1;
        outcomes[std::isinf(joint(i, predicted[i])) ? 2 : outcome] += 1.0 / testCount;
    }
    recorder.bars("outcomes", outcomes);
    recorder.metric("right", outcomes[0]);
    recorder.metric("impossible", outcomes[2]);
}

Cost cost(const Params& params) {
    const double documents = params.integer("documents") + testCount;
    return {.flops = documents * (200.0 * vocabulary + 3000.0 * params.integer("length")),
            .bytes = 16 * documents * vocabulary,
            .points = 3};
}

} // namespace

Demo declare() {
    return {
        .id = "naive-bayes-smoothing",
        .title = "Naive Bayes and unseen words",
        .summary =
            "Fits multinomial naive Bayes to toy documents, which are bags of words drawn from a vocabulary of 500 "
            "by Zipf's law. Words that appear in no training document are ignored at test time.",
        .params = {real({"smoothing", "Smoothing", "Added to every word's count in each class."}, 0, {0, 100},
                        Range{0, 3}),
                   integer({"documents", "Training documents", "Half in each class."}, 60, {2, 5000}, Range{10, 2000}),
                   integer({"length", "Words in a document", "In training and test documents alike."}, 50, {1, 500},
                           Range{5, 200})},
        .charts = {chart(SeriesKind::Bars, {"outcomes", "What becomes of 200 new documents", "", "Share of documents"},
                         {{"outcomes", "Documents"}}, Axes::Linear, {"Right", "Wrong", "Zero for both classes"})},
        .metrics = {{"right", "Classified rightly", "The share of new documents.", "outcomes", Mark::First},
                    {"impossible", "Zero for both classes", "The share to which each class gives probability 0.",
                     "outcomes", Mark::Last}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::naive_bayes_smoothing
