#include "engine/ml/logistic_regression.h"

#include "engine/core/interruption.h"

#include <cmath>

namespace vivalab::engine::ml {
namespace {

using math::Table;
using math::Vector;

constexpr int mostSteps = 50;

/// The penalized loss, as a function of the weights followed by the intercept.
struct Objective {
    Table design; ///< The features, then a column of ones.
    std::span<const int> labels;
    Vector sampleWeights;
    double penalty;

    double at(const Vector& theta) const {
        const Vector logOdds = math::product(design, theta);
        double loss = penalty * theta.head(theta.size() - 1).squaredNorm() / 2;
        for (Eigen::Index i = 0; i < logOdds.size(); ++i) {
            const double against = labels[i] == 1 ? -logOdds[i] : logOdds[i];
            loss += sampleWeights[i] * (std::max(against, 0.0) + std::log1p(std::exp(-std::abs(against))));
        }
        return loss;
    }

    /// H^-1 g, and g^T H^-1 g, which is twice the fall in loss that the quadratic model expects from it.
    std::pair<Vector, double> newtonStep(const Vector& theta) const {
        const Vector logOdds = math::product(design, theta);
        Vector errors(logOdds.size());
        Table curved = design;
        for (Eigen::Index i = 0; i < logOdds.size(); ++i) {
            const double p = sigmoid(logOdds[i]);
            errors[i] = sampleWeights[i] * (p - labels[i]);
            curved.row(i) *= sampleWeights[i] * p * (1 - p);
        }
        Vector gradient = math::crossProduct(design, errors);
        Table hessian = math::crossProduct(design, curved);
        for (Eigen::Index j = 0; j + 1 < theta.size(); ++j) {
            gradient[j] += penalty * theta[j];
            hessian(j, j) += penalty;
        }
        // Keeps the system solvable when features are collinear. It does not move the minimum.
        hessian.diagonal() *= 1 + 1e-10;
        const Vector step = math::solveSymmetric(hessian, gradient);
        return {step, step.dot(gradient)};
    }
};

} // namespace

double sigmoid(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

LinearModel fitLogistic(const Table& x, std::span<const int> labels, const LogisticOptions& options,
                        const Vector& sampleWeights) {
    constexpr double shortestStep = 1e-6;
    Objective objective{Table::Ones(x.rows(), x.cols() + 1), labels,
                        sampleWeights.size() == 0 ? Vector(Vector::Ones(x.rows())) : sampleWeights, options.penalty};
    objective.design.leftCols(x.cols()) = x;
    const double negligible = 1e-12 * objective.sampleWeights.sum();
    Vector theta = Vector::Zero(x.cols() + 1);
    double loss = objective.at(theta);
    for (int taken = 0; taken < mostSteps; ++taken) {
        throwIfStopped();
        const auto [step, promise] = objective.newtonStep(theta);
        // Far from the minimum a whole step can overshoot.
        double length = 1;
        double next = objective.at(theta - step);
        while (!(next <= loss) && length > shortestStep) {
            length /= 2;
            next = objective.at(theta - length * step);
        }
        if (!(next <= loss)) {
            break;
        }
        theta -= length * step;
        loss = next;
        if (promise < negligible) {
            break;
        }
    }
    return {theta.head(x.cols()), theta[x.cols()]};
}

Vector probabilities(const LinearModel& model, const Table& x) {
    Vector values = model.predict(x);
    for (double& value : values) {
        value = sigmoid(value);
    }
    return values;
}

} // namespace vivalab::engine::ml
