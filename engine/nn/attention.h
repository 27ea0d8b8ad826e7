#pragma once

#include "engine/nn/layers.h"

namespace vivalab::engine::nn {

/// What a token attends to, always within its own sequence.
enum class AttentionKind {
    Causal,        ///< Itself and earlier tokens.
    Bidirectional, ///< Every token.
    Cross,         ///< Every token of a memory.
};

struct AttentionShape {
    std::size_t width; ///< A multiple of `heads`.
    std::size_t heads;
    std::size_t tokens; ///< In each sequence. The input holds whole sequences, one after another.
};

/// Attention over one sequence whose queries, keys and values are already projected, with heads side by side.
struct Heads {
    std::size_t width;   ///< Of each head. With fewer heads in the keys than in the queries, neighbours share one.
    bool causal = false; ///< The queries are then the last tokens of the keys' sequence, as when decoding from a cache.
    float scoreFactor = 0; ///< 0 stands for 1 / sqrt(width).
};

/// One head's weights, (queries x keys).
void attentionWeights(const Matrix& queries, const Matrix& keys, const Heads& heads, std::size_t head, Matrix& out);

/// Fills one head's columns of `out`, which already has the queries' shape. Heads may be filled on different threads.
void attendHead(const Matrix& queries, const Matrix& keys, const Matrix& values, const Heads& heads, std::size_t head,
                Matrix& out);

/// Every head.
void attend(const Matrix& queries, const Matrix& keys, const Matrix& values, const Heads& heads, Matrix& out);

/// Q, K and V projections, then softmax(Q K^T / sqrt(head width)) V for each head, with the heads side by side.
/// The output projection is an ordinary Linear that the caller adds.
class Attention : public Layer {
public:
    /// Queries are scored this many at a time, and again in the backward pass, so memory is linear in the tokens.
    static constexpr std::size_t queriesPerPass = 32;

    Attention(AttentionKind kind, AttentionShape shape);

    Linear& query() { return m_query; }
    Linear& key() { return m_key; }
    Linear& value() { return m_value; }

    /// For cross-attention: as many sequences as the input, of any one length. It is not copied, and gets no gradient.
    void setMemory(const Matrix& memory) { m_memory = &memory; }

    const Matrix& forward(const Matrix& x) override;
    void backward(Matrix& gradient) override;

private:
    /// Some queries of one head of one sequence. The offsets are of its first query and first key.
    struct Pass {
        std::size_t queryOffset;
        std::size_t keyOffset;
        std::size_t queries;
        std::size_t keys;
    };

    /// Calls work(pass, probabilities), the latter (queries x keys).
    template <typename Work>
    void forEachPass(const Work& work) const;

    std::size_t headWidth() const { return m_shape.width / m_shape.heads; }
    float scoreFactor() const;

    AttentionKind m_kind;
    AttentionShape m_shape;
    Linear m_query;
    Linear m_key;
    Linear m_value;
    const Matrix* m_memory = nullptr;
    Matrix m_output;
};

} // namespace vivalab::engine::nn
