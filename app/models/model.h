#pragma once

#include "app/models/checkpoint/assembly.h"
#include "app/models/checkpoint/checkpoint.h"
#include "app/models/reading.h"
#include "app/models/tokenizer/tokenizer.h"

namespace vivalab::models {

struct ProbeOptions {
    bool withFresh = false; ///< Also runs the architecture freshly initialized.
    std::uint64_t seed = 1;
    int threads = 0;
    std::optional<double> memory; ///< The bytes that may be used. By default, those available.
    std::function<void(double share)> onProgress;
};

/// A Hugging Face model folder, ready to run. Its files are only ever read as data. Every function throws ModelError.
class Model {
public:
    static constexpr qsizetype longestText = 100'000;

    explicit Model(const QString& folder);

    /// These are stoppable.
    Reading probe(const QString& text, const ProbeOptions& options) const;
    Reading probe(const QList<int>& ids, const ProbeOptions& options) const;

private:
    Reading measure(const Tokens& tokens, const ProbeOptions& options) const;
    void check(const QList<int>& ids, const ProbeOptions& options) const;

    QDir m_folder;
    Config m_config;
    Checkpoint m_checkpoint;
    Assembly m_assembly;
};

} // namespace vivalab::models
