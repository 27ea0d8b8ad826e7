#pragma once

#include <QByteArray>
#include <QSet>

namespace vivalab::speech {

struct SoundServer {
    QByteArray defaultInput;
    QByteArray defaultOutput;
    QSet<QByteArray> devices;
    bool servesQt = false; ///< This process has another connection to it, which is Qt's.
};

/// Asks PulseAudio, or PipeWire in its place. All is empty if neither answers, and off Linux.
SoundServer askSoundServer();

} // namespace vivalab::speech
