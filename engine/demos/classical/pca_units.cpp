#include "engine/demos/declare.h"
#include "engine/demos/picture.h"
#include "engine/demos/record.h"
#include "engine/demos/vectors.h"
#include "engine/ml/pca.h"

#include <cmath>
#include <numbers>

namespace vivalab::engine::demos::pca_units {
namespace {

using math::Table;
using math::Vector;

constexpr int examples = 300;
constexpr int degreesPerStep = 2;

Table drawFeatures(const Params& params, Random& random) {
    Table features = correlatedFeatures(random, examples, 2, params.real("correlation"));
    features.col(1) *= params.real("scale");
    features.col(0).array() += params.real("offset");
    features.col(1).array() -= params.real("offset");
    for (int column = 0; column < 2 && params.flag("standardize"); ++column) {
        features.col(column).array() -= features.col(column).mean();
        features.col(column) *= std::sqrt(examples - 1.0) / features.col(column).norm();
    }
    return features;
}

/// Measured on the projected points, so that it does not depend on the eigenvalues.
double varianceAlong(const Table& features, const Vector& direction) {
    const Vector projected = math::product(features, direction);
    return (projected.array() - projected.mean()).square().sum() / (examples - 1);
}

void run(const Params& params, Random& random, Recorder& recorder) {
    using Centring = ml::PrincipalComponents::Centring;
    const Table features = drawFeatures(params, random);
    const ml::PrincipalComponents pca(features, params.flag("centre") ? Centring::Mean : Centring::None);
    const Vector first = pca.directions().col(0);
    const double total = varianceAlong(features, first) + varianceAlong(features, pca.directions().col(1));
    for (int degrees = 0; degrees <= 180; degrees += degreesPerStep) {
        const double angle = degrees * std::numbers::pi / 180;
        recorder.point("share", degrees, varianceAlong(features, Vector{{std::cos(angle), std::sin(angle)}}) / total);
    }

    const Table scores = pca.project(features, 1);
    Picture axis;
    for (const double reach : {std::min(scores.minCoeff(), 0.0), std::max(scores.maxCoeff(), 0.0)}) {
        axis.add(pca.centre()(0) + reach * first(0), pca.centre()(1) + reach * first(1));
    }
    recordPoints(recorder, "points", features);
    axis.record(recorder, "axis");
    recordPoints(recorder, "origin", Table::Zero(1, 2));
    recorder.metric("variance_kept", varianceAlong(features, first) / total);
    recorder.metric("second_feature", first(1) * first(1));
}

std::vector<ParamSpec> parameters() {
    return {
        logReal({"scale", "Scale of feature 2", "Its deviation; that of feature 1 is 1."}, 1, {1e-3, 1e3}, {0.1, 10}),
        flag({"standardize", "Standardize", "Gives each feature mean 0 and deviation 1."}, false),
        real({"offset", "Offset", "Added to feature 1 and taken from feature 2."}, 0, {-100, 100}, Range{0, 8}),
        flag({"centre", "Centre", "Subtracts the mean first. Without that, this is a plain SVD of the table."}, true),
        real({"correlation", "Correlation", "Between the two features."}, 0.6, {-0.99, 0.99}),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "pca-units",
        .title = "What turns the first component",
        .summary =
            "Finds the first principal component of 300 points with two correlated features, and checks it against "
            "the variance measured along every direction.",
        .params = parameters(),
        .charts = {withEqualScales(chart(SeriesKind::Scatter,
                                         {"cloud", "The first component", "Feature 1", "Feature 2"},
                                         {{"points", "Points"},
                                          drawn(ScatterStyle::Path, "axis", "First component"),
                                          drawn(ScatterStyle::Centres, "origin", "Origin")})),
                   lineChart({"directions", "Variance along each direction", "Degrees from feature 1's axis",
                              "Share of the variance"},
                             {{"share", "Projected points"}})},
        .metrics = {{"variance_kept", "Variance kept", "The share that lies along the first component.", "share",
                     Mark::Level},
                    {"second_feature", "Feature 2's share of the component", "Its squared loading, from 0 to 1."}},
        .cost = [](const Params&) { return Cost{.flops = 1e7, .bytes = 1e5, .points = examples + 94}; },
        .run = run,
    };
}

} // namespace vivalab::engine::demos::pca_units
