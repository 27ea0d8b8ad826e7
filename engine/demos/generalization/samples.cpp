#include "engine/demos/generalization/samples.h"

#include "engine/ml/linear_model.h"
#include "engine/ml/metrics.h"
#include "engine/ml/neighbours.h"

#include <numbers>

namespace vivalab::engine::demos::generalization {

Vector targetsOf(const LabelledPoints& data) {
    Vector values(data.features.rows());
    std::ranges::copy(data.labels, values.data());
    return values;
}

LabelledPoints twoClasses(Random& random, int positives, int negatives, int features, double separation) {
    LabelledPoints data{math::normalTable(random, positives + negatives, features),
                        std::vector<int>(positives + negatives)};
    for (int i = 0; i < positives; ++i) {
        data.features(i, 0) += separation;
        data.labels[i] = 1;
    }
    return data;
}

Vector wave(const Vector& x) {
    return (std::numbers::pi * x.array()).sin();
}

Table polynomialFeatures(const Vector& x, int degree) {
    Table features(x.size(), degree);
    for (Eigen::Index i = 0; i < x.size(); ++i) {
        double previous = 1;
        double current = x[i];
        for (int j = 0; j < degree; ++j) {
            features(i, j) = current;
            current = 2 * x[i] * current - previous;
            previous = features(i, j);
        }
    }
    return features;
}

Classifier neighbourClassifier(int k) {
    return [k](const LabelledPoints& train, const Table& queries) {
        return ml::classifyByNeighbours(train.features, train.labels, queries, k);
    };
}

Classifier ridgeClassifier(double penalty) {
    return [penalty](const LabelledPoints& train, const Table& queries) {
        return ml::classify(ml::fitRidge(train.features, targetsOf(train), penalty).predict(queries), 0.5);
    };
}

double accuracyOn(const Classifier& classifier, const LabelledPoints& train, const LabelledPoints& test) {
    Recorder::checkStop();
    return ml::accuracy(test.labels, classifier(train, test.features));
}

double crossValidate(const Classifier& classifier, const LabelledPoints& data, std::span<const ml::Split> splits) {
    double sum = 0;
    for (const ml::Split& split : splits) {
        sum += accuracyOn(classifier, ml::takeRows(data, split.train), ml::takeRows(data, split.test));
    }
    return sum / static_cast<double>(splits.size());
}

std::vector<double> permutationImportances(const Table& x, const std::function<double(const Table&)>& loss,
                                           Random& random) {
    const double intact = loss(x);
    std::vector<double> rises(x.cols());
    for (Eigen::Index j = 0; j < x.cols(); ++j) {
        Table shuffled = x;
        shuffled.col(j) = ml::takeRows(Vector(x.col(j)), random.permutation(static_cast<int>(x.rows())));
        rises[j] = loss(shuffled) - intact;
    }
    return rises;
}

} // namespace vivalab::engine::demos::generalization
