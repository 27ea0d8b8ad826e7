#include "engine/nn/matrix.h"

#include "engine/core/statistics.h"

#include <array>
#include <cmath>
#include <new>

namespace vivalab::engine::nn {
namespace {

using kernels::active;

/// Eigen rounds differently before an array's first aligned element, so equal results need equal alignment.
constexpr std::align_val_t alignment{64};

/// A product of three such sides takes a few milliseconds at most.
constexpr std::size_t tileSide = 256;

struct Pool {
    std::array<Matrix, 8> spare;
    std::size_t count = 0;
};

thread_local Pool pool;

kernels::Operand startingAt(kernels::Operand operand, std::size_t row, std::size_t column) {
    operand.data += operand.transposed ? column * operand.stride + row : row * operand.stride + column;
    return operand;
}

template <typename Sum>
double sumOfPieces(const Matrix& x, const Sum& sumOfPiece) {
    double total = 0;
    forEachPiece(x,
                 [&](std::size_t first, std::size_t count) { total += static_cast<double>(sumOfPiece(first, count)); });
    return total;
}

template <typename Sum>
double averageOfPieces(const Matrix& x, const Sum& sumOfPiece) {
    return sumOfPieces(x, sumOfPiece) / static_cast<double>(x.size());
}

} // namespace

Matrix::Matrix(std::size_t rows, std::size_t columns, float value) : Matrix(rows, columns) {
    fill(*this, value);
}

Matrix& Matrix::operator=(Matrix&& other) noexcept {
    Matrix(std::move(other)).swap(*this);
    return *this;
}

void Matrix::swap(Matrix& other) noexcept {
    std::swap(m_data, other.m_data);
    std::swap(m_capacity, other.m_capacity);
    std::swap(m_rows, other.m_rows);
    std::swap(m_columns, other.m_columns);
}

void Matrix::Free::operator()(float* memory) const {
    ::operator delete(memory, alignment);
}

void Matrix::resize(std::size_t rows, std::size_t columns) {
    if (!m_data || rows * columns > m_capacity) {
        m_data.reset();
        m_data.reset(static_cast<float*>(::operator new(rows * columns * sizeof(float), alignment)));
        m_capacity = rows * columns;
    }
    m_rows = rows;
    m_columns = columns;
}

Scratch::Scratch() {
    if (pool.count > 0) {
        swap(pool.spare[--pool.count]);
    }
}

Scratch::~Scratch() {
    if (pool.count < pool.spare.size()) {
        swap(pool.spare[pool.count++]);
    }
}

void multiply(const Matrix& a, const Matrix& b, Matrix& out, Transpose transpose) {
    const bool left = transpose == Transpose::Left;
    const bool right = transpose == Transpose::Right;
    const std::size_t inner = left ? a.rows() : a.columns();
    if (inner != (right ? b.columns() : b.rows())) {
        throw std::logic_error("the factors of a matrix product do not fit together");
    }
    out.resize(left ? a.columns() : a.rows(), right ? b.rows() : b.columns());
    if (inner == 0) {
        fill(out, 0);
    }
    multiply({out.rows(), inner, out.columns()}, {a.data(), a.columns(), left}, {b.data(), b.columns(), right},
             {out.data(), out.columns(), false});
}

void multiply(kernels::ProductShape shape, kernels::Operand a, kernels::Operand b, kernels::Destination out) {
    forEachChunk(shape.rows, tileSide, [&](std::size_t row, std::size_t rows) {
        forEachChunk(shape.inner, tileSide, [&](std::size_t term, std::size_t terms) {
            forEachChunk(shape.columns, tileSide, [&](std::size_t column, std::size_t columns) {
                active().multiply({rows, terms, columns}, startingAt(a, row, term), startingAt(b, term, column),
                                  {out.data + row * out.stride + column, out.stride, out.accumulate || term > 0});
            });
        });
    });
}

void addToRows(const Matrix& row, Matrix& x) {
    forEachChunk(x.rows(), 1, [&](std::size_t index, std::size_t) {
        active().combine(1, x.row(index), 1, row.data(), x.row(index), x.columns());
    });
}

void sumRows(const Matrix& x, Matrix& out) {
    out.resize(1, x.columns());
    fill(out, 0);
    forEachChunk(x.rows(), 1, [&](std::size_t index, std::size_t) {
        active().combine(1, out.data(), 1, x.row(index), out.data(), x.columns());
    });
}

void gatherRows(const Matrix& x, std::span<const int> indices, Matrix& out) {
    out.resize(indices.size(), x.columns());
    forEachChunk(indices.size(), 1,
                 [&](std::size_t i, std::size_t) { std::copy_n(x.row(indices[i]), x.columns(), out.row(i)); });
}

Matrix rowsOf(const Matrix& x, std::size_t first, std::size_t count) {
    Matrix part(count, x.columns());
    std::copy_n(x.row(first), part.size(), part.data());
    return part;
}

void fill(Matrix& x, float value) {
    forEachPiece(x, [&](std::size_t first, std::size_t count) { std::fill_n(x.data() + first, count, value); });
}

void copy(const Matrix& x, Matrix& out) {
    scale(1, x, out);
}

void scale(float factor, const Matrix& x, Matrix& out) {
    if (factor == 1 && &x == &out) {
        return;
    }
    out.resize(x.rows(), x.columns());
    forEachPiece(x, [&](std::size_t first, std::size_t count) {
        active().scale(factor, x.data() + first, out.data() + first, count);
    });
}

void combine(float a, const Matrix& x, float b, const Matrix& y, Matrix& out) {
    if (x.size() != y.size()) {
        throw std::logic_error("the terms of a matrix sum differ in size");
    }
    out.resize(x.rows(), x.columns());
    forEachPiece(x, [&](std::size_t first, std::size_t count) {
        active().combine(a, x.data() + first, b, y.data() + first, out.data() + first, count);
    });
}

void gate(const Matrix& x, const Matrix& y, Matrix& out) {
    if (x.size() != y.size()) {
        throw std::logic_error("a matrix and its gate differ in size");
    }
    out.resize(x.rows(), x.columns());
    forEachPiece(x, [&](std::size_t first, std::size_t count) {
        active().gate(x.data() + first, y.data() + first, out.data() + first, count);
    });
}

double average(const Matrix& x) {
    return averageOfPieces(x,
                           [&](std::size_t first, std::size_t count) { return active().sum(x.data() + first, count); });
}

double rms(const Matrix& x) {
    return std::sqrt(dot(x, x) / static_cast<double>(x.size()));
}

double dot(const Matrix& x, const Matrix& y) {
    return sumOfPieces(x, [&](std::size_t first, std::size_t count) {
        return active().dot(x.data() + first, y.data() + first, count);
    });
}

double frobeniusNorm(const Matrix& x) {
    return std::sqrt(dot(x, x));
}

double rmsDistance(const Matrix& x, const Matrix& y) {
    return std::sqrt(averageOfPieces(x, [&](std::size_t first, std::size_t count) {
        return active().squaredDistance(x.data() + first, y.data() + first, count);
    }));
}

double peakMagnitude(const Matrix& x) {
    float peak = 0;
    forEachPiece(x, [&](std::size_t first, std::size_t count) {
        const float found = active().peakMagnitude(x.data() + first, count);
        peak = found > peak || std::isnan(found) ? found : peak;
    });
    return peak;
}

double shareBeyond(float threshold, const Matrix& x) {
    return averageOfPieces(x, [&](std::size_t first, std::size_t count) {
        return active().countBeyond(threshold, x.data() + first, count);
    });
}

double meanCosine(const Matrix& x, std::size_t groupSize) {
    // Over the unit vectors u of a group, the cosines of all ordered pairs add up to |sum u|^2 - sum |u|^2.
    double total = 0;
    Matrix directions(1, x.columns());
    forEachChunk(x.rows(), groupSize, [&](std::size_t first, std::size_t count) {
        fill(directions, 0);
        for (std::size_t row = first; row < first + count; ++row) {
            if (const double length = std::sqrt(active().dot(x.row(row), x.row(row), x.columns())); length != 0) {
                active().combine(1, directions.data(), static_cast<float>(1 / length), x.row(row), directions.data(),
                                 x.columns());
                total -= 1;
            }
        }
        total += dot(directions, directions);
    });
    return groupSize > 1 ? total / static_cast<double>(x.rows() * (groupSize - 1)) : notANumber;
}

} // namespace vivalab::engine::nn
