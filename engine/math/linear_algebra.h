#pragma once

#include "engine/core/random.h"

#include <Eigen/Core>

// Double-precision linear algebra for the classical models. Eigen's products and decompositions take seconds to
// compile, so they are compiled once, behind these functions. None is stoppable: keep each side to a few hundred.
namespace vivalab::engine::math {

/// As data, one row for each example.
using Table = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

inline std::span<const double> valuesOf(const Vector& vector) {
    return {vector.data(), static_cast<std::size_t>(vector.size())};
}

/// From `low` to `high` inclusive.
Vector evenlySpaced(int count, double low, double high);

/// Independent N(0, deviation^2) entries.
Table normalTable(Random& random, Eigen::Index rows, Eigen::Index columns, double deviation = 1);
Vector normalVector(Random& random, Eigen::Index size, double deviation = 1);

/// a b. A vector is a table of one column.
Table product(const Eigen::Ref<const Table>& a, const Eigen::Ref<const Table>& b);

/// a^T b.
Table crossProduct(const Eigen::Ref<const Table>& a, const Eigen::Ref<const Table>& b);

/// a b^T: the dot product of each row of a with each row of b.
Table rowProducts(const Eigen::Ref<const Table>& a, const Eigen::Ref<const Table>& b);

/// From each row of a to each row of b.
Table squaredDistances(const Table& a, const Table& b);

/// x with a x = b, for a symmetric a with no negative eigenvalue.
Table solveSymmetric(const Table& a, const Eigen::Ref<const Table>& b);

/// The x that minimizes |a x - b|; of several, the shortest.
Table leastSquares(const Table& a, const Eigen::Ref<const Table>& b);

struct Eigensystem {
    Vector values; ///< Largest first.
    Table vectors; ///< One in each column, of unit length.
};

Eigensystem symmetricEigensystem(const Table& a);

/// a = left diag(values) right^T, with as many values as a's shorter side, largest first.
struct SingularValues {
    Table left;
    Vector values;
    Table right;
};

SingularValues singularValues(const Table& a);

/// Orthonormal columns, uniformly distributed. There are no more columns than rows.
Table randomOrthonormal(Random& random, Eigen::Index rows, Eigen::Index columns);

} // namespace vivalab::engine::math
