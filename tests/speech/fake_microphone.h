#pragma once

#include "tests/support/files.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace vivalab::test {

/// Has espeak-ng write `text` as a WAV file.
inline void synthesize(const QString& text, const QString& path) {
    QProcess espeak;
    // It opens a sound device even to write a file, so it is shown a server that is not there.
    espeak.setEnvironment(QProcess::systemEnvironment() << "PULSE_SERVER=unix:" + path + ".none");
    espeak.start("espeak-ng", {"-w", path, "--", text});
    if (!espeak.waitForFinished() || espeak.exitCode() != 0) {
        qFatal("espeak-ng failed: %s", qPrintable(espeak.errorString()));
    }
}

/// A private PulseAudio server whose microphone hears its speakers, and nothing else.
/// Qt connects once in a process, so make one, before anything asks about sound, and keep it for the whole suite.
class FakeMicrophone {
public:
    FakeMicrophone() { plugIn(); }

    void plugIn() {
        const QString socket = m_folder.filePath("socket");
        QFile::remove(socket);
        qputenv("PULSE_SERVER", QFile::encodeName("unix:" + socket));
        QProcessEnvironment environment;
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"}) {
            environment.insert(name, m_folder.path());
        }
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + m_folder.filePath("no-bus"));
        // So that removing a device fails its streams, and does not move them to another.
        environment.insert("PULSE_CONFIG", writeFile(m_folder.filePath("daemon.conf"), "rescue-streams = no\n"));
        m_server.setProcessEnvironment(environment);
#ifdef Q_OS_LINUX
        m_server.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
        // Without norewinds the sink drops sound, and Qt lists no monitor unless it is remapped.
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm=yes",
                        "--realtime=no", "--high-priority=no", "-L", "module-null-sink sink_name=room norewinds=1",
                        "-L", "module-remap-source master=room.monitor source_name=microphone", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        if (!m_server.waitForStarted() || !QTest::qWaitFor([&] { return QFile::exists(socket); }, 30'000)) {
            qFatal("pulseaudio did not start: %s", m_server.readAllStandardError().constData());
        }
    }

    ~FakeMicrophone() {
        unplug();
        QCoreApplication::processEvents(); // Lets Qt see the connection close.
    }

    /// Returns once the words have been spoken. The event loop runs meanwhile.
    void say(const QString& text) {
        const QString path = m_folder.filePath("speech.wav");
        synthesize(text, path);
        QProcess player;
        player.start("paplay", {"--device=room", "--latency-msec=200", path});
        if (!player.waitForStarted() ||
            !QTest::qWaitFor([&] { return player.state() == QProcess::NotRunning; }, 120'000) ||
            player.exitCode() != 0) {
            qFatal("paplay failed: %s", player.readAllStandardError().constData());
        }
    }

    /// Runs pactl on this server, and gives what it prints.
    QString control(const QStringList& arguments) const {
        QProcess pactl;
        pactl.start("pactl", QStringList{"--server=unix:" + m_folder.filePath("socket")} + arguments);
        if (!pactl.waitForFinished() || pactl.exitCode() != 0) {
            qFatal("pactl failed: %s", pactl.readAllStandardError().constData());
        }
        return pactl.readAllStandardOutput().trimmed();
    }

    /// Stops the server. PULSE_SERVER still names it, so that Qt never falls back on the user's own.
    void unplug() {
        m_server.kill();
        m_server.waitForFinished();
    }

private:
    QTemporaryDir m_folder;
    QProcess m_server;
};

} // namespace vivalab::test
