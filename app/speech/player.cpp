#include "app/speech/player.h"

#include "app/speech/converter.h"
#include "app/speech/devices.h"
#include "app/speech/wav.h"

#include <QAudioSink>
#include <QFileInfo>
#include <QPointer>
#include <QTimer>

namespace vivalab::speech {
namespace {

constexpr int bufferMicroseconds = 250'000;
constexpr std::chrono::milliseconds feedInterval(30);

} // namespace

struct Player::Playback {
    Playback(const QAudioDevice& device, Sound recorded)
        : sound(std::move(recorded)),
          format(speechFormat(sound.rate)),
          sink(device, formatFor(device, format)),
          converter(format, sink.format()) {}

    Sound sound;
    QAudioFormat format;
    QAudioSink sink;
    Converter converter;
    QPointer<QIODevice> output;
    QTimer timer;
    StallWatch watch{feedInterval};
    QByteArray unsent;
    qsizetype taken = 0; ///< Bytes of the sound, and of the silence after it that pushes its end out of the buffer.
};

Player::Player(QObject* parent) : QObject(parent) {}

Player::~Player() = default;

std::optional<QString> Player::play(const QString& path) {
    stop();
    if (!QFileInfo(path).isFile()) {
        return tr("This recording is not on this computer.");
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tr("Cannot read %1: %2.").arg(path, file.errorString());
    }
    std::optional<Sound> sound = readWav(file);
    if (!sound) {
        return tr("Cannot play %1: it is damaged, or Vivalab did not record it.").arg(path);
    }
    if (sound->samples.isEmpty()) {
        return tr("This recording is empty.");
    }
    const auto [device, problem] = findDevice(QAudioDevice::Output);
    if (device.isNull()) {
        return problem;
    }
    auto playback = std::make_unique<Playback>(device, std::move(*sound));
    playback->sink.setBufferSize(playback->sink.format().bytesForDuration(bufferMicroseconds));
    playback->output = playback->sink.start();
    if (!playback->output || isFatal(playback->sink.error())) {
        return tr("The sound output could not be opened.");
    }
    connect(&playback->timer, &QTimer::timeout, this, &Player::feed);
    playback->timer.start(feedInterval);
    m_playback = std::move(playback);
    return std::nullopt;
}

void Player::stop() {
    m_playback.reset();
}

void Player::feed() {
    Playback& now = *m_playback;
    const qsizetype length = now.sound.samples.size();
    const qsizetype buffered = now.format.bytesForDuration(bufferMicroseconds);
    now.watch.ticked();
    if (!now.output || isFatal(now.sink.error()) || now.watch.stalled() || now.taken >= length + 2 * buffered) {
        stop();
        emit finished();
        return;
    }
    const qint64 room = now.sink.format().durationForBytes(now.sink.bytesFree() - now.unsent.size());
    const qsizetype wanted = now.format.bytesForDuration(std::clamp<qint64>(room, 0, bufferMicroseconds));
    now.unsent += now.converter.convert(now.sound.samples.mid(now.taken, wanted).leftJustified(wanted, '\0'));
    now.taken += wanted;
    if (wanted > 0) {
        now.watch.moved();
    }
    if (!now.unsent.isEmpty()) {
        now.unsent.remove(0, std::max<qint64>(0, now.output->write(now.unsent)));
    }
    emit progressed(std::clamp(static_cast<double>(now.taken - buffered) / length, 0.0, 1.0));
}

} // namespace vivalab::speech
