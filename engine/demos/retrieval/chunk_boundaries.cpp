#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/demos/declare.h"

namespace vivalab::engine::demos::chunk_boundaries {
namespace {

constexpr int documentTokens = 100'000;
constexpr int answers = 1000;
constexpr int steps = 16;

struct Outcome {
    double cut = 0;    ///< The share of answers that no chunk holds whole.
    double stored = 0; ///< Tokens in all chunks, over those in the document.
};

Outcome split(int size, int overlap, const std::vector<int>& answerStarts, int answerLength) {
    Recorder::checkStop();
    Outcome outcome;
    std::vector<int> starts;
    for (int start = 0; starts.empty() || starts.back() + size < documentTokens; start += size - overlap) {
        starts.push_back(start);
        outcome.stored += static_cast<double>(std::min(size, documentTokens - start)) / documentTokens;
    }
    for (const int answer : answerStarts) {
        // Of the chunks that begin early enough, the last reaches furthest.
        const int start = *std::prev(std::ranges::upper_bound(starts, answer));
        outcome.cut += answer + answerLength > start + size ? 1.0 / answers : 0;
    }
    return outcome;
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const int size = params.integer("size");
    const int length = params.integer("answer");
    const std::vector<int> answerStarts = random.indices(answers, documentTokens - length + 1);
    for (int step = 0; step <= steps; ++step) {
        const int overlap = step * size / (2 * steps);
        const Outcome outcome = split(size, overlap, answerStarts, length);
        recorder.point("cut", overlap, outcome.cut);
        recorder.point("cut_theory", overlap, std::clamp((length - 1.0 - overlap) / (size - overlap), 0.0, 1.0));
        recorder.point("stored", overlap, outcome.stored);
    }
    const Outcome outcome = split(size, params.integer("overlap"), answerStarts, length);
    recorder.metric("cut_share", outcome.cut);
    recorder.metric("stored_ratio", outcome.stored);
}

Cost cost(const Params& params) {
    if (params.integer("overlap") >= params.integer("size")) {
        throw InvalidRequest("The overlap must be smaller than the chunk size.");
    }
    return {.flops = 4e7, .bytes = 1e6, .points = 3 * (steps + 1)};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"size", "Chunk size", "In tokens."}, 256, {32, 4096}, Range{128, 1024}),
        integer({"overlap", "Overlap", "Tokens that a chunk repeats from the one before."}, 0, {0, 2048},
                Range{0, 127}),
        integer({"answer", "Answer length", "The tokens of the passage that answers a question."}, 50, {1, 4096},
                Range{1, 256}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "chunk-boundaries",
        .title = "Answers cut by chunk boundaries",
        .summary = "Splits 100,000 tokens into chunks of a fixed size, drops 1,000 answer passages at random places, "
                   "and counts those that no chunk holds whole. It is geometry only: the splitter ignores sentences "
                   "and headings, and nothing is retrieved.",
        .params = parameters(),
        .charts = {lineChart({"cut", "Answers that no chunk holds whole", "Overlap, in tokens", "Share of answers"},
                             {{"cut", "Counted"}, theory("cut_theory", "Theory")}),
                   lineChart({"stored", "What overlap costs", "Overlap, in tokens", "Tokens indexed per token of text"},
                             {{"stored", "Index size"}})},
        .metrics = {{"cut_share", "Answers cut", "The share of them, at the chosen overlap.", "cut", Mark::Level},
                    {"stored_ratio", "Index size", "Tokens in all chunks, over those in the text.", "stored",
                     Mark::Level}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::chunk_boundaries
