#include "engine/core/statistics.h"
#include "engine/demos/declare.h"
#include "engine/demos/picture.h"
#include "engine/ml/matrix_factorization.h"

#include <array>
#include <cmath>

namespace vivalab::engine::demos::rating_completion {
namespace {

using math::Table;

constexpr int regulars = 50;
constexpr int users = regulars + 10;
constexpr int items = 40;
constexpr double meanRating = 3;
constexpr double noise = 0.3;

/// Each user's and each item's hidden traits are random, and a rating is their dot product, scaled to variance 1.
Table drawRatings(Random& random, int traits) {
    const Table tastes = math::normalTable(random, users, traits, 1 / std::sqrt(traits));
    const Table qualities = math::normalTable(random, items, traits);
    return (math::rowProducts(tastes, qualities) + math::normalTable(random, users, items, noise)).array() + meanRating;
}

/// NaN where the user has not rated the item.
Table reveal(const Params& params, const Table& ratings, Random& random) {
    Table known = Table::Constant(users, items, notANumber);
    for (int user = 0; user < users; ++user) {
        const std::vector<int> order = random.permutation(items);
        for (const int item :
             std::span(order).first(sizeOf(params, user < regulars ? "ratings" : "newcomer_ratings"))) {
            known(user, item) = ratings(user, item);
        }
    }
    return known;
}

void recordTable(Recorder& recorder, const char* series, const Table& table) {
    const Table rowByRow = table.transpose().array() - meanRating;
    recorder.heatMap(series, users, items, std::span(rowByRow.data(), rowByRow.size()));
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const Table ratings = drawRatings(random, params.integer("traits"));
    const Table known = reveal(params, ratings, random);
    const Table given = params.flag("zeros") ? Table(known.array().isNaN().select(0, known)) : known;
    const Table filled =
        ml::completeByFactorization(given, random, {.rank = params.integer("rank"), .penalty = params.real("penalty")});

    Picture hidden;
    std::array<double, 2> misses{};
    std::array<double, 2> baselines{};
    for (int user = 0; user < users; ++user) {
        const int group = user < regulars ? 0 : 1;
        for (int item = 0; item < items; ++item) {
            if (std::isnan(known(user, item))) {
                misses[group] += std::pow(filled(user, item) - ratings(user, item), 2);
                baselines[group] += std::pow(meanRating - ratings(user, item), 2);
                hidden.add(ratings(user, item), filled(user, item), group);
            }
        }
    }
    hidden.record(recorder, "hidden");
    recorder.scatter("perfect", std::array{0.0, 6.0}, std::array{0.0, 6.0});
    recordTable(recorder, "known", known);
    recordTable(recorder, "filled", filled);
    recorder.metric("error", std::sqrt(misses[0] / baselines[0]));
    recorder.metric("newcomer_error", std::sqrt(misses[1] / baselines[1]));
}

Cost cost(const Params& params) {
    return {.flops = 1e8 + 4e7 * params.integer("rank"), .bytes = 5e5, .points = 3 * users * items + 2};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"ratings", "Ratings by each regular", "Out of 40 items."}, 12, {1, items - 1}),
        integer({"newcomer_ratings", "Ratings by each newcomer", "The last ten users are new."}, 12, {0, items - 1}),
        integer({"traits", "True traits", "How many hidden traits decide the ratings."}, 2, {1, 100}, Range{1, 40}),
        integer({"rank", "Factors fitted", "The length of each user's and each item's vector."}, 2, {1, 12}),
        logReal({"penalty", "L2 penalty", "On the factors, against the summed squared error."}, 1, {1e-3, 100},
                {0.01, 30}),
        flag({"zeros", "Unrated counts as 0", "Fits the blanks as if they were ratings of zero."}, false),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "rating-completion",
        .title = "Filling in a table of ratings",
        .summary =
            "Factorizes the known ratings of 60 users and 40 items by alternating least squares, and predicts the "
            "rest. It is a toy: ratings are unbounded about a mean of 3, no item is better on average than "
            "another, and users rate items at random.",
        .params = parameters(),
        .charts = {chart(SeriesKind::Scatter, {"hidden", "The ratings it never saw", "True rating", "Predicted rating"},
                         {{"hidden", "Hidden ratings"}, theory("perfect", "Perfect", ScatterStyle::Path)}, Axes::Linear,
                         {"Regulars", "Newcomers"}),
                   chart(SeriesKind::HeatMap, {"known", "The known ratings, less the mean", "Item", "User"},
                         {{"known", "Rating"}}),
                   chart(SeriesKind::HeatMap, {"filled", "The predicted ratings, less the mean", "Item", "User"},
                         {{"filled", "Rating"}})},
        .metrics = {{"error", "Relative error for regulars",
                     "Root-mean-square error on hidden ratings, over that of always guessing the mean."},
                    {"newcomer_error", "Relative error for newcomers", "The same for the last ten users."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::rating_completion
