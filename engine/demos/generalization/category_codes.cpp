#include "engine/demos/declare.h"
#include "engine/demos/generalization/samples.h"
#include "engine/demos/record.h"
#include "engine/ml/linear_model.h"
#include "engine/ml/metrics.h"

#include <cmath>

namespace vivalab::engine::demos::category_codes {
namespace {

using namespace generalization;

constexpr int rowsEach = 20;

void run(const Params& params, Random& random, Recorder& recorder) {
    const int categories = params.integer("categories");
    const int rows = categories * rowsEach;
    Vector effects = math::evenlySpaced(categories, -2, 2);
    if (const std::vector<int> order = random.permutation(categories); !params.flag("ordered")) {
        effects = ml::takeRows(effects, order);
    }
    Vector codes(rows);
    Vector truth(rows);
    Table oneHot = Table::Zero(rows, categories);
    for (int i = 0; i < rows; ++i) {
        codes[i] = i % categories;
        truth[i] = effects[i % categories];
        oneHot(i, i % categories) = 1;
    }
    const Vector train = truth + math::normalVector(random, rows, params.real("noise"));
    const Vector test = truth + math::normalVector(random, rows, params.real("noise"));

    recordPoints(recorder, "data", codes, train);
    const auto report = [&](const std::string& name, const Table& features) {
        const Vector predicted = ml::fitRidge(features, train, 0.01).predict(features);
        recordPoints(recorder, name, codes.head(categories), predicted.head(categories));
        recorder.metric(name + "_r2", ml::rSquared(test, predicted));
    };
    report("integer", codes);
    report("one_hot", oneHot);
}

Cost cost(const Params& params) {
    const double categories = params.integer("categories");
    return {.flops = 1e5 + 40 * rowsEach * std::pow(categories, 3),
            .bytes = 1e4 + 40 * rowsEach * categories * categories,
            .points = (rowsEach + 2) * categories};
}

} // namespace

Demo declare() {
    return {
        .id = "category-codes",
        .title = "Integer codes or one-hot",
        .summary = "Each category has its own mean target and 20 examples. One linear model is given the category's "
                   "code as a number, and another gets an indicator for each category.",
        .params = {integer({"categories", "Categories", "Their means are evenly spaced from -2 to 2."}, 12, {2, 60},
                           Range{2, 30}),
                   flag({"ordered", "Codes follow the means",
                         "Otherwise codes are assigned at random, as alphabetical order would."},
                        false),
                   real({"noise", "Noise", "The deviation of a target about its category's mean."}, 0.4, {0, 5},
                        Range{0, 2})},
        .charts = {chart(SeriesKind::Scatter,
                         {"fits", "A linear model under each encoding", "Code of the category", "Target"},
                         {{"data", "Examples"},
                          drawn(ScatterStyle::Path, "integer", "Integer codes"),
                          drawn(ScatterStyle::Path, "one_hot", "One-hot")})},
        .metrics = {{"integer_r2", "R² with integer codes", "The share of the test targets' variance explained."},
                    {"one_hot_r2", "R² with one-hot", "The share of the test targets' variance explained."}},
        .defaultRuns = 64,
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::category_codes
