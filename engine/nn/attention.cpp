#include "engine/nn/attention.h"

#include <cmath>

namespace vivalab::engine::nn {
namespace {

kernels::Operand plain(const Matrix& x, std::size_t offset = 0) {
    return {x.data() + offset, x.columns(), false};
}

kernels::Operand transposed(const Matrix& x, std::size_t offset = 0) {
    return {x.data() + offset, x.columns(), true};
}

kernels::Destination into(Matrix& x, std::size_t offset = 0) {
    return {x.data() + offset, x.columns(), false};
}

kernels::Destination onto(Matrix& x, std::size_t offset) {
    return {x.data() + offset, x.columns(), true};
}

/// softmax(factor Q K^T), where query r sees the first `firstVisible + r` keys.
void weigh(kernels::ProductShape shape, kernels::Operand queries, kernels::Operand keys, std::size_t firstVisible,
           float factor, Matrix& out) {
    out.resize(shape.rows, shape.columns);
    multiply(shape, queries, keys, into(out));
    kernels::active().softmax({shape.rows, shape.columns}, firstVisible, factor, out.data(), nullptr);
}

float defaultScoreFactor(std::size_t headWidth) {
    return 1 / std::sqrt(static_cast<float>(headWidth));
}

/// Where the keys and values of a query head start.
std::size_t sharedColumn(const Matrix& queries, const Matrix& keys, const Heads& heads, std::size_t head) {
    if (keys.columns() % heads.width != 0 || queries.columns() % keys.columns() != 0 ||
        (heads.causal && queries.rows() > keys.rows())) {
        throw std::logic_error("attention needs whole groups of heads, and a key for each causal query");
    }
    return head / (queries.columns() / keys.columns()) * heads.width;
}

/// The weights of `count` queries from `first` on, over the keys that the last of them can see.
void weighQueries(const Matrix& queries, const Matrix& keys, const Heads& heads, std::size_t head, std::size_t first,
                  std::size_t count, Matrix& out) {
    const std::size_t column = sharedColumn(queries, keys, heads, head);
    const std::size_t firstVisible = heads.causal ? keys.rows() - queries.rows() + first + 1 : keys.rows();
    weigh({count, heads.width, std::min(firstVisible + count - 1, keys.rows())},
          plain(queries, first * queries.columns() + head * heads.width), transposed(keys, column), firstVisible,
          heads.scoreFactor > 0 ? heads.scoreFactor : defaultScoreFactor(heads.width), out);
}

} // namespace

void attentionWeights(const Matrix& queries, const Matrix& keys, const Heads& heads, std::size_t head, Matrix& out) {
    weighQueries(queries, keys, heads, head, 0, queries.rows(), out);
}

void attendHead(const Matrix& queries, const Matrix& keys, const Matrix& values, const Heads& heads, std::size_t head,
                Matrix& out) {
    Scratch weights;
    forEachChunk(queries.rows(), Attention::queriesPerPass, [&](std::size_t first, std::size_t count) {
        weighQueries(queries, keys, heads, head, first, count, weights);
        multiply({count, weights.columns(), heads.width}, plain(weights),
                 plain(values, sharedColumn(queries, keys, heads, head)),
                 into(out, first * out.columns() + head * heads.width));
    });
}

void attend(const Matrix& queries, const Matrix& keys, const Matrix& values, const Heads& heads, Matrix& out) {
    out.resize(queries.rows(), queries.columns());
    for (std::size_t head = 0; head < queries.columns() / heads.width; ++head) {
        attendHead(queries, keys, values, heads, head, out);
    }
}

Attention::Attention(AttentionKind kind, AttentionShape shape)
    : m_kind(kind),
      m_shape(shape),
      m_query(shape.width, shape.width),
      m_key(shape.width, shape.width),
      m_value(shape.width, shape.width) {
    own(m_query);
    own(m_key);
    own(m_value);
}

float Attention::scoreFactor() const {
    return defaultScoreFactor(headWidth());
}

template <typename Work>
void Attention::forEachPass(const Work& work) const {
    const std::size_t sequences = m_output.rows() / m_shape.tokens;
    const std::size_t allKeys = m_key.output().rows() / sequences;
    const bool causal = m_kind == AttentionKind::Causal;
    Scratch scores;
    for (std::size_t sequence = 0; sequence < sequences; ++sequence) {
        for (std::size_t column = 0; column < m_shape.width; column += headWidth()) {
            forEachChunk(m_shape.tokens, queriesPerPass, [&](std::size_t first, std::size_t queries) {
                const Pass pass{.queryOffset = (sequence * m_shape.tokens + first) * m_shape.width + column,
                                .keyOffset = sequence * allKeys * m_shape.width + column,
                                .queries = queries,
                                .keys = causal ? first + queries : allKeys};
                weigh({queries, headWidth(), pass.keys}, plain(m_query.output(), pass.queryOffset),
                      transposed(m_key.output(), pass.keyOffset), causal ? first + 1 : allKeys, scoreFactor(), scores);
                work(pass, scores);
            });
        }
    }
}

const Matrix& Attention::forward(const Matrix& x) {
    const Matrix* source = m_kind == AttentionKind::Cross ? m_memory : &x;
    if (source == nullptr || x.rows() == 0 || x.rows() % m_shape.tokens != 0 || m_shape.width % m_shape.heads != 0) {
        throw std::logic_error("attention needs whole sequences, whole heads, and a memory if it is cross-attention");
    }
    m_query.forward(x);
    m_key.forward(*source);
    m_value.forward(*source);
    m_output.resize(x.rows(), m_shape.width);
    forEachPass([&](const Pass& pass, const Matrix& probabilities) {
        multiply({pass.queries, pass.keys, headWidth()}, plain(probabilities), plain(m_value.output(), pass.keyOffset),
                 into(m_output, pass.queryOffset));
    });
    return m_output;
}

void Attention::backward(Matrix& gradient) {
    Scratch dQuery;
    Scratch dKey;
    Scratch dValue;
    Scratch dScores;
    dQuery.resize(gradient.rows(), m_shape.width);
    dKey.resize(m_key.output().rows(), m_shape.width);
    fill(dKey, 0);
    copy(dKey, dValue);
    forEachPass([&](const Pass& pass, const Matrix& probabilities) {
        const kernels::ProductShape byKey{pass.keys, pass.queries, headWidth()};
        multiply(byKey, transposed(probabilities), plain(gradient, pass.queryOffset), onto(dValue, pass.keyOffset));
        dScores.resize(pass.queries, pass.keys);
        multiply({pass.queries, headWidth(), pass.keys}, plain(gradient, pass.queryOffset),
                 transposed(m_value.output(), pass.keyOffset), into(dScores));
        kernels::active().softmaxBackward({pass.queries, pass.keys}, scoreFactor(), probabilities.data(),
                                          dScores.data());
        multiply({pass.queries, pass.keys, headWidth()}, plain(dScores), plain(m_key.output(), pass.keyOffset),
                 into(dQuery, pass.queryOffset));
        multiply(byKey, transposed(dScores), plain(m_query.output(), pass.queryOffset), onto(dKey, pass.keyOffset));
    });
    m_query.backward(dQuery);
    m_key.backward(dKey);
    m_value.backward(dValue);
    gradient.swap(dQuery);
    if (m_kind != AttentionKind::Cross) {
        combine(1, gradient, 1, dKey, gradient);
        combine(1, gradient, 1, dValue, gradient);
    }
}

} // namespace vivalab::engine::nn
