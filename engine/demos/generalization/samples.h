#pragma once

#include "engine/core/recorder.h"
#include "engine/ml/datasets.h"
#include "engine/ml/splits.h"

// The toy data and small procedures that the demos of this deck have in common.
namespace vivalab::engine::demos::generalization {

using math::Table;
using math::Vector;
using ml::LabelledPoints;

/// The labels as regression targets.
Vector targetsOf(const LabelledPoints& data);

/// Unit Gaussians, with the positives first. Their mean is `separation` along the first feature; the negatives' is 0.
LabelledPoints twoClasses(Random& random, int positives, int negatives, int features, double separation);

/// sin(pi x), the truth behind the curve-fitting demos.
Vector wave(const Vector& x);

/// The Chebyshev polynomials of degrees 1 to `degree`. They span the same fits as the powers, and are well conditioned.
Table polynomialFeatures(const Vector& x, int degree);

/// Trains on the first argument and labels the rows of the second.
using Classifier = std::function<std::vector<int>(const LabelledPoints&, const Table&)>;

Classifier neighbourClassifier(int k);

/// Ridge regression on the labels, cut at one half.
Classifier ridgeClassifier(double penalty);

double accuracyOn(const Classifier& classifier, const LabelledPoints& train, const LabelledPoints& test);

/// The mean accuracy over the splits.
double crossValidate(const Classifier& classifier, const LabelledPoints& data, std::span<const ml::Split> splits);

/// For each feature, how far `loss` rises when that column is shuffled.
std::vector<double> permutationImportances(const Table& x, const std::function<double(const Table&)>& loss,
                                           Random& random);

} // namespace vivalab::engine::demos::generalization
