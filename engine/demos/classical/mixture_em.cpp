#include "engine/demos/classical/plane.h"
#include "engine/demos/record.h"
#include "engine/ml/cluster_scores.h"
#include "engine/ml/gaussian_mixture.h"
#include "engine/ml/k_means.h"

#include <cmath>
#include <numbers>
#include <optional>

namespace vivalab::engine::demos::mixture_em {
namespace {

using namespace classical;
using math::Table;

constexpr int examples = 270; ///< As in the k-means demo, so that the two can be compared on the same points.
constexpr int trialIterations = 30;
constexpr int ellipsePoints = 61;

const Choices<ml::Covariance> covariances{
    {"full", ml::Covariance::Full}, {"diagonal", ml::Covariance::Diagonal}, {"spherical", ml::Covariance::Spherical}};

std::vector<int> startingLabels(const Params& params, const Table& features, Random& random) {
    const int components = params.integer("components");
    if (params.choice("start") == "k-means") {
        return ml::kMeans(features, components, random).labels;
    }
    return ml::nearestCentres(features, ml::seedCentres(features, components, ml::Seeding::RandomPoints, random));
}

/// It is returned as it began, so that the slider steps through a single run.
ml::GaussianMixture bestStart(const Params& params, const Table& features, Random& random) {
    const int components = params.integer("components");
    const int starts = params.integer("starts");
    std::optional<ml::GaussianMixture> best;
    double bestScore = 0;
    for (int start = 0; start < starts; ++start) {
        const ml::GaussianMixture initial(
            features, startingLabels(params, features, random), components,
            {.covariance = chosen(params, "covariance", covariances), .varianceFloor = 1e-3});
        ml::GaussianMixture trial = initial;
        for (int iteration = 0; iteration < trialIterations && starts > 1; ++iteration) {
            trial.step(features);
        }
        if (const double score = trial.meanLogLikelihood(features); !best || score > bestScore) {
            best = initial;
            bestScore = score;
        }
    }
    return *best;
}

void recordComponents(Recorder& recorder, const ml::GaussianMixture& mixture) {
    Picture ellipses;
    Picture means;
    int group = 0;
    for (const auto& [weight, centre, axes] : mixture.components()) {
        for (int i = 0; i < ellipsePoints; ++i) {
            const double angle = 2 * std::numbers::pi * i / (ellipsePoints - 1);
            const math::Vector point = centre + 2 * std::sqrt(axes.values(0)) * std::cos(angle) * axes.vectors.col(0) +
                                       2 * std::sqrt(axes.values(1)) * std::sin(angle) * axes.vectors.col(1);
            ellipses.add(point(0), point(1), group);
        }
        means.add(centre(0), centre(1), group++);
    }
    ellipses.record(recorder, "ellipses");
    means.record(recorder, "means");
}

void run(const Params& params, Random& random, Recorder& recorder) {
    const ml::LabelledPoints data = drawClusters(params, random, examples);
    ml::GaussianMixture mixture = bestStart(params, data.features, random);
    const int iterations = params.integer("iterations");
    const double atStart = mixture.meanLogLikelihood(data.features);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        recorder.point("likelihood", iteration, mixture.step(data.features) - atStart);
    }
    const double likelihood = mixture.meanLogLikelihood(data.features);
    const std::vector<int> found = mixture.classify(data.features);
    recorder.point("likelihood", iterations, likelihood - atStart);
    recordPoints(recorder, "points", data.features, found);
    recordComponents(recorder, mixture);
    recorder.metric("agreement", ml::adjustedRandIndex(data.labels, found));
    recorder.metric("log_likelihood", likelihood);
    recorder.metric("bic", mixture.bic(data.features));
}

Cost cost(const Params& params) {
    const double components = params.integer("components");
    const double iterations = params.integer("iterations");
    return {.flops = 1e6 * components * (iterations + (trialIterations + 2) * params.integer("starts")),
            .bytes = 2e5,
            .points = examples + iterations + 1 + components * (ellipsePoints + 1)};
}

std::vector<ParamSpec> parameters() {
    return {
        integer({"iterations", "Iterations", "Each is one E step and one M step."}, 50, {0, 1000}, Range{0, 60}),
        integer({"components", "Components", "How many Gaussians are mixed."}, 3, {1, 12}),
        choice({"covariance", "Covariance", "Any ellipse, one that lies along the axes, or a circle."}, "full",
               covariances),
        choice({"start", "Start from", "Groups around a few random points, or k-means' clusters, as in scikit-learn."},
               "random", std::vector<std::string>{"random", "k-means"}),
        integer({"starts", "Starts", "The one with the best likelihood after 30 iterations is shown."}, 1, {1, 30}),
        clusterShape("triangle"),
        clusterStretch(2),
    };
}

} // namespace

Demo declare() {
    return {
        .id = "mixture-em",
        .title = "EM for a Gaussian mixture, step by step",
        .summary =
            "Fits a mixture of Gaussians to 270 points by expectation-maximization. Each point is coloured by its "
            "likeliest component, though the fit shares it among them all.",
        .params = parameters(),
        .charts = {withEqualScales(chart(SeriesKind::Scatter,
                                         {"components", "The components and their points", "Feature 1", "Feature 2"},
                                         {{"points", "Points"},
                                          drawn(ScatterStyle::Trails, "ellipses", "Two deviations"),
                                          drawn(ScatterStyle::Centres, "means", "Means")})),
                   lineChart(
                       {"likelihood", "The likelihood climbs", "Iteration", "Log-likelihood gained, in nats a point"},
                       {{"likelihood", "Training points"}})},
        .metrics = {{"agreement", "Agreement with the true groups",
                     "The adjusted Rand index: 1 is perfect, 0 is chance."},
                    {"log_likelihood", "Mean log-likelihood", "At the end, in nats."},
                    {"bic", "BIC", "The fit with a charge for each parameter. Less is better."}},
        .cost = cost,
        .run = run,
    };
}

} // namespace vivalab::engine::demos::mixture_em
