#pragma once

#include <QAudio>
#include <QAudioDevice>

#include <chrono>

namespace vivalab::speech {

struct Microphone {
    QByteArray id; ///< The same from one run to the next.
    QString name;
};

QList<Microphone> microphones();

struct FoundDevice {
    QAudioDevice device;
    QString problem; ///< Why there is none.
};

/// The device of that id, or else the system's default.
FoundDevice findDevice(QAudioDevice::Mode mode, const QByteArray& id = {});

/// `wanted` if the device has it, and otherwise the device's own.
QAudioFormat formatFor(const QAudioDevice& device, const QAudioFormat& wanted);

/// A stream recovers from an underrun, and from nothing else.
inline bool isFatal(QAudio::Error error) {
    return error == QAudio::OpenError || error == QAudio::IOError || error == QAudio::FatalError;
}

/// Qt 6.4 sets no error when a stream fails or stalls: the sound just stops moving. This counts a timer's ticks and not
/// the time, so that a busy or sleeping computer is not taken for a dead device.
class StallWatch {
public:
    explicit StallWatch(std::chrono::milliseconds tick) : m_tick(tick) {}

    void moved() { m_still = {}; }
    void ticked() { m_still += m_tick; }
    bool stalled() const { return m_still >= longestStill; }

private:
    static constexpr std::chrono::seconds longestStill{4}; // A Bluetooth headset can take seconds to wake.

    std::chrono::milliseconds m_tick;
    std::chrono::milliseconds m_still{};
};

} // namespace vivalab::speech
