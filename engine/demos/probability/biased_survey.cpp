#include "engine/demos/probability/sampling.h"

#include <array>

namespace vivalab::engine::demos::biased_survey {
namespace {

using namespace probability;

constexpr int surveys = 100;
constexpr double heavyShare = 0.2;

/// The answers so far, from light and from heavy users.
struct Answers {
    std::array<double, 2> sums{};
    std::array<double, 2> counts{};

    void add(bool heavy, double gap, double mood) {
        sums[heavy ? 1 : 0] += (heavy ? gap : 0) + mood;
        counts[heavy ? 1 : 0] += 1;
    }

    double average() const { return (sums[0] + sums[1]) / (counts[0] + counts[1]); }

    /// Each group's mean at its true share of the population. That needs an answer from both.
    double weighted() const {
        return counts[0] * counts[1] > 0 ? std::lerp(sums[0] / counts[0], sums[1] / counts[1], heavyShare) : average();
    }
};

struct Design {
    double gap;
    double heavyReplies; ///< The share of volunteers who are heavy users.
    double happyReplies; ///< The share who are happier than their group's mean.
};

/// Three ways to sample one population.
struct Survey {
    Answers volunteers;
    Answers simple;
    Answers stratified;

    void extend(const Design& design, int from, int to, Random& random) {
        const Numbers moods = math::drawNormals(random, 3 * (to - from));
        auto mood = moods.begin();
        for (int person = from; person < to; ++person) {
            const double sign = random.uniform() < design.happyReplies ? 1 : -1;
            volunteers.add(random.uniform() < design.heavyReplies, design.gap, sign * std::abs(*mood++));
            simple.add(random.uniform() < heavyShare, design.gap, *mood++);
            stratified.add(person % 5 == 0, design.gap, *mood++);
        }
    }
};

/// A kind of person's share of the replies, if they are `eagerness` times as likely to reply as the rest.
double shareOfReplies(double share, double eagerness) {
    return share * eagerness / (share * eagerness + 1 - share);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Design design{params.real("gap"), shareOfReplies(heavyShare, params.real("heavy_eagerness")),
                        shareOfReplies(0.5, params.real("happy_eagerness"))};
    const double truth = heavyShare * design.gap;
    const std::array names{"volunteers", "reweighted", "simple", "stratified"};
    std::vector<Survey> all(surveys);
    std::array<double, 4> errors{};
    int asked = 0;
    for (const int size : sizesUpTo(10, params.integer("replies"))) {
        std::array<double, 4> squares{};
        for (Survey& survey : all) {
            survey.extend(design, asked, size, random);
            const std::array estimates{survey.volunteers.average(), survey.volunteers.weighted(),
                                       survey.simple.average(), survey.stratified.weighted()};
            for (std::size_t way = 0; way < names.size(); ++way) {
                squares[way] += std::pow(estimates[way] - truth, 2);
            }
        }
        for (std::size_t way = 0; way < names.size(); ++way) {
            errors[way] = std::sqrt(squares[way] / surveys);
            recorder.point(names[way], size, errors[way]);
        }
        asked = size;
    }
    recorder.bars("designs", std::array{errors[2], errors[3]});
    recorder.metric("volunteer_error", errors[0]);
    recorder.metric("reweighted_error", errors[1]);
    recorder.metric("stratified_ratio", ratio(errors[3], errors[2]));
}

Cost cost(const Params& params) {
    const double replies = params.integer("replies");
    return {.flops = 1.5 * flopsPerDraw * surveys * replies,
            .bytes = 36 * replies + 1e4,
            .points = 4 * std::log2(replies) + 2};
}

} // namespace

Demo declare() {
    return {
        .id = "biased-survey",
        .title = "Surveys with and without selection bias",
        .summary = "Estimates users' mean satisfaction 100 times in each of four ways. In this toy population a fifth "
                   "are heavy users, who are more satisfied, and scores within a group have a deviation of 1.",
        .params = {integer({"replies", "Replies", "In each survey."}, 2000, {20, 200'000}, Range{20, 10'000}),
                   logReal(
                       {"heavy_eagerness", "Heavy users' eagerness", "How many times as likely they are to volunteer."},
                       4, {0.01, 100}, {0.25, 16}),
                   logReal({"happy_eagerness", "Happy users' eagerness",
                            "The same for anyone who is above their own group's mean."},
                           1, {0.01, 100}, {0.25, 16}),
                   real({"gap", "Gap between the groups", "How much higher heavy users score."}, 2, {0, 20},
                        Range{0, 5})},
        .charts = {lineChart({"errors", "Error of the estimated mean", "Replies", "Root mean squared error"},
                             {{"volunteers", "Volunteers"},
                              {"reweighted", "Volunteers, reweighted"},
                              {"simple", "Random sample"},
                              {"stratified", "Stratified sample"}},
                             Axes::LogLog),
                   chart(SeriesKind::Bars,
                         {"designs", "Two unbiased designs, with all the replies", "Design", "Root mean squared error"},
                         {{"designs", "Error"}}, Axes::Linear, {"Random sample", "Stratified sample"})},
        .metrics = {{"volunteer_error", "Volunteers' error", "Of their plain average, with all the replies.",
                     "volunteers", Mark::Last},
                    {"reweighted_error", "Error after reweighting", "With each group weighted by its true share.",
                     "reweighted", Mark::Last},
                    {"stratified_ratio", "Stratified error over random",
                     "The ratio of the two designs' errors, with all the replies.", "designs", Mark::Ends}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::biased_survey
