#include "engine/math/linear_algebra.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/QR>
#include <Eigen/SVD>

#include <algorithm>
#include <limits>

namespace vivalab::engine::math {

Vector evenlySpaced(int count, double low, double high) {
    return Vector::LinSpaced(count, low, high);
}

Table normalTable(Random& random, Eigen::Index rows, Eigen::Index columns, double deviation) {
    std::vector<float> values(rows * columns);
    random.fillNormal(values);
    return Eigen::Map<Eigen::MatrixXf>(values.data(), rows, columns).cast<double>() * deviation;
}

Vector normalVector(Random& random, Eigen::Index size, double deviation) {
    return normalTable(random, size, 1, deviation);
}

Table product(const Eigen::Ref<const Table>& a, const Eigen::Ref<const Table>& b) {
    return a * b;
}

Table crossProduct(const Eigen::Ref<const Table>& a, const Eigen::Ref<const Table>& b) {
    return a.transpose() * b;
}

Table rowProducts(const Eigen::Ref<const Table>& a, const Eigen::Ref<const Table>& b) {
    return a * b.transpose();
}

Table squaredDistances(const Table& a, const Table& b) {
    // From the differences: |a|^2 + |b|^2 - 2 a.b would lose small distances to rounding.
    Table distances = Table::Zero(a.rows(), b.rows());
    for (Eigen::Index row = 0; row < b.rows(); ++row) {
        for (Eigen::Index feature = 0; feature < a.cols(); ++feature) {
            distances.col(row).array() += (a.col(feature).array() - b(row, feature)).square();
        }
    }
    return distances;
}

Table solveSymmetric(const Table& a, const Eigen::Ref<const Table>& b) {
    return a.ldlt().solve(Table(b));
}

Table leastSquares(const Table& a, const Eigen::Ref<const Table>& b) {
    // A copied column leaves a pivot of rounding error, which can exceed Eigen's own threshold of epsilon times the
    // shorter side. The rank shapes the decomposition, so the threshold must be set first.
    const auto longerSide = static_cast<double>(std::max(a.rows(), a.cols()));
    Eigen::CompleteOrthogonalDecomposition<Table> decomposition(a.rows(), a.cols());
    decomposition.setThreshold(4 * longerSide * std::numeric_limits<double>::epsilon());
    decomposition.compute(a);
    return decomposition.solve(Table(b));
}

Eigensystem symmetricEigensystem(const Table& a) {
    const Eigen::SelfAdjointEigenSolver<Table> solver(a);
    return {solver.eigenvalues().reverse(), solver.eigenvectors().rowwise().reverse()};
}

SingularValues singularValues(const Table& a) {
    const Eigen::JacobiSVD<Table> solver(a, Eigen::ComputeThinU | Eigen::ComputeThinV);
    return {solver.matrixU(), solver.singularValues(), solver.matrixV()};
}

Table randomOrthonormal(Random& random, Eigen::Index rows, Eigen::Index columns) {
    // Gram-Schmidt on Gaussian columns.
    Table basis = normalTable(random, rows, columns);
    for (Eigen::Index column = 0; column < columns; ++column) {
        for (Eigen::Index earlier = 0; earlier < column; ++earlier) {
            basis.col(column) -= basis.col(earlier).dot(basis.col(column)) * basis.col(earlier);
        }
        basis.col(column).normalize();
    }
    return basis;
}

} // namespace vivalab::engine::math
