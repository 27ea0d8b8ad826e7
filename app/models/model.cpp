#include "app/models/model.h"

#include "app/common/system.h"
#include "app/models/files.h"
#include "app/models/hub/cache.h"
#include "app/models/memory.h"
#include "app/models/tokenizer/folder.h"

#include <QElapsedTimer>

namespace vivalab::models {
namespace {

namespace pretrained = engine::pretrained;

Config configOf(const QDir& folder) {
    if (!folder.exists()) {
        throw ModelError(folder.path(), QFileInfo::exists(folder.path())
                                            ? "this is a file; give the folder that holds config.json"
                                            : "there is no such folder");
    }
    const QString path = folder.filePath("config.json");
    return parseConfig(readObject(path), path);
}

void requireFinite(const pretrained::StreamTrace& trace, const QString& folder) {
    const auto broken = [](const pretrained::TokenRms& values) {
        return std::ranges::any_of(values, [](double value) { return !std::isfinite(value); });
    };
    if (const auto first = std::ranges::find_if(trace.stream, broken); first != trace.stream.end()) {
        throw ModelError(
            folder, QString("the weights give NaN or infinity from block %1 on").arg(first - trace.stream.begin()));
    }
    if (broken(trace.headInput)) {
        throw ModelError(folder, "the final norm's weights give NaN or infinity");
    }
}

} // namespace

Model::Model(const QString& folder)
    : m_folder(folder),
      m_config(configOf(m_folder)),
      m_checkpoint(m_folder),
      m_assembly(assemble(m_config, m_checkpoint.tensors(), m_folder.path())) {}

Reading Model::probe(const QString& text, const ProbeOptions& options) const {
    if (text.trimmed().isEmpty()) {
        throw ModelError("the text is empty");
    }
    if (text.size() > longestText) {
        throw ModelError(
            QString("the text is too long: it has %1 characters, and may have %2").arg(text.size()).arg(longestText));
    }
    const Tokenizer tokenizer = readTokenizer(m_folder);
    const Tokens tokens = tokenizer.encode(text);
    if (tokens.ids.size() == tokenizer.before.ids.size() + tokenizer.after.ids.size()) {
        throw ModelError("the text is empty once the tokenizer has dropped the characters that it does not use");
    }
    Reading reading = measure(tokens, options);
    reading.text = text;
    // Models often have a few more rows than tokens, but not a quarter more.
    if (const auto rows = static_cast<qsizetype>(m_config.architecture.vocabulary); tokenizer.size < rows - rows / 5) {
        reading.notes
            << QString("The tokenizer has only %1 of the model's %2 tokens: it may be cut short, or another model's.")
                   .arg(tokenizer.size)
                   .arg(rows);
    }
    return reading;
}

Reading Model::probe(const QList<int>& ids, const ProbeOptions& options) const {
    Tokens tokens;
    for (const int id : ids) {
        tokens.add(id, QString::number(id));
    }
    return measure(tokens, options);
}

void Model::check(const QList<int>& ids, const ProbeOptions& options) const {
    const pretrained::Architecture& shape = m_config.architecture;
    const auto count = static_cast<std::size_t>(ids.size());
    if (count == 0) {
        throw ModelError("there are no tokens");
    }
    if (count > shape.positions) {
        throw ModelError(
            QString("the text is too long: it has %1 tokens, and this model takes %2").arg(count).arg(shape.positions));
    }
    for (const int id : ids) {
        if (id < 0 || static_cast<std::size_t>(id) >= shape.vocabulary) {
            throw ModelError(
                QString("token %1 is outside the model's vocabulary, 0 to %2").arg(id).arg(shape.vocabulary - 1));
        }
    }
    const double needed = m_assembly.bytes + pretrained::workingBytes(shape, count);
    requireMemory(m_folder.path(), needed, options.memory.value_or(availableMemory()));
}

Reading Model::measure(const Tokens& tokens, const ProbeOptions& options) const {
    check(tokens.ids, options);
    const CachedModel origin = identify(m_folder);
    Reading reading{.model = origin.name,
                    .revision = origin.revision,
                    .architecture = describe(m_config),
                    .ids = tokens.ids,
                    .pieces = tokens.pieces};
    if (!m_assembly.heads.isEmpty()) {
        reading.notes << "Not run, since the probe ends at the head's input: " + m_assembly.heads.join(", ") + ".";
    }
    if (m_folder.exists("adapter_config.json")) {
        reading.notes << "The adapter in this folder is not applied: these are the base model's figures.";
    }
    if (tokens.dropped > 0) {
        reading.notes << QString("The vocabulary has no token for %1 of the text's bytes, which were left out.")
                             .arg(tokens.dropped);
    }
    double blocksDone = 0;
    const auto afterBlock = [&] {
        if (options.onProgress) {
            options.onProgress(++blocksDone /
                               static_cast<double>(m_config.architecture.blocks * (options.withFresh ? 2 : 1)));
        }
    };
    const std::span ids(tokens.ids.constData(), tokens.ids.size());
    QElapsedTimer timer;
    timer.start();
    reading.trained = pretrained::traceStream(m_assembly.transformer, ids, options.threads, afterBlock);
    reading.seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    requireFinite(reading.trained, m_folder.path());
    if (options.withFresh) {
        reading.fresh = pretrained::traceStream(freshlyInitialized(m_assembly.transformer, options.seed), ids,
                                                options.threads, afterBlock);
    }
    return reading;
}

} // namespace vivalab::models
