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

QList<QAudioDevice> listedByQt(QAudioDevice::Mode mode) {
    usualHandler = qInstallMessageHandler(dropServerWarnings);
    QList<QAudioDevice> devices =
        mode == QAudioDevice::Input ? QMediaDevices::audioInputs() : QMediaDevices::audioOutputs();
    qInstallMessageHandler(usualHandler);
    return devices;
}

struct Devices {
    QList<QAudioDevice> present;
    QByteArray defaultId;
    bool serverLost = false;
};

/// From 6.8 Qt goes on listing a device that was unplugged. It also lists those of a server that has died, to which it
/// tries to connect again only once, and 6.11 crashes on opening one.
Devices devicesOf(QAudioDevice::Mode mode) {
    static bool wasServed = false;
    static QSet<QByteArray> everOnServer;
    QList<QAudioDevice> devices = listedByQt(mode);
    const SoundServer server = askSoundServer();
    wasServed = wasServed || server.servesQt;
    if (wasServed && !server.servesQt) {
        return {.serverLost = true};
    }
    everOnServer += server.devices;
    devices.removeIf([&](const QAudioDevice& device) {
        return everOnServer.contains(device.id()) && !server.devices.contains(device.id());
    });
    return {devices, mode == QAudioDevice::Input ? server.defaultInput : server.defaultOutput};
}

} // namespace

QList<Microphone> microphones() {
    QList<Microphone> found;
    for (const QAudioDevice& device : devicesOf(QAudioDevice::Input).present) {
        found << Microphone{device.id(), device.description()};
    }
    return found;
}

FoundDevice findDevice(QAudioDevice::Mode mode, const QByteArray& id) {
    const auto [devices, defaultId, serverLost] = devicesOf(mode);
    if (serverLost) {
        return {.problem = QObject::tr("The sound server has stopped. Once it is back, start Vivalab again.")};
    }
    if (devices.isEmpty()) {
        return {.problem = mode == QAudioDevice::Input ? QObject::tr("No microphone was found, so nothing is recorded.")
                                                       : QObject::tr("No speakers or headphones were found.")};
    }
    auto found = std::ranges::find(devices, id, &QAudioDevice::id);
    // Qt 6.4 marks no microphone as the default (QTBUG-112219), and misses a change of the default output.
    if (found == devices.end()) {
        found = std::ranges::find(devices, defaultId, &QAudioDevice::id);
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
