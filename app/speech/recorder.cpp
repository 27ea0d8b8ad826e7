#include "app/speech/recorder.h"

#include "app/speech/analysis.h"
#include "app/speech/converter.h"
#include "app/speech/devices.h"
#include "app/speech/wav.h"

#include <QAudioSource>
#include <QPointer>
#include <QTimer>

namespace vivalab::speech {
namespace {

constexpr std::chrono::milliseconds collectInterval(50);

} // namespace

/// What one recording holds open.
struct Recorder::Take {
    Take(const QAudioDevice& device, const QAudioFormat& format)
        : source(device, format), converter(format, speechFormat(sampleRate)) {}

    void read() {
        if (const QByteArray bytes = input ? input->readAll() : QByteArray(); !bytes.isEmpty()) {
            arrived += bytes;
            watch.moved();
        }
    }

    QAudioSource source;
    QPointer<QIODevice> input;
    Converter converter;
    std::optional<WavWriter> file;
    QTimer timer;
    StallWatch watch{collectInterval};
    QByteArray arrived;
    std::vector<qint16> unmeasured; ///< Less than a frame, between ticks.
    study::Duration limit{};
    bool paused = false;
};

Recorder::Recorder(QObject* parent) : QObject(parent) {}

Recorder::~Recorder() {
    blockSignals(true); // A listener that owns this is half destroyed by now.
    stop();
}

bool Recorder::hasMicrophone() {
    return !microphones().isEmpty();
}

std::optional<QString> Recorder::start(const QString& path, study::Duration limit) {
    stop();
    const auto [device, problem] = findDevice(QAudioDevice::Input, m_microphone);
    if (device.isNull()) {
        return problem;
    }
    auto take = std::make_unique<Take>(device, formatFor(device, speechFormat(sampleRate)));
    take->limit = limit;
    take->input = take->source.start();
    if (!take->input || isFatal(take->source.error())) {
        return tr("The microphone could not be opened, so nothing is recorded.");
    }
    if (!path.isEmpty() && !take->file.emplace().open(path, sampleRate)) {
        return tr("Cannot record to %1: %2.").arg(path, take->file->errorString());
    }
    // Only the timer may end a take: the source must outlive its own signals.
    connect(take->input, &QIODevice::readyRead, &take->timer, [&open = *take] { open.read(); });
    connect(&take->timer, &QTimer::timeout, this, &Recorder::tick);
    take->timer.start(collectInterval);
    m_take = std::move(take);
    return std::nullopt;
}

void Recorder::setPaused(bool paused) {
    if (m_take) {
        const Collected collected = collect(); // A failure that lasts is reported at the next tick.
        m_take->paused = paused;
        announce(collected.samples);
    }
}

std::optional<study::Speech> Recorder::stop() {
    const Collected last = m_take ? collect() : Collected();
    m_take.reset();
    const std::optional<study::Speech> speech = findSpeech(std::exchange(m_levels, {}));
    announce(last.samples);
    return speech;
}

std::optional<study::Duration> Recorder::silenceAfterSpeech() const {
    return speech::silenceAfterSpeech(m_levels);
}

Recorder::Collected Recorder::collect() {
    Take& take = *m_take;
    Collected collected;
    // Before reading, which clears Qt's error.
    const bool broken = !take.input || isFatal(take.source.error());
    if (!broken) {
        take.read();
    }
    if (broken || take.watch.stalled()) {
        collected.error = tr("The microphone stopped working. What it heard so far is kept.");
    }
    QByteArray bytes = take.converter.convert(std::exchange(take.arrived, {}));
    if (take.paused) {
        return collected;
    }
    const qint64 room = (take.limit / frameTime - std::ssize(m_levels)) * frameSamples - std::ssize(take.unmeasured);
    bytes.truncate(room * 2);
    if (take.file && !take.file->append(bytes)) {
        return {.error = tr("The recording stopped: %1.").arg(take.file->errorString())};
    }
    const auto* samples = reinterpret_cast<const qint16*>(bytes.constData());
    collected.samples = QList<qint16>(samples, samples + bytes.size() / 2);
    take.unmeasured.insert(take.unmeasured.end(), collected.samples.cbegin(), collected.samples.cend());
    const std::vector<double> levels = frameLevels(take.unmeasured);
    take.unmeasured.erase(take.unmeasured.begin(), take.unmeasured.begin() + std::ssize(levels) * frameSamples);
    m_levels.insert(m_levels.end(), levels.begin(), levels.end());
    if (bytes.size() == room * 2) {
        collected.error = tr("The recording reached its length limit and stopped. It is kept.");
    }
    return collected;
}

void Recorder::announce(const QList<qint16>& samples) {
    if (!samples.isEmpty()) {
        emit captured(samples);
    }
}

void Recorder::tick() {
    m_take->watch.ticked();
    const auto [samples, error] = collect();
    if (error) {
        m_take.reset();
    }
    announce(samples);
    if (error) {
        emit failed(*error);
    } else if (m_take) {
        const auto latest = std::span(m_levels).last(std::min<size_t>(m_levels.size(), 3));
        emit levelChanged(m_take->paused || latest.empty() ? 0 : meterShare(std::ranges::max(latest)));
    }
}

} // namespace vivalab::speech
