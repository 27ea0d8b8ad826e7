#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/demos/declare.h"
#include "engine/demos/retrieval/bm25.h"

#include <array>
#include <cmath>
#include <map>

namespace vivalab::engine::demos::overlap_scores {
namespace {

using retrieval::Text;

constexpr int sentences = 30;
constexpr int vocabulary = 1000; // Word w has the synonym w + vocabulary.
constexpr int negation = 2 * vocabulary;
constexpr int longestGram = 4;

/// Candidate n-grams found in the reference, each of whose n-grams can be matched only once.
int clippedMatches(const Text& candidate, const Text& reference, int n) {
    const auto gramAt = [n](const Text& text, int start) {
        std::array<int, longestGram> gram{};
        std::copy_n(text.begin() + start, n, gram.begin());
        return gram;
    };
    std::map<std::array<int, longestGram>, int> unused;
    for (int start = 0; start + n <= std::ssize(reference); ++start) {
        ++unused[gramAt(reference, start)];
    }
    int matches = 0;
    for (int start = 0; start + n <= std::ssize(candidate); ++start) {
        matches += unused[gramAt(candidate, start)]-- > 0 ? 1 : 0;
    }
    return matches;
}

/// Corpus BLEU, ROUGE-1 recall and ROUGE-2 recall. No candidate here is shorter than its reference, so BLEU's brevity
/// penalty is 1.
std::array<double, 3> score(const std::vector<Text>& candidates, const std::vector<Text>& references) {
    double precisions = 1;
    std::array<double, longestGram> recalls{};
    for (int n = 1; n <= longestGram; ++n) {
        double matches = 0;
        double offered = 0;
        double wanted = 0;
        for (std::size_t index = 0; index < references.size(); ++index) {
            matches += clippedMatches(candidates[index], references[index], n);
            offered += static_cast<double>(candidates[index].size()) - n + 1;
            wanted += static_cast<double>(references[index].size()) - n + 1;
        }
        precisions *= matches / offered;
        recalls[n - 1] = matches / wanted;
    }
    return {std::pow(precisions, 1.0 / longestGram), recalls[0], recalls[1]};
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const int words = params.integer("words");
    const double rewording = params.real("rewording");
    std::vector<Text> references(sentences);
    for (Text& reference : references) {
        reference = random.indices(words, vocabulary);
    }
    std::vector<Text> paraphrases = references;
    for (Text& paraphrase : paraphrases) {
        for (int& word : paraphrase) {
            word += random.uniform() < rewording ? vocabulary : 0;
        }
    }
    std::vector<Text> opposites = references;
    for (Text& opposite : opposites) {
        opposite.insert(opposite.begin() + words / 2, negation);
    }
    const std::array faithful = score(paraphrases, references);
    const std::array negated = score(opposites, references);
    recorder.bars("paraphrase", faithful);
    recorder.bars("negated", negated);
    recorder.metric("paraphrase_bleu", faithful[0]);
    recorder.metric("negated_bleu", negated[0]);
    recorder.metric("paraphrase_rouge", faithful[1]);
}

Cost cost(const Params& params) {
    return {.flops = 3e4 * sentences * params.integer("words"), .bytes = 1e5, .points = 6};
}

} // namespace

Demo declare() {
    return {
        .id = "overlap-scores",
        .title = "BLEU and ROUGE against meaning",
        .summary = "Scores two systems against 30 toy reference sentences of random words. One keeps the meaning but "
                   "swaps some words for synonyms. The other copies the reference and puts \"not\" in the middle.",
        .params = {real({"rewording", "Rewording", "The chance that the paraphrase swaps each word for a synonym."},
                        0.25, {0, 1}),
                   integer({"words", "Words", "In each reference sentence."}, 20, {4, 60})},
        .charts = {chart(SeriesKind::Bars, {"scores", "A right answer and a wrong one", "Metric", "Score, from 0 to 1"},
                         {{"paraphrase", "Faithful paraphrase"}, {"negated", "Copy with \"not\" added"}}, Axes::Linear,
                         {"BLEU", "ROUGE-1 recall", "ROUGE-2 recall"})},
        .metrics = {{"paraphrase_bleu", "BLEU of the paraphrase", "Over all sentences, up to 4-grams.", "paraphrase",
                     Mark::First},
                    {"negated_bleu", "BLEU of the negated copy", "Over all sentences, up to 4-grams.", "negated",
                     Mark::First},
                    {"paraphrase_rouge", "ROUGE-1 of the paraphrase", "The share of reference words that it has.",
                     "paraphrase", Mark::Level}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::overlap_scores
