#include "engine/ml/linear_model.h"

#include "engine/core/interruption.h"

#include <cmath>

namespace vivalab::engine::ml {
namespace {

using math::Table;
using math::Vector;

constexpr int mostSweeps = 1000; // The lasso's passes over the features.

/// The data less their means, which takes the intercept out of the problem. A row is scaled by the root of its weight.
struct Centred {
    Centred(const Table& features, const Vector& targets, const Vector& sampleWeights = {})
        : x(features), y(targets), means(features.cols()) {
        const Vector weights = sampleWeights.size() == 0 ? Vector(Vector::Ones(y.size())) : sampleWeights;
        const Vector roots = weights.cwiseSqrt();
        const double total = weights.sum();
        for (Eigen::Index j = 0; j < x.cols(); ++j) {
            means[j] = x.col(j).dot(weights) / total;
            x.col(j) = (x.col(j).array() - means[j]) * roots.array();
        }
        targetMean = y.dot(weights) / total;
        y = (y.array() - targetMean) * roots.array();
    }

    LinearModel model(const Vector& weights) const { return {weights, targetMean - means.dot(weights)}; }

    Table x;
    Vector y;
    Vector means;
    double targetMean = 0;
};

double softThreshold(double value, double threshold) {
    return std::abs(value) <= threshold ? 0 : value - std::copysign(threshold, value);
}

} // namespace

Vector LinearModel::predict(const Table& x) const {
    Vector predictions = math::product(x, weights);
    predictions.array() += intercept;
    return predictions;
}

LinearModel fitLeastSquares(const Table& x, const Vector& y, const Vector& sampleWeights) {
    const Centred data(x, y, sampleWeights);
    // Eigen's decomposition takes a table of zeros to have full rank.
    return data.model(data.x.isZero(0) ? Vector(Vector::Zero(x.cols())) : Vector(math::leastSquares(data.x, data.y)));
}

LinearModel fitRidge(const Table& x, const Vector& y, double penalty) {
    if (penalty == 0) {
        return fitLeastSquares(x, y);
    }
    const Centred data(x, y);
    // (X^T X + a I)^-1 X^T = X^T (X X^T + a I)^-1, so the smaller system will do.
    const bool wide = x.cols() > x.rows();
    Table gram = wide ? math::rowProducts(data.x, data.x) : math::crossProduct(data.x, data.x);
    gram.diagonal().array() += penalty;
    return data.model(wide ? math::crossProduct(data.x, math::solveSymmetric(gram, data.y))
                           : math::solveSymmetric(gram, math::crossProduct(data.x, data.y)));
}

LinearModel fitLasso(const Table& x, const Vector& y, const LassoOptions& options, const Vector& start) {
    const Centred data(x, y);
    const auto rows = static_cast<double>(x.rows());
    const double l1 = rows * options.penalty * options.l1Share;
    const double l2 = rows * options.penalty * (1 - options.l1Share);
    Vector weights = start.size() == 0 ? Vector(Vector::Zero(x.cols())) : start;
    Vector residuals = data.y - math::product(data.x, weights).col(0);
    const Vector squares = data.x.colwise().squaredNorm();
    for (int sweep = 0; sweep < mostSweeps; ++sweep) {
        throwIfStopped();
        double largest = 0;
        double largestMove = 0;
        for (Eigen::Index j = 0; j < x.cols(); ++j) {
            const double pull = data.x.col(j).dot(residuals) + squares[j] * weights[j];
            const double best = squares[j] > 0 ? softThreshold(pull, l1) / (squares[j] + l2) : 0;
            if (const double move = best - weights[j]; move != 0) {
                residuals -= move * data.x.col(j);
                largestMove = std::max(largestMove, std::abs(move));
            }
            weights[j] = best;
            largest = std::max(largest, std::abs(best));
        }
        if (largestMove <= options.tolerance * largest) {
            break;
        }
    }
    return data.model(weights);
}

} // namespace vivalab::engine::ml
