#pragma once

#include "engine/core/dispatch.h"
#include "engine/core/interruption.h"

#include <memory>
#include <span>
#include <utility>

// Every operation here works in pieces and checks for a stop between them. An output is resized to fit.
namespace vivalab::engine::nn {

/// Row-major float32 storage. Activations have one row for each token.
class Matrix {
public:
    Matrix() = default;
    Matrix(std::size_t rows, std::size_t columns) { resize(rows, columns); }
    Matrix(std::size_t rows, std::size_t columns, float value);
    Matrix(Matrix&& other) noexcept { swap(other); }
    Matrix& operator=(Matrix&& other) noexcept;

    void swap(Matrix& other) noexcept;

    /// Keeps the values if the size does not grow, and leaves them unset if it does: zeroing could not be stopped.
    void resize(std::size_t rows, std::size_t columns);

    std::size_t rows() const { return m_rows; }
    std::size_t columns() const { return m_columns; }
    std::size_t size() const { return m_rows * m_columns; }

    float* data() { return m_data.get(); }
    const float* data() const { return m_data.get(); }
    float* row(std::size_t index) { return data() + index * m_columns; }
    const float* row(std::size_t index) const { return data() + index * m_columns; }
    float& operator()(std::size_t index, std::size_t column) { return row(index)[column]; }
    float operator()(std::size_t index, std::size_t column) const { return row(index)[column]; }
    std::span<float> values() { return {data(), size()}; }
    std::span<const float> values() const { return {data(), size()}; }

private:
    struct Free {
        void operator()(float* memory) const;
    };

    std::unique_ptr<float, Free> m_data;
    std::size_t m_capacity = 0;
    std::size_t m_rows = 0;
    std::size_t m_columns = 0;
};

/// A matrix on loan from its thread's pool, so that all layers share a few temporaries, which stay in the cache.
class Scratch : public Matrix {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
};

/// Calls work(first, count) on pieces of the matrix's entries.
template <typename Work>
void forEachPiece(const Matrix& x, const Work& work) {
    forEachChunk(x.size(), elementsPerChunk, work);
}

/// Calls work(first, rows) on runs of whole rows.
template <typename Work>
void forEachRowPiece(const Matrix& x, const Work& work) {
    forEachChunk(x.rows(), elementsPerChunk / (x.columns() + 1) + 1,
                 [&](std::size_t first, std::size_t count) { work(first, kernels::Rows{count, x.columns()}); });
}

/// Calls work(row, column) on every entry, for code that is not hot.
template <typename Work>
void forEachEntry(const Matrix& x, const Work& work) {
    forEachChunk(x.rows(), 1, [&](std::size_t row, std::size_t) {
        for (std::size_t column = 0; column < x.columns(); ++column) {
            work(row, column);
        }
    });
}

enum class Transpose { Neither, Left, Right };

/// out = a b, a^T b or a b^T. `out` is neither factor.
void multiply(const Matrix& a, const Matrix& b, Matrix& out, Transpose transpose = Transpose::Neither);

/// The same for parts of larger matrices.
void multiply(kernels::ProductShape shape, kernels::Operand a, kernels::Operand b, kernels::Destination out);

/// Adds a matrix of one row to every row of x.
void addToRows(const Matrix& row, Matrix& x);

/// One row: the total of each column.
void sumRows(const Matrix& x, Matrix& out);

/// Row i of `out` is row indices[i] of x.
void gatherRows(const Matrix& x, std::span<const int> indices, Matrix& out);

/// A copy of `count` consecutive rows.
Matrix rowsOf(const Matrix& x, std::size_t first, std::size_t count);

// Elementwise: `out` may be one of the inputs.

void fill(Matrix& x, float value);
void copy(const Matrix& x, Matrix& out);

/// out = factor x.
void scale(float factor, const Matrix& x, Matrix& out);

/// out = a x + b y.
void combine(float a, const Matrix& x, float b, const Matrix& y, Matrix& out);

/// out = x y, entry by entry.
void gate(const Matrix& x, const Matrix& y, Matrix& out);

// Over all entries, in double precision, so that they are finite for any finite matrix.

double average(const Matrix& x);
double rms(const Matrix& x);

/// The sum of x y. With y = x, the square of the Frobenius norm.
double dot(const Matrix& x, const Matrix& y);

double frobeniusNorm(const Matrix& x);

/// RMS(x - y).
double rmsDistance(const Matrix& x, const Matrix& y);

/// The largest |x|; NaN if there is one.
double peakMagnitude(const Matrix& x);

/// The share of entries with |x| > threshold.
double shareBeyond(float threshold, const Matrix& x);

/// The mean cosine between different rows of one group, where groups are runs of `groupSize` rows. A row of zeros has
/// cosine 0 with any other. NaN for groups of one.
double meanCosine(const Matrix& x, std::size_t groupSize);

} // namespace vivalab::engine::nn
