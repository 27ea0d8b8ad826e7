#include "app/speech/devices.h"

#include "app/speech/sound_server.h"

#include <QMediaDevices>

#include <atomic>

namespace vivalab::speech {
namespace {

std::atomic<QtMessageHandler> usualHandler;

/// Qt warns of a missing sound server outside any logging category. Callers say it in their own words.
/// Newer versions also announce their FFmpeg.
void dropServerWarnings(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (const QtMessageHandler handler = usualHandler;
        handler != nullptr && type != QtInfoMsg && !message.startsWith("PulseAudioService")) {
        handler(type, context, message);
    }
}

QList<QAudioDevice> devicesOf(QAudioDevice::Mode mode) {
    usualHandler = qInstallMessageHandler(dropServerWarnings);
    QList<QAudioDevice> devices =
        mode == QAudioDevice::Input ? QMediaDevices::audioInputs() : QMediaDevices::audioOutputs();
    qInstallMessageHandler(usualHandler);
    return devices;
}

/// Qt still lists the devices of a server that has died, and 6.11 crashes on opening one. It tries to connect again
/// only once.
bool isLost(const SoundServer& server) {
    static bool wasServed = false;
    wasServed = wasServed || server.servesQt;
    return wasServed && !server.servesQt;
}

} // namespace

QList<Microphone> microphones() {
    QList<Microphone> found;
    for (const QAudioDevice& device : devicesOf(QAudioDevice::Input)) {
        found << Microphone{device.id(), device.description()};
    }
    return isLost(askSoundServer()) ? QList<Microphone>() : found;
}

FoundDevice findDevice(QAudioDevice::Mode mode, const QByteArray& id) {
    const QList<QAudioDevice> devices = devicesOf(mode);
    const SoundServer server = askSoundServer();
    if (isLost(server)) {
        return {.problem = QObject::tr("The sound server has stopped. Once it is back, start Vivalab again.")};
    }
    if (devices.isEmpty()) {
        return {.problem = mode == QAudioDevice::Input ? QObject::tr("No microphone was found, so nothing is recorded.")
                                                       : QObject::tr("No speakers or headphones were found.")};
    }
    auto found = std::ranges::find(devices, id, &QAudioDevice::id);
    // Qt 6.4 marks no microphone as the default (QTBUG-112219), and misses a change of the default output.
    if (found == devices.end()) {
        found = std::ranges::find(devices, mode == QAudioDevice::Input ? server.defaultInput : server.defaultOutput,
                                  &QAudioDevice::id);
    }
    if (found == devices.end()) {
        found = std::ranges::find_if(devices, &QAudioDevice::isDefault);
    }
    return {found == devices.end() ? devices.first() : *found};
}

QAudioFormat formatFor(const QAudioDevice& device, const QAudioFormat& wanted) {
    return device.isFormatSupported(wanted) || !device.preferredFormat().isValid() ? wanted : device.preferredFormat();
}

} // namespace vivalab::speech
