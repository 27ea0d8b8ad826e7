#include "app/hearing/speech_model.h"

#include "app/common/system.h"
#include "app/hearing/weights.h"
#include "app/models/memory.h"

namespace vivalab::hearing {
namespace {

/// What the narrowed decoder and the memory of one sound allocate, at two bytes a value.
double allocatedBytes(const Settings& settings) {
    const StackShape& shape = settings.decoder;
    const qint64 rowsEach = 6 * settings.width + 2 * shape.mlpWidth + 2 * settings.encoder.positions;
    return 2 * static_cast<double>(settings.width * (settings.vocabulary + shape.blocks * rowsEach));
}

} // namespace

SpeechModel::SpeechModel(const QString& folder)
    : m_folder(folder),
      m_settings(readSettings(folder)),
      m_checkpoint(folder),
      m_weights(findWeights(m_settings, m_checkpoint.tensors(), folder)),
      m_vocabulary(QDir(folder).filePath("tokenizer.json"), m_weights.tokens.rows),
      m_logMel(m_settings.bands) {
    models::requireMemory(folder, allocatedBytes(m_settings), availableMemory());
    whisper::Crew crew(0);
    m_decoder.emplace(m_weights, crew);
    for (const models::StoredTensor& tensor : m_checkpoint.tensors()) {
        releasePages(tensor.bytes);
    }
}

engine::nn::Matrix SpeechModel::features(std::span<const qint16> samples) const {
    std::vector<float> scaled(samples.size());
    std::ranges::transform(samples, scaled.begin(), [](qint16 sample) { return static_cast<float>(sample) / 32768; });
    return m_logMel(scaled, 2 * m_weights.encoder.positions.rows);
}

whisper::Memory SpeechModel::encode(std::span<const qint16> samples, whisper::Crew& crew) const {
    return whisper::encode(m_weights, features(samples), crew);
}

std::vector<int> SpeechModel::prefix(const QString& prompt) const {
    const SpecialTokens& special = m_settings.special;
    std::vector<int> ids;
    if (const QString text = prompt.simplified(); !text.isEmpty()) {
        ids = m_vocabulary.encode(' ' + text);
        const qint64 room = m_settings.decoder.positions / 2 - 1;
        ids.erase(ids.begin(), ids.end() - std::min<qint64>(std::ssize(ids), room));
        ids.insert(ids.begin(), special.previous);
    }
    ids.insert(ids.end(), {special.start, special.english, special.transcribe, special.noTimestamps});
    return ids;
}

} // namespace vivalab::hearing
